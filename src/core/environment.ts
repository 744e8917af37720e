/** Environment variables. Code is handed them, and only the entry points read `process.env`. */
export type Environment = Readonly<Record<string, string | undefined>>
