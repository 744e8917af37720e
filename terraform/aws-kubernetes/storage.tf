resource "aws_s3_bucket" "cluster" {
  bucket_prefix = "${var.name}-cluster-"
  force_destroy = var.storage.force_destroy
  tags          = local.tags
}

resource "aws_s3_bucket_public_access_block" "cluster" {
  bucket                  = aws_s3_bucket.cluster.id
  block_public_acls       = true
  block_public_policy     = true
  ignore_public_acls      = true
  restrict_public_buckets = true
}

resource "aws_s3_bucket_versioning" "cluster" {
  bucket = aws_s3_bucket.cluster.id

  versioning_configuration {
    status = "Enabled"
  }
}

resource "aws_s3_bucket_server_side_encryption_configuration" "cluster" {
  bucket = aws_s3_bucket.cluster.id

  rule {
    apply_server_side_encryption_by_default {
      sse_algorithm     = var.storage.kms_key_arn == null ? "AES256" : "aws:kms"
      kms_master_key_id = var.storage.kms_key_arn
    }
  }
}

resource "aws_s3_bucket_lifecycle_configuration" "cluster" {
  bucket = aws_s3_bucket_versioning.cluster.bucket

  rule {
    id     = "history"
    status = "Enabled"

    filter {}

    noncurrent_version_expiration {
      noncurrent_days = var.storage.history_days
    }
  }
}

resource "aws_s3_bucket_policy" "cluster" {
  bucket = aws_s3_bucket_public_access_block.cluster.bucket

  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [
      {
        Sid       = "RequireTls"
        Effect    = "Deny"
        Principal = "*"
        Action    = "s3:*"
        Resource  = [aws_s3_bucket.cluster.arn, "${aws_s3_bucket.cluster.arn}/*"]
        Condition = { Bool = { "aws:SecureTransport" = "false" } }
      },
      # Holds even if workers.policy_arns grants them all of S3.
      {
        Sid       = "KeepWorkersFromKeys"
        Effect    = "Deny"
        Principal = "*"
        Action    = "s3:*"
        Resource  = "${aws_s3_bucket.cluster.arn}/masters/*"
        Condition = { ArnEquals = { "aws:PrincipalArn" = aws_iam_role.nodes["workers"].arn } }
      },
    ]
  })
}
