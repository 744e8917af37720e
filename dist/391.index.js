export const id = 391;
export const ids = [391];
export const modules = {

/***/ 76522:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ targetPoolPage),
/* harmony export */   Ni: () => (/* binding */ gkePage),
/* harmony export */   rN: () => (/* binding */ backendServicePage),
/* harmony export */   vG: () => (/* binding */ groupPage),
/* harmony export */   z9: () => (/* binding */ vmEndpoint)
/* harmony export */ });
/* harmony import */ var _resource_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91899);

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
/** A VM's key, name, zone and console page, from any link to it. */
function vmEndpoint(link) {
    const vm = (0,_resource_js__WEBPACK_IMPORTED_MODULE_0__/* .parseResource */ ._Y)(link);
    return {
        key: (0,_resource_js__WEBPACK_IMPORTED_MODULE_0__/* .pathOf */ .XM)(link),
        name: (0,_resource_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(link),
        zone: vm?.zone,
        link: vm && page(`compute/instancesDetail/zones/${vm.zone ?? ''}/instances/${vm.name}`, vm.project),
    };
}


/***/ }),

/***/ 38308:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JC: () => (/* binding */ PermissionDenied),
/* harmony export */   KC: () => (/* binding */ toCredentialsError),
/* harmony export */   NJ: () => (/* binding */ unless),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   sK: () => (/* binding */ toReadError),
/* harmony export */   wP: () => (/* binding */ withoutPermission)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77522);
/* harmony import */ var _health_watcher_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65190);



const RATE_LIMITS = /^(rateLimitExceeded|userRateLimitExceeded|quotaExceeded|RATE_LIMIT_EXCEEDED)$/;
const CREDENTIALS_FIX = 'Log in before this step, for example with google-github-actions/auth. Prefer its credentials file to an access token, which cannot be renewed.';
/**
 * The API accepts the credentials, but they lack a permission. Missing or rejected credentials are a plain
 * ReadError.
 */
class PermissionDenied extends _health_watcher_js__WEBPACK_IMPORTED_MODULE_1__/* .ReadError */ .F {
    constructor(message, fix) {
        super('denied', message, fix);
    }
}
function statusOf(error) {
    return error?.response?.status;
}
function toReadError(error, permission) {
    if (error instanceof _health_watcher_js__WEBPACK_IMPORTED_MODULE_1__/* .ReadError */ .F)
        return error;
    const status = statusOf(error);
    const body = error.response?.data?.error;
    const reasons = [...(body?.errors ?? []), ...(body?.details ?? [])].map(({ reason }) => reason ?? '');
    const detail = (0,_core_words_js__WEBPACK_IMPORTED_MODULE_2__/* .excerpt */ .Kb)(body?.message ?? (status ? `HTTP ${status} from a proxy or gateway` : (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)), 400);
    if (status === 429 || reasons.some((reason) => RATE_LIMITS.test(reason))) {
        return new _health_watcher_js__WEBPACK_IMPORTED_MODULE_1__/* .ReadError */ .F('rate-limited', `rate limited: ${detail}`);
    }
    if (status === 401)
        return new _health_watcher_js__WEBPACK_IMPORTED_MODULE_1__/* .ReadError */ .F('denied', `the credentials were rejected: ${detail}`, CREDENTIALS_FIX);
    if (reasons.includes('SERVICE_DISABLED'))
        return new _health_watcher_js__WEBPACK_IMPORTED_MODULE_1__/* .ReadError */ .F('denied', detail, 'Enable that API.');
    // A reply without Google's error body comes from a proxy. Its 403 or 404 says nothing about the resource.
    if (!body)
        return new _health_watcher_js__WEBPACK_IMPORTED_MODULE_1__/* .ReadError */ .F('transient', detail);
    if (status === 403) {
        const role = permission.startsWith('container.')
            ? 'roles/container.clusterViewer'
            : 'roles/compute.viewer';
        return new PermissionDenied(`${permission} was denied: ${detail}`, `Grant ${permission}; ${role} has it.`);
    }
    return new _health_watcher_js__WEBPACK_IMPORTED_MODULE_1__/* .ReadError */ .F(status === 404 ? 'gone' : 'transient', detail);
}
/** A token service that is down is retried. Anything else is a fault in the credentials. */
function toCredentialsError(error, impersonated) {
    const status = statusOf(error);
    const unreachable = /ECONN|ETIMEDOUT|EAI_AGAIN|ENOTFOUND|socket hang up|aborted|timeout/i.test((0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error));
    const down = status === undefined ? unreachable : status === 429 || status >= 500;
    const message = `no Google credentials: ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_2__/* .excerpt */ .Kb)((0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error), 400)}`;
    const fix = impersonated && status === 403
        ? `Grant the job's identity roles/iam.serviceAccountTokenCreator on ${impersonated}.`
        : CREDENTIALS_FIX;
    return new _health_watcher_js__WEBPACK_IMPORTED_MODULE_1__/* .ReadError */ .F(down ? 'transient' : 'denied', message, fix);
}
/** Returns the read's result, or the fallback's when the read fails with this kind of error. */
async function unless(kind, read, fallback) {
    try {
        return await read;
    }
    catch (error) {
        if (error instanceof _health_watcher_js__WEBPACK_IMPORTED_MODULE_1__/* .ReadError */ .F && error.kind === kind)
            return fallback(error);
        throw error;
    }
}
/** Returns the read's result, or the fallback's when the read lacks its optional permission. */
function withoutPermission(read, fallback) {
    return unless('denied', read, (error) => {
        if (error instanceof PermissionDenied)
            return fallback(error);
        throw error;
    });
}


