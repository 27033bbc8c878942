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

env:
  # A newer Clippy has new lints, which should not fail an unrelated change.
  RUSTUP_TOOLCHAIN: "1.100"

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      # The tests install these themselves only as root. The runner has Chrome, Firefox and geckodriver.
      - run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends fonts-dejavu-core xvfb xdotool \
            libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 pulseaudio pulseaudio-utils \
            webkit2gtk-driver xauth
      - run: .ci/run

  elsewhere:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      # Levels and replays must be the same bytes everywhere.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      # Tests that need Linux, or a Unix terminal, leave themselves out.
      - run: cargo test --workspace --locked --no-fail-fast
