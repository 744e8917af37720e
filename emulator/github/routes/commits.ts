import { userJson } from '../resources.js'
import { found, limitLength, type Call, type Routes } from '../route.js'

interface StatusRequest {
  state: string
  context?: string
  description?: string
  target_url?: string
}

export const commitRoutes: Routes = {
  'repos/compare-commits': {
    scope: 'contents',
    answer({ repo, params }) {
      const base = found(repo.historyOf(params.base!))
      const head = found(repo.historyOf(params.head!))
      const ahead = head.filter((sha) => !base.includes(sha))
      const behind = base.filter((sha) => !head.includes(sha))
      const whenAhead = behind.length > 0 ? 'diverged' : 'ahead'
      const otherwise = behind.length > 0 ? 'behind' : 'identical'
      return {
        status: ahead.length > 0 ? whenAhead : otherwise,
        ahead_by: ahead.length,
        behind_by: behind.length,
        total_commits: ahead.length,
        base_commit: { sha: base.at(-1) },
        merge_base_commit: { sha: base.findLast((sha) => head.includes(sha)) },
        commits: ahead.map((sha) => ({ sha })),
      }
    },
  },

  'repos/create-commit-status': {
    scope: 'statuses',
    status: 201,
    answer({ repo, login, params, body }: Call<StatusRequest>) {
      const { state, context = 'default', description, target_url: targetUrl } = body
      limitLength('Status', 'description', description, 140)
      limitLength('Status', 'context', context, 255)
      repo.statuses.push({ sha: params.sha!, context, state, description, targetUrl })
      return { ...body, id: repo.nextId(), context, creator: userJson(login), created_at: repo.now() }
    },
  },
}
