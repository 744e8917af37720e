export const id = 790;
export const ids = [790];
export const modules = {

/***/ 38059:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ announce)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83333);
/* harmony import */ var _report_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31549);



/** The verdict for people on the run's page: the last lines of the log, an annotation, the job summary. */
async function announce(report, mode) {
    const { title, message } = (0,_report_index_js__WEBPACK_IMPORTED_MODULE_2__/* .renderAnnotation */ .q4)(report);
    if (!(0,_report_index_js__WEBPACK_IMPORTED_MODULE_2__/* .succeeded */ .gq)(report))
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3(message, { title });
    else if (report.result === 'unverified' && report.targets.length > 0)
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
        // Without its pull request, a fork's event would pass for one of the repository's own.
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

/***/ 7083:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cl: () => (/* binding */ handOver),
/* harmony export */   e5: () => (/* binding */ takeOverReport),
/* harmony export */   q4: () => (/* binding */ handOverReport),
/* harmony export */   w9: () => (/* binding */ takeOver)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33838);


function handOver(name, value) {
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .saveState */ .LZ(name, JSON.stringify(value));
}
function takeOver(name) {
    const saved = _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .getState */ .Gu(name);
    return saved === '' ? undefined : JSON.parse(saved);
}
/** A report can be larger than an environment variable may be, so it goes through a file. */
const savedReport = (reportFile) => `${reportFile}.handover`;
/** `report` must be redacted, since the post step does not know the run's secrets. */
function handOverReport(report, reportFile) {
    const file = savedReport(reportFile);
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(`${file}.new`, JSON.stringify(report), { mode: 0o600 });
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().renameSync(`${file}.new`, file);
    }
    catch {
        // A full disk must not stop a rollback. The post step then has the report as it was last written.
    }
}
function takeOverReport(reportFile) {
    const file = reportFile && savedReport(reportFile);
    if (!file || !node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(file))
        return undefined;
    const report = JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(file, 'utf8'));
    node_fs__WEBPACK_IMPORTED_MODULE_0___default().rmSync(file);
    return report;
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
/* harmony import */ var _commands_fingerprint_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5370);
/* harmony import */ var _core_fingerprint_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31427);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(77522);
/* harmony import */ var _report_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31549);








/** In a folder of its own, since a job may use the action several times. */
function newReportFile(env) {
    const folder = node_fs__WEBPACK_IMPORTED_MODULE_0___default().mkdtempSync(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(env.RUNNER_TEMP || node_os__WEBPACK_IMPORTED_MODULE_1___default().tmpdir(), 'health-gate-report-'));
    return node_path__WEBPACK_IMPORTED_MODULE_2___default().join(folder, 'report.json');
}
/** The verdict for programs. Saving again replaces it. */
function saveReport(report, file) {
    node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(file, (0,_report_index_js__WEBPACK_IMPORTED_MODULE_5__/* .renderJson */ .hF)(report));
    setOutputs({
        result: report.result,
        'failure-reason': report.failureReason ?? '',
        'plan-id': report.plan?.id,
        'has-changes': report.plan?.hasChanges,
    });
}
/** For a plan that a later job may apply. It is compressed, so no masked word in an address makes GitHub drop it. */
function planParts({ result, plan }, redactor, mode) {
    return result === 'planned' && plan ? (0,_core_fingerprint_text_js__WEBPACK_IMPORTED_MODULE_4__/* .encodeFingerprint */ .H)((0,_commands_fingerprint_js__WEBPACK_IMPORTED_MODULE_6__/* .recordable */ .I)(plan, redactor, mode)) : undefined;
}
function setOutputs(outputs) {
    for (const [name, value] of Object.entries(outputs))
        if (value !== undefined)
            _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .setOutput */ .uH(name, value);
}
/** Redacted string by string, so that it stays JSON: a secret can be copied into an unmarked output. Warns of each change. */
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
        const names = redactor.redact((0,_core_words_js__WEBPACK_IMPORTED_MODULE_7__/* .listSome */ .XT)(changed.map(([name]) => `"${name}"`), 20));
        _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .warning */ .$e((0,_report_index_js__WEBPACK_IMPORTED_MODULE_5__/* .defuse */ .VP)(`terraform-outputs: part of ${names} was replaced with ***, because it matches a secret or a redact pattern. ` +
            'If that part is no secret, move it out of the sensitive value, or read it with `terraform output`.'));
    }
    return JSON.stringify(shown);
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
/** The keys that a state is encrypted to. Each is tried out here, so that a bad one is found before an apply. */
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
        // Names are unique in a run, and a run may hold many stacks and attempts.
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
    const { DefaultArtifactClient } = await Promise.all(/* import() */[__webpack_require__.e(830), __webpack_require__.e(351), __webpack_require__.e(795), __webpack_require__.e(656)]).then(__webpack_require__.bind(__webpack_require__, 56656));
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

