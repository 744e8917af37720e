export const id = 6;
export const ids = [6];
export const modules = {

/***/ 47976:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   iq: () => (/* binding */ describeGroups),
/* harmony export */   xw: () => (/* binding */ describeActivities),
/* harmony export */   zH: () => (/* binding */ describeNewestRefresh)
/* harmony export */ });
/* harmony import */ var _aws_sdk_client_auto_scaling__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48932);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56421);


const AUTO_SCALING = { name: 'autoscaling', Sdk: _aws_sdk_client_auto_scaling__WEBPACK_IMPORTED_MODULE_1__/* .AutoScalingClient */ .yis };
/** The named groups, or all of them. A name that does not exist is left out. */
async function describeGroups(round, client, names) {
    const groups = [];
    let token;
    do {
        const input = { AutoScalingGroupNames: names, MaxRecords: 100, NextToken: token };
        token = await client.call(round, AUTO_SCALING, 'DescribeAutoScalingGroups', async (sdk, options) => {
            const page = await sdk.send(new _aws_sdk_client_auto_scaling__WEBPACK_IMPORTED_MODULE_1__/* .DescribeAutoScalingGroupsCommand */ .NkQ(input), options);
            groups.push(...(0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .present */ .Eb)(page.AutoScalingGroups).map(completeGroup));
            return page.NextToken;
        });
    } while (token);
    return groups;
}
function completeGroup(group) {
    for (const instance of group.Instances ?? [])
        (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .complete */ .My)(instance, 'InstanceId');
    return (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .complete */ .My)(group, 'AutoScalingGroupName', 'DesiredCapacity', 'MinSize', 'MaxSize');
}
/**
 * Reads a group's newest refresh and the time at AWS. Timestamps are compared with that time, because the
 * runner's clock may differ.
 */
function describeNewestRefresh(round, client, name) {
    return client.call(round, AUTO_SCALING, 'DescribeInstanceRefreshes', async (sdk, options) => {
        const command = new _aws_sdk_client_auto_scaling__WEBPACK_IMPORTED_MODULE_1__/* .DescribeInstanceRefreshesCommand */ .XcR({ AutoScalingGroupName: name, MaxRecords: 1 });
        let date;
        command.middlewareStack.add((next) => async (args) => {
            const result = await next(args);
            date = result.response.headers.date;
            return result;
        }, { step: 'deserialize' });
        const reply = await sdk.send(command, options);
        const serverTime = Date.parse((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .present */ .Eb)(date));
        if (Number.isNaN(serverTime))
            throw new Error('the reply had no valid Date header');
        return { refresh: (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .present */ .Eb)(reply.InstanceRefreshes)[0], serverTime };
    });
}
/**
 * Reads the newest 100 activities. Further pages are skipped: they go back six weeks, and say nothing about
 * this rollout.
 */
function describeActivities(round, client, name) {
    return client.call(round, AUTO_SCALING, 'DescribeScalingActivities', async (sdk, options) => {
        const command = new _aws_sdk_client_auto_scaling__WEBPACK_IMPORTED_MODULE_1__/* .DescribeScalingActivitiesCommand */ .hM1({ AutoScalingGroupName: name, MaxRecords: 100 });
        return (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .present */ .Eb)((await sdk.send(command, options)).Activities);
    });
}


/***/ }),

/***/ 35711:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ AwsClient),
  o: () => (/* binding */ inBatches)
});

// EXTERNAL MODULE: ./src/clouds/aws/errors.ts
var errors = __webpack_require__(56421);
// EXTERNAL MODULE: ./node_modules/@aws-sdk/client-sts/dist-cjs/index.js
var dist_cjs = __webpack_require__(71695);
// EXTERNAL MODULE: ./node_modules/@aws-sdk/credential-provider-node/dist-cjs/index.js
var credential_provider_node_dist_cjs = __webpack_require__(5861);
// EXTERNAL MODULE: ./src/health/watcher.ts
var watcher = __webpack_require__(65190);
// EXTERNAL MODULE: ./src/clouds/aws/arn.ts
var aws_arn = __webpack_require__(6395);
;// CONCATENATED MODULE: ./src/clouds/aws/rate-limits.ts
/**
 * The gate's share of each API. AWS throttles all callers in one region of an account together, so the
 * gate takes at most 40% of a quota and leaves the rest to Terraform, autoscalers and controllers.
 */
