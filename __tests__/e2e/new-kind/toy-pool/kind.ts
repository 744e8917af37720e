// An example of a kind of target. The test beside this folder copies it to src/targets/toy-pool/.
import { member } from '../../core/json.js'
import type { FleetRules } from '../../core/plan-rules.js'
import type { Kind } from '../kind.js'

const POOL: FleetRules = {
  roll: {
    causes: [[/^input\.version$/, 'new toy version']],
    size: (values) => member(member(values, 'input'), 'size'),
  },
}

export const toyPool: Kind = {
  id: 'toy-pool',
  title: 'toy pool',
  role: 'group',
  resourceTypes: /^terraform_data$/,
  plan: { fleets: new Map([['terraform_data', POOL]]) },
  load: () => import('./discover.js'),
}