/***/ 17336:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  VD: () => (/* binding */ blankReport),
  QL: () => (/* binding */ inputs),
  b0: () => (/* binding */ openStep)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./src/commands/reporter.ts + 1 modules
var commands_reporter = __webpack_require__(82948);
// EXTERNAL MODULE: ./src/core/clock.ts
var core_clock = __webpack_require__(32257);
// EXTERNAL MODULE: ./src/core/config.ts
var config = __webpack_require__(84489);
// EXTERNAL MODULE: ./src/core/input-reader.ts
var input_reader = __webpack_require__(54471);
// EXTERNAL MODULE: ./src/core/redact-patterns.ts
var redact_patterns = __webpack_require__(40088);
// EXTERNAL MODULE: ./src/core/redactor.ts + 1 modules
var core_redactor = __webpack_require__(52753);
// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(96584);
// EXTERNAL MODULE: ./src/action/event.ts
var action_event = __webpack_require__(33566);
// EXTERNAL MODULE: ./src/core/backend-settings.ts
var backend_settings = __webpack_require__(41585);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/core/list-items.ts
var list_items = __webpack_require__(22118);
// EXTERNAL MODULE: ./src/core/url-secrets.ts
var url_secrets = __webpack_require__(94558);
// EXTERNAL MODULE: ./src/core/words.ts
var words = __webpack_require__(77522);
// EXTERNAL MODULE: ./src/terraform/config/assignments.ts
var assignments = __webpack_require__(90113);
;// CONCATENATED MODULE: ./src/action/input-secrets.ts








/**
 * Tells the redactor the run's labels, then the secrets among the inputs. It comes before anything is printed,
 * and holds for every command, also one that never opens Terraform. The command itself refuses a bad input.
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

// EXTERNAL MODULE: ./src/report/index.ts + 21 modules
var report = __webpack_require__(31549);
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

// EXTERNAL MODULE: ./src/core/secret-forms.ts
var secret_forms = __webpack_require__(43657);
;// CONCATENATED MODULE: ./src/action/masks.ts

/** The runner searches every line of the job for every mask. Short and long secrets each have this much room. */
const MAX_MASKS_MIB = 2;
/** The length of `::add-mask::` and a line end. */
const COMMAND_LENGTH = 13;
/** The words that outputs are made of. A record, so that the compiler notices a missing one. */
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
 * Tells the runner of secrets, for the job's later steps; the action redacts its own output. No part of a label
 * or a keyword is told, because the runner would mask it in the summary and drop the job outputs that hold it.
 */
class RunnerMasks {
    mask;
    warn;
    told = new Set();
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
            if (this.told.has(form) || published.includes(form))
                continue;
            this.told.add(form);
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
function openStep(env, signal, onAddress) {
    const clock = core_clock/* systemClock */.m;
    const masks = new RunnerMasks(core/* setSecret */.Pq, (message) => log.warning(message));
    const redactor = new core_redactor/* Redactor */.p((0,redact_patterns/* readPatterns */.c)(inputs), (secret) => masks.add(secret, redactor.labels));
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
    const reporter = new commands_reporter/* Reporter */.a(blankReport(env), { github, mode, log, clock, redactor, onAddress });
    return { mode, redactor, log, github, reporter };
}


/***/ }),

