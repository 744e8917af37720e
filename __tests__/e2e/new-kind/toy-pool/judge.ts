import type { GroupView, Member, Problem } from '../../health/view.js'

export interface AppliedPool {
  name: string
  url: string
  version: string
  size: number
}

export interface Toy {
  name: string
  version: string
  state: 'SERVING' | 'CRASHED'
}

const CRASHED: Problem = {
  code: 'toy-crashed',
  message: 'A toy has crashed on the new version.',
  fix: 'Deploy a version that starts.',
  fails: { certainty: 'certain', graces: 0 },
}

export function judgePool(pool: AppliedPool, toys: Toy[]): GroupView {
  const members = toys.map(({ name, version, state }): Member => ({
    key: name,
    name,
    version,
    current: version === pool.version,
    state,
    running: true,
    check: { health: state === 'SERVING' ? 'healthy' : 'sick', state },
  }))
  const hasCrashed = members.some(({ current, state }) => current && state === 'CRASHED')
  return {
    role: 'group',
    desired: pool.size,
    members,
    checked: true,
    autoscaled: false,
    whenEmpty: 'wrong',
    problems: hasCrashed ? [CRASHED] : [],
  }
}
