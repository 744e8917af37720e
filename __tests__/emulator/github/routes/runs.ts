import { htmlUrl, userJson } from '../resources.js'
import { found, type Route, type Routes } from '../route.js'

const attempt: Route = {
  scope: 'actions',
  answer({ repo, params }) {
    const run = found(repo.runs.find(({ id }) => id === Number(params.run_id)))
    const number = Number(params.attempt_number ?? run.attempts.length)
    const startedAt = found(run.attempts[number - 1])
    return {
      id: run.id,
      event: run.event,
      head_sha: run.sha,
      head_branch: run.branch,
      actor: userJson(run.actor),
      run_attempt: number,
      created_at: params.attempt_number ? startedAt : run.attempts[0],
      run_started_at: startedAt,
      html_url: htmlUrl(repo, `actions/runs/${run.id}`),
    }
  },
}

export const runRoutes: Routes = {
  'actions/get-workflow-run': attempt,
  'actions/get-workflow-run-attempt': attempt,
}
