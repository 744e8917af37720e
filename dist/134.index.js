export const id = 134;
export const ids = [134];
export const modules = {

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

/***/ 76685:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ diagnoseBalancer)
/* harmony export */ });
/* harmony import */ var _clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91899);
/* harmony import */ var _boot_logs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18619);
/* harmony import */ var _managed_group_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58600);
/* harmony import */ var _probes_diagnosis_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30401);




async function diagnoseBalancer(compute, target, input) {
    const findings = await Promise.all([
        probeCauses(compute, target, input),
        input.withBootLogs ? (0,_boot_logs_js__WEBPACK_IMPORTED_MODULE_1__/* .bootLogs */ .s)(compute, input.project, target) : [],
    ]);
    return findings.flat();
}
async function probeCauses(compute, target, input) {
    const { view, check, sources, servingPort } = input;
    if (!check || target.desired === 0)
        return [];
    const groups = await Promise.all(input.groups.map((group) => (0,_managed_group_js__WEBPACK_IMPORTED_MODULE_2__/* .readManagedGroup */ .fr)(compute, group)));
    if (view.rows.every(({ state }) => state === 'not listed')) {
        const running = groups.some(({ instances }) => instances.some(({ instanceStatus }) => instanceStatus === 'RUNNING'));
        return running || view.endpoints.length > 0 ? [noFrontend(target)] : [];
    }
    const rejected = new Set(view.rows.filter(({ health }) => health === 'sick').map(({ key }) => key));
    const backends = [
        ...groups.map((group) => ({ group, keys: group.instances.map(({ instance }) => (0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__/* .pathOf */ .XM)(instance)) })),
        { group: undefined, keys: view.endpoints.map(({ key }) => key) },
    ];
    const findings = backends.map(async ({ group, keys }) => {
        const failing = keys.filter((key) => rejected.has(key)).map((key) => ({ name: (0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(key) }));
        return failing.length > 0
            ? (0,_probes_diagnosis_js__WEBPACK_IMPORTED_MODULE_3__/* .diagnoseProbes */ .U)(compute, { target, check, group, failing, sources, servingPort })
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

/***/ 33627:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W2: () => (/* binding */ decidingStates),
/* harmony export */   ci: () => (/* binding */ addressOf),
/* harmony export */   h_: () => (/* binding */ toRows)
/* harmony export */ });
/* harmony import */ var _clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91899);

/** An endpoint's `ADDRESS:PORT`. It names the endpoints outside Google Cloud, which have no VM. */
function addressOf({ ipAddress, ipv6Address, fqdn, port }) {
    return `${ipAddress ?? ipv6Address ?? fqdn ?? ''}:${port ?? ''}`;
}
/**
 * Keeps only the health states that decide whether a backend gets traffic. A backend that is probed over both
 * IPv4 and IPv6 has a state for each.
 */
function decidingStates({ ipAddressSelectionPolicy: policy }, status) {
    const { healthState, ipv6HealthState } = status;
    if (policy === 'IPV6_ONLY' && ipv6HealthState)
        return { ...status, healthState: undefined };
    if (policy === 'PREFER_IPV6' && [healthState, ipv6HealthState].includes('HEALTHY'))
        return { ...status, healthState: 'HEALTHY', ipv6HealthState: undefined };
    return status;
}
function toRows(status, key = (0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__/* .pathOf */ .XM)(status.instance)) {
    const states = [status.healthState, status.ipv6HealthState].filter((state) => typeof state === 'string');
    return (states.length > 0 ? states : ['UNKNOWN']).map((state) => {
        if (state === 'HEALTHY')
            return { key, state, health: 'healthy' };
        if (state === 'UNHEALTHY')
            return { key, state, health: 'sick', reason: 'health check fails' };
        return { key, state, health: 'pending', reason: `has the health state ${state}` };
    });
}


/***/ }),

