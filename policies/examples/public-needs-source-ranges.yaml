name: public-needs-source-ranges
match:
  kinds: [Service]
  exposure: public
  exceptNamespaces: [ingress-*]
schema:
  properties:
    spec:
      required: [loadBalancerSourceRanges]
      properties:
        loadBalancerSourceRanges:
          minItems: 1
          items: {not: {enum: [0.0.0.0/0, "::/0"]}}
message: A public load balancer must name the clients that may reach it.
remedy: List them in spec.loadBalancerSourceRanges, or go through the shared ingress.
