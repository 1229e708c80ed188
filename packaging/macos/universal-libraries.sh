#!/bin/bash
# Builds the libraries of vcpkg.json for both kinds of Mac, and joins them in build/libraries.
#
# Usage: universal-libraries.sh VCPKG_FOLDER
set -euo pipefail
vcpkg=$(cd "$1" && pwd)/vcpkg
cd "$(dirname "$0")/../.."
export MACOSX_DEPLOYMENT_TARGET=12.0

for kind in arm64 x64; do
    "$vcpkg" install --triplet "$kind-osx" --x-install-root "build/vcpkg-$kind"
done
rm -rf build/libraries
cp -R build/vcpkg-arm64/arm64-osx build/libraries
for library in build/libraries/lib/*.a; do
    name=${library##*/}
    lipo -create "build/vcpkg-arm64/arm64-osx/lib/$name" "build/vcpkg-x64/x64-osx/lib/$name" -output "$library"
done
