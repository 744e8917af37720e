export const id = 769;
export const ids = [769];
export const modules = {

/***/ 22036:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ planOptionsIn),
/* harmony export */   h: () => (/* binding */ cliArgsFor)
/* harmony export */ });
const WORD = /(?:\\.|"(?:\\.|[^"\\])*"|'[^']*'|\S)+/gs;
/**
 * These options are dropped, because the action must control how Terraform prints, prompts, exits and saves
 * the plan.
 */
const IGNORED = ['auto-approve', 'compact-warnings', 'detailed-exitcode', 'input', 'json', 'no-color', 'out'];
const VARIABLES = ['var', 'var-file'];
/**
 * Only these commands get the options in plain TF_CLI_ARGS, apart from variables. Other commands would reject
 * most of them.
 */
const MAIN_COMMANDS = ['init', 'plan', 'apply'];
/** The job's TF_CLI_ARGS variables, reduced to the options that `command` should get. */
function cliArgsFor(jobEnv, command, withVariables = true) {
    const isKept = (variable, { name }) => {
        if (VARIABLES.includes(name))
            return withVariables;
        const isForEveryCommand = variable.toUpperCase() === 'TF_CLI_ARGS';
        return !IGNORED.includes(name) && (!isForEveryCommand || MAIN_COMMANDS.includes(command));
    };
    return Object.fromEntries(optionsIn(jobEnv, /^TF_CLI_ARGS(_|$)/i).map(([variable, options]) => [
        variable,
        options
            .filter((option) => isKept(variable, option))
            .map(({ text }) => text)
            .join(' '),
    ]));
}
/** The options that the job's environment turns on for a plan. Their values are left out, since they may be secret. */
function planOptionsIn(jobEnv) {
    return optionsIn(jobEnv, /^TF_CLI_ARGS(_plan)?$/i).flatMap(([variable, options]) => options
        .filter(({ text }) => !/=['"]?(false|f|0)['"]?$/i.test(text))
        .map(({ name }) => ({ variable, name })));
}
function optionsIn(jobEnv, variables) {
    return Object.entries(jobEnv)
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

/***/ 46290:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ diagnosticsInText),
/* harmony export */   Ek: () => (/* binding */ holdsErrorDiagnostic),
/* harmony export */   It: () => (/* binding */ summaryWithLocation),
/* harmony export */   hD: () => (/* binding */ quote),
/* harmony export */   t1: () => (/* binding */ failureFromDiagnostics)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77522);


const MAX_QUOTED = 20;
/** Terraform's errors for a value with no quotes, with the wrong quotes, or with a comma after it. */
const SYNTAX_ERROR = /^(Invalid (character$|expression|legacy index|number literal|attribute name)|Unexpected comma|Missing newline|Variables not allowed)/;
/**
 * Parses diagnostics from plain text, for commands that lack `-json` in some supported version. The source
 * lines that Terraform quotes are dropped.
 */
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
/**
 * Whether Terraform itself printed an error. Terraform puts an empty line before and after an error's
 * heading. A program that it runs, such as git, does not.
 */
function holdsErrorDiagnostic(output) {
    return /(?:^|\n)\nError: .+\n\n/.test(`${output}\n`);
}
/** A diagnostic's summary and location, such as `Unsupported argument (infra/main.tf line 3)`. */
function summaryWithLocation(diagnostic, context) {
    const { range, address, summary } = diagnostic;
    const file = range && (context.inputFiles.nameOf(range.filename) ?? context.pathOf(range.filename));
    const place = [address, range && `${file ?? ''} line ${range.start.line}`].filter(Boolean).join(', ');
    // Redact before shortening, because the redactor would not recognise part of a secret.
    const what = (0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .excerpt */ .Kb)(context.redact(context.inputFiles.rename(summary)), 300);
    return place ? `${what} (${place})` : what;
}
/** True for a diagnostic about a variable or backend value, whose source line may hold a secret. */
function isInValues({ range }) {
    return /\.tfvars(\.json)?$|^<value for/.test(range?.filename ?? '');
}
function quote(diagnostic, context) {
    const { severity, snippet, detail = '' } = diagnostic;
    const isSecret = (traversal) => context.secretNames.has(/^var\.([\w-]+)/.exec(traversal)?.[1] ?? '');
    const source = snippet && !isInValues(diagnostic) ? snippet.code.split('\n') : [];
    const values = (snippet?.values ?? []).filter(({ traversal }) => !isSecret(traversal));
    const lines = [
        `${severity === 'error' ? 'Error' : 'Warning'}: ${summaryWithLocation(diagnostic, context)}`,
        ...source.map((line) => `  | ${line}`),
        ...values.map(({ traversal, statement }) => `  ${traversal} ${statement}`),
        context.inputFiles.rename(detail),
    ];
    return context.redact(lines.join('\n').trimEnd());
}
/**
 * The failure of a command, built from its errors. If it printed none, as in a crash, the end of its output
 * is shown.
 */
function failureFromDiagnostics(reason, command, result, context) {
    const errors = result.diagnostics.filter(({ severity }) => severity === 'error');
    const [first] = errors;
    if (first === undefined) {
        const detail = context.redact(result.otherOutput).trim().split('\n').slice(-40).join('\n');
        return new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(reason, `${command} ${result.exitDescription}.`, { detail: detail || undefined });
    }
    const detail = errors
        .slice(0, MAX_QUOTED)
        .map((error) => quote(error, context))
        .join('\n\n');
    const more = errors.length > 1 ? `, and ${errors.length - 1} more` : '';
    const fix = isInValues(first) && SYNTAX_ERROR.test(first.summary)
        ? 'Write one name = "value" a line, with straight double quotes around text and no comma after it.'
        : undefined;
    return (lockFailure(errors, detail) ??
        new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(reason, `${command} failed: ${summaryWithLocation(first, context)}${more}.`, { detail, fix }));
}
function lockFailure(errors, detail) {
    const text = errors.find(({ summary }) => summary.includes('Error acquiring the state lock'))?.detail ?? '';
    const field = (name) => new RegExp(`^ *${name}: +(\\S.*)$`, 'm').exec(text)?.[1]?.trim();
    const id = field('ID');
    // An error with no lock id means that the lock could not be written. That is an access problem, not a held
    // lock.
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
/**
 * Terraform must not see the action's inputs, the runner's token, or the files that send commands to the
 * runner.
 */
const NOT_INHERITED = /^(INPUT_.*|ACTIONS_(RUNTIME|RESULTS|CACHE)_.*|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY))$/i;
/** The environment that Terraform runs in. Every provider and provisioner inherits it. */
function terraformEnvironment(jobEnv, added = {}) {
    const inherited = Object.entries(jobEnv).flatMap(([name, value]) => value === undefined || NOT_INHERITED.test(name) ? [] : [[name, value]]);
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
/* harmony export */   BA: () => (/* binding */ finishedAddresses),
/* harmony export */   BP: () => (/* binding */ logLine),
/* harmony export */   PH: () => (/* binding */ parseEvents),
/* harmony export */   WE: () => (/* binding */ wasInterrupted),
/* harmony export */   wZ: () => (/* binding */ unfinishedAddresses),
/* harmony export */   wj: () => (/* binding */ parseEvent),
/* harmony export */   xg: () => (/* binding */ applyWroteState),
/* harmony export */   zI: () => (/* binding */ operationOf)
/* harmony export */ });
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86153);

