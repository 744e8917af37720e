/**
 * Environment variables. Only the entry points read `process.env`; all other code gets them as an argument.
 */
export type Environment = Readonly<Record<string, string | undefined>>
