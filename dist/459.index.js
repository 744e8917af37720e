export const id = 459;
export const ids = [459];
export const modules = {

/***/ 9459:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TR: () => (/* binding */ pushErroredState),
/* harmony export */   WP: () => (/* binding */ lockWasLeft),
/* harmony export */   keptStateAdvice: () => (/* binding */ keptStateAdvice),
/* harmony export */   mb: () => (/* binding */ ERRORED_STATE)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _process_variable_fallback_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43);



/** Where Terraform leaves a state that its backend would not take. */
const ERRORED_STATE = 'errored.tfstate';
const PAUSES_MS = [0, 1000, 4000];
function keptStateAdvice(file) {
    return `Copy ${file} off the runner before the job ends, then run \`terraform state push\` on it before any other apply. It holds secrets.`;
}
function lockWasLeft({ diagnostics }) {
    return diagnostics.some(({ summary }) => summary.includes('Error releasing the state lock'));
}
/**
 * After an apply: pushes the state that Terraform could not write, if there is one. Until that works it
 * stays at `keepAt`, since the runner empties its temporary folder.
 */
async function pushErroredState(site, apply, { env, clock, log }) {
    const written = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(site.directory, ERRORED_STATE);
    if (written !== site.keepAt && node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(written)) {
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().copyFileSync(written, site.keepAt);
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().rmSync(written);
    }
    if (!node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(site.keepAt))
        return 'none';
    node_fs__WEBPACK_IMPORTED_MODULE_0___default().chmodSync(site.keepAt, 0o600);
    // Our own lock would block the push. Terraform still refuses to overwrite a newer state.
    const lock = lockWasLeft(apply) ? '-lock=false' : '-lock-timeout=10s';
    for (const pause of PAUSES_MS) {
        await clock.sleep(pause);
        log.info('Pushing the state that Terraform could not write.');
        const args = ['state', 'push', lock, ...site.earlyArguments, site.keepAt];
        // The push cannot even start once a rollback's checkout has been removed.
        const push = await (0,_process_variable_fallback_js__WEBPACK_IMPORTED_MODULE_2__/* .runWithVariableFallback */ .a)(site, env, args).catch(() => undefined);
        if (!push?.ok)
            continue;
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().rmSync(site.keepAt);
        return 'pushed';
    }
    return 'kept';
}


/***/ }),

/***/ 22036:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ planOptionsIn),
/* harmony export */   h: () => (/* binding */ cliArgsFor)
/* harmony export */ });
const WORD = /(?:\\.|"(?:\\.|[^"\\])*"|'[^']*'|\S)+/gs;
/** The action decides how Terraform prints, prompts and exits, and where the plan goes. */
const IGNORED = ['auto-approve', 'compact-warnings', 'detailed-exitcode', 'input', 'json', 'no-color', 'out'];
const VARIABLES = ['var', 'var-file'];
/** The commands that TF_CLI_ARGS is written for. The others refuse most of their options. */
const MAIN_COMMANDS = ['init', 'plan', 'apply'];
/** The job's TF_CLI_ARGS variables, with only the options that `command` is to get. */
function cliArgsFor(job, command, withVariables = true) {
    const isKept = (variable, { name }) => {
        if (VARIABLES.includes(name))
            return withVariables;
        const isForEveryCommand = variable.toUpperCase() === 'TF_CLI_ARGS';
        return !IGNORED.includes(name) && (!isForEveryCommand || MAIN_COMMANDS.includes(command));
    };
    return Object.fromEntries(optionsIn(job, /^TF_CLI_ARGS(_|$)/i).map(([variable, options]) => [
        variable,
        options
            .filter((option) => isKept(variable, option))
            .map(({ text }) => text)
            .join(' '),
    ]));
}
/** The options that the job's environment turns on for a plan. Their values are left out, since they may be secret. */
function planOptionsIn(job) {
    return optionsIn(job, /^TF_CLI_ARGS(_plan)?$/i).flatMap(([variable, options]) => options
        .filter(({ text }) => !/=['"]?(false|f|0)['"]?$/i.test(text))
        .map(({ name }) => ({ variable, name })));
}
function optionsIn(job, variables) {
    return Object.entries(job)
        .filter(([variable]) => variables.test(variable))
        .map(([variable, value]) => [variable, parseOptions(value ?? '')]);
}
/** A word with no leading dash is the value of the option before it. */
function parseOptions(line) {
    const options = [];
    for (const word of line.match(WORD) ?? []) {
        const name = /^['"]?--?([\w-]+)/.exec(word)?.[1];
        const previous = options.at(-1);
        if (name === undefined && previous)
            previous.text += ` ${word}`;
        else
            options.push({ name: name ?? '', text: word });
    }
    return options;
}


/***/ }),

/***/ 24068:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ runTerraform),
/* harmony export */   o: () => (/* binding */ readOutput)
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
/* harmony import */ var _core_text_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80751);
/* harmony import */ var _cli_args_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(22036);
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(46290);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(12983);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(99713);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(99167);











