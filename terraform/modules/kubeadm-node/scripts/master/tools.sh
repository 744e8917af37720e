# shellcheck shell=bash
# What only masters install.

# install_archive URL CHECKSUMS_URL PROGRAM...
install_archive() {
  local archive=${1##*/} program
  download "$1" "$WORK/$archive"
  download "$2" "$WORK/checksums"
  (cd "$WORK" && sha256sum --check --ignore-missing --quiet checksums) || die "$archive fails its checksum."
  mkdir -p "$ROOT/usr/local/bin"
  for program in "${@:3}"; do
    tar -xzf "$WORK/$archive" -C "$ROOT/usr/local/bin" --no-same-owner --strip-components 1 --wildcards "*/$program"
  done
}

install_master_tools() {
  local images=(--kubernetes-version "v$KUBERNETES_VERSION" --image-repository "$IMAGE_REPOSITORY") arch etcd helm
  arch=$(dpkg --print-architecture)
  # Pulled now, so that no deadline or lease is spent on it.
  kubeadm config images pull "${images[@]}"

  # The distribution's etcd tools are older than the server that kubeadm runs.
  etcd=v$(kubeadm config images list "${images[@]}" | grep -oP '/etcd:v?\K[0-9.]+')
  install_archive "$ETCD_URL/$etcd/etcd-$etcd-linux-$arch.tar.gz" "$ETCD_URL/$etcd/SHA256SUMS" etcdctl etcdutl

  if [[ -n $HELM_VERSION ]]; then
    helm=$HELM_URL/helm-v$HELM_VERSION-linux-$arch.tar.gz
    install_archive "$helm" "$helm.sha256sum" helm
  fi
}
