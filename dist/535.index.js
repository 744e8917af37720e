export const id = 535;
export const ids = [535];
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


/***/ })

};
