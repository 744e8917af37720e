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
/* harmony import */ var _report_outcome_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(85066);
/* harmony import */ var _show_result_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4186);
/* harmony import */ var _saved_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92789);
/* harmony import */ var _outputs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18948);
/* harmony import */ var _state_artifact_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36486);
/* harmony import */ var _step_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9289);








/**
 * Waits for Terraform and saves its state, adds what it learns to the main step's report, and delivers
 * what the main step could not. It never replaces a verdict.
 */
async function post(env) {
    const finalResult = (0,_saved_state_js__WEBPACK_IMPORTED_MODULE_3__/* .readFromMain */ .kf)('finalResult');
    const reportFile = (0,_saved_state_js__WEBPACK_IMPORTED_MODULE_3__/* .readFromMain */ .kf)('started');
    const { deployments = [], ...undelivered } = (0,_saved_state_js__WEBPACK_IMPORTED_MODULE_3__/* .readFromMain */ .kf)('undelivered') ?? {};
    const saved = { ...(0,_step_js__WEBPACK_IMPORTED_MODULE_6__/* .blankReport */ .VD)(env), ...(0,_saved_state_js__WEBPACK_IMPORTED_MODULE_3__/* .readFromMain */ .kf)('subject'), ...(0,_saved_state_js__WEBPACK_IMPORTED_MODULE_3__/* .readReportFromMain */ .uL)(reportFile) };
    const isDelivered = deployments.length === 0 && Object.keys(undelivered).length === 0;
    if (finalResult && isDelivered && !(0,_saved_state_js__WEBPACK_IMPORTED_MODULE_3__/* .readFromMain */ .kf)('process'))
        return;
    const { reporter, log, mode } = (0,_step_js__WEBPACK_IMPORTED_MODULE_6__/* .openStep */ .b0)(env, new AbortController().signal);
    // On a full disk the saved report may be older than the final result, so the final result wins.
    const before = finalResult && finalResult.result !== saved.result
        ? { ...saved, ...finalResult }
        : (0,_report_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .interrupted */ .VM)(saved, 'cancelled or killed');
    const cleanup = await cleanUpIfStarted(env, log);
    const report = await withCleanup(before, cleanup, env, log);
    const hasChanged = !finalResult || report !== before;
    if (!hasChanged && isDelivered)
        return;
    reporter.setDestination(hasChanged ? ((0,_saved_state_js__WEBPACK_IMPORTED_MODULE_3__/* .readFromMain */ .kf)('destination') ?? {}) : undelivered);
    reporter.note(report);
    const cancelled = { state: 'cancelled', message: report.recovery?.message ?? report.message };
    for (const { id, status } of deployments)
        reporter.trackDeployment(id, status ?? { ...cancelled, runUrl: report.runUrl });
    const final = await reporter.finish();
    if (!hasChanged)
        return;
    await (0,_show_result_js__WEBPACK_IMPORTED_MODULE_2__/* .showResult */ .L)(final, mode);
    try {
        if (reportFile)
            (0,_outputs_js__WEBPACK_IMPORTED_MODULE_4__/* .saveReport */ .a5)(final, reportFile);
    }
    catch (error) {
        log.warning(`Could not write the report file: ${(0,_core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
    }
}
/** Returns the same report when the cleanup adds nothing to it. */
async function withCleanup(report, cleanup, env, log) {
    if (!cleanup || (0,_report_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .succeeded */ .gq)(report)) {
        if (cleanup)
            log.info(cleanup.message);
        return report.failureReason === 'cancelled' && !(0,_saved_state_js__WEBPACK_IMPORTED_MODULE_3__/* .readFromMain */ .kf)('finalResult') && !report.fix
            ? { ...report, fix: PLAN_AGAIN }
            : report;
    }
    const uploaded = (0,_saved_state_js__WEBPACK_IMPORTED_MODULE_3__/* .readFromMain */ .kf)('howToRestore');
    if (cleanup.keptState === undefined) {
        const artifact = uploaded ? ' The artifact with the state is not needed.' : '';
        return { ...(0,_report_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .withAddition */ .xu)(report, cleanup.message + artifact), fix: cleanup.fix ?? PLAN_AGAIN };
    }
    const { keptStateAdvice } = await __webpack_require__.e(/* import() */ 769).then(__webpack_require__.bind(__webpack_require__, 83769));
    const howToRestore = uploaded ?? (await (0,_state_artifact_js__WEBPACK_IMPORTED_MODULE_5__/* .uploadState */ .j)(cleanup.keptState, _step_js__WEBPACK_IMPORTED_MODULE_6__/* .inputs */ .QL, env, log));
    const addition = (0,_saved_state_js__WEBPACK_IMPORTED_MODULE_3__/* .readFromMain */ .kf)('finalResult')
        ? 'The post step could not push the state either.'
        : cleanup.message;
    return { ...(0,_report_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .withAddition */ .xu)(report, addition), fix: howToRestore ?? keptStateAdvice(cleanup.keptState) };
}
const PLAN_AGAIN = 'Plan again to see what is left to do.';
async function cleanUpIfStarted(env, log) {
    const record = (0,_saved_state_js__WEBPACK_IMPORTED_MODULE_3__/* .readFromMain */ .kf)('process');
    if (!record)
        return undefined;
    const { cleanUpAfterMainStep } = await Promise.all(/* import() */[__webpack_require__.e(11), __webpack_require__.e(769), __webpack_require__.e(212), __webpack_require__.e(269)]).then(__webpack_require__.bind(__webpack_require__, 40212));
    return cleanUpAfterMainStep(record, { env, log, clock: _core_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .systemClock */ .m });
}


/***/ })

};
