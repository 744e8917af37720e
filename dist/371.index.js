export const id = 371;
export const ids = [371];
export const modules = {

/***/ 6395:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   De: () => (/* binding */ parsePlace),
/* harmony export */   Di: () => (/* binding */ targetGroupLink),
/* harmony export */   GL: () => (/* binding */ instanceLink),
/* harmony export */   Z0: () => (/* binding */ groupNamed),
/* harmony export */   g9: () => (/* binding */ parseTargetGroup),
/* harmony export */   hb: () => (/* binding */ parseGroup),
/* harmony export */   uy: () => (/* binding */ groupLink),
/* harmony export */   zo: () => (/* binding */ isInstanceId)
/* harmony export */ });
const GROUP = /^arn:[^:]+:autoscaling:[^:]+:\d+:autoScalingGroup:[^:]*:autoScalingGroupName\/(.+)$/;
const TARGET_GROUP = /^arn:[^:]+:elasticloadbalancing:[^:]+:\d+:targetgroup\/([^/]+)\/[^/]+$/;
const CONSOLES = {
    'aws-cn': 'console.amazonaws.cn',
    'aws-us-gov': 'console.amazonaws-us-gov.com',
};
function placeOf(arn) {
    const [, partition = '', , region = '', account = ''] = arn.split(':');
    return { partition, region, account };
}
/** Undefined unless the text is an ARN with a region and an account. */
function parsePlace(arn) {
    return /^arn:[^:]+:[^:]+:[^:]+:\d+:/.test(arn) ? placeOf(arn) : undefined;
}
function parse(pattern, arn) {
    const name = pattern.exec(arn)?.[1];
    return name === undefined ? undefined : { ...placeOf(arn), arn, name };
}
const parseGroup = (arn) => parse(GROUP, arn);
const parseTargetGroup = (arn) => parse(TARGET_GROUP, arn);
/** Makes the ARN of a group from its name. `*` replaces the unknown UUID, as it does in an IAM policy. */
function groupNamed({ partition, region, account }, name) {
    const arn = `arn:${partition}:autoscaling:${region}:${account}:autoScalingGroup:*:autoScalingGroupName/${name}`;
    return { partition, region, account, arn, name };
}
function consolePage({ partition, region }, page) {
    return `https://${CONSOLES[partition] ?? 'console.aws.amazon.com'}/ec2/home?region=${region}#${page}`;
}
const groupLink = (group) => consolePage(group, `AutoScalingGroupDetails:id=${encodeURIComponent(group.name)}`);
const targetGroupLink = (targetGroup) => consolePage(targetGroup, `TargetGroup:targetGroupArn=${targetGroup.arn}`);
const instanceLink = (place, id) => consolePage(place, `InstanceDetails:instanceId=${id}`);
const isInstanceId = (id) => id.startsWith('i-');


/***/ }),

/***/ 91899:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FE: () => (/* binding */ parseGke),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   XM: () => (/* binding */ pathOf),
/* harmony export */   _Y: () => (/* binding */ parseResource),
/* harmony export */   hg: () => (/* binding */ sibling),
/* harmony export */   sN: () => (/* binding */ linkedResource)
/* harmony export */ });
/* harmony import */ var _health_watcher_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65190);
// Compute and GKE write a resource's link in many forms. The gate compares them by their `projects/…` path.

const COMPUTE = /^projects\/([\w.:-]+)\/(?:global|zones\/([\w-]+)|regions\/([\w-]+))\/(\w+)\/([\w-]+)$/;
const GKE = /^projects\/([\w.:-]+)\/(?:locations|zones)\/([\w-]+)\/clusters\/([\w-]+)(?:\/nodePools\/([\w-]+))?$/;
/** Drops the host, the API version and any `?uniqueId`. */
function pathOf(link) {
    return /(?:^|\/)(projects\/[^?#]*[^?#/])/.exec(link ?? '')?.[1] ?? link ?? '';
}
function nameOf(link) {
    const path = pathOf(link);
    return path.slice(path.lastIndexOf('/') + 1);
}
function parseResource(link) {
    const [path, project, zone, region, collection, name] = COMPUTE.exec(pathOf(link)) ?? [];
    return path && project && collection && name ? { path, project, zone, region, collection, name } : undefined;
}
function parseGke(link) {
    const [, project, location, cluster, pool] = GKE.exec(pathOf(link)) ?? [];
    if (!project || !location || !cluster)
        return undefined;
    const path = `projects/${project}/locations/${location}/clusters/${cluster}${pool ? `/nodePools/${pool}` : ''}`;
    return { path, project, location, cluster, pool };
}
/** The instance group of a manager, or the manager of an instance group. They share a location and a name. */
function sibling(resource, collection) {
    return { ...resource, collection, path: resource.path.replace(/\w+(?=\/[^/]+$)/, collection) };
}
/**
 * The resource that a link in a reply names. A link that does not parse fails the read, because skipping it
 * would leave that resource unchecked.
 */
function linkedResource(link) {
    const resource = parseResource(link);
    if (resource)
        return resource;
    throw new _health_watcher_js__WEBPACK_IMPORTED_MODULE_0__/* .ReadError */ .F('transient', `the reply links to "${link ?? ''}", which is not a Compute resource`);
}


/***/ }),

/***/ 32550:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GW: () => (/* binding */ isRoleArn),
/* harmony export */   H4: () => (/* binding */ isServiceAccount),
/* harmony export */   xS: () => (/* binding */ checkIdentities)
/* harmony export */ });
/* harmony import */ var _config_input_reader_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97168);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83333);
// The `health-identity` input: the AWS roles and the GCP service account that the gate uses to read health.


const isServiceAccount = (text) => /^[^@\s]+@[^@\s]+\.gserviceaccount\.com$/.test(text);
const isRoleArn = (text) => /^arn:[^:]+:iam::\d{12}:role\/\S+$/.test(text);
function checkIdentities(identities) {
    const unknown = identities.find((identity) => !isServiceAccount(identity) && !isRoleArn(identity));
    if (unknown !== undefined)
        throw (0,_config_input_reader_js__WEBPACK_IMPORTED_MODULE_0__/* .notValid */ ._)('health-identity', unknown, "an AWS role's ARN, or a GCP service account's email address");
    if (identities.filter(isServiceAccount).length > 1)
        throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)('health-identity', 'takes at most one GCP service account.');
}


/***/ }),

/***/ 16085:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ matchesGlob)
/* harmony export */ });
/**
 * Only `*` and `?` are special, because addresses are full of brackets, dots and quotes. The match backtracks
 * only to the last `*`, so it cannot take exponential time as a regular expression could.
 */
function matchesGlob(glob, name) {
    let [inGlob, inName] = [0, 0];
    let star;
    while (inName < name.length) {
        if (glob[inGlob] === '*') {
            star = { inGlob: ++inGlob, inName };
        }
        else if (glob[inGlob] === '?' || glob[inGlob] === name[inName]) {
            inGlob++;
            inName++;
        }
        else if (star) {
            inGlob = star.inGlob;
            inName = ++star.inName;
        }
        else {
            return false;
        }
    }
    return /^\**$/.test(glob.slice(inGlob));
}


/***/ }),

/***/ 7066:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ EMPTY_STATE)
/* harmony export */ });
const EMPTY_STATE = { resources: [], outputs: {} };


/***/ }),

/***/ 49889:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ coversTarget)
/* harmony export */ });
/* harmony import */ var _core_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16085);

/** Whether some glob covers a target's Terraform address or id. */
function coversTarget(globs, target) {
    const names = target.address === undefined ? [target.id] : [target.id, target.address];
    return globs.some((glob) => names.some((name) => (0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .matchesGlob */ .k)(glob, name)));
}


/***/ }),

/***/ 40597:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HQ: () => (/* binding */ worseSignal),
/* harmony export */   Tp: () => (/* binding */ BalancerHealth),
/* harmony export */   ye: () => (/* binding */ RECHECKING)
/* harmony export */ });
/** The state of a healthy row that may describe a machine as it was before a rebuild. */
const RECHECKING = 'rechecking';
/** One load balancer's rows, reduced to one signal per instance. */
class BalancerHealth {
    target;
    view;
    worst = new Map();
    constructor(target, view) {
        this.target = target;
        this.view = view;
        for (const row of view.rows) {
            const other = this.worst.get(row.key);
            this.worst.set(row.key, other ? worseSignal(other, row) : row);
        }
    }
    /**
     * The signal for one instance. `ageMs` is how long it has run since it was last rebuilt: a healthy row is
     * not trusted until the load balancer's check has had time to notice a failure.
     */
    of(key, ageMs = Infinity) {
        const signal = this.worst.get(key);
        if (!signal)
            return { health: 'pending', state: 'not listed', reason: 'not listed yet' };
        if (signal.health === 'healthy' && ageMs < (this.view.noticeMs ?? 0)) {
            return { health: 'pending', state: RECHECKING, reason: 'its health may date from before the rebuild' };
        }
        return signal;
    }
}
const SEVERITY = { healthy: 0, pending: 1, sick: 2 };
function worseSignal(one, other) {
    return SEVERITY[other.health] > SEVERITY[one.health] ? other : one;
}


/***/ }),

/***/ 65190:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ ReadError)
/* harmony export */ });
/**
 * Why a target could not be read. Clients turn every API error into one of these.
 * `transient` and `rate-limited` are retried. `denied` and `gone` end the gate after a grace.
 * `changed` means that the target changed while it was read, so that the round proves nothing.
 */
class ReadError extends Error {
    kind;
    fix;
    constructor(kind, message, fix) {
        super(message);
        this.kind = kind;
        this.fix = fix;
    }
}


/***/ }),

/***/ 86965:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CU: () => (/* binding */ checkUrl),
/* harmony export */   GT: () => (/* binding */ checkUrlOutputs),
/* harmony export */   T9: () => (/* binding */ fillUrl)
/* harmony export */ });
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _config_input_reader_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97168);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83333);
/* harmony import */ var _redaction_url_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37796);
// The `health-urls` input: URLs in which `${name}` stands for a root output.




const PLACEHOLDER = /\$\{\s*([\w-]+)\s*\}/g;
const EXPECTED = 'an http:// or https:// URL, in which ${name} stands for a root output';
/** Checks what can be checked before the outputs are known. */
function checkUrl(template) {
    // A leading output may bring the scheme with it, and `1` fits as a host, a port or a path.
    const sample = template.replace(/^\$\{[^}]*\}/, 'http://host').replace(PLACEHOLDER, '1');
    if (!isWebUrl(sample) || sample.includes('${'))
        throw (0,_config_input_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .notValid */ ._)('health-urls', (0,_redaction_url_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .showInvalidUrl */ .YH)(template), EXPECTED);
}
/** Checks what a plan can tell: that each output will exist and, if all are known, that they make a URL. */
function checkUrlOutputs(template, outputs) {
    const names = [...template.matchAll(PLACEHOLDER)].map(([, name = '']) => name);
    const known = names.filter((name) => !outputs[name]?.unknown);
    for (const name of known)
        textOf(name, outputs);
    if (known.length === names.length)
        fillUrl(template, outputs);
}
function isWebUrl(text) {
    try {
        // This also decodes a user and a password, as the request will.
        (0,node_url__WEBPACK_IMPORTED_MODULE_0__.urlToHttpOptions)(new URL(text));
    }
    catch {
        return false;
    }
    return /^https?:\/\/\S+$/i.test(text);
}
function textOf(name, outputs) {
    const value = outputs[name]?.value;
    if (typeof value === 'string' || typeof value === 'number')
        return String(value);
    const known = Object.keys(outputs).join(', ') || 'none';
    throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .invalidInput */ .aY)('health-urls', `the root has no string or number output "${name}". Its outputs: ${known}.`);
}
/** `shown` keeps the placeholders of sensitive outputs. */
function fillUrl(template, outputs) {
    const url = template.replace(PLACEHOLDER, (_, name) => textOf(name, outputs));
    const shown = template.replace(PLACEHOLDER, (whole, name) => outputs[name]?.sensitive ? whole : textOf(name, outputs));
    if (!isWebUrl(url))
        throw (0,_config_input_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .notValid */ ._)('health-urls', (0,_redaction_url_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .showInvalidUrl */ .YH)(shown), EXPECTED);
    return { url, shown };
}


/***/ }),

/***/ 40349:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  GW: () => (/* binding */ KINDS),
  cK: () => (/* binding */ PLAN_RULES),
  TU: () => (/* binding */ isFirstReadAfterApply)
});

// NAMESPACE OBJECT: ./src/targets/registry.ts
var registry_namespaceObject = {};
__webpack_require__.r(registry_namespaceObject);
__webpack_require__.d(registry_namespaceObject, {
  awsAsg: () => (awsAsg),
  awsTargetGroup: () => (awsTargetGroup),
  gcpBackendService: () => (gcpBackendService),
  gcpMig: () => (gcpMig),
  gcpTargetPool: () => (gcpTargetPool),
  gkeCluster: () => (gkeCluster),
  gkeNodePool: () => (gkeNodePool),
  unwatched: () => (unwatched),
  url: () => (url)
});

