defaults:
  config:
    provider: aws
    controllers: [aws-ccm]
    kubernetesVersion: '1.34'
  file: kubelet.service.d/20-cloud.conf
  webhook: false
cases:
  - name: a continued ExecStart with a comment in it
    input: |
      [Service]
      ExecStart=
      ExecStart=/usr/bin/kubelet \
        # --cloud-provider=none \
        --v=2 \
        --cloud-provider=aws
    findings: [error kubelet/cloud-provider]
    at: ['6:3']

  - name: ExecStart sets the order
    input: |
      [Service]
      Environment="KUBELET_EXTRA_ARGS=--cloud-provider=aws"
      ExecStart=/usr/bin/kubelet $KUBELET_EXTRA_ARGS --cloud-provider=external
    spares: [kubelet/cloud-provider]

  - name: without ExecStart the extra arguments come last
    input: |
      [Service]
      Environment="KUBELET_EXTRA_ARGS=--cloud-provider=external" "KUBELET_CLOUD_ARGS=--cloud-provider=aws"
    spares: [kubelet/cloud-provider]

  - name: an empty Environment clears the ones before
    input: |
      [Service]
      Environment=KUBELET_EXTRA_ARGS=--cloud-provider=aws
      Environment=
      Environment=KUBELET_ARGS=--v=2
    spares: [kubelet/cloud-provider]

  - name: systemd removes the quotes of a value
    input: |
      [Service]
      Environment='KUBELET_EXTRA_ARGS=--cloud-provider="external"'
    spares: [kubelet/cloud-provider]

  - name: a flag outside the quotes is dropped
    input: |
      [Service]
      Environment=KUBELET_EXTRA_ARGS=--v=2 --cloud-provider=external
    findings: [warning kubelet/tool-setting]
    at: ['2:38']

  - name: a variable that holds no flags
    input: |
      [Service]
      Environment=KUBELET_LOG_LEVEL=2 KUBELET_ARGS=--v=2
    spares: [kubelet/flag-syntax]

  - name: kubeadm's flags file
    file: kubeadm-flags.env
    input: |
      KUBELET_KUBEADM_ARGS="--v=2 --cloud-config=/c"
    findings: [error kubelet/removed-flag]
    at: ['1:29']

  - name: a quoted value over several lines
    file: sysconfig/kubelet
    input: |
      DAEMON_ARGS="--v=2
        --cloud-provider=aws"
      HOME=/root
    findings: [error kubelet/cloud-provider]

  - name: a comment after a value reaches the kubelet
    file: kubeadm-flags.env
    input: |
      KUBELET_EXTRA_ARGS=--cloud-provider=external # for the CCM
    findings: [error kubelet/flag-syntax]
    mentions: [A comment after the flags]

  - name: a byte order mark, and line ends from Windows and old Macs
    input: "\uFEFF[Service]\r\n# note\r\nExecStart=/usr/bin/kubelet \\\r\n  --v=2 \\\r  --cloud-provider=aws\r\n"
    findings: [error kubelet/cloud-provider]

  - name: a no-break space joins two flags
    input: "[Service]\nEnvironment=\"KUBELET_EXTRA_ARGS=--v=2\_--cloud-provider=external\"\n"
    findings: [error kubelet/flag-syntax]
    mentions: [no-break space]

  - name: spaces after the closing quote keep the position
    file: kubeadm-flags.env
    input: "KUBELET_KUBEADM_ARGS=\"--v=2 --cloud-provider=aws\"  \n"
    findings: [error kubelet/cloud-provider]
    at: ['1:29']
