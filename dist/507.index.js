export const id = 507;
export const ids = [507];
export const modules = {

/***/ 99507:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  discover: () => (/* binding */ discover)
});

// EXTERNAL MODULE: ./src/targets/unwatched/types.ts
var types = __webpack_require__(22923);
;// CONCATENATED MODULE: ./src/targets/unwatched/judge.ts
/**
 * The resource is always `unverified`, so the run cannot end `healthy`. `what` describes it, as in `an ECS
 * service`.
 */
function judgeUnwatched(address, what) {
    return {
        role: 'service',
        healthy: true,
        isConstant: true,
        reason: 'not gated',
        problems: [
            {
                code: 'not-gated',
                message: `${address} is ${what}, which rolls out by itself and which the gate does not watch`,
                fix: 'Check its rollout by other means.',
                unverified: true,
            },
        ],
    };
}

;// CONCATENATED MODULE: ./src/targets/unwatched/watcher.ts

/** A watcher that sends no request, and gives the same verdict in every round. */
function constantWatcher(address, what) {
    return {
        target: { id: address, name: address, address },
        read: () => Promise.resolve({ linked: [], judge: () => judgeUnwatched(address, what) }),
    };
}

;// CONCATENATED MODULE: ./src/targets/unwatched/discover.ts


/** Makes a target of each resource that rolls out by itself and that the gate cannot read. */
const discover = (resources) => ({
    found: resources.flatMap((resource) => {
        const what = (0,types/* describeRollout */.l)(resource);
        return what === undefined ? [] : constantWatcher(resource.address, what);
    }),
});


/***/ })

};
