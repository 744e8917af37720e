# shellcheck shell=bash
# Joins a master to the cluster that the record describes.

join_as_master() {
  # An interrupted attempt may have left a voting member here, without which the others have no quorum.
  [[ ! -e $STATE_DIR/attempted ]] || systemctl start kubelet
  trust_record
  find_peers
  ((${#PEERS[@]} > 0)) ||
    die "The cluster exists, but no master is ready. If they are lost, run 'kubeadm-node restore' on one."
  read_invitation
  write_join_config

  lease_acquire
  etcd_connect "${PEERS[@]}"
  # etcd admits nobody while a member is dead. An earlier attempt leaves etcd before its data is wiped.
  remove_members dead_members
  remove_members own_members
  reset_node

  unpack_keys "$PKI_DIR"
  point_endpoint_at "${PEERS[0]}"
  lease_renew
  if ! run_kubeadm join; then
    # Now, since the instance may be terminated before its next attempt.
    remove_members own_members
    die "kubeadm join failed."
  fi
  mark joined
  lease_release
}
