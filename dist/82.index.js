export const id = 82;
export const ids = [82];
export const modules = {

/***/ 32082:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  discover: () => (/* binding */ discover)
});

// EXTERNAL MODULE: ./src/clouds/gcp/resource.ts
var gcp_resource = __webpack_require__(91899);
// EXTERNAL MODULE: ./src/targets/shared/gcp/client.ts + 5 modules
var gcp_client = __webpack_require__(99422);
// EXTERNAL MODULE: ./src/targets/shared/gcp/discovery.ts
var discovery = __webpack_require__(93965);
// EXTERNAL MODULE: ./src/targets/shared/gcp/listed-members.ts
var listed_members = __webpack_require__(59800);
// EXTERNAL MODULE: ./src/clouds/gcp/console.ts
var console = __webpack_require__(76522);
// EXTERNAL MODULE: ./src/clouds/gcp/errors.ts
var errors = __webpack_require__(38308);
// EXTERNAL MODULE: ./src/targets/shared/gcp/balancer-diagnosis.ts
var balancer_diagnosis = __webpack_require__(76685);
// EXTERNAL MODULE: ./src/targets/shared/gcp/managed-group.ts
var managed_group = __webpack_require__(58600);
// EXTERNAL MODULE: ./src/targets/shared/gcp/probes/health-check.ts
var health_check = __webpack_require__(48812);
// EXTERNAL MODULE: ./src/targets/shared/gcp/health-rows.ts
var health_rows = __webpack_require__(33627);
// EXTERNAL MODULE: ./src/targets/shared/gcp/missing-members.ts
var missing_members = __webpack_require__(32685);
;// CONCATENATED MODULE: ./src/targets/gcp-backend-service/backend.ts
// Turns the API's replies about one backend of a backend service into endpoints and health rows.




function judgeBackend(backend, service, listed) {
    if (backend.type === 'unknown')
        return { endpoints: [], rows: [], unreported: (0,gcp_resource/* nameOf */.Vb)(backend.link) || 'a backend' };
    if (backend.type === 'unprobed-neg')
        return { endpoints: [], rows: [], unprobed: true };
    const statuses = backend.statuses.map((status) => (0,health_rows/* decidingStates */.W2)(service, status));
    const rowsByVm = () => statuses.flatMap((status) => (0,health_rows/* toRows */.h_)(status));
    if (backend.type === 'managed-group')
        return { manager: backend.manager, endpoints: [], rows: rowsByVm() };
    const { group } = backend;
    const live = backend.type === 'neg' ? backend.endpoints : backend.members.map((instance) => ({ instance }));
    const missing = (0,missing_members/* missingFrom */.fY)(group, listed.get(group.path) ?? [], live);
    if (backend.type === 'unmanaged-group') {
        const endpoints = backend.members.map((vm) => ({ ...(0,console/* vmEndpoint */.z9)(vm), backend: group.path }));
        return { ...(0,missing_members/* withMissing */.no)({ endpoints, rows: rowsByVm() }, missing, group.path), missing };
    }
    if (isHealthUnreported(service, live))
        return { endpoints: [], rows: [], unreported: group.name, missing };
    return { ...(0,missing_members/* withMissing */.no)(joinEndpoints(group, live, statuses), missing, group.path), missing };
}
/** The API does not report the health of endpoints outside Google Cloud when Envoy proxies probe them. */
function isHealthUnreported(service, endpoints) {
    return isProbedByEnvoy(service) && endpoints.some(({ instance }) => !instance);
}
/** A global external load balancer is probed by Google's own systems, even with the scheme EXTERNAL_MANAGED. */
function isProbedByEnvoy({ loadBalancingScheme: scheme, region }) {
    return /^INTERNAL_(SELF_)?MANAGED$/.test(scheme ?? '') || (scheme === 'EXTERNAL_MANAGED' && Boolean(region));
}
/**
 * Matches a NEG's endpoints with their health. A VM may host many endpoints, such as pods: each of them gets
 * a row, and the VM counts as one instance.
 */
