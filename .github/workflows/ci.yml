name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        # The oldest that we support, and the image's.
        node: [20, 26]
    steps:
      - uses: actions/checkout@v5
        with: { persist-credentials: false }
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: .ci/run

  image:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    defaults:
      run: { shell: bash }
    steps:
      - uses: actions/checkout@v5
        with: { persist-credentials: false }
      - uses: azure/setup-helm@v4
      - run: docker build --tag ccm-guard .
      - name: Check the AWS chart, with its upstream charts, in the image
        run: |
          helm dependency update manifests/aws
          helm template aws manifests/aws --set aws-load-balancer-controller.clusterName=ci |
            docker run --rm --interactive --read-only --network none ccm-guard check - --fail-on warning
