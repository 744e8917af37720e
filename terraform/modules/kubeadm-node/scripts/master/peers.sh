# shellcheck shell=bash
# The other masters, as the cloud lists them and as they answer.

# The CA decides who is a peer: a master that lost the election may still be serving a cluster of its own.
TRUSTED_DIR=$PKI_DIR

trust_record() {
  TRUSTED_DIR=$WORK/pki
  unpack_keys "$TRUSTED_DIR"
}

# api_answers ADDRESS PATH
api_answers() {
  http --fail --max-time 4 --cacert "$TRUSTED_DIR/ca.crt" "https://$1:6443/$2" &>/dev/null
}

other_masters() { cloud_master_addresses | sed "/^${NODE_ADDRESS//./\\.}\$/d"; }

# Sets PEERS to the addresses of the other masters that are ready.
find_peers() {
  local addresses address
  addresses=$(other_masters)
  PEERS=()
  for address in $addresses; do
    if api_answers "$address" readyz; then PEERS+=("$address"); fi
  done
}

# Protects a running cluster whose record someone deleted.
require_no_running_master() {
  local addresses address
  addresses=$(other_masters)
  for address in $addresses; do
    if http --insecure --max-time 4 "https://$address:6443/readyz" &>/dev/null; then
      die "There is no cluster record, yet $address runs an API server. Restore the record's last version."
    fi
  done
}

require_quorum_without_me() {
  find_peers
  local masters
  masters=$(inventory master | wc -l)
  ((${#PEERS[@]} > masters / 2)) || die "The cluster cannot spare this master."
}

# Node names. A list of masters that lacks this one is stale or of the wrong group, and proves nothing.
inventory() {
  local names
  names=$(cloud_nodes "$1")
  [[ $1 == worker ]] || grep -qxF "$NODE_NAME" <<<"$names" || die "The cloud does not list this master."
  echo "$names"
}
