#!/usr/bin/env bash
# Usage: make-root.sh FOLDER (as root)
# Makes a Debian 13 root with Wine 10, MinGW and the sources that the libraries are built from.
# Debian 12's Wine 8 crashes Python 3.12, and no distribution ships Qt 6 for MinGW.
set -euo pipefail

root=$1
packages=$(paste -sd, "$(dirname "$0")/packages.txt")
# shellcheck disable=SC2016 # apt expands $(REPO_URI)
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)

# shellcheck disable=SC2016 # mmdebstrap passes the root as $1
mmdebstrap --variant=apt --include="$packages" \
    --customize-hook='sed -i "/^deb /{p;s/^deb /deb-src /}" "$1/etc/apt/sources.list"' \
    --customize-hook='chroot "$1" apt-get update -qq' \
    --customize-hook='chroot "$1" sh -c "cd /usr/src && apt-get source -qq qt6-base isal libarchive xz-utils yaml-cpp zlib"' \
    --customize-hook='mkdir -p "$1/opt/qt" "$1/opt/libraries"' \
    trixie "$root" ${mirror:+"$mirror"}