// EXTERNAL MODULE: ./src/clouds/gcp/resource.ts
var resource = __webpack_require__(91899);
// EXTERNAL MODULE: ./src/core/json.ts
var json = __webpack_require__(86153);
// EXTERNAL MODULE: ./src/targets/shared/gcp/discovery.ts
var discovery = __webpack_require__(93965);
;// CONCATENATED MODULE: ./src/targets/gcp-mig/kind.ts



const GROUP = {
    roll: {
        causes: [
            [/^version\b/, 'new instance template'],
            [/^all_instances_config\b/, 'new instance settings'],
        ],
        rollsByItself: (values) => (0,json/* valueAt */.fK)(values, 'update_policy', 0, 'type') !== 'OPPORTUNISTIC',
        size: (values) => (0,json/* member */.Dc)(values, 'target_size'),
    },
    sizeAttribute: 'target_size',
    templateNames: ({ version }) => (0,json/* scalarsIn */.PX)(version).map(resource/* pathOf */.XM),
};
/** A template is matched by its path only, because a group's version may have the same bare name. */
const TEMPLATE = { names: ({ id, self_link }) => (0,json/* scalarsIn */.PX)([id, self_link]).map(resource/* pathOf */.XM) };
const gcpMig = {
    id: 'gcp-mig',
    title: 'managed instance group',
    role: 'group',
    resourceTypes: /^google_compute_(region_)?instance_group_manager$/,
    ids: (0,discovery/* computeIds */.KO)('instanceGroupManagers', ({ zone, region }) => (zone ?? region) !== undefined),
    plan: {
        fleets: new Map([
            ['google_compute_instance_group_manager', GROUP],
            ['google_compute_region_instance_group_manager', GROUP],
        ]),
        templates: new Map([
            ['google_compute_instance_template', TEMPLATE],
            ['google_compute_region_instance_template', TEMPLATE],
        ]),
    },
    load: () => Promise.all(/* import() */[__webpack_require__.e(830), __webpack_require__.e(880), __webpack_require__.e(795), __webpack_require__.e(997), __webpack_require__.e(391), __webpack_require__.e(441)]).then(__webpack_require__.bind(__webpack_require__, 5441)),
};

;// CONCATENATED MODULE: ./src/targets/gcp-backend-service/kind.ts

const gcpBackendService = {
    id: 'gcp-backend-service',
    title: 'backend service',
    role: 'balancer',
    resourceTypes: /^google_compute_(region_)?backend_service$/,
    ids: (0,discovery/* computeIds */.KO)('backendServices', ({ zone }) => zone === undefined),
    // An unmanaged group is watched through the backend services that it is behind.
    plan: { fleets: new Map([['google_compute_instance_group', {}]]) },
    load: () => Promise.all(/* import() */[__webpack_require__.e(830), __webpack_require__.e(880), __webpack_require__.e(795), __webpack_require__.e(997), __webpack_require__.e(391), __webpack_require__.e(134), __webpack_require__.e(82)]).then(__webpack_require__.bind(__webpack_require__, 32082)),
};

;// CONCATENATED MODULE: ./src/targets/gcp-target-pool/kind.ts

const gcpTargetPool = {
    id: 'gcp-target-pool',
    title: 'target pool',
    role: 'balancer',
    resourceTypes: /^google_compute_target_pool$/,
    ids: (0,discovery/* computeIds */.KO)('targetPools', ({ region }) => region !== undefined),
    load: () => Promise.all(/* import() */[__webpack_require__.e(830), __webpack_require__.e(880), __webpack_require__.e(795), __webpack_require__.e(997), __webpack_require__.e(391), __webpack_require__.e(134), __webpack_require__.e(577)]).then(__webpack_require__.bind(__webpack_require__, 51577)),
};

;// CONCATENATED MODULE: ./src/targets/gke-cluster/kind.ts


const gkeCluster = {
    id: 'gke-cluster',
    title: 'GKE cluster',
    role: 'service',
    resourceTypes: /^google_container_cluster$/,
    ids: {
        description: discovery/* ID_DESCRIPTION */.D5,
        matches: (id) => (0,resource/* parseGke */.FE)(id) !== undefined && (0,resource/* parseGke */.FE)(id)?.pool === undefined,
    },
    plan: { fleets: new Map([['google_container_cluster', {}]]) },
    load: () => Promise.all(/* import() */[__webpack_require__.e(830), __webpack_require__.e(880), __webpack_require__.e(795), __webpack_require__.e(997), __webpack_require__.e(391), __webpack_require__.e(562)]).then(__webpack_require__.bind(__webpack_require__, 69562)),
};

;// CONCATENATED MODULE: ./src/targets/gke-node-pool/kind.ts



const POOL = {
    roll: {
        causes: [
            [/^version$/, 'new Kubernetes version'],
            [
                /^node_config\[0\]\.(machine_type|image_type|disk_|kubelet_config|linux_node_config|workload_metadata)/,
                'new node settings',
            ],
        ],
        size(values) {
            const [perZone, zones] = [(0,json/* member */.Dc)(values, 'node_count'), (0,json/* member */.Dc)(values, 'node_locations')];
            return typeof perZone === 'number' && Array.isArray(zones) ? perZone * zones.length : undefined;
        },
    },
    sizeAttribute: 'node_count',
};
const gkeNodePool = {
    id: 'gke-node-pool',
    title: 'GKE node pool',
    role: 'group',
    resourceTypes: /^google_container_node_pool$/,
    ids: { description: discovery/* ID_DESCRIPTION */.D5, matches: (id) => (0,resource/* parseGke */.FE)(id)?.pool !== undefined },
    plan: { fleets: new Map([['google_container_node_pool', POOL]]) },
    load: () => Promise.all(/* import() */[__webpack_require__.e(830), __webpack_require__.e(880), __webpack_require__.e(795), __webpack_require__.e(997), __webpack_require__.e(391), __webpack_require__.e(481)]).then(__webpack_require__.bind(__webpack_require__, 47481)),
};

// EXTERNAL MODULE: ./src/clouds/aws/arn.ts
var arn = __webpack_require__(6395);
;// CONCATENATED MODULE: ./src/targets/aws-asg/kind.ts


const kind_GROUP = {
    roll: {
        causes: [
            [/^(launch_template|mixed_instances_policy)\b/, 'new launch template version'],
            [/^launch_configuration$/, 'new launch configuration'],
        ],
        rollsByItself: (values) => (0,json/* valueAt */.fK)(values, 'instance_refresh', 0) !== undefined,
        size: (values) => (0,json/* member */.Dc)(values, 'desired_capacity'),
    },
    sizeAttribute: 'desired_capacity',
    templateNames: (values) => (0,json/* scalarsIn */.PX)([values.launch_template, values.launch_configuration, values.mixed_instances_policy]),
};
const EKS_NODE_GROUP = {
    roll: {
        causes: [
            [/^launch_template\b/, 'new launch template version'],
            [/^(release_)?version$/, 'new Kubernetes release'],
        ],
        size: (values) => (0,json/* valueAt */.fK)(values, 'scaling_config', 0, 'desired_size'),
        nameAttribute: 'node_group_name',
    },
    sizeAttribute: 'desired_size',
    templateNames: (values) => (0,json/* scalarsIn */.PX)(values.launch_template),
};
const kind_TEMPLATE = { names: ({ id, name }) => (0,json/* scalarsIn */.PX)([id, name]) };
const awsAsg = {
    id: 'aws-asg',
    title: 'Auto Scaling group',
    role: 'group',
    resourceTypes: /^aws_(autoscaling_(group|attachment|traffic_source_attachment)|eks_node_group)$/,
    ids: { description: 'an ARN', matches: (id) => (0,arn/* parseGroup */.hb)(id) !== undefined },
    plan: {
        fleets: new Map([
            ['aws_autoscaling_group', kind_GROUP],
            ['aws_eks_node_group', EKS_NODE_GROUP],
        ]),
        templates: new Map([
            ['aws_launch_template', kind_TEMPLATE],
            ['aws_launch_configuration', kind_TEMPLATE],
        ]),
    },
    load: () => Promise.all(/* import() */[__webpack_require__.e(830), __webpack_require__.e(880), __webpack_require__.e(258), __webpack_require__.e(6), __webpack_require__.e(843)]).then(__webpack_require__.bind(__webpack_require__, 6843)),
};

;// CONCATENATED MODULE: ./src/targets/aws-target-group/kind.ts

const awsTargetGroup = {
    id: 'aws-target-group',
    title: 'target group',
    role: 'balancer',
    resourceTypes: /^aws_a?lb_target_group(_attachment)?$/,
    ids: { description: 'an ARN', matches: (id) => (0,arn/* parseTargetGroup */.g9)(id) !== undefined },
    load: () => Promise.all(/* import() */[__webpack_require__.e(830), __webpack_require__.e(880), __webpack_require__.e(258), __webpack_require__.e(586), __webpack_require__.e(6), __webpack_require__.e(327)]).then(__webpack_require__.bind(__webpack_require__, 90327)),
};

// EXTERNAL MODULE: ./src/targets/health-urls.ts
var health_urls = __webpack_require__(86965);
;// CONCATENATED MODULE: ./src/targets/url/kind.ts

const url = {
    id: 'url',
    title: 'URL',
    role: 'service',
    input: { isSet: ({ urls }) => urls.length > 0, check: ({ urls }) => urls.forEach(health_urls/* checkUrl */.CU) },
    load: () => Promise.all(/* import() */[__webpack_require__.e(830), __webpack_require__.e(880), __webpack_require__.e(333)]).then(__webpack_require__.bind(__webpack_require__, 75333)),
};

// EXTERNAL MODULE: ./src/targets/unwatched/types.ts
var types = __webpack_require__(22923);
;// CONCATENATED MODULE: ./src/targets/unwatched/kind.ts

const unwatched = {
    id: 'unwatched',
    title: 'not gated',
    role: 'service',
    resourceTypes: types/* RESOURCE_TYPES */.R,
    load: () => __webpack_require__.e(/* import() */ 507).then(__webpack_require__.bind(__webpack_require__, 99507)),
};

;// CONCATENATED MODULE: ./src/targets/registry.ts
// One line for each kind of target. Nothing else in the product lists them.










;// CONCATENATED MODULE: ./src/targets/kinds.ts

/** Sorted, since bundlers and Node list a module's exports in different orders. */
const KINDS = Object.values(registry_namespaceObject).sort((a, b) => (a.id < b.id ? -1 : 1));
/** The data sources that say who calls, with their attributes that differ between two callers of one account. */
const CALLER_ATTRIBUTES = {
    aws_caller_identity: ['arn', 'user_id'],
    aws_iam_session_context: ['issuer_arn', 'issuer_id'],
    google_client_openid_userinfo: ['email'],
    azurerm_client_config: ['client_id', 'object_id'],
};
/** The plan rules of all kinds together. */
const PLAN_RULES = {
    fleets: new Map(KINDS.flatMap(({ plan }) => [...(plan?.fleets ?? [])])),
    templates: new Map(KINDS.flatMap(({ plan }) => [...(plan?.templates ?? [])])),
    callerAttributes: CALLER_ATTRIBUTES,
};
/** Whether the targets of a kind are first read after the apply, so that nothing is known of them before it. */
function isFirstReadAfterApply(kind) {
    return KINDS.some(({ id, input }) => id === kind && input !== undefined);
}


/***/ }),

/***/ 14733:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ openGate)
});

// EXTERNAL MODULE: ./src/clouds/identities.ts
var identities = __webpack_require__(32550);
// EXTERNAL MODULE: ./src/config/input-reader.ts
var input_reader = __webpack_require__(97168);
// EXTERNAL MODULE: ./src/health/globs.ts
var health_globs = __webpack_require__(49889);
;// CONCATENATED MODULE: ./src/health/history/condition-timers.ts
/**
 * A grace period is how long a problem may last before it counts: this many poll intervals, and at least
 * GRACE_ROUNDS rounds.
 */
const GRACE_POLLS = 15;
const GRACE_ROUNDS = 3;
/** How long each of one target's conditions has lasted without a break. */
class ConditionTimers {
    graceMs;
    timers = new Map();
    constructor(graceMs) {
        this.graceMs = graceMs;
    }
    /** Records one round's conditions, and drops the timer of any other. */
    observe(conditions, now) {
        this.timers = new Map(conditions.map((condition) => {
            const { since, rounds } = this.timers.get(condition) ?? { since: now, rounds: 0 };
            return [condition, { since, rounds: rounds + 1 }];
        }));
    }
    /**
     * Whether the condition has lasted `graces` grace periods, and at least two rounds. Time before `notBefore`
     * does not count.
     */
    hasOutlasted(condition, graces, now, notBefore = 0) {
        const timer = this.timers.get(condition);
        if (!timer || timer.rounds < Math.max(2, graces * GRACE_ROUNDS))
            return false;
        return now - Math.max(timer.since, notBefore) >= graces * this.graceMs;
    }
}

