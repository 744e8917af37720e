import { alreadyExists, ApiError, mergePatch, unlessEmpty, type Json, type Route } from './api.js'
import type { Cloud } from './cloud.js'
import { PROJECT_NUMBER } from './links.js'

/** The IAM policies of any resource. A write with a stale etag is refused, as the provider expects. */
export function getPolicy({ store }: Cloud, resource: string) {
  return store.find(`policies/${encodeURIComponent(resource)}`) ?? { version: 1, etag: 'ACAB' }
}

export function setPolicy(cloud: Cloud, resource: string, policy: Json) {
  if (policy.etag && policy.etag !== getPolicy(cloud, resource).etag) {
    throw new ApiError(409, 'aborted', 'There were concurrent policy changes.')
  }
  const etag = btoa(String(cloud.nextSerial()).padStart(6, '0'))
  return cloud.store.set(`policies/${encodeURIComponent(resource)}`, { ...policy, etag })
}

export function iamRoutes(cloud: Cloud): Route[] {
  const { store } = cloud
  const account = /^\/iam\/v1\/projects\/[^/]+\/(serviceAccounts\/[^/:]+)$/
  return [
    ['GET POST', /^\/\w+\/v\d\/(.+):getIamPolicy$/, (_call, resource) => getPolicy(cloud, resource)],
    [
      'POST',
      /^\/\w+\/v\d\/(.+):setIamPolicy$/,
      ({ body }, resource) => setPolicy(cloud, resource, body.policy as Json),
    ],
    [
      'POST',
      /^\/iam\/v1\/projects\/([^/]+)\/serviceAccounts$/,
      ({ body }, projectId) => {
        const email = `${body.accountId}@${projectId}.iam.gserviceaccount.com`
        const name = `projects/${projectId}/serviceAccounts/${email}`
        if (store.find(`serviceAccounts/${email}`)) throw alreadyExists(name)
        const created = { ...(body.serviceAccount as Json), name, projectId, email, uniqueId: cloud.nextId() }
        return store.set(`serviceAccounts/${email}`, created)
      },
    ],
    [
      'GET',
      /^\/iam\/v1\/projects\/[^/]+\/serviceAccounts$/,
      () => ({ accounts: unlessEmpty(store.entries('serviceAccounts').map(([, each]) => each)) }),
    ],
    ['GET', account, (_call, path) => store.get(path)],
    [
      'PATCH PUT',
      account,
      ({ body }, path) => mergePatch(store.get(path), (body.serviceAccount ?? body) as Json),
    ],
    [
      'DELETE',
      account,
      (_call, path) => {
        store.delete(path)
        return {}
      },
    ],
    [
      'GET',
      /^\/resourcemanager\/v1\/projects\/([^/:]+)$/,
      (_call, projectId) => ({
        projectId,
        name: projectId,
        projectNumber: PROJECT_NUMBER,
        lifecycleState: 'ACTIVE',
      }),
    ],
    ['GET', /^\/billing\/v1\/projects\/([^/]+)\/billingInfo$/, (_call, projectId) => ({ projectId })],
  ]
}
