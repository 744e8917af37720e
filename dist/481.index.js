export const id = 481;
export const ids = [481];
export const modules = {

/***/ 47481:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  discover: () => (/* binding */ discover)
});

// EXTERNAL MODULE: ./src/clouds/gcp/resource.ts
var resource = __webpack_require__(91899);
// EXTERNAL MODULE: ./src/targets/shared/gcp/client.ts + 5 modules
var gcp_client = __webpack_require__(99422);
// EXTERNAL MODULE: ./src/targets/shared/gcp/discovery.ts
var discovery = __webpack_require__(93965);
// EXTERNAL MODULE: ./src/clouds/gcp/console.ts
var console = __webpack_require__(76522);
// EXTERNAL MODULE: ./src/clouds/gcp/errors.ts
var errors = __webpack_require__(38308);
// EXTERNAL MODULE: ./src/health/watcher.ts
var watcher = __webpack_require__(65190);
// EXTERNAL MODULE: ./src/targets/shared/gcp/boot-logs.ts
var boot_logs = __webpack_require__(18619);
// EXTERNAL MODULE: ./src/targets/shared/gcp/gke-status.ts
var gke_status = __webpack_require__(68325);
// EXTERNAL MODULE: ./src/targets/shared/gcp/launch-errors.ts
var launch_errors = __webpack_require__(96646);
// EXTERNAL MODULE: ./src/targets/shared/gcp/managed-group.ts
var managed_group = __webpack_require__(58600);
// EXTERNAL MODULE: ./src/targets/shared/gcp/member.ts
var member = __webpack_require__(55285);
;// CONCATENATED MODULE: ./src/targets/gke-node-pool/judge.ts



/** The nodes' versions are not checked, because GKE changes a pool's template without always replacing them. */
function judgeNodePool({ cluster, pool, groups }, context) {
    if ((0,gke_status/* isAutopilot */.En)(cluster, pool))
        return (0,gke_status/* judgeStatus */.Gh)('node pool', pool);
    const instances = groups.flatMap((group) => group.instances);
    const members = instances.map((vm) => (0,member/* toMember */.Y)(vm, undefined));
    const size = groups.reduce((total, { manager }) => total + (manager.targetSize ?? 0), 0);
    const phase = pool.updateInfo?.blueGreenInfo?.phase;
    const atSize = members.filter(({ leaving }) => !leaving).length === size;
    const stable = atSize && groups.every(({ manager }) => manager.status?.isStable);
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
        whenEmpty: groups.length > 0 ? 'intended' : 'wrong',
        problems: [
            ...(0,gke_status/* statusProblems */.zg)('node pool', pool.status, pool),
            ...(0,gke_status/* statusProblems */.zg)('blue-green update', phase, pool),
            ...(0,launch_errors/* launchProblems */.i)({ instances, listedErrors: [], serverTime: undefined }, false, context),
            (0,gke_status/* workloadsUnseen */.jN)('node pool'),
        ],
    };
}
function rollingReason({ status }, phase) {
    if (phase && phase !== 'PHASE_UNSPECIFIED')
        return `a blue-green update is at ${phase}`;
    return status === 'RUNNING' ? undefined : `the node pool is ${status ?? 'in an unknown state'}`;
}

;// CONCATENATED MODULE: ./src/targets/gke-node-pool/watcher.ts









