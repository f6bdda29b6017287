provider: aws
kubernetesVersion: '1.34'
controllers: [aws-ccm, { id: aws-lbc, version: '2.13' }]
mode: enforce
rules:
  service/private-only: on
publicNamespaces: [edge-*]
nodeGroups:
  enabled: true
mutations: [default-annotations]
defaultAnnotations:
  - annotations:
      example.com/team: platform
