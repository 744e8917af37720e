// TF_CLI_ARGS and TF_CLI_ARGS_<command>, from which Terraform adds options to its command line.
import type { Environment } from '../../core/environment.js'

interface Option {
  /** Without its dashes or value. */
  name: string
  /** As it was written, with its quotes and its value. */
  text: string
}

const WORD = /(?:\\.|"(?:\\.|[^"\\])*"|'[^']*'|\S)+/gs

/** The action decides how Terraform prints, prompts and exits, and where the plan goes. */
const IGNORED = ['auto-approve', 'compact-warnings', 'detailed-exitcode', 'input', 'json', 'no-color', 'out']
const VARIABLES = ['var', 'var-file']

/** The commands that TF_CLI_ARGS is written for. The others refuse most of their options. */
const MAIN_COMMANDS = ['init', 'plan', 'apply']

/** The job's TF_CLI_ARGS variables, with only the options that `command` is to get. */
export function cliArgsFor(job: Environment, command: string, withVariables = true): Record<string, string> {
  const isKept = (variable: string, { name }: Option): boolean => {
    if (VARIABLES.includes(name)) return withVariables
    const isForEveryCommand = variable.toUpperCase() === 'TF_CLI_ARGS'
    return !IGNORED.includes(name) && (!isForEveryCommand || MAIN_COMMANDS.includes(command))
  }
  return Object.fromEntries(
    optionsIn(job, /^TF_CLI_ARGS(_|$)/i).map(([variable, options]) => [
      variable,
      options
        .filter((option) => isKept(variable, option))
        .map(({ text }) => text)
        .join(' '),
    ]),
  )
}

/** The options that the job's environment turns on for a plan. Their values are left out, since they may be secret. */
export function planOptionsIn(job: Environment): { variable: string; name: string }[] {
  return optionsIn(job, /^TF_CLI_ARGS(_plan)?$/i).flatMap(([variable, options]) =>
    options
      .filter(({ text }) => !/=['"]?(false|f|0)['"]?$/i.test(text))
      .map(({ name }) => ({ variable, name })),
  )
}

function optionsIn(job: Environment, variables: RegExp): [variable: string, options: Option[]][] {
  return Object.entries(job)
    .filter(([variable]) => variables.test(variable))
    .map(([variable, value]) => [variable, parseOptions(value ?? '')])
}

/** A word with no leading dash is the value of the option before it. */
function parseOptions(line: string): Option[] {
  const options: Option[] = []
  for (const word of line.match(WORD) ?? []) {
    const name = /^['"]?--?([\w-]+)/.exec(word)?.[1]
    const previous = options.at(-1)
    if (name === undefined && previous) previous.text += ` ${word}`
    else options.push({ name: name ?? '', text: word })
  }
  return options
}
