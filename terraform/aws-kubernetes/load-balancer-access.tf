locals {
  served = merge(
    { api = { port = 6443, client_ranges = var.api.client_ranges } },
    { for name, listener in var.listeners : name => { port = listener.port, client_ranges = listener.client_ranges } },
  )

  # A public load balancer sees nodes as their NAT gateways, and an internal one as members of their groups.
  client_rules = merge([
    for name, listener in local.served : merge(
      { for range in distinct(listener.client_ranges) : "${name}-${range}" => { port = listener.port, range = range } },
      { for zone in local.nat_zones : "${name}-nat-${zone}" => { port = listener.port, range = "${aws_eip.nat[zone].public_ip}/32" } if var.api.public },
    )
  ]...)

  node_client_rules = {
    for pair in setproduct(keys(local.served), keys(local.groups)) :
    "${pair[0]}-${pair[1]}" => { port = local.served[pair[0]].port, group = pair[1] } if !var.api.public
  }
}

resource "aws_security_group" "load_balancer" {
  name_prefix = "${var.name}-load-balancer-"
  description = "Kubernetes load balancer"
  vpc_id      = local.vpc_id
  tags        = merge(local.tags, { Name = "${var.name}-load-balancer" })
}

resource "aws_vpc_security_group_ingress_rule" "clients" {
  for_each = local.client_rules

  security_group_id = aws_security_group.load_balancer.id
  description       = "Clients"
  cidr_ipv4         = each.value.range
  ip_protocol       = "tcp"
  from_port         = each.value.port
  to_port           = each.value.port
}

resource "aws_vpc_security_group_ingress_rule" "node_clients" {
  for_each = local.node_client_rules

  security_group_id            = aws_security_group.load_balancer.id
  referenced_security_group_id = aws_security_group.nodes[each.value.group].id
  description                  = "From ${each.value.group}"
  ip_protocol                  = "tcp"
  from_port                    = each.value.port
  to_port                      = each.value.port
}

resource "aws_vpc_security_group_egress_rule" "load_balancer" {
  for_each = local.target_ports

  security_group_id            = aws_security_group.load_balancer.id
  referenced_security_group_id = aws_security_group.nodes[each.value.group].id
  description                  = "Traffic and probes to ${each.value.group}"
  ip_protocol                  = "tcp"
  from_port                    = each.value.port
  to_port                      = each.value.port
}
