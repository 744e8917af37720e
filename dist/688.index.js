export const id = 688;
export const ids = [688];
export const modules = {

/***/ 82688:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   clusters: () => (/* binding */ clusters)
/* harmony export */ });
/* harmony import */ var googleapis_build_src_apis_container_v1_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53883);
// The GKE SDK, in a file of its own so that it loads on demand. The SDK is CommonJS and cannot be passed to
// import() directly, because bundlers disagree on what that returns.

const { clusters } = new googleapis_build_src_apis_container_v1_js__WEBPACK_IMPORTED_MODULE_0__/* .container_v1 */ .S.Container({}).projects.locations;


/***/ })

};
