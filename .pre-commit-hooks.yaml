- id: ccm-guard
  name: ccm-guard
  description: Check load balancer Services, kubelet settings and cloud-config files.
  language: node
  entry: ccm-guard check --allow-empty
  files: (\.(ya?ml|json|conf|env|service)|/kubelet)$
  require_serial: true