/***/ 5370:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ recordable)
/* harmony export */ });
/** What may be stored of a plan. It gets encoded, so the names in it are redacted beforehand. */
function recordable({ id, parts, details }, redactor, mode) {
    const redact = (name) => redactor.redact(name);
    const rename = (items, change = (item) => item) => Object.fromEntries(Object.entries(items).map(([name, item]) => [redact(name), change(item)]));
    const redactDetail = (detail) => ({
        ...detail,
        // A summary comment shows no values, and a short one could be guessed from its hash.
        hashes: rename(detail.hashes, (hash) => (mode === 'summary' ? null : hash)),
        time: detail.time?.map(redact),
        caller: detail.caller?.map(redact),
    });
    return { id, parts: rename(parts), ...(details && { details: rename(details, redactDetail) }) };
}


/***/ }),

/***/ 82948:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ Reporter),
  z: () => (/* binding */ endingOf)
});

// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/core/words.ts
var words = __webpack_require__(77522);
// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(96584);
// EXTERNAL MODULE: ./src/github/comments.ts
var comments = __webpack_require__(66645);
// EXTERNAL MODULE: ./src/github/deployments.ts + 2 modules
var deployments = __webpack_require__(46334);
// EXTERNAL MODULE: ./src/github/feedback.ts
var feedback = __webpack_require__(59712);
// EXTERNAL MODULE: ./src/report/index.ts + 21 modules
var src_report = __webpack_require__(31549);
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
    /** Edits in the background, at most every 30 seconds unless urgent. Of those that wait, the last is made. */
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
        // Hiding the plan would leave it applicable but unseen, so this run goes on in the stack's second comment.
        this.name = { key: `${this.name.key}-aside` };
        return this.write({ render });
    }
}
function unusedPlanNote({ id, commit }) {
    return `\n\nPlan \`${id}\`, for commit \`${(0,words/* shortCommit */.Ax)(commit)}\`, has not been applied. It is in this comment's edit history.`;
}

;// CONCATENATED MODULE: ./src/commands/reporter.ts








