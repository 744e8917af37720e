export const id = 20;
export const ids = [20];
export const modules = {

/***/ 33566:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ runUrlOf),
/* harmony export */   v: () => (/* binding */ readTrigger)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83333);
/* harmony import */ var _github_pull_request_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52524);



function readTrigger(env) {
    const name = env.GITHUB_EVENT_NAME ?? '';
    try {
        const path = env.GITHUB_EVENT_PATH;
        const payload = (path ? JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(path, 'utf8')) : {});
        // Refuse such an event without its pull request, since a fork could then not be recognised.
        if (name.startsWith('pull_request') && !payload.pull_request)
            throw new Error('it holds no pull request.');
        return {
            name,
            commit: env.GITHUB_SHA ?? '',
            before: name === 'push' && !/^0*$/.test(payload.before ?? '') ? payload.before : undefined,
            branch: /^refs\/heads\/(.+)$/.exec(env.GITHUB_REF ?? '')?.[1],
            defaultBranch: payload.repository?.default_branch,
            isRerun: Number(env.GITHUB_RUN_ATTEMPT) > 1,
            pull: payload.pull_request && (0,_github_pull_request_js__WEBPACK_IMPORTED_MODULE_2__/* .toPullRequest */ .c$)(payload.pull_request),
            comment: name === 'issue_comment' ? toComment(payload) : undefined,
        };
    }
    catch (error) {
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('invalid-input', `The "${name}" event could not be read: ${(0,_core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
    }
}
function runUrlOf({ GITHUB_SERVER_URL, GITHUB_REPOSITORY, GITHUB_RUN_ID, }) {
    if (!GITHUB_SERVER_URL || !GITHUB_REPOSITORY || !GITHUB_RUN_ID)
        return undefined;
    return `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}`;
}
function toComment({ action, issue, comment }) {
    if (!issue || !comment)
        throw new Error('it holds no comment.');
    return {
        id: comment.id,
        pullNumber: issue.pull_request && issue.number,
        author: comment.user.login,
        byBot: comment.user.type === 'Bot',
        isNew: action === 'created',
        body: comment.body,
        createdAt: comment.created_at,
    };
}


/***/ }),

/***/ 18948:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SB: () => (/* binding */ publicOutputs),
/* harmony export */   a5: () => (/* binding */ saveReport),
/* harmony export */   mM: () => (/* binding */ planParts),
/* harmony export */   n0: () => (/* binding */ setOutputs),
/* harmony export */   tG: () => (/* binding */ newReportFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33838);
/* harmony import */ var _approval_fingerprint_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(25195);
/* harmony import */ var _core_fingerprint_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31427);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(77522);
/* harmony import */ var _report_plain_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6676);
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32794);









/** The file gets a folder of its own, since a job may use the action several times. */
function newReportFile(env) {
    const folder = node_fs__WEBPACK_IMPORTED_MODULE_0___default().mkdtempSync(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(env.RUNNER_TEMP || node_os__WEBPACK_IMPORTED_MODULE_1___default().tmpdir(), 'health-gate-report-'));
    return node_path__WEBPACK_IMPORTED_MODULE_2___default().join(folder, 'report.json');
}
/** Writes the report file and the outputs that hold the verdict. Saving again replaces them. */
function saveReport(report, file) {
    node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(file, (0,_report_json_js__WEBPACK_IMPORTED_MODULE_6__/* .renderJson */ .h)(report));
    setOutputs({
        result: report.result,
        'failure-reason': report.failureReason ?? '',
        'plan-id': report.plan?.id,
        'has-changes': report.plan?.hasChanges,
    });
}
/**
 * The `plan-parts` output, for a plan that a later job may apply. It is compressed, since GitHub would drop
 * an output in which an address holds a masked word.
 */
function planParts({ result, plan }, redactor, mode) {
    return result === 'planned' && plan
        ? (0,_core_fingerprint_text_js__WEBPACK_IMPORTED_MODULE_4__/* .encodeFingerprint */ .H)((0,_approval_fingerprint_js__WEBPACK_IMPORTED_MODULE_7__/* .redactedFingerprint */ .d)(plan, redactor, mode))
        : undefined;
}
function setOutputs(outputs) {
    for (const [name, value] of Object.entries(outputs))
        if (value !== undefined)
            _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .setOutput */ .uH(name, value);
}
/**
 * The root's outputs that are not marked sensitive, as JSON. They are redacted, since a secret can be copied
 * into one, and value by value, so that the result stays valid JSON. A warning names each output that changed.
 */
function publicOutputs(outputs, redactor) {
    const hide = (value) => {
        if (Array.isArray(value))
            return value.map(hide);
        if (typeof value === 'object' && value !== null)
            return Object.fromEntries(Object.entries(value).map(([key, item]) => [redactor.redact(key), hide(item)]));
        const redacted = redactor.redact(String(value));
        return redacted === String(value) ? value : redacted;
    };
    const visible = Object.entries(outputs).filter(([, { sensitive }]) => !sensitive);
    const shown = Object.fromEntries(visible.map(([name, { value }]) => [name, hide(value)]));
    const changed = visible.filter(([name, { value }]) => JSON.stringify(shown[name]) !== JSON.stringify(value));
    if (changed.length > 0) {
        const names = redactor.redact((0,_core_words_js__WEBPACK_IMPORTED_MODULE_8__/* .listSome */ .XT)(changed.map(([name]) => `"${name}"`), 20));
        _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .warning */ .$e((0,_report_plain_text_js__WEBPACK_IMPORTED_MODULE_5__/* .defuse */ .VP)(`terraform-outputs: part of ${names} was replaced with ***, because it matches a secret or a redact pattern. ` +
            'If that part is no secret, move it out of the sensitive value, or read it with `terraform output`.'));
    }
    return JSON.stringify(shown);
}


/***/ }),

/***/ 92789:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Py: () => (/* binding */ saveReportForPost),
/* harmony export */   Tn: () => (/* binding */ saveForPost),
/* harmony export */   kf: () => (/* binding */ readFromMain),
/* harmony export */   uL: () => (/* binding */ readReportFromMain)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33838);


function saveForPost(name, value) {
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .saveState */ .LZ(name, JSON.stringify(value));
}
function readFromMain(name) {
    const saved = _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .getState */ .Gu(name);
    return saved === '' ? undefined : JSON.parse(saved);
}
/** A report can be larger than an environment variable may be, so it goes through a file. */
const savedReport = (reportFile) => `${reportFile}.saved`;
/** `report` must be redacted, since the post step does not know the run's secrets. */
function saveReportForPost(report, reportFile) {
    const file = savedReport(reportFile);
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(`${file}.new`, JSON.stringify(report), { mode: 0o600 });
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().renameSync(`${file}.new`, file);
    }
    catch {
        // A full disk must not stop a rollback. The post step then has the report as it was last written.
    }
}
function readReportFromMain(reportFile) {
    const file = reportFile && savedReport(reportFile);
    if (!file || !node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(file))
        return undefined;
    const report = JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(file, 'utf8'));
    node_fs__WEBPACK_IMPORTED_MODULE_0___default().rmSync(file);
    return report;
}


/***/ }),

/***/ 4186:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ showResult)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/core/words.ts
var words = __webpack_require__(77522);
// EXTERNAL MODULE: ./src/report/headline.ts
var headline = __webpack_require__(14512);
// EXTERNAL MODULE: ./src/report/plain-text.ts
var plain_text = __webpack_require__(6676);
// EXTERNAL MODULE: ./src/report/display-names.ts + 2 modules
var display_names = __webpack_require__(31955);
;// CONCATENATED MODULE: ./src/report/annotation.ts




/** The runner cuts an annotation at this many characters. */
const ANNOTATION_LIMIT = 4096;
/** The verdict, its cause and what to do, as plain text that is safe in a runner's log. */
function renderAnnotation(original) {
    const report = (0,display_names/* withDisplayNames */.N)(original);
    const { title } = (0,headline/* headlineOf */.g)(report);
    const unhealthy = report.targets.flatMap(({ instances }) => instances).filter((instance) => instance.sick);
    const lines = [
        report.recovery && `Rollback: ${report.recovery.message}`,
        report.message,
        report.fix,
        unhealthy.length > 0 &&
            `Sick instances: ${(0,words/* listSome */.XT)(unhealthy.map(({ name }) => name), 10)}`,
        ...report.findings.flatMap(({ message, fix }) => [
            !report.message.includes(message) && message,
            fix !== report.fix && `Fix: ${fix}`,
        ]),
        report.detail,
    ];
    return {
        title: (0,plain_text/* defuse */.VP)(report.label ? `${(0,words/* excerpt */.Kb)(report.label, 100)}: ${title}` : title),
        message: (0,plain_text/* clip */.$Q)((0,plain_text/* defuse */.VP)(lines.filter(Boolean).join('\n')), ANNOTATION_LIMIT),
    };
}

// EXTERNAL MODULE: ./src/report/markdown/document.ts + 12 modules
var markdown_document = __webpack_require__(58909);
// EXTERNAL MODULE: ./src/report/outcome.ts
var outcome = __webpack_require__(85066);
;// CONCATENATED MODULE: ./src/action/show-result.ts





/** Shows the verdict on the run's page: in the last lines of the log, an annotation and the job summary. */
async function showResult(report, mode) {
    const { title, message } = renderAnnotation(report);
    if (!(0,outcome/* succeeded */.gq)(report))
        core/* error */.z3(message, { title });
    else if (report.result === 'unverified' && report.targets.length > 0)
        core/* warning */.$e(message, { title });
    else
        core/* info */.pq(`${title}\n${message}`);
    if (report.result === 'skipped' || report.result === 'resolved')
        return;
    try {
        await core/* summary */.z.addRaw((0,markdown_document/* renderSummary */.B)(report, mode === 'summary' ? 'summary' : 'full'), true).write();
    }
    catch (error) {
        core/* warning */.$e(`Could not write the job summary: ${(0,failure/* messageOf */.bD)(error)}`);
    }
}


/***/ }),

/***/ 36486:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ readStateKeys),
/* harmony export */   j: () => (/* binding */ uploadState)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83333);





const INPUT = 'errored-state-key';
const FILE = 'errored.tfstate.gpg';
const KEY_BLOCK = /-----BEGIN PGP PUBLIC KEY BLOCK-----[^]*?-----END PGP PUBLIC KEY BLOCK-----/g;
const KEY_FIX = 'Give the whole output of `gpg --armor --export KEY_ID`, for a key that can encrypt.';
/**
 * The keys that a state is encrypted to. Each is tried out here, so that a bad one is found before an apply.
 */
async function readStateKeys(inputs) {
    const armored = inputs.text(INPUT)?.replace(/^[ \t]+/gm, '');
    if (armored === undefined)
        return [];
    const privateKey = (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .invalidInput */ .aY)(INPUT, 'holds a private key, which must stay with you.', KEY_FIX);
    if (armored.includes('PRIVATE KEY'))
        throw privateKey;
    const blocks = armored.match(KEY_BLOCK) ?? [];
    if (blocks.length === 0 || blocks.length !== armored.split('-----BEGIN').length - 1)
        throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .invalidInput */ .aY)(INPUT, 'is not a complete armored OpenPGP public key.', KEY_FIX);
    const { readKeys } = await __webpack_require__.e(/* import() */ 74).then(__webpack_require__.bind(__webpack_require__, 13074));
    let keys;
    try {
        keys = (await Promise.all(blocks.map((armoredKeys) => readKeys({ armoredKeys })))).flat();
        await encryptTo(keys, new Uint8Array(1));
    }
    catch (error) {
        throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .invalidInput */ .aY)(INPUT, `cannot be encrypted to (${(0,_core_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}).`, KEY_FIX);
    }
    if (keys.some((key) => key.isPrivate()))
        throw privateKey;
    return keys;
}
/**
 * Uploads a state that could not be pushed, encrypted, as an artifact of the run. Returns how to restore it,
 * or undefined when there is no key or the upload failed.
 */
async function uploadState(file, inputs, env, log) {
    try {
        const keys = await readStateKeys(inputs);
        if (keys.length === 0)
            return undefined;
        // The name gets a random suffix: it must be unique in a run, which may hold many stacks and attempts.
        const name = `errored-tfstate-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)().slice(0, 8)}`;
        await upload(name, await encryptTo(keys, node_fs__WEBPACK_IMPORTED_MODULE_1___default().readFileSync(file)), env);
        const download = ['gh run download', env.GITHUB_RUN_ID, '--name', name].filter(Boolean).join(' ');
        return `The state is in this run's artifact ${name}, encrypted. Before any other apply, run \`${download}\`, then \`gpg --output errored.tfstate --decrypt ${FILE}\`, then \`terraform state push errored.tfstate\` in a root that is initialised with the same backend and workspace.`;
    }
    catch (error) {
        log.warning(`Could not upload the encrypted state as an artifact: ${(0,_core_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
        return undefined;
    }
}
async function encryptTo(keys, binary) {
    const { createMessage, encrypt } = await __webpack_require__.e(/* import() */ 74).then(__webpack_require__.bind(__webpack_require__, 13074));
    const message = await createMessage({ binary });
    const encryptionKeys = keys.map((key) => key.toPublic());
    return (await encrypt({ message, encryptionKeys, format: 'binary' }));
}
async function upload(name, content, env) {
    const { DefaultArtifactClient } = await Promise.all(/* import() */[__webpack_require__.e(830), __webpack_require__.e(795), __webpack_require__.e(351), __webpack_require__.e(656)]).then(__webpack_require__.bind(__webpack_require__, 56656));
    const folder = node_fs__WEBPACK_IMPORTED_MODULE_1___default().mkdtempSync(node_path__WEBPACK_IMPORTED_MODULE_3___default().join(env.RUNNER_TEMP || node_os__WEBPACK_IMPORTED_MODULE_2___default().tmpdir(), 'health-gate-artifact-'));
    try {
        const file = node_path__WEBPACK_IMPORTED_MODULE_3___default().join(folder, FILE);
        node_fs__WEBPACK_IMPORTED_MODULE_1___default().writeFileSync(file, content);
        await new DefaultArtifactClient().uploadArtifact(name, [file], folder, { compressionLevel: 0 });
    }
    finally {
        node_fs__WEBPACK_IMPORTED_MODULE_1___default().rmSync(folder, { recursive: true, force: true });
    }
}


/***/ }),

/***/ 9289:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  VD: () => (/* binding */ blankReport),
  QL: () => (/* binding */ inputs),
  b0: () => (/* binding */ openStep)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/github/comments.ts
var comments = __webpack_require__(66645);
// EXTERNAL MODULE: ./src/report/redaction.ts
var redaction = __webpack_require__(27079);
// EXTERNAL MODULE: ./src/report/markdown/document.ts + 12 modules
var markdown_document = __webpack_require__(58909);
// EXTERNAL MODULE: ./src/github/statuses.ts
var statuses = __webpack_require__(72681);
// EXTERNAL MODULE: ./src/report/outcome.ts
var outcome = __webpack_require__(85066);
// EXTERNAL MODULE: ./src/core/words.ts
var words = __webpack_require__(77522);
// EXTERNAL MODULE: ./src/report/headline.ts
var headline = __webpack_require__(14512);
// EXTERNAL MODULE: ./src/report/display-names.ts + 2 modules
var display_names = __webpack_require__(31955);
;// CONCATENATED MODULE: ./src/report/status-line.ts



/** The commit status's description. GitHub cuts it short, so a rollback comes before the cause. */
function renderStatusLine(report) {
    const { message, recovery } = (0,display_names/* withDisplayNames */.N)(report);
    if (!recovery || recovery.status === 'not-attempted')
        return message;
    const destination = recovery.commit ? ` (to ${(0,words/* shortCommit */.Ax)(recovery.commit)})` : '';
    return `${(0,headline/* headlineOf */.g)(report).title}${destination}. ${message}`;
}

;// CONCATENATED MODULE: ./src/publish/commit-status.ts



/** Shows a report, which must be redacted, as a commit status. */
function publishCommitStatus(github, status, report) {
    const state = report.result === 'running' ? 'pending' : (0,outcome/* succeeded */.gq)(report) ? 'success' : 'failure';
    return (0,statuses/* setCommitStatus */.M)(github, {
        ...status,
        state,
        description: renderStatusLine(report),
        url: report.runUrl,
    });
}

;// CONCATENATED MODULE: ./src/publish/live-comment.ts

const EDIT_INTERVAL_MS = 30_000;
/** One comment, edited in place. Edits never overlap, and keep the plan record unless told otherwise. */
class LiveComment {
    comments;
    name;
    clock;
    queue = Promise.resolve();
    waiting;
    stopTimer;
    constructor(comments, name, clock) {
        this.comments = comments;
        this.name = name;
        this.clock = clock;
    }
    /** Edits in the background, at most every 30 seconds unless urgent. A newer edit replaces one that waits. */
    show(render, onError, isUrgent = false) {
        this.waiting = () => void this.enqueue({ render }).catch(onError);
        if (isUrgent)
            this.stopTimer?.();
        if (isUrgent || !this.stopTimer)
            this.tick();
    }
    /** Edits now, in place of any edit that waits. Returns the comment's URL. */
    post(edit) {
        this.stopTimer?.();
        this.stopTimer = this.waiting = undefined;
        return this.enqueue(edit);
    }
    tick() {
        const edit = this.waiting;
        this.waiting = undefined;
        this.stopTimer = edit && this.clock.after(EDIT_INTERVAL_MS, () => this.tick());
        edit?.();
    }
    enqueue(edit) {
        const written = this.queue.then(() => this.write(edit));
        this.queue = written.catch(() => undefined);
        return written;
    }
    async write({ render, revise, replacesPlan }) {
        const url = await this.comments.write(this.name.key, (current) => {
            if (revise)
                return { record: { ...this.name, plan: revise(current?.plan) }, render };
            const plan = current?.plan;
            const record = { ...this.name, plan };
            if (plan === undefined || plan.used)
                return { record, render };
            if (!replacesPlan)
                return undefined;
            const note = unusedPlanNote(plan);
            return { record, render: (reserved) => render(reserved + note.length) + note };
        });
        if (url !== undefined)
            return url;
        // The comment shows a plan that can still be approved. Overwriting it would hide that plan from reviewers,
        // so this run continues in a second comment.
        this.name = { key: `${this.name.key}-aside` };
        return this.write({ render });
    }
}
function unusedPlanNote({ id, commit }) {
    return `\n\nPlan \`${id}\`, for commit \`${(0,words/* shortCommit */.Ax)(commit)}\`, has not been applied. It is in this comment's edit history.`;
}

// EXTERNAL MODULE: ./src/report/impact.ts
var impact = __webpack_require__(53950);
;// CONCATENATED MODULE: ./src/publish/progress-filter.ts

/** Decides which progress is worth an edit of the comment, and how soon. */
class ProgressFilter {
    shown;
    hasShownOutage = false;
    /** Returns `none` if only the time has changed. `report` already includes `facts`. */
    editFor(facts, report) {
        const state = JSON.stringify([
            facts.message,
            facts.targets,
            facts.findings,
            facts.recovery,
            facts.applying,
        ]);
        // Only the first outage is urgent, so that a flapping fleet cannot use up GitHub's limit on requests.
        const isUrgent = !this.hasShownOutage && (0,impact/* hasOutage */.Cu)(report);
        this.hasShownOutage ||= isUrgent;
        if (state === this.shown)
            return 'none';
        this.shown = state;
        return isUrgent ? 'urgent' : 'normal';
    }
}

// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(96584);
// EXTERNAL MODULE: ./src/github/deployments.ts + 2 modules
var deployments = __webpack_require__(46334);
;// CONCATENATED MODULE: ./src/publish/verdict-delivery.ts



/**
 * Writes verdicts to GitHub, retrying through an outage, and lists those that the post step must still write.
 */
class VerdictDelivery {
    github;
    onError;
    onChange;
    undelivered = { deployments: [] };
    constructor(github, onError, onChange) {
        this.github = github;
        this.onError = onError;
        this.onChange = onChange;
    }
    /** Calls `write`, and lists `destination` as undelivered if that failed but may work later. */
    async deliver(destination, write) {
        if (await this.needsRetry(write))
            this.update(destination);
    }
    /** Lists a deployment that needs a final status. */
    addDeployment(id, status) {
        // The list reaches the post step in an environment variable, whose size is limited.
        const short = status && { ...status, message: (0,words/* excerpt */.Kb)(status.message, 200) };
        this.update({ deployments: [...this.deploymentsExcept(id), { id, status: short }] });
    }
    /** Writes the final status of each listed deployment that has one. */
    async deliverDeployments() {
        for (const { id, status } of this.undelivered.deployments) {
            if (status && !(await this.needsRetry(() => (0,deployments/* setDeploymentStatus */.e9)(this.github, id, status))))
                this.update({ deployments: this.deploymentsExcept(id) });
        }
    }
    async needsRetry(write) {
        try {
            await this.github.keepTrying(write);
            return false;
        }
        catch (error) {
            this.onError(error);
            return error instanceof client/* GitHubFailure */.iK && error.temporary;
        }
    }
    deploymentsExcept(id) {
        return this.undelivered.deployments.filter((other) => other.id !== id);
    }
    update(change) {
        this.undelivered = { ...this.undelivered, ...change };
        this.onChange(this.undelivered);
    }
}

;// CONCATENATED MODULE: ./src/publish/reporter.ts








const CHECKPOINT_INTERVAL_MS = 30_000;
/** Holds the run's Report, and publishes it on GitHub. Every copy that it hands out is redacted. */
class Reporter {
    current;
    options;
    destination = {};
    commentUrl;
    /** The root's outputs, once a state has been read. */
    outputs;
    observer;
    delivery;
    progressFilter = new ProgressFilter();
    checkpointAt = -Infinity;
    comment;
    posted;
    constructor(current, options) {
        this.current = current;
        this.options = options;
        this.delivery = new VerdictDelivery(options.github, (error) => this.warn(error), (undelivered) => this.observer?.onUndelivered(undelivered));
    }
    get report() {
        return this.redacted(this.current);
    }
    get recovery() {
        return this.current.recovery;
    }
    setDestination(destination) {
        const { github, mode, clock, onDestination } = this.options;
        this.destination = destination;
        this.comment = undefined;
        if (destination.comment && mode !== 'off') {
            const { pullNumber, ...name } = destination.comment;
            this.comment = new LiveComment(new comments/* Comments */.H(github, pullNumber), name, clock);
        }
        onDestination?.(destination);
    }
    note(facts) {
        // Facts that change nothing are ignored. A command may post its outcome and then return it, and
        // `finish` must not post it again.
        if (Object.entries(facts).every(([key, value]) => this.current[key] === value))
            return;
        this.current = { ...this.current, ...facts };
        this.checkpoint();
    }
    /** Notes progress, and schedules an edit of the comment if more than the time has changed. */
    progress(facts) {
        const startsRollback = facts.recovery && !this.current.recovery;
        this.current = { ...this.current, ...facts };
        // A checkpoint is not made in every round, since redacting a large fleet's report costs more than judging
        // it.
        if (startsRollback || this.options.clock.now() - this.checkpointAt >= CHECKPOINT_INTERVAL_MS)
            this.checkpoint();
        if (!this.comment)
            return;
        const edit = this.progressFilter.editFor(facts, this.current);
        if (edit !== 'none')
            this.comment.show(this.renderer(), (error) => this.warn(error), edit === 'urgent');
    }
    /** Edits the comment now, and its plan record with it. Throws if it cannot. */
    async post(revise) {
        this.posted = this.current;
        // When planning fails, the failure replaces the posted plan, which would otherwise look like the latest.
        const edit = { render: this.renderer(), revise, replacesPlan: this.current.command === 'plan' };
        this.commentUrl = (await this.comment?.post(edit)) ?? this.commentUrl;
    }
    /** Ends the run with `outcome`, and posts it now, retrying through a GitHub outage. Throws if it cannot. */
    postOutcome(outcome, revise) {
        // No checkpoint is made: if the run is killed before the post, the post step must not report this outcome.
        this.current = { ...this.current, ...outcome };
        return this.options.github.keepTrying(() => this.post(revise));
    }
    /** Delivers the verdict wherever it has not arrived yet. */
    async finish() {
        await this.delivery.deliverDeployments();
        const isPosted = this.posted === this.current;
        if (!isPosted)
            await this.delivery.deliver({ comment: this.destination.comment }, () => this.post());
        await this.delivery.deliver({ status: this.destination.status }, () => this.setStatus());
        this.checkpoint();
        return this.report;
    }
    showStatus() {
        return this.attempt(this.setStatus());
    }
    /** Notes a deployment that needs a final status. If the status is given, `finish` writes it. */
    trackDeployment(id, status) {
        this.delivery.addDeployment(id, status);
    }
    /** Writes a deployment's final status, which must be redacted. If GitHub is down, it is tried again later. */
    closeDeployment(id, status) {
        this.trackDeployment(id, status);
        return this.delivery.deliverDeployments();
    }
    /** Turns a failure of `reporting` into a warning, since it must never change the verdict. */
    async attempt(reporting) {
        await reporting.catch((error) => this.warn(error));
    }
    warn(error, consequence) {
        const { message, fix } = (0,failure/* toFailure */.w2)(error);
        this.options.log.warning([message, consequence, fix].filter(Boolean).join(' '));
    }
    async setStatus() {
        const { status } = this.destination;
        if (status)
            await publishCommitStatus(this.options.github, status, this.report);
    }
    checkpoint() {
        this.checkpointAt = this.options.clock.now();
        this.observer?.onReport(this.report);
    }
    /** Captures the report as it is now. Rendering is put off, since most scheduled edits are never made. */
    renderer() {
        const { current } = this;
        const mode = this.options.mode === 'full' ? 'full' : 'summary';
        return (reservedBytes) => (0,markdown_document/* renderComment */.w)(this.redacted(current), mode, reservedBytes);
    }
    redacted(report) {
        const { log, redactor } = this.options;
        return (0,redaction/* redactReport */.a)({ ...report, warnings: [...new Set([...report.warnings, ...log.warnings])] }, redactor);
    }
}

// EXTERNAL MODULE: ./src/core/clock.ts
var core_clock = __webpack_require__(32257);
// EXTERNAL MODULE: ./src/config/config.ts
var config = __webpack_require__(81122);
// EXTERNAL MODULE: ./src/config/input-reader.ts
var input_reader = __webpack_require__(97168);
// EXTERNAL MODULE: ./src/config/redact-patterns.ts
var redact_patterns = __webpack_require__(4801);
// EXTERNAL MODULE: ./src/redaction/redactor.ts + 1 modules
var redaction_redactor = __webpack_require__(16975);
// EXTERNAL MODULE: ./src/action/event.ts
var action_event = __webpack_require__(33566);
// EXTERNAL MODULE: ./src/config/backend-settings.ts
var backend_settings = __webpack_require__(3398);
// EXTERNAL MODULE: ./src/config/list-items.ts
var list_items = __webpack_require__(88397);
// EXTERNAL MODULE: ./src/redaction/url-secrets.ts
var url_secrets = __webpack_require__(37796);
// EXTERNAL MODULE: ./src/terraform/inputs/assignments.ts
var assignments = __webpack_require__(90166);
;// CONCATENATED MODULE: ./src/action/input-secrets.ts








/**
 * Gives the redactor the run's labels, which stay readable, and then the secrets among the inputs. This runs
 * before anything is printed, for every command, even one that never opens Terraform. A bad input does not
 * throw here, since the command refuses it later.
 */
function registerInputs(redactor, inputs, env) {
    const stack = ifValid(() => (0,config/* readConfig */.Xg)(inputs, env, env.GITHUB_WORKSPACE || process.cwd()))?.stack;
    const labels = [stack?.label, stack?.key, stack?.environment, env.GITHUB_SHA, (0,action_event/* runUrlOf */.Q)(env)];
    for (const label of [...labels, `/terraform apply ${stack?.label ?? ''}`.trim()])
        redactor.keep(label);
    const secrets = [
        inputs.text('github-token') ?? '',
        ...variableSecrets(inputs.text('secret-variables')),
        ...inlineBackendSecrets(inputs.text('backend-config')),
    ];
    for (const secret of secrets)
        redactor.add(secret);
    for (const part of (0,url_secrets/* urlSecrets */.Fn)(inputs.text('health-urls')))
        redactor.add(part, 'possible');
}
function variableSecrets(text) {
    if (text === undefined)
        return [];
    const values = ifValid(() => (0,assignments/* parseAssignments */.k6)('secret-variables', text))?.values;
    if (values)
        return [...values.values()].flatMap(({ scalars }) => scalars);
    // In text that does not parse, any line, value or quoted part may be a secret.
    const parts = [...text.matchAll(/"([^"\n]*)"|'([^'\n]*)'/g)].map(([quoted]) => (0,words/* unquote */._n)(quoted));
    return [text, ...parts, ...settingsIn(text).map(([, value]) => value)];
}
function inlineBackendSecrets(text = '') {
    const items = ifValid(() => (0,list_items/* parseList */.E1)('backend-config', text))?.join('\n') ?? text;
    return settingsIn(items).flatMap(([key, value]) => [
        backend_settings/* CREDENTIAL_KEY */.sZ.test(key) ? value : '',
        URL.canParse(value) ? new URL(value).password : '',
    ]);
}
/** The lines that look like `key=value`, whatever else the text holds. */
function settingsIn(text) {
    return text.split(/\r\n?|\n/).flatMap((line) => {
        const [, key, value] = /^([\w-]+)\s*=\s*(.*?),?$/.exec((0,words/* unquote */._n)(line.replace(/\s#.*/, '').trim())) ?? [];
        return key === undefined || value === undefined ? [] : [[key, (0,words/* unquote */._n)(value)]];
    });
}
function ifValid(read) {
    try {
        return read();
    }
    catch (error) {
        if (error instanceof failure/* Failure */.HR)
            return undefined;
        throw error;
    }
}

// EXTERNAL MODULE: ./src/report/plain-text.ts
var plain_text = __webpack_require__(6676);
;// CONCATENATED MODULE: ./src/action/log.ts


/** The runner's log. No text that passes through it shows a secret or issues a workflow command. */
class RunnerLog {
    redactor;
    /** Each warning once, for the report. */
    warnings = [];
    constructor(redactor) {
        this.redactor = redactor;
    }
    info(message) {
        core/* info */.pq(this.clean(message));
    }
    warning(message) {
        if (this.warnings.includes(message))
            return;
        this.warnings.push(message);
        core/* warning */.$e(this.clean(message));
    }
    group(title, work) {
        return core/* group */.Os(this.clean(title), work);
    }
    clean(text) {
        // Redact first: the redactor removes colour codes, one of which could split a secret.
        return (0,plain_text/* defuse */.VP)(this.redactor.redact(text));
    }
}

// EXTERNAL MODULE: ./src/redaction/secret-forms.ts
var secret_forms = __webpack_require__(77835);
;// CONCATENATED MODULE: ./src/action/masks.ts

/**
 * The limit on masks, once for short secrets and once for long: the runner searches every line for every
 * mask.
 */
const MAX_MASKS_MIB = 2;
/** The length of `::add-mask::` and a line end. */
const COMMAND_LENGTH = 13;
/**
 * The words that outputs are made of. They are keys of a record, so that the compiler notices a missing one.
 */
const KEYWORDS = Object.keys({
    running: true,
    planned: true,
    healthy: true,
    unverified: true,
    destroyed: true,
    unlocked: true,
    resolved: true,
    skipped: true,
    failed: true,
    'rolled-back': true,
    'invalid-input': true,
    'not-authorized': true,
    'not-reviewed': true,
    'plan-changed': true,
    'install-failed': true,
    'init-failed': true,
    'plan-failed': true,
    'apply-failed': true,
    'state-locked': true,
    drift: true,
    'health-failed': true,
    'health-timeout': true,
    'cloud-access': true,
    'github-access': true,
    cancelled: true,
    internal: true,
    rollback: true,
});
/**
 * Asks the runner to mask secrets in the job's later steps; the action redacts its own output. Text that is part
 * of a label or a keyword is not masked, because the runner would hide it in the summary and drop the job
 * outputs that hold it.
 */
class RunnerMasks {
    mask;
    warn;
    masked = new Set();
    room = { short: MAX_MASKS_MIB * 2 ** 20, long: MAX_MASKS_MIB * 2 ** 20 };
    hasWarned = false;
    constructor(mask, warn) {
        this.mask = mask;
        this.warn = warn;
    }
    add(secret, labels) {
        const kind = secret.length <= secret_forms/* MAX_PASSWORD_LENGTH */.qo ? 'short' : 'long';
        if (secret.length > this.room[kind]) {
            this.warnOnce();
            return;
        }
        const published = [...KEYWORDS, ...labels].join('\n');
        for (const form of (0,secret_forms/* maskForms */.ye)(secret)) {
            if (this.masked.has(form) || published.includes(form))
                continue;
            this.masked.add(form);
            this.room[kind] -= form.length + COMMAND_LENGTH;
            this.mask(form);
        }
    }
    warnOnce() {
        if (this.hasWarned)
            return;
        this.hasWarned = true;
        this.warn(`The runner was not told to mask every sensitive value, because they pass the limit of ${MAX_MASKS_MIB} MiB. ` +
            'This step hides them all, but a later step of the job that prints one would show it.');
    }
}

;// CONCATENATED MODULE: ./src/action/step.ts












const inputs = new input_reader/* InputReader */.i((name) => core/* getInput */.V4(name));
function blankReport(env) {
    const runUrl = (0,action_event/* runUrlOf */.Q)(env);
    return { schema: 1, result: 'running', message: '', runUrl, targets: [], findings: [], warnings: [] };
}
function openStep(env, signal, onDestination) {
    const clock = core_clock/* systemClock */.m;
    const masks = new RunnerMasks(core/* setSecret */.Pq, (message) => log.warning(message));
    const redactor = new redaction_redactor/* Redactor */.p((0,redact_patterns/* readPatterns */.c)(inputs), (secret) => masks.add(secret, redactor.labels));
    const log = new RunnerLog(redactor);
    registerInputs(redactor, inputs, env);
    const token = inputs.text('github-token');
    const github = new client/* GitHub */.gq({
        token,
        apiUrl: env.GITHUB_API_URL,
        graphqlUrl: env.GITHUB_GRAPHQL_URL,
        repository: env.GITHUB_REPOSITORY ?? '',
        clock,
        signal,
    });
    const mode = (0,config/* readCommentMode */.ZQ)(inputs);
    const reporter = new Reporter(blankReport(env), { github, mode, log, clock, redactor, onDestination });
    return { mode, redactor, log, github, reporter };
}


/***/ }),

/***/ 25195:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ redactedFingerprint)
/* harmony export */ });
/**
 * The part of a plan that may be stored. Its names are redacted here, since that is impossible once it is
 * encoded.
 */
