export const id = 212;
export const ids = [212];
export const modules = {

/***/ 3703:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K0: () => (/* binding */ configurationFiles),
/* harmony export */   ZG: () => (/* binding */ filesReadBy),
/* harmony export */   m2: () => (/* binding */ readDeclarations),
/* harmony export */   v_: () => (/* binding */ readBlocks)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_text_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80751);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86153);
/* harmony import */ var _tokens_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93788);
/* harmony import */ var _parser_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76305);






const TOFU_EXTENSION = /\.tofu(\.json)?$/;
/**
 * The number of labels of each block type. JSON syntax needs this, because labels and attributes look alike
 * there.
 */
const JSON_LABELS = new Map([
    ['terraform', 0],
    ['backend', 1],
    ['cloud', 0],
    ['variable', 1],
]);
/** The configuration files of both tools. A plan's id covers them all. */
function configurationFiles(directory) {
    return node_fs__WEBPACK_IMPORTED_MODULE_0___default().readdirSync(directory)
        .filter((name) => /^[^.].*\.(tf|tofu)(\.json)?$/.test(name))
        .sort()
        .map((name) => node_path__WEBPACK_IMPORTED_MODULE_1___default().join(directory, name))
        .filter((file) => node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(file, { throwIfNoEntry: false })?.isFile());
}
/** Terraform ignores `.tofu` files. OpenTofu reads `x.tofu` in place of `x.tf`, and likewise in JSON. */
function filesReadBy(tool, directory) {
    const files = configurationFiles(directory);
    if (tool === 'terraform')
        return files.filter((file) => /\.tf(\.json)?$/.test(file));
    const replaced = new Set(files.filter((file) => TOFU_EXTENSION.test(file)).map((file) => file.replace(TOFU_EXTENSION, '.tf$1')));
    return files.filter((file) => !replaced.has(file));
}
function readDeclarations(directory, tool) {
    const files = filesReadBy(tool, directory).sort((a, b) => Number(isOverride(a)) - Number(isOverride(b)));
    const parsedFiles = files.map(parseBlocks);
    const blocks = parsedFiles.flatMap((found) => found ?? []);
    const ofType = (type, among = blocks) => among.filter((block) => block.type === type);
    const settings = ofType('terraform').flatMap((block) => block.blocks);
    const backend = settings.findLast(({ type }) => type === 'backend' || type === 'cloud');
    const isSensitive = (block) => ['sensitive', 'ephemeral'].some((flag) => (0,_parser_js__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .e)(block, flag) === 'true');
    // Look in every block of the variable, because with override files the default and `sensitive` can be in
    // different blocks.
    const defaultsOf = (name) => ofType('variable')
        .filter(({ labels }) => labels.join() === name)
        .flatMap(({ attributes }) => attributes.get('default')?.scalars ?? []);
    return {
        allFilesParsed: !parsedFiles.includes(undefined),
        variables: new Set(ofType('variable').flatMap(({ labels }) => labels)),
        sensitive: new Map(ofType('variable')
            .filter(isSensitive)
            .map((block) => [block.labels.join(), defaultsOf(block.labels.join())])),
        hasEphemeral: ofType('variable').some((block) => (0,_parser_js__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .e)(block, 'ephemeral') === 'true'),
        backend: backend && (backend.labels[0] ?? backend.type),
        requiredVersions: files.reduce((earlier, file, at) => {
            const own = ofType('terraform', parsedFiles[at] ?? []).flatMap((block) => (0,_parser_js__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .e)(block, 'required_version') ?? []);
            // The constraints of an override file replace all earlier ones.
            return isOverride(file) && own.length > 0 ? own : [...earlier, ...own];
        }, []),
        providers: ofType('required_providers', settings).flatMap((block) => [...block.attributes.keys()]),
        localModules: ofType('module')
            .flatMap((block) => (0,_parser_js__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .e)(block, 'source') ?? [])
            .filter((source) => /^\.\.?\//.test(source))
            .map((source) => node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(directory, source)),
        addresses: new Set([
            ...ofType('resource').map(({ labels }) => labels.join('.')),
            ...ofType('module').map(({ labels }) => `module.${labels.join()}`),
            ...blocks.flatMap((block) => block.attributes.get('from')?.scalars.slice(0, 2).join('.') ?? []),
        ]),
    };
}
/** The blocks in a module's files. A file that cannot be parsed is skipped. */
function readBlocks(directory) {
    return configurationFiles(directory).flatMap((file) => parseBlocks(file) ?? []);
}
function isOverride(file) {
    return /(^|_)override\.(tf|tofu)(\.json)?$/.test(node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(file));
}
function parseBlocks(file) {
    const bytes = (0,_core_text_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readBytes */ .io)('working-directory', file);
    if (file.endsWith('.json')) {
        const json = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_5__/* .tryParseJson */ .Bl)((0,_core_text_file_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(bytes, `working-directory: ${file}`));
        return json === undefined ? undefined : jsonBlocks(json);
    }
    try {
        // Bytes that are not UTF-8 need no check here. Terraform refuses them in HCL, except in comments, where
        // they do no harm.
        return (0,_parser_js__WEBPACK_IMPORTED_MODULE_4__/* .parseHcl */ .z)((0,_core_text_file_js__WEBPACK_IMPORTED_MODULE_2__/* .withLineFeeds */ .gX)(bytes.toString())).blocks;
    }
    catch (error) {
        if (error instanceof _tokens_js__WEBPACK_IMPORTED_MODULE_3__/* .HclError */ .s)
            return undefined;
        throw error;
    }
}
function jsonBlocks(body) {
    return jsonEntries(body).flatMap(([type, content]) => {
        if (!JSON_LABELS.has(type))
            return [];
        if (JSON_LABELS.get(type) === 0)
            return [jsonBlock(type, [], content)];
        return jsonEntries(content).map(([label, inner]) => jsonBlock(type, [label], inner));
    });
}
function jsonBlock(type, labels, body) {
    const attributes = jsonEntries(body).map(([name, value]) => {
        const scalars = typeof value === 'boolean' ? [String(value)] : (0,_core_json_js__WEBPACK_IMPORTED_MODULE_5__/* .scalarsIn */ .PX)(value);
        return [name, { source: JSON.stringify(value), scalars }];
    });
    return { type, labels, attributes: new Map(attributes), blocks: jsonBlocks(body) };
}
/** JSON syntax allows a list of objects wherever it allows an object. */
function jsonEntries(body) {
    return [body].flat().flatMap((item) => ((0,_core_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(item) ? Object.entries(item) : []));
}


/***/ }),

/***/ 40212:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cleanUpAfterMainStep: () => (/* reexport */ cleanUpAfterMainStep),
  openTerraform: () => (/* reexport */ openTerraform)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/core/failure.ts
var core_failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/core/words.ts
var words = __webpack_require__(77522);
;// CONCATENATED MODULE: ./src/terraform/state/applied-state.ts


const CONTROLS = { a: '\x07', b: '\b', f: '\f', v: '\v' };
/**
 * Refuses a state that lacks a resource which the applied plan kept or created. The gate finds its targets in
 * the state, so it would not watch a missing one.
 */
