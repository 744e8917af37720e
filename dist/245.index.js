export const id = 245;
export const ids = [245];
export const modules = {

/***/ 7233:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ blocks),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   U9: () => (/* binding */ count)
/* harmony export */ });
// Typed reads of a resource's attributes in state. Anything of another type is absent.
function text(attributes, name) {
    const value = attributes?.[name];
    return typeof value === 'string' && value !== '' ? value : undefined;
}
function count(attributes, name) {
    const value = attributes?.[name];
    return typeof value === 'number' ? value : undefined;
}
function blocks(attributes, name) {
    const value = attributes?.[name];
    if (!Array.isArray(value))
        return [];
    return value.filter((block) => typeof block === 'object' && block !== null);
}


/***/ }),

/***/ 42655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ bootLogFinding),
/* harmony export */   l: () => (/* binding */ instancesToExamine)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _health_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10415);


const MAX_INSTANCES = 3;
const MAX_LINES = 30;
/** The failing instances whose consoles are worth showing. */
function instancesToExamine({ instances }) {
    return instances
        .filter(({ status, sick, current }) => !(0,_health_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .passes */ .W)(status) && (sick || current))
        .slice(0, MAX_INSTANCES);
}
/** Keeps whole lines only: the redactor cannot recognise half a secret. */
function bootLogFinding(target, instance, output) {
    const lines = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(output)
        .split(/[\r\n]+/)
        .filter((line) => line.trim() !== '');
    if (lines.length === 0)
        return [];
    return [
        {
            code: 'boot-log',
            target: target.id,
            message: `The last console lines of ${instance}`,
            fix: 'Look for the first error.',
            detail: lines.slice(-MAX_LINES).join('\n'),
        },
    ];
}


/***/ }),

/***/ 46245:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  discoverGcp: () => (/* binding */ discoverGcp)
});

// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/clouds/attributes.ts
var attributes = __webpack_require__(7233);
// EXTERNAL MODULE: ./node_modules/googleapis/build/src/apis/compute/v1.js
var v1 = __webpack_require__(3997);
// EXTERNAL MODULE: ./src/health/watcher.ts
var watcher = __webpack_require__(65190);
;// CONCATENATED MODULE: ./src/clouds/gcp/api/aggregated.ts
/** A scope that did not answer is named in `unreachables`, or has a warning in place of its items. */
function aggregate(pages, itemsOf) {
    const scopes = pages.flatMap((page) => Object.entries(page.items ?? {}));
    const unreachable = [
        ...pages.flatMap((page) => page.unreachables ?? []),
        ...scopes.filter(([, { warning }]) => warning?.code === 'UNREACHABLE').map(([scope]) => scope),
    ];
    return {
        items: scopes.flatMap(([, scoped]) => itemsOf(scoped) ?? []),
        unreachable: [...new Set(unreachable)],
    };
}

;// CONCATENATED MODULE: ./src/clouds/gcp/api/compute.ts