function redactedFingerprint({ id, parts, details, ignoredParts, hasChanges }, redactor, mode) {
    const redact = (name) => redactor.redact(name);
    const rename = (items, change = (item) => item) => Object.fromEntries(Object.entries(items).map(([name, item]) => [redact(name), change(item)]));
    const redactDetail = (detail) => ({
        ...detail,
        // A summary comment shows no values, so its record keeps no hashes: a short value could be guessed from
        // one.
        hashes: rename(detail.hashes, (hash) => (mode === 'summary' ? null : hash)),
        time: detail.time?.map(redact),
        caller: detail.caller?.map(redact),
    });
    return {
        id,
        parts: rename(parts),
        ...(details && { details: rename(details, redactDetail) }),
        ...(ignoredParts && { ignoredParts: rename(ignoredParts), ...(!hasChanges && { isEmpty: true }) }),
    };
}


/***/ }),

/***/ 3398:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NZ: () => (/* binding */ LOCATION_KEYS),
/* harmony export */   sZ: () => (/* binding */ CREDENTIAL_KEY),
/* harmony export */   uY: () => (/* binding */ parseBackendSetting)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77522);


/** The backend settings that say where state is kept. Any other may be a credential. */
const LOCATION_KEYS = new Set([
    'bucket',
    'prefix',
    'key',
    'workspace_key_prefix',
    'path',
    'workspace_dir',
    'address',
    'storage_account_name',
    'container_name',
    'hostname',
    'organization',
    'workspaces',
    'namespace',
    'secret_suffix',
    'schema_name',
    'table_name',
]);
const CREDENTIAL_KEY = /secret(?!_suffix)|password|token|credentials|(access|encryption|customer|private|client)_key|conn_str/;
/** Other common backend settings. One of these names inside a value suggests two settings on one line. */
const COMMON_KEY = /^(region|profile|encrypt|use_lockfile|dynamodb_table|username|(un)?lock_\w+)$/;
/**
 * Reads one item of `backend-config`. Terraform takes all that follows `=` as the value, so a stray
 * comma or quote would name a new, empty state. No message quotes a value, which may be a credential.
 */
