defaults:
  prefixOf: aws-ccm
  config:
    provider: aws
    controllers: [aws-ccm]
    policies:
      - name: local-traffic
        match: {kinds: [Service], exposure: public, exceptNamespaces: [edge]}
        schema: {properties: {spec: {properties: {externalTrafficPolicy: {const: Local}}}}}
        message: Public load balancers must keep client addresses.
      - name: owner-label
        match: {kinds: [ConfigMap], labels: {tier: prod}}
        schema: {properties: {metadata: {properties: {labels: {required: [owner], properties: {owner: {pattern: '^(a+)+$'}}}}}}}
        message: Name an owner.
        severity: warning
    overlays:
      - controller: aws-ccm
        annotations:
          service.beta.kubernetes.io/aws-load-balancer-warp-factor:
            {summary: An invented key., value: {type: integer, min: 1, max: 9}, onInvalid: rejected, source: none}
cases:
  - name: a policy sees the API server's defaults
    findings: [error policy/local-traffic]
    mentions: [spec.externalTrafficPolicy]
  - name: a Service that complies
    service: {spec: {externalTrafficPolicy: Local}}
  - name: a private Service does not match
    service: {annotations: {internal: 'true'}}
  - name: nor does an excepted namespace
    service: {namespace: edge}
  - name: nor a Service with no load balancer
    service: {spec: {type: ClusterIP}}
  - name: a policy on another kind, with a pattern that would backtrack for ever
    input: '{apiVersion: v1, kind: ConfigMap, metadata: {name: a, labels: {tier: prod, owner: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab}}}'
    findings: [warning policy/owner-label]
  - name: an overlay makes a new key known
    service: {namespace: edge, annotations: {warp-factor: '9'}}
  - name: and judges its value
    service: {namespace: edge, annotations: {warp-factor: '10'}}
    findings: [error aws/invalid-value]
