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

variable "network" {
  type = object({
    subnets        = list(string)
    security_group = string
    target_group   = string
  })
}

resource "aws_launch_template" "web" {
  name                   = "web"
  image_id               = "ami-12c6146b"
  instance_type          = "t3.micro"
  vpc_security_group_ids = [var.network.security_group]
  user_data              = base64encode("#!/bin/sh\n# ${var.release}\n")
}

resource "aws_autoscaling_group" "web" {
  name                      = "web"
  min_size                  = 2
  max_size                  = 2
  vpc_zone_identifier       = var.network.subnets
  target_group_arns         = [var.network.target_group]
  health_check_type         = "ELB"
  wait_for_capacity_timeout = "0"

  # So long that a bad release is ended by its refresh, and not as a crash loop.
  health_check_grace_period = 86400

  launch_template {
    id      = aws_launch_template.web.id
    version = aws_launch_template.web.latest_version
  }

  instance_refresh {
    strategy = "Rolling"

    preferences {
      min_healthy_percentage = 100
      instance_warmup        = 30
      auto_rollback          = true
    }
  }
}
