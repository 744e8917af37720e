export const id = 529;
export const ids = [529];
export const modules = {

/***/ 8059:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ announce)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6058);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3333);
/* harmony import */ var _report_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5726);



/** The verdict for people on the run's page: the last lines of the log, an annotation, the job summary. */
async function announce(report, mode) {
    const { title, message } = (0,_report_index_js__WEBPACK_IMPORTED_MODULE_2__/* .renderAnnotation */ .q4)(report);
    if (report.failureReason)
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3(message, { title });
    else if (report.result === 'unverified')
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e(message, { title });
    else
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq(`${title}\n${message}`);
    if (report.result === 'skipped' || report.result === 'resolved')
        return;
    try {
        await _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .summary */ .z.addRaw((0,_report_index_js__WEBPACK_IMPORTED_MODULE_2__/* .renderSummary */ .Br)(report, mode === 'summary' ? 'summary' : 'full'), true).write();
    }
    catch (error) {
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e(`Could not write the job summary: ${(0,_core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
    }
}


/***/ }),

/***/ 3566:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ runUrlOf),
/* harmony export */   v: () => (/* binding */ readTrigger)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3333);
/* harmony import */ var _github_pull_request_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2524);



function readTrigger(env) {
    const name = env.GITHUB_EVENT_NAME ?? '';
    try {
        const path = env.GITHUB_EVENT_PATH;
        const payload = (path ? JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(path, 'utf8')) : {});
        return {
            name,
            commit: env.GITHUB_SHA ?? '',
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

/***/ 7083:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ handOver),
/* harmony export */   w: () => (/* binding */ takeOver)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6058);

function handOver(name, value) {
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .saveState */ .LZ(name, JSON.stringify(value));
}
function takeOver(name) {
    const saved = _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getState */ .Gu(name);
    return saved === '' ? undefined : JSON.parse(saved);
}


/***/ }),

/***/ 2491:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  VD: () => (/* binding */ blankReport),
  QL: () => (/* binding */ inputs),
  b0: () => (/* binding */ openStep)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 8 modules
var core = __webpack_require__(6058);
// EXTERNAL MODULE: ./src/commands/reporter.ts + 1 modules
var commands_reporter = __webpack_require__(2948);
// EXTERNAL MODULE: ./src/core/clock.ts
var core_clock = __webpack_require__(2257);
// EXTERNAL MODULE: ./src/core/config.ts
var config = __webpack_require__(4489);
// EXTERNAL MODULE: ./src/core/input-reader.ts
var input_reader = __webpack_require__(4471);
// EXTERNAL MODULE: ./src/core/redactor.ts + 2 modules
var core_redactor = __webpack_require__(6883);
// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(6584);
// EXTERNAL MODULE: ./src/action/event.ts
var action_event = __webpack_require__(3566);
// EXTERNAL MODULE: ./src/report/index.ts + 12 modules
var report = __webpack_require__(5726);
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
        // Colour codes go first, since one could split a secret.
        return (0,report/* defuse */.VP)(this.redactor.redact(text));
    }
}

;// CONCATENATED MODULE: ./src/action/step.ts









const inputs = new input_reader/* InputReader */.i((name) => core/* getInput */.V4(name));
function blankReport(env) {
    const runUrl = (0,action_event/* runUrlOf */.Q)(env);
    return { schema: 1, result: 'running', message: '', runUrl, targets: [], findings: [], warnings: [] };
}
function openStep(env, signal, onAddress) {
    const clock = core_clock/* systemClock */.m;
    const redactor = new core_redactor/* Redactor */.p(inputs.list('redact'), core/* setSecret */.Pq);
    const token = inputs.text('github-token');
    if (token !== undefined)
        redactor.add(token);
    const log = new RunnerLog(redactor);
    const github = new client/* GitHub */.gq({
        token,
        apiUrl: env.GITHUB_API_URL,
        graphqlUrl: env.GITHUB_GRAPHQL_URL,
        repository: env.GITHUB_REPOSITORY ?? '',
        clock,
        signal,
    });
    const mode = (0,config/* readCommentMode */.ZQ)(inputs);
    const reporter = new commands_reporter/* Reporter */.a(blankReport(env), { github, mode, log, clock, redactor, onAddress });
    return { mode, redactor, log, github, reporter };
}


/***/ }),

/***/ 2948:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ Reporter),
  z: () => (/* binding */ endingOf)
});

// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(3333);
// EXTERNAL MODULE: ./src/github/comments.ts + 1 modules
var comments = __webpack_require__(9613);
// EXTERNAL MODULE: ./src/github/feedback.ts
var feedback = __webpack_require__(9712);
// EXTERNAL MODULE: ./src/report/index.ts + 12 modules
var src_report = __webpack_require__(5726);
// EXTERNAL MODULE: ./src/core/words.ts
var words = __webpack_require__(7522);
;// CONCATENATED MODULE: ./src/commands/live-comment.ts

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
    /** Edits in the background, at most every 30 seconds. Of the edits that wait, only the last is made. */
    show(render, onError) {
        this.waiting = () => void this.enqueue({ render }).catch(onError);
        if (!this.stopTimer)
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
        // Hiding the plan would leave it applicable but unseen, so this run goes on in the stack's second comment.
        this.name = { key: `${this.name.key}-aside` };
        return this.write({ render });
    }
}
function unusedPlanNote({ id, commit }) {
    return `\n\nPlan \`${id}\`, for commit \`${(0,words/* shortCommit */.Ax)(commit)}\`, has not been applied. It is in this comment's edit history.`;
}

;// CONCATENATED MODULE: ./src/commands/reporter.ts





/** Keeps the run's Report, and tells the pull request of it. Nothing leaves it unredacted. */
class Reporter {
    current;
    options;
    audience = {};
    commentUrl;
    /** The root's outputs, once a state has been read. */
    outputs;
    comment;
    shown;
    posted;
    constructor(current, options) {
        this.current = current;
        this.options = options;
    }
    get report() {
        return this.redacted(this.current);
    }
    get recovery() {
        return this.current.recovery;
    }
    address(audience) {
        const { github, mode, clock, onAddress } = this.options;
        this.audience = audience;
        this.comment = undefined;
        if (audience.comment && mode !== 'off') {
            const { pullNumber, ...name } = audience.comment;
            this.comment = new LiveComment(new comments/* Comments */.H(github, pullNumber), name, clock);
        }
        onAddress?.(audience);
    }
    note(facts) {
        this.current = { ...this.current, ...facts };
    }
    /** Notes progress, and shows it soon if more than the time has changed. */
    progress(facts) {
        this.note(facts);
        if (!this.comment)
            return;
        const state = JSON.stringify([facts.message, facts.targets, facts.findings, facts.recovery]);
        if (state !== this.shown)
            this.comment.show(this.snapshot(), (error) => this.warn(error));
        this.shown = state;
    }
    /** Edits the comment now, and its plan record with it. Throws if it cannot. */
    async post(revise) {
        this.posted = this.current;
        // When planning fails, the plan before it must not stay on show as if it were the latest.
        const edit = { render: this.snapshot(), revise, replacesPlan: this.current.command === 'plan' };
        this.commentUrl = (await this.comment?.post(edit)) ?? this.commentUrl;
    }
    /** Shows the verdict, unless the command has already posted it. */
    async finish() {
        if (this.posted !== this.current)
            await this.attempt(this.post());
        await this.showStatus();
        return this.report;
    }
    async showStatus() {
        if (!this.audience.status)
            return;
        const { result, failureReason, message, runUrl } = this.report;
        const state = result === 'running' ? 'pending' : failureReason ? 'failure' : 'success';
        const status = { ...this.audience.status, description: message, url: runUrl };
        await this.attempt((0,feedback/* setCommitStatus */.MX)(this.options.github, { ...status, state }));
    }
    /** A failure to report is a warning, and never changes the verdict. */
    async attempt(reporting) {
        await reporting.catch((error) => this.warn(error));
    }
    warn(error, consequence) {
        const { message, fix } = (0,failure/* toFailure */.w2)(error);
        this.options.log.warning([message, consequence, fix].filter(Boolean).join(' '));
    }
    /** Renders the report as it is now, but only if the edit is made: most that wait are replaced. */
    snapshot() {
        const { current } = this;
        const mode = this.options.mode === 'full' ? 'full' : 'summary';
        return (reservedBytes) => (0,src_report/* renderComment */.wQ)(this.redacted(current), mode, reservedBytes);
    }
    redacted(report) {
        const { log, redactor } = this.options;
        return (0,src_report/* redactReport */.a5)({ ...report, warnings: [...log.warnings] }, redactor);
    }
}
function endingOf({ reason, message, fix, detail }) {
    return { result: 'failed', failureReason: reason, message, fix, detail };
}


/***/ }),