;// CONCATENATED MODULE: ./src/health/history/instance-rebuilds.ts
/**
 * Remembers which of a group's machines were rebuilt under the same key. A load balancer keeps
 * reporting the old machine's health until its own check notices.
 */
class InstanceRebuilds {
    beforeApply;
    records = new Map();
    constructor(beforeApply = new Map()) {
        this.beforeApply = beforeApply;
    }
    observe(members, now) {
        this.records = new Map(members.map((member) => [member.key, nextRecord(this.recordOf(member.key), member, now)]));
    }
    /** How long the machine has been running since it was rebuilt; Infinity if it never was. */
    ageMs(key, now) {
        return now - (this.records.get(key)?.rebuiltAt ?? -Infinity);
    }
    recordOf(key) {
        const record = this.records.get(key);
        if (record || !this.beforeApply.has(key))
            return record;
        return { buildId: this.beforeApply.get(key), hasRun: true };
    }
}
function nextRecord(record, member, now) {
    const up = member.running && !member.restarting;
    const hadRun = record?.hasRun ?? false;
    const replaced = hadRun && record?.buildId !== member.buildId;
    const down = member.restarting === true || (hadRun && !member.running);
    let rebuiltAt = replaced || down ? Infinity : record?.rebuiltAt;
    if (up && rebuiltAt === Infinity)
        rebuiltAt = now;
    return { buildId: member.buildId, hasRun: hadRun || member.running, rebuiltAt };
}

// EXTERNAL MODULE: ./src/health/verdict.ts
var health_verdict = __webpack_require__(10415);
;// CONCATENATED MODULE: ./src/health/history/startup-times.ts

/**
 * Tells an instance that is still starting from one that is broken, since health checks reject both. A new
 * instance gets twice as long to start as the slowest of the others needed.
 */
class StartupTimes {
    /**
     * When a check first rejected each instance. It is -Infinity once the instance has passed, so that a later
     * failure gets no time to start.
     */
    firstRejections = new Map();
    longestStartMs;
    observe(members, now) {
        const firstRejections = new Map();
        for (const { member, verdict } of members.filter(({ member }) => member.current)) {
            const rejectedAt = this.firstRejections.get(member.key) ?? (verdict.sick ? now : undefined);
            if (!(0,health_verdict/* passes */.W)(verdict.status)) {
                if (rejectedAt !== undefined)
                    firstRejections.set(member.key, rejectedAt);
                continue;
            }
            if (rejectedAt !== undefined && rejectedAt !== -Infinity)
                this.longestStartMs = Math.max(this.longestStartMs ?? 0, now - rejectedAt);
            firstRejections.set(member.key, -Infinity);
        }
        this.firstRejections = firstRejections;
    }
    isStarting(key, now) {
        return now - (this.firstRejections.get(key) ?? -Infinity) < 2 * (this.longestStartMs ?? 0);
    }
}

;// CONCATENATED MODULE: ./src/health/history/group-history.ts



/** What the gate remembers of one group between rounds. */
class GroupHistory {
    rebuilds;
    provenVersions = new Set();
    /**
     * When the count of running or healthy instances last reached a new maximum. It starts as the time of the
     * first round.
     */
    progressAt;
    startupTimes = new StartupTimes();
    longestStepMs;
    peak;
    lastPass;
    resized = false;
    constructor(baseline, now) {
        this.rebuilds = new InstanceRebuilds(baseline?.buildIds);
        this.progressAt = now;
    }
    observe({ view, counts, ready, members, running }, now) {
        this.startupTimes.observe(members, now);
        const good = members.filter((judged) => (0,health_verdict/* passes */.W)(judged.verdict.status)).map(({ member }) => member);
        for (const { version } of good)
            if (version !== undefined)
                this.provenVersions.add(version);
        const peak = this.peak ?? { running, healthy: counts.healthy };
        if (running > peak.running || counts.healthy > peak.healthy) {
            this.longestStepMs = Math.max(this.longestStepMs ?? 0, now - this.progressAt);
            this.progressAt = now;
        }
        this.peak = { running: Math.max(running, peak.running), healthy: Math.max(counts.healthy, peak.healthy) };
        if (ready)
            this.lastPass = { keys: new Set(good.map(({ key }) => key)), desired: view.desired };
        this.resized = !ready && (this.resized || view.desired !== this.lastPass?.desired);
    }
    /**
     * Whether the group lacks healthy instances and has stopped making progress: it never made any, or has made
     * none for twice its longest step so far, and at least two grace periods.
     */
    hasStalled(group, now, graceMs) {
        if (group.view.paused)
            return false;
        if (group.counts.healthy >= group.counts.desired || this.isOnlyScaling(group))
            return false;
        return (this.longestStepMs === undefined || now - this.progressAt >= 2 * Math.max(graceMs, this.longestStepMs));
    }
    hasUnhealthyNewInstance({ members }, now) {
        return members.some(({ member, verdict }) => verdict.sick && member.current && !member.unsettled && !this.startupTimes.isStarting(member.key, now));
    }
    /** Whether a group that passed earlier is waiting only for instances that autoscaling adds or removes. */
    isOnlyScaling({ view, members }) {
        if (!this.lastPass || !this.resized || !view.autoscaled || view.rolling !== undefined)
            return false;
        const { keys, desired } = this.lastPass;
        const staying = members.filter(({ member }) => !member.leaving);
        const kept = staying.filter(({ member, verdict }) => keys.has(member.key) && (0,health_verdict/* passes */.W)(verdict.status));
        const waitsOnlyForAdded = staying.every(({ member, verdict }) => (0,health_verdict/* passes */.W)(verdict.status) ||
            (!keys.has(member.key) && member.current && !member.restarting && !failsOwnCheck(member)));
        return waitsOnlyForAdded && keys.size - kept.length <= Math.max(0, desired - view.desired);
    }
}
function failsOwnCheck({ check, unsettled }) {
    return unsettled === undefined && check?.health === 'sick';
}

// EXTERNAL MODULE: ./src/health/judge/balancer-health.ts
var balancer_health = __webpack_require__(40597);
;// CONCATENATED MODULE: ./src/health/history/stability-window.ts
/** Measures how long a condition has been seen to hold, such as that every target passes. */
class StabilityWindow {
    earlierRunsMs = 0;
    /**
     * The current unbroken run of rounds that show the condition, from the end of the first to the start of the
     * last.
     */
    run;
    openedAt;
    paused = false;
    hold(roundStartedAt, roundEndedAt) {
        const from = this.run?.from ?? roundEndedAt;
        this.run = { from, to: Math.max(from, roundStartedAt) };
        this.openedAt ??= roundEndedAt;
    }
    /**
     * Stops the count and keeps its time. A round that could not be read proves nothing, so the time around it
     * does not count.
     */
    pause() {
        this.earlierRunsMs = this.heldMs;
        this.paused = this.openedAt !== undefined;
        this.run = undefined;
    }
    restart() {
        this.earlierRunsMs = 0;
        this.run = undefined;
        this.openedAt = undefined;
        this.paused = false;
    }
    get isOpen() {
        return this.openedAt !== undefined;
    }
    get heldMs() {
        return this.earlierRunsMs + (this.run ? this.run.to - this.run.from : 0);
    }
    /** The earliest time at which a round can complete the window; undefined while it is paused or not open. */
    closesAt(requiredMs) {
        return this.run && this.run.from + requiredMs - this.earlierRunsMs;
    }
    /** Whether the window would be complete by now, had every round been read. */
    isHeldUpByPauses(requiredMs, now) {
        return this.paused && now - (this.openedAt ?? now) >= requiredMs;
    }
}

;// CONCATENATED MODULE: ./src/health/history/outage.ts


/** Times a group's outage: how long it has had no serving instance, after it had one. */
class OutageTimer {
    window = new StabilityWindow();
    /**
     * False after an apply to a group that was new, down or unread before the apply. Such a group is never in
     * an outage, because nothing shows that it lost service.
     */
    canHaveOutage;
    hasServed;
    /**
     * The baseline is searched by Terraform address too, because a group that the apply replaced has a new id.
     */
    constructor({ id, address = id }, baseline) {
        this.hasServed = baseline !== undefined && (baseline.serving.has(id) || baseline.serving.has(address));
        this.canHaveOutage = this.hasServed || baseline === undefined;
    }
    /**
     * Records one round, and returns the outage's length if that round shows one.
     * `checksRead` is false when a load balancer that may check the group could not be read.
     */
    observe(group, checksRead, now) {
        const { serving } = group.counts;
        if (serving === 0 && !group.ready && !isMeantToBeEmpty(group)) {
            if (!this.hasServed)
                return undefined;
            if (!group.members.some((member) => mayServe(member, group))) {
                this.window.hold(now, now);
                return this.window.heldMs;
            }
            this.pause();
        }
        else if (checksRead) {
            // A group that has scaled to zero must serve again first, so that its next start is no outage.
            this.hasServed = this.canHaveOutage && (serving ?? 0) > 0;
            this.window.restart();
        }
        else {
            this.pause();
        }
        return undefined;
    }
    /** Stops the timer and keeps its time, for a round that shows neither an outage nor a recovery. */
    pause() {
        this.window.pause();
    }
}
function isMeantToBeEmpty({ view }) {
    return view.desired === 0 && view.whenEmpty !== 'wrong';
}
/** Whether one check accepts the instance and none rejects it, as when a new load balancer has yet to report. */
function mayServe({ member, verdict }, { view }) {
    if (!member.running || member.leaving || verdict.sick)
        return false;
    return ((view.checked && member.check?.health === 'healthy') ||
        verdict.balancers.some(({ healthy, state }) => healthy || state === balancer_health/* RECHECKING */.ye));
}

;// CONCATENATED MODULE: ./src/health/history/target-tracker.ts



/** Remembers one target across rounds, and times its problems and its failed reads. */
class TargetTracker {
    /** The view from the last round that read the target. */
    view;
    /** When the target was last read. */
    readAt;
    history;
    outage;
    lastKnown;
    problemTimers;
    readErrorTimers;
    constructor(target, baseline, graceMs, now) {
        this.history = new GroupHistory(baseline, now);
        this.outage = new OutageTimer(target, baseline);
        this.lastKnown = { target, counts: { healthy: 0, desired: 0, instances: [] } };
        this.problemTimers = new ConditionTimers(graceMs);
        this.readErrorTimers = new ConditionTimers(graceMs);
    }
    /** Records a round that read the target, and adds which of its problems can fail it. */
    recordRead(facts, group, now) {
        this.lastKnown = { target: facts.target, counts: facts.counts };
        this.readAt = now;
        this.readErrorTimers.observe([], now);
        const lacksInstances = group === undefined || group.running < group.required;
        const failing = facts.problems.filter((problem) => problem.fails !== undefined && (lacksInstances || !problem.fails.whileStalled));
        this.problemTimers.observe(failing.map(({ code }) => code), now);
        const failures = failing.map(({ code, message, fails }) => {
            const notBefore = fails.whileStalled ? this.history.progressAt : 0;
            const overdue = this.problemTimers.hasOutlasted(code, fails.graces, now, notBefore);
            return { message, certain: fails.certainty === 'certain', overdue };
        });
        return { ...facts, failures };
    }
    /** Records a round that could not read the target. Only `denied` and `gone` are timed: the rest may clear up. */
    recordUnread(readError, now) {
        this.outage.pause();
        const { kind } = readError;
        const isTimed = kind === 'denied' || kind === 'gone';
        if (isTimed)
            this.readErrorTimers.observe([kind], now);
        const overdue = isTimed && this.readErrorTimers.hasOutlasted(kind, 1, now);
        return { ...this.lastKnown, readError, overdue };
    }
}

// EXTERNAL MODULE: ./src/core/words.ts
var words = __webpack_require__(77522);
;// CONCATENATED MODULE: ./src/health/judge/instance.ts