function checkAppliedState(state, { priorState, summary }) {
    const expected = new Set(priorState.resources.map(({ address }) => address));
    const isRemoval = ({ action }) => action === 'delete' || action === 'forget';
    for (const change of summary.changes) {
        if (isRemoval(change) && !change.deposed)
            expected.delete(change.address);
        if (change.movedFrom !== undefined)
            expected.delete(change.movedFrom);
    }
    for (const change of summary.changes)
        if (!isRemoval(change))
            expected.add(change.address);
    const present = new Set(state.resources.map(({ address }) => comparable(address)));
    const missing = [...expected].filter((address) => !present.has(comparable(address)));
    if (missing.length === 0)
        return;
    throw new core_failure/* Failure */.HR('apply-failed', `The state lacks ${(0,words/* listSome */.XT)(missing)}, which the plan kept or made.`, {
        fix: 'Check that the disk is not full, and that nothing else writes to this state.',
    });
}
/** Normalises the escapes in an address's keys. A plan uses HCL's escapes, and a pulled state uses JSON's. */
function comparable(address) {
    return address
        .replace(/\\(?:u([\da-f]{4})|U([\da-f]{8})|(.))/g, (whole, short, long, other = '') => {
        const code = short ?? long;
        return code === undefined
            ? (CONTROLS[String(other)] ?? whole)
            : String.fromCodePoint(parseInt(code, 16));
    })
        .replace(/([$%])\1+\{/g, '$1{');
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/config/terraform-settings.ts
var terraform_settings = __webpack_require__(49134);
;// CONCATENATED MODULE: ./src/terraform/process/backend-errors.ts
// Rewords the backend errors whose own text does not tell the user what to change.

/** The `remote` backend prints this error, and so does a `cloud` block before Terraform 1.6. */
const PLAN_NOT_SAVED = 'Saving a generated plan is currently not supported';
const S3_WRITE_DENIED = /failed to upload state[^]*AccessDenied/;
/**
 * For a known backend error, returns a failure that names the cause and the fix. Otherwise returns `failure`.
 */
function explainBackendError(failure, { diagnostics, otherOutput }, { command, workspace }) {
    const withMessage = (message, fix) => new core_failure/* Failure */.HR(failure.reason, message, { fix, detail: failure.detail });
    if (diagnostics.some(({ summary }) => summary.startsWith(PLAN_NOT_SAVED))) {
        return withMessage('The workspace uses remote execution on HCP Terraform or Terraform Enterprise, which refuses to save a plan (-out).', 'Set the workspace’s execution mode to Local, and give this job the variables and cloud credentials that the workspace holds. The state stays where it is.');
    }
    // Outside an apply, the S3 backend writes a state only to create a workspace.
    const text = [otherOutput, ...diagnostics.flatMap(({ summary, detail }) => [summary, detail])].join(' ');
    if (command !== 'apply' && workspace !== 'default' && S3_WRITE_DENIED.test(text.replace(/\s+/g, ' '))) {
        return withMessage(`The workspace ${workspace} does not exist, and this identity may not write its first state to S3.`, `Run \`terraform workspace new ${workspace}\` once with an identity that may write the state. Do not let the plan role write states.`);
    }
    return failure;
}

// EXTERNAL MODULE: ./src/terraform/process/diagnostics.ts
var process_diagnostics = __webpack_require__(46290);
// EXTERNAL MODULE: ./src/config/stack.ts
var stack = __webpack_require__(40282);
// EXTERNAL MODULE: ./src/terraform/inputs/backend.ts
var inputs_backend = __webpack_require__(81588);
;// CONCATENATED MODULE: ./src/terraform/state/location.ts




/**
 * Identifies the state in use. The stack's key is not enough: two jobs of a matrix can share a key and use
 * different states.
 */
function stateLocation(cli) {
    const { settings, env } = cli.options;
    const type = (0,inputs_backend/* readActiveBackend */.bj)(cli.work.dataDirectory)?.type ?? 'local';
    const workspaceInKey = settings.workspace ?? (env.TF_WORKSPACE || 'default');
    const initArguments = `${env.TF_CLI_ARGS ?? ''} ${env.TF_CLI_ARGS_init ?? ''}`;
    return {
        id: (0,stack/* stackKey */.Eg)([type, locationSettings(cli)]),
        isOutsideKey: currentWorkspace(cli) !== workspaceInKey || initArguments.includes('-backend-config'),
    };
}
/** The backend settings and the workspace that locate the state after `init`, each as `key=value`. */
function locationSettings(cli) {
    const backend = (0,inputs_backend/* readActiveBackend */.bj)(cli.work.dataDirectory);
    const settings = backend ? (0,stack/* backendLocation */.CY)(backend.type, backend.config, cli.options.settings) : [];
    const workspace = currentWorkspace(cli);
    return workspace === 'default' ? settings : [...settings, `workspace=${workspace}`];
}
/** The `workspace` input, else TF_WORKSPACE, else the workspace that an earlier step selected. */
function currentWorkspace({ options: { settings, env }, work }) {
    const selection = external_node_path_default().join(work.dataDirectory, 'environment');
    const selected = external_node_fs_default().existsSync(selection) ? external_node_fs_default().readFileSync(selection, 'utf8').trim() : '';
    return settings.workspace ?? (env.TF_WORKSPACE || selected || 'default');
}

;// CONCATENATED MODULE: ./src/terraform/command-messages.ts
// Turns the errors and warnings of a Terraform command into what the user reads.





function commandFailure(cli, reason, command, result) {
    if (cli.options.signal.aborted && command !== 'apply')
        return cli.cancelledAt(command);
    const failure = (0,process_diagnostics/* failureFromDiagnostics */.t1)(reason, cli.title(command), result, quoteContextOf(cli));
    return explainBackendError(failure, result, { command, workspace: currentWorkspace(cli) });
}
/**
 * Logs Terraform's warnings. Only undeclared variables and failed checks become annotations: a step shows
 * ten at most, and deprecations and the like would use them up.
 */
function logWarnings(cli, { diagnostics }) {
    const { log } = cli.options;
    const context = quoteContextOf(cli);
    for (const diagnostic of diagnostics.filter(({ severity }) => severity === 'warning')) {
        if (/undeclared variable|^Check block/.test(diagnostic.summary)) {
            const firstLine = cli.work.inputFiles.rename(diagnostic.detail?.split('\n')[0] ?? '');
            log.warning(`${(0,process_diagnostics/* summaryWithLocation */.It)(diagnostic, context)}: ${firstLine}`);
        }
        else
            log.info((0,process_diagnostics/* quote */.hD)(diagnostic, context));
    }
}
function quoteContextOf({ work, options, baseDirectory }) {
    return {
        inputFiles: work.inputFiles,
        secretNames: work.variables.secretNames,
        pathOf: (file) => file.startsWith('<') ? file : (0,terraform_settings/* portablePath */.T)(baseDirectory, external_node_path_default().resolve(work.directory, file)),
        redact: (text) => options.redactor.redact(text),
    };
}

// EXTERNAL MODULE: ./src/core/state.ts
var state = __webpack_require__(7066);
// EXTERNAL MODULE: ./src/terraform/process/run-terraform.ts
var run_terraform = __webpack_require__(81882);
// EXTERNAL MODULE: ./src/terraform/state/parse.ts
var parse = __webpack_require__(47333);
;// CONCATENATED MODULE: ./src/terraform/state/pull.ts






async function pullState(cli) {
    // Try `state pull` first. It is much cheaper than `show -json`, which starts every provider.
    const pulled = await statePrintedBy(cli, 'state pull', []);
    if (pulled !== undefined)
        return pulled;
    // `state pull` prints nothing both when there is no state and when it could not print. `show` says which.
    const shown = await statePrintedBy(cli, 'show', ['-json']);
    if (shown !== undefined)
        return shown;
    throw new core_failure/* Failure */.HR('init-failed', `${cli.title('state pull')} and show -json printed nothing.`, {
        fix: run_terraform/* TRUNCATED_OUTPUT_FIX */.zE,
    });
}
/**
 * Reads the state before an error is shown, to register the secrets that the error may quote. A state that
 * Terraform could not write is read in place of the backend's. If the read fails, the result is an empty
 * state, because the error that is about to be shown matters more.
 */
async function stateIfReadable(cli) {
    const { erroredStateFile } = cli.setup;
    try {
        return external_node_fs_default().existsSync(erroredStateFile)
            ? (0,parse/* parseState */.Bu)(external_node_fs_default().readFileSync(erroredStateFile, 'utf8'), cli.secrets.add)
            : await pullState(cli);
    }
    catch {
        return state/* EMPTY_STATE */.W;
    }
}
/** Returns undefined when the command printed nothing. */
async function statePrintedBy(cli, command, flags) {
    const args = [...command.split(' '), ...flags, '-no-color', ...cli.setup.variableArguments];
    const result = await cli.run(args, { returnsData: true });
    if (!result.ok)
        throw commandFailure(cli, 'init-failed', command, result);
    const text = result.data.trim();
    if (text === '')
        return undefined;
    try {
        return (0,parse/* parseState */.Bu)(text, cli.secrets.add);
    }
    catch (error) {
        if (!(error instanceof parse/* UnreadableState */.VB))
            throw error;
        throw new core_failure/* Failure */.HR('init-failed', `What ${cli.title(command)} printed ${error.problem}.`, {
            fix: run_terraform/* TRUNCATED_OUTPUT_FIX */.zE,
        });
    }
}

// EXTERNAL MODULE: ./src/terraform/state/errored-state.ts
var errored_state = __webpack_require__(83769);
// EXTERNAL MODULE: ./src/terraform/process/variable-fallback.ts
var variable_fallback = __webpack_require__(43);
;// CONCATENATED MODULE: ./src/terraform/state/lock.ts


/** `state rm -dry-run` takes the lock and frees it again, but writes no state and starts no provider. */
const LOCK_CHECK = ['state', 'rm', '-dry-run', '-no-color', '-lock=true', '-lock-timeout=0s'];
const UNUSED_ADDRESS = 'terraform_data.health_gate_lock_check';
const TIMEOUT_MS = 15_000;
const LOCK_UNKNOWN = 'The lock may still be held; the next plan gives its id.';
/**
 * Says whether the state is locked, by trying to take the lock. Terraform's output cannot tell,
 * since it prints its last line before it unlocks.
 */
async function describeLock(setup, env) {
    const args = [...LOCK_CHECK, ...setup.variableArguments, UNUSED_ADDRESS];
    const check = await (0,variable_fallback/* runWithVariableFallback */.a)(setup, env, args, {
        signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch(() => undefined);
    if (!check)
        return LOCK_UNKNOWN;
    const { ok, otherOutput } = check;
    const field = (name) => new RegExp(`^ *${name}: +(\\S.*)$`, 'm').exec(otherOutput)?.[1]?.trim();
    const id = otherOutput.includes('Error acquiring the state lock') ? field('ID') : undefined;
    if (id !== undefined) {
        const holder = (0,words/* excerpt */.Kb)(field('Who') ?? 'an unknown holder', 100);
        return `The state is locked by ${holder} (lock id ${id}). If that is this job's runner, run the unlock command with lock-id ${id}.`;
    }
    // Terraform looks for the state only after it takes the lock, so a missing state also shows that the lock
    // was free.
    const wasTaken = ok || /No state file was found/i.test(otherOutput);
    return wasTaken && !otherOutput.includes('the state lock') ? 'The lock is free.' : LOCK_UNKNOWN;
}

// EXTERNAL MODULE: ./src/terraform/process/events.ts
var process_events = __webpack_require__(99713);
;// CONCATENATED MODULE: ./src/terraform/process/killed.ts




const KILLED_APPLY_FIX = 'Plan again. Import or delete whatever it would create although it exists, before any other apply.';
/**
 * Whether a signal or a crash ended Terraform. If so, it has neither saved its state nor released the lock.
 */
function wasKilled({ ok, exitDescription, diagnostics, events }) {
    if (ok)
        return false;
    if (!/^exited with code [01]$/.test(exitDescription))
        return true;
    // On Windows a killed process also exits with code 1. It differs from a failed one in having printed no
    // error.
    return !diagnostics.some(({ severity }) => severity === 'error') && !(0,process_events/* wasInterrupted */.WE)(events);
}
/** If a plan was killed, adds to its failure whether the state is still locked. */
async function withLockIfKilled(cli, result, failure) {
    if (!wasKilled(result))
        return failure;
    const lock = await describeLock(cli.setup, cli.options.env);
    return new core_failure/* Failure */.HR(failure.reason, `${failure.message} ${lock}`, failure);
}
/** Sentences that name the resources which an apply may have changed without recording it. */
function unrecordedChanges(events, stateWasSaved) {
    const done = stateWasSaved ? [] : (0,process_events/* finishedAddresses */.BA)(events);
    const unfinished = (0,process_events/* unfinishedAddresses */.wZ)(events);
    return [
        done.length > 0 && `Finished, but perhaps not in state: ${(0,words/* listSome */.XT)(done, 10)}.`,
        unfinished.length > 0 &&
            `Cut short in flight, so perhaps changed without being in state: ${(0,words/* listSome */.XT)(unfinished, 10)}.`,
    ].filter((sentence) => sentence !== false);
}

;// CONCATENATED MODULE: ./src/terraform/apply.ts








/**
 * Refuses to apply while an earlier apply's state is still waiting to be pushed. The backend's state lacks
 * that apply's resources, so they would be created twice.
 */
function refuseUnpushedState({ setup }) {
    if (!external_node_fs_default().existsSync(setup.erroredStateFile))
        return;
    throw new core_failure/* Failure */.HR('apply-failed', `${setup.erroredStateFile} holds a state that an earlier apply could not write.`, {
        fix: 'Run `terraform state push` on it, or delete it if that has been done.',
    });
}
async function applyPlan(cli, plan, onOperation) {
    const { log } = cli.options;
    const result = await cli.runLocking('apply', [...variablesForApply(cli), plan.file], {
        onLogLine: (line, event) => {
            log.info(line);
            const operation = (0,process_events/* operationOf */.zI)(event);
            if (operation)
                onOperation?.(operation);
        },
    });
    if (result.ok && !result.diagnostics.some(({ severity }) => severity === 'warning'))
        return;
    const pushed = await (0,errored_state/* pushErroredState */.TR)(cli.setup, result, cli.options);
    await stateIfReadable(cli);
    logWarnings(cli, result);
    if (!result.ok)
        throw await applyFailure(cli, result, pushed);
}
/**
 * The `-var-file` arguments that the apply of a saved plan needs. A plan file does not store ephemeral
 * variables, so a root that has one, or may have one, gets its variables again. OpenTofu always gets them: it
 * needs them to decrypt the plan, and compares them with the planned ones.
 */
function variablesForApply({ options, work }) {
    const { hasEphemeral, allFilesParsed } = work.declarations;
    return options.settings.tool === 'tofu' || hasEphemeral || !allFilesParsed ? work.variableArguments : [];
}
/** The failure of an apply, with what happened to the state, the lock and the unfinished resources. */
async function applyFailure(cli, result, pushed) {
    const failure = commandFailure(cli, 'apply-failed', 'apply', result);
    const cancelled = cli.options.signal.aborted;
    const reason = cancelled ? 'cancelled' : failure.reason;
    const killed = wasKilled(result);
    const notes = [
        ...(killed || (0,errored_state/* lockWasLeft */.WP)(result) ? [await describeLock(cli.setup, cli.options.env)] : []),
        ...unrecordedChanges(result.events, !killed || pushed !== 'none'),
    ];
    const withMessage = (message, fix = failure.fix) => new core_failure/* Failure */.HR(reason, [message, ...notes].join(' '), {
        fix,
        detail: cancelled ? undefined : failure.detail,
    });
    if (pushed === 'kept') {
        return withMessage(`Terraform could not write its state, which is kept in ${cli.setup.erroredStateFile}.`, (0,errored_state.keptStateAdvice)(cli.setup.erroredStateFile));
    }
    if (pushed === 'pushed') {
        return withMessage('Terraform could not write its state at first; a second push saved it.', 'Run the apply again to finish it.');
    }
    if (killed) {
        const cause = `${cli.title('apply')} ${result.exitDescription}, so its state may lack finished changes.`;
        return withMessage(cause, KILLED_APPLY_FIX);
    }
    if (!cancelled)
        return withMessage(failure.message);
    return withMessage(`The apply was cancelled. Terraform saved its state${(0,errored_state/* lockWasLeft */.WP)(result) ? '' : ' and freed the lock'}.`);
}

// EXTERNAL MODULE: ./src/terraform/inputs/working-directory.ts
var working_directory = __webpack_require__(45629);
;// CONCATENATED MODULE: ./src/terraform/init.ts





async function runInit(cli) {
    const { log, env: jobEnv } = cli.options;
    const { backendArguments, variableArguments, dataDirectory } = cli.work;
    const env = providerCacheEnvironment(cli);
    const args = ['init', '-input=false', '-no-color', ...backendArguments, ...variableArguments];
    await log.group(cli.title('init'), async () => {
        let result = await cli.run(args, { env });
        // `init` refuses a workspace that does not exist yet. Initialise in `default`: the first plan creates it.
        if (!result.ok && /selected workspace .* does not exist/i.test(result.otherOutput)) {
            result = await cli.run(args, { env: { ...env, TF_WORKSPACE: 'default' } });
        }
        for (const line of result.otherOutput.match(/^(- |Initializing|Downloading).*/gm) ?? [])
            log.info(line);
        if (result.ok)
            return;
        // Some releases first read variables in `init`, and others in `plan`. A bad one is `plan-failed` with both.
        throw commandFailure(cli, isErrorInVariableFile(cli, result) ? 'plan-failed' : 'init-failed', 'init', result);
    });
    if (jobEnv.RUNNER_ENVIRONMENT === 'github-hosted' &&
        ((0,inputs_backend/* readActiveBackend */.bj)(dataDirectory)?.type ?? 'local') === 'local') {
        log.warning('The state is a local file, and this runner’s disk is wiped after the job. Use a remote backend.');
    }
}
function isErrorInVariableFile({ work }, { diagnostics }) {
    const file = diagnostics.find(({ severity }) => severity === 'error')?.range?.filename;
    return (file !== undefined &&
        work.variableArguments.some((argument) => external_node_path_default().basename(argument) === external_node_path_default().basename(file)));
}
/** Turns on the provider cache, so that the job's later steps and rollbacks download no provider again. */
function providerCacheEnvironment({ options: { env }, work }) {
    const cache = env.TF_PLUGIN_CACHE_DIR || external_node_path_default().join((0,working_directory/* temporaryRoot */.is)(env), 'health-gate-providers');
    external_node_fs_default().mkdirSync(cache, { recursive: true });
    // In a root with no lock file, Terraform would download a cached provider again, only to get checksums for
    // a new lock file. The session deletes that file, so allow the cache to be used without them.
    const hasLock = external_node_fs_default().existsSync(external_node_path_default().join(work.directory, working_directory/* LOCK_FILE */.FI));
    return {
        TF_PLUGIN_CACHE_DIR: cache,
        ...(!hasLock && { TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: '1' }),
    };
}

// EXTERNAL MODULE: ./src/terraform/inputs/bundled-module.ts
var bundled_module = __webpack_require__(94181);
// EXTERNAL MODULE: ./src/terraform/inputs/paths.ts
var paths = __webpack_require__(44712);
;// CONCATENATED MODULE: ./src/terraform/inputs/earlier-revision.ts







/** The settings that run another checkout's code, with recorded inputs, on the current session's state. */
function settingsAt(current, checkout, inputs) {
    const { settings } = current.options;
    // An uncommitted file, such as one that a step writes from a secret, is taken from the current checkout.
    const locate = (name) => {
        const committed = external_node_path_default().resolve(checkout, name);
        return external_node_fs_default().existsSync(committed)
            ? inCheckout(current, checkout, committed)
            : external_node_path_default().resolve(settings.repository, name);
    };
    const earlier = {
        ...settings,
        repository: checkout,
        directory: settings.module ? settings.directory : earlierRoot(current, checkout),
        // Use the current backend files, because the earlier code must run on the current state.
        backendConfig: settings.backendConfig.map((item) => 'file' in item ? { file: (0,paths/* locateInput */.Pn)(settings, item.file).file } : item),
        varFiles: inputs.varFiles.map(locate),
        workspace: currentWorkspace(current) === 'default' ? settings.workspace : currentWorkspace(current),
    };
    const { type, config } = (0,inputs_backend/* readActiveBackend */.bj)(current.work.dataDirectory) ?? { type: 'local', config: {} };
    if (type !== 'local')
        return earlier;
    // Make the local backend's paths absolute. A relative path would point into the other checkout, which has
    // no state.
    return { ...earlier, backend: type, backendConfig: (0,inputs_backend/* absoluteLocalPaths */.x_)(config, current.work.directory) };
}
/**
 * The root's folder in the other checkout. If it is reached through an uncommitted symbolic link, the link's
 * current target is used.
 */
function earlierRoot(current, checkout) {
    const { repository, directory } = current.options.settings;
    const written = external_node_path_default().resolve(checkout, (0,terraform_settings/* portablePath */.T)(repository, directory));
    const root = inCheckout(current, checkout, external_node_fs_default().existsSync(written) ? written : current.work.directory);
    if ((0,paths/* isWithin */.UO)((0,paths/* realPath */.Ye)(checkout), (0,paths/* realPath */.Ye)(root)))
        return root;
    throw new core_failure/* Failure */.HR('init-failed', 'working-directory leads out of the repository, so the earlier commit does not hold its code.');
}
/**
 * An absolute symbolic link in the other checkout points back into the current one. For a path through such a
 * link, returns the matching path in the other checkout.
 */
function inCheckout(current, checkout, item) {
    const [target, repository] = [(0,paths/* realPath */.Ye)(item), (0,paths/* realPath */.Ye)(current.options.settings.repository)];
    if ((0,paths/* isWithin */.UO)((0,paths/* realPath */.Ye)(checkout), target) || !(0,paths/* isWithin */.UO)(repository, target))
        return item;
    const committed = external_node_path_default().join((0,paths/* realPath */.Ye)(checkout), external_node_path_default().relative(repository, target));
    return external_node_fs_default().existsSync(committed) || target === current.work.directory ? committed : item;
}

// EXTERNAL MODULE: ./node_modules/@actions/exec/lib/exec.js + 1 modules
var exec = __webpack_require__(41955);
// EXTERNAL MODULE: ./src/core/json.ts
var core_json = __webpack_require__(86153);
// EXTERNAL MODULE: ./src/terraform/process/environment.ts
var environment = __webpack_require__(12983);
// EXTERNAL MODULE: ./src/terraform/install/vendors.ts
var vendors = __webpack_require__(75063);
// EXTERNAL MODULE: ./node_modules/semver/functions/satisfies.js
var satisfies = __webpack_require__(68011);
var satisfies_default = /*#__PURE__*/__webpack_require__.n(satisfies);
// EXTERNAL MODULE: ./src/config/input-reader.ts
var input_reader = __webpack_require__(97168);
// EXTERNAL MODULE: ./src/core/text-file.ts
var text_file = __webpack_require__(80751);
;// CONCATENATED MODULE: ./src/terraform/install/version.ts






/** The oldest release that prints the JSON output which the action reads. */
const SUPPORTED = '>=1.0.0';
const CLAUSE = /^(~>|>=|<=|!=|[=<>^~])?\s*v?(\d+(?:\.\d+){0,2})((?:\.[x*]){1,2}|-[\w.]+)?$/i;
const EXPECTED = 'a version such as 1.9.8, a constraint such as ~> 1.9, latest, latest:REGEX or min-required';
function versionConstraint(settings, required) {
    const [source, written] = settings.version
        ? ['terraform-version', settings.version]
        : (versionFile(settings) ?? []);
    const text = (0,words/* unquote */._n)(written ?? '').trim();
    if (source === undefined)
        return fromRequiredVersion(required);
    if (/^latest(-allowed|-stable)?$/i.test(text))
        return { ...fromRequiredVersion(required, 'latest'), only: 'newest' };
    if (/^min-required$/i.test(text)) {
        const constraint = fromRequiredVersion(required);
        // A root with no required_version has no minimum, so any version is acceptable.
        return constraint.accepts ? { ...constraint, only: 'oldest' } : constraint;
    }
    const filter = /^latest:(.*)$/i.exec(text)?.[1];
    if (filter === undefined)
        return parseConstraint(source, text);
    // After `latest:`, asdf and mise expect a version prefix. tfenv expects a regular expression.
    if (source === '.tool-versions')
        return { ...parseConstraint(source, filter), only: 'newest' };
    const pattern = parsePattern(filter);
    if (!pattern)
        throw (0,input_reader/* notValid */._)(source, text, 'a regular expression after latest:');
    return {
        description: `${text} (from ${source})`,
        only: 'newest',
        accepts: (version) => satisfies_default()(version, SUPPORTED) && pattern.test(version),
    };
}
function fromRequiredVersion(required, otherwise = 'any version') {
    const clauses = required
        .flatMap((constraint) => constraint.split(','))
        .map((clause) => clause.trim())
        // Skip a malformed clause, because Terraform reports it.
        .filter((clause) => CLAUSE.test(clause))
        // To Terraform, `1.15` is 1.15.0 and no other release.
        .map((clause) => clause.replace(/^v?\d+(\.\d+)?$/, '= $&'));
    return clauses.length === 0
        ? { description: otherwise }
        : parseConstraint('required_version', clauses.join(', '));
}
/**
 * Converts a tfenv pattern to a RegExp. tfenv uses grep, where `\+` and `\(` are operators. Their backslashes
 * can safely be dropped, because no version contains such a character.
 */
function parsePattern(written) {
    try {
        return new RegExp(written.replace(/\\([+?|(){}])/g, '$1').replaceAll('[:digit:]', '0-9'));
    }
    catch {
        return undefined;
    }
}
function parseConstraint(source, text) {
    const clauses = text.split(/,|(?<=[\dx*])\s+(?=[<>=!~^])/).map((clause) => CLAUSE.exec(clause.trim()));
    const tests = clauses.map((clause) => {
        if (!clause)
            throw (0,input_reader/* notValid */._)(source, text, EXPECTED);
        const [, operator = '', numbers = '', suffix = ''] = clause;
        return toTest(operator, numbers, suffix.startsWith('-') ? suffix : '');
    });
    const exact = exactVersion(text.trim());
    if (exact !== undefined && !satisfies_default()(exact, SUPPORTED, { includePrerelease: true })) {
        throw (0,input_reader/* notValid */._)(source, text, 'version 1.0.0 or later');
    }
    return {
        description: `${text} (from ${source})`,
        exact,
        accepts: (version) => version === exact || (satisfies_default()(version, SUPPORTED) && tests.every((test) => test(version))),
    };
}
function exactVersion(text) {
    const short = /^=\s*v?(\d+(?:\.\d+)?)$/i.exec(text)?.[1];
    return short === undefined ? /^=?\s*v?(\d+\.\d+\.\d+(?:-[\w.]+)?)$/i.exec(text)?.[1] : withZeros(short);
}
/**
 * Pads a version to three numbers. Terraform reads a missing number as 0, but npm's semver reads it as a
 * wildcard.
 */
function withZeros(numbers) {
    return [...numbers.split('.').map(Number), 0, 0].slice(0, 3).join('.');
}
function toTest(operator, numbers, prerelease) {
    const full = withZeros(numbers) + prerelease;
    // `~>` lets the last number that is written grow, even when that is the major version.
    const pessimistic = ['>=', '^', '~'][numbers.split('.').length - 1] ?? '';
    if (operator === '!=')
        return (version) => version !== full;
    const ranges = {
        '': numbers + prerelease,
        '~': `~${numbers}`,
        '~>': pessimistic + full,
    };
    return (version) => satisfies_default()(version, ranges[operator] ?? operator + full);
}
/** The nearest file that names a version, from the root up to the top of the repository. */
function versionFile({ tool, directory, repository }) {
    const plugin = tool === 'tofu' ? 'opentofu' : 'terraform';
    for (let folder = directory;; folder = external_node_path_default().dirname(folder)) {
        const [own] = linesOf(external_node_path_default().join(folder, `.${plugin}-version`));
        if (own !== undefined)
            return [`.${plugin}-version`, own];
        const entry = linesOf(external_node_path_default().join(folder, '.tool-versions'))
            .map((line) => line.split(/\s+/))
            .find(([name]) => name === plugin)?.[1];
        if (entry !== undefined && entry !== 'system')
            return ['.tool-versions', entry];
        if (folder === repository || folder === external_node_path_default().dirname(folder))
            return undefined;
    }
}
function linesOf(file) {
    if (!external_node_fs_default().existsSync(file))
        return [];
    return (0,text_file/* readTextFile */.Gu)('terraform-version', file, 1)
        .split(/[\r\n]/)
        .map((line) => line.replace(/#.*/, '').trim())
        .filter((line) => line !== '');
}

;// CONCATENATED MODULE: ./src/terraform/install/binary.ts







const MAX_WRAPPER_BYTES = 16 * 1024 * 1024;
/**
 * Returns the path of a binary of an acceptable version: from PATH, else from the tool cache, else a verified
 * download.
 */
async function findBinary(options, required) {
    const { settings, env, log } = options;
    const constraint = versionConstraint(settings, required);
    for (const binary of constraint.only ? [] : binariesOnPath(settings.tool, env)) {
        if (constraint.accepts && !constraint.accepts((await versionOf(binary, options)) ?? ''))
            continue;
        log.info(`Using ${binary}, which fits ${constraint.description}.`);
        return binary;
    }
    const { install } = await Promise.all(/* import() */[__webpack_require__.e(805), __webpack_require__.e(691)]).then(__webpack_require__.bind(__webpack_require__, 47691));
    return install(constraint, options);
}
function binariesOnPath(tool, env) {
    const folders = (env.PATH ?? env.Path ?? '')
        .split((external_node_path_default()).delimiter)
        .filter((folder) => external_node_path_default().isAbsolute(folder));
    return [...new Set(folders)].flatMap((folder) => {
        // The vendors' setup actions rename the binary to `TOOL-bin`, and put a Node wrapper in its place. The
        // wrapper changes the output, so prefer the renamed binary and skip Node scripts.
        const candidates = [`${tool}-bin`, tool].map((name) => external_node_path_default().join(folder, (0,vendors/* executableName */.IK)(name)));
        return candidates
            .filter(isExecutable)
            .filter((file) => !isNodeScript(file))
            .slice(0, 1);
    });
}
function isExecutable(file) {
    try {
        external_node_fs_default().accessSync(file, (external_node_fs_default()).constants.X_OK);
        return external_node_fs_default().statSync(file).isFile();
    }
    catch {
        return false;
    }
}
function isNodeScript(file) {
    return external_node_fs_default().statSync(file).size < MAX_WRAPPER_BYTES && /^#!.*\bnode\b/.test(external_node_fs_default().readFileSync(file, 'latin1'));
}
/** Undefined for a binary that does not run, such as a version manager's shim with no version installed. */
async function versionOf(binary, { settings, env }) {
    // Quote the path: the first argument is parsed as a command line, so a space would split it.
    const run = (0,exec/* getExecOutput */.H)(`"${binary}"`, ['version', '-json'], {
        cwd: settings.directory,
        env: (0,environment/* terraformEnvironment */.M)(env, { TF_CLI_ARGS: '' }),
        silent: true,
    });
    const version = (0,core_json/* member */.Dc)((0,core_json/* tryParseJson */.Bl)((await run.catch(() => ({ stdout: '' }))).stdout), 'terraform_version');
    return typeof version === 'string' ? version : undefined;
}

// EXTERNAL MODULE: ./src/terraform/process/cli-args.ts
var cli_args = __webpack_require__(22036);
;// CONCATENATED MODULE: ./src/terraform/plan/plan-options.ts


const PARTIAL_PLAN_OPTIONS = ['refresh-only', 'target', 'target-file', 'exclude', 'exclude-file'];
/**
 * Refuses `-destroy` in TF_CLI_ARGS, and warns of options that make a plan partial. Such options change a
 * plan without showing in the workflow's inputs or in the comment.
 */
function checkPlanOptions({ env, log }, request) {
    const warnings = new Set();
    for (const { variable, name } of (0,cli_args/* planOptionsIn */.J)(env)) {
        if (name === 'destroy' && !request.destroy) {
            throw (0,core_failure/* invalidInput */.aY)(variable, '-destroy would turn every deploy and rollback into a destroy.', 'Remove it. To destroy a stack, use the destroy command.');
        }
        if (PARTIAL_PLAN_OPTIONS.includes(name))
            warnings.add(`${variable} holds -${name}, so the plan may leave out changes that the code makes.`);
    }
    for (const warning of warnings)
        log.warning(warning);
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/terraform/inputs/variables.ts
var variables = __webpack_require__(32945);
;// CONCATENATED MODULE: ./src/terraform/plan/configured-arguments.ts
// Works out from a plan which arguments the user's code sets. In state, such a value looks the same as one
// that the provider filled in.


/**
 * Returns a function that adds `configured` to every resource of a state.
 *
 * @param blocksOf Gives the source code. A plan shows `var.size` and `coalesce(var.size, 1)` in the same way.
 */
function configuredArguments(plan, blocksOf) {
    const root = {
        module: plan.configuration?.root_module ?? {},
        key: '',
        blocksOf,
        variable: (name) => plan.variables?.[name] && { value: plan.variables[name].value },
    };
    const changes = new Map((plan.resource_changes ?? []).flatMap(({ address, deposed, change }) => deposed === undefined ? [[address, change]] : []));
    const configured = ({ address, values }, argument) => {
        if (setsNewValue(changes.get(address), argument))
            return 'yes';
        const resolved = resolveArgument(root, stepsOf(address), argument);
        if (!resolved)
            return 'unknown';
        if (resolved.value === null || resolved.value === undefined)
            return 'no';
        // With `ignore_changes`, the value in state can differ from the one in the code.
        return isSameScalar(resolved.value, values[argument]) ? 'yes' : 'unknown';
    };
    return (state) => ({
        ...state,
        resources: state.resources.map((resource) => ({
            ...resource,
            configured: (argument) => configured(resource, argument),
        })),
    });
}
/**
 * True when the plan sets a new, known value. That must come from the code, because a value that the provider
 * computes is either unknown or unchanged in a plan.
 */
function setsNewValue(change, argument) {
    const after = (0,core_json/* member */.Dc)(change?.after, argument) ?? null;
    return after !== null && !(0,external_node_util_.isDeepStrictEqual)(after, (0,core_json/* member */.Dc)(change?.before, argument));
}
/**
 * Splits an address and drops its keys: `module.web["a"].terraform_data.main[0]` gives `module`, `web`,
 * `terraform_data`, `main`.
 */
function stepsOf(address) {
    return address.replace(/\[(?:\d+|"(?:[^"\\]|\\.)*")\]/g, '').split('.');
}
function resolveArgument(scope, steps, argument) {
    const [first, name = '', ...rest] = steps;
    if (first === 'module') {
        const child = calledModule(scope, name);
        return child && resolveArgument(child, rest, argument);
    }
    const resource = scope.module.resources?.find(({ address }) => address === steps.join('.'));
    if (!resource)
        return undefined;
    const expression = (0,core_json/* member */.Dc)(resource.expressions, argument);
    return expression === undefined
        ? { value: null }
        : resolve(expression, scope, ['resource', ...steps], argument);
}
function calledModule(parent, name) {
    const call = parent.module.module_calls?.[name];
    if (!call?.module)
        return undefined;
    const { module, expressions } = call;
    return {
        module,
        key: parent.key === '' ? name : `${parent.key}.${name}`,
        blocksOf: parent.blocksOf,
        variable(variable) {
            const fallback = module.variables?.[variable]?.default ?? null;
            const expression = (0,core_json/* member */.Dc)(expressions, variable);
            if (expression === undefined)
                return { value: fallback };
            const passed = resolve(expression, parent, ['module', name], variable);
            // Terraform replaces a null with the default if the variable is not nullable. The plan does not say
            // whether it is, so the value is unknown.
            return passed?.value === null && fallback !== null ? undefined : passed;
        },
    };
}
/**
 * Resolves a constant, or an expression that refers to exactly one variable.
 *
 * @param header The type and labels of the block that holds the argument.
 */
function resolve(expression, scope, header, argument) {
    const constant = (0,core_json/* member */.Dc)(expression, 'constant_value');
    if (constant !== undefined)
        return { value: constant };
    const references = (0,core_json/* member */.Dc)(expression, 'references');
    const name = Array.isArray(references) ? /^var\.([\w-]+)$/.exec(references.join())?.[1] : undefined;
    const resolved = name === undefined ? undefined : scope.variable(name);
    if (resolved?.value !== null || !scope.blocksOf)
        return resolved;
    // The variable is null. The argument is then null only if it is the bare variable, since any other
    // expression may turn a null into a value.
    const written = scope
        .blocksOf(scope.key)
        .filter(({ type, labels }) => (0,external_node_util_.isDeepStrictEqual)([type, ...labels], header))
        .flatMap(({ attributes }) => attributes.get(argument)?.source ?? []);
    const isBare = written.length > 0 && written.every((source) => /^["${(\s]*var\.[\w-]+["})\s]*$/.test(source));
    return isBare ? resolved : undefined;
}
/** Terraform converts between strings and numbers, so `"3"` in the code is `3` in state. */
function isSameScalar(inCode, inState) {
    const [code, state] = [inCode, inState].map((value) => typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
        ? String(value)
        : undefined);
    return code !== undefined && code === state;
}

// EXTERNAL MODULE: ./src/terraform/hcl/declarations.ts
var declarations = __webpack_require__(3703);
;// CONCATENATED MODULE: ./src/terraform/plan/folder-walk.ts




/**
 * The files under a folder, at any depth. A file or folder is skipped unless `accepts` returns true for it.
 */
function filesUnder(startFolder, accepts) {
    if (!statOf(startFolder)?.isDirectory() || startFolder === external_node_path_default().parse(startFolder).root)
        return [];
    const walked = [(0,paths/* realPath */.Ye)(startFolder)];
    // Skip a link into a folder that is already being walked. Following it would list files twice, or loop
    // forever.
    const leadsToNewFolder = (link) => {
        const target = (0,paths/* realPath */.Ye)(link);
        if (target === external_node_path_default().parse(target).root || walked.some((folder) => (0,paths/* isWithin */.UO)(folder, target)))
            return false;
        walked.push(target);
        return true;
    };
    const walk = (folder) => readSource(folder, () => external_node_fs_default().readdirSync(folder, { withFileTypes: true }))
        .sort((a, b) => (a.name < b.name ? -1 : 1))
        .flatMap((entry) => {
        const item = external_node_path_default().join(folder, entry.name);
        const kind = entry.isSymbolicLink() ? statOf(item) : entry;
        if (kind?.isFile())
            return accepts(item, false) ? [item] : [];
        if (!kind?.isDirectory() || /^(\.|node_modules$)/.test(entry.name) || !accepts(item, true))
            return [];
        return !entry.isSymbolicLink() || leadsToNewFolder(item) ? walk(item) : [];
    });
    return walk(startFolder);
}
/**
 * Calls `read`, and fails the plan if it throws. Skipping an unreadable file would let it change after the
 * review without changing the plan's id.
 */
function readSource(item, read) {
    try {
        return read();
    }
    catch (error) {
        throw new core_failure/* Failure */.HR('plan-failed', `${item} cannot be read, so the plan's id cannot cover it (${(0,core_failure/* messageOf */.bD)(error)}).`);
    }
}
/**
 * Undefined when the path does not exist. That includes a guessed path that is too long or leads through a
 * file, for which `statSync` alone would throw.
 */
function statOf(item) {
    return external_node_fs_default().existsSync(item) ? external_node_fs_default().statSync(item) : undefined;
}

;// CONCATENATED MODULE: ./src/terraform/plan/installed-modules.ts
// The modules that `init` installed, which it lists in modules.json.






/** Maps the folder of the root and of each module to the module's key. Throws if a called module has no folder. */
function moduleFolders(work, plan) {
    const installed = installedModules(work);
    const missing = calledModules(plan.configuration?.root_module).find((called) => !installed.some(({ key }) => key === called));
    if (missing !== undefined) {
        throw new core_failure/* Failure */.HR('plan-failed', `The folder of module ${missing} cannot be found through ${manifestFile(work)}, so the plan's id cannot cover it.`);
    }
    const folders = new Map([[work.directory, '']]);
    for (const { key, folder } of installed)
        if (!folders.has(folder))
            folders.set(folder, key);
    return folders;
}
/** Parses the root and every module right away, because their files may be deleted before the blocks are needed. */
function moduleBlocks(work) {
    const blocks = new Map(installedModules(work).map(({ key, folder }) => [key, (0,declarations/* readBlocks */.v_)(folder)]));
    return (key) => blocks.get(key) ?? [];
}
function installedModules(work) {
    const file = manifestFile(work);
    const manifest = external_node_fs_default().existsSync(file)
        ? (0,core_json/* tryParseJson */.Bl)(readSource(file, () => external_node_fs_default().readFileSync(file, 'utf8')))
        : {};
    // A root that calls no module has no manifest.
    const listed = ((0,core_json/* member */.Dc)(manifest, 'Modules') ?? [{ Key: '', Dir: '.' }]);
    // The manifest may still list a module that was removed from the code, and whose folder is gone.
    return listed
        .map(({ Key: key, Dir: written }) => ({ key, folder: external_node_path_default().resolve(work.directory, written) }))
        .filter(({ folder }) => external_node_fs_default().existsSync(folder));
}
function manifestFile({ dataDirectory }) {
    return external_node_path_default().join(dataDirectory, 'modules', 'modules.json');
}
/** The keys of the modules that `module` calls at any depth, such as `web` and `web.network`. */
function calledModules(module) {
    return Object.entries(module?.module_calls ?? {}).flatMap(([name, call]) => [
        name,
        ...calledModules(call.module).map((inner) => `${name}.${inner}`),
    ]);
}

// EXTERNAL MODULE: ./src/terraform/session-secrets.ts
var session_secrets = __webpack_require__(68496);
;// CONCATENATED MODULE: ./src/terraform/plan/plan-json.ts

/** Undefined when nothing happens to the resource. */
function actionOf({ mode, change, previous_address }) {
    if (mode !== 'managed')
        return undefined;
    if (change.actions.length > 1)
        return 'replace';
    const action = ['create', 'update', 'delete', 'forget'].find((known) => known === change.actions[0]);
    if (action !== undefined)
        return action;
    if (change.importing !== undefined)
        return 'import';
    return previous_address === undefined ? undefined : 'move';
}
/** An invocation's arguments, in the shape of a resource that is created. */
function invocationChange(invocation) {
    return {
        actions: ['create'],
        after: invocation.config_values,
        after_sensitive: invocation.config_sensitive,
        after_unknown: invocation.config_unknown,
    };
}
/**
 * The outputs that state will hold after the apply. A targeted plan omits the outputs that it does not
 * affect, so those keep their prior values. Null outputs are dropped, because state does not store them.
 */
function plannedOutputs(prior, changes) {
    const kept = Object.entries(prior).filter(([name]) => !Object.hasOwn(changes, name));
    const planned = Object.entries(changes)
        .map(([name, { after, after_unknown, after_sensitive }]) => {
        const output = {
            value: after ?? null,
            sensitive: after_sensitive === true,
            unknown: after_unknown === true,
        };
        return [name, output];
    })
        .filter(([, { value, unknown }]) => unknown || value !== null);
    return Object.fromEntries([...kept, ...planned]);
}
function sensitiveVariables(plan) {
    const declared = Object.entries(plan.configuration?.root_module?.variables ?? {});
    return declared.filter(([, { sensitive }]) => sensitive).map(([name]) => name);
}
/**
 * Registers the secrets in a plan's variables and changes. `readShownState` registers those in its prior
 * state.
 */
function registerPlanSecrets(plan, secretNames, secrets) {
    for (const name of secretNames)
        secrets.addGiven(plan.variables?.[name]?.value);
    const resources = [...(plan.resource_changes ?? []), ...(plan.resource_drift ?? [])];
    for (const change of [
        ...resources.map(({ change }) => change),
        ...(plan.action_invocations ?? []).map(invocationChange),
        ...Object.values(plan.output_changes ?? {}),
    ]) {
        secrets.add((0,session_secrets/* markedValues */.lp)(change.before, change.before_sensitive));
        secrets.add((0,session_secrets/* markedValues */.lp)(change.after, change.after_sensitive));
    }
}

;// CONCATENATED MODULE: ./src/terraform/plan/read-plan-json.ts




/** The lists of actions that a summary can describe, by the mode of the resource. */
const KNOWN_ACTIONS = {
    managed: /^(no-op|create|update|delete|forget|(delete|forget),create|create,(delete|forget))$/,
    data: /^(no-op|read|delete)$/,
    ephemeral: /^(no-op|open|read)$/,
};
/**
 * Parses the output of `show -json PLAN`. Empty or truncated output fails, so it is never taken for a plan
 * with no changes.
 */
function parsePlanJson(text, command) {
    const json = (0,core_json/* tryParseJson */.Bl)(text);
    if (!(0,core_json/* isObject */.Gv)(json) || typeof json.format_version !== 'string' || !(0,core_json/* isObject */.Gv)(json.planned_values)) {
        throw new core_failure/* Failure */.HR('plan-failed', `${command} printed ${text.trim() === '' ? 'nothing' : 'something other than a whole plan'}.`, { fix: run_terraform/* TRUNCATED_OUTPUT_FIX */.zE });
    }
    if (/^[01]\./.test(json.format_version))
        return json;
    throw unsupported(`The plan is in format ${json.format_version}, which this action cannot read.`);
}
/**
 * Refuses a plan that its summary and its id could not describe fully: one that failed, defers changes, has
 * an unknown action or lacks its prior state.
 */
function checkPlanJson(plan) {
    if (plan.errored)
        throw new core_failure/* Failure */.HR('plan-failed', 'Terraform marked the plan as failed.');
    // Check the deferred changes and not the plan's `complete` field, which is also false for every targeted
    // plan.
    const deferred = [
        ...(plan.deferred_changes ?? []).map((item) => item.resource_change?.address),
        ...(plan.deferred_action_invocations ?? []).map((item) => item.action_invocation?.address),
    ].map((address) => address ?? 'a change');
    if (deferred.length > 0) {
        throw new core_failure/* Failure */.HR('plan-failed', `The plan defers ${(0,words/* listSome */.XT)(deferred)}, so an apply would deploy only a part of the code.`, { fix: 'Apply what they depend on first, with target.' });
    }
    const changes = plan.resource_changes ?? [];
    const unknown = changes.find((resource) => !isKnown(resource));
    if (unknown) {
        throw unsupported(`The plan would ${unknown.change.actions.join(' and ')} ${unknown.address}, which this action cannot show for review.`);
    }
    const existing = changes.find(({ mode, change }) => mode === 'managed' && (0,core_json/* isObject */.Gv)(change.before));
    if (existing && plan.prior_state === undefined)
        throw new core_failure/* Failure */.HR('plan-failed', `The plan lacks the state that holds ${existing.address}.`);
}
function isKnown({ mode, change }) {
    return KNOWN_ACTIONS[mode]?.test(change.actions.join()) ?? false;
}
function unsupported(message) {
    return new core_failure/* Failure */.HR('plan-failed', message, {
        fix: 'Use a newer release of the action, or an older terraform-version.',
    });
}

// EXTERNAL MODULE: ./src/terraform/plan/attributes.ts
var plan_attributes = __webpack_require__(61253);
;// CONCATENATED MODULE: ./src/terraform/plan/recorded-inputs.ts



/** @param nonSecret The values of the variables that are neither secret nor declared sensitive. */
function recordedInputs(settings, given, nonSecret, secrets) {
    // Check the values too: a variable that is not secret may hold a copy of a secret, or set an attribute that
    // its provider marks sensitive.
    const isSafe = (value) => !(0,core_json/* scalarsIn */.PX)(value).some((text) => secrets.all.has(text)) &&
        (0,plan_attributes/* concealedJson */.du)(value, (text) => secrets.given.conceal(text)) === (0,plan_attributes/* concealedJson */.du)(value, String);
    const names = [...given.values.keys()];
    const safe = new Set(names.filter((name) => Object.hasOwn(nonSecret, name) && isSafe(nonSecret[name])));
    return {
        varFiles: settings.varFiles.map((file) => (0,paths/* locateInput */.Pn)(settings, file).name),
        variables: Object.fromEntries([...safe].map((name) => [name, nonSecret[name]])),
        withheld: names.filter((name) => !safe.has(name)),
    };
}

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./src/terraform/hcl/tokens.ts
var tokens = __webpack_require__(93788);
// EXTERNAL MODULE: ./src/terraform/hcl/parser.ts
var parser = __webpack_require__(76305);
;// CONCATENATED MODULE: ./src/terraform/plan/source-files.ts




const SCRIPT_EXTENSION = String.raw `\.(?:tftpl|tpl|tmpl|j2|sh|bash|ps1|bat|cmd|py|ya?ml|cfg|conf|service|ign)`;
const IS_SCRIPT = new RegExp(`${SCRIPT_EXTENSION}$`, 'i');
/**
 * Matches a call of a function that reads a file. The groups are: `sensitive(` or `credentials =` before the
 * call, the function's name, the literal start of the path, and the closing quote if the whole path is
 * literal.
 */
const FILE_CALL = /(sensitive\(\s*|credentials\s*=\s*)?\b(templatefile|fileset|file(?:base64)?(?:md5|sha\d+)?)\(\s*(?:\\?"((?:\$\{path\.\w+\}|[^"\\$\n])*)(\\?"\s*[,)])?)?/g;
const WORD = /(?:\$\{path\.\w+\})?[\w./-]+/g;
/**
 * The files that decide what a module deploys: its configuration, the files that it reads, and the scripts
 * that it names. For a computed path, every script or template that the path may lead to is included.
 */
function sourceFiles(directory, root) {
    const files = new Set(readSource(directory, () => (0,declarations/* configurationFiles */.K0)(directory)));
    const searched = new Set();
    const add = (file) => {
        if (isFile(file))
            files.add(file);
    };
    const search = (folder) => {
        if (!searched.has(folder))
            scriptsUnder(folder).forEach(add);
        searched.add(folder);
    };
    const resolve = (written) => resolveWritten(written, directory, root);
    // A loop over a Set also visits the items added during the loop, so a template's own references are
    // followed too.
    for (const file of files) {
        if (!mayCallFunctions(file))
            continue;
        const text = readSource(file, () => external_node_fs_default().readFileSync(file, 'utf8'));
        for (const [, secretUse, name, start, closed] of text.matchAll(FILE_CALL)) {
            const isWholePath = start !== undefined && closed !== undefined;
            if (isWholePath && name === 'fileset')
                search(resolve(start));
            else if (isWholePath) {
                if (secretUse === undefined || IS_SCRIPT.test(start))
                    add(resolve(start));
            }
            else if (secretUse?.startsWith('credentials') !== true) {
                search(start ? external_node_path_default().dirname(resolve(`${start}_`)) : directory);
            }
        }
        for (const [word] of text.matchAll(WORD))
            if (IS_SCRIPT.test(word))
                add(resolve(word));
    }
    return [...files];
}
/** True for a configuration file, and for a file that may be a template. */
function mayCallFunctions(file) {
    return /\.(tf|tofu)(\.json)?$/.test(file) || IS_SCRIPT.test(file);
}
/**
 * Resolves a path that the module in `directory` contains. Terraform resolves a relative path from the root
 * module.
 */
function resolveWritten(written, directory, root) {
    return external_node_path_default().resolve(root, written.replace(/\$\{path\.(\w+)\}/g, (_, which) => (which === 'module' ? directory : root)));
}
/** The scripts and templates that variables name. */
function namedScripts(values, root) {
    return values
        .filter((value) => IS_SCRIPT.test(value))
        .map((value) => external_node_path_default().resolve(root, value))
        .filter(isFile);
}
function scriptsUnder(folder) {
    return filesUnder(folder, (item, isFolder) => isFolder || (IS_SCRIPT.test(item) && !external_node_path_default().basename(item).startsWith('.')));
}
function isFile(file) {
    return statOf(file)?.isFile() ?? false;
}

;// CONCATENATED MODULE: ./src/terraform/plan/applied-code.ts
// Finds the code whose values can reach an apply. Code that only authenticates Terraform is left out, because
// a file that it reads, such as a token, is never applied and may differ in every job.






/**
 * Matches an argument or key that is named like a credential, with its value. A `templatefile` value does not
 * match.
 */
const CREDENTIAL = /(?:password|token|secret|credentials?|authorization|(?:api|access|secret|private|client)[_-]?key)"?\s*=(?![=>]|[^\n,]*templatefile)[^\n,]*/gi;
const REFERENCE = /\b(?:local|(?:data|ephemeral)\.[\w-]+)\.[\w-]+/g;
/**
 * The expressions and templates of one module whose values may be applied. A local value or a data source is
 * included when such an expression refers to it. A file that cannot be parsed is included whole.
 */
function appliedCode(sources) {
    const applied = new Set();
    const named = new Map();
    const define = (name, code) => void named.set(name, [...(named.get(name) ?? []), ...code]);
    for (const file of sources.filter(mayCallFunctions)) {
        const text = readSource(file, () => external_node_fs_default().readFileSync(file, 'utf8'));
        const blocks = /\.(tf|tofu)$/.test(file) ? parseBlocks(text) : undefined;
        if (!blocks)
            applied.add(text);
        for (const block of blocks ?? []) {
            if (block.type === 'locals') {
                for (const [name, { source }] of block.attributes)
                    define(`local.${name}`, [source]);
            }
            else if (block.type === 'data' || block.type === 'ephemeral') {
                const code = argumentsOf(block).map((argument) => argument.replace(CREDENTIAL, ''));
                define([block.type, ...block.labels].join('.'), code);
            }
            else if (block.type !== 'provider') {
                for (const argument of argumentsOf(block))
                    applied.add(argument);
            }
        }
    }
    // A loop over a Set also visits the items added during the loop, so references are followed to any depth.
    for (const code of applied) {
        for (const [name] of code.matchAll(REFERENCE))
            named.get(name)?.forEach((inner) => applied.add(inner));
    }
    return [...applied];
}
function argumentsOf({ attributes, blocks }) {
    return [
        ...[...attributes].map(([name, { source }]) => `${name} = ${source}`),
        ...blocks.flatMap(argumentsOf),
    ];
}
function parseBlocks(text) {
    try {
        return (0,parser/* parseHcl */.z)((0,text_file/* withLineFeeds */.gX)(text)).blocks;
    }
    catch (error) {
        if (error instanceof tokens/* HclError */.s)
            return undefined;
        throw error;
    }
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
;// CONCATENATED MODULE: ./src/terraform/plan/tracked-files.ts




/** The files that git tracks under a folder. Files that a job wrote are not among them. */
function trackedFiles(folder) {
    if (!statOf(folder)?.isDirectory() || !isInCheckout(folder))
        return [];
    // In a container job the checkout belongs to another user, and git refuses to read it without
    // `safe.directory`.
    const config = ['-c', 'safe.directory=*', '-c', 'core.fsmonitor=false'];
    const listing = readSource(`The list of files that git tracks in ${folder}`, () => (0,external_node_child_process_.execFileSync)('git', [...config, 'ls-files', '-z', '--recurse-submodules'], {
        cwd: folder,
        encoding: 'utf8',
        stdio: 'pipe',
        maxBuffer: Infinity,
    }));
    return listing
        .split('\0')
        .map((name) => external_node_path_default().join(folder, name))
        .filter((file) => statOf(file)?.isFile());
}
function isInCheckout(folder) {
    const parent = external_node_path_default().dirname(folder);
    return external_node_fs_default().existsSync(external_node_path_default().join(folder, '.git')) || (parent !== folder && isInCheckout(parent));
}

;// CONCATENATED MODULE: ./src/terraform/plan/computed-files.ts
// Finds the files, other than scripts, that a computed path such as `file("${var.env}.json")` may read.
//
// Jobs write their own files into the checkout. If one of those entered the plan's id, the id would change
// between jobs and every apply would be refused. So unless the path has a folder to itself, a file is
// included only if git tracks it, or if every word of its name occurs in the configuration.







/**
 * State, plans, variables, logs and credentials are never included, because they are secret or differ between
 * runs.
 */
const EXCLUDED_NAME = /\.tfstate|tfplan|\.(tfvars(\.json)?|tfbackend|log|p12|pfx)$|^\.terraform|^\.git|^gha-(creds|kubeconfig)-|^kubeconfig|^\.?credentials$/i;
const EXCLUDED_CONTENT = /-----BEGIN [A-Z ]*PRIVATE KEY|"type"\s*:\s*"(\w*service_account|external_account\w*|authorized_user)"|"terraform_version"\s*:[^]*"(lineage|planned_values|values)"|^aws_secret_access_key\s*=\s*[\w/+]/m;
/**
 * Documentation, hidden files and Terraform code. A path with no fixed suffix is assumed not to read these.
 */
const UNRELATED = /\.(md|rst|adoc|tf|tofu)(\.json)?$|(^|[\\/])(\.|(README|LICEN[CS]E|CHANGELOG|CODEOWNERS)[^\\/]*$)/;
const DATA_FILE = /(?<!\.tf|\.tofu)\.(ya?ml|json|csv)$/i;
/** Matches the rest of a quoted path, after its fixed start. */
const REST_OF_PATH = /^((?:\$\{[^}]*\}|[^"\\\n])*)\\?"\s*[,)]/;
/** Matches a `fileset` call whose folder is fixed. */
const FIXED_FILESET = /^fileset\(\s*(?:path\.(\w+)|"((?:\$\{path\.\w+\}|[^"$])*)")\s*,\s*(?:"([^"$]*)("?))?/;
/** Captures the pattern of a `fileset` call, whatever its folder is. */
const PATTERN = /^fileset\((?:[^(),]|\([^()]*\))*,\s*"((?:\$\{[^}]*\}|[^"])*)"\s*,?\s*\)/;
class KnownStrings {
    paths;
    texts;
    words;
    constructor(texts) {
        this.texts = texts;
        this.paths = [...new Set(texts.filter((text) => /^[^\n]{0,500}$/.test(text) && text.includes('/')))];
        this.words = new Set(texts.flatMap(wordsOf));
    }
    with(texts) {
        return new KnownStrings([...this.texts, ...texts]);
    }
    /**
     * True when every word of a file's name, such as `prod` and `json`, occurs in the known strings. A number
     * of up to three digits always passes, because the code can compute it.
     */
    hasAllWordsOf(name) {
        return wordsOf(name).every((word) => this.words.has(word) || /^\d{1,3}$/.test(word));
    }
}
function wordsOf(text) {
    return text.toLowerCase().match(/\p{L}+|\p{N}+/gu) ?? [];
}
/** @param sources The module's configuration, its templates and the files that it reads by a fixed path. */
function computedFiles(sources, scope) {
    const code = appliedCode(sources);
    const search = (knownStrings) => [...new Set(code.flatMap((text) => filesReadBy(text, { ...scope, knownStrings })))].filter((file) => isSearched(file, scope) && !isExcluded(file));
    const found = search(scope.knownStrings);
    if (!code.some((text) => /\b(yaml|json|csv)decode\(/.test(text)))
        return found;
    // A data file that the module decodes may name other files, so search again with its words added.
    const decoded = [...sources, ...found]
        .filter((file) => DATA_FILE.test(file))
        .flatMap((file) => readSource(file, () => external_node_fs_default().readFileSync(file, 'utf8')).match(/[^\s"',:]+/g) ?? []);
    return search(scope.knownStrings.with([...new Set(decoded)]));
}
function filesReadBy(code, scope) {
    return [...code.matchAll(FILE_CALL)].flatMap((call) => {
        const [whole, secretUse = '', name = '', start, closed] = call;
        const isSecret = secretUse !== '' && !code.endsWith('non', call.index);
        // A file that is read as a secret stays out of the id. A template is still included, because it is code
        // even when its result is secret.
        if (isSecret && name !== 'templatefile' && name !== 'fileset')
            return [];
        const rest = code.slice(call.index + whole.length, call.index + whole.length + 1000);
        if (name === 'fileset')
            return filesOfFileset(whole.slice(secretUse.length) + rest, start ?? '', scope);
        if (start !== undefined && closed !== undefined) {
            const file = resolveWritten(start, scope.directory, scope.root);
            return secretUse !== '' && statOf(file)?.isFile() ? [file] : [];
        }
        const suffix = start === undefined ? '' : (REST_OF_PATH.exec(rest)?.[1]?.replace(/^.*\}/s, '') ?? '');
        return filesMatching({ start: start ?? '', suffix, isFileset: false }, scope);
    });
}
/**
 * The files that a pattern may read. If it starts with a file name prefix, or with a folder that does not
 * contain the module or the root, every matching file is included: unrelated files are not expected there.
 */
function filesMatching(pattern, scope) {
    const { start, suffix } = pattern;
    const prefix = resolveWritten(`${start}_`, scope.directory, scope.root).slice(0, -1);
    const isDedicated = !prefix.endsWith((external_node_path_default()).sep) || !holdsModule(prefix, scope);
    return (start === '' ? namedFolders(scope) : [external_node_path_default().dirname(`${prefix}_`)])
        .filter((folder) => isSearched(folder, scope))
        .flatMap((folder) => isDedicated
        ? filesUnder(folder, (item) => item.startsWith(prefix))
        : filesInSharedFolder(folder, pattern, scope))
        .filter((file) => endsWith(file, suffix));
}
/** The files to include from a folder that also holds unrelated files. */
function filesInSharedFolder(folder, { start, suffix, isFileset }, scope) {
    const withKnownNames = filesUnder(folder, (item, isFolder) => scope.knownStrings.hasAllWordsOf(external_node_path_default().basename(item)) ||
        (isFileset && !isFolder && !holdsModule(external_node_path_default().dirname(item), scope)));
    // With no fixed part, as in `file(var.public_key)`, every tracked file would match, so tracked files are
    // not added.
    if (start === '' && suffix === '' && !isFileset)
        return withKnownNames;
    const tracked = trackedFiles(folder).filter((file) => suffix !== '' || !UNRELATED.test(external_node_path_default().relative(folder, file)));
    return [...withKnownNames, ...tracked];
}
/**
 * The folders to search for a path with no fixed start: the module, the root, and each folder that a known
 * string names.
 */
function namedFolders({ directory, root, knownStrings }) {
    const named = knownStrings.paths.flatMap((text) => {
        const fixed = text.replace(/(\$\{(?!path\.)|%[sdv]).*/, '_');
        return [directory, root].map((module) => resolveWritten(fixed, module, root));
    });
    const folders = named.map((item) => (statOf(item)?.isDirectory() ? item : external_node_path_default().dirname(item)));
    return [...new Set([directory, root, ...folders])];
}
/** @param start The fixed start of the call's folder. */
function filesOfFileset(call, start, scope) {
    const suffix = PATTERN.exec(call)?.[1]?.replace(/^.*[*?\]}]/s, '') ?? '';
    const [isFolderFixed, which, written, pattern = '', closed] = FIXED_FILESET.exec(call) ?? [];
    if (!isFolderFixed)
        return filesMatching({ start, suffix, isFileset: true }, scope);
    const folder = written ?? `\${path.${which ?? ''}}`;
    const beginning = `${folder === '' ? '.' : folder}/${pattern.replace(/[*?[{].*/, '')}`;
    if (!closed)
        return filesMatching({ start: beginning, suffix, isFileset: true }, scope);
    const prefix = resolveWritten(`${beginning}_`, scope.directory, scope.root).slice(0, -1);
    const isDeep = /\*\*|[*?[{].*\//.test(pattern);
    return filesUnder(external_node_path_default().dirname(`${prefix}_`), (item, isFolder) => item.startsWith(prefix) && (isFolder ? isDeep : endsWith(item, suffix)));
}
function holdsModule(folder, { directory, root }) {
    return (0,paths/* isWithin */.UO)(folder, directory) || (0,paths/* isWithin */.UO)(folder, root);
}
function endsWith(file, suffix) {
    return file.endsWith(suffix.replaceAll('/', (external_node_path_default()).sep));
}
/**
 * Only the repository, the root and the module are searched. The runner's home and temporary folder lie
 * outside them.
 */
function isSearched(item, { baseDirectory, directory, root }) {
    return [baseDirectory, directory, root].some((folder) => (0,paths/* isWithin */.UO)(folder, item));
}
function isExcluded(file) {
    if (EXCLUDED_NAME.test(external_node_path_default().basename(file)))
        return true;
    return EXCLUDED_CONTENT.test(readSource(file, () => external_node_fs_default().readFileSync(file)).toString('latin1', 0, 64 * 1024));
}

// EXTERNAL MODULE: ./src/terraform/plan/differences.ts
var differences = __webpack_require__(92122);
;// CONCATENATED MODULE: ./src/terraform/plan/hidden-values.ts




/**
 * Whether the content of a file could be applied without showing in the plan: the plan sets a sensitive
 * value, or a file is read for a provisioner or for an argument that is unknown until the apply.
 *
 * @param blocks The configuration of the root and all its modules.
 */
function mayHideFiles(plan, blocks) {
    const resources = (plan.resource_changes ?? []).filter((resource) => actionOf(resource) !== undefined);
    const changes = [
        ...resources.map(({ change }) => change),
        ...(plan.action_invocations ?? []).map(invocationChange),
        ...Object.values(plan.output_changes ?? {}),
    ];
    if (changes.some((change) => (0,differences/* differences */.tX)(change).some(({ sensitive }) => sensitive?.after)))
        return true;
    const readsFile = fileReader(blocks);
    const holdsRead = ({ attributes, blocks: inner }) => [...attributes.values()].some(({ source }) => readsFile(source)) || inner.some(holdsRead);
    return blocks
        .filter((block) => block.type === 'resource' && holdsRead(block))
        .some(({ labels, attributes, blocks: inner }) => {
        const names = [
            ...[...attributes].filter(([, { source }]) => readsFile(source)).map(([name]) => name),
            ...inner
                .filter(holdsRead)
                .map((block) => (block.type === 'dynamic' ? block.labels.join() : block.type)),
        ];
        return resources.some(({ type, name, change }) => type === labels[0] &&
            name === labels[1] &&
            names.some((key) => key === 'provisioner' || (0,differences/* holdsTrue */.PJ)((0,core_json/* member */.Dc)(change.after_unknown, key))));
    });
}
/** Returns a function that tells whether an expression reads a file, directly or through local values. */
function fileReader(blocks) {
    const locals = blocks.filter(({ type }) => type === 'locals').flatMap(({ attributes }) => [...attributes]);
    const reading = new Set();
    const readsFile = (source) => source.search(FILE_CALL) >= 0 ||
        [...source.matchAll(/\blocal\.([\w-]+)/g)].some(([, name = '']) => reading.has(name));
    for (let size = -1; size !== reading.size;) {
        size = reading.size;
        for (const [name, { source }] of locals)
            if (readsFile(source))
                reading.add(name);
    }
    return readsFile;
}

;// CONCATENATED MODULE: ./src/terraform/plan/sources.ts















/**
 * The variables that are not secret, and the files of the root and its modules. They are part of the plan's
 * id, because a change in them may reach only a sensitive or unknown value, which the plan does not show.
 */
function planSources(work, plan, context) {
    const { directory: root, dataDirectory } = work;
    const { baseDirectory, variables } = context;
    const sources = new Map(Object.entries(variables).map(([name, value]) => [`var.${name}`, value]));
    const local = new Set(namedScripts((0,core_json/* scalarsIn */.PX)(variables), root));
    const modules = moduleFolders(work, plan);
    const blocks = [...modules.keys()].flatMap(declarations/* readBlocks */.v_);
    const knownStrings = mayHideFiles(plan, blocks) ? knownStringsOf(plan, blocks, context) : undefined;
    for (const [directory, key] of modules) {
        const files = sourceFiles(directory, root);
        const computed = knownStrings
            ? computedFiles(files, { directory, root, baseDirectory, knownStrings })
            : [];
        if (!directory.startsWith(dataDirectory + (external_node_path_default()).sep)) {
            for (const file of [...files, ...computed])
                local.add(file);
            continue;
        }
        // A downloaded module can change too, if its source is a branch or a version range. All its files form
        // one part.
        for (const file of computed) {
            if ((0,paths/* isWithin */.UO)(dataDirectory, file))
                files.push(file);
            else
                local.add(file);
        }
        sources.set(`file:module.${key}`, Object.fromEntries(files.map((file) => [(0,terraform_settings/* portablePath */.T)(directory, file), contentOf(file)])));
    }
    return new Map([...sources, ...fileParts(local, baseDirectory)]);
}
function fileParts(files, baseDirectory) {
    const parts = new Map();
    for (const file of files) {
        if (external_node_path_default().basename(file) === working_directory/* OVERRIDE_FILE */.KY)
            continue;
        const name = (0,terraform_settings/* portablePath */.T)(baseDirectory, file);
        // The relative path of a file outside the checkout differs between runners, so only its base name is
        // used. Several files may then share a key.
        const key = `file:${name.startsWith('../') ? `../${external_node_path_default().basename(file)}` : name}`;
        parts.set(key, (parts.get(key) ?? new Set()).add(contentOf(file)));
    }
    return [...parts].map(([key, contents]) => [
        key,
        contents.size > 1 ? [...contents].sort() : [...contents][0],
    ]);
}
function knownStringsOf(plan, blocks, { variables, workspace }) {
    const inBlock = ({ attributes, blocks: inner }) => [
        ...[...attributes]
            .filter(([name]) => name !== 'description' && name !== 'error_message')
            .flatMap(([, { source, scalars }]) => [...scalars, ...(source.match(/[\w./-]+"?\s*[=:]/g) ?? [])]),
        ...inner.flatMap(inBlock),
    ];
    const inValue = (value) => {
        if (Array.isArray(value))
            return value.flatMap(inValue);
        return (0,core_json/* isObject */.Gv)(value) ? Object.entries(value).flat().flatMap(inValue) : (0,core_json/* scalarsIn */.PX)(value);
    };
    const keys = (plan.resource_changes ?? []).flatMap(({ address }) => address.match(/\[.*?\]/g) ?? []);
    return new KnownStrings([
        workspace,
        ...inValue(Object.values(variables)),
        ...blocks.flatMap(inBlock),
        ...keys,
    ]);
}
function contentOf(file) {
    const bytes = readSource(file, () => external_node_fs_default().readFileSync(file));
    return (0,external_node_buffer_.isUtf8)(bytes) ? (0,text_file/* decodeText */.g7)(bytes) : (0,external_node_crypto_.createHash)('sha256').update(bytes).digest('hex');
}

;// CONCATENATED MODULE: ./src/terraform/plan/plan-id.ts




const ID_LENGTH = 16;
const PART_LENGTH = 8;
/**
 * These attributes are sizes in every resource. Changing the list would change the ids of plans that are
 * already reviewed, so a new kind sets `sizeAttribute` in its own rules.
 */
const SIZES_IN_ANY_RESOURCE = ['target_size', 'desired_capacity', 'node_count', 'desired_size'];
/**
 * Collects what a reviewer approves, and hashes it into the plan's id. Sensitive values and paths that differ
 * between runs are left out.
 */
class PlanIdentity {
    secrets;
    ignored;
    run;
    hashes = new Map();
    ignoredHashes = new Map();
    folders;
    /**
     * @param folders The folders whose paths differ between runs, keyed by the fixed name that replaces each.
     */
    constructor(secrets, folders, ignored, run) {
        this.secrets = secrets;
        this.ignored = ignored;
        this.run = run;
        this.folders = Object.entries(folders)
            .flatMap(([name, paths]) => [paths]
            .flat()
            .flatMap((folder) => [folder, folder.replaceAll('\\', '/')])
            .map((form) => [form, `<${name}>`]))
            .sort(([a], [b]) => b.length - a.length);
    }
    addResource({ address, previous_address, change }, action, found, sizeAttribute) {
        const isPlainUpdate = action === 'update' && previous_address === undefined && change.importing === undefined;
        if (isPlainUpdate && this.areAllIgnored(address, found))
            return;
        const id = (0,core_json/* member */.Dc)(change.before_sensitive, 'id') === true ? null : (0,core_json/* member */.Dc)(change.before, 'id');
        const isRemoval = action === 'delete' || action === 'forget';
        // A replacement creates a new object, so all its new values are hashed. The old object's computed values
        // and sizes are not, because they can drift.
        const whole = action === 'replace' ? (0,differences/* differences */.tX)({ ...change, before: null, before_sensitive: false }) : [];
        const leaves = action === 'replace' ? [...found.filter((leaf) => isStable(leaf, sizeAttribute)), ...whole] : found;
        const content = [
            change.actions,
            previous_address,
            change.importing,
            id,
            isRemoval ? [] : this.hashedLeaves(address, leaves, sizeAttribute),
        ];
        this.add(address, content, this.secrets.all);
    }
    addInvocation(invocation, found) {
        this.add(invocation.address, [invocation.lifecycle_action_trigger, this.hashedLeaves(invocation.address, found)], this.secrets.all);
    }
    addOutput(name, found) {
        if (this.areAllIgnored(`output.${name}`, found))
            return;
        this.add(`output.${name}`, this.hashedLeaves(`output.${name}`, found), this.secrets.all);
    }
    /**
     * Adds a variable or a file. Only the secrets that the user gave are left out, because a script that
     * Terraform marks sensitive must still affect the id.
     */
    addSource(key, content) {
        const isIgnored = this.ignored.coversSource(key);
        this.add(key, isIgnored ? null : content, this.secrets.given);
        if (isIgnored)
            this.add(key, content, this.secrets.given, this.ignoredHashes);
    }
    finish(stackKey) {
        const parts = partHashes(this.hashes);
        return {
            id: sha256(JSON.stringify([stackKey, parts])).slice(0, ID_LENGTH),
            parts: shortened(parts),
            ...(this.ignoredHashes.size > 0 && { ignoredParts: shortened(partHashes(this.ignoredHashes)) }),
        };
    }
    /**
     * A change of ignored values alone is left out of the id. In another run those values may already match the
     * state, and that plan would not have the change at all.
     */
    areAllIgnored(address, leaves) {
        return leaves.length > 0 && leaves.every(({ path }) => this.ignored.covers(address, path));
    }
    /**
     * The form in which differences are hashed. An ignored one is dropped with its path, because it may differ
     * from the state in one plan and equal it in another.
     */
    hashedLeaves(address, leaves, sizeAttribute) {
        const withoutTimestamps = (value) => mapStrings(value, this.run.withoutTimestamp);
        return leaves
            .filter(({ path }) => !this.ignored.covers(address, path))
            .map((leaf) => [
            withoutTimestamps(leaf.path),
            isStable(leaf, sizeAttribute) ? leaf.before : null,
            withoutTimestamps(leaf.after),
            leaf.unknown,
            leaf.sensitive,
        ]);
    }
    add(key, content, secrets, hashes = this.hashes) {
        const json = (0,plan_attributes/* concealedJson */.du)(content, (text) => this.withoutFolders(secrets.conceal(text)));
        const name = this.secrets.given.conceal(key);
        hashes.set(name, [...(hashes.get(name) ?? []), sha256(json)]);
    }
    withoutFolders(text) {
        return this.folders.reduce((result, [folder, name]) => result.replaceAll(folder, name), text);
    }
}
function partHashes(hashes) {
    return [...hashes]
        .map(([key, ofKey]) => [key, sha256(ofKey.sort().join())])
        .sort(([a], [b]) => (a < b ? -1 : 1));
}
function shortened(parts) {
    return Object.fromEntries(parts.map(([key, hash]) => [key, hash.slice(0, PART_LENGTH)]));
}
function mapStrings(value, change) {
    if (typeof value === 'string')
        return change(value);
    if (typeof value !== 'object' || value === null)
        return value;
    if (Array.isArray(value))
        return value.map((item) => mapStrings(item, change));
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [change(key), mapStrings(item, change)]));
}
/**
 * Whether the old value belongs in the id. A computed value does not, nor does a size that an autoscaler may
 * have set.
 */
function isStable({ path, unknown }, sizeAttribute) {
    return !unknown && !isSize(path, sizeAttribute);
}
function isSize(path, sizeAttribute) {
    return [...SIZES_IN_ANY_RESOURCE, sizeAttribute].includes(String(path.at(-1)));
}
function sha256(text) {
    return (0,external_node_crypto_.createHash)('sha256').update(text).digest('hex');
}

;// CONCATENATED MODULE: ./src/terraform/plan/drift.ts



/** Attributes that a cloud rewrites by itself, in any resource. */
const CLOUD_METADATA = /^(etag|(\w+_)?fingerprint|updated?_(time|at)|last_modified\w*)$/;
/** Attributes of a fleet that change whenever it scales, repairs an instance or rolls out. */
const FLEET_STATUS = /^(status|operation|instances|predicted_capacity|warm_pool_size|instance_group_urls|managed_instance_group_urls)$/;
/**
 * What changed outside Terraform since the state was written. It names attributes and never shows their
 * values, because people set secrets by hand precisely to keep them out of Terraform's code and plans.
 */
function summarizeDrift(plan, secrets, rules) {
    return (plan.resource_drift ?? []).flatMap((resource) => {
        const { address, type, change } = resource;
        const action = actionOf(resource);
        if (action === 'delete')
            return [{ address, type, action, attributes: [] }];
        if (action !== 'update')
            return [];
        const attributes = (0,differences/* differences */.tX)(change)
            .filter((leaf) => !changesByItself(rules.fleets.get(type), leaf))
            .map(({ path }) => ({ path: secrets.conceal((0,differences/* formatPath */.jV)(path)) }));
        return attributes.length > 0 ? [{ address, type, action, attributes }] : [];
    });
}
function changesByItself(fleet, { path, before, after, sensitive }) {
    const first = String(path[0]);
    if (CLOUD_METADATA.test(first))
        return true;
    if (fleet && (isSize(path, fleet.sizeAttribute) || FLEET_STATUS.test(first)))
        return true;
    // A refresh fills in a zero value, such as `""` or `0`, for an argument that was never set. That is not
    // drift.
    return !sensitive && !before && !after;
}

// EXTERNAL MODULE: ./src/core/glob.ts
var glob = __webpack_require__(16085);
// EXTERNAL MODULE: ./src/core/plan.ts
var plan = __webpack_require__(4620);
;// CONCATENATED MODULE: ./src/terraform/plan/ignore-list.ts



/** The `plan-ignore` patterns, and a record of what they have matched. */
class IgnoreList {
    patterns;
    names = new Set();
    unmatched;
    constructor(patterns) {
        this.patterns = [...new Set(patterns)].sort();
        this.unmatched = new Set(patterns);
    }
    /** Whether a value is ignored. A pattern that names a block or a map covers everything in it. */
    covers(address, path) {
        if (this.patterns.length === 0)
            return false;
        // A pattern can name a whole output, but not a whole resource: there it must name an attribute.
        const depths = [...(address.startsWith('output.') ? [0] : []), ...path.map((_, index) => index + 1)];
        return depths.some((depth) => this.matchAndRecord(nameOf(address, path.slice(0, depth)), this.patterns));
    }
    /**
     * Whether a variable is ignored. Only a pattern that starts with `var.` can match, because a variable may
     * be the id's only record of a script that the plan hides.
     */
    coversSource(key) {
        return this.matchAndRecord(key, this.patterns.filter((pattern) => pattern.startsWith('var.')));
    }
    /**
     * Reports what the patterns matched, or undefined if there are none. A pattern counts as matched if its
     * attribute exists, even when this plan does not change it.
     */
    finish(plan, conceal) {
        if (this.patterns.length === 0)
            return undefined;
        const visit = (address, path, value) => {
            if (this.unmatched.size === 0)
                return;
            if (path.length > 0 || address.startsWith('output.'))
                this.match(nameOf(address, path), [...this.unmatched]);
            if (typeof value !== 'object' || value === null)
                return;
            for (const [key, item] of Object.entries(value))
                visit(address, [...path, Array.isArray(value) ? Number(key) : key], item);
        };
        const changes = [
            ...(plan.resource_changes ?? []).filter(({ mode }) => mode === 'managed'),
            ...Object.entries(plan.output_changes ?? {}).map(([name, change]) => ({
                address: `output.${name}`,
                change,
            })),
        ];
        for (const { address, change } of changes)
            for (const side of [change.before, change.after])
                visit(address, [], side);
        return { patterns: this.patterns, names: [...this.names].map(conceal), unmatched: [...this.unmatched] };
    }
    matchAndRecord(name, patterns) {
        const isCovered = this.match(name, patterns);
        if (isCovered)
            this.names.add(name);
        return isCovered;
    }
    match(name, patterns) {
        const matching = patterns.filter((pattern) => (0,glob/* matchesGlob */.k)(pattern, name));
        for (const pattern of matching)
            this.unmatched.delete(pattern);
        return matching.length > 0;
    }
}
function nameOf(address, path) {
    return (0,plan/* attributeName */.C)(address, (0,differences/* formatPath */.jV)(path));
}

;// CONCATENATED MODULE: ./src/terraform/plan/part-details.ts



/**
 * Hashes each attribute of one part, so that a refused apply can name the attributes that changed. Each hash
 * is made from the text that the comment shows, so it reveals nothing more than the comment does.
 */
function detailOf(action, leaves, isIgnored, { secrets, run, normalize, isHidden }) {
    const hashes = [];
    const [time, caller] = [[], []];
    for (const leaf of leaves) {
        const { path: shownPath, before, after } = (0,plan_attributes/* toAttributeChange */.cF)(leaf, secrets);
        const path = run.withoutTimestamp(shownPath);
        if (run.holdsCaller(leaf))
            caller.push(path);
        else if (run.holdsTime(leaf))
            time.push(path);
        if (isIgnored(leaf))
            continue;
        const text = normalize(`${isStable(leaf) ? (before ?? '') : ''}\n${run.withoutTimestamp(after ?? '')}`);
        const isShown = !isHidden && before !== plan_attributes/* HIDDEN */.RG && after !== plan_attributes/* HIDDEN */.RG;
        hashes.push([path, isShown ? (0,external_node_crypto_.createHash)('sha256').update(text).digest().readUInt16BE() : null]);
    }
    return {
        action,
        hashes: Object.fromEntries(hashes),
        ...(leaves.some(isIgnored) && { hasIgnored: true }),
        ...(time.length > 0 && { time }),
        ...(caller.length > 0 && { caller }),
    };
}

;// CONCATENATED MODULE: ./src/terraform/plan/rolls.ts


/** Undefined unless the change replaces or creates a fleet's instances. */
function rollOf(rules, { address, change }, action, found) {
    const cause = rules && causeOf(rules, action, change.after, found);
    if (rules === undefined || cause === undefined)
        return undefined;
    const nameKey = rules.nameAttribute ?? 'name';
    const name = (0,core_json/* member */.Dc)(change.after_sensitive, nameKey) === true ? undefined : (0,core_json/* member */.Dc)(change.after, nameKey);
    const size = rules.size(change.after) ?? rules.size(change.before);
    return {
        address,
        name: typeof name === 'string' ? name : address,
        instances: typeof size === 'number' ? size : undefined,
        cause,
    };
}
function causeOf(rules, action, values, found) {
    if (action === 'create')
        return 'new group';
    if (action === 'replace')
        return 'the group is replaced';
    if (action !== 'update' || rules.rollsByItself?.(values) === false)
        return undefined;
    const paths = found.map(({ path }) => (0,differences/* formatPath */.jV)(path));
    return rules.causes.find(([pattern]) => paths.some((path) => pattern.test(path)))?.[1];
}

;// CONCATENATED MODULE: ./src/terraform/plan/run-values.ts
// Recognises values that depend on the run and not on the code: the time of the plan, and the identity that
// made it.

const DATE_OR_TIME = /\d{4}-\d\d-\d\d|\d\d:\d\d|(?<!\d)20\d\d[01]\d[0-3]\d/;
class RunValues {
    /**
     * What `plantimestamp()` returned. It is undefined unless the code calls that function, so a value that
     * equals the time by chance stays in the id.
     */
    timestamp;
    planDate;
    callers;
    /** @param sources The variables and the text of the files, by their key in `parts`. */
    constructor(plan, sources, rules) {
        const isCalled = [...sources].some(([key, content]) => key.startsWith('file:') && (0,core_json/* scalarsIn */.PX)(content).some((text) => /\bplantimestamp\s*\(/.test(text)));
        this.timestamp = isCalled ? plan.timestamp : undefined;
        const date = /^(\d{4})-(\d\d)-(\d\d)/.exec(plan.timestamp ?? '');
        this.planDate = date ? new RegExp(date.slice(1).join('[-/._]?')) : undefined;
        this.callers = callersIn((0,core_json/* member */.Dc)((0,core_json/* member */.Dc)(plan.prior_state, 'values'), 'root_module'), rules);
    }
    withoutTimestamp = (text) => this.timestamp ? text.replaceAll(this.timestamp, '<plantimestamp>') : text;
    /**
     * Guesses whether a new value comes from the time. The guess only explains a refused apply, and never
     * causes one.
     */
    holdsTime({ after }) {
        return (0,core_json/* scalarsIn */.PX)(after)
            .map(this.withoutTimestamp)
            .some((text) => this.planDate?.test(text) || (this.timestamp !== undefined && DATE_OR_TIME.test(text)));
    }
    holdsCaller({ after }) {
        return (this.callers.length > 0 && (0,core_json/* scalarsIn */.PX)(after).some((text) => this.callers.some((id) => text.includes(id))));
    }
}
function callersIn(module, rules) {
    const listed = (key) => [(0,core_json/* member */.Dc)(module, key) ?? []].flat();
    const own = listed('resources').flatMap((resource) => {
        const attributes = (0,core_json/* member */.Dc)(resource, 'mode') === 'data' && rules.callerAttributes[String((0,core_json/* member */.Dc)(resource, 'type'))];
        return (attributes || []).flatMap((name) => (0,core_json/* scalarsIn */.PX)((0,core_json/* member */.Dc)((0,core_json/* member */.Dc)(resource, 'values'), name)));
    });
    // Code often turns the ARN of an assumed-role session into the ARN of the role, so look for the role's name
    // too.
    const roles = own.flatMap((id) => /:assumed-(role\/[^/]+)/.exec(id)?.[1] ?? []);
    return [...own, ...roles, ...listed('child_modules').flatMap((child) => callersIn(child, rules))].filter(Boolean);
}

;// CONCATENATED MODULE: ./src/terraform/plan/summary.ts









/** Call `registerPlanSecrets` first, or the summary may show secrets. */
function summarizePlan(plan, context) {
    const { secrets, destroy, rules } = context;
    const ignoreList = new IgnoreList(context.ignore ?? []);
    const run = new RunValues(plan, context.sources, rules);
    const identity = new PlanIdentity(secrets, context.folders, ignoreList, run);
    const drift = summarizeDrift(plan, secrets.all, rules);
    const drifted = new Set(drift.map(({ address }) => address));
    const details = {};
    const normalize = (text) => identity.withoutFolders(context.redact?.(text) ?? text);
    const summarizer = {
        identity,
        secrets,
        show: (address, leaf) => ({
            ...(0,plan_attributes/* toAttributeChange */.cF)(leaf, secrets.all),
            ...(ignoreList.covers(address, leaf.path) && { ignored: true }),
        }),
        addDetail(address, action, shown, isHidden = false) {
            const isIgnored = ({ path }) => ignoreList.covers(address, path);
            details[secrets.given.conceal(address)] = {
                ...detailOf(action, shown, isIgnored, { secrets: secrets.all, run, normalize, isHidden }),
                ...(drifted.has(address) && { drifted: true }),
            };
        },
    };
    const changes = [];
    const rolls = [];
    for (const resource of plan.resource_changes ?? []) {
        const action = actionOf(resource);
        if (action === undefined)
            continue;
        const { address, type, change, previous_address: movedFrom } = resource;
        const found = (0,differences/* differences */.tX)(change);
        const replacePaths = change.replace_paths ?? [];
        const shown = (0,plan_attributes/* shownDifferences */.U8)(action, found, replacePaths);
        const attributes = shown.map((leaf) => ({
            ...summarizer.show(address, leaf),
            ...((0,plan_attributes/* forcesReplacement */.BV)(leaf, replacePaths) && { forcesReplacement: true }),
        }));
        if (resource.deposed === undefined)
            summarizer.addDetail(address, action, shown);
        changes.push({
            address,
            type,
            action,
            attributes,
            ...(rules.templates.has(type) && { isTemplate: true }),
            ...(movedFrom !== undefined && { movedFrom }),
            ...(change.importing !== undefined && action !== 'import' && { imported: true }),
            ...(resource.deposed !== undefined && { deposed: true }),
        });
        identity.addResource(resource, action, found, rules.fleets.get(type)?.sizeAttribute);
        const roll = rollOf(rules.fleets.get(type)?.roll, resource, action, found);
        if (roll)
            rolls.push(roll);
    }
    const invocations = summarizeInvocations(plan, summarizer);
    const outputs = summarizeOutputs(plan, rules, summarizer);
    for (const [key, content] of context.sources)
        identity.addSource(key, content);
    if (destroy)
        identity.addSource('destroy', true);
    const ignored = ignoreList.finish(plan, (name) => secrets.all.conceal(name));
    if (ignored)
        identity.addSource('plan-ignore', ignored.patterns);
    const hasChanges = changes.length + invocations.length + outputs.length > 0;
    return {
        ...identity.finish(context.stackKey),
        hasChanges,
        destroy,
        changes,
        ...(invocations.length > 0 && { invocations }),
        outputs,
        rolls,
        details,
        ...(ignored && { ignored }),
        ...(drift.length > 0 && { drift }),
    };
}
function summarizeInvocations(plan, { identity, show, addDetail }) {
    return (plan.action_invocations ?? []).map((invocation) => {
        const found = (0,differences/* differences */.tX)(invocationChange(invocation));
        identity.addInvocation(invocation, found);
        addDetail(invocation.address, 'invoke', found);
        const trigger = invocation.lifecycle_action_trigger;
        return {
            address: invocation.address,
            triggeredBy: trigger?.triggering_resource_address,
            // The plan says `AfterUpdate` where the code says `after_update`.
            event: trigger?.action_trigger_event?.replace(/(?<=[a-z])(?=[A-Z])/g, '_').toLowerCase(),
            attributes: found.map((difference) => show(invocation.address, difference)),
        };
    });
}
function summarizeOutputs(plan, rules, { identity, secrets, show, addDetail }) {
    const transition = ({ before, after }) => JSON.stringify([before, after]);
    const fleetDrift = new Set((plan.resource_drift ?? [])
        .filter(({ type }) => rules.fleets.has(type))
        .flatMap(({ change }) => (0,differences/* differences */.tX)(change)
        .filter(({ sensitive }) => !sensitive)
        .map(transition)));
    return Object.entries(plan.output_changes ?? {}).flatMap(([name, change]) => {
        if (change.actions[0] === 'no-op')
            return [];
        const found = (0,differences/* differences */.tX)(change);
        // Leave out of the id an output change that only repeats a fleet's drift, such as a size that an
        // autoscaler set.
        const intended = found.filter((difference) => !fleetDrift.has(transition(difference)));
        if (intended.length > 0 || found.length === 0)
            identity.addOutput(name, intended);
        const { before, after, after_unknown: unknown } = change;
        const whole = {
            path: [name],
            before: before ?? undefined,
            after: after ?? undefined,
            unknown: found.some((leaf) => leaf.unknown) || unknown === true,
        };
        const isSensitive = change.before_sensitive === true || change.after_sensitive === true;
        const sensitive = { before: whole.before !== undefined, after: whole.after !== undefined };
        const leaf = isSensitive ? { path: [name], unknown: whole.unknown, sensitive } : whole;
        const shown = (0,plan_attributes/* toAttributeChange */.cF)(leaf, secrets.all);
        // An output is shown as one value, so a script anywhere in it hides all of it.
        addDetail(`output.${name}`, 'output', intended, [shown.before, shown.after].includes(plan_attributes/* HIDDEN */.RG));
        const isIgnored = found.length > 0 && found.every((one) => show(`output.${name}`, one).ignored);
        return { ...shown, ...(isIgnored && { ignored: true }) };
    });
}

;// CONCATENATED MODULE: ./src/terraform/plan/make-plan.ts




















/**
 * Runs `plan` and reads the result. Its output is logged only afterwards, because the plan says which values
 * are secret.
 */
async function makePlan(cli, request) {
    const { settings, log } = cli.options;
    // A destroy or a targeted plan does not show which module wrote the state, so read the state first. Other
    // plans do show it, which saves this command.
    if (settings.module && (request.destroy || request.targets?.length))
        checkOwner(cli, await pullState(cli));
    const file = external_node_path_default().join(cli.work.folder, `${(0,external_node_crypto_.randomUUID)()}.tfplan`);
    const result = await cli.runLocking('plan', [
        `-out=${file}`,
        ...(request.destroy ? ['-destroy'] : []),
        ...(request.targets ?? []).map((address) => `-target=${address}`),
        ...(request.replace ?? []).map((address) => `-replace=${address}`),
        ...cli.work.variableArguments,
    ]);
    if (!result.ok)
        throw await explainFailure(cli, result, file);
    if (result.isTruncated) {
        throw new core_failure/* Failure */.HR('plan-failed', `The output of ${cli.title('plan')} is cut short, so an error in it may be lost.`, {
            fix: `Check that the disk of ${cli.work.folder} is not full.`,
        });
    }
    const plan = await readPlan(cli, file);
    checkPlanJson(plan.json);
    // If a file of the root could not be parsed, variable names could not be checked earlier. The plan lists
    // them all.
    if (!cli.work.declarations.allFilesParsed)
        (0,variables/* refuseUndeclared */.gZ)(cli.work.variables.plain, new Set(Object.keys(plan.json.variables ?? {})));
    checkOwner(cli, plan.priorState, plan.json.output_changes?.[bundled_module/* OWNER_OUTPUT */.wJ]?.before ?? null);
    const saved = describePlan(cli, plan, request);
    for (const line of result.events.flatMap((event) => (0,process_events/* logLine */.BP)(event) ?? []))
        log.info(line);
    logWarnings(cli, result);
    return { file, ...saved };
}
function checkOwner({ options, work }, state, owner = state.outputs[bundled_module/* OWNER_OUTPUT */.wJ]?.value) {
    if (options.settings.module)
        (0,bundled_module/* refuseForeignState */.Km)(options.settings.module, work.declarations, owner, state);
}
async function readPlan(cli, file) {
    const shown = await cli.run(['show', '-json', '-no-color', ...cli.setup.variableArguments, file], {
        returnsData: true,
    });
    if (!shown.ok)
        throw commandFailure(cli, 'plan-failed', 'show', shown);
    const json = parsePlanJson(shown.data, cli.title('show'));
    const secretNames = new Set([...cli.work.variables.secretNames, ...sensitiveVariables(json)]);
    registerPlanSecrets(json, secretNames, cli.secrets);
    return { json, secretNames, priorState: (0,parse/* readShownState */.Hq)(json.prior_state ?? {}, cli.secrets.add) };
}
async function explainFailure(cli, result, file) {
    // Terraform often saves a plan even when it fails. Read it to register the secrets that its data sources
    // returned.
    if (external_node_fs_default().existsSync(file))
        await readPlan(cli, file).catch(() => undefined);
    checkOwner(cli, await stateIfReadable(cli));
    return withLockIfKilled(cli, result, commandFailure(cli, 'plan-failed', 'plan', result));
}
function describePlan(cli, { json, priorState, secretNames }, request) {
    const { secrets, work } = cli;
    const { settings, stack, env } = cli.options;
    const nonSecret = Object.fromEntries(Object.entries(json.variables ?? {}).flatMap(([name, { value }]) => secretNames.has(name) ? [] : [[name, value]]));
    const sources = planSources(work, json, {
        baseDirectory: cli.baseDirectory,
        workspace: currentWorkspace(cli),
        variables: nonSecret,
    });
    // Add the state's location to the id, because the stack's key covers only the name of a backend file, not
    // its content.
    const location = locationSettings(cli);
    if (location.length > 0)
        sources.set('backend', location);
    const outputs = Object.entries(json.output_changes ?? {}).filter(([name]) => name !== bundled_module/* OWNER_OUTPUT */.wJ);
    const summary = summarizePlan({ ...json, output_changes: Object.fromEntries(outputs) }, {
        stackKey: stack.key,
        rules: cli.options.planRules,
        destroy: request.destroy ?? false,
        secrets,
        sources,
        ignore: settings.planIgnore,
        redact: (text) => cli.options.redactor.redact(text),
        folders: {
            session: work.folder,
            // Terraform reports its folder with symbolic links resolved, so both forms of the path can occur.
            repository: [settings.repository, (0,paths/* realPath */.Ye)(settings.repository)],
            ...(env.RUNNER_TEMP && { temp: env.RUNNER_TEMP }),
        },
    });
    const withConfigured = configuredArguments(json, moduleBlocks(work));
    const prior = withConfigured((0,bundled_module/* withoutOwner */.k8)(priorState));
    return {
        summary,
        priorState: prior,
        withConfigured,
        outputs: plannedOutputs(prior.outputs, Object.fromEntries(outputs)),
        inputs: recordedInputs(settings, work.variables.plain, nonSecret, secrets),
    };
}

;// CONCATENATED MODULE: ./src/terraform/terraform-cli.ts





/** Runs the commands of one Terraform or OpenTofu binary in one working directory. */
class TerraformCli {
    options;
    work;
    secrets;
    setup;
    /** File names are relative to this folder: the repository, or the session's folder for a bundled module. */
    baseDirectory;
    constructor(options, work, secrets, binary, erroredStateFile = external_node_path_default().join(options.settings.module ? options.settings.directory : work.directory, errored_state/* ERRORED_STATE */.mb)) {
        this.options = options;
        this.work = work;
        this.secrets = secrets;
        const { directory, folder, tempPaths, variableArguments } = work;
        const { workspace, module, repository } = options.settings;
        const env = {
            ...(module && { TF_DATA_DIR: '.terraform' }),
            ...(workspace && { TF_WORKSPACE: workspace }),
        };
        this.setup = { binary, directory, folder, tempPaths, erroredStateFile, env, variableArguments };
        this.baseDirectory = module ? folder : (0,paths/* realPath */.Ye)(repository);
    }
    /** The name of a command in logs and messages, such as `tofu plan`. */
    title(command) {
        return `${this.options.settings.tool} ${command}`;
    }
    async run(args, options = {}) {
        const { env, signal } = this.options;
        if (signal.aborted)
            throw this.cancelledAt(args[0] ?? '');
        return (0,variable_fallback/* runWithVariableFallback */.a)(this.setup, env, args, { signal, ...options });
    }
    /** Runs a command that takes the state lock, and records its process so that the post step can wait for it. */
    runLocking(command, args, options = {}) {
        const { lockTimeoutMs, parallelism } = this.options.settings;
        const limit = parallelism === undefined ? [] : [`-parallelism=${parallelism}`];
        const writesState = command === 'apply';
        return this.run([command, '-json', '-input=false', `-lock-timeout=${lockTimeoutMs}ms`, ...limit, ...args], {
            ...options,
            onStart: (started) => this.options.onProcess?.({ ...this.setup, ...started, writesState }),
        });
    }
    cancelledAt(command) {
        return new core_failure/* Failure */.HR('cancelled', `The run was cancelled at ${this.title(command)}, which changed nothing.`);
    }
}

;// CONCATENATED MODULE: ./src/terraform/open-session.ts


















/** Checks the inputs, finds or installs the binary, and initialises the working directory. */
async function openTerraform(options) {
    const secrets = new session_secrets/* Secrets */.Sb(options.redactor);
    const work = (0,working_directory/* prepareDirectory */.v)(options, secrets);
    return initialise(work, async () => new TerraformCli(options, work, secrets, await findBinary(options, work.declarations.requiredVersions)));
}
/** Opens a session on the code in another checkout. Fails if that code would use a different state. */
function openEarlier(current, checkout, inputs) {
    const options = { ...current.options, settings: settingsAt(current, checkout, inputs) };
    const sensitive = [...current.work.variables.secretNames, ...(inputs.withheld ?? [])];
    const work = (0,working_directory/* prepareDirectory */.v)(options, current.secrets, { values: inputs.variables, sensitive });
    // Use the current session's binary, because an older one may not be able to read the state that it wrote.
    const cli = new TerraformCli(options, work, current.secrets, current.setup.binary, current.setup.erroredStateFile);
    return initialise(work, () => Promise.resolve(cli), () => {
        const isLocal = (0,inputs_backend/* readActiveBackend */.bj)(work.dataDirectory)?.type === 'local' && options.settings.backend === 'local';
        if (isLocal || (0,external_node_util_.isDeepStrictEqual)(locationSettings(cli), locationSettings(current)))
            return;
        throw new core_failure/* Failure */.HR('init-failed', 'The earlier commit keeps its state somewhere else than this one does.');
    });
}
async function initialise(work, makeCli, check) {
    try {
        const cli = await makeCli();
        await runInit(cli);
        check?.();
        return toSession(cli);
    }
    catch (error) {
        (0,working_directory/* removeTempPaths */.F2)(work.tempPaths);
        throw error;
    }
}
function toSession(cli) {
    const { log } = cli.options;
    let applied = false;
    return {
        async plan(request) {
            checkPlanOptions(cli.options, request);
            return log.group(cli.title('plan'), () => makePlan(cli, request));
        },
        async apply(plan, onOperation) {
            refuseUnpushedState(cli);
            applied = true;
            await log.group(cli.title('apply'), () => applyPlan(cli, plan, onOperation));
        },
        async state(plan) {
            const state = await pullState(cli);
            checkOwner(cli, state);
            if (plan)
                checkAppliedState(state, plan);
            return plan ? plan.withConfigured((0,bundled_module/* withoutOwner */.k8)(state)) : (0,bundled_module/* withoutOwner */.k8)(state);
        },
        location: () => stateLocation(cli),
        async unlock(lockId) {
            // Only OpenTofu accepts variables on `force-unlock`.
            const variables = cli.options.settings.tool === 'tofu' ? cli.setup.variableArguments : [];
            const result = await cli.run(['force-unlock', '-force', '-no-color', ...variables, '--', lockId]);
            if (!result.ok)
                throw commandFailure(cli, 'state-locked', 'force-unlock', result);
        },
        at: async (checkout, inputs) => openEarlier(cli, checkout, inputs),
        close() {
            // If the state could not be pushed, keep the initialised directory: the post step tries the push again.
            if (!(applied && external_node_fs_default().existsSync(cli.setup.erroredStateFile)))
                (0,working_directory/* removeTempPaths */.F2)(cli.work.tempPaths);
            return Promise.resolve();
        },
    };
}

// EXTERNAL MODULE: ./src/core/duration.ts
var duration = __webpack_require__(98571);
// EXTERNAL MODULE: ./src/terraform/process/process.ts
var process = __webpack_require__(99167);
;// CONCATENATED MODULE: ./src/terraform/post-step-cleanup.ts
// After a cancelled or killed main step, Terraform may still be running. The post step waits for it here,
// pushes any state that it could not write, and checks the lock.










/**
 * GitHub kills a cancelled job after five minutes. This leaves time to push the state and post the comment.
 */
const EXIT_WAIT_MS = 210_000;
const SECOND_INTERRUPT_WAIT_MS = 15_000;
const POLL_MS = 100;
/**
 * Returns undefined when the session closed normally and nothing is left to do. The result quotes only
 * resource addresses and the lock's id and holder, because the post step does not know the run's secrets.
 */
async function cleanUpAfterMainStep(record, options) {
    const keptState = () => record.writesState && external_node_fs_default().existsSync(record.erroredStateFile) ? record.erroredStateFile : undefined;
    if (!external_node_fs_default().existsSync(record.output) && !keptState())
        return undefined;
    try {
        return await finishSession(record, options);
    }
    catch (error) {
        options.log.warning(`Could not find out how Terraform ended: ${(0,core_failure/* messageOf */.bD)(error)}`);
        return { keptState: keptState(), message: `How Terraform ended is unknown. ${LOCK_UNKNOWN}` };
    }
}
async function finishSession(record, options) {
    const neededToStop = await waitForExit(record, options);
    const output = (0,run_terraform/* readOutput */.ov)(record.output);
    const killed = neededToStop === 'kill' || (neededToStop === 'nothing' && !(0,process_events/* applyWroteState */.xg)(output.events));
    const pushed = record.writesState ? await (0,errored_state/* pushErroredState */.TR)(record, output, options) : 'none';
    const lock = await describeLock(record, options.env);
    if (pushed !== 'kept')
        (0,working_directory/* removeTempPaths */.F2)(record.tempPaths);
    if (!record.writesState)
        return { message: `Terraform's last command was a plan, which changes nothing. ${lock}` };
    const state = {
        none: killed
            ? 'Terraform was killed, so its state may lack finished changes.'
            : 'Terraform saved its state.',
        pushed: 'Terraform could not write its state, but a later push saved it.',
        kept: `Terraform could not write its state, which is kept in ${record.erroredStateFile}.`,
    }[pushed];
    const isUnsaved = killed && pushed === 'none';
    return {
        keptState: pushed === 'kept' ? record.erroredStateFile : undefined,
        message: [state, lock, ...unrecordedChanges(output.events, !isUnsaved)].join(' '),
        fix: isUnsaved ? KILLED_APPLY_FIX : undefined,
    };
}
/** Waits for Terraform to exit. Returns what was needed, after the first interrupt, to make it stop. */
async function waitForExit(record, { clock, log, exitWaitMs = EXIT_WAIT_MS }) {
    if (isRunning(record)) {
        if (!external_node_fs_default().existsSync((0,process/* interruptedMarker */.F3)(record.output)))
            (0,process/* interrupt */.G)(record.pid, record.output);
        log.info(`Waiting up to ${(0,duration/* formatDuration */.a)(exitWaitMs)} for Terraform to finish what it began and save its state.`);
    }
    if (await exitsWithin(record, clock, exitWaitMs))
        return 'nothing';
    log.info('Terraform is still running; interrupting it a second time.');
    (0,process/* interrupt */.G)(record.pid, record.output);
    if (await exitsWithin(record, clock, SECOND_INTERRUPT_WAIT_MS))
        return 'second interrupt';
    (0,process/* sendSignal */.vG)(record.pid, 'SIGKILL');
    return 'kill';
}
async function exitsWithin(record, clock, withinMs) {
    const deadline = clock.now() + withinMs;
    while (isRunning(record)) {
        if (clock.now() >= deadline)
            return false;
        await clock.sleep(POLL_MS);
    }
    return true;
}
function isRunning({ pid, output }) {
    return !external_node_fs_default().existsSync((0,process/* exitedMarker */.QS)(output)) && (0,process/* sendSignal */.vG)(pid, 0) && !isZombie(pid);
}
/**
 * In a container job, nothing reaps an orphaned process. After it exits it stays a zombie, which still
 * accepts signals and so looks alive.
 */
function isZombie(pid) {
    try {
        return /^State:\s+Z/m.test(external_node_fs_default().readFileSync(`/proc/${pid}/status`, 'utf8'));
    }
    catch {
        return false;
    }
}

;// CONCATENATED MODULE: ./src/terraform/index.ts
// The entry points that run Terraform. Other folders load this file on demand, and take types from session.ts.




/***/ }),

/***/ 81588:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bj: () => (/* binding */ readActiveBackend),
/* harmony export */   h5: () => (/* binding */ readBackend),
/* harmony export */   x_: () => (/* binding */ absoluteLocalPaths)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _config_backend_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3398);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83333);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(86153);
/* harmony import */ var _assignments_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90166);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44712);







function readBackend(settings, declared, secrets) {
    const values = new Map();
    const config = settings.backendConfig.map((item) => {
        if ('key' in item) {
            values.set(item.key, item.value);
            return `${item.key}=${item.value}`;
        }
        const found = (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .locateInput */ .Pn)(settings, item.file);
        if (!node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(found.file) && /=|:\s/.test(item.file)) {
            throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .invalidInput */ .aY)('backend-config', 'a line is neither key=value nor a file.');
        }
        // Refuse to choose between the two files, because they may name different states.
        if (found.other !== undefined) {
            throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .invalidInput */ .aY)('backend-config', `${item.file} could mean ${found.name} or ${found.other}, since working-directory is a symbolic link.`, 'Give the absolute path of the one that you mean.');
        }
        const file = (0,_assignments_js__WEBPACK_IMPORTED_MODULE_4__/* .readAssignments */ .FI)('backend-config', found);
        // A step that failed to write the file may leave it empty. The backend would then use its defaults, and
        // so another state.
        if (file.values.size === 0 && !file.hasBlocks)
            throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .invalidInput */ .aY)('backend-config', `${found.name} holds no settings.`, 'Fill it, or take it off the list.');
        for (const [key, { scalars }] of file.values)
            values.set(key, scalars.join());
        return file;
    });
    for (const [key, value] of values) {
        if (_config_backend_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .CREDENTIAL_KEY */ .sZ.test(key))
            secrets.addGiven(value);
        if (URL.canParse(value))
            secrets.addGiven(new URL(value).password);
    }
    // Do not override a backend of the same type. An override replaces the whole block, and would drop the
    // settings in the code.
    const override = settings.backend === declared ? undefined : settings.backend;
    if (settings.module !== undefined && override === undefined) {
        throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .invalidInput */ .aY)('backend', 'is required with module, or the state would be lost with the runner.', 'Set it to gcs, s3 or another backend type, and give its settings in backend-config.');
    }
    if (override === 'local')
        config.push(...localPaths(settings, values));
    return { override, config };
}
function localPaths({ directory, module }, values) {
    const file = values.get('path');
    if (!file)
        throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .invalidInput */ .aY)('backend-config', 'the local backend needs a path.', 'Add path=FILE.');
    if (module === undefined)
        return [];
    // Make the paths absolute. A bundled module runs in a temporary folder, and a relative path would put the
    // state there.
    const beside = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(file), `${node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(file)}.d`);
    const paths = absoluteLocalPaths({ path: file, workspace_dir: values.get('workspace_dir') ?? beside }, directory);
    return paths.map(({ key, value }) => `${key}=${value}`);
}
/** A local backend's two paths, made absolute so that they name the same files from any folder. */
function absoluteLocalPaths(config, directory) {
    return Object.entries({ path: 'terraform.tfstate', workspace_dir: 'terraform.tfstate.d' }).map(([key, usual]) => {
        const value = config[key];
        return {
            key,
            value: node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(directory, typeof value === 'string' && value !== '' ? value : usual),
        };
    });
}
function readActiveBackend(dataDirectory) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(dataDirectory, 'terraform.tfstate');
    if (!node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(file))
        return undefined;
    const record = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_6__/* .tryParseJson */ .Bl)(node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(file, 'utf8'));
    // Fail on a damaged file. Ignoring it would look like a root with no backend, whose state is a local file.
    if (!(0,_core_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(record)) {
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('init-failed', `${file}, where init records the backend, is not valid JSON.`, {
            fix: 'Check that the disk is not full, and delete the file.',
        });
    }
    const [type, config] = [(0,_core_json_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(record, 'backend', 'type'), (0,_core_json_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(record, 'backend', 'config')];
    return typeof type === 'string' && (0,_core_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(config) ? { type, config } : undefined;
}


/***/ }),

/***/ 94181:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KO: () => (/* binding */ copyModule),
/* harmony export */   Km: () => (/* binding */ refuseForeignState),
/* harmony export */   _g: () => (/* binding */ providerPins),
/* harmony export */   k8: () => (/* binding */ withoutOwner),
/* harmony export */   wJ: () => (/* binding */ OWNER_OUTPUT)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83333);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77522);
/* harmony import */ var _hcl_declarations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3703);





