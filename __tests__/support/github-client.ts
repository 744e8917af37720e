import { systemClock } from '../../src/core/clock.js'
import { GitHub, type Connection } from '../../src/github/client.js'
import type { GitHubEmulator } from '../../emulator/github/index.js'

/** The product's client, pointed at the emulator. It retries without waiting. */
export function clientFor(emulator: GitHubEmulator, connection: Partial<Connection> = {}) {
  let skippedMs = 0
  return new GitHub({
    token: emulator.token,
    apiUrl: emulator.url,
    repository: emulator.repo.fullName,
    clock: {
      ...systemClock,
      now: () => systemClock.now() + skippedMs,
      sleep: async (ms) => void (skippedMs += ms),
    },
    signal: new AbortController().signal,
    ...connection,
  })
}
