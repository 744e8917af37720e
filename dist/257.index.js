export const id = 257;
export const ids = [257];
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

/***/ 55621:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ AwsClient),
  o: () => (/* binding */ inBatches)
});

// EXTERNAL MODULE: ./src/clouds/aws/api/errors.ts
var errors = __webpack_require__(13608);
// EXTERNAL MODULE: ./node_modules/@aws-sdk/client-sts/dist-cjs/index.js
var dist_cjs = __webpack_require__(71695);
// EXTERNAL MODULE: ./node_modules/@aws-sdk/credential-provider-node/dist-cjs/index.js
var credential_provider_node_dist_cjs = __webpack_require__(5861);
// EXTERNAL MODULE: ./src/health/watcher.ts
var watcher = __webpack_require__(65190);
// EXTERNAL MODULE: ./src/clouds/aws/arn.ts
var aws_arn = __webpack_require__(6395);
;// CONCATENATED MODULE: ./src/clouds/aws/api/rate-limits.ts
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

;// CONCATENATED MODULE: ./src/clouds/aws/api/request.ts


/** Sends one operation within its API's budget for the region, and turns its failure into a ReadError. */
function request(round, { account, region }, service, operation, send) {
    const attempt = (signal) => send(signal).catch((error) => {
        throw (0,errors/* toReadError */.sK)(error, `${service}:${operation}`, account);
    });
    return round.request(`account ${account} in ${region}`, attempt, RATE_LIMITS[service]);
}

// EXTERNAL MODULE: ./src/clouds/proxy.ts
var proxy = __webpack_require__(21942);
;// CONCATENATED MODULE: ./src/clouds/aws/api/transport.ts

/** Each service's prefix in host names and IAM actions, with its suffix in `AWS_ENDPOINT_URL_*`. */
const SERVICES = {
    autoscaling: 'AUTO_SCALING',
    ec2: 'EC2',
    elasticloadbalancing: 'ELASTIC_LOAD_BALANCING_V2',
    sts: 'STS',
};
/** How an SDK client reaches one service. It makes one attempt, since the round owns retries and deadlines. */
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

;// CONCATENATED MODULE: ./src/clouds/aws/api/login.ts







/** Credentials that are known to be for the account of `place`. */
async function logIn(round, place, { env, identities }) {
    const transport = transportFor('sts', place, env);
    const credentials = jobCredentials(env, transport);
    const sts = new dist_cjs/* STSClient */.iM({ ...transport, credentials });
    const ask = (operation, send) => request(round, place, 'sts', operation, send);
    const role = identities.find((arn) => (0,aws_arn/* placeOf */.$t)(arn).account === place.account);
    if (role) {
        return ask('AssumeRole', async (abortSignal) => {
            const command = new dist_cjs/* AssumeRoleCommand */.QL({ RoleArn: role, RoleSessionName: 'terraform-health-gate' });
            const keys = (0,errors/* present */.Eb)((await sts.send(command, { abortSignal })).Credentials);
            return {
                accessKeyId: (0,errors/* present */.Eb)(keys.AccessKeyId),
                secretAccessKey: (0,errors/* present */.Eb)(keys.SecretAccessKey),
                sessionToken: keys.SessionToken,
            };
        });
    }
    // Groups are looked up by name, so another account could answer with a healthy namesake.
    const account = await ask('GetCallerIdentity', async (abortSignal) => (0,errors/* present */.Eb)((await sts.send(new dist_cjs/* GetCallerIdentityCommand */.zI(), { abortSignal })).Account));
    if (account === place.account)
        return credentials;
    throw new watcher/* ReadError */.F('denied', `The gate's credentials are for AWS account ${account}, but the target is in account ${place.account}.`, `Add a role of account ${place.account} to health-identity, such as the one that the provider assumes.`);
}
/** Keys in the environment win over `AWS_PROFILE`, as they do in Terraform and unlike in this SDK. */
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

;// CONCATENATED MODULE: ./src/clouds/aws/api/client.ts




/** The way to every AWS API in one region of one account. */
class AwsClient {
    place;
    access;
    /** Tells this client's shared reads from those of other places. */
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

/***/ 13608:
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
const PASSING = /^(ResourceContention|HealthUnavailable|RequestTimeout|IDPCommunicationError)/;
/** The one denial that new credentials can cure. */
class ExpiredCredentials extends _health_watcher_js__WEBPACK_IMPORTED_MODULE_1__/* .ReadError */ .F {
    constructor(action) {
        super('denied', `The AWS credentials have expired, so ${action} was refused.`, 'Make them outlast the apply and the gate: raise aws-role-duration in the reusable workflow (or role-duration-seconds in your own), and the maximum session duration of the role.');
    }
}
/** `action` is the IAM action of the request that failed. */
function toReadError(error, action, account) {
    if (error instanceof _health_watcher_js__WEBPACK_IMPORTED_MODULE_1__/* .ReadError */ .F)
        return error;
    const { name = '', $metadata } = error;
    const status = $metadata?.httpStatusCode ?? 0;
    // The SDK appends advice for its own users to a parser's message, on a line of its own.
    const said = (0,_core_words_js__WEBPACK_IMPORTED_MODULE_2__/* .excerpt */ .Kb)((0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).replace(/\n\s*Deserialization error.*/s, ''), 300);
    const failed = `${action} failed${status ? ` with HTTP ${status}` : ''}: ${said}`;
    if (name === 'CredentialsProviderError') {
        return new _health_watcher_js__WEBPACK_IMPORTED_MODULE_1__/* .ReadError */ .F('denied', `No AWS credentials were found: ${said}`, 'Log in before this step, as for Terraform: set aws-role in the reusable workflow, or use aws-actions/configure-aws-credentials.');
    }
    if (THROTTLED.test(name) || status === 429)
        return new _health_watcher_js__WEBPACK_IMPORTED_MODULE_1__/* .ReadError */ .F('rate-limited', failed);
    if (EXPIRED.test(name))
        return new ExpiredCredentials(action);
    if (REJECTED.test(name)) {
        const fix = "Check the job's AWS keys, and that the region is enabled for the account.";
        return new _health_watcher_js__WEBPACK_IMPORTED_MODULE_1__/* .ReadError */ .F('denied', `AWS rejected the credentials for ${action}: ${said}`, fix);
    }
    if (DENIED.test(name)) {
        const fix = action === 'sts:AssumeRole'
            ? "Let the job's identity assume the role in health-identity, in that role's trust policy."
            : `Allow ${action} on "*" for the gate's identity in account ${account}.`;
        return new _health_watcher_js__WEBPACK_IMPORTED_MODULE_1__/* .ReadError */ .F('denied', `Permission ${action} was denied: ${said}`, fix);
    }
    if (name.startsWith('TargetGroupNotFound'))
        return new _health_watcher_js__WEBPACK_IMPORTED_MODULE_1__/* .ReadError */ .F('gone', said);
    // EC2 learns of a new instance a moment after Auto Scaling lists it.
    if (name === 'InvalidInstanceID.NotFound')
        return new _health_watcher_js__WEBPACK_IMPORTED_MODULE_1__/* .ReadError */ .F('changed', failed);
    const refused = status >= 400 && status < 500 && status !== 408 && !PASSING.test(name);
    return new _health_watcher_js__WEBPACK_IMPORTED_MODULE_1__/* .ReadError */ .F(refused ? 'denied' : 'transient', failed);
}
/** The SDK reads an empty or foreign body as a reply with no fields, which must not pass for an empty list. */
function present(field) {
    if (field === undefined)
        throw new Error('the reply was incomplete');
    return field;
}
/** Refuses a part of a reply that lacks one of the fields that a verdict rests on. */
function complete(part, ...fields) {
    for (const field of fields)
        present(part[field]);
    return part;
}


/***/ }),

/***/ 12257:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  discoverAws: () => (/* binding */ discoverAws)
});

// EXTERNAL MODULE: ./src/clouds/attributes.ts
var attributes = __webpack_require__(7233);
// EXTERNAL MODULE: ./src/clouds/aws/api/client.ts + 4 modules
var api_client = __webpack_require__(55621);
// EXTERNAL MODULE: ./src/clouds/aws/arn.ts
var aws_arn = __webpack_require__(6395);
// EXTERNAL MODULE: ./src/health/watcher.ts
var watcher = __webpack_require__(65190);
// EXTERNAL MODULE: ./node_modules/@aws-sdk/client-auto-scaling/dist-cjs/index.js
var dist_cjs = __webpack_require__(48932);
// EXTERNAL MODULE: ./src/clouds/aws/api/errors.ts
var errors = __webpack_require__(13608);
;// CONCATENATED MODULE: ./src/clouds/aws/api/autoscaling.ts


