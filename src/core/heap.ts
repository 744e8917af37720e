import v8 from 'node:v8'

/**
 * A round over a large fleet makes much short-lived data, and V8 answers by growing the space for new
 * objects to several times the size of all that is live. Collecting more often costs no more time.
 * The runner starts Node without our flags, and the space's maximum cannot be set later; its growth can.
 */
export function keepYoungSpaceSmall(): void {
  v8.setFlagsFromString('--semi-space-growth-factor=1')
}
