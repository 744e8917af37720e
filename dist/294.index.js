export const id = 294;
export const ids = [294];
export const modules = {

/***/ 7066:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ EMPTY_STATE)
/* harmony export */ });
const EMPTY_STATE = { resources: [], outputs: {} };


/***/ }),

/***/ 6692:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $h: () => (/* binding */ TEMPLATE_TYPES),
/* harmony export */   hs: () => (/* binding */ FLEET_TYPES),
/* harmony export */   im: () => (/* binding */ SIZE_ATTRIBUTES),
/* harmony export */   w6: () => (/* binding */ MIG_TYPES)
/* harmony export */ });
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
/** The resources that say what an instance runs. They hold no data, and serve nothing by themselves. */
const TEMPLATE_TYPES = new Set([
    'google_compute_instance_template',
    'google_compute_region_instance_template',
    'aws_launch_template',
    'aws_launch_configuration',
]);
/** The attributes that an autoscaler changes behind Terraform's back. */
const SIZE_ATTRIBUTES = new Set(['target_size', 'desired_capacity', 'node_count', 'desired_size']);


/***/ }),

/***/ 628:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bl: () => (/* binding */ tryParseJson),
/* harmony export */   Dc: () => (/* binding */ member),
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   PX: () => (/* binding */ scalarsIn),
/* harmony export */   fK: () => (/* binding */ valueAt)
/* harmony export */ });
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** A member of an object or a list; undefined when there is none. */
function member(value, key) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key))
        return undefined;
    return value[key];
}
function valueAt(value, ...path) {
    return path.reduce(member, value);
}
/** Every string and number in a value, as text. */
function scalarsIn(value) {
    if (typeof value === 'string' || typeof value === 'number')
        return [String(value)];
    return typeof value === 'object' && value !== null ? Object.values(value).flatMap(scalarsIn) : [];
}
/** Undefined for text that is not JSON. The parser's own error would quote the text, secrets and all. */
function tryParseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}


/***/ })

};
