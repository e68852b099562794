# shellcheck shell=bash disable=SC2154
# Fetches Debian's source packages. `work` names a folder to keep their lists in, and warnings go to descriptor 3.

mkdir -p "$work/lists/partial" "$work/none"

# Source packages come from the system's own Debian mirror, through lists kept here, so the system is not changed.
sources() {
    apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o "Dir::Etc::SourceParts=$work/none" \
        -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o APT::Sandbox::User="$(id -un)" "$@"
}

list_sources() {
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' | sort -u >"$work/sources.list"
    sources update
}

# The newest version. Where a mirror lacks files of that: the release's own, or else its upstream archive alone.
fetch() {
    local released
    released=$1/$(. /etc/os-release && echo "$VERSION_CODENAME")
    sources source "$1" && return
    echo "warning: the mirror lacks some of $1's source, so it is built without Debian's latest patches" >&3
    sources source "$released" || { sources source --tar-only "$released" && tar -xf ./*.orig.tar.?z; }
}
