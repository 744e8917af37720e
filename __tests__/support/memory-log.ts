import type { Log } from '../../src/core/log.js'

export class MemoryLog implements Log {
  lines: string[] = []
  warnings: string[] = []

  info(message: string) {
    this.lines.push(message)
  }

  warning(message: string) {
    this.warnings.push(message)
  }

  group<T>(title: string, work: () => Promise<T>) {
    this.lines.push(title)
    return work()
  }
}
