import { expect, test } from '@jest/globals'
import { mayAdmit } from '../../../src/targets/aws-target-group/ingress.js'

const tcp = { IpProtocol: 'tcp', FromPort: 8000, ToPort: 8080 }
const from = (CidrIp: string) => ({ IpRanges: [{ CidrIp }] })

test.each([
  [{ ...tcp, UserIdGroupPairs: [{ GroupId: 'sg-lb' }] }, true],
  [{ ...tcp, UserIdGroupPairs: [{ GroupId: 'sg-other' }] }, false],
  [{ ...tcp, ...from('0.0.0.0/0') }, true],
  [{ ...tcp, ...from('10.0.3.0/24') }, true],
  [{ ...tcp, ...from('203.0.113.0/24') }, false],
  [{ ...tcp, PrefixListIds: [{ PrefixListId: 'pl-1' }] }, true],
  [{ ...tcp, ToPort: 8079, ...from('0.0.0.0/0') }, false],
  [{ ...tcp, IpProtocol: 'udp', ...from('0.0.0.0/0') }, false],
  [{ IpProtocol: '-1', ...from('10.0.0.0/8') }, true],
])('%j may admit probes on port 8080: %s', (rule, admits) => {
  expect(mayAdmit(rule, 8080, { groupIds: ['sg-lb'], ranges: ['10.0.0.0/16'] })).toBe(admits)
})
