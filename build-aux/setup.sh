# shellcheck shell=bash
# What build-aux/run, build-aux/test and .ci/run share. It prints on standard error only.

top=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${LEAFMOST_BUILD:-$top/build}

# Debian's names for what it takes to build and run the program.
program_packages=(
    gcc libc6-dev meson ninja-build pkgconf gettext libxml2-utils
    libglib2.0-dev libxml2-dev libjson-glib-dev libcairo2-dev libpango1.0-dev
    libyaml-dev libgdk-pixbuf-2.0-dev libfontconfig-dev
    libgtk-4-dev libadwaita-1-dev libgtksourceview-5-dev
    adwaita-icon-theme librsvg2-common shared-mime-info fonts-cantarell fonts-dejavu-core fonts-noto-cjk
)

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]
}

# Installs whichever of the program's packages, and of those given, are missing.
install_packages() {
    local package missing=() as_root=()

    if ! command -v apt-get >/dev/null; then
        [[ -f $build/build.ninja ]] ||
            echo "There is no apt-get here, so nothing is installed. On Debian it takes: ${program_packages[*]} $*"
        return 0
    fi
    for package in "${program_packages[@]}" "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Installing: ${missing[*]}"
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}"
            return 1
        fi
        as_root=(sudo)
    fi
    # One broken source in the user's list fails the update, and need not stop the installation.
    "${as_root[@]}" apt-get update -q || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends "${missing[@]}"
    # An earlier configuration left out the tests whose programs were missing.
    [[ ! -f $build/build.ninja ]] || meson setup --reconfigure "$build" "$top"
} >&2 </dev/null

# Builds the given targets, or all of them, configuring first if need be.
build_targets() {
    [[ -f $build/build.ninja ]] || meson setup "$build" "$top"
    if [[ $(ninja -C "$build" -n "$@") != *'no work to do'* ]]; then
        ninja -C "$build" "$@"
    fi
} >&2 </dev/null
