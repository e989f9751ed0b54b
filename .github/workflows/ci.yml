name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    # .ci/run needs root and Debian's packages: Ubuntu has Chromium only as a snap.
    container:
      image: node:26-bookworm
      # The tests of process trees need an init that reaps orphans.
      options: --init --shm-size=1g
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
          # One check installs the repository through git.
          fetch-depth: 0
      # The runner owns the checkout, and the container runs as root.
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/run