/**
 * The provider versions that the bundled modules were tested with. A module that runs as the root is pinned
 * to them. The modules themselves declare ranges, for users who call them from their own root.
 */
const PROVIDER_PINS = { google: '7.33.0', aws: '6.46.0', random: '3.9.0' };
/** A root output that says which bundled module wrote a state. */
const OWNER_OUTPUT = 'health_gate_module';
/**
 * Copies a bundled module and the shared `modules/` folder into `folder`. Returns the folder of the copied
 * module.
 */
function copyModule(modulesDirectory, module, folder) {
    if (!node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(modulesDirectory, module))) {
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('internal', `This copy of the action lacks ${node_path__WEBPACK_IMPORTED_MODULE_1___default().join(modulesDirectory, module)}.`);
    }
    const filter = (file) => !/^(\.|tests$)|\.tfstate|\.md$/.test(node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(file));
    for (const name of [module, 'modules']) {
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().cpSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(modulesDirectory, name), node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, name), { recursive: true, filter });
    }
    const root = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, module);
    const owner = { output: { [OWNER_OUTPUT]: { value: module } } };
    node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, 'health_gate.tf.json'), JSON.stringify(owner));
    return root;
}
/** Pins only the providers that the module uses, because Terraform downloads every pinned provider. */
function providerPins(root, tool) {
    const used = new Set(providersOf(root, tool));
    return Object.fromEntries(Object.entries(PROVIDER_PINS)
        .filter(([name]) => used.has(name))
        .map(([name, version]) => [name, { source: `hashicorp/${name}`, version }]));
}
function providersOf(module, tool) {
    return [
        ...module.providers,
        ...module.localModules.flatMap((folder) => providersOf((0,_hcl_declarations_js__WEBPACK_IMPORTED_MODULE_3__/* .readDeclarations */ .m2)(folder, tool), tool)),
    ];
}
/**
 * Refuses a state that another module or root wrote, because a plan would destroy everything in it.
 *
 * OWNER_OUTPUT normally names the writer, but a destroy that fails halfway has already removed that output.
 * So a state without it is accepted if the module declares all of its addresses.
 */