/** Node cannot hold a much longer string. */
const MAX_DATA_MIB = 500;
async function runTerraform(site, job, args, options = {}) {
    const { onStart, onLogLine } = options;
    const printsEvents = args.includes('-json') && !options.returnsData;
    const output = node_path__WEBPACK_IMPORTED_MODULE_3___default().join(site.folder, `${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.log`);
    const data = new Data();
    const exit = await (0,_process_js__WEBPACK_IMPORTED_MODULE_8__/* .runProcess */ .R3)({
        binary: site.binary,
        directory: site.directory,
        args,
        output,
        onData: options.returnsData ? data.add : undefined,
        signal: options.signal,
        env: (0,_environment_js__WEBPACK_IMPORTED_MODULE_9__/* .terraformEnvironment */ .M)(job, {
            ...(0,_cli_args_js__WEBPACK_IMPORTED_MODULE_10__/* .cliArgsFor */ .h)(job, args[0] ?? ''),
            ...(!printsEvents && logElsewhere(job)),
            ...site.env,
            ...options.env,
        }),
        onStart: (pid) => onStart?.({ pid, output }),
        onLine: onLogLine &&
            ((line) => {
                const event = (0,_events_js__WEBPACK_IMPORTED_MODULE_7__/* .parseEvent */ .wj)(line);
                const text = (0,_events_js__WEBPACK_IMPORTED_MODULE_7__/* .logLine */ .BP)(event);
                if (text !== undefined)
                    onLogLine(text, event);
            }),
    });
    const text = node_fs__WEBPACK_IMPORTED_MODULE_1___default().readFileSync(output, 'utf8');
    const printed = parseOutput(text);
    // Terraform exits 0 after some errors, such as a syntax error that makes it drop a whole variable file.
    const hasError = printsEvents
        ? printed.events.some(({ diagnostic }) => diagnostic?.severity === 'error')
        : (0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_6__/* .holdsErrorDiagnostic */ .Ek)(printed.otherOutput);
    return { ...exit, ...printed, ok: exit.ok && !hasError, isCut: !text.endsWith('\n'), data: data.text() };
}
/** TF_LOG's lines can look like diagnostics. They are discarded where diagnostics are plain text too. */
function logElsewhere(job) {
    const logs = Object.entries(job).some(([name, value]) => name.startsWith('TF_LOG') && value);
    return logs && !job.TF_LOG_PATH ? { TF_LOG_PATH: (node_os__WEBPACK_IMPORTED_MODULE_2___default().devNull) } : {};
}
function readOutput(file) {
    return parseOutput(node_fs__WEBPACK_IMPORTED_MODULE_1___default().readFileSync(file, 'utf8'));
}
function parseOutput(text) {
    const events = (0,_events_js__WEBPACK_IMPORTED_MODULE_7__/* .parseEvents */ .PH)(text);
    const otherOutput = events
        .flatMap((event) => (event.type === 'text' ? (event['@message'] ?? []) : []))
        .join('\n');
    const diagnostics = [
        ...events.flatMap(({ diagnostic }) => diagnostic ?? []),
        ...(0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_6__/* .diagnosticsInText */ .$6)(otherOutput),
    ];
    return { events, diagnostics, otherOutput };
}
/** Collects standard output, up to the limit. */
class Data {
    chunks = [];
    size = 0;
    add = (chunk) => {
        this.size += chunk.length;
        if (this.size <= MAX_DATA_MIB * _core_text_file_js__WEBPACK_IMPORTED_MODULE_5__/* .MIB */ .D6)
            this.chunks.push(chunk);
    };
    text() {
        if (this.size <= MAX_DATA_MIB * _core_text_file_js__WEBPACK_IMPORTED_MODULE_5__/* .MIB */ .D6)
            return Buffer.concat(this.chunks.splice(0)).toString();
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR('plan-failed', `The plan or state is larger than the limit of ${MAX_DATA_MIB} MiB as JSON.`, { fix: 'Split the root into several stacks.' });
    }
}


