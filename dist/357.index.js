export const id = 357;
export const ids = [357];
export const modules = {

/***/ 29587:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: ./package.json
var package_0 = __webpack_require__(8330);
// EXTERNAL MODULE: ./src/targets/open-gate.ts + 33 modules
var open_gate = __webpack_require__(14733);
// EXTERNAL MODULE: ./src/core/clock.ts
var clock = __webpack_require__(32257);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/config/gate-settings.ts
var gate_settings = __webpack_require__(85493);
// EXTERNAL MODULE: ./src/config/redact-patterns.ts
var redact_patterns = __webpack_require__(4801);
// EXTERNAL MODULE: ./src/redaction/redactor.ts + 1 modules
var redaction_redactor = __webpack_require__(16975);
// EXTERNAL MODULE: ./src/core/state.ts
var core_state = __webpack_require__(7066);
// EXTERNAL MODULE: ./src/redaction/url-secrets.ts
var url_secrets = __webpack_require__(37796);
// EXTERNAL MODULE: ./src/report/outcome.ts
var outcome = __webpack_require__(85066);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/config/input-reader.ts
var input_reader = __webpack_require__(97168);
;// CONCATENATED MODULE: ./src/cli/flags.ts



const FLAGS = {
    state: { value: 'FILE', help: 'Find targets in this state; - is stdin' },
    'health-targets': { value: 'TARGET', list: true, help: 'The same as a TARGET argument' },
    'health-urls': { value: 'URL', list: true, help: 'Must answer 2xx; ${name} is a root output' },
    'health-exclude': { value: 'GLOB', list: true, help: 'Skip these addresses or target ids' },
    'health-identity': { value: 'ID', list: true, help: 'AWS role or GCP service account to read as' },
    timeout: { value: 'DURATION', help: 'Give up after this long (30m)' },
    'stable-for': { value: 'DURATION', help: 'How long all must stay healthy (auto)' },
    'max-outage': { value: 'DURATION', help: 'Fail when a group stops serving for this long' },
    'poll-interval': { value: 'DURATION', help: 'Time between reads (2s)' },
    'min-healthy': { value: 'N|N%', help: 'How much of a group must be healthy (100%)' },
    'allow-old-versions': { value: 'true|GLOB', list: true, help: 'Groups whose versions are not checked' },
    'fail-fast': { help: 'Fail early, unless --no-fail-fast' },
    'require-health-checks': { help: 'Fail when a target has no health check' },
    'boot-logs': { help: 'Show the console tail of failing instances' },
    redact: { value: 'PATTERN', list: true, help: 'Hide matches of this regular expression' },
    json: { help: 'Print the report as JSON' },
    help: { short: 'h', help: 'Print this help' },
    version: { short: 'v', help: 'Print the version' },
};
const HELP = `Usage: health-gate [TARGET...] [--state FILE|-] [OPTION...]

Waits until instance groups and their load balancers really serve.
A TARGET is a GCP self link, a projects/... id or an AWS ARN.

  terraform show -json | health-gate --state -
  health-gate projects/acme/regions/us-central1/instanceGroupManagers/web

Options (those marked * may be repeated):
${Object.entries(FLAGS).map(helpLine).join('\n')}

Exit status: 0 passes, 1 fails, 2 is bad usage.
`;
function helpLine([name, { value, list, short, help }]) {
    const usage = `${short ? `-${short}, ` : ''}--${name}${value ? ` ${value}` : ''}${list ? ' *' : ''}`;
    return `  ${usage.padEnd(34)}${help}`;
}
/** Reads the flags as if they were the action's inputs, so that the same code validates both. */
function readFlags(args) {
    const { values, positionals } = parse(withSwitchValues(args));
    values['health-targets'] = [...positionals, ...(values['health-targets'] ?? [])];
    return new input_reader/* InputReader */.i((name) => (FLAGS[name]?.list ? values[name]?.join('\n') : values[name]?.at(-1)));
}
function parse(args) {
    const options = Object.fromEntries(Object.keys(FLAGS).map((name) => [name, { type: 'string', multiple: true }]));
    try {
        return (0,external_node_util_.parseArgs)({ args, options, allowPositionals: true });
    }
    catch (error) {
        const [problem = ''] = (0,failure/* messageOf */.bD)(error).split(/\.\s/);
        throw new failure/* Failure */.HR('invalid-input', `${problem}.`, { fix: 'Run health-gate --help for the options.' });
    }
}
/**
 * Gives every switch a value. A switch may stand alone, start with `--no-`, or take `true` or `false` as the
 * action's input does.
 */
function withSwitchValues(args) {
    const switches = Object.entries(FLAGS).filter(([, flag]) => flag.value === undefined);
    return args.map((arg, index) => {
        for (const [name, { short }] of switches) {
            if (arg === `--no-${name}`)
                return `--${name}=false`;
            if (arg !== `--${name}` && !(short && arg === `-${short}`))
                continue;
            return /^(true|false)$/i.test(args[index + 1] ?? '') ? `--${name}` : `--${name}=true`;
        }
        return arg;
    });
}

// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
// EXTERNAL MODULE: ./src/report/redaction.ts
var redaction = __webpack_require__(27079);
// EXTERNAL MODULE: ./src/report/json.ts
var json = __webpack_require__(32794);
// EXTERNAL MODULE: ./src/report/plain-text.ts
var plain_text = __webpack_require__(6676);
;// CONCATENATED MODULE: ./src/cli/line.ts


/** Makes text from a cloud or a user safe to print as part of one line. */
function cell(text) {
    return (0,plain_text/* defuse */.VP)(text.replace(/\s+/g, ' '));
}
/** Makes text from a cloud or a user safe to print, keeping its line breaks. */
function paragraph(text, indent = '') {
    return (0,plain_text/* defuse */.VP)(text.trimEnd())
        .split('\n')
        .map((line) => [{ text: indent + line }]);
}
function formatLine(line, coloured, width = Infinity) {
    let room = width;
    const parts = line.map(({ text, colour }) => {
        const shown = room > 0 ? (0,plain_text/* clip */.$Q)(text, room) : '';
        room -= shown.length;
        return coloured && colour && shown ? (0,external_node_util_.styleText)(colour, shown, { validateStream: false }) : shown;
    });
    return parts.join('');
}

// EXTERNAL MODULE: ./src/core/duration.ts
var duration = __webpack_require__(98571);
// EXTERNAL MODULE: ./src/report/headline.ts
var headline = __webpack_require__(14512);
// EXTERNAL MODULE: ./src/report/progress.ts
var progress = __webpack_require__(18991);
// EXTERNAL MODULE: ./src/core/words.ts
var words = __webpack_require__(77522);
;// CONCATENATED MODULE: ./src/cli/table.ts



const MARKS = {
    healthy: ['✓', 'green'],
    unverified: ['?', 'yellow'],
    converging: ['·', 'yellow'],
    failed: ['✗', 'red'],
};
/** A line for each target, and under each that is not healthy, up to `maxRows` of its instances. */
function targetLines(targets, maxRows) {
    return targets.flatMap((target) => {
        const listed = target.status === 'healthy' ? target.instances.filter(({ sick }) => sick) : target.instances;
        const more = listed.length - maxRows;
        return [
            targetLine(target),
            ...instanceLines(listed.slice(0, maxRows)),
            ...(more > 0 ? [[{ text: `    and ${(0,words/* plural */.LS)(more, 'more instance')}`, colour: 'dim' }]] : []),
        ];
    });
}
function targetLine(target) {
    const [mark, colour] = MARKS[target.instances.some(({ sick }) => sick) && target.status === 'converging' ? 'failed' : target.status];
    const { passing, old, unhealthy, waiting } = (0,progress/* progressOf */.j)(target);
    return [
        { text: `${mark} `, colour },
        {
            text: '█'.repeat(passing),
            colour: target.status === 'unverified' || target.unread ? 'yellow' : 'green',
        },
        { text: '▓'.repeat(old), colour: 'dim' },
        { text: '▒'.repeat(unhealthy), colour: 'red' },
        { text: '░'.repeat(waiting), colour: 'dim' },
        { text: ` ${cell(target.name)}`, colour: 'bold' },
        { text: ` (${target.title}) `, colour: 'dim' },
        { text: cell(target.reason) },
    ];
}
function instanceLines(instances) {
    const rows = instances.map(({ name, zone = '', version = '', state, reason }) => [name, zone, version, state, reason].map(cell));
    const widthOf = (column) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
    const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
    return instances.map(({ sick, status }, index) => {
        const [mark, colour] = MARKS[sick ? 'failed' : status];
        const cells = rows[index]?.map((text, column) => text.padEnd(widths[column] ?? 0)) ?? [];
        return [{ text: `  ${mark} `, colour }, { text: cells.filter(Boolean).join('  ').trimEnd() }];
    });
}

;// CONCATENATED MODULE: ./src/cli/report-lines.ts





const FINAL_ROWS = 50;
/** What a terminal shows while the gate runs, in at most `height` lines. */
function liveLines({ targets, findings, gate }, height) {
    const notHealthy = targets.filter(({ status }) => status !== 'healthy').length;
    const causes = findings
        .toSorted((a, b) => Number(b.code === 'outage') - Number(a.code === 'outage'))
        .slice(0, 3)
        .map(({ message }) => [{ text: `! ${cell(message)}`, colour: 'yellow' }]);
    const room = height - 1 - causes.length - targets.length;
    const rows = Math.max(1, Math.floor(room / Math.max(1, notHealthy)) - 1);
    const wait = [{ text: gate ? (0,progress/* describeWait */.N)(gate) : '', colour: 'bold' }];
    return [wait, ...causes, ...targetLines(targets, rows)].slice(0, height);
}
/** What is printed when the gate ends. The verdict comes last, so that it is next to the prompt. */
function finalLines(report) {
    const { targets, findings, gate, result, message, fix, detail } = report;
    const causes = findings.flatMap((finding) => [
        [{ text: `${finding.code}: `, colour: 'bold' }, { text: cell(finding.message) }],
        ...(finding.detail ? paragraph(finding.detail, '    ') : []),
        ...paragraph(`Fix: ${finding.fix}`, '  '),
    ]);
    const colour = result === 'healthy' ? 'green' : result === 'unverified' ? 'yellow' : 'red';
    const { title } = (0,headline/* headlineOf */.g)(report);
    const verdict = [
        [
            { text: message.startsWith(title) ? '' : `${title}. `, colour },
            { text: cell(message) },
            { text: gate ? ` (${(0,duration/* formatDuration */.a)(gate.elapsedMs)})` : '', colour: 'dim' },
        ],
        ...[fix, detail].flatMap((text) => (text ? paragraph(text) : [])),
    ];
    const blocks = [targetLines(targets, FINAL_ROWS), causes].filter((block) => block.length > 0);
    return [...blocks.flatMap((block) => [...block, []]), ...verdict];
}

;// CONCATENATED MODULE: ./src/cli/screen.ts





/** The verdict goes to stdout and progress to stderr: a table that redraws on a terminal, lines elsewhere. */
class Screen {
    redactor;
    json;
    warnings = [];
    isLive = process.stderr.isTTY && process.env.TERM !== 'dumb';
    liveHeight = 0;
    constructor(redactor, json) {
        this.redactor = redactor;
        this.json = json;
    }
    info(message) {
        if (!this.isLive)
            write(process.stderr, paragraph(this.redactor.redact(message)));
    }
    warning(message) {
        this.warnings.push(message);
        this.erase();
        write(process.stderr, paragraph(`Warning: ${this.redactor.redact(message)}`));
    }
    group(title, work) {
        this.info(title);
        return work();
    }
    update(report) {
        if (!this.isLive)
            return;
        // Keep the table within the terminal, because a line that wraps or scrolls away cannot be erased. A
        // terminal that reports no size counts as 80 by 24.
        const [width, height] = [process.stderr.columns || 80, process.stderr.rows || 24];
        const lines = liveLines((0,redaction/* redactReport */.a)(report, this.redactor), height - 1);
        this.erase();
        write(process.stderr, lines, width - 1);
        this.liveHeight = lines.length;
    }
    finish(report) {
        const safe = (0,redaction/* redactReport */.a)(report, this.redactor);
        this.erase();
        if (this.json)
            process.stdout.write((0,json/* renderJson */.h)(safe));
        const isVerdict = !this.json && report.gate !== undefined;
        write(isVerdict ? process.stdout : process.stderr, finalLines(safe));
    }
    erase() {
        if (this.liveHeight === 0)
            return;
        // Return to the first column, because the terminal may have echoed a ^C.
        process.stderr.write('\r');
        (0,external_node_readline_.moveCursor)(process.stderr, 0, -this.liveHeight);
        (0,external_node_readline_.clearScreenDown)(process.stderr);
        this.liveHeight = 0;
    }
}
function write(stream, lines, width) {
    const coloured = stream.isTTY && stream.hasColors();
    stream.write(lines.map((line) => `${formatLine(line, coloured, width)}\n`).join(''));
}

// EXTERNAL MODULE: ./src/core/text-file.ts
var text_file = __webpack_require__(80751);
// EXTERNAL MODULE: ./src/terraform/state/parse.ts
var state_parse = __webpack_require__(47333);
;// CONCATENATED MODULE: ./src/cli/state-file.ts



/** Reads a file, or stdin for `-`, and gives the state's sensitive values to the redactor. */
async function readState(file, redactor) {
    const text = file === '-' ? await readStdin() : (0,text_file/* readTextFile */.Gu)('state', file, state_parse/* MAX_STATE_MIB */.eA);
    return (0,state_parse/* parseState */.Bu)(text, (secret) => redactor.add(secret));
}
async function readStdin() {
    if (process.stdin.isTTY) {
        throw (0,failure/* invalidInput */.aY)('state', 'nothing is piped in.', 'Run: terraform show -json | health-gate --state -');
    }
    const chunks = [];
    let size = 0;
    for await (const chunk of process.stdin) {
        size += chunk.length;
        if (size > state_parse/* MAX_STATE_MIB */.eA * text_file/* MIB */.D6)
            throw (0,failure/* invalidInput */.aY)('state', `is larger than the limit of ${state_parse/* MAX_STATE_MIB */.eA} MiB.`);
        chunks.push(chunk);
    }
    return (0,text_file/* decodeText */.g7)(Buffer.concat(chunks));
}

;// CONCATENATED MODULE: ./src/cli/main.ts













const BLANK = {
    schema: 1,
    command: 'gate',
    targets: [],
    findings: [],
    warnings: [],
};
/** Runs `health-gate`, and sets the process's exit code. */
async function runCli(args) {
    let screen = new Screen(new redaction_redactor/* Redactor */.p(), args.includes('--json'));
    let report;
    try {
        const flags = readFlags(args);
        if (flags.boolean('help'))
            return void process.stdout.write(HELP);
        if (flags.boolean('version'))
            return void process.stdout.write(`${package_0/* version */.rE}\n`);
        const redactor = new redaction_redactor/* Redactor */.p((0,redact_patterns/* readPatterns */.c)(flags));
        for (const secret of (0,url_secrets/* urlSecrets */.Fn)(flags.text('health-urls')))
            redactor.add(secret);
        screen = new Screen(redactor, flags.boolean('json') ?? false);
        report = await runGate(flags, redactor, screen);
    }
    catch (error) {
        const { reason, message, fix, detail } = (0,failure/* toFailure */.w2)(error);
        report = { ...BLANK, result: 'failed', failureReason: reason, message, fix, detail };
    }
    screen.finish({ ...report, warnings: screen.warnings });
    process.exitCode = report.failureReason === 'invalid-input' ? 2 : Number(!(0,outcome/* succeeded */.gq)(report));
}
async function runGate(flags, redactor, screen) {
    const settings = (0,gate_settings/* readGateSettings */.f)(flags);
    const cancel = new AbortController();
    const gate = (0,open_gate/* openGate */.G)({
        settings,
        env: process.env,
        clock: clock/* systemClock */.m,
        log: screen,
        signal: cancel.signal,
    });
    const file = flags.text('state');
    const state = file === undefined ? core_state/* EMPTY_STATE */.W : await readState(file, redactor);
    // Handle each signal only once, so that a second Ctrl-C ends the process immediately.
    for (const signal of ['SIGINT', 'SIGTERM'])
        process.once(signal, () => cancel.abort());
    const outcome = await gate.watch({ state, onRound: (round) => screen.update(reportOf(round)) });
    if (outcome.targets.length === 0 && outcome.failureReason !== 'cancelled') {
        throw new failure/* Failure */.HR('invalid-input', 'There is nothing to check.', {
            fix: 'Name a target or --health-urls, or give --state a state that holds a group or a load balancer. See health-gate --help.',
        });
    }
    return { ...reportOf(outcome), result: outcome.result, failureReason: outcome.failureReason };
}
function reportOf({ message, targets, findings, ...gate }) {
    return { ...BLANK, result: 'running', message, targets, findings, gate };
}


/***/ }),