/***/ 4489:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L3: () => (/* binding */ requireEnvironment),
/* harmony export */   Xg: () => (/* binding */ readConfig),
/* harmony export */   ZQ: () => (/* binding */ readCommentMode)
/* harmony export */ });
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3333);
/* harmony import */ var _gate_settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5056);
/* harmony import */ var _input_reader_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4471);
/* harmony import */ var _stack_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3959);
/* harmony import */ var _terraform_settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5885);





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
    const withoutTerraform = command === 'gate' && named.length > 0 && !namesState(terraform);
    return {
        command,
        resolveOnly: given === 'resolve',
        withoutTerraform,
        terraform,
        gate,
        stack: withoutTerraform ? stackOfTargets(named, stack, inputs) : stack,
        autoApprove: inputs.boolean('auto-approve') ?? false,
        planId: inputs.text('plan-id')?.toLowerCase(),
        preview: inputs.boolean('preview') ?? false,
        previewedPlanId: inputs.text('previewed-plan-id')?.toLowerCase(),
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
    throw (0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)('environment', 'a rollback needs it, since deployments are recorded under its name.');
}
function readCommentMode(inputs) {
    return inputs.keyword('comment', ['full', 'summary', 'off']) ?? 'full';
}
function namesState({ rootGiven, backend, backendConfig, workspace }) {
    return rootGiven || backend !== undefined || backendConfig.length > 0 || workspace !== undefined;
}
/** Such a gate gets a comment of its own, instead of the one of a root that it never reads. */
function stackOfTargets(targets, { key, environment }, inputs) {
    return {
        key: (0,_stack_js__WEBPACK_IMPORTED_MODULE_3__/* .stackKey */ .Eg)([key, targets.toSorted()]),
        label: inputs.text('label') ?? 'health',
        environment,
    };
}
function readApplyRequires(inputs) {
    const words = inputs.list('apply-requires').flatMap((line) => line.toLowerCase().match(/[^\s,]+/g) ?? []);
    if (words.length === 0)
        return ['default-base', 'up-to-date', 'review-rules'];
    const known = [...APPLY_RULES, 'none'];
    const unknown = words.find((word) => !known.includes(word));
    if (unknown !== undefined)
        throw (0,_input_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .notValid */ ._)('apply-requires', unknown, `any of ${known.join(', ')}`);
    const rules = APPLY_RULES.filter((rule) => words.includes(rule));
    if (words.includes('none') && rules.length > 0)
        throw (0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)('apply-requires', '"none" cannot be combined with other rules.');
    return rules;
}


