export const id = 337;
export const ids = [337];
export const modules = {

/***/ 7718:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   post: () => (/* binding */ post)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_clock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2257);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3333);
/* harmony import */ var _github_deployments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8887);
/* harmony import */ var _report_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5726);
/* harmony import */ var _announcement_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8059);
/* harmony import */ var _handover_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7083);
/* harmony import */ var _step_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2491);








/** Sees Terraform out and saves its state, and reports what the main step could not know. */
async function post(env) {
    const ending = (0,_handover_js__WEBPACK_IMPORTED_MODULE_6__/* .takeOver */ .w)('ending');
    const mayHoldState = ending?.failureReason === 'apply-failed' || ending?.failureReason === 'cancelled';
    if (ending && !(0,_handover_js__WEBPACK_IMPORTED_MODULE_6__/* .takeOver */ .w)('process'))
        return;
    const { reporter, github, log, mode } = (0,_step_js__WEBPACK_IMPORTED_MODULE_7__/* .openStep */ .b0)(env, new AbortController().signal);
    const rescued = await rescueTerraform(env, log);
    if (ending && !(rescued && mayHoldState)) {
        if (rescued)
            log.warning(rescued.message);
        return;
    }
    const cause = ending?.failureReason === 'apply-failed' ? 'The apply failed.' : 'The job was cancelled or killed.';
    reporter.address((0,_handover_js__WEBPACK_IMPORTED_MODULE_6__/* .takeOver */ .w)('audience') ?? {});
    reporter.note({
        ...(0,_handover_js__WEBPACK_IMPORTED_MODULE_6__/* .takeOver */ .w)('subject'),
        result: 'failed',
        failureReason: ending?.failureReason ?? 'cancelled',
        message: rescued ? `${cause} ${rescued.message}` : cause,
        fix: rescued?.keptState ? undefined : 'Plan again to see what is left to do.',
    });
    const report = await reporter.finish();
    const deployment = (0,_handover_js__WEBPACK_IMPORTED_MODULE_6__/* .takeOver */ .w)('deployment');
    if (deployment && !ending) {
        const { message, runUrl } = report;
        await reporter.attempt((0,_github_deployments_js__WEBPACK_IMPORTED_MODULE_3__/* .setDeploymentStatus */ .e9)(github, deployment, { state: 'cancelled', message, runUrl }));
    }
    const reportFile = (0,_handover_js__WEBPACK_IMPORTED_MODULE_6__/* .takeOver */ .w)('started');
    if (reportFile)
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(reportFile, (0,_report_index_js__WEBPACK_IMPORTED_MODULE_4__/* .renderJson */ .hF)(report));
    await (0,_announcement_js__WEBPACK_IMPORTED_MODULE_5__/* .announce */ .i)(report, mode);
}
async function rescueTerraform(env, log) {
    const record = (0,_handover_js__WEBPACK_IMPORTED_MODULE_6__/* .takeOver */ .w)('process');
    if (!record)
        return undefined;
    const { rescue } = await Promise.all(/* import() */[__webpack_require__.e(838), __webpack_require__.e(11), __webpack_require__.e(437), __webpack_require__.e(535)]).then(__webpack_require__.bind(__webpack_require__, 9437));
    try {
        return await rescue(record, { env, log, clock: _core_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .systemClock */ .m });
    }
    catch (error) {
        log.warning(`Could not find out how Terraform ended: ${(0,_core_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`);
        return undefined;
    }
}


/***/ })

};