/**
 * The event types that are logged. The others repeat the report, or hold values such as outputs or the whole
 * state.
 */
const WORTH_LOGGING = /^(apply_|provision_|planned_change|resource_drift|change_summary|log$|text$)/;
/**
 * Parses one line of output. A line that is not JSON, such as a crash or TF_LOG's output, gets the type
 * `text`.
 */
function parseEvent(line) {
    const json = line.startsWith('{') ? (0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .tryParseJson */ .Bl)(line) : undefined;
    if ((0,_core_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(json) && typeof json.type === 'string')
        return { ...json, type: json.type };
    // Drop the text of truncated JSON, because it may be part of a state and hold secrets.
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
/** The addresses whose change started and never ended, or failed after Terraform was interrupted. */
function unfinishedAddresses(events) {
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
/**
 * The addresses whose change succeeded or failed. A failed one counts, because a failed create can leave its
 * object behind.
 */
function finishedAddresses(events) {
    const unfinished = new Set(unfinishedAddresses(events));
    const started = events.flatMap(({ type, hook }) => type === 'apply_start' && hook?.action !== 'read' ? (hook?.resource?.addr ?? []) : []);
    return [...new Set(started)].filter((address) => !unfinished.has(address));
}
function wasInterrupted(events) {
    return events.some(isInterrupt);
}
function isInterrupt({ type, '@message': message = '' }) {
    return type === 'log' && message.includes('Interrupt received');
}
/**
 * Whether an apply printed its final summary or an error. Terraform prints these only after writing its
 * state.
 */
function applyWroteState(events) {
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




const TAIL_INTERVAL_MS = 200;
/**
 * Empty files beside the output file. They tell the post step that the main step interrupted Terraform, or
 * saw it exit.
 */
const interruptedMarker = (output) => `${output}.interrupted`;
const exitedMarker = (output) => `${output}.exited`;
/**
 * Runs Terraform so that it can outlive this process and still save its state. It prints to a file, because a
 * closed pipe would kill it. It has its own process group, because a signal to ours would reach its providers
 * too. Only commands that return data print to a pipe, and those change nothing.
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
    const stopTailing = onLine && tailFile(output, onLine);
    try {
        request.onStart?.(pid);
        if (signal?.aborted)
            onAbort();
        signal?.addEventListener('abort', onAbort);
        const [code, killedBy] = (await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'close'));
        node_fs__WEBPACK_IMPORTED_MODULE_2___default().writeFileSync(exitedMarker(output), '');
        return {
            ok: code === 0,
            exitDescription: killedBy ? `was ended by ${killedBy}` : `exited with code ${String(code)}`,
        };
    }
    finally {
        signal?.removeEventListener('abort', onAbort);
        stopTailing?.();
    }
}
/** Sends SIGINT, except on Windows. Node would kill the process there, so Terraform is left to finish. */
function interrupt(pid, output) {
    node_fs__WEBPACK_IMPORTED_MODULE_2___default().writeFileSync(interruptedMarker(output), '');
    if (process.platform !== 'win32')
        sendSignal(pid, 'SIGINT');
}
/** Returns false when the process is gone. */
function sendSignal(pid, signal) {
    try {
        return process.kill(pid, signal);
    }
    catch {
        return false;
    }
}
/**
 * Calls `onLine` for each line as the file grows. The returned function reads the remaining lines and stops.
 */
function tailFile(file, onLine) {
    const descriptor = node_fs__WEBPACK_IMPORTED_MODULE_2___default().openSync(file, 'r');
    const buffer = Buffer.allocUnsafe(256 * 1024);
    const decoder = new node_string_decoder__WEBPACK_IMPORTED_MODULE_3__.StringDecoder();
    let unfinished = '';
    const readNewLines = () => {
        for (let size; (size = node_fs__WEBPACK_IMPORTED_MODULE_2___default().readSync(descriptor, buffer)) > 0;) {
            const lines = decoder.write(buffer.subarray(0, size)).split('\n');
            lines[0] = unfinished + (lines[0] ?? '');
            unfinished = lines.pop() ?? '';
            for (const line of lines)
                onLine(line);
        }
    };
    const timer = setInterval(readNewLines, TAIL_INTERVAL_MS);
    return () => {
        clearInterval(timer);
        readNewLines();
        if (unfinished !== '')
            onLine(unfinished);
        node_fs__WEBPACK_IMPORTED_MODULE_2___default().closeSync(descriptor);
    };
}


/***/ }),

/***/ 81882:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y2: () => (/* binding */ runTerraform),
/* harmony export */   ov: () => (/* binding */ readOutput),
/* harmony export */   zE: () => (/* binding */ TRUNCATED_OUTPUT_FIX)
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











/** The limit on a plan or a state as JSON. Node cannot hold a much longer string. */
const MAX_DATA_MIB = 500;
const TRUNCATED_OUTPUT_FIX = 'Check that the disk is not full, and that no wrapper around the binary changes its output.';
async function runTerraform(setup, jobEnv, args, options = {}) {
    const { onStart, onLogLine } = options;
    const printsEvents = args.includes('-json') && !options.returnsData;
    const output = node_path__WEBPACK_IMPORTED_MODULE_3___default().join(setup.folder, `${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.log`);
    const data = new DataBuffer();
    const exit = await (0,_process_js__WEBPACK_IMPORTED_MODULE_8__/* .runProcess */ .R3)({
        binary: setup.binary,
        directory: setup.directory,
        args,
        output,
        onData: options.returnsData ? data.add : undefined,
        signal: options.signal,
        env: (0,_environment_js__WEBPACK_IMPORTED_MODULE_9__/* .terraformEnvironment */ .M)(jobEnv, {
            ...(0,_cli_args_js__WEBPACK_IMPORTED_MODULE_10__/* .cliArgsFor */ .h)(jobEnv, args[0] ?? ''),
            ...(!printsEvents && discardDebugLog(jobEnv)),
            ...setup.env,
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
    // Look for errors in the output too. Terraform exits 0 after some, such as a syntax error that makes it
    // drop a whole variable file.
    const hasError = printsEvents
        ? printed.events.some(({ diagnostic }) => diagnostic?.severity === 'error')
        : (0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_6__/* .holdsErrorDiagnostic */ .Ek)(printed.otherOutput);
    return {
        ...exit,
        ...printed,
        ok: exit.ok && !hasError,
        isTruncated: !text.endsWith('\n'),
        data: data.text(),
    };
}
/**
 * Sends TF_LOG's output to the null device, unless the job gives it a file. This is for commands that print
 * diagnostics as plain text, where a debug line could be mistaken for one.
 */
function discardDebugLog(jobEnv) {
    const logs = Object.entries(jobEnv).some(([name, value]) => name.startsWith('TF_LOG') && value);
    return logs && !jobEnv.TF_LOG_PATH ? { TF_LOG_PATH: (node_os__WEBPACK_IMPORTED_MODULE_2___default().devNull) } : {};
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
/** Collects standard output, up to MAX_DATA_MIB. */
class DataBuffer {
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

/***/ 43:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ runWithVariableFallback)
/* harmony export */ });
/* harmony import */ var _cli_args_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22036);
/* harmony import */ var _run_terraform_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81882);


const UNKNOWN_FLAG = /flag provided but not defined: -var(-file)?\s/;
const SAVED_PLAN_REFUSAL = "Can't set variables when applying a saved plan";
/** The commands that have rejected variables, for each binary and working directory. */
const commandsWithoutVariables = new WeakMap();
/** Runs a command. If the binary rejects its variables, runs it again without them. */
async function runWithVariableFallback(setup, jobEnv, args, options = {}) {
    const [command = ''] = args;
    const commands = commandsWithoutVariables.get(setup) ?? new Set();
    if (!commands.has(command)) {
        const result = await (0,_run_terraform_js__WEBPACK_IMPORTED_MODULE_0__/* .runTerraform */ .Y2)(setup, jobEnv, args, options);
        // Never retry a plan: without its variables it would plan something else.
        if (command === 'plan' || !refusedVariables(result) || options.signal?.aborted)
            return result;
        commandsWithoutVariables.set(setup, commands.add(command));
    }
    const rest = args.filter((argument) => !setup.variableArguments.includes(argument));
    return (0,_run_terraform_js__WEBPACK_IMPORTED_MODULE_0__/* .runTerraform */ .Y2)(setup, { ...jobEnv, ...(0,_cli_args_js__WEBPACK_IMPORTED_MODULE_1__/* .cliArgsFor */ .h)(jobEnv, command, false) }, rest, options);
}
function refusedVariables({ ok, otherOutput, diagnostics, events }) {
    if (ok || events.some(({ type }) => type === 'apply_start'))
        return false;
    return UNKNOWN_FLAG.test(otherOutput) || diagnostics.some(({ summary }) => summary === SAVED_PLAN_REFUSAL);
}


/***/ }),

/***/ 83769:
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



/** The file in which Terraform saves a state that it could not write to the backend. */
const ERRORED_STATE = 'errored.tfstate';
const PAUSES_MS = [0, 1000, 4000];
function keptStateAdvice(file) {
    return `Copy ${file} off the runner before the job ends, then run \`terraform state push\` on it before any other apply. It holds secrets.`;
}
function lockWasLeft({ diagnostics }) {
    return diagnostics.some(({ summary }) => summary.includes('Error releasing the state lock'));
}
/**
 * After an apply, pushes the state that Terraform could not write, if there is one. Until a push succeeds,
 * the state is kept at `erroredStateFile`, outside the temporary folder that the runner empties.
 */
async function pushErroredState(setup, apply, { env, clock, log }) {
    const written = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(setup.directory, ERRORED_STATE);
    if (written !== setup.erroredStateFile && node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(written)) {
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().copyFileSync(written, setup.erroredStateFile);
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().rmSync(written);
    }
    if (!node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(setup.erroredStateFile))
        return 'none';
    node_fs__WEBPACK_IMPORTED_MODULE_0___default().chmodSync(setup.erroredStateFile, 0o600);
    // If the apply could not release its lock, that lock would block the push, so skip locking. Terraform still
    // refuses to overwrite a newer state.
    const lock = lockWasLeft(apply) ? '-lock=false' : '-lock-timeout=10s';
    for (const pause of PAUSES_MS) {
        await clock.sleep(pause);
        log.info('Pushing the state that Terraform could not write.');
        const args = ['state', 'push', lock, ...setup.variableArguments, setup.erroredStateFile];
        // Starting the push throws if it runs in a rollback's checkout that has been removed. Treat that as a
        // failed push.
        const push = await (0,_process_variable_fallback_js__WEBPACK_IMPORTED_MODULE_2__/* .runWithVariableFallback */ .a)(setup, env, args).catch(() => undefined);
        if (!push?.ok)
            continue;
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().rmSync(setup.erroredStateFile);
        return 'pushed';
    }
    return 'kept';
}


/***/ })

};