const AUTO_SCALING = { name: 'autoscaling', Sdk: dist_cjs/* AutoScalingClient */.yis };
/** The named groups, or all of them. A name that does not exist is left out. */
async function describeGroups(round, client, names) {
    const groups = [];
    let token;
    do {
        const input = { AutoScalingGroupNames: names, MaxRecords: 100, NextToken: token };
        token = await client.call(round, AUTO_SCALING, 'DescribeAutoScalingGroups', async (sdk, options) => {
            const page = await sdk.send(new dist_cjs/* DescribeAutoScalingGroupsCommand */.NkQ(input), options);
            groups.push(...(0,errors/* present */.Eb)(page.AutoScalingGroups).map(completeGroup));
            return page.NextToken;
        });
    } while (token);
    return groups;
}
function completeGroup(group) {
    for (const instance of group.Instances ?? [])
        (0,errors/* complete */.My)(instance, 'InstanceId');
    return (0,errors/* complete */.My)(group, 'AutoScalingGroupName', 'DesiredCapacity', 'MinSize', 'MaxSize');
}
/** A group's newest refresh, with the time at AWS, against which its timestamps must be read. */
function describeNewestRefresh(round, client, name) {
    return client.call(round, AUTO_SCALING, 'DescribeInstanceRefreshes', async (sdk, options) => {
        const command = new dist_cjs/* DescribeInstanceRefreshesCommand */.XcR({ AutoScalingGroupName: name, MaxRecords: 1 });
        let date;
        command.middlewareStack.add((next) => async (args) => {
            const result = await next(args);
            date = result.response.headers.date;
            return result;
        }, { step: 'deserialize' });
        const reply = await sdk.send(command, options);
        const serverTime = Date.parse((0,errors/* present */.Eb)(date));
        if (Number.isNaN(serverTime))
            throw new Error('the reply had no valid Date header');
        return { refresh: (0,errors/* present */.Eb)(reply.InstanceRefreshes)[0], serverTime };
    });
}
/** The newest hundred activities. Older pages go back six weeks, and say nothing about what happens now. */
function describeActivities(round, client, name) {
    return client.call(round, AUTO_SCALING, 'DescribeScalingActivities', async (sdk, options) => {
        const command = new dist_cjs/* DescribeScalingActivitiesCommand */.hM1({ AutoScalingGroupName: name, MaxRecords: 100 });
        return (0,errors/* present */.Eb)((await sdk.send(command, options)).Activities);
    });
}

;// CONCATENATED MODULE: ./src/clouds/aws/asg/versions.ts
const baseOf = (settings) => settings.MixedInstancesPolicy?.LaunchTemplate?.LaunchTemplateSpecification ?? settings.LaunchTemplate;
function templatesOf(settings) {
    const overrides = settings.MixedInstancesPolicy?.LaunchTemplate?.Overrides ?? [];
    return [baseOf(settings), ...overrides.map((override) => override.LaunchTemplateSpecification)].filter((template) => template !== undefined);
}
/** The templates that instances are launched from. If every override names its own, the group's is not one. */
function launchedTemplates(settings) {
    const overrides = settings.MixedInstancesPolicy?.LaunchTemplate?.Overrides ?? [];
    if (overrides.length === 0)
        return templatesOf(settings);
    return overrides.flatMap((override) => override.LaunchTemplateSpecification ?? baseOf(settings) ?? []);
}
/** `$Latest`, `$Default`, or unset, which means `$Default`. Instances always give a number. */
const isFloating = ({ Version = '' }) => !/^\d+$/.test(Version);
const usesDefault = (spec) => isFloating(spec) && spec.Version !== '$Latest';
function templateVersion(spec, templates) {
    const template = templates.find(({ LaunchTemplateId }) => LaunchTemplateId === spec.LaunchTemplateId);
    const resolved = spec.Version === '$Latest' ? template?.LatestVersionNumber : template?.DefaultVersionNumber;
    const number = (isFloating(spec) ? resolved : spec.Version) ?? 'unknown';
    const id = spec.LaunchTemplateId ?? '';
    return { key: `${id}:${number}`, label: `${spec.LaunchTemplateName ?? id}:${number}` };
}
/** Every version that the settings launch: the group's own, then those of its overrides. */
function versionsOf(settings, templates) {
    const name = settings.LaunchConfigurationName;
    const versions = templatesOf(settings).map((spec) => templateVersion(spec, templates));
    if (versions.length === 0 && name)
        return [{ key: name, label: name }];
    return [...new Map(versions.map((version) => [version.key, version])).values()];
}
/** Undefined for an instance that was attached by hand, or whose launch configuration was deleted. */
const versionOf = (instance) => versionsOf(instance, [])[0];
/** An instance type whose override names a template must run that one, and no other type may. */
function isCurrent(instance, settings, templates) {
    const overrides = (settings.MixedInstancesPolicy?.LaunchTemplate?.Overrides ?? []).filter(({ InstanceType }) => InstanceType === undefined || InstanceType === instance.InstanceType);
    const specs = overrides.flatMap((override) => override.LaunchTemplateSpecification ?? baseOf(settings) ?? []);
    const allowed = specs.length > 0
        ? specs.map((spec) => templateVersion(spec, templates))
        : versionsOf(settings, templates).slice(0, 1);
    const running = versionOf(instance);
    return allowed.some(({ key }) => key === running?.key);
}

;// CONCATENATED MODULE: ./src/clouds/aws/asg/members.ts


const ASIDE = /^(Warmed:|EnteringStandby$|Standby$|Terminated$|Terminating:Retained$|Detached$)/;
const LEAVING = /^(Terminating|Detaching)/;
const UNSETTLED = {
    Pending: 'being launched',
    'Pending:Wait': 'waiting for its launch lifecycle hook',
    'Pending:Proceed': 'being put in service',
};
const isInService = (instance) => instance.LifecycleState === 'InService';
const isLeaving = (instance) => LEAVING.test(instance.LifecycleState ?? '');
/** The instances that serve or are meant to, and those on their way out. */
const instancesOf = (group) => (group.Instances ?? []).filter((instance) => !ASIDE.test(instance.LifecycleState ?? ''));
function targetGroupsOf(group) {
    const sources = (group.TrafficSources ?? []).filter((source) => source.Type === 'elbv2');
    return [
        ...new Set([...(group.TargetGroupARNs ?? []), ...sources.flatMap((source) => source.Identifier ?? [])]),
    ];
}
const weightOf = (instance) => Number(instance.WeightedCapacity ?? 1);
/** Whether the group lacks capacity that it has yet to launch. */
function isShort(group) {
    const staying = instancesOf(group).filter((one) => !isLeaving(one) && one.HealthStatus !== 'Unhealthy');
    return staying.reduce((sum, instance) => sum + weightOf(instance), 0) < (group.DesiredCapacity ?? 0);
}
function toMember(instance, current, { place, statuses }) {
    const id = instance.InstanceId ?? '';
    const state = instance.LifecycleState ?? 'unknown';
    return {
        key: id,
        name: id,
        zone: instance.AvailabilityZone,
        link: (0,aws_arn/* instanceLink */.GL)(place, id),
        version: versionOf(instance)?.label,
        current,
        state,
        running: isInService(instance) || state.startsWith('Pending:'),
        unsettled: isInService(instance) || isLeaving(instance)
            ? undefined
            : (UNSETTLED[state] ?? `in the state ${state}`),
        leaving: isLeaving(instance),
        restarting: state.includes('RootVolume'),
        weight: weightOf(instance),
        check: groupCheck(instance) ?? (statuses && statusChecks(statuses.get(id))),
    };
}
/** Instances start out `Healthy`, so only its absence says anything. */
function groupCheck({ HealthStatus: state = 'unknown' }) {
    if (state === 'Healthy')
        return undefined;
    return state === 'Unhealthy'
        ? { health: 'sick', state, reason: 'marked Unhealthy by the group' }
        : { health: 'pending', state, reason: `has the health status ${state}` };
}
function statusChecks(status) {
    const results = [status?.InstanceStatus?.Status, status?.SystemStatus?.Status];
    if (results.every((result) => result === 'ok'))
        return { health: 'healthy', state: 'ok' };
    if (results.includes('impaired')) {
        return { health: 'sick', state: 'impaired', reason: 'fails its EC2 status checks' };
    }
    const state = results.find((result) => result !== 'ok') ?? 'not listed';
    return { health: 'pending', state, reason: 'has not passed its EC2 status checks yet' };
}

// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/clouds/boot-log.ts
var boot_log = __webpack_require__(42655);
;// CONCATENATED MODULE: ./src/clouds/aws/boot-logs.ts



/** A console that cannot be read is a warning, so that the other findings stay. */
async function readBootLogs(round, client, verdict) {
    const ids = (0,boot_log/* instancesToExamine */.l)(verdict)
        .map(({ name }) => name)
        .filter(aws_arn/* isInstanceId */.zo);
    const findings = ids.map(async (id) => {
        const { getConsoleOutput } = await Promise.all(/* import() */[__webpack_require__.e(193), __webpack_require__.e(237)]).then(__webpack_require__.bind(__webpack_require__, 76237));
        try {
            return (0,boot_log/* bootLogFinding */.G)(verdict, id, await getConsoleOutput(round, client, id));
        }
        catch (error) {
            round.warn(`Boot logs were not read. ${(0,failure/* messageOf */.bD)(error)}`);
            return [];
        }
    });
    return (await Promise.all(findings)).flat();
}

// EXTERNAL MODULE: ./src/core/words.ts
var words = __webpack_require__(77522);
;// CONCATENATED MODULE: ./src/clouds/aws/asg/activities.ts

