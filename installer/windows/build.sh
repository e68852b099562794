#!/usr/bin/env bash
# Cross-builds the Windows programs and their tests, and makes build/mechwright-VERSION-setup.exe.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../.." && pwd)
build=$root/build/windows
export WINDOWS_PREFIX=$root/build/windows-libraries

"$here/libraries.sh"
cmake -S "$root" -B "$build" -G Ninja --toolchain "$here/toolchain.cmake" -DCMAKE_UNITY_BUILD=ON >/dev/null
cmake --build "$build" --target mechwright mechwright-cli model-tests doc-tests
rm -rf "$build/stage"
cmake --install "$build" --prefix "$build/stage" >/dev/null
cp -r "$WINDOWS_PREFIX/licences" "$build/stage/share/doc/mechwright"
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
makensis -V2 -INPUTCHARSET UTF8 "-DSTAGE=$build/stage" "-DVERSION=$version" \
    "-DOUTPUT=$root/build/mechwright-$version-setup.exe" "$here/installer.nsi"
