import { Failure } from '../../core/failure.js'
import type { Tool } from '../../config/terraform-settings.js'
import { isObject, member } from '../../core/json.js'

/** Where a vendor publishes its releases. A mirror has the same layout under its own address. */
export interface Vendor {
  name: string
  url: string
  /** The list of releases: its URL at the vendor, and its path under a mirror. */
  index: { url: string; mirrored: string }
  versionsIn(index: unknown): string[]
  folder(version: string): string
  signatureSuffix: string
}

export const VENDORS: Record<Tool, Vendor> = {
  terraform: {
    name: 'Terraform',
    url: 'https://releases.hashicorp.com',
    index: { url: 'https://releases.hashicorp.com/terraform/index.json', mirrored: 'terraform/index.json' },
    versionsIn(index) {
      const versions = member(index, 'versions')
      return isObject(versions) ? Object.keys(versions) : []
    },
    folder: (version) => `terraform/${version}`,
    signatureSuffix: '.sig',
  },
  tofu: {
    name: 'OpenTofu',
    url: 'https://github.com/opentofu/opentofu/releases/download',
    // GitHub's releases API is not used. It would need a token, and a token from an Enterprise Server is not
    // valid there.
    index: { url: 'https://get.opentofu.org/tofu/api.json', mirrored: 'api.json' },
    versionsIn(index) {
      const versions = member(index, 'versions')
      return Array.isArray(versions) ? versions.map((version) => String(member(version, 'id'))) : []
    },
    folder: (version) => `v${version}`,
    signatureSuffix: '.gpgsig',
  },
}

const SYSTEMS: Record<string, string> = { linux: 'linux', darwin: 'darwin', win32: 'windows' }
const ARCHITECTURES: Record<string, string> = { x64: 'amd64', arm64: 'arm64' }

/** The archives that run on a platform, best first. macOS and Windows emulate x64 where there is no arm64 build. */
export function archiveNames(tool: Tool, version: string, platform: string, arch: string): string[] {
  const [system, native] = [SYSTEMS[platform], ARCHITECTURES[arch]]
  if (system === undefined || native === undefined) {
    throw new Failure(
      'install-failed',
      `${VENDORS[tool].name} cannot be downloaded for ${platform} on ${arch}.`,
      {
        fix: `Put a ${tool} binary on PATH in an earlier step.`,
      },
    )
  }
  const builds = new Set(system === 'linux' ? [native] : [native, 'amd64'])
  return [...builds].map((build) => `${tool}_${version}_${system}_${build}.zip`)
}

export function executableName(name: string): string {
  return process.platform === 'win32' ? `${name}.exe` : name
}