const CHECKPOINT_INTERVAL_MS = 30_000;
/** Keeps the run's Report, and tells the pull request of it. Nothing leaves it unredacted. */
class Reporter {
    current;
    options;
    audience = {};
    commentUrl;
    /** The root's outputs, once a state has been read. */
    outputs;
    observer;
    undelivered = { deployments: [] };
    checkpointAt = -Infinity;
    comment;
    shown;
    hasShownOutage = false;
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
        // An outcome that a command has posted comes back as its return value, and must not be posted twice.
        if (Object.entries(facts).every(([key, value]) => this.current[key] === value))
            return;
        this.current = { ...this.current, ...facts };
        this.checkpoint();
    }
    /** Notes progress, and shows it soon if more than the time has changed. */
    progress(facts) {
        const startsRollback = facts.recovery && !this.current.recovery;
        this.current = { ...this.current, ...facts };
        // Redacting a large fleet's report in every round would cost more than judging it.
        if (startsRollback || this.options.clock.now() - this.checkpointAt >= CHECKPOINT_INTERVAL_MS)
            this.checkpoint();
        if (!this.comment)
            return;
        const state = JSON.stringify([
            facts.message,
            facts.targets,
            facts.findings,
            facts.recovery,
            facts.applying,
        ]);
        // Only the first outage skips the wait, so that a fleet that comes and goes cannot use up the requests.
        const isUrgent = !this.hasShownOutage && (0,src_report/* hasOutage */.Cu)(this.current);
        this.hasShownOutage ||= isUrgent;
        if (state !== this.shown)
            this.comment.show(this.snapshot(), (error) => this.warn(error), isUrgent);
        this.shown = state;
    }
    /** Edits the comment now, and its plan record with it. Throws if it cannot. */
    async post(revise) {
        this.posted = this.current;
        // When planning fails, the plan before it must not stay on show as if it were the latest.
        const edit = { render: this.snapshot(), revise, replacesPlan: this.current.command === 'plan' };
        this.commentUrl = (await this.comment?.post(edit)) ?? this.commentUrl;
    }
    /** Ends the run with `outcome`, and posts it now, waiting out an outage. Throws if it cannot. */
    postOutcome(outcome, revise) {
        // No checkpoint: until the record is posted, a run that is killed has not reached this outcome.
        this.current = { ...this.current, ...outcome };
        return this.options.github.keepTrying(() => this.post(revise));
    }
    /** Delivers the verdict wherever it has not arrived yet. */
    async finish() {
        await this.deliverDeployments();
        const isPosted = this.posted === this.current;
        if (!isPosted && (await this.needsRetry(() => this.post())))
            this.owe({ comment: this.audience.comment });
        if (await this.needsRetry(() => this.setStatus()))
            this.owe({ status: this.audience.status });
        this.checkpoint();
        return this.report;
    }
    showStatus() {
        return this.attempt(this.setStatus());
    }
    /** Notes a deployment that needs a last status. `finish` writes it, once it is known. */
    oweDeployment(id, status) {
        const others = this.undelivered.deployments.filter((other) => other.id !== id);
        // It reaches the post step in an environment variable, whose size is limited.
        const short = status && { ...status, message: (0,words/* excerpt */.Kb)(status.message, 200) };
        this.owe({ deployments: [...others, { id, status: short }] });
    }
    /** Writes a deployment's last status now, which must be redacted. If GitHub is down, it stays owed. */
    closeDeployment(id, status) {
        this.oweDeployment(id, status);
        return this.deliverDeployments();
    }
    /** A failure to report is a warning, and never changes the verdict. */
    async attempt(reporting) {
        await reporting.catch((error) => this.warn(error));
    }
    warn(error, consequence) {
        const { message, fix } = (0,failure/* toFailure */.w2)(error);
        this.options.log.warning([message, consequence, fix].filter(Boolean).join(' '));
    }
    async setStatus() {
        if (!this.audience.status)
            return;
        const { report } = this;
        const state = report.result === 'running' ? 'pending' : (0,src_report/* succeeded */.gq)(report) ? 'success' : 'failure';
        const status = { ...this.audience.status, description: (0,src_report/* renderStatusLine */.Hf)(report), url: report.runUrl };
        await (0,feedback/* setCommitStatus */.MX)(this.options.github, { ...status, state });
    }
    async deliverDeployments() {
        for (const { id, status } of this.undelivered.deployments) {
            if (status && !(await this.needsRetry(() => (0,deployments/* setDeploymentStatus */.e9)(this.options.github, id, status))))
                this.owe({ deployments: this.undelivered.deployments.filter((other) => other.id !== id) });
        }
    }
    /** Writes a verdict, waiting out an outage. True if that failed, but may work later. */
    async needsRetry(write) {
        try {
            await this.options.github.keepTrying(write);
            return false;
        }
        catch (error) {
            this.warn(error);
            return error instanceof client/* GitHubFailure */.iK && error.temporary;
        }
    }
    owe(change) {
        this.undelivered = { ...this.undelivered, ...change };
        this.observer?.onUndelivered(this.undelivered);
    }
    checkpoint() {
        this.checkpointAt = this.options.clock.now();
        this.observer?.onReport(this.report);
    }
    /** Renders the report as it is now, but only if the edit is made: most that wait are replaced. */
    snapshot() {
        const { current } = this;
        const mode = this.options.mode === 'full' ? 'full' : 'summary';
        return (reservedBytes) => (0,src_report/* renderComment */.wQ)(this.redacted(current), mode, reservedBytes);
    }
    redacted(report) {
        const { log, redactor } = this.options;
        return (0,src_report/* redactReport */.a5)({ ...report, warnings: [...new Set([...report.warnings, ...log.warnings])] }, redactor);
    }
}
function endingOf({ reason, message, fix, detail }) {
    return { result: 'failed', failureReason: reason, message, fix, detail };
}