const NO_REPORT = { health: 'pending', state: 'UNKNOWN', reason: 'no health reported yet' };
/** Judges one instance. It is healthy only if its group's check and every load balancer accept it. */
function judgeInstance(member, group, balancerSignals) {
    const check = member.check ?? (group.checked ? NO_REPORT : undefined);
    const notHealthy = [
        ...(check ? [{ signal: check, prefix: '' }] : []),
        ...balancerSignals.map(({ balancer, signal }) => ({
            signal,
            prefix: `load balancer ${balancer.name}: `,
        })),
    ]
        .filter(({ signal }) => signal.health !== 'healthy')
        .map(({ signal, prefix }) => ({ ...signal, reason: prefix + (signal.reason ?? signal.state) }));
    const failedCheck = member.running && !member.leaving ? notHealthy.find(({ health }) => health === 'sick') : undefined;
    const whyNotReady = failedCheck?.reason ?? lifecycleReason(member) ?? notHealthy[0]?.reason;
    const verified = group.checked || balancerSignals.length > 0;
    const passed = verified ? 'healthy' : 'unverified';
    return {
        name: member.name,
        zone: member.zone,
        version: member.version,
        current: member.current,
        state: member.state,
        check: check?.state,
        balancers: balancerSignals.map(({ balancer: { id, name }, signal }) => ({
            id,
            name,
            state: signal.state,
            healthy: signal.health === 'healthy',
        })),
        status: whyNotReady === undefined ? passed : 'converging',
        sick: failedCheck !== undefined,
        serving: verified ? member.running && !member.leaving && notHealthy.length === 0 : undefined,
        reason: whyNotReady ?? (verified ? 'healthy' : 'running, with no health check'),
        link: member.link,
    };
}
function lifecycleReason(member) {
    if (member.leaving)
        return member.unsettled ?? 'being removed';
    if (!member.current)
        return 'on an old version';
    return member.unsettled ?? (member.running ? undefined : 'not running');
}
function countServing(instances) {
    return instances.filter(({ serving }) => serving).length;
}
/** Sorts unhealthy instances first, then new ones that are not ready, then old ones, then those that pass. */
function worstInstancesFirst(instances) {
    const rank = ({ sick, current, status }) => (0,health_verdict/* passes */.W)(status) ? 4 : (sick ? 0 : 2) + (current ? 0 : 1);
    return instances.toSorted((a, b) => rank(a) - rank(b) || (a.name < b.name ? -1 : 1));
}

;// CONCATENATED MODULE: ./src/health/judge/min-healthy.ts
/** How much of `desired` must be healthy. A count above a group's size asks for all of it. */
function requiredCapacity(minHealthy, desired) {
    if ('count' in minHealthy)
        return Math.min(minHealthy.count, desired);
    // Without the margin, floating point would round some exact shares up by one.
    return Math.ceil((desired * minHealthy.percent) / 100 - 1e-9) || Math.min(1, desired);
}

;// CONCATENATED MODULE: ./src/health/judge/group.ts




function judgeGroup(target, view, balancerSignalsOf, hasBalancerCheck, minHealthy) {
    const members = view.members.map((member) => ({
        member,
        verdict: judgeInstance(member, view, balancerSignalsOf(member)),
    }));
    const staying = members.filter(({ member }) => !member.leaving);
    const good = staying.filter(({ verdict }) => (0,health_verdict/* passes */.W)(verdict.status));
    const healthy = capacity(good);
    const required = requiredCapacity(minHealthy, view.desired);
    const old = view.members.filter(({ current }) => !current).length;
    const rolling = view.rolling ?? versionWithoutHealthyMember(view, good);
    const rolledOut = old === 0 && rolling === undefined;
    const settled = view.unsettled === undefined && staying.every(({ verdict }) => (0,health_verdict/* passes */.W)(verdict.status));
    const enough = view.desired === 0 ? view.whenEmpty !== 'wrong' : healthy >= required;
    const ready = rolledOut && enough && (settled || required < view.desired);
    const instances = worstInstancesFirst(members.map(({ verdict }) => verdict));
    const verified = view.checked || hasBalancerCheck;
    const serving = verified ? countServing(instances) : undefined;
    return {
        target: { ...target, role: 'group' },
        counts: { healthy, desired: view.desired, serving, instances },
        ready,
        verified,
        summary: ready
            ? readySummary(view, healthy, verified)
            : [
                countOf(view, healthy, verified || healthy === 0),
                ...reasonsNotReady({ ...view, rolling }, instances, old),
            ].join('; '),
        view,
        members,
        required,
        running: capacity(staying.filter(({ member }) => member.current && member.running)),
    };
}
function versionWithoutHealthyMember({ versions = [] }, good) {
    const version = versions.find((name) => !good.some(({ member }) => member.version === name));
    return version && `no healthy instance of ${version}`;
}
function capacity(members) {
    return members.reduce((total, { member }) => total + (member.weight ?? 1), 0);
}
function countOf(view, healthy, verified) {
    const weighted = view.members.some(({ weight }) => weight !== undefined && weight !== 1);
    const whole = (0,words/* plural */.LS)(view.desired, weighted ? 'capacity unit' : 'instance');
    return `${healthy} of ${whole} ${verified ? 'healthy' : 'running'}`;
}
function readySummary(view, healthy, verified) {
    if (view.desired === 0) {
        const empty = view.whenEmpty === 'intended' ? 'empty by design' : 'scaled to zero';
        return verified ? empty : `${empty}; no health check covers it`;
    }
    const tolerated = healthy < view.desired ? ', which meets min-healthy' : '';
    return countOf(view, healthy, verified) + tolerated + (verified ? '' : '; no health check covers them');
}
function reasonsNotReady(view, instances, old) {
    const worst = describeWorst(instances.filter(({ sick, current }) => sick || current));
    const rollout = [old > 0 ? `${old} on an old version` : undefined, view.rolling];
    const named = [worst, ...rollout].filter((reason) => reason !== undefined);
    if (named.length > 0)
        return named;
    if (view.desired === 0 && view.whenEmpty === 'wrong')
        return ['the group is empty, and was not meant to be'];
    return [view.unsettled ?? 'some instances do not exist yet'];
}
/** Names the instances that have the same reason as the worst one, as in `a, b: health check times out`. */
function describeWorst(sorted) {
    const [worst] = sorted;
    if (!worst || (0,health_verdict/* passes */.W)(worst.status))
        return undefined;
    const names = sorted.filter(({ reason }) => reason === worst.reason).map(({ name }) => name);
    return `${(0,words/* listSome */.XT)(names)}: ${worst.reason}`;
}

;// CONCATENATED MODULE: ./src/health/judge/balancer.ts





/**
 * A load balancer is ready when its groups are, and enough of its other endpoints pass.
 * Its rows for the members of a group have already counted in that group's judgement.
 */
function judgeBalancer(balancerHealth, groups, minHealthy) {
    const { target, view } = balancerHealth;
    const endpoints = view.endpoints.map((endpoint) => ({
        endpoint,
        verdict: judgeEndpoint(endpoint, balancerHealth),
    }));
    const instances = worstInstancesFirst(endpoints.map(({ verdict }) => verdict));
    const members = groups.flatMap((group) => group.members.filter(({ member }) => !member.leaving));
    const accepted = ({ balancers, status }) => view.checked ? balancers.some(({ id, healthy }) => id === target.id && healthy) : (0,health_verdict/* passes */.W)(status);
    const allInstances = [...members.map(({ verdict }) => verdict), ...instances];
    const healthy = allInstances.filter(accepted).length;
    const count = `${healthy} of ${(0,words/* plural */.LS)(allInstances.length, 'instance')} ${view.checked ? 'healthy' : 'registered'}`;
    const readiness = () => {
        const waiting = groups.filter(({ ready }) => !ready).map((group) => group.target.name);
        if (waiting.length > 0)
            return notReady(`${count}; waiting for ${(0,words/* listSome */.XT)(waiting)}`);
        if (allInstances.length === 0)
            return readinessWhenEmpty(balancerHealth, groups);
        if (!everyBackendHasEnough(endpoints, minHealthy))
            return notReady(`${count}; ${describeWorst(instances) ?? ''}`);
        if (!view.checked)
            return readyUnverified(`${count}; it has no health check`);
        if (view.blindSpot)
            return readyUnverified(`${count}; ${view.blindSpot}`);
        return { ready: true, verified: true, summary: count };
    };
    const checked = view.checked || groups.some(({ verified }) => verified);
    const serving = checked ? countServing(allInstances) : undefined;
    return {
        target: { ...target, role: 'balancer' },
        counts: { healthy, desired: allInstances.length, serving, instances },
        ...readiness(),
    };
}
function judgeEndpoint(endpoint, balancerHealth) {
    const member = { ...endpoint, current: true, running: true, state: 'registered' };
    const balancerSignal = { balancer: balancerHealth.target, signal: balancerHealth.of(endpoint.key) };
    return judgeInstance(member, { checked: false }, balancerHealth.view.checked ? [balancerSignal] : []);
}
function everyBackendHasEnough(endpoints, minHealthy) {
    const backends = new Map();
    for (const { endpoint, verdict } of endpoints) {
        const { size, healthy } = backends.get(endpoint.backend) ?? { size: 0, healthy: 0 };
        backends.set(endpoint.backend, { size: size + 1, healthy: healthy + Number((0,health_verdict/* passes */.W)(verdict.status)) });
    }
    return [...backends.values()].every(({ size, healthy }) => healthy >= requiredCapacity(minHealthy, size));
}
function readinessWhenEmpty({ view }, groups) {
    if (view.blindSpot)
        return readyUnverified(view.blindSpot);
    if (groups.length > 0 && !view.hasUnmanaged) {
        const intended = groups.every((group) => group.view.whenEmpty === 'intended');
        const summary = intended ? 'its groups are empty by design' : 'its groups have scaled to zero';
        return { ready: true, verified: view.checked, summary };
    }
    return view.idle === undefined ? notReady('nothing is behind it') : readyUnverified(view.idle);
}
function notReady(summary) {
    return { ready: false, verified: false, summary };
}
function readyUnverified(summary) {
    return { ready: true, verified: false, summary };
}

;// CONCATENATED MODULE: ./src/health/judge/round.ts



/**
 * Judges every target of one round, matching each group's members to the rows of its load balancers. Pure.
 * `ageMs` is how long a group's member has run since it was last rebuilt.
 */
function judgeRound(views, minHealthy, ageMs) {
    const balancers = views.flatMap(({ target, view }) => view.role === 'balancer' ? new balancer_health/* BalancerHealth */.Tp(target, view) : []);
    const judgements = new Map();
    const groups = new Map();
    for (const { target, view } of views) {
        if (view.role === 'service')
            judgements.set(target.id, judgeService(target, view));
        if (view.role !== 'group')
            continue;
        const checkingBalancers = balancers.filter((balancer) => balancer.view.checked && balancer.view.groups.includes(target.id));
        const balancerSignalsOf = ({ key }) => checkingBalancers.map((balancer) => ({
            balancer: balancer.target,
            signal: balancer.of(key, ageMs(target.id, key)),
        }));
        const group = judgeGroup(target, view, balancerSignalsOf, checkingBalancers.length > 0, minHealthy);
        groups.set(target.id, group);
        judgements.set(target.id, group);
    }
    for (const balancer of balancers) {
        const behind = balancer.view.groups.flatMap((id) => groups.get(id) ?? []);
        judgements.set(balancer.target.id, judgeBalancer(balancer, behind, minHealthy));
    }
    return { judgements, groups };
}
function judgeService(target, { healthy, reason }) {
    return {
        target: { ...target, role: 'service' },
        counts: { healthy: Number(healthy), desired: 1, instances: [] },
        ready: healthy,
        verified: true,
        summary: reason,
    };
}

;// CONCATENATED MODULE: ./src/health/judge/missing-proof.ts
const EXCLUDE_HINT = 'To deploy without that proof, list the target in health-exclude.';
/** Reports a group that scaled to zero before any instance of the release turned healthy. */
function nothingRan({ view, target }, provenVersions) {
    if (view.desired > 0 || view.whenEmpty !== 'allowed' || provenVersions.size > 0)
        return [];
    return [
        {
            code: 'nothing-ran',
            message: `${target.name} has scaled to zero, so no instance has run this release`,
            fix: 'Keep one instance running during a deploy.',
            unverified: true,
        },
    ];
}
/**
 * Explains, as problems, why a ready target's health is unproven. With `required`, those problems fail
 * the gate, but only once all targets are read: an unread load balancer may be the health check that a
 * group seems to lack.
 */
function checkProof({ target, counts, ready, verified }, problems, { required, allRead }) {
    const others = problems.filter(({ unverified }) => !unverified);
    if (!ready)
        return { problems: others, counts, lacksProofOnly: false };
    const gaps = problems.filter(({ unverified }) => unverified);
    const [first] = gaps;
    if (!first && !verified && allRead)
        gaps.push(noHealthCheck(target));
    const explained = gaps.map((gap) => ({
        ...gap,
        message: required ? `${gap.message.replace(/\.$/, '')}, and require-health-checks is on` : gap.message,
        fix: `${gap.fix} ${EXCLUDE_HINT}`,
        fails: required && allRead ? { certainty: 'certain', graces: 0 } : undefined,
    }));
    return {
        problems: [...others, ...explained],
        // A ready service counts as 1 of 1 healthy. An unproven one must not.
        counts: first && target.role === 'service' ? { ...counts, healthy: 0 } : counts,
        missingProof: first?.message,
        lacksProofOnly: (first !== undefined || !verified) && !problems.some(({ fails }) => fails),
    };
}
function noHealthCheck({ name }) {
    return {
        code: 'no-health-check',
        message: `No health check shows that ${name} serves`,
        fix: 'Give it an application health check, or put it behind a load balancer that has one.',
    };
}