/***/ 68496:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sb: () => (/* binding */ Secrets),
/* harmony export */   lp: () => (/* binding */ markedValues)
/* harmony export */ });
/* unused harmony export SecretSet */
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _redaction_redactor_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16975);
/* harmony import */ var _redaction_secret_search_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39613);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86153);




/**
 * A shorter value is usually a flag or a count. Many harmless attributes would equal it and be hidden too.
 */
const MIN_WHOLE_LENGTH = 6;
/**
 * A set of secrets that can be hidden in text. Unlike the run's redactor, it has no patterns and no secrets
 * from other sources, so these cannot affect a plan's id.
 */
class SecretSet {
    search = new _redaction_secret_search_js__WEBPACK_IMPORTED_MODULE_2__/* .SecretSearch */ .p();
    values = new Set();
    /**
     * Secrets that are not in `search` yet. They are added on the first search, so a run that only gates skips
     * the work.
     */
    waiting = [];
    add(secret) {
        if (secret.length < MIN_WHOLE_LENGTH || this.values.has(secret))
            return;
        this.values.add(secret);
        this.waiting.push(secret);
    }
    has(text) {
        return this.values.has(text);
    }
    conceal(text) {
        if (this.has(text))
            return '***';
        for (const secret of this.waiting.splice(0))
            this.search.add(secret);
        const plain = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text);
        return (0,_redaction_redactor_js__WEBPACK_IMPORTED_MODULE_1__/* .withMasks */ .G)(plain, this.search.find(plain));
    }
}
/** The secrets that a session has found so far. Each is also added to the run's redactor at once. */
class Secrets {
    redactor;
    /** The values that the user supplied as secret. */
    given = new SecretSet();
    /**
     * The given secrets, plus every value that Terraform marks sensitive. Terraform marks a whole script when
     * it holds one secret.
     */
    all = new SecretSet();
    constructor(redactor) {
        this.redactor = redactor;
    }
    addGiven(value) {
        for (const secret of (0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .scalarsIn */ .PX)(value))
            this.given.add(secret);
        this.add(value);
    }
    add = (value) => {
        for (const secret of (0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .scalarsIn */ .PX)(value)) {
            this.all.add(secret);
            this.redactor.add(secret);
        }
    };
}
/**
 * The parts of `value` that Terraform marks sensitive. `marks` has the same shape, with `true` at each such
 * part.
 */