/***/ 59800:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ listedMembers)
/* harmony export */ });
/* harmony import */ var _clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91899);
/* harmony import */ var _attributes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10081);
/* harmony import */ var _discovery_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93965);
// The VMs and endpoints that Terraform's state puts behind load balancers, apart from managed groups.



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
 * The VMs in an unmanaged group's `instances`. That list is ignored when the code leaves it out, or when
 * membership resources fill the group. State then holds the members as of the last refresh, and may still
 * name a VM that the apply has removed.
 */
function groupInstances(resource, withMemberships) {
    if (resource.type !== 'google_compute_instance_group')
        return [];
    const group = selfPath(resource);
    if (withMemberships.has(group) || resource.configured?.('instances') === 'no')
        return [];
    return instancesOf(resource).map((vm) => [group, { instance: (0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__/* .pathOf */ .XM)(vm), listedBy: resource.address }]);
}
function membership({ type, address, values }) {
    if (type !== 'google_compute_instance_group_membership')
        return [];
    const scope = (0,_discovery_js__WEBPACK_IMPORTED_MODULE_1__/* .scopeOf */ .Od)(values, 'zone');
    const group = `${scope}/instanceGroups/${(0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)((0,_attributes_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(values, 'instance_group'))}`;
    return [[group, { instance: vmPath(scope, (0,_attributes_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(values, 'instance')), listedBy: address }]];
}
function networkEndpoints({ type, address, values }) {
    const [matched, regional, several] = /^google_compute_(region_)?network_endpoint(s)?$/.exec(type) ?? [];
    if (!matched)
        return [];
    const scope = (0,_discovery_js__WEBPACK_IMPORTED_MODULE_1__/* .scopeOf */ .Od)(values, regional ? 'region' : 'zone');
    const name = (0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)((0,_attributes_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(values, `${regional ?? ''}network_endpoint_group`));
    return (several ? (0,_attributes_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)(values, 'network_endpoints') : [values]).map((endpoint) => [
        `${scope}/networkEndpointGroups/${name}`,
        {
            instance: vmPath(scope, (0,_attributes_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(endpoint, 'instance')),
            ipAddress: (0,_attributes_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(endpoint, 'ip_address'),
            fqdn: (0,_attributes_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(endpoint, 'fqdn'),
            port: (0,_attributes_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(endpoint, 'port'),
            listedBy: address,
        },
    ]);
}
/** A pool keeps its members in state as `ZONE/NAME`. */
function poolInstances(resource, vms) {
    if (resource.type !== 'google_compute_target_pool' || resource.configured?.('instances') === 'no')
        return [];
    const pool = selfPath(resource);
    const project = (0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__/* .parseResource */ ._Y)(pool)?.project ?? '';
    return instancesOf(resource).map((vm) => {
        const instance = (0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__/* .pathOf */ .XM)(vm.replace(/^([^/]+)\/([^/]+)$/, `projects/${project}/zones/$1/instances/$2`));
        return [pool, { instance, listedBy: resource.address, maybeManaged: !vms.has(instance) }];
    });
}
function instancesOf({ values }) {
    return Array.isArray(values.instances) ? values.instances.filter((vm) => typeof vm === 'string') : [];
}
function selfPath({ values }) {
    return (0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__/* .pathOf */ .XM)((0,_attributes_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(values, 'self_link') ?? (0,_attributes_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(values, 'id'));
}
function vmPath(scope, nameOrLink) {
    return nameOrLink && ((0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__/* .parseResource */ ._Y)(nameOrLink)?.path ?? `${scope}/instances/${(0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(nameOrLink)}`);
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

/***/ 32685:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X2: () => (/* binding */ missingProblems),
/* harmony export */   fY: () => (/* binding */ missingFrom),
/* harmony export */   no: () => (/* binding */ withMissing),
/* harmony export */   qY: () => (/* binding */ toMissing)
/* harmony export */ });
/* harmony import */ var _clouds_gcp_console_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76522);
/* harmony import */ var _clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91899);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77522);
/* harmony import */ var _health_rows_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33627);
// Members that state lists and the cloud does not. Compute takes a deleted VM out of its groups, and when
// its replacement has the same name, Terraform sees no change to those groups until the next plan.




/**
 * The listed members that the cloud does not have. A field that state leaves empty matches anything. VMs are
 * compared by name, because a network endpoint group gives only the name.
 */
function missingFrom(owner, listed, live) {
    if (listed.length === 0)
        return [];
    const byVm = new Map();
    for (const endpoint of live) {
        const vm = (0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(endpoint.instance);
        byVm.set(vm, [...(byVm.get(vm) ?? []), endpoint]);
    }
    const isLive = ({ instance, ipAddress, fqdn, port }) => (byVm.get((0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(instance)) ?? []).some((endpoint) => (!ipAddress || ipAddress === endpoint.ipAddress) &&
        (!fqdn || fqdn === endpoint.fqdn) &&
        (!port || !endpoint.port || port === endpoint.port));
    return listed.filter((member) => !isLive(member)).map((member) => toMissing(owner, member));
}
function toMissing(owner, member) {
    const address = (0,_health_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .addressOf */ .ci)(member);
    const endpoint = member.instance ? (0,_clouds_gcp_console_js__WEBPACK_IMPORTED_MODULE_0__/* .vmEndpoint */ .z9)(member.instance) : { key: address, name: address };
    return { endpoint, from: owner.name, listedBy: member.listedBy };
}
/** Adds the missing members as unhealthy endpoints, so that they are counted and shown. */
function withMissing({ endpoints, rows }, missing, backend) {
    const all = [...endpoints, ...missing.map(({ endpoint }) => ({ ...endpoint, backend }))];
    const missingRows = missing.map(({ endpoint, from }) => ({
        key: endpoint.key,
        health: 'sick',
        state: 'missing',
        reason: `not in ${from}`,
    }));
    return {
        endpoints: [...new Map(all.map((one) => [one.key, one])).values()],
        rows: [...missingRows, ...rows],
    };
}
function missingProblems(missing) {
    if (missing.length === 0)
        return [];
    const distinct = (show) => [...new Set(missing.map(show))];
    const names = distinct(({ endpoint }) => endpoint.name);
    const addresses = distinct(({ listedBy }) => listedBy);
    const one = names.length === 1;
    return [
        {
            code: 'member-missing',
            message: `${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listSome */ .XT)(names)} ${one ? 'is' : 'are'} missing from ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listSome */ .XT)(distinct(({ from }) => from))}, though ` +
                `${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listSome */ .XT)(addresses)} ${addresses.length === 1 ? 'lists' : 'list'} ${one ? 'it' : 'them'}`,
            fix: 'Apply again: a replaced VM drops out of its groups, and the next plan adds it back. To do it in one apply, give ' +
                "each VM its own membership or network endpoint resource, with lifecycle.replace_triggered_by set to the VM's instance_id.",
            fails: { certainty: 'certain', graces: 1 },
        },
    ];
}


/***/ }),

/***/ 30401:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ diagnoseProbes)
});

