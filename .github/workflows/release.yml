name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  build:
    runs-on: ubuntu-latest
    # The image is Debian 12 with git and Node. Bubblewrap needs the privileges to make namespaces.
    container:
      image: node:20-bookworm
      options: --privileged --init
    steps:
      - uses: actions/checkout@v5
      - run: .ci/release
      - uses: actions/upload-artifact@v6
        with: { name: release, path: build/release }
      - uses: actions/upload-pages-artifact@v5
        with: { path: build/packaging/stage/site }
  release:
    needs: build
    runs-on: ubuntu-latest
    permissions: { contents: write }
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with: { name: release, path: release }
      # A second run finds the release there, and replaces its files.
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --draft --generate-notes
      - run: gh release upload "$GITHUB_REF_NAME" release/* --clobber
      - run: gh release edit "$GITHUB_REF_NAME" --draft=false
  pages:
    needs: build
    runs-on: ubuntu-latest
    permissions: { pages: write, id-token: write }
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v5
