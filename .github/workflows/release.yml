name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  publish:
    needs: ci
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
      packages: write
    env:
      REGISTRY: ghcr.io
    steps:
      - uses: actions/checkout@v5
        with: { persist-credentials: false }
      - name: Name the release
        run: |
          version=$(jq -r .version package.json)
          if [ "v$version" != "$GITHUB_REF_NAME" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json has $version."
            exit 1
          fi
          {
            echo "VERSION=$version"
            echo "IMAGE=$REGISTRY/${GITHUB_REPOSITORY,,}"
            echo "CHARTS=oci://$REGISTRY/${GITHUB_REPOSITORY_OWNER,,}/charts"
          } >>"$GITHUB_ENV"
      - uses: azure/setup-helm@v4
      - uses: docker/setup-buildx-action@v3
      - uses: docker/login-action@v3
        with:
          registry: ${{ env.REGISTRY }}
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - name: Package the charts, with this image as their default
        run: |
          sed -i "s|^  repository: ccm-guard$|  repository: $IMAGE|; /No image is published/d" manifests/chart/values.yaml
          helm package manifests/chart manifests/aws --dependency-update --destination "$RUNNER_TEMP/charts"
      - name: Push the image
        run: docker buildx build --platform linux/amd64,linux/arm64 --tag "$IMAGE:$VERSION" --sbom=true --push .
      - name: Push the charts
        run: for chart in "$RUNNER_TEMP"/charts/*.tgz; do helm push "$chart" "$CHARTS"; done