/***/ }),

/***/ 21942:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ agentFor)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44708);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_https__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41692);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_tls__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var https_proxy_agent__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57659);
/* harmony import */ var proxy_from_env__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98182);






/**
 * A proxy agent that checks the certificate of an IP address against that address. https-proxy-agent gives
 * TLS no server name for such a host, so Node would check it against the proxy's name or `localhost`.
 */
class TunnelAgent extends https_proxy_agent__WEBPACK_IMPORTED_MODULE_4__/* .HttpsProxyAgent */ .b {
    connect(...[request, options]) {
        const { host = '' } = options;
        if (!options.secureEndpoint || !node_net__WEBPACK_IMPORTED_MODULE_2___default().isIP(host))
            return super.connect(request, options);
        return super.connect(request, {
            ...options,
            checkServerIdentity: (_name, certificate) => node_tls__WEBPACK_IMPORTED_MODULE_3___default().checkServerIdentity(host, certificate),
        });
    }
}
/** An agent that reaches `url` as HTTPS_PROXY, HTTP_PROXY and NO_PROXY say. */
function agentFor(url, options) {
    const proxy = (0,proxy_from_env__WEBPACK_IMPORTED_MODULE_5__/* .getProxyForUrl */ .T)(url);
    if (proxy)
        return new TunnelAgent(proxy, options);
    return url.startsWith('https:') ? new (node_https__WEBPACK_IMPORTED_MODULE_1___default().Agent)(options) : new (node_http__WEBPACK_IMPORTED_MODULE_0___default().Agent)(options);
}


/***/ }),

/***/ 99422:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ gcpClient)
});

// EXTERNAL MODULE: ./node_modules/googleapis/build/src/apis/compute/v1.js
var v1 = __webpack_require__(3997);
// EXTERNAL MODULE: ./src/health/watcher.ts
var watcher = __webpack_require__(65190);
;// CONCATENATED MODULE: ./src/clouds/gcp/aggregated.ts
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

;// CONCATENATED MODULE: ./src/clouds/gcp/compute.ts



