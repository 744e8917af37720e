// Runs before every test file: no client may phone home or look for a metadata server.
process.env.CHECKPOINT_DISABLE = '1'
process.env.AWS_EC2_METADATA_DISABLED = 'true'
process.env.METADATA_SERVER_DETECTION = 'none'
