export const id = 562;
export const ids = [562];
export const modules = {

/***/ 69562:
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
// EXTERNAL MODULE: ./src/health/watcher.ts
var watcher = __webpack_require__(65190);
// EXTERNAL MODULE: ./src/targets/shared/gcp/gke-status.ts
var gke_status = __webpack_require__(68325);
;// CONCATENATED MODULE: ./src/targets/gke-cluster/judge.ts

/** Judges the cluster's own status. Its node pools are targets of their own. */
function judgeCluster(cluster) {
    return (0,gke_status/* judgeStatus */.Gh)('cluster', cluster);
}
/** The node pools that are watched along with the cluster: all but Autopilot's and those being deleted. */
function poolsToWatch(cluster) {
    return (cluster.nodePools ?? []).filter((pool) => pool.status !== 'STOPPING' && !(0,gke_status/* isAutopilot */.En)(cluster, pool));
}

;// CONCATENATED MODULE: ./src/targets/gke-cluster/watcher.ts




function watchCluster(client, resource) {
    return {
        target: { id: resource.path, name: resource.cluster, link: (0,console/* gkePage */.Ni)(resource) },
        async read(round) {
            const cluster = await client.cluster(round, resource);
            return {
                linked: poolsToWatch(cluster).map(({ name }) => poolOf(resource, name).path),
                judge: () => judgeCluster(cluster),
            };
        },
    };
}
function poolOf(cluster, name) {
    const pool = (0,resource/* parseGke */.FE)(`${cluster.path}/nodePools/${name ?? ''}`);
    if (pool)
        return pool;
    throw new watcher/* ReadError */.F('transient', `the reply lists a node pool named "${name ?? ''}"`);
}

;// CONCATENATED MODULE: ./src/targets/gke-cluster/discover.ts




const discover = (resources, context) => {
    const client = (0,gcp_client/* gcpClient */.G)(context);
    return (0,discovery/* discoverOnGcp */.je)(resources, { parse: resource/* parseGke */.FE, watch: (resource) => watchCluster(client, resource) });
};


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


/***/ })

};