function refuseForeignState(module, root, owner, state) {
    if (owner === module || state.resources.length === 0)
        return;
    const fix = 'Give each stack a state of its own: change the prefix, key or path in backend-config.';
    if (typeof owner === 'string') {
        throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .invalidInput */ .aY)('backend-config', `this state belongs to the module ${owner}, not ${module}.`, fix);
    }
    const foreign = state.resources
        .map(({ address }) => address)
        .filter((address) => !root.addresses.has(address.split(/[.[]/, 2).join('.')));
    if (foreign.length === 0)
        return;
    throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .invalidInput */ .aY)('backend-config', `this state belongs to another root: it holds ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_4__/* .listSome */ .XT)(foreign)}.`, fix);
}
function withoutOwner(state) {
    return {
        ...state,
        outputs: Object.fromEntries(Object.entries(state.outputs).filter(([name]) => name !== OWNER_OUTPUT)),
    };
}


/***/ }),

/***/ 44712:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pn: () => (/* binding */ locateInput),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   Ye: () => (/* binding */ realPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _config_terraform_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49134);



/** The path with symbolic links resolved. A path that does not exist is returned unchanged. */
function realPath(item) {
    return node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(item) ? node_fs__WEBPACK_IMPORTED_MODULE_0___default().realpathSync.native(item) : item;
}
function isWithin(folder, item) {
    const relative = node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(folder, item);
    return relative.split((node_path__WEBPACK_IMPORTED_MODULE_1___default().sep))[0] !== '..' && !node_path__WEBPACK_IMPORTED_MODULE_1___default().isAbsolute(relative);
}
/**
 * Finds a file as Terraform would from the working directory: after a symbolic link, `..` leads to the
 * parent of the link's target. If no file is there, `..` is read as the parent of the link itself.
 */
