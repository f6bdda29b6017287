name: cost-tags
match:
  kinds: [Service]
  owners: [aws-ccm, aws-lbc, eks-auto]
schema:
  properties:
    metadata:
      required: [annotations]
      properties:
        annotations:
          required: [service.beta.kubernetes.io/aws-load-balancer-additional-resource-tags]
          properties:
            service.beta.kubernetes.io/aws-load-balancer-additional-resource-tags:
              pattern: (^|,) *team=[^,]
message: Every load balancer needs a team tag, for the bill.
remedy: Add team=NAME to service.beta.kubernetes.io/aws-load-balancer-additional-resource-tags.
severity: warning
