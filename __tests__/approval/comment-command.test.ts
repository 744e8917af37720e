import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { parseCommentCommand } from '../../src/approval/comment-command.js'

const ID = '0123456789abcdef'

test.each([
  ['/terraform plan', { verb: 'plan' }],
  ['/terraform', { verb: 'help' }],
  ['\n  /Terraform\tAPPLY  \r\nThanks!', { verb: 'apply' }],
  ['/terraform apply web', { verb: 'apply', label: 'web' }],
  ['/terraform apply `db`', { verb: 'apply', label: 'db' }],
  [`/terraform apply ${ID}`, { verb: 'apply', id: ID }],
  [`/terraform apply db ${ID}`, { verb: 'apply', label: 'db', id: ID }],
  ['/terraform unlock 1712345', { verb: 'unlock', id: '1712345' }],
  ['/terraform unlock WEB', { verb: 'unlock', label: 'WEB' }],
  ['/terraform unlock db 1712345', { verb: 'unlock', label: 'db', id: '1712345' }],
])('reads %j', (body, command) => {
  expect(parseCommentCommand(body, 'web')).toEqual(command)
})

test.each([
  '',
  'Looks good.\n/terraform apply',
  '> /terraform apply',
  '`/terraform apply`',
  '/terraformapply',
  '/terraform destroy',
  '/terraform apply is what comes next',
  '/terraform plan web now',
  '/terraform apply web please',
  '/terraform apply -target=a.b',
  '/terraform unlock —force',
])('%j is not a command', (body) => {
  expect(parseCommentCommand(body, 'web')).toBeUndefined()
})

test('nothing after the first line has any effect', () => {
  const sameCommand = (rest: string) =>
    expect(parseCommentCommand(`/terraform plan web\n${rest}`, 'web')).toEqual({ verb: 'plan', label: 'web' })
  fc.assert(fc.property(fc.string({ unit: 'binary' }), sameCommand), { seed: 1 })
})
