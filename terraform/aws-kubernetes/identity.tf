locals {
  bucket_arn = aws_s3_bucket.cluster.arn

  role_statements = {
    masters = [
      { Action = ["s3:GetObject", "s3:PutObject"], Resource = ["${local.bucket_arn}/masters/*", "${local.bucket_arn}/workers/*"] },
      # Without it S3 answers 403 for a missing record, which no master takes to mean that there is no cluster.
      { Action = ["s3:ListBucket"], Resource = [local.bucket_arn] },
      { Action = ["ec2:DescribeInstances"], Resource = ["*"] },
    ]
    workers = [{ Action = ["s3:GetObject"], Resource = ["${local.bucket_arn}/workers/*"] }]
  }

  key_actions = { masters = ["kms:Decrypt", "kms:GenerateDataKey"], workers = ["kms:Decrypt"] }

  # The managed policy for Session Manager would also let a node read every parameter in the account.
  session_manager_actions = [
    "ssm:UpdateInstanceInformation",
    "ssmmessages:CreateControlChannel",
    "ssmmessages:CreateDataChannel",
    "ssmmessages:OpenControlChannel",
    "ssmmessages:OpenDataChannel",
  ]

  extra_policies = merge([
    for group, nodes in local.groups : { for name, arn in nodes.policy_arns : "${group}-${name}" => { group = group, arn = arn } }
  ]...)
}

resource "aws_iam_role" "nodes" {
  for_each = local.groups

  name_prefix          = "${local.group_names[each.key]}-"
  permissions_boundary = var.permissions_boundary_arn
  tags                 = local.tags

  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }]
  })
}

resource "aws_iam_instance_profile" "nodes" {
  for_each = local.groups

  name_prefix = "${local.group_names[each.key]}-"
  role        = aws_iam_role.nodes[each.key].name
  tags        = local.tags
}

resource "aws_iam_role_policy" "nodes" {
  for_each = local.groups

  name = "node"
  role = aws_iam_role.nodes[each.key].name

  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [
      for statement in concat(
        local.role_statements[each.key],
        [for key in var.storage.kms_key_arn[*] : { Action = local.key_actions[each.key], Resource = [key] }],
        [
          { Action = local.session_manager_actions, Resource = ["*"] },
          {
            Action   = ["autoscaling:CompleteLifecycleAction", "autoscaling:SetInstanceHealth"]
            Resource = ["arn:${local.partition}:autoscaling:${local.region}:${data.aws_caller_identity.current.account_id}:autoScalingGroup:*:autoScalingGroupName/${local.group_names[each.key]}"]
          },
        ],
      ) : merge(statement, { Effect = "Allow" })
    ]
  })
}

resource "aws_iam_role_policy_attachment" "extra" {
  for_each = local.extra_policies

  role       = aws_iam_role.nodes[each.value.group].name
  policy_arn = each.value.arn
}
