# shellcheck shell=bash
# Installs packages and builds, for the other scripts. All that it says goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/${BUILD_NAME:-build}
# shellcheck disable=SC2034 # for the scripts that source this
cores=$(getconf _NPROCESSORS_ONLN)

say() {
    echo "$*" >&2
}

# missing_packages PURPOSE...
missing_packages() {
    local purpose package probe
    while read -r purpose package probe; do
        if [[ -n $purpose && " $* " == *" $purpose "* ]]; then
            bash -c "$probe" </dev/null >/dev/null 2>&1 || echo "$package"
        fi
    done <"$root/scripts/packages.txt"
}

# install_packages PURPOSE...
install_packages() {
    local missing
    read -r -a missing <<<"$(missing_packages "$@" | tr '\n' ' ')"
    ((${#missing[@]} > 0)) || return 0
    install_named "${missing[@]}" || return
    rm -f "$build/Makefile" # so that configure finds what is new
}

# install_named PACKAGE...
install_named() {
    local missing=("$@")
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
    if ! command -v apt-get >/dev/null; then
        say "Please install what Debian calls: ${missing[*]}"
        return 1
    fi
    if (($(id -u) != 0)); then
        if ! command -v sudo >/dev/null; then
            say "Please run this as root: apt-get install ${missing[*]}"
            return 1
        fi
        apt=(sudo "${apt[@]}")
    fi
    say "Installing ${missing[*]}"
    # One broken source in the machine's list need not stop the installation.
    "${apt[@]}" update >&2 || true
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" </dev/null >&2
}

# Runs a command in the build folder, and shows its output only if it fails.
quietly() {
    (cd "$build" && "$@") </dev/null >"$build/setup.log" 2>&1 && return
    cat "$build/setup.log" >&2
    return 1
}

# configure_build [ARGUMENT...]: the arguments go to configure, after those in $CONFIGURE_FLAGS.
# shellcheck disable=SC2120
configure_build() {
    mkdir -p "$build"
    [[ -e $build/Makefile ]] && return
    say "Configuring and building in $build"
    if [[ ! -e $root/configure || ! -e $root/Makefile.in ]]; then
        quietly autoreconf --install .. || return
    fi
    # shellcheck disable=SC2086 # a list of flags
    quietly ../configure ${CONFIGURE_FLAGS-} "$@"
}
