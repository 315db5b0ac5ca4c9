# Publishes the site whenever the default branch passes its tests.
# To begin, choose "GitHub Actions" as the source under Settings > Pages, and run this workflow once by hand.
name: Pages

on:
  workflow_run:
    workflows: [Test]
    types: [completed]
  workflow_dispatch:

permissions: {}

jobs:
  build:
    # A pull request is never published, and a fork without Pages is skipped.
    if: >-
      github.event_name == 'workflow_dispatch' || (
        github.event.repository.has_pages &&
        github.event.workflow_run.conclusion == 'success' &&
        github.event.workflow_run.event == 'push' &&
        github.event.workflow_run.head_branch == github.event.repository.default_branch
      )
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.workflow_run.head_sha || github.sha }}
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - run: make site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