function joinEndpoints(neg, endpoints, statuses) {
    const byHost = new Map();
    for (const status of statuses) {
        const host = status.instance ? (0,gcp_resource/* nameOf */.Vb)(status.instance) : '';
        byHost.set(host, [...(byHost.get(host) ?? []), status]);
    }
    const hosts = new Map();
    const rows = endpoints.flatMap((endpoint) => {
        const { instance } = endpoint;
        const address = (0,health_rows/* addressOf */.ci)(endpoint);
        const vm = instance && `projects/${neg.project}/zones/${neg.zone ?? ''}/instances/${(0,gcp_resource/* nameOf */.Vb)(instance)}`;
        const host = vm ? (0,console/* vmEndpoint */.z9)(vm) : { key: address, name: address };
        hosts.set(host.key, { ...host, backend: neg.path });
        const own = (byHost.get(vm ? host.name : '') ?? []).filter((status) => describes(status, endpoint));
        if (own.length > 0)
            return own.flatMap((status) => (0,health_rows/* toRows */.h_)(status, host.key));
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

// EXTERNAL MODULE: ./src/core/words.ts
var words = __webpack_require__(77522);
;// CONCATENATED MODULE: ./src/targets/gcp-backend-service/judge.ts




/** The links of the backends that take traffic. Drained and failover backends take none. */
function activeGroups({ backends }) {
    return (backends ?? [])
        .filter(({ capacityScaler, failover }) => capacityScaler !== 0 && !failover)
        .map(({ group }) => group ?? '');
}
function judgeBackendService(snapshot) {
    const { service, check, listedMembers, whole } = snapshot;
    const backends = snapshot.backends.map((backend) => judgeBackend(backend, service, listedMembers));
    const empty = whole && activeGroups(service).length === 0;
    const nothingToProbe = !empty && backends.every(({ unprobed }) => unprobed);
    const idle = backends.length > 0 ? 'its backends are never probed' : 'all its backends are excluded';
    const unreported = backends.flatMap((backend) => backend.unreported ?? []);
    return {
        role: 'balancer',
        groups: backends.flatMap(({ manager }) => manager?.path ?? []),
        endpoints: backends.flatMap(({ endpoints }) => endpoints),
        rows: backends.flatMap(({ rows }) => rows),
        checked: check !== undefined,
        noticeMs: (0,health_check/* noticeMsOf */.wR)(check),
        hasUnmanaged: backends.some(({ manager, unprobed }) => !manager && !unprobed),
        blindSpot: unreported.length > 0 ? `the API does not report the health of ${(0,words/* listSome */.XT)(unreported)}` : undefined,
        idle: nothingToProbe ? idle : undefined,
        problems: empty
            ? [noBackends(service)]
            : (0,missing_members/* missingProblems */.X2)(backends.flatMap(({ missing }) => missing ?? [])),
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

;// CONCATENATED MODULE: ./src/targets/gcp-backend-service/watcher.ts








/** A global or regional backend service. */
function watchBackendService(client, resource, listedMembers) {
    return {
        target: {
            id: resource.path,
            name: resource.name,
            link: (0,console/* backendServicePage */.rN)(resource),
        },
        async read(round, scope) {
            const compute = client.compute(round);
            const service = await readService(compute, resource, scope);
            const reads = activeGroups(service).map((link) => readBackend(compute, link, { resource, service, scope }));
            const [check, read] = await Promise.all([
                (0,health_check/* readHealthCheck */.ty)(compute, service.healthChecks?.[0]),
                Promise.all(reads),
            ]);
            const backends = read.filter((backend) => backend !== undefined);
            const groups = backends.flatMap((backend) => (backend.type === 'managed-group' ? backend.manager : []));
            const view = judgeBackendService({ service, check, backends, listedMembers, whole: scope.whole });
            return {
                linked: groups.map(({ path }) => path),
                judge: () => view,
                diagnose: (later, verdict, withBootLogs) => (0,balancer_diagnosis/* diagnoseBalancer */.L)(client.compute(later), verdict, {
                    project: resource.project,
                    withBootLogs,
                    view,
                    check,
                    groups,
                    sources: (0,health_check/* sourcesOf */.bD)(service),
                    servingPort: service.portName ?? undefined,
                }),
            };
        },
    };
}
/**
 * A linked service that is gone is read as one with no backends. Links are looked up only once, and another
 * stack may delete its service during the gate.
 */
function readService(compute, resource, { whole }) {
    const read = compute.backendService(resource);
    return whole ? read : (0,errors/* unless */.NJ)('gone', read, () => ({}));
}
/** Returns undefined when the backend is out of scope. */
async function readBackend(compute, link, { resource, service, scope }) {
    const group = (0,gcp_resource/* parseResource */._Y)(link);
    if (!group || !['instanceGroups', 'networkEndpointGroups'].includes(group.collection))
        return scope.whole ? { type: 'unknown', link } : undefined;
    const hasCheck = Boolean(service.healthChecks?.[0]);
    const readHealth = async () => hasCheck ? compute.backendHealth(resource, link) : [];
    if (group.collection === 'networkEndpointGroups') {
        if (!scope.whole || !scope.includes(group.path))
            return undefined;
        if (!group.zone && !(group.region && hasCheck))
            return { type: 'unprobed-neg' };
        const endpoints = await compute.networkEndpoints(group);
        const statuses = isHealthUnreported(service, endpoints) ? [] : await readHealth();
        return { type: 'neg', group, endpoints, statuses };
    }
    const manager = (0,gcp_resource/* sibling */.hg)(group, 'instanceGroupManagers');
    if (!scope.includes(manager.path) || (scope.whole && !scope.includes(group.path)))
        return undefined;
    const [managed, statuses] = await Promise.all([isManaged(compute, manager), readHealth()]);
    if (managed)
        return { type: 'managed-group', manager, statuses };
    const members = await compute.round.once(group.path, () => compute.groupMembers(group));
    return { type: 'unmanaged-group', group, members, statuses };
}
/** A managed group has a manager of the same name. Only zonal groups can be unmanaged. */
async function isManaged(compute, manager) {
    return !manager.zone || Boolean(await (0,errors/* unless */.NJ)('gone', (0,managed_group/* readManager */.M1)(compute, manager), () => undefined));
}

;// CONCATENATED MODULE: ./src/targets/gcp-backend-service/discover.ts





const discover = (resources, context) => {
    const client = (0,gcp_client/* gcpClient */.G)(context);
    const listed = (0,listed_members/* listedMembers */.P)(context.state.resources, context.stateBefore?.resources ?? []);
    return (0,discovery/* discoverOnGcp */.je)(resources, {
        parse: gcp_resource/* parseResource */._Y,
        watch: (resource) => watchBackendService(client, resource, listed),
    });
};


/***/ })

};
