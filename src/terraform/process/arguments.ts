import type { TerraformSettings } from '../../config/terraform-settings.js'
import type { PlanRequest } from '../session.js'

type Tuning = Pick<TerraformSettings, 'lockTimeoutMs' | 'parallelism'>

export function planArguments(tuning: Tuning, request: PlanRequest, file: string): string[] {
  return [
    'plan',
    ...common(tuning),
    `-out=${file}`,
    ...(request.destroy ? ['-destroy'] : []),
    ...(request.targets ?? []).map((address) => `-target=${address}`),
    ...(request.replace ?? []).map((address) => `-replace=${address}`),
  ]
}

export function applyArguments(tuning: Tuning): string[] {
  return ['apply', ...common(tuning)]
}

function common({ lockTimeoutMs, parallelism }: Tuning): string[] {
  const limit = parallelism === undefined ? [] : [`-parallelism=${parallelism}`]
  return ['-json', '-input=false', `-lock-timeout=${lockTimeoutMs}ms`, ...limit]
}
