// The entry points that run Terraform. Other folders load this file on demand, and take types from session.ts.
export { openTerraform } from './open-session.js'
export { cleanUpAfterMainStep, type CleanupResult } from './post-step-cleanup.js'
