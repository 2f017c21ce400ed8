# Builds the packages and tries them on real Windows. Weekly, it asks the catalog's addresses.
name: Windows

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  packages:
    runs-on: ubuntu-24.04
    # The build scripts are made for Debian, and the toolchain's root needs mounts.
    container:
      image: debian:12
      options: --privileged
    env:
      GPUREADY_BUILD_CACHE: /var/cache/gpuready-build
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: /var/cache/gpuready-build
          key: toolchain-${{ hashFiles('installer/toolchain/**') }}
      - run: tools/build --windows
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: build/windows/dist
          if-no-files-found: error

  acceptance:
    needs: packages
    runs-on: windows-2025
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: packages
          path: dist
      - run: >-
          python tools/acceptance.py --setup dist/GPUReady-Setup.exe --change-this-pc
          --stack pytorch --stack tensorflow --folder "$env:RUNNER_TEMP/try"
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: acceptance
          path: |
            gpuready-acceptance.txt
            ${{ runner.temp }}/try/home/logs

  addresses:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: python3 tools/check_addresses.py
