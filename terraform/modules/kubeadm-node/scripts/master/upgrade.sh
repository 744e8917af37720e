# shellcheck shell=bash
# upgrade VERSION: upgrades this master's control plane. Its kubelet follows when the instance is replaced.

job_upgrade() {
  local version=${1:-} current
  [[ $version =~ ^1\.[0-9]+\.[0-9]+$ ]] || die "Usage: kubeadm-node upgrade VERSION, such as 1.35.0"
  has_joined || die "This master has not joined."
  use_repository "$version"
  apt_get install --allow-change-held-packages "kubeadm=$version-*"
  apt-mark hold kubeadm
  kubeadm config images pull --kubernetes-version "v$version" --image-repository "$IMAGE_REPOSITORY"

  lease_acquire
  hold_repairs
  current=$(cluster_setting kubernetesVersion)
  if [[ $current == "v$version" ]]; then
    kubeadm upgrade node
  else
    kubeadm upgrade apply --yes "v$version"
  fi
  job_publish
}
