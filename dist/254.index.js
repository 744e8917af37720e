export const id = 254;
export const ids = [254];
export const modules = {

/***/ 41444:
/***/ ((module) => {


const array = [];
const charCodeCache = [];

const leven = (left, right) => {
	if (left === right) {
		return 0;
	}

	const swap = left;

	// Swapping the strings if `a` is longer than `b` so we know which one is the
	// shortest & which one is the longest
	if (left.length > right.length) {
		left = right;
		right = swap;
	}

	let leftLength = left.length;
	let rightLength = right.length;

	// Performing suffix trimming:
	// We can linearly drop suffix common to both strings since they
	// don't increase distance at all
	// Note: `~-` is the bitwise way to perform a `- 1` operation
	while (leftLength > 0 && (left.charCodeAt(~-leftLength) === right.charCodeAt(~-rightLength))) {
		leftLength--;
		rightLength--;
	}

	// Performing prefix trimming
	// We can linearly drop prefix common to both strings since they
	// don't increase distance at all
	let start = 0;

	while (start < leftLength && (left.charCodeAt(start) === right.charCodeAt(start))) {
		start++;
	}

	leftLength -= start;
	rightLength -= start;

	if (leftLength === 0) {
		return rightLength;
	}

	let bCharCode;
	let result;
	let temp;
	let temp2;
	let i = 0;
	let j = 0;

	while (i < leftLength) {
		charCodeCache[i] = left.charCodeAt(start + i);
		array[i] = ++i;
	}

	while (j < rightLength) {
		bCharCode = right.charCodeAt(start + j);
		temp = j++;
		result = j;

		for (i = 0; i < leftLength; i++) {
			temp2 = bCharCode === charCodeCache[i] ? temp : temp + 1;
			temp = array[i];
			// eslint-disable-next-line no-multi-assign
			result = array[i] = temp > result ? temp2 > result ? result + 1 : temp2 : temp2 > temp ? temp + 1 : temp2;
		}
	}

	return result;
};

module.exports = leven;
// TODO: Remove this for the next major release
module.exports["default"] = leven;


/***/ }),

/***/ 22254:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
;// CONCATENATED MODULE: ./src/job/failed-outcome.ts
function failedOutcome({ reason, message, fix, detail }) {
    return { result: 'failed', failureReason: reason, message, fix, detail };
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
;// CONCATENATED MODULE: ./src/git/git.ts

const TIMEOUT_MS = 10 * 60_000;
function git(directory, args, env, signal) {
    // Every directory is trusted, since a container job's checkout belongs to another user. Hooks are turned
    // off, since they are no part of a deployment.
    const config = ['-c', 'safe.directory=*', '-c', 'core.hooksPath=/dev/null'];
    const options = { cwd: directory, env: { ...env, GIT_TERMINAL_PROMPT: '0' }, timeout: TIMEOUT_MS, signal };
    return new Promise((resolve) => {
        (0,external_node_child_process_.execFile)('git', [...config, ...args], options, (error, stdout, stderr) => {
            resolve({ ok: error === null, text: (error === null ? stdout : stderr || error.message).trim() });
        });
    });
}
/** The checked-out commit; undefined when `directory` is not in a git checkout. */
async function headCommit(directory, env) {
    const { ok, text } = await git(directory, ['rev-parse', '--verify', 'HEAD'], env);
    return ok ? text : undefined;
}

// EXTERNAL MODULE: ./src/core/failure.ts
var core_failure = __webpack_require__(83333);
;// CONCATENATED MODULE: ./src/release/apply-progress.ts
/** A long apply is shown less often, to stay within GitHub's limit on requests. */
const EARLY = { untilMs: 120_000, intervalMs: 30_000 };
const LATE_INTERVAL_MS = 60_000;
/** Applies the plan, and shows which resources are being changed. A quick apply does not edit the comment. */
async function applyWithProgress({ reporter, clock }, session, plan) {
    const startedAt = clock.now();
    const open = new Map();
    let finished = 0;
    const onOperation = (operation) => {
        const key = `${operation.action} ${operation.address}`;
        if (operation.phase === 'started')
            open.set(key, { ...operation, since: clock.now() });
        else if (open.delete(key) && operation.phase === 'finished')
            finished++;
    };
    const show = () => {
        const now = clock.now();
        const elapsedMs = now - startedAt;
        const inFlight = [...open.values()].map(({ address, action, since }) => ({
            address,
            action,
            elapsedMs: now - since,
        }));
        reporter.progress({ applying: { elapsedMs, finished, inFlight } });
        stop = clock.after(elapsedMs < EARLY.untilMs ? EARLY.intervalMs : LATE_INTERVAL_MS, show);
    };
    let stop = clock.after(EARLY.intervalMs, show);
    try {
        await session.apply(plan, onOperation);
    }
    finally {
        stop();
        reporter.note({ applying: undefined });
    }
}

// EXTERNAL MODULE: ./package.json
var package_0 = __webpack_require__(8330);
// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(96584);
// EXTERNAL MODULE: ./src/github/deployments.ts + 2 modules
var deployments = __webpack_require__(46334);
;// CONCATENATED MODULE: ./src/github/preserve-verdicts.ts

/** Each deployment costs a request, and a rollback seldom goes further back. */
const MAX_DEPLOYMENTS = 20;
/**
 * Makes the latest status of each of a stack's deployments carry its verdict. Those that `successor`
 * replaced are marked inactive, after which GitHub adds no status of its own to them.
 */
async function preserveVerdicts(github, stack, successor) {
    let count = 0;
    for await (const { id, record } of (0,deployments/* pastDeployments */.xb)(github, stack)) {
        if (id === successor?.id)
            continue;
        if (++count > MAX_DEPLOYMENTS)
            return;
        const status = await (0,deployments/* readPassingStatus */.Gz)(github, id);
        if (!status)
            continue;
        const isReplaced = successor !== undefined && id < successor.id && [undefined, successor.state].includes(record.state);
        if (!status.isLatest || (isReplaced && !status.isInactive))
            await (0,deployments/* markInactive */.dq)(github, id, status);
        // Stop here: the run that marked this deployment inactive also handled the older ones.
        else if (isReplaced)
            return;
    }
}

// EXTERNAL MODULE: ./src/targets/open-gate.ts + 33 modules
var open_gate = __webpack_require__(14733);
;// CONCATENATED MODULE: ./src/release/watch-release.ts

/** Throws at once for a malformed target, so commands call it before Terraform runs. */
function gateFor({ config, env, clock, log, signal }, urls = config.gate.urls) {
    return (0,open_gate/* openGate */.G)({ settings: { ...config.gate, urls }, env, clock, log, signal });
}
/** Watches until there is a verdict, and keeps the comment current meanwhile. */
function watch({ reporter }, gate, request) {
    reporter.outputs = request.state.outputs;
    return gate.watch({ onRound: (assessment) => reporter.progress(factsOf(assessment)), ...request });
}
function verdictOf(outcome) {
    const { result, failureReason } = outcome;
    return result === 'failed' || failureReason
        ? { ...factsOf(outcome), result: 'failed', failureReason: failureReason ?? 'internal' }
        : { ...factsOf(outcome), result, failureReason };
}
function factsOf(assessment) {
    const { message, targets, findings, elapsedMs, timeoutMs, window } = assessment;
    return { message, targets, findings, gate: { elapsedMs, timeoutMs, window } };
}

;// CONCATENATED MODULE: ./src/release/deployment.ts






/** More hashes would make a deployment's payload too large. */
const MAX_HASHES = 500;
/** Records `work` as a GitHub deployment, if there is an environment. A failure to record only warns. */
async function recorded(job, source, plan, work) {
    const { github, reporter, redactor, signal } = job;
    const { key, environment } = job.config.stack;
    if (environment === undefined)
        return work();
    const { runUrl } = reporter.report;
    const record = {
        ...source,
        stack: key,
        actionVersion: package_0/* version */.rE,
        ...recordedInputs(job, plan),
        changed: plan.summary.hasChanges,
    };
    const create = () => (0,deployments/* createDeployment */.Yy)(github, environment, record);
    const warnUnrecorded = (error) => {
        reporter.warn(error, 'A later rollback cannot return to this release.');
        return undefined;
    };
    const opened = await create().catch((error) => error instanceof client/* GitHubFailure */.iK && error.temporary ? 'postponed' : warnUnrecorded(error));
    if (typeof opened === 'number') {
        reporter.trackDeployment(opened);
        const message = `Applying plan ${plan.summary.id}.`;
        await reporter.attempt((0,deployments/* setDeploymentStatus */.e9)(github, opened, { state: 'running', message, runUrl }));
    }
    const close = async ({ state, message, fleets }) => {
        const status = {
            state: signal.aborted ? 'cancelled' : state,
            message: redactor.redact(message),
            fleets,
            runUrl,
        };
        const id = opened === 'postponed' ? await github.keepTrying(create).catch(warnUnrecorded) : opened;
        if (id === undefined)
            return;
        await reporter.closeDeployment(id, status);
        const hasPassed = status.state === 'healthy' || status.state === 'unverified';
        if (hasPassed)
            await reporter.attempt(github.keepTrying(() => preserveVerdicts(github, key, { id, state: source.state })));
    };
    const done = await work().catch(async (error) => {
        await close({ state: 'failed', message: (0,core_failure/* toFailure */.w2)(error).message });
        throw error;
    });
    const { result, message, fleets } = done.outcome;
    // Note a failure before writing to GitHub, since the job may be killed while it waits. The outcome of an
    // automatic rollback is not noted here: it goes in the report's `recovery`.
    if (result === 'failed' && !reporter.recovery)
        reporter.note(verdictOf(done.outcome));
    await close({ state: result, message, fleets });
    return done;
}
/** What a deployment's record keeps of a plan's inputs. */
function recordedInputs({ redactor }, { inputs, summary }) {
    // Also withhold a variable that matches a `redact` pattern, or holds a secret that Terraform does not know.
    // Sharing only a word with a secret does not count, because a withheld variable cannot be rolled back.
    const hidden = Object.keys(inputs.variables).filter((name) => redactor.holdsSecret(JSON.stringify(inputs.variables[name])));
    const withheld = [...(inputs.withheld ?? []), ...hidden];
    const hashes = Object.entries({ ...summary.parts, ...summary.ignoredParts })
        .filter(([key]) => key.startsWith('file:') || (key.startsWith('var.') && !withheld.includes(key.slice(4))))
        .map(([key, hash]) => [redactor.redact(key), hash]);
    return {
        varFiles: inputs.varFiles,
        variables: Object.fromEntries(Object.entries(inputs.variables).filter(([name]) => !hidden.includes(name))),
        withheld,
        inputHashes: hashes.length > MAX_HASHES ? undefined : Object.fromEntries(hashes),
    };
}
/**
 * Lets a drift check keep GitHub from erasing the verdicts of a stack that is seldom deployed. A drift check
 * does not need the `deployments` permission, so lacking it gives no warning.
 */
async function preserveStackVerdicts({ github, config, reporter }) {
    if (config.stack.environment === undefined)
        return;
    await preserveVerdicts(github, config.stack.key).catch((error) => {
        if (!(error instanceof client/* GitHubFailure */.iK && error.forbidden))
            reporter.warn(error);
    });
}

;// CONCATENATED MODULE: ./src/release/deploy.ts




/**
 * Applies a plan that has been approved, then gates. An empty plan is gated too, so that a re-run of a bad
 * release fails.
 */
function deploy(job, release) {
    const { session, gate, plan, source, alreadyUnhealthy, describe = factsOf } = release;
    const onRound = (assessment) => job.reporter.progress(describe(assessment));
    return recorded(job, source, plan, async () => {
        if (!plan.summary.hasChanges)
            return { outcome: await watch(job, gate, { state: plan.priorState, onRound }) };
        const baseline = await gate.baseline(plan.priorState);
        try {
            await applyWithProgress(job, session, plan);
        }
        catch (error) {
            if ((0,core_failure/* toFailure */.w2)(error).reason === 'apply-failed')
                await job.reporter.attempt(checkOnce(job, release, baseline));
            throw error;
        }
        const state = await stateAfterApply(session, plan);
        return {
            baseline,
            outcome: await watch(job, gate, { state, baseline, alreadyUnhealthy, onRound }),
        };
    });
}
/** Reads the new state. If that fails, the error also says that the apply succeeded. */
async function stateAfterApply(session, plan) {
    try {
        return await session.state(plan);
    }
    catch (error) {
        const { reason, message, detail } = (0,core_failure/* toFailure */.w2)(error);
        const advice = { fix: 'Run the gate command to see whether the fleet is healthy.', detail };
        throw reason === 'cancelled'
            ? new core_failure/* Failure */.HR(reason, 'The plan was applied, but the run was cancelled before the gate.', advice)
            : new core_failure/* Failure */.HR('cloud-access', `The plan was applied, but the gate could not read the new state. ${message}`, advice);
    }
}
/** Checks the fleet once after a failed apply, so that the report says whether it still serves. */
async function checkOnce({ reporter }, { session, gate, describe }, baseline) {
    const assessment = await gate.checkOnce({ state: await session.state(), baseline });
    reporter.note(describe?.(assessment) ?? { targets: assessment.targets, findings: assessment.findings });
}

// EXTERNAL MODULE: ./src/approval/fingerprint.ts
var approval_fingerprint = __webpack_require__(25195);
// EXTERNAL MODULE: ./src/core/fingerprint-text.ts
var fingerprint_text = __webpack_require__(31427);
// EXTERNAL MODULE: ./src/github/comments.ts
var comments = __webpack_require__(66645);
// EXTERNAL MODULE: ./src/github/pull-request.ts
var pull_request = __webpack_require__(52524);
// EXTERNAL MODULE: ./src/core/words.ts
var words = __webpack_require__(77522);
// EXTERNAL MODULE: ./src/core/plan.ts
var core_plan = __webpack_require__(4620);
;// CONCATENATED MODULE: ./src/approval/plan-comparison.ts

function comparePlans(reviewed, plan) {
    const [before, after] = [reviewed.parts, plan.parts];
    if (!before || !after)
        return [];
    return Object.keys({ ...before, ...after })
        .filter((part) => before[part] !== after[part])
        .map((part) => {
        const [old, next] = [reviewed.details?.[part], plan.details?.[part]];
        const otherAction = !(part in before && part in after) || (!!old && !!next && old.action !== next.action);
        // An update that only one plan has leaves the id once plan-ignore covers all of its attributes.
        const lone = part in before && part in after ? undefined : part in before ? old : next;
        const isLoneUpdate = lone?.action === 'update';
        const notYetIgnored = isLoneUpdate && lone.hasIgnored ? Object.keys(lone.hashes) : [];
        const paths = old && next && !otherAction ? differingPaths(old, next) : notYetIgnored;
        const named = (kind) => [...new Set([...(old?.[kind] ?? []), ...(next?.[kind] ?? [])])]
            .filter((path) => (paths.length > 0 ? paths.includes(path) : otherAction || isCompared(next, path)))
            .map((path) => (0,core_plan/* attributeName */.C)(part, path));
        return {
            part,
            attributes: paths.map((path) => (0,core_plan/* attributeName */.C)(part, path)),
            time: named('time'),
            caller: named('caller'),
            otherAction: otherAction && !isLoneUpdate,
            drifted: Boolean(old?.drifted || next?.drifted),
        };
    });
}
/** For when the other plan is not on record: says of each part what is likely to differ between runs. */
function unstableParts({ details = {} }) {
    return Object.entries(details).map(([part, detail]) => {
        const named = (paths = []) => paths.filter((path) => isCompared(detail, path)).map((path) => (0,core_plan/* attributeName */.C)(part, path));
        const [time, caller] = [named(detail.time), named(detail.caller)];
        return { part, attributes: [], time, caller, otherAction: false, drifted: detail.drifted ?? false };
    });
}
/** False for an attribute that `plan-ignore` covers already. */
function isCompared(detail, path) {
    return detail?.hashes[path] !== undefined;
}
function differingPaths(old, next) {
    const paths = Object.keys({ ...old.hashes, ...next.hashes });
    const differing = paths.filter((path) => old.hashes[path] !== next.hashes[path]);
    if (differing.length > 0 || old.drifted || next.drifted)
        return differing;
    // Every attribute with a hash is equal, so the difference is in a hidden one. Name it if there is only one.
    const hidden = paths.filter((path) => next.hashes[path] === null);
    return hidden.length === 1 ? hidden : [];
}

;// CONCATENATED MODULE: ./src/approval/plan-changed.ts
// The refusal of a plan that is not the reviewed one: what differs, why, and how to fix it.



const LINES_IN_A_SENTENCE = 3;
class PlanChanged extends core_failure/* Failure */.HR {
    likelyCause;
    remedy;
    constructor(message, 
    /** Sentences on the likely cause. */
    likelyCause, 
    /** What keeps the refusal from coming again. */
    remedy) {
        super('plan-changed', message, { detail: remedy?.detail });
        this.likelyCause = likelyCause;
        this.remedy = remedy;
    }
}
/** @param lead The message, given the words that say where the plans differ. */
function planChanged(reviewed, plan, lead = (where) => `The plan differs from the reviewed one${where}.`) {
    const found = reviewed ? comparePlans(reviewed, plan) : [];
    const names = found.flatMap(({ part, attributes }) => (attributes.length > 0 ? attributes : [part]));
    const message = lead(names.length > 0 ? ` in ${(0,words/* listSome */.XT)(names, 10)}` : '');
    const [cause, remedy] = found.length > 0 ? explain(found) : guess(unstableParts(plan));
    return new PlanChanged(message, cause, remedy);
}
/** @param approve How to approve the new plan, such as `run with "plan-id: …"`. */
function adviceFor(refusal, review, approve) {
    const again = `${review}, then ${approve}.`;
    if (!(refusal instanceof PlanChanged))
        return `Nothing was changed. ${again}`;
    const { likelyCause, remedy } = refusal;
    const steps = remedy?.isNeeded
        ? `The refusal would come again, so ${remedy.action}. Then plan again.`
        : `${again}${remedy ? ` If that is refused too, ${remedy.action}.` : ''}`;
    return `Nothing was changed. ${likelyCause} ${steps}`;
}
function explain(found) {
    const parts = (prefix) => found.map(({ part }) => part).filter((part) => prefix.test(part));
    const [variables, files] = [parts(/^var\./), parts(/^file:/).map((part) => part.slice('file:'.length))];
    const attributes = found.flatMap((part) => part.attributes);
    if (parts(/^plan-ignore$/).length > 0) {
        return [
            'Likely cause: the two runs have different plan-ignore inputs.',
            {
                action: "put the same plan-ignore on the default branch, whose workflow a comment's run reads",
                isNeeded: false,
            },
        ];
    }
    if (parts(/^(backend|destroy)$/).length > 0)
        return ['Likely cause: the two runs have different backend or destroy inputs.'];
    if (variables.length > 0) {
        const remedy = ignoring([...variables, ...attributes], false);
        return [
            `Likely cause: a variable has another value (${(0,words/* listSome */.XT)(variables)}).`,
            { ...remedy, action: `keep the value in a var-file and not in the workflow, or ${remedy.action}` },
        ];
    }
    if (files.length > 0) {
        return [
            `Likely cause: a file has changed (${(0,words/* listSome */.XT)(files)}).`,
            { action: 'make the step that writes that file give it the same content in each run', isNeeded: false },
        ];
    }
    const fromRun = found.filter(({ time, caller }) => time.length + caller.length > 0);
    // If a part has drifted, blame the drift and not the time or the caller. Drift changes the old value whatever
    // the new one holds, and will not show in the next comparison.
    if (fromRun.some(({ drifted }) => !drifted))
        return explainRunValues(fromRun);
    const lines = found.flatMap((part) => part.attributes.length > 0 ? part.attributes : [...part.caller, ...part.time]);
    const remedy = lines.length > 0 ? ignoring(lines, false) : undefined;
    const drifted = found.filter((part) => part.drifted).map(({ part }) => part);
    if (drifted.length > 0)
        return [`Likely cause: drift, since ${(0,words/* listSome */.XT)(drifted)} changed outside Terraform.`, remedy];
    return [
        'Likely cause: another apply changed the state, or a data source or a function gave another value.',
        remedy,
    ];
}
function explainRunValues(found) {
    const cause = `Likely cause: ${runCauses(found)}.`;
    const unignorable = found.filter(({ otherAction }) => otherAction);
    if (unignorable.length === 0) {
        const lines = found.flatMap(({ time, caller }) => [...caller, ...time]);
        // Only the caller's identity is certain to differ again: a date with no time of day stays equal until
        // midnight.
        const isCertain = found.some(({ attributes, caller }) => attributes.length > 0 && caller.length > 0);
        return [cause, ignoring(lines, isCertain)];
    }
    const names = (0,words/* listSome */.XT)(unignorable.flatMap(({ time, caller }) => [...caller, ...time]));
    const action = `give ${names} a fixed value or list it in ignore_changes: it decides whether the resource changes at all, which plan-ignore never hides`;
    return [cause, { action, isNeeded: false }];
}
function guess(parts) {
    const unknown = 'What the other plan held is not on record.';
    const lines = parts.flatMap(({ time, caller }) => [...caller, ...time]);
    if (lines.length > 0)
        return [`${unknown} Likely cause: ${runCauses(parts)}.`, ignoring(lines, false)];
    const drifted = parts.filter((part) => part.drifted).map(({ part }) => part);
    return [
        drifted.length > 0
            ? `${unknown} Likely cause: drift, since ${(0,words/* listSome */.XT)(drifted)} changed outside Terraform.`
            : `${unknown} Likely cause: a variable, a file or the state has changed since.`,
        { action: "compare the two runs' plans, and add what differs each time to plan-ignore", isNeeded: false },
    ];
}
function runCauses(found) {
    const [time, caller] = [found.flatMap((part) => part.time), found.flatMap((part) => part.caller)];
    return [
        caller.length > 0 &&
            `the caller's identity, which differs between the plan and deploy identities, is in ${(0,words/* listSome */.XT)(caller, 2)}`,
        time.length > 0 && `a value derived from the time is in ${(0,words/* listSome */.XT)(time, 2)}`,
    ]
        .filter(Boolean)
        .join(', and ');
}
function ignoring(lines, isNeeded) {
    return {
        action: `add to plan-ignore, one a line: ${(0,words/* listSome */.XT)(lines.map((line) => `\`${line}\``), LINES_IN_A_SENTENCE)}`,
        isNeeded,
        ...(lines.length > LINES_IN_A_SENTENCE && { detail: ['plan-ignore: |', ...lines].join('\n  ') }),
    };
}

;// CONCATENATED MODULE: ./src/approval/named-plan.ts






/** Returns a refusal if any of the given ids is not the plan's. */
async function refuseOtherId(job, plan, given, pullNumber) {
    const otherId = given.find((id) => id !== undefined && id !== plan.id);
    if (otherId === undefined)
        return undefined;
    return planChanged(await findPlan(job, otherId, pullNumber), (0,approval_fingerprint/* redactedFingerprint */.d)(plan, job.redactor, job.config.comment), (where) => `The plan is now ${plan.id}, not ${otherId}${where && `, and differs${where}`}.`);
}
async function readPostedPlan({ github, config }, pullNumber) {
    // With comments off, no posted plan counts, because this run could not mark it as used.
    if (config.comment === 'off')
        return undefined;
    const records = await new comments/* Comments */.H(github, pullNumber).records();
    return records.find(({ key }) => key === config.stack.key)?.plan;
}
/**
 * Finds the plan with this id in the preview's output or on the pull request. The result only explains a
 * refusal, so a failed read is no error.
 */
async function findPlan(job, id, pullNumber) {
    const { config, trigger, github, log } = job;
    const previewed = (0,fingerprint_text/* decodeFingerprint */.J)(config.previewedPlanParts ?? '');
    if (previewed?.id === id)
        return previewed;
    if (config.comment === 'off' || config.githubToken === undefined)
        return undefined;
    try {
        const number = pullNumber ??
            config.prNumber ??
            (trigger.branch === undefined
                ? undefined
                : (await (0,pull_request/* findMerged */.cM)(github, trigger.commit, trigger.branch))?.number);
        const posted = number === undefined ? undefined : await readPostedPlan(job, number);
        return posted?.id === id ? posted : undefined;
    }
    catch (error) {
        log.info(`Plan ${id} could not be looked up: ${(0,core_failure/* messageOf */.bD)(error)}`);
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/approval/review.ts




/** Why the posted plan does not approve this one; undefined if it does. */
function judgeReview(posted, plan, { name, at, head }) {
    if (!posted)
        return notReviewed(`No plan was posted for this stack before the ${name}.`);
    if (posted.commit !== head) {
        const commits = `commit ${(0,words/* shortCommit */.Ax)(posted.commit)}, and the pull request's head is ${(0,words/* shortCommit */.Ax)(head)}`;
        return notReviewed(`The posted plan is for ${commits}.`);
    }
    if (posted.used)
        return notReviewed('The posted plan has been used: an apply already started on it.');
    // GitHub's times are whole seconds, so equal times do not prove that the plan came first.
    const cameFirst = Date.parse(posted.postedAt ?? '') < Date.parse(at);
    if (!cameFirst)
        return notReviewed(`The plan was posted after the ${name}.`);
    return posted.id === plan.id ? undefined : planChanged(posted, plan);
}
/**
 * Refuses an empty plan if the posted plan had changes and other variables. A comment's run takes its inputs
 * from the default branch's workflow. If the pull request changes those inputs, this run plans none of the
 * reviewed changes, and a passing gate on the old fleet would look as if they had been deployed.
 */
