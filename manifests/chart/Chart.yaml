apiVersion: v2
name: ccm-guard
description: Says what each cloud controller will do with a Service, a kubelet setting or a cloud-config, before it does it.
type: application
version: 0.1.0
appVersion: 0.1.0