/***/ }),

/***/ 3959:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CY: () => (/* binding */ backendLocation),
/* harmony export */   Eg: () => (/* binding */ stackKey),
/* harmony export */   bA: () => (/* binding */ readStack)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _input_reader_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4471);
/* harmony import */ var _terraform_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5885);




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
function stackKey(identity) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(identity)).digest('hex').slice(0, 16);
}
function readStack(inputs, settings, env) {
    const environment = inputs.text('environment');
    const root = (0,_terraform_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .portablePath */ .T)(settings.repository, settings.directory);
    const workspace = settings.workspace ?? (env.TF_WORKSPACE || 'default');
    const identity = [
        settings.module ? `module:${settings.module}` : `root:${root}`,
        settings.backend,
        settings.backendConfig.flatMap((item) => 'file' in item ? (0,_terraform_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .portablePath */ .T)(settings.repository, item.file) : []),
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
/** Those of a backend's settings that locate the state, in a form that is the same on every runner. */
function backendLocation(type, config, { repository, directory }) {
    const portable = (value) => {
        if (typeof value !== 'string')
            return JSON.stringify(value);
        if (/^https?:\/\//i.test(value) && URL.canParse(value))
            return new URL(value).host + new URL(value).pathname;
        if (type !== 'local' && !(type === undefined && node_path__WEBPACK_IMPORTED_MODULE_1___default().isAbsolute(value)))
            return value;
        const inRepository = (0,_terraform_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .portablePath */ .T)(repository, node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(directory, value));
        return inRepository.startsWith('../') ? value : inRepository;
    };
    return Object.entries(config)
        .filter(([key, value]) => LOCATION_KEYS.has(key) && value !== null && value !== '')
        .map(([key, value]) => `${key}=${portable(value)}`)
        .sort();
}
function readLabel(inputs) {
    const label = inputs.text('label');
    if (label === undefined || /^[\p{L}\p{N}_][\p{L}\p{N}_./-]{0,99}$/u.test(label))
        return label;
    throw (0,_input_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .notValid */ ._)('label', label, 'one word of up to 100 letters, digits and _ . / -');
}
function defaultLabel(name, variant) {
    return [name, variant]
        .filter((part) => part !== '')
        .join('-')
        .replace(/[^\p{L}\p{N}_./-]+/gu, '-')
        .replace(/^[./-]+/, '');
}


/***/ }),

/***/ 5885:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ readTerraformSettings),
/* harmony export */   T: () => (/* binding */ portablePath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3333);
/* harmony import */ var _input_reader_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4471);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7522);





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
    const directory = resolvePath(cwd, given ?? '.');
    const module = inputs.keyword('module', BUNDLED_MODULES);
    return {
        repository: findRepository(node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(cwd), directory),
        directory,
        rootGiven: given !== undefined || module !== undefined,
        module,
        variables: inputs.text('variables'),
        secretVariables: inputs.text('secret-variables'),
        varFiles: inputs.list('var-file').map((file) => resolvePath(directory, file)),
        backend: inputs.keyword('backend', BACKENDS),
        backendConfig: inputs.list('backend-config').map((item) => toBackendSetting(item, directory)),
        workspace: readWorkspace(inputs),
        targets: readAddresses(inputs, 'target'),
        replace: readAddresses(inputs, 'replace'),
        destroy: inputs.boolean('destroy') ?? false,
        parallelism: inputs.positiveInteger('parallelism'),
        lockTimeoutMs: inputs.duration('lock-timeout') ?? 5 * 60_000,
        lockId: inputs.text('lock-id'),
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
function resolvePath(base, written) {
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(base, (0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .unquote */ ._n)(written).replaceAll('\\', '/'));
}
/** The outermost checkout in the workspace, so that a submodule is not taken for the repository. */
function findRepository(workspace, directory) {
    const steps = portablePath(workspace, directory).split('/');
    const folders = [workspace, ...steps.map((_, depth) => node_path__WEBPACK_IMPORTED_MODULE_1___default().join(workspace, ...steps.slice(0, depth + 1)))];
    return folders.find((folder) => node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, '.git'))) ?? workspace;
}
function toBackendSetting(item, directory) {
    const [, key, value] = /^([\w-]+)\s*=\s*(.*)$/.exec((0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .unquote */ ._n)(item)) ?? [];
    if (key === undefined || value === undefined)
        return { file: resolvePath(directory, item) };
    return { key, value: (0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .unquote */ ._n)(value) };
}
function readWorkspace(inputs) {
    const name = inputs.text('workspace');
    if (name === undefined || /^\w[\w.~+=@:$&-]*$/.test(name))
        return name;
    throw (0,_input_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .notValid */ ._)('workspace', name, 'letters, digits, dots, hyphens and underscores');
}
function readAddresses(inputs, name) {
    const addresses = inputs.list(name).map(_words_js__WEBPACK_IMPORTED_MODULE_4__/* .unquote */ ._n);
    const wrong = addresses.find((address) => !/^[\p{L}_][^\s,.[]*\.[^\s,]+$/u.test(withoutKeys(address)));
    if (wrong === undefined)
        return addresses;
    throw (0,_input_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .notValid */ ._)(name, wrong, 'one address a line, such as module.web or aws_instance.web["a"]');
}
function withoutKeys(address) {
    return address.replace(/"(?:[^"\\]|\\.)*"/g, '""');
}
function readDownloadUrl(inputs) {
    const url = inputs.text('download-url');
    if (url === undefined)
        return undefined;
    // The value is not quoted: a mirror's address can hold a password.
    if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
        throw (0,_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .invalidInput */ .aY)('download-url', 'is not valid. Use a URL that starts with https:// or http://.');
    }
    return url.replace(/(?<!\/)\/+$/, '');
}
function readSigningKey(inputs) {
    const key = inputs.text('signing-key');
    if (key === undefined || key.includes('-----BEGIN PGP PUBLIC KEY BLOCK-----'))
        return key;
    throw (0,_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .invalidInput */ .aY)('signing-key', 'is not valid. Use the public key, as `gpg --armor --export` prints it.');
}