function judgeEmptyPlan(posted, plan, head) {
    if (posted?.commit !== head || posted.used)
        return undefined;
    const ignored = Object.keys(posted.ignoredParts ?? {}).filter((name) => posted.ignoredParts?.[name] !== (plan.ignoredParts?.[name] ?? plan.parts?.[name]));
    if (ignored.length > 0 && !posted.isEmpty) {
        return new PlanChanged(`The reviewed plan had changes, but this run has another value of ${(0,words/* listSome */.XT)(ignored)} and would change nothing.`, "Likely cause: the pull request sets that value in the workflow, and a comment's run reads the default branch's workflow.", { action: 'keep the value in a var-file, or apply by merging', isNeeded: true });
    }
    const names = comparePlans(posted, plan)
        .map(({ part }) => part)
        .filter((part) => part !== 'plan-ignore');
    const variables = names.filter((name) => name.startsWith('var.'));
    return variables.length > 0 && names.length > variables.length ? planChanged(posted, plan) : undefined;
}
function notReviewed(message) {
    return new core_failure/* Failure */.HR('not-reviewed', message);
}

;// CONCATENATED MODULE: ./src/approval/approvers/comment.ts



async function approveByComment(job, { pull, id, ref }, plan) {
    const { comment, isRerun } = job.trigger;
    if (!comment || !pull)
        return undefined;
    // The comment approved what was true when it was written, and that may have changed before the re-run.
    if (isRerun)
        return notReviewed('A re-run does not repeat the approval of a comment.');
    const posted = await readPostedPlan(job, pull.number);
    // A comment that names the plan's id proves that its author saw the plan, so it need not be the posted one.
    if (id !== undefined && !(posted?.id === plan.id && posted.used))
        return posted?.id === plan.id ? 'review' : 'other';
    const fingerprint = (0,approval_fingerprint/* redactedFingerprint */.d)(plan, job.redactor, job.config.comment);
    return judgeReview(posted, fingerprint, { name: 'comment', at: comment.createdAt, head: ref }) ?? 'review';
}
async function approveEmptyPlanByComment(job, { pull, ref }, plan) {
    if (plan.hasChanges || !pull)
        return undefined;
    const posted = await readPostedPlan(job, pull.number);
    return judgeEmptyPlan(posted, (0,approval_fingerprint/* redactedFingerprint */.d)(plan, job.redactor, job.config.comment), ref) ?? 'other';
}

;// CONCATENATED MODULE: ./src/github/repository.ts

/** Asks the API, since an event's `author_association` also covers those who can only read. */
function canWrite(github, username) {
    return github.call({ to: `read the permission of ${username}`, needs: 'contents: read' }, async ({ rest }) => {
        const reply = await rest.repos
            .getCollaboratorPermissionLevel({ ...github.repo, username })
            .catch(client/* ignoreNotFound */.Ko);
        return reply?.data.permission === 'admin' || reply?.data.permission === 'write';
    });
}
function readDefaultBranch(github) {
    return github.call({ to: 'read the default branch', needs: 'contents: read' }, async ({ rest }) => (0,client/* present */.Eb)((await rest.repos.get(github.repo)).data.default_branch));
}
/** How many of the branch's commits this commit lacks. */
function countBehind(github, commit, branch) {
    return github.call({ to: `compare the commit with ${branch}`, needs: 'contents: read' }, async ({ rest }) => {
        const basehead = `${branch}...${commit}`;
        const { data } = await rest.repos.compareCommitsWithBasehead({ ...github.repo, basehead, per_page: 1 });
        return (0,client/* present */.Eb)(data.behind_by);
    });
}

;// CONCATENATED MODULE: ./src/approval/approvers/manual-run.ts


async function approveByManualRun({ trigger, github }) {
    const branch = trigger.defaultBranch ?? (await readDefaultBranch(github));
    if (trigger.branch !== branch)
        return notReviewed(`A manual run approves a plan only on the default branch, ${branch}.`);
    if (trigger.isRerun && (await countBehind(github, trigger.commit, branch)) > 0)
        return notReviewed(`This re-run is for an older commit than ${branch} has now, and could undo what came since.`);
    return 'other';
}

;// CONCATENATED MODULE: ./src/publish/destination.ts
function stackComment({ stack, withoutTerraform }, pullNumber) {
    if (pullNumber === undefined)
        return undefined;
    // A gate without Terraform records no label, since each label counts as a stack that a comment could mean.
    return { pullNumber, key: stack.key, label: withoutTerraform ? undefined : stack.label };
}

;// CONCATENATED MODULE: ./src/approval/approvers/merge.ts







