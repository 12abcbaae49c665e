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
      - uses: actions/checkout@v4
      - run: .ci/release
      - uses: actions/upload-artifact@v4
        with: { name: release, path: build/release }
      - uses: actions/upload-pages-artifact@v3
        with: { path: build/packaging/stage/site }
  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions: { contents: write, pages: write, id-token: write }
    environment: github-pages
    steps:
      - uses: actions/download-artifact@v4
        with: { name: release, path: release }
      - run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/deploy-pages@v4
