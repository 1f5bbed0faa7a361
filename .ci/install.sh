# shellcheck shell=bash
# Sourced by the checks, to install what they need.

# need_apt COMMAND PACKAGE...: installs Debian's packages unless the command is there.
need_apt() {
    command -v "$1" >/dev/null && return
    shift
    local as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# need_python PACKAGE...: installs the packages in a virtual environment, and puts that on PATH.
need_python() {
    local environment="$PWD/target/python"
    [ -x "$environment/bin/pip" ] || python3 -m venv "$environment"
    "$environment/bin/pip" install --quiet --disable-pip-version-check "$@"
    export PATH="$environment/bin:$PATH"
}
