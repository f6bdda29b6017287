defaults: {prefixOf: aws-ccm, config: {provider: aws, controllers: [aws-ccm, aws-lbc]}}
cases:
  - name: with only the CCM a plain Service gets a public Classic load balancer
    config: {provider: aws, controllers: [aws-ccm]}
    service: {}
    spares: [aws/no-owner]
    builds: {owner: aws-ccm, kind: classic, exposure: public, ports: [80], sourceRanges: []}

  - name: type nlb gives an NLB of the CCM
    config: {provider: aws, controllers: [aws-ccm]}
    service: {annotations: {type: nlb}}
    spares: [aws/invalid-value]
    builds: {owner: aws-ccm, kind: nlb, exposure: public}

  - name: the CCM compares the type exactly
    config: {provider: aws, controllers: [aws-ccm]}
    service: {annotations: {type: NLB}}
    findings: [warning aws/invalid-value]
    mentions: [Classic, '"nlb"']
    builds: {kind: classic}

  - name: internal is not a type
    config: {provider: aws, controllers: [aws-ccm]}
    service: {annotations: {type: internal}}
    findings: [error aws/ignored-annotation]
    mentions: [aws-load-balancer-internal]

  - name: the injected class makes a plain Service an internal NLB
    service: {}
    builds: {owner: aws-lbc, exposure: private}

  - name: type nlb under the injected class is internal, against its author's hopes
    service: {annotations: {type: nlb}}
    findings: [warning aws/legacy-type]
    builds: {owner: aws-lbc, exposure: private}

  - name: type nlb with a scheme says what it wants
    service: {annotations: {type: nlb, scheme: internet-facing}}
    spares: [aws/legacy-type]

  - name: nlb-ip is deprecated
    service: {annotations: {type: nlb-ip}}
    findings: [warning aws/legacy-type]
    builds: {targets: pods}

  - name: nlb-ip overrides the target type
    service: {annotations: {type: nlb-ip, nlb-target-type: instance}}
    findings: [warning aws/legacy-type, warning aws/ignored-annotation]

  - name: without the mutator a plain Service stays with the CCM
    config: {provider: aws, controllers: [aws-ccm, {id: aws-lbc, serviceMutator: false}]}
    service: {}
    builds: {owner: aws-ccm}

  - name: a release before the mutator leaves a plain Service to the CCM
    config: {provider: aws, controllers: [aws-ccm, {id: aws-lbc, version: 2.4.7}]}
    service: {}
    webhook: false
    builds: {owner: aws-ccm}

  - name: the mutator skips the controller's own Service
    service: {metadata: {labels: {app.kubernetes.io/name: aws-load-balancer-controller}}}
    webhook: false
    builds: {owner: aws-ccm}

  - name: a Service that was ClusterIP gets no class
    previous: {spec: {type: ClusterIP}}
    service: {}
    builds: {owner: aws-ccm}

  - name: external needs a target type when no class is injected
    config: {provider: aws, controllers: [aws-ccm, {id: aws-lbc, serviceMutator: false}]}
    service: {annotations: {type: external}}
    findings: [error aws/no-owner]
    mentions: [nlb-target-type]

  - name: the target type is compared exactly
    config: {provider: aws, controllers: [aws-ccm, {id: aws-lbc, serviceMutator: false}]}
    service: {annotations: {type: external, nlb-target-type: IP}}
    findings: [error aws/no-owner]

  - name: with a class a bad target type means instance
    service: {annotations: {nlb-target-type: IP}, class: service.k8s.aws/nlb}
    findings: [warning aws/invalid-value]
    mentions: [instance]

  - name: external with no Load Balancer Controller stays pending
    config: {provider: aws, controllers: [aws-ccm]}
    service: {annotations: {type: external, nlb-target-type: ip}}
    findings: [error aws/no-owner]
    mentions: [aws-load-balancer-type]

  - name: a class whose controller is absent stays pending
    service: {class: eks.amazonaws.com/nlb}
    findings: [error aws/no-owner]
    mentions: [service.k8s.aws/nlb]

  - name: a Service with no class stays pending without the CCM
    config: {provider: aws, controllers: [{id: aws-lbc, serviceMutator: false}]}
    service: {}
    findings: [error aws/no-owner]

  - name: a misspelt class
    service: {class: service.k8s.io/nlb}
    findings: [error aws/no-owner]
    mentions: [Write service.k8s.aws/nlb]

  - name: the default class when the controller has another
    config: {provider: aws, controllers: [{id: aws-lbc, loadBalancerClass: example.com/nlb}]}
    service: {class: service.k8s.aws/nlb}
    findings: [error aws/no-owner]
    mentions: [example.com/nlb]

  - name: the class that the controller is given
    config: {provider: aws, controllers: [{id: aws-lbc, loadBalancerClass: example.com/nlb}]}
    service: {class: example.com/nlb}
    builds: {owner: aws-lbc}

  - name: a class that we do not model
    service: {annotations: {scheme: bogus}, class: tailscale}
    spares: [aws/no-owner]

  - name: with no config a second class under the prefix may exist
    config: null
    service: {class: service.k8s.aws/internal-only}
    spares: [aws/no-owner]

  - name: with no config a manifest may yet get a class, and a Service at admission cannot
    config: null
    service: {annotations: {scheme: internal}}
    findings: [warning aws/ignored-annotation]
    mentions: [public]
    webhook: [error aws/ignored-annotation]

  - name: with no config a value that every owner refuses is an error
    config: null
    service: {annotations: {cross-zone-load-balancing-enabled: 'yes'}}
    findings: [error aws/invalid-value]

  - name: annotations give a NodePort Service an NLB
    service: {annotations: {type: external, nlb-target-type: instance}, spec: {type: NodePort}}
    findings: [warning aws/service-type]

  - name: instance targets on a ClusterIP Service
    service: {annotations: {type: external, nlb-target-type: instance}, spec: {type: ClusterIP}}
    findings: [error aws/service-type]

  - name: the gate keeps the controller to LoadBalancer Services
    config: {provider: aws, controllers: [{id: aws-lbc, loadBalancerTypeOnly: true}]}
    service: {annotations: {type: external, nlb-target-type: ip}, spec: {type: ClusterIP}}
    spares: [aws/service-type]

  - name: the CCM's annotations mean nothing on a ClusterIP Service
    service: {annotations: {type: nlb, scheme: internal}, spec: {type: ClusterIP}}
    spares: [aws/service-type]

