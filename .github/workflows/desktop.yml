name: Desktop builds

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build runs only on systems at least as new as the one that made it.
          - os: ubuntu-24.04
            program: dist/Misjump/misjump
          - os: windows-latest
            program: dist/Misjump/misjump.exe
          - os: macos-latest
            program: dist/Misjump.app/Contents/MacOS/misjump
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Build, as root so that the launcher installs Qt's system libraries
        if: runner.os == 'Linux'
        run: sudo env "LD_LIBRARY_PATH=$LD_LIBRARY_PATH" "$(command -v python)" packaging/launch.py --desktop
      - name: Build
        if: runner.os != 'Linux'
        run: python packaging/launch.py --desktop
      - name: Draw a misjump with the built program
        env:
          PROGRAM: ${{ matrix.program }}
        run: |
          "$PROGRAM" jump --from "0,0 1326" --to "0,0 1427" --outcome misdirected --seed 1 --image jump.png
          test -s jump.png
      - uses: actions/upload-artifact@v7
        with:
          name: misjump-${{ runner.os }}
          path: dist/misjump-*
          if-no-files-found: error
