locals {
  every_pair = setproduct(keys(local.groups), keys(local.groups))

  shared_ports = distinct(concat(
    [["tcp", "10250"]],
    [for entry in flatten([for protocol, ports in var.node_to_node_ports : formatlist("${protocol}:%s", ports)]) : split(":", entry)],
  ))

  node_rules = concat(
    [
      { from = "masters", to = "masters", protocol = "tcp", ports = "2379-2380" },
      { from = "masters", to = "masters", protocol = "tcp", ports = "6443" },
      { from = "workers", to = "masters", protocol = "tcp", ports = "6443" },
    ],
    flatten([
      for pair in local.every_pair : [
        for port in local.shared_ports : { from = pair[0], to = pair[1], protocol = port[0], ports = port[1] }
      ]
    ]),
  )

  target_ports = {
    for target in distinct(flatten([
      for listener in values(local.listeners) : [
        for port in [listener.node_port, listener.health.port] : { group = listener.group, port = port }
      ]
    ])) : "${target.group}-${target.port}" => target
  }

  ssh_rules = {
    for pair in setproduct(keys(local.groups), distinct(flatten(var.ssh[*].client_ranges))) :
    "${pair[0]}-${pair[1]}" => { group = pair[0], range = pair[1] }
  }
}

resource "aws_security_group" "nodes" {
  for_each = local.groups

  name_prefix = "${local.group_names[each.key]}-"
  description = "Kubernetes ${each.key}"
  vpc_id      = local.vpc_id
  tags        = local.node_tags[each.key]
}

resource "aws_vpc_security_group_egress_rule" "nodes" {
  for_each = local.groups

  security_group_id = aws_security_group.nodes[each.key].id
  description       = "Packages, images and workloads"
  ip_protocol       = "-1"
  cidr_ipv4         = "0.0.0.0/0"
}

resource "aws_vpc_security_group_ingress_rule" "between_nodes" {
  for_each = { for rule in distinct(local.node_rules) : "${rule.from}-${rule.to}-${rule.protocol}-${rule.ports}" => rule }

  security_group_id            = aws_security_group.nodes[each.value.to].id
  referenced_security_group_id = aws_security_group.nodes[each.value.from].id
  description                  = "From ${each.value.from}"
  ip_protocol                  = each.value.protocol
  from_port                    = split("-", each.value.ports)[0]
  to_port                      = reverse(split("-", each.value.ports))[0]
}

resource "aws_vpc_security_group_ingress_rule" "from_load_balancer" {
  for_each = local.target_ports

  security_group_id            = aws_security_group.nodes[each.value.group].id
  referenced_security_group_id = aws_security_group.load_balancer.id
  description                  = "Traffic and probes from the load balancer"
  ip_protocol                  = "tcp"
  from_port                    = each.value.port
  to_port                      = each.value.port
}

resource "aws_vpc_security_group_ingress_rule" "ssh" {
  for_each = local.ssh_rules

  security_group_id = aws_security_group.nodes[each.value.group].id
  description       = "SSH"
  cidr_ipv4         = each.value.range
  ip_protocol       = "tcp"
  from_port         = 22
  to_port           = 22
}
