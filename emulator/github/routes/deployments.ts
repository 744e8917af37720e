import type { Deployment } from '../model.js'
import type { Repository } from '../repository.js'
import { deploymentJson, deploymentStatusJson } from '../resources.js'
import { ApiError, found, limitLength, type Call, type Routes } from '../route.js'

interface DeploymentRequest {
  ref: string
  task?: string
  environment?: string
  description?: string
  payload?: unknown
  auto_merge?: boolean
  required_contexts?: string[]
  production_environment?: boolean
}

interface StatusRequest {
  state: string
  description?: string
  log_url?: string
  auto_inactive?: boolean
}

const deploymentOf = ({ repo, params }: Call<unknown>) =>
  found(repo.deployments.find(({ id }) => id === Number(params.deployment_id)))

/** Unless told not to, GitHub merges the default branch in and demands that every status has passed. */
function checkDefaults(repo: Repository, sha: string, request: DeploymentRequest) {
  if (request.auto_merge !== false && repo.historyOf(sha)?.includes(repo.tip()) === false)
    throw new ApiError(202, `Auto-merged ${repo.defaultBranch} into ${request.ref} on deployment.`)
  const states = new Map(repo.statuses.filter((s) => s.sha === sha).map((s) => [s.context, s.state]))
  if ((request.required_contexts ?? [...states.keys()]).some((context) => states.get(context) !== 'success'))
    throw new ApiError(409, `Conflict: Commit status checks failed for ${request.ref}.`)
}

function addStatus({ repo, login }: Call<unknown>, deployment: Deployment, request: StatusRequest) {
  const { state, description = '', log_url: logUrl = '' } = request
  deployment.statuses.push({
    id: repo.nextId(),
    state,
    description,
    logUrl,
    creator: login,
    createdAt: repo.now(),
  })
  return deployment.statuses.at(-1)!
}

export const deploymentRoutes: Routes = {
  'repos/list-deployments': {
    scope: 'deployments',
    answer: ({ repo, params }) =>
      repo.deployments
        .filter((d) =>
          (['sha', 'ref', 'task', 'environment'] as const).every((k) => (params[k] ?? d[k]) === d[k]),
        )
        .map(deploymentJson)
        .reverse(),
  },

  'repos/create-deployment': {
    scope: 'deployments',
    status: 201,
    answer({ repo, login, body }: Call<DeploymentRequest>) {
      const { ref, task = 'deploy', environment = 'production', description = '', payload = {} } = body
      const sha = /^[0-9a-f]{40}$/.test(ref) ? ref : repo.historyOf(ref)?.at(-1)
      if (!sha) throw new ApiError(422, `No ref found for: ${ref}`)
      checkDefaults(repo, sha, body)
      const production = body.production_environment ?? environment === 'production'
      const record = { id: repo.nextId(), creator: login, createdAt: repo.now(), statuses: [] }
      repo.deployments.push({ ...record, ref, sha, task, environment, production, description, payload })
      return deploymentJson(repo.deployments.at(-1)!)
    },
  },

  'repos/list-deployment-statuses': {
    scope: 'deployments',
    answer: (call) => deploymentOf(call).statuses.map(deploymentStatusJson).reverse(),
  },

  'repos/create-deployment-status': {
    scope: 'deployments',
    status: 201,
    answer(call: Call<StatusRequest>) {
      const deployment = deploymentOf(call)
      limitLength('DeploymentStatus', 'description', call.body.description, 140)
      if (call.body.state === 'success' && call.body.auto_inactive !== false) {
        const superseded = call.repo.deployments
          .filter(({ id, environment }) => id < deployment.id && environment === deployment.environment)
          .filter(({ production, statuses }) => !production && statuses.at(-1)?.state === 'success')
        for (const earlier of superseded) addStatus(call, earlier, { state: 'inactive' })
      }
      return deploymentStatusJson(addStatus(call, deployment, call.body))
    },
  },
}
