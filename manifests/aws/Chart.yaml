apiVersion: v2
name: ccm-guard-aws
description: The AWS cloud controller manager, the AWS Load Balancer Controller and ccm-guard, in one install.
type: application
version: 0.1.0
appVersion: 0.1.0
dependencies:
  - name: ccm-guard
    version: 0.1.0
    repository: file://../chart
  - name: aws-cloud-controller-manager
    version: 0.0.11
    repository: https://kubernetes.github.io/cloud-provider-aws
    condition: aws-cloud-controller-manager.enabled
  - name: aws-load-balancer-controller
    version: 3.5.0
    repository: https://aws.github.io/eks-charts
    condition: aws-load-balancer-controller.enabled