/** One push may merge several pull requests. The run reports on the one whose posted plan approves it. */
async function approveByMerge(job, request, plan) {
    const { commit, branch } = job.trigger;
    // Look again if the first look found nothing: GitHub links a commit to its pull request with a delay.
    const newest = request.pull ?? (branch === undefined ? undefined : await (0,pull_request/* findMerged */.cM)(job.github, commit, branch));
    const refusal = newest
        ? await judgeMerged(job, newest, plan)
        : notReviewed('This push does not merge a pull request.');
    const others = refusal ? (await mergedByPush(job)).filter(({ number }) => number !== newest?.number) : [];
    const reportTo = (pull) => {
        if (pull)
            job.reporter.setDestination({ comment: stackComment(job.config, pull.number) });
    };
    for (const pull of others) {
        if (await judgeMerged(job, pull, plan))
            continue;
        reportTo(pull);
        return 'review';
    }
    reportTo(newest ?? others[0]);
    if (!refusal || others.length === 0)
        return refusal ?? 'review';
    const numbers = [...(newest ? [newest] : []), ...others].map(({ number }) => `#${number}`).reverse();
    return new core_failure/* Failure */.HR(refusal.reason, `This push merged ${(0,words/* listSome */.XT)(numbers, 10)}, and no pull request showed the plan that all its commits make together.`);
}
async function judgeMerged(job, pull, plan) {
    if (pull.mergedAt === undefined)
        return notReviewed('This push does not merge a pull request.');
    const approvalEvent = { name: 'merge', at: pull.mergedAt, head: pull.head };
    return judgeReview(await readPostedPlan(job, pull.number), (0,approval_fingerprint/* redactedFingerprint */.d)(plan, job.redactor, job.config.comment), approvalEvent);
}
/** Returns no pull requests if the read fails, so that the refusal for the newest commit stands. */
async function mergedByPush({ github, trigger, log }) {
    const { before, commit: after, branch } = trigger;
    if (before === undefined || branch === undefined)
        return [];
    return (0,pull_request/* findAllMerged */.Bc)(github, { before, after }, branch).catch((error) => {
        log.warning((0,core_failure/* messageOf */.bD)(error));
        return [];
    });
}

;// CONCATENATED MODULE: ./src/approval/rule-messages.ts

function isClosed({ pull }) {
    return `Pull request ${pull} is closed.`;
}
function inMergeQueue({ command }) {
    return `A merge queue's run does not ${command}.`;
}
function forkEvent({ event }) {
    return new core_failure/* Failure */.HR('not-authorized', `A "${event}" event never runs a pull request from a fork.`);
}
function forkComment({ pull }) {
    return new core_failure/* Failure */.HR('not-authorized', `Pull request ${pull} comes from a fork, and commands never run one.`, {
        fix: 'Review its code, then push it to a branch of this repository.',
    });
}
function closedUnmerged({ pull }) {
    return new core_failure/* Failure */.HR('invalid-input', `Pull request ${pull} was closed without being merged.`);
}
function alreadyMerged({ pull, command }) {
    return new core_failure/* Failure */.HR('invalid-input', `Pull request ${pull} is merged, so it is too late to ${command} it.`, {
        fix: 'Open a new pull request, or run the workflow on the default branch.',
    });
}
function destroyByComment() {
    return (0,core_failure/* invalidInput */.aY)('command', 'destroy cannot be started by a comment.');
}

;// CONCATENATED MODULE: ./src/approval/rules.ts

const RUN = {};
const BY_INPUTS = ['empty-plan', 'plan-id', 'auto-approve'];
const ROLLBACK_BY_INPUTS = ['plan-id', 'no-rollback-rerun', 'auto-approve'];
/** The rules of an event that approves nothing by itself. The other rows start from these. */
const INPUTS_ONLY = {
    plan: RUN,
    gate: RUN,
    drift: RUN,
    unlock: RUN,
    apply: { approval: BY_INPUTS },
    destroy: { approval: BY_INPUTS },
    rollback: { approval: ROLLBACK_BY_INPUTS },
};
const ROWS = {
    // These three rows include forks under `pull_request`, since GitHub gives such a run no secrets.
    'open pull request': { commit: 'head', ...INPUTS_ONLY },
    'merged pull request': { commit: 'event', ...INPUTS_ONLY, plan: { skip: isClosed } },
    'closed pull request': {
        commit: 'head',
        ...INPUTS_ONLY,
        plan: { skip: isClosed },
        apply: { skip: isClosed },
    },
    // Any other event, such as `pull_request_target`, would run the fork's code with the secrets.
    'fork, in an event with secrets': refuseAll(forkEvent),
    'comment on an open pull request': {
        commit: 'head',
        plan: { checks: ['exact-checkout'] },
        gate: { checks: ['exact-checkout'] },
        drift: { checks: ['exact-checkout'] },
        // An unlock runs `init` with the deploy identity, so it may run the head only where an apply could.
        unlock: { checks: ['one-stack', 'apply-requires-or-default-branch', 'any-checkout'] },
        apply: {
            checks: ['one-stack', 'apply-requires', 'exact-checkout'],
            approval: ['empty-plan-same-variables', 'plan-id', 'auto-approve', 'comment-on-posted-plan'],
        },
        destroy: { refuse: destroyByComment },
        rollback: {
            checks: ['one-stack', 'apply-requires', 'exact-checkout'],
            approval: [...ROLLBACK_BY_INPUTS, 'comment'],
        },
    },
    // A comment's own commit is the newest of the default branch, which has replaced the pull request's code.
    'comment on a merged pull request': {
        commit: 'event',
        plan: { refuse: alreadyMerged },
        gate: { checks: ['exact-checkout'] },
        drift: { checks: ['exact-checkout'] },
        unlock: { checks: ['one-stack', 'any-checkout'] },
        apply: { refuse: alreadyMerged },
        destroy: { refuse: destroyByComment },
        rollback: { checks: ['one-stack', 'exact-checkout'], approval: [...ROLLBACK_BY_INPUTS, 'comment'] },
    },
    'comment on a closed pull request': refuseAll(closedUnmerged),
    'comment on a fork': refuseAll(forkComment),
    push: { commit: 'event', ...INPUTS_ONLY, apply: { approval: [...BY_INPUTS, 'merge-of-posted-plan'] } },
    // The queue tests a commit that may never be merged, so its runs change nothing.
    'merge queue': {
        commit: 'event',
        plan: RUN,
        gate: RUN,
        drift: RUN,
        unlock: { skip: inMergeQueue },
        apply: { instead: 'plan' },
        destroy: { skip: inMergeQueue },
        rollback: { skip: inMergeQueue },
    },
    'manual run': {
        commit: 'event',
        ...INPUTS_ONLY,
        apply: { approval: [...BY_INPUTS, 'manual-run'] },
        rollback: { approval: [...ROLLBACK_BY_INPUTS, 'manual-run'] },
    },
    schedule: { commit: 'event', ...INPUTS_ONLY },
    'other event': { commit: 'event', ...INPUTS_ONLY },
};
const RULES = ROWS;
/** What `command: auto` means for each event. A comment names its command, and any other event is refused. */
const AUTO_COMMANDS = {
    pull_request: 'plan',
    merge_group: 'plan',
    push: 'apply',
    workflow_dispatch: 'apply',
    schedule: 'drift',
};
/** A step with one of these commands runs whichever command a comment gives, since they change nothing. */
const READ_ONLY_COMMANDS = ['plan', 'gate', 'drift'];
function refuseAll(refuse) {
    const rule = { refuse };
    return {
        commit: 'event',
        plan: rule,
        gate: rule,
        drift: rule,
        unlock: rule,
        apply: rule,
        destroy: rule,
        rollback: rule,
    };
}

;// CONCATENATED MODULE: ./src/approval/find-rule.ts

/** @param commentedOn The pull request of a comment, which the event itself does not hold. */
function eventKind(trigger, commentedOn) {
    const { name, branch, pull, comment } = trigger;
    if (comment) {
        // A pull request that is not known gets the row that refuses everything.
        if (!commentedOn || commentedOn.fromFork)
            return 'comment on a fork';
        if (commentedOn.open)
            return 'comment on an open pull request';
        return commentedOn.mergedAt ? 'comment on a merged pull request' : 'comment on a closed pull request';
    }
    // A merge queue also pushes the commit that it tests to a branch of its own.
    if (name === 'merge_group' || (name === 'push' && branch?.startsWith('gh-readonly-queue/')))
        return 'merge queue';
    if (pull) {
        if (pull.fromFork && name !== 'pull_request')
            return 'fork, in an event with secrets';
        if (pull.open)
            return 'open pull request';
        return pull.mergedAt ? 'merged pull request' : 'closed pull request';
    }
    if (name === 'workflow_dispatch')
        return 'manual run';
    return name === 'push' || name === 'schedule' ? name : 'other event';
}
/** Throws if the table refuses the command. Otherwise returns the skip, or the rule with the commit to run. */
function enforceRule(kind, command, trigger, pull) {
    const row = RULES[kind];
    const rule = row[command];
    const asked = { event: trigger.name, command, pull: pull ? `#${pull.number}` : '' };
    if ('refuse' in rule)
        throw rule.refuse(asked);
    if ('skip' in rule)
        return { skip: rule.skip(asked) };
    return { ...rule, ref: row.commit === 'head' && pull ? pull.head : trigger.commit };
}
/** The rule of a request that has been accepted. A rule that refuses or skips has no approval steps. */
function ruleOf(trigger, { command, pull }) {
    const rule = RULES[eventKind(trigger, pull)][command];
    return 'refuse' in rule || 'skip' in rule ? {} : rule;
}
function hasCheck({ checks }, check) {
    return checks?.includes(check) ?? false;
}

;// CONCATENATED MODULE: ./src/approval/approve.ts






