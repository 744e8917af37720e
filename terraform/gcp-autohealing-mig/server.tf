locals {
  tls = contains(["HTTPS", "SSL"], var.health_check.protocol)

  server_environment = merge(
    { PORT = var.port, HEALTH_PORT = local.health_check.port, HEALTH_PATH = var.health_check.path },
    local.tls ? { TLS_CERTIFICATE = "/opt/server/tls.crt", TLS_KEY = "/opt/server/tls.key" } : {},
    var.server_environment,
  )

  # Each script is a metadata value of its own: nothing needs quoting, and a plan shows the lines that changed.
  scripts = {
    startup-script = file("${path.module}/files/startup.sh")
    setup-script   = coalesce(var.setup_script, "#!/bin/sh\n")
    server-script  = coalesce(var.server_script, file("${path.module}/files/sample-server.py"))
  }

  server_metadata = merge(
    # A script saved on Windows would otherwise ask for the interpreter "/bin/sh\r".
    { for key, text in local.scripts : key => replace(trimprefix(text, "\uFEFF"), "\r\n", "\n") },
    {
      server-environment = join("", [
        for name, value in local.server_environment : "${name}=\"${replace(value, "/[\"\\\\`$]/", "\\$0")}\"\n"
      ])
    },
  )
}
