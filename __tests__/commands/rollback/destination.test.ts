import { expect, test } from '@jest/globals'
import { lastHealthy, previousHealthy, sourceOf } from '../../../src/commands/rollback/destination.js'

/** Oldest first, with ids from 1. `ok` and `bad` are applies, `same` a healthy empty plan, `>2` a rollback to 2. */
async function* history(story: string) {
  const deployments = story.split(' ').map((word, index) => {
    const restores = /^>(\d)/.exec(word)?.[1]
    const record = {
      commit: `c${index + 1}`,
      targets: [],
      changed: word !== 'same',
      restores: restores && Number(restores),
    }
    return { id: index + 1, record, isHealthy: async () => !word.endsWith('bad') }
  })
  yield* deployments.reverse()
}

test.each([
  ['bad', undefined],
  ['ok ok bad bad', 2],
  ['ok bad >1 bad', 3],
])('after a failed release, "%s" returns to %s', async (story, id) => {
  expect((await lastHealthy(history(story)))?.id).toBe(id)
})

test.each([
  ['ok', undefined],
  ['ok ok', 1],
  ['ok bad ok', 1],
  ['ok ok bad', 2],
  ['ok same ok same same', 2],
  ['ok ok ok >2', 1],
  ['ok ok >1', undefined],
  ['ok ok ok >2bad', 2],
  ['ok ok >1 ok', 3],
])('on request, "%s" returns to %s', async (story, id) => {
  expect((await previousHealthy(history(story)))?.id).toBe(id)
})

test.each([
  ['ok ok bad', 2],
  ['ok same bad', 1],
  ['ok ok >1 same bad', 1],
])('after "%s", the rollback is recorded as restoring %s', async (story, restores) => {
  const destination = await lastHealthy(history(story))
  expect(await sourceOf(destination, history(story))).toMatchObject({
    commit: destination.record.commit,
    restores,
  })
})