function parseBackendSetting(item) {
    const [, key, written] = /^([\w-]+)\s*=\s*(.*)$/s.exec(item) ?? [];
    if (key === undefined || written === undefined)
        return { file: item.replaceAll('\\', '/') };
    const problem = problemOf(key, written);
    if (problem === undefined)
        return { key, value: (0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .unquote */ ._n)(written) };
    throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)('backend-config', `the value of ${key} ${problem}.`, 'Write one key=value a line, with nothing after it. If the value is meant as it is, put straight double quotes around it.');
}
const SECOND_SETTING = 'is followed by a second setting on the same line';
const TRAILING_SEPARATOR = 'ends with a comma, a semicolon or a backslash';
function problemOf(key, written) {
    if (/^(["']).*?(?<!\\)\1[\s,;]+["']?[\w-]+\s*=/.test(written))
        return SECOND_SETTING;
    if ((0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .unquote */ ._n)(written) !== written)
        return undefined;
    if (/^(["']).*\1\s*[,;\\]$/.test(written))
        return TRAILING_SEPARATOR;
    if (/^[“”„‘’].*[“”‘’][,;]?$/.test(written))
        return 'is in curly quotes';
    // Ignore the inside of an object or a list, such as assume_role, because it has commas and settings of its
    // own.
    const value = written.replace(/^[{[].*[}\]]/s, '{}');
    if (holdsSecondSetting(key, value))
        return SECOND_SETTING;
    // Skip the remaining checks for a credential. It may hold any character, and the backend rejects a wrong
    // one.
    if (CREDENTIAL_KEY.test(key))
        return undefined;
    if (/[,;]$|\s\\$/.test(value))
        return TRAILING_SEPARATOR;
    if (/^["'`“”„‘’]|["'`“”‘’]$/.test(value))
        return 'has quotes that are not a pair of straight quotes';
    if (/\s(\/\/|\/\*)/.test(value))
        return 'is followed by a comment that does not start with #';
    return /^[=>]/.test(value) ? 'starts with = or >' : undefined;
}
function holdsSecondSetting(key, value) {
    const found = [...value.matchAll(/([\s,;])["']?([\w-]+)\s*=/g)];
    if (CREDENTIAL_KEY.test(key)) {
        return found.some(([, separator = '', name = '']) => /\s/.test(separator) && LOCATION_KEYS.has(name));
    }
    // A value may itself be a list of pairs, as in `prefix=team=a,env=b` or a URL's query. A further pair is
    // then a second setting only if it follows a space or has a known setting's name.
    const hasOwnPairs = /^[^\s,;]*=/.test(value);
    return (/[\s,;]\S+\.(hcl|conf|tfbackend|tfvars)$/.test(value) ||
        found.some(([, separator = '', name = '']) => !hasOwnPairs || /\s/.test(separator) || LOCATION_KEYS.has(name) || COMMON_KEY.test(name)));
}


/***/ }),

/***/ 81122:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L3: () => (/* binding */ requireEnvironment),
/* harmony export */   Xg: () => (/* binding */ readConfig),
/* harmony export */   ZQ: () => (/* binding */ readCommentMode)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _gate_settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85493);
/* harmony import */ var _input_reader_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97168);
/* harmony import */ var _stack_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40282);
/* harmony import */ var _terraform_settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49134);





const OPERATIONS = ['plan', 'apply', 'gate', 'destroy', 'drift', 'rollback', 'unlock'];
const APPLY_RULES = ['merged', 'default-base', 'up-to-date', 'review-rules', 'approved'];
function readConfig(inputs, env, workspace) {
    const given = inputs.keyword('command', ['auto', ...OPERATIONS, 'resolve']) ?? 'auto';
    const resolveFor = inputs.keyword('resolve-for', ['auto', ...OPERATIONS]) ?? 'auto';
    const command = given === 'resolve' ? resolveFor : given;
    const terraform = (0,_terraform_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .readTerraformSettings */ .Q)(inputs, workspace);
    const gate = (0,_gate_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .readGateSettings */ .f)(inputs);
    const stack = (0,_stack_js__WEBPACK_IMPORTED_MODULE_3__/* .readStack */ .bA)(inputs, terraform, env);
    const rollback = inputs.boolean('rollback') ?? false;
    if (rollback)
        requireEnvironment(stack);
    const named = [...gate.targets, ...gate.urls];
    const withoutTerraform = command === 'gate' && named.length > 0 && !hasStateInputs(terraform);
    return {
        command,
        resolveOnly: given === 'resolve',
        withoutTerraform,
        terraform,
        gate,
        stack: withoutTerraform ? stackOfTargets(named, stack, inputs) : stack,
        autoApprove: inputs.boolean('auto-approve') ?? false,
        planId: inputs.id('plan-id')?.toLowerCase(),
        preview: inputs.boolean('preview') ?? false,
        previewedPlanId: inputs.id('previewed-plan-id')?.toLowerCase(),
        previewedPlanParts: inputs.text('previewed-plan-parts'),
        applyRequires: readApplyRequires(inputs),
        comment: readCommentMode(inputs),
        prNumber: inputs.positiveInteger('pr-number'),
        rollback,
        githubToken: inputs.text('github-token'),
    };
}
function requireEnvironment({ environment }) {
    if (environment !== undefined)
        return;
    throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)('environment', 'a rollback needs it, since deployments are recorded under its name.');
}
function readCommentMode(inputs) {
    return inputs.keyword('comment', ['full', 'summary', 'off']) ?? 'full';
}
function hasStateInputs({ rootGiven, backend, backendConfig, workspace }) {
    return rootGiven || backend !== undefined || backendConfig.length > 0 || workspace !== undefined;
}
/**
 * The stack of a gate that runs without Terraform. Its key includes the targets, so that the gate posts its
 * own comment and does not overwrite that of a root which it never reads.
 */
function stackOfTargets(targets, { key, environment }, inputs) {
    return {
        key: (0,_stack_js__WEBPACK_IMPORTED_MODULE_3__/* .stackKey */ .Eg)([key, targets.toSorted()]),
        label: inputs.text('label') ?? 'health',
        environment,
    };
}
function readApplyRequires(inputs) {
    const words = inputs.items('apply-requires').flatMap((line) => line.toLowerCase().match(/[^\s,]+/g) ?? []);
    if (words.length === 0)
        return ['default-base', 'up-to-date', 'review-rules'];
    const known = [...APPLY_RULES, 'none'];
    const unknown = words.find((word) => !known.includes(word));
    if (unknown !== undefined)
        throw (0,_input_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .notValid */ ._)('apply-requires', unknown, `any of ${known.join(', ')}`);
    const rules = APPLY_RULES.filter((rule) => words.includes(rule));
    if (words.includes('none') && rules.length > 0)
        throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)('apply-requires', '"none" cannot be combined with other rules.');
    return rules;
}


/***/ }),

/***/ 40282:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CY: () => (/* binding */ backendLocation),
/* harmony export */   Eg: () => (/* binding */ stackKey),
/* harmony export */   bA: () => (/* binding */ readStack)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _backend_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3398);
/* harmony import */ var _input_reader_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97168);
/* harmony import */ var _terraform_settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49134);





function stackKey(identity) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(identity)).digest('hex').slice(0, 16);
}
function readStack(inputs, settings, env) {
    const environment = readEnvironment(inputs);
    const root = (0,_terraform_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .portablePath */ .T)(settings.repository, settings.directory);
    const workspace = settings.workspace ?? (env.TF_WORKSPACE || 'default');
    const identity = [
        settings.module ? `module:${settings.module}` : `root:${root}`,
        settings.backend,
        settings.backendConfig.flatMap((item) => 'file' in item ? (0,_terraform_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .portablePath */ .T)(settings.repository, node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(settings.directory, item.file)) : []),
        backendLocation(settings.backend, inlineBackendConfig(settings), settings),
        workspace,
        // GitHub ignores the case of an environment's name.
        environment?.toLowerCase(),
    ];
    const name = settings.module ?? (root === '.' ? 'root' : root);
    return {
        key: stackKey(identity),
        label: readLabel(inputs) ?? defaultLabel(name, environment ?? (workspace === 'default' ? '' : workspace)),
        environment,
    };
}
function inlineBackendConfig(settings) {
    return Object.fromEntries(settings.backendConfig.flatMap((item) => ('key' in item ? [[item.key, item.value]] : [])));
}
/** The backend settings that locate the state, in a form that is the same on every runner. */
function backendLocation(type, config, { repository, directory }) {
    const portable = (value) => {
        if (typeof value !== 'string')
            return JSON.stringify(value);
        if (/^https?:\/\//i.test(value) && URL.canParse(value))
            return new URL(value).host + new URL(value).pathname;
        if (type !== 'local' && !(type === undefined && node_path__WEBPACK_IMPORTED_MODULE_1___default().isAbsolute(value)))
            return value;
        const inRepository = (0,_terraform_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .portablePath */ .T)(repository, node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(directory, value));
        return inRepository.startsWith('../') ? value : inRepository;
    };
    return Object.entries(config)
        .filter(([key, value]) => _backend_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .LOCATION_KEYS */ .NZ.has(key) && value !== null && value !== '')
        .map(([key, value]) => `${key}=${portable(value)}`)
        .sort();
}
/**
 * Refuses a name with a stray quote or comma. GitHub would take it for another environment, with no
 * deployments and no protection rules.
 */
function readEnvironment(inputs) {
    const name = inputs.text('environment');
    if (name === undefined || !/^(["'`“”„‘’]|- |\[.*\]$)|["`“”,;]$|[\r\n]/.test(name))
        return name;
    throw (0,_input_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .notValid */ ._)('environment', name, 'one name, with no quotes or brackets around it and no comma after it');
}
function readLabel(inputs) {
    const label = inputs.text('label');
    if (label === undefined || /^[\p{L}\p{N}_][\p{L}\p{N}_./-]{0,99}$/u.test(label))
        return label;
    throw (0,_input_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .notValid */ ._)('label', label, 'one word of up to 100 letters, digits and _ . / -');
}
function defaultLabel(name, variant) {
    return [name, variant]
        .filter((part) => part !== '')
        .join('-')
        .replace(/[^\p{L}\p{N}_./-]+/gu, '-')
        .replace(/^[./-]+/, '');
}


/***/ }),

/***/ 49134:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ readTerraformSettings),
/* harmony export */   T: () => (/* binding */ portablePath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _backend_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3398);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83333);
/* harmony import */ var _input_reader_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97168);
/* harmony import */ var _list_items_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88397);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77522);







const BUNDLED_MODULES = [
    'gcp-autohealing-mig',
    'gcp-runner-proxy',
    'gcp-kubernetes',
    'aws-kubernetes',
    'gcp-gke',
];
const BACKENDS = [
    'gcs',
    's3',
    'azurerm',
    'local',
    'http',
    'remote',
    'consul',
    'kubernetes',
    'pg',
    'cos',
    'oss',
    'oci',
];
/** `cwd` is the job's workspace. Nothing has to be checked out yet. */
function readTerraformSettings(inputs, cwd) {
    const given = inputs.text('working-directory');
    const directory = node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(cwd, withSlashes((0,_core_words_js__WEBPACK_IMPORTED_MODULE_6__/* .unquote */ ._n)(given ?? '.')));
    const module = inputs.keyword('module', BUNDLED_MODULES);
    return {
        repository: findRepository(node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(cwd), directory),
        directory,
        rootGiven: given !== undefined || module !== undefined,
        module,
        variables: inputs.text('variables'),
        secretVariables: inputs.text('secret-variables'),
        varFiles: inputs.items('var-file').map(withSlashes),
        backend: inputs.keyword('backend', BACKENDS),
        backendConfig: inputs.items('backend-config').map(_backend_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .parseBackendSetting */ .uY),
        workspace: readWorkspace(inputs),
        targets: readAddresses(inputs, 'target'),
        replace: readAddresses(inputs, 'replace'),
        planIgnore: readPlanIgnore(inputs),
        destroy: inputs.boolean('destroy') ?? false,
        parallelism: inputs.positiveInteger('parallelism'),
        lockTimeoutMs: inputs.duration('lock-timeout') ?? 5 * 60_000,
        lockId: inputs.id('lock-id'),
        tool: inputs.keyword('tool', ['terraform', 'tofu']) ?? 'terraform',
        version: inputs.text('terraform-version'),
        downloadUrl: readDownloadUrl(inputs),
        signingKey: readSigningKey(inputs),
    };
}
/** The path from `base`, with forward slashes on every platform. */
function portablePath(base, file) {
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(base, file).split((node_path__WEBPACK_IMPORTED_MODULE_1___default().sep)).join('/') || '.';
}
function withSlashes(written) {
    return written.replaceAll('\\', '/');
}
/** The outermost checkout in the workspace, so that a submodule is not taken for the repository. */
function findRepository(workspace, directory) {
    const steps = portablePath(workspace, directory).split('/');
    const folders = [workspace, ...steps.map((_, depth) => node_path__WEBPACK_IMPORTED_MODULE_1___default().join(workspace, ...steps.slice(0, depth + 1)))];
    return folders.find((folder) => node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, '.git'))) ?? workspace;
}
function readWorkspace(inputs) {
    const name = inputs.text('workspace');
    if (name === undefined || /^\w[\w.~+=@:$&-]*$/.test(name))
        return name;
    throw (0,_input_reader_js__WEBPACK_IMPORTED_MODULE_4__/* .notValid */ ._)('workspace', name, 'letters, digits, dots, hyphens and underscores');
}
function readAddresses(inputs, name) {
    const addresses = inputs.items(name);
    const wrong = addresses.find((address) => !/^[\p{L}_][^\s,.[]*\.[^\s,]+$/u.test((0,_list_items_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutKeys */ .Pe)(address)));
    if (wrong === undefined)
        return addresses;
    throw (0,_input_reader_js__WEBPACK_IMPORTED_MODULE_4__/* .notValid */ ._)(name, wrong, 'one address a line, such as module.web or terraform_data.web["a"]');
}
function readPlanIgnore(inputs) {
    const patterns = inputs.items('plan-ignore', _list_items_js__WEBPACK_IMPORTED_MODULE_5__/* .GLOB */ .XC);
    const wrong = patterns.find((pattern) => !/^\S+\.\S+$/.test((0,_list_items_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutKeys */ .Pe)(pattern)) || pattern.startsWith('file:'));
    if (wrong === undefined)
        return patterns;
    throw (0,_input_reader_js__WEBPACK_IMPORTED_MODULE_4__/* .notValid */ ._)('plan-ignore', wrong, 'one address.attribute a line, such as terraform_data.web.input.deployed_at');
}
function readDownloadUrl(inputs) {
    const url = inputs.text('download-url');
    if (url === undefined)
        return undefined;
    // Keep the value out of the message, because a mirror's address can hold a password.
    if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
        throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .invalidInput */ .aY)('download-url', 'is not valid. Use a URL that starts with https:// or http://.');
    }
    return url.replace(/(?<!\/)\/+$/, '');
}
function readSigningKey(inputs) {
    const key = inputs.text('signing-key');
    if (key === undefined || key.includes('-----BEGIN PGP PUBLIC KEY BLOCK-----'))
        return key;
    throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .invalidInput */ .aY)('signing-key', 'is not valid. Use the public key, as `gpg --armor --export` prints it.');
}


/***/ }),

/***/ 31427:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ encodeFingerprint),
/* harmony export */   J: () => (/* binding */ decodeFingerprint)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86153);
// Encodes a plan's fingerprint as one base64 string, which the preview job passes to the job that deploys.


/**
 * The text is passed as an input, and so as an environment variable. Windows limits one to 32,767 characters.
 */
const MAX_LENGTH = 30_000;
const MAX_INFLATED_BYTES = 4 * 1024 * 1024;
/** If the text would be too long, `details` is dropped first, and then `parts`. */
function encodeFingerprint({ id, parts, details }) {
    const text = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.deflateRawSync)(JSON.stringify({ id, parts, details })).toString('base64');
    if (text.length <= MAX_LENGTH || !parts)
        return text;
    return encodeFingerprint(details ? { id, parts } : { id });
}
/** Undefined for a text that is empty or damaged. */
function decodeFingerprint(text) {
    try {
        const bytes = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.inflateRawSync)(Buffer.from(text, 'base64'), { maxOutputLength: MAX_INFLATED_BYTES });
        const json = JSON.parse(bytes.toString());
        return (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(json) && typeof json.id === 'string' ? { ...json, id: json.id } : undefined;
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 96584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eb: () => (/* binding */ present),
/* harmony export */   Ko: () => (/* binding */ ignoreNotFound),
/* harmony export */   gq: () => (/* binding */ GitHub),
/* harmony export */   iK: () => (/* binding */ GitHubFailure)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77522);


/**
 * Every supported Enterprise Server knows this version. Without the header, replies follow GitHub's default.
 */
const API_VERSION = '2022-11-28';
const BACKOFF_MS = [500, 2000, 5000];
const LONGEST_BACKOFF_MS = 5000;
/** How long a step keeps trying to deliver its verdict, over all the places where it goes. */
const VERDICT_RETRY_BUDGET_MS = 60_000;
const REQUEST_TIMEOUT_MS = 30_000;
/** A verdict's requests time out sooner, so that those which hang leave time for further attempts. */
const VERDICT_REQUEST_TIMEOUT_MS = 10_000;
const RATE_LIMIT_WAIT_MS = 60_000;
const LONGEST_WAIT_MS = 120_000;
class GitHubFailure extends _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR {
    /** Whether the token lacks the permission, as on a pull request from a fork. */
    forbidden;
    /** Whether an outage or a rate limit was the cause, so that a later attempt may work. */
    temporary;
    constructor({ to, needs }, error) {
        const forbidden = statusOf(error) === 403 && rateLimitWait(error) === undefined;
        super('github-access', `Could not ${to} (${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .excerpt */ .Kb)((0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error), 300)}).`, {
            fix: forbidden ? `Give the job the permission "${needs}".` : undefined,
        });
        this.forbidden = forbidden;
        this.temporary = statusOf(error) >= 500 || rateLimitWait(error) !== undefined;
    }
}
/** One repository's API, with a deadline on every request. The SDK loads at the first call. */
class GitHub {
    connection;
    repo;
    octokit;
    viewer;
    retryBudgetMs = VERDICT_RETRY_BUDGET_MS;
    /** Set while `keepTrying` runs. */
    deadline;
    constructor(connection) {
        this.connection = connection;
        const [owner = '', repo = ''] = connection.repository.split('/');
        this.repo = { owner, repo };
    }
    /** The token's own user. This uses GraphQL, since REST cannot name the user of an installation token. */
    async login({ graphql }) {
        this.viewer ??= (await graphql('query { viewer { login } }')).viewer.login;
        return this.viewer;
    }
    /** Retries `work` as a whole, so that a write can first look whether its last attempt went through. */
    async call(purpose, work) {
        const { clock, signal } = this.connection;
        for (let attempt = 0;; attempt++) {
            try {
                return await work(await (this.octokit ??= connect(this.connection, () => this.requestTimeoutMs())));
            }
            catch (error) {
                if (error instanceof _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR)
                    throw error;
                const wait = retryWait(error, attempt, this.deadline && this.deadline - clock.now());
                if (wait === undefined || signal.aborted)
                    throw new GitHubFailure(purpose, error);
                await clock.sleep(wait, signal);
            }
        }
    }
    /**
     * While `work` runs, calls keep retrying through an outage. It is for writing a verdict. All uses share one
     * minute, after which each call gets one attempt.
     */
    async keepTrying(work) {
        if (this.deadline !== undefined)
            return work();
        const { clock } = this.connection;
        const deadline = (this.deadline = clock.now() + this.retryBudgetMs);
        try {
            return await work();
        }
        finally {
            this.retryBudgetMs = Math.max(0, deadline - clock.now());
            this.deadline = undefined;
        }
    }
    requestTimeoutMs() {
        const usual = this.deadline === undefined ? REQUEST_TIMEOUT_MS : VERDICT_REQUEST_TIMEOUT_MS;
        return this.connection.requestTimeoutMs ?? usual;
    }
}
/** A `catch` handler that turns a 404 into undefined. */
function ignoreNotFound(error) {
    if (statusOf(error) !== 404)
        throw error;
    return undefined;
}
async function connect(connection, timeoutMs) {
    const { token, apiUrl, graphqlUrl } = connection;
    if (token === undefined)
        throw new Error('github-token is empty');
    const { getOctokit } = await __webpack_require__.e(/* import() */ 351).then(__webpack_require__.bind(__webpack_require__, 61351));
    const octokit = getOctokit(token, apiUrl ? { baseUrl: apiUrl } : {});
    octokit.hook.before('request', (options) => {
        if (graphqlUrl && options.url.endsWith('/graphql'))
            options.url = graphqlUrl;
        options.headers['x-github-api-version'] = API_VERSION;
        options.request = { ...options.request, signal: AbortSignal.timeout(timeoutMs()) };
    });
    // Treat a truncated body as a server error. Octokit returns it as text, which would read as an empty list.
    octokit.hook.after('request', ({ status, data }) => {
        if (status !== 204 && typeof data !== 'object')
            throw Object.assign(new Error('the reply was incomplete'), { status: 502 });
    });
    return octokit;
}
function statusOf(error) {
    return error.status ?? 0;
}
/** Octokit gives a refused, reset or timed-out connection the status 500. */
function retryWait(error, attempt, remainingMs) {
    const backoff = BACKOFF_MS[attempt];
    if (remainingMs !== undefined && statusOf(error) >= 500)
        return remainingMs > 0 ? Math.min(backoff ?? LONGEST_BACKOFF_MS, remainingMs) : undefined;
    if (backoff === undefined)
        return undefined;
    const wait = statusOf(error) >= 500 ? backoff : rateLimitWait(error);
    return wait !== undefined && wait <= LONGEST_WAIT_MS ? wait : undefined;
}
function rateLimitWait(error) {
    const status = statusOf(error);
    if (status !== 403 && status !== 429)
        return undefined;
    const seconds = Number(error.response?.headers?.['retry-after']);
    if (seconds >= 0)
        return seconds * 1000;
    return status === 429 || /rate limit/i.test((0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)) ? RATE_LIMIT_WAIT_MS : undefined;
}
/**
 * Throws for a missing field, which must not read as "none" or zero: a gateway may answer 200 with its own
 * body.
 */
function present(field) {
    if (field === undefined || field === null)
        throw new Error('the reply was incomplete');
    return field;
}


/***/ }),

/***/ 66645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ Comments)
/* harmony export */ });
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96584);
/* harmony import */ var _review_record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37821);


/** This action's comments on one pull request. A marker counts only in a comment by the token's own user. */
class Comments {
    github;
    number;
    ids = new Map();
    constructor(github, number) {
        this.github = github;
        this.number = number;
    }
    /** One record for each key. */
    async records() {
        const purpose = { to: `read the comments on #${this.number}`, needs: 'pull-requests: read' };
        const comments = await this.github.call(purpose, (octokit) => this.list(octokit));
        return [...new Map(comments.map(({ record }) => [record.key, record])).values()];
    }
    /**
     * Creates or edits the comment of a key, and returns its URL. `draft` is given the record as it is now,
     * since other runs edit the same comment; if it returns undefined, nothing is written.
     */
    write(key, draft) {
        const { repo } = this.github;
        const purpose = { to: `comment on #${this.number}`, needs: 'pull-requests: write' };
        return this.github.call(purpose, async (octokit) => {
            const existing = await this.find(octokit, key);
            const next = draft(existing?.record);
            if (!next)
                return undefined;
            const marker = `${(0,_review_record_js__WEBPACK_IMPORTED_MODULE_1__/* .encodeRecord */ .Ym)(next.record)}\n`;
            const body = marker + next.render(marker.length);
            const { data } = existing
                ? await octokit.rest.issues.updateComment({ ...repo, comment_id: existing.id, body })
                : await octokit.rest.issues.createComment({ ...repo, issue_number: this.number, body });
            this.ids.set(key, data.id);
            // Several stacks' jobs may create one reply at the same moment. Only the first comment stays.
            if (!existing && (0,_review_record_js__WEBPACK_IMPORTED_MODULE_1__/* .isReplyKey */ .uj)(key))
                await this.delete(octokit, (await this.withKey(octokit, key)).slice(1));
            return data.html_url;
        });
    }
    remove(key) {
        const purpose = { to: `delete a reply on #${this.number}`, needs: 'pull-requests: write' };
        return this.github.call(purpose, async (octokit) => this.delete(octokit, await this.withKey(octokit, key)));
    }
    async delete({ rest }, comments) {
        for (const { id } of comments)
            await rest.issues.deleteComment({ ...this.github.repo, comment_id: id }).catch(_client_js__WEBPACK_IMPORTED_MODULE_0__/* .ignoreNotFound */ .Ko);
    }
    async withKey(octokit, key) {
        return (await this.list(octokit)).filter(({ record }) => record.key === key);
    }
    async find(octokit, key) {
        const id = this.ids.get(key);
        if (id !== undefined) {
            const reply = await octokit.rest.issues
                .getComment({ ...this.github.repo, comment_id: id })
                .catch(_client_js__WEBPACK_IMPORTED_MODULE_0__/* .ignoreNotFound */ .Ko);
            if (reply)
                return { id, record: (0,_review_record_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeRecord */ .eT)(reply.data.body ?? '', reply.data.updated_at) ?? { key } };
        }
        return (await this.withKey(octokit, key)).at(-1);
    }
    /** Oldest first. */
    async list(octokit) {
        const { paginate, rest } = octokit;
        const all = await paginate(rest.issues.listComments, {
            ...this.github.repo,
            issue_number: this.number,
            per_page: 100,
        });
        const own = [];
        for (const { id, body, updated_at, user } of all) {
            const record = (0,_review_record_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeRecord */ .eT)(body ?? '', updated_at);
            if (!record)
                continue;
            if (user?.login !== (await this.github.login(octokit)))
                continue;
            own.push({ id, record });
            this.ids.set(record.key, id);
        }
        return own;
    }
}


/***/ }),

