name: Tests

on:
  workflow_dispatch:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - name: Install Qt's system libraries, Xvfb and xdotool
        if: runner.os == 'Linux'
        # The launcher does that only as root; the tests themselves run as an ordinary user.
        run: |
          sudo env "LD_LIBRARY_PATH=$LD_LIBRARY_PATH" "$(command -v python)" packaging/launch.py --test --version
          sudo chown -R "$USER" .
      - name: Lint
        if: runner.os == 'Linux' && matrix.python == '3.11'
        run: python packaging/launch.py --lint
      - name: Test
        run: python packaging/launch.py --test