/** AWS gives the cause of a failed launch only as text. The first match counts. */
const CAUSES = [
    {
        pattern: /Lifecycle Action/i,
        code: 'launch-hook-abandoned',
        fix: 'The instance must complete its launch lifecycle action within the heartbeat timeout. Set boot-logs: true to see why it did not.',
        waits: true,
    },
    {
        pattern: /do not have sufficient|Insufficient\w* ?Capacity|no Spot capacity|UnfulfillableCapacity|Spot request price|SpotInstanceTermination/i,
        code: 'stockout',
        fix: 'AWS keeps trying. To make it less likely, allow more instance types or zones.',
        waits: true,
    },
    {
        pattern: /Invalid IAM Instance Profile/i,
        code: 'identity-denied',
        fix: 'A new instance profile takes a moment to be usable. If this lasts, check its name.',
        waits: true,
    },
    {
        pattern: /AMI .*is pending/i,
        code: 'image-missing',
        fix: 'The image is still being made. AWS keeps trying.',
        waits: true,
    },
    {
        pattern: /Request ?limit ?exceeded|Rate exceeded/i,
        code: 'launch-error',
        fix: 'EC2 is throttling the account. AWS keeps trying.',
        waits: true,
    },
    {
        pattern: /\bServer\.\w/,
        code: 'launch-error',
        fix: 'The fault is on the side of EC2. AWS keeps trying.',
        waits: true,
    },
    {
        pattern: /not supported in your requested Availability Zone/i,
        code: 'launch-error',
        fix: "AWS tries the group's other zones. Take that zone's subnet out of the group, or allow more instance types.",
        waits: true,
    },
    {
        pattern: /LimitExceeded|vCPU limit|quota|Max ?Spot ?Instance ?Count/i,
        code: 'quota-exceeded',
        fix: 'Raise the limit in Service Quotas, leaving room for the extra instances of a refresh, or use fewer or smaller instances.',
    },
    {
        pattern: /free ?addresses/i,
        code: 'ip-range-exhausted',
        fix: 'Give the group a larger or another subnet, or free some addresses.',
    },
    {
        pattern: /InvalidAMI|(image id|AMI) .*(does not exist|cannot be run)/i,
        code: 'image-missing',
        fix: 'Use an AMI that exists in this region and that this account may launch.',
    },
    {
        // A KMS key that may not be used often shows only as a client error.
        pattern: /not authorized|Unauthorized|AccessDenied|KMS|Client error on launch/i,
        code: 'identity-denied',
        fix: "Let the group's service-linked role use all that the template names: its instance profile, AMI and KMS key.",
    },
];
const OTHER = {
    code: 'launch-error',
    fix: 'Correct the launch template or the group as the error says, then apply again.',
};
const startOf = (activity) => activity.StartTime?.getTime() ?? 0;
const isLaunch = ({ Description = '' }) => Description.startsWith('Launching') && !/into warm pool/i.test(Description);
const hasFailed = ({ StatusCode }) => StatusCode === 'Failed' || StatusCode === 'Cancelled';
const instanceOf = (activity) => /instance[^:.]*: (i-\w+)/.exec(activity.Description ?? '')?.[1];
/** The group has its capacity without such a launch, so a later one need not make up for its failure. */
const isRebalancing = ({ Cause = '' }) => /balanc(e|ing) [^.]*zones|rebalance recommendation/i.test(Cause);
/** The newest failed launch, unless a later one got an instance. */
function launchError(activities) {
    const launches = activities.filter(isLaunch).toSorted((a, b) => startOf(b) - startOf(a));
    const failed = launches.find((launch) => hasFailed(launch) && !isRebalancing(launch));
    if (!failed)
        return undefined;
    const isCure = (later) => startOf(later) > startOf(failed) && !hasFailed(later) && instanceOf(later) !== undefined;
    if (launches.some(isCure))
        return undefined;
    const said = failed.StatusMessage ?? failed.Description ?? '';
    const { code, fix, waits } = CAUSES.find(({ pattern }) => pattern.test(said)) ?? OTHER;
    return {
        code,
        message: `Instances cannot be launched: ${(0,words/* excerpt */.Kb)(said, 400)}`,
        fix,
        fails: waits ? undefined : { certainty: 'heuristic', graces: 2, whileStalled: true },
    };
}

// EXTERNAL MODULE: ./src/core/duration.ts
var duration = __webpack_require__(98571);
;// CONCATENATED MODULE: ./src/clouds/aws/asg/checkpoint.ts


const DEFAULT_DELAY_SECONDS = 3600;
/** How long AWS may take to launch the next instance once the delay is over. */
const RESUME_MS = 60_000;
/** Describes the wait, if the refresh has just reached a checkpoint and the checkpoint's delay is not over. */
function checkpointWait({ group, refresh, refreshUnchangedMs }) {
    if (refresh?.Status !== 'InProgress' || isShort(group))
        return undefined;
    const { CheckpointPercentages = [], CheckpointDelay = DEFAULT_DELAY_SECONDS } = refresh.Preferences ?? {};
    const checkpoint = CheckpointPercentages.findLast((percentage) => hasJustReached(refresh, percentage));
    const delayMs = CheckpointDelay * 1000;
    if (checkpoint === undefined || delayMs === 0 || refreshUnchangedMs > delayMs + RESUME_MS)
        return undefined;
    return {
        code: 'refresh-waiting',
        message: `The instance refresh waits for ${(0,duration/* formatDuration */.a)(delayMs)} at its ${checkpoint}% checkpoint.`,
        fix: 'Raise timeout to cover every checkpoint_delay, or run the gate command once the refresh has ended.',
    };
}
/** Whether the last instance that the refresh replaced is the one that took it to `checkpoint` or past it. */
function hasJustReached(refresh, checkpoint) {
    const { PercentageComplete: done = 0, InstancesToUpdate: left = 0 } = refresh;
    if (done < checkpoint || done >= 100 || left === 0)
        return false;
    const total = Math.round((100 * left) / (100 - done));
    const doneBefore = (100 * (total - left - 1)) / total;
    return done === checkpoint || doneBefore < checkpoint;
}
/** Measures, by AWS's clock, for how long the gate has seen a refresh at the same percentage. */
class RefreshProgress {
    step = '';
    since = 0;
    unchangedMs(refresh, serverTime) {
        const step = [refresh?.InstanceRefreshId, refresh?.PercentageComplete].join();
        if (step !== this.step)
            this.since = serverTime;
        this.step = step;
        return serverTime - this.since;
    }
}

;// CONCATENATED MODULE: ./src/clouds/aws/asg/ec2-reads.ts


/** The templates that are named with `$Latest` or `$Default`, whose numbers can change at any time. */
function readTemplates(round, client, settings) {
    const floating = settings.flatMap(templatesOf).filter(isFloating);
    const read = (id) => round.once(`${client.key} ${id}`, async () => (await Promise.all(/* import() */[__webpack_require__.e(193), __webpack_require__.e(237)]).then(__webpack_require__.bind(__webpack_require__, 76237))).describeTemplate(round, client, id));
    return Promise.all(floating.flatMap((template) => template.LaunchTemplateId ?? []).map(read));
}
async function readStatuses(round, client, group) {
    const ids = instancesOf(group)
        .filter(isInService)
        .flatMap((instance) => instance.InstanceId ?? []);
    const statuses = await (await Promise.all(/* import() */[__webpack_require__.e(193), __webpack_require__.e(237)]).then(__webpack_require__.bind(__webpack_require__, 76237))).describeStatuses(round, client, ids);
    return new Map(statuses.map((status) => [status.InstanceId, status]));
}

;// CONCATENATED MODULE: ./src/clouds/aws/asg/crash-loop.ts


