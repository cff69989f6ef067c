name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  # The snapshots repeat only with the Mesa that they were taken with, hence the container.
  checks:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v6
      - run: bash .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Debian 12 sets the Linux archive's glibc floor, whatever the runner has.
          - { os: ubuntu-latest, container: "rust:1.95-bookworm", python: python3 }
          - { os: macos-latest, python: python3 }
          - { os: windows-latest, python: python }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo test --locked
      - if: github.ref_type == 'tag' && runner.os == 'macOS'
        run: rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - if: github.ref_type == 'tag'
        run: ${{ matrix.python }} .ci/package
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: |
            target/archives/*.tar.gz
            target/archives/*.zip

  release:
    if: github.ref_type == 'tag'
    needs: [checks, test]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" can-i-win-* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