/***/ }),

/***/ 46290:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ diagnosticsInText),
/* harmony export */   Ek: () => (/* binding */ holdsErrorDiagnostic),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   _I: () => (/* binding */ commandFailure),
/* harmony export */   hD: () => (/* binding */ quote)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77522);


const MAX_QUOTED = 20;
/** What Terraform says of a value with no quotes, the wrong quotes or a comma after it. */
const SYNTAX_ERROR = /^(Invalid (character$|expression|legacy index|number literal|attribute name)|Unexpected comma|Missing newline|Variables not allowed)/;
/** For the commands that have no `-json` in every supported version. Source lines are dropped. */
function diagnosticsInText(output) {
    return output
        .replaceAll('\r\n', '\n')
        .split(/^(?=(?:Error|Warning): )/m)
        .flatMap((section) => {
        const [heading = '', severity, summary] = /^(Error|Warning): (.*)/.exec(section) ?? [];
        if (severity === undefined || summary === undefined)
            return [];
        const body = section.slice(heading.length);
        const [, filename, line] = /^ {2}on (.+?) line (\d+)/m.exec(body) ?? [];
        return {
            severity: severity.toLowerCase(),
            summary,
            detail: body.replace(/^ {2}on .+ line \d+.*\n(?:.+\n)*/gm, '').trim(),
            range: filename === undefined ? undefined : { filename, start: { line: Number(line) } },
        };
    });
}
/** Terraform puts an empty line before and after an error's heading. A program that it runs, such as git, does not. */
function holdsErrorDiagnostic(output) {
    return /(?:^|\n)\nError: .+\n\n/.test(`${output}\n`);
}
/** Such as `Unsupported argument (infra/main.tf line 3)`. */
function headline(diagnostic, quoting) {
    const { range, address, summary } = diagnostic;
    const file = range && (quoting.inputFiles.nameOf(range.filename) ?? quoting.pathOf(range.filename));
    const place = [address, range && `${file ?? ''} line ${range.start.line}`].filter(Boolean).join(', ');
    // Redacted before it is cut, since part of a secret is no longer recognised.
    const what = (0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .excerpt */ .Kb)(quoting.redact(quoting.inputFiles.rename(summary)), 300);
    return place ? `${what} (${place})` : what;
}
/** True for a diagnostic about a variable or backend value, whose source line may hold a secret. */
function isInValues({ range }) {
    return /\.tfvars(\.json)?$|^<value for/.test(range?.filename ?? '');
}
function quote(diagnostic, quoting) {
    const { severity, snippet, detail = '' } = diagnostic;
    const isSecret = (traversal) => quoting.secretNames.has(/^var\.([\w-]+)/.exec(traversal)?.[1] ?? '');
    const source = snippet && !isInValues(diagnostic) ? snippet.code.split('\n') : [];
    const values = (snippet?.values ?? []).filter(({ traversal }) => !isSecret(traversal));
    const lines = [
        `${severity === 'error' ? 'Error' : 'Warning'}: ${headline(diagnostic, quoting)}`,
        ...source.map((line) => `  | ${line}`),
        ...values.map(({ traversal, statement }) => `  ${traversal} ${statement}`),
        quoting.inputFiles.rename(detail),
    ];
    return quoting.redact(lines.join('\n').trimEnd());
}
/** `otherOutput` stands in when Terraform ended without a diagnostic, as in a crash. */
function commandFailure(reason, command, outcome, quoting) {
    const errors = outcome.diagnostics.filter(({ severity }) => severity === 'error');
    const [first] = errors;
    if (first === undefined) {
        const detail = quoting.redact(outcome.otherOutput).trim().split('\n').slice(-40).join('\n');
        return new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(reason, `${command} ${outcome.ending}.`, { detail: detail || undefined });
    }
    const detail = errors
        .slice(0, MAX_QUOTED)
        .map((error) => quote(error, quoting))
        .join('\n\n');
    const more = errors.length > 1 ? `, and ${errors.length - 1} more` : '';
    const fix = isInValues(first) && SYNTAX_ERROR.test(first.summary)
        ? 'Write one name = "value" a line, with straight double quotes around text and no comma after it.'
        : undefined;
    return (lockFailure(errors, detail) ??
        new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(reason, `${command} failed: ${headline(first, quoting)}${more}.`, { detail, fix }));
}
function lockFailure(errors, detail) {
    const text = errors.find(({ summary }) => summary.includes('Error acquiring the state lock'))?.detail ?? '';
    const field = (name) => new RegExp(`^ *${name}: +(\\S.*)$`, 'm').exec(text)?.[1]?.trim();
    const id = field('ID');
    // With no holder, the lock could not be written at all: that is a matter of access.
    if (id === undefined)
        return undefined;
    const since = field('Created')?.replace(/\.\d+ \+0000/, '');
    return new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('state-locked', `The state is locked by ${field('Who') ?? 'another run'}${since ? ` since ${since}` : ''} (lock id ${id}).`, {
        fix: `Wait for that run to end. If it is gone, run the unlock command with lock-id ${id}.`,
        detail,
    });
}


