/** Runs a step, which exits with 0 only if it gets to its end and says that it succeeded. */
export async function exitAfter(step: () => Promise<boolean>): Promise<void> {
  process.exitCode = 1
  // Node exits by itself when all that is left is a promise that nothing will resolve.
  const explain = (): void => void process.stdout.write('::error::The step ended without a verdict.\n')
  process.once('beforeExit', explain)
  if (await step()) process.exitCode = 0
  process.off('beforeExit', explain)
  // Exit after a second even if a request is still open, so that it cannot hold the job up.
  setTimeout(() => process.exit(), 1000).unref()
}