const RATE_LIMITS = {
    // AWS allows a burst of 40 reads, and 10 a second.
    elasticloadbalancing: { api: 'Elastic Load Balancing', burst: 16, perSecond: 4 },
    // AWS publishes no figures for Auto Scaling, so it gets the share of the strictest API that has some.
    autoscaling: { api: 'Auto Scaling', burst: 16, perSecond: 4 },
    // AWS allows a burst of 100 reads, and 20 a second.
    ec2: { api: 'EC2', burst: 40, perSecond: 8 },
    // The gate calls STS only to log in, which needs far less than AWS allows.
    sts: { api: 'STS', burst: 10, perSecond: 4 },
};

;// CONCATENATED MODULE: ./src/clouds/aws/request.ts


/** Sends one operation within its API's budget for the region, and turns its failure into a ReadError. */
function request(round, { account, region }, service, operation, send) {
    const attempt = (signal) => send(signal).catch((error) => {
        throw (0,errors/* toReadError */.sK)(error, `${service}:${operation}`, account);
    });
    return round.request(`account ${account} in ${region}`, attempt, RATE_LIMITS[service]);
}

// EXTERNAL MODULE: ./src/clouds/proxy.ts
var proxy = __webpack_require__(21942);
;// CONCATENATED MODULE: ./src/clouds/aws/transport.ts

/** Each service's prefix in host names and IAM actions, with its suffix in `AWS_ENDPOINT_URL_*`. */
const SERVICES = {
    autoscaling: 'AUTO_SCALING',
    ec2: 'EC2',
    elasticloadbalancing: 'ELASTIC_LOAD_BALANCING_V2',
    sts: 'STS',
};
/**
 * The settings of an SDK client for one service. The SDK makes one attempt, because the round handles retries
 * and deadlines.
 */
function transportFor(service, place, env) {
    const endpoint = [env[`AWS_ENDPOINT_URL_${SERVICES[service]}`], env.AWS_ENDPOINT_URL].find(Boolean);
    const domain = place.partition === 'aws-cn' ? 'amazonaws.com.cn' : 'amazonaws.com';
    const url = endpoint ?? `https://${service}.${place.region}.${domain}`;
    // The SDK itself ignores the proxy variables.
    const agent = (0,proxy/* agentFor */.P)(url, { keepAlive: true });
    return {
        region: place.region,
        endpoint,
        maxAttempts: 1,
        requestHandler: url.startsWith('https:') ? { httpsAgent: agent } : { httpAgent: agent },
    };
}

;// CONCATENATED MODULE: ./src/clouds/aws/login.ts







/** Returns credentials for the account of `place`, and throws if it has none for that account. */
async function logIn(round, place, { env, identities }) {
    const transport = transportFor('sts', place, env);
    const credentials = jobCredentials(env, transport);
    const sts = new dist_cjs/* STSClient */.iM({ ...transport, credentials });
    const callSts = (operation, send) => request(round, place, 'sts', operation, send);
    const role = identities.find((arn) => (0,aws_arn/* placeOf */.$t)(arn).account === place.account);
    if (role) {
        return callSts('AssumeRole', async (abortSignal) => {
            const command = new dist_cjs/* AssumeRoleCommand */.QL({ RoleArn: role, RoleSessionName: 'terraform-health-gate' });
            const keys = (0,errors/* present */.Eb)((await sts.send(command, { abortSignal })).Credentials);
            return {
                accessKeyId: (0,errors/* present */.Eb)(keys.AccessKeyId),
                secretAccessKey: (0,errors/* present */.Eb)(keys.SecretAccessKey),
                sessionToken: keys.SessionToken,
            };
        });
    }
    // Check the account. Groups are looked up by name, so the wrong account could answer with a healthy group
    // of the same name.
    const account = await callSts('GetCallerIdentity', async (abortSignal) => (0,errors/* present */.Eb)((await sts.send(new dist_cjs/* GetCallerIdentityCommand */.zI(), { abortSignal })).Account));
    if (account === place.account)
        return credentials;
    throw new watcher/* ReadError */.F('denied', `The gate's credentials are for AWS account ${account}, but the target is in account ${place.account}.`, `Add a role of account ${place.account} to health-identity, such as the one that the provider assumes.`);
}
/**
 * The job's own credentials. Keys in the environment win over `AWS_PROFILE`, as in Terraform. The SDK would
 * prefer the profile.
 */
function jobCredentials(env, { region, requestHandler }) {
    const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey } = env;
    if (accessKeyId && secretAccessKey) {
        return { accessKeyId, secretAccessKey, sessionToken: env.AWS_SESSION_TOKEN };
    }
    return (0,credential_provider_node_dist_cjs.defaultProvider)({
        profile: env.AWS_PROFILE,
        filepath: env.AWS_SHARED_CREDENTIALS_FILE,
        configFilepath: env.AWS_CONFIG_FILE,
        ignoreCache: true,
        clientConfig: { region, requestHandler },
    });
}

