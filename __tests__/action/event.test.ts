import { expect, test } from '@jest/globals'
import { readTrigger } from '../../src/action/event.js'

test.each(['pull_request', 'pull_request_target'])('a %s event with no pull request is refused', (name) => {
  expect(() => readTrigger({ GITHUB_EVENT_NAME: name })).toThrow('it holds no pull request')
})