const sdk = new v1/* compute_v1 */.Y.Compute({});
/** Keeps one region's outage from failing a listing. The SDK sends it, though its types leave it out. */
const PARTIAL = { returnPartialSuccess: true };
/** The Compute calls that the gate makes, in one round. Each names the permission that it needs. */
class Compute {
    transport;
    round;
    constructor(transport, round) {
        this.transport = transport;
        this.round = round;
    }
    get serverTime() {
        return this.transport.serverTime;
    }
    manager({ project, zone, region, name }) {
        const params = { project, instanceGroupManager: name };
        return this.get(project, 'instanceGroupManagers.get', (options) => zone
            ? sdk.instanceGroupManagers.get({ ...params, zone }, options)
            : sdk.regionInstanceGroupManagers.get({ ...params, region }, options));
    }
    async managedInstances({ project, zone, region, name }) {
        const params = { project, instanceGroupManager: name };
        const pages = await this.pages(project, 'instanceGroupManagers.list', (pageToken) => (options) => zone
            ? sdk.instanceGroupManagers.listManagedInstances({ ...params, zone, pageToken }, options)
            : sdk.regionInstanceGroupManagers.listManagedInstances({ ...params, region, pageToken }, options));
        return pages.flatMap((page) => page.managedInstances ?? []);
    }
    async managerErrors({ project, zone, region, name }) {
        const params = { project, instanceGroupManager: name };
        const pages = await this.pages(project, 'instanceGroupManagers.list', (pageToken) => (options) => zone
            ? sdk.instanceGroupManagers.listErrors({ ...params, zone, pageToken }, options)
            : sdk.regionInstanceGroupManagers.listErrors({ ...params, region, pageToken }, options));
        return pages.flatMap((page) => page.items ?? []);
    }
    async allManagers(project) {
        const pages = await this.pages(project, 'instanceGroupManagers.list', (pageToken) => (options) => sdk.instanceGroupManagers.aggregatedList({ project, pageToken, ...PARTIAL }, options));
        return aggregate(pages, (scoped) => scoped.instanceGroupManagers);
    }
    autoscaler({ project, zone, region, name }) {
        return this.get(project, 'autoscalers.get', (options) => zone
            ? sdk.autoscalers.get({ project, zone, autoscaler: name }, options)
            : sdk.regionAutoscalers.get({ project, region, autoscaler: name }, options));
    }
    backendService({ project, region, name }) {
        return this.get(project, region ? 'regionBackendServices.get' : 'backendServices.get', (options) => region
            ? sdk.regionBackendServices.get({ project, region, backendService: name }, options)
            : sdk.backendServices.get({ project, backendService: name }, options));
    }
    async backendHealth({ project, region, name }, group) {
        const params = { project, backendService: name, requestBody: { group } };
        const reply = await this.send(project, region ? 'regionBackendServices.get' : 'backendServices.get', (options) => region
            ? sdk.regionBackendServices.getHealth({ ...params, region }, options)
            : sdk.backendServices.getHealth(params, options));
        return reply.healthStatus ?? [];
    }
    async allBackendServices(project) {
        const pages = await this.pages(project, 'backendServices.list', (pageToken) => (options) => sdk.backendServices.aggregatedList({ project, pageToken, ...PARTIAL }, options));
        return aggregate(pages, (scoped) => scoped.backendServices);
    }
    /** The VMs of an unmanaged group, which is always zonal. */
    async groupMembers({ project, zone, name }) {
        const params = { project, zone, instanceGroup: name, requestBody: { instanceState: 'ALL' } };
        const pages = await this.pages(project, 'instanceGroups.list', (pageToken) => (options) => sdk.instanceGroups.listInstances({ ...params, pageToken }, options));
        return pages.flatMap((page) => page.items ?? []).flatMap(({ instance }) => instance ?? []);
    }
    async networkEndpoints({ project, zone, region, name }) {
        const params = { project, networkEndpointGroup: name };
        const permission = zone ? 'networkEndpointGroups.get' : 'regionNetworkEndpointGroups.get';
        const pages = await this.pages(project, permission, (pageToken) => (options) => zone
            ? sdk.networkEndpointGroups.listNetworkEndpoints({ ...params, zone, pageToken, requestBody: {} }, options)
            : sdk.regionNetworkEndpointGroups.listNetworkEndpoints({ ...params, region, pageToken }, options));
        return pages.flatMap((page) => page.items ?? []).flatMap(({ networkEndpoint }) => networkEndpoint ?? []);
    }
    targetPool({ project, region, name }) {
        return this.get(project, 'targetPools.get', (options) => sdk.targetPools.get({ project, region, targetPool: name }, options));
    }
    async poolHealth({ project, region, name }, instance) {
        const reply = await this.send(project, 'targetPools.get', (options) => sdk.targetPools.getHealth({ project, region, targetPool: name, requestBody: { instance } }, options));
        return reply.healthStatus ?? [];
    }
    /** A legacy check comes back in the shape of a current one. */
    async healthCheck({ project, region, collection, name }) {
        if (collection === 'healthChecks') {
            return this.get(project, region ? 'regionHealthChecks.get' : 'healthChecks.get', (options) => region
                ? sdk.regionHealthChecks.get({ project, region, healthCheck: name }, options)
                : sdk.healthChecks.get({ project, healthCheck: name }, options));
        }
        const secure = collection === 'httpsHealthChecks';
        const legacy = await this.get(project, `${collection}.get`, (options) => secure
            ? sdk.httpsHealthChecks.get({ project, httpsHealthCheck: name }, options)
            : sdk.httpHealthChecks.get({ project, httpHealthCheck: name }, options));
        return { ...legacy, type: secure ? 'HTTPS' : 'HTTP', httpHealthCheck: legacy };
    }
    template({ project, region, name }) {
        return this.get(project, 'instanceTemplates.get', (options) => region
            ? sdk.regionInstanceTemplates.get({ project, region, instanceTemplate: name }, options)
            : sdk.instanceTemplates.get({ project, instanceTemplate: name }, options));
    }
    /** Every VM of a zone, with only its id and its last start. */
    async startTimes(project, zone) {
        const params = { project, zone, fields: 'items(id,lastStartTimestamp),nextPageToken' };
        const pages = await this.pages(project, 'instances.list', (pageToken) => (options) => sdk.instances.list({ ...params, pageToken }, options));
        return pages.flatMap((page) => page.items ?? []);
    }
    async firewalls(project) {
        const pages = await this.pages(project, 'firewalls.list', (pageToken) => (options) => sdk.firewalls.list({ project, pageToken }, options));
        return pages.flatMap((page) => page.items ?? []);
    }
    async consoleTail({ project, zone, name }) {
        const reply = await this.send(project, 'instances.getSerialPortOutput', (options) => sdk.instances.getSerialPortOutput({ project, zone, instance: name, port: 1, start: '-8192' }, options));
        const contents = reply.contents ?? '';
        // A tail starts in the middle of a line, and the redactor cannot recognise half a secret.
        return Number(reply.start) > 0 ? contents.replace(/^.*/, '') : contents;
    }
    send(project, permission, call) {
        return this.transport.send(this.round, project, `compute.${permission}`, call);
    }
    /** A reply with no name is no resource, and its missing fields must not pass for empty ones. */
    get(project, permission, call) {
        return this.send(project, permission, async (options) => {
            const reply = await call(options);
            if (!reply.data.name)
                throw new watcher/* ReadError */.F('transient', 'the reply is not the resource that was asked for');
            return reply;
        });
    }
    async pages(project, permission, call) {
        const pages = [];
        do {
            pages.push(await this.send(project, permission, call(pages.at(-1)?.nextPageToken ?? undefined)));
        } while (pages.at(-1)?.nextPageToken);
        return pages;
    }
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./node_modules/google-auth-library/build/src/index.js
var src = __webpack_require__(492);
// EXTERNAL MODULE: ./src/clouds/proxy.ts
var proxy = __webpack_require__(21942);
// EXTERNAL MODULE: ./src/core/words.ts
var words = __webpack_require__(77522);
;// CONCATENATED MODULE: ./src/clouds/gcp/api/errors.ts



const RATE_LIMITS = /^(rateLimitExceeded|userRateLimitExceeded|quotaExceeded|RATE_LIMIT_EXCEEDED)$/;
const CREDENTIALS_FIX = 'Log in before this step, for example with google-github-actions/auth. Prefer its credentials file to an access token, which cannot be renewed.';
/** The API knows the caller and refuses it this call. Credentials that are missing or rejected are not this. */
class PermissionDenied extends watcher/* ReadError */.F {
    constructor(message, fix) {
        super('denied', message, fix);
    }
}
function statusOf(error) {
    return error?.response?.status;
}
function toReadError(error, permission) {
    if (error instanceof watcher/* ReadError */.F)
        return error;
    const status = statusOf(error);
    const body = error.response?.data?.error;
    const reasons = [...(body?.errors ?? []), ...(body?.details ?? [])].map(({ reason }) => reason ?? '');
    const said = (0,words/* excerpt */.Kb)(body?.message ?? (status ? `HTTP ${status} from a proxy or gateway` : (0,failure/* messageOf */.bD)(error)), 400);
    if (status === 429 || reasons.some((reason) => RATE_LIMITS.test(reason))) {
        return new watcher/* ReadError */.F('rate-limited', `rate limited: ${said}`);
    }
    if (status === 401)
        return new watcher/* ReadError */.F('denied', `the credentials were rejected: ${said}`, CREDENTIALS_FIX);
    if (reasons.includes('SERVICE_DISABLED'))
        return new watcher/* ReadError */.F('denied', said, 'Enable that API.');
    // Only the API's own refusals say anything of a permission or a resource; a proxy's do not.
    if (!body)
        return new watcher/* ReadError */.F('transient', said);
    if (status === 403) {
        const role = permission.startsWith('container.')
            ? 'roles/container.clusterViewer'
            : 'roles/compute.viewer';
        return new PermissionDenied(`${permission} was denied: ${said}`, `Grant ${permission}; ${role} has it.`);
    }
    return new watcher/* ReadError */.F(status === 404 ? 'gone' : 'transient', said);
}
/** A token service that is down is retried. Anything else is a fault in the credentials. */
function toCredentialsError(error, impersonated) {
    const status = statusOf(error);
    const unreachable = /ECONN|ETIMEDOUT|EAI_AGAIN|ENOTFOUND|socket hang up|aborted|timeout/i.test((0,failure/* messageOf */.bD)(error));
    const down = status === undefined ? unreachable : status === 429 || status >= 500;
    const message = `no Google credentials: ${(0,words/* excerpt */.Kb)((0,failure/* messageOf */.bD)(error), 400)}`;
    const fix = impersonated && status === 403
        ? `Grant the job's identity roles/iam.serviceAccountTokenCreator on ${impersonated}.`
        : CREDENTIALS_FIX;
    return new watcher/* ReadError */.F(down ? 'transient' : 'denied', message, fix);
}
/** The fallback when a read fails in this way. */
async function unless(kind, read, fallback) {
    try {
        return await read;
    }
    catch (error) {
        if (error instanceof watcher/* ReadError */.F && error.kind === kind)
            return fallback(error);
        throw error;
    }
}
/** The fallback when an optional permission is missing. */
function withoutPermission(read, fallback) {
    return unless('denied', read, (error) => {
        if (error instanceof PermissionDenied)
            return fallback(error);
        throw error;
    });
}

;// CONCATENATED MODULE: ./src/clouds/gcp/api/credentials.ts




const SCOPES = ['https://www.googleapis.com/auth/cloud-platform'];
/** The round owns retries. The deadline keeps a token request that hangs from blocking every later one. */
const CLIENT_OPTIONS = {
    transporterOptions: {
        timeout: 15_000,
        retryConfig: { retry: 0 },
        agent: (url) => (0,proxy/* agentFor */.P)(url.href, { keepAlive: false }),
    },
};
/** Finds credentials where the google provider does, and renews them as they expire. */
class Credentials {
    env;
    identity;
    client;
    constructor(env, identity) {
        this.env = env;
        this.identity = identity;
    }
    /** The headers for one request, and what to call if the API rejects them. */
    async authorize() {
        const client = (this.client ??= this.connect());
        // Many requests may be rejected at once; only the first starts a renewal.
        const rejected = () => {
            if (this.client === client)
                this.client = undefined;
        };
        try {
            return { headers: Object.fromEntries(await (await client).getRequestHeaders()), rejected };
        }
        catch (error) {
            // A client that only failed to get a token is kept: the library prints a notice for each new one.
            client.catch(rejected);
            throw toCredentialsError(error, this.impersonated);
        }
    }
    get impersonated() {
        return this.identity ?? this.env.GOOGLE_IMPERSONATE_SERVICE_ACCOUNT;
    }
    async connect() {
        const sourceClient = await this.source();
        const targetPrincipal = this.impersonated;
        if (!targetPrincipal)
            return sourceClient;
        const endpoint = rootOf(this.env.GOOGLE_IAM_CREDENTIALS_CUSTOM_ENDPOINT, /\/v1\/?$/);
        return new src.Impersonated({ sourceClient, targetPrincipal, targetScopes: SCOPES, endpoint });
    }
    async source() {
        const { GOOGLE_OAUTH_ACCESS_TOKEN: token, ...env } = this.env;
        if (token)
            return new src.OAuth2Client({ ...CLIENT_OPTIONS, credentials: { access_token: token.trim() } });
        const key = [env.GOOGLE_CREDENTIALS, env.GOOGLE_CLOUD_KEYFILE_JSON, env.GCLOUD_KEYFILE_JSON].find(Boolean);
        // With no key, the library finds the application default credentials.
        const credentials = key ? await readKey(key.trim()) : undefined;
        // A project id that is given saves a search for one, which would ask gcloud and the metadata server.
        return new src.GoogleAuth({
            // eslint-disable-next-line @typescript-eslint/no-deprecated -- It is the job's own key, of any type that the provider takes.
            credentials,
            scopes: SCOPES,
            projectId: '-',
            clientOptions: CLIENT_OPTIONS,
        }).getClient();
    }
}
/** The messages of the parser and the file system would quote the key. */
async function readKey(jsonOrPath) {
    const json = jsonOrPath.startsWith('{')
        ? jsonOrPath
        : await (0,promises_.readFile)(jsonOrPath, 'utf8').catch(() => {
            throw new Error('GOOGLE_CREDENTIALS is neither JSON nor the path of a file');
        });
    try {
        return JSON.parse(json);
    }
    catch {
        throw new Error('GOOGLE_CREDENTIALS is not valid JSON');
    }
}
/** The provider's custom endpoints end in the API's version path, which the SDK adds itself. */
function rootOf(endpoint, versionPath) {
    return endpoint ? endpoint.trim().replace(versionPath, '') : undefined;
}

;// CONCATENATED MODULE: ./src/clouds/gcp/api/transport.ts



/** Sends SDK calls to one API. The round owns retries and deadlines, so the SDK's are off. */
class Transport {
    rootUrl;
    credentials;
    /** The server's clock at its latest reply. Our own may be off by minutes. */
    serverTime;
    agent;
    constructor(rootUrl, credentials) {
        this.rootUrl = rootUrl;
        this.credentials = credentials;
        this.agent = (0,proxy/* agentFor */.P)(rootUrl, { keepAlive: true });
    }
    send(round, project, permission, call) {
        return round.request(project, async (signal) => {
            try {
                return await this.attempt(call, signal).catch((error) => {
                    if (statusOf(error) === 401)
                        return this.attempt(call, signal);
                    throw error;
                });
            }
            catch (error) {
                throw toReadError(error, permission);
            }
        });
    }
    async attempt(call, signal) {
        const { headers, rejected } = await this.credentials.authorize();
        try {
            const reply = await call({ rootUrl: this.rootUrl, agent: this.agent, headers, signal, retry: false });
            // The SDK hands over a body that is not JSON as it came.
            if (Object.prototype.toString.call(reply.data) !== '[object Object]') {
                throw new watcher/* ReadError */.F('transient', 'the reply is not JSON');
            }
            this.serverTime = Date.parse(new Headers(reply.headers).get('date') ?? '') || this.serverTime;
            return reply.data;
        }
        catch (error) {
            if (statusOf(error) === 401)
                rejected();
            throw error;
        }
    }
}

;// CONCATENATED MODULE: ./src/clouds/gcp/api/client.ts



/** The gate's one way to Google Cloud. */
class GcpClient {
    computeApi;
    containerApi;
    constructor(env, identity) {
        const credentials = new Credentials(env, identity);
        const compute = rootOf(env.GOOGLE_COMPUTE_CUSTOM_ENDPOINT, /\/compute\/\w+\/?$/);
        const container = rootOf(env.GOOGLE_CONTAINER_CUSTOM_ENDPOINT, /\/v1\w*\/?$/);
        this.computeApi = new Transport(compute ?? 'https://compute.googleapis.com', credentials);
        this.containerApi = new Transport(container ?? 'https://container.googleapis.com', credentials);
    }
    compute(round) {
        return new Compute(this.computeApi, round);
    }
    /** The cluster holds its node pools, so one read serves them all. */
    cluster(round, { project, location, cluster }) {
        const name = `projects/${project}/locations/${location}/clusters/${cluster}`;
        return round.once(name, async () => {
            const { clusters } = await Promise.all(/* import() */[__webpack_require__.e(883), __webpack_require__.e(343)]).then(__webpack_require__.bind(__webpack_require__, 44343));
            return this.containerApi.send(round, project, 'container.clusters.get', (options) => clusters.get({ name }, options));
        });
    }
}

// EXTERNAL MODULE: ./src/clouds/gcp/resource.ts
var gcp_resource = __webpack_require__(91899);
;// CONCATENATED MODULE: ./src/clouds/gcp/console.ts

function page(path, project) {
    return `https://console.cloud.google.com/${path}?project=${project}`;
}
function groupPage({ project, zone, region, name }) {
    return page(`compute/instanceGroups/details/${zone ?? region ?? ''}/${name}`, project);
}
function backendServicePage({ project, region, name }) {
    const service = region ? `regionBackendService/${region}` : 'backendService';
    return page(`net-services/loadbalancing/backends/details/${service}/${name}`, project);
}
function targetPoolPage({ project, region, name }) {
    return page(`net-services/loadbalancing/advanced/targetPools/details/regions/${region ?? ''}/targetPools/${name}`, project);
}
function gkePage({ project, location, cluster, pool }) {
    const path = pool
        ? `nodepool/${location}/${cluster}/${pool}`
        : `clusters/details/${location}/${cluster}/details`;
    return page(`kubernetes/${path}`, project);
}
/** A VM as the gate knows it, from any link to it. */
function vmEndpoint(link) {
    const vm = (0,gcp_resource/* parseResource */._Y)(link);
    return {
        key: (0,gcp_resource/* pathOf */.XM)(link),
        name: (0,gcp_resource/* nameOf */.Vb)(link),
        zone: vm?.zone,
        link: vm && page(`compute/instancesDetail/zones/${vm.zone ?? ''}/instances/${vm.name}`, vm.project),
    };
}

;// CONCATENATED MODULE: ./src/clouds/gcp/api/links.ts


/** The resource that a link in a reply names. Skipping a link that does not parse would leave it ungated. */
function linkedResource(link) {
    const resource = (0,gcp_resource/* parseResource */._Y)(link);
    if (resource)
        return resource;
    throw new watcher/* ReadError */.F('transient', `the reply links to "${link ?? ''}", which is not a Compute resource`);
}

;// CONCATENATED MODULE: ./src/clouds/gcp/probes/health-check.ts

async function readHealthCheck(compute, link) {
    if (!link)
        return undefined;
    const check = linkedResource(link);
    return compute.round.remember(check.path, () => compute.healthCheck(check));
}
/** How long the check takes to notice that a healthy VM has failed. The fallbacks are the API's defaults. */
function noticeMsOf(check) {
    return (check &&
        ((check.checkIntervalSec ?? 5) * (check.unhealthyThreshold ?? 2) + (check.timeoutSec ?? 5)) * 1000);
}
/** `servingPort` is the name of the port that a load balancer sends traffic to. */
function probeOf(check, manager, servingPort) {
    const web = check.httpHealthCheck ?? check.httpsHealthCheck ?? check.http2HealthCheck;
    const grpc = check.grpcHealthCheck ?? check.grpcTlsHealthCheck;
    const spec = web ?? grpc ?? check.tcpHealthCheck ?? check.sslHealthCheck ?? {};
    const named = manager?.namedPorts?.find(({ name }) => name === (spec.portName ?? servingPort));
    const port = spec.port ?? named?.port ?? undefined;
    const path = web ? `, path ${web.requestPath ?? '/'}` : '';
    return { port, text: `${check.type ?? 'TCP'} on ${port ? `port ${port}` : 'the serving port'}${path}` };
}

;// CONCATENATED MODULE: ./src/clouds/gcp/probes/sources.ts
const COMMON = '35.191.0.0/16';
const AUTOHEALING_SOURCES = [COMMON, '130.211.0.0/22'];
const TARGET_POOL_SOURCES = [COMMON, '209.85.152.0/22', '209.85.204.0/22'];
function sourcesOf({ loadBalancingScheme, region }) {
    return loadBalancingScheme === 'EXTERNAL' && region ? [COMMON, '209.85.204.0/22'] : [COMMON];
}

;// CONCATENATED MODULE: ./src/clouds/gcp/state/scope.ts


/**
 * The `projects/P/zones/Z` or `projects/P/regions/R` of a resource that has no self link. Its id starts with
 * `PROJECT/LOCATION`, which tells what the provider's defaults left null in state.
 */
function scopeOf(values, location) {
    const [project = '', place] = (0,attributes/* text */.Qq)(values, 'id')?.split('/') ?? [];
    return `projects/${(0,attributes/* text */.Qq)(values, 'project') ?? project}/${location}s/${(0,gcp_resource/* nameOf */.Vb)((0,attributes/* text */.Qq)(values, location) ?? place)}`;
}

;// CONCATENATED MODULE: ./src/clouds/gcp/state/groups.ts



function shareOf(fixed, percent) {
    if (percent)
        return `${percent}%`;
    return fixed ? String(fixed) : '';
}
function appliedGroup(resource, autoscaledMinimum, hasInstanceConfigs) {
    const { values } = resource;
    const versions = (0,attributes/* blocks */.Bv)(values, 'version').map((version) => {
        const [size] = (0,attributes/* blocks */.Bv)(version, 'target_size');
        return {
            template: (0,gcp_resource/* pathOf */.XM)((0,attributes/* text */.Qq)(version, 'instance_template')),
            name: (0,attributes/* text */.Qq)(version, 'name') ?? '',
            share: shareOf((0,attributes/* count */.U9)(size, 'fixed'), (0,attributes/* count */.U9)(size, 'percent')),
        };
    });
    // Per-instance configs add and remove VMs after the manager's size is written to state.
    const configured = resource.configured?.('target_size') ?? 'unknown';
    const asked = configured === 'unknown' ? !hasInstanceConfigs : configured === 'yes';
    return { versions, size: asked ? (0,attributes/* count */.U9)(values, 'target_size') : undefined, autoscaledMinimum };
}
/** The minimum of each autoscaler in state, by its group's path. */
function autoscaledMinimums(resources) {
    const autoscalers = resources.filter(({ type }) => /^google_compute_(region_)?autoscaler$/.test(type));
    return new Map(autoscalers.map(({ values }) => {
        const [policy] = (0,attributes/* blocks */.Bv)(values, 'autoscaling_policy');
        const minimum = (0,attributes/* text */.Qq)(policy, 'mode') === 'OFF' ? 0 : ((0,attributes/* count */.U9)(policy, 'min_replicas') ?? 0);
        return [(0,gcp_resource/* pathOf */.XM)((0,attributes/* text */.Qq)(values, 'target')), minimum];
    }));
}
/** The paths of the groups that have a per-instance config among these resources. */
function groupsWithInstanceConfigs(resources) {
    return new Set(resources.flatMap(({ type, values }) => {
        const [matched, regional] = /^google_compute_(region_)?per_instance_config$/.exec(type) ?? [];
        if (!matched)
            return [];
        const name = (0,gcp_resource/* nameOf */.Vb)((0,attributes/* text */.Qq)(values, `${regional ?? ''}instance_group_manager`));
        return `${scopeOf(values, regional ? 'region' : 'zone')}/instanceGroupManagers/${name}`;
    }));
}

;// CONCATENATED MODULE: ./src/clouds/gcp/mig/fleet.ts



function readManager(compute, group) {
    return compute.round.once(group.path, () => compute.manager(group));
}
/** Reads the manager on both sides of its members: if it changed, they cannot be judged against it. */
function readFleet(compute, group) {
    return compute.round.once(`${group.path}/members`, async () => {
        const before = await readManager(compute, group);
        const instances = await compute.managedInstances(group);
        const manager = await compute.manager(group);
        if (outline(before) !== outline(manager))
            throw new watcher/* ReadError */.F('changed', 'its size or versions');
        // A member that moves between pages can be listed twice, and must not stand in for a missing one.
        return { manager, instances: [...new Map(instances.map((vm) => [vm.instance ?? vm.name, vm])).values()] };
    });
}
function outline(manager) {
    return JSON.stringify([manager.targetSize, liveVersions(manager)]);
}
function liveVersions({ versions, instanceTemplate }) {
    return (versions?.length ? versions : [{ instanceTemplate }]).map((version) => ({
        template: (0,gcp_resource/* pathOf */.XM)(version.instanceTemplate),
        name: version.name ?? '',
        share: shareOf(version.targetSize?.fixed, version.targetSize?.percent),
        calculated: version.targetSize?.calculated ?? undefined,
    }));
}
function isStandby({ targetStatus }) {
    return targetStatus === 'STOPPED' || targetStatus === 'SUSPENDED';
}
function healthCheckOf(manager) {
    return manager.autoHealingPolicies?.find(({ healthCheck }) => healthCheck)?.healthCheck ?? undefined;
}
/** GKE names its groups so, and rolls them itself. */
function isGkeGroup({ name, updatePolicy }) {
    return /^gk[e3]-.*-grp$/.test(name ?? '') && updatePolicy?.type !== 'PROACTIVE';
}

;// CONCATENATED MODULE: ./src/clouds/gcp/balancers/rows.ts

/** Endpoints outside Google Cloud have an address and no VM. */
function addressOf({ ipAddress, ipv6Address, fqdn, port }) {
    return `${ipAddress ?? ipv6Address ?? fqdn ?? ''}:${port ?? ''}`;
}
/** A backend that is probed over both IP versions has a state for each. Keeps those that decide its traffic. */
function decidingStates({ ipAddressSelectionPolicy: policy }, status) {
    const { healthState, ipv6HealthState } = status;
    if (policy === 'IPV6_ONLY' && ipv6HealthState)
        return { ...status, healthState: undefined };
    if (policy === 'PREFER_IPV6' && [healthState, ipv6HealthState].includes('HEALTHY'))
        return { ...status, healthState: 'HEALTHY', ipv6HealthState: undefined };
    return status;
}
function toRows(status, key = (0,gcp_resource/* pathOf */.XM)(status.instance)) {
    const states = [status.healthState, status.ipv6HealthState].filter((state) => typeof state === 'string');
    return (states.length > 0 ? states : ['UNKNOWN']).map((state) => {
        if (state === 'HEALTHY')
            return { key, state, health: 'healthy' };
        if (state === 'UNHEALTHY')
            return { key, state, health: 'sick', reason: 'health check fails' };
        return { key, state, health: 'pending', reason: `has the health state ${state}` };
    });
}

;// CONCATENATED MODULE: ./src/clouds/gcp/balancers/missing-members.ts
// Members that state lists and the cloud does not. Compute takes a deleted VM out of its groups, and when
// its replacement has the same name, Terraform sees no change to those groups until the next plan.




/** Fields that state leaves empty match anything. Only a VM's name is compared, as a NEG gives no more. */
function missingFrom(owner, listed, live) {
    if (listed.length === 0)
        return [];
    const byVm = new Map();
    for (const endpoint of live) {
        const vm = (0,gcp_resource/* nameOf */.Vb)(endpoint.instance);
        byVm.set(vm, [...(byVm.get(vm) ?? []), endpoint]);
    }
    const isLive = ({ instance, ipAddress, fqdn, port }) => (byVm.get((0,gcp_resource/* nameOf */.Vb)(instance)) ?? []).some((endpoint) => (!ipAddress || ipAddress === endpoint.ipAddress) &&
        (!fqdn || fqdn === endpoint.fqdn) &&
        (!port || !endpoint.port || port === endpoint.port));
    return listed.filter((member) => !isLive(member)).map((member) => toMissing(owner, member));
}
function toMissing(owner, member) {
    const address = addressOf(member);
    const endpoint = member.instance ? vmEndpoint(member.instance) : { key: address, name: address };
    return { endpoint, from: owner.name, listedBy: member.listedBy };
}
/** The missing members join the live ones, so that they are counted and shown. */
function withMissing({ endpoints, rows }, missing, backend) {
    const all = [...endpoints, ...missing.map(({ endpoint }) => ({ ...endpoint, backend }))];
    const absences = missing.map(({ endpoint, from }) => ({
        key: endpoint.key,
        health: 'sick',
        state: 'missing',
        reason: `not in ${from}`,
    }));
    return { endpoints: [...new Map(all.map((one) => [one.key, one])).values()], rows: [...absences, ...rows] };
}
function missingProblems(missing) {
    if (missing.length === 0)
        return [];
    const distinct = (show) => [...new Set(missing.map(show))];
    const names = distinct(({ endpoint }) => endpoint.name);
    const listers = distinct(({ listedBy }) => listedBy);
    const one = names.length === 1;
    return [
        {
            code: 'member-missing',
            message: `${(0,words/* listSome */.XT)(names)} ${one ? 'is' : 'are'} missing from ${(0,words/* listSome */.XT)(distinct(({ from }) => from))}, though ` +
                `${(0,words/* listSome */.XT)(listers)} ${listers.length === 1 ? 'lists' : 'list'} ${one ? 'it' : 'them'}`,
            fix: 'Apply again: a replaced VM drops out of its groups, and the next plan adds it back. To do it in one apply, give ' +
                "each VM its own membership or network endpoint resource, with lifecycle.replace_triggered_by set to the VM's instance_id.",
            fails: { certainty: 'certain', graces: 1 },
        },
    ];
}

;// CONCATENATED MODULE: ./src/clouds/gcp/balancers/backend.ts






/** The result is absent when the backend is out of scope. */
async function readBackend(compute, link, { scope, health, onEnvoy, listed }) {
    const group = (0,gcp_resource/* parseResource */._Y)(link);
    if (!group || !['instanceGroups', 'networkEndpointGroups'].includes(group.collection))
        return scope.whole ? { endpoints: [], rows: [], unreported: (0,gcp_resource/* nameOf */.Vb)(link) || 'a backend' } : undefined;
    const expected = listed.get(group.path) ?? [];
    if (group.collection === 'networkEndpointGroups') {
        if (!scope.whole || !scope.includes(group.path))
            return undefined;
        if (!group.zone && !(group.region && health))
            return { endpoints: [], rows: [], unprobed: true };
        const endpoints = await compute.networkEndpoints(group);
        const missing = missingFrom(group, expected, endpoints);
        if (onEnvoy && endpoints.some(({ instance }) => !instance))
            return { endpoints: [], rows: [], unreported: group.name, missing };
        return {
            ...withMissing(joinEndpoints(group, endpoints, (await health?.()) ?? []), missing, group.path),
            missing,
        };
    }
    const manager = (0,gcp_resource/* sibling */.hg)(group, 'instanceGroupManagers');
    if (!scope.includes(manager.path) || (scope.whole && !scope.includes(group.path)))
        return undefined;
    const [managed, statuses] = await Promise.all([isManaged(compute, manager), health?.() ?? []]);
    const rows = statuses.flatMap((status) => toRows(status));
    if (managed)
        return { manager, endpoints: [], rows };
    const members = await compute.round.once(group.path, () => compute.groupMembers(group));
    const missing = missingFrom(group, expected, members.map((instance) => ({ instance })));
    const endpoints = members.map((vm) => ({ ...vmEndpoint(vm), backend: group.path }));
    return { ...withMissing({ endpoints, rows }, missing, group.path), missing };
}
/** A managed group has a manager of the same name. Only zonal groups can be unmanaged. */
async function isManaged(compute, manager) {
    return !manager.zone || Boolean(await unless('gone', readManager(compute, manager), () => undefined));
}
/** A VM may host many endpoints, such as pods. Each needs a row, and the VM counts once. */
function joinEndpoints(neg, endpoints, statuses) {
    const byHost = new Map();
    for (const status of statuses) {
        const host = status.instance ? (0,gcp_resource/* nameOf */.Vb)(status.instance) : '';
        byHost.set(host, [...(byHost.get(host) ?? []), status]);
    }
    const hosts = new Map();
    const rows = endpoints.flatMap((endpoint) => {
        const { instance } = endpoint;
        const address = addressOf(endpoint);
        const vm = instance && `projects/${neg.project}/zones/${neg.zone ?? ''}/instances/${(0,gcp_resource/* nameOf */.Vb)(instance)}`;
        const host = vm ? vmEndpoint(vm) : { key: address, name: address };
        hosts.set(host.key, { ...host, backend: neg.path });
        const own = (byHost.get(vm ? host.name : '') ?? []).filter((status) => describes(status, endpoint));
        if (own.length > 0)
            return own.flatMap((status) => toRows(status, host.key));
        return [{ key: host.key, health: 'pending', state: 'not listed', reason: `${address} is not listed yet` }];
    });
    return { endpoints: [...hosts.values()], rows };
}
function describes(status, { ipAddress, ipv6Address, port }) {
    if (port && status.port !== port)
        return false;
    if (ipv6Address && [status.ipv6Address, status.ipAddress].includes(ipv6Address))
        return true;
    return ipAddress ? status.ipAddress === ipAddress : !ipv6Address;
}

// EXTERNAL MODULE: ./src/clouds/boot-log.ts
var boot_log = __webpack_require__(42655);
;// CONCATENATED MODULE: ./src/clouds/gcp/boot-logs.ts



async function bootLogs(compute, project, verdict) {
    const findings = (0,boot_log/* instancesToExamine */.l)(verdict).map(async ({ name, zone }) => {
        const vm = (0,gcp_resource/* parseResource */._Y)(`projects/${project}/zones/${zone ?? ''}/instances/${name}`);
        try {
            return vm ? (0,boot_log/* bootLogFinding */.G)(verdict, name, await compute.consoleTail(vm)) : [];
        }
        catch (error) {
            compute.round.warn(`Could not read the console of ${name}: ${(0,failure/* messageOf */.bD)(error)}`);
            return [];
        }
    });
    return (await Promise.all(findings)).flat();
}

// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
;// CONCATENATED MODULE: ./src/clouds/gcp/probes/firewall.ts
// A reading of VPC firewall rules. Firewall policies are not among them, so it is only ever a hint.


function hostOf({ properties }) {
    return {
        network: (0,gcp_resource/* pathOf */.XM)(properties?.networkInterfaces?.[0]?.network),
        tags: properties?.tags?.items ?? [],
        accounts: (properties?.serviceAccounts ?? []).flatMap(({ email }) => email ?? []),
    };
}
/** The rule that decides TCP from `source` to `port`; with none, the traffic is denied. */
function decidingRule(rules, host, source, port) {
    const precedence = (rule) => (rule.priority ?? 1000) - (rule.denied?.length ? 0.5 : 0);
    return rules
        .filter((rule) => appliesTo(rule, host) && coversPort(rule, port))
        .filter(({ sourceRanges }) => sourceRanges?.some((range) => contains(range, source)))
        .sort((a, b) => precedence(a) - precedence(b))[0];
}
function appliesTo(rule, host) {
    if (rule.disabled || rule.direction === 'EGRESS' || (0,gcp_resource/* pathOf */.XM)(rule.network) !== host.network)
        return false;
    const targets = [...(rule.targetTags ?? []), ...(rule.targetServiceAccounts ?? [])];
    return targets.length === 0 || targets.some((target) => [...host.tags, ...host.accounts].includes(target));
}
function coversPort({ allowed, denied }, port) {
    const inRange = (range) => {
        const [low = 0, high = low] = range.split('-').map(Number);
        return low <= port && port <= high;
    };
    return [...(allowed ?? []), ...(denied ?? [])].some(({ IPProtocol, ports }) => ['tcp', '6', 'all'].includes(IPProtocol ?? '') && (!ports?.length || ports.some(inRange)));
}
function contains(outer, inner) {
    const [network = '', bits = '32'] = outer.split('/');
    const [address = '', innerBits = '32'] = inner.split('/');
    if (network.includes(':') || Number(bits) > Number(innerBits))
        return false;
    const range = new external_node_net_.BlockList();
    range.addSubnet(network, Number(bits));
    return range.check(address);
}

;// CONCATENATED MODULE: ./src/clouds/gcp/probes/diagnosis.ts






async function diagnoseProbes(compute, failing) {
    const { target, check, fleet, sick, servingPort } = failing;
    const probe = probeOf(check, fleet?.manager, servingPort);
    const answered = sick.some((instance) => instance.check === 'UNHEALTHY');
    const blocked = await firewallCause(compute, failing, probe.port).catch((error) => {
        compute.round.warn(`Could not check the firewall rules for ${target.name}: ${(0,failure/* messageOf */.bD)(error)}`);
    });
    const subject = `The health check ${check.name ?? ''} (${probe.text})`;
    const names = (0,words/* listSome */.XT)(sick.map(({ name }) => name));
    const unanswered = {
        code: 'probes-unanswered',
        message: `${subject} gets no answer from ${names}`,
        fix: 'Make sure that the server starts and listens on that port, on all addresses. boot-logs shows the console.',
    };
    const rejected = {
        code: 'probes-rejected',
        message: `${subject} ${answered ? 'gets a wrong answer from' : 'fails on'} ${names}`,
        fix: 'Make the server answer that probe with success (200 for HTTP), or correct the check. boot-logs shows the console.',
    };
    const timedOut = sick.every((instance) => instance.check === 'TIMEOUT');
    return [{ target: target.id, ...(blocked ?? (timedOut ? unanswered : rejected)) }];
}
async function firewallCause(compute, { fleet, sick, sources }, port) {
    const vm = fleet?.instances.find(({ instance }) => (0,gcp_resource/* nameOf */.Vb)(instance) === sick[0]?.name);
    const template = (0,gcp_resource/* parseResource */._Y)(vm?.version?.instanceTemplate ?? (fleet && liveVersions(fleet.manager)[0]?.template));
    // Probes that get an answer are let in, if only by a firewall policy, which is not listed.
    if (!template || port === undefined || sick.every(({ check }) => check === 'UNHEALTHY'))
        return undefined;
    const host = hostOf(await compute.round.once(template.path, () => compute.template(template)));
    const project = (0,gcp_resource/* parseResource */._Y)(host.network)?.project;
    if (!project)
        return undefined;
    const rules = await compute.round.once(`${project}/firewalls`, () => compute.firewalls(project));
    const decisions = sources.map((source) => ({ source, rule: decidingRule(rules, host, source, port) }));
    const blocked = decisions.filter(({ rule }) => !rule?.allowed?.length);
    if (blocked.length === 0)
        return undefined;
    const ranges = blocked.map(({ source }) => source).join(' and ');
    const denial = blocked.find(({ rule }) => rule)?.rule;
    const whom = host.tags[0] ? `the tag ${host.tags[0]}` : (host.accounts[0] ?? 'these instances');
    return {
        code: 'probes-blocked',
        message: denial
            ? `The firewall rule ${denial.name ?? ''} keeps ${ranges} from port ${port}`
            : `No firewall rule lets ${ranges} reach port ${port}`,
        fix: `Allow it for ${whom} in the network ${(0,gcp_resource/* nameOf */.Vb)(host.network)}, unless a firewall policy already does.`,
    };
}

;// CONCATENATED MODULE: ./src/clouds/gcp/balancers/diagnosis.ts




async function diagnoseBalancer(compute, target, facts) {
    const findings = await Promise.all([
        probeCauses(compute, target, facts),
        facts.withBootLogs ? bootLogs(compute, facts.project, target) : [],
    ]);
    return findings.flat();
}
async function probeCauses(compute, target, facts) {
    const { view, check, groups, sources, servingPort } = facts;
    if (!check || target.desired === 0)
        return [];
    const fleets = await Promise.all(groups.map((group) => readFleet(compute, group)));
    if (view.rows.every(({ state }) => state === 'not listed')) {
        const running = fleets.some(({ instances }) => instances.some(({ instanceStatus }) => instanceStatus === 'RUNNING'));
        return running || view.endpoints.length > 0 ? [noFrontend(target)] : [];
    }
    const rejected = new Set(view.rows.filter(({ health }) => health === 'sick').map(({ key }) => key));
    const suspects = [
        ...fleets.map((fleet) => ({ fleet, keys: fleet.instances.map(({ instance }) => (0,gcp_resource/* pathOf */.XM)(instance)) })),
        { fleet: undefined, keys: view.endpoints.map(({ key }) => key) },
    ];
    const findings = suspects.map(async ({ fleet, keys }) => {
        const sick = keys.filter((key) => rejected.has(key)).map((key) => ({ name: (0,gcp_resource/* nameOf */.Vb)(key) }));
        return sick.length > 0
            ? diagnoseProbes(compute, { target, check, fleet, sick, sources, servingPort })
            : [];
    });
    return (await Promise.all(findings)).flat();
}
function noFrontend({ id, name }) {
    return {
        code: 'no-frontend',
        target: id,
        message: `${name} reports no health for any instance, as happens when no forwarding rule leads to it`,
        fix: 'Point a forwarding rule at it, or list it in health-exclude if it is not in use.',
    };
}

;// CONCATENATED MODULE: ./src/clouds/gcp/balancers/backend-service.ts









/** A global or regional backend service. */
function watchBackendService(site, resource) {
    return {
        target: {
            kind: 'gcp-backend-service',
            id: resource.path,
            name: resource.name,
            link: backendServicePage(resource),
        },
        async read(round, scope) {
            const compute = site.client.compute(round);
            const service = await readService(compute, resource, scope);
            const checkLink = service.healthChecks?.[0];
            const healthOf = async (group) => (await compute.backendHealth(resource, group)).map((status) => decidingStates(service, status));
            const reads = activeGroups(service).map((group) => readBackend(compute, group, {
                scope,
                health: checkLink ? () => healthOf(group) : undefined,
                onEnvoy: isOnEnvoy(service),
                listed: site.listedMembers,
            }));
            const [check, read] = await Promise.all([readHealthCheck(compute, checkLink), Promise.all(reads)]);
            const backends = read.filter((backend) => backend !== undefined);
            const groups = backends.flatMap(({ manager }) => manager ?? []);
            const view = judgeBackendService({ service, check, backends, whole: scope.whole });
            return {
                relatives: groups.map((group) => site.watch(group)),
                judge: () => view,
                diagnose: (later, verdict, withBootLogs) => diagnoseBalancer(site.client.compute(later), verdict, {
                    project: resource.project,
                    withBootLogs,
                    view,
                    check,
                    groups,
                    sources: sourcesOf(service),
                    servingPort: service.portName ?? undefined,
                }),
            };
        },
    };
}
/** Relatives are looked up once, and another stack may delete its own meanwhile. That leaves no backends. */
function readService(compute, resource, { whole }) {
    const read = compute.backendService(resource);
    return whole ? read : unless('gone', read, () => ({}));
}
/** Global external load balancers probe from Google's own systems, whatever their scheme. */
function isOnEnvoy({ loadBalancingScheme: scheme, region }) {
    return /^INTERNAL_(SELF_)?MANAGED$/.test(scheme ?? '') || (scheme === 'EXTERNAL_MANAGED' && Boolean(region));
}
/** Drained and failover backends take no traffic. */
function activeGroups({ backends }) {
    return (backends ?? [])
        .filter(({ capacityScaler, failover }) => capacityScaler !== 0 && !failover)
        .map(({ group }) => group ?? '');
}
function judgeBackendService({ service, check, backends, whole }) {
    const empty = whole && activeGroups(service).length === 0;
    const nobodyToProbe = !empty && backends.every(({ unprobed }) => unprobed);
    const idle = backends.length > 0 ? 'its backends are never probed' : 'all its backends are excluded';
    const unreported = backends.flatMap((backend) => backend.unreported ?? []);
    return {
        role: 'balancer',
        groups: backends.flatMap(({ manager }) => manager?.path ?? []),
        endpoints: backends.flatMap(({ endpoints }) => endpoints),
        rows: backends.flatMap(({ rows }) => rows),
        checked: check !== undefined,
        noticeMs: noticeMsOf(check),
        hasUnmanaged: backends.some(({ manager, unprobed }) => !manager && !unprobed),
        blindSpot: unreported.length > 0 ? `the API does not report the health of ${(0,words/* listSome */.XT)(unreported)}` : undefined,
        idle: nobodyToProbe ? idle : undefined,
        problems: empty
            ? [noBackends(service)]
            : missingProblems(backends.flatMap(({ missing }) => missing ?? [])),
    };
}
function noBackends({ backends }) {
    return {
        code: 'no-backends',
        message: backends?.length
            ? 'Every backend is drained or a failover, so nothing serves'
            : 'It has no backends',
        fix: 'Add an active backend, or list the service in health-exclude if something else fills it later.',
        fails: { certainty: 'certain', graces: 1 },
    };
}

;// CONCATENATED MODULE: ./src/clouds/gcp/balancers/relatives.ts
// Who stands in front of a group, and behind a pool. The project-wide listings are read once.





/** Its target pools, and the backend services in its project that list it: often another stack's. */
async function balancersOf(compute, group, manager) {
    const region = group.region ?? regionOf(group.zone ?? '');
    const services = await linkingTo(compute, (0,gcp_resource/* sibling */.hg)(group, 'instanceGroups'), {
        what: `${group.project}'s backend services`,
        list: () => compute.allBackendServices(group.project),
        linksOf: ({ backends }) => (backends ?? []).map((backend) => backend.group),
        canBeIn: (location) => location === 'global' || location === region,
    });
    return [...(manager.targetPools ?? []).map(linkedResource), ...(services ?? [])];
}
/** Absent when the listing is denied. */
function groupsOf(compute, pool) {
    return linkingTo(compute, pool, {
        what: `${pool.project}'s instance groups`,
        list: () => compute.allManagers(pool.project),
        linksOf: ({ targetPools }) => targetPools ?? [],
        canBeIn: (location) => regionOf(location) === pool.region,
    });
}
/** A listing that lacks a location where relatives can be is no answer, and is asked for again next round. */
function linkingTo(compute, subject, search) {
    const { round } = compute;
    return round.remember(`${search.what} of ${subject.path}`, async () => {
        const listing = await round.once(search.what, () => readListing(compute, search));
        if (!listing)
            return undefined;
        const missing = listing.unreachable.filter((scope) => search.canBeIn((0,gcp_resource/* nameOf */.Vb)(scope)));
        if (missing.length > 0)
            throw new watcher/* ReadError */.F('transient', `the listing of ${search.what} could not reach ${(0,words/* listSome */.XT)(missing)}`);
        return listing.items
            .filter((item) => search.linksOf(item).some((link) => (0,gcp_resource/* pathOf */.XM)(link) === subject.path))
            .map(({ selfLink }) => linkedResource(selfLink));
    });
}
async function readListing({ round }, search) {
    const listing = await withoutPermission(search.list(), ({ message }) => {
        round.warn(`Could not list ${search.what}, so those outside this stack are not gated: ${message}`);
        return undefined;
    });
    if (listing?.unreachable.length)
        round.warn(`The listing of ${search.what} could not reach ${(0,words/* listSome */.XT)(listing.unreachable)}.`);
    return listing;
}
function regionOf(location) {
    return location.replace(/-[a-z]$/, '');
}

;// CONCATENATED MODULE: ./src/clouds/gcp/balancers/target-pool.ts










function watchTargetPool(site, resource) {
    return {
        target: {
            kind: 'gcp-target-pool',
            id: resource.path,
            name: resource.name,
            link: targetPoolPage(resource),
        },
        async read(round, scope) {
            const compute = site.client.compute(round);
            const [pool, found] = await Promise.all([
                compute.targetPool(resource),
                groupsBehind(compute, resource, scope),
            ]);
            const behind = found ?? [];
            const check = await readHealthCheck(compute, pool.healthChecks?.[0]);
            const members = pool.instances ?? [];
            const inScope = behind.filter(({ group }) => scope.includes(group.path));
            const managed = new Set(behind.flatMap(({ all }) => all));
            const others = scope.whole ? members.filter((vm) => !managed.has((0,gcp_resource/* pathOf */.XM)(vm))) : [];
            const serving = new Set(inScope.flatMap((fleet) => fleet.serving));
            const asked = check ? [...others, ...members.filter((vm) => serving.has((0,gcp_resource/* pathOf */.XM)(vm)))] : [];
            const rows = await Promise.all(asked.map((vm) => readRows(compute, resource, vm)));
            const listed = scope.whole ? (site.listedMembers.get(resource.path) ?? []) : [];
            const present = new Set(members.map(gcp_resource/* pathOf */.XM));
            // A managed group's VMs come and go, so state's list of them is out of date after every rollout.
            const missing = listed
                .filter(({ instance, maybeManaged }) => !present.has(instance ?? '') && (!maybeManaged || found?.length === 0))
                .map((member) => toMissing(resource, member));
            const groups = inScope.map(({ group }) => group);
            const view = {
                role: 'balancer',
                groups: groups.map(({ path }) => path),
                ...withMissing({ endpoints: others.map(vmEndpoint), rows: rows.flat() }, missing),
                checked: check !== undefined,
                noticeMs: noticeMsOf(check),
                idle: behind.length > 0 ? 'all its groups are excluded' : undefined,
                problems: missingProblems(missing),
            };
            return {
                relatives: groups.map((group) => site.watch(group)),
                judge: () => view,
                diagnose: (later, verdict, withBootLogs) => diagnoseBalancer(site.client.compute(later), verdict, {
                    project: resource.project,
                    withBootLogs,
                    view,
                    check,
                    groups,
                    sources: TARGET_POOL_SOURCES,
                }),
            };
        },
    };
}
/**
 * Excluded groups are read too, to tell their VMs from those that belong to no group.
 * The result is absent when groups cannot be listed.
 */
async function groupsBehind(compute, pool, scope) {
    const groups = scope.whole
        ? await groupsOf(compute, pool)
        : scope.bringers.flatMap((id) => (0,gcp_resource/* parseResource */._Y)(id) ?? []);
    if (!groups)
        return undefined;
    const fleets = groups.map(async (group) => {
        const fleet = await unless('gone', readFleet(compute, group), () => undefined);
        if (!fleet)
            return [];
        const all = fleet.instances.map(({ instance }) => (0,gcp_resource/* pathOf */.XM)(instance));
        const serving = fleet.instances.filter((vm) => !isStandby(vm)).map(({ instance }) => (0,gcp_resource/* pathOf */.XM)(instance));
        return [{ group, all, serving }];
    });
    return (await Promise.all(fleets)).flat();
}
/** One call for each VM. A VM that has just been deleted has no rows. */
async function readRows(compute, pool, vm) {
    const statuses = await unless('gone', compute.poolHealth(pool, vm), () => []);
    return statuses.flatMap((status) => toRows(status, (0,gcp_resource/* pathOf */.XM)(vm)));
}

;// CONCATENATED MODULE: ./src/clouds/gcp/gke/status.ts

const FAILED = new Set(['ERROR', 'STOPPING', 'DEGRADED', 'RUNNING_WITH_ERROR', 'ROLLBACK_STARTED']);
/** GKE's status says that the machines run, and nothing of the workloads on them. */
function workloadsUnseen(what) {
    return {
        code: 'workloads-unseen',
        message: `The ${what} is RUNNING, which does not show that its workloads serve`,
        fix: 'A health-urls entry can check the workloads, but this target stays unverified.',
        unverified: true,
    };
}
/** Autopilot's pools come and go with the workload, and their groups cannot be read. */
function isAutopilot(cluster, pool) {
    return cluster.autopilot?.enabled === true || pool.autopilotConfig?.enabled === true;
}
/** A cluster, or a pool whose nodes cannot be read, judged by its status alone. */
function judgeStatus(what, subject) {
    return {
        role: 'service',
        healthy: subject.status === 'RUNNING',
        reason: `the ${what} is ${subject.status ?? 'in an unknown state'}`,
        problems: [...statusProblems(what, subject.status, subject), workloadsUnseen(what)],
    };
}
/** A certain failure for a bad status or phase, quoting GKE's own conditions. */
function statusProblems(what, status, subject) {
    if (!FAILED.has(status ?? ''))
        return [];
    const conditions = (subject.conditions ?? []).flatMap(({ message }) => message ?? []);
    const said = (0,words/* excerpt */.Kb)([...new Set(conditions)].join(' ') || (subject.statusMessage ?? ''), 800);
    return [
        {
            code: 'gke-status',
            message: `The ${what} is ${status ?? ''}${said ? `: ${said}` : ''}`,
            fix: "Correct what GKE's conditions name, then apply again. Its operations in the console say more.",
            fails: { certainty: 'certain', graces: 0 },
        },
    ];
}

;// CONCATENATED MODULE: ./src/clouds/gcp/gke/cluster.ts




/** A cluster's own status. It brings its node pools, less Autopilot's and those that are being deleted. */
function watchCluster(site, resource) {
    return {
        target: { kind: 'gke-cluster', id: resource.path, name: resource.cluster, link: gkePage(resource) },
        async read(round) {
            const cluster = await site.client.cluster(round, resource);
            return {
                relatives: (cluster.nodePools ?? [])
                    .filter((pool) => pool.status !== 'STOPPING' && !isAutopilot(cluster, pool))
                    .map(({ name }) => site.watch(poolOf(resource, name))),
                judge: () => judgeStatus('cluster', cluster),
            };
        },
    };
}
function poolOf(cluster, name) {
    const pool = (0,gcp_resource/* parseGke */.FE)(`${cluster.path}/nodePools/${name ?? ''}`);
    if (pool)
        return pool;
    throw new watcher/* ReadError */.F('transient', `the reply lists a node pool named "${name ?? ''}"`);
}

;// CONCATENATED MODULE: ./src/clouds/gcp/mig/launch-errors.ts
// Why a group cannot create its VMs.


/** The first match names the cause. One that is not `lasting` may cure itself, so it never ends the gate. */
const CAUSES = [
    {
        match: /^\w*(RESOURCE_POOL_EXHAUSTED|STOCKOUT)/,
        code: 'stockout',
        lasting: false,
        fix: 'Wait for capacity, or use more zones or another machine type.',
    },
    {
        match: /^\w*QUOTA/,
        code: 'quota-exceeded',
        lasting: true,
        fix: 'Raise the quota, or lower the size or the surge.',
    },
    {
        match: /^IP_SPACE/,
        code: 'ip-range-exhausted',
        lasting: true,
        fix: "Widen the subnet's range, or lower the surge.",
    },
    { match: /^\w*NOT_FOUND .*image/i, code: 'image-missing', lasting: true, fix: 'Use an image that exists.' },
    {
        match: /^\w*(PERMISSION|ACCESS_DENIED)/,
        code: 'identity-denied',
        lasting: true,
        fix: "Grant what the message names to the project's Google APIs service agent, which creates the VMs.",
    },
    {
        match: /^\w*(NOT_FOUND|CONDITION_NOT_MET|INVALID|UNSUPPORTED)/,
        code: 'launch-error',
        lasting: true,
        fix: 'Correct the instance template as the message says.',
    },
];
/** With the two graces that follow, this makes the seven minutes that Google allows for a grant to spread. */
const IAM_DELAY_MS = 6 * 60_000;
const UNKNOWN_CAUSE = {
    code: 'launch-error',
    lasting: false,
    fix: "See the group's Errors tab in the console.",
};
/** The last failed attempt of each VM that is not running. These carry no time. */
function attemptErrors(instances) {
    return instances
        .filter(({ instanceStatus }) => instanceStatus !== 'RUNNING')
        .flatMap(({ instance, lastAttempt }) => (lastAttempt?.errors?.errors ?? []).map(({ code = 'UNKNOWN', message = '' }) => ({
        code,
        message,
        event: `${(0,gcp_resource/* nameOf */.Vb)(instance)} ${code}`,
    })));
}
/** `missing` says that the group lists fewer VMs than it should, so that no VM can show the error. */
function launchProblems(evidence, missing, circumstances) {
    const rolloutStart = (evidence.serverTime ?? Infinity) - circumstances.rolloutAgeMs;
    const recent = evidence.listedErrors
        .filter(({ timestamp }) => Date.parse(timestamp ?? '') >= rolloutStart)
        .map(({ error }) => ({ code: error?.code ?? 'UNKNOWN', message: error?.message ?? '' }));
    const isOurs = ({ code, event }) => !circumstances.earlierEvents?.has(event) || recent.some((error) => error.code === code);
    const problems = [
        ...attemptErrors(evidence.instances).map((error) => toProblem(error, isOurs(error))),
        ...(missing ? recent : []).map((error) => toProblem(error, true)),
        ...(missing ? autoscalerErrors(evidence.autoscaler) : []).map((error) => toProblem(error, true)),
    ].map((problem) => (awaitsGrant(problem, circumstances) ? { ...problem, fails: undefined } : problem));
    // One problem for each cause, and one that can end the gate before one that cannot.
    const ordered = problems.toSorted((a, b) => Number(Boolean(a.fails)) - Number(Boolean(b.fails)));
    return [...new Map(ordered.map((problem) => [problem.code, problem])).values()];
}
/** The apply may itself have granted the role, as for a new service account or a Shared VPC's subnet. */
function awaitsGrant({ code }, { applied, rolloutAgeMs }) {
    return code === 'identity-denied' && applied && rolloutAgeMs < IAM_DELAY_MS;
}
function autoscalerErrors(autoscaler) {
    return (autoscaler?.statusDetails ?? [])
        .map(({ type, message }) => ({
        code: type ?? 'UNKNOWN',
        message: `the autoscaler says: ${message ?? ''}`,
    }))
        .filter(({ code }) => autoscaler?.status === 'ERROR' || /QUOTA|STOCKOUT/.test(code));
}
function toProblem(error, ours) {
    const { code, lasting, fix } = CAUSES.find(({ match }) => match.test(`${error.code} ${error.message}`)) ?? UNKNOWN_CAUSE;
    return {
        code,
        message: `Instances cannot be created (${error.code}): ${(0,words/* excerpt */.Kb)(error.message, 500)}`,
        fix,
        fails: lasting && ours ? { certainty: 'heuristic', graces: 2, whileStalled: true } : undefined,
    };
}

// EXTERNAL MODULE: ./src/health/opinions.ts
var opinions = __webpack_require__(37667);
;// CONCATENATED MODULE: ./src/clouds/gcp/mig/member.ts



const ACTIONS = {
    CREATING: 'being created',
    CREATING_WITHOUT_RETRIES: 'being created',
    RECREATING: 'being recreated',
    VERIFYING: 'being verified',
    DELETING: 'being deleted',
    ABANDONING: 'leaving the group',
    RESTARTING: 'restarting',
    REFRESHING: 'being refreshed',
    RESUMING: 'resuming',
    STARTING: 'starting',
    STOPPING: 'stopping',
    SUSPENDING: 'being suspended',
};
const CHECKS = {
    HEALTHY: { health: 'healthy' },
    UNHEALTHY: { health: 'sick', reason: 'health check fails' },
    TIMEOUT: { health: 'sick', reason: 'health check times out' },
    DRAINING: { health: 'pending', reason: 'draining' },
    UNKNOWN: { health: 'pending', reason: 'no health reported yet' },
};
/** Renaming a version restarts its VMs, so names count where the VM has one. */
function runsVersion({ version }, { template, name }) {
    if (!version?.instanceTemplate)
        return false;
    return (0,gcp_resource/* pathOf */.XM)(version.instanceTemplate) === template && (!version.name || !name || version.name === name);
}
/** `expected` is absent when versions are not checked. */
function toMember(vm, expected) {
    const { currentAction, instanceStatus, targetStatus, version } = vm;
    const action = currentAction ?? 'UNKNOWN';
    return {
        ...vmEndpoint(vm.instance ?? vm.name),
        version: (0,gcp_resource/* nameOf */.Vb)(version?.instanceTemplate) || undefined,
        current: expected?.some((candidate) => runsVersion(vm, candidate)) ?? true,
        state: action === 'NONE' ? (instanceStatus ?? 'UNKNOWN') : action,
        running: instanceStatus === 'RUNNING',
        unsettled: unsettledReason(vm, action),
        leaving: ['DELETING', 'ABANDONING'].includes(action) || ['DELETED', 'ABANDONED'].includes(targetStatus ?? ''),
        restarting: action === 'RECREATING' || action === 'RESTARTING',
        // An update in place can keep the id.
        incarnation: `${vm.id ?? ''} ${(0,gcp_resource/* pathOf */.XM)(version?.instanceTemplate)}`,
        check: checkOf(vm),
    };
}
function unsettledReason({ instanceStatus, targetStatus }, action) {
    if (action !== 'NONE')
        return ACTIONS[action] ?? `has the unknown action ${action}`;
    if (instanceStatus !== 'RUNNING')
        return `is ${instanceStatus ?? 'not created'}`;
    return targetStatus && targetStatus !== 'RUNNING' ? `has the target status ${targetStatus}` : undefined;
}
function checkOf({ instanceHealth }) {
    const signals = (instanceHealth ?? []).map(({ detailedHealthState }) => {
        const state = detailedHealthState ?? 'UNKNOWN';
        return {
            state,
            ...(CHECKS[state] ?? { health: 'pending', reason: `has the unknown health state ${state}` }),
        };
    });
    return signals.length > 0 ? signals.reduce(opinions/* worseSignal */.HQ) : undefined;
}

;// CONCATENATED MODULE: ./src/clouds/gcp/gke/node-pool.ts









function watchNodePool(site, resource) {
    const name = `${resource.cluster}/${resource.pool ?? ''}`;
    return {
        target: { kind: 'gke-node-pool', id: resource.path, name, link: gkePage(resource) },
        async read(round) {
            const cluster = await site.client.cluster(round, resource);
            const pool = cluster.nodePools?.find((candidate) => candidate.name === resource.pool);
            if (!pool)
                throw new watcher/* ReadError */.F('gone', `the cluster has no node pool ${resource.pool ?? ''}`);
            if (isAutopilot(cluster, pool))
                return { relatives: [], judge: () => judgeStatus('node pool', pool) };
            const fleets = await readFleets(site.client.compute(round), pool);
            return {
                relatives: [],
                events: attemptErrors(fleets.flatMap(({ instances }) => instances)).map(({ event }) => event),
                judge: (circumstances) => judgeNodePool(pool, fleets, circumstances),
                diagnose: async (later, verdict, withBootLogs) => withBootLogs ? bootLogs(site.client.compute(later), resource.project, verdict) : [],
            };
        },
    };
}
/** A pool may still list a group that is gone. */
async function readFleets(compute, { instanceGroupUrls }) {
    const groups = (instanceGroupUrls ?? []).map(linkedResource);
    const fleets = await Promise.all(groups.map((group) => unless('gone', readFleet(compute, group), () => undefined)));
    return fleets.filter((fleet) => fleet !== undefined);
}
/** Versions are GKE's business: it changes a pool's template without always replacing the nodes. */
function judgeNodePool(pool, fleets, circumstances) {
    const instances = fleets.flatMap((fleet) => fleet.instances);
    const members = instances.map((vm) => toMember(vm, undefined));
    const size = fleets.reduce((total, { manager }) => total + (manager.targetSize ?? 0), 0);
    const phase = pool.updateInfo?.blueGreenInfo?.phase;
    const atSize = members.filter(({ leaving }) => !leaving).length === size;
    const stable = atSize && fleets.every(({ manager }) => manager.status?.isStable);
    return {
        role: 'group',
        desired: size,
        members,
        checked: false,
        managedService: true,
        rolling: rollingReason(pool, phase),
        unsettled: stable ? undefined : 'its instance groups are not stable yet',
        autoscaled: pool.autoscaling?.enabled === true,
        // GKE's autoscaler does not grow an idle pool to its minimum, so the groups' own sizes are what was asked for.
        whenEmpty: fleets.length > 0 ? 'intended' : 'wrong',
        problems: [
            ...statusProblems('node pool', pool.status, pool),
            ...statusProblems('blue-green update', phase, pool),
            ...launchProblems({ instances, listedErrors: [], serverTime: undefined }, false, circumstances),
            workloadsUnseen('node pool'),
        ],
    };
}
function rollingReason({ status }, phase) {
    if (phase && phase !== 'PHASE_UNSPECIFIED')
        return `a blue-green update is at ${phase}`;
    return status === 'RUNNING' ? undefined : `the node pool is ${status ?? 'in an unknown state'}`;
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/clouds/gcp/mig/boot-settings.ts
// The part of a VM's configuration that it may read only when it boots.

/** Metadata that takes effect on a running VM. A script or an image may read any other key at boot. */
const LIVE_KEYS = /^(ssh-keys|sshKeys|block-project-ssh-keys|windows-keys|enable-(oslogin.*|osconfig|guest-attributes)|serial-port-.*|(windows-)?shutdown-script.*)$/;
/** `template` is absent when neither state nor the API shows the one at `path`. */
function bootSettings(path, template, manager, unusedTemplates) {
    const parts = [
        { items: template ? itemsOf(template) : [path], time: template?.creationTimestamp },
        {
            items: readAtBoot(Object.entries(manager.allInstancesConfig?.properties?.metadata ?? {})),
            time: manager.status?.allInstancesConfig?.currentRevision,
        },
    ].filter(({ items }) => items.length > 0);
    return {
        digest: (0,external_node_crypto_.createHash)('sha256')
            .update(JSON.stringify(parts.map(({ items }) => items)))
            .digest('hex'),
        since: Math.max(...parts.map(({ time }) => Date.parse(time ?? '') || Infinity)),
        ambiguous: template !== undefined && unusedTemplates.some((other) => mayHaveReplaced(template, other, manager)),
    };
}
/**
 * The API does not say when a group took a template, so the template's creation stands in for that time.
 * It cannot when the group may have run `other` later: `other` is newer, or the template predates the group.
 */
function mayHaveReplaced(template, other, manager) {
    const createdAt = ({ creationTimestamp }) => Date.parse(creationTimestamp ?? '');
    return (other.properties?.machineType === template.properties?.machineType &&
        JSON.stringify(itemsOf(other)) !== JSON.stringify(itemsOf(template)) &&
        [other, manager].some((resource) => createdAt(resource) >= createdAt(template)));
}
function itemsOf({ properties }) {
    return readAtBoot((properties?.metadata?.items ?? []).map(({ key = '', value = '' }) => [key, value]));
}
function readAtBoot(items) {
    return items.filter(([key]) => !LIVE_KEYS.test(key)).sort(([a], [b]) => (a < b ? -1 : 1));
}

;// CONCATENATED MODULE: ./src/clouds/gcp/mig/boot-reader.ts





/** Reads the boots of a group that may update its VMs without restarting them. It keeps history. */
class BootReader {
    group;
    templates;
    /** By VM id. A restart that follows is seen as the VM's action. */
    startTimes = new Map();
    /** The digest that each VM was last seen starting with, by its link. */
    starts = new Map();
    mayList = true;
    constructor(group, templates) {
        this.group = group;
        this.templates = templates;
    }
    async read(compute, { manager, instances }) {
        if (!['REFRESH', 'NONE'].includes(manager.updatePolicy?.minimalAction ?? ''))
            return [];
        const vms = instances.filter((vm) => !isStandby(vm));
        const byTemplate = new Map();
        for (const path of new Set(vms.map(templateOf)))
            byTemplate.set(path, bootSettings(path, await this.template(compute, path), manager, this.templates.unused));
        const notBefore = Date.parse(manager.creationTimestamp ?? '') || -Infinity;
        const running = vms.flatMap((vm) => {
            const settings = byTemplate.get(templateOf(vm));
            if (settings && isStarting(vm))
                this.starts.set((0,gcp_resource/* pathOf */.XM)(vm.instance), settings.digest);
            return settings && !isStarting(vm) ? { vm, settings } : [];
        });
        if (running.some(({ settings }) => settings.since > -Infinity))
            await this.readStartTimes(compute, running.map(({ vm }) => vm));
        return running.map(({ vm, settings }) => ({
            vm,
            settings,
            startedAt: this.startTimes.get(vm.id ?? ''),
            notBefore,
            seenStarting: this.starts.get((0,gcp_resource/* pathOf */.XM)(vm.instance)) === settings.digest,
        }));
    }
    /** Older providers keep no creation time in state. */
    async template(compute, path) {
        const inState = this.templates.byPath.get(path);
        const template = (0,gcp_resource/* parseResource */._Y)(path);
        if (inState?.creationTimestamp || !template)
            return inState;
        const fallback = ({ message }) => {
            compute.round.warn(`Could not read the template ${template.name}: ${message}`);
            return inState;
        };
        return compute.round.remember(path, () => unless('gone', withoutPermission(compute.template(template), fallback), () => inState));
    }
    /** Without start times a boot is only harder to prove, so a failed listing is a warning. */
    async readStartTimes(compute, vms) {
        const unknown = vms.filter(({ id }) => this.mayList && !this.startTimes.has(id ?? ''));
        const zones = new Set(unknown.flatMap(({ instance }) => (0,gcp_resource/* parseResource */._Y)(instance)?.zone ?? []));
        const { project, name } = this.group;
        try {
            const listings = [...zones].map((zone) => compute.round.once(`${project}/${zone}/instances`, () => compute.startTimes(project, zone)));
            for (const { id, lastStartTimestamp } of (await Promise.all(listings)).flat()) {
                if (id && lastStartTimestamp)
                    this.startTimes.set(id, Date.parse(lastStartTimestamp));
            }
        }
        catch (error) {
            if (!(error instanceof watcher/* ReadError */.F))
                throw error;
            this.mayList = !(error instanceof PermissionDenied);
            compute.round.warn(`Could not read when the VMs of ${name} started: ${error.message}`);
        }
    }
}
function templateOf({ version }) {
    return (0,gcp_resource/* pathOf */.XM)(version?.instanceTemplate);
}
function isStarting({ currentAction, instanceStatus }) {
    return (['CREATING', 'RECREATING', 'RESTARTING', 'STARTING'].includes(currentAction ?? '') ||
        ['PROVISIONING', 'STAGING', 'TERMINATED'].includes(instanceStatus ?? ''));
}

;// CONCATENATED MODULE: ./src/clouds/gcp/mig/boots.ts
// Whether VMs have booted with the settings that they hold. With a minimal action of REFRESH or NONE, a group
// gives a running VM new metadata and reports it on the new version, but the new startup script never runs.



const existed = ({ id }) => `VM ${id ?? ''}`;
const hadTemplate = (vm) => `${existed(vm)} on ${templateOf(vm)}`;
const hadBooted = ({ vm, settings }) => `${existed(vm)} booted with ${settings.digest}`;
/** What the read before an apply notes of each VM, since the apply may delete the template that it ran. */
function bootEvents({ instances }, boots) {
    return [
        ...instances.flatMap((vm) => (vm.id ? [existed(vm), hadTemplate(vm)] : [])),
        ...boots.filter(startedSinceSettings).map(hadBooted),
    ];
}
function bootProblems({ manager, boots, serverTime }, { checkVersions, earlierEvents, rolloutAgeMs }) {
    const applyStart = (serverTime ?? Infinity) - rolloutAgeMs;
    const unproven = checkVersions ? boots.filter((boot) => !hasBooted(boot, earlierEvents, applyStart)) : [];
    if (unproven.length === 0)
        return [];
    const names = (0,words/* listSome */.XT)(unproven.map(({ vm }) => (0,gcp_resource/* nameOf */.Vb)(vm.instance)));
    const blind = unproven.some(({ startedAt, settings }) => startedAt === undefined || settings.since === Infinity);
    return [
        {
            code: 'not-restarted',
            message: `The update policy's minimal action is ${manager.updatePolicy?.minimalAction ?? ''}, and nothing shows that ` +
                `${names} booted with the current startup script and metadata`,
            fix: 'Restart those VMs, and set update_policy.minimal_action to RESTART or REPLACE for later releases.' +
                (blind
                    ? ' If they did restart, grant compute.instances.list and compute.instanceTemplates.get to show it.'
                    : ''),
            unverified: true,
        },
    ];
}
function hasBooted(boot, beforeApply, applyStart) {
    const { vm, settings, startedAt } = boot;
    if (boot.seenStarting || beforeApply?.has(hadBooted(boot)))
        return true;
    if (beforeApply && !beforeApply.has(existed(vm)) && startedAt === undefined)
        return true;
    // The apply may have chosen a template that is older than the VM, as a rollback can.
    const changedTemplate = beforeApply?.has(existed(vm)) && !beforeApply.has(hadTemplate(vm));
    return changedTemplate || settings.ambiguous ? lastStart(boot) > applyStart : startedSinceSettings(boot);
}
function startedSinceSettings(boot) {
    return !boot.settings.ambiguous && lastStart(boot) >= boot.settings.since;
}
function lastStart({ startedAt, notBefore }) {
    return startedAt ?? notBefore;
}

// EXTERNAL MODULE: ./src/core/duration.ts
var duration = __webpack_require__(98571);
;// CONCATENATED MODULE: ./src/clouds/gcp/mig/rollout.ts
// Whether a group has taken the applied versions, and why it never will.




function judgeRollout(fleet, applied, circumstances) {
    if (!circumstances.checkVersions)
        return { problems: [] };
    const live = liveVersions(fleet.manager);
    if (applied.length > 0 && rollout_outline(applied, circumstances) !== rollout_outline(live, circumstances)) {
        const problem = superseded(applied, live);
        return { expected: [...applied], rolling: problem.message, problems: [problem] };
    }
    const rolling = unfinishedReason(fleet);
    const onOld = fleet.instances.some((vm) => !isStandby(vm) && !live.some((version) => runsVersion(vm, version)));
    const inUse = live.filter(({ calculated }) => calculated).map(({ template }) => (0,gcp_resource/* nameOf */.Vb)(template));
    return {
        expected: live,
        sideBySide: inUse.length > 1 ? inUse : undefined,
        rolling,
        problems: onOld || rolling !== undefined ? neverRolls(fleet.manager) : [],
    };
}
/** Names and shares count only right after an apply: a later restart by hand renames the versions. */
function rollout_outline(versions, { applied }) {
    const lines = versions.map(({ template, name, share }) => applied ? `${template} ${name} ${share}` : template);
    return [...new Set(lines)].sort().join();
}
function unfinishedReason({ manager, instances }) {
    const versions = liveVersions(manager);
    const serving = instances.filter((vm) => !isStandby(vm));
    for (const version of versions.length > 1 ? versions : []) {
        const on = serving.filter((vm) => runsVersion(vm, version)).length;
        const meant = version.calculated ?? 0;
        if (on > meant)
            return `${on} on ${(0,gcp_resource/* nameOf */.Vb)(version.template)}, which should have ${meant}`;
    }
    const { versionTarget, allInstancesConfig, stateful } = manager.status ?? {};
    const oldStandby = instances.some((vm) => isStandby(vm) && !versions.some((version) => runsVersion(vm, version)));
    if (!versionTarget?.isReached && !oldStandby)
        return 'the version target is not reached';
    if (allInstancesConfig?.effective === false)
        return 'the all-instances configuration is not in effect';
    if (stateful?.perInstanceConfigs?.allEffective === false)
        return 'per-instance configurations are not in effect';
    return undefined;
}
/** For a group that is at rest with its rollout unfinished. GKE rolls its own groups. */
function neverRolls(manager) {
    const { updatePolicy, status } = manager;
    if (!status?.isStable || isGkeGroup(manager))
        return [];
    if (updatePolicy?.type !== 'PROACTIVE')
        return [stuck('is OPPORTUNISTIC', 'type to PROACTIVE')];
    const limit = updatePolicy.mostDisruptiveAllowedAction ?? 'REPLACE';
    if (limit === 'REPLACE')
        return [];
    return [stuck(`allows at most ${limit}`, 'most_disruptive_allowed_action to REPLACE')];
}
function stuck(policy, setting) {
    return {
        code: 'old-versions',
        message: `The update policy ${policy}, so instances stay on their old version and nothing will replace them`,
        fix: `Set update_policy.${setting}, or list the group in allow-old-versions if it is rolled by other means.`,
        fails: { certainty: 'certain', graces: 1 },
    };
}
function superseded(applied, live) {
    const show = (versions) => (0,words/* listSome */.XT)(versions.map(({ template, name, share }) => {
        const notes = [name, share].filter(Boolean).join(', ');
        return notes ? `${(0,gcp_resource/* nameOf */.Vb)(template)} (${notes})` : (0,gcp_resource/* nameOf */.Vb)(template);
    }));
    return {
        code: 'superseded',
        message: `The group is set to ${show(live)}, but ${show(applied)} was applied`,
        fix: 'Something else changed the group. Deploy one change at a time, then apply again.',
        fails: { certainty: 'certain', graces: 1 },
    };
}

;// CONCATENATED MODULE: ./src/clouds/gcp/mig/judge.ts








function judgeGroup(snapshot, circumstances) {
    const { manager, instances, applied } = snapshot;
    // GKE changes a group's template without always replacing the nodes.
    const checkVersions = circumstances.checkVersions && (applied !== undefined || !isGkeGroup(manager));
    const rollout = judgeRollout(snapshot, applied?.versions ?? [], { ...circumstances, checkVersions });
    const members = instances.filter((vm) => !isStandby(vm)).map((vm) => toMember(vm, rollout.expected));
    const serving = members.filter(({ leaving }) => !leaving).length;
    const desired = desiredSize(snapshot);
    return {
        role: 'group',
        desired,
        members,
        checked: healthCheckOf(manager) !== undefined,
        versions: rollout.sideBySide,
        rolling: rollout.rolling,
        unsettled: judge_unsettledReason(snapshot, serving, desired),
        autoscaled: minimumOf(snapshot) !== undefined,
        whenEmpty: isMeantToBeEmpty(snapshot) ? 'intended' : 'allowed',
        noticeMs: noticeMsOf(snapshot.check),
        problems: [
            ...rollout.problems,
            ...launchProblems(snapshot, serving < desired, circumstances),
            ...crashLoop(snapshot, members, circumstances),
            ...bootProblems(snapshot, { ...circumstances, checkVersions }),
        ],
    };
}
/** Absent when the group has no autoscaler. */
function minimumOf({ autoscaler, applied }) {
    if (!autoscaler)
        return applied?.autoscaledMinimum;
    const policy = autoscaler.autoscalingPolicy;
    return policy?.mode === 'OFF' ? 0 : (policy?.minNumReplicas ?? 0);
}
/** A creation without retries that fails lowers the live size, so that alone cannot be trusted. */
function desiredSize(sizing) {
    return Math.max(sizing.manager.targetSize ?? 0, minimumOf(sizing) ?? sizing.applied?.size ?? 0);
}
/** For a group outside state, the live size is the only sign of what its owner asked for. */
function isMeantToBeEmpty(sizing) {
    const { manager, applied } = sizing;
    return minimumOf(sizing) === undefined && (applied ? applied.size : manager.targetSize) === 0;
}
function judge_unsettledReason(snapshot, serving, desired) {
    const { manager, instances } = snapshot;
    const size = manager.targetSize ?? 0;
    if (size < desired) {
        const source = minimumOf(snapshot) === undefined ? 'that was applied' : "that is the autoscaler's minimum";
        return `its target size is ${size}, below the ${desired} ${source}`;
    }
    if (serving !== size)
        return `it has ${serving} instances, and a target size of ${size}`;
    const busyWithStandby = instances.some((vm) => isStandby(vm) && (vm.currentAction ?? 'NONE') !== 'NONE');
    return manager.status?.isStable || busyWithStandby ? undefined : 'the group is not stable yet';
}
function crashLoop({ manager, repairs }, members, { provenVersions }) {
    const everHealthy = new Set(members.filter(({ key }) => repairs.get(key)?.everHealthy).map(({ version }) => version));
    const looping = members.filter(({ key, current, version }) => current &&
        (repairs.get(key)?.repairs ?? 0) >= 2 &&
        !everHealthy.has(version) &&
        !provenVersions.has(version ?? ''));
    const [first] = looping;
    if (!first)
        return [];
    const delayMs = (manager.autoHealingPolicies?.[0]?.initialDelaySec ?? 0) * 1000;
    const lifeMs = repairs.get(first.key)?.lastLifeMs;
    const given = lifeMs === undefined ? '' : `, and ${first.name} last ran for ${(0,duration/* formatDuration */.a)(lifeMs)}`;
    return [
        {
            code: 'crash-loop',
            message: `Crash loop: the new version has never been healthy, and the group has recreated ` +
                `${(0,words/* listSome */.XT)(looping.map(({ name }) => name))} twice or more. The initial delay is ${(0,duration/* formatDuration */.a)(delayMs)}${given}`,
            fix: 'Find out why the server does not come up (boot-logs shows the console). If it only needs longer, raise initial_delay_sec.',
            fails: { certainty: 'heuristic', graces: 0 },
        },
    ];
}

;// CONCATENATED MODULE: ./src/clouds/gcp/mig/repairs.ts

/** The records after one more round, by VM path. */
function trackRepairs(before, instances, now) {
    return new Map(instances.map((vm) => [(0,gcp_resource/* pathOf */.XM)(vm.instance), advance(before.get((0,gcp_resource/* pathOf */.XM)(vm.instance)), vm, now)]));
}
function advance(previous, vm, now) {
    const version = `${(0,gcp_resource/* pathOf */.XM)(vm.version?.instanceTemplate)} ${vm.version?.name ?? ''}`;
    // Taking a new version is an update, however it is done.
    const last = previous?.version === version ? previous : undefined;
    const recreating = vm.currentAction === 'RECREATING';
    const running = vm.instanceStatus === 'RUNNING' && !recreating;
    const newId = Boolean(vm.id && last?.id && vm.id !== last.id);
    const repaired = last !== undefined && !last.rebuilding && (recreating || newId);
    const healthy = running && vm.instanceHealth?.[0]?.detailedHealthState === 'HEALTHY';
    const ranSince = last?.runningSince;
    return {
        version,
        id: vm.id ?? last?.id,
        // A VM that has not run yet may get several ids while its creation is retried.
        rebuilding: !running && (recreating || newId || (last?.rebuilding ?? true)),
        repairs: (last?.repairs ?? 0) + Number(repaired),
        everHealthy: healthy || (last?.everHealthy ?? false),
        runningSince: (repaired ? undefined : ranSince) ?? (running ? now : undefined),
        lastLifeMs: repaired && now !== undefined && ranSince !== undefined ? now - ranSince : last?.lastLifeMs,
    };
}

;// CONCATENATED MODULE: ./src/clouds/gcp/mig/watcher.ts















/** A zonal or regional managed instance group. */
function watchGroup(site, group, applied) {
    let repairs = new Map();
    const bootReader = new BootReader(group, site.templates);
    return {
        target: { kind: 'gcp-mig', id: group.path, name: group.name, link: groupPage(group) },
        async read(round, scope) {
            const compute = site.client.compute(round);
            const manager = await readManager(compute, group);
            const [fleet, autoscaler, check, balancers] = await Promise.all([
                readFleet(compute, group),
                readAutoscaler(compute, manager),
                readHealthCheck(compute, healthCheckOf(manager)),
                scope.whole ? balancersOf(compute, group, manager) : [],
            ]);
            const errors = attemptErrors(fleet.instances);
            const troubled = errors.length > 0 || fleet.instances.length < desiredSize({ manager, autoscaler, applied });
            const listedErrors = troubled ? await readErrors(compute, group) : [];
            const boots = await bootReader.read(compute, fleet);
            const { serverTime } = compute;
            repairs = trackRepairs(repairs, fleet.instances, serverTime);
            const snapshot = {
                ...fleet,
                autoscaler,
                check,
                applied,
                listedErrors,
                serverTime,
                repairs,
                boots,
            };
            return {
                relatives: balancers.map((balancer) => site.watch(balancer)),
                events: [...errors.map(({ event }) => event), ...bootEvents(fleet, boots)],
                judge: (circumstances) => judgeGroup(snapshot, circumstances),
                async diagnose(later, verdict, withBootLogs) {
                    const api = site.client.compute(later);
                    const sick = verdict.instances.filter(({ check }) => check === 'TIMEOUT' || check === 'UNHEALTHY');
                    const findings = await Promise.all([
                        check && sick.length > 0
                            ? diagnoseProbes(api, { target: verdict, check, fleet, sick, sources: AUTOHEALING_SOURCES })
                            : [],
                        withBootLogs ? bootLogs(api, group.project, verdict) : [],
                    ]);
                    return findings.flat();
                },
            };
        },
    };
}
async function readAutoscaler(compute, manager) {
    const link = manager.status?.autoscaler;
    return link ? unless('gone', compute.autoscaler(linkedResource(link)), () => undefined) : undefined;
}
/** The list only dates and explains errors, so the group can be judged without it. */
async function readErrors(compute, group) {
    try {
        return await compute.managerErrors(group);
    }
    catch (error) {
        if (!(error instanceof watcher/* ReadError */.F))
            throw error;
        compute.round.warn(`Could not list the errors of ${group.name}: ${error.message}`);
        return [];
    }
}

;// CONCATENATED MODULE: ./src/clouds/gcp/state/members.ts



const VM_TYPE = /^google_compute_instance(_from_template|_from_machine_image)?$/;
function listedMembers(resources, resourcesBefore) {
    const withMemberships = new Set([...resources, ...resourcesBefore].flatMap(membership).map(([group]) => group));
    const vms = new Set(resources.filter(({ type }) => VM_TYPE.test(type)).map(selfPath));
    const entries = resources.flatMap((resource) => [
        ...groupInstances(resource, withMemberships),
        ...membership(resource),
        ...networkEndpoints(resource),
        ...poolInstances(resource, vms),
    ]);
    const byOwner = new Map();
    for (const [owner, member] of entries) {
        const members = byOwner.get(owner) ?? [];
        members.push(member);
        byOwner.set(owner, members);
    }
    return byOwner;
}
/**
 * When the code leaves `instances` out, or membership resources fill the group, state holds the members as of
 * the last refresh. That list is ignored, since it still names a VM whose membership the apply has removed.
 */
function groupInstances(resource, withMemberships) {
    if (resource.type !== 'google_compute_instance_group')
        return [];
    const group = selfPath(resource);
    if (withMemberships.has(group) || resource.configured?.('instances') === 'no')
        return [];
    return instancesOf(resource).map((vm) => [group, { instance: (0,gcp_resource/* pathOf */.XM)(vm), listedBy: resource.address }]);
}
function membership({ type, address, values }) {
    if (type !== 'google_compute_instance_group_membership')
        return [];
    const scope = scopeOf(values, 'zone');
    const group = `${scope}/instanceGroups/${(0,gcp_resource/* nameOf */.Vb)((0,attributes/* text */.Qq)(values, 'instance_group'))}`;
    return [[group, { instance: vmPath(scope, (0,attributes/* text */.Qq)(values, 'instance')), listedBy: address }]];
}
function networkEndpoints({ type, address, values }) {
    const [matched, regional, several] = /^google_compute_(region_)?network_endpoint(s)?$/.exec(type) ?? [];
    if (!matched)
        return [];
    const scope = scopeOf(values, regional ? 'region' : 'zone');
    const name = (0,gcp_resource/* nameOf */.Vb)((0,attributes/* text */.Qq)(values, `${regional ?? ''}network_endpoint_group`));
    return (several ? (0,attributes/* blocks */.Bv)(values, 'network_endpoints') : [values]).map((endpoint) => [
        `${scope}/networkEndpointGroups/${name}`,
        {
            instance: vmPath(scope, (0,attributes/* text */.Qq)(endpoint, 'instance')),
            ipAddress: (0,attributes/* text */.Qq)(endpoint, 'ip_address'),
            fqdn: (0,attributes/* text */.Qq)(endpoint, 'fqdn'),
            port: (0,attributes/* count */.U9)(endpoint, 'port'),
            listedBy: address,
        },
    ]);
}
/** A pool keeps its members in state as `ZONE/NAME`. */
function poolInstances(resource, vms) {
    if (resource.type !== 'google_compute_target_pool' || resource.configured?.('instances') === 'no')
        return [];
    const pool = selfPath(resource);
    const project = (0,gcp_resource/* parseResource */._Y)(pool)?.project ?? '';
    return instancesOf(resource).map((vm) => {
        const instance = (0,gcp_resource/* pathOf */.XM)(vm.replace(/^([^/]+)\/([^/]+)$/, `projects/${project}/zones/$1/instances/$2`));
        return [pool, { instance, listedBy: resource.address, maybeManaged: !vms.has(instance) }];
    });
}
function instancesOf({ values }) {
    return Array.isArray(values.instances) ? values.instances.filter((vm) => typeof vm === 'string') : [];
}
function selfPath({ values }) {
    return (0,gcp_resource/* pathOf */.XM)((0,attributes/* text */.Qq)(values, 'self_link') ?? (0,attributes/* text */.Qq)(values, 'id'));
}
function vmPath(scope, nameOrLink) {
    return nameOrLink && ((0,gcp_resource/* parseResource */._Y)(nameOrLink)?.path ?? `${scope}/instances/${(0,gcp_resource/* nameOf */.Vb)(nameOrLink)}`);
}

// EXTERNAL MODULE: ./src/core/json.ts
var json = __webpack_require__(86153);
;// CONCATENATED MODULE: ./src/clouds/gcp/state/templates.ts



function templatesIn(resources) {
    const ofType = (type) => resources.filter((resource) => type.test(resource.type)).map(({ values }) => values);
    const byPath = new Map(ofType(/^google_compute_(region_)?instance_template$/).map((values) => [
        (0,gcp_resource/* pathOf */.XM)((0,attributes/* text */.Qq)(values, 'self_link') ?? (0,attributes/* text */.Qq)(values, 'id')),
        toTemplate(values),
    ]));
    const used = new Set(ofType(/^google_compute_(region_)?instance_group_manager$/)
        .flatMap((values) => (0,attributes/* blocks */.Bv)(values, 'version'))
        .map((version) => (0,gcp_resource/* pathOf */.XM)((0,attributes/* text */.Qq)(version, 'instance_template'))));
    return { byPath, unused: [...byPath].filter(([path]) => !used.has(path)).map(([, template]) => template) };
}
function toTemplate(values) {
    const metadata = (0,json/* isObject */.Gv)(values.metadata) ? values.metadata : {};
    const items = Object.keys(metadata).map((key) => ({ key, value: (0,attributes/* text */.Qq)(metadata, key) }));
    const script = (0,attributes/* text */.Qq)(values, 'metadata_startup_script');
    if (script)
        items.push({ key: 'startup-script', value: script });
    return {
        creationTimestamp: (0,attributes/* text */.Qq)(values, 'creation_timestamp'),
        properties: { machineType: (0,attributes/* text */.Qq)(values, 'machine_type'), metadata: { items } },
    };
}

;// CONCATENATED MODULE: ./src/clouds/gcp/index.ts












const TYPES = new Set([
    'google_compute_instance_group_manager',
    'google_compute_region_instance_group_manager',
    'google_compute_backend_service',
    'google_compute_region_backend_service',
    'google_compute_target_pool',
    'google_container_cluster',
    'google_container_node_pool',
]);
function watch(site, resource, applied) {
    if ('cluster' in resource)
        return resource.pool ? watchNodePool(site, resource) : watchCluster(site, resource);
    if (resource.collection === 'backendServices')
        return watchBackendService(site, resource);
    if (resource.collection === 'targetPools')
        return watchTargetPool(site, resource);
    return watchGroup(site, resource, applied);
}
function parse(link) {
    return (0,gcp_resource/* parseGke */.FE)(link) ?? (0,gcp_resource/* parseResource */._Y)(link);
}
/** A Compute self link is the API's own spelling, where an id may hold the project's number. */
function locate({ address, values }) {
    const id = (0,attributes/* text */.Qq)(values, 'id') ?? '';
    const resource = (0,gcp_resource/* parseGke */.FE)(id) ?? (0,gcp_resource/* parseResource */._Y)((0,attributes/* text */.Qq)(values, 'self_link')) ?? (0,gcp_resource/* parseResource */._Y)(id);
    if (resource)
        return resource;
    throw (0,failure/* invalidInput */.aY)('state', `${address} has the id "${id}", which is not a projects/… path.`, UPGRADE);
}
const UPGRADE = 'Refresh the state with a current google provider.';
const discoverGcp = ({ resources, resourcesBefore = [], targets, identities, env }) => {
    const site = {
        client: new GcpClient(env, identities[0]),
        listedMembers: listedMembers(resources, resourcesBefore),
        templates: templatesIn(resources),
        watch: (resource) => watch(site, resource),
    };
    const minimums = autoscaledMinimums(resources);
    const stateful = groupsWithInstanceConfigs([...resources, ...resourcesBefore]);
    const inState = resources
        .filter(({ type }) => TYPES.has(type))
        .map((entry) => {
        const resource = locate(entry);
        const watcher = watch(site, resource, appliedGroup(entry, minimums.get(resource.path), stateful.has(resource.path)));
        return { ...watcher, target: { ...watcher.target, address: entry.address } };
    });
    return [...inState, ...targets.flatMap((target) => parse(target) ?? []).map((named) => site.watch(named))];
};


/***/ })

};