/***/ }),

/***/ 41585:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NZ: () => (/* binding */ LOCATION_KEYS),
/* harmony export */   sZ: () => (/* binding */ CREDENTIAL_KEY),
/* harmony export */   uY: () => (/* binding */ parseBackendSetting)
/* harmony export */ });
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77522);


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
/** Settings that often stand beside a location. */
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
        return { key, value: (0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .unquote */ ._n)(written) };
    throw (0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)('backend-config', `the value of ${key} ${problem}.`, 'Write one key=value a line, with nothing after it. If the value is meant as it is, put straight double quotes around it.');
}
const SECOND_SETTING = 'is followed by a second setting on the same line';
const TRAILING_SEPARATOR = 'ends with a comma, a semicolon or a backslash';
function problemOf(key, written) {
    if (/^(["']).*?(?<!\\)\1[\s,;]+["']?[\w-]+\s*=/.test(written))
        return SECOND_SETTING;
    if ((0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .unquote */ ._n)(written) !== written)
        return undefined;
    if (/^(["']).*\1\s*[,;\\]$/.test(written))
        return TRAILING_SEPARATOR;
    if (/^[“”„‘’].*[“”‘’][,;]?$/.test(written))
        return 'is in curly quotes';
    // An object or a list, such as assume_role, has commas and settings of its own.
    const value = written.replace(/^[{[].*[}\]]/s, '{}');
    if (holdsSecondSetting(key, value))
        return SECOND_SETTING;
    // A password may hold any character, and a wrong one is refused by the backend.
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
    // A value that has pairs of its own, as in `prefix=team=a,env=b` or a URL's query, may go on with more.
    const hasOwnPairs = /^[^\s,;]*=/.test(value);
    return (/[\s,;]\S+\.(hcl|conf|tfbackend|tfvars)$/.test(value) ||
        found.some(([, separator = '', name = '']) => !hasOwnPairs || /\s/.test(separator) || LOCATION_KEYS.has(name) || COMMON_KEY.test(name)));
}


/***/ }),

/***/ 84489:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L3: () => (/* binding */ requireEnvironment),
/* harmony export */   Xg: () => (/* binding */ readConfig),
/* harmony export */   ZQ: () => (/* binding */ readCommentMode)
/* harmony export */ });
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _gate_settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5056);
/* harmony import */ var _input_reader_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54471);
/* harmony import */ var _stack_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73959);
/* harmony import */ var _terraform_settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85885);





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
    const words = inputs.items('apply-requires').flatMap((line) => line.toLowerCase().match(/[^\s,]+/g) ?? []);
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

/***/ 31427:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ encodeFingerprint),
/* harmony export */   J: () => (/* binding */ decodeFingerprint)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86153);
// A fingerprint as one word, which a preview's job hands to the job that deploys.


/** An input reaches the action as an environment variable, and Windows limits one to 32,767 characters. */
const MAX_LENGTH = 30_000;
const MAX_INFLATED_BYTES = 4 * 1024 * 1024;
/** A plan that is too large loses its attributes first, and then its parts. */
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

/***/ 73959:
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
/* harmony import */ var _backend_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41585);
/* harmony import */ var _input_reader_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54471);
/* harmony import */ var _terraform_settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85885);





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
/** Those of a backend's settings that locate the state, in a form that is the same on every runner. */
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
/** With a stray quote or comma it would be another environment, with no deployments and no protection rules. */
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

