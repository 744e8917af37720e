import { repositoryJson, userJson } from '../resources.js'
import { ApiError, type Routes } from '../route.js'

const PERMISSIONS = {
  admin: 'admin',
  maintain: 'write',
  write: 'write',
  triage: 'read',
  read: 'read',
  none: 'none',
}

export const accessRoutes: Routes = {
  'repos/get': { answer: ({ repo }) => repositoryJson(repo) },

  'repos/get-branch-rules': {
    answer({ repo }) {
      const parameters = { required_approving_review_count: repo.rulesetApprovals }
      return repo.rulesetApprovals > 0 ? [{ type: 'deletion' }, { type: 'pull_request', parameters }] : []
    },
  },

  'repos/get-collaborator-permission-level': {
    answer({ repo, params }) {
      const role = repo.roles[params.username!] ?? 'none'
      return { permission: PERMISSIONS[role], role_name: role, user: userJson(params.username!) }
    },
  },

  'users/get-authenticated': {
    answer({ login }) {
      const user = userJson(login)
      if (user.type === 'Bot') throw new ApiError(403, 'Resource not accessible by integration')
      return user
    },
  },
}
