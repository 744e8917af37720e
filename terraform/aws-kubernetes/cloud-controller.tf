locals {
  cloud_controller_manifests = flatten([
    for controller in var.cloud_controller[*] : [
      for manifest in yamldecode(templatefile("${path.module}/files/cloud-controller.yaml.tftpl", {
        cluster = var.name
        image = coalesce(controller.image, format(
          "%s/provider-aws/cloud-controller-manager:v%s.0",
          coalesce(var.mirrors.image_repository, "registry.k8s.io"),
          replace(var.kubernetes.version, "/\\.[0-9]+$/", ""),
        ))
      })) : jsonencode(manifest)
    ]
  ])
}

# It may create what carries the cluster's tag, and change only that.
resource "aws_iam_role_policy" "cloud_controller" {
  count = var.cloud_controller == null ? 0 : 1

  name = "cloud-controller"
  role = aws_iam_role.nodes["masters"].name

  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [
      {
        Effect   = "Allow"
        Action   = ["autoscaling:Describe*", "ec2:Describe*", "elasticloadbalancing:Describe*"]
        Resource = "*"
      },
      {
        Effect   = "Allow"
        Action   = "ec2:CreateSecurityGroup"
        Resource = "arn:${local.partition}:ec2:*:*:vpc/${local.vpc_id}"
      },
      {
        Effect = "Allow"
        Action = [
          "ec2:CreateSecurityGroup",
          "elasticloadbalancing:CreateListener",
          "elasticloadbalancing:CreateLoadBalancer",
          "elasticloadbalancing:CreateTargetGroup",
        ]
        Resource  = "*"
        Condition = { StringEquals = { "aws:RequestTag/${local.ownership_key}" = "owned" } }
      },
      {
        Effect    = "Allow"
        Action    = "ec2:CreateTags"
        Resource  = "*"
        Condition = { StringEquals = { "ec2:CreateAction" = "CreateSecurityGroup" } }
      },
      {
        Effect    = "Allow"
        Action    = "elasticloadbalancing:AddTags"
        Resource  = "*"
        Condition = { Null = { "elasticloadbalancing:CreateAction" = "false" } }
      },
      {
        Effect = "Allow"
        Action = [
          "ec2:AuthorizeSecurityGroupIngress",
          "ec2:CreateTags",
          "ec2:DeleteSecurityGroup",
          "ec2:RevokeSecurityGroupIngress",
          "elasticloadbalancing:*",
        ]
        Resource  = "*"
        Condition = { StringEquals = { "aws:ResourceTag/${local.ownership_key}" = "owned" } }
      },
    ]
  })
}