function watchNodePool(client, resource) {
    const name = `${resource.cluster}/${resource.pool ?? ''}`;
    return {
        target: { id: resource.path, name, link: (0,console/* gkePage */.Ni)(resource) },
        async read(round) {
            const cluster = await client.cluster(round, resource);
            const pool = cluster.nodePools?.find((candidate) => candidate.name === resource.pool);
            if (!pool)
                throw new watcher/* ReadError */.F('gone', `the cluster has no node pool ${resource.pool ?? ''}`);
            if ((0,gke_status/* isAutopilot */.En)(cluster, pool))
                return { linked: [], judge: (context) => judgeNodePool({ cluster, pool, groups: [] }, context) };
            const groups = await readGroups(client.compute(round), pool);
            return {
                linked: [],
                events: (0,launch_errors/* attemptErrors */.t)(groups.flatMap(({ instances }) => instances)).map(({ event }) => event),
                judge: (context) => judgeNodePool({ cluster, pool, groups }, context),
                diagnose: async (later, verdict, withBootLogs) => withBootLogs ? (0,boot_logs/* bootLogs */.s)(client.compute(later), resource.project, verdict) : [],
            };
        },
    };
}
/** Skips a group that is gone, because a pool may still list a group that has been deleted. */
async function readGroups(compute, { instanceGroupUrls }) {
    const resources = (instanceGroupUrls ?? []).map(resource/* linkedResource */.sN);
    const groups = await Promise.all(resources.map((resource) => (0,errors/* unless */.NJ)('gone', (0,managed_group/* readManagedGroup */.fr)(compute, resource), () => undefined)));
    return groups.filter((group) => group !== undefined);
}

;// CONCATENATED MODULE: ./src/targets/gke-node-pool/discover.ts




const discover = (resources, context) => {
    const client = (0,gcp_client/* gcpClient */.G)(context);
    return (0,discovery/* discoverOnGcp */.je)(resources, { parse: resource/* parseGke */.FE, watch: (resource) => watchNodePool(client, resource) });
};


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


/***/ }),

/***/ 18619:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ bootLogs)
/* harmony export */ });
/* harmony import */ var _clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91899);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83333);
/* harmony import */ var _boot_log_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19135);



