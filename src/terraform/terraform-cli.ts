import path from 'node:path'
import { Failure } from '../core/failure.js'
import { realPath } from './inputs/paths.js'
import type { WorkingDirectory } from './inputs/working-directory.js'
import type { CommandResult, RunOptions } from './process/run-terraform.js'
import { runWithVariableFallback } from './process/variable-fallback.js'
import type { Secrets } from './session-secrets.js'
import type { TerraformProcessRecord, TerraformOptions } from './session.js'
import { ERRORED_STATE } from './state/errored-state.js'

/** Runs the commands of one Terraform or OpenTofu binary in one working directory. */
export class TerraformCli {
  readonly setup: Omit<TerraformProcessRecord, 'pid' | 'output' | 'writesState'>
  /** File names are relative to this folder: the repository, or the session's folder for a bundled module. */
  readonly baseDirectory: string

  constructor(
    readonly options: TerraformOptions,
    readonly work: WorkingDirectory,
    readonly secrets: Secrets,
    binary: string,
    erroredStateFile = path.join(
      options.settings.module ? options.settings.directory : work.directory,
      ERRORED_STATE,
    ),
  ) {
    const { directory, folder, tempPaths, variableArguments } = work
    const { workspace, module, repository } = options.settings
    const env = {
      ...(module && { TF_DATA_DIR: '.terraform' }),
      ...(workspace && { TF_WORKSPACE: workspace }),
    }
    this.setup = { binary, directory, folder, tempPaths, erroredStateFile, env, variableArguments }
    this.baseDirectory = module ? folder : realPath(repository)
  }

  /** The name of a command in logs and messages, such as `tofu plan`. */
  title(command: string): string {
    return `${this.options.settings.tool} ${command}`
  }

  async run(args: readonly string[], options: RunOptions = {}): Promise<CommandResult> {
    const { env, signal } = this.options
    if (signal.aborted) throw this.cancelledAt(args[0] ?? '')
    return runWithVariableFallback(this.setup, env, args, { signal, ...options })
  }

  /** Runs a command that takes the state lock, and records its process so that the post step can wait for it. */
  runLocking(
    command: 'plan' | 'apply',
    args: readonly string[],
    options: RunOptions = {},
  ): Promise<CommandResult> {
    const { lockTimeoutMs, parallelism } = this.options.settings
    const limit = parallelism === undefined ? [] : [`-parallelism=${parallelism}`]
    const writesState = command === 'apply'
    return this.run(
      [command, '-json', '-input=false', `-lock-timeout=${lockTimeoutMs}ms`, ...limit, ...args],
      {
        ...options,
        onStart: (started) => this.options.onProcess?.({ ...this.setup, ...started, writesState }),
      },
    )
  }

  cancelledAt(command: string): Failure {
    return new Failure('cancelled', `The run was cancelled at ${this.title(command)}, which changed nothing.`)
  }
}
