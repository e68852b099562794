#!/usr/bin/env bash
# Installs the Debian package, opens a document through the desktop's association, and removes the package.
# It needs a display, and root or sudo.
set -euo pipefail

package=$1
sudo=()
[ "$(id -u)" -eq 0 ] || sudo=(sudo)
home=$(mktemp -d)
program=
trap '[ -z "$program" ] || kill "$program"; rm -rf "$home"; "${sudo[@]}" dpkg --purge mechwright >/dev/null 2>&1' EXIT

"${sudo[@]}" apt-get install -qq -y --reinstall --no-install-recommends "$package" >/dev/null
installed=$(dpkg --listfiles mechwright | grep -iE 'mechwright|mechdoc')
desktop-file-validate /usr/share/applications/org.mechwright.Mechwright.desktop
export HOME=$home XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home LC_ALL=C.UTF-8 NO_AT_BRIDGE=1

# Opens a template under this name, and prints the process whose window then has the name in its title.
open_document() {
    /usr/bin/mechwright-cli convert "template:$1" "$home/$2"
    gio open "$home/$2" >/dev/null 2>&1
    for _ in $(seq 100); do
        for window in $(xdotool search --onlyvisible --class mechwright 2>/dev/null); do
            if [[ $(xdotool getwindowname "$window") == "$2"* ]]; then
                xdotool getwindowpid "$window"
                return
            fi
        done
        sleep 0.2
    done
    echo "$2 did not open" >&2
    return 1
}

program=$(open_document planetary "行星 轮系.mechdoc")
[ "$(open_document jansen "第二个.MECHDOC")" = "$program" ] || { echo "a second program was started" >&2 && exit 1; }

"${sudo[@]}" dpkg --purge mechwright >/dev/null
for file in $installed; do
    [ ! -e "$file" ] || { echo "$file was left behind" >&2 && exit 1; }
done
! grep -q mechdoc /usr/share/mime/globs2 || { echo "the MIME type was left behind" >&2 && exit 1; }
echo "package: installed, opened two documents in one window, and removed"
