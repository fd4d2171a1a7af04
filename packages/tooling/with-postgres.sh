#!/usr/bin/env bash
# Runs a command beside a throwaway PostgreSQL on loopback, and exits as the command does.
#
#   bash packages/tooling/with-postgres.sh npm test
#
# The command gets a superuser's URL in RETRYKIT_TEST_POSTGRES_URL. A test that restarts the database would fail the
# tests beside it, so it has a second server: RETRYKIT_TEST_POSTGRES_CRASH_URL. RETRYKIT_TEST_POSTGRES_CRASH is a
# program that kills that one without a checkpoint and starts it again.
#
# RETRYKIT_TEST_POSTGRES_FILES is a folder with the first server's socket, and with server.crt and server.key, which it
# offers for TLS and accepts from a client. RETRYKIT_TEST_PGBOUNCER_URL reaches it through PgBouncer in transaction mode.
# A role named retrykit_plain is refused over TLS.
set -euo pipefail

if [ $# -eq 0 ]; then
  echo "usage: $0 command [argument...]" >&2
  exit 2
fi

newest_initdb() { printf '%s\n' /usr/lib/postgresql/*/bin/initdb | sort -V | tail -n 1; }

if [ ! -x "$(newest_initdb)" ] || [ ! -x /usr/sbin/pgbouncer ] || [ ! -x /usr/bin/openssl ]; then
  as_root=()
  [ "$(id -u)" -eq 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
    postgresql pgbouncer openssl >&2
fi
bin=$(dirname "$(newest_initdb)")

# Not under TMPDIR, which the postgres user may be unable to enter.
dir=$(mktemp -d /tmp/retrykit-postgres.XXXXXX)
# The same goes for folders on the PATH, such as a conda environment with an openssl of its own.
as_owner=(env -C "$dir" PATH=/usr/bin:/bin)
if [ "$(id -u)" -eq 0 ]; then
  # PostgreSQL refuses to run as root.
  chown postgres "$dir"
  as_owner+=(setpriv --reuid postgres --regid postgres --clear-groups)
fi
pg_ctl=("${as_owner[@]}" "$bin/pg_ctl" --silent --wait --log "$dir/log")

stop() {
  [ ! -e "$dir/pgbouncer.pid" ] || "${as_owner[@]}" bash -c 'kill "$(<pgbouncer.pid)"' || true
  for cluster in steady crashing; do
    [ ! -e "$dir/$cluster/postmaster.pid" ] || "${pg_ctl[@]}" --pgdata "$dir/$cluster" --mode immediate stop || true
  done
  rm -rf "$dir"
}
trap stop EXIT

password=$(node -p 'crypto.randomUUID()')
echo "$password" | "${as_owner[@]}" tee password >/dev/null
"${as_owner[@]}" "$bin/initdb" --pgdata steady --username retrykit --pwfile password --auth scram-sha-256 \
  --encoding UTF8 --locale C --no-sync >/dev/null
"${as_owner[@]}" cp -a steady crashing

"${as_owner[@]}" openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=retrykit \
  -addext subjectAltName=IP:127.0.0.1 -keyout server.key -out server.crt 2>"$dir/openssl.log" || {
  cat "$dir/openssl.log" >&2
  exit 1
}
printf '%s\n' "ssl = on" "ssl_cert_file = '$dir/server.crt'" "ssl_key_file = '$dir/server.key'" \
  "ssl_ca_file = '$dir/server.crt'" >>"$dir/steady/postgresql.conf"
"${as_owner[@]}" sed -i '1i hostssl all retrykit_plain all reject' steady/pg_hba.conf
export RETRYKIT_TEST_POSTGRES_FILES=$dir

free_port() {
  node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => (console.log(`${s.address().port}`), s.close()))'
}

# Starts the cluster $1 on a free port, and exports its URL as $2.
start() {
  port=$(free_port)
  printf '%s\n' "listen_addresses = '127.0.0.1'" "port = $port" "unix_socket_directories = '$dir'" \
    "max_connections = 300" >>"$dir/$1/postgresql.conf"
  "${pg_ctl[@]}" --pgdata "$dir/$1" start || {
    cat "$dir/log" >&2
    exit 1
  }
  export "$2=postgres://retrykit:$password@127.0.0.1:$port/postgres"
}
start crashing RETRYKIT_TEST_POSTGRES_CRASH_URL
start steady RETRYKIT_TEST_POSTGRES_URL

pooler_port=$(free_port)
echo "\"retrykit\" \"$password\"" >"$dir/users"
printf '%s\n' "[databases]" "* = host=127.0.0.1 port=$port" "[pgbouncer]" "listen_addr = 127.0.0.1" \
  "listen_port = $pooler_port" "unix_socket_dir =" "pool_mode = transaction" "default_pool_size = 3" \
  "auth_type = scram-sha-256" "auth_file = users" "pidfile = pgbouncer.pid" "logfile = log" >"$dir/pgbouncer.ini"
"${as_owner[@]}" /usr/sbin/pgbouncer --daemon --quiet pgbouncer.ini
export RETRYKIT_TEST_PGBOUNCER_URL=postgres://retrykit:$password@127.0.0.1:$pooler_port/postgres

export RETRYKIT_TEST_POSTGRES_CRASH="$dir/crash"
printf '#!/usr/bin/env bash\nexec %s\n' "$(printf '%q ' "${pg_ctl[@]}" --pgdata "$dir/crashing" --mode immediate restart)" \
  >"$dir/crash"
chmod +x "$dir/crash"

"$@"