/***/ 46334:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Yy: () => (/* binding */ createDeployment),
  dq: () => (/* binding */ markInactive),
  xb: () => (/* binding */ pastDeployments),
  Gz: () => (/* binding */ readPassingStatus),
  e9: () => (/* binding */ setDeploymentStatus)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/core/json.ts
var json = __webpack_require__(86153);
;// CONCATENATED MODULE: ./src/github/deployment-record.ts

const SCHEMA = 1;
function encodePayload(record) {
    return { schema: SCHEMA, ...record };
}
/** Undefined for a payload that is damaged, or that a later version wrote. */
function decodePayload(payload) {
    if (!(0,json/* isObject */.Gv)(payload))
        return undefined;
    const { schema, ...record } = payload;
    const isWhole = [record.stack, record.commit, record.actionVersion].every(isText) &&
        [record.varFiles, record.withheld, record.targets].every((list) => Array.isArray(list) && list.every(isText)) &&
        (0,json/* isObject */.Gv)(record.variables) &&
        (record.inputHashes === undefined || (0,json/* isObject */.Gv)(record.inputHashes)) &&
        typeof record.changed === 'boolean' &&
        ['undefined', 'string'].includes(typeof record.state) &&
        ['undefined', 'number'].includes(typeof record.restores) &&
        ['undefined', 'boolean'].includes(typeof record.partial);
    return schema === SCHEMA && isWhole ? record : undefined;
}
function isText(value) {
    return typeof value === 'string';
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/github/deployment-verdict.ts
// A deployment's verdict is kept at the start of its status's description, since the payload cannot be edited.

/** A tag is a short hash of a fleet's address. This many fit in a description's 140 characters. */
const MAX_TAGS = 18;
const HEALTHY_FLEETS = /^unverified: \[fleets ok(?: except ((?:[\da-f]{4} ?)+))?\]/;
/** Such as `healthy: …`, or `unverified: [fleets ok except 3fa1] …` when some of its fleets were healthy. */
function describeVerdict({ state, message, fleets }) {
    if (state !== 'unverified')
        return `${state}: ${message}`;
    const tags = [...new Set(fleets?.unproven.map(tagOf))];
    // Leading brackets are removed from the message, so that a target's name cannot imitate the "fleets ok" note.
    if (!fleets?.proven.length || tags.length > MAX_TAGS)
        return `${state}: ${message.replace(/^\[+/, '')}`;
    return `${state}: [fleets ok${tags.length > 0 ? ` except ${tags.join(' ')}` : ''}] ${message}`;
}
/** Undefined when the description says of no fleet that it was healthy. */
function healthyFleetsIn(description) {
    if (description.startsWith('healthy:'))
        return () => true;
    const note = HEALTHY_FLEETS.exec(description);
    if (!note)
        return undefined;
    const tags = note[1]?.split(' ') ?? [];
    return (address) => !tags.includes(tagOf(address));
}
/** Two addresses may share a tag. That can only rule a rollback out, never in. */
function tagOf(address) {
    return (0,external_node_crypto_.createHash)('sha256').update(address).digest('hex').slice(0, 4);
}

// EXTERNAL MODULE: ./src/github/statuses.ts
var statuses = __webpack_require__(72681);
;// CONCATENATED MODULE: ./src/github/deployments.ts




const GITHUB_STATES = {
    healthy: 'success',
    unverified: 'success',
    failed: 'failure',
    cancelled: 'error',
    running: 'in_progress',
};
const PAGE_SIZE = 100;
const READ = { to: 'read the earlier deployments', needs: 'deployments: write' };
const WRITE = { to: 'record the deployment', needs: 'deployments: write' };
/** One task for each stack, so that GitHub can list a stack's deployments alone. */
function taskOf(stack) {
    return `deploy:terraform-health-gate:${stack}`;
}
function createDeployment(github, environment, record) {
    let isRetry = false;
    return github.call(WRITE, async (octokit) => {
        const made = isRetry ? await findUnstarted(github, octokit, record) : undefined;
        if (made !== undefined)
            return made;
        isRetry = true;
        const { data } = await octokit.rest.repos.createDeployment({
            ...github.repo,
            environment,
            ref: record.commit,
            task: taskOf(record.stack),
            description: record.restores === undefined ? 'Terraform apply' : 'Terraform rollback',
            payload: encodePayload(record),
            // By default GitHub would merge the default branch in, and wait for this very run's checks.
            auto_merge: false,
            required_contexts: [],
        });
        if (!('id' in data))
            throw new Error(data.message);
        return data.id;
    });
}
/**
 * Finds a deployment that was created although the reply was lost. A duplicate would count as another
 * release.
 */
async function findUnstarted(github, { rest }, record) {
    const { data } = await rest.repos.listDeployments({
        ...github.repo,
        task: taskOf(record.stack),
        per_page: 1,
    });
    const [newest] = data;
    if (!newest || !(0,external_node_util_.isDeepStrictEqual)(newest.payload, JSON.parse(JSON.stringify(encodePayload(record)))))
        return undefined;
    const statuses = await rest.repos.listDeploymentStatuses({ ...github.repo, deployment_id: newest.id });
    return statuses.data.length === 0 ? newest.id : undefined;
}
async function setDeploymentStatus(github, id, status) {
    await github.call(WRITE, ({ rest }) => rest.repos.createDeploymentStatus({
        ...github.repo,
        deployment_id: id,
        state: GITHUB_STATES[status.state],
        description: (0,statuses/* statusDescription */.$)(describeVerdict(status)),
        log_url: status.runUrl,
        // GitHub must not mark the environment's other deployments inactive: those of other stacks are still
        // live.
        auto_inactive: false,
    }));
}
/** A stack's deployments that this action wrote, newest first, read a page at a time. */
async function* pastDeployments(github, stack) {
    const login = await github.call(READ, (octokit) => github.login(octokit));
    for (let page = 1;; page++) {
        const { data } = await github.call(READ, ({ rest }) => rest.repos.listDeployments({ ...github.repo, task: taskOf(stack), per_page: PAGE_SIZE, page }));
        for (const { id, sha, creator, payload } of data) {
            const record = creator?.login === login ? decodePayload(payload) : undefined;
            if (record?.stack === stack && record.commit === sha) {
                let passing;
                const isHealthy = async (fleets = []) => {
                    const status = await (passing ??= readPassingStatus(github, id));
                    return status !== undefined && fleets.every(status.wasHealthy);
                };
                yield { id, record, isHealthy };
            }
        }
        if (data.length < PAGE_SIZE)
            return;
    }
}
/** Looks at every status, since GitHub adds an `inactive` one when another deployment succeeds. */
function readPassingStatus(github, id) {
    return github.call(READ, async (octokit) => {
        const login = await github.login(octokit);
        const params = { ...github.repo, deployment_id: id, per_page: PAGE_SIZE };
        const statuses = await octokit.paginate(octokit.rest.repos.listDeploymentStatuses, params);
        for (const [index, { state, creator, description, log_url: runUrl }] of statuses.entries()) {
            const isOwn = (state === 'success' || state === 'inactive') && creator?.login === login;
            const wasHealthy = isOwn && healthyFleetsIn(description);
            if (wasHealthy)
                return {
                    wasHealthy,
                    description,
                    runUrl: runUrl || undefined,
                    isInactive: state === 'inactive',
                    isLatest: index === 0,
                };
        }
        return undefined;
    });
}
/** Marks a deployment as replaced, and repeats its verdict. */
async function markInactive(github, id, { description, runUrl }) {
    await github.call(WRITE, ({ rest }) => rest.repos.createDeploymentStatus({
        ...github.repo,
        deployment_id: id,
        state: 'inactive',
        description,
        log_url: runUrl,
    }));
}


/***/ }),

