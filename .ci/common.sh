# shellcheck shell=bash
# What the steps share. Each step runs in the checkout's root, and builds under $builds.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
root=$(pwd -P)
builds=${MONDRIAN_CI_DIR:-$root/build-ci}
jobs=$(nproc)

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Git refuses a checkout of another user unless a configuration file trusts it. Only a file reaches
# the process that serves a clone.
export GIT_CONFIG_GLOBAL=$scratch/gitconfig
git config --global --add safe.directory "$root"
git config --global --add safe.directory "$root/.git"
git config --global advice.detachedHead false

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

# Before a release, the slow checks run in full.
is_release() {
    [[ ${MONDRIAN_CI_DEPTH-} == release ]]
}

# Ends a step that this machine cannot run. .ci/run counts it apart.
skip() {
    echo "${0##*/}: skipped, because $*"
    exit 77
}

# Runs a command, and shows its output only when it fails.
quietly() {
    "$@" >"$scratch/log" 2>&1 && return
    cat "$scratch/log" >&2
    fail "failed: $*"
}

# configure NAME [CMAKE ARGS...]
configure() {
    quietly cmake -S "$root" -B "$builds/$1" -G Ninja "${@:2}"
}

# build NAME [TARGET...]
build() {
    quietly ninja -C "$builds/$1" -j "$jobs" -k 0 "${@:2}"
}

# run_tests NAME [CTEST ARGS...]
run_tests() {
    ctest --test-dir "$builds/$1" --output-on-failure --no-tests=error -j "$jobs" "${@:2}"
}

# run_sanitized_tests NAME [CTEST ARGS...]
run_sanitized_tests() {
    is_release || set -- "$@" --label-exclude slow
    run_tests "$@"
}

# The optimized build with warnings as errors, which several steps look at.
configure_strict() {
    configure strict -DMONDRIAN_WERROR=ON -DCMAKE_INSTALL_PREFIX=/usr
}

# The part of it that is installed.
build_release() {
    configure_strict
    build strict src/all
}

# The project's files that match some patterns, committed or not.
project_files() {
    local file
    git ls-files --cached --others --exclude-standard -- "$@" | while IFS= read -r file; do
        [[ ! -f $file ]] || echo "$file"
    done
}

# The scripts with an extension, and those whose first line names an interpreter.
# scripts_of EXTENSION INTERPRETER
scripts_of() {
    # shellcheck disable=SC2016 # the $0 is awk's
    {
        project_files "*.$1"
        project_files | xargs -d '\n' awk -v pattern="^#!.*[/ ]($2)( |\$)" \
            '$0 ~ pattern { print FILENAME } { nextfile }'
    } | sort -u
}
