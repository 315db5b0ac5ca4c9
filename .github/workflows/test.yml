name: Test

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          cache: npm
          cache-dependency-path: web/package-lock.json
      # Ubuntu's own Chromium is a snap, so the tests use the runner's Chrome.
      - run: echo "CHROMIUM=$(command -v google-chrome)" >>"$GITHUB_ENV"
      - run: make test
      - if: failure()
        uses: actions/upload-artifact@v5
        with:
          name: test-results
          path: web/test-results
          if-no-files-found: ignore
          retention-days: 7
