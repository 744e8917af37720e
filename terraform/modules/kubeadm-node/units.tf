locals {
  daemons = {
    # It writes to the console too, where the gate's boot-logs can read why a node did not join.
    "kubeadm-node.service"        = "ExecStart=${local.home}/kubeadm-node.sh bootstrap\nStandardOutput=journal+console"
    "kubeadm-node-health.service" = "ExecStart=/usr/bin/python3 ${local.home}/health-server.py 0.0.0.0 ${local.health_port}"
  }

  watch_timer = var.watchdog ? { watch = "20s" } : {}
  timers = {
    worker = local.watch_timer
    master = merge(local.watch_timer, { reap = "2min", publish = "1h", snapshot = "1h", renew = "6h" })
  }

  job_unit = <<-UNIT
    [Service]
    Type=oneshot
    Environment=HOME=/root
    ExecStart=${local.home}/kubeadm-node.sh %i
    TimeoutStartSec=20min
  UNIT

  daemon_units = {
    for name, service in local.daemons : name => <<-UNIT
      [Unit]
      Wants=network-online.target
      After=network-online.target
      StartLimitIntervalSec=0
      [Service]
      Environment=HOME=/root
      ${service}
      Restart=on-failure
      RestartSec=10
      [Install]
      WantedBy=multi-user.target
    UNIT
  }

  enabled_units = {
    for role in local.roles : role => merge(local.daemon_units, {
      for job, interval in local.timers[role] : "kubeadm-node-${job}.timer" => <<-UNIT
        [Timer]
        Unit=kubeadm-node-job@${job}.service
        OnActiveSec=${interval}
        OnUnitInactiveSec=${interval}
        AccuracySec=5s
        [Install]
        WantedBy=timers.target
      UNIT
    })
  }
}
