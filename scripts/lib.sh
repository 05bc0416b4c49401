# shellcheck shell=sh
# What the project's scripts share. Source it; it needs only a POSIX shell.
# Progress goes to standard error, which leaves standard output to the program that is run.

say() {
    printf 'oddword: %s\n' "$*" >&2
}

die() {
    say "$@"
    exit 1
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        die "there is no sudo here: install those packages as root, then run this again"
    fi
}

# is_installed PACKAGE
is_installed() {
    dpkg-query --show --showformat '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

# need_packages NAME...: installs those of the Debian packages that are missing.
need_packages() {
    if ! command -v apt-get >/dev/null; then
        say "this system has no apt-get, so it must already have its equivalents of: $*"
        return
    fi
    for package; do # drop the installed ones from the arguments
        shift
        is_installed "$package" || set -- "$@" "$package"
    done
    [ $# -gt 0 ] || return 0

    say "installing missing packages: $*"
    # One unreachable third-party source fails the update, yet the install can still succeed.
    as_root apt-get -qq update >&2 || say "could not refresh every package list; trying anyway"
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600 \
        -o Acquire::Retries=3 -o Dpkg::Use-Pty=0 install --no-install-recommends "$@" >&2 ||
        die "could not install: $*"
}

# need_daemon PACKAGE: the same for a package whose service Debian would start as it installs it.
# The file that forbids this exists only for as long as that install.
need_daemon() (
    policy=/usr/sbin/policy-rc.d
    if command -v apt-get >/dev/null && ! is_installed "$1" && [ ! -e $policy ]; then
        trap 'as_root rm -f $policy' EXIT
        trap 'exit 1' HUP INT TERM
        printf '#!/bin/sh\nexit 101\n' | as_root install /dev/stdin $policy
    fi
    need_packages "$1"
)

# need_conda_packages FOLDER PACKAGE...: for the checks alone, what Debian 12 lacks or has too old.
need_conda_packages() (
    folder=$1 verb=install
    shift
    command -v micromamba >/dev/null || die "micromamba is needed, to install: $*"
    [ -d "$folder/conda-meta" ] || verb=create
    micromamba $verb --quiet --yes --prefix "$folder" --channel conda-forge "$@"
)

# What building the program takes.
need_build_packages() {
    need_packages gcc libc6-dev make cmake pkg-config libmicrohttpd-dev libcjson-dev \
        libutf8proc-dev scowl
}

# build SOURCE FOLDER TARGET [CMAKE_OPTION...]: configures FOLDER and builds TARGET in it.
build() (
    source=$1 folder=$2 target=$3
    shift 3
    # Only the Makefile generator reads the two MESSAGES variables; Ninja's would warn of them.
    cmake -S "$source" -B "$folder" --no-warn-unused-cli -DCMAKE_RULE_MESSAGES=OFF \
        -DCMAKE_TARGET_MESSAGES=OFF "$@" >/dev/null &&
        cmake --build "$folder" --target "$target" \
            --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" >&2
)

# run_tests FOLDER [CTEST_OPTION...]
run_tests() (
    cd "$1" && shift && ctest --output-on-failure --no-tests=error --parallel "$(nproc)" "$@"
)
