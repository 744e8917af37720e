import { AssumeRoleCommand, GetCallerIdentityCommand, STSClient } from '@aws-sdk/client-sts'
import { defaultProvider } from '@aws-sdk/credential-provider-node'
import type { Environment } from '../../core/environment.js'
import { ReadError, type Round } from '../../health/watcher.js'
import { placeOf, type Place } from './arn.js'
import { present } from './errors.js'
import { request } from './request.js'
import { transportFor, type Credentials, type Transport } from './transport.js'

/** What the gate may log in with. */
export interface Access {
  env: Environment
  /** The role ARNs in `health-identity`. */
  identities: readonly string[]
}

/** Returns credentials for the account of `place`, and throws if it has none for that account. */
export async function logIn(round: Round, place: Place, { env, identities }: Access): Promise<Credentials> {
  const transport = transportFor('sts', place, env)
  const credentials = jobCredentials(env, transport)
  const sts = new STSClient({ ...transport, credentials })
  const callSts = <T>(operation: string, send: (abortSignal: AbortSignal) => Promise<T>): Promise<T> =>
    request(round, place, 'sts', operation, send)

  const role = identities.find((arn) => placeOf(arn).account === place.account)
  if (role) {
    return callSts('AssumeRole', async (abortSignal) => {
      const command = new AssumeRoleCommand({ RoleArn: role, RoleSessionName: 'terraform-health-gate' })
      const keys = present((await sts.send(command, { abortSignal })).Credentials)
      return {
        accessKeyId: present(keys.AccessKeyId),
        secretAccessKey: present(keys.SecretAccessKey),
        sessionToken: keys.SessionToken,
      }
    })
  }

  // Check the account. Groups are looked up by name, so the wrong account could answer with a healthy group
  // of the same name.
  const account = await callSts('GetCallerIdentity', async (abortSignal) =>
    present((await sts.send(new GetCallerIdentityCommand(), { abortSignal })).Account),
  )
  if (account === place.account) return credentials
  throw new ReadError(
    'denied',
    `The gate's credentials are for AWS account ${account}, but the target is in account ${place.account}.`,
    `Add a role of account ${place.account} to health-identity, such as the one that the provider assumes.`,
  )
}

/**
 * The job's own credentials. Keys in the environment win over `AWS_PROFILE`, as in Terraform. The SDK would
 * prefer the profile.
 */
function jobCredentials(env: Environment, { region, requestHandler }: Transport): Credentials {
  const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey } = env
  if (accessKeyId && secretAccessKey) {
    return { accessKeyId, secretAccessKey, sessionToken: env.AWS_SESSION_TOKEN }
  }
  return defaultProvider({
    profile: env.AWS_PROFILE,
    filepath: env.AWS_SHARED_CREDENTIALS_FILE,
    configFilepath: env.AWS_CONFIG_FILE,
    ignoreCache: true,
    clientConfig: { region, requestHandler },
  })
}