/***/ }),

/***/ 12983:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ terraformEnvironment)
/* harmony export */ });
/** The action's inputs, the runner's token, and the files through which a process commands the runner. */
const WITHHELD = /^(INPUT_.*|ACTIONS_(RUNTIME|RESULTS|CACHE)_.*|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY))$/i;
/** The environment of Terraform, and so of every provider and provisioner. */
function terraformEnvironment(job, added = {}) {
    const inherited = Object.entries(job).flatMap(([name, value]) => value === undefined || WITHHELD.test(name) ? [] : [[name, value]]);
    return {
        CHECKPOINT_DISABLE: '1',
        ...Object.fromEntries(inherited),
        TF_IN_AUTOMATION: '1',
        TF_INPUT: '0',
        ...added,
    };
}


/***/ }),

/***/ 99713:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BP: () => (/* binding */ logLine),
/* harmony export */   CC: () => (/* binding */ inFlight),
/* harmony export */   PH: () => (/* binding */ parseEvents),
/* harmony export */   WE: () => (/* binding */ wasInterrupted),
/* harmony export */   gv: () => (/* binding */ applyReachedItsEnd),
/* harmony export */   wj: () => (/* binding */ parseEvent),
/* harmony export */   xl: () => (/* binding */ finished),
/* harmony export */   zI: () => (/* binding */ operationOf)
/* harmony export */ });
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86153);

