export const id = 691;
export const ids = [691];
export const modules = {

/***/ 47691:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  install: () => (/* binding */ install)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./node_modules/@actions/tool-cache/lib/tool-cache.js + 2 modules
var tool_cache = __webpack_require__(59805);
// EXTERNAL MODULE: ./node_modules/semver/functions/rsort.js
var rsort = __webpack_require__(87192);
var rsort_default = /*#__PURE__*/__webpack_require__.n(rsort);
// EXTERNAL MODULE: ./node_modules/semver/functions/satisfies.js
var satisfies = __webpack_require__(68011);
var satisfies_default = /*#__PURE__*/__webpack_require__.n(satisfies);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/core/json.ts
var json = __webpack_require__(86153);
// EXTERNAL MODULE: ./src/terraform/inputs/working-directory.ts
var working_directory = __webpack_require__(45629);
// EXTERNAL MODULE: ./src/core/text-file.ts
var text_file = __webpack_require__(80751);
;// CONCATENATED MODULE: ./src/terraform/install/mirror.ts





const MAX_LISTING_MIB = 64;
/** Downloads files into `folder`, from the vendor's site or from the mirror in `download-url`. */
class Mirror {
    vendor;
    folder;
    indexUrl;
    url;
    authorization;
    constructor(vendor, folder, { settings, redactor }) {
        this.vendor = vendor;
        this.folder = folder;
        const url = new URL(settings.downloadUrl ?? vendor.url);
        if (url.username !== '') {
            const password = decodeURIComponent(url.password);
            redactor.add(password);
            this.authorization = `Basic ${Buffer.from(`${decodeURIComponent(url.username)}:${password}`).toString('base64')}`;
        }
        this.url = url.origin + url.pathname.replace(/\/$/, '');
        this.indexUrl = settings.downloadUrl ? `${this.url}/${vendor.index.mirrored}` : vendor.index.url;
    }
    releaseUrl(version, name) {
        return `${this.url}/${this.vendor.folder(version)}/${name}`;
    }
    async download(url) {
        try {
            return await (0,tool_cache/* downloadTool */.bq)(url, external_node_path_default().join(this.folder, external_node_path_default().posix.basename(url)), this.authorization);
        }
        catch (error) {
            const isMissing = error instanceof tool_cache/* HTTPError */.Hl && error.httpStatusCode === 404;
            throw new failure/* Failure */.HR('install-failed', `Could not download ${url}: ${isMissing ? 'it does not exist' : (0,failure/* messageOf */.bD)(error)}.`, {
                fix: isMissing
                    ? `Check that terraform-version names a release of ${this.vendor.name}, and download-url if you set it.`
                    : 'Check the runner’s network and proxy, or put a fitting binary on PATH in an earlier step.',
            });
        }
    }
    async read(url) {
        const file = await this.download(url);
        if (external_node_fs_default().statSync(file).size <= MAX_LISTING_MIB * text_file/* MIB */.D6)
            return external_node_fs_default().readFileSync(file);
        throw new failure/* Failure */.HR('install-failed', `${url} is larger than the limit of ${MAX_LISTING_MIB} MiB.`);
    }
}

// EXTERNAL MODULE: ./src/terraform/install/vendors.ts
var vendors = __webpack_require__(75063);
;// CONCATENATED MODULE: ./src/terraform/install/install.ts












/** Returns a binary from the runner's tool cache, after downloading it there if need be. */
async function install(constraint, options) {
    const { settings, env, signal } = options;
    const folder = external_node_fs_default().mkdtempSync(external_node_path_default().join((0,working_directory/* temporaryRoot */.is)(env), 'health-gate-download-'));
    // A download cannot be aborted, so a cancelled run stops waiting for it instead.
    const cancellation = (signal.aborted ? Promise.resolve() : (0,external_node_events_.once)(signal, 'abort')).then(() => {
        throw new failure/* Failure */.HR('cancelled', 'The run was cancelled before Terraform started.');
    });
    try {
        return external_node_path_default().join(await Promise.race([cancellation, findOrDownload(constraint, folder, options)]), (0,vendors/* executableName */.IK)(settings.tool));
    }
    catch (error) {
        if (error instanceof failure/* Failure */.HR)
            throw error;
        throw new failure/* Failure */.HR('install-failed', `${vendors/* VENDORS */.cL[settings.tool].name} could not be installed: ${(0,failure/* messageOf */.bD)(error)}.`);
    }
    finally {
        (0,working_directory/* removeTempPaths */.F2)([folder]);
    }
}
async function findOrDownload(constraint, folder, options) {
    const { settings, log } = options;
    const vendor = vendors/* VENDORS */.cL[settings.tool];
    const mirror = new Mirror(vendor, folder, options);
    const cacheName = cacheNameOf(options);
    const version = constraint.exact ??
        (constraint.only ? undefined : choose(tool_cache/* findAllVersions */.iq(cacheName), constraint)) ??
        choose(vendor.versionsIn((0,json/* tryParseJson */.Bl)((await mirror.read(mirror.indexUrl)).toString())), constraint);
    if (version === undefined) {
        throw new failure/* Failure */.HR('install-failed', `No release of ${vendor.name} in ${mirror.indexUrl} fits ${constraint.description}.`);
    }
    const cached = tool_cache/* find */.I6(cacheName, version);
    log.info(cached
        ? `Using ${vendor.name} ${version} from the tool cache.`
        : `Downloading ${vendor.name} ${version}.`);
    if (cached)
        return cached;
    const unpacked = await tool_cache/* extractZip */.JE(await verifiedArchive(mirror, version, options), external_node_path_default().join(folder, 'unpacked'));
    external_node_fs_default().chmodSync(external_node_path_default().join(unpacked, (0,vendors/* executableName */.IK)(settings.tool)), 0o755);
    return tool_cache/* cacheDir */.e8(unpacked, cacheName, version);
}
/**
 * A custom `signing-key` gets its own cache name, so that jobs which trust only the vendor's key never use a
 * binary that was verified with another.
 */
function cacheNameOf({ settings: { tool, signingKey } }) {
    return signingKey === undefined ? tool : `${tool}-${sha256(signingKey).slice(0, 12)}`;
}
function choose(versions, { accepts, only }) {
    const releases = versions.filter((version) => /^[\d.]+$/.test(version) && satisfies_default()(version, '*'));
    const fitting = rsort_default()(releases).filter((version) => accepts?.(version) ?? true);
    return fitting.at(only === 'oldest' ? -1 : 0);
}
async function verifiedArchive(mirror, version, { settings }) {
    const { tool, signingKey } = settings;
    const names = (0,vendors/* archiveNames */.Pw)(tool, version, process.platform, process.arch);
    const { readSigner, verifySignature } = await Promise.all(/* import() */[__webpack_require__.e(74), __webpack_require__.e(998)]).then(__webpack_require__.bind(__webpack_require__, 64998));
    const { VENDOR_KEYS } = await __webpack_require__.e(/* import() */ 913).then(__webpack_require__.bind(__webpack_require__, 59913));
    const keys = await readSigner(signingKey === undefined ? VENDOR_KEYS[tool] : { armored: signingKey });
    const sumsName = `${tool}_${version}_SHA256SUMS`;
    const sums = await mirror.read(mirror.releaseUrl(version, sumsName));
    const signature = await mirror.read(mirror.releaseUrl(version, sumsName + vendors/* VENDORS */.cL[tool].signatureSuffix));
    await verifySignature(sumsName, sums, signature, keys);
    const listed = new Map([...sums.toString().matchAll(/^([\da-f]{64}) [ *](\S+)/gm)].map(([, sum, name]) => [name, sum]));
    const name = names.find((candidate) => listed.has(candidate));
    if (name === undefined)
        throw new failure/* Failure */.HR('install-failed', `${sumsName} does not list ${names.join(' or ')}.`);
    const archive = await mirror.download(mirror.releaseUrl(version, name));
    if (sha256(external_node_fs_default().readFileSync(archive)) === listed.get(name))
        return archive;
    throw new failure/* Failure */.HR('install-failed', `${name} does not match its signed checksum.`, {
        fix: 'Nothing was installed. The download was damaged, or the mirror holds another file than the one that was signed.',
    });
}
function sha256(content) {
    return (0,external_node_crypto_.createHash)('sha256').update(content).digest('hex');
}


/***/ })

};