async function bootLogs(compute, project, verdict) {
    const findings = (0,_boot_log_js__WEBPACK_IMPORTED_MODULE_2__/* .instancesToDiagnose */ .w)(verdict).map(async ({ name, zone }) => {
        const vm = (0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__/* .parseResource */ ._Y)(`projects/${project}/zones/${zone ?? ''}/instances/${name}`);
        try {
            return vm ? (0,_boot_log_js__WEBPACK_IMPORTED_MODULE_2__/* .bootLogFinding */ .G)(verdict, name, await compute.consoleTail(vm)) : [];
        }
        catch (error) {
            compute.round.warn(`Could not read the console of ${name}: ${(0,_core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
            return [];
        }
    });
    return (await Promise.all(findings)).flat();
}


/***/ }),

/***/ 68325:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   En: () => (/* binding */ isAutopilot),
/* harmony export */   Gh: () => (/* binding */ judgeStatus),
/* harmony export */   jN: () => (/* binding */ workloadsUnseen),
/* harmony export */   zg: () => (/* binding */ statusProblems)
/* harmony export */ });
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77522);

const FAILED = new Set(['ERROR', 'STOPPING', 'DEGRADED', 'RUNNING_WITH_ERROR', 'ROLLBACK_STARTED']);
/** Leaves a GKE target unverified: its status shows that the machines run, but not that the workloads serve. */
function workloadsUnseen(what) {
    return {
        code: 'workloads-unseen',
        message: `The ${what} is RUNNING, which does not show that its workloads serve`,
        fix: 'A health-urls entry can check the workloads, but this target stays unverified.',
        unverified: true,
    };
}
/** Autopilot creates and deletes its pools as the workload needs, and their groups cannot be read. */
function isAutopilot(cluster, pool) {
    return cluster.autopilot?.enabled === true || pool.autopilotConfig?.enabled === true;
}
/** Judges a cluster, or a pool whose nodes cannot be read, by its status alone. */
function judgeStatus(what, subject) {
    return {
        role: 'service',
        healthy: subject.status === 'RUNNING',
        reason: `the ${what} is ${subject.status ?? 'in an unknown state'}`,
        problems: [...statusProblems(what, subject.status, subject), workloadsUnseen(what)],
    };
}
/** Turns a failed status or blue-green phase into a problem that ends the gate and quotes GKE's conditions. */
function statusProblems(what, status, subject) {
    if (!FAILED.has(status ?? ''))
        return [];
    const conditions = (subject.conditions ?? []).flatMap(({ message }) => message ?? []);
    const detail = (0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .excerpt */ .Kb)([...new Set(conditions)].join(' ') || (subject.statusMessage ?? ''), 800);
    return [
        {
            code: 'gke-status',
            message: `The ${what} is ${status ?? ''}${detail ? `: ${detail}` : ''}`,
            fix: "Correct what GKE's conditions name, then apply again. Its operations in the console say more.",
            fails: { certainty: 'certain', graces: 0 },
        },
    ];
}


/***/ }),

/***/ 96646:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ launchProblems),
/* harmony export */   t: () => (/* binding */ attemptErrors)
/* harmony export */ });
/* harmony import */ var _clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91899);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77522);
// Why a group cannot create its VMs.


/** The first match names the cause. A cause that is not `lasting` may go away, so it never ends the gate. */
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
/**
 * How long after an apply begins a denied permission is tolerated. With the two grace periods that follow,
 * this covers the seven minutes that Google allows for a new grant to take effect.
 */
const IAM_DELAY_MS = 6 * 60_000;
const UNKNOWN_CAUSE = {
    code: 'launch-error',
    lasting: false,
    fix: "See the group's Errors tab in the console.",
};
/** The errors of the last launch attempt of each VM that is not running. The API gives them no time. */
function attemptErrors(instances) {
    return instances
        .filter(({ instanceStatus }) => instanceStatus !== 'RUNNING')
        .flatMap(({ instance, lastAttempt }) => (lastAttempt?.errors?.errors ?? []).map(({ code = 'UNKNOWN', message = '' }) => ({
        code,
        message,
        event: `${(0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(instance)} ${code}`,
    })));
}
/**
 * `missing` is true when the group lists fewer VMs than it should. A VM that is not listed cannot show its
 * error, so the group's error list and the autoscaler's status are then used too.
 */
function launchProblems(snapshot, missing, context) {
    const rolloutStart = (snapshot.serverTime ?? Infinity) - context.rolloutAgeMs;
    const recent = snapshot.listedErrors
        .filter(({ timestamp }) => Date.parse(timestamp ?? '') >= rolloutStart)
        .map(({ error }) => ({ code: error?.code ?? 'UNKNOWN', message: error?.message ?? '' }));
    const isFromThisRollout = ({ code, event }) => !context.earlierEvents?.has(event) || recent.some((error) => error.code === code);
    const problems = [
        ...attemptErrors(snapshot.instances).map((error) => toProblem(error, isFromThisRollout(error))),
        ...(missing ? recent : []).map((error) => toProblem(error, true)),
        ...(missing ? autoscalerErrors(snapshot.autoscaler) : []).map((error) => toProblem(error, true)),
    ].map((problem) => (awaitsGrant(problem, context) ? { ...problem, fails: undefined } : problem));
    // Keep one problem for each cause, and prefer one that can end the gate.
    const ordered = problems.toSorted((a, b) => Number(Boolean(a.fails)) - Number(Boolean(b.fails)));
    return [...new Map(ordered.map((problem) => [problem.code, problem])).values()];
}
/**
 * Whether a denied permission may still take effect. The apply may have just granted the role, as for a new
 * service account or a Shared VPC's subnet.
 */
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
function toProblem(error, fromThisRollout) {
    const { code, lasting, fix } = CAUSES.find(({ match }) => match.test(`${error.code} ${error.message}`)) ?? UNKNOWN_CAUSE;
    return {
        code,
        message: `Instances cannot be created (${error.code}): ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .excerpt */ .Kb)(error.message, 500)}`,
        fix,
        fails: lasting && fromThisRollout ? { certainty: 'heuristic', graces: 2, whileStalled: true } : undefined,
    };
}


/***/ }),

/***/ 58600:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ix: () => (/* binding */ healthCheckOf),
/* harmony export */   M1: () => (/* binding */ readManager),
/* harmony export */   Y8: () => (/* binding */ isStandby),
/* harmony export */   fr: () => (/* binding */ readManagedGroup),
/* harmony export */   si: () => (/* binding */ liveVersions),
/* harmony export */   tC: () => (/* binding */ shareOf),
/* harmony export */   vX: () => (/* binding */ isGkeGroup)
/* harmony export */ });
/* harmony import */ var _clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91899);
/* harmony import */ var _health_watcher_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65190);


function shareOf(fixed, percent) {
    if (percent)
        return `${percent}%`;
    return fixed ? String(fixed) : '';
}
function readManager(compute, group) {
    return compute.round.once(group.path, () => compute.manager(group));
}
/**
 * Reads the manager before and after its members. If its size or versions changed in between, the read fails,
 * because the members may belong to either state.
 */
function readManagedGroup(compute, group) {
    return compute.round.once(`${group.path}/members`, async () => {
        const before = await readManager(compute, group);
        const instances = await compute.managedInstances(group);
        const manager = await compute.manager(group);
        if (sizeAndVersions(before) !== sizeAndVersions(manager))
            throw new _health_watcher_js__WEBPACK_IMPORTED_MODULE_1__/* .ReadError */ .F('changed', 'its size or versions');
        // A member that moves between pages can be listed twice. Count it once, or it could hide a missing one.
        return { manager, instances: [...new Map(instances.map((vm) => [vm.instance ?? vm.name, vm])).values()] };
    });
}
function sizeAndVersions(manager) {
    return JSON.stringify([manager.targetSize, liveVersions(manager)]);
}
function liveVersions({ versions, instanceTemplate }) {
    return (versions?.length ? versions : [{ instanceTemplate }]).map((version) => ({
        template: (0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__/* .pathOf */ .XM)(version.instanceTemplate),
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
/** Recognises a node pool's group by the name that GKE gives it. GKE rolls such groups itself. */
function isGkeGroup({ name, updatePolicy }) {
    return /^gk[e3]-.*-grp$/.test(name ?? '') && updatePolicy?.type !== 'PROACTIVE';
}


/***/ }),

/***/ 55285:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ toMember),
/* harmony export */   h: () => (/* binding */ runsVersion)
/* harmony export */ });
/* harmony import */ var _clouds_gcp_console_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76522);
/* harmony import */ var _clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91899);
/* harmony import */ var _health_judge_balancer_health_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40597);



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
/**
 * Compares the template, and the version's name if both have one, since renaming a version restarts its VMs.
 */
function runsVersion({ version }, { template, name }) {
    if (!version?.instanceTemplate)
        return false;
    return (0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_1__/* .pathOf */ .XM)(version.instanceTemplate) === template && (!version.name || !name || version.name === name);
}
/** `expected` is absent when versions are not checked. */
function toMember(vm, expected) {
    const { currentAction, instanceStatus, targetStatus, version } = vm;
    const action = currentAction ?? 'UNKNOWN';
    return {
        ...(0,_clouds_gcp_console_js__WEBPACK_IMPORTED_MODULE_0__/* .vmEndpoint */ .z9)(vm.instance ?? vm.name),
        version: (0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(version?.instanceTemplate) || undefined,
        current: expected?.some((candidate) => runsVersion(vm, candidate)) ?? true,
        state: action === 'NONE' ? (instanceStatus ?? 'UNKNOWN') : action,
        running: instanceStatus === 'RUNNING',
        unsettled: unsettledReason(vm, action),
        leaving: ['DELETING', 'ABANDONING'].includes(action) || ['DELETED', 'ABANDONED'].includes(targetStatus ?? ''),
        restarting: action === 'RECREATING' || action === 'RESTARTING',
        // The template is part of the build id, because an update in place can keep the VM's id.
        buildId: `${vm.id ?? ''} ${(0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_1__/* .pathOf */ .XM)(version?.instanceTemplate)}`,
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
    return signals.length > 0 ? signals.reduce(_health_judge_balancer_health_js__WEBPACK_IMPORTED_MODULE_2__/* .worseSignal */ .HQ) : undefined;
}


/***/ })

};
