export const id = 577;
export const ids = [577];
export const modules = {

/***/ 51577:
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
// EXTERNAL MODULE: ./src/targets/shared/gcp/linked-targets.ts
var linked_targets = __webpack_require__(32857);
// EXTERNAL MODULE: ./src/targets/shared/gcp/managed-group.ts
var managed_group = __webpack_require__(58600);
// EXTERNAL MODULE: ./src/targets/shared/gcp/probes/health-check.ts
var health_check = __webpack_require__(48812);
// EXTERNAL MODULE: ./src/targets/shared/gcp/health-rows.ts
var health_rows = __webpack_require__(33627);
// EXTERNAL MODULE: ./src/targets/shared/gcp/missing-members.ts
var missing_members = __webpack_require__(32685);
;// CONCATENATED MODULE: ./src/targets/gcp-target-pool/judge.ts






function judgeTargetPool(snapshot) {
    const { check, health } = snapshot;
    const endpoints = ungroupedMembers(snapshot).map(console/* vmEndpoint */.z9);
    const rows = health.flatMap(({ vm, statuses }) => statuses.flatMap((status) => (0,health_rows/* toRows */.h_)(status, (0,gcp_resource/* pathOf */.XM)(vm))));
    const missing = missingMembers(snapshot);
    return {
        role: 'balancer',
        groups: groupsInScope(snapshot).map(({ resource }) => resource.path),
        ...(0,missing_members/* withMissing */.no)({ endpoints, rows }, missing),
        checked: check !== undefined,
        noticeMs: (0,health_check/* noticeMsOf */.wR)(check),
        idle: snapshot.groups?.length ? 'all its groups are excluded' : undefined,
        problems: (0,missing_members/* missingProblems */.X2)(missing),
    };
}
function groupsInScope({ groups = [] }) {
    return groups.filter(({ inScope }) => inScope);
}
/** The links of the VMs whose health counts. Standby VMs and the VMs of excluded groups do not count. */
function membersThatCount(membership) {
    const serving = pathsOf(groupsInScope(membership)
        .flatMap(({ instances }) => instances)
        .filter((vm) => !(0,managed_group/* isStandby */.Y8)(vm)));
    const grouped = (membership.pool.instances ?? []).filter((vm) => serving.has((0,gcp_resource/* pathOf */.XM)(vm)));
    return [...ungroupedMembers(membership), ...grouped];
}
function ungroupedMembers({ pool, groups = [], whole }) {
    if (!whole)
        return [];
    const managed = pathsOf(groups.flatMap(({ instances }) => instances));
    return (pool.instances ?? []).filter((vm) => !managed.has((0,gcp_resource/* pathOf */.XM)(vm)));
}
/**
 * The VMs that state lists and the pool lacks. Every rollout replaces a managed group's VMs and outdates that
 * list, so a VM that may be a group's counts as missing only when the pool is known to have no groups.
 */
function missingMembers({ resource, pool, groups, whole, listed }) {
    if (!whole)
        return [];
    const present = new Set(pool.instances?.map(gcp_resource/* pathOf */.XM));
    return listed
        .filter(({ instance, maybeManaged }) => !present.has(instance ?? '') && (!maybeManaged || groups?.length === 0))
        .map((member) => (0,missing_members/* toMissing */.qY)(resource, member));
}
function pathsOf(instances) {
    return new Set(instances.map(({ instance }) => (0,gcp_resource/* pathOf */.XM)(instance)));
}

;// CONCATENATED MODULE: ./src/targets/gcp-target-pool/watcher.ts








function watchTargetPool(client, resource, listedMembers) {
    return {
        target: {
            id: resource.path,
            name: resource.name,
            link: (0,console/* targetPoolPage */.$t)(resource),
        },
        async read(round, scope) {
            const compute = client.compute(round);
            const [pool, allGroups] = await Promise.all([
                compute.targetPool(resource),
                readGroups(compute, resource, scope),
            ]);
            const check = await (0,health_check/* readHealthCheck */.ty)(compute, pool.healthChecks?.[0]);
            const membership = { pool, groups: allGroups, whole: scope.whole };
            const vms = check ? membersThatCount(membership) : [];
            const health = await Promise.all(vms.map(async (vm) => ({ vm, statuses: await readHealth(compute, resource, vm) })));
            const listed = listedMembers.get(resource.path) ?? [];
            const view = judgeTargetPool({ ...membership, resource, check, health, listed });
            const groups = groupsInScope(membership).map((group) => group.resource);
            return {
                linked: groups.map(({ path }) => path),
                judge: () => view,
                diagnose: (later, verdict, withBootLogs) => (0,balancer_diagnosis/* diagnoseBalancer */.L)(client.compute(later), verdict, {
                    project: resource.project,
                    withBootLogs,
                    view,
                    check,
                    groups,
                    sources: health_check/* TARGET_POOL_SOURCES */.yx,
                }),
            };
        },
    };
}
/** Reads the groups behind the pool, excluded ones too. Returns undefined when they cannot be listed. */
async function readGroups(compute, pool, scope) {
    const resources = scope.whole
        ? await (0,linked_targets/* groupsOf */.c)(compute, pool)
        : scope.linkedFrom.flatMap((id) => (0,gcp_resource/* parseResource */._Y)(id) ?? []);
    if (!resources)
        return undefined;
    const reads = resources.map(async (resource) => {
        const group = await (0,errors/* unless */.NJ)('gone', (0,managed_group/* readManagedGroup */.fr)(compute, resource), () => undefined);
        return group ? [{ resource, instances: group.instances, inScope: scope.includes(resource.path) }] : [];
    });
    return (await Promise.all(reads)).flat();
}
/** The API takes one call for each VM. It answers 404 for a VM that has just been deleted. */
function readHealth(compute, pool, vm) {
    return (0,errors/* unless */.NJ)('gone', compute.poolHealth(pool, vm), () => []);
}

;// CONCATENATED MODULE: ./src/targets/gcp-target-pool/discover.ts





const discover = (resources, context) => {
    const client = (0,gcp_client/* gcpClient */.G)(context);
    const listed = (0,listed_members/* listedMembers */.P)(context.state.resources, context.stateBefore?.resources ?? []);
    return (0,discovery/* discoverOnGcp */.je)(resources, {
        parse: gcp_resource/* parseResource */._Y,
        watch: (resource) => watchTargetPool(client, resource, listed),
    });
};


/***/ }),

