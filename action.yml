name: ccm-guard
description: Check load balancer Services, kubelet settings and cloud-config files against what the controllers will really do.
inputs:
  paths:
    description: Files and folders to check, one on each line.
    default: .
  config:
    description: The config file. By default, .ccm-guard.yaml if there is one.
  previous:
    description: The stored objects, or a checkout of the base branch, so that changes are judged as updates.
  kubernetes-version:
    description: Judge for this release.
  fail-on:
    description: error or warning.
    default: error
runs:
  using: composite
  steps:
    - name: Build ccm-guard
      shell: bash
      working-directory: ${{ github.action_path }}
      run: npm ci --loglevel=error
    - name: Check
      shell: bash
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_PREVIOUS: ${{ inputs.previous }}
        INPUT_KUBERNETES_VERSION: ${{ inputs.kubernetes-version }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
      run: |
        paths=()
        while IFS= read -r path; do [ -z "$path" ] || paths+=("$path"); done <<<"$INPUT_PATHS"
        node "$GITHUB_ACTION_PATH/dist/main.js" check --output github --fail-on "$INPUT_FAIL_ON" \
          ${INPUT_CONFIG:+--config "$INPUT_CONFIG"} \
          ${INPUT_PREVIOUS:+--previous "$INPUT_PREVIOUS"} \
          ${INPUT_KUBERNETES_VERSION:+--kubernetes-version "$INPUT_KUBERNETES_VERSION"} \
          -- "${paths[@]}"
