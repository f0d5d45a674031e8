name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        # Windows and macOS have no Xvfb, so their window tests use the runner's desktop.
        include:
          - {system: ubuntu-latest, java: 17, screen: virtual}
          - {system: ubuntu-latest, java: 21, screen: virtual}
          - {system: ubuntu-latest, java: 25, screen: virtual}
          - {system: windows-latest, java: 21, screen: desktop}
          - {system: macos-latest, java: 21, screen: desktop}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq xvfb xauth xdotool fonts-dejavu-core
      - run: mvn --batch-mode --no-transfer-progress -Dliege.screen=${{ matrix.screen }} verify
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: reports-${{ matrix.system }}-${{ matrix.java }}
          path: '*/target/*-reports'

  installer:
    strategy:
      fail-fast: false
      matrix:
        # The jpackage of JDK 21 needs version 3 of the WiX Toolset, which windows-2022 has.
        system: [ubuntu-latest, windows-2022, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 21
          cache: maven
      - run: mvn --batch-mode --no-transfer-progress -DskipTests -Dinstaller package
      - uses: actions/upload-artifact@v4
        with:
          name: installer-${{ runner.os }}
          path: editor/target/installer
          if-no-files-found: error