/***/ 85885:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ readTerraformSettings),
/* harmony export */   T: () => (/* binding */ portablePath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _backend_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41585);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83333);
/* harmony import */ var _input_reader_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54471);
/* harmony import */ var _list_items_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22118);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77522);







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
    const directory = node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(cwd, withSlashes((0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .unquote */ ._n)(given ?? '.')));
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
    throw (0,_input_reader_js__WEBPACK_IMPORTED_MODULE_4__/* .notValid */ ._)(name, wrong, 'one address a line, such as module.web or aws_instance.web["a"]');
}
function readPlanIgnore(inputs) {
    const patterns = inputs.items('plan-ignore', _list_items_js__WEBPACK_IMPORTED_MODULE_5__/* .GLOB */ .XC);
    const wrong = patterns.find((pattern) => !/^\S+\.\S+$/.test((0,_list_items_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutKeys */ .Pe)(pattern)) || pattern.startsWith('file:'));
    if (wrong === undefined)
        return patterns;
    throw (0,_input_reader_js__WEBPACK_IMPORTED_MODULE_4__/* .notValid */ ._)('plan-ignore', wrong, 'one address.attribute a line, such as aws_instance.web.tags.DeployedAt');
}
function readDownloadUrl(inputs) {
    const url = inputs.text('download-url');
    if (url === undefined)
        return undefined;
    // The value is not quoted: a mirror's address can hold a password.
    if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
        throw (0,_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .invalidInput */ .aY)('download-url', 'is not valid. Use a URL that starts with https:// or http://.');
    }
    return url.replace(/(?<!\/)\/+$/, '');
}
function readSigningKey(inputs) {
    const key = inputs.text('signing-key');
    if (key === undefined || key.includes('-----BEGIN PGP PUBLIC KEY BLOCK-----'))
        return key;
    throw (0,_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .invalidInput */ .aY)('signing-key', 'is not valid. Use the public key, as `gpg --armor --export` prints it.');
}


/***/ }),

/***/ 96584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ko: () => (/* binding */ ignoreNotFound),
/* harmony export */   gq: () => (/* binding */ GitHub),
/* harmony export */   iK: () => (/* binding */ GitHubFailure)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77522);


/** Every supported Enterprise Server knows this version. Without the header, replies follow GitHub's default. */
const API_VERSION = '2022-11-28';
const BACKOFF_MS = [500, 2000, 5000];
const LONGEST_BACKOFF_MS = 5000;
/** How long a step keeps trying to deliver its verdict, over all the places where it goes. */
const VERDICT_PATIENCE_MS = 60_000;
const REQUEST_TIMEOUT_MS = 30_000;
/** Shorter, so that requests which hang leave time for further attempts. */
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
    patienceMs = VERDICT_PATIENCE_MS;
    /** Set while `keepTrying` runs. */
    deadline;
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
     * For writing a verdict: while `work` runs, calls wait out an outage. All uses share one minute,
     * after which each call gets one attempt.
     */
    async keepTrying(work) {
        if (this.deadline !== undefined)
            return work();
        const { clock } = this.connection;
        const deadline = (this.deadline = clock.now() + this.patienceMs);
        try {
            return await work();
        }
        finally {
            this.patienceMs = Math.max(0, deadline - clock.now());
            this.deadline = undefined;
        }
    }
    requestTimeoutMs() {
        const usual = this.deadline === undefined ? REQUEST_TIMEOUT_MS : VERDICT_REQUEST_TIMEOUT_MS;
        return this.connection.requestTimeoutMs ?? usual;
    }
}
/** For `catch`: what is not found is undefined. */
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

/** So many tags fit in a description's 140 characters. */
const MAX_TAGS = 18;
const HEALTHY_FLEETS = /^unverified: \[fleets ok(?: except ((?:[\da-f]{4} ?)+))?\]/;
/** Such as `healthy: …`, or `unverified: [fleets ok except 3fa1] …` when some of its fleets were healthy. */
function describeVerdict({ state, message, fleets }) {
    if (state !== 'unverified')
        return `${state}: ${message}`;
    const tags = [...new Set(fleets?.unproven.map(tagOf))];
    // A message starts with a target's name, which must not pass for the note in brackets.
    if (!fleets?.proven.length || tags.length > MAX_TAGS)
        return `${state}: ${message.replace(/^\[+/, '')}`;
    return `${state}: [fleets ok${tags.length > 0 ? ` except ${tags.join(' ')}` : ''}] ${message}`;
}
/** Undefined when the description vouches for no fleet. */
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