/** Other events repeat what the report says, or hold values: the outputs, or a dump of the whole state. */
const WORTH_LOGGING = /^(apply_|provision_|planned_change|resource_drift|change_summary|log$|text$)/;
/** A line that is not an event, such as a crash or TF_LOG's output, becomes one of type `text`. */
function parseEvent(line) {
    const json = line.startsWith('{') ? (0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .tryParseJson */ .Bl)(line) : undefined;
    if ((0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(json) && typeof json.type === 'string')
        return { ...json, type: json.type };
    // JSON that was cut short may be part of a state.
    return line.startsWith('{') ? { type: 'fragment' } : { type: 'text', '@message': line };
}
function parseEvents(output) {
    return output.split(/\r?\n/).map(parseEvent);
}
function logLine(event) {
    return WORTH_LOGGING.test(event.type) && event['@message']?.trim() ? event['@message'] : undefined;
}
const PHASES = {
    apply_start: 'started',
    apply_complete: 'finished',
    apply_errored: 'failed',
};
function operationOf({ type, hook }) {
    const [phase, address] = [PHASES[type], hook?.resource?.addr];
    return phase && address !== undefined ? { address, action: hook?.action ?? '', phase } : undefined;
}
/** The addresses whose change began and did not end, or failed once Terraform was interrupted. */
function inFlight(events) {
    const open = new Set();
    let interrupted = false;
    for (const event of events) {
        const { type, hook } = event;
        interrupted ||= isInterrupt(event);
        const address = hook?.resource?.addr;
        if (address === undefined)
            continue;
        if (type === 'apply_start')
            open.add(address);
        if (type === 'apply_complete' || (type === 'apply_errored' && !interrupted))
            open.delete(address);
    }
    return [...open];
}
/** The addresses whose change ended, well or badly: a create that fails can leave its object behind. */
function finished(events) {
    const unfinished = new Set(inFlight(events));
    const started = events.flatMap(({ type, hook }) => type === 'apply_start' && hook?.action !== 'read' ? (hook?.resource?.addr ?? []) : []);
    return [...new Set(started)].filter((address) => !unfinished.has(address));
}
function wasInterrupted(events) {
    return events.some(isInterrupt);
}
function isInterrupt({ type, '@message': message = '' }) {
    return type === 'log' && message.includes('Interrupt received');
}
/** Whether an apply printed its summary or an error, which it does only after it has written its state. */
function applyReachedItsEnd(events) {
    const lastStart = events.findLastIndex(({ type }) => type === 'apply_start');
    return events
        .slice(lastStart + 1)
        .some(({ type, changes, diagnostic }) => (type === 'change_summary' && changes?.operation !== 'plan') || diagnostic?.severity === 'error');
}


/***/ }),

/***/ 99167:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F3: () => (/* binding */ interruptedMarker),
/* harmony export */   G: () => (/* binding */ interrupt),
/* harmony export */   QS: () => (/* binding */ exitedMarker),
/* harmony export */   R3: () => (/* binding */ runProcess),
/* harmony export */   vG: () => (/* binding */ sendSignal)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46193);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_string_decoder__WEBPACK_IMPORTED_MODULE_3__);




const FOLLOW_INTERVAL_MS = 200;
/** Files beside the output, by which the post step knows what the main step had done. */
const interruptedMarker = (output) => `${output}.interrupted`;
const exitedMarker = (output) => `${output}.exited`;
/**
 * Runs Terraform so that it can outlive this process and still save its state: a closed pipe would
 * kill it, and a signal to our process group would reach its providers too. Only the commands that
 * return data get a pipe, and they change nothing.
 */
