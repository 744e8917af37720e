# shellcheck shell=bash
# Objects in the bucket. Only a 404 means "absent": any other failure ends the job.

# Sets STORE_STATUS (000 when there was no reply) and STORE_VERSION.
store_request() {
  local reply
  reply=$(cloud_storage "$@" --retry "$STORE_RETRIES" --write-out "%{http_code} %header{$VERSION_HEADER}") ||
    reply=000
  read -r STORE_STATUS STORE_VERSION <<<"$reply"
}

# store_read URL FILE [CURL OPTIONS]: leaves STORE_VERSION empty when the object does not exist.
store_read() {
  store_request "$1" --output "$2" "${@:3}"
  if [[ $STORE_STATUS == 404 ]]; then
    STORE_VERSION=
  elif [[ $STORE_STATUS != 200 || -z $STORE_VERSION ]]; then
    die "Cannot read $1 (HTTP $STORE_STATUS)."
  fi
}

# store_write URL FILE [CURL OPTIONS]
store_write() {
  store_request "$1" --upload-file "$2" --output "$WORK/reply" "${@:3}"
  [[ $STORE_STATUS == 200 ]] || die "Cannot write $1 (HTTP $STORE_STATUS)."
}

# store_swap URL FILE VERSION: writes only over that version, or only creates if it is empty.
# Returns 1 when someone else wrote first. FILE must hold a nonce, so that reading back is conclusive.
store_swap() {
  store_request "$1" --upload-file "$2" --output "$WORK/reply" --header "$(cloud_precondition "$3")"
  local status=$STORE_STATUS
  [[ $status != 200 || -z $STORE_VERSION ]] || return 0

  # A write can land although its reply is lost, and the retry then conflicts with it.
  store_read "$1" "$WORK/read-back"
  if cmp -s "$2" "$WORK/read-back"; then return 0; fi
  [[ $status == 409 || $status == 412 ]] || die "Cannot write $1 (HTTP $status)."
  return 1
}