;// CONCATENATED MODULE: ./src/clouds/aws/client.ts




/** Calls the AWS APIs in one region of one account. */
class AwsClient {
    place;
    access;
    /** Names the account and region in the keys of shared reads, so that they do not mix with another client's. */
    key;
    session;
    constructor(place, access) {
        this.place = place;
        this.access = access;
        this.key = `aws ${place.account} ${place.region}`;
    }
    /** Sends one operation. If the credentials have expired, it logs in again and repeats it once. */
    async call(round, service, operation, send) {
        const attempt = async (session) => {
            const sdk = this.sdkFor(service, await session);
            return request(round, this.place, service.name, operation, (abortSignal) => send(sdk, { abortSignal }));
        };
        const session = this.open(round);
        try {
            return await attempt(session);
        }
        catch (error) {
            if (!(error instanceof errors/* ExpiredCredentials */.Yh))
                throw error;
            if (this.session === session)
                this.session = undefined;
            return attempt(this.open(round));
        }
    }
    open(round) {
        return (this.session ??= logIn(round, this.place, this.access).then((credentials) => ({ credentials, sdks: new Map() }), (error) => {
            this.session = undefined;
            throw error;
        }));
    }
    sdkFor({ name, Sdk }, { credentials, sdks }) {
        if (!sdks.has(name)) {
            sdks.set(name, new Sdk({ ...transportFor(name, this.place, this.access.env), credentials }));
        }
        return sdks.get(name);
    }
}
/** Reads `items` in requests of at most `size`, all at once. */
async function inBatches(items, size, read) {
    const batches = Array.from({ length: Math.ceil(items.length / size) }, (_, index) => items.slice(index * size, (index + 1) * size));
    return (await Promise.all(batches.map(read))).flat();
}


/***/ }),

/***/ 56421:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eb: () => (/* binding */ present),
/* harmony export */   My: () => (/* binding */ complete),
/* harmony export */   Yh: () => (/* binding */ ExpiredCredentials),
/* harmony export */   sK: () => (/* binding */ toReadError)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77522);
/* harmony import */ var _health_watcher_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65190);



const THROTTLED = /Throttl|RequestLimitExceeded|TooManyRequests/;
const EXPIRED = /^(ExpiredToken|RequestExpired)/;
const REJECTED = /^(InvalidClientTokenId|SignatureDoesNotMatch|AuthFailure|UnrecognizedClient)/;
const DENIED = /^(AccessDenied|UnauthorizedOperation)/;
const TRANSIENT = /^(ResourceContention|HealthUnavailable|RequestTimeout|IDPCommunicationError)/;
/** A denial because the credentials have expired. It is the only one that logging in again can fix. */
class ExpiredCredentials extends _health_watcher_js__WEBPACK_IMPORTED_MODULE_1__/* .ReadError */ .F {
    constructor(action) {
        super('denied', `The AWS credentials have expired, so ${action} was refused.`, 'Make them outlast the apply and the gate: raise aws-role-duration in the reusable workflow (or role-duration-seconds in your own), and the maximum session duration of the role.');
    }
}
/** Turns an SDK error into a ReadError. `action` is the IAM action of the request that failed. */
function toReadError(error, action, account) {
    if (error instanceof _health_watcher_js__WEBPACK_IMPORTED_MODULE_1__/* .ReadError */ .F)
        return error;
    const { name = '', $metadata } = error;
    const status = $metadata?.httpStatusCode ?? 0;
    // The SDK adds a line of advice for developers to a parser's error message. That line is dropped.
    const detail = (0,_core_words_js__WEBPACK_IMPORTED_MODULE_2__/* .excerpt */ .Kb)((0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).replace(/\n\s*Deserialization error.*/s, ''), 300);
    const failed = `${action} failed${status ? ` with HTTP ${status}` : ''}: ${detail}`;
    if (name === 'CredentialsProviderError') {
        return new _health_watcher_js__WEBPACK_IMPORTED_MODULE_1__/* .ReadError */ .F('denied', `No AWS credentials were found: ${detail}`, 'Log in before this step, as for Terraform: set aws-role in the reusable workflow, or use aws-actions/configure-aws-credentials.');
    }
    if (THROTTLED.test(name) || status === 429)
        return new _health_watcher_js__WEBPACK_IMPORTED_MODULE_1__/* .ReadError */ .F('rate-limited', failed);
    if (EXPIRED.test(name))
        return new ExpiredCredentials(action);
    if (REJECTED.test(name)) {
        const fix = "Check the job's AWS keys, and that the region is enabled for the account.";
        return new _health_watcher_js__WEBPACK_IMPORTED_MODULE_1__/* .ReadError */ .F('denied', `AWS rejected the credentials for ${action}: ${detail}`, fix);
    }
    if (DENIED.test(name)) {
        const fix = action === 'sts:AssumeRole'
            ? "Let the job's identity assume the role in health-identity, in that role's trust policy."
            : `Allow ${action} on "*" for the gate's identity in account ${account}.`;
        return new _health_watcher_js__WEBPACK_IMPORTED_MODULE_1__/* .ReadError */ .F('denied', `Permission ${action} was denied: ${detail}`, fix);
    }
    if (name.startsWith('TargetGroupNotFound'))
        return new _health_watcher_js__WEBPACK_IMPORTED_MODULE_1__/* .ReadError */ .F('gone', detail);
    // EC2 learns of a new instance a moment after Auto Scaling lists it.
    if (name === 'InvalidInstanceID.NotFound')
        return new _health_watcher_js__WEBPACK_IMPORTED_MODULE_1__/* .ReadError */ .F('changed', failed);
    const refused = status >= 400 && status < 500 && status !== 408 && !TRANSIENT.test(name);
    return new _health_watcher_js__WEBPACK_IMPORTED_MODULE_1__/* .ReadError */ .F(refused ? 'denied' : 'transient', failed);
}
/**
 * Throws if a reply lacks the field. The SDK parses an empty or unrelated body as a reply with no fields,
 * which must not be taken for an empty list.
 */
