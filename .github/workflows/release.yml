# Tests a tag such as v1.2.0, and attaches the archives and their checksums to its release.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          check-latest: true
          cache: false
      - run: make dist VERSION="$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v5
        with:
          name: archives
          path: |
            dist/tenka-*
            dist/SHA256SUMS
          if-no-files-found: error
          retention-days: 7

  # Only this job may write, and it runs none of the repository's code.
  publish:
    needs: [test, build]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v6
        with:
          name: archives
      - run: sha256sum --check SHA256SUMS
      # The release is there already if the tag was made on GitHub's page for releases.
      - run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" --clobber tenka-* SHA256SUMS
          else
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes tenka-* SHA256SUMS
          fi