const APPROVERS = {
    'empty-plan': (_job, _request, plan) => (plan.hasChanges ? undefined : 'other'),
    'empty-plan-same-variables': approveEmptyPlanByComment,
    // Before any step runs, a plan with another id than the input's has been refused.
    'plan-id': ({ config }) => (config.planId === undefined ? undefined : 'other'),
    'auto-approve': ({ config }) => (config.autoApprove ? 'other' : undefined),
    'comment-on-posted-plan': approveByComment,
    'merge-of-posted-plan': approveByMerge,
    'manual-run': approveByManualRun,
    comment: () => 'other',
    'no-rollback-rerun': ({ trigger }) => trigger.isRerun ? notReviewed('A re-run does not repeat a rollback.') : undefined,
};
/** Decides whether an apply or a destroy may go ahead. A refusal is returned, and a failed read is thrown. */
async function approve(job, request, plan) {
    const { config, trigger } = job;
    // An empty plan need not match the preview. A job that is re-run after its apply has only the gate left
    // to do, and the job that made the preview does not run again.
    const previewed = plan.hasChanges ? config.previewedPlanId : undefined;
    const namedIds = [config.planId, previewed, request.id?.toLowerCase()];
    return ((await refuseOtherId(job, plan, namedIds, request.pull?.number)) ??
        (await runSteps(job, { ...request, command: plan.destroy ? 'destroy' : 'apply' }, plan)) ??
        notReviewed(plan.destroy
            ? 'A destroy needs its plan-id, or auto-approve.'
            : `A "${trigger.name}" event approves no plan.`));
}
/** Decides the same for the `rollback` command. */
async function approveRollback(job, request, plan) {
    const { config, trigger } = job;
    return ((await refuseOtherId(job, plan, [config.planId, config.previewedPlanId])) ??
        (await runSteps(job, request, plan)) ??
        notReviewed(`A "${trigger.name}" event approves no rollback.`));
}
async function runSteps(job, request, plan) {
    for (const step of ruleOf(job.trigger, request).approval ?? []) {
        const decision = await APPROVERS[step](job, request, plan);
        if (decision)
            return decision;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/approval/mark-plan-used.ts

/** Marks the posted plan as used, so that it approves no second apply. */
function markPlanUsed({ reporter }, plan, approval) {
    let hasMarked = false;
    return reporter.post((current) => {
        // Check the record again, since another run may have used or replaced it after the approval.
        // If the write is retried, the mark that it finds is this run's own.
        if (approval === 'review' && (current?.id !== plan.id || (current.used && !hasMarked)))
            throw notReviewed('Another run has just used or replaced the posted plan.');
        hasMarked = true;
        return current && { ...current, used: true, parts: undefined, details: undefined };
    });
}

;// CONCATENATED MODULE: ./src/approval/post-plan.ts



/** Ends the run by posting a plan for review, with the record that lets a comment or a merge approve it. */
async function postPlan(job, request, plan, outcome) {
    const { reporter, redactor } = job;
    const offered = {
        ...(0,approval_fingerprint/* redactedFingerprint */.d)(plan, redactor, job.config.comment),
        commit: request.ref,
        used: false,
    };
    reporter.note({ applyCommand: applyCommandFor(job, request, plan) });
    try {
        await reporter.postOutcome(outcome, (current) => {
            if (plan.destroy)
                return undefined;
            // An equal plan keeps its record and its time, so that a comment or a merge whose run is queued still
            // approves it.
            const isSame = current?.id === offered.id && current.commit === offered.commit && !current.used;
            if (!isSame)
                return offered;
            // With plan-ignore, a plan with changes can have the id of an empty one, and must not be recorded as empty.
            return current.isEmpty ? { ...offered, postedAt: current.postedAt } : current;
        });
    }
    catch (error) {
        reporter.setDestination({ status: reporter.destination.status });
        reporter.note({ applyCommand: undefined });
        const isReadOnly = error instanceof client/* GitHubFailure */.iK && error.forbidden;
        if (outcome.result === 'planned' && plan.hasChanges && !isReadOnly)
            throw error;
        reporter.warn(error, 'The plan is in the job summary.');
    }
    return outcome;
}
/** The pull request that the run comments on. A merge queue has none: it must not replace the reviewed plan. */
function pullToCommentOn({ config, trigger }, { pull }) {
    return eventKind(trigger, pull) === 'merge queue' ? undefined : (config.prNumber ?? pull?.number);
}
/** The comment that would apply this plan; undefined if no comment could. */
function applyCommandFor({ config }, { pull }, plan) {
    const isOffered = config.comment !== 'off' && !config.applyRequires.includes('merged');
    return isOffered && pull?.open && !pull.fromFork && !plan.destroy
        ? `/terraform apply ${config.stack.label}`
        : undefined;
}

;// CONCATENATED MODULE: ./src/approval/authorize-apply.ts






/**
 * Gets the plan approved, and marks the posted plan as used. Returns undefined if the apply may start, or the
 * outcome of a run that ends here because it was refused or is a preview.
 */
async function authorizeApply(job, request, plan) {
    const { config, reporter } = job;
    const approval = await approve(job, request, plan);
    if (approval instanceof core_failure/* Failure */.HR)
        return refuse(job, request, plan, approval);
    if (config.preview) {
        reporter.setDestination({});
        return { result: 'planned', message: `Plan ${plan.id} may be applied. This preview changed nothing.` };
    }
    reporter.note({ message: plan.hasChanges ? `Applying plan ${plan.id}.` : 'There is nothing to apply.' });
    try {
        await markPlanUsed(job, plan, approval);
    }
    catch (error) {
        if (error instanceof core_failure/* Failure */.HR && error.reason === 'not-reviewed')
            return refuse(job, request, plan, error);
        if (approval === 'review')
            throw error;
        reporter.warn(error);
    }
    return undefined;
}
/** Posts the refused plan, so that it can be reviewed and approved next. */
function refuse(job, request, plan, refusal) {
    const command = applyCommandFor(job, request, plan);
    const how = `${command ? `comment "${command}", or ` : ''}run with "plan-id: ${plan.id}"`;
    const fix = adviceFor(refusal, 'Review the new plan', how);
    return postPlan(job, request, plan, { ...failedOutcome(refusal), fix });
}

;// CONCATENATED MODULE: ./src/release/rollback/earlier-deployment.ts
/** For an automatic rollback: the newest deployment in which these fleets were healthy. */
async function lastHealthy(history, fleets = []) {
    for await (const deployment of history)
        if (await deployment.isHealthy(fleets))
            return deployment;
    return undefined;
}
/** Whether returning to `destination` undoes the newest release and nothing else. */
async function isOneStepBack(destination, history) {
    let releases = 0;
    for await (const { id, record } of history) {
        if (id <= destination.id)
            break;
        if (record.changed)
            releases++;
    }
    return releases === 1 && !destination.record.partial;
}
/**
 * For the `rollback` command: the newest healthy deployment before the release that runs now. A second
 * rollback therefore goes further back, never forward to the release that the first one undid. If the first
 * rollback failed, the second tries the same deployment again.
 */
async function previousHealthy(history) {
    let newestCandidate;
    for await (const deployment of history) {
        const { id, record, isHealthy } = deployment;
        if (newestCandidate !== undefined) {
            if (id <= newestCandidate && (await isHealthy()))
                return deployment;
        }
        else if (record.restores !== undefined) {
            newestCandidate = (await isHealthy()) ? record.restores - 1 : record.restores;
        }
        else if (record.changed) {
            newestCandidate = id - 1;
        }
    }
    return undefined;
}
/**
 * What to record for a rollback to `destination`. `restores` names the deployment that first made that
 * release. It may be older than `destination`, which could be an empty plan or itself a rollback.
 */
async function sourceOf(destination, history) {
    const { commit, targets } = destination.record;
    for await (const { id, record } of history) {
        if (id <= destination.id && record.changed)
            return { commit, targets, restores: record.restores ?? id };
    }
    return { commit, targets, restores: destination.id };
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
var external_node_os_default = /*#__PURE__*/__webpack_require__.n(external_node_os_);
;// CONCATENATED MODULE: ./src/git/worktree.ts






/** Checks a commit out in a temporary folder, and leaves the job's own checkout as it is. */
async function addWorktree(request) {
    const { repository, commit, env, signal } = request;
    if (!/^([\da-f]{40}|[\da-f]{64})$/i.test(commit))
        throw new core_failure/* Failure */.HR('init-failed', 'The commit to check out is not a full commit id.');
    if (!(await git(repository, ['cat-file', '-e', `${commit}^{commit}`], env)).ok) {
        // Only a shallow clone is fetched with a depth. Without it git would fetch the whole history, and in a
        // full clone a depth would cut the history short.
        const isShallow = (await git(repository, ['rev-parse', '--is-shallow-repository'], env)).text === 'true';
        await withAccess(request, repository, [
            'fetch',
            '--quiet',
            '--no-tags',
            ...(isShallow ? ['--depth=1'] : []),
            'origin',
            commit,
        ]);
    }
    const directory = external_node_fs_default().mkdtempSync(external_node_path_default().join(env.RUNNER_TEMP || external_node_os_default().tmpdir(), 'health-gate-checkout-'));
    const remove = async () => {
        external_node_fs_default().rmSync(directory, { recursive: true, force: true, maxRetries: 3 });
        await git(repository, ['worktree', 'prune'], env);
    };
    try {
        // The files are checked out by `reset`, with credentials, since a partial clone fetches them only then.
        await git(repository, ['worktree', 'add', '--quiet', '--detach', '--no-checkout', directory, commit], env, signal);
        await withAccess(request, directory, ['--git-dir=.git', 'reset', '--quiet', '--hard', commit]);
        if (external_node_fs_default().existsSync(external_node_path_default().join(directory, '.gitmodules')) && (await hasSubmodules(repository, env))) {
            await withAccess(request, directory, ['submodule', 'update', '--quiet', '--init', '--recursive']);
        }
    }
    catch (error) {
        await remove();
        throw error;
    }
    return { directory, remove };
}
/** True when the job checked its submodules out. */
async function hasSubmodules(repository, env) {
    return (await git(repository, ['config', '--get-regexp', String.raw `^submodule\..*\.url$`], env)).ok;
}
/** Tries the checkout's own credentials, then the token. */
async function withAccess({ env, token, signal, commit }, directory, args) {
    let result = await git(directory, args, env, signal);
    if (!result.ok && token)
        result = await git(directory, args, { ...env, ...tokenConfig(token, env) }, signal);
    if (result.ok)
        return;
    if (signal?.aborted)
        throw new core_failure/* Failure */.HR('cancelled', 'The run was cancelled while it checked out an earlier commit.');
    throw new core_failure/* Failure */.HR('init-failed', `Commit ${(0,words/* shortCommit */.Ax)(commit)} could not be checked out.`, {
        fix: 'The job needs a git checkout and contents: read, and the commit must still exist on the remote.',
        detail: result.text,
    });
}
/**
 * Gives git the token through the environment, where neither a process listing nor a file shows it. The empty
 * value clears any header that the checkout has configured.
 */
function tokenConfig(token, env) {
    const key = `http.${new URL(env.GITHUB_SERVER_URL || 'https://github.com').origin}/.extraheader`;
    const header = `Authorization: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
    const next = Number(env.GIT_CONFIG_COUNT ?? 0);
    return {
        GIT_CONFIG_COUNT: String(next + 2),
        [`GIT_CONFIG_KEY_${next}`]: key,
        [`GIT_CONFIG_VALUE_${next}`]: '',
        [`GIT_CONFIG_KEY_${next + 1}`]: key,
        [`GIT_CONFIG_VALUE_${next + 1}`]: header,
    };
}

;// CONCATENATED MODULE: ./src/release/rollback/earlier-session.ts

/** Opens the recorded commit with the recorded variables, on the current state, and cleans up on every exit. */
async function withEarlierSession({ config, env, signal, reporter }, current, record, work) {
    const { repository, module } = config.terraform;
    // A bundled module with no variable files takes nothing from the repository, which need not be checked out.
    const needsCode = module === undefined || record.varFiles.length > 0;
    const worktree = needsCode
        ? await addWorktree({ repository, commit: record.commit, env, signal, token: config.githubToken })
        : undefined;
    try {
        const session = await current.at(worktree?.directory ?? repository, record);
        try {
            return await work(session);
        }
        finally {
            await reporter.attempt(session.close());
        }
    }
    finally {
        if (worktree)
            await reporter.attempt(worktree.remove());
    }
}

// EXTERNAL MODULE: ./src/health/verdict.ts
var verdict = __webpack_require__(10415);
// EXTERNAL MODULE: ./src/targets/kinds.ts + 10 modules
var kinds = __webpack_require__(40349);
;// CONCATENATED MODULE: ./src/release/rollback/eligibility.ts



/** The targets that fail now and did not pass before the release either. A rollback does not wait for them. */
function unhealthyBeforeAndAfter({ targets, outages }, baseline) {
    // A target that is not read before the apply, such as a URL, may well have been healthy then.
    const wasUnhealthy = ({ id, kind }) => !(0,kinds/* isFirstReadAfterApply */.TU)(kind) && !baseline?.passing.has(id) && !outages?.includes(id);
    return new Set(targets.filter((target) => !(0,verdict/* passes */.W)(target.status) && wasUnhealthy(target)).map(({ id }) => id));
}
/** Returns the fleets that a failed release broke, or a sentence that says why there is to be no rollback. */
function findRollbackScope(outcome, baseline, oneStepBack) {
    if (outcome.failureReason === 'cloud-access')
        return 'The cloud could not be read, so nothing shows that the release is bad.';
    if (!baseline)
        return 'This run changed nothing, so it has nothing to take back.';
    if (outcome.findings.some(({ code }) => code === 'superseded'))
        return 'Something else has changed a fleet since this apply, and a rollback would overwrite that.';
    const groups = outcome.targets.filter(({ role }) => role === 'group');
    const failed = groups.filter(({ id }) => outcome.failedGroups.includes(id));
    if (failed.length === 0)
        return 'No fleet has failed, stalled or shown a sick new instance.';
    // A fleet in an outage served before the apply, if only in part, so the release has made it worse.
    const broken = failed.filter(({ id }) => baseline.passing.has(id) || outcome.outages?.includes(id));
    if (broken.length === 0) {
        const names = (0,words/* listSome */.XT)(failed.map(({ name }) => name));
        return `This apply did not break ${names}, which was not healthy before it, and a rollback could undo a fix.`;
    }
    // If the rollback also undoes earlier releases, any fleet that has not failed may have been fixed by one.
    const possiblyFixed = groups.filter((group) => !failed.includes(group) && (!oneStepBack || baseline.notPassing.has(group.id)));
    return {
        broken: broken.flatMap(({ address }) => address ?? []),
        possiblyFixed: possiblyFixed.map(({ address, name }) => address ?? name),
    };
}

// EXTERNAL MODULE: ./src/targets/health-urls.ts
var health_urls = __webpack_require__(86965);
;// CONCATENATED MODULE: ./src/release/rollback/watch-rollback.ts



/**
 * The configured gate, without two things that must not stop a rollback. A `health-urls` entry is left out if
 * it names an output that the earlier code lacks. `max-outage` is off, since the rollback is to end the outage.
 */
function rollbackGate(job, { outputs }) {
    const urls = job.config.gate.urls.filter((url) => {
        try {
            (0,health_urls/* checkUrlOutputs */.GT)(url, outputs);
            return true;
        }
        catch (error) {
            job.log.warning(`A URL is left out of the rollback's gate. ${(0,core_failure/* messageOf */.bD)(error)}`);
            return false;
        }
    });
    const gate = { ...job.config.gate, maxOutageMs: undefined };
    return gateFor({ ...job, config: { ...job.config, gate } }, urls);
}

;// CONCATENATED MODULE: ./src/release/deployment-history.ts

/**
 * The deployments of this stack that were applied to this Terraform state, newest first. It may be read
 * many times, and asks GitHub for each page once.
 */
function deploymentHistory({ github, config }, location) {
    const unread = (0,deployments/* pastDeployments */.xb)(github, config.stack.key);
    const read = [];
    return {
        async *[Symbol.asyncIterator]() {
            for (let index = 0;; index++) {
                if (index === read.length) {
                    const next = await unread.next();
                    if (next.done)
                        return;
                    read.push(next.value);
                }
                const deployment = read[index];
                if (deployment && usedState(location, deployment))
                    yield deployment;
            }
        },
    };
}
/** An older record names no state. It counts only if the stack's key is enough to identify the state. */
function usedState({ id, isOutsideKey }, { record }) {
    return record.state === undefined ? !isOutsideKey : record.state === id;
}

;// CONCATENATED MODULE: ./src/release/rollback/guard.ts


const { fleets: FLEETS, templates: TEMPLATES } = kinds/* PLAN_RULES */.cK;
/** A rollback may delete or replace only templates, may create no fleet, and may invoke only their actions. */
function guardRollback({ changes, invocations }) {
    if (changes.every(({ action }) => action === 'move' || action === 'import')) {
        return {
            kind: 'no-changes',
            message: 'The rollback would change nothing, so the cause is not in the code or the recorded variables. It may be a TF_VAR_ variable, a secret or an image family.',
        };
    }
    const forbidden = changes.filter(isForbidden);
    if (forbidden.length === 0)
        return guardInvocations({ changes, invocations });
    const renamed = renamedFleet(changes);
    if (renamed !== undefined) {
        return {
            kind: 'renamed',
            message: `The rollback would destroy ${renamed.now} and create ${renamed.earlier}: the fleet was renamed since, and the earlier code has no moved block to follow it.`,
        };
    }
    const descriptions = forbidden.map(({ action, address }) => `${action} ${address}`);
    return {
        kind: 'unsafe',
        message: `The rollback would ${(0,words/* listSome */.XT)(descriptions, 5)}, but it may delete or replace only templates, and create no fleet.`,
    };
}
/**
 * An action that a fleet or a template triggers is part of how that fleet is deployed. Any other, such as
 * a database migration, would run with no review and for no gain to the fleet.
 */
