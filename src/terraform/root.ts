import fs from 'node:fs'
import path from 'node:path'
import { Failure, type FailureReason } from '../core/failure.js'
import { backendLocation } from '../config/stack.js'
import { EMPTY_STATE, type State } from '../core/state.js'
import { portablePath } from '../config/terraform-settings.js'
import { explainBackendRefusal } from './process/backend-refusals.js'
import { readActiveBackend } from './inputs/backend.js'
import { realPath } from './inputs/paths.js'
import { ERRORED_STATE } from './state/errored-state.js'
import type { Outcome, RunOptions } from './process/cli.js'
import { commandFailure, headline, quote, type Quoting } from './process/diagnostics.js'
import { runWithVariableFallback } from './process/variable-fallback.js'
import type { Secrets } from './secrets.js'
import type { RescueRecord, TerraformOptions } from './session.js'
import { parseState, UnreadableState } from './state/parse.js'
import { LOCK_FILE, temporaryRoot, type WorkingDirectory } from './inputs/working-directory.js'

const CUT_REPLY_FIX =
  'Check that the disk is not full, and that no wrapper around the binary changes its output.'

/** A working directory with a binary: runs commands there, and words their failures. */
export class Root {
  readonly setup: Omit<RescueRecord, 'pid' | 'output' | 'writesState'>
  /** What file names are relative to: the repository, or the action for a bundled module. */
  readonly top: string
  private readonly quoting: Quoting

  constructor(
    readonly options: TerraformOptions,
    readonly work: WorkingDirectory,
    readonly secrets: Secrets,
    binary: string,
    keepAt = path.join(options.settings.module ? options.settings.directory : work.directory, ERRORED_STATE),
  ) {
    const { directory, folder, tempPaths } = work
    const { workspace, module, repository } = options.settings
    const env = {
      ...(module && { TF_DATA_DIR: '.terraform' }),
      ...(workspace && { TF_WORKSPACE: workspace }),
    }
    this.setup = { binary, directory, folder, tempPaths, keepAt, env, earlyArguments: work.variableArguments }
    this.top = module ? folder : realPath(repository)
    this.quoting = {
      inputFiles: work.inputFiles,
      secretNames: work.variables.secretNames,
      pathOf: (file) => (file.startsWith('<') ? file : portablePath(this.top, path.resolve(directory, file))),
      redact: (text) => options.redactor.redact(text),
    }
  }

  /** Such as `tofu plan`. */
  title(command: string): string {
    return `${this.options.settings.tool} ${command}`
  }

  /**
   * The variable files for the apply of a saved plan. A plan file does not keep ephemeral variables.
   * OpenTofu also needs variables to decrypt the plan, and compares them with the planned ones.
   */
  applyVariables(): string[] {
    const { hasEphemeral, complete } = this.work.root
    return this.options.settings.tool === 'tofu' || hasEphemeral || !complete
      ? this.work.variableArguments
      : []
  }

  async init(): Promise<void> {
    const { log, env: job } = this.options
    const env = this.providerCache()
    const args = [
      'init',
      '-input=false',
      '-no-color',
      ...this.work.backendArguments,
      ...this.setup.earlyArguments,
    ]
    await log.group(this.title('init'), async () => {
      let outcome = await this.run(args, { env })
      // Terraform will not select a workspace that is new, but creates it on first use.
      if (!outcome.ok && /selected workspace .* does not exist/i.test(outcome.otherOutput)) {
        outcome = await this.run(args, { env: { ...env, TF_WORKSPACE: 'default' } })
      }
      for (const line of outcome.otherOutput.match(/^(- |Initializing|Downloading).*/gm) ?? []) log.info(line)
      // A bad variable has one reason, whether this release first reads it in init or in plan.
      if (!outcome.ok)
        throw this.failure(this.blamesVariables(outcome) ? 'plan-failed' : 'init-failed', 'init', outcome)
    })
    if (
      job.RUNNER_ENVIRONMENT === 'github-hosted' &&
      (readActiveBackend(this.work.dataDirectory)?.type ?? 'local') === 'local'
    ) {
      log.warning(
        'The state is a local file, and this runner’s disk is wiped after the job. Use a remote backend.',
      )
    }
  }

  private blamesVariables({ diagnostics }: Outcome): boolean {
    const file = diagnostics.find(({ severity }) => severity === 'error')?.range?.filename
    return (
      file !== undefined &&
      this.work.variableArguments.some((argument) => path.basename(argument) === path.basename(file))
    )
  }