function markedValues(value, marks) {
    if (marks === true)
        return [value];
    if (typeof marks !== 'object' || marks === null)
        return [];
    return Object.entries(marks).flatMap(([key, mark]) => markedValues((0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .member */ .Dc)(value, key), mark));
}


/***/ }),

/***/ 47333:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bu: () => (/* binding */ parseState),
/* harmony export */   Hq: () => (/* binding */ readShownState),
/* harmony export */   VB: () => (/* binding */ UnreadableState),
/* harmony export */   eA: () => (/* binding */ MAX_STATE_MIB)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _core_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7066);
/* harmony import */ var _core_text_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80751);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86153);
/* harmony import */ var _session_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68496);





const MAX_STATE_MIB = 256;
/**
 * Parses the output of `terraform show -json` or `terraform state pull`. Calls `onSecret` with each sensitive
 * value.
 */
function parseState(text, onSecret = () => undefined) {
    if (text.length > MAX_STATE_MIB * _core_text_file_js__WEBPACK_IMPORTED_MODULE_2__/* .MIB */ .D6)
        throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)('state', `is larger than the limit of ${MAX_STATE_MIB} MiB.`);
    const json = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .tryParseJson */ .Bl)(text.trim());
    if (!(0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(json))
        throw new UnreadableState(text.trim() === '' ? 'is empty' : 'is not a JSON object');
    if ('planned_values' in json)
        throw new UnreadableState('is a plan, not a state');
    if ('encrypted_data' in json)
        throw new UnreadableState('is encrypted');
    if (!('format_version' in json) && json.version !== 4)
        throw new UnreadableState('is not a state of Terraform 0.12 or later');
    try {
        return 'format_version' in json ? readShownState(json, onSecret) : readRawState(json, onSecret);
    }
    catch (error) {
        throw error instanceof TypeError
            ? new UnreadableState('does not have the shape of a Terraform state')
            : error;
    }
}
function readShownState({ values }, onSecret) {
    if (values === undefined)
        return _core_state_js__WEBPACK_IMPORTED_MODULE_1__/* .EMPTY_STATE */ .W;
    const resources = [];
    const visit = (module) => {
        for (const { address, mode, type, values = {}, ...object } of module.resources ?? []) {
            reportSecrets(onSecret, (0,_session_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .markedValues */ .lp)(values, object.sensitive_values));
            if (isManaged(mode) && object.deposed_key === undefined)
                resources.push(toResource(address, type, values));
        }
        module.child_modules?.forEach(visit);
    };
    visit(values.root_module ?? {});
    return { resources, outputs: readOutputs(values.outputs, onSecret) };
}
function readRawState(state, onSecret) {
    if (state.resources === undefined)
        throw new TypeError('No list of resources.');
    const resources = [];
    for (const { module, mode, type, name, instances } of state.resources) {
        for (const { index_key: key, attributes: values = {}, ...object } of instances) {
            for (const path of object.sensitive_attributes ?? [])
                reportSecrets(onSecret, path.reduce(valueAtStep, values));
            if (!isManaged(mode) || object.deposed !== undefined)
                continue;
            const index = key === undefined ? '' : `[${JSON.stringify(key)}]`;
            resources.push(toResource(`${module ? `${module}.` : ''}${type}.${name}${index}`, type, values));
        }
    }
    return { resources, outputs: readOutputs(state.outputs, onSecret) };
}
/**
 * Throws on an unknown mode. Otherwise a damaged resource would be skipped like a data source, and never be
 * watched.
 */