function casualties(activities, seen) {
    const launches = new Map(activities.filter(isLaunch).map((launch) => [instanceOf(launch), launch]));
    return activities.flatMap((activity) => {
        const id = instanceOf(activity) ?? '';
        const version = seen.get(id);
        const abandoned = isLaunch(activity) && hasFailed(activity) && /Lifecycle Action/i.test(activity.StatusMessage ?? '');
        const unhealthy = !isLaunch(activity) && /(health|status)[ -]check/i.test(activity.Cause ?? '');
        if (version === undefined || !(abandoned || unhealthy))
            return [];
        const at = abandoned ? (activity.EndTime?.getTime() ?? startOf(activity)) : startOf(activity);
        return [{ id, version, at, abandoned, launch: launches.get(id) }];
    });
}
function replaces(next, first) {
    if (!next.launch || next.id === first.id || next.version !== first.version)
        return false;
    // A group may launch the replacement before it terminates the unhealthy instance.
    const early = /unhealthy instance/i.test(next.launch.Cause ?? '');
    const launchedLater = !first.launch || startOf(next.launch) > startOf(first.launch);
    return startOf(next.launch) >= first.at || (early && launchedLater && next.at > first.at);
}
/** A replacement that was itself replaced, on a version of which no instance was ever healthy. */
function crashLoop(activities, { group, seen }, isSuspect) {
    const lost = casualties(activities, seen).filter(({ version }) => isSuspect(version));
    for (const next of lost) {
        const first = lost.find((other) => replaces(next, other));
        if (!first || !next.launch)
            continue;
        const given = (0,duration/* formatDuration */.a)(next.at - startOf(next.launch));
        const grace = (0,duration/* formatDuration */.a)((group.HealthCheckGracePeriod ?? 0) * 1000);
        const [ending, allowance] = next.abandoned
            ? [`its launch lifecycle hook was abandoned after ${given}`, "the hook's heartbeat_timeout"]
            : [`it was given ${given}, with a health check grace period of ${grace}`, 'health_check_grace_period'];
        return {
            code: 'crash-loop',
            message: `No instance of ${next.version} has become healthy. ${first.id} was replaced, and so was its replacement ${next.id}: ${ending}.`,
            fix: `Set boot-logs: true to see why it does not start. If it only needs longer, raise ${allowance}.`,
            fails: { certainty: 'heuristic', graces: 0 },
        };
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/clouds/aws/asg/refresh.ts

const HOUR = 3_600_000;
const ENDED = new Set(['Successful', 'Failed', 'Cancelled', 'RollbackFailed', 'RollbackSuccessful']);
const FIX_RELEASE = 'Fix what kept the new instances from turning healthy, then apply again.';
const RESTART = 'Find who cancelled it in CloudTrail, then start a new instance refresh.';
const FAILURES = {
    Failed: { code: 'refresh-failed', what: 'failed', fix: FIX_RELEASE },
    Cancelling: { code: 'refresh-cancelled', what: 'is being cancelled', fix: RESTART },
    Cancelled: { code: 'refresh-cancelled', what: 'was cancelled', fix: RESTART },
    RollbackInProgress: { code: 'refresh-rolled-back', what: 'is rolling back', fix: FIX_RELEASE },
    RollbackSuccessful: { code: 'refresh-rolled-back', what: 'was rolled back', fix: FIX_RELEASE },
    RollbackFailed: { code: 'refresh-rolled-back', what: 'failed, and so did its rollback', fix: FIX_RELEASE },
};
/** A status that this code does not know counts as active. */
const isActive = (refresh) => refresh !== undefined && !ENDED.has(refresh.Status ?? '');
/** The newest refresh, unless it is from before this rollout. */
function ownRefresh({ refresh, serverTime }, { applied, earlierEvents, rolloutAgeMs }) {
    if (!refresh)
        return undefined;
    const began = serverTime - rolloutAgeMs;
    const since = (time, limit) => !time || time.getTime() >= limit;
    if (!applied)
        return isActive(refresh) || since(refresh.EndTime, began - HOUR) ? refresh : undefined;
    if (earlierEvents)
        return earlierEvents.has(refresh.InstanceRefreshId ?? '') ? undefined : refresh;
    return since(refresh.StartTime ?? refresh.EndTime, began) ? refresh : undefined;
}
function describeProgress({ Status, PercentageComplete = 0 }) {
    return `instance refresh is ${Status ?? 'running'} (${PercentageComplete}%)`;
}
function because(refresh) {
    const reason = refresh.RollbackDetails?.RollbackReason ?? refresh.StatusReason;
    return reason ? `: ${(0,words/* excerpt */.Kb)(reason, 400)}` : '.';
}
function refreshFailure(refresh) {
    const failure = FAILURES[refresh?.Status ?? ''];
    if (!refresh || !failure)
        return undefined;
    return {
        code: failure.code,
        message: `The instance refresh ${failure.what}${because(refresh)}`,
        fix: failure.fix,
        fails: { certainty: 'certain', graces: 0 },
    };
}
/** What a refresh that is still running says that it waits for. */
function refreshWait(refresh) {
    if (!refresh?.StatusReason || !isActive(refresh) || refreshFailure(refresh))
        return undefined;
    return {
        code: 'refresh-waiting',
        message: `The instance refresh has not finished${because(refresh)}`,
        fix: 'If its new instances are healthy, raise timeout to cover its warm-up, checkpoints and bake time.',
    };
}

;// CONCATENATED MODULE: ./src/clouds/aws/asg/rollout.ts



const AFTER_A_GRACE = { certainty: 'certain', graces: 1 };
/** A refresh with a desired configuration changes the group's own only when it succeeds. */
function liveSettings({ group, refresh }) {
    const desired = isActive(refresh) && !refresh?.RollbackDetails ? refresh?.DesiredConfiguration : undefined;
    return desired && templatesOf(desired).length > 0 ? desired : group;
}
/** The live settings stand in when state names none. */
function expectedSettings(snapshot) {
    const applied = snapshot.applied?.launch ?? {};
    return versionsOf(applied, []).length > 0 ? applied : liveSettings(snapshot);
}
function describe(settings, { templates }, field) {
    const versions = versionsOf(settings, templates).map((version) => version[field]);
    return versions.sort().join(' and ');
}
function superseded(snapshot) {
    const [live, expected] = [liveSettings(snapshot), expectedSettings(snapshot)];
    if (describe(live, snapshot, 'key') === describe(expected, snapshot, 'key'))
        return undefined;
    return {
        code: 'superseded',
        message: `The group now launches ${describe(live, snapshot, 'label')}, but ${describe(expected, snapshot, 'label')} was applied.`,
        fix: 'Something else changed the group. Apply again, or list it in allow-old-versions if it is rolled by other means.',
        fails: AFTER_A_GRACE,
    };
}
/** `old` are the instances that stay on other versions, and `refresh` is this rollout's. */
function leftBehind(snapshot, old, refresh) {
    if (old.length === 0 || isActive(snapshot.refresh))
        return undefined;
    const expected = expectedSettings(snapshot);
    const names = (0,words/* listSome */.XT)(old.map((instance) => instance.InstanceId ?? ''));
    const behind = `${(0,words/* plural */.LS)(old.length, 'instance')} (${names}) not on ${describe(expected, snapshot, 'label')}`;
    if (refresh?.Status === 'Successful' && old.every((instance) => instance.ProtectedFromScaleIn)) {
        return {
            code: 'refresh-incomplete',
            message: `The instance refresh skipped what is protected from scale-in, which leaves ${behind}.`,
            fix: 'Set scale_in_protected_instances = "Refresh" in the refresh preferences, or lift the protection, then start a new instance refresh.',
            fails: AFTER_A_GRACE,
        };
    }
    const remedy = templatesOf(expected).some(isFloating)
        ? "$Latest and $Default start no refresh: set the version to the template's latest_version, with an instance_refresh block"
        : 'Start an instance refresh; an instance_refresh block starts one with each change, if its last checkpoint is 100';
    return {
        code: 'old-versions',
        message: `The group has ${behind}, and no instance refresh is running.`,
        fix: `${remedy}. If the group is rolled by other means, list it in allow-old-versions.`,
        fails: AFTER_A_GRACE,
    };
}

;// CONCATENATED MODULE: ./src/clouds/aws/asg/default-version.ts


const FIX = "Set the group's version to the template's latest_version, with an instance_refresh block. To stay on the older version, name it by number, set the template's default_version, or list the group in allow-old-versions.";
/** The worst case among the group's templates of a newer version that goes unused. */
function unusedVersion(snapshot) {
    const problems = launchedTemplates(expectedSettings(snapshot))
        .filter(usesDefault)
        .flatMap((spec) => snapshot.templates.find((one) => one.LaunchTemplateId === spec.LaunchTemplateId) ?? [])
        .flatMap((template) => problemWith(template, snapshot) ?? []);
    return problems.find(({ fails }) => fails) ?? problems[0];
}
function problemWith(template, { appliedTemplates }) {
    const { LaunchTemplateId: id, DefaultVersionNumber: used = 0, LatestVersionNumber: latest = 0 } = template;
    const applied = appliedTemplates.find((one) => one.id === id);
    if (latest <= used || applied?.defaultIsSet === 'yes')
        return undefined;
    const name = template.LaunchTemplateName ?? id ?? '';
    const unused = `The group launches ${name}:${used}, the template's default version, so the newer ${name}:${latest} goes unused`;
    // A version that someone else made after the apply is no part of this release.
    const isMistake = applied?.defaultIsSet === 'no' && (applied.latestVersion ?? latest) > used;
    const problem = { code: 'old-versions', fix: FIX };
    return isMistake
        ? { ...problem, message: `${unused}.`, fails: { certainty: 'certain', graces: 1 } }
        : { ...problem, message: `${unused}. The gate cannot tell whether that is meant.`, unverified: true };
}

;// CONCATENATED MODULE: ./src/clouds/aws/asg/size.ts
/** What a size of 0 would mean for the group. Only a size that the user configured is a floor. */
function whenEmpty({ group, applied }) {
    if (group.MinSize !== 0)
        return 'wrong';
    if (!applied)
        return group.MaxSize === 0 ? 'intended' : 'allowed';
    if (applied.desired === 0)
        return 'intended';
    if (applied.scaledBy === 'schedule')
        return 'allowed';
    if (applied.max === 0)
        return 'intended';
    if (applied.min)
        return 'wrong';
    // A scaling policy takes over from the configured size, and may go down to the minimum.
    return applied.desired === undefined || applied.scaledBy === 'policy' ? 'allowed' : 'wrong';
}

;// CONCATENATED MODULE: ./src/clouds/aws/asg/judge.ts









function judgeGroup(snapshot, circumstances) {
    const { group, templates } = snapshot;
    // EKS makes template versions for changes that replace no node, and Terraform waits for those that do.
    const checkVersions = circumstances.checkVersions && !snapshot.managedByEks;
    const expected = expectedSettings(snapshot);
    const instances = instancesOf(group);
    const old = new Set(checkVersions ? instances.filter((one) => !isCurrent(one, expected, templates)) : []);
    const staying = [...old].filter((instance) => !isLeaving(instance));
    const refresh = ownRefresh(snapshot, circumstances);
    const activities = ownActivities(snapshot, circumstances, refresh);
    const isSuspect = (version) => !circumstances.provenVersions.has(version) &&
        versionsOf(expected, templates).some(({ label }) => label === version);
    const rollout = refreshFailure(refresh) ??
        (checkVersions
            ? (superseded(snapshot) ?? leftBehind(snapshot, staying, refresh) ?? unusedVersion(snapshot))
            : undefined);
    const launches = [
        launchSuspended(group),
        crashLoop(activities, snapshot, isSuspect),
        launchError(activities),
    ];
    // A refresh whose launches fail is stuck, at whatever percentage.
    const checkpoint = launches.some(Boolean) ? undefined : checkpointWait(snapshot);
    const problems = [rollout, ...launches, checkpoint];
    const { DesiredCapacity: desired = 0, MinSize: min = 0, MaxSize: max = 0 } = group;
    return {
        role: 'group',
        desired,
        members: instances.map((instance) => toMember(instance, !old.has(instance), snapshot)),
        // EC2's checks see the machine and not the application, and the ELB type only repeats the load balancers.
        checked: false,
        rolling: snapshot.refresh && isActive(snapshot.refresh) ? describeProgress(snapshot.refresh) : undefined,
        paused: checkpoint !== undefined,
        autoscaled: min < max,
        whenEmpty: whenEmpty(snapshot),
        problems: problems.filter((problem) => problem !== undefined),
    };
}
/** When this run applied nothing, the rollout began with its refresh, which may be before the gate did. */
function ownActivities({ activities, serverTime }, { rolloutAgeMs, earlierEvents }, refresh) {
    const began = Math.min(serverTime - rolloutAgeMs, refresh?.StartTime?.getTime() ?? Infinity);
    return activities.filter((one) => startOf(one) >= began && !earlierEvents?.has(one.ActivityId ?? ''));
}
function launchSuspended(group) {
    const suspension = group.SuspendedProcesses?.find(({ ProcessName }) => ProcessName === 'Launch');
    if (!suspension || !isShort(group))
        return undefined;
    const reason = suspension.SuspensionReason ? ` (${suspension.SuspensionReason})` : '';
    return {
        code: 'launch-suspended',
        message: `The group is short of instances, and its Launch process is suspended${reason}.`,
        fix: 'Take Launch out of suspended_processes, or resume it with `aws autoscaling resume-processes`.',
        fails: { certainty: 'certain', graces: 1 },
    };
}

;// CONCATENATED MODULE: ./src/clouds/aws/asg/watcher.ts












class GroupWatcher {
    site;
    origin;
    target;
    seen = new Map();
    progress = new RefreshProgress();
    constructor(site, resource, origin) {
        this.site = site;
        this.origin = origin;
        const { arn: id, name } = resource;
        this.target = { kind: 'aws-asg', id, name, address: origin.address, link: (0,aws_arn/* groupLink */.uy)(resource) };
    }
    /** Whether state or `health-targets` names the group. */
    get isDirect() {
        return this.origin.address !== undefined || this.origin.inHealthTargets === true;
    }
    async read(round) {
        const snapshot = await this.snapshot(round);
        const { group, refresh, activities } = snapshot;
        return {
            relatives: targetGroupsOf(group).map((arn) => this.targetGroup(arn)),
            events: [refresh?.InstanceRefreshId, ...activities.map((one) => one.ActivityId)].flatMap((id) => id ?? []),
            judge: (circumstances) => judgeGroup(snapshot, circumstances),
            diagnose: async (round, verdict, bootLogs) => [
                ...this.hints(snapshot),
                ...(bootLogs ? await readBootLogs(round, this.site.client, verdict) : []),
            ],
        };
    }
    targetGroup(arn) {
        const resource = (0,aws_arn/* parseTargetGroup */.g9)(arn);
        if (!resource)
            throw new watcher/* ReadError */.F('transient', `its target group ${arn} has no valid ARN`);
        return this.site.targetGroup(resource);
    }
    async snapshot(round) {
        const { client } = this.site;
        const { name } = this.target;
        const { applied } = this.origin;
        const group = await this.site.readGroup(round, name);
        if (!group)
            throw new watcher/* ReadError */.F('gone', `${client.place.region} has no Auto Scaling group of that name.`);
        if (group.Status)
            throw new watcher/* ReadError */.F('gone', 'The Auto Scaling group is being deleted.');
        const { refresh, serverTime } = await describeNewestRefresh(round, client, name);
        const instances = instancesOf(group);
        for (const instance of instances)
            this.seen.set(instance.InstanceId ?? '', versionOf(instance)?.label);
        // Activities explain trouble, so they cost a request only once there is some, or an instance has gone.
        const settled = instances.every((one) => isInService(one) && one.HealthStatus === 'Healthy');
        const atRest = settled && this.seen.size === instances.length && !isShort(group) && !isActive(refresh);
        const [activities, templates, statuses] = await Promise.all([
            atRest ? [] : describeActivities(round, client, name),
            readTemplates(round, client, [liveSettings({ group, refresh }), applied?.launch ?? {}]),
            targetGroupsOf(group).length === 0 ? readStatuses(round, client, group) : undefined,
        ]);
        // A self-managed group may carry the tag too, but then state has its version.
        const tagged = group.Tags?.some(({ Key }) => Key === 'eks:nodegroup-name') ?? false;
        const managedByEks = this.origin.managedByEks ?? (tagged && !applied);
        const seen = new Map(this.seen);
        return {
            place: client.place,
            group,
            applied,
            appliedTemplates: this.site.appliedTemplates,
            managedByEks,
            refresh,
            refreshUnchangedMs: this.progress.unchangedMs(refresh, serverTime),
            serverTime,
            activities,
            templates,
            statuses,
            seen,
        };
    }
    /** A launch error from before this rollout fails nothing, but may be why the group is still short. */
    hints(snapshot) {
        const { group, refresh, activities } = snapshot;
        const wait = checkpointWait(snapshot) ?? refreshWait(refresh);
        return [wait, isShort(group) ? launchError(activities) : undefined]
            .filter((hint) => hint !== undefined)
            .map(({ code, message, fix }) => ({ code, target: this.target.id, message, fix }));
    }
}

// EXTERNAL MODULE: ./node_modules/@aws-sdk/client-elastic-load-balancing-v2/dist-cjs/index.js
var client_elastic_load_balancing_v2_dist_cjs = __webpack_require__(50586);
;// CONCATENATED MODULE: ./src/clouds/aws/api/elb.ts


const ELB = {
    name: 'elasticloadbalancing',
    Sdk: client_elastic_load_balancing_v2_dist_cjs/* ElasticLoadBalancingV2Client */.MlD,
};
function describeTargetGroup(round, client, arn) {
    return client.call(round, ELB, 'DescribeTargetGroups', async (sdk, options) => {
        const reply = await sdk.send(new client_elastic_load_balancing_v2_dist_cjs/* DescribeTargetGroupsCommand */.sC7({ TargetGroupArns: [arn] }), options);
        return (0,errors/* present */.Eb)(reply.TargetGroups?.[0]);
    });
}
function describeTargetHealth(round, client, arn) {
    return client.call(round, ELB, 'DescribeTargetHealth', async (sdk, options) => {
        const reply = await sdk.send(new client_elastic_load_balancing_v2_dist_cjs/* DescribeTargetHealthCommand */.qyg({ TargetGroupArn: arn }), options);
        const rows = (0,errors/* present */.Eb)(reply.TargetHealthDescriptions);
        for (const row of rows)
            (0,errors/* present */.Eb)(row.Target?.Id);
        return rows;
    });
}
function describeLoadBalancers(round, client, arns) {
    return client.call(round, ELB, 'DescribeLoadBalancers', async (sdk, options) => {
        const reply = await sdk.send(new client_elastic_load_balancing_v2_dist_cjs/* DescribeLoadBalancersCommand */.AZi({ LoadBalancerArns: arns }), options);
        return (0,errors/* present */.Eb)(reply.LoadBalancers);
    });
}

// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
;// CONCATENATED MODULE: ./src/clouds/aws/target-group/ingress.ts

function startsWithin(inner, outer) {
    const [network = '', bits] = outer.split('/');
    const list = new external_node_net_.BlockList();
    list.addSubnet(network, Number(bits));
    return list.check(inner.split('/')[0] ?? '');
}
/** Whether a rule may admit the probes. What cannot be told, such as a prefix list, is taken to. */
function mayAdmit(rule, port, { groupIds, ranges }) {
    const { IpProtocol: protocol, FromPort: from = 0, ToPort: to = 65_535 } = rule;
    if (protocol !== '-1' && !((protocol === 'tcp' || protocol === '6') && from <= port && port <= to))
        return false;
    const overlaps = (cidr) => ranges.some((range) => startsWithin(range, cidr) || startsWithin(cidr, range));
    return ((rule.UserIdGroupPairs ?? []).some(({ GroupId = '' }) => groupIds.includes(GroupId)) ||
        (rule.IpRanges ?? []).some(({ CidrIp }) => CidrIp !== undefined && overlaps(CidrIp)) ||
        [...(rule.PrefixListIds ?? []), ...(rule.Ipv6Ranges ?? [])].length > 0);
}

;// CONCATENATED MODULE: ./src/clouds/aws/target-group/judge.ts


const SICK = {
    'Target.ResponseCodeMismatch': 'health check gets a wrong answer',
    'Target.Timeout': 'health check times out',
    'Target.FailedHealthChecks': 'health check fails',
    'Target.InvalidState': 'stopped or terminated',
    'Target.IpUnusable': 'its address is in use by a load balancer',
};
const PENDING = {
    'Elb.RegistrationInProgress': 'being registered',
    'Elb.InitialHealthChecking': 'waiting for its first health checks',
    'Target.NotInUse': 'gets no traffic from a load balancer',
    'Target.DeregistrationInProgress': 'draining',
};
const idOf = (row) => row.Target?.Id ?? '';
const isDraining = (row) => /draining$/.test(row.TargetHealth?.State ?? '');
/** The rows that count. A port that drains says nothing about a target that serves on another. */
function rowsInScope({ health, groups, whole }) {
    const inScope = new Map(groups.flatMap((group) => group.instanceIds.map((id) => [id, group.inScope])));
    const serving = new Set(health.filter((row) => !isDraining(row)).map(idOf));
    return health.filter((row) => (inScope.get(idOf(row)) ?? whole) && !(isDraining(row) && serving.has(idOf(row))));
}
function judgeTargetGroup(snapshot) {
    const { config, whole, registered } = snapshot;
    const rows = rowsInScope(snapshot);
    const managed = new Set(snapshot.groups.flatMap((group) => group.instanceIds));
    const others = new Set([...rows.filter((row) => !isDraining(row)).map(idOf), ...(whole ? registered : [])]);
    const endpoints = [...others].filter((id) => !managed.has(id)).map((id) => toEndpoint(id, snapshot.place));
    const groups = snapshot.groups.filter((group) => group.inScope).map((group) => group.id);
    const nobody = groups.length === 0 && endpoints.length === 0;
    const idle = nobody && (!whole || snapshot.groups.length > 0);
    const { HealthCheckIntervalSeconds: interval = 0, UnhealthyThresholdCount: threshold = 0 } = config;
    const checked = config.HealthCheckEnabled !== false;
    return {
        role: 'balancer',
        groups,
        endpoints,
        rows: rows.map(toRow),
        checked,
        idle: idle ? 'none of its groups is watched' : undefined,
        noticeMs: checked ? (interval * threshold + (config.HealthCheckTimeoutSeconds ?? 0)) * 1000 : undefined,
        problems: nobody && !idle ? [NO_TARGETS] : [...notInUse(rows, snapshot), ...unknownGroups(endpoints, snapshot)],
    };
}
function toEndpoint(id, place) {
    const name = /:function:(.+)$/.exec(id)?.[1] ?? id;
    return { key: id, name, link: (0,aws_arn/* isInstanceId */.zo)(id) ? (0,aws_arn/* instanceLink */.GL)(place, id) : undefined };
}
function toRow(row) {
    const { State: state = 'unknown', Reason: code = '', Description } = row.TargetHealth ?? {};
    const key = idOf(row);
    if (state === 'healthy')
        return { key, state, health: 'healthy' };
    const sick = code in SICK && !isDraining(row);
    const reason = (sick ? SICK[code] : PENDING[code]) ?? Description ?? `in the state ${state}`;
    return { key, state, health: sick ? 'sick' : 'pending', reason };
}
/** It fails nothing, since ECS and Kubernetes register their targets some time after an apply. */
const NO_TARGETS = {
    code: 'no-targets',
    message: 'The target group has no targets, and no Auto Scaling group is attached to it.',
    fix: 'Attach a group or register targets. If it is meant to be empty, list it in health-exclude.',
};
/** An instance that state does not attach may belong to a group that is short, or on an old version. */
function unknownGroups(endpoints, snapshot) {
    const unknown = endpoints.map(({ key }) => key).filter((id) => !snapshot.registered.includes(id));
    if (!snapshot.searchDenied || unknown.length === 0)
        return [];
    return [
        {
            code: 'groups-unknown',
            message: `The gate may not list Auto Scaling groups, so it cannot tell which version ${(0,words/* listSome */.XT)(unknown)} should run.`,
            fix: 'Allow autoscaling:DescribeAutoScalingGroups on "*" for the gate\'s identity.',
            unverified: true,
        },
    ];
}
function notInUse(rows, { mayBeIdleTwin }) {
    const unused = rows.filter((row) => row.TargetHealth?.Reason === 'Target.NotInUse');
    if (unused.length === 0)
        return [];
    const names = (0,words/* listSome */.XT)([...new Set(unused.map(idOf))]);
    const cause = unused.every((row) => /Availability Zone/i.test(row.TargetHealth?.Description ?? ''))
        ? {
            code: 'zone-not-enabled',
            message: `The load balancer is not enabled in the zone of ${names}.`,
            fix: "Give the load balancer a subnet in each of the targets' zones.",
        }
        : {
            code: 'no-frontend',
            message: `No listener forwards to the target group, so nothing probes or reaches ${names}.`,
            fix: 'Add a listener or a listener rule that forwards to it, or list it in health-exclude.',
        };
    // Its twin may still be starting, so the gate waits.
    return [mayBeIdleTwin ? cause : { ...cause, fails: { certainty: 'certain', graces: 1 } }];
}

;// CONCATENATED MODULE: ./src/clouds/aws/target-group/diagnose.ts






const namesOf = (rows) => (0,words/* listSome */.XT)([...new Set(rows.map(idOf))]);
function portOf(row) {
    return Number(row.HealthCheckPort) || row.Target?.Port;
}
function describeProbe({ HealthCheckProtocol = 'HTTP', HealthCheckPath }, port) {
    return [HealthCheckProtocol, port && `port ${port}`, HealthCheckPath && `path ${HealthCheckPath}`]
        .filter(Boolean)
        .join(', ');
}
/** Why probes fail, as far as the target group and the security groups tell. */
async function diagnoseProbes(round, client, snapshot) {
    const { config } = snapshot;
    const failing = (...reasons) => rowsInScope(snapshot).filter((row) => reasons.includes(row.TargetHealth?.Reason ?? ''));
    const problems = [];
    const rejected = failing('Target.ResponseCodeMismatch');
    if (rejected[0]) {
        const wanted = config.Matcher?.HttpCode ?? config.Matcher?.GrpcCode ?? '200';
        problems.push({
            code: 'probes-rejected',
            message: `The health check (${describeProbe(config, portOf(rejected[0]))}) gets a wrong answer from ${namesOf(rejected)}. ${rejected[0].TargetHealth?.Description ?? ''}`.trim(),
            fix: `Make the application answer ${wanted} there, or correct the target group's health_check.`,
        });
    }
    // A Network Load Balancer reports a timeout as a failed check.
    const silent = failing('Target.Timeout', 'Target.FailedHealthChecks');
    if (silent[0]) {
        const blocked = await findBlock(round, client, config, silent[0]).catch((error) => {
            round.warn(`Security groups were not checked. ${(0,failure/* messageOf */.bD)(error)}`);
            return undefined;
        });
        problems.push(blocked ?? {
            code: 'probes-unanswered',
            message: `The health check (${describeProbe(config, portOf(silent[0]))}) gets no valid answer from ${namesOf(silent)}.`,
            fix: 'Check that the application starts and listens on that port, on every address. Set boot-logs: true to see its console.',
        });
    }
    return problems;
}
async function findBlock(round, client, { LoadBalancerArns: arns = [], VpcId }, row) {
    const [id, port] = [idOf(row), portOf(row)];
    if (!(0,aws_arn/* isInstanceId */.zo)(id) || !port || !VpcId || arns.length === 0)
        return undefined;
    const { describeIngress, describeVpcRanges } = await Promise.all(/* import() */[__webpack_require__.e(193), __webpack_require__.e(237)]).then(__webpack_require__.bind(__webpack_require__, 76237));
    const [ingress, ranges, balancers] = await Promise.all([
        describeIngress(round, client, id),
        describeVpcRanges(round, client, VpcId),
        describeLoadBalancers(round, client, arns),
    ]);
    const groupIds = balancers.flatMap((balancer) => balancer.SecurityGroups ?? []);
    if (ingress.groupIds.length === 0 ||
        ingress.rules.some((rule) => mayAdmit(rule, port, { groupIds, ranges }))) {
        return undefined;
    }
    const source = (0,words/* listSome */.XT)(groupIds.length > 0 ? groupIds : ranges);
    return {
        code: 'probes-blocked',
        message: `No security group of ${id} (${(0,words/* listSome */.XT)(ingress.groupIds)}) lets the load balancer (${source}) reach port ${port}.`,
        fix: `Add an ingress rule for TCP port ${port} from ${source}.`,
    };
}

;// CONCATENATED MODULE: ./src/clouds/aws/target-group/idle-twin.ts

const stateOf = (row) => row.TargetHealth?.State ?? '';
/**
 * Whether the live rows agree that the target group is idle. One whose targets are all healthy is judged as
 * usual. So is one that a listener outside state keeps probing, since that listener may send it traffic.
 */
function looksIdle(health, { hasWeightZero }) {
    const staying = health.filter((row) => !stateOf(row).endsWith('draining'));
    if (staying.every((row) => stateOf(row) === 'unused'))
        return true;
    return hasWeightZero && staying.some((row) => stateOf(row) !== 'healthy');
}
/** The name of a twin that has a healthy target. If none has, and one could not be read, the answer is unknown. */
async function findServingTwin(round, { twins }) {
    const reads = await Promise.allSettled(twins.map((twin) => twin.readHealth(round)));
    const serving = twins.find((_, index) => {
        const read = reads[index];
        return read?.status === 'fulfilled' && read.value.some((row) => stateOf(row) === 'healthy');
    });
    if (serving)
        return serving.name;
    for (const read of reads) {
        if (read.status === 'fulfilled' || (read.reason instanceof watcher/* ReadError */.F && read.reason.kind === 'gone'))
            continue;
        throw read.reason;
    }
    return undefined;
}
function idleTwinView(servingTwin) {
    const message = `The target group is idle while ${servingTwin} serves: nothing in state attaches to it or sends it traffic.`;
    const fix = 'That is expected of one half of a blue/green pair. If it should serve, attach targets and forward traffic to it.';
    return {
        role: 'balancer',
        groups: [],
        endpoints: [],
        rows: [],
        checked: false,
        idle: message,
        problems: [{ code: 'idle-target-group', message, fix, unverified: true }],
    };
}

;// CONCATENATED MODULE: ./src/clouds/aws/target-group/watcher.ts






class TargetGroupWatcher {
    site;
    target;
    /** The targets that state attaches to it one by one. */
    registered = new Set();
    /** Set when state has other target groups, and nothing in it uses this one. */
    unused;
    constructor(site, resource, address) {
        this.site = site;
        const { arn: id, name } = resource;
        this.target = { kind: 'aws-target-group', id, name, address, link: (0,aws_arn/* targetGroupLink */.Di)(resource) };
    }
    get name() {
        return this.target.name;
    }
    readHealth(round) {
        const { id } = this.target;
        return round.once(`${id} health`, () => describeTargetHealth(round, this.site.client, id));
    }
    async read(round, scope) {
        const { client } = this.site;
        const { id } = this.target;
        const [config, health] = await Promise.all([
            round.remember(`${id} config`, () => describeTargetGroup(round, client, id)),
            this.readHealth(round),
        ]);
        const { groups: attached, searchDenied } = (config.TargetType ?? 'instance') === 'instance'
            ? await this.site.groupsBehind(round, id, scope.whole)
            : { groups: [], searchDenied: false };
        const unused = attached.some(({ watcher }) => watcher.isDirect) ? undefined : this.unused;
        const mayBeIdleTwin = unused !== undefined && looksIdle(health, unused);
        const servingTwin = mayBeIdleTwin ? await findServingTwin(round, unused) : undefined;
        if (servingTwin !== undefined)
            return { relatives: [], judge: () => idleTwinView(servingTwin) };
        const snapshot = {
            place: client.place,
            config,
            health,
            groups: attached.map(({ watcher, group }) => ({
                id: watcher.target.id,
                inScope: scope.includes(watcher.target.id),
                instanceIds: (group.Instances ?? []).flatMap((instance) => instance.InstanceId ?? []),
            })),
            whole: scope.whole,
            registered: [...this.registered],
            searchDenied,
            mayBeIdleTwin,
        };
        return {
            relatives: attached.map(({ watcher }) => watcher),
            judge: () => judgeTargetGroup(snapshot),
            diagnose: async (round, verdict, bootLogs) => [
                ...(await diagnoseProbes(round, client, snapshot)).map((problem) => ({ ...problem, target: id })),
                ...(bootLogs ? await readBootLogs(round, client, verdict) : []),
            ],
        };
    }
}

;// CONCATENATED MODULE: ./src/clouds/aws/site.ts







/** The targets in one region of one account. Each has one watcher, and so one id, however it is reached. */
class Site {
    client;
    appliedTemplates;
    groups = new Map();
    targetGroups = new Map();
    constructor(client, appliedTemplates) {
        this.client = client;
        this.appliedTemplates = appliedTemplates;
    }
    group(resource, origin = {}) {
        const watcher = this.groups.get(resource.name) ?? new GroupWatcher(this, resource, origin);
        this.groups.set(resource.name, watcher);
        return watcher;
    }
    targetGroup(resource, address) {
        const watcher = this.targetGroups.get(resource.arn) ?? new TargetGroupWatcher(this, resource, address);
        this.targetGroups.set(resource.arn, watcher);
        return watcher;
    }
    /** A group as it is in this round. One request serves all the groups known when the round began. */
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
            this.group((0,aws_arn/* parseGroup */.hb)(id) ?? (0,aws_arn/* groupNamed */.Z0)(this.client.place, name));
        }
        const found = await Promise.all([...this.groups].map(async ([name, watcher]) => {
            const group = await this.readGroup(round, name);
            return group && isAttached(group) ? [{ watcher, group }] : [];
        }));
        return { groups: found.flat(), searchDenied: listed === undefined };
    }
    async readGroups(round, names) {
        const groups = await (0,api_client/* inBatches */.o)(names, 50, (batch) => describeGroups(round, this.client, batch));
        return new Map(names.map((name) => [name, groups.find((group) => group.AutoScalingGroupName === name)]));
    }
    /** No API leads from a target group to its groups, so the region is listed, once. Undefined if that is denied. */
    async listGroups(round) {
        const key = `${this.client.key} listing`;
        try {
            return await round.once(key, () => round.remember(key, () => describeGroups(round, this.client)));
        }
        catch (error) {
            if (!(error instanceof watcher/* ReadError */.F) || error.kind !== 'denied')
                throw error;
            round.warn(`Other Auto Scaling groups behind the target groups are not checked. ${error.message}`);
            return undefined;
        }
    }
}