  /** Where the state is kept, as `init` settled it. */
  location(): string[] {
    const backend = readActiveBackend(this.work.dataDirectory)
    const place = backend ? backendLocation(backend.type, backend.config, this.options.settings) : []
    return this.workspace() === 'default' ? place : [...place, `workspace=${this.workspace()}`]
  }

  /** With none named, it is the one that an earlier step selected. */
  workspace(): string {
    const { settings, env } = this.options
    const selection = path.join(this.work.dataDirectory, 'environment')
    const selected = fs.existsSync(selection) ? fs.readFileSync(selection, 'utf8').trim() : ''
    return settings.workspace ?? (env.TF_WORKSPACE || selected || 'default')
  }

  async run(args: readonly string[], options: RunOptions = {}): Promise<Outcome> {
    const { env, signal } = this.options
    if (signal.aborted) throw this.cancelled(args[0] ?? '')
    return runWithVariableFallback(this.setup, env, args, { signal, ...options })
  }

  /** For a command that takes the lock. */
  runLocking(args: readonly string[], options: RunOptions = {}): Promise<Outcome> {
    const writesState = args[0] === 'apply'
    return this.run(args, {
      ...options,
      onStart: (started) => this.options.onProcess?.({ ...this.setup, ...started, writesState }),
    })
  }

  async pullState(): Promise<State> {
    // Much cheaper than `show -json`, which starts every provider.
    const pulled = await this.printState('state pull', [])
    if (pulled !== undefined) return pulled
    // `state pull` prints nothing both when there is no state and when it could not print. `show` says which.
    const shown = await this.printState('show', ['-json'])
    if (shown !== undefined) return shown
    throw new Failure('init-failed', `${this.title('state pull')} and show -json printed nothing.`, {
      fix: CUT_REPLY_FIX,
    })
  }

  /** Undefined when the command printed nothing. */
  private async printState(command: string, flags: readonly string[]): Promise<State | undefined> {
    const outcome = await this.run(
      [...command.split(' '), ...flags, '-no-color', ...this.setup.earlyArguments],
      {
        returnsData: true,
      },
    )
    if (!outcome.ok) throw this.failure('init-failed', command, outcome)
    const text = outcome.data.trim()
    if (text === '') return undefined
    try {
      return parseState(text, this.secrets.add)
    } catch (error) {
      if (!(error instanceof UnreadableState)) throw error
      throw new Failure('init-failed', `What ${this.title(command)} printed ${error.problem}.`, {
        fix: CUT_REPLY_FIX,
      })
    }
  }

  /**
   * The state, or the one that could not be written, for the secrets that an error may quote.
   * That error matters more than one in reading them.
   */
  async stateIfReadable(): Promise<State> {
    const { keepAt } = this.setup
    try {
      return fs.existsSync(keepAt)
        ? parseState(fs.readFileSync(keepAt, 'utf8'), this.secrets.add)
        : await this.pullState()
    } catch {
      return EMPTY_STATE
    }
  }

  logWarnings({ diagnostics }: Outcome): void {
    for (const diagnostic of diagnostics.filter(({ severity }) => severity === 'warning')) {
      // The rest are deprecations and the like, which would use up the step's ten annotations.
      if (/undeclared variable|^Check block/.test(diagnostic.summary)) {
        this.options.log.warning(
          `${headline(diagnostic, this.quoting)}: ${this.work.inputFiles.rename(diagnostic.detail?.split('\n')[0] ?? '')}`,
        )
      } else this.options.log.info(quote(diagnostic, this.quoting))
    }
  }

  failure(reason: FailureReason, command: string, outcome: Outcome): Failure {
    if (this.options.signal.aborted && command !== 'apply') return this.cancelled(command)
    const failure = commandFailure(reason, this.title(command), outcome, this.quoting)
    return explainBackendRefusal(failure, outcome, { command, workspace: this.workspace() })
  }

  private cancelled(command: string): Failure {
    return new Failure('cancelled', `The run was cancelled at ${this.title(command)}, which changed nothing.`)
  }

  /** Later steps and rollbacks of the job then find their providers on disk. */
  private providerCache(): Record<string, string> {
    const { env } = this.options
    const cache = env.TF_PLUGIN_CACHE_DIR || path.join(temporaryRoot(env), 'health-gate-providers')
    fs.mkdirSync(cache, { recursive: true })
    // Without a lock file Terraform would download again, only to learn checksums for a file that we discard.
    const hasLock = fs.existsSync(path.join(this.work.directory, LOCK_FILE))
    return {
      TF_PLUGIN_CACHE_DIR: cache,
      ...(!hasLock && { TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: '1' }),
    }
  }
}