;// CONCATENATED MODULE: ./src/health/status/findings.ts
const OUTAGE = 'outage';
const GONE_FIX = 'Check its name and location, and whether something else deleted it.';
const DENIED_FIX = 'Give the job credentials that may read it, or name another identity in health-identity.';
/** The causes that one round shows for one target, each with its fix. */
function findingsOf(facts, { maxOutageMs }) {
    const { target } = facts;
    if (facts.readError)
        return readErrorFindings(target, facts.readError);
    return [
        ...facts.problems.map(({ code, message, fix }) => ({ code, target: target.id, message, fix })),
        ...(facts.outageMs === undefined ? [] : [outageFinding(target, maxOutageMs !== undefined)]),
    ];
}
function readErrorFindings({ id }, { kind, message, fix }) {
    if (kind === 'gone')
        return [{ code: 'target-gone', target: id, message, fix: fix ?? GONE_FIX }];
    if (kind === 'denied')
        return [{ code: 'access-denied', target: id, message, fix: fix ?? DENIED_FIX }];
    return [];
}
/** The finding's text holds no duration, so that the log prints it once for each outage. */
function outageFinding({ id, name }, hasMaxOutage) {
    return {
        code: OUTAGE,
        target: id,
        message: `No instance of ${name} serves, old or new`,
        fix: hasMaxOutage
            ? 'Return to the last healthy release. If its instances only need longer to start, keep old ones until new ones are healthy, or raise max-outage.'
            : 'Return to the last healthy release, unless new instances are about to serve. Set max-outage to end such a rollout early.',
    };
}

// EXTERNAL MODULE: ./src/core/duration.ts
var duration = __webpack_require__(98571);
;// CONCATENATED MODULE: ./src/health/status/rules.ts


const UNREAD_REASONS = {
    transient: 'cannot be read',
    'rate-limited': 'cannot be read',
    denied: 'cannot be read',
    gone: 'does not exist',
    changed: 'changed while it was read',
};
/** Applies the rules from top to bottom. The first that matches decides. Pure. */
function decideStatus(facts, settings, linked = { groups: [], balancers: [] }) {
    if (facts.readError) {
        const { kind, message } = facts.readError;
        const reason = `${UNREAD_REASONS[kind]}: ${message}`;
        // 1. A target that stays denied or missing fails.
        if (facts.overdue) {
            const failureReason = kind === 'gone' ? 'health-failed' : 'cloud-access';
            return { status: 'failed', reason, unread: true, failureReason };
        }
        // 2. Any other failed read says nothing about health, so the gate waits.
        return { status: 'converging', reason, unread: true };
    }
    // 3. A problem that has outlasted its grace periods fails the target. A heuristic needs fail-fast.
    const fatal = facts.failures.find(({ overdue, certain }) => overdue && (certain || settings.failFast));
    if (fatal)
        return { status: 'failed', reason: fatal.message, failureReason: 'health-failed' };
    // 4. An outage that has reached max-outage fails the group.
    const certainFailure = facts.failures.find(({ certain }) => certain);
    const { maxOutageMs } = settings;
    if (facts.outageMs !== undefined && maxOutageMs !== undefined && facts.outageMs >= maxOutageMs) {
        const reason = `the outage has reached max-outage (${(0,duration/* formatDuration */.a)(maxOutageMs)}); ${certainFailure?.message ?? facts.summary}`;
        return { status: 'failed', reason, failureReason: 'health-failed' };
    }
    // A linked target is decided without its own links, so that no two statuses depend on each other.
    const decideAlone = (other) => ({
        name: other.target.name,
        ...decideStatus(other, settings),
    });
    const groups = linked.groups.map(decideAlone);
    const passesAlone = facts.ready && !certainFailure;
    const isEmpty = facts.counts.desired === 0;
    // An unread group adds no instances to its load balancer, which may be why that one looks empty.
    const waitsFor = ({ status, unread }) => unread ? passesAlone || isEmpty : passesAlone && !(0,health_verdict/* passes */.W)(status);
    // 5. A load balancer fails with a group behind it.
    const failedGroup = groups.find(({ status, unread }) => status === 'failed' && !unread);
    const awaited = groups.slice(0, failedGroup && groups.indexOf(failedGroup)).filter(waitsFor);
    const unread = awaited.find((group) => group.unread)?.unread;
    if (failedGroup)
        return { status: 'failed', reason: `its group ${failedGroup.name} failed`, unread };
    // 6. A load balancer waits for a group behind it that is unread or does not pass.
    const group = awaited.at(-1);
    if (group) {
        const reason = group.unread ? `${group.name} ${group.reason}` : `waiting for ${group.name}`;
        return { status: 'converging', reason, unread };
    }
    // 7. A certain problem keeps the target from passing, even during its grace periods.
    if (certainFailure)
        return { status: 'converging', reason: certainFailure.message };
    // 8. The gate waits for a target whose rollout is unfinished, or that has too few healthy instances.
    if (!facts.ready)
        return { status: 'converging', reason: facts.summary };
    // 9. A group waits for an unread load balancer in front of it, which may be rejecting its instances.
    const balancer = linked.balancers.map(decideAlone).findLast((other) => other.unread);
    if (balancer)
        return { status: 'converging', reason: `${balancer.name} ${balancer.reason}`, unread: true };
    // 10. A target is unverified if a problem leaves its health unproven, or no health check covers it.
    if (facts.missingProof !== undefined)
        return { status: 'unverified', reason: facts.missingProof };
    if (!facts.verified)
        return { status: 'unverified', reason: facts.summary };
    // 11. An empty load balancer has checked nothing, so it is unverified if a group behind it is.
    if (isEmpty && groups.some(({ status }) => status === 'unverified'))
        return { status: 'unverified', reason: facts.summary };
    return { status: 'healthy', reason: facts.summary };
}

;// CONCATENATED MODULE: ./src/health/status/target-verdict.ts


/** Puts a target's facts and its status together, as reports show them. */
function targetVerdict(facts, { failureReason, ...decision }) {
    const verdict = { ...facts.target, ...facts.counts, ...decision };
    if (facts.readError)
        return verdict;
    const instances = failureReason ? markFailed(verdict.instances) : verdict.instances;
    return { ...verdict, instances, outageMs: facts.outageMs };
}
/**
 * Marks a failed target's unhealthy instances as failed, along with every new instance that does not pass.
 * A crashing instance may be caught between two repairs, when no check rejects it.
 */
function markFailed(instances) {
    return worstInstancesFirst(instances.map((instance) => instance.sick || (instance.current && !(0,health_verdict/* passes */.W)(instance.status))
        ? { ...instance, status: 'failed', sick: true }
        : instance));
}

;// CONCATENATED MODULE: ./src/health/loop/round-evaluator.ts








/** Turns each round's readings into verdicts: it runs the judges, adds the history, then applies the status rules. */
class RoundEvaluator {
    settings;
    baseline;
    startedAt;
    trackers = new Map();
    constructor(settings, baseline, startedAt) {
        this.settings = settings;
        this.baseline = baseline;
        this.startedAt = startedAt;
    }
    evaluate(results, now) {
        const observed = this.observe(results, now);
        const factsById = new Map(observed.map(({ facts }) => [facts.target.id, facts]));
        const balancers = observed.filter(({ tracker }) => tracker.view?.role === 'balancer');
        return observed.map(({ facts, ...rest }) => {
            const decision = decideStatus(facts, this.settings, {
                groups: groupsBehind(rest.tracker.view).flatMap((id) => factsById.get(id) ?? []),
                balancers: balancers
                    .filter(({ tracker }) => groupsBehind(tracker.view).includes(facts.target.id))
                    .map((balancer) => balancer.facts),
            });
            return {
                ...rest,
                verdict: targetVerdict(facts, decision),
                findings: findingsOf(facts, this.settings),
                failureReason: decision.failureReason,
            };
        });
    }
    /** Records the round in each target's history, and returns each target's facts. */
    observe(results, now) {
        const { judgements, groups } = judgeRound(results.flatMap((result) => this.viewOf(result, now)), this.settings.minHealthy, (id, key) => this.trackers.get(id)?.history.rebuilds.ageMs(key, now) ?? 0);
        const unread = results.flatMap(({ target, error }) => (error ? this.trackerOf(target, now) : []));
        const allRead = unread.length === 0;
        return results.flatMap(({ target, reading, error }) => {
            const tracker = this.trackerOf(target, now);
            if (error)
                return [{ tracker, facts: tracker.recordUnread(error, now) }];
            const judgement = judgements.get(target.id);
            if (!judgement)
                return [];
            const group = groups.get(target.id);
            // A group with no check of its own is recorded only when every target was read, because an unread
            // load balancer may be rejecting instances that seem to pass.
            if (group && (allRead || group.view.checked))
                tracker.history.observe(group, now);
            const checksRead = !unread.some(({ view }) => mayCheck(view, target));
            const outageMs = group && tracker.outage.observe(group, checksRead, now);
            const problems = [
                ...(tracker.view?.problems ?? []),
                ...(group ? nothingRan(group, tracker.history.provenVersions) : []),
            ];
            const required = this.settings.requireHealthChecks;
            const { lacksProofOnly, ...proof } = checkProof(judgement, problems, { required, allRead });
            const facts = tracker.recordRead({ ...judgement, ...proof, outageMs }, group, now);
            return [{ facts, tracker, reading, group, lacksProofOnly }];
        });
    }
    /** Runs the judge of the target's kind. Returns nothing for a target that is unread or ignored. */
    viewOf({ target, reading, isLinked }, now) {
        if (!reading)
            return [];
        const tracker = this.trackerOf(target, now);
        const view = reading.judge({
            applied: this.baseline !== undefined,
            rolloutAgeMs: now - (this.baseline?.takenAt ?? this.startedAt),
            earlierEvents: this.baseline?.events.get(target.id),
            checkVersions: !(0,health_globs/* coversTarget */.y)(this.settings.allowOldVersions, target),
            provenVersions: tracker.history.provenVersions,
        });
        tracker.view = view;
        if (view.role === 'group')
            tracker.history.rebuilds.observe(view.members, now);
        // Ignore a linked load balancer that sends no traffic to the groups that link to it.
        return isLinked && isIdleBalancer(view) ? [] : [{ target, view }];
    }
    trackerOf(target, now) {
        const tracker = this.trackers.get(target.id) ??
            new TargetTracker(target, this.baseline, GRACE_POLLS * this.settings.pollIntervalMs, now);
        this.trackers.set(target.id, tracker);
        return tracker;
    }
}
function groupsBehind(view) {
    return view?.role === 'balancer' ? view.groups : [];
}
/** Whether an unread target may health-check the group, going by its last view. With no view, assume that it may. */
function mayCheck(lastView, group) {
    return lastView === undefined || groupsBehind(lastView).includes(group.id);
}
function isIdleBalancer(view) {
    return (view.role === 'balancer' && view.idle !== undefined && view.groups.length + view.endpoints.length === 0);
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
;// CONCATENATED MODULE: ./src/health/loop/deadline.ts

/** Runs `work` with a signal that aborts after `ms`, or with `outer`. */
async function withDeadline(clock, ms, outer, work) {
    const controller = new AbortController();
    // Every request in flight listens to this signal, so lift Node's limit on listeners.
    (0,external_node_events_.setMaxListeners)(0, controller.signal);
    const abort = () => controller.abort();
    const cancelTimer = clock.after(ms, abort);
    if (outer.aborted)
        abort();
    outer.addEventListener('abort', abort);
    try {
        return await work(controller.signal);
    }
    finally {
        cancelTimer();
        outer.removeEventListener('abort', abort);
    }
}

// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
;// CONCATENATED MODULE: ./src/health/loop/diagnosis.ts




const DIAGNOSIS_DEADLINE_MS = 9000;
const MAX_TARGETS = 10;
/** Looks for causes beyond what a round reads. Nothing here can change a verdict. */
class Diagnosis {
    requests;
    clock;
    bootLogs;
    findings = new Map();
    constructor(requests, clock, bootLogs) {
        this.requests = requests;
        this.clock = clock;
        this.bootLogs = bootLogs;
    }
    hasDiagnosed({ verdict }) {
        return this.findings.has(verdict.id);
    }
    /** Diagnoses the first few targets that were read and do not pass. `entries` must be sorted worst first. */
    async diagnose(entries, signal) {
        const failing = entries.filter(({ verdict }) => !(0,health_verdict/* passes */.W)(verdict.status) && !verdict.unread);
        if (failing.length === 0)
            return;
        await withDeadline(this.clock, DIAGNOSIS_DEADLINE_MS, signal, async (deadline) => {
            const round = this.requests.round(deadline);
            const diagnoses = failing.slice(0, MAX_TARGETS).map(async ({ verdict, reading }) => {
                try {
                    this.findings.set(verdict.id, (await reading?.diagnose?.(round, verdict, this.bootLogs)) ?? []);
                }
                catch (error) {
                    this.findings.set(verdict.id, this.findings.get(verdict.id) ?? []);
                    round.warn(`Could not look for the cause in ${verdict.name}: ${(0,failure/* messageOf */.bD)(error)}`);
                }
            });
            await Promise.all(diagnoses);
        });
    }
    /**
     * The round's findings, plus the diagnosed ones of targets that still do not pass, without duplicates. An
     * outage comes last, because it is the effect of the others.
     */
    findingsFor(entries) {
        const all = entries.flatMap(({ verdict, findings }) => [
            ...findings,
            ...((0,health_verdict/* passes */.W)(verdict.status) ? [] : (this.findings.get(verdict.id) ?? [])),
        ]);
        const distinct = new Map(all.map((finding) => [`${finding.code} ${finding.message}`, finding]));
        return [...distinct.values()].sort((a, b) => Number(a.code === OUTAGE) - Number(b.code === OUTAGE));
    }
}

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}

