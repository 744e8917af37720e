export const id = 59;
export const ids = [59];
export const modules = {

/***/ 16085:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ matchesGlob)
/* harmony export */ });
/**
 * Only `*` and `?` are special, since addresses are full of brackets, dots and quotes. It backtracks to the
 * last star only, so no glob can take exponential time as a regular expression could.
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

/***/ 56692:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $h: () => (/* reexport safe */ _core_plan_js__WEBPACK_IMPORTED_MODULE_0__.$),
/* harmony export */   hs: () => (/* binding */ FLEET_TYPES),
/* harmony export */   im: () => (/* binding */ SIZE_ATTRIBUTES),
/* harmony export */   w6: () => (/* binding */ MIG_TYPES)
/* harmony export */ });
/* harmony import */ var _core_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4620);
const MIG_TYPES = [
    'google_compute_instance_group_manager',
    'google_compute_region_instance_group_manager',
];
/** The resources that are, or own, a group of instances. */
const FLEET_TYPES = new Set([
    ...MIG_TYPES,
    'google_compute_instance_group',
    'google_container_cluster',
    'google_container_node_pool',
    'aws_autoscaling_group',
    'aws_eks_node_group',
]);

/** The attributes that an autoscaler changes behind Terraform's back. */
const SIZE_ATTRIBUTES = new Set(['target_size', 'desired_capacity', 'node_count', 'desired_size']);


/***/ })

};
