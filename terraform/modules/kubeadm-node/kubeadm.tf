locals {
  cluster_configuration = {
    apiVersion           = "kubeadm.k8s.io/v1beta4"
    kind                 = "ClusterConfiguration"
    clusterName          = var.name
    kubernetesVersion    = "v${var.kubernetes.version}"
    imageRepository      = var.mirrors.image_repository
    controlPlaneEndpoint = "${var.endpoint.host}:6443"
    networking           = { podSubnet = var.kubernetes.pod_cidr, serviceSubnet = var.kubernetes.service_cidr }

    apiServer = {
      # The loopback address is for tunnels.
      certSANs  = concat(compact([var.endpoint.host, var.endpoint.address, "127.0.0.1"]), var.kubernetes.certificate_sans)
      extraArgs = [for name, value in var.kubernetes.api_server_args : { name = name, value = value }]
    }
  }

  # Ubuntu lets a service delay shutdown by 30 seconds at most.
  kubelet_configuration = {
    apiVersion                      = "kubelet.config.k8s.io/v1beta1"
    kind                            = "KubeletConfiguration"
    cgroupDriver                    = "systemd"
    shutdownGracePeriod             = "30s"
    shutdownGracePeriodCriticalPods = "10s"
  }

  kubelet_args = {
    for role in local.roles : role => concat(
      [{ name = "node-labels", value = "kubeadm-node/role=${role}" }],
      length(var.cloud_controller_manifests) > 0 ? [{ name = "cloud-provider", value = "external" }] : [],
    )
  }

  # A node may already evict its own pods. To drain itself, it must also tell which belong to a DaemonSet.
  drain_manifests = [
    {
      apiVersion = "rbac.authorization.k8s.io/v1"
      kind       = "ClusterRole"
      metadata   = { name = "kubeadm-node:drain" }
      rules      = [{ apiGroups = ["apps"], resources = ["daemonsets"], verbs = ["get"] }]
    },
    {
      apiVersion = "rbac.authorization.k8s.io/v1"
      kind       = "ClusterRoleBinding"
      metadata   = { name = "kubeadm-node:drain" }
      roleRef    = { apiGroup = "rbac.authorization.k8s.io", kind = "ClusterRole", name = "kubeadm-node:drain" }
      subjects   = [{ apiGroup = "rbac.authorization.k8s.io", kind = "Group", name = "system:nodes" }]
    },
  ]

  master_files = {
    "cluster.yaml" = "---\n${yamlencode(local.cluster_configuration)}---\n${yamlencode(local.kubelet_configuration)}"

    "addons.json" = jsonencode({
      apiVersion = "v1"
      kind       = "List"
      items      = concat(local.drain_manifests, [for manifest in var.cloud_controller_manifests : jsondecode(manifest)])
    })
  }

  containerd_configuration = <<-TOML
    version = 2
    [plugins."io.containerd.grpc.v1.cri"]
    sandbox_image = "${var.mirrors.image_repository}/pause:3.10"
    [plugins."io.containerd.grpc.v1.cri".containerd.runtimes.runc]
    runtime_type = "io.containerd.runc.v2"
    [plugins."io.containerd.grpc.v1.cri".containerd.runtimes.runc.options]
    SystemdCgroup = true
  TOML
}