/***/ 32857:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ balancersOf),
/* harmony export */   c: () => (/* binding */ groupsOf)
/* harmony export */ });
/* harmony import */ var _clouds_gcp_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38308);
/* harmony import */ var _clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91899);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77522);
/* harmony import */ var _health_watcher_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65190);




/**
 * A group's target pools, and the backend services in its project that list it, which may be another stack's.
 */
async function balancersOf(compute, group, manager) {
    const region = group.region ?? regionOf(group.zone ?? '');
    const services = await linkingTo(compute, (0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_1__/* .sibling */ .hg)(group, 'instanceGroups'), {
        what: `${group.project}'s backend services`,
        list: () => compute.allBackendServices(group.project),
        linksOf: ({ backends }) => (backends ?? []).map((backend) => backend.group),
        canBeIn: (location) => location === 'global' || location === region,
    });
    return [...(manager.targetPools ?? []).map(_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_1__/* .linkedResource */ .sN), ...(services ?? [])];
}
/** The managed groups that put their VMs in this pool, or undefined when the listing is denied. */
function groupsOf(compute, pool) {
    return linkingTo(compute, pool, {
        what: `${pool.project}'s instance groups`,
        list: () => compute.allManagers(pool.project),
        linksOf: ({ targetPools }) => targetPools ?? [],
        canBeIn: (location) => regionOf(location) === pool.region,
    });
}
/**
 * Finds the resources that link to `subject`. If the listing could not reach a location where one of them can
 * be, the read fails, and the next round lists again.
 */
function linkingTo(compute, subject, search) {
    const { round } = compute;
    return round.remember(`${search.what} of ${subject.path}`, async () => {
        const listing = await round.once(search.what, () => readListing(compute, search));
        if (!listing)
            return undefined;
        const missing = listing.unreachable.filter((scope) => search.canBeIn((0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(scope)));
        if (missing.length > 0)
            throw new _health_watcher_js__WEBPACK_IMPORTED_MODULE_2__/* .ReadError */ .F('transient', `the listing of ${search.what} could not reach ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listSome */ .XT)(missing)}`);
        return listing.items
            .filter((item) => search.linksOf(item).some((link) => (0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_1__/* .pathOf */ .XM)(link) === subject.path))
            .map(({ selfLink }) => (0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_1__/* .linkedResource */ .sN)(selfLink));
    });
}
async function readListing({ round }, search) {
    const listing = await (0,_clouds_gcp_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutPermission */ .wP)(search.list(), ({ message }) => {
        round.warn(`Could not list ${search.what}, so those outside this stack are not gated: ${message}`);
        return undefined;
    });
    if (listing?.unreachable.length)
        round.warn(`The listing of ${search.what} could not reach ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listSome */ .XT)(listing.unreachable)}.`);
    return listing;
}
function regionOf(location) {
    return location.replace(/-[a-z]$/, '');
}


/***/ })

};