// EXTERNAL MODULE: ./src/github/feedback.ts
var feedback = __webpack_require__(59712);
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
/** The deployment that an attempt made although its reply was lost. A second one would count as a release. */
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
        description: (0,feedback/* statusDescription */.$U)(describeVerdict(status)),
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

/***/ 59712:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $U: () => (/* binding */ statusDescription),
/* harmony export */   MX: () => (/* binding */ setCommitStatus),
/* harmony export */   Y9: () => (/* binding */ hasReaction),
/* harmony export */   wv: () => (/* binding */ react)
/* harmony export */ });
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77522);

/** Returns false if the token's user had already reacted so. */
async function react(github, commentId, content) {
    const { status } = await github.call({ to: 'react to the comment', needs: 'pull-requests: write' }, ({ rest }) => rest.reactions.createForIssueComment({ ...github.repo, comment_id: commentId, content }));
    return status === 201;
}
function hasReaction(github, commentId, content) {
    return github.call({ to: 'read the comment', needs: 'pull-requests: read' }, async ({ rest }) => {
        const { data } = await rest.issues.getComment({ ...github.repo, comment_id: commentId });
        return (data.reactions?.[content] ?? 0) > 0;
    });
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
/** Anchored at the start of the body, where no text from a plan or a cloud can stand. */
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
    // Similar resources compress so well that a short record can hold more than a reader will inflate.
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

/***/ 90113:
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
/* harmony import */ var _hcl_tokens_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5267);
/* harmony import */ var _hcl_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18716);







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
        const { attributes, blocks } = (0,_hcl_js__WEBPACK_IMPORTED_MODULE_5__/* .parseHcl */ .z)(text);
        return { name, text, isJson, values: attributes, hasBlocks: blocks.length > 0 };
    }
    catch (error) {
        if (!(error instanceof _hcl_tokens_js__WEBPACK_IMPORTED_MODULE_4__/* .HclError */ .s))
            throw error;
        throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .invalidInput */ .aY)(input, `${where}${error.message}.`, 'Write one name = "value" a line, or a JSON object.');
    }
}
/** The same, with only the names that `keep` accepts. */
function filterAssignments(all, keep) {
    const kept = [...all.values].filter(([name]) => keep(name));
    const text = all.isJson
        ? `{${kept.map(([name, { source }]) => `${JSON.stringify(name)}:${source}`).join()}}`
        : kept.map(([name, { source }]) => `${name} = ${source}\n`).join('');
    return { ...all, text, values: new Map(kept) };
}
/** Clean copies for Terraform, which reads neither UTF-16 nor JSON behind a byte-order mark. */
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


/***/ }),

/***/ 5267:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ tokenize),
/* harmony export */   s: () => (/* binding */ HclError)
/* harmony export */ });
/** Its message never quotes the source, which may be secret. */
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

/***/ 18716:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ literal),
/* harmony export */   z: () => (/* binding */ parseHcl)
/* harmony export */ });
/* harmony import */ var _hcl_tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5267);
// An outline of HCL: names, blocks and literal values. Terraform evaluates it; this only has to know
// the secrets, the backend and the required version before Terraform is installed or prints anything.

function parseHcl(source) {
    const tokens = (0,_hcl_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .tokenize */ .q)(source);
    const top = { attributes: new Map(), blocks: [] };
    const open = [];
    const fail = (problem, at) => new _hcl_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .s(problem, source, tokens[at]?.start ?? source.trimEnd().length);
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


/***/ })

};