async function runProcess(request) {
    const { output, signal, onLine, onData } = request;
    const stderr = node_fs__WEBPACK_IMPORTED_MODULE_2___default().openSync(output, 'a', 0o600);
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(request.binary, request.args, {
        cwd: request.directory,
        env: request.env,
        stdio: ['ignore', onData ? 'pipe' : stderr, stderr],
        detached: true,
        windowsHide: true,
    });
    node_fs__WEBPACK_IMPORTED_MODULE_2___default().closeSync(stderr);
    if (onData)
        child.stdout?.on('data', onData);
    await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'spawn');
    const pid = Number(child.pid);
    const onAbort = () => interrupt(pid, output);
    const stopFollowing = onLine && follow(output, onLine);
    try {
        request.onStart?.(pid);
        if (signal?.aborted)
            onAbort();
        signal?.addEventListener('abort', onAbort);
        const [code, killedBy] = (await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'close'));
        node_fs__WEBPACK_IMPORTED_MODULE_2___default().writeFileSync(exitedMarker(output), '');
        return {
            ok: code === 0,
            ending: killedBy ? `was ended by ${killedBy}` : `exited with code ${String(code)}`,
        };
    }
    finally {
        signal?.removeEventListener('abort', onAbort);
        stopFollowing?.();
    }
}
/** Windows has no interrupt: Node would kill the process there, so it is left to finish. */
function interrupt(pid, output) {
    node_fs__WEBPACK_IMPORTED_MODULE_2___default().writeFileSync(interruptedMarker(output), '');
    if (process.platform !== 'win32')
        sendSignal(pid, 'SIGINT');
}
/** False when the process is gone. */
function sendSignal(pid, signal) {
    try {
        return process.kill(pid, signal);
    }
    catch {
        return false;
    }
}
/** Passes on each line as the file grows. The returned function passes on the rest, and stops. */
function follow(file, onLine) {
    const descriptor = node_fs__WEBPACK_IMPORTED_MODULE_2___default().openSync(file, 'r');
    const buffer = Buffer.allocUnsafe(256 * 1024);
    const decoder = new node_string_decoder__WEBPACK_IMPORTED_MODULE_3__.StringDecoder();
    let unfinished = '';
    const drain = () => {
        for (let size; (size = node_fs__WEBPACK_IMPORTED_MODULE_2___default().readSync(descriptor, buffer)) > 0;) {
            const lines = decoder.write(buffer.subarray(0, size)).split('\n');
            lines[0] = unfinished + (lines[0] ?? '');
            unfinished = lines.pop() ?? '';
            for (const line of lines)
                onLine(line);
        }
    };
    const timer = setInterval(drain, FOLLOW_INTERVAL_MS);
    return () => {
        clearInterval(timer);
        drain();
        if (unfinished !== '')
            onLine(unfinished);
        node_fs__WEBPACK_IMPORTED_MODULE_2___default().closeSync(descriptor);
    };
}


/***/ }),

/***/ 43:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ runWithVariableFallback)
/* harmony export */ });
/* harmony import */ var _cli_args_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22036);
/* harmony import */ var _cli_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24068);


const UNKNOWN_FLAG = /flag provided but not defined: -var(-file)?\s/;
const SAVED_PLAN_REFUSAL = "Can't set variables when applying a saved plan";
/** For each site, the commands that have refused variables there. */
const refusals = new WeakMap();
/** Runs a command, and runs it again without its variables if this release does not take them there. */
async function runWithVariableFallback(site, job, args, options = {}) {
    const [command = ''] = args;
    const refusing = refusals.get(site) ?? new Set();
    if (!refusing.has(command)) {
        const outcome = await (0,_cli_js__WEBPACK_IMPORTED_MODULE_0__/* .runTerraform */ .Y)(site, job, args, options);
        // A plan without its variables would be another plan.
        if (command === 'plan' || !refusedVariables(outcome) || options.signal?.aborted)
            return outcome;
        refusals.set(site, refusing.add(command));
    }
    const rest = args.filter((argument) => !site.earlyArguments.includes(argument));
    return (0,_cli_js__WEBPACK_IMPORTED_MODULE_0__/* .runTerraform */ .Y)(site, { ...job, ...(0,_cli_args_js__WEBPACK_IMPORTED_MODULE_1__/* .cliArgsFor */ .h)(job, command, false) }, rest, options);
}
function refusedVariables({ ok, otherOutput, diagnostics, events }) {
    if (ok || events.some(({ type }) => type === 'apply_start'))
        return false;
    return UNKNOWN_FLAG.test(otherOutput) || diagnostics.some(({ summary }) => summary === SAVED_PLAN_REFUSAL);
}


/***/ })

};
