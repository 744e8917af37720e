locals {
  nat_zones = toset([for zone, index in local.zone_indexes : zone if index == 0 || !var.new_network.single_nat_gateway])
}

resource "aws_internet_gateway" "this" {
  count = length(aws_vpc.this)

  vpc_id = local.vpc_id
  tags   = merge(local.tags, { Name = var.name })
}

resource "aws_subnet" "public" {
  for_each = local.zone_indexes

  vpc_id            = local.vpc_id
  availability_zone = each.key
  cidr_block        = cidrsubnet(var.new_network.cidr, 4, 12 + each.value)

  tags = merge(local.tags, {
    Name                     = "${var.name}-public-${each.key}"
    (local.ownership_key)    = "owned"
    "kubernetes.io/role/elb" = "1"
  })
}

resource "aws_route_table" "public" {
  count = length(aws_vpc.this)

  vpc_id = local.vpc_id
  tags   = merge(local.tags, { Name = "${var.name}-public" })
}

resource "aws_route" "internet" {
  count = length(aws_vpc.this)

  route_table_id         = aws_route_table.public[0].id
  destination_cidr_block = "0.0.0.0/0"
  gateway_id             = aws_internet_gateway.this[0].id
}

resource "aws_route_table_association" "public" {
  for_each = local.zone_indexes

  subnet_id      = aws_subnet.public[each.key].id
  route_table_id = aws_route_table.public[0].id
}

resource "aws_eip" "nat" {
  for_each = local.nat_zones

  domain = "vpc"
  tags   = merge(local.tags, { Name = "${var.name}-${each.key}" })
}

resource "aws_nat_gateway" "this" {
  for_each = local.nat_zones

  subnet_id     = aws_subnet.public[each.key].id
  allocation_id = aws_eip.nat[each.key].id
  tags          = merge(local.tags, { Name = "${var.name}-${each.key}" })

  depends_on = [aws_route.internet, aws_route_table_association.public]
}

resource "aws_route" "nat" {
  for_each = local.zone_indexes

  route_table_id         = aws_route_table.private[each.key].id
  destination_cidr_block = "0.0.0.0/0"
  nat_gateway_id         = aws_nat_gateway.this[var.new_network.single_nat_gateway ? local.zones[0] : each.key].id
}