;// CONCATENATED MODULE: ./src/clouds/aws/state.ts

function appliedTemplates(resources) {
    return resources
        .filter(({ type }) => type === 'aws_launch_template')
        .map(({ values, configured }) => ({
        id: (0,attributes/* text */.Qq)(values, 'id'),
        name: (0,attributes/* text */.Qq)(values, 'name'),
        latestVersion: (0,attributes/* count */.U9)(values, 'latest_version'),
        defaultIsSet: configured?.('default_version') ?? 'unknown',
    }));
}
function appliedGroup({ values, configured }, resources, templates) {
    return {
        launch: launchSettings(values, templates),
        desired: configured?.('desired_capacity') === 'yes' ? (0,attributes/* count */.U9)(values, 'desired_capacity') : undefined,
        min: (0,attributes/* count */.U9)(values, 'min_size'),
        max: (0,attributes/* count */.U9)(values, 'max_size'),
        scaledBy: scaledBy(values, resources),
    };
}
function scaledBy(group, resources) {
    const has = (type) => resources.some((one) => one.type === type && one.values.autoscaling_group_name === group.name);
    if (has('aws_autoscaling_schedule'))
        return 'schedule';
    const hasCapacityProvider = resources.some(({ type, values }) => type === 'aws_ecs_capacity_provider' &&
        (0,attributes/* blocks */.Bv)(values, 'auto_scaling_group_provider')[0]?.auto_scaling_group_arn === group.arn);
    return hasCapacityProvider || has('aws_autoscaling_policy') ? 'policy' : undefined;
}
function launchSettings(values, templates) {
    const template = (block, prefix) => {
        if (!block)
            return undefined;
        const name = (0,attributes/* text */.Qq)(block, `${prefix}name`);
        return {
            LaunchTemplateId: (0,attributes/* text */.Qq)(block, `${prefix}id`) ?? templates.find((one) => one.name === name)?.id,
            LaunchTemplateName: name,
            Version: (0,attributes/* text */.Qq)(block, 'version'),
        };
    };
    const nestedTemplate = (block) => template((0,attributes/* blocks */.Bv)(block, 'launch_template_specification')[0], 'launch_template_');
    const [mixed] = (0,attributes/* blocks */.Bv)((0,attributes/* blocks */.Bv)(values, 'mixed_instances_policy')[0], 'launch_template');
    return {
        LaunchConfigurationName: (0,attributes/* text */.Qq)(values, 'launch_configuration'),
        LaunchTemplate: template((0,attributes/* blocks */.Bv)(values, 'launch_template')[0], ''),
        MixedInstancesPolicy: mixed && {
            LaunchTemplate: {
                LaunchTemplateSpecification: nestedTemplate(mixed),
                Overrides: (0,attributes/* blocks */.Bv)(mixed, 'override').map((override) => ({
                    InstanceType: (0,attributes/* text */.Qq)(override, 'instance_type'),
                    LaunchTemplateSpecification: nestedTemplate(override),
                })),
            },
        },
    };
}

