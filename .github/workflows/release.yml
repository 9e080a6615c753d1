# A tag such as v0.1.0 builds the packages of all three systems into a draft release.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    strategy:
      matrix:
        include:
          # The oldest Ubuntu with WebKitGTK 4.1, so that the .deb asks for the oldest libraries.
          - { system: linux, runner: ubuntu-22.04, target: test-install, file: "hookbench_*.deb" }
          - { system: windows, runner: ubuntu-24.04, target: package-windows, file: "hookbench-*-setup.exe" }
          - { system: macos, runner: macos-latest, target: package-macos, file: "hookbench-*-macos.zip" }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag names this release
        run: grep -F "Release = \"${GITHUB_REF_NAME#v}\"" backend/workspace/release.go
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: make ${{ matrix.target }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: build/bin/${{ matrix.file }}
          if-no-files-found: error

  publish:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: |
          sha256sum -- hookbench* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes -- hookbench* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
