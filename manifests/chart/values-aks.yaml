config:
  provider: azure

webhook:
  annotations:
    # Otherwise AKS rewrites namespaceSelector, which fails Helm upgrades and shows as drift.
    admissions.enforcer/disabled: "true"

# The usual taint of a system node pool.
tolerations:
  - {key: CriticalAddonsOnly, operator: Exists}
