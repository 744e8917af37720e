locals {
  node_health = merge(module.bootstrap.health, { protocol = "HTTP" })

  listeners = merge(
    {
      # The port stays open when etcd has lost quorum, so only /readyz tells whether a master can serve.
      api = {
        group     = "masters"
        port      = 6443
        node_port = 6443
        health    = { protocol = "HTTPS", port = 6443, path = "/readyz" }
      }

      # It admits no client. AWS probes a target group only if it has a listener, and the gate reads the result.
      worker-health = {
        group     = "workers"
        port      = local.node_health.port
        node_port = local.node_health.port
        health    = merge(module.bootstrap.readiness, { protocol = "HTTP" })
      }
    },
    {
      for name, listener in var.listeners : name => {
        group     = listener.group
        port      = listener.port
        node_port = listener.node_port

        # A new cluster has nothing on the node port yet, and checking it would fail the first deploy.
        health = listener.health_path == null ? local.node_health : {
          protocol = listener.health_protocol
          port     = listener.node_port
          path     = listener.health_path
        }
      }
    },
  )
}

resource "aws_lb" "this" {
  name                             = var.name
  load_balancer_type               = "network"
  internal                         = !var.api.public
  subnets                          = var.api.public ? local.public_subnet_ids : local.subnet_ids
  security_groups                  = [aws_security_group.load_balancer.id]
  enable_cross_zone_load_balancing = true
  tags                             = local.tags

  depends_on = [aws_internet_gateway.this]
}

resource "aws_lb_target_group" "this" {
  for_each = local.listeners

  # A name prefix may have only six characters. The hash lets a group for a new port exist beside the old one.
  name = "${substr("${var.name}-${each.key}", 0, 27)}-${substr(sha256("${var.name}/${each.key}/${each.value.node_port}"), 0, 4)}"

  vpc_id                 = local.vpc_id
  protocol               = "TCP"
  port                   = each.value.node_port
  deregistration_delay   = 30
  connection_termination = true
  tags                   = local.tags

  # Otherwise a connection that is routed back to the node that made it hangs.
  preserve_client_ip = false

  health_check {
    protocol            = each.value.health.protocol
    port                = each.value.health.port
    path                = each.value.health.path
    matcher             = "200"
    interval            = 10
    timeout             = 8
    healthy_threshold   = 2
    unhealthy_threshold = 2
  }

  # A target group cannot be deleted while a listener uses it.
  lifecycle {
    create_before_destroy = true
  }
}

resource "aws_lb_listener" "this" {
  for_each = local.listeners

  load_balancer_arn = aws_lb.this.arn
  protocol          = "TCP"
  port              = each.value.port
  tags              = local.tags

  default_action {
    type             = "forward"
    target_group_arn = aws_lb_target_group.this[each.key].arn
  }
}