/***/ 52524:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bc: () => (/* binding */ findAllMerged),
/* harmony export */   DQ: () => (/* binding */ readPullRequest),
/* harmony export */   c$: () => (/* binding */ toPullRequest),
/* harmony export */   cM: () => (/* binding */ findMerged)
/* harmony export */ });
function toPullRequest(data) {
    return {
        number: data.number,
        author: data.user?.login,
        open: data.state === 'open',
        mergedAt: data.merged_at ?? undefined,
        head: data.head.sha,
        base: data.base.ref,
        fromFork: data.head.repo?.full_name !== data.base.repo.full_name,
    };
}
function readPullRequest(github, number) {
    return github.call({ to: `read pull request #${number}`, needs: 'pull-requests: read' }, async ({ rest }) => toPullRequest((await rest.pulls.get({ ...github.repo, pull_number: number })).data));
}
const FIND = { to: 'find the pull request of this push', needs: 'pull-requests: read' };
/** Each commit costs one request, so only the newest ones of a long push are looked up. */
const MAX_PUSHED_COMMITS = 100;
/** The pull request that brought this commit into the branch, by merge, squash or rebase. */
function findMerged(github, commit, branch) {
    return github.call(FIND, async ({ paginate, rest }) => {
        const pulls = await paginate(rest.repos.listPullRequestsAssociatedWithCommit, {
            ...github.repo,
            commit_sha: commit,
            per_page: 100,
        });
        const merged = pulls.find((pull) => pull.merged_at && pull.base.ref === branch);
        return merged && toPullRequest(merged);
    });
}
/** Every pull request that a push merged into the branch, newest first. A merge queue lands several at once. */
async function findAllMerged(github, { before, after }, branch) {
    const { data } = await github.call({ to: 'list the commits of this push', needs: 'contents: read' }, ({ rest }) => rest.repos.compareCommitsWithBasehead({ ...github.repo, basehead: `${before}...${after}` }));
    const pulls = new Map();
    for (const { sha } of data.commits.slice(-MAX_PUSHED_COMMITS).reverse()) {
        const pull = await findMerged(github, sha, branch);
        if (pull)
            pulls.set(pull.number, pull);
    }
    return [...pulls.values()];
}


/***/ }),

/***/ 37821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ym: () => (/* binding */ encodeRecord),
/* harmony export */   a$: () => (/* binding */ replyKey),
/* harmony export */   eT: () => (/* binding */ decodeRecord),
/* harmony export */   uj: () => (/* binding */ isReplyKey)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);

const VERSION = '1';
const MAX_RECORD_LENGTH = 20_000;
const MAX_INFLATED_BYTES = 4 * 1024 * 1024;
/** The marker counts only at the start of the body, so that text from a plan or a cloud cannot imitate it. */
const MARKER = /^<!-- terraform-health-gate v(\d+) ([\w-]+) ([\w+/=]*) -->/;
/** The key of the one reply that all stacks give to a comment. */
function replyKey(commentId) {
    return `reply-${commentId}`;
}
function isReplyKey(key) {
    return key.startsWith('reply-');
}
function encodeRecord({ key, label, plan }) {
    const json = JSON.stringify({ label, plan });
    const data = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.deflateRawSync)(json).toString('base64');
    // Both sizes are checked: similar resources compress so well that a short record can exceed the inflate
    // limit.
    const isTooLarge = data.length > MAX_RECORD_LENGTH || Buffer.byteLength(json) > MAX_INFLATED_BYTES;
    if (isTooLarge && plan?.details)
        return encodeRecord({ key, label, plan: { ...plan, details: undefined } });
    if (isTooLarge && plan?.parts)
        return encodeRecord({ key, label, plan: { ...plan, parts: undefined } });
    return `<!-- terraform-health-gate v${VERSION} ${key} ${data} -->`;
}
/** A record that is damaged or of another version still names its comment, but approves nothing. */
function decodeRecord(body, editedAt) {
    const [, version, key, data = ''] = MARKER.exec(body) ?? [];
    if (key === undefined)
        return undefined;
    if (version !== VERSION)
        return { key };
    try {
        const json = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.inflateRawSync)(Buffer.from(data, 'base64'), { maxOutputLength: MAX_INFLATED_BYTES });
        const { label, plan } = JSON.parse(json.toString());
        return { key, label, plan: plan && { ...plan, postedAt: plan.postedAt ?? editedAt } };
    }
    catch {
        return { key };
    }
}


/***/ }),

/***/ 72681:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ statusDescription),
/* harmony export */   M: () => (/* binding */ setCommitStatus)
/* harmony export */ });
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77522);

async function setCommitStatus(github, status) {
    await github.call({ to: 'set the commit status', needs: 'statuses: write' }, ({ rest }) => rest.repos.createCommitStatus({
        ...github.repo,
        sha: status.commit,
        context: status.context,
        state: status.state,
        description: statusDescription(status.description),
        target_url: status.url,
    }));
}
/** GitHub refuses a longer description, and one with four-byte characters. */
function statusDescription(text) {
    return (0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .excerpt */ .Kb)(text.replace(/[\u{10000}-\u{10ffff}]/gu, ''), 140);
}


/***/ }),

/***/ 31955:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ withDisplayNames)
});

;// CONCATENATED MODULE: ./src/report/target-names.ts
/** Names that modules give their only resource of a type, and that tell a reader nothing. */
const GENERIC = new Set(['this', 'main', 'default', 'group', 'load_balancer']);
/** One step of an address: `module.NAME` or `TYPE.NAME`, with its key if it has one. */
const STEP = /(?:data\.)?[\w-]+\.([\w-]+)(?:\[(?:\d+|"((?:[^"\\]|\\.)*)")\])?/g;
/** What Terraform adds to a `name_prefix`. */
const GENERATED_SUFFIX = /-?\d[\da-f]{15,}/;
/** The display name of each target, by its id. Two targets of one kind never share a name. */
function targetNames(targets) {
    const distinct = [...new Map(targets.map((target) => [target.id, target])).values()];
    const alike = new Map();
    const keyOf = (target) => `${target.kind ?? ''} ${shortName(target)}`;
    for (const key of distinct.map(keyOf))
        alike.set(key, (alike.get(key) ?? 0) + 1);
    return new Map(distinct.map((target) => [
        target.id,
        alike.get(keyOf(target)) === 1 ? shortName(target) : (target.address ?? target.name),
    ]));
}
/** Joins the labels and keys of the address, less the generic ones, as in `web` or `nodes.worker`. */
function shortName({ address, name }) {
    if (address === undefined)
        return name;
    const chosen = [...address.matchAll(STEP)].flatMap(([, label = '', key]) => [
        ...(GENERIC.has(label) ? [] : [label]),
        ...(key ? [key] : []),
    ]);
    return [...new Set(chosen)].join('.') || name.replace(GENERATED_SUFFIX, '') || address;
}

;// CONCATENATED MODULE: ./src/report/version-names.ts

const SHORT = 24;
/** How many characters are shown before the first difference, and at least how many from there on. */
const CONTEXT = 4;
/** A short name for each of one group's versions, which keeps the part in which they differ. */
function versionNames(all) {
    const versions = [...new Set(all)];
    const isEnough = (names) => new Set(names).size === versions.length && names.every((name) => name.length <= SHORT);
    const names = [versions, versions.map(shortened)].find(isEnough) ?? differingParts(versions);
    return new Map(versions.map((version, index) => [version, names[index] ?? version]));
}
/**
 * Shortens a generated name. A numbered version, `NAME:3`, keeps its number; any other keeps the time of day
 * in its suffix.
 */
function shortened(version) {
    return /:\d+$/.test(version)
        ? version.replace(GENERATED_SUFFIX, '')
        : version.replace(/\d{8}(\d{6})\d{4}[\da-f]{8}$/, '…$1');
}
function differingParts(versions) {
    const [first = ''] = versions;
    if (versions.length === 1)
        return [shortened(first)];
    let shared = 0;
    while (versions.every((version) => version[shared] === first[shared]))
        shared++;
    const start = shared > 2 * CONTEXT ? shared - CONTEXT : 0;
    let end = start === 0 ? SHORT : shared + CONTEXT;
    while (new Set(versions.map((version) => version.slice(start, end))).size < versions.length)
        end++;
    return versions.map((version) => `${start > 0 ? '…' : ''}${version.slice(start, end)}${version.length > end ? '…' : ''}`);
}

;// CONCATENATED MODULE: ./src/report/display-names.ts


/**
 * The words that come before a target's name in a sentence. Elsewhere, `web` may be a tag or a health check.
 */
const BEFORE_TARGET = /\b(?:group|balancer|waiting for|shows that|did not break|instance of) (?:[\w-]+, )*$/;
/** The subjects of a message such as `web, api: 6 instances healthy`. */
const LEADING_LIST = /^[\w-]+(?:, [\w-]+)*(?: and \d+ more)?: /;
/** A word that may be the name of a target or a version. */
const WORD = /[\w-]+(?:[:.][\w-]+)*/g;
/** A copy with Terraform's names for targets and short names for versions, in its sentences too. */
function withDisplayNames(report) {
    const { recovery, plan } = report;
    const names = new DisplayNames([...report.targets, ...(recovery?.targets ?? [])]);
    return {
        ...report,
        ...names.rename(report),
        recovery: recovery && { ...recovery, ...names.rename(recovery) },
        plan: plan && { ...plan, rolls: renameRolls(plan.rolls) },
    };
}
function renameRolls(rolls) {
    const names = targetNames(rolls.map((roll) => ({ ...roll, id: roll.address })));
    return rolls.map((roll) => ({ ...roll, name: names.get(roll.address) ?? roll.name }));
}
class DisplayNames {
    targets;
    versions = new Map();
    /**
     * If a group and a load balancer share a name, this holds the group's, because most sentences mean the
     * group.
     */
    targetsByCloudName = new Map();
    versionsByCloudName = new Map();
    constructor(all) {
        this.targets = targetNames(all);
        for (const [id, name] of this.targets) {
            const sameTarget = all.filter((target) => target.id === id);
            const versions = versionNames(sameTarget.flatMap(({ instances }) => instances.flatMap(({ version }) => version ?? [])));
            this.versions.set(id, versions);
            for (const [long, short] of versions)
                if (long !== short)
                    this.versionsByCloudName.set(long, short);
            for (const target of sameTarget)
                if (target.role === 'group' || !this.targetsByCloudName.has(target.name))
                    this.targetsByCloudName.set(target.name, name);
        }
    }
    rename({ message, targets, findings }) {
        const subject = targets.find(({ name }) => message.startsWith(`${name} `) || message.includes(`${name}: `));
        return {
            message: this.sentence(message, subject),
            targets: targets.map((target) => this.target(target)),
            // A fix keeps the cloud's names, since it may hold a command to copy.
            findings: findings.map((finding) => {
                const about = targets.find(({ id }) => id === finding.target);
                return { ...finding, message: this.sentence(finding.message, about) };
            }),
        };
    }
    target(target) {
        const versions = this.versions.get(target.id);
        return {
            ...target,
            name: this.targets.get(target.id) ?? target.name,
            reason: this.sentence(target.reason, target),
            instances: target.instances.map((instance) => ({
                ...instance,
                version: instance.version && (versions?.get(instance.version) ?? instance.version),
                reason: this.sentence(instance.reason),
                balancers: instance.balancers.map((one) => ({ ...one, name: this.targets.get(one.id) ?? one.name })),
            })),
        };
    }
    sentence(text, subject) {
        const renamed = text.replace(WORD, (word, at) => {
            const target = this.targetsByCloudName.get(word);
            if (target === undefined)
                return this.versionsByCloudName.get(word) ?? word;
            const before = text.slice(Math.max(0, at - 200), at);
            const isSubject = at === 0 || (before.endsWith('. ') && text[at + word.length] === ':');
            if (isSubject && word === subject?.name)
                return this.targets.get(subject.id) ?? word;
            const isListed = at < (LEADING_LIST.exec(text)?.[0].length ?? 0);
            return isListed || GENERATED_SUFFIX.test(word) || BEFORE_TARGET.test(before) ? target : word;
        });
        // Say `new instances` while old ones serve. A group counts only new instances as healthy, so `0 of 2
        // instances healthy` would read as an outage.
        const oldServe = subject?.instances.some(({ current, serving }) => serving && !current);
        return oldServe
            ? renamed.replace(/\b(\d+ of \d+) (?=(instance|capacity unit)s? healthy)/, '$1 new ')
            : renamed;
    }
}


/***/ }),

/***/ 58909:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ renderComment),
  B: () => (/* binding */ renderSummary)
});

// EXTERNAL MODULE: ./src/core/duration.ts
var duration = __webpack_require__(98571);
// EXTERNAL MODULE: ./src/core/words.ts
var words = __webpack_require__(77522);
// EXTERNAL MODULE: ./src/health/verdict.ts
var verdict = __webpack_require__(10415);
;// CONCATENATED MODULE: ./src/report/cause.ts

/**
 * Codes of findings that show that a release is bad, but not why, with the vaguest last. Any other code names
 * a cause.
 */
const SYMPTOMS = [
    'crash-loop',
    'probes-rejected',
    'probes-unanswered',
    'refresh-failed',
    'refresh-rolled-back',
    'outage',
    'refresh-waiting',
    'old-versions',
    'boot-log',
];
/**
 * The main finding's fix. In an outage with no known cause it is the outage's fix, because restoring service
 * comes first.
 */
function mainFix(health) {
    const main = mainFinding(health);
    const outage = health.findings.find(({ code }) => code === 'outage');
    return (outage && main && SYMPTOMS.includes(main.code) ? outage : main)?.fix;
}
/**
 * Picks the finding to act on. It prefers a target that does not pass, then a cause to a symptom, then the
 * finding that the message states.
 */
function mainFinding({ message, targets, findings, }) {
    const passing = new Set(targets.filter(({ status }) => (0,verdict/* passes */.W)(status)).map(({ id }) => id));
    const order = (a, b) => Number(passing.has(a.target)) - Number(passing.has(b.target)) ||
        SYMPTOMS.indexOf(a.code) - SYMPTOMS.indexOf(b.code) ||
        Number(message.includes(b.message)) - Number(message.includes(a.message));
    return findings.toSorted(order)[0];
}

// EXTERNAL MODULE: ./src/report/headline.ts
var headline = __webpack_require__(14512);
// EXTERNAL MODULE: ./src/report/plan-counts.ts
var plan_counts = __webpack_require__(59172);
// EXTERNAL MODULE: ./src/report/progress.ts
var progress = __webpack_require__(18991);
// EXTERNAL MODULE: ./src/report/display-names.ts + 2 modules
var display_names = __webpack_require__(31955);
;// CONCATENATED MODULE: ./src/report/markdown/size-limit.ts

/**
 * The priorities of a document's parts, highest first. When not everything fits, the last ones are left out.
 */
const RANKS = [
    'verdict',
    'cause',
    'failing-target',
    'failing-detail',
    'more-failing-detail',
    'outline',
    'detail',
    'more-detail',
];
/** Room for the sentence that counts what was left out. */
const NOTE_BYTES = 400;
/** The sections in their order, less the lowest-ranking parts that do not fit in `maxBytes` of UTF-8. */
function fit(sections, maxBytes) {
    const parts = sections.flatMap((section) => [section, ...(section.rows ?? [])]);
    const kept = new Map();
    let room = maxBytes - NOTE_BYTES;
    for (const part of RANKS.flatMap((rank) => parts.filter((part) => part.rank === rank))) {
        const text = 'text' in part ? part.text() : part.head;
        room -= Buffer.byteLength('text' in part ? `${text}\n` : `${text}\n${part.tail ?? ''}\n\n`);
        if (room < 0)
            break;
        kept.set(part, text);
    }
    const blocks = sections
        .filter((section) => kept.has(section))
        .map(({ head, rows = [], tail }) => [head, ...rows.flatMap((row) => kept.get(row) ?? []), ...(tail ? [tail] : [])].join('\n'));
    if (kept.size < parts.length)
        blocks.push(omissionNote(parts.filter((part) => !kept.has(part))));
    return `${blocks.join('\n\n')}\n`;
}
function omissionNote(omitted) {
    const counts = new Map();
    for (const { noun } of omitted)
        if (noun)
            counts.set(noun, (counts.get(noun) ?? 0) + 1);
    const what = [...counts].map(([noun, count]) => (0,words/* plural */.LS)(count, noun)).join(', ') || 'some details';
    return `✂️ **Left out to fit GitHub's size limit: ${what}.** The report file lists every instance and resource.`;
}
/** Wraps a section in a collapsed `<details>` element. `title` is HTML. */
function collapsed(title, section) {
    return {
        ...section,
        head: `<details><summary>${title}</summary>\n\n${section.head}`,
        tail: `${section.tail ? `${section.tail}\n` : ''}\n</details>`,
    };
}
/** A row for each item. The first 20 get a high rank, and the rest are kept only while there is room. */
function listRows(items, noun, text) {
    return items.map((item, index) => ({
        rank: index < 20 ? 'cause' : 'outline',
        noun,
        text: () => text(item),
    }));
}

// EXTERNAL MODULE: ./src/report/markdown/escape.ts
var markdown_escape = __webpack_require__(19587);
;// CONCATENATED MODULE: ./src/report/markdown/applying.ts




const ACTIVITIES = {
    create: 'creating',
    update: 'updating',
    delete: 'destroying',
    read: 'reading',
};
/** The resources that Terraform is working on. */
function applyingSections(applying) {
    if (!applying)
        return [];
    const { elapsedMs, finished, inFlight } = applying;
    const intro = `⏱️ Terraform has run for ${(0,duration/* formatDuration */.a)(elapsedMs)}, and finished ${(0,words/* plural */.LS)(finished, 'operation')}.`;
    if (inFlight.length === 0)
        return [{ rank: 'cause', head: intro }];
    const rows = listRows(inFlight, 'resource in flight', ({ address, action, elapsedMs }) => (0,markdown_escape/* tableRow */.jD)([(0,markdown_escape/* code */.aY)(address), ACTIVITIES[action] ?? (0,markdown_escape/* prose */.CS)(action, 40), (0,duration/* formatDuration */.a)(elapsedMs)]));
    return [{ rank: 'cause', head: `${intro}\n\n${(0,markdown_escape/* tableHead */.PP)(['In flight', 'Action', 'For'])}`, rows }];
}

;// CONCATENATED MODULE: ./src/report/markdown/findings.ts



const DETAIL_LIMIT = 4000;
/**
 * Only this many findings get a high rank. Fifty groups may fail alike, and their findings must leave room
 * for the unhealthy instances.
 */
const PRIORITY_FINDINGS = 5;
/**
 * Shows the main finding, unless the message already states it. An outage is left out: it is an effect, and
 * has its own line.
 */