// EXTERNAL MODULE: ./src/clouds/gcp/resource.ts
var resource = __webpack_require__(91899);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/core/words.ts
var words = __webpack_require__(77522);
// EXTERNAL MODULE: ./src/targets/shared/gcp/managed-group.ts
var managed_group = __webpack_require__(58600);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
;// CONCATENATED MODULE: ./src/targets/shared/gcp/probes/firewall.ts
// Evaluates VPC firewall rules. Firewall policies are not read, so the result is only a hint.


function hostOf({ properties }) {
    return {
        network: (0,resource/* pathOf */.XM)(properties?.networkInterfaces?.[0]?.network),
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
    if (rule.disabled || rule.direction === 'EGRESS' || (0,resource/* pathOf */.XM)(rule.network) !== host.network)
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

// EXTERNAL MODULE: ./src/targets/shared/gcp/probes/health-check.ts
var health_check = __webpack_require__(48812);
;// CONCATENATED MODULE: ./src/targets/shared/gcp/probes/diagnosis.ts






async function diagnoseProbes(compute, probes) {
    const { target, check, group, failing, servingPort } = probes;
    const probe = (0,health_check/* probeOf */.u0)(check, group?.manager, servingPort);
    const answered = failing.some((instance) => instance.check === 'UNHEALTHY');
    const blocked = await firewallCause(compute, probes, probe.port).catch((error) => {
        compute.round.warn(`Could not check the firewall rules for ${target.name}: ${(0,failure/* messageOf */.bD)(error)}`);
    });
    const subject = `The health check ${check.name ?? ''} (${probe.text})`;
    const names = (0,words/* listSome */.XT)(failing.map(({ name }) => name));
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
    const timedOut = failing.every((instance) => instance.check === 'TIMEOUT');
    return [{ target: target.id, ...(blocked ?? (timedOut ? unanswered : rejected)) }];
}
async function firewallCause(compute, { group, failing, sources }, port) {
    const vm = group?.instances.find(({ instance }) => (0,resource/* nameOf */.Vb)(instance) === failing[0]?.name);
    const template = (0,resource/* parseResource */._Y)(vm?.version?.instanceTemplate ?? (group && (0,managed_group/* liveVersions */.si)(group.manager)[0]?.template));
    // A probe that gets an answer is not blocked. A firewall policy may let it in where no listed rule does.
    if (!template || port === undefined || failing.every(({ check }) => check === 'UNHEALTHY'))
        return undefined;
    const host = hostOf(await compute.round.once(template.path, () => compute.template(template)));
    const project = (0,resource/* parseResource */._Y)(host.network)?.project;
    if (!project)
        return undefined;
    const rules = await compute.round.once(`${project}/firewalls`, () => compute.firewalls(project));
    const decisions = sources.map((source) => ({ source, rule: decidingRule(rules, host, source, port) }));
    const blocked = decisions.filter(({ rule }) => !rule?.allowed?.length);
    if (blocked.length === 0)
        return undefined;
    const ranges = blocked.map(({ source }) => source).join(' and ');
    const denial = blocked.find(({ rule }) => rule)?.rule;
    const ruleTarget = host.tags[0] ? `the tag ${host.tags[0]}` : (host.accounts[0] ?? 'these instances');
    return {
        code: 'probes-blocked',
        message: denial
            ? `The firewall rule ${denial.name ?? ''} keeps ${ranges} from port ${port}`
            : `No firewall rule lets ${ranges} reach port ${port}`,
        fix: `Allow it for ${ruleTarget} in the network ${(0,resource/* nameOf */.Vb)(host.network)}, unless a firewall policy already does.`,
    };
}


/***/ }),

/***/ 48812:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bD: () => (/* binding */ sourcesOf),
/* harmony export */   jR: () => (/* binding */ AUTOHEALING_SOURCES),
/* harmony export */   ty: () => (/* binding */ readHealthCheck),
/* harmony export */   u0: () => (/* binding */ probeOf),
/* harmony export */   wR: () => (/* binding */ noticeMsOf),
/* harmony export */   yx: () => (/* binding */ TARGET_POOL_SOURCES)
/* harmony export */ });
/* harmony import */ var _clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91899);

async function readHealthCheck(compute, link) {
    if (!link)
        return undefined;
    const check = (0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__/* .linkedResource */ .sN)(link);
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
// The IPv4 ranges that Google's probes come from.
const COMMON_SOURCE = '35.191.0.0/16';
const AUTOHEALING_SOURCES = [COMMON_SOURCE, '130.211.0.0/22'];
const TARGET_POOL_SOURCES = [COMMON_SOURCE, '209.85.152.0/22', '209.85.204.0/22'];
function sourcesOf({ loadBalancingScheme, region }) {
    return loadBalancingScheme === 'EXTERNAL' && region ? [COMMON_SOURCE, '209.85.204.0/22'] : [COMMON_SOURCE];
}


/***/ })

};
