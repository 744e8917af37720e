# shellcheck shell=bash disable=SC2034
# The GCP adapter. Settings: METADATA_URL, and on masters MASTER_GROUP_URL and WORKER_GROUP_URL.

VERSION_HEADER=x-goog-generation

metadata() { http --fail --retry 2 --header 'Metadata-Flavor: Google' "$METADATA_URL/computeMetadata/v1/$1"; }

# The token goes through a file descriptor, since any user can read a command line.
google() {
  local token
  token=$(metadata instance/service-accounts/default/token | jq -er .access_token) || return
  http --config <(echo "header = \"Authorization: Bearer $token\"") "$@"
}

cloud_identity() {
  local name address zone project
  name=$(metadata instance/name)
  address=$(metadata instance/network-interfaces/0/ip)
  zone=$(metadata instance/zone)
  project=$(metadata project/project-id)
  echo "$name $address gce://$project/${zone##*/}/$name"
}

cloud_storage() { google "$@"; }

cloud_precondition() { echo "x-goog-if-generation-match: ${1:-0}"; }

# The group's list, unlike the project's, still has an instance while it is being recreated.
managed_instances() {
  local group=${1^^}_GROUP_URL page token=
  while :; do
    page=$(google --fail --retry 2 --data '' "${!group}/listManagedInstances${token:+?pageToken=$token}")
    jq -r '.managedInstances[]?.instance // empty' <<<"$page"
    token=$(jq -r '.nextPageToken // "" | @uri' <<<"$page")
    [[ -n $token ]] || break
  done
}

cloud_nodes() { managed_instances "$1" | sed 's|.*/||'; }

cloud_master_addresses() {
  local instances instance status
  instances=$(managed_instances master)
  for instance in $instances; do
    status=$(google --retry 2 --output "$WORK/instance" --write-out '%{http_code}' \
      "${MASTER_GROUP_URL%%/projects/*}/projects/${instance#*/projects/}")
    [[ $status != 404 ]] || continue
    [[ $status == 200 ]] || die "Cannot read $instance (HTTP $status)."
    jq -r '.networkInterfaces[0].networkIP // empty' "$WORK/instance"
  done
}

# The group learns it from the health endpoint.
cloud_report_ready() { :; }
