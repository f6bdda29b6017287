# The config file. See docs/reference/config.md.
config: {}

webhook:
  # For Services only. Every other webhook entry always fails open, and so does audit mode.
  failurePolicy: Ignore
  timeoutSeconds: 3
  # Also check cloud-configs inside Secrets. The API server then sends us those Secrets.
  secrets: false
