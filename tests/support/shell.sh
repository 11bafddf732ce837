# shellcheck shell=sh
# For the checks that are shell scripts: a scratch folder, and servers that end with the script.
set -eu

scratch=$(mktemp -d)
children=
passed=0

clean_up() {
    for child in $children; do stop "$child" || true; done
    rm -rf "$scratch"
}
trap clean_up EXIT
trap 'exit 1' INT TERM

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

pass() {
    passed=$((passed + 1))
    echo "ok: $*"
}

finish() {
    echo "$passed passed, 0 failed"
}

# eventually COMMAND...: tries it for a minute.
eventually() {
    for _ in $(seq 600); do
        "$@" >/dev/null 2>&1 && return
        sleep 0.1
    done
    fail "gave up waiting for: $*"
}

# spawn LOG COMMAND...: sets pid.
spawn() {
    log=$1
    shift
    : >"$log"
    "$@" >>"$log" 2>&1 &
    pid=$!
    children="$pid $children"
}

# forget PID: for one that has ended.
forget() {
    children=$(echo "$children" | sed "s/\<$1 //")
}

# stop PID: gives its exit status.
stop() {
    forget "$1"
    kill "$1" 2>/dev/null || true
    wait "$1" 2>/dev/null
}

# serve LOG COMMAND...: runs a mazed, and sets pid and port once it listens.
serve() {
    spawn "$@"
    eventually grep -q '"listening"' "$1"
    port=$(sed -n 's|.*"listening".*:\([0-9]*\)/"}$|\1|p' "$1")
}

# free_port: sets port.
free_port() {
    serve "$scratch/port.log" "${BUILD:-build}/mazed" --listen 127.0.0.1:0
    stop "$pid"
}

get() {
    curl --silent --show-error --fail --noproxy '*' --max-time 30 "$@"
}

# The first example in the README, and some that need fonts.
check_pictures() {
    get "127.0.0.1:$port/maze?algo=eller&w=25&h=8&fmt=png" | head -c 4 | grep -q PNG || fail "no PNG"
    get "127.0.0.1:$port/maze?fmt=pdf&title=Maze" | grep -aq DejaVuSans-Bold || fail "no font in the PDF"
    get "127.0.0.1:$port/maze?fmt=geometry&w=2&title=%D7%9E%E8%BF%B7%E0%A4%95%E0%B8%81" |
        grep -vq "No installed font" || fail "no font for Hebrew, Chinese, Hindi or Thai"
}

# local_nginx_conf PORT PORT_1 PORT_2: the shipped configuration, moved to loopback and the scratch folder.
local_nginx_conf() {
    chmod 755 "$scratch" # nginx's workers give up root
    sed -e "s|listen 8080;|listen 127.0.0.1:$1;|" -e "s|mazed-1:8080|127.0.0.1:$2|" \
        -e "s|mazed-2:8080|127.0.0.1:$3|" -e "s|/tmp/|$scratch/|" -e "s|/dev/stdout|$scratch/access.log|" \
        deploy/nginx.conf
}
