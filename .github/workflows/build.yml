# Runs the tests on Linux, Windows and macOS, and for a tag also builds the packages.
#
# This workflow has never run: only actionlint has checked it. Nor have the tests ever run on real
# Windows or on macOS, so expect its first runs to find faults there.
name: Test and build

on:
  push:
    branches: [main]
    tags: ["*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test-linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    # run.py installs Debian 12's packages, as root, and no test may skip for lack of one. The
    # tests make network namespaces, which needs the privileges, and their browsers share memory.
    container:
      image: debian:12
      options: --privileged --init --shm-size=2g
    steps:
      - name: Install Git and Python
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates git python3 python3-venv
          git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # Some tests run the code of earlier releases.
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: python3 packaging/run.py --test
        env:
          LANG: C.UTF-8

  test:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-2025, macos-15]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python packaging/run.py --test

  # The packages do not wait for the tests, so that a fault on one system leaves the others theirs.
  # Nothing is published: they are among the run's artifacts.
  package-windows:
    if: github.ref_type == 'tag'
    runs-on: windows-2025
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: choco install nsis --yes --no-progress
      - run: python packaging/bundle.py
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: |
            dist/*-setup.exe
            dist/*-portable.zip
          if-no-files-found: error

  package-debian:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    container: debian:12 # The package asks for the libraries of the system that builds it.
    env:
      LANG: C.UTF-8
    steps:
      - name: Install Git and Python
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates git libpython3.11 python3 python3-venv
      - uses: actions/checkout@v5
      - run: python3 packaging/bundle.py
      - name: Build the wheel and the source archive
        run: |
          python3 -m venv build/tools
          build/tools/bin/pip install -c requirements.lock build
          build/tools/bin/python -m build
      - uses: actions/upload-artifact@v4
        with:
          name: debian-and-python
          path: |
            dist/*.deb
            dist/*.whl
            dist/*.tar.gz
          if-no-files-found: error
