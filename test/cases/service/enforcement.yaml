defaults: {prefixOf: aws-ccm, config: {provider: aws, controllers: [aws-ccm]}}
cases:
  - name: an old fault is only a warning
    previous: &faulty {annotations: {connection-idle-timeout: 60s}, address: a1-1.us-east-1.elb.amazonaws.com}
    service: {annotations: {connection-idle-timeout: 60s, example.com/team: shop}}
    findings: [warning aws/invalid-value]
  - name: a new fault does not hide behind an old one of the same rule
    previous: *faulty
    service: {annotations: {connection-idle-timeout: 60s, connection-draining-timeout: 30s}}
    findings: [warning aws/invalid-value, error aws/invalid-value]
  - name: another bad value is a new fault
    previous: *faulty
    service: {annotations: {connection-idle-timeout: 1m}}
    findings: [error aws/invalid-value]
  - name: without the ratchet an old fault is denied
    config: {provider: aws, controllers: [aws-ccm], ratchet: false}
    previous: *faulty
    service: {annotations: {connection-idle-timeout: 60s, example.com/team: shop}}
    findings: [error aws/invalid-value]
  - name: an override lowers a rule
    config: {provider: aws, controllers: [aws-ccm], rules: {aws/invalid-value: warning}}
    service: *faulty
    findings: [warning aws/invalid-value]
  - name: an override raises a rule
    config: {provider: aws, controllers: [aws-ccm], rules: {aws/unknown-annotation: error}}
    service: {annotations: {flux-capacitor: 'on'}}
    findings: [error aws/unknown-annotation]
  - name: a rule that is off
    config: {provider: aws, controllers: [aws-ccm], rules: {aws/invalid-value: 'off'}}
    service: *faulty
  - name: an exempt namespace
    config: {provider: aws, controllers: [aws-ccm], exemptNamespaces: [sh*]}
    service: *faulty
  - name: a waiver with a reason
    service: {annotations: {scheme: internal, ccm-guard.dev/waive: 'aws/ignored-annotation: public on purpose'}}
    spares: [ccm-guard/bad-waiver]
  - name: a waiver covers only its own rule
    service: {annotations: {connection-idle-timeout: 60s, ccm-guard.dev/waive: 'aws/ignored-annotation: public on purpose'}}
    findings: [error aws/invalid-value]
  - name: a waiver needs a reason
    service: {annotations: {scheme: internal, ccm-guard.dev/waive: aws/ignored-annotation}}
    findings: [error aws/ignored-annotation, warning ccm-guard/bad-waiver]
  - name: a waiver of a misspelt rule
    service: {annotations: {ccm-guard.dev/waive: 'aws/ignored-anotation: why not'}}
    findings: [warning ccm-guard/bad-waiver]
    mentions: [Did you mean aws/ignored-annotation?]
  - name: the operator forbids waivers
    config: {provider: aws, controllers: [aws-ccm], waivable: []}
    service: {annotations: {scheme: internal, ccm-guard.dev/waive: 'aws/ignored-annotation: public on purpose'}}
    findings: [error aws/ignored-annotation, warning ccm-guard/bad-waiver]
  - name: an opt-in rule cannot be waived by default
    config: {provider: aws, controllers: [aws-ccm], rules: {service/private-only: true}}
    service: {annotations: {ccm-guard.dev/waive: 'service/private-only: just this once'}}
    findings: [error service/private-only, warning ccm-guard/bad-waiver]
