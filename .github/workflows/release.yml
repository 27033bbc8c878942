name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.100"

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          # The web build and the source are the same everywhere, so only Linux makes them.
          - { os: ubuntu-latest, task: dist }
          - { os: macos-latest, task: dist --program }
          - { os: windows-latest, task: dist --program }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      # Levels and replays must be the same bytes everywhere.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo xtask ${{ matrix.task }}
      - name: Check the program, and that its version is the tag's
        run: |
          target/release/raycade selftest
          test "$(target/release/raycade --version)" = "raycade ${GITHUB_REF_NAME#v}"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/raycade-*
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" raycade-* --verify-tag --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
