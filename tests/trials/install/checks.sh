# shellcheck shell=bash
# What the scripts inside a bare root share.
set -Eeuo pipefail
trap 'echo "FAILED at line $LINENO: $BASH_COMMAND"' ERR

passed() { echo "ok: $*"; }

# play COMMAND...: wins the game of data/initboard.txt. The command gets a form as its last argument, and prints the page.
play() {
    local move page moves=
    for move in r1c2=4 r1c3=3 r1c4=1 r2c2=3 r2c4=2 r3c2=2 r3c3=1 r4c1=4 r4c2=1; do
        page=$("$@" "moves=$moves&$move")
        moves=$(sed -nE 's/.*name="moves" value="([^"]*)".*/\1/p' <<<"$page")
    done
    [[ $page == *Congratulations* ]]
}

# eventually SECONDS COMMAND...
eventually() {
    local deadline=$((SECONDS + $1))
    until "${@:2}"; do
        ((SECONDS < deadline)) || return 1
        sleep 1
    done
}