// EXTERNAL MODULE: ./src/core/json.ts
var json = __webpack_require__(86153);
;// CONCATENATED MODULE: ./src/clouds/aws/target-group/usage.ts
// Which target groups Terraform's state attaches something to, or forwards traffic to.


const TARGET_GROUP_ARN = /arn:[\w-]+:elasticloadbalancing:[\w-]+:\d+:targetgroup\/[\w-]+\/\w+/g;
/** Resources that may hold a target group's ARN, but cannot send it targets or traffic. */
const ONLY_MENTIONS = /^(aws_a?lb_target_group$|aws_(cloudwatch|codedeploy|iam|lambda|s3|secretsmanager|ssm)_|terraform_data$|null_resource$|(local|random|time)_)/;
/** Arguments of that kind. An ECS service's alternate target group is its idle one. */
const IGNORED_ARGUMENTS = new Set(['tags', 'tags_all', 'tag', 'alternate_target_group_arn']);
/**
 * The ARNs of the target groups in use. Any other mention of an ARN counts as a use, so that a resource
 * which this code does not know, such as a Kubernetes binding, never makes a target group look idle.
 */
function targetGroupsInUse(resources) {
    return new Set(resources.filter(({ type }) => !ONLY_MENTIONS.test(type)).flatMap(({ values }) => usesIn(values)));
}
/** The ARNs of the target groups that a listener or a rule forwards to with a weight of 0. */
function targetGroupsAtWeightZero(resources) {
    const shares = resources
        .filter(({ type }) => /^aws_a?lb_listener(_rule)?$/.test(type))
        .flatMap(({ values }) => [...(0,attributes/* blocks */.Bv)(values, 'default_action'), ...(0,attributes/* blocks */.Bv)(values, 'action')])
        .flatMap(sharesOf);
    return new Set(shares.filter(({ weight }) => weight === 0).map(({ arn }) => arn));
}
function sharesOf(action) {
    return (0,attributes/* blocks */.Bv)((0,attributes/* blocks */.Bv)(action, 'forward')[0], 'target_group');
}
function usesIn(value) {
    if (typeof value === 'string')
        return value.match(TARGET_GROUP_ARN) ?? [];
    if (Array.isArray(value))
        return value.flatMap(usesIn);
    if (!(0,json/* isObject */.Gv)(value))
        return [];
    // An action's weights say where its traffic goes, even if its `target_group_arn` is set too.
    const shares = sharesOf(value);
    if (shares.length > 0)
        return usesIn(shares.filter(({ weight }) => weight !== 0));
    return Object.entries(value).flatMap(([name, one]) => (IGNORED_ARGUMENTS.has(name) ? [] : usesIn(one)));
}