;// CONCATENATED MODULE: ./src/health/loop/budget.ts
/** Decides when each request to one API of one project, account or host may go. */
class Budget {
    account;
    clock;
    rate;
    /** When the requests so far would have ended, had they been sent at the steady rate. */
    steadyEndsAt = 0;
    constructor(account, clock, rate) {
        this.account = account;
        this.clock = clock;
        this.rate = rate;
    }
    /** Waits until one more request may go. */
    async take(signal) {
        const now = this.clock.now();
        const slot = this.reserve(now);
        this.steadyEndsAt = Math.max(this.steadyEndsAt, now) + this.steadyMs(1);
        if (slot > now)
            await this.clock.sleep(slot - now, signal);
    }
    /** The earliest time for another round, which is when half of the burst is available again. */
    get readyAt() {
        return Math.ceil(this.steadyEndsAt - this.steadyMs(this.rate.burst / 2));
    }
    /** Whether two rounds of this many requests each can be sent in `ms`. */
    fitsTwoRounds(requests, ms) {
        return 2 * requests <= this.atOnce || this.steadyMs(2 * requests) <= ms;
    }
    steadyMs(requests) {
        return (requests * 1000) / this.rate.perSecond;
    }
}
const MINUTE_MS = 60_000;
const REQUESTS_PER_MINUTE = 600;
/** The default budget. Google counts requests by the minute, so a whole minute's share may go at once. */
class MinuteBudget extends Budget {
    limit = `${REQUESTS_PER_MINUTE} requests a minute`;
    atOnce = REQUESTS_PER_MINUTE;
    /** When each of the latest requests went, or will go; oldest first. */
    slots = [];
    constructor(account, clock) {
        // The burst plus one minute at the steady rate equals the limit, so rounds that wait for `readyAt` never
        // reach it.
        const burst = 60;
        super(account, clock, { burst, perSecond: (REQUESTS_PER_MINUTE - burst) / 60 });
    }
    reserve(now) {
        const oldest = this.slots.length === REQUESTS_PER_MINUTE ? this.slots.shift() : undefined;
        const slot = oldest === undefined ? now : Math.max(now, oldest + MINUTE_MS + 1);
        this.slots.push(slot);
        return slot;
    }
}
/** Sends a burst at once, and spaces the requests after it evenly. */
class TokenBucketBudget extends Budget {
    limit;
    atOnce;
    constructor(account, clock, limit) {
        super(account, clock, limit);
        this.limit = `${limit.perSecond} ${limit.api} requests a second`;
        this.atOnce = limit.burst;
    }
    reserve(now) {
        return Math.max(now, Math.ceil(this.steadyEndsAt - this.steadyMs(this.atOnce - 1)));
    }
}

// EXTERNAL MODULE: ./src/health/watcher.ts
var health_watcher = __webpack_require__(65190);
;// CONCATENATED MODULE: ./src/health/loop/requests.ts





const REQUEST_DEADLINE_MS = 15_000;
const ATTEMPTS = 3;
const MAX_IN_FLIGHT = 64;
/** Every request of a gate goes through here, and gets a place in the budget, a deadline and retries. */
class Requests {
    clock;
    log;
    pollIntervalMs;
    budgets = new Map();
    inFlight = pLimit(MAX_IN_FLIGHT);
    warned = new Set();
    remembered = new Map();
    constructor(clock, log, pollIntervalMs) {
        this.clock = clock;
        this.log = log;
        this.pollIntervalMs = pollIntervalMs;
    }
    round(signal) {
        const shared = new Map();
        const sent = new Map();
        const queue = { size: 0 };
        const abortedWaitingForBudget = () => signal.aborted && queue.size > 0;
        return {
            sent,
            abortedWaitingForBudget,
            request: (account, send, limit) => {
                const budget = this.budgetFor(account, limit);
                sent.set(budget, (sent.get(budget) ?? 0) + 1);
                return this.retry(budget, send, signal, queue).catch((error) => {
                    if (!abortedWaitingForBudget())
                        throw error;
                    throw new health_watcher/* ReadError */.F('rate-limited', `there was no time to, within the gate's limit of ${budget.limit}`);
                });
            },
            once: (key, read) => share(shared, key, read),
            remember: (key, read) => share(this.remembered, key, () => read().catch((error) => {
                this.remembered.delete(key);
                throw error;
            })),
            warn: (message) => this.warn(message),
        };
    }
    /** Drops the reads that `remember` has cached, because an apply may have changed them. */
    forget() {
        this.remembered.clear();
    }
    warn(message) {
        if (!this.warned.has(message))
            this.log.warning(message);
        this.warned.add(message);
    }
    /** The earliest time for another round that keeps every API within its budget. */
    get readyAt() {
        return Math.max(0, ...[...this.budgets.values()].map((budget) => budget.readyAt));
    }
    budgetFor(account, limit) {
        const key = limit ? `${account} ${limit.api}` : account;
        const budget = this.budgets.get(key) ??
            (limit ? new TokenBucketBudget(account, this.clock, limit) : new MinuteBudget(account, this.clock));
        this.budgets.set(key, budget);
        return budget;
    }
    async retry(budget, send, signal, queue) {
        for (let attempt = 1;; attempt++) {
            try {
                await waitForBudget(budget, queue, signal);
                return await this.inFlight(() => this.attempt(send, signal));
            }
            catch (error) {
                const pauseMs = this.pauseAfter(error);
                if (pauseMs === undefined || attempt === ATTEMPTS || signal.aborted)
                    throw error;
                await this.clock.sleep(pauseMs * attempt, signal);
                if (signal.aborted)
                    throw error;
            }
        }
    }
    pauseAfter(error) {
        if (!(error instanceof health_watcher/* ReadError */.F))
            return undefined;
        if (error.kind === 'rate-limited')
            return this.pollIntervalMs;
        return error.kind === 'transient' ? Math.min(250, this.pollIntervalMs / 4) : undefined;
    }
    /**
     * Sends the request once. It rejects at the deadline even if `send` ignores the signal, as it may while
     * fetching a token.
     */
    attempt(send, outer) {
        const startedAt = this.clock.now();
        return withDeadline(this.clock, REQUEST_DEADLINE_MS, outer, (signal) => {
            return new Promise((resolve, reject) => {
                const giveUp = () => reject(new health_watcher/* ReadError */.F('transient', `no answer within ${(0,duration/* formatDuration */.a)(this.clock.now() - startedAt)}`));
                signal.addEventListener('abort', giveUp);
                if (signal.aborted)
                    giveUp();
                else
                    send(signal).then(resolve, reject);
            });
        });
    }
}
async function waitForBudget(budget, queue, signal) {
    if (signal.aborted)
        return;
    queue.size++;
    await budget.take(signal);
    if (!signal.aborted)
        queue.size--;
}
function share(reads, key, read) {
    const pending = reads.get(key) ?? read();
    reads.set(key, pending);
    return pending;
}

;// CONCATENATED MODULE: ./src/health/loop/target-set.ts


/**
 * The targets that the gate watches: the direct ones, which state or an input names, and those that they link
 * to.
 */