function locateInput({ repository, directory }, written) {
    const literal = node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(directory, written);
    // Join the paths as text, because path.join would remove each `..` before the file system sees it.
    const joined = node_path__WEBPACK_IMPORTED_MODULE_1___default().isAbsolute(written) ? written : `${directory}${(node_path__WEBPACK_IMPORTED_MODULE_1___default().sep)}${written}`;
    const followed = node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(joined)
        ? node_path__WEBPACK_IMPORTED_MODULE_1___default().join(realPath(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(joined)), node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(joined))
        : node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(realPath(directory), written);
    const isLiteral = node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(literal) && (!node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(followed) || realPath(literal) === realPath(followed));
    return isLiteral
        ? { file: literal, name: (0,_config_terraform_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .portablePath */ .T)(repository, literal) }
        : {
            file: followed,
            name: (0,_config_terraform_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .portablePath */ .T)(realPath(repository), followed),
            other: node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(literal) ? (0,_config_terraform_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .portablePath */ .T)(repository, literal) : undefined,
        };
}


/***/ }),

/***/ 32945:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ch: () => (/* binding */ readVariables),
/* harmony export */   gZ: () => (/* binding */ refuseUndeclared),
/* harmony export */   zt: () => (/* binding */ registerVariables)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83333);
/* harmony import */ var _core_text_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80751);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77522);
/* harmony import */ var _assignments_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90166);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44712);







