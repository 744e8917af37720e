locals {
  roles = toset(["master", "worker"])
  home  = "/opt/kubeadm-node"

  script_patterns = { master = "{common,master}/*.sh", worker = "common/*.sh" }

  # Comments are dropped: EC2 allows 16 KB of user data, and rewording one should replace no instance.
  scripts = {
    for role in local.roles : role => {
      for name in setunion(
        ["kubeadm-node.sh", "health-server.py", "clouds/${var.cloud.adapter}.sh"],
        fileset("${path.module}/scripts", local.script_patterns[role]),
      ) : name => replace(replace(file("${path.module}/scripts/${name}"), "\r\n", "\n"), "/(?m)^ *# .*\n/", "")
    }
  }

  # A script saved on Windows would otherwise ask for the interpreter "/bin/sh\r".
  startup_scripts = {
    for role, text in var.startup_scripts : role => {
      for script in text[*] : "startup-script" => replace(trimprefix(script, "\uFEFF"), "\r\n", "\n")
    }
  }

  home_files = {
    for role in local.roles : role => merge(
      local.scripts[role],
      local.startup_scripts[role],
      role == "master" ? local.master_files : {},
      {
        "kubelet-args.json" = jsonencode(local.kubelet_args[role])
        "settings.sh"       = join("", [for name, value in local.settings[role] : "${name}='${replace(value, "'", "'\\''")}'\n"])
      },
    )
  }

  files = {
    for role in local.roles : role => merge(
      { for name, text in local.home_files[role] : "${local.home}/${name}" => text },
      { for name, text in local.enabled_units[role] : "/etc/systemd/system/${name}" => text },
      {
        "/etc/systemd/system/kubeadm-node-job@.service" = local.job_unit
        "/etc/containerd/config.toml"                   = local.containerd_configuration

        # Google's images turn forwarding off in a file of their own, which any reload of the settings applies again.
        "/etc/sysctl.d/99-kubeadm-node.conf" = "net.ipv4.ip_forward=1\nnet.bridge.bridge-nf-call-iptables=1\n"
      },
    )
  }

  cloud_config = {
    for role in local.roles : role => {
      user             = { name = var.os_user }
      manage_etc_hosts = false

      write_files = [
        for path, text in local.files[role] : {
          path        = path
          content     = text
          permissions = contains(["kubeadm-node.sh", "startup-script"], basename(path)) ? "0755" : "0644"
        }
      ]

      runcmd = [
        ["ln", "-sf", "${local.home}/kubeadm-node.sh", "/usr/local/sbin/kubeadm-node"],
        ["systemctl", "daemon-reload"],
        concat(["systemctl", "enable", "--now", "--no-block"], keys(local.enabled_units[role])),
      ]
    }
  }
}
