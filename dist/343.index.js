export const id = 343;
export const ids = [343];
export const modules = {

/***/ 44343:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   clusters: () => (/* binding */ clusters)
/* harmony export */ });
/* harmony import */ var googleapis_build_src_apis_container_v1_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53883);
// Loaded on demand. Bundlers disagree on what import() of the CommonJS SDK itself gives.

const { clusters } = new googleapis_build_src_apis_container_v1_js__WEBPACK_IMPORTED_MODULE_0__/* .container_v1 */ .S.Container({}).projects.locations;


/***/ })

};