/***/ }),

/***/ 6584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ko: () => (/* binding */ ignoreNotFound),
/* harmony export */   gq: () => (/* binding */ GitHub),
/* harmony export */   iK: () => (/* binding */ GitHubFailure)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3333);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7522);


const BACKOFF_MS = [500, 2000, 5000];
const RATE_LIMIT_WAIT_MS = 60_000;
const LONGEST_WAIT_MS = 120_000;
class GitHubFailure extends _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR {
    /** Whether the token lacks the permission, as on a pull request from a fork. */
    forbidden;
    constructor({ to, needs }, error) {
        const forbidden = statusOf(error) === 403 && rateLimitWait(error) === undefined;
        super('github-access', `Could not ${to} (${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .excerpt */ .Kb)((0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error), 300)}).`, {
            fix: forbidden ? `Give the job the permission "${needs}".` : undefined,
        });
        this.forbidden = forbidden;
    }
}
/** One repository's API, with a deadline on every request. The SDK loads at the first call. */
class GitHub {
    connection;
    repo;
    octokit;
    viewer;
    constructor(connection) {
        this.connection = connection;
        const [owner = '', repo = ''] = connection.repository.split('/');
        this.repo = { owner, repo };
    }
    /** The token's own user. REST has no way to ask who an installation token is. */
    async login({ graphql }) {
        this.viewer ??= (await graphql('query { viewer { login } }')).viewer.login;
        return this.viewer;
    }
    /** Retries `work` as a whole, so that a write can first look whether its last attempt went through. */
    async call(purpose, work) {
        const { clock, signal } = this.connection;
        for (let attempt = 0;; attempt++) {
            try {
                return await work(await (this.octokit ??= connect(this.connection)));
            }
            catch (error) {
                if (error instanceof _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR)
                    throw error;
                const wait = retryWait(error, attempt);
                if (wait === undefined || signal.aborted)
                    throw new GitHubFailure(purpose, error);
                await clock.sleep(wait, signal);
            }
        }
    }
}
/** For `catch`: what is not found is undefined. */
function ignoreNotFound(error) {
    if (statusOf(error) !== 404)
        throw error;
    return undefined;
}
async function connect(connection) {
    const { token, apiUrl, graphqlUrl, requestTimeoutMs = 30_000 } = connection;
    if (token === undefined)
        throw new Error('github-token is empty');
    const { getOctokit } = await __webpack_require__.e(/* import() */ 413).then(__webpack_require__.bind(__webpack_require__, 2413));
    const octokit = getOctokit(token, apiUrl ? { baseUrl: apiUrl } : {});
    octokit.hook.before('request', (options) => {
        if (graphqlUrl && options.url.endsWith('/graphql'))
            options.url = graphqlUrl;
        options.request = { ...options.request, signal: AbortSignal.timeout(requestTimeoutMs) };
    });
    // Octokit hands over a body that was cut off as text, which would read as an empty list.
    octokit.hook.after('request', ({ status, data }) => {
        if (status !== 204 && typeof data !== 'object')
            throw Object.assign(new Error('the reply was incomplete'), { status: 502 });
    });
    return octokit;
}
function statusOf(error) {
    return error.status ?? 0;
}
function retryWait(error, attempt) {
    const backoff = BACKOFF_MS[attempt];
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


/***/ }),