function readVariables(settings, declarations, earlier) {
    const secret = withoutBlocks('secret-variables', (0,_assignments_js__WEBPACK_IMPORTED_MODULE_4__/* .parseAssignments */ .k6)('secret-variables', settings.secretVariables ?? ''));
    const current = withoutBlocks('variables', (0,_assignments_js__WEBPACK_IMPORTED_MODULE_4__/* .parseAssignments */ .k6)('variables', settings.variables ?? ''));
    const paths = settings.varFiles.map((file) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .locateInput */ .Pn)(settings, file));
    const files = paths.map((file) => withoutBlocks('var-file', (0,_assignments_js__WEBPACK_IMPORTED_MODULE_4__/* .readAssignments */ .FI)('var-file', file)));
    const warnings = [
        ...paths.flatMap(({ name, other }) => other === undefined ? [] : `var-file: ${name} is read, as Terraform would, and not ${other}.`),
        // An empty file gets only a warning. A step may have failed to write it, but it is also right for an
        // environment that keeps every default.
        ...files.flatMap(({ name, values }) => (values.size > 0 ? [] : `var-file: ${name} sets no variables.`)),
    ];
    const secretNames = new Set([
        ...secret.values.keys(),
        ...declarations.sensitive.keys(),
        ...(earlier?.sensitive ?? []),
    ]);
    if (earlier === undefined) {
        if (declarations.allFilesParsed)
            refuseUndeclared(current, declarations.variables);
        return { sources: [...files, current, secret], plain: current, secretNames, warnings };
    }
    const plain = (0,_assignments_js__WEBPACK_IMPORTED_MODULE_4__/* .parseAssignments */ .k6)('variables', JSON.stringify(earlier.values));
    const sensitive = (0,_assignments_js__WEBPACK_IMPORTED_MODULE_4__/* .filterAssignments */ .JB)(current, (name) => secretNames.has(name));
    return { sources: [...files, sensitive, plain, secret], plain, secretNames, warnings };
}
/**
 * Refuses a source that holds a block, such as `tags { … }`. A source with nothing else would be taken for an
 * empty one.
 */
