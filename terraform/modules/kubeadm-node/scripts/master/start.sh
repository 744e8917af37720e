# shellcheck shell=bash
# Brings a master up: from its own state if it has any, otherwise through the election.

start_master() {
  [[ -z $STATE_DEVICE ]] || mount_state_disk
  once tools install_master_tools
  has_joined || enter_cluster

  local version
  version=$(control_plane_version)
  require_control_plane "$version"
  point_endpoint_at "$NODE_ADDRESS"
  systemctl start kubelet
  wait_until "the local API server" api_answers "$NODE_ADDRESS" readyz
  # kube-proxy copied the hosts file while that still named a peer, which will not live for ever.
  once repointed restart_containers kube-proxy
  once addons apply_addons
  job_publish
}

control_plane_version() {
  grep -oP 'image: .*/kube-apiserver:v\K[0-9.]+' "$KUBE_DIR/manifests/kube-apiserver.yaml"
}

as_admin() { kubectl --kubeconfig "$KUBE_DIR/admin.conf" --request-timeout 60s "$@"; }

# A field of the configuration that the cluster holds.
cluster_setting() {
  as_admin get configmap kubeadm-config --namespace kube-system --output 'jsonpath={.data.ClusterConfiguration}' |
    grep -oP "^ *$1: \K.*"
}

# Giving the network plugin another range would cut off every pod.
require_same_ranges() {
  local pods services
  pods=$(cluster_setting podSubnet)
  services=$(cluster_setting serviceSubnet)
  [[ $pods == "$POD_CIDR" && $services == "$SERVICE_CIDR" ]] ||
    die "pod_cidr and service_cidr cannot change. Set them back to $pods and $services."
}

# The kubelet starts them again.
restart_containers() {
  local ids id
  ids=$(cri ps --quiet --name "^($1)\$")
  for id in $ids; do cri stop --timeout 30 "$id"; done
}

apply_addons() {
  local apply=(as_admin apply --server-side --force-conflicts --filename) url
  require_same_ranges
  "${apply[@]}" "$HERE/addons.json"
  download "$CNI_MANIFEST_URL" "$WORK/cni.yaml"
  # Flannel's manifest has its default range written into it.
  sed -i "s|10\.244\.0\.0/16|$POD_CIDR|g" "$WORK/cni.yaml"
  "${apply[@]}" "$WORK/cni.yaml"
  for url in $MANIFEST_URLS; do "${apply[@]}" "$url"; done
}
