import { expect, test } from '@jest/globals'
import { readConfig } from '../../src/config/config.js'
import { InputReader } from '../../src/config/input-reader.js'

const read = (inputs) => readConfig(new InputReader((name) => inputs[name]), {}, '/repo')

const LISTS = {
  'health-urls': ['https://a.test/ok?ids=1,2', '${site}/up'],
  'health-exclude': ['module.web["a, b #1"].*', '*/other'],
  'allow-old-versions': ['aws_autoscaling_group.web', 'module.*'],
  'health-targets': ['projects/p/zones/z/instanceGroupManagers/a', 'arn:aws:autoscaling:r:1:x/my group,blue'],
  'health-identity': ['arn:aws:iam::1:role/a', 'gate@p.iam.gserviceaccount.com'],
  'var-file': ['my vars/a.tfvars', '../b.tfvars'],
  'backend-config': ['bucket=b', 'key=web'],
  target: ['aws_instance.web["a,b"]', 'module.db'],
  replace: ['aws_instance.web["a,b"]', 'aws_instance.db'],
  'apply-requires': ['approved', 'merged'],
}

test.each(Object.entries(LISTS))('%s means the same in quotes, as bullets and as JSON', (name, items) => {
  const clean = read({ [name]: items.join('\n') })
  for (const text of [
    items.map((item) => `'${item}'`).join('\n'),
    items.map((item) => `${JSON.stringify(item)} # note`).join('\r\n'),
    items.map((item) => `- ${item}`).join('\n'),
    JSON.stringify(items),
    JSON.stringify(items, undefined, 2),
  ]) {
    expect(read({ [name]: text })).toEqual(clean)
  }
})

// A file that does not exist is refused when it is read, and apply-requires takes commas.
const CHECKED = Object.entries(LISTS).filter(([name]) => !['var-file', 'apply-requires'].includes(name))

test.each(CHECKED)('%s refuses two items on a line, a trailing comma and a YAML list', (name, [a, b]) => {
  for (const text of [
    `${a},${b}`,
    `${a}, ${b}`,
    `${a} ${b}`,
    `"${a}", "${b}"`,
    `${a},\n${b}`,
    `[${a}, ${b}]`,
  ]) {
    expect(() => read({ [name]: text })).toThrow(new RegExp(`^${name}: `))
  }
})

test.each([
  ['health-urls', 'http://a.test/ok?token=hunter2,http://a.test/bad', 'item 1 looks like several items'],
  ['health-urls', 'http://a.test/ok;b.test/hunter2', 'item 1 looks like several items'],
  ['health-exclude', 'a.b\n“module.web”', 'item 2 has quotes'],
  ['health-exclude', "aws_instance.web['a']", 'item 1 has quotes'],
  ['backend-config', 'prefix="hunter2",', 'the value of prefix ends with a comma'],
  ['backend-config', 'password="hunter2",', 'the value of password ends with a comma'],
  ['backend-config', 'prefix=“hunter2”', 'the value of prefix is in curly quotes'],
  ['backend-config', 'prefix="hunter2', 'the value of prefix has quotes'],
  ['backend-config', 'prefix=hunter2 // old', 'the value of prefix is followed by a comment'],
  ['backend-config', 'prefix="a" token="hunter2"', 'the value of prefix is followed by a second setting'],
  ['backend-config', 'password=hunter2 prefix=a', 'the value of password is followed by a second setting'],
  ['backend-config', 'address=http://h/?a=hunter2,lock_address=x', 'the value of address is followed by a'],
  ['backend-config', 'assume_role={a="hunter2"},', 'the value of assume_role ends with a comma'],
  ['environment', '"prod"', '""prod"" is not valid'],
  ['environment', 'prod,', '"prod," is not valid'],
  ['target', '""', 'item 1 is empty'],
  ['plan-id', '""', '"""" is not valid'],
])('%s: %s is refused without showing a secret', (name, text, message) => {
  expect(() => read({ [name]: text })).toThrow(`${name}: ${message}`)
  expect(() => read({ [name]: text })).not.toThrow('hunter2')
})

test.each([
  ['conn_str', 'host=db user=tf password=a,b dbname=state sslmode=disable'],
  ['conn_str', 'postgres://tf:p@a,b/state?sslmode=disable'],
  ['password', '"a b=c,'],
  ['assume_role', '{ role_arn = "arn:aws:iam::1:role/a", session_name = "b" }'],
  ['workspaces', '[{name="a"}]'],
  ['address', 'https://state.test/web?tags=a,b&c=1,d=2'],
  ['prefix', 'team=a,env=prod'],
  ['path', 'my states/a,b.tfstate'],
])('the backend setting %s=%s is kept', (key, value) => {
  expect(read({ 'backend-config': `${key}=${value}` }).terraform.backendConfig).toEqual([{ key, value }])
})

test('quotes keep a backend value that would be refused or cut', () => {
  expect(read({ 'backend-config': 'prefix="a, b=c #d," # note' }).terraform.backendConfig).toEqual([
    { key: 'prefix', value: 'a, b=c #d,' },
  ])
})

test.each([
  'https://a.test/ok?ids=${a},${b}',
  'https://a.test/check?urls=https://b.test,https://c.test',
  'https://a.test/tiles/1,2;v=3',
  'https://me:a,b@a.test/ok',
])('the URL %s is kept', (url) => {
  expect(read({ 'health-urls': url }).gate.urls).toEqual([url])
})

test('an id may be pasted with its quotes', () => {
  expect(read({ 'plan-id': '"AB12"', 'lock-id': "'17'" })).toMatchObject({
    planId: 'ab12',
    terraform: { lockId: '17' },
  })
})