function withoutBlocks(input, source) {
    if (!source.hasBlocks)
        return source;
    throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .invalidInput */ .aY)(input, `${source.name === input ? 'it' : source.name} holds a block, but variables are set with name = value.`, 'Put = between a name and its {.');
}
/**
 * Refuses a variable that the configuration does not declare. Terraform only warns of one in a file, so a run
 * with a misspelt name would deploy nothing and still pass.
 */
function refuseUndeclared(variables, names) {
    const unknown = [...variables.values.keys()].filter((name) => !names.has(name));
    if (unknown.length === 0)
        return;
    const declared = (0,_core_words_js__WEBPACK_IMPORTED_MODULE_6__/* .listSome */ .XT)([...names].sort(), 60) || 'none';
    throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .invalidInput */ .aY)('variables', `the configuration does not declare ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_6__/* .listSome */ .XT)(unknown)}.`, `It declares: ${declared}.`);
}
/** Registers the value of every secret variable, wherever Terraform may take it from. */
function registerVariables({ sources, secretNames }, declarations, env, secrets) {
    const everywhere = [...sources, ...automaticFiles(declarations.directory)];
    for (const name of secretNames) {
        const fromEnv = env[`TF_VAR_${name}`] ?? '';
        const members = /^\s*[[{]/.test(fromEnv)
            ? ignoringFailure(() => (0,_assignments_js__WEBPACK_IMPORTED_MODULE_4__/* .parseAssignments */ .k6)(name, `value = ${fromEnv}`))
            : [];
        secrets.addGiven([
            fromEnv,
            members.map(({ values }) => values.get('value')?.scalars),
            declarations.sensitive.get(name),
            everywhere.map(({ values }) => values.get(name)?.scalars),
        ]);
    }
}
function automaticFiles(directory) {
    return node_fs__WEBPACK_IMPORTED_MODULE_0___default().readdirSync(directory)
        .filter((name) => /^(terraform|.*\.auto)\.tfvars(\.json)?$/.test(name))
        .flatMap((name) => {
        // Refuse a file that is not valid text. In JSON, Terraform would silently replace the bytes that are
        // not UTF-8.
        const text = (0,_core_text_file_js__WEBPACK_IMPORTED_MODULE_3__/* .readTextFile */ .Gu)('working-directory', node_path__WEBPACK_IMPORTED_MODULE_1___default().join(directory, name), Infinity);
        return ignoringFailure(() => (0,_assignments_js__WEBPACK_IMPORTED_MODULE_4__/* .parseAssignments */ .k6)('working-directory', text, name));
    });
}
/** Returns nothing if `read` fails. Terraform reads these values itself, and reports their errors. */
function ignoringFailure(read) {
    try {
        return [read()];
    }
    catch (error) {
        if (error instanceof _core_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR)
            return [];
        throw error;
    }
}


/***/ }),