const sdk = new v1/* compute_v1 */.Y.Compute({});
/** Lets a listing succeed although a region is down. The SDK sends this parameter, though its types lack it. */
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
    /** Reads a health check. A legacy HTTP or HTTPS check is returned in the shape of a current one. */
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
        // Drop the first line when it may be cut, because the redactor cannot recognise half a secret.
        return Number(reply.start) > 0 ? contents.replace(/^.*/, '') : contents;
    }
    send(project, permission, call) {
        return this.transport.send(this.round, project, `compute.${permission}`, call);
    }
    /**
     * Reads one resource. A reply with no name is refused, so that its missing fields do not pass for empty
     * ones.
     */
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
// EXTERNAL MODULE: ./src/clouds/gcp/errors.ts
var errors = __webpack_require__(38308);
;// CONCATENATED MODULE: ./src/clouds/gcp/credentials.ts




const SCOPES = ['https://www.googleapis.com/auth/cloud-platform'];
/**
 * The library's retries are off, because the gate retries each request itself. The timeout keeps a token
 * request that hangs from blocking every later one.
 */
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
            // Drop the client only if it could not be created. One that just failed to get a token is kept, because
            // the library prints a notice for each new client.
            client.catch(rejected);
            throw (0,errors/* toCredentialsError */.KC)(error, this.impersonated);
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
        // The dummy project id keeps the library from searching for one, which would ask gcloud and the metadata
        // server.
        return new src.GoogleAuth({
            // eslint-disable-next-line @typescript-eslint/no-deprecated -- It is the job's own key, of any type that the provider takes.
            credentials,
            scopes: SCOPES,
            projectId: '-',
            clientOptions: CLIENT_OPTIONS,
        }).getClient();
    }
}
/**
 * Reads a key from JSON or a file. The parser's and file system's errors are replaced: they could quote the
 * key.
 */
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
/**
 * Removes the API's version path from one of the provider's custom endpoints, because the SDK adds it itself.
 */
function rootOf(endpoint, versionPath) {
    return endpoint ? endpoint.trim().replace(versionPath, '') : undefined;
}

;// CONCATENATED MODULE: ./src/clouds/gcp/transport.ts



/**
 * Sends SDK calls to one API. The SDK's retries are off, because `Round.request` retries and sets deadlines.
 */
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
                    if ((0,errors/* statusOf */.c2)(error) === 401)
                        return this.attempt(call, signal);
                    throw error;
                });
            }
            catch (error) {
                throw (0,errors/* toReadError */.sK)(error, permission);
            }
        });
    }
    async attempt(call, signal) {
        const { headers, rejected } = await this.credentials.authorize();
        try {
            const reply = await call({ rootUrl: this.rootUrl, agent: this.agent, headers, signal, retry: false });
            // The SDK returns a body that is not JSON as it came, without an error.
            if (Object.prototype.toString.call(reply.data) !== '[object Object]') {
                throw new watcher/* ReadError */.F('transient', 'the reply is not JSON');
            }
            this.serverTime = Date.parse(new Headers(reply.headers).get('date') ?? '') || this.serverTime;
            return reply.data;
        }
        catch (error) {
            if ((0,errors/* statusOf */.c2)(error) === 401)
                rejected();
            throw error;
        }
    }
}

;// CONCATENATED MODULE: ./src/clouds/gcp/client.ts



/** Every call that the gate makes to Google Cloud goes through this client. */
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
    /** Reads a cluster once a round. The reply holds its node pools, so their watchers share it. */
    cluster(round, { project, location, cluster }) {
        const name = `projects/${project}/locations/${location}/clusters/${cluster}`;
        return round.once(name, async () => {
            const { clusters } = await Promise.all(/* import() */[__webpack_require__.e(883), __webpack_require__.e(688)]).then(__webpack_require__.bind(__webpack_require__, 82688));
            return this.containerApi.send(round, project, 'container.clusters.get', (options) => clusters.get({ name }, options));
        });
    }
}

// EXTERNAL MODULE: ./src/clouds/identities.ts
var identities = __webpack_require__(32550);
;// CONCATENATED MODULE: ./src/targets/shared/gcp/client.ts


const clients = new WeakMap();
/** All kinds on Google Cloud share one client, so that they log in once. */
function gcpClient(context) {
    const client = clients.get(context) ?? new GcpClient(context.env, context.settings.identities.find(identities/* isServiceAccount */.H4));
    clients.set(context, client);
    return client;
}


/***/ })

};