;// CONCATENATED MODULE: ./src/clouds/aws/unidentified.ts
/** Stands in for a target that state names too vaguely to be read, so that the result is `unverified` at best. */
function unidentified(kind, address, lacking) {
    const message = `${address} is not checked, because state does not give ${lacking}.`;
    const fix = "Refresh the state, or name the target's ARN in health-targets and exclude this address.";
    const view = {
        role: 'service',
        healthy: true,
        reason: message,
        problems: [{ code: 'unidentified-target', message, fix, unverified: true }],
    };
    return {
        target: { kind, id: address, name: address, address },
        read: () => Promise.resolve({ relatives: [], judge: () => view }),
    };
}

;// CONCATENATED MODULE: ./src/clouds/aws/index.ts








const group = (resource, { resources, templates, siteOf }) => {
    const { address, values } = resource;
    const found = (0,aws_arn/* parseGroup */.hb)((0,attributes/* text */.Qq)(values, 'arn') ?? '');
    if (!found)
        return [unidentified('aws-asg', address, 'a valid ARN for it')];
    return [siteOf(found).group(found, { address, applied: appliedGroup(resource, resources, templates) })];
};
const targetGroup = ({ address, values }, { siteOf }) => {
    const found = (0,aws_arn/* parseTargetGroup */.g9)((0,attributes/* text */.Qq)(values, 'arn') ?? '');
    if (!found)
        return [unidentified('aws-target-group', address, 'a valid ARN for it')];
    return [siteOf(found).targetGroup(found, address)];
};
const nodeGroup = ({ address, values }, { siteOf }) => {
    const place = (0,aws_arn/* parsePlace */.De)((0,attributes/* text */.Qq)(values, 'arn') ?? '');
    if (!place)
        return [unidentified('aws-asg', address, 'a valid ARN for it')];
    const groups = (0,attributes/* blocks */.Bv)((0,attributes/* blocks */.Bv)(values, 'resources')[0], 'autoscaling_groups');
    const names = groups.flatMap((block) => (0,attributes/* text */.Qq)(block, 'name') ?? []);
    if (names.length === 0)
        return [unidentified('aws-asg', address, 'its Auto Scaling group')];
    return names.map((name) => siteOf(place).group((0,aws_arn/* groupNamed */.Z0)(place, name), { address, managedByEks: true }));
};
/** The group brings the target group, which may be shared, and which is then judged on its members only. */
const groupAttachment = ({ address, values }, { resources, siteOf }) => {
    const arn = (0,attributes/* text */.Qq)(values, 'lb_target_group_arn') ??
        (0,attributes/* text */.Qq)(values, 'alb_target_group_arn') ??
        (0,attributes/* text */.Qq)((0,attributes/* blocks */.Bv)(values, 'traffic_source')[0], 'identifier');
    const place = (0,aws_arn/* parsePlace */.De)(arn ?? '');
    const name = (0,attributes/* text */.Qq)(values, 'autoscaling_group_name');
    if (place && name)
        return [siteOf(place).group((0,aws_arn/* groupNamed */.Z0)(place, name), { address })];
    // A classic load balancer has no ARN to tell the account by, but the group may be in state itself.
    const isInState = resources.some((one) => one.type === 'aws_autoscaling_group' && (0,aws_arn/* parseGroup */.hb)((0,attributes/* text */.Qq)(one.values, 'arn') ?? '')?.name === name);
    return name && isInState ? [] : [unidentified('aws-asg', address, "its group's account and region")];
};
const targetAttachment = ({ address, values }, { siteOf }) => {
    const found = (0,aws_arn/* parseTargetGroup */.g9)((0,attributes/* text */.Qq)(values, 'target_group_arn') ?? '');
    const id = (0,attributes/* text */.Qq)(values, 'target_id');
    if (!found || !id)
        return [unidentified('aws-target-group', address, 'its target and a valid target group ARN')];
    const watcher = siteOf(found).targetGroup(found, address);
    watcher.registered.add(id);
    return [watcher];
};
/** A target takes its address from the first of these that names it, so attachments come last. */
const FINDERS = {
    aws_autoscaling_group: group,
    aws_eks_node_group: nodeGroup,
    aws_lb_target_group: targetGroup,
    aws_alb_target_group: targetGroup,
    aws_autoscaling_attachment: groupAttachment,
    aws_autoscaling_traffic_source_attachment: groupAttachment,
    aws_lb_target_group_attachment: targetAttachment,
    aws_alb_target_group_attachment: targetAttachment,
};
const discoverAws = ({ resources, targets, identities, env }) => {
    const templates = appliedTemplates(resources);
    const sites = new Map();
    const siteOf = (place) => {
        const client = new api_client/* AwsClient */.t(place, { env, identities });
        const site = sites.get(client.key) ?? new Site(client, templates);
        sites.set(client.key, site);
        return site;
    };
    const inState = Object.entries(FINDERS).flatMap(([type, find]) => resources
        .filter((resource) => resource.type === type)
        .flatMap((resource) => find(resource, { resources, templates, siteOf })));
    markUnused([...new Set(inState.filter((watcher) => watcher instanceof TargetGroupWatcher))], resources);
    const groups = targets.flatMap((arn) => (0,aws_arn/* parseGroup */.hb)(arn) ?? []);
    const targetGroups = targets.flatMap((arn) => (0,aws_arn/* parseTargetGroup */.g9)(arn) ?? []);
    return [
        ...new Set([
            ...inState,
            ...groups.map((found) => siteOf(found).group(found, { inHealthTargets: true })),
            ...targetGroups.map((found) => siteOf(found).targetGroup(found)),
        ]),
    ];
};
/** Marks the target groups that may be the idle half of a blue/green pair. */
function markUnused(targetGroups, resources) {
    if (targetGroups.length < 2)
        return;
    const inUse = targetGroupsInUse(resources);
    const atWeightZero = targetGroupsAtWeightZero(resources);
    for (const watcher of targetGroups.filter(({ target }) => !inUse.has(target.id))) {
        watcher.unused = {
            twins: targetGroups.filter((other) => other !== watcher),
            hasWeightZero: atWeightZero.has(watcher.target.id),
        };
    }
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


/***/ })

};
