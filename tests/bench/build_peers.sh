#!/usr/bin/env bash
# usage: build_peers.sh FOLDER
# Builds Box2D and Chipmunk from Debian's sources as their makers release them: at -O3, with no assertions. Debian's own
# builds keep the assertions, which would flatter Mechwright.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
mkdir -p "$1"
work=$(cd "$1" && pwd)
# shellcheck source=installer/debian_sources.sh
source "$here/../../installer/debian_sources.sh"

build_peer() {
    local peer=$1
    shift
    [ ! -f "$work/lib$peer.a" ] || return 0
    echo "Building $peer"
    list_sources
    rm -rf "${work:?}/$peer"
    mkdir "$work/$peer"
    cd "$work/$peer"
    fetch "$peer" 3>&2 >/dev/null
    cmake -S "$peer"-*/ -B release -G Ninja -Wno-dev -DCMAKE_BUILD_TYPE=Release "$@" >/dev/null
    cmake --build release >/dev/null
    cp "$(find . -name "lib$peer.a" -print -quit)" "$work"
}

build_peer box2d -DBOX2D_BUILD_{TESTBED,UNIT_TESTS}=OFF
build_peer chipmunk -DBUILD_{DEMOS,SHARED}=OFF
