name: Test and package

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - name: Install actionlint
        run: |
          go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
          echo "$(go env GOPATH)/bin" >> "$GITHUB_PATH"
      - run: npm run check

  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm

      - name: Install what the tests need on Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends libgtk-3-0t64 libnss3 libasound2t64 libgbm1 xvfb \
            xdotool desktop-file-utils pandoc epubcheck poppler-utils \
            fonts-wqy-microhei fonts-noto-color-emoji fonts-dejavu-core
          # Chromium's sandbox needs user namespaces, which Ubuntu keeps from a program that is not installed.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          echo "WHEELHOUSE_CHROMIUM=$(command -v google-chrome)" >> "$GITHUB_ENV"
      - name: Install what the tests need on macOS
        if: runner.os == 'macOS'
        run: brew install pandoc epubcheck poppler
      - name: Install what the tests need on Windows
        if: runner.os == 'Windows'
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          cd "$RUNNER_TEMP"
          "$CONDA/Scripts/conda.exe" create --yes --prefix readers --override-channels -c conda-forge pandoc poppler
          cygpath -aw readers/Library/bin >> "$GITHUB_PATH"
          gh release download v5.2.1 --repo w3c/epubcheck --pattern epubcheck-5.2.1.zip
          unzip -q epubcheck-5.2.1.zip
          echo '@java -jar "%~dp0epubcheck.jar" %*' > epubcheck-5.2.1/epubcheck.bat
          cygpath -aw epubcheck-5.2.1 >> "$GITHUB_PATH"

      - run: npm ci
      - run: npm run test:unit
      - run: npm run test:e2e
        if: ${{ !cancelled() }}
      # Before the next run of Playwright empties the folder.
      - name: Keep what failed tests left
        if: ${{ failure() }}
        uses: actions/upload-artifact@v4
        with:
          name: failures-${{ runner.os }}
          if-no-files-found: ignore
          path: test-results
      - run: npm run test:install
        if: ${{ !cancelled() && runner.os != 'Windows' }}
      - name: Package
        id: package
        if: ${{ !cancelled() }}
        run: npm run package
      - name: Test the packages
        if: ${{ !cancelled() && steps.package.outcome == 'success' }}
        run: npm run test:package -- --as-built
      - name: Check that the AppImage was made, and runs
        if: ${{ !cancelled() && steps.package.outcome == 'success' && runner.os == 'Linux' }}
        run: dist/*.AppImage --appimage-extract-and-run --version
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() && steps.package.outcome == 'success' }}
        with:
          name: wheelhouse-${{ runner.os }}
          if-no-files-found: error
          compression-level: 0
          path: |
            dist/*.AppImage
            dist/*.deb
            dist/*.tar.gz
            dist/*.dmg
            dist/*.exe
