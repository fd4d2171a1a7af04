#!/usr/bin/env bash
# Runs a command beside a throwaway Redis on loopback, and exits as the command does.
#
#   bash packages/tooling/with-redis.sh npm test
#
# The command gets the server's URL in RETRYKIT_TEST_REDIS_URL. Tests share that server, so each uses keys of its own.
# With no `redis-server` on the PATH, micromamba fetches conda-forge's build.
set -euo pipefail

if [ $# -eq 0 ]; then
  echo "usage: $0 command [argument...]" >&2
  exit 2
fi

dir=$(mktemp -d)
server=
stop() {
  [ -z "$server" ] || { kill "$server" && wait "$server"; } || true
  rm -rf "$dir"
}
trap stop EXIT

if ! bin=$(command -v redis-server); then
  micromamba create --quiet --yes --prefix "$dir/redis" --channel conda-forge redis-server >&2
  bin=$dir/redis/bin/redis-server
fi

port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => (console.log(`${s.address().port}`), s.close()))')
password=$(node -p 'crypto.randomUUID()')
"$bin" --bind 127.0.0.1 --port "$port" --requirepass "$password" --dir "$dir" --save '' >"$dir/log" 2>&1 &
server=$!

until grep -qs 'Ready to accept connections' "$dir/log"; do
  if ! kill -0 "$server" 2>/dev/null; then
    server=
    cat "$dir/log" >&2
    exit 1
  fi
  sleep 0.05
done

export RETRYKIT_TEST_REDIS_URL="redis://:$password@127.0.0.1:$port"
"$@"
