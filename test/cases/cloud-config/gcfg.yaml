defaults: {config: {provider: aws}, file: cloud.conf, webhook: false}
cases:
  - name: case, spaces, CRLF, comments, quotes and joined lines parse
    input: "# prod\r\n[ GLOBAL ] ; main\r\n\tkubernetesclusterID=\"prod\" # id\r\nDisableSecurityGroupIngress\r\nRouteTableID = rtb-\\\r\n1"
    spares: [cloud-config/syntax, cloud-config/wrong-type, cloud-config/unknown-key, cloud-config/cut-value]

  - name: a BOM is fatal
    input: "\ufeff[Global]\n"
    findings: [error cloud-config/syntax]
    mentions: [BOM]
    at: ['1:1']

  - name: a NUL is fatal even in a comment
    input: "[Global]\n# \u0000\n"
    findings: [error cloud-config/syntax]
    mentions: [NUL]

  - name: a no-break space is named
    input: "[Global]\nZone\u00a0= us-east-1a\n"
    findings: [error cloud-config/syntax]
    mentions: [Zone, no-break]

  - name: a key before the first header
    input: |
      RoleARN = x
      [Global]
    findings: [error cloud-config/syntax]
    mentions: [RoleARN, before any section]
    at: ['1:1']

  - name: a key on the line of a header
    input: |
      [Global] RoleARN = x
    findings: [error cloud-config/syntax]
    mentions: [RoleARN]

  - name: an underscore is fatal even in an unknown section
    input: |
      [Global]
      [Backup]
      keep_days = 3
    findings: [error cloud-config/syntax]
    mentions: [keep_days]
    at: ['3:5']

  - name: a colon is not an equals sign
    input: |
      [Global]
      Zone: us-east-1a
    findings: [error cloud-config/syntax]
    mentions: [Zone]

  - name: a dotted header
    input: |
      [Global]
      [ServiceOverride.1]
    findings: [error cloud-config/syntax]
    mentions: ['[ServiceOverride.1]']

  - name: an empty subsection
    input: |
      [Global]
      [ServiceOverride ""]
    findings: [error cloud-config/syntax]

  - name: a // comment
    input: |
      // prod
      [Global]
    findings: [error cloud-config/syntax]
    mentions: [//]

  - name: an unknown escape
    input: |
      [Global]
      SupportedTopologyInstanceTypePattern = "p\d"
    findings: [error cloud-config/syntax]
    mentions: [SupportedTopologyInstanceTypePattern]

  - name: a backslash outside quotes
    input: |
      [Global]
      RoleARN = a\\b
    findings: [error cloud-config/syntax]
    mentions: [backslash]

  - name: the syntax is judged when the cloud is unknown
    config: null
    input: |
      [Global]
      Region "us-east-1"
    findings: [error cloud-config/syntax]

  - name: a template line is not judged
    input: |
      [Global]
      {{- if .Values.zone }}
      Zone = {{ .Values.zone }}
      {{- end }}
    spares: [cloud-config/syntax]

  - name: a template value is not judged
    input: |
      [Global]
      Zone = ${ZONE}
      DisableSecurityGroupIngress = ${OFF}
    spares: [cloud-config/wrong-type, cloud-config/aws-zone]

  - name: t is not a boolean
    input: |
      [Global]
      DisableSecurityGroupIngress = t
    findings: [error cloud-config/wrong-type]
    at: ['2:1']

  - name: a string needs an equals sign
    input: |
      [Global]
      RoleARN
    findings: [error cloud-config/wrong-type]
    mentions: [RoleARN has no value]

  - name: an int32 overflows
    input: |
      [Global]
      ClusterServiceLoadBalancerHealthProbeMode = Shared
      ClusterServiceSharedLoadBalancerHealthProbePort = 2147483648
    findings: [error cloud-config/wrong-type]

  - name: a misspelt key is dropped
    input: |
      [Global]
      Kubernetes-Cluster-ID = prod
    findings: [warning cloud-config/unknown-key]
    mentions: ['Did you mean KubernetesClusterID?']

  - name: a subsection makes a plain section unknown
    input: |
      [Global "prod"]
      RoleARN = x
    findings: [warning cloud-config/unknown-key]
    mentions: ['[Global "prod"]']

  - name: a value is cut in mid-word
    input: |
      [Global]
      KubernetesClusterID = prod#2
    findings: [warning cloud-config/cut-value]

  - name: single quotes stay
    input: |
      [Global]
      KubernetesClusterID = 'prod'
    findings: [warning cloud-config/quoting]

  - name: the earlier of two values is lost
    input: |
      [Global]
      RoleARN = a
      [global]
      RoleARN = b
    findings: [warning cloud-config/repeated-key]
    at: ['2:1']

  - name: the same value twice loses nothing
    input: |
      [Global]
      DisableSecurityGroupIngress = yes
      DisableSecurityGroupIngress = true
    spares: [cloud-config/repeated-key]

  - name: an empty file is sound
    input: ''

  - name: so is a file of comments, with no config
    config: null
    input: "# nothing to set\n"

  - name: a file with no header at all
    input: "Zone = us-east-1a\n"
    findings: [error cloud-config/syntax]
    mentions: [Zone]

  - name: YAML in place of gcfg
    input: "Global:\n  Zone: us-east-1a\n"
    findings: [error cloud-config/syntax]

  - name: UTF-16 is named, with no config
    config: null
    input: "[\0G\0l\0o\0b\0a\0l\0]\0"
    findings: [error cloud-config/syntax]
    mentions: [UTF-16]

  - name: carriage returns alone are named
    input: "[Global]\rZone = us-east-1a\r"
    findings: [error cloud-config/syntax]
    mentions: [carriage return]
