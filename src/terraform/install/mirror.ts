import fs from 'node:fs'
import path from 'node:path'
import { downloadTool, HTTPError } from '@actions/tool-cache'
import { Failure, messageOf } from '../../core/failure.js'
import { MIB } from '../../core/text-file.js'
import type { InstallOptions } from '../session.js'
import type { Vendor } from './vendors.js'

const MAX_LISTING_MIB = 64

/** Downloads files into `folder`, from the vendor's site or from the mirror in `download-url`. */
export class Mirror {
  readonly indexUrl: string
  private readonly url: string
  private readonly authorization: string | undefined

  constructor(
    private readonly vendor: Vendor,
    private readonly folder: string,
    { settings, redactor }: InstallOptions,
  ) {
    const url = new URL(settings.downloadUrl ?? vendor.url)
    if (url.username !== '') {
      const password = decodeURIComponent(url.password)
      redactor.add(password)
      this.authorization = `Basic ${Buffer.from(`${decodeURIComponent(url.username)}:${password}`).toString('base64')}`
    }
    this.url = url.origin + url.pathname.replace(/\/$/, '')
    this.indexUrl = settings.downloadUrl ? `${this.url}/${vendor.index.mirrored}` : vendor.index.url
  }

  releaseUrl(version: string, name: string): string {
    return `${this.url}/${this.vendor.folder(version)}/${name}`
  }

  async download(url: string): Promise<string> {
    try {
      return await downloadTool(url, path.join(this.folder, path.posix.basename(url)), this.authorization)
    } catch (error) {
      const isMissing = error instanceof HTTPError && error.httpStatusCode === 404
      throw new Failure(
        'install-failed',
        `Could not download ${url}: ${isMissing ? 'it does not exist' : messageOf(error)}.`,
        {
          fix: isMissing
            ? `Check that terraform-version names a release of ${this.vendor.name}, and download-url if you set it.`
            : 'Check the runner’s network and proxy, or put a fitting binary on PATH in an earlier step.',
        },
      )
    }
  }

  async read(url: string): Promise<Buffer> {
    const file = await this.download(url)
    if (fs.statSync(file).size <= MAX_LISTING_MIB * MIB) return fs.readFileSync(file)
    throw new Failure('install-failed', `${url} is larger than the limit of ${MAX_LISTING_MIB} MiB.`)
  }
}
