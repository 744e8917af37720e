import v8 from 'node:v8'

/**
 * Stops V8 from growing its heap space for new objects. Polling a large fleet creates much short-lived data,
 * and V8 would grow that space to several times the size of the live data. Collecting more often instead
 * costs no extra time.
 *
 * This sets the growth factor and not a maximum, because the runner starts Node without our flags and the
 * maximum cannot be changed after the start.
 */
export function keepYoungSpaceSmall(): void {
  v8.setFlagsFromString('--semi-space-growth-factor=1')
}
