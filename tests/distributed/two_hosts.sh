#!/usr/bin/env bash
# Runs a command as ranks on two hosts that only TCP connects. They are network namespaces, which it makes and removes,
# so it needs root and iproute2. The first host has one rank.
#   two_hosts.sh RANKS COMMAND...
set -euo pipefail

(($# >= 2 && $1 >= 2)) || { echo "Usage: $0 RANKS COMMAND..., for two or more ranks" >&2 && exit 2; }
ranks=$1
shift
name=dynet$$ net=192.0.2
directory=$(mktemp -d)
trap 'ip netns delete "$name-$net.1"; ip netns delete "$name-$net.2"; rm -r "$directory"' EXIT

for host in "$net.1" "$net.2"; do ip netns add "$name-$host"; done
ip link add wire netns "$name-$net.1" type veth peer name wire netns "$name-$net.2"
for host in "$net.1" "$net.2"; do
  ip -n "$name-$host" address add "$host/24" dev wire
  ip -n "$name-$host" link set wire up
  ip -n "$name-$host" link set lo up
done

# It stands in for ssh. Each host has its own temporary directory, as Open MPI expects.
cat >"$directory/enter" <<END
#!/bin/sh
host=\$1
shift
mkdir -p "$directory/\$host"
TMPDIR="$directory/\$host" exec ip netns exec "$name-\$host" sh -c "\$*"
END
chmod +x "$directory/enter"

TMPDIR=$directory ip netns exec "$name-$net.1" mpirun --allow-run-as-root --bind-to none --mca mpi_yield_when_idle 1 \
  --mca plm_rsh_agent "$directory/enter" --mca pml ob1 --mca btl tcp,self --mca btl_tcp_if_include wire \
  --mca oob_tcp_if_include wire --host "$net.1:1,$net.2:$((ranks - 1))" -n "$ranks" "$@"
echo "The first host sent $(ip netns exec "$name-$net.1" cat /sys/class/net/wire/statistics/tx_bytes) bytes."
