import { createHash } from 'node:crypto'
import { once } from 'node:events'
import fs from 'node:fs'
import path from 'node:path'
import * as toolCache from '@actions/tool-cache'
import rsort from 'semver/functions/rsort.js'
import satisfies from 'semver/functions/satisfies.js'
import { Failure, messageOf } from '../../core/failure.js'
import { tryParseJson } from '../../core/json.js'
import { removeTempPaths, temporaryRoot } from '../inputs/working-directory.js'
import type { InstallOptions } from '../session.js'
import { Mirror } from './mirror.js'
import { archiveNames, executableName, VENDORS } from './vendors.js'
import type { VersionConstraint } from './version.js'

/** Returns a binary from the runner's tool cache, after downloading it there if need be. */
export async function install(constraint: VersionConstraint, options: InstallOptions): Promise<string> {
  const { settings, env, signal } = options
  const folder = fs.mkdtempSync(path.join(temporaryRoot(env), 'health-gate-download-'))
  // A download cannot be aborted, so a cancelled run stops waiting for it instead.
  const cancellation = (signal.aborted ? Promise.resolve() : once(signal, 'abort')).then(() => {
    throw new Failure('cancelled', 'The run was cancelled before Terraform started.')
  })
  try {
    return path.join(
      await Promise.race([cancellation, findOrDownload(constraint, folder, options)]),
      executableName(settings.tool),
    )
  } catch (error) {
    if (error instanceof Failure) throw error
    throw new Failure(
      'install-failed',
      `${VENDORS[settings.tool].name} could not be installed: ${messageOf(error)}.`,
    )
  } finally {
    removeTempPaths([folder])
  }
}

async function findOrDownload(
  constraint: VersionConstraint,
  folder: string,
  options: InstallOptions,
): Promise<string> {
  const { settings, log } = options
  const vendor = VENDORS[settings.tool]
  const mirror = new Mirror(vendor, folder, options)
  const cacheName = cacheNameOf(options)
  const version =
    constraint.exact ??
    (constraint.only ? undefined : choose(toolCache.findAllVersions(cacheName), constraint)) ??
    choose(vendor.versionsIn(tryParseJson((await mirror.read(mirror.indexUrl)).toString())), constraint)
  if (version === undefined) {
    throw new Failure(
      'install-failed',
      `No release of ${vendor.name} in ${mirror.indexUrl} fits ${constraint.description}.`,
    )
  }

  const cached = toolCache.find(cacheName, version)
  log.info(
    cached
      ? `Using ${vendor.name} ${version} from the tool cache.`
      : `Downloading ${vendor.name} ${version}.`,
  )
  if (cached) return cached
  const unpacked = await toolCache.extractZip(
    await verifiedArchive(mirror, version, options),
    path.join(folder, 'unpacked'),
  )
  fs.chmodSync(path.join(unpacked, executableName(settings.tool)), 0o755)
  return toolCache.cacheDir(unpacked, cacheName, version)
}

/**
 * A custom `signing-key` gets its own cache name, so that jobs which trust only the vendor's key never use a
 * binary that was verified with another.
 */
function cacheNameOf({ settings: { tool, signingKey } }: InstallOptions): string {
  return signingKey === undefined ? tool : `${tool}-${sha256(signingKey).slice(0, 12)}`
}

function choose(versions: readonly string[], { accepts, only }: VersionConstraint): string | undefined {
  const releases = versions.filter((version) => /^[\d.]+$/.test(version) && satisfies(version, '*'))
  const fitting = rsort(releases).filter((version) => accepts?.(version) ?? true)
  return fitting.at(only === 'oldest' ? -1 : 0)
}

async function verifiedArchive(
  mirror: Mirror,
  version: string,
  { settings }: InstallOptions,
): Promise<string> {
  const { tool, signingKey } = settings
  const names = archiveNames(tool, version, process.platform, process.arch)
  const { readSigner, verifySignature } = await import('./signature.js')
  const { VENDOR_KEYS } = await import('./vendor-keys.js')
  const keys = await readSigner(signingKey === undefined ? VENDOR_KEYS[tool] : { armored: signingKey })

  const sumsName = `${tool}_${version}_SHA256SUMS`
  const sums = await mirror.read(mirror.releaseUrl(version, sumsName))
  const signature = await mirror.read(mirror.releaseUrl(version, sumsName + VENDORS[tool].signatureSuffix))
  await verifySignature(sumsName, sums, signature, keys)

  const listed = new Map(
    [...sums.toString().matchAll(/^([\da-f]{64}) [ *](\S+)/gm)].map(([, sum, name]) => [name, sum]),
  )
  const name = names.find((candidate) => listed.has(candidate))
  if (name === undefined)
    throw new Failure('install-failed', `${sumsName} does not list ${names.join(' or ')}.`)
  const archive = await mirror.download(mirror.releaseUrl(version, name))
  if (sha256(fs.readFileSync(archive)) === listed.get(name)) return archive
  throw new Failure('install-failed', `${name} does not match its signed checksum.`, {
    fix: 'Nothing was installed. The download was damaged, or the mirror holds another file than the one that was signed.',
  })
}

function sha256(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex')
}