function guardInvocations({ changes, invocations = [] }) {
    const fleetParts = new Set(changes.filter(({ type }) => FLEETS.has(type) || TEMPLATES.has(type)).map(({ address }) => address));
    const others = invocations.filter(({ triggeredBy }) => !fleetParts.has(triggeredBy));
    if (others.length === 0)
        return { kind: 'safe' };
    const addresses = [...new Set(others.map(({ address }) => address))];
    return {
        kind: 'unsafe',
        message: `The rollback would invoke ${(0,words/* listSome */.XT)(addresses, 5)}, but it may invoke only actions that a fleet or a template triggers.`,
    };
}
/** What to target when the whole plan fails the guard: the failed fleets, and the templates that they name. */
function rollbackTargets(state, fleetAddresses) {
    const wanted = new Set(fleetAddresses);
    const fleets = state.resources.filter(({ address }) => wanted.has(address));
    const references = new Set(fleets.flatMap(({ type, values }) => FLEETS.get(type)?.templateNames?.(values) ?? []));
    // Templates are targeted too. Terraform includes a referenced one by itself, but not one that the fleet
    // names as a literal string with the version `$Latest`.
    const templates = state.resources.filter(({ type, values }) => TEMPLATES.get(type)
        ?.names(values)
        .some((name) => references.has(name)));
    return [...fleets, ...templates].map(({ address }) => address);
}
/** The addresses that a targeted plan leaves as the failed release made them. */
function notReverted(whole, targeted) {
    const reverted = new Set(targeted.changes.map(({ address }) => address));
    return [...new Set(whole.changes.map(({ address }) => address))].filter((address) => !reverted.has(address));
}
function isForbidden({ action, type }) {
    if (action === 'create')
        return FLEETS.has(type);
    return (action === 'delete' || action === 'replace' || action === 'forget') && !TEMPLATES.has(type);
}
function renamedFleet(changes) {
    const fleets = changes.filter(({ type }) => FLEETS.has(type));
    for (const gone of fleets.filter(({ action }) => action === 'delete')) {
        const created = fleets.find(({ action, type }) => action === 'create' && type === gone.type);
        if (created)
            return { now: gone.address, earlier: created.address };
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/release/rollback/safe-plan.ts




/**
 * Returns the whole plan if it passes the guard, or else a plan that targets only the broken fleets. With no
 * `scope`, that plan targets every fleet that both releases have and that was healthy in the earlier one.
 * Throws, with the likely cause, if neither plan passes.
 */
async function planRollback(session, destination, scope) {
    const whole = await session.plan({ targets: destination.record.targets });
    const verdict = guardRollback(whole.summary);
    if (verdict.kind === 'no-changes')
        throw refusal(verdict.message);
    const inBoth = fleetsInBothReleases(whole);
    const unproven = await unprovenAmong(inBoth, destination);
    // If any fleet may have been fixed, the whole plan is refused even when it does not change that fleet,
    // since the fix could be in another resource, such as a firewall rule.
    const problem = verdict.kind === 'safe'
        ? (undoneFix(scope?.possiblyFixed ?? []) ?? unprovenChange(whole.summary, unproven))
        : verdict.message;
    if (problem === undefined)
        return { plan: whole, notReverted: [] };
    const targets = rollbackTargets(whole.priorState, scope?.broken ?? inBoth.filter((address) => !unproven.includes(address)));
    if (targets.length === 0)
        throw refusal(problem);
    const plan = await session.plan({ targets }).catch((error) => {
        // Terraform can refuse a targeted plan, for example when the targets leave out a `moved` block.
        throw error instanceof core_failure/* Failure */.HR && error.reason === 'plan-failed' ? refusal(problem, error.detail) : error;
    });
    const second = guardRollback(plan.summary);
    if (second.kind === 'no-changes')
        throw refusal(`${problem} The fleets themselves have nothing to revert.`);
    if (second.kind !== 'safe')
        throw refusal(verdict.kind === 'renamed' ? problem : second.message);
    const undone = undoneFix((scope?.possiblyFixed ?? []).filter((address) => touches(plan.summary, address))) ??
        unprovenChange(plan.summary, unproven);
    if (undone !== undefined)
        throw refusal(undone);
    return { plan, notReverted: notReverted(whole.summary, plan.summary) };
}
function undoneFix(possiblyFixed) {
    if (possiblyFixed.length === 0)
        return undefined;
    return `The rollback could undo a fix to ${(0,words/* listSome */.XT)(possiblyFixed)}, which this release did not break.`;
}
async function unprovenAmong(fleets, destination) {
    const healthy = await Promise.all(fleets.map((address) => destination.isHealthy([address])));
    return fleets.filter((_, index) => !healthy[index]);
}
/** An `unverified` release is restored only for the fleets that were healthy in it. */
function unprovenChange(plan, unproven) {
    const changed = unproven.filter((address) => touches(plan, address));
    if (changed.length === 0)
        return undefined;
    return `The rollback would change ${(0,words/* listSome */.XT)(changed)}, which the earlier release did not show to be healthy.`;
}
function touches({ changes, rolls }, address) {
    return [...changes, ...rolls].some((change) => change.address === address);
}
function fleetsInBothReleases({ priorState, summary }) {
    const deleted = new Set(summary.changes.filter(({ action }) => action === 'delete').map(({ address }) => address));
    return priorState.resources
        .filter(({ type, address }) => kinds/* PLAN_RULES */.cK.fleets.has(type) && !deleted.has(address))
        .map(({ address }) => address);
}
function refusal(message, detail) {
    return new core_failure/* Failure */.HR('plan-failed', message, {
        fix: 'Fix or revert the change in code, and apply that.',
        detail,
    });
}

;// CONCATENATED MODULE: ./src/release/rollback/verdict.ts


/** What the gate's outcome says of a rollback to `commit`. `broken` are the fleets that it was made for. */
function judgeRecovery({ failureReason, targets, othersPassed }, commit, broken = []) {
    const destination = `commit ${(0,words/* shortCommit */.Ax)(commit)}`;
    if (failureReason === undefined)
        return { status: 'recovered', message: `Returned to ${destination}.` };
    if (othersPassed) {
        const message = `Returned to ${destination}. What was unhealthy before this release still is.`;
        return { status: 'recovered', message };
    }
    const isUnhealthy = failureReason === 'health-failed' || failureReason === 'health-timeout';
    const areRestored = broken.every((address) => targets.some((one) => one.address === address && (0,verdict/* passes */.W)(one.status)));
    if (isUnhealthy && broken.length > 0 && areRestored) {
        return {
            status: 'failed',
            message: `The rollback to ${destination} restored ${(0,words/* listSome */.XT)(broken)}, but the gate still fails.`,
        };
    }
    const problem = isUnhealthy ? 'is itself unhealthy' : 'was applied, but its health is unknown';
    return { status: 'failed', message: `The rollback to ${destination} ${problem}.` };
}

;// CONCATENATED MODULE: ./src/release/rollback/automatic.ts










/** Tries once to roll a failed release back. The report keeps that release's cause, and the job still fails. */
async function recover(job, release, failed) {
    const recovery = await attempt(job, release, failed).catch((error) => stopped(job, 'refused', error));
    const result = recovery.status === 'recovered' ? 'rolled-back' : 'failed';
    return { ...recoveryWith(job, recovery), result };
}
async function attempt(job, { session }, { outcome, baseline }) {
    const { reporter, log } = job;
    const location = session.location();
    const history = deploymentHistory(job, location);
    const preliminary = findRollbackScope(outcome, baseline, true);
    const destination = await lastHealthy(history, typeof preliminary === 'string' ? [] : preliminary.broken);
    if (!destination)
        return { status: 'not-attempted', message: NO_HEALTHY_RECORD };
    const scope = findRollbackScope(outcome, baseline, await isOneStepBack(destination, history));
    if (typeof scope === 'string')
        return { status: 'not-attempted', message: scope };
    const message = `Returning to commit ${(0,words/* shortCommit */.Ax)(destination.record.commit)}.`;
    log.info(`The release failed. ${message}`);
    reporter.progress(recoveryWith(job, { commit: destination.record.commit, message }));
    await reporter.showStatus();
    const restored = await sourceOf(destination, history);
    return withEarlierSession(job, session, destination.record, async (earlier) => {
        const { plan, notReverted } = await planRollback(earlier, destination, scope);
        reporter.progress(recoveryWith(job, { notReverted }));
        const release = {
            session: earlier,
            gate: rollbackGate(job, plan),
            plan,
            source: { ...restored, state: location.id, partial: notReverted.length > 0 },
            alreadyUnhealthy: unhealthyBeforeAndAfter(outcome, baseline),
        };
        return restore(job, release, scope).catch((error) => stopped(job, 'failed', error));
    });
}
async function restore(job, release, { broken }) {
    const describe = ({ message, targets, findings }) => recoveryWith(job, { message, targets, findings });
    const { outcome } = await deploy(job, { ...release, describe });
    job.reporter.note(describe(outcome));
    const { status, message } = judgeRecovery(outcome, release.source.commit, broken);
    return { status, message: `${message} ${outcome.message}` };
}
function stopped({ log }, status, error) {
    const { reason, message, detail } = (0,core_failure/* toFailure */.w2)(error);
    if (detail)
        log.info(detail);
    return { status: reason === 'cancelled' ? 'failed' : status, message };
}
function recoveryWith({ reporter }, facts) {
    return { recovery: { ...(reporter.recovery ?? STARTED), ...facts } };
}
const STARTED = { status: 'running', message: '', notReverted: [], targets: [], findings: [] };
const NO_HEALTHY_RECORD = 'No healthy deployment of this stack is on record, as is the case on a first deploy, so there is nothing to return to.';

;// CONCATENATED MODULE: ./src/release/addresses.ts


/** Terraform ignores an address that matches nothing, so a misspelt one would deploy nothing and pass. */
function checkAddresses({ targets, replace }, { summary, priorState }, log) {
    const changed = summary.changes.map(({ address }) => address);
    const untouched = replace.filter((address) => !changed.includes(address));
    if (untouched.length > 0) {
        throw (0,core_failure/* invalidInput */.aY)('replace', `the plan does not replace ${(0,words/* listSome */.XT)(untouched)}.`, 'Give the address of one instance, with its index or key, and keep it inside any target.');
    }
    // An unmatched target is only a warning, since it may name a data source or something already destroyed.
    const known = [...changed, ...priorState.resources.map(({ address }) => address)];
    const unmatched = targets.filter((target) => !known.some((address) => isWithin(address, target)));
    if (unmatched.length > 0)
        log.warning(`target: no managed resource matches ${(0,words/* listSome */.XT)(unmatched)}.`);
}
function isWithin(address, target) {
    return address === target || address.startsWith(`${target}.`) || address.startsWith(`${target}[`);
}

// EXTERNAL MODULE: ./src/terraform/plan/attributes.ts
var attributes = __webpack_require__(61253);
;// CONCATENATED MODULE: ./src/release/release-changes.ts
// Compares a plan's variables and files with the last deployment's. The plan shows a changed script only as
// `(hidden)` or `(sensitive)`, so this tells reviewers what changed in it.




/** A longer value may be a script, which can hold a secret that nobody marked. */
const MAX_VALUE_LENGTH = 80;
/** Undefined when no deployment is on record or none can be read. The comparison never fails a run. */
async function readReleaseChanges(job, location, plan) {
    if (job.config.stack.environment === undefined || !plan.summary.hasChanges)
        return undefined;
    try {
        for await (const { record } of deploymentHistory(job, location))
            return compareReleases(record, recordedInputs(job, plan));
    }
    catch (error) {
        job.log.info(`The plan is not compared with the last deployment. ${(0,core_failure/* messageOf */.bD)(error)}`);
    }
    return undefined;
}
function compareReleases(last, now) {
    const [before, after] = [last.inputHashes, now.inputHashes];
    const differing = (prefix) => Object.keys({ ...before, ...after })
        .filter((key) => key.startsWith(prefix) && before?.[key] !== after?.[key])
        .map((key) => key.slice(prefix.length));
    // Without hashes on both sides, only the `variables` input can be compared.
    const names = before && after
        ? differing('var.')
        : Object.keys({ ...last.variables, ...now.variables }).filter((name) => JSON.stringify(last.variables[name]) !== JSON.stringify(now.variables[name]));
    return {
        since: last.commit,
        variables: names
            .filter((name) => !last.withheld.includes(name) && !now.withheld.includes(name))
            .map((name) => ({ path: name, before: shown(name, last), after: shown(name, now) })),
        files: before && after && differing('file:'),
    };
}
function shown(name, { variables }) {
    if (!Object.hasOwn(variables, name) || (0,attributes/* isScript */.Kh)(name, variables[name]))
        return undefined;
    const json = JSON.stringify(variables[name]);
    return json.length <= MAX_VALUE_LENGTH && !json.includes('\\n') ? json : undefined;
}

;// CONCATENATED MODULE: ./src/release/plan.ts




/**
 * Opens a session for `work`, and closes it on every exit. Terraform's code is loaded only when this is
 * called.
 */
async function withTerraform(job, work) {
    const { openTerraform } = await Promise.all(/* import() */[__webpack_require__.e(11), __webpack_require__.e(769), __webpack_require__.e(212)]).then(__webpack_require__.bind(__webpack_require__, 40212));
    const session = await openTerraform({
        ...job,
        settings: job.config.terraform,
        stack: job.config.stack,
        planRules: kinds/* PLAN_RULES */.cK,
    });
    try {
        return await work(session);
    }
    finally {
        await job.reporter.attempt(session.close());
    }
}
/**
 * Plans as the inputs say, and puts the plan in the report. Throws if `health-urls` names an output it lacks.
 */
async function makePlan(job, session, destroy = false) {
    const { targets, replace } = job.config.terraform;
    const plan = await session.plan({ targets, replace, destroy });
    checkAddresses({ targets, replace }, plan, job.log);
    for (const pattern of plan.summary.ignored?.unmatched ?? [])
        job.log.warning(`plan-ignore: "${pattern}" matches no attribute, output or variable of this plan.`);
    job.reporter.note({ plan: plan.summary });
    if (destroy)
        return plan;
    for (const url of job.config.gate.urls)
        (0,health_urls/* checkUrlOutputs */.GT)(url, plan.outputs);
    job.reporter.note({ releaseChanges: await readReleaseChanges(job, session.location(), plan) });
    return plan;
}

;// CONCATENATED MODULE: ./src/commands/apply.ts






async function apply(job, request) {
    const gate = gateFor(job);
    return withTerraform(job, async (session) => {
        const plan = await makePlan(job, session);
        const stopped = await authorizeApply(job, request, plan.summary);
        if (stopped)
            return stopped;
        const source = { ...(await checkedOut(job, request)), state: session.location().id };
        const release = { session, gate, plan, source };
        const deployed = await deploy(job, release);
        const verdict = verdictOf(deployed.outcome);
        if (!job.config.rollback || verdict.result !== 'failed' || job.signal.aborted)
            return verdict;
        // Note the failed release before the rollback starts, so that a cancelled job still reports it.
        job.reporter.note(verdict);
        return { ...verdict, ...(await recover(job, release, deployed)) };
    });
}
/** The commit that gets deployed is the checked-out one, which may differ from the event's. */
async function checkedOut({ config: { terraform }, env }, { ref }) {
    return { commit: (await headCommit(terraform.repository, env)) ?? ref, targets: terraform.targets };
}

;// CONCATENATED MODULE: ./src/commands/destroy.ts




function destroy(job, request) {
    return withTerraform(job, async (session) => {
        const plan = await makePlan(job, session, true);
        const stopped = await authorizeApply(job, request, plan.summary);
        if (stopped)
            return stopped;
        if (plan.summary.hasChanges)
            await applyWithProgress(job, session, plan);
        const deleted = plan.summary.changes.filter(({ action }) => action === 'delete');
        return { result: 'destroyed', message: `Destroyed ${(0,words/* plural */.LS)(deleted.length, 'resource')}.` };
    });
}

;// CONCATENATED MODULE: ./src/commands/drift.ts




async function drift(job) {
    const gate = gateFor(job);
    const { summary, priorState } = await withTerraform(job, (session) => makePlan(job, session));
    await preserveStackVerdicts(job);
    const outcome = await watch(job, gate, { state: priorState });
    const verdict = verdictOf(outcome);
    if (!summary.hasChanges || outcome.failureReason === 'cancelled')
        return verdict;
    const names = [
        ...summary.changes.map(({ address }) => address),
        ...(summary.invocations ?? []).map(({ address }) => address),
        ...summary.outputs.map(({ path }) => `output.${path}`),
    ];
    const gateFailure = outcome.result === 'failed' ? ` The gate failed too: ${outcome.message}` : '';
    return {
        ...verdict,
        result: 'failed',
        failureReason: 'drift',
        message: `What is deployed differs from the code in ${(0,words/* listSome */.XT)(names, 10)}.${gateFailure}`,
        fix: 'Apply the code again, or change it to match.',
    };
}

// EXTERNAL MODULE: ./src/core/state.ts
var core_state = __webpack_require__(7066);
;// CONCATENATED MODULE: ./src/commands/gate.ts




async function gate(job) {
    const health = gateFor(job);
    const state = job.config.withoutTerraform
        ? core_state/* EMPTY_STATE */.W
        : await withTerraform(job, (session) => session.state());
    const outcome = await watch(job, health, { state });
    if (outcome.targets.length === 0 && !job.signal.aborted) {
        throw new core_failure/* Failure */.HR('invalid-input', 'There is nothing to check: no group or load balancer was found.', {
            fix: 'Point working-directory or module at a deployed stack, or set health-targets or health-urls.',
        });
    }
    return verdictOf(outcome);
}

// EXTERNAL MODULE: ./src/report/plan-counts.ts
var plan_counts = __webpack_require__(59172);
;// CONCATENATED MODULE: ./src/commands/plan.ts





async function plan(job, request) {
    const summary = await prepare(job).finally(() => skipCommentIfOutdated(job, request));
    const message = summary.hasChanges
        ? `Plan ${summary.id}: ${(0,plan_counts/* describeCounts */.wv)(summary)}.`
        : 'Nothing would change.';
    return postPlan(job, request, summary, { result: 'planned', message });
}
async function prepare(job) {
    const gate = gateFor(job);
    const { summary, priorState } = await withTerraform(job, (session) => makePlan(job, session, job.config.terraform.destroy));
    // The baseline is read only for its warnings, so that missing access to the cloud shows before the apply.
    if (summary.hasChanges && !summary.destroy)
        await gate.baseline(priorState);
    return summary;
}
/** Leaves the comment alone after a later push or a close, since a slow run must not overwrite a newer plan. */
async function skipCommentIfOutdated({ github, config, log, reporter }, { pull }) {
    if (!pull || config.comment === 'off')
        return;
    // If GitHub cannot be reached, posting fails next and says so.
    const now = await (0,pull_request/* readPullRequest */.DQ)(github, pull.number).catch(() => pull);
    if (now.head === pull.head && now.open)
        return;
    log.info('The pull request has moved on, so this run leaves its comment alone.');
    reporter.setDestination({ status: reporter.destination.status });
}

;// CONCATENATED MODULE: ./src/approval/checks/checkout.ts




/**
 * Throws if the workflow's checkout is not the one that the rule asks for. A comment's workflow checks out
 * the default branch unless it is told otherwise, and a push may come between the comment and the checkout.
 */
async function checkCheckout({ config, env, trigger }, request) {
    const rule = ruleOf(trigger, request);
    const acceptsAny = hasCheck(rule, 'any-checkout');
    if (config.withoutTerraform || !(acceptsAny || hasCheck(rule, 'exact-checkout')))
        return;
    const found = await headCommit(config.terraform.repository, env);
    if (found === request.ref || (acceptsAny && found !== undefined))
        return;
    const checkout = found === undefined ? 'There is no checkout' : `The checkout is commit ${(0,words/* shortCommit */.Ax)(found)}`;
    throw new core_failure/* Failure */.HR(request.command === 'apply' ? 'not-reviewed' : 'invalid-input', `${checkout}, but this comment is for commit ${(0,words/* shortCommit */.Ax)(request.ref)}.`, {
        fix: 'If there was a push, comment again. Otherwise check out the "ref" output of the resolve command.',
    });
}
/**
 * Whether the command must check out the requested commit itself. Under `any-checkout`, only that commit and
 * the default branch may run, and the workflow may have checked out a head that fails `apply-requires`.
 */
async function needsOwnCheckout({ config, env, trigger }, request) {
    if (!hasCheck(ruleOf(trigger, request), 'any-checkout'))
        return false;
    const found = await headCommit(config.terraform.repository, env);
    return ![request.ref, trigger.commit].includes(found ?? '');
}

// EXTERNAL MODULE: ./src/github/review-record.ts
var review_record = __webpack_require__(37821);
;// CONCATENATED MODULE: ./src/github/reviews.ts



/** Whether the repository's own review rules are met. A repository with no rules meets them. */
async function readReviewDecision(github, pull) {
    const decision = await readOwnDecision(github, pull.number);
    if (decision !== null)
        return decision;
    // GitHub may give no decision even though a ruleset requires reviews, so count the approvals here.
    const required = await readRulesetApprovals(github, pull.base);
    if (required === 0)
        return 'APPROVED';
    const states = (await readWritersReviews(github, pull)).map(({ state }) => state);
    if (states.includes('CHANGES_REQUESTED'))
        return 'CHANGES_REQUESTED';
    return states.filter((state) => state === 'APPROVED').length >= required ? 'APPROVED' : 'REVIEW_REQUIRED';
}
/** The latest review, other than a mere comment, of each person with write permission except the author. */
async function readWritersReviews(github, { number, author }) {
    const reviews = await github.call({ to: 'read the reviews', needs: 'pull-requests: read' }, ({ paginate, rest }) => paginate(rest.pulls.listReviews, { ...github.repo, pull_number: number, per_page: 100 }));
    const verdicts = reviews.filter(({ state }) => state !== 'COMMENTED' && state !== 'PENDING');
    const counted = [];
    for (const [login, { state, commit_id }] of new Map(verdicts.map((review) => [review.user?.login, review]))) {
        if (login !== undefined && login !== author && (await canWrite(github, login)))
            counted.push({ state, commit: commit_id });
    }
    return counted;
}
/** GitHub's own judgement of branch protection and code owners. */
function readOwnDecision(github, number) {
    const query = `query ($owner: String!, $repo: String!, $number: Int!) {
    repository(owner: $owner, name: $repo) { pullRequest(number: $number) { reviewDecision } }
  }`;
    return github.call({ to: 'read the review decision', needs: 'pull-requests: read' }, async ({ graphql }) => {
        const { repository } = await graphql(query, { ...github.repo, number });
        return repository.pullRequest.reviewDecision;
    });
}
function readRulesetApprovals(github, branch) {
    return github.call({ to: `read the rules of ${branch}`, needs: 'contents: read' }, async ({ paginate, rest }) => {
        const rules = await paginate(rest.repos.getBranchRules, {
            ...github.repo,
            branch,
            per_page: 100,
        }).catch(
        // Older servers have no rulesets, and neither has a private repository on a free plan.
        (error) => (/upgrade to github/i.test((0,core_failure/* messageOf */.bD)(error)) ? [] : (0,client/* ignoreNotFound */.Ko)(error)));
        for (const rule of rules ?? [])
            (0,client/* present */.Eb)(rule.type);
        const counts = (rules ?? []).map((rule) => rule.type === 'pull_request' ? (rule.parameters?.required_approving_review_count ?? 0) : 0);
        return Math.max(0, ...counts);
    });
}

;// CONCATENATED MODULE: ./src/approval/checks/apply-requires.ts




const RULE_CHECKS = {
    merged: () => Promise.resolve({ problem: 'comments may not apply', fix: 'Merge the pull request to apply it.' }),
    async 'default-base'(github, { base }) {
        const branch = await readDefaultBranch(github);
        if (base === branch)
            return undefined;
        return {
            problem: `the pull request's base is ${base}, not ${branch}`,
            fix: `Change its base to ${branch}, then comment again.`,
        };
    },
    async 'up-to-date'(github, { base, head }) {
        const behind = await countBehind(github, head, base);
        if (behind === 0)
            return undefined;
        return {
            problem: `the branch is ${(0,words/* plural */.LS)(behind, 'commit')} behind ${base}`,
            fix: `Update the branch, so that the apply undoes nothing on ${base}, and review the new plan.`,
        };
    },
    async 'review-rules'(github, pull) {
        const decision = await readReviewDecision(github, pull);
        if (decision === 'APPROVED')
            return undefined;
        return {
            problem: decision === 'CHANGES_REQUESTED'
                ? 'a reviewer has requested changes'
                : 'a required review is missing',
            fix: 'Get the pull request approved, then comment again.',
        };
    },
    async approved(github, pull) {
        const reviews = await readWritersReviews(github, pull);
        if (reviews.some(({ state, commit }) => state === 'APPROVED' && commit === pull.head))
            return undefined;
        return {
            problem: `no other writer has approved commit ${(0,words/* shortCommit */.Ax)(pull.head)}`,
            fix: 'Get that commit approved, then comment again.',
        };
    },
};
/** Throws for the first rule of `apply-requires` that does not hold. */
async function checkApplyRequires(github, pull, rules) {
    for (const rule of rules) {
        const violation = await RULE_CHECKS[rule](github, pull);
        if (violation) {
            const message = `The apply-requires rule "${rule}" does not hold: ${violation.problem}.`;
            throw new core_failure/* Failure */.HR('not-reviewed', message, { fix: violation.fix });
        }
    }
}
/**
 * The same check for an unlock, which goes on with the default branch if a rule does not hold or cannot be
 * read.
 */
async function applyRequiresHolds({ github, config, log }, pull) {
    try {
        await checkApplyRequires(github, pull, config.applyRequires);
        return true;
    }
    catch (error) {
        if (!(error instanceof core_failure/* Failure */.HR))
            throw error;
        log.info(`${error.message} The unlock therefore uses the default branch's code.`);
        return false;
    }
}

;// CONCATENATED MODULE: ./src/approval/comment-command.ts
const COMMENT_VERBS = ['plan', 'apply', 'gate', 'rollback', 'unlock', 'help'];
const PLAN_ID = /^[0-9a-f]{12,64}$/i;
/**
 * Reads `/terraform VERB [label] [id]` from the first line; undefined for any other comment.
 * A single word after the verb is a label if it equals `ownLabel`, even if it looks like an id.
 */
function parseCommentCommand(body, ownLabel) {
    const [firstLine = ''] = body.trimStart().split(/[\r\n]/, 1);
    const [prefix, word = 'help', ...rest] = firstLine.trim().split(/\s+/);
    const verb = COMMENT_VERBS.find((candidate) => candidate === word.toLowerCase());
    if (prefix?.toLowerCase() !== '/terraform' || verb === undefined)
        return undefined;
    const takesId = verb === 'apply' || verb === 'unlock';
    // Prose such as "/terraform apply is what I would run next" is not a command.
    if (rest.length > (takesId ? 2 : 1))
        return undefined;
    const [first, second] = rest.map((argument) => argument.replaceAll('`', ''));
    if (rest.some((argument) => /^[-–—]/.test(argument)))
        return undefined;
    if (verb === 'apply' && second !== undefined && !PLAN_ID.test(second))
        return undefined;
    if (first === undefined || second !== undefined || sameLabel(first, ownLabel))
        return { verb, label: first, id: second };
    return verb === 'unlock' || (verb === 'apply' && PLAN_ID.test(first))
        ? { verb, id: first }
        : { verb, label: first };
}
function sameLabel(a, b) {
    return a.toLowerCase() === b.toLowerCase();
}

;// CONCATENATED MODULE: ./src/approval/checks/one-stack.ts




/** Whether the comment means this stack. Throws if it could mean several. */
async function meansThisStack({ config, github }, pull, asked) {
    const stacks = await new comments/* Comments */.H(github, pull.number).records();
    const isOwn = (label = '') => sameLabel(label, config.stack.label);
    if (stacks.filter(({ label, plan }) => isOwn(label) && plan?.commit === pull.head).length > 1)
        throw (0,core_failure/* invalidInput */.aY)('label', `several stacks are called ${config.stack.label}.`, 'Give each its own label.');
    if (asked.label !== undefined)
        return true;
    const labels = [...new Set(stacks.flatMap(({ label }) => label ?? []))];
    if (labels.length <= 1)
        return labels.every(isOwn);
    throw new core_failure/* Failure */.HR('invalid-input', `This pull request has several stacks: ${(0,words/* listSome */.XT)(labels, 10)}.`, {
        fix: `Name the one you mean, as in "/terraform ${asked.verb} ${config.stack.label}".`,
    });
}

;// CONCATENATED MODULE: ./src/github/reactions.ts
/** Returns false if the token's user had already added this reaction. */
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

;// CONCATENATED MODULE: ./src/approval/checks/write-permission.ts



/** Throws unless the comment's author may write to the repository. A reaction tells the author which it is. */
async function checkWritePermission({ github, reporter }, { id, author }) {
    const allowed = await canWrite(github, author);
    await reporter.attempt(react(github, id, allowed ? 'eyes' : '-1'));
    if (!allowed)
        throw new core_failure/* Failure */.HR('not-authorized', `${author} needs write permission to run /terraform commands.`);
}

// EXTERNAL MODULE: ./src/report/markdown/escape.ts
var markdown_escape = __webpack_require__(19587);
// EXTERNAL MODULE: ./node_modules/leven/index.js
var leven = __webpack_require__(41444);
var leven_default = /*#__PURE__*/__webpack_require__.n(leven);
;// CONCATENATED MODULE: ./src/approval/comment-mistake.ts
// What to tell a writer whose comment looks like a command and is not one. A suggestion is never run.




const PREFIX = '/terraform';
const MAX_TYPOS = 2;
/** Returns undefined for an ordinary comment, even one that quotes a command or mentions it in a sentence. */
function findAttempt(body) {
    const lines = body
        .trim()
        .split(/\r\n?|\n/)
        .map((line) => line.trim());
    const [first = '', second = ''] = lines;
    const inCode = /^([`*_]+)([^`*]+)\1(?:[.,!]?| \S+)$/.exec(first)?.[2] ??
        (/^(```|~~~)[\w-]*$/.test(first) ? second : undefined);
    const unfenced = body.replace(/^ *(```|~~~)[^]*?^ *\1/gm, '').split(/\r\n?|\n/);
    const candidates = [
        { line: first },
        { line: inCode, misplaced: 'A command in backticks or other formatting is not run.' },
        ...unfenced.map((line) => ({
            line,
            misplaced: 'A command is read only from the first line of a comment.',
        })),
    ];
    return candidates
        .map(({ line = '', ...place }) => ({ words: line.trim().split(/\s+/), ...place }))
        .find(({ words: [word = ''] }) => word.startsWith('/') && nearest(word, [PREFIX]) !== undefined);
}
/** The reply to an attempt, in Markdown. `labels` are those of the stacks that are known. */
function explainAttempt({ words, misplaced }, labels) {
    const [, written = 'help', ...rest] = words.map((word) => word.replace(/^`+|[`.,;:!?]+$/g, ''));
    if (nearest(written, ['destroy'])) {
        const problem = 'A comment cannot destroy a stack. Run the workflow with `command: destroy` for that.';
        return reply(problem, `${PREFIX} help`);
    }
    const verb = nearest(written, COMMENT_VERBS);
    if (verb === undefined)
        return reply(`${(0,markdown_escape/* code */.aY)(written)} is not a command.`, `${PREFIX} help`);
    const option = rest.find((word) => /^[-–—]/.test(word));
    const label = rest.map((word) => nearest(word, labels)).find((found) => found !== undefined);
    const id = rest.findLast((word) => verb === 'unlock' ? /^[\da-f][\da-f-]*$/i.test(word) : verb === 'apply' && PLAN_ID.test(word));
    const problem = misplaced ??
        (option === undefined
            ? `${(0,markdown_escape/* code */.aY)(words.join(' '))} is not a command.`
            : `A command takes no options such as ${(0,markdown_escape/* code */.aY)(option)}: it always covers the whole stack.`);
    return reply(problem, commandLine({ verb, label, id }, labels), labels);
}
/** The reply to a command whose label no known stack has. */
function explainLabel(asked, labels) {
    const written = asked.label ?? '';
    const label = nearest(written.replace(/[.,;:!?]+$/, ''), labels);
    const problem = `No stack that has reported on this pull request is called ${(0,markdown_escape/* code */.aY)(written)}.`;
    return reply(problem, commandLine({ ...asked, label }, labels), labels);
}
function commandLine({ verb, label, id }, labels) {
    const needsLabel = labels.length > 1 && ['apply', 'rollback', 'unlock'].includes(verb);
    return [PREFIX, verb, label ?? (needsLabel && 'LABEL'), id ?? (verb === 'unlock' && 'LOCK_ID')]
        .filter(Boolean)
        .join(' ');
}
function reply(problem, suggestion, labels = []) {
    const stacks = labels.length > 1
        ? ` The stacks are ${(0,words/* listSome */.XT)(labels.map((label) => (0,markdown_escape/* code */.aY)(label)), 50)}.`
        : '';
    return `**Nothing was run.** ${problem}\n\nThe nearest valid command is ${(0,markdown_escape/* code */.aY)(suggestion)}.${stacks} Write it as plain text on the first line of a new comment.`;
}
/** The choice that is fewest typos away, if it is close and no other is as close. */
function nearest(word, choices) {
    const exact = choices.find((choice) => sameLabel(choice, word));
    if (exact !== undefined)
        return exact;
    const [best, next] = choices
        .map((choice) => ({ choice, typos: leven_default()(word.toLowerCase(), choice.toLowerCase()) }))
        .filter(({ choice, typos }) => typos <= MAX_TYPOS && typos < choice.length)
        .sort((a, b) => a.typos - b.typos);
    return best?.typos === next?.typos ? undefined : best?.choice;
}

;// CONCATENATED MODULE: ./src/approval/comment-reply.ts
// Replies that are the same for every stack. The stacks' jobs share one comment, so the author gets one answer.







/** How long a job waits for the job that reacted first to write the reply. */
const WAIT_FOR_FIRST_JOB_MS = 3000;
/** Answers a writer's comment that looks like a command and is not one. */
async function answerMistake(job, comment) {
    const attempt = findAttempt(comment.body);
    if (!attempt || !(await canWrite(job.github, comment.author)))
        return { skip: 'The comment is not a /terraform command.' };
    await comment_reply_reply(job, comment, explainAttempt(attempt, await knownLabels(job, comment)));
    return { skip: 'The comment is not a valid /terraform command. A reply names the nearest one.' };
}
/** Answers a command for another label than this stack's, unless some stack is known to have that label. */
async function answerOtherLabel(job, comment, asked) {
    const { github, config } = job;
    const forAnother = { skip: `The comment is for another stack than ${config.stack.label}.` };
    // With comments off, no stack leaves its label on the pull request.
    if (config.comment === 'off')
        return forAnother;
    const labels = await knownLabels(job, comment);
    if (labels.some((label) => sameLabel(label, asked.label ?? '')))
        return forAnother;
    // The label may belong to a stack that has not commented yet. Its job reacts with "eyes" when it accepts the
    // command, so look for that reaction both before and after replying.
    const isAccepted = () => hasReaction(github, comment.id, 'eyes');
    if (!(await canWrite(github, comment.author)) || (await isAccepted()))
        return forAnother;
    await comment_reply_reply(job, comment, explainLabel(asked, labels));
    if (!(await isAccepted()))
        return { skip: 'No known stack has that label. A reply lists the stacks.' };
    await withdrawReply(job, comment);
    return forAnother;
}
/** Deletes the reply in which another job said that no stack has this label. */
function withdrawReply({ github, reporter }, { id, pullNumber }) {
    return reporter.attempt(new comments/* Comments */.H(github, pullNumber).remove((0,review_record/* replyKey */.a$)(id)));
}
async function answerHelp(job, comment, asked) {
    const labels = asked.label === undefined ? await knownLabels(job, comment) : [job.config.stack.label];
    await writeReply(job, comment, helpText(labels));
    return { skip: 'Replied with the list of commands.' };
}
async function knownLabels({ github, config }, { pullNumber }) {
    const records = await new comments/* Comments */.H(github, pullNumber).records();
    return [...new Set([...records.flatMap(({ label }) => label ?? []), config.stack.label])].sort();
}
/**
 * Reacts, then replies. GitHub tells only one job that its reaction is new; the others wait for that job's
 * reply.
 */
async function comment_reply_reply(job, comment, markdown) {
    const isFirst = await react(job.github, comment.id, 'confused').catch(() => true);
    if (!isFirst)
        await job.clock.sleep(WAIT_FOR_FIRST_JOB_MS, job.signal);
    await writeReply(job, comment, markdown);
}
function writeReply({ github, reporter, redactor }, { id, pullNumber }, markdown) {
    const key = (0,review_record/* replyKey */.a$)(id);
    const draft = { record: { key }, render: () => redactor.redact(markdown) };
    return reporter.attempt(new comments/* Comments */.H(github, pullNumber).write(key, (existing) => (existing ? undefined : draft)));
}
function helpText(labels) {
    const [only = ''] = labels;
    const label = labels.length === 1 ? only : 'LABEL';
    return [
        `## Commands for ${labels.map((name) => (0,markdown_escape/* code */.aY)(name)).join(', ')}`,
        '',
        '| Comment | Does |',
        '| --- | --- |',
        `| \`/terraform plan ${label}\` | Plans again, and posts the plan |`,
        `| \`/terraform apply ${label}\` | Applies the posted plan, and waits until the fleet is healthy |`,
        `| \`/terraform gate ${label}\` | Checks the fleet's health |`,
        `| \`/terraform rollback ${label}\` | Returns to the last healthy deployment before the current one |`,
        `| \`/terraform unlock ${label} LOCK_ID\` | Releases a state lock that a dead run left behind |`,
        '',
        'With only one stack on the pull request, the label may be left out.',
    ].join('\n');
}

;// CONCATENATED MODULE: ./src/approval/comment-request.ts









/** The code of each check. One that is null runs at another moment, which its comment names. */
const CHECKS = {
    // Before the others, since a comment for another stack gets no reply from this one.
    'one-stack': null,
    'apply-requires': async ({ github, config }, pull) => {
        await checkApplyRequires(github, pull, config.applyRequires);
        return undefined;
    },
    'apply-requires-or-default-branch': async (job, pull) => (await applyRequiresHolds(job, pull)) ? undefined : { ref: job.trigger.commit },
    // In checks/checkout.ts, once the workflow has a checkout.
    'exact-checkout': null,
    'any-checkout': null,
};
/** Decides whether a comment is a command for this stack, and whether it may run. */
async function readCommentRequest(job, written) {
    const { config, github, reporter, trigger } = job;
    const { pullNumber } = written;
    if (pullNumber === undefined)
        return { skip: 'The comment is not on a pull request.' };
    const comment = { ...written, pullNumber };
    if (!comment.isNew)
        return { skip: 'Only a new comment can be a command.' };
    if (comment.byBot)
        return { skip: 'Comments by bots are ignored.' };
    const asked = parseCommentCommand(comment.body, config.stack.label);
    if (!asked)
        return answerMistake(job, comment);
    if (asked.label !== undefined && !sameLabel(asked.label, config.stack.label))
        return answerOtherLabel(job, comment, asked);
    const command = commandFor(job, asked);
    if (command === undefined)
        return { skip: `The comment does not ask for ${config.command}.` };
    // Until the command is accepted, the run reports in a reply, and leaves the stack's comment alone.
    // These first refusals are the same for every stack, so all of them share one reply.
    reporter.setDestination({ comment: { pullNumber, key: (0,review_record/* replyKey */.a$)(comment.id) } });
    await checkWritePermission(job, comment);
    if (asked.label !== undefined && config.comment !== 'off')
        await withdrawReply(job, comment);
    if (command === 'help') {
        reporter.setDestination({});
        return answerHelp(job, comment, asked);
    }
    const pull = await (0,pull_request/* readPullRequest */.DQ)(github, pullNumber);
    const rule = enforceRule(eventKind(trigger, pull), command, trigger, pull);
    if ('skip' in rule)
        return rule;
    if (hasCheck(rule, 'one-stack') && !(await meansThisStack(job, pull, asked)))
        return { skip: 'The only stack on this pull request is another one.' };
    const context = `Terraform Health Gate / ${command} ${config.stack.label}`;
    const ownReply = { pullNumber, key: `${config.stack.key}-${comment.id}` };
    reporter.setDestination({ comment: ownReply, status: { commit: pull.head, context } });
    let request = { command: rule.instead ?? command, ref: rule.ref, pull, id: asked.id };
    for (const name of rule.checks ?? [])
        request = { ...request, ...(await CHECKS[name]?.(job, pull)) };
    return request;
}
/** What this step runs for the comment, given its `command` input; undefined if nothing. */
function commandFor({ config, trigger }, { verb }) {
    const given = config.command;
    if (given === 'auto')
        return verb;
    // An open pull request allows the most, so what its row refuses is refused before any call to GitHub.
    enforceRule('comment on an open pull request', given, trigger);
    if (given === verb || verb === 'help')
        return verb;
    return READ_ONLY_COMMANDS.includes(given) ? given : undefined;
}

;// CONCATENATED MODULE: ./src/approval/read-request.ts





/**
 * Decides what the run is to do. It needs no checkout and no cloud credentials, so it can run before either.
 */
async function readRequest(job) {
    const { comment } = job.trigger;
    const request = await (comment ? readCommentRequest(job, comment) : readEventRequest(job));
    if ('skip' in request || request.command === 'plan' || !job.config.terraform.destroy)
        return request;
    throw (0,core_failure/* invalidInput */.aY)('destroy', `only the plan command accepts it, and this run's command is ${request.command}.`, 'To destroy, run "plan" with "destroy: true", then "destroy" with the plan-id that it prints.');
}
async function readEventRequest(job) {
    const { config, trigger } = job;
    const { name, pull } = trigger;
    const command = config.command === 'auto' ? AUTO_COMMANDS[name] : config.command;
    if (command === undefined) {
        const events = [...Object.keys(AUTO_COMMANDS), 'issue_comment'].join(', ');
        throw (0,core_failure/* invalidInput */.aY)('command', `auto has no meaning for a "${name}" event.`, `Name a command, or use: ${events}.`);
    }
    const rule = enforceRule(eventKind(trigger), command, trigger, pull);
    if ('skip' in rule)
        return rule;
    const runs = rule.instead ?? command;
    const followsMerge = name === 'push' && (runs === 'apply' || runs === 'gate');
    return { command: runs, ref: rule.ref, pull: followsMerge ? await tryFindMerged(job) : pull };
}
/**
 * Finds the pull request to comment on. A failed read only warns: an apply that needs the review reads again.
 */
async function tryFindMerged({ github, trigger, config, log }) {
    if (trigger.branch === undefined || config.comment === 'off')
        return undefined;
    try {
        return await (0,pull_request/* findMerged */.cM)(github, trigger.commit, trigger.branch);
    }
    catch (error) {
        log.warning((0,core_failure/* messageOf */.bD)(error));
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/config/config.ts
var config_config = __webpack_require__(81122);
;// CONCATENATED MODULE: ./src/approval/authorize-rollback.ts



/** Throws unless the rollback's plan is approved. The refusal says how to approve it. */
async function authorizeRollback(job, request, plan) {
    const decision = await approveRollback(job, request, plan);
    if (!(decision instanceof core_failure/* Failure */.HR))
        return;
    throw new core_failure/* Failure */.HR(decision.reason, decision.message, {
        fix: adviceFor(decision, 'Review the plan', `run with "plan-id: ${plan.id}"`),
        detail: decision.detail,
    });
}

;// CONCATENATED MODULE: ./src/commands/rollback.ts













async function rollback(job, request) {
    (0,config_config/* requireEnvironment */.L3)(job.config.stack);
    // The gate is built here only so that a malformed target is refused before Terraform runs.
    gateFor(job);
    return withTerraform(job, (current) => restorePrevious(job, request, current));
}
async function restorePrevious(job, request, current) {
    const { config, reporter } = job;
    const location = current.location();
    const history = deploymentHistory(job, location);
    const destination = await previousHealthy(history);
    if (!destination) {
        throw new core_failure/* Failure */.HR('invalid-input', 'No healthy deployment before the current one is on record.', {
            fix: 'Deployments are recorded by applies that have the same stack, state and environment.',
        });
    }
    const { record } = destination;
    const commit = `commit ${(0,words/* shortCommit */.Ax)(record.commit)}`;
    const restored = await sourceOf(destination, history);
    return withEarlierSession(job, current, record, async (session) => {
        const { plan, notReverted } = await planRollback(session, destination, undefined);
        reporter.note({ plan: plan.summary });
        await authorizeRollback(job, request, plan.summary);
        if (config.preview) {
            return { result: 'planned', message: `Plan ${plan.summary.id} returns to ${commit}.` };
        }
        reporter.progress({ message: `Returning to ${commit}.` });
        const source = { ...restored, state: location.id, partial: notReverted.length > 0 };
        const { outcome } = await deploy(job, { session, gate: rollbackGate(job, plan), plan, source });
        const recovery = judgeRecovery(outcome, record.commit);
        return {
            ...verdictOf(outcome),
            recovery: { ...recovery, commit: record.commit, notReverted, targets: [], findings: [] },
        };
    });
}

// EXTERNAL MODULE: ./src/config/terraform-settings.ts
var terraform_settings = __webpack_require__(49134);
;// CONCATENATED MODULE: ./src/git/worktree-settings.ts



/** The same settings for another checkout of the repository. No file of the job's own commit is used. */
async function settingsInWorktree(settings, worktree, env) {
    const { repository } = settings;
    const moved = (file) => external_node_path_default().resolve(worktree, (0,terraform_settings/* portablePath */.T)(repository, file));
    // A file that git does not hold, such as one that a step wrote from a secret, stays where it is.
    const locate = async (file) => {
        const name = (0,terraform_settings/* portablePath */.T)(repository, file);
        if (name.startsWith('../'))
            return file;
        const untracked = await git(repository, ['ls-files', '--others', '--', `:(literal)${name}`], env);
        return untracked.ok && untracked.text !== '' ? file : moved(file);
    };
    return {
        ...settings,
        repository: worktree,
        directory: moved(settings.directory),
        varFiles: await Promise.all(settings.varFiles.map(locate)),
        backendConfig: await Promise.all(settings.backendConfig.map(async (item) => ('file' in item ? { file: await locate(item.file) } : item))),
    };
}

;// CONCATENATED MODULE: ./src/commands/unlock.ts





async function unlock(job, request) {
    const lockId = request.id ?? job.config.terraform.lockId;
    if (lockId === undefined) {
        const how = job.trigger.comment
            ? `Comment "/terraform unlock ${job.config.stack.label} LOCK_ID"`
            : 'Set it';
        throw (0,core_failure/* invalidInput */.aY)('lock-id', 'unlock needs the id of the lock.', `${how}; the run that met the lock names it.`);
    }
    await onRequestedCommit(job, request, (there) => withTerraform(there, (session) => session.unlock(lockId)));
    return { result: 'unlocked', message: `Released the state lock ${lockId}.` };
}
/** Does `work` in the workflow's checkout, or in a worktree if the checked-out code may not run. */
async function onRequestedCommit(job, request, work) {
    const { config, env, signal, reporter } = job;
    const { repository } = config.terraform;
    if (!(await needsOwnCheckout(job, request)))
        return work(job);
    const worktree = await addWorktree({
        repository,
        commit: request.ref,
        env,
        signal,
        token: config.githubToken,
    });
    try {
        const terraform = await settingsInWorktree(config.terraform, worktree.directory, env);
        await work({ ...job, config: { ...config, terraform } });
    }
    finally {
        await reporter.attempt(worktree.remove());
    }
}

;// CONCATENATED MODULE: ./src/commands/dispatch.ts











/** Each command returns its outcome, or throws a Failure. */
const COMMANDS = {
    plan: plan,
    apply: apply,
    gate: gate,
    destroy: destroy,
    drift: drift,
    rollback: rollback,
    unlock: unlock,
};
/** Does what the event and the inputs ask for. `onRequest` is told what that is, once it is authorised. */
async function run(job, onRequest) {
    const { config, reporter } = job;
    reporter.note({ label: config.stack.label });
    const request = await readRequest(job);
    if ('skip' in request) {
        reporter.setDestination({});
        return { result: 'skipped', message: request.skip };
    }
    const { command, ref } = request;
    onRequest(request);
    reporter.note({ command, commit: ref || undefined, message: `Running ${command}.` });
    if (config.resolveOnly) {
        reporter.setDestination({});
        return { result: 'resolved', message: `The event asks for ${command}.` };
    }
    await checkCheckout(job, request);
    const pullNumber = pullToCommentOn(job, request);
    reporter.setDestination({ ...reporter.destination, comment: stackComment(config, pullNumber) });
    // A preview sets no status. It would stay pending if nobody approved the job that follows.
    if (!config.preview)
        await reporter.showStatus();
    return COMMANDS[command](job, request);
}

// EXTERNAL MODULE: ./src/core/clock.ts
var clock = __webpack_require__(32257);
// EXTERNAL MODULE: ./src/report/outcome.ts
var report_outcome = __webpack_require__(85066);
// EXTERNAL MODULE: ./src/action/show-result.ts + 1 modules
var show_result = __webpack_require__(4186);
// EXTERNAL MODULE: ./src/action/event.ts
var action_event = __webpack_require__(33566);
// EXTERNAL MODULE: ./src/action/saved-state.ts
var saved_state = __webpack_require__(92789);
// EXTERNAL MODULE: ./src/action/outputs.ts
var outputs = __webpack_require__(18948);
// EXTERNAL MODULE: ./src/action/state-artifact.ts
var state_artifact = __webpack_require__(36486);
// EXTERNAL MODULE: ./src/action/step.ts + 9 modules
var action_step = __webpack_require__(9289);
;// CONCATENATED MODULE: ./src/action/main.ts















/** Returns whether the run succeeded. */
async function main(env) {
    // Save this before anything can fail. Without it the post step would run as the main step, and apply.
    (0,saved_state/* saveForPost */.Tn)('started', '');
    const reportFile = (0,outputs/* newReportFile */.tG)(env);
    (0,saved_state/* saveForPost */.Tn)('started', reportFile);
    (0,outputs/* setOutputs */.n0)({ 'report-file': reportFile });
    const signal = listenForCancel();
    let step;
    let report;
    try {
        step = (0,action_step/* openStep */.b0)(env, signal, (destination) => (0,saved_state/* saveForPost */.Tn)('destination', destination));
        report = await work(step, env, signal, reportFile);
    }
    catch (error) {
        report = withLateFailure(step?.reporter.report ?? (0,action_step/* blankReport */.VD)(env), error, step);
    }
    const unsaved = trySaving(report, reportFile);
    if (unsaved) {
        report = withLateFailure(report, unsaved, step);
        (0,outputs/* setOutputs */.n0)({ result: report.result, 'failure-reason': report.failureReason });
    }
    await (0,show_result/* showResult */.L)(report, step?.mode ?? 'full');
    const { result, failureReason, message } = report;
    (0,saved_state/* saveForPost */.Tn)('finalResult', { result, failureReason, message: (0,words/* excerpt */.Kb)(message, 2000) });
    return (0,report_outcome/* succeeded */.gq)(report);
}
async function work(step, env, signal, reportFile) {
    const { reporter, redactor, log } = step;
    reporter.observer = {
        onReport: (report) => (0,saved_state/* saveReportForPost */.Py)(report, reportFile),
        onUndelivered: (undelivered) => (0,saved_state/* saveForPost */.Tn)('undelivered', undelivered),
    };
    // Save the report at once on a cancel: the runner kills this process ten seconds later, and Terraform may
    // take longer to stop.
    signal.addEventListener('abort', () => {
        log.info('The job was cancelled.');
        const report = (0,report_outcome/* interrupted */.VM)(reporter.report, 'cancelled');
        (0,saved_state/* saveReportForPost */.Py)(reporter.report, reportFile);
        trySaving(report, reportFile);
    });
    let lastProcess;
    const outcome = await runCommand(step, env, signal, (record) => (0,saved_state/* saveForPost */.Tn)('process', (lastProcess = record)));
    reporter.note(outcome);
    if (lastProcess?.writesState && external_node_fs_default().existsSync(lastProcess.erroredStateFile))
        await keepState(step, env, lastProcess);
    // Save the report before publishing it, which can take a minute in which this process may be killed.
    const unsaved = trySaving(reporter.report, reportFile);
    if (unsaved && (0,report_outcome/* succeeded */.gq)(outcome))
        reporter.note({
            ...failedOutcome(unsaved),
            message: `${unsaved.message} The result was "${outcome.result}".`,
        });
    (0,outputs/* setOutputs */.n0)({ 'terraform-outputs': reporter.outputs && (0,outputs/* publicOutputs */.SB)(reporter.outputs, redactor) });
    const report = await reporter.finish();
    (0,outputs/* setOutputs */.n0)({ 'comment-url': reporter.commentUrl, 'plan-parts': (0,outputs/* planParts */.mM)(report, redactor, step.mode) });
    return report;
}
async function runCommand(step, env, signal, onProcess) {
    try {
        const config = (0,config_config/* readConfig */.Xg)(action_step/* inputs */.QL, env, env.GITHUB_WORKSPACE || process.cwd());
        await (0,state_artifact/* readStateKeys */.Q)(action_step/* inputs */.QL);
        return await run({
            ...step,
            config,
            env,
            signal,
            clock: clock/* systemClock */.m,
            trigger: (0,action_event/* readTrigger */.v)(env),
            modulesDirectory: external_node_path_default().resolve(process.argv[1] ?? '', '..', '..', 'terraform'),
            onProcess,
        }, (request) => {
            step.redactor.keep(request.ref);
            publishRequest(request, config);
        });
    }
    catch (error) {
        return failedOutcome((0,core_failure/* toFailure */.w2)(error));
    }
}
/** Uploads the state at once, since the post step may never run. */
async function keepState({ reporter, log }, env, { erroredStateFile }) {
    const { keptStateAdvice } = await __webpack_require__.e(/* import() */ 769).then(__webpack_require__.bind(__webpack_require__, 83769));
    const howToRestore = await (0,state_artifact/* uploadState */.j)(erroredStateFile, action_step/* inputs */.QL, env, log);
    if (howToRestore)
        (0,saved_state/* saveForPost */.Tn)('howToRestore', howToRestore);
    reporter.note({ fix: howToRestore ?? keptStateAdvice(erroredStateFile) });
}
/** Later steps act on the report file and the outputs, so a run that cannot write them must not pass. */
function trySaving(report, file) {
    try {
        (0,outputs/* saveReport */.a5)(report, file);
        return undefined;
    }
    catch (error) {
        return new core_failure/* Failure */.HR('internal', `The report file or the outputs could not be written (${(0,core_failure/* messageOf */.bD)(error)}).`, { fix: "Free space on the runner's disk." });
    }
}
/** An error outside the command fails a run that had not failed. An earlier failure keeps its cause. */
function withLateFailure(report, error, step) {
    const failure = (0,core_failure/* toFailure */.w2)(error);
    if (report.failureReason) {
        if (!report.message.startsWith(failure.message))
            step?.log.warning(failure.message);
        return report;
    }
    step?.reporter.note(failedOutcome(failure));
    return step?.reporter.report ?? { ...report, ...failedOutcome(failure) };
}
function publishRequest({ command, ref, pull }, { stack, prNumber }) {
    (0,saved_state/* saveForPost */.Tn)('subject', { command, label: stack.label, commit: ref });
    (0,outputs/* setOutputs */.n0)({ command, ref, 'pr-number': prNumber ?? pull?.number, 'stack-key': stack.key });
}
/** The runner sends SIGINT, then SIGTERM. Both are caught, and only the first has any effect. */
function listenForCancel() {
    const controller = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM'])
        process.on(name, () => controller.abort());
    return controller.signal;
}


/***/ }),

/***/ 4620:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ attributeName)
/* harmony export */ });
/**
 * An attribute's full name, such as `terraform_data.web.input.name`. `plan-ignore` matches it, and a refused
 * apply shows it.
 */
