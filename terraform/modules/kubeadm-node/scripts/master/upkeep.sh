# shellcheck shell=bash
# The jobs that timers run on every master.

# Publishes a fresh join token for new nodes, and the administrator's kubeconfig.
job_publish() {
  has_joined || return 0
  local hash version home=$ROOT/home/$OS_USER
  version=$(control_plane_version)
  hash=$(openssl x509 -in "$PKI_DIR/ca.crt" -pubkey -noout | openssl pkey -pubin -outform der | sha256sum)
  kubeadm token create --kubeconfig "$KUBE_DIR/admin.conf" --ttl 24h --description "From $NODE_NAME" |
    jq -Re --arg hash "sha256:${hash%% *}" --arg version "$version" \
      '{token: ., caCertHash: $hash, version: $version}' >"$WORK/join.json"
  store_write "$JOIN_URL" "$WORK/join.json"

  sed "s|server: .*|server: https://${ENDPOINT_ADDRESS:-$ENDPOINT_HOST}:6443|" "$KUBE_DIR/admin.conf" >"$WORK/admin.conf"
  store_write "$MASTER_STORE_URL/admin.conf" "$WORK/admin.conf"
  install -d -m 700 -o "$OS_USER" "$home/.kube"
  install -m 600 -o "$OS_USER" "$KUBE_DIR/admin.conf" "$home/.kube/config"
}

# Removes the etcd members and Node objects of instances that have left their group.
job_reap() {
  has_joined || return 0
  local dead nodes known node
  etcd_connect "$NODE_ADDRESS"
  dead=$(dead_members)
  if [[ -n $dead ]]; then
    lease_acquire
    remove_members dead_members
  fi

  # The label spares nodes that were joined by other means.
  nodes=$(as_admin get nodes --selector kubeadm-node/role --output json |
    jq -r ".items[] | select($IS_READY | not).metadata.name")
  [[ -n $nodes ]] || return 0
  known=$(inventory master; inventory worker)
  for node in $nodes; do
    grep -qxF "$node" <<<"$known" || as_admin delete node "$node" --ignore-not-found
  done
}

# kubeadm's certificates last a year. etcd picks up new ones by itself.
job_renew() {
  has_joined || return 0
  if ! openssl x509 -in "$PKI_DIR/apiserver.crt" -noout -checkend $((90 * 86400)) >/dev/null; then
    touch "$STATE_DIR/renewing"
  fi
  [[ -e $STATE_DIR/renewing ]] || return 0

  lease_acquire
  kubeadm certs renew all
  restart_containers 'kube-apiserver|kube-controller-manager|kube-scheduler'
  rm "$STATE_DIR/renewing"
  wait_until "the local API server" api_answers "$NODE_ADDRESS" readyz
  job_publish
}
