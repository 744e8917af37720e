#!/bin/bash
# Runs as root at each boot. Installs the server from instance metadata and has systemd supervise it.
set -euo pipefail

fetch() {
  curl --fail --silent --show-error --retry 5 --noproxy '*' --header 'Metadata-Flavor: Google' \
    --output "/opt/server/$1" "http://metadata.google.internal/computeMetadata/v1/instance/attributes/$1"
}

id server >/dev/null 2>&1 || useradd --system --user-group --create-home --home-dir /var/lib/server server
install -d /opt/server
fetch setup-script
fetch server-script
fetch server-environment
chmod 755 /opt/server/setup-script /opt/server/server-script

# Google's probers and load balancers do not verify a backend's certificate.
if grep -q '^TLS_KEY="/opt/server/tls.key"$' /opt/server/server-environment; then
  openssl req -x509 -newkey rsa:2048 -nodes -days 3650 -subj /CN=server \
    -keyout /opt/server/tls.key -out /opt/server/tls.crt
  chown server /opt/server/tls.key
fi

(
  set -a
  # shellcheck source=/dev/null
  . /opt/server/server-environment
  /opt/server/setup-script
)

# The unit is not enabled, so that after a reboot it still starts only once the set-up has run.
cat >/etc/systemd/system/server.service <<'UNIT'
[Unit]
Description=The instance group's server
StartLimitIntervalSec=0

[Service]
# env hands a script with no #! line to sh.
ExecStart=/usr/bin/env /opt/server/server-script
EnvironmentFile=/opt/server/server-environment
User=server
WorkingDirectory=/var/lib/server
AmbientCapabilities=CAP_NET_BIND_SERVICE
NoNewPrivileges=true
Restart=always
RestartSec=2
StandardOutput=journal+console
UNIT

systemctl daemon-reload
systemctl restart server.service
