# shellcheck shell=bash
# Whether Kubernetes can run pods on this node.

IS_READY='any(.status.conditions[]?; .type == "Ready" and .status == "True")'

# For a probe that replaces nothing, and so may depend on the API.
job_ready() {
  job_check
  node_is_ready || die "The Node is not Ready, or cannot reach the API."
}

# A Node that still waits for its cloud controller is Ready, yet takes no pods.
node_is_ready() {
  as_node get node "$NODE_NAME" --output json |
    jq -e "$IS_READY"' and all(.spec.taints[]?; .key != "node.cloudprovider.kubernetes.io/uninitialized")' >/dev/null
}

# A Node is Ready once the network plugin has written its configuration, even if the plugin then crashes.
# These pods are that plugin, kube-proxy and a master's control plane.
system_pods_are_ready() {
  as_node get pods --all-namespaces --field-selector "spec.nodeName=$NODE_NAME,status.phase!=Succeeded" --output json |
    jq -e 'all(.items[] | select(.spec.hostNetwork and .spec.priorityClassName == "system-node-critical"); '"$IS_READY)" >/dev/null
}
