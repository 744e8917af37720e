import type { compute_v1 } from 'googleapis/build/src/apis/compute/v1.js'
import type { Call } from '../api.js'
import type { Cloud } from '../cloud.js'
import { collectionOf, linkTo, scopeOf } from '../links.js'
import { matches, type Match } from '../traffic.js'

type Operation = compute_v1.Schema$Operation

/**
 * Operations finish at once, because the provider polls only every 10 seconds. A test may keep some running.
 */
export class Operations {
  private holds = new Set<{ match: Match; held: Operation[]; start: () => void }>()

  constructor(private cloud: Cloud) {}

  /** Matching writes take effect, but their operations stay RUNNING until `release`. */
  hold(match: Match) {
    const hold = { match, held: [] as Operation[], start: () => {} }
    this.holds.add(hold)
    return {
      started: new Promise<void>((resolve) => (hold.start = resolve)),
      release: () => {
        this.holds.delete(hold)
        for (const operation of hold.held) Object.assign(operation, { status: 'DONE', progress: 100 })
      },
    }
  }

  record(call: Call, operationType: string, target: string): Operation {
    const name = `operation-${this.cloud.nextSerial()}`
    const scope = scopeOf(target)
    const path = `${scope}/operations/${name}`
    const hold = [...this.holds].find(({ match }) => matches(match, call))
    const operation = this.cloud.store.set<Operation>(path, {
      kind: 'compute#operation',
      id: this.cloud.nextId(),
      name,
      operationType,
      status: hold ? 'RUNNING' : 'DONE',
      progress: hold ? 0 : 100,
      insertTime: this.cloud.timestamp(),
      targetLink: linkTo(target),
      targetId: this.cloud.compute.find<{ id: string }>(target)?.id,
      selfLink: linkTo(path),
      zone: collectionOf(scope) === 'zones' ? linkTo(scope) : undefined,
      region: collectionOf(scope) === 'regions' ? linkTo(scope) : undefined,
    })
    hold?.held.push(operation)
    hold?.start()
    return operation
  }
}
