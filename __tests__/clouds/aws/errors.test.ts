import { expect, test } from '@jest/globals'
import { toReadError } from '../../../src/clouds/aws/errors.js'

test.each([
  ['Throttling', 400, 'rate-limited', 'ec2:Describe failed with HTTP 400: why'],
  ['RequestLimitExceeded', 503, 'rate-limited', 'ec2:Describe failed with HTTP 503: why'],
  ['ResourceContentionFault', 500, 'transient', 'ec2:Describe failed with HTTP 500: why'],
  ['TimeoutError', undefined, 'transient', 'ec2:Describe failed: why'],
  ['InvalidInstanceID.NotFound', 400, 'changed', 'ec2:Describe failed with HTTP 400: why'],
  ['UnauthorizedOperation', 403, 'denied', 'Permission ec2:Describe was denied: why'],
  ['RequestExpired', 400, 'denied', 'The AWS credentials have expired, so ec2:Describe was refused.'],
  ['InvalidClientTokenId', 403, 'denied', 'AWS rejected the credentials for ec2:Describe: why'],
  ['CredentialsProviderError', undefined, 'denied', 'No AWS credentials were found: why'],
  ['ValidationError', 400, 'denied', 'ec2:Describe failed with HTTP 400: why'],
])('%s (%s) is %s', (name, httpStatusCode, kind, message) => {
  const error = Object.assign(new Error('why'), { name, $metadata: { httpStatusCode } })
  expect(toReadError(error, 'ec2:Describe', '123456789012')).toMatchObject({ kind, message })
})
