export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  const middle = (sorted.length - 1) / 2
  return mean(sorted.slice(Math.floor(middle), Math.ceil(middle) + 1))
}

/** The median of each side. They take turns, so that a change in the machine's load falls on all of them. */
export async function inTurns<Side extends string>(
  turns: number,
  sides: Record<Side, () => Promise<number>>,
): Promise<Record<Side, number>> {
  const samples = Object.entries<() => Promise<number>>(sides).map(([side, take]) => ({
    side,
    take,
    values: [] as number[],
  }))
  for (let turn = 0; turn < turns; turn++) {
    for (const { take, values } of samples) values.push(await take())
  }
  return Object.fromEntries(samples.map(({ side, values }) => [side, median(values)])) as Record<Side, number>
}

export async function elapsedMs(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now()
  await work()
  return performance.now() - startedAt
}
