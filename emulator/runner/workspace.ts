import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'

/** Contents by path; `null` deletes a file. */
export type Files = Record<string, string | null>

/** A job's checkout: a git repository in a temporary folder, with room beside it for state. */
export class Workspace {
  private readonly folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'workspace-')))
  readonly path = path.join(this.folder, 'checkout')
  readonly stateFile = this.outside('terraform.tfstate')
  /** The inputs that keep the state in `stateFile`. */
  readonly backend = { backend: 'local', 'backend-config': `path=${this.stateFile}` }

  constructor(files: Files = {}) {
    fs.mkdirSync(this.path)
    this.git('init', '--quiet', '--initial-branch=main')
    this.commit(files)
  }

  get head() {
    return this.git('rev-parse', 'HEAD')
  }

  /** A path that no checkout touches. */
  outside(name: string) {
    return path.join(this.folder, name)
  }

  /** Writes the files and commits them alone. Returns the commit. */
  commit(files: Files = {}) {
    for (const [name, content] of Object.entries(files)) {
      const file = path.join(this.path, name)
      fs.mkdirSync(path.dirname(file), { recursive: true })
      if (content === null) fs.rmSync(file)
      else fs.writeFileSync(file, content)
    }
    this.git('add', '--', ...Object.keys(files))
    this.git('commit', '--quiet', '--allow-empty', '--message', 'Change')
    return this.head
  }

  /** Leaves nothing of earlier runs, like a new runner. */
  checkout(commit: string) {
    this.git('checkout', '--quiet', '--force', '--detach', commit)
    this.git('clean', '--quiet', '-ffdx')
  }

  git(...args: string[]) {
    const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com']
    const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' }
    return execFileSync('git', [...identity, ...args], { cwd: this.path, env, stdio: 'pipe' })
      .toString()
      .trim()
  }

  remove() {
    fs.rmSync(this.folder, { recursive: true, force: true })
  }
}