/***/ 45629:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F2: () => (/* binding */ removeTempPaths),
/* harmony export */   FI: () => (/* binding */ LOCK_FILE),
/* harmony export */   KY: () => (/* binding */ OVERRIDE_FILE),
/* harmony export */   is: () => (/* binding */ temporaryRoot),
/* harmony export */   v: () => (/* binding */ prepareDirectory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83333);
/* harmony import */ var _assignments_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90166);
/* harmony import */ var _backend_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81588);
/* harmony import */ var _bundled_module_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(94181);
/* harmony import */ var _hcl_declarations_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3703);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(44712);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(32945);










const LOCK_FILE = '.terraform.lock.hcl';
/** Terraform merges override files in name order. This name sorts last, so that its settings win. */
const OVERRIDE_FILE = 'zz_health_gate_override.tf.json';
function temporaryRoot(env) {
    return env.RUNNER_TEMP || node_os__WEBPACK_IMPORTED_MODULE_1___default().tmpdir();
}
/** Checks every input that names a file, and registers the secrets among the inputs. */
function prepareDirectory(options, secrets, earlier) {
    const { directory } = options.settings;
    if (!node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(directory) || !node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(directory).isDirectory()) {
        throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .invalidInput */ .aY)('working-directory', `${directory} is not a folder.`, 'Check the path, and that the repository is checked out first.');
    }
    node_fs__WEBPACK_IMPORTED_MODULE_0___default().mkdirSync(temporaryRoot(options.env), { recursive: true });
    const folder = node_fs__WEBPACK_IMPORTED_MODULE_0___default().mkdtempSync(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(temporaryRoot(options.env), 'health-gate-'));
    try {
        return prepareInFolder(folder, options, secrets, earlier);
    }
    catch (error) {
        removeTempPaths([folder]);
        throw error;
    }
}
function removeTempPaths(tempPaths) {
    for (const item of tempPaths)
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().rmSync(item, { recursive: true, force: true, maxRetries: 3 });
}
function prepareInFolder(folder, { settings, env, modulesDirectory, log }, secrets, earlier) {
    const { module, tool } = settings;
    const directory = module
        ? (0,_bundled_module_js__WEBPACK_IMPORTED_MODULE_6__/* .copyModule */ .KO)(modulesDirectory, module, node_path__WEBPACK_IMPORTED_MODULE_2___default().join(folder, 'terraform'))
        : checkRoot((0,_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .realPath */ .Ye)(settings.directory), tool);
    const declarations = (0,_hcl_declarations_js__WEBPACK_IMPORTED_MODULE_7__/* .readDeclarations */ .m2)(directory, tool);
    const variables = (0,_variables_js__WEBPACK_IMPORTED_MODULE_9__/* .readVariables */ .Ch)(settings, declarations, earlier);
    (0,_variables_js__WEBPACK_IMPORTED_MODULE_9__/* .registerVariables */ .zt)(variables, { ...declarations, directory }, env, secrets);
    for (const warning of variables.warnings)
        log.warning(warning);
    const backend = (0,_backend_js__WEBPACK_IMPORTED_MODULE_5__/* .readBackend */ .h5)(settings, declarations.backend, secrets);
    if (backend.config.length > 0 &&
        declarations.allFilesParsed &&
        (backend.override ?? declarations.backend) === undefined) {
        throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .invalidInput */ .aY)('backend-config', 'has no backend to configure.', 'Set backend, or declare one in the root.');
    }
    // In the user's root, leave the data directory in its usual place, because `path.module` of a remote module
    // points into it.
    const dataDirectory = node_path__WEBPACK_IMPORTED_MODULE_2___default().resolve(directory, (!module && env.TF_DATA_DIR) || '.terraform');
    const written = [dataDirectory, node_path__WEBPACK_IMPORTED_MODULE_2___default().join(directory, LOCK_FILE), node_path__WEBPACK_IMPORTED_MODULE_2___default().join(directory, OVERRIDE_FILE)];
    const tempPaths = [...written.filter((item) => !node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(item)), folder];
    writeOverride(directory, backend, module && (0,_bundled_module_js__WEBPACK_IMPORTED_MODULE_6__/* .providerPins */ ._g)(declarations, tool));
    const inputFiles = new _assignments_js__WEBPACK_IMPORTED_MODULE_4__/* .InputFiles */ .Cp(folder);
    const config = backend.config.map((item) => `-backend-config=${typeof item === 'string' ? item : inputFiles.write(item)}`);
    const sources = variables.sources.filter(({ values }) => values.size > 0);
    return {
        folder,
        directory,
        dataDirectory,
        declarations,
        variables,
        inputFiles,
        tempPaths,
        // Without backend inputs, omit `-reconfigure`, so that a backend which an earlier step initialised is
        // kept.
        backendArguments: config.length > 0 || backend.override ? ['-reconfigure', ...config] : [],
        variableArguments: sources.map((source) => `-var-file=${inputFiles.write(source)}`),
    };
}
function checkRoot(directory, tool) {
    // A job that was killed may have left its override file behind.
    node_fs__WEBPACK_IMPORTED_MODULE_0___default().rmSync(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(directory, OVERRIDE_FILE), { force: true });
    if ((0,_hcl_declarations_js__WEBPACK_IMPORTED_MODULE_7__/* .filesReadBy */ .ZG)(tool, directory).length > 0)
        return directory;
    if ((0,_hcl_declarations_js__WEBPACK_IMPORTED_MODULE_7__/* .configurationFiles */ .K0)(directory).length > 0) {
        throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .invalidInput */ .aY)('working-directory', `${directory} holds only .tofu files, which Terraform ignores.`, 'Set tool to tofu.');
    }
    throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .invalidInput */ .aY)('working-directory', `${directory} holds no .tf files.`, 'Check out the repository first, and name your root in working-directory or a bundled module in module.');
}
function writeOverride(directory, { override }, pins) {
    if (override === undefined)
        return;
    const terraform = { backend: { [override]: {} }, required_providers: pins };
    node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(directory, OVERRIDE_FILE), JSON.stringify({ terraform }));
}


/***/ }),

/***/ 75063:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IK: () => (/* binding */ executableName),
/* harmony export */   Pw: () => (/* binding */ archiveNames),
/* harmony export */   cL: () => (/* binding */ VENDORS)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86153);


const VENDORS = {
    terraform: {
        name: 'Terraform',
        url: 'https://releases.hashicorp.com',
        index: { url: 'https://releases.hashicorp.com/terraform/index.json', mirrored: 'terraform/index.json' },
        versionsIn(index) {
            const versions = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .member */ .Dc)(index, 'versions');
            return (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(versions) ? Object.keys(versions) : [];
        },
        folder: (version) => `terraform/${version}`,
        signatureSuffix: '.sig',
    },
    tofu: {
        name: 'OpenTofu',
        url: 'https://github.com/opentofu/opentofu/releases/download',
        // GitHub's releases API is not used. It would need a token, and a token from an Enterprise Server is not
        // valid there.
        index: { url: 'https://get.opentofu.org/tofu/api.json', mirrored: 'api.json' },
        versionsIn(index) {
            const versions = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .member */ .Dc)(index, 'versions');
            return Array.isArray(versions) ? versions.map((version) => String((0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .member */ .Dc)(version, 'id'))) : [];
        },
        folder: (version) => `v${version}`,
        signatureSuffix: '.gpgsig',
    },
};
const SYSTEMS = { linux: 'linux', darwin: 'darwin', win32: 'windows' };
const ARCHITECTURES = { x64: 'amd64', arm64: 'arm64' };
/** The archives that run on a platform, best first. macOS and Windows emulate x64 where there is no arm64 build. */
function archiveNames(tool, version, platform, arch) {
    const [system, native] = [SYSTEMS[platform], ARCHITECTURES[arch]];
    if (system === undefined || native === undefined) {
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('install-failed', `${VENDORS[tool].name} cannot be downloaded for ${platform} on ${arch}.`, {
            fix: `Put a ${tool} binary on PATH in an earlier step.`,
        });
    }
    const builds = new Set(system === 'linux' ? [native] : [native, 'amd64']);
    return [...builds].map((build) => `${tool}_${version}_${system}_${build}.zip`);
}
function executableName(name) {
    return process.platform === 'win32' ? `${name}.exe` : name;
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


/***/ })

};
