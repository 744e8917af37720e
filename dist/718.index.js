export const id = 718;
export const ids = [718];
export const modules = {

/***/ 27718:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   post: () => (/* binding */ post)
/* harmony export */ });
/* harmony import */ var _core_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32257);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83333);
/* harmony import */ var _report_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31549);
/* harmony import */ var _announcement_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38059);
/* harmony import */ var _handover_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7083);
/* harmony import */ var _outputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18948);
/* harmony import */ var _state_artifact_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(36486);
/* harmony import */ var _step_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(17336);








/**
 * Waits for Terraform and saves its state, adds what it learns to the main step's report, and delivers
 * what the main step could not. It never replaces a verdict.
 */
async function post(env) {
    const ending = (0,_handover_js__WEBPACK_IMPORTED_MODULE_4__/* .takeOver */ .w9)('ending');
    const reportFile = (0,_handover_js__WEBPACK_IMPORTED_MODULE_4__/* .takeOver */ .w9)('started');
    const { deployments = [], ...unreached } = (0,_handover_js__WEBPACK_IMPORTED_MODULE_4__/* .takeOver */ .w9)('undelivered') ?? {};
    const left = { ...(0,_step_js__WEBPACK_IMPORTED_MODULE_7__/* .blankReport */ .VD)(env), ...(0,_handover_js__WEBPACK_IMPORTED_MODULE_4__/* .takeOver */ .w9)('subject'), ...(0,_handover_js__WEBPACK_IMPORTED_MODULE_4__/* .takeOverReport */ .e5)(reportFile) };
    const isDelivered = deployments.length === 0 && Object.keys(unreached).length === 0;
    if (ending && isDelivered && !(0,_handover_js__WEBPACK_IMPORTED_MODULE_4__/* .takeOver */ .w9)('process'))
        return;
    const { reporter, log, mode } = (0,_step_js__WEBPACK_IMPORTED_MODULE_7__/* .openStep */ .b0)(env, new AbortController().signal);
    // On a full disk the handed-over report may be older than the ending.
    const before = ending && ending.result !== left.result
        ? { ...left, ...ending }
        : (0,_report_index_js__WEBPACK_IMPORTED_MODULE_2__/* .interrupted */ .VM)(left, 'cancelled or killed');
    const rescued = await rescueTerraform(env, log);
    const report = await withRescue(before, rescued, env, log);
    const hasNews = !ending || report !== before;
    if (!hasNews && isDelivered)
        return;
    reporter.address(hasNews ? ((0,_handover_js__WEBPACK_IMPORTED_MODULE_4__/* .takeOver */ .w9)('audience') ?? {}) : unreached);
    reporter.note(report);
    const cutShort = { state: 'cancelled', message: report.recovery?.message ?? report.message };
    for (const { id, status } of deployments)
        reporter.oweDeployment(id, status ?? { ...cutShort, runUrl: report.runUrl });
    const final = await reporter.finish();
    if (!hasNews)
        return;
    await (0,_announcement_js__WEBPACK_IMPORTED_MODULE_3__/* .announce */ .i)(final, mode);
    try {
        if (reportFile)
            (0,_outputs_js__WEBPACK_IMPORTED_MODULE_5__/* .saveReport */ .a5)(final, reportFile);
    }
    catch (error) {
        log.warning(`Could not write the report file: ${(0,_core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
    }
}
/** Returns the same report when the rescue adds nothing to it. */
async function withRescue(report, rescued, env, log) {
    if (!rescued || (0,_report_index_js__WEBPACK_IMPORTED_MODULE_2__/* .succeeded */ .gq)(report)) {
        if (rescued)
            log.info(rescued.message);
        return report.failureReason === 'cancelled' && !(0,_handover_js__WEBPACK_IMPORTED_MODULE_4__/* .takeOver */ .w9)('ending') && !report.fix
            ? { ...report, fix: PLAN_AGAIN }
            : report;
    }
    const uploaded = (0,_handover_js__WEBPACK_IMPORTED_MODULE_4__/* .takeOver */ .w9)('howToRestore');
    if (rescued.keptState === undefined) {
        const artifact = uploaded ? ' The artifact with the state is not needed.' : '';
        return { ...(0,_report_index_js__WEBPACK_IMPORTED_MODULE_2__/* .withAddition */ .xu)(report, rescued.message + artifact), fix: rescued.fix ?? PLAN_AGAIN };
    }
    const { keptStateAdvice } = await __webpack_require__.e(/* import() */ 459).then(__webpack_require__.bind(__webpack_require__, 9459));
    const howToRestore = uploaded ?? (await (0,_state_artifact_js__WEBPACK_IMPORTED_MODULE_6__/* .uploadState */ .j)(rescued.keptState, _step_js__WEBPACK_IMPORTED_MODULE_7__/* .inputs */ .QL, env, log));
    const news = (0,_handover_js__WEBPACK_IMPORTED_MODULE_4__/* .takeOver */ .w9)('ending') ? 'The post step could not push the state either.' : rescued.message;
    return { ...(0,_report_index_js__WEBPACK_IMPORTED_MODULE_2__/* .withAddition */ .xu)(report, news), fix: howToRestore ?? keptStateAdvice(rescued.keptState) };
}
const PLAN_AGAIN = 'Plan again to see what is left to do.';
async function rescueTerraform(env, log) {
    const record = (0,_handover_js__WEBPACK_IMPORTED_MODULE_4__/* .takeOver */ .w9)('process');
    if (!record)
        return undefined;
    const { rescue } = await Promise.all(/* import() */[__webpack_require__.e(11), __webpack_require__.e(459), __webpack_require__.e(441), __webpack_require__.e(59)]).then(__webpack_require__.bind(__webpack_require__, 75441));
    return rescue(record, { env, log, clock: _core_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .systemClock */ .m });
}


/***/ })

};