function causeSections(health, title = 'Cause') {
    const cause = mainFinding(health);
    if (!cause || cause.code === 'outage' || health.message.includes(cause.message))
        return [];
    return [{ rank: 'cause', head: `**${title}:** ${(0,markdown_escape/* prose */.CS)(cause.message)}` }];
}
/**
 * One collapsed section for the findings, with their fixes and evidence. Text that is already in `shown` is
 * not repeated.
 */
function findingSections({ targets, findings }, shown, showsValues) {
    const names = new Map(targets.map(({ id, name }) => [id, name]));
    const rows = findings.flatMap((finding, index) => rowsOf(finding, names.get(finding.target) ?? finding.target, shown, showsValues).map((text) => ({
        rank: index < PRIORITY_FINDINGS ? 'failing-detail' : 'detail',
        noun: 'finding',
        text: () => text,
    })));
    if (rows.length === 0)
        return [];
    return [collapsed('Other findings and evidence', { rank: 'failing-target', head: '', rows })];
}
function rowsOf(finding, name, shown, showsValues) {
    const [message, fix] = [(0,markdown_escape/* prose */.CS)(finding.message), (0,markdown_escape/* prose */.CS)(finding.fix)];
    const evidence = finding.detail && showsValues ? `\n${(0,markdown_escape/* codeBlock */.DV)(finding.detail, DETAIL_LIMIT)}\n` : '';
    const isStated = shown.includes(message);
    if (isStated && shown.includes(fix))
        return evidence ? [`Evidence from ${(0,markdown_escape/* code */.aY)(name)}:\n${evidence}`] : [];
    return [`🔎 ${(0,markdown_escape/* code */.aY)(name)}: ${isStated ? 'as above.' : message}<br>🔧 ${fix}\n${evidence}`];
}

// EXTERNAL MODULE: ./src/report/plain-text.ts
var plain_text = __webpack_require__(6676);
;// CONCATENATED MODULE: ./src/report/markdown/diff.ts




const LINE_LIMIT = 600;
const PRIORITY_LINES = 40;
/**
 * The first character of each action's line, by which GitHub colours it. Every line of the diff starts with a
 * sign or a space that we add, so no value can close the code fence.
 */
const SIGNS = {
    delete: '-',
    replace: '!',
    update: '!',
    create: '+',
    import: '+',
    move: '#',
    forget: '#',
};
/**
 * The plan as a diff. When space is short, addresses are kept first, then the values of changed resources,
 * then those of new ones.
 */
