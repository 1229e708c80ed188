name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

env:
  SOURCE_URL: ${{ github.server_url }}/${{ github.repository }}/tree/${{ github.ref_name }}

jobs:
  # The .deb and the archive link against the system's libraries, so they are made on the oldest that they are for.
  debian:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends git ca-certificates
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run "-DWORDLE_SOURCE_URL=$SOURCE_URL"
      - run: packaging/setup.sh package
      - uses: actions/upload-artifact@v5
        with:
          name: Debian
          path: build/release/packages/wordle*
          if-no-files-found: error

  debian-13:
    runs-on: ubuntu-24.04
    container: debian:13
    steps:
      - uses: actions/checkout@v5
      - run: packaging/setup.sh test

  native:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
          - os: windows-2022 # Later images have no NSIS.
            options: --toolchain vcpkg/scripts/buildsystems/vcpkg.cmake
          - os: macos-15
            options: >-
              -DCMAKE_OSX_ARCHITECTURES='arm64;x86_64' -DCMAKE_OSX_DEPLOYMENT_TARGET='12.0'
              -DCMAKE_PREFIX_PATH="$PWD/build/libraries"
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.9.3 # Before 6.9.2, Qt links a framework that Xcode 26 no longer has.
          source: true # For the notices of the code inside Qt.
          src-archives: qtbase
          cache: true
      - if: runner.os == 'Linux'
        run: |
          source packaging/packages.sh
          packaging/apt-install.sh "${build_tools[@]}" "${libraries[@]}" "${for_tests[@]}"
      - if: runner.os != 'Linux'
        uses: actions/checkout@v5
        with:
          repository: microsoft/vcpkg
          ref: 2026.07.29 # Move it every year: see docs/packaging.md.
          path: vcpkg
      - if: runner.os == 'macOS'
        run: |
          brew install autoconf autoconf-archive automake libtool
          vcpkg/bootstrap-vcpkg.sh -disableMetrics
          packaging/macos/universal-libraries.sh vcpkg
      - if: runner.os == 'Windows'
        uses: ilammy/msvc-dev-cmd@v1
      - if: runner.os == 'Windows'
        name: Show Qt's offscreen platform the fonts
        shell: pwsh
        run: Add-Content $env:GITHUB_ENV "QT_QPA_FONTDIR=$env:WINDIR\Fonts"
      - run: >-
          cmake --preset release -DWORDLE_MUST_SPEAK=ON "-DWORDLE_SOURCE_URL=${{ env.SOURCE_URL }}"
          ${{ matrix.options }}
      - run: cmake --build --preset release
      - run: ctest --preset release --no-tests=error
      - if: runner.os != 'Linux'
        run: cmake --build --preset release --target package
      - if: runner.os != 'Linux'
        uses: actions/upload-artifact@v5
        with:
          name: ${{ runner.os }}
          path: build/release/packages/wordle*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [debian, debian-13, native]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          path: packages
          merge-multiple: true
      - name: The tag names the version that CMake built
        run: test -f "packages/wordle_${GITHUB_REF_NAME#v}_amd64.deb"
      - name: Add the source
        run: |
          name=wordle-${GITHUB_REF_NAME#v}
          git archive --prefix "$name/" --output "packages/$name-source.tar.gz" HEAD
      # A draft, since nothing here has started the packages for Windows and macOS.
      - run: gh release create --draft "$GITHUB_REF_NAME" packages/* --generate-notes --verify-tag
        env:
          GH_TOKEN: ${{ github.token }}
