name: Test and release the command

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe, name: windows-x64.exe }
          - { os: macos-latest, target: aarch64-apple-darwin, name: macos-arm64 }
          - { os: macos-latest, target: x86_64-apple-darwin, name: macos-x64 }
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl, name: linux-x64 }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.96.0 --profile minimal --target ${{ matrix.target }} && rustup default 1.96.0
      - run: cargo test --locked
      # With the C runtime inside, the file runs on a machine that has nothing installed.
      - run: cargo build --locked --release --target ${{ matrix.target }}
        env:
          RUSTFLAGS: -C target-feature=+crt-static
      - run: cp target/${{ matrix.target }}/release/tiltlab${{ matrix.suffix }} tiltlab-${{ matrix.name }}
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: tiltlab-${{ matrix.name }}

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --notes "See CHANGELOG.md."
      - run: gh release upload "$GITHUB_REF_NAME" tiltlab-* --clobber