function attributeName(address, path) {
    return path === '' || path.startsWith('[') ? `${address}${path}` : `${address}.${path}`;
}


/***/ }),

/***/ 61253:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BV: () => (/* binding */ forcesReplacement),
/* harmony export */   Kh: () => (/* binding */ isScript),
/* harmony export */   RG: () => (/* binding */ HIDDEN),
/* harmony export */   U8: () => (/* binding */ shownDifferences),
/* harmony export */   cF: () => (/* binding */ toAttributeChange),
/* harmony export */   du: () => (/* binding */ concealedJson)
/* harmony export */ });
/* harmony import */ var _differences_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92122);

/**
 * The names of attributes that hold scripts. Their values are hidden, because scripts often hold unmarked
 * secrets.
 */
const SCRIPT = /(?<![a-z])script|user[-_]?data|custom_data|cloud[-_]?(init|config)/i;
const HIDDEN = '(hidden)';
/** The differences to show to a reviewer. */
function shownDifferences(action, found, replacePaths) {
    if (action === 'delete' || action === 'forget')
        return [];
    return found.filter((difference) => {
        if (action === 'update' || forcesReplacement(difference, replacePaths))
            return true;
        // Skip unknown values: every computed attribute of a new object is unknown, so they tell the reviewer
        // nothing.
        return !difference.unknown && !(action === 'replace' && isFilledInZero(difference));
    });
}
function forcesReplacement({ path }, replacePaths) {
    return replacePaths.some((forcing) => (0,_differences_js__WEBPACK_IMPORTED_MODULE_0__/* .startsWith */ .w1)(path, forcing) || (0,_differences_js__WEBPACK_IMPORTED_MODULE_0__/* .startsWith */ .w1)(forcing, path));
}
/**
 * True when an old `""` or `0` merely disappears. Providers store such zero values for arguments that were
 * never set, and the replacement object does not have them yet.
 */
