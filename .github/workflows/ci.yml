name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  checks:
    runs-on: ubuntu-latest
    # The image is Debian 12 with git and Node. Bubblewrap needs the privileges to make namespaces.
    container:
      image: node:20-bookworm
      options: --privileged --init
    steps:
      - uses: actions/checkout@v5
      - run: git config --system --add safe.directory '*'
      - run: .ci/run