function diffSection(plan, showsValues) {
    const changes = plan_counts/* ACTIONS */.kl.flatMap((action) => plan.changes.filter((change) => change.action === action));
    const rows = changes.flatMap((change) => {
        const isEdit = change.action === 'update' || change.action === 'replace';
        const values = showsValues ? change.attributes.flatMap(attributeLines) : [];
        return [
            row('outline', 'resource', resourceLine(change)),
            ...values.map((line, index) => row(isEdit && index < PRIORITY_LINES ? 'detail' : 'more-detail', 'diff line', line)),
        ];
    });
    const invocations = (plan.invocations ?? []).flatMap((invocation) => [
        row('outline', 'action', invocationLine(invocation)),
        ...(showsValues ? invocation.attributes.flatMap(attributeLines) : []).map((line) => row('detail', 'diff line', line)),
    ]);
    const outputs = plan.outputs.flatMap((output) => [
        row('outline', 'output', `! output.${output.path}`),
        ...(showsValues ? attributeLines({ ...output, path: 'value' }) : []).map((line) => row('detail', 'diff line', line)),
    ]);
    return { rank: 'outline', head: '```diff', rows: [...rows, ...invocations, ...outputs], tail: '```' };
}
/** The changes made outside Terraform. They get a low rank, because the apply does not make them. */
function driftSection(drift, showsAttributes) {
    const rows = drift.flatMap(({ action, address, attributes }) => [
        row('detail', 'drifted resource', action === 'delete' ? `- deleted ${address}` : `! changed ${address}`),
        ...(showsAttributes ? attributes : []).map(({ path }) => row('more-detail', 'diff line', `      ${path}`)),
    ]);
    return { rank: 'detail', head: '```diff', rows, tail: '```' };
}
function row(rank, noun, line) {
    return { rank, noun, text: () => (0,markdown_escape/* verbatim */.Bj)(line, LINE_LIMIT).replaceAll('\n', ' ') };
}
function resourceLine({ action, address, movedFrom, imported }) {
    return `${SIGNS[action]} ${imported ? 'import and ' : ''}${plan_counts/* VERBS */.hU[action]} ${address}${movedFrom ? ` (moved from ${movedFrom})` : ''}`;
}
function invocationLine({ address, triggeredBy, event }) {
    return `! invoke ${address}${triggeredBy ? ` (${event ?? 'a change'} of ${triggeredBy})` : ''}`;
}
function attributeLines({ path, before, after, forcesReplacement, ignored }) {
    // Skip the removal of an empty string. Providers store an unset string as empty, so a replacement appears
    // to remove dozens of them.
    if (before === '""' && after === undefined && !forcesReplacement)
        return [];
    const name = (0,words/* excerpt */.Kb)(path, 200);
    const notes = [forcesReplacement && 'forces replacement', ignored && 'not covered by the review'].filter(Boolean);
    const note = notes.length > 0 ? `  # ${notes.join(', ')}` : '';
    const [old, next] = [linesOf(before), linesOf(after)];
    if (old.length > 1 || next.length > 1)
        return [`      ${name}:${note}`, ...changedLines(old, next)];
    const [from, to] = fromFirstDifference(old[0], next[0]);
    return [
        ...(from === undefined ? [] : [`-     ${name} = ${from}${to === undefined ? note : ''}`]),
        ...(to === undefined ? [] : [`+     ${name} = ${to}${note}`]),
    ];
}
function linesOf(value) {
    if (value === undefined)
        return [];
    // A script or a policy arrives as one quoted string, and is easier to review line by line.
    const unquoted = /^"(.*)"$/s
        .exec(value)?.[1]
        ?.replace(/\\([n"\\])/g, (_, escaped) => (escaped === 'n' ? '\n' : escaped));
    return (0,plain_text/* printable */.g$)(unquoted?.includes('\n') ? unquoted : value).split('\n');
}
/**
 * Shows the lines in which two texts differ, and only counts the lines that they share at the start and the
 * end.
 */
function changedLines(old, next) {
    const start = sharedLength(old, next);
    const end = sharedLength(old.slice(start).reverse(), next.slice(start).reverse());
    const middle = (lines, sign) => lines.slice(start, lines.length - end).map((line) => `${sign}       ${line}`);
    const unchanged = (count) => (count > 0 ? [`#       (${count} unchanged)`] : []);
    return [...unchanged(start), ...middle(old, '-'), ...middle(next, '+'), ...unchanged(end)];
}
/**
 * Drops most of a long shared prefix. Otherwise both values could be cut before they differ, and look the
 * same.
 */
function fromFirstDifference(old, next) {
    if (old === undefined || next === undefined)
        return [old, next];
    const shared = sharedLength(old, next);
    return shared < LINE_LIMIT / 2 ? [old, next] : [old, next].map((value) => `…${value.slice(shared - 40)}`);
}
function sharedLength(a, b) {
    let length = 0;
    while (length < a.length && a[length] === b[length])
        length++;
    return length;
}

;// CONCATENATED MODULE: ./src/report/markdown/plan.ts





/** Shows a plan that is waiting for review. */
function proposalSections(plan, applyCommand, showsValues) {
    if (!plan.hasChanges) {
        // An update of ignored values alone has the id of an empty plan, so this plan would approve one.
        const effect = plan.ignored
            ? "to apply any update of those values, and check the fleet's health"
            : "to check the fleet's health";
        const check = applyCommand
            ? [{ rank: 'verdict', head: `Comment ${(0,markdown_escape/* code */.aY)(applyCommand)} ${effect}.` }]
            : [];
        return [...ignoredSections(plan), ...driftSections(plan, showsValues), ...check];
    }
    return [
        ...destructiveChangeSections(plan),
        ...invocationSections(plan.invocations ?? []),
        ...rollSections(plan.rolls),
        ...ignoredSections(plan),
        collapsed(showsValues ? 'Show the diff' : 'Show the resources', diffSection(plan, showsValues)),
        ...driftSections(plan, showsValues),
        { rank: 'verdict', head: approval(plan, applyCommand) },
    ];
}
/** Shows, collapsed, the plan of a run that went on to apply it. */
function appliedPlanSections(plan, showsValues) {
    return plan.hasChanges ? [collapsed(`Plan: ${(0,plan_counts/* describeCounts */.wv)(plan)}`, diffSection(plan, showsValues))] : [];
}
function driftSections({ drift }, showsValues) {
    if (!drift)
        return [];
    return [
        collapsed(`${(0,words/* plural */.LS)(drift.length, 'resource')} changed outside Terraform`, driftSection(drift, showsValues)),
    ];
}
/**
 * Lists the attributes that plan-ignore covers. It is never collapsed, because the apply may use other values
 * than the diff shows.
 */
function ignoredSections({ ignored }) {
    if (!ignored)
        return [];
    const patterns = (0,words/* listSome */.XT)(ignored.patterns.map((pattern) => (0,markdown_escape/* code */.aY)(pattern)), 20);
    return [
        {
            rank: 'verdict',
            head: `**Not covered by the review:** ${(0,markdown_escape/* code */.aY)('plan-ignore')} lets the apply use other values for ${patterns}.`,
            rows: listRows(ignored.names.filter((name) => !ignored.patterns.includes(name)), 'ignored attribute', (name) => `- ${(0,markdown_escape/* code */.aY)(name)}`),
        },
    ];
}
/** Lists what the plan destroys or replaces. It is never collapsed, because these changes cannot be undone. */
function destructiveChangeSections({ changes }) {
    const deleted = changes.filter(({ action }) => action === 'delete');
    const replaced = changes.filter((change) => change.action === 'replace' && !(0,plan_counts/* isNewTemplate */.HU)(change));
    const effects = [
        deleted.length > 0 && `destroys ${(0,words/* plural */.LS)(deleted.length, 'resource')}`,
        replaced.length > 0 && `replaces ${(0,words/* plural */.LS)(replaced.length, 'resource')}`,
    ].filter(Boolean);
    if (effects.length === 0)
        return [];
    const destructive = [...deleted, ...replaced];
    return [
        {
            rank: 'verdict',
            head: `> [!CAUTION]\n> **This plan ${effects.join(' and ')}.**`,
            rows: listRows(destructive, 'listed loss', destructiveChangeLine),
        },
    ];
}
function destructiveChangeLine({ action, address, attributes }) {
    if (action === 'delete')
        return `> - **destroy** ${(0,markdown_escape/* code */.aY)(address)}`;
    const causes = attributes
        .filter(({ forcesReplacement }) => forcesReplacement)
        .map(({ path }) => (0,markdown_escape/* code */.aY)(path, 100));
    return `> - **replace** ${(0,markdown_escape/* code */.aY)(address)}${causes.length > 0 ? `, because of ${(0,words/* listSome */.XT)(causes)}` : ''}`;
}
/**
 * Lists the actions that the plan invokes. It is never collapsed, because an action can do anything that its
 * provider can, and leaves no trace in state.
 */
function invocationSections(invocations) {
    if (invocations.length === 0)
        return [];
    const line = ({ address, triggeredBy }) => `> - **invoke** ${(0,markdown_escape/* code */.aY)(address)}${triggeredBy ? `, triggered by ${(0,markdown_escape/* code */.aY)(triggeredBy)}` : ''}`;
    return [
        {
            rank: 'verdict',
            head: `> [!WARNING]\n> **This plan invokes ${(0,words/* plural */.LS)(invocations.length, 'action')}.**`,
            rows: listRows(invocations, 'listed action', line),
        },
    ];
}
function rollSections(rolls) {
    if (rolls.length === 0)
        return [];
    const line = ({ name, instances, cause }) => (0,markdown_escape/* tableRow */.jD)([`🔄&nbsp;${(0,markdown_escape/* code */.aY)(name)}`, String(instances ?? 'known after apply'), (0,markdown_escape/* prose */.CS)(cause, 200)]);
    return [
        {
            rank: 'cause',
            head: (0,markdown_escape/* tableHead */.PP)(['Fleet that will roll', 'Instances', 'Why']),
            rows: listRows(rolls, 'fleet', line),
        },
    ];
}
function approval({ id, destroy }, applyCommand) {
    const input = (0,markdown_escape/* code */.aY)(`plan-id: ${id}`);
    if (destroy)
        return `**To destroy,** run the action with \`command: destroy\` and ${input}.`;
    if (applyCommand)
        return `**To apply,** comment ${(0,markdown_escape/* code */.aY)(applyCommand)}. Only this plan, ${(0,markdown_escape/* code */.aY)(id)}, will be applied.`;
    return `**To apply** exactly this plan, run the action with ${input}.`;
}

;// CONCATENATED MODULE: ./src/report/markdown/recovery.ts




const REFUSALS = {
    refused: 'The rollback was refused',
    'not-attempted': 'No rollback was tried',
};
/**
 * The automatic rollback, if one was started. The comment then opens with it, and shows the failed release
 * below.
 */
function automaticRollbackOf({ recovery, command }) {
    return recovery && command !== 'rollback' && !REFUSALS[recovery.status] ? recovery : undefined;
}
/** The opening sentences of a comment on an automatic rollback. */
function describeRecovery({ status, message, commit, targets }) {
    if (status === 'failed' || commit === undefined)
        return (0,markdown_escape/* prose */.CS)(message);
    const destination = `commit ${(0,markdown_escape/* code */.aY)((0,words/* shortCommit */.Ax)(commit))}`;
    const rest = targets.every((target) => (0,verdict/* passes */.W)(target.status))
        ? ''
        : ' What was unhealthy before it still is.';
    return status === 'running'
        ? `The release failed its health checks. Returning to ${destination}.`
        : `**Recovered.** The release failed its health checks, and was rolled back to ${destination}.${rest}`;
}
function refusalSections(recovery) {
    const title = recovery && REFUSALS[recovery.status];
    return title ? [{ rank: 'verdict', head: `**${title}.** ${(0,markdown_escape/* prose */.CS)(recovery.message)}` }] : [];
}
function notRevertedSections(addresses) {
    if (addresses.length === 0)
        return [];
    const rows = listRows(addresses, 'unreverted resource', (address) => `- ${(0,markdown_escape/* code */.aY)(address)}`);
    return [{ rank: 'cause', head: '**Not reverted,** and still as the later release left them:', rows }];
}

;// CONCATENATED MODULE: ./src/report/markdown/release-changes.ts



/** The variables and files that differ from the last deployment. */
function releaseChangeSections(changes, showsValues) {
    if (!changes)
        return [];
    const since = `the last deployment (${(0,markdown_escape/* code */.aY)((0,words/* shortCommit */.Ax)(changes.since))})`;
    const lines = [
        ...changes.variables.map((variable) => `- Variable ${describeVariable(variable, showsValues)}`),
        ...(changes.files ?? []).map((file) => `- ${file.startsWith('module.') ? 'Downloaded' : 'File'} ${(0,markdown_escape/* code */.aY)(file)}`),
    ];
    if (lines.length > 0)
        return [
            { rank: 'cause', head: `**Changed since ${since}:**`, rows: listRows(lines, 'changed input', String) },
        ];
    if (!changes.files)
        return [];
    const head = `No variable or source file differs from ${since}, so the changes come from a secret, a data source or the cloud.`;
    return [{ rank: 'cause', head }];
}
function describeVariable({ path, before, after }, showsValues) {
    if (!showsValues || after === undefined)
        return (0,markdown_escape/* code */.aY)(path);
    return `${(0,markdown_escape/* code */.aY)(path)}: ${before === undefined ? 'now' : `${(0,markdown_escape/* code */.aY)(before)} →`} ${(0,markdown_escape/* code */.aY)(after)}`;
}

;// CONCATENATED MODULE: ./src/report/markdown/serving.ts
// Which versions serve, in words.


const VERSION_LIMIT = 80;
const ROLLBACK_WORDS = () => ({ current: 'restored', other: 'outgoing' });
/**
 * Calls the expected version `new` if this run rolled it out or old instances remain, and otherwise
 * `current`.
 */
function versionWordsFor({ command, plan }) {
    if (command === 'rollback')
        return ROLLBACK_WORDS;
    return ({ address, instances }) => {
        const isRolled = command === 'apply' && plan?.rolls.some((roll) => roll.address === address);
        return {
            current: isRolled || instances.some(({ current }) => !current) ? 'new' : 'current',
            other: 'old',
        };
    };
}
/** Such as "old `web:3`". */
function versionLabel({ version, current }, versionWords) {
    return (version && `${current ? versionWords.current : versionWords.other}&nbsp;${(0,markdown_escape/* code */.aY)(version, VERSION_LIMIT)}`);
}
/** Such as "2 instances of `web` on the old version (`web:3`)". */
function describeServing(fleet, versionWords) {
    const name = (0,markdown_escape/* code */.aY)(fleet.name);
    if (fleet.unread)
        return `unknown for ${name}`;
    if (fleet.serving === undefined)
        return `unknown for ${name}, which nothing checks`;
    const serving = fleet.instances.filter((instance) => instance.serving);
    if (serving.length === 0)
        return `no instance of ${name}`;
    const shares = [false, true].flatMap((current) => {
        const instances = serving.filter((instance) => instance.current === current);
        const versions = [...new Set(instances.flatMap(({ version }) => version ?? []))];
        if (versions.length === 0)
            return [];
        const names = (0,words/* listSome */.XT)(versions.map((version) => (0,markdown_escape/* code */.aY)(version, VERSION_LIMIT)));
        const word = current ? versionWords.current : versionWords.other;
        return [{ count: instances.length, text: `on the **${word}** version (${names})` }];
    });
    const total = `${(0,words/* plural */.LS)(serving.length, 'instance')} of ${name}`;
    const [only] = shares;
    if (!only)
        return total;
    if (only.count === serving.length)
        return `${total} ${only.text}`;
    return `${total}: ${shares.map(({ count, text }) => `${count} ${text}`).join(' and ')}`;
}

// EXTERNAL MODULE: ./src/report/impact.ts
var impact = __webpack_require__(53950);
;// CONCATENATED MODULE: ./src/report/markdown/overview.ts
// The lines under the title: whether users are affected, what serves, and the one thing to do.





const MAX_FLEETS = 3;
const IMPACT_LABELS = {
    outage: '🔴 **Likely affected:**',
    reduced: '🟠 Possibly affected:',
    unknown: '❔ Unknown:',
    none: '🟢 No sign of impact:',
};
const REVERT = 'Revert or fix the change. The code still holds the bad change, so the next apply would deploy it again.';
function overviewSections(report) {
    const lines = Object.entries({ Users: users(report), ...serving(report), 'To do': action(report) })
        .filter(([, text]) => text)
        .map(([title, text]) => `**${title}:** ${text}`);
    if (lines.length === 0)
        return [];
    return [{ rank: 'verdict', head: lines.length > 1 ? `- ${lines.join('\n- ')}` : lines.join('') }];
}
function users(report) {
    const { targets, stale } = (0,impact/* latestTargets */.EX)(report);
    if (targets.length === 0) {
        if (report.applying && report.result === 'running' && report.command !== 'destroy')
            return `${IMPACT_LABELS.unknown} health is checked when the apply ends.`;
        return mayHaveChanged(report) ? `${IMPACT_LABELS.unknown} health has not been read.` : undefined;
    }
    const { level, evidence } = (0,impact/* impactOf */.ux)(targets, stale);
    if (stale)
        return `${IMPACT_LABELS[level === 'none' ? 'unknown' : level]} when last read, before the rollback, ${(0,markdown_escape/* prose */.CS)(evidence)}.`;
    const earlier = targets === report.targets ? undefined : (0,impact/* impactOf */.ux)(report.targets, true);
    const past = level === 'none' && earlier && ['outage', 'reduced'].includes(earlier.level)
        ? ` **Before the rollback,** ${(0,markdown_escape/* prose */.CS)(earlier.evidence)}.`
        : '';
    return `${IMPACT_LABELS[level]} ${(0,markdown_escape/* prose */.CS)(evidence)}.${past}`;
}
function mayHaveChanged({ failureReason, command, plan }) {
    const applies = ['apply', 'rollback', 'destroy'].includes(command ?? '') && plan?.hasChanges === true;
    return applies && ['apply-failed', 'cloud-access', 'cancelled'].includes(failureReason ?? '');
}
/**
 * Says which versions the first few groups serve. The targets are sorted worst first, so failing groups are
 * the ones shown.
 */
function serving(report) {
    const { targets, stale } = (0,impact/* latestTargets */.EX)(report);
    const versionWordsOf = targets === report.targets ? versionWordsFor(report) : ROLLBACK_WORDS;
    const fleets = targets.filter(impact/* isFleet */.xP);
    if (fleets.length === 0)
        return {};
    const shown = fleets.slice(0, MAX_FLEETS).map((fleet) => describeServing(fleet, versionWordsOf(fleet)));
    const more = fleets.length > MAX_FLEETS ? [`${fleets.length - MAX_FLEETS} more below`] : [];
    return { [stale ? 'Serving before the rollback' : 'Serving now']: `${[...shown, ...more].join('; ')}.` };
}
function action(report) {
    const { result, recovery, command, targets } = report;
    if (recovery?.status === 'running')
        return 'Wait for the rollback. This comment follows it.';
    if (command === 'rollback' && recovery?.status === 'recovered')
        return 'To stay on this version, revert the newer code before the next apply.';
    if (recovery?.status === 'recovered')
        return REVERT;
    const advice = adviceOf(report);
    if (advice !== undefined)
        return (0,markdown_escape/* prose */.CS)(advice);
    if (recovery && recovery.status !== 'not-attempted' && command !== 'rollback')
        return REVERT;
    if (targets.length === 0)
        return undefined;
    if (result === 'running')
        return (0,impact/* hasOutage */.Cu)(report)
            ? 'Look at the instances below now.'
            : 'Nothing yet. This comment follows the run.';
    if (result === 'healthy')
        return 'Nothing.';
    return targets.every(({ status }) => (0,verdict/* passes */.W)(status)) ? undefined : 'Look at what does not pass, below.';
}
/**
 * The fix to suggest. After a failed automatic rollback, it is the fix for the rollback's failure and not the
 * release's.
 */
function adviceOf(report) {
    const { recovery, command } = report;
    if (recovery?.status === 'failed' && command !== 'rollback')
        return mainFinding(recovery)?.fix;
    return report.fix ?? mainFix(report);
}

;// CONCATENATED MODULE: ./src/report/markdown/instances.ts



const MAX_BALANCER_COLUMNS = 12;
const WORD_LIMIT = 80;
const REASON_LIMIT = 300;
/** One row for each instance, in the order given. */
function instanceTable(instances, versionWords) {
    const columns = columnsFor(instances, versionWords).filter(({ cell }) => instances.some((instance) => cell(instance) !== undefined));
    return {
        head: (0,markdown_escape/* tableHead */.PP)(columns.map(({ title }) => title)),
        rows: instances.map((instance, index) => ({
            rank: rankOf(instance, index),
            noun: 'instance',
            text: () => (0,markdown_escape/* tableRow */.jD)(columns.map(({ cell }) => cell(instance) ?? '–')),
        })),
    };
}
/**
 * Ranks the rows so that every group shows one unhealthy instance before any shows ten, and ten before any
 * shows all.
 */
function rankOf({ sick, status }, index) {
    if (!sick)
        return (0,verdict/* passes */.W)(status) ? 'detail' : 'outline';
    if (index === 0)
        return 'failing-target';
    return index < 10 ? 'failing-detail' : 'more-failing-detail';
}
function columnsFor(instances, versionWords) {
    return [
        { title: 'Instance', cell: identity },
        { title: 'Version', cell: (instance) => versionLabel(instance, versionWords) },
        { title: 'State', cell: ({ state }) => (0,markdown_escape/* prose */.CS)(state, WORD_LIMIT) },
        { title: 'Group check', cell: ({ check }) => check && (0,markdown_escape/* prose */.CS)(check, WORD_LIMIT) },
        ...balancersOf(instances).map(balancerColumn),
        {
            title: 'Why',
            cell: ({ status, reason, serving, current }) => {
                if (status === 'healthy')
                    return undefined;
                return serving && !current ? 'still serving' : (0,markdown_escape/* prose */.CS)(reason, REASON_LIMIT);
            },
        },
    ];
}
/** The load balancers that get a column. If there are too many, those that reject an instance come first. */
function balancersOf(instances) {
    const states = instances.flatMap(({ balancers }) => balancers);
    const all = new Map(states.map((balancerState) => [balancerState.id, balancerState]));
    if (all.size <= MAX_BALANCER_COLUMNS)
        return [...all.values()];
    const rejecting = states
        .filter(({ healthy }) => !healthy)
        .map((balancerState) => [balancerState.id, balancerState]);
    return [...new Map([...rejecting, ...all]).values()].slice(0, MAX_BALANCER_COLUMNS);
}
function balancerColumn({ id, name }) {
    return {
        title: `LB ${(0,markdown_escape/* code */.aY)(name, WORD_LIMIT)}`,
        cell: ({ balancers }) => {
            const balancerState = balancers.find((candidate) => candidate.id === id);
            return balancerState && (0,markdown_escape/* prose */.CS)(balancerState.state, WORD_LIMIT);
        },
    };
}
/** The zone goes under the name, since one more column would not fit the width of a comment. */
function identity(instance) {
    const zone = instance.zone ? `<br><sub>${(0,markdown_escape/* prose */.CS)(instance.zone, WORD_LIMIT)}</sub>` : '';
    return `${iconOf(instance)}&nbsp;${(0,markdown_escape/* link */.nf)((0,markdown_escape/* code */.aY)(instance.name), instance.link)}${zone}`;
}
function iconOf({ sick, status, current }) {
    if (sick || status === 'failed')
        return '🔴';
    return { healthy: '🟢', unverified: '🟡', converging: current ? '⚪' : '🔵' }[status];
}

;// CONCATENATED MODULE: ./src/report/markdown/targets.ts







/** In a table with more rows than this, the instances that pass go into a collapsed section. */
const SHORT_TABLE = 10;
const targets_REASON_LIMIT = 500;
/**
 * Shows the groups that need attention, then the healthy ones, then the targets that list no instances. Text
 * that is already in `shown` is not repeated.
 */
function targetSections(targets, phase, shown, versionWordsOf) {
    const groups = targets.filter(impact/* isFleet */.xP);
    const others = targets.filter((target) => !(0,impact/* isFleet */.xP)(target));
    const notHealthy = groups.filter(needsAttention);
    if (phase === 'past') {
        const failing = others.filter(needsAttention);
        return [
            ...notHealthy.map((group) => collapsedGroup(group, phase, versionWordsOf(group))),
            ...(failing.length > 0
                ? [collapsed('Other targets when the release failed', targetTable(failing, phase))]
                : []),
        ];
    }
    // A load balancer that only waits or fails along with its groups is no reason to expand the table.
    const addsInformation = (target) => needsAttention(target) &&
        (target.role !== 'balancer' || target.unread === true || notHealthy.length === 0);
    const table = targetTable(others, phase);
    const isOpen = groups.length === 0 || others.some(addsInformation);
    return [
        ...notHealthy.flatMap((group) => expandedGroup(group, phase, shown, versionWordsOf(group))),
        ...groups
            .filter((group) => !needsAttention(group))
            .map((group) => collapsedGroup(group, phase, versionWordsOf(group))),
        ...(others.length > 0 ? [isOpen ? table : collapsed((0,words/* plural */.LS)(others.length, 'other target'), table)] : []),
    ];
}
function needsAttention({ status, unread, instances }) {
    return status !== 'healthy' || unread === true || instances.some(({ sick }) => sick);
}
function targets_rankOf(target) {
    return (0,verdict/* passes */.W)(target.status) && !target.instances.some(({ sick }) => sick) ? 'outline' : 'failing-target';
}
function expandedGroup(group, phase, shown, versionWords) {
    const instances = group.instances;
    const isCollapsed = ({ sick, status }) => instances.length > SHORT_TABLE && !sick && (0,verdict/* passes */.W)(status);
    const title = `#### ${targets_iconOf(group, phase)} ${nameOf(group)} · ${group.title}`;
    const isCounted = !group.unread && group.serving !== undefined;
    const reason = shown.includes(reasonOf(group)) ? '' : `<br><sub>${reasonOf(group)}</sub>`;
    const status = isCounted ? countsOf(group, phase, versionWords) + reason : reasonOf(group);
    const open = groupSection(group, `${title}\n\n${bar(group)} ${status}`, instances.filter((instance) => !isCollapsed(instance)), versionWords);
    const rest = instances.filter(isCollapsed);
    if (rest.length === 0)
        return [open];
    const word = rest.every(({ status }) => status === 'healthy') ? 'healthy' : 'running';
    return [
        open,
        collapsed((0,words/* plural */.LS)(rest.length, `${word} instance`), {
            rank: 'detail',
            ...instanceTable(rest, versionWords),
        }),
    ];
}
function collapsedGroup(group, phase, versionWords) {
    const name = (0,markdown_escape/* htmlCode */.h8)(group.name);
    const title = phase === 'past'
        ? `${name} when the release failed: ${countsOf(group, phase, versionWords)}`
        : `${targets_iconOf(group, phase)} ${name} · ${group.title} &nbsp;${bar(group)} ${group.healthy}/${group.desired}`;
    return collapsed(title, groupSection(group, `${nameOf(group)}: ${reasonOf(group)}`, group.instances, versionWords));
}
/** Such as `2 old serving, 1 new sick`. */
function countsOf({ instances, serving }, phase, versionWords) {
    const counts = new Map();
    const conditionOf = (instance) => {
        // While the gate runs, word it mildly for a new instance, because one that is still booting fails its
        // checks too.
        if (instance.sick)
            return phase === 'live' && instance.current ? 'not healthy yet' : 'sick';
        if (serving === undefined)
            return 'unchecked';
        return instance.serving ? 'serving' : 'not serving';
    };
    for (const instance of instances.toSorted((a, b) => Number(b.serving) - Number(a.serving))) {
        const versionWord = instance.current ? versionWords.current : versionWords.other;
        const words = versionWord === 'current' ? conditionOf(instance) : `${versionWord} ${conditionOf(instance)}`;
        counts.set(words, (counts.get(words) ?? 0) + 1);
    }
    return [...counts].map(([words, count]) => `${count} ${words}`).join(', ') || 'no instances';
}
function groupSection(group, intro, instances, versionWords) {
    const section = { rank: targets_rankOf(group), noun: 'target', head: intro };
    if (instances.length === 0)
        return section;
    const { head, rows } = instanceTable(instances, versionWords);
    return { ...section, head: `${intro}\n\n${head}`, rows };
}
function targetTable(targets, phase) {
    return {
        rank: targets.some((target) => targets_rankOf(target) === 'failing-target') ? 'failing-target' : 'outline',
        head: (0,markdown_escape/* tableHead */.PP)(['Target', 'Kind', 'Status']),
        rows: targets.map((target) => ({
            rank: targets_rankOf(target),
            noun: 'target',
            text: () => (0,markdown_escape/* tableRow */.jD)([`${targets_iconOf(target, phase)}&nbsp;${nameOf(target)}`, target.title, reasonOf(target)]),
        })),
    };
}
function nameOf(target) {
    return (0,markdown_escape/* link */.nf)((0,markdown_escape/* code */.aY)(target.name), target.link);
}
function reasonOf({ reason, unread, instances }) {
    return (0,markdown_escape/* prose */.CS)(reason, targets_REASON_LIMIT) + (unread && instances.length > 0 ? ' _(instances as last read)_' : '');
}
function targets_iconOf({ status, unread, instances }, phase) {
    if (unread)
        return '❔';
    if (status === 'converging')
        return phase !== 'live' && instances.some(({ sick }) => sick) ? '❌' : '⏳';
    return { healthy: '✅', unverified: '⚠️', failed: '❌' }[status];
}
function bar(target) {
    const { passing, old, unhealthy, waiting } = (0,progress/* progressOf */.j)(target);
    const isProven = !target.unread && ![target, ...target.instances].some(({ status }) => status === 'unverified');
    return ((isProven ? '🟩' : '🟨').repeat(passing) +
        '🟦'.repeat(old) +
        '🟥'.repeat(unhealthy) +
        '⬜'.repeat(waiting));
}

;// CONCATENATED MODULE: ./src/report/markdown/document.ts

















/** GitHub refuses a comment over 65,536 characters, and drops a step's summary over 1 MiB. */
const COMMENT_BYTES = 60_000;
const SUMMARY_BYTES = 1_000_000;
const document_DETAIL_LIMIT = 6000;
/**
 * Captures a group's counts from the gate's message. It drops the sentence on an outage before them, which
 * the title repeats, and the reasons after them.
 */
const COUNTS = /^(?:No instance of .+? serves\. )?(\S+: \d+ of \d+ [\w ]+);.*/s;
/** The failures that leave a plan unapplied. The comment then shows that plan for review. */
const UNAPPLIED = [
    'not-authorized',
    'not-reviewed',
    'plan-changed',
    'drift',
];
/** The body of a pull request comment, short enough to leave `reservedBytes` for a hidden marker. */
function renderComment(report, mode, reservedBytes = 0) {
    return fit(sectionsOf((0,display_names/* withDisplayNames */.N)(report), mode === 'full'), COMMENT_BYTES - reservedBytes);
}
function renderSummary(report, mode) {
    return fit(sectionsOf((0,display_names/* withDisplayNames */.N)(report), mode === 'full'), SUMMARY_BYTES);
}
function sectionsOf(report, showsValues) {
    const { plan, recovery, detail } = report;
    const isProposal = report.result === 'planned' || UNAPPLIED.includes(report.failureReason);
    const rollback = automaticRollbackOf(report);
    const intro = rollback ? rollbackIntro(report, rollback) : verdictIntro(report);
    const shown = intro.map(({ head }) => head).join('\n');
    const findings = [...report.findings, ...(recovery?.findings ?? [])];
    return [
        titleSection(report),
        ...intro,
        ...notRevertedSections(recovery?.notReverted ?? []),
        ...progressSections(report),
        ...(detail && showsValues ? [{ rank: 'cause', head: (0,markdown_escape/* codeBlock */.DV)(detail, document_DETAIL_LIMIT) }] : []),
        ...(plan && isProposal
            ? [
                ...planTitle(report),
                ...releaseChangeSections(report.releaseChanges, showsValues),
                ...proposalSections(plan, report.applyCommand, showsValues),
            ]
            : []),
        ...(rollback
            ? targetSections(rollback.targets, rollback.status === 'running' ? 'live' : 'final', shown, ROLLBACK_WORDS)
            : []),
        ...targetSections(report.targets, phaseOf(report), shown, versionWordsFor(report)),
        ...findingSections({ ...report, findings }, shown, showsValues),
        ...(plan && !isProposal ? appliedPlanSections(plan, showsValues) : []),
        ...warningSections(report.warnings),
        ...footer(report),
    ];
}
function titleSection(report) {
    const { icon, title } = (0,headline/* headlineOf */.g)(report);
    return { rank: 'verdict', head: `## ${icon} ${title}${report.label ? ` · ${(0,markdown_escape/* code */.aY)(report.label)}` : ''}` };
}
function verdictIntro(report) {
    const { result, plan, message, recovery, command } = report;
    const repeatsTitle = result === 'planned' && plan && message.includes((0,plan_counts/* describeCounts */.wv)(plan));
    const cause = report.fix === undefined ? causeSections(report, report.failureReason ? 'Cause' : 'Found') : [];
    // Keep only the counts. The reasons after them are in the instances' table, and would distract from the
    // cause.
    const shortMessage = result === 'running' || cause.length > 0 ? message.replace(COUNTS, '$1') : message;
    const text = (0,markdown_escape/* prose */.CS)(command === 'rollback' && recovery ? `${recovery.message} ${shortMessage}` : shortMessage);
    // Make a failure bold only when there are no targets. With targets, bold is kept for the labels of the
    // lines below.
    const head = report.failureReason && report.targets.length === 0 ? `**${text}**` : text;
    return [
        ...(repeatsTitle ? [] : [{ rank: 'verdict', head }]),
        ...cause,
        ...overviewSections(report),
        ...refusalSections(recovery),
    ];
}
function rollbackIntro(report, recovery) {
    const found = mainFinding(report)?.message;
    const cause = found === undefined || report.message.includes(found) ? report.message : found;
    return [
        { rank: 'verdict', head: describeRecovery(recovery) },
        ...(recovery.status === 'failed' ? causeSections(recovery) : []),
        ...overviewSections(report),
        { rank: 'cause', head: `**Why the release failed:** ${(0,markdown_escape/* prose */.CS)(cause)}` },
    ];
}
function progressSections(report) {
    const { result, recovery, applying, gate } = report;
    if (applying && (result === 'running' || recovery?.status === 'running'))
        return applyingSections(applying);
    return gate && phaseOf(report) === 'live' ? [{ rank: 'verdict', head: `⏱️ ${(0,progress/* describeWait */.N)(gate)}` }] : [];
}
function planTitle({ result, failureReason, plan }) {
    if (result === 'planned' || !plan)
        return [];
    const title = failureReason === 'drift' ? 'To match the code again' : 'The plan now';
    return [{ rank: 'verdict', head: `### 📋 ${title}: ${(0,plan_counts/* describeCounts */.wv)(plan)}` }];
}
function phaseOf({ result, recovery }) {
    if (recovery && (recovery.targets.length > 0 || recovery.status === 'running'))
        return 'past';
    return result === 'running' && !recovery ? 'live' : 'final';
}
function warningSections(warnings) {
    return warnings.map((warning, index) => ({
        rank: index < 5 ? 'cause' : 'detail',
        noun: 'warning',
        head: `⚠️ ${(0,markdown_escape/* prose */.CS)(warning, 500)}`,
    }));
}
function footer(report) {
    const { commit, plan, runUrl, gate } = report;
    const facts = [
        gate && phaseOf(report) !== 'live' && `watched for ${(0,duration/* formatDuration */.a)(gate.elapsedMs)}`,
        commit && `commit ${(0,markdown_escape/* code */.aY)((0,words/* shortCommit */.Ax)(commit))}`,
        plan && `plan ${(0,markdown_escape/* code */.aY)(plan.id)}`,
        runUrl && (0,markdown_escape/* link */.nf)('run log', runUrl),
    ].filter(Boolean);
    return [{ rank: 'verdict', head: `<sub>${['Terraform Health Gate', ...facts].join(' · ')}</sub>` }];
}


/***/ }),

/***/ 19587:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bj: () => (/* binding */ verbatim),
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   PP: () => (/* binding */ tableHead),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   h8: () => (/* binding */ htmlCode),
/* harmony export */   jD: () => (/* binding */ tableRow),
/* harmony export */   nf: () => (/* binding */ link)
/* harmony export */ });
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77522);
/* harmony import */ var _plain_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6676);
// Text from clouds, Terraform or users enters Markdown only through these functions, which also bound its size.


