// A repository, its GitHub and its Google Cloud project, all on this machine.
import fs from 'node:fs'
import path from 'node:path'
import { PROJECT, REGION, startGcp } from '../../emulator/gcp/index.js'
import { startGitHub, type WorkflowEvent } from '../../emulator/github/index.js'
import { runAction, Workspace } from '../../emulator/runner/index.js'

/** A real rollout takes minutes. This one is just slow enough to follow. */
const TIMING = { bootMs: 1000, startupMs: 500, checkSecondMs: 40 }

const INPUTS = {
  module: 'gcp-autohealing-mig',
  'var-file': 'web.tfvars',
  label: 'web',
  'stable-for': '2s',
  'poll-interval': '500ms',
  timeout: '2m',
}

function variables(serverScript: string): string {
  return `
project         = "${PROJECT}"
region          = "${REGION}"
name            = "web"
size            = 3
port            = 8080
load_balancer   = {}
health_check    = { initial_delay_sec = 4 }
service_account = { email = "web@${PROJECT}.iam.gserviceaccount.com" }
server_script   = ${JSON.stringify(serverScript)}
`
}

/**
 * Without the conda toolchain, the action installs Terraform and Terraform its provider, each from
 * HashiCorp. Those two hosts are then the only ones that the emulator's proxy does not refuse.
 */
function downloads(): Record<string, string> {
  if (process.env.TF_CLI_CONFIG_FILE?.includes('.toolchain')) return {}
  const [tools, providers] = ['tools', 'providers'].map((name) => path.resolve('.toolchain/downloads', name))
  for (const folder of [tools, providers]) fs.mkdirSync(folder, { recursive: true })
  const direct = '127.0.0.1,localhost,releases.hashicorp.com,registry.terraform.io'
  return {
    NO_PROXY: direct,
    no_proxy: direct,
    RUNNER_TOOL_CACHE: tools,
    TF_PLUGIN_CACHE_DIR: providers,
    TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: 'true',
  }
}

export type World = Awaited<ReturnType<typeof startWorld>>

export async function startWorld(onLog: (line: string) => void) {
  const [gcp, github] = await Promise.all([startGcp({ timing: TIMING }), startGitHub()])
  const workspace = new Workspace()
  const env = { ...gcp.env, ...downloads() }
  const run = (event: WorkflowEvent) =>
    runAction({ workspace, github, event, env, onLog, inputs: { ...INPUTS, ...workspace.backend } })

  return {
    /** Opens a pull request that deploys this program. */
    propose(serverScript: string) {
      const pull = github.repo.openPull({ head: workspace.commit({ 'web.tfvars': variables(serverScript) }) })
      return {
        number: pull.number,
        opened: () => run(github.events.pullRequest(pull)),
        commented: (text: string) =>
          run(github.events.issueComment(github.repo.comment(pull.number, 'writer', text))),
        merge: () => github.repo.merge(pull),
        /** The action's comment as it is now. */
        comment: () => github.repo.botComments(pull.number)[0]?.body ?? '',
      }
    },

    async close() {
      await Promise.all([gcp.close(), github.close()])
      workspace.remove()
    },
  }
}
