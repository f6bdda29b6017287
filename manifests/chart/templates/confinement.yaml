{{- /* These are there even with no right to patch, so that they are in force before an upgrade grants it. */}}
{{- $fixed := list "finalizers" "ownerReferences" "generateName" }}
{{ include "ccm-guard.confinement" (dict "root" $ "resource" "nodes" "fixed" (append $fixed "annotations") "labelPrefix" "ccm-guard.dev/") }}
---
{{ include "ccm-guard.confinement" (dict "root" $ "resource" "services" "fixed" (append $fixed "labels")) }}