/***/ 9613:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  H: () => (/* binding */ Comments)
});

// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(6584);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(8522);
;// CONCATENATED MODULE: ./src/github/review-record.ts

const VERSION = '1';
const MAX_RECORD_LENGTH = 20_000;
const MAX_INFLATED_BYTES = 4 * 1024 * 1024;
/** Anchored at the start of the body, where no text from a plan or a cloud can stand. */
const MARKER = /^<!-- terraform-health-gate v(\d+) ([\w-]+) ([\w+/=]*) -->/;
function encodeRecord({ key, label, plan }) {
    const data = (0,external_node_zlib_.deflateRawSync)(JSON.stringify({ label, plan })).toString('base64');
    if (data.length > MAX_RECORD_LENGTH && plan?.parts)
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
        const json = (0,external_node_zlib_.inflateRawSync)(Buffer.from(data, 'base64'), { maxOutputLength: MAX_INFLATED_BYTES });
        const { label, plan } = JSON.parse(json.toString());
        return { key, label, plan: plan && { ...plan, postedAt: plan.postedAt ?? editedAt } };
    }
    catch {
        return { key };
    }
}

;// CONCATENATED MODULE: ./src/github/comments.ts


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
        return comments.map(({ record }) => record);
    }
    /**
     * Creates or edits the comment of a key, and returns its URL. `draft` is given the record as it is now,
     * since other runs edit the same comment; it may decline to write.
     */
    write(key, draft) {
        const { repo } = this.github;
        const purpose = { to: `comment on #${this.number}`, needs: 'pull-requests: write' };
        return this.github.call(purpose, async (octokit) => {
            const existing = await this.find(octokit, key);
            const next = draft(existing?.record);
            if (!next)
                return undefined;
            const marker = `${encodeRecord(next.record)}\n`;
            const body = marker + next.render(marker.length);
            const { data } = existing
                ? await octokit.rest.issues.updateComment({ ...repo, comment_id: existing.id, body })
                : await octokit.rest.issues.createComment({ ...repo, issue_number: this.number, body });
            this.ids.set(key, data.id);
            return data.html_url;
        });
    }
    async find(octokit, key) {
        const id = this.ids.get(key);
        if (id !== undefined) {
            const reply = await octokit.rest.issues
                .getComment({ ...this.github.repo, comment_id: id })
                .catch(client/* ignoreNotFound */.Ko);
            if (reply)
                return { id, record: decodeRecord(reply.data.body ?? '', reply.data.updated_at) ?? { key } };
        }
        return (await this.list(octokit)).find(({ record }) => record.key === key);
    }
    async list(octokit) {
        const { paginate, rest } = octokit;
        const all = await paginate(rest.issues.listComments, {
            ...this.github.repo,
            issue_number: this.number,
            per_page: 100,
        });
        const own = new Map();
        for (const { id, body, updated_at, user } of all) {
            const record = decodeRecord(body ?? '', updated_at);
            if (!record)
                continue;
            if (user?.login !== (await this.github.login(octokit)))
                continue;
            own.set(record.key, { id, record });
            this.ids.set(record.key, id);
        }
        return [...own.values()];
    }
}


