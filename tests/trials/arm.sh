#!/usr/bin/env bash
# Builds the solver, the rater and the generator for this machine and for 64-bit Arm, and compares what they answer.
set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/../../scripts/lib/common.sh"
cd "$root"

need_compiler
need "a compiler and an emulator for 64-bit Arm" g++-aarch64-linux-gnu qemu-user
configure build
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# build_with COMPILER: each module is one unit, as in the main build.
build_with() {
    local module
    mkdir "$work/$1"
    for module in core i18n http scene rules solve logic generate; do
        find "src/$module" -name system -prune -o -name '*.cpp' -printf '#include "%p"\n' >"$work/$1/$module.cpp"
    done
    "$1" -std=c++20 -O2 -Wno-psabi -static -I. -Isrc -Iinclude -Ibuild/src -idirafter /usr/include/utf8cpp \
        "$work/$1"/*.cpp tests/trials/arm/answers.cpp -o "$work/$1/answers"
}

build_with g++ &
build_with aarch64-linux-gnu-g++
wait $!
"$work/g++/answers" >"$work/here.txt"
qemu-aarch64 "$work/aarch64-linux-gnu-g++/answers" >"$work/arm.txt"
cmp "$work/here.txt" "$work/arm.txt" || fail "64-bit Arm answers differently"
say "$(uname -m) and 64-bit Arm print the same $(wc -l <"$work/arm.txt") lines."
