import type { compute_v1 } from 'googleapis/build/src/apis/compute/v1.js'

type Manager = compute_v1.Schema$InstanceGroupManager

export function calculate(amount: compute_v1.Schema$FixedOrPercent | undefined, size: number) {
  return amount?.percent ? Math.ceil((amount.percent * size) / 100) : (amount?.fixed ?? 0)
}

/** How many instances each version gets. The one with no size of its own takes the rest. */
export function versionSizes({ versions = [], targetSize }: Manager) {
  const size = targetSize ?? 0
  const sized = versions.map(({ targetSize: own }) =>
    (own?.fixed ?? own?.percent) == null ? undefined : Math.min(size, calculate(own, size)),
  )
  const rest = sized.reduce<number>((left, own) => left - (own ?? 0), size)
  return sized.map((own) => own ?? Math.max(0, rest))
}

export function autoscaledSize({ autoscalingPolicy: policy }: compute_v1.Schema$Autoscaler, wanted: number) {
  if (policy?.mode === 'OFF') return wanted
  return Math.min(Math.max(wanted, policy?.minNumReplicas ?? 0), policy?.maxNumReplicas ?? Infinity)
}
