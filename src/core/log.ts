/** Where progress goes. An implementation redacts and defuses text, so callers pass it as it is. */
export interface Log {
  info(message: string): void
  warning(message: string): void
  /** Folds everything that `work` logs under one title. Groups do not nest. */
  group<T>(title: string, work: () => Promise<T>): Promise<T>
}
