# A group as terraform-aws-modules/autoscaling builds one: generated names, a numbered template version
# that also becomes the default, and a target group that a resource of its own attaches.
terraform {
  required_providers {
    aws = {
      source = "hashicorp/aws"
    }
  }
}

variable "release" {
  type = string
}

variable "subnets" {
  type = list(string)
}

variable "security_group" {
  type = string
}

variable "target_groups" {
  type = map(string)
}

resource "aws_launch_template" "app" {
  name_prefix            = "web-"
  update_default_version = true
  image_id               = "ami-12c6146b"
  instance_type          = "t3.micro"
  vpc_security_group_ids = [var.security_group]
  user_data              = base64encode(var.release)

  lifecycle {
    create_before_destroy = true
  }
}

resource "aws_autoscaling_group" "app" {
  count = 1

  name_prefix         = "web-"
  vpc_zone_identifier = var.subnets
  min_size            = 0
  desired_capacity    = 2
  max_size            = 4

  # Nothing replaces an instance that the load balancer rejects.
  health_check_type         = "EC2"
  wait_for_capacity_timeout = "0"

  launch_template {
    id      = aws_launch_template.app.id
    version = aws_launch_template.app.latest_version
  }

  instance_refresh {
    strategy = "Rolling"
    triggers = ["tag"]

    preferences {
      min_healthy_percentage = 0
      instance_warmup        = 5
    }
  }

  tag {
    key                 = "Name"
    value               = "web"
    propagate_at_launch = true
  }

  lifecycle {
    create_before_destroy = true
    ignore_changes        = [target_group_arns, load_balancers]
  }
}

resource "aws_autoscaling_traffic_source_attachment" "app" {
  for_each = var.target_groups

  autoscaling_group_name = aws_autoscaling_group.app[0].id

  traffic_source {
    type       = "elbv2"
    identifier = each.value
  }
}

resource "aws_autoscaling_policy" "cpu" {
  name                   = "cpu"
  autoscaling_group_name = aws_autoscaling_group.app[0].name
  policy_type            = "TargetTrackingScaling"

  target_tracking_configuration {
    target_value = 60

    predefined_metric_specification {
      predefined_metric_type = "ASGAverageCPUUtilization"
    }
  }
}