/***/ }),

/***/ 8887:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Yy: () => (/* binding */ createDeployment),
  xb: () => (/* binding */ pastDeployments),
  e9: () => (/* binding */ setDeploymentStatus)
});

// EXTERNAL MODULE: ./src/core/json.ts
var json = __webpack_require__(6153);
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
        typeof record.changed === 'boolean' &&
        ['undefined', 'number'].includes(typeof record.restores) &&
        ['undefined', 'boolean'].includes(typeof record.partial);
    return schema === SCHEMA && isWhole ? record : undefined;
}
function isText(value) {
    return typeof value === 'string';
}

// EXTERNAL MODULE: ./src/github/feedback.ts
var feedback = __webpack_require__(9712);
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
    return github.call(WRITE, async ({ rest }) => {
        const { data } = await rest.repos.createDeployment({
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
async function setDeploymentStatus(github, id, status) {
    await github.call(WRITE, ({ rest }) => rest.repos.createDeploymentStatus({
        ...github.repo,
        deployment_id: id,
        state: GITHUB_STATES[status.state],
        description: (0,feedback/* statusDescription */.$U)(`${status.state}: ${status.message}`),
        log_url: status.runUrl,
        // The environment's other stacks are still live.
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
                yield { id, record, isHealthy: () => endedHealthy(github, id, login) };
            }
        }
        if (data.length < PAGE_SIZE)
            return;
    }
}
/** Looks at every status: GitHub marks a deployment inactive when another one succeeds. */
function endedHealthy(github, id, login) {
    return github.call(READ, async ({ paginate, rest }) => {
        const params = { ...github.repo, deployment_id: id, per_page: PAGE_SIZE };
        const statuses = await paginate(rest.repos.listDeploymentStatuses, params);
        return statuses.some(({ state, description, creator }) => state === 'success' && description.startsWith('healthy:') && creator?.login === login);
    });
}


/***/ }),

/***/ 9712:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $U: () => (/* binding */ statusDescription),
/* harmony export */   MX: () => (/* binding */ setCommitStatus),
/* harmony export */   wv: () => (/* binding */ react)
/* harmony export */ });
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7522);

async function react(github, commentId, content) {
    await github.call({ to: 'react to the comment', needs: 'pull-requests: write' }, ({ rest }) => rest.reactions.createForIssueComment({ ...github.repo, comment_id: commentId, content }));
}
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

/***/ 2524:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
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
/** The pull request that this very commit merged into the branch, by merge, squash or rebase. */
function findMerged(github, commit, branch) {
    const purpose = { to: 'find the pull request of this push', needs: 'pull-requests: read' };
    return github.call(purpose, async ({ paginate, rest }) => {
        const pulls = await paginate(rest.repos.listPullRequestsAssociatedWithCommit, {
            ...github.repo,
            commit_sha: commit,
            per_page: 100,
        });
        const merged = pulls.find((pull) => pull.merged_at !== null && pull.merge_commit_sha === commit && pull.base.ref === branch);
        return merged && toPullRequest(merged);
    });
}


/***/ })

};
