# shellcheck shell=bash
# Prepares the operating system, on every boot.

prepare_kernel() {
  swapoff --all
  modprobe --all overlay br_netfilter
  sysctl --quiet --load "$ROOT/etc/sysctl.d/99-kubeadm-node.conf"
}

# Pods must not borrow the node's identity. On GCP the same address serves DNS, which they need.
# The mangle table comes before the rules with which a network plugin accepts pod traffic.
block_metadata_for_pods() {
  local host=${METADATA_URL#*//}
  local rule=(FORWARD --destination "${host%%[:/]*}" --protocol tcp ! --dport 53 --jump DROP)
  iptables --wait --table mangle --check "${rule[@]}" 2>/dev/null ||
    iptables --wait --table mangle --insert "${rule[@]}"
}

# Moves everything that makes this node a member onto a disk that outlives the instance.
mount_state_disk() {
  local disk=$ROOT/mnt/kubeadm-state directory status=0
  mkdir -p "$disk"
  if ! mountpoint --quiet "$disk"; then
    [[ -e $STATE_DEVICE ]] || die "The state disk $STATE_DEVICE is not attached."
    blkid --probe "$STATE_DEVICE" >/dev/null || status=$?
    # Only status 2 says that the disk is blank.
    if ((status == 2)); then mkfs.ext4 -q "$STATE_DEVICE"; fi
    mount "$STATE_DEVICE" "$disk"
  fi
  for directory in "$KUBE_DIR" "$ETCD_DIR" "$ROOT/var/lib/kubelet" "$STATE_DIR"; do
    mkdir -p "$directory" "$disk/${directory##*/}"
    mountpoint --quiet "$directory" || mount --bind "$disk/${directory##*/}" "$directory"
  done
}

# Masters never use the load balancer: it would send their requests back to them, ready or not.
point_endpoint_at() {
  sed -i '/# kubeadm-node$/d' "$ROOT/etc/hosts"
  echo "$1 $ENDPOINT_HOST # kubeadm-node" >>"$ROOT/etc/hosts"
}