class TargetSet {
    found;
    globs;
    watchers = new Map();
    direct;
    /** Each direct target's links when it was last read, so that they stay watched while it cannot be read. */
    linked = new Map();
    /** The id of everything that could have been excluded, such as a load balancer's backends. */
    candidates = new Set();
    hasWarned = false;
    constructor(found, globs) {
        this.found = found;
        this.globs = globs;
        this.direct = [...new Set(found.direct.map((watcher) => this.register(watcher)))].filter(({ target }) => !this.isExcluded(target.id));
    }
    get isEmpty() {
        return this.direct.length === 0;
    }
    async read(round) {
        const whole = { whole: true, linkedFrom: [], includes: (id) => !this.isExcluded(id) };
        const direct = await Promise.all(this.direct.map((one) => this.readDirect(one, round, whole)));
        const linked = await Promise.all([...this.linkedFrom()].map(([watcher, ids]) => readTarget(watcher, round, { whole: false, linkedFrom: [...ids], includes: (id) => ids.has(id) }, true)));
        return [...direct, ...linked];
    }
    /**
     * Warns of each glob that matches no target, since a misspelt one would go unnoticed. Call it only after
     * every target has been read.
     */
    warnOfUnusedGlobs(log) {
        if (this.hasWarned)
            return;
        this.hasWarned = true;
        const targets = [...this.candidates].map((id) => this.watchers.get(id)?.target ?? { id });
        const inputs = { 'health-exclude': this.globs.exclude, 'allow-old-versions': this.globs.allowOldVersions };
        for (const [input, globs] of Object.entries(inputs)) {
            for (const glob of globs) {
                if (glob === '*' || targets.some((target) => (0,health_globs/* coversTarget */.y)([glob], target)))
                    continue;
                log.warn(`${input}: "${glob}" matches no target. A glob must match a whole Terraform address or target id.`);
            }
        }
    }
    /** Each linked target, with the ids of the direct targets that link to it. */
    linkedFrom() {
        const direct = new Set(this.direct);
        const linkedFrom = new Map();
        for (const { id } of this.direct.map(({ target }) => target)) {
            for (const watcher of this.linked.get(id) ?? []) {
                if (direct.has(watcher) || this.isExcluded(watcher.target.id))
                    continue;
                linkedFrom.set(watcher, (linkedFrom.get(watcher) ?? new Set()).add(id));
            }
        }
        return linkedFrom;
    }
    /**
     * Reads a direct target and resolves its links. If no kind can follow a link, the target counts as unread,
     * because the linked target may be unhealthy.
     */
    async readDirect(watcher, round, scope) {
        const read = async () => {
            const reading = await watcher.read(round, scope);
            const linked = reading.linked.map(async (id) => this.watchers.get(id) ?? this.register(await this.found.resolveLink(id)));
            this.linked.set(watcher.target.id, await Promise.all(linked));
            return reading;
        };
        return readTarget({ target: watcher.target, read }, round, scope, false);
    }
    register(watcher) {
        const known = this.watchers.get(watcher.target.id) ?? watcher;
        this.watchers.set(watcher.target.id, known);
        return known;
    }
    isExcluded(id) {
        this.candidates.add(id);
        return (0,health_globs/* coversTarget */.y)(this.globs.exclude, this.watchers.get(id)?.target ?? { id });
    }
}
async function readTarget(watcher, round, scope, isLinked) {
    const { target } = watcher;
    try {
        return { target, isLinked, reading: await watcher.read(round, scope) };
    }
    catch (error) {
        if (error instanceof health_watcher/* ReadError */.F)
            return { target, isLinked, error };
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/health/loop/message.ts
// The gate's message: one sentence on all of its targets.



const MAX_MESSAGE_LENGTH = 1500;
/**
 * Describes the worst target, after a sentence on any outage. `targets` must be sorted worst first.
 * `waitedMs` is given at a timeout.
 */
function gateMessage(targets, waitedMs) {
    const [worst] = targets;
    if (!worst)
        return 'There is nothing to gate: no instance group, load balancer or URL was found';
    if (worst.status === 'healthy')
        return allHealthyMessage(targets);
    const after = waitedMs === undefined ? '' : ` after ${(0,duration/* formatDuration */.a)(waitedMs)}`;
    const subject = worst.reason.startsWith(`${worst.name} `) ? '' : `${worst.name}: `;
    const down = inOutage(targets).map(({ name }) => name);
    const outage = down.length > 0 ? `No instance of ${(0,words/* listSome */.XT)(down)} serves. ` : '';
    return (0,words/* excerpt */.Kb)(outage + subject + worst.reason.replace(/;|$/, `${after}$&`), MAX_MESSAGE_LENGTH);
}
function inOutage(targets) {
    return targets.filter(({ outageMs }) => outageMs !== undefined);
}
function allHealthyMessage(targets) {
    const groups = targets.filter(({ role }) => role === 'group');
    const subjects = groups.length > 0 ? groups : targets;
    const names = (0,words/* listSome */.XT)(subjects.map(({ name }) => name));
    if (subjects.length === 1)
        return `${names}: ${subjects[0]?.reason ?? ''}`;
    if (groups.length === 0)
        return `${names}: healthy`;
    const instances = groups.flatMap((group) => group.instances).filter(({ status }) => (0,health_verdict/* passes */.W)(status));
    return `${names}: ${(0,words/* plural */.LS)(instances.length, 'instance')} healthy`;
}

;// CONCATENATED MODULE: ./src/health/loop/target-order.ts

/**
 * Sorts the target that ends the gate first, and causes before their effects: a group before its load
 * balancer.
 */
function worstTargetsFirst(entries) {
    const rank = ({ verdict, failureReason, reading }) => {
        if (failureReason)
            return failureReason === 'health-failed' ? 0 : 1;
        if ((0,health_verdict/* passes */.W)(verdict.status))
            return verdict.status === 'unverified' ? 7 : 8;
        if (verdict.unread)
            return reading ? 6 : 5;
        if (verdict.instances.some(({ sick }) => sick))
            return 2;
        return verdict.role === 'balancer' ? 4 : 3;
    };
    const isBalancer = ({ verdict }) => Number(verdict.role === 'balancer');
    return entries.toSorted((a, b) => rank(a) - rank(b) || isBalancer(a) - isBalancer(b));
}

;// CONCATENATED MODULE: ./src/health/loop/progress-log.ts

const MAX_SILENCE_MS = 30_000;
/**
 * Logs what changed since the last round. When nothing changes, it logs now and then that the gate still
 * waits.
 */
class ProgressLog {
    log;
    lastLines = new Set();
    loggedAtMs = 0;
    constructor(log) {
        this.log = log;
    }
    record({ targets, findings, window, message, elapsedMs, timeoutMs }) {
        const lines = [
            ...targets.map(({ name, kind, status, reason }) => `${name} (${kind}) is ${status}: ${reason}`),
            ...findings.map((finding) => `${finding.code}: ${finding.message}`),
            ...(window?.requiredMs
                ? [`Every target passes, and must do so for ${(0,duration/* formatDuration */.a)(window.requiredMs)}`]
                : []),
        ];
        const newLines = lines.filter((line) => !this.lastLines.has(line));
        this.lastLines = new Set(lines);
        if (newLines.length === 0 && elapsedMs - this.loggedAtMs >= MAX_SILENCE_MS) {
            newLines.push(`Still waiting, for up to ${(0,duration/* formatDuration */.a)(timeoutMs)}. ${message}`);
        }
        if (newLines.length > 0)
            this.loggedAtMs = elapsedMs;
        const stamp = (0,duration/* formatDuration */.a)(Math.floor(elapsedMs / 1000) * 1000);
        for (const line of newLines)
            this.log.info(`[${stamp}] ${line}`);
    }
}

;// CONCATENATED MODULE: ./src/health/loop/failed-groups.ts

/**
 * Finds GateOutcome.failedGroups. `graceMs` is given only at a timeout, because only a timeout shows that a
 * group has stalled.
 */
function failedGroups(entries, now, graceMs) {
    const isAtFault = ({ failureReason, group, lacksProofOnly, tracker: { history }, }) => group !== undefined &&
        ((failureReason !== undefined && !lacksProofOnly) ||
            history.hasUnhealthyNewInstance(group, now) ||
            (graceMs !== undefined && history.hasStalled(group, now, graceMs)));
    return entries
        .filter((entry) => !(0,health_verdict/* passes */.W)(entry.verdict.status) && !entry.verdict.unread && isAtFault(entry))
        .map(({ verdict }) => verdict.id);
}

;// CONCATENATED MODULE: ./src/health/loop/proven-groups.ts
/**
 * Splits the groups' addresses by whether their health was proven. A rollback returns only to proven
 * releases.
 */
function groupsByProof(entries, alreadyUnhealthy) {
    const groups = entries.filter(({ verdict }) => verdict.role === 'group');
    const isProven = ({ verdict, group }) => !alreadyUnhealthy.has(verdict.id) &&
        (verdict.status === 'healthy' || (group?.view.managedService === true && verdict.healthy > 0));
    const addresses = (chosen) => chosen.map(({ verdict }) => verdict.address ?? verdict.id);
    // With no group, a passing URL or load balancer is the only sign of health that a release can have.
    const candidates = groups.length > 0 ? groups : entries;
    return {
        proven: addresses(candidates.filter(isProven)),
        unproven: addresses(groups.filter((entry) => !isProven(entry))),
    };
}

;// CONCATENATED MODULE: ./src/health/loop/stability.ts

const AUTO_WINDOW_MS = 30_000;
const MAX_AUTO_WINDOW_MS = 5 * 60_000;
/** How long every target must pass. After an apply, `auto` gives the slowest health check time to notice a failure. */
function requiredWindowMs(entries, settings, applied) {
    if (entries.every(({ tracker: { view } }) => view?.role === 'service' && view.isConstant))
        return 0;
    if (settings.stableForMs !== 'auto')
        return settings.stableForMs;
    const notices = applied ? entries.map(({ tracker }) => tracker.view?.noticeMs ?? 0) : [];
    return Math.min(Math.max(AUTO_WINDOW_MS, ...notices), MAX_AUTO_WINDOW_MS, settings.timeoutMs / 2);
}
/** Whether some target was read and does not pass, for a reason other than autoscaling. */
function hasStoppedPassing(entries) {
    return entries.some((entry) => !(0,health_verdict/* passes */.W)(entry.verdict.status) && !entry.verdict.unread && !isOnlyScaling(entry));
}
function isOnlyScaling({ tracker, group, verdict }) {
    if (tracker.view?.problems.some(({ fails }) => fails?.certainty === 'certain'))
        return false;
    if (group)
        return tracker.history.isOnlyScaling(group);
    // Ignore a load balancer that only waits for its groups: each group is tested for scaling itself.
    const hasGroups = tracker.view?.role === 'balancer' && tracker.view.groups.length > 0;
    return hasGroups && verdict.instances.every(({ status }) => (0,health_verdict/* passes */.W)(status));
}

;// CONCATENATED MODULE: ./src/health/loop/watch.ts













/** How long the round that is under way at the timeout may still take. */
const LAST_ROUND_MS = 1500;
/** The loop: it reads and judges every target, round after round, until there is a verdict. */
class Watch {
    targetSet;
    request;
    context;
    startedAt;
    graceMs;
    evaluator;
    diagnosis;
    progressLog;
    window = new StabilityWindow();
    /** The latest round, worst first. */
    entries = [];
    constructor(targetSet, request, context) {
        this.targetSet = targetSet;
        this.request = request;
        this.context = context;
        const { clock, settings, requests, log } = context;
        this.startedAt = clock.now();
        this.graceMs = GRACE_POLLS * settings.pollIntervalMs;
        this.evaluator = new RoundEvaluator(settings, request.baseline, this.startedAt);
        this.diagnosis = new Diagnosis(requests, clock, settings.bootLogs);
        this.progressLog = new ProgressLog(log);
    }
    async run() {
        const { clock, settings, signal } = this.context;
        const result = await withDeadline(clock, settings.timeoutMs + LAST_ROUND_MS, signal, (deadline) => this.poll(deadline));
        if (signal.aborted) {
            const message = `Cancelled before a verdict. ${this.assessment().message}`;
            return { ...this.assessment(), message, result: 'failed', failureReason: 'cancelled', failedGroups: [] };
        }
        if (result === 'passed')
            return { ...this.assessment(), ...this.pass(), failedGroups: [] };
        const failure = result === 'timeout' ? this.timeout() : this.failure();
        await this.diagnosis.diagnose(this.entries, signal);
        const assessment = this.assessment();
        const outages = settings.maxOutageMs === undefined ? undefined : inOutage(assessment.targets).map(({ id }) => id);
        return { ...assessment, ...failure, outages, result: 'failed' };
    }
    async poll(signal) {
        const { clock, settings, requests } = this.context;
        const deadline = this.startedAt + settings.timeoutMs;
        for (;;) {
            const roundStartedAt = clock.now();
            const round = requests.round(signal);
            const results = await this.targetSet.read(round);
            // Discard a round that the deadline cut short, because the previous round is more complete. Keep it if
            // it hung, since that shows that the cloud cannot be read.
            const hung = clock.now() - roundStartedAt >= this.graceMs && !round.abortedWaitingForBudget();
            if (signal.aborted && this.entries.length > 0 && !hung)
                return 'timeout';
            this.entries = worstTargetsFirst(this.evaluator.evaluate(results, clock.now()));
            const passing = this.updateWindow(roundStartedAt);
            this.warnIfSlow(round);
            if (results.every(({ error }) => !error))
                this.targetSet.warnOfUnusedGlobs(round);
            this.publish();
            if (this.awaited.some(({ failureReason }) => failureReason))
                return 'failed';
            if (passing && this.window.heldMs >= this.requiredMs)
                return 'passed';
            if (signal.aborted || clock.now() >= deadline)
                return 'timeout';
            await this.diagnosis.diagnose(this.newlyStalled(), signal);
            const windowClosesAt = passing ? this.window.closesAt(this.requiredMs) : undefined;
            const due = Math.min(roundStartedAt + settings.pollIntervalMs, windowClosesAt ?? Infinity);
            await clock.sleep(Math.max(0, Math.min(Math.max(due, requests.readyAt), deadline) - clock.now()), signal);
        }
    }
    /** Records the round in the stability window, and returns whether every awaited target passes. */
    updateWindow(roundStartedAt) {
        const verdicts = this.awaited.map(({ verdict }) => verdict);
        if (hasStoppedPassing(this.awaited))
            this.window.restart();
        else if (verdicts.some(({ unread }) => unread))
            this.window.pause();
        else if (this.window.isOpen || this.allPass)
            this.window.hold(roundStartedAt, this.context.clock.now());
        return this.allPass;
    }
    /** The targets that decide when the gate ends. */
    get awaited() {
        return this.entries.filter(({ verdict }) => !this.request.alreadyUnhealthy?.has(verdict.id));
    }
    get allPass() {
        return this.awaited.length > 0 && this.awaited.every(({ verdict }) => (0,health_verdict/* passes */.W)(verdict.status));
    }
    get requiredMs() {
        return requiredWindowMs(this.entries, this.context.settings, this.request.baseline !== undefined);
    }
    newlyStalled() {
        const now = this.context.clock.now();
        const progressAt = Math.max(...this.entries.map(({ tracker }) => tracker.history.progressAt));
        if (now - progressAt < 2 * this.graceMs)
            return [];
        return this.entries.filter((entry) => !this.diagnosis.hasDiagnosed(entry));
    }
    warnIfSlow({ sent }) {
        for (const [budget, count] of sent) {
            if (!budget.fitsTwoRounds(count, this.context.settings.timeoutMs)) {
                this.context.requests.warn(`Two rounds over ${budget.account} do not fit in timeout at ${budget.limit}. Raise timeout, or exclude some targets.`);
            }
        }
    }
    publish() {
        const assessment = this.assessment();
        this.progressLog.record(assessment);
        this.request.onRound?.(assessment);
    }
    assessment() {
        const targets = this.entries.map(({ verdict }) => verdict);
        return {
            message: gateMessage(targets),
            targets,
            findings: this.diagnosis.findingsFor(this.entries),
            elapsedMs: this.context.clock.now() - this.startedAt,
            timeoutMs: this.context.settings.timeoutMs,
            window: this.allPass ? { heldMs: this.window.heldMs, requiredMs: this.requiredMs } : undefined,
        };
    }
    /**
     * The result once the awaited targets have passed. If a target was not awaited, the result is never
     * `healthy`, because that target did not have to pass for the whole window.
     */
    pass() {
        const verdicts = this.entries.map(({ verdict }) => verdict);
        if (!verdicts.every(({ status }) => (0,health_verdict/* passes */.W)(status)))
            return { result: 'failed', failureReason: 'health-failed', othersPassed: true };
        const { alreadyUnhealthy = new Set() } = this.request;
        const verified = verdicts.every(({ id, status }) => status === 'healthy' && !alreadyUnhealthy.has(id));
        return {
            result: verified ? 'healthy' : 'unverified',
            fleets: groupsByProof(this.entries, alreadyUnhealthy),
        };
    }
    failure() {
        return {
            failureReason: this.awaited.find(({ failureReason }) => failureReason)?.failureReason,
            failedGroups: failedGroups(this.entries, this.context.clock.now()),
        };
    }
    timeout() {
        const now = this.context.clock.now();
        const { timeoutMs } = this.context.settings;
        const targets = this.entries.map(({ verdict }) => verdict);
        const window = `${(0,duration/* formatDuration */.a)(this.window.heldMs)} of the ${(0,duration/* formatDuration */.a)(this.requiredMs)} that stable-for asks`;
        if (targets.every(({ status, unread }) => (0,health_verdict/* passes */.W)(status) || unread)) {
            const unreadForGrace = this.entries.some(({ tracker, verdict }) => verdict.unread && now - (tracker.readAt ?? -Infinity) >= this.graceMs);
            if (unreadForGrace)
                return { failureReason: 'cloud-access', message: gateMessage(targets), failedGroups: [] };
            if (this.window.isHeldUpByPauses(this.requiredMs, now)) {
                const message = `The cloud could be read so seldom that health was seen for only ${window}`;
                return { failureReason: 'cloud-access', message, failedGroups: [] };
            }
        }
        return {
            failureReason: 'health-timeout',
            message: this.allPass
                ? `Every target passes after ${(0,duration/* formatDuration */.a)(timeoutMs)}, but has done so for only ${window}`
                : gateMessage(targets, timeoutMs),
            failedGroups: failedGroups(this.entries, now, this.graceMs),
        };
    }
}

;// CONCATENATED MODULE: ./src/health/gate.ts









/**
 * The time limit of a single round. It must not delay an apply, which may be the fix, or the report of a
 * failed one.
 */
const SINGLE_ROUND_MS = 30_000;
class Gate {
    find;
    context;
    constructor(find, context) {
        this.find = find;
        const requests = new Requests(context.clock, context.log, context.settings.pollIntervalMs);
        this.context = { ...context, requests };
    }
    /**
     * Reads every target once before an apply. A target that cannot be read does not stop the apply; denied
     * access is logged as a warning.
     */
    async baseline(state) {
        const takenAt = this.context.clock.now();
        const entries = await this.singleRound(await this.targetSet(state, false));
        for (const { verdict, findings } of entries) {
            if (findings.some(({ code }) => code === 'access-denied')) {
                this.context.log.warning(`${verdict.name} ${verdict.reason}. The gate will fail unless that changes.`);
            }
        }
        const members = entries.flatMap(({ group }) => group?.view.members ?? []).filter(({ running }) => running);
        const idsWhere = (passing) => new Set(entries.flatMap(({ verdict }) => ((0,health_verdict/* passes */.W)(verdict.status) === passing ? verdict.id : [])));
        return {
            takenAt,
            state,
            passing: idsWhere(true),
            notPassing: idsWhere(false),
            serving: new Set(entries.flatMap(({ group, verdict: { id, address = id, serving } }) => group && serving ? [id, address] : [])),
            events: new Map(entries.flatMap(({ verdict, reading }) => (reading ? [[verdict.id, new Set(reading.events)]] : []))),
            buildIds: new Map(members.map(({ key, buildId }) => [key, buildId])),
        };
    }
    /** Reads every target once, such as after a failed apply, and reports it without passing or failing. */
    async checkOnce({ state, baseline }) {
        const { requests, clock, settings, signal } = this.context;
        const entries = await this.singleRound(await this.targetSet(state, false, baseline), baseline);
        const diagnosis = new Diagnosis(requests, clock, settings.bootLogs);
        await diagnosis.diagnose(entries, signal);
        const targets = entries.map(({ verdict }) => verdict);
        const findings = diagnosis.findingsFor(entries);
        return { message: gateMessage(targets), targets, findings, elapsedMs: 0, timeoutMs: settings.timeoutMs };
    }
    /**
     * Watches until there is a verdict. With no targets it ends at once: `unverified`, unless
     * require-health-checks fails it.
     */
    async watch(request) {
        const targetSet = await this.targetSet(request.state, true, request.baseline);
        if (!targetSet.isEmpty)
            return new Watch(targetSet, request, this.context).run();
        targetSet.warnOfUnusedGlobs(this.context.requests);
        const { timeoutMs, requireHealthChecks } = this.context.settings;
        const nothing = {
            message: gateMessage([]),
            targets: [],
            findings: [],
            failedGroups: [],
            elapsedMs: 0,
            timeoutMs,
        };
        if (!requireHealthChecks)
            return { ...nothing, result: 'unverified' };
        const message = `${nothing.message}, and require-health-checks is on`;
        return { ...nothing, message, result: 'failed', failureReason: 'health-failed' };
    }
    async targetSet(state, afterApply, baseline) {
        this.context.requests.forget();
        return new TargetSet(await this.find(state, afterApply, baseline?.state), this.context.settings);
    }
    async singleRound(targetSet, baseline) {
        const { clock, requests, settings, signal } = this.context;
        const evaluator = new RoundEvaluator({ ...settings, requireHealthChecks: false }, baseline, clock.now());
        const results = await withDeadline(clock, SINGLE_ROUND_MS, signal, (deadline) => targetSet.read(requests.round(deadline)));
        return worstTargetsFirst(evaluator.evaluate(results, clock.now()));
    }
}

// EXTERNAL MODULE: ./src/targets/kinds.ts + 10 modules
var kinds = __webpack_require__(40349);
;// CONCATENATED MODULE: ./src/targets/discovery.ts


/** `afterApply` is false for a reading before the apply, which leaves out the targets that it may yet define. */
async function discoverTargets(context, afterApply) {
    const { state, settings } = context;
    const resourcesOf = ({ resourceTypes }) => state.resources.filter(({ type }) => resourceTypes?.test(type));
    const loaded = new Map();
    const load = (kind) => {
        const discovered = loaded.get(kind) ?? kind.load().then(({ discover }) => discover(resourcesOf(kind), context));
        loaded.set(kind, discovered);
        return discovered;
    };
    const byId = async (id, origin) => {
        const kind = kindOfId(id, origin);
        const watcher = kind && (await load(kind)).byId?.(id, origin);
        if (!kind || !watcher)
            throw new health_watcher/* ReadError */.F('transient', `it links to ${id}, which the gate cannot read`);
        return withKind(kind, watcher);
    };
    const findAll = async (kinds) => {
        const found = kinds.map(async (kind) => (await load(kind)).found.map((one) => withKind(kind, one)));
        return (await Promise.all(found)).flat();
    };
    const inState = await findAll(kinds/* KINDS */.GW.filter((kind) => resourcesOf(kind).length > 0));
    const named = await Promise.all(settings.targets.map((id) => byId(id, 'health-targets')));
    const inInputs = afterApply ? await findAll(kinds/* KINDS */.GW.filter(({ input }) => input?.isSet(settings))) : [];
    // Targets in state come first, because only they have an address and an applied version.
    const direct = [...inStateOrder(inState, state), ...named, ...inInputs];
    return { direct, resolveLink: (id) => byId(id, 'link') };
}
function kindOfId(id, origin) {
    return kinds/* KINDS */.GW.find(({ ids }) => ids?.matches(id, origin));
}
/** Keeps the first watcher of each target, and lists them in the state's order, load balancers last. */
function inStateOrder(watchers, { resources }) {
    const positions = new Map(resources.map(({ address }, index) => [address, index]));
    const positionOf = ({ target }) => positions.get(target.address) ?? resources.length;
    const first = new Map();
    for (const watcher of watchers)
        if (!first.has(watcher.target.id))
            first.set(watcher.target.id, watcher);
    const isBalancer = ({ target }) => Number(target.role === 'balancer');
    return [...first.values()].sort((a, b) => isBalancer(a) - isBalancer(b) || positionOf(a) - positionOf(b));
}
function withKind({ id, title, role }, watcher) {
    return {
        target: { kind: id, title, role, ...watcher.target },
        read: (round, scope) => watcher.read(round, scope),
    };
}

;// CONCATENATED MODULE: ./src/targets/open-gate.ts





/** Makes a gate for every kind of target. It refuses malformed settings before anything is read. */
function openGate({ env, ...context }) {
    const { settings } = context;
    checkSettings(settings);
    return new Gate((state, afterApply, stateBefore) => discoverTargets({ state, stateBefore, settings, env }, afterApply), context);
}
function checkSettings(settings) {
    const unknown = settings.targets.find((id) => kindOfId(id, 'health-targets') === undefined);
    if (unknown !== undefined)
        throw (0,input_reader/* notValid */._)('health-targets', unknown, describeIds());
    (0,identities/* checkIdentities */.xS)(settings.identities);
    for (const { input } of kinds/* KINDS */.GW)
        input?.check(settings);
}
/** Such as `an ARN (Auto Scaling group, target group)`. */
function describeIds() {
    const forms = new Set(kinds/* KINDS */.GW.flatMap(({ ids }) => ids?.description ?? []));
    const titlesOf = (form) => kinds/* KINDS */.GW.flatMap(({ ids, title }) => (ids?.description === form ? title : [])).join(', ');
    return [...forms].map((form) => `${form} (${titlesOf(form)})`).join(', or ');
}


/***/ }),