const NAME_LIMIT = 300;
const SENTENCE_LIMIT = 1500;
const LINK_LIMIT = 1000;
const ZERO_WIDTH_SPACE = '\u200b';
/** A phrase in backticks with the punctuation around it, or else one word. */
const TOKEN = /(\(?)`([^`]+)`([.,;:)]*)(?= |$)|[^ ]+/g;
/**
 * Words that GitHub turns into mentions, references, links or emoji even when escaped. Only code formatting
 * prevents that.
 */
const AUTOLINKED_WORD = /@|#\d|gh-\d|:\/\/|www\.|:[\w+-]+:/i;
/**
 * Escapes text as one line of prose. The result is safe at the start of a line, in emphasis and in a table's
 * cell.
 */
function prose(text, limit = SENTENCE_LIMIT) {
    return oneLine(text, limit)
        .replace(TOKEN, (word, before, quoted, after) => quoted?.trim() ? before + code(quoted, limit) + after : proseWord(word, limit))
        .replace(/^[-+=]/, '\\$&')
        .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}
function proseWord(word, limit) {
    if (!AUTOLINKED_WORD.test(word))
        return word.replace(/[\\`*[\]<>~&$#]|(?<=<)!|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&');
    const [, before = '', core = '', after = ''] = /^([("']*)(.*?)([.,;)"']{0,3})$/.exec(word) ?? [];
    return before + code(core, limit) + after;
}
function code(text, limit = NAME_LIMIT) {
    const content = withoutMarkers(oneLine(text, limit));
    if (content === '')
        return '';
    const ticks = backticksAround(content, 1);
    return ticks.length > 1 ? `${ticks} ${content} ${ticks}` : ticks + content + ticks;
}
/** Formats text as code where GitHub reads HTML and not Markdown, such as in a `<summary>`. */
function htmlCode(text) {
    const escaped = oneLine(text, NAME_LIMIT).replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
    return `<code>${escaped}</code>`;
}
/**
 * Links `label`, which is Markdown. Returns the bare label if the URL is not a web address, or was partly
 * redacted.
 */
function link(label, url) {
    if (url === undefined || url.length > LINK_LIMIT || !/^https?:\/\/[!-~]+$/.test(url) || url.includes('***'))
        return label;
    const target = url.replace(/[()<>[\]\\`|"']/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
    // Put the link beside a label that holds brackets or backticks, because parsers disagree on where such a
    // label ends.
    return /^`?[^`[\]\\]*`?$/.test(label) ? `[${label}](${target})` : `${label} [↗](${target})`;
}
function codeBlock(text, limit) {
    const content = verbatim(text.trimEnd(), limit);
    const fence = backticksAround(content, 3);
    return `${fence}text\n${content}\n${fence}`;
}
/** Text for the inside of a fence. */
function verbatim(text, limit) {
    return withoutMarkers((0,_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)((0,_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(text, limit)));
}
/**
 * Joins cells, which are Markdown. A zero-width space goes between a backslash and a pipe, because parsers
 * disagree on that pair.
 */
function tableRow(cells) {
    const escaped = cells.map((cell) => cell.replaceAll('\\|', `\\${ZERO_WIDTH_SPACE}|`).replaceAll('|', '\\|'));
    return `| ${escaped.join(' | ')} |`;
}
function tableHead(titles) {
    return `${tableRow(titles)}\n|${' :-- |'.repeat(titles.length)}`;
}
function oneLine(text, limit) {
    return (0,_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)((0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .excerpt */ .Kb)(text, limit)).trim();
}
/**
 * Breaks up `<!--`. It is harmless inside code, but a search of the comment's raw body could take it for a
 * hidden marker.
 */
function withoutMarkers(text) {
    return text.replaceAll('<!--', `<!${ZERO_WIDTH_SPACE}--`);
}
function backticksAround(text, atLeast) {
    const runs = text.match(/`+/g) ?? [];
    return '`'.repeat(Math.max(atLeast, ...runs.map((run) => run.length + 1)));
}


/***/ }),

/***/ 76305:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ literal),
/* harmony export */   z: () => (/* binding */ parseHcl)
/* harmony export */ });
/* harmony import */ var _tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93788);
// A minimal HCL parser: it finds names, blocks and literal values, and evaluates nothing. The action needs
// the secrets, the backend and the required version before Terraform is installed or prints anything.

function parseHcl(source) {
    const tokens = (0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .tokenize */ .q)(source);
    const top = { attributes: new Map(), blocks: [] };
    const open = [];
    const fail = (problem, at) => new _tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .s(problem, source, tokens[at]?.start ?? source.trimEnd().length);
    for (let at = 0; at < tokens.length; at++) {
        const name = tokens[at];
        const body = open.at(-1) ?? top;
        if (name === undefined || name.kind === 'newline')
            continue;
        if (isSymbol(name, '}') && open.pop())
            continue;
        if (name.kind !== 'word')
            throw fail('expected name = value', at);
        if (isSymbol(tokens[at + 1], '=')) {
            const end = expressionEnd(tokens, at + 2);
            if (end === undefined)
                throw fail('a bracket is not closed', at);
            if (end === at + 2)
                throw fail('a value is missing', at);
            body.attributes.set(name.text, toAttribute(source, tokens.slice(at + 2, end)));
            at = end - 1;
        }
        else {
            const block = { type: name.text, labels: [], attributes: new Map(), blocks: [] };
            for (let label = tokens[++at]; isScalar(label); label = tokens[++at])
                block.labels.push(label.text);
            if (!isSymbol(tokens[at], '{'))
                throw fail('expected name = value', at);
            body.blocks.push(block);
            open.push(block);
        }
    }
    if (open.length > 0)
        throw fail('a block is not closed', tokens.length);
    return top;
}
/** The value of an attribute that is one string, number or keyword. */
function literal(body, name) {
    const scalars = body.attributes.get(name)?.scalars;
    return scalars?.length === 1 ? scalars[0] : undefined;
}
function expressionEnd(tokens, from) {
    let depth = 0;
    for (let at = from; at < tokens.length; at++) {
        const token = tokens[at];
        if (depth === 0 && (token?.kind === 'newline' || isSymbol(token, '}')))
            return at;
        depth += Number(isSymbol(token, '{[(')) - Number(isSymbol(token, '}])'));
    }
    return depth === 0 ? tokens.length : undefined;
}
function toAttribute(source, tokens) {
    const values = tokens.filter((token, at) => isScalar(token) && !isSymbol(tokens[at + 1], '=:('));
    return {
        source: source.slice(tokens[0]?.start, tokens.at(-1)?.end),
        scalars: values.map(({ text }) => text),
    };
}
function isSymbol(token, symbols) {
    return token?.kind === 'symbol' && symbols.includes(token.text);
}
function isScalar(token) {
    return token?.kind === 'word' || token?.kind === 'string';
}


/***/ }),

/***/ 93788:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ tokenize),
/* harmony export */   s: () => (/* binding */ HclError)
/* harmony export */ });
/** A syntax error. Its message never quotes the source, which may be secret. */
class HclError extends Error {
    constructor(problem, source, offset) {
        super(`line ${source.slice(0, offset).split('\n').length}: ${problem}`);
    }
}
const MAX_NESTING = 100;
const BLANK = /[^\S\n]+|(?:#|\/\/)[^\n]*/y;
const WORD = /\d+(?:\.\d+)?(?![\p{L}\p{N}_-])|[\p{L}\p{N}_][\p{L}\p{N}_-]*/uy;
const HEREDOC = /<<-?([\p{L}_][\p{L}\p{N}_-]*)([ \t]*)\n/uy;
const STRING_STOP = /\\.|\$\$\{|%%\{|[$%]\{|["\n]/g;
const ESCAPE = /\\u([\da-f]{4})|\\U(00(?:0[\da-f]|10)[\da-f]{4})|\\([nrt"\\])|([$%])\4\{/gi;
const CONTROLS = { n: '\n', r: '\r', t: '\t' };
/** Splits HCL with LF line ends into tokens, without its comments. */
function tokenize(source) {
    const tokens = [];
    for (let token = nextToken(source, 0, 0); token; token = nextToken(source, token.end, 0))
        tokens.push(token);
    return tokens;
}
function nextToken(source, from, depth) {
    const start = skipBlanks(source, from);
    const first = source[start];
    if (first === undefined)
        return undefined;
    if (first === '"')
        return quotedString(source, start, depth);
    const heredoc = matchAt(HEREDOC, source, start);
    if (heredoc)
        return heredocString(source, heredoc);
    const word = matchAt(WORD, source, start)?.[0];
    if (word !== undefined)
        return { kind: 'word', text: word, start, end: start + word.length };
    return { kind: first === '\n' ? 'newline' : 'symbol', text: first, start, end: start + 1 };
}
function skipBlanks(source, from) {
    for (let at = from;;) {
        if (source.startsWith('/*', at)) {
            const close = source.indexOf('*/', at + 2);
            if (close < 0)
                throw new HclError('a comment is not closed', source, at);
            at = close + 2;
        }
        else {
            const blank = matchAt(BLANK, source, at);
            if (!blank)
                return at;
            at += blank[0].length;
        }
    }
}
function quotedString(source, start, depth) {
    for (let at = start + 1;;) {
        const stop = matchAt(STRING_STOP, source, at);
        if (!stop || stop[0] === '\n')
            throw new HclError('a quoted string is not closed', source, start);
        at = stop.index + stop[0].length;
        if (stop[0] === '"')
            return { kind: 'string', text: unescape(source.slice(start + 1, at - 1)), start, end: at };
        if (stop[0] === '${' || stop[0] === '%{')
            at = skipInterpolation(source, at, depth + 1);
    }
}
function skipInterpolation(source, from, depth) {
    if (depth > MAX_NESTING)
        throw new HclError('strings are nested too deeply', source, from);
    let at = from;
    for (let open = 1; open > 0;) {
        const token = nextToken(source, at, depth);
        if (!token)
            throw new HclError('an interpolation is not closed', source, from);
        if (token.kind === 'symbol')
            open += Number(token.text === '{') - Number(token.text === '}');
        at = token.end;
    }
    return at;
}
function heredocString(source, opening) {
    if (opening[2])
        throw new HclError('spaces follow the marker that opens a heredoc', source, opening.index);
    const from = opening.index + opening[0].length;
    const close = matchAt(new RegExp(`^[ \\t]*${opening[1] ?? ''}[ \\t]*$`, 'gm'), source, from);
    if (!close)
        throw new HclError('a heredoc is not closed', source, opening.index);
    const text = source.slice(from, close.index).replace(/([$%])\1\{/g, '$1{');
    return { kind: 'string', text, start: opening.index, end: close.index + close[0].length };
}
function unescape(text) {
    return text.replace(ESCAPE, (whole, short, long, character) => {
        const code = short ?? long;
        if (code !== undefined)
            return String.fromCodePoint(parseInt(code, 16));
        return character === undefined ? whole.slice(1) : (CONTROLS[character] ?? character);
    });
}
function matchAt(pattern, source, offset) {
    pattern.lastIndex = offset;
    return pattern.exec(source);
}


/***/ }),

/***/ 90166:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cp: () => (/* binding */ InputFiles),
/* harmony export */   FI: () => (/* binding */ readAssignments),
/* harmony export */   JB: () => (/* binding */ filterAssignments),
/* harmony export */   k6: () => (/* binding */ parseAssignments)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83333);
/* harmony import */ var _core_text_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80751);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(86153);
/* harmony import */ var _hcl_tokens_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93788);
/* harmony import */ var _hcl_parser_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76305);







const MAX_FILE_MIB = 8;
function readAssignments(input, { file, name }) {
    return parseAssignments(input, (0,_core_text_file_js__WEBPACK_IMPORTED_MODULE_3__/* .readTextFile */ .Gu)(input, file, MAX_FILE_MIB), name);
}
function parseAssignments(input, written, name = input) {
    const text = `${written.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n')}\n`;
    const where = name === input ? '' : `${name}, `;
    const isJson = text.trimStart().startsWith('{');
    if (text.includes('\0'))
        throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .invalidInput */ .aY)(input, `${name} is not text.`, 'Save it as UTF-8.');
    if (isJson) {
        const json = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_6__/* .tryParseJson */ .Bl)(text);
        if (!(0,_core_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(json))
            throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .invalidInput */ .aY)(input, `${name} starts with { but is not valid JSON.`);
        const values = Object.entries(json).map(([key, value]) => [key, { source: JSON.stringify(value), scalars: (0,_core_json_js__WEBPACK_IMPORTED_MODULE_6__/* .scalarsIn */ .PX)(value) }]);
        return { name, text, isJson, values: new Map(values), hasBlocks: false };
    }
    try {
        const { attributes, blocks } = (0,_hcl_parser_js__WEBPACK_IMPORTED_MODULE_5__/* .parseHcl */ .z)(text);
        return { name, text, isJson, values: attributes, hasBlocks: blocks.length > 0 };
    }
    catch (error) {
        if (!(error instanceof _hcl_tokens_js__WEBPACK_IMPORTED_MODULE_4__/* .HclError */ .s))
            throw error;
        throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .invalidInput */ .aY)(input, `${where}${error.message}.`, 'Write one name = "value" a line, or a JSON object.');
    }
}
/** A copy that holds only the names that `keep` accepts. */
function filterAssignments(all, keep) {
    const kept = [...all.values].filter(([name]) => keep(name));
    const text = all.isJson
        ? `{${kept.map(([name, { source }]) => `${JSON.stringify(name)}:${source}`).join()}}`
        : kept.map(([name, { source }]) => `${name} = ${source}\n`).join('');
    return { ...all, text, values: new Map(kept) };
}
/**
 * Writes UTF-8 copies of input files for Terraform, which cannot read UTF-16, or JSON that starts with a
 * byte-order mark.
 */
class InputFiles {
    folder;
    names = new Map();
    constructor(folder) {
        this.folder = folder;
    }
    write({ name, text, isJson }) {
        const copy = `health-gate-input-${this.names.size}.tfvars${isJson ? '.json' : ''}`;
        this.names.set(copy, name);
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(this.folder, copy), text, { mode: 0o600 });
        return node_path__WEBPACK_IMPORTED_MODULE_1___default().join(this.folder, copy);
    }
    /** The user's name for a file that Terraform mentions, if it is one of the copies. */
    nameOf(file) {
        return this.names.get(node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(file));
    }
    /** The text with the user's names in place of the copies' paths. */
    rename(text) {
        return [...this.names].reduce((result, [copy, name]) => result.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(this.folder, copy), () => name), text);
    }
}


/***/ })

};