function isManaged(mode) {
    if (!['managed', 'data', 'ephemeral'].includes(mode))
        throw new TypeError('Not a mode.');
    return mode === 'managed';
}
function toResource(address, type, values) {
    if (typeof address === 'string' && typeof type === 'string' && (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(values))
        return { address, type, values };
    throw new TypeError('Not a resource.');
}
function valueAtStep(value, step) {
    return withoutType((0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .member */ .Dc)(value, typeof step.value === 'string' ? step.value : step.value.value));
}
/** Raw state stores an attribute of dynamic type as `{ value, type }`. This returns the value. */
function withoutType(value) {
    const isPair = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(value) && Object.keys(value).join() === 'value,type';
    return isPair ? value.value : value;
}
function readOutputs(outputs = {}, onSecret) {
    return Object.fromEntries(Object.entries(outputs).map(([name, { value, sensitive = false }]) => {
        if (sensitive)
            reportSecrets(onSecret, value);
        return [name, { value, sensitive }];
    }));
}
function reportSecrets(onSecret, value) {
    for (const secret of (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .scalarsIn */ .PX)(value))
        onSecret(secret);
}
/** Thrown for text that is not a state, or is only part of one. */
class UnreadableState extends _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR {
    problem;
    constructor(problem) {
        super('invalid-input', `state: ${problem}.`, {
            fix: 'Give the output of `terraform show -json` or `terraform state pull`.',
        });
        this.problem = problem;
    }
}


/***/ }),

