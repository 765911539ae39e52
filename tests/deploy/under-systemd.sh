#!/usr/bin/env bash
# The package's life, from installing to purging. scripts/try-systemd runs it, on a machine that is then thrown away.
set -Eeuo pipefail
export DEBIAN_FRONTEND=noninteractive HOME=/root
trap 'echo "Failed at line $LINENO"; journalctl --no-pager --lines 40 --unit tileturn' ERR

site=http://127.0.0.1:8080
settings=/etc/default/tileturn
rooms=/var/lib/tileturn/rooms.db

step() { echo "== $*"; }
unit() { systemctl show --value --property "$1" tileturn; }
apt_quietly() { apt-get -qq --no-install-recommends "$@" >/dev/null; }

eventually() {
  local tries
  for ((tries = 0; tries < 600; tries++)); do
    "$@" && return
    sleep 1
  done
  return 1
}

unit_is() { [[ $(unit "$1") == "$2" ]]; }
has_tables() { curl -fsS "$site/metrics" | grep -x 'tileturn_solver_tables_ready 1' >/dev/null; }
has_game() { [[ $(curl -fsS "$site/api/rooms/$code/log.csv" | grep -c Ana) == 2 ]]; }

play_game() {
  code=$(curl -fsS -d '{"puzzle":"easy","startOn":"firstMove"}' "$site/api/rooms" | sed -E 's/.*"code":"(\w+)".*/\1/')
  printf '5\n8\n' | tileturn join "$site/r/$code" --plain --name Ana >/dev/null
  has_game
}

[[ -d /run/systemd/system && -e /srv/under-systemd.sh ]]
eventually systemctl is-active --quiet multi-user.target

step "Installing leaves it off"
apt_quietly install /srv/*.deb
unit_is ActiveState inactive
unit_is UnitFileState disabled

step "It serves as soon as it has started, unprivileged, and writes its tables to its cache"
systemctl enable --now tileturn
play_game
[[ $(stat -c %U "/proc/$(unit MainPID)") == tileturn ]]
grep -E '^Seccomp:\s+2' "/proc/$(unit MainPID)/status"
eventually has_tables
[[ -n $(find /var/cache/tileturn/ -type f) ]]
systemd-analyze security tileturn | tail -1

step "It comes back after a crash"
kill -KILL "$(unit MainPID)"
eventually unit_is NRestarts 1
eventually unit_is ActiveState active
has_game

step "An upgrade restarts it"
before=$(unit MainPID)
apt_quietly reinstall /srv/*.deb
[[ $(unit MainPID) != "$before" ]]
has_game

step "Root can back it up, running or not, and restore it"
tileturn-server --db "$rooms" --backup /root/running.db
systemctl stop tileturn
unit_is Result success
tileturn-server --db "$rooms" --backup /root/stopped.db
rm -f "$rooms"*
cp /root/running.db "$rooms"
chown --reference=/var/lib/tileturn/ "$rooms"
systemctl start tileturn
has_game
play_game

step "It reads its settings, and finds its address on the local network"
ip link add lan type dummy
ip address add 192.168.7.2/24 dev lan
ip link set lan up
install -m 600 /dev/stdin "$settings" <<<TILETURN_ADDRESS=0.0.0.0
systemctl restart tileturn
curl -fsS http://192.168.7.2:8080/healthz >/dev/null
journalctl --sync
journalctl --output cat --unit tileturn | grep 'open http://192.168.7.2:8080'

step "A wrong setting fails the start, and is not tried again"
for wrong in TILETURN_PORT=http TILETURN_DB=postgresql://tileturn:hush/rooms; do
  echo "$wrong" >"$settings"
  if systemctl restart tileturn 2>/dev/null; then false; fi
  unit_is ActiveState failed
  systemctl reset-failed tileturn
done

step "It waits for PostgreSQL, where it is known by its user's name"
apt_quietly install postgresql
runuser -u postgres -- psql -q -c 'CREATE USER tileturn' -c "CREATE DATABASE tileturn OWNER tileturn ENCODING UTF8 TEMPLATE template0"
systemctl stop postgresql 'postgresql@*'
echo TILETURN_DB=postgresql:///tileturn >"$settings"
if systemctl start tileturn 2>/dev/null; then false; fi
eventually unit_is NRestarts 6
systemctl start postgresql
eventually unit_is ActiveState active
play_game

step "Purging stops it, and keeps the rooms"
apt_quietly purge tileturn
unit_is ActiveState inactive
unit_is LoadState not-found
[[ -s $rooms && ! -L /etc/systemd/system/multi-user.target.wants/tileturn.service ]]

echo "All passed"