function present(field) {
    if (field === undefined)
        throw new Error('the reply was incomplete');
    return field;
}
/** Throws if a part of a reply lacks one of the fields that a verdict depends on. */
function complete(part, ...fields) {
    for (const field of fields)
        present(part[field]);
    return part;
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

/***/ 86240:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ readBootLogs)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _boot_log_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19135);
/* harmony import */ var _clouds_aws_arn_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6395);



/**
 * Reads the consoles of failing instances. A failed read is only a warning, so that the other findings are
 * kept.
 */
async function readBootLogs(round, client, verdict) {
    const ids = (0,_boot_log_js__WEBPACK_IMPORTED_MODULE_1__/* .instancesToDiagnose */ .w)(verdict)
        .map(({ name }) => name)
        .filter(_clouds_aws_arn_js__WEBPACK_IMPORTED_MODULE_2__/* .isInstanceId */ .zo);
    const findings = ids.map(async (id) => {
        const { getConsoleOutput } = await Promise.all(/* import() */[__webpack_require__.e(193), __webpack_require__.e(710)]).then(__webpack_require__.bind(__webpack_require__, 66710));
        try {
            return (0,_boot_log_js__WEBPACK_IMPORTED_MODULE_1__/* .bootLogFinding */ .G)(verdict, id, await getConsoleOutput(round, client, id));
        }
        catch (error) {
            round.warn(`Boot logs were not read. ${(0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`);
            return [];
        }
    });
    return (await Promise.all(findings)).flat();
}


/***/ }),

/***/ 87742:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TT: () => (/* binding */ targetGroupsOf),
/* harmony export */   Ue: () => (/* binding */ awsRegion)
/* harmony export */ });
/* unused harmony export AwsRegion */
/* harmony import */ var _clouds_aws_arn_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6395);
/* harmony import */ var _clouds_aws_autoscaling_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47976);
/* harmony import */ var _clouds_aws_client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35711);
/* harmony import */ var _clouds_identities_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32550);
/* harmony import */ var _health_watcher_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65190);





const regions = new WeakMap();
/**
 * The object for one region of one account. The AWS kinds share it, so that they share a login and their
 * reads.
 */
