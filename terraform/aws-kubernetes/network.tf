data "aws_availability_zones" "available" {
  count = var.network == null && var.new_network.zones == null ? 1 : 0

  # Leaves out Local Zones. A zone's state is not filtered on: an outage must not move subnets.
  filter {
    name   = "zone-type"
    values = ["availability-zone"]
  }
}

locals {
  region_zones = sort(flatten(data.aws_availability_zones.available[*].names))
  zones        = var.network != null ? [] : coalesce(var.new_network.zones, slice(local.region_zones, 0, min(3, length(local.region_zones))))
  zone_indexes = { for index, zone in local.zones : zone => index }

  vpc_id            = var.network == null ? aws_vpc.this[0].id : var.network.id
  subnet_ids        = var.network == null ? [for zone in local.zones : aws_subnet.private[zone].id] : var.network.subnet_ids
  public_subnet_ids = var.network == null ? [for zone in local.zones : aws_subnet.public[zone].id] : var.network.public_subnet_ids
}

resource "aws_vpc" "this" {
  count = var.network == null ? 1 : 0

  cidr_block           = var.new_network.cidr
  enable_dns_hostnames = true
  tags                 = merge(local.tags, { Name = var.name })
}

# Each takes a quarter of the range. The public subnets share the last quarter.
resource "aws_subnet" "private" {
  for_each = local.zone_indexes

  vpc_id            = local.vpc_id
  availability_zone = each.key
  cidr_block        = cidrsubnet(var.new_network.cidr, 2, each.value)

  tags = merge(local.tags, {
    Name                              = "${var.name}-private-${each.key}"
    (local.ownership_key)             = "owned"
    "kubernetes.io/role/internal-elb" = "1"
  })
}

resource "aws_route_table" "private" {
  for_each = local.zone_indexes

  vpc_id = local.vpc_id
  tags   = merge(local.tags, { Name = "${var.name}-private-${each.key}" })
}

resource "aws_route_table_association" "private" {
  for_each = local.zone_indexes

  subnet_id      = aws_subnet.private[each.key].id
  route_table_id = aws_route_table.private[each.key].id
}

resource "aws_vpc_endpoint" "s3" {
  count = length(aws_vpc.this)

  vpc_id            = local.vpc_id
  service_name      = "com.amazonaws.${local.region}.s3"
  vpc_endpoint_type = "Gateway"
  route_table_ids   = values(aws_route_table.private)[*].id
  tags              = merge(local.tags, { Name = "${var.name}-s3" })
}