function isFilledInZero({ before, after, sensitive }) {
    return !sensitive && after === undefined && (before === '' || before === 0);
}
function toAttributeChange({ path, before, after, unknown, sensitive }, secrets) {
    const name = secrets.conceal((0,_differences_js__WEBPACK_IMPORTED_MODULE_0__/* .formatPath */ .jV)(path));
    const show = (value, isSensitive = false) => {
        if (isSensitive)
            return '(sensitive)';
        if (value === undefined)
            return undefined;
        if (isScript(name, value))
            return HIDDEN;
        return concealedJson(value, (text) => secrets.conceal(text));
    };
    return {
        path: name,
        before: show(before, sensitive?.before),
        after: unknown ? '(known after apply)' : show(after, sensitive?.after),
    };
}
/** Whether an attribute or a variable seems to hold a script, by its name or its value. */
function isScript(name, value) {
    return SCRIPT.test(name) || holdsScript(value);
}
/** Looks inside collections too, because a collection that becomes unknown is shown as one value. */
function holdsScript(value) {
    if (typeof value === 'string')
        return /^\s*(#!\s*\/|#cloud-config)/.test(value);
    if (typeof value !== 'object' || value === null)
        return false;
    return Object.entries(value).some(([key, item]) => SCRIPT.test(key) || holdsScript(item));
}
/** The value as JSON with sorted keys, with `conceal` applied to every key, string and number. */
function concealedJson(value, conceal) {
    if (typeof value === 'string')
        return JSON.stringify(conceal(value));
    if (typeof value === 'number')
        return conceal(String(value));
    if (typeof value !== 'object' || value === null)
        return JSON.stringify(value ?? null);
    if (Array.isArray(value))
        return `[${value.map((item) => concealedJson(item, conceal)).join()}]`;
    const members = Object.entries(value).map(([key, item]) => `${concealedJson(key, conceal)}:${concealedJson(item, conceal)}`);
    return `{${members.sort().join()}}`;
}


/***/ }),