function awsRegion(context, place) {
    const known = regions.get(context) ?? new Map();
    regions.set(context, known);
    const client = new _clouds_aws_client_js__WEBPACK_IMPORTED_MODULE_2__/* .AwsClient */ .t(place, {
        env: context.env,
        identities: context.settings.identities.filter(_clouds_identities_js__WEBPACK_IMPORTED_MODULE_3__/* .isRoleArn */ .GW),
    });
    const region = known.get(client.key) ?? new AwsRegion(client);
    known.set(client.key, region);
    return region;
}
function targetGroupsOf(group) {
    const sources = (group.TrafficSources ?? []).filter((source) => source.Type === 'elbv2');
    return [
        ...new Set([...(group.TargetGroupARNs ?? []), ...sources.flatMap((source) => source.Identifier ?? [])]),
    ];
}
/** The client for one region of one account, and the Auto Scaling groups that are known there. */
class AwsRegion {
    client;
    groups = new Map();
    constructor(client) {
        this.client = client;
    }
    /**
     * Adds a group, and returns it as it was first added. A group then has one id, although some ARNs of it
     * have `*` for its UUID.
     */
    addGroup(resource, isDirect) {
        const known = this.groups.get(resource.name) ?? { resource, isDirect };
        this.groups.set(resource.name, known);
        return known.resource;
    }
    /**
     * Reads a group. The first call in a round reads all known groups together, and a group that is added later
     * in the round is read by itself.
     */
    async readGroup(round, name) {
        const { key } = this.client;
        const known = await round.once(`${key} groups`, () => this.readGroups(round, [...this.groups.keys()]));
        if (known.has(name))
            return known.get(name);
        return (await round.once(`${key} group ${name}`, () => this.readGroups(round, [name]))).get(name);
    }
    /** The groups attached to a target group: the known ones, and with `search` those of other stacks too. */
    async groupsBehind(round, arn, search) {
        const isAttached = (group) => !group.Status && targetGroupsOf(group).includes(arn);
        const listed = search ? await this.listGroups(round) : [];
        for (const { AutoScalingGroupARN: id = '', AutoScalingGroupName: name = '' } of listed?.filter(isAttached) ?? []) {
            this.addGroup((0,_clouds_aws_arn_js__WEBPACK_IMPORTED_MODULE_0__/* .parseGroup */ .hb)(id) ?? (0,_clouds_aws_arn_js__WEBPACK_IMPORTED_MODULE_0__/* .groupNamed */ .Z0)(this.client.place, name), false);
        }
        const found = await Promise.all([...this.groups].map(async ([name, known]) => {
            const group = await this.readGroup(round, name);
            return group && isAttached(group) ? [{ ...known, group }] : [];
        }));
        return { groups: found.flat(), searchDenied: listed === undefined };
    }
    async readGroups(round, names) {
        const groups = await (0,_clouds_aws_client_js__WEBPACK_IMPORTED_MODULE_2__/* .inBatches */ .o)(names, 50, (batch) => (0,_clouds_aws_autoscaling_js__WEBPACK_IMPORTED_MODULE_1__/* .describeGroups */ .iq)(round, this.client, batch));
        return new Map(names.map((name) => [name, groups.find((group) => group.AutoScalingGroupName === name)]));
    }
    /**
     * Lists every group in the region, once for all rounds, because no API gives the groups behind a target
     * group. Undefined if the listing is denied.
     */
    async listGroups(round) {
        const key = `${this.client.key} listing`;
        try {
            return await round.once(key, () => round.remember(key, () => (0,_clouds_aws_autoscaling_js__WEBPACK_IMPORTED_MODULE_1__/* .describeGroups */ .iq)(round, this.client)));
        }
        catch (error) {
            if (!(error instanceof _health_watcher_js__WEBPACK_IMPORTED_MODULE_4__/* .ReadError */ .F) || error.kind !== 'denied')
                throw error;
            round.warn(`Other Auto Scaling groups behind the target groups are not checked. ${error.message}`);
            return undefined;
        }
    }
}


/***/ }),

/***/ 99148:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ unidentified)
/* harmony export */ });
/**
 * A watcher for a resource whose state lacks what is needed to read it. The run's result is then `unverified`
 * at best.
 */
function unidentified(address, lacking) {
    const message = `${address} is not checked, because state does not give ${lacking}.`;
    const fix = "Refresh the state, or name the target's ARN in health-targets and exclude this address.";
    const view = {
        role: 'service',
        healthy: true,
        reason: message,
        problems: [{ code: 'unidentified-target', message, fix, unverified: true }],
    };
    return {
        target: { id: address, name: address, address },
        read: () => Promise.resolve({ linked: [], judge: () => view }),
    };
}


/***/ }),

/***/ 19135:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ bootLogFinding),
/* harmony export */   w: () => (/* binding */ instancesToDiagnose)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _health_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10415);


const MAX_INSTANCES = 3;
const MAX_LINES = 30;
/** The failing instances whose consoles are worth showing. */
function instancesToDiagnose({ instances }) {
    return instances
        .filter(({ status, sick, current }) => !(0,_health_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .passes */ .W)(status) && (sick || current))
        .slice(0, MAX_INSTANCES);
}
/**
 * Makes a finding of a console's last lines. It never cuts a line, because the redactor cannot recognise half
 * a secret.
 */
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


/***/ })

};