/***/ 27775:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ getBOMEncoding)
/* harmony export */ });
/* unused harmony export fromSource */
// TODO: make this more strict against Symbol.toStringTag
// Is not very significant though, anything faking Symbol.toStringTag could as well override
// prototypes, which is not something we protect against

function isAnyArrayBuffer(x) {
  if (x instanceof ArrayBuffer) return true
  if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true
  if (!x || typeof x.byteLength !== 'number') return false
  const s = Object.prototype.toString.call(x)
  return s === '[object ArrayBuffer]' || s === '[object SharedArrayBuffer]'
}

function fromSource(x) {
  if (x instanceof Uint8Array) return x
  if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength)
  if (isAnyArrayBuffer(x)) {
    if ('detached' in x) return x.detached === true ? new Uint8Array() : new Uint8Array(x)
    // Old engines without .detached, try-catch
    try {
      return new Uint8Array(x)
    } catch {
      return new Uint8Array()
    }
  }

  throw new TypeError('Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView')
}

// Warning: unlike whatwg-encoding, returns lowercased labels
// Those are case-insensitive and that's how TextDecoder encoding getter normalizes them
function getBOMEncoding(input) {
  const u8 = fromSource(input) // asserts
  if (u8.length >= 3 && u8[0] === 0xef && u8[1] === 0xbb && u8[2] === 0xbf) return 'utf-8'
  if (u8.length < 2) return null
  if (u8[0] === 0xff && u8[1] === 0xfe) return 'utf-16le'
  if (u8[0] === 0xfe && u8[1] === 0xff) return 'utf-16be'
  return null
}


/***/ })

};
