# shellcheck shell=bash
# What the scripts share: installing packages and building.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# An ordinary user's PATH lacks the web servers.
PATH=$PATH:/usr/sbin:/sbin

say() { printf '%s\n' "$*" >&2; }

fail() {
    say "${0##*/}: $*"
    exit 2
}

# need WHY PACKAGE...: installs those of the Debian packages that are missing.
need() {
    local why=$1 package missing=() as_root=()
    shift
    if ! command -v dpkg-query >/dev/null; then
        say "Not a Debian system: assuming that it has the equivalents of $*"
        return
    fi
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    say "Installing $why: ${missing[*]}"
    if ((EUID != 0)); then
        command -v sudo >/dev/null || fail "no sudo here; as root, run: apt-get install ${missing[*]}"
        say "That needs root, so apt-get runs through sudo."
        as_root=(sudo)
    fi
    local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    "${apt[@]}" update >&2
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2
}

need_compiler() {
    need "the compiler and libraries that build the game" g++ cmake ninja-build libfcgi-dev \
        libboost-program-options-dev libfmt-dev libspdlog-dev liburiparser-dev libutfcpp-dev libpugixml-dev \
        nlohmann-json3-dev libcctz-dev tzdata libqrcodegencpp-dev libsystemd-dev
}

need_qt() {
    need "the libraries of the window" qt6-base-dev qt6-qpa-plugins
}

need_test_libraries() {
    need_qt
    need "the libraries of the C++ tests" libgtest-dev libgmock-dev
}

need_node() {
    command -v node >/dev/null && command -v npm >/dev/null && return
    need "Node.js, which drives servers and browsers" nodejs npm
}

need_node_modules() {
    need_node
    local stamp=$root/tests/node_modules/.package-lock.json
    [[ $stamp -nt $root/tests/package-lock.json ]] && return
    say "Installing the browser driver and the JavaScript linters into tests/node_modules"
    npm ci --prefix "$root/tests" --no-audit --no-fund --ignore-scripts --loglevel=error >&2
}

need_linters() {
    need "the linters" clang-format clang-tidy shellcheck
    need_compiler
    need_test_libraries
    need_node_modules
}

# configure FOLDER [CMAKE-FLAG...]
configure() {
    local folder=$root/$1 generator=()
    shift
    mkdir -p "$folder"
    [[ -e $folder/CMakeCache.txt ]] || generator=(-G Ninja)
    flock "$folder" cmake -S "$root" -B "$folder" "${generator[@]}" --log-level=WARNING "$@" >/dev/null
}

# build FOLDER [TARGET]. The lock lets several scripts start at once.
build() {
    flock "$root/$1" cmake --build "$root/$1" --parallel "$(nproc)" --target "${2:-all}" >&2
}

# The C++ tests and the fuzzers share this build. Takes further CMake flags.
configure_sanitized() {
    need_compiler
    need "Clang and its sanitizers" clang libclang-rt-dev
    configure build/asan -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS="-O1 -gline-tables-only" \
        -DSUDOKU_SANITIZE=address,undefined -DSUDOKU_FUZZ=ON "$@"
}

build_programs() {
    need_compiler
    configure build -DCMAKE_BUILD_TYPE=Release
    build build programs
}
