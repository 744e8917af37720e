locals {
  user_data = {
    masters = base64gzip(module.bootstrap.cloud_config.master)
    workers = base64gzip(module.bootstrap.cloud_config.worker)
  }
}

data "aws_ami" "nodes" {
  for_each = local.groups

  include_deprecated = true

  filter {
    name   = "image-id"
    values = [coalesce(each.value.image_id, var.image_id)]
  }
}

resource "aws_launch_template" "nodes" {
  for_each = local.groups

  name_prefix            = "${local.group_names[each.key]}-"
  image_id               = data.aws_ami.nodes[each.key].image_id
  instance_type          = each.value.instance_type
  key_name               = one(var.ssh[*].key_name)
  user_data              = local.user_data[each.key]
  update_default_version = true
  tags                   = local.tags

  iam_instance_profile {
    arn = aws_iam_instance_profile.nodes[each.key].arn
  }

  network_interfaces {
    associate_public_ip_address = false
    delete_on_termination       = true
    security_groups             = concat([aws_security_group.nodes[each.key].id], each.value.security_group_ids)
  }

  block_device_mappings {
    device_name = data.aws_ami.nodes[each.key].root_device_name

    ebs {
      volume_type           = "gp3"
      volume_size           = var.root_volume.size_gb
      encrypted             = true
      kms_key_id            = var.root_volume.kms_key_arn
      delete_on_termination = true
    }
  }

  # One hop keeps the node's credentials from pods, unless they share its network.
  metadata_options {
    http_endpoint               = "enabled"
    http_tokens                 = "required"
    http_put_response_hop_limit = 1
  }

  tag_specifications {
    resource_type = "volume"
    tags          = local.node_tags[each.key]
  }

  lifecycle {
    precondition {
      condition     = length(trimsuffix(trimsuffix(local.user_data[each.key], "="), "=")) * 3 / 4 <= 16384
      error_message = "The ${each.key}' user data must fit EC2's 16 KB once compressed. Shorten startup_script or kubernetes.api_server_args."
    }
  }
}