/***/ 10081:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ blocks),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   U9: () => (/* binding */ count)
/* harmony export */ });
// Typed reads of a resource's attributes in state. A value of another type is treated as absent.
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

/***/ 93965:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D5: () => (/* binding */ ID_DESCRIPTION),
/* harmony export */   KO: () => (/* binding */ computeIds),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   je: () => (/* binding */ discoverOnGcp)
/* harmony export */ });
/* harmony import */ var _clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91899);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83333);
/* harmony import */ var _attributes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10081);
// How the kinds on Google Cloud read their ids, in state and in `health-targets`. It imports no SDK.



const ID_DESCRIPTION = 'a self link or projects/PROJECT_ID/… id';
/**
 * Matches the ids of one Compute collection. An id that a user types with a project number is refused,
 * because the API's links hold the project's id and would never match it.
 */
function computeIds(collection, isPlaced) {
    return {
        description: ID_DESCRIPTION,
        matches(id, origin) {
            const resource = (0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__/* .parseResource */ ._Y)(id);
            if (resource?.collection !== collection)
                return false;
            return origin === 'link' || (isPlaced(resource) && !/^\d+$/.test(resource.project));
        },
    };
}
function discoverOnGcp(resources, { parse, watch }) {
    const found = resources.map((inState) => {
        const watcher = watch(locate(inState, parse), inState);
        return { ...watcher, target: { ...watcher.target, address: inState.address } };
    });
    const byId = (id) => {
        const resource = parse(id);
        if (!resource)
            throw new Error(`${id} is not an id of this kind.`);
        return watch(resource);
    };
    return { found, byId };
}
/**
 * Finds the cloud resource for a resource in state. The self link is preferred, because the API wrote it,
 * while a Compute id may hold the project's number.
 */
function locate({ address, values }, parse) {
    const id = (0,_attributes_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(values, 'id') ?? '';
    const link = (0,_attributes_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(values, 'self_link') ?? '';
    const resource = parse(!(0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__/* .parseGke */ .FE)(id) && (0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__/* .parseResource */ ._Y)(link) ? link : id);
    if (resource)
        return resource;
    throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)('state', `${address} has the id "${id}", which is not a projects/… path.`, 'Refresh the state with a current google provider.');
}
/**
 * The `projects/P/zones/Z` or `projects/P/regions/R` of a resource that has no self link. State leaves the
 * project or location null when it came from the provider's defaults. It is then taken from the resource's
 * id, which starts with `PROJECT/LOCATION`.
 */
function scopeOf(values, location) {
    const [project = '', place] = (0,_attributes_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(values, 'id')?.split('/') ?? [];
    return `projects/${(0,_attributes_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(values, 'project') ?? project}/${location}s/${(0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)((0,_attributes_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(values, location) ?? place)}`;
}


/***/ }),

/***/ 22923:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ RESOURCE_TYPES),
/* harmony export */   l: () => (/* binding */ describeRollout)
/* harmony export */ });
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86153);
// Resources that roll out by themselves after the apply, and that the gate has no watcher for.

const TYPES = [
    [/^aws_ecs_(service|task_set|express_gateway_service)$/, 'an ECS service'],
    [/^aws_elastic_beanstalk_environment$/, 'an Elastic Beanstalk environment'],
    [/^aws_apprunner_service$/, 'an App Runner service'],
    [/^google_cloud_run_(service|v2_service|v2_worker_pool)$/, 'a Cloud Run service'],
    [/^google_app_engine_(standard|flexible)_app_version$/, 'an App Engine version'],
    [/^azurerm_((linux|windows|orchestrated)_)?virtual_machine_scale_set$/, 'an Azure scale set'],
    [
        /^kubernetes_(deployment|stateful_set|daemon_?set|replication_controller)(_v1)?$/,
        'a Kubernetes workload',
    ],
    [/^helm_release$/, 'a Helm release'],
];
const WORKLOAD_KINDS = ['Deployment', 'StatefulSet', 'DaemonSet', 'ReplicaSet', 'ReplicationController'];
/** Matches every resource type that may roll out. A manifest does only if it holds a workload. */
const RESOURCE_TYPES = new RegExp([...TYPES.map(([type]) => type.source), '^(kubernetes|kubectl)_manifest$'].join('|'));
/** Says what the resource is, such as `an ECS service`. Undefined for a resource that does not roll out. */
function describeRollout(resource) {
    if (WORKLOAD_KINDS.includes(String(manifestKind(resource))))
        return 'a Kubernetes workload';
    return TYPES.find(([pattern]) => pattern.test(resource.type))?.[1];
}
function manifestKind({ type, values }) {
    if (type === 'kubectl_manifest')
        return values.kind;
    if (type !== 'kubernetes_manifest')
        return undefined;
    // `state pull` keeps an attribute of no fixed type under `value`, and `show -json` does not.
    return (0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(values, 'manifest', 'kind') ?? (0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(values, 'manifest', 'value', 'kind');
}


/***/ }),

/***/ 8330:
/***/ ((module) => {

module.exports = {"rE":"1.0.0"};

/***/ })

};