/***/ 92122:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PJ: () => (/* binding */ holdsTrue),
/* harmony export */   jV: () => (/* binding */ formatPath),
/* harmony export */   tX: () => (/* binding */ differences),
/* harmony export */   w1: () => (/* binding */ startsWith)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86153);


/** The differences in a change, sorted by path. */
function differences(change) {
    const found = [];
    collect(change, [], found);
    return found;
}
function collect(sides, path, found) {
    const [before, after] = [sides.before ?? undefined, sides.after ?? undefined];
    const unknown = sides.after_unknown === true;
    if (sides.before_sensitive === true || sides.after_sensitive === true) {
        const pending = holdsTrue(sides.after_unknown);
        if (!pending && (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(before, after))
            return;
        found.push({
            path,
            unknown,
            sensitive: { before: before !== undefined, after: pending || after !== undefined },
        });
        return;
    }
    const keys = unknown ? undefined : keysOf(before, after, sides.after_unknown);
    if (keys === undefined) {
        if (!unknown && before === after)
            return;
        // A collection is treated as one value here, so the whole of it is sensitive if any part is.
        if (holdsTrue(sides.before_sensitive) || holdsTrue(sides.after_sensitive)) {
            found.push({ path, unknown, sensitive: { before: before !== undefined, after: true } });
        }
        else
            found.push({ path, before, after, unknown });
        return;
    }
    for (const key of keys)
        collect(descend(sides, key), [...path, key], found);
}
/** The keys to compare. Undefined unless the values that exist are all lists or all objects. */
function keysOf(before, after, unknown) {
    const present = [before, after].filter((side) => side !== undefined);
    if (present.length === 0)
        return undefined;
    if (present.every((side) => Array.isArray(side))) {
        return Array.from({ length: Math.max(...present.map((side) => side.length)) }, (_, index) => index);
    }
    if (!present.every(_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv))
        return undefined;
    return [
        ...new Set([...present, (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(unknown) ? unknown : {}].flatMap((side) => Object.keys(side))),
    ].sort();
}
function descend(sides, key) {
    return {
        before: (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .member */ .Dc)(sides.before, key),
        after: (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .member */ .Dc)(sides.after, key),
        after_unknown: (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .member */ .Dc)(sides.after_unknown, key),
        before_sensitive: (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .member */ .Dc)(sides.before_sensitive, key),
        after_sensitive: (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .member */ .Dc)(sides.after_sensitive, key),
    };
}
function holdsTrue(marks) {
    return (marks === true || (typeof marks === 'object' && marks !== null && Object.values(marks).some(holdsTrue)));
}
/** A path as text, such as `rule[0].port` or `labels["example.com/name"]`. */
function formatPath(path) {
    return path
        .map((step) => typeof step === 'string' && /^[a-z_][\w-]*$/i.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`)
        .join('')
        .replace(/^\./, '');
}
function startsWith(path, prefix) {
    return prefix.every((step, index) => path[index] === step);
}


/***/ })

};
