defaults:
  config:
    provider: aws
    controllers: [aws-ccm]
    kubernetesVersion: '1.34'
  file: etc/default/kubelet
  webhook: false
cases:
  - name: external is current
    input: |
      KUBELET_EXTRA_ARGS=--cloud-provider=external --provider-id=aws:///eu-west-1a/i-0abc --node-ip=10.0.0.4,fd00::4
    spares: [kubelet/cloud-provider, kubelet/removed-flag, kubelet/node-ip, kubelet/provider-id, kubelet/flag-syntax]

  - name: an in-tree name names the release that dropped it
    input: |
      KUBELET_EXTRA_ARGS=--v=2 --cloud-provider=gce
    findings: [error kubelet/cloud-provider]
    mentions: [From Kubernetes 1.31]
    at: ['1:26']

  - name: an in-tree name that still works is a warning
    config:
      provider: aws
      controllers: [aws-ccm]
      kubernetesVersion: '1.26'
    input: |
      KUBELET_EXTRA_ARGS=--cloud-provider=aws
    findings: [warning kubelet/cloud-provider]
    mentions: [From Kubernetes 1.27]

  - name: with no config the newest release is taken
    config: null
    input: |
      KUBELET_EXTRA_ARGS=--cloud-provider=aws
    findings: [error kubelet/cloud-provider]

  - name: a gated provider may get its gate from another file
    config:
      provider: aws
      controllers: [aws-ccm]
      kubernetesVersion: '1.29'
    input: |
      KUBELET_EXTRA_ARGS=--cloud-provider=azure
    findings: [warning kubelet/cloud-provider]
    mentions: [DisableCloudProviders]

  - name: a gated provider with the gate on
    config:
      provider: aws
      controllers: [aws-ccm]
      kubernetesVersion: '1.29'
    input: |
      KUBELET_EXTRA_ARGS=--cloud-provider=azure --feature-gates=DisableCloudProviders=true
    findings: [error kubelet/cloud-provider, warning kubelet/feature-gate]

  - name: a name that was never a provider
    config:
      provider: aws
      controllers: [aws-ccm]
      kubernetesVersion: '1.25'
    input: |
      KUBELET_EXTRA_ARGS=--cloud-provider=none
    findings: [error kubelet/cloud-provider]

  - name: the last repeat wins, in any spelling
    input: |
      KUBELET_EXTRA_ARGS=--cloud-provider=aws --cloud_provider external
    spares: [kubelet/cloud-provider]

  - name: an empty provider beside a CCM
    input: |
      KUBELET_EXTRA_ARGS=--cloud-provider=
    findings: [warning kubelet/not-external]

  - name: one file is only part of the command line
    input: |
      KUBELET_EXTRA_ARGS=--max-pods=50
    spares: [kubelet/not-external]

  - name: a variable is not judged
    input: |
      KUBELET_EXTRA_ARGS=--cloud-provider=${CLOUD} --node-ip=$V4,$V6 --provider-id=aws:///$ZONE/$ID
    spares: [kubelet/cloud-provider, kubelet/node-ip, kubelet/provider-id]

  - name: an empty cloud-config is still an unknown flag
    input: |
      KUBELET_EXTRA_ARGS=--cloud-config=
    findings: [error kubelet/removed-flag]
    mentions: [From Kubernetes 1.34]

  - name: a flag that is about to go
    config:
      provider: aws
      controllers: [aws-ccm]
      kubernetesVersion: '1.29'
    input: |
      KUBELET_EXTRA_ARGS=--azure-container-registry-config=/etc/azure.json
    findings: [warning kubelet/removed-flag]
    mentions: [From Kubernetes 1.30]

  - name: misspelt flags
    input: |
      KUBELET_EXTRA_ARGS=--cloudProvider=external -node-ip=10.0.0.4
    findings: [error kubelet/flag-syntax, error kubelet/flag-syntax]
    mentions: [--cloud-provider=<value>, --node-ip=<value>]

  - name: a provider with no value
    input: |
      KUBELET_EXTRA_ARGS=--cloud-provider --v=2
    findings: [error kubelet/flag-syntax]

  - name: a space inside a value
    input: |
      KUBELET_EXTRA_ARGS=--node-ip=10.0.0.4, fd00::4
    findings: [error kubelet/flag-syntax, warning kubelet/node-ip]

  - name: a flag that we do not know
    input: |
      KUBELET_EXTRA_ARGS=--cloud-of-the-future=1 --fail-swap-on -v 2
    spares: [kubelet/flag-syntax]

  - name: a removed gate, whatever its value
    input: |
      KUBELET_EXTRA_ARGS=--feature-gates=InTreePluginAWSUnregister=true,CSIMigrationAWS=true
    findings: [error kubelet/feature-gate, error kubelet/feature-gate]
    mentions: ['1.31', '1.27']

  - name: a locked gate set to false
    config:
      provider: aws
      controllers: [aws-ccm]
      kubernetesVersion: '1.30'
    input: |
      KUBELET_EXTRA_ARGS=--feature-gates=CloudDualStackNodeIPs=false
    findings: [error kubelet/feature-gate]

  - name: a later setting of a locked gate wins
    config:
      provider: aws
      controllers: [aws-ccm]
      kubernetesVersion: '1.30'
    input: |
      KUBELET_EXTRA_ARGS=--feature-gates=CloudDualStackNodeIPs=false --feature-gates=CloudDualStackNodeIPs=T
    findings: [warning kubelet/feature-gate]
    mentions: [From Kubernetes 1.32]

  - name: a gate before its first release
    config:
      provider: aws
      controllers: [aws-ccm]
      kubernetesVersion: '1.26'
    input: |
      KUBELET_EXTRA_ARGS=--feature-gates=CloudDualStackNodeIPs=true
    findings: [error kubelet/feature-gate]

  - name: a gate with no boolean
    input: |
      KUBELET_EXTRA_ARGS=--feature-gates=Anything=yes
    findings: [error kubelet/feature-gate]

  - name: a gate that may be newer than we know
    input: |
      KUBELET_EXTRA_ARGS=--feature-gates=CloudOfTheFuture=true
    spares: [kubelet/feature-gate]

  - name: two addresses of one family
    input: |
      KUBELET_EXTRA_ARGS=--node-ip=10.0.0.4,::ffff:10.0.0.5
    findings: [error kubelet/node-ip]

  - name: an unspecified address in a pair
    input: |
      KUBELET_EXTRA_ARGS=--node-ip=10.0.0.4,::
    findings: [error kubelet/node-ip]

  - name: an unspecified address alone
    input: |
      KUBELET_EXTRA_ARGS=--node-ip=::
    spares: [kubelet/node-ip]

  - name: a host name is ignored
    input: |
      KUBELET_EXTRA_ARGS=--node-ip=node-1.example.com
    findings: [warning kubelet/node-ip]

  - name: a pair with external before the gate existed
    config:
      provider: aws
      controllers: [aws-ccm]
      kubernetesVersion: '1.26'
    input: |
      KUBELET_EXTRA_ARGS=--cloud-provider=external --node-ip=10.0.0.4,fd00::4
    findings: [error kubelet/node-ip]

  - name: a pair with external while the gate is off by default
    config:
      provider: aws
      controllers: [aws-ccm]
      kubernetesVersion: '1.28'
    input: |
      KUBELET_EXTRA_ARGS=--cloud-provider=external --node-ip=10.0.0.4,fd00::4
    findings: [warning kubelet/node-ip]

  - name: an instance id in the place of the host
    config: null
    input: |
      KUBELET_EXTRA_ARGS=--provider-id=aws://i-0abc
    findings: [error kubelet/provider-id]
    mentions: ['aws:///<zone>/<instance id>']

  - name: the id of another cloud
    input: |
      KUBELET_EXTRA_ARGS=--provider-id=hcloud://7
    findings: [error kubelet/provider-id]

  - name: the id of another cloud, with no CCM declared
    config: {provider: aws}
    input: |
      KUBELET_EXTRA_ARGS=--provider-id=hcloud://7
    findings: [warning kubelet/provider-id]

  - name: an id of a cloud that we do not model
    config: null
    input: |
      KUBELET_EXTRA_ARGS=--provider-id=kind://docker/kind/worker
    spares: [kubelet/provider-id]

  - name: Azure leaves an id that it cannot read unmanaged
    config: null
    input: |
      KUBELET_EXTRA_ARGS=--provider-id=azure:///subscriptions/s/resourcegroups/g/providers/Microsoft.Compute/virtualMachines/n
    findings: [warning kubelet/provider-id]

  - name: the taint that external adds
    input: |
      KUBELET_EXTRA_ARGS=--cloud-provider=external --register-with-taints=node.cloudprovider.kubernetes.io/uninitialized=true:NoSchedule
    findings: [error kubelet/duplicate-taint]

  - name: the same taint with another effect
    input: |
      KUBELET_EXTRA_ARGS=--cloud-provider=external --register-with-taints=node.cloudprovider.kubernetes.io/uninitialized=true:NoExecute
    spares: [kubelet/duplicate-taint, kubelet/invalid-taint]

  - name: taints with no effect, a misspelt one and a repeat
    input: |
      KUBELET_EXTRA_ARGS=--register-with-taints=a=b,c:noschedule,d:NoSchedule,d=e:NoSchedule
    findings: [error kubelet/invalid-taint, error kubelet/invalid-taint, error kubelet/invalid-taint]

  - name: half of the credential provider flags
    input: |
      KUBELET_EXTRA_ARGS=--image-credential-provider-bin-dir=/opt/bin
    findings: [warning kubelet/credential-provider]
    mentions: [--image-credential-provider-config]

  - name: both credential provider flags
    input: |
      KUBELET_EXTRA_ARGS=--image-credential-provider-bin-dir=/opt/bin --image-credential-provider-config=/etc/c.yaml
    spares: [kubelet/credential-provider]
