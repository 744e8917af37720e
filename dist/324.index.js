export const id = 324;
export const ids = [324];
export const modules = {

/***/ 7324:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/commands/reporter.ts + 1 modules
var commands_reporter = __webpack_require__(2948);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(3333);
// EXTERNAL MODULE: ./src/core/words.ts
var words = __webpack_require__(7522);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
;// CONCATENATED MODULE: ./src/git/git.ts

const TIMEOUT_MS = 10 * 60_000;
function git(directory, args, env, signal) {
    // In a container job the checkout belongs to another user. Hooks are no part of a deployment.
    const config = ['-c', 'safe.directory=*', '-c', 'core.hooksPath=/dev/null'];
    const options = { cwd: directory, env: { ...env, GIT_TERMINAL_PROMPT: '0' }, timeout: TIMEOUT_MS, signal };
    return new Promise((resolve) => {
        (0,external_node_child_process_.execFile)('git', [...config, ...args], options, (error, stdout, stderr) => {
            resolve({ ok: error === null, text: (error === null ? stdout : stderr || error.message).trim() });
        });
    });
}

;// CONCATENATED MODULE: ./src/git/checkout.ts

/** The checked-out commit; undefined when `directory` is not in a git checkout. */
async function headCommit(directory, env) {
    const { ok, text } = await git(directory, ['rev-parse', '--verify', 'HEAD'], env);
    return ok ? text : undefined;
}

// EXTERNAL MODULE: ./package.json
var package_0 = __webpack_require__(8330);
// EXTERNAL MODULE: ./src/github/deployments.ts + 1 modules
var deployments = __webpack_require__(8887);
;// CONCATENATED MODULE: ./src/commands/deployment.ts



/** Records `work` as a GitHub deployment, if there is an environment. Failing to is only a warning. */
async function recorded(job, source, plan, work) {
    const id = await deployment_open(job, source, plan);
    if (id === undefined)
        return work();
    const { github, reporter, redactor } = job;
    const show = (state, message) => {
        const status = { state, message: redactor.redact(message), runUrl: reporter.report.runUrl };
        return reporter.attempt((0,deployments/* setDeploymentStatus */.e9)(github, id, status));
    };
    job.onDeployment(id);
    await show('running', `Applying plan ${plan.summary.id}.`);
    try {
        const done = await work();
        await show(job.signal.aborted ? 'cancelled' : done.outcome.result, done.outcome.message);
        return done;
    }
    catch (error) {
        await show(job.signal.aborted ? 'cancelled' : 'failed', (0,failure/* toFailure */.w2)(error).message);
        throw error;
    }
    finally {
        job.onDeployment(null);
    }
}
async function deployment_open(job, source, { inputs, summary }) {
    const { key, environment } = job.config.stack;
    if (environment === undefined)
        return undefined;
    // The `redact` patterns, and secrets that Terraform knows nothing of, hold here too.
    const hidden = Object.keys(inputs.variables).filter((name) => {
        const json = JSON.stringify(inputs.variables[name]);
        return job.redactor.redact(json) !== json;
    });
    const record = {
        ...source,
        stack: key,
        actionVersion: package_0/* version */.rE,
        varFiles: inputs.varFiles,
        variables: Object.fromEntries(Object.entries(inputs.variables).filter(([name]) => !hidden.includes(name))),
        withheld: [...(inputs.withheld ?? []), ...hidden],
        changed: summary.hasChanges,
    };
    try {
        return await (0,deployments/* createDeployment */.Yy)(job.github, environment, record);
    }
    catch (error) {
        job.reporter.warn(error, 'A later rollback cannot return to this release.');
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/clouds/gate.ts + 22 modules
var gate = __webpack_require__(6933);
;// CONCATENATED MODULE: ./src/commands/health.ts

/** Throws at once for a malformed target, so commands call it before Terraform runs. */
function gateFor({ config, env, clock, log, signal }, urls = config.gate.urls) {
    return (0,gate/* openGate */.G)({ settings: { ...config.gate, urls }, env, clock, log, signal });
}
/** Watches until there is a verdict, and keeps the comment current meanwhile. */
function watch({ reporter }, gate, request) {
    reporter.outputs = request.state.outputs;
    return gate.watch({ onRound: (assessment) => reporter.progress(factsOf(assessment)), ...request });
}
function verdictOf(outcome) {
    return { ...factsOf(outcome), result: outcome.result, failureReason: outcome.failureReason };
}
function factsOf(assessment) {
    const { message, targets, findings, elapsedMs, timeoutMs, window } = assessment;
    return { message, targets, findings, gate: { elapsedMs, timeoutMs, window } };
}

;// CONCATENATED MODULE: ./src/commands/deploy.ts



/** Applies a plan that has been approved, then gates. An empty plan is gated too: a re-run must stay red. */
function deploy(job, release) {
    const { session, gate, plan, source, describe = factsOf } = release;
    const onRound = (assessment) => job.reporter.progress(describe(assessment));
    return recorded(job, source, plan, async () => {
        if (!plan.summary.hasChanges)
            return { outcome: await watch(job, gate, { state: plan.priorState, onRound }) };
        const baseline = await gate.baseline(plan.priorState);
        try {
            await session.apply(plan);
        }
        catch (error) {
            if ((0,failure/* toFailure */.w2)(error).reason === 'apply-failed')
                await job.reporter.attempt(glance(job, release, baseline));
            throw error;
        }
        const state = await stateAfterApply(session);
        return { baseline, outcome: await watch(job, gate, { state, baseline, onRound }) };
    });
}
/** The read's own failure would not say that the release is out. */
async function stateAfterApply(session) {
    try {
        return await session.state();
    }
    catch (error) {
        const { reason, message, detail } = (0,failure/* toFailure */.w2)(error);
        const advice = { fix: 'Run the gate command to see whether the fleet is healthy.', detail };
        throw reason === 'cancelled'
            ? new failure/* Failure */.HR(reason, 'The plan was applied, but the run was cancelled before the gate.', advice)
            : new failure/* Failure */.HR('cloud-access', `The plan was applied, but the gate could not read the new state. ${message}`, advice);
    }
}
/** After a failed apply, people need to know whether the fleet still serves. */
async function glance({ reporter }, { session, gate, describe }, baseline) {
    const assessment = await gate.glance({ state: await session.state(), baseline });
    reporter.note(describe?.(assessment) ?? { targets: assessment.targets, findings: assessment.findings });
}

// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(6584);
// EXTERNAL MODULE: ./src/github/comments.ts + 1 modules
var comments = __webpack_require__(9613);
// EXTERNAL MODULE: ./src/github/pull-request.ts
var pull_request = __webpack_require__(2524);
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
    return github.call({ to: 'read the default branch', needs: 'contents: read' }, async ({ rest }) => (await rest.repos.get(github.repo)).data.default_branch);
}
/** How many of the branch's commits this commit lacks. */
function countBehind(github, commit, branch) {
    return github.call({ to: `compare the commit with ${branch}`, needs: 'contents: read' }, async ({ rest }) => {
        const basehead = `${branch}...${commit}`;
        return (await rest.repos.compareCommitsWithBasehead({ ...github.repo, basehead, per_page: 1 })).data
            .behind_by;
    });
}

;// CONCATENATED MODULE: ./src/commands/audience.ts
function stackComment({ stack, withoutTerraform }, pullNumber) {
    if (pullNumber === undefined)
        return undefined;
    // Labels tell how many stacks a comment command could mean, and a bare gate is not one of them.
    return { pullNumber, key: stack.key, label: withoutTerraform ? undefined : stack.label };
}

;// CONCATENATED MODULE: ./src/commands/review.ts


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
    // Times have whole seconds, and a tie proves nothing.
    const cameFirst = Date.parse(posted.postedAt ?? '') < Date.parse(at);
    if (!cameFirst)
        return notReviewed(`The plan was posted after the ${name}.`);
    return posted.id === plan.id ? undefined : planChanged(differences(posted, plan));
}
/**
 * A comment's run takes its inputs from the default branch's workflow. Where the pull request changes them,
 * the reviewed changes vanish from the plan, and gating the old fleet would pass for deploying them.
 */
function judgeEmptied(posted, plan, head) {
    if (posted?.commit !== head || posted.used)
        return undefined;
    const names = differences(posted, plan);
    const variables = names.filter((name) => name.startsWith('var.'));
    return variables.length > 0 && names.length > variables.length ? planChanged(names) : undefined;
}
function planChanged(names) {
    const where = names.length > 0 ? ` in ${(0,words/* listSome */.XT)(names, 10)}` : '';
    return new failure/* Failure */.HR('plan-changed', `The plan differs from the reviewed one${where}.`);
}
function notReviewed(message) {
    return new failure/* Failure */.HR('not-reviewed', message);
}
/** The record is encoded, so the names in it are redacted beforehand. */
function recordable({ id, parts }, redactor) {
    const entries = Object.entries(parts).map(([name, hash]) => [redactor.redact(name), hash]);
    return { id, parts: Object.fromEntries(entries) };
}
function differences({ parts: before }, { parts: after }) {
    if (!before)
        return [];
    return Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name]);
}

;// CONCATENATED MODULE: ./src/commands/approval.ts






/** Decides whether a plan may be applied. A refusal is returned; only a failure to find out is thrown. */
async function approve(job, request, plan) {
    const { config, trigger } = job;
    // A job that is re-run after its apply has only the gate left to do, and its preview is not made again.
    const previewed = plan.hasChanges ? config.previewedPlanId : undefined;
    const mismatch = otherIdNamed(plan, [config.planId, previewed, request.id?.toLowerCase()]);
    if (mismatch)
        return mismatch;
    if (!plan.hasChanges)
        return approveEmpty(job, request, plan);
    if (config.autoApprove || config.planId !== undefined)
        return 'other';
    if (plan.destroy)
        return notReviewed('A destroy needs its plan-id, or auto-approve.');
    if (trigger.comment)
        return approveComment(job, request, plan, trigger.comment);
    if (trigger.name === 'push')
        return approveMerge(job, request, plan);
    if (trigger.name === 'workflow_dispatch')
        return approveDispatch(job);
    return notReviewed(`A "${trigger.name}" event approves no plan.`);
}
/** Every id that is given must be the plan's. */
function otherIdNamed(plan, given) {
    const otherId = given.find((id) => id !== undefined && id !== plan.id);
    if (otherId === undefined)
        return undefined;
    return new failure/* Failure */.HR('plan-changed', `The plan is now ${plan.id}, not ${otherId}.`);
}
async function approveEmpty(job, { pull, ref }, plan) {
    if (!job.trigger.comment || !pull)
        return 'other';
    const posted = await readPostedPlan(job, pull.number);
    return judgeEmptied(posted, recordable(plan, job.redactor), ref) ?? 'other';
}
async function approveComment(job, request, plan, { pullNumber = 0, createdAt }) {
    // Whatever stopped the first attempt, the comment was written for the world as it was then.
    if (job.trigger.isRerun)
        return notReviewed('A re-run does not repeat the approval of a comment.');
    const posted = await readPostedPlan(job, pullNumber);
    // A comment that names the plan's id says by itself what its author has seen.
    if (request.id !== undefined && !(posted?.id === plan.id && posted.used))
        return posted?.id === plan.id ? 'review' : 'other';
    const occasion = { name: 'comment', at: createdAt, head: request.ref };
    return judgeReview(posted, recordable(plan, job.redactor), occasion) ?? 'review';
}
async function approveMerge(job, request, plan) {
    const { commit, branch } = job.trigger;
    // GitHub links a commit to its pull request a moment after the push.
    const pull = request.pull ?? (branch === undefined ? undefined : await (0,pull_request/* findMerged */.cM)(job.github, commit, branch));
    if (pull?.mergedAt === undefined)
        return notReviewed('This push does not merge a pull request.');
    job.reporter.address({ comment: stackComment(job.config, pull.number) });
    const occasion = { name: 'merge', at: pull.mergedAt, head: pull.head };
    const posted = await readPostedPlan(job, pull.number);
    return judgeReview(posted, recordable(plan, job.redactor), occasion) ?? 'review';
}
async function approveDispatch({ trigger, github }) {
    const branch = trigger.defaultBranch ?? (await readDefaultBranch(github));
    if (trigger.branch !== branch)
        return notReviewed(`A manual run approves a plan only on the default branch, ${branch}.`);
    if (trigger.isRerun && (await countBehind(github, trigger.commit, branch)) > 0)
        return notReviewed(`This re-run is for an older commit than ${branch} has now, and could undo what came since.`);
    return 'other';
}
async function readPostedPlan({ github, config }, pullNumber) {
    // With comments off, a plan could not be marked as used.
    if (config.comment === 'off')
        return undefined;
    const records = await new comments/* Comments */.H(github, pullNumber).records();
    return records.find(({ key }) => key === config.stack.key)?.plan;
}

;// CONCATENATED MODULE: ./src/commands/proposal.ts





/** Ends the run by posting a plan for review, with the record that lets a comment or a merge approve it. */
async function propose(job, request, plan, ending) {
    const { reporter, redactor } = job;
    const offered = { ...recordable(plan, redactor), commit: request.ref, used: false };
    reporter.note({ ...ending, applyCommand: applyCommandFor(job, request, plan) });
    try {
        await reporter.post((current) => {
            if (plan.destroy)
                return undefined;
            // Planning the same thing again must not void a comment or a merge that is waiting for its turn.
            const isSame = current?.id === offered.id && current.commit === offered.commit && !current.used;
            return isSame ? current : offered;
        });
    }
    catch (error) {
        reporter.address({ status: reporter.audience.status });
        reporter.note({ applyCommand: undefined });
        const isReadOnly = error instanceof client/* GitHubFailure */.iK && error.forbidden;
        if (ending.result === 'planned' && plan.hasChanges && !isReadOnly)
            throw error;
        reporter.warn(error, 'The plan is in the job summary.');
    }
}
/** Clears a plan for applying, and marks it as used. False when the run ends here, refused or previewed. */
async function clear(job, request, plan) {
    const { config, reporter } = job;
    const approval = await approve(job, request, plan);
    if (approval instanceof failure/* Failure */.HR)
        return refuse(job, request, plan, approval);
    if (config.preview) {
        reporter.address({});
        reporter.note({
            result: 'planned',
            message: `Plan ${plan.id} may be applied. This preview changed nothing.`,
        });
        return false;
    }
    reporter.note({ message: plan.hasChanges ? `Applying plan ${plan.id}.` : 'There is nothing to apply.' });
    try {
        await spend(job, plan, approval);
    }
    catch (error) {
        if (error instanceof failure/* Failure */.HR && error.reason === 'not-reviewed')
            return refuse(job, request, plan, error);
        if (approval === 'review')
            throw error;
        reporter.warn(error);
    }
    return true;
}
function spend({ reporter }, plan, approval) {
    let hasSpent = false;
    return reporter.post((current) => {
        // A second look, since another run may have come between. A retry finds this run's own mark.
        if (approval === 'review' && (current?.id !== plan.id || (current.used && !hasSpent)))
            throw notReviewed('Another run has just used or replaced the posted plan.');
        hasSpent = true;
        return current && { ...current, used: true, parts: undefined };
    });
}
async function refuse(job, request, plan, refusal) {
    const command = applyCommandFor(job, request, plan);
    const how = `${command ? `comment "${command}", or ` : ''}run with "plan-id: ${plan.id}"`;
    const fix = `Nothing was changed. Review the new plan, then ${how}.`;
    await propose(job, request, plan, { ...(0,commands_reporter/* endingOf */.z)(refusal), fix });
    return false;
}
function applyCommandFor({ config }, { pull }, plan) {
    const isOffered = config.comment !== 'off' && !config.applyRequires.includes('merged');
    return isOffered && pull?.open && !pull.fromFork && !plan.destroy
        ? `/terraform apply ${config.stack.label}`
        : undefined;
}

;// CONCATENATED MODULE: ./src/commands/rollback/destination.ts
/** After a failed release: the newest deployment that was healthy. */
async function lastHealthy(history) {
    for await (const deployment of history)
        if (await deployment.isHealthy())
            return deployment;
    return undefined;
}
/** Whether returning to `destination` takes back the newest release and nothing else. */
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
 * On request: the newest healthy deployment before the release that runs now. So a second rollback goes
 * further back, and never forward to the release that the first one left; one that failed is tried again.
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
 * How to record a rollback to `destination`. It restores the deployment that first made that release:
 * an empty plan only confirms the one before it, and a rollback repeats an earlier one.
 */
async function sourceOf(destination, history) {
    const { commit, targets } = destination.record;
    for await (const { id, record } of history) {
        if (id <= destination.id && record.changed)
            return { commit, targets, restores: record.restores ?? id };
    }
    return { commit, targets, restores: destination.id };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
var external_node_os_default = /*#__PURE__*/__webpack_require__.n(external_node_os_);
;// CONCATENATED MODULE: ./src/git/worktree.ts






/** Checks a commit out in a temporary folder, and leaves the job's own checkout as it is. */
async function addWorktree(request) {
    const { repository, commit, env, signal } = request;
    if (!/^([\da-f]{40}|[\da-f]{64})$/i.test(commit))
        throw new failure/* Failure */.HR('init-failed', 'The commit to check out is not a full commit id.');
    if (!(await git(repository, ['cat-file', '-e', `${commit}^{commit}`], env)).ok) {
        // Without a depth, git would fetch the whole history; with one, it would cut a full clone short.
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
        // A partial clone fetches the files only now.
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
        throw new failure/* Failure */.HR('cancelled', 'The run was cancelled while it checked out an earlier commit.');
    throw new failure/* Failure */.HR('init-failed', `Commit ${(0,words/* shortCommit */.Ax)(commit)} could not be checked out.`, {
        fix: 'The job needs a git checkout and contents: read, and the commit must still exist on the remote.',
        detail: result.text,
    });
}
/** In the environment, where neither a process listing nor a file shows it. The empty value drops a stale header. */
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

;// CONCATENATED MODULE: ./src/commands/rollback/earlier-session.ts

/** Opens the recorded commit with the recorded variables, on today's state, and cleans up on every exit. */
async function withEarlierSession({ config, env, signal, reporter }, today, record, work) {
    const { repository, module } = config.terraform;
    // A bundled module with no variable files takes nothing from the repository, which need not be checked out.
    const needsCode = module === undefined || record.varFiles.length > 0;
    const worktree = needsCode
        ? await addWorktree({ repository, commit: record.commit, env, signal, token: config.githubToken })
        : undefined;
    try {
        const session = await today.at(worktree?.directory ?? repository, record);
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

;// CONCATENATED MODULE: ./src/commands/rollback/eligibility.ts

/** What a failed release broke; or, as a sentence, why it is no case for a rollback. Pure. */
function assessDamage(outcome, baseline, oneStepBack) {
    if (outcome.failureReason === 'cloud-access')
        return 'The cloud could not be read, so nothing shows that the release is bad.';
    if (!baseline)
        return 'This run changed nothing, so it has nothing to take back.';
    if (outcome.findings.some(({ code }) => code === 'superseded'))
        return 'Something else has changed a fleet since this apply, and a rollback would overwrite that.';
    const groups = outcome.targets.filter(({ role }) => role === 'group');
    const failed = groups.filter(({ id }) => outcome.culprits.includes(id));
    if (failed.length === 0)
        return 'No fleet has failed, stalled or shown a sick new instance.';
    const broken = failed.filter(({ id }) => baseline.passing.has(id));
    if (broken.length === 0) {
        const names = (0,words/* listSome */.XT)(failed.map(({ name }) => name));
        return `This apply did not break ${names}, which was not healthy before it, and a rollback could undo a fix.`;
    }
    // An earlier release that would be taken back too may have fixed any of them.
    const mended = groups.filter((group) => !failed.includes(group) && (!oneStepBack || baseline.doubtful.has(group.id)));
    return {
        broken: broken.flatMap(({ address }) => address ?? []),
        mended: mended.map(({ address, name }) => address ?? name),
    };
}

// EXTERNAL MODULE: ./src/clouds/url.ts
var clouds_url = __webpack_require__(6115);
;// CONCATENATED MODULE: ./src/commands/rollback/gate.ts



/** Today's `health-urls` may name an output that the earlier code lacks. That must not stop a rollback. */
function rollbackGate(job, { outputs }) {
    const urls = job.config.gate.urls.filter((url) => {
        try {
            (0,clouds_url/* checkUrlOutputs */.GT)(url, outputs);
            return true;
        }
        catch (error) {
            job.log.warning(`A URL is left out of the rollback's gate. ${(0,failure/* messageOf */.bD)(error)}`);
            return false;
        }
    });
    return gateFor(job, urls);
}

// EXTERNAL MODULE: ./src/terraform/fleet-types.ts
var fleet_types = __webpack_require__(6692);
// EXTERNAL MODULE: ./src/core/json.ts
var json = __webpack_require__(6153);
;// CONCATENATED MODULE: ./src/terraform/rollback-guard.ts



/** The attributes by which a fleet names its templates. */
const TEMPLATE_REFERENCES = ['version', 'launch_template', 'launch_configuration', 'mixed_instances_policy'];
/** A rollback may delete or replace only templates, and may create no fleet. */
function guardRollback({ changes }) {
    if (changes.every(({ action }) => action === 'move' || action === 'import')) {
        return {
            kind: 'no-changes',
            message: 'The rollback would change nothing, so the cause is not in the code or the recorded variables. It may be a TF_VAR_ variable, a secret or an image family.',
        };
    }
    const forbidden = changes.filter(isForbidden);
    if (forbidden.length === 0)
        return { kind: 'safe' };
    const renamed = renamedFleet(changes);
    if (renamed !== undefined) {
        return {
            kind: 'renamed',
            message: `The rollback would destroy ${renamed.now} and create ${renamed.earlier}: the fleet was renamed since, and the earlier code has no moved block to follow it.`,
        };
    }
    const deeds = forbidden.map(({ action, address }) => `${action} ${address}`);
    return {
        kind: 'unsafe',
        message: `The rollback would ${(0,words/* listSome */.XT)(deeds, 5)}, but it may delete or replace only templates, and create no fleet.`,
    };
}
/** What to target when the whole plan fails the guard: the failed fleets, and the templates that they name. */
function rollbackTargets(state, fleetAddresses) {
    const wanted = new Set(fleetAddresses);
    const fleets = state.resources.filter(({ address }) => wanted.has(address));
    const references = new Set(fleets
        .flatMap(({ values }) => TEMPLATE_REFERENCES.flatMap((key) => (0,json/* scalarsIn */.PX)(values[key])))
        .map(canonicalName));
    // Terraform follows references by itself, but not a template that is named literally with `$Latest`.
    const templates = state.resources.filter((resource) => fleet_types/* TEMPLATE_TYPES */.$h.has(resource.type) && namesOf(resource).some((name) => references.has(name)));
    return [...fleets, ...templates].map(({ address }) => address);
}
/** The addresses that a targeted plan leaves as the failed release made them. */
function notReverted(whole, targeted) {
    const reverted = new Set(targeted.changes.map(({ address }) => address));
    return [...new Set(whole.changes.map(({ address }) => address))].filter((address) => !reverted.has(address));
}
function isForbidden({ action, type }) {
    if (action === 'create')
        return fleet_types/* FLEET_TYPES */.hs.has(type);
    return (action === 'delete' || action === 'replace' || action === 'forget') && !fleet_types/* TEMPLATE_TYPES */.$h.has(type);
}
function renamedFleet(changes) {
    const fleets = changes.filter(({ type }) => fleet_types/* FLEET_TYPES */.hs.has(type));
    for (const gone of fleets.filter(({ action }) => action === 'delete')) {
        const created = fleets.find(({ action, type }) => action === 'create' && type === gone.type);
        if (created)
            return { now: gone.address, earlier: created.address };
    }
    return undefined;
}
function namesOf({ type, values }) {
    // On GCP a bare name is that of a version.
    return (0,json/* scalarsIn */.PX)([values.id, values.self_link, type.startsWith('aws_') && values.name]).map(canonicalName);
}
/** A GCP link may have any host and API version, and a `?uniqueId`. */
function canonicalName(reference) {
    return reference.replace(/^https?:.*?\/projects\//, 'projects/').replace(/\?.*/, '');
}

;// CONCATENATED MODULE: ./src/commands/rollback/safe-plan.ts




/**
 * The whole plan if it passes the guard, else one that is targeted at the broken fleets; with no
 * `damage`, at every fleet that both releases have. Throws, with the likely cause, if neither passes.
 */
async function planRollback(session, releaseTargets, damage) {
    const whole = await session.plan({ targets: releaseTargets });
    const verdict = guardRollback(whole.summary);
    if (verdict.kind === 'no-changes')
        throw refusal(verdict.message);
    // A firewall rule can cure a fleet as well as a template can, so no whole plan is trusted to spare one.
    const objection = verdict.kind === 'safe' ? undoneFix(damage?.mended ?? []) : verdict.message;
    if (objection === undefined)
        return { plan: whole, notReverted: [] };
    const targets = rollbackTargets(whole.priorState, damage?.broken ?? survivingFleets(whole));
    if (targets.length === 0)
        throw refusal(objection);
    const plan = await session.plan({ targets }).catch((error) => {
        // Terraform refuses to target around a `moved` block, for one.
        throw error instanceof failure/* Failure */.HR && error.reason === 'plan-failed'
            ? refusal(objection, error.detail)
            : error;
    });
    const second = guardRollback(plan.summary);
    if (second.kind === 'no-changes')
        throw refusal(`${objection} The fleets themselves have nothing to revert.`);
    if (second.kind !== 'safe')
        throw refusal(verdict.kind === 'renamed' ? objection : second.message);
    const undone = undoneFix((damage?.mended ?? []).filter((address) => touches(plan.summary, address)));
    if (undone !== undefined)
        throw refusal(undone);
    return { plan, notReverted: notReverted(whole.summary, plan.summary) };
}
function undoneFix(mended) {
    if (mended.length === 0)
        return undefined;
    return `The rollback could undo a fix to ${(0,words/* listSome */.XT)(mended)}, which this release did not break.`;
}
function touches({ changes, rolls }, address) {
    return [...changes, ...rolls].some((change) => change.address === address);
}
function survivingFleets({ priorState, summary }) {
    const deleted = new Set(summary.changes.filter(({ action }) => action === 'delete').map(({ address }) => address));
    return priorState.resources
        .filter(({ type, address }) => fleet_types/* FLEET_TYPES */.hs.has(type) && !deleted.has(address))
        .map(({ address }) => address);
}
function refusal(message, detail) {
    return new failure/* Failure */.HR('plan-failed', message, {
        fix: 'Fix or revert the change in code, and apply that.',
        detail,
    });
}

// EXTERNAL MODULE: ./src/health/verdict.ts
var verdict = __webpack_require__(415);
;// CONCATENATED MODULE: ./src/commands/rollback/verdict.ts


/** What the gate's outcome says of a rollback to `commit`. `broken` are the fleets that it was made for. */
function judgeRecovery({ failureReason, targets }, commit, broken = []) {
    const destination = `commit ${(0,words/* shortCommit */.Ax)(commit)}`;
    if (failureReason === undefined)
        return { status: 'recovered', message: `Returned to ${destination}.` };
    const isSick = failureReason === 'health-failed' || failureReason === 'health-timeout';
    const healed = broken.every((address) => targets.some((one) => one.address === address && (0,verdict/* passes */.W)(one.status)));
    if (isSick && broken.length > 0 && healed) {
        return {
            status: 'failed',
            message: `The rollback to ${destination} restored ${(0,words/* listSome */.XT)(broken)}, but the gate still fails.`,
        };
    }
    const trouble = isSick ? 'is itself unhealthy' : 'was applied, but its health is unknown';
    return { status: 'failed', message: `The rollback to ${destination} ${trouble}.` };
}

;// CONCATENATED MODULE: ./src/commands/rollback/automatic.ts










/** Tries once to take a failed release back. The report keeps that release's cause, and the job still fails. */
async function recover(job, release, failed) {
    const ending = await attempt(job, release, failed).catch((error) => stopped(job, 'refused', error));
    const result = ending.status === 'recovered' ? 'rolled-back' : 'failed';
    job.reporter.note({ ...recoveryWith(job, ending), result });
}
async function attempt(job, { session }, failed) {
    const { reporter, log, github, config } = job;
    const destination = await lastHealthy((0,deployments/* pastDeployments */.xb)(github, config.stack.key));
    if (!destination)
        return { status: 'not-attempted', message: NO_HEALTHY_RECORD };
    const oneStepBack = await isOneStepBack(destination, (0,deployments/* pastDeployments */.xb)(github, config.stack.key));
    const damage = assessDamage(failed.outcome, failed.baseline, oneStepBack);
    if (typeof damage === 'string')
        return { status: 'not-attempted', message: damage };
    const { record } = destination;
    const message = `Returning to commit ${(0,words/* shortCommit */.Ax)(record.commit)}.`;
    log.info(`The release failed. ${message}`);
    reporter.progress(recoveryWith(job, { commit: record.commit, message }));
    const source = await sourceOf(destination, (0,deployments/* pastDeployments */.xb)(github, config.stack.key));
    return withEarlierSession(job, session, record, async (earlier) => {
        const { plan, notReverted } = await planRollback(earlier, record.targets, damage);
        reporter.progress(recoveryWith(job, { notReverted }));
        const gate = rollbackGate(job, plan);
        const partial = notReverted.length > 0;
        return restore(job, { session: earlier, gate, plan, source: { ...source, partial } }, damage).catch((error) => stopped(job, 'failed', error));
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
    const { message, detail } = (0,failure/* toFailure */.w2)(error);
    if (detail)
        log.info(detail);
    return { status, message };
}
function recoveryWith({ reporter }, facts) {
    return { recovery: { ...(reporter.recovery ?? STARTED), ...facts } };
}
const STARTED = { status: 'running', message: '', notReverted: [], targets: [], findings: [] };
const NO_HEALTHY_RECORD = 'No healthy deployment of this stack is on record, as is the case on a first deploy, so there is nothing to return to.';

;// CONCATENATED MODULE: ./src/commands/addresses.ts


/** Terraform ignores an address that matches nothing, so a misspelt one would deploy nothing and pass. */
function checkAddresses({ targets, replace }, { summary, priorState }, log) {
    const changed = summary.changes.map(({ address }) => address);
    const untouched = replace.filter((address) => !changed.includes(address));
    if (untouched.length > 0) {
        throw (0,failure/* invalidInput */.aY)('replace', `the plan does not replace ${(0,words/* listSome */.XT)(untouched)}.`, 'Give the address of one instance, with its index or key, and keep it inside any target.');
    }
    // Only a warning: what an earlier run destroyed matches nothing either, nor does a data source.
    const known = [...changed, ...priorState.resources.map(({ address }) => address)];
    const unmatched = targets.filter((target) => !known.some((address) => isWithin(address, target)));
    if (unmatched.length > 0)
        log.warning(`target: no managed resource matches ${(0,words/* listSome */.XT)(unmatched)}.`);
}
function isWithin(address, target) {
    return address === target || address.startsWith(`${target}.`) || address.startsWith(`${target}[`);
}

;// CONCATENATED MODULE: ./src/commands/terraform.ts


/** Opens a session for `work`, and closes it on every exit. A gate on named targets never loads this code. */
async function withTerraform(job, work) {
    const { openTerraform } = await Promise.all(/* import() */[__webpack_require__.e(838), __webpack_require__.e(11), __webpack_require__.e(437)]).then(__webpack_require__.bind(__webpack_require__, 9437));
    const session = await openTerraform({ ...job, settings: job.config.terraform, stack: job.config.stack });
    try {
        return await work(session);
    }
    finally {
        await job.reporter.attempt(session.close());
    }
}
/** Plans as the inputs say, and puts the plan in the report. Refuses one that `health-urls` does not fit. */
async function makePlan(job, session, destroy = false) {
    const { targets, replace } = job.config.terraform;
    const plan = await session.plan({ targets, replace, destroy });
    checkAddresses({ targets, replace }, plan, job.log);
    job.reporter.note({ plan: plan.summary });
    if (!destroy)
        for (const url of job.config.gate.urls)
            (0,clouds_url/* checkUrlOutputs */.GT)(url, plan.outputs);
    return plan;
}

;// CONCATENATED MODULE: ./src/commands/apply.ts






async function apply(job, request) {
    const gate = gateFor(job);
    await withTerraform(job, async (session) => {
        const plan = await makePlan(job, session);
        if (!(await clear(job, request, plan.summary)))
            return;
        const release = { session, gate, plan, source: await checkedOut(job, request) };
        const deployed = await deploy(job, release);
        job.reporter.note(verdictOf(deployed.outcome));
        if (job.config.rollback && deployed.outcome.result === 'failed' && !job.signal.aborted) {
            await recover(job, release, deployed);
        }
    });
}
/** A workflow may check out another commit than its event's, and that is the one that gets deployed. */
async function checkedOut({ config: { terraform }, env }, { ref }) {
    return { commit: (await headCommit(terraform.repository, env)) ?? ref, targets: terraform.targets };
}

;// CONCATENATED MODULE: ./src/commands/destroy.ts



async function destroy(job, request) {
    await withTerraform(job, async (session) => {
        const plan = await makePlan(job, session, true);
        if (!(await clear(job, request, plan.summary)))
            return;
        if (plan.summary.hasChanges)
            await session.apply(plan);
        const deleted = plan.summary.changes.filter(({ action }) => action === 'delete');
        job.reporter.note({ result: 'destroyed', message: `Destroyed ${(0,words/* plural */.LS)(deleted.length, 'resource')}.` });
    });
}

;// CONCATENATED MODULE: ./src/commands/drift.ts



async function drift(job) {
    const gate = gateFor(job);
    const { summary, priorState } = await withTerraform(job, (session) => makePlan(job, session));
    const outcome = await watch(job, gate, { state: priorState });
    job.reporter.note(verdictOf(outcome));
    if (!summary.hasChanges || outcome.failureReason === 'cancelled')
        return;
    const names = [
        ...summary.changes.map(({ address }) => address),
        ...summary.outputs.map(({ path }) => `output.${path}`),
    ];
    const illHealth = outcome.result === 'failed' ? ` The gate failed too: ${outcome.message}` : '';
    job.reporter.note({
        result: 'failed',
        failureReason: 'drift',
        message: `What is deployed differs from the code in ${(0,words/* listSome */.XT)(names, 10)}.${illHealth}`,
        fix: 'Apply the code again, or change it to match.',
    });
}

// EXTERNAL MODULE: ./src/core/state.ts
var core_state = __webpack_require__(7066);
;// CONCATENATED MODULE: ./src/commands/gate.ts




async function gate_gate(job) {
    const health = gateFor(job);
    const state = job.config.withoutTerraform
        ? core_state/* EMPTY_STATE */.W
        : await withTerraform(job, (session) => session.state());
    const outcome = await watch(job, health, { state });
    if (outcome.targets.length === 0 && !job.signal.aborted) {
        throw new failure/* Failure */.HR('invalid-input', 'There is nothing to check: no group or load balancer was found.', {
            fix: 'Point working-directory or module at a deployed stack, or set health-targets or health-urls.',
        });
    }
    job.reporter.note(verdictOf(outcome));
}

// EXTERNAL MODULE: ./src/report/plan-counts.ts
var plan_counts = __webpack_require__(9172);
;// CONCATENATED MODULE: ./src/commands/plan.ts





async function plan(job, request) {
    const summary = await prepare(job).finally(() => yieldToLaterPush(job, request));
    const message = summary.hasChanges
        ? `Plan ${summary.id}: ${(0,plan_counts/* describeCounts */.wv)(summary)}.`
        : 'Nothing would change.';
    await propose(job, request, summary, { result: 'planned', message });
}
async function prepare(job) {
    const gate = gateFor(job);
    const { summary, priorState } = await withTerraform(job, (session) => makePlan(job, session, job.config.terraform.destroy));
    // Only for its warnings: a gate that cannot read is better found out before the apply.
    if (summary.hasChanges && !summary.destroy)
        await gate.baseline(priorState);
    return summary;
}
/** Runs may end out of order, and neither a slow one's plan nor its failure may replace that of a later push. */
async function yieldToLaterPush({ github, config, log, reporter }, { pull }) {
    if (!pull || config.comment === 'off')
        return;
    // If GitHub cannot be reached, posting fails next and says so.
    const now = await (0,pull_request/* readPullRequest */.DQ)(github, pull.number).catch(() => pull);
    if (now.head === pull.head && now.open)
        return;
    log.info('The pull request has moved on, so this run leaves its comment alone.');
    reporter.address({ status: reporter.audience.status });
}

;// CONCATENATED MODULE: ./src/github/reviews.ts



/** Whether the repository's own review rules are met. They are, where it has none. */
async function readReviewDecision(github, pull) {
    const decision = await readOwnDecision(github, pull.number);
    if (decision !== null)
        return decision;
    // GitHub can give no decision although a ruleset requires reviews.
    const required = await readRulesetApprovals(github, pull.base);
    if (required === 0)
        return 'APPROVED';
    const states = (await readWritersReviews(github, pull)).map(({ state }) => state);
    if (states.includes('CHANGES_REQUESTED'))
        return 'CHANGES_REQUESTED';
    return states.filter((state) => state === 'APPROVED').length >= required ? 'APPROVED' : 'REVIEW_REQUIRED';
}
/** The latest verdict of each writer but the author. */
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
        (error) => (/upgrade to github/i.test((0,failure/* messageOf */.bD)(error)) ? [] : (0,client/* ignoreNotFound */.Ko)(error)));
        const counts = (rules ?? []).map((rule) => rule.type === 'pull_request' ? (rule.parameters?.required_approving_review_count ?? 0) : 0);
        return Math.max(0, ...counts);
    });
}

;// CONCATENATED MODULE: ./src/github/apply-rules.ts




const CHECKS = {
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
async function checkApplyRules(github, pull, rules) {
    for (const rule of rules) {
        const breach = await CHECKS[rule](github, pull);
        if (breach) {
            const message = `The apply-requires rule "${rule}" does not hold: ${breach.problem}.`;
            throw new failure/* Failure */.HR('not-reviewed', message, { fix: breach.fix });
        }
    }
}

;// CONCATENATED MODULE: ./src/github/comment-command.ts
const COMMENT_VERBS = ['plan', 'apply', 'gate', 'rollback', 'unlock', 'help'];
const PLAN_ID = /^[0-9a-f]{12,64}$/i;
/**
 * Reads `/terraform VERB [label] [id]` from the first line; undefined for any other comment.
 * `ownLabel` settles whether a single word is a label or an id.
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
    if (first === undefined || second !== undefined || sameLabel(first, ownLabel))
        return { verb, label: first, id: second };
    return verb === 'unlock' || (verb === 'apply' && PLAN_ID.test(first))
        ? { verb, id: first }
        : { verb, label: first };
}
function sameLabel(a, b) {
    return a.toLowerCase() === b.toLowerCase();
}
function helpText(label) {
    return [
        `## Commands for \`${label}\``,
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

// EXTERNAL MODULE: ./src/github/feedback.ts
var feedback = __webpack_require__(9712);
;// CONCATENATED MODULE: ./src/commands/comment-request.ts








/** These change nothing: they need no label, and a step may run them whichever command the comment gives. */
const READ_ONLY = ['plan', 'gate', 'drift'];
/** These run the pull request's own code, which a merge has replaced. */
const NEED_OPEN_PULL = ['plan', 'apply'];
/** Decides whether a comment is a command for this stack, and whether it may run. */
async function readCommentRequest(job, comment) {
    const { config, github, reporter } = job;
    const { pullNumber } = comment;
    if (pullNumber === undefined)
        return { skip: 'The comment is not on a pull request.' };
    if (!comment.isNew)
        return { skip: 'Only a new comment can be a command.' };
    if (comment.byBot)
        return { skip: 'Comments by bots are ignored.' };
    const asked = parseCommentCommand(comment.body, config.stack.label);
    if (!asked)
        return { skip: 'The comment is not a /terraform command.' };
    if (asked.label !== undefined && !sameLabel(asked.label, config.stack.label))
        return { skip: `The comment is for another stack than ${config.stack.label}.` };
    const command = commandFor(asked, config.command);
    if (command === undefined)
        return { skip: `The comment does not ask for ${config.command}.` };
    // Until the command is accepted, whatever is said is a reply, and leaves the stack's comment alone.
    const replyKey = `${config.stack.key}-${comment.id}`;
    reporter.address({ comment: { pullNumber, key: replyKey } });
    await authorise(job, comment);
    if (command === 'help') {
        reporter.address({});
        const help = { record: { key: replyKey }, render: () => helpText(config.stack.label) };
        await reporter.attempt(new comments/* Comments */.H(github, pullNumber).write(replyKey, () => help));
        return { skip: 'Replied with the list of commands.' };
    }
    const pull = await (0,pull_request/* readPullRequest */.DQ)(github, pullNumber);
    checkState(pull, command);
    if (!READ_ONLY.includes(command) && !(await isAddressed(job, pull, asked)))
        return { skip: 'The only stack on this pull request is another one.' };
    const context = `Terraform Health Gate / ${command} ${config.stack.label}`;
    reporter.address({ ...reporter.audience, status: { commit: pull.head, context } });
    if (command === 'apply' || (command === 'rollback' && pull.open))
        await checkApplyRules(github, pull, config.applyRequires);
    return { command, ref: pull.open ? pull.head : job.trigger.commit, pull, id: asked.id };
}
function commandFor({ verb }, given) {
    if (given === 'destroy')
        throw (0,failure/* invalidInput */.aY)('command', 'destroy cannot be started by a comment.');
    if (given === 'auto' || given === verb || verb === 'help')
        return verb;
    return READ_ONLY.includes(given) ? given : undefined;
}
async function authorise({ github, reporter }, { id, author }) {
    const allowed = await canWrite(github, author);
    await reporter.attempt((0,feedback/* react */.wv)(github, id, allowed ? 'eyes' : '-1'));
    if (!allowed)
        throw new failure/* Failure */.HR('not-authorized', `${author} needs write permission to run /terraform commands.`);
}
function checkState({ number, fromFork, open, mergedAt }, command) {
    if (fromFork) {
        throw new failure/* Failure */.HR('not-authorized', `Pull request #${number} comes from a fork, and commands never run one.`, {
            fix: 'Review its code, then push it to a branch of this repository.',
        });
    }
    if (!open && mergedAt === undefined)
        throw new failure/* Failure */.HR('invalid-input', `Pull request #${number} was closed without being merged.`);
    if (!open && NEED_OPEN_PULL.includes(command)) {
        throw new failure/* Failure */.HR('invalid-input', `Pull request #${number} is merged, so it is too late to ${command} it.`, {
            fix: 'Open a new pull request, or run the workflow on the default branch.',
        });
    }
}
/** Whether a command that changes something can only mean this stack. Throws if it could mean several. */
async function isAddressed({ config, github }, pull, asked) {
    const stacks = await new comments/* Comments */.H(github, pull.number).records();
    const isOwn = (label = '') => sameLabel(label, config.stack.label);
    if (stacks.filter(({ label, plan }) => isOwn(label) && plan?.commit === pull.head).length > 1)
        throw (0,failure/* invalidInput */.aY)('label', `several stacks are called ${config.stack.label}.`, 'Give each its own label.');
    if (asked.label !== undefined)
        return true;
    const labels = [...new Set(stacks.flatMap(({ label }) => label ?? []))];
    if (labels.length <= 1)
        return labels.every(isOwn);
    throw new failure/* Failure */.HR('invalid-input', `This pull request has several stacks: ${(0,words/* listSome */.XT)(labels, 10)}.`, {
        fix: `Name the one you mean, as in "/terraform ${asked.verb} ${config.stack.label}".`,
    });
}

;// CONCATENATED MODULE: ./src/commands/request.ts



const AUTO = {
    pull_request: 'plan',
    push: 'apply',
    workflow_dispatch: 'apply',
    schedule: 'drift',
};
/** Needs no checkout and no cloud credentials, so that it can run before either exists. */
async function readRequest(job) {
    const { comment } = job.trigger;
    const request = await (comment ? readCommentRequest(job, comment) : readEventRequest(job));
    if ('skip' in request || request.command === 'plan' || !job.config.terraform.destroy)
        return request;
    throw (0,failure/* invalidInput */.aY)('destroy', `only the plan command accepts it, and this run's command is ${request.command}.`, 'To destroy, run "plan" with "destroy: true", then "destroy" with the plan-id that it prints.');
}
async function readEventRequest(job) {
    const { config, trigger } = job;
    const { name, pull } = trigger;
    const command = config.command === 'auto' ? AUTO[name] : config.command;
    if (command === undefined) {
        const events = [...Object.keys(AUTO), 'issue_comment'].join(', ');
        throw (0,failure/* invalidInput */.aY)('command', `auto has no meaning for a "${name}" event.`, `Name a command, or use: ${events}.`);
    }
    if (!pull) {
        const followsMerge = name === 'push' && (command === 'apply' || command === 'gate');
        return { command, ref: trigger.commit, pull: followsMerge ? await tryFindMerged(job) : undefined };
    }
    // A fork's pull_request run has no secrets. Any other event would run its code with them.
    if (pull.fromFork && name !== 'pull_request')
        throw new failure/* Failure */.HR('not-authorized', `A "${name}" event never runs a pull request from a fork.`);
    const isMoot = command === 'plan' || (command === 'apply' && pull.mergedAt === undefined);
    if (!pull.open && isMoot)
        return { skip: `Pull request #${pull.number} is closed.` };
    return { command, ref: pull.mergedAt ? trigger.commit : pull.head, pull };
}
/** Here it only says where to comment. An apply that needs the review looks again, and fails. */
async function tryFindMerged({ github, trigger, config, log }) {
    if (trigger.branch === undefined || config.comment === 'off')
        return undefined;
    try {
        return await (0,pull_request/* findMerged */.cM)(github, trigger.commit, trigger.branch);
    }
    catch (error) {
        log.warning((0,failure/* messageOf */.bD)(error));
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/core/config.ts
var core_config = __webpack_require__(4489);
;// CONCATENATED MODULE: ./src/commands/rollback/requested.ts














/** The `rollback` command. */
async function rollback(job) {
    const { config, github, reporter } = job;
    (0,core_config/* requireEnvironment */.L3)(config.stack);
    // Only to refuse a malformed target before Terraform runs.
    gateFor(job);
    const destination = await previousHealthy((0,deployments/* pastDeployments */.xb)(github, config.stack.key));
    if (!destination) {
        throw new failure/* Failure */.HR('invalid-input', 'No healthy deployment before the current one is on record.', {
            fix: 'Deployments are recorded by applies that have the same stack and environment.',
        });
    }
    const { record } = destination;
    const commit = `commit ${(0,words/* shortCommit */.Ax)(record.commit)}`;
    const source = await sourceOf(destination, (0,deployments/* pastDeployments */.xb)(github, config.stack.key));
    await withTerraform(job, (today) => withEarlierSession(job, today, record, async (session) => {
        const { plan, notReverted } = await planRollback(session, record.targets, undefined);
        reporter.note({ plan: plan.summary });
        await requireApproval(job, plan.summary);
        if (config.preview) {
            reporter.note({ result: 'planned', message: `Plan ${plan.summary.id} returns to ${commit}.` });
            return;
        }
        reporter.progress({ message: `Returning to ${commit}.` });
        const gate = rollbackGate(job, plan);
        const partial = notReverted.length > 0;
        const { outcome } = await deploy(job, { session, gate, plan, source: { ...source, partial } });
        const recovery = judgeRecovery(outcome, record.commit);
        reporter.note({
            ...verdictOf(outcome),
            recovery: { ...recovery, commit: record.commit, notReverted, targets: [], findings: [] },
        });
    }));
}
/** As for an apply, less the review: the code that returns has been deployed before. */
async function requireApproval(job, plan) {
    const { config, trigger } = job;
    const mismatch = otherIdNamed(plan, [config.planId, config.previewedPlanId]);
    if (mismatch)
        throw refused(mismatch, plan);
    if (config.planId !== undefined)
        return;
    // If the first attempt went through, a second would go one release further back.
    if (trigger.isRerun)
        throw refused(notReviewed('A re-run does not repeat a rollback.'), plan);
    if (config.autoApprove || trigger.comment)
        return;
    const approval = trigger.name === 'workflow_dispatch'
        ? await approveDispatch(job)
        : notReviewed(`A "${trigger.name}" event approves no rollback.`);
    if (approval instanceof failure/* Failure */.HR)
        throw refused(approval, plan);
}
function refused({ reason, message }, { id }) {
    return new failure/* Failure */.HR(reason, message, {
        fix: `Nothing was changed. Review the plan, then run with "plan-id: ${id}".`,
    });
}

;// CONCATENATED MODULE: ./src/commands/unlock.ts


async function unlock(job, request) {
    const lockId = request.id ?? job.config.terraform.lockId;
    if (lockId === undefined) {
        const how = job.trigger.comment
            ? `Comment "/terraform unlock ${job.config.stack.label} LOCK_ID"`
            : 'Set it';
        throw (0,failure/* invalidInput */.aY)('lock-id', 'unlock needs the id of the lock.', `${how}; the run that met the lock names it.`);
    }
    await withTerraform(job, (session) => session.unlock(lockId));
    job.reporter.note({ result: 'unlocked', message: `Released the state lock ${lockId}.` });
}

;// CONCATENATED MODULE: ./src/commands/run.ts












/** Each notes its ending with the reporter, or throws. */
const COMMANDS = {
    plan: plan,
    apply: apply,
    gate: gate_gate,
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
        reporter.address({});
        reporter.note({ result: 'skipped', message: request.skip });
        return;
    }
    const { command, ref, pull } = request;
    onRequest(request);
    reporter.note({ command, commit: ref || undefined, message: `Running ${command}.` });
    if (config.resolveOnly) {
        reporter.address({});
        reporter.note({ result: 'resolved', message: `The event asks for ${command}.` });
        return;
    }
    if (job.trigger.comment && !config.withoutTerraform)
        await requireCheckout(job, request);
    reporter.address({ ...reporter.audience, comment: stackComment(config, config.prNumber ?? pull?.number) });
    // The job that follows a preview may never be approved, and would leave the status pending.
    if (!config.preview)
        await reporter.showStatus();
    await COMMANDS[command](job, request);
}
/** A comment's workflow checks out the default branch unless told otherwise, and a push may come between. */
async function requireCheckout({ config, env }, { command, ref }) {
    const found = await headCommit(config.terraform.repository, env);
    if (found === ref)
        return;
    const checkout = found === undefined ? 'There is no checkout' : `The checkout is commit ${(0,words/* shortCommit */.Ax)(found)}`;
    throw new failure/* Failure */.HR(command === 'apply' ? 'not-reviewed' : 'invalid-input', `${checkout}, but this comment is for commit ${(0,words/* shortCommit */.Ax)(ref)}.`, {
        fix: 'If there was a push, comment again. Otherwise check out the "ref" output of the resolve command.',
    });
}

// EXTERNAL MODULE: ./src/core/clock.ts
var clock = __webpack_require__(2257);
// EXTERNAL MODULE: ./src/action/announcement.ts
var announcement = __webpack_require__(8059);
// EXTERNAL MODULE: ./src/action/event.ts
var action_event = __webpack_require__(3566);
// EXTERNAL MODULE: ./src/action/handover.ts
var handover = __webpack_require__(7083);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 8 modules
var core = __webpack_require__(6058);
// EXTERNAL MODULE: ./src/report/index.ts + 12 modules
var src_report = __webpack_require__(5726);
;// CONCATENATED MODULE: ./src/action/outputs.ts





/** In a folder of its own, since a job may use the action several times. */
function newReportFile(env) {
    const folder = external_node_fs_default().mkdtempSync(external_node_path_default().join(env.RUNNER_TEMP || external_node_os_default().tmpdir(), 'health-gate-report-'));
    return external_node_path_default().join(folder, 'report.json');
}
/** The verdict for programs. Saving again replaces it. */
function saveReport(report, file) {
    external_node_fs_default().writeFileSync(file, (0,src_report/* renderJson */.hF)(report));
    setOutputs({
        result: report.result,
        'failure-reason': report.failureReason ?? '',
        'plan-id': report.plan?.id,
        'has-changes': report.plan?.hasChanges,
    });
}
function setOutputs(outputs) {
    for (const [name, value] of Object.entries(outputs))
        if (value !== undefined)
            core/* setOutput */.uH(name, value);
}
/** Redacted string by string, so that it stays JSON: a secret can be copied into an unmarked output. */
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
    return JSON.stringify(Object.fromEntries(visible.map(([name, { value }]) => [name, hide(value)])));
}

// EXTERNAL MODULE: ./src/action/step.ts + 1 modules
var action_step = __webpack_require__(2491);
;// CONCATENATED MODULE: ./src/action/main.ts











async function main(env) {
    const reportFile = newReportFile(env);
    (0,handover/* handOver */.C)('started', reportFile);
    setOutputs({ 'report-file': reportFile });
    const signal = listenForCancel();
    let step;
    let report;
    try {
        step = (0,action_step/* openStep */.b0)(env, signal, (audience) => (0,handover/* handOver */.C)('audience', audience));
        report = await work(step, env, signal, reportFile);
    }
    catch (error) {
        report = { ...(0,action_step/* blankReport */.VD)(env), ...(0,commands_reporter/* endingOf */.z)((0,failure/* toFailure */.w2)(error)) };
    }
    saveReport(report, reportFile);
    await (0,announcement/* announce */.i)(report, step?.mode ?? 'full');
    (0,handover/* handOver */.C)('ending', { result: report.result, failureReason: report.failureReason });
    if (report.failureReason)
        process.exitCode = 1;
    // An abandoned request must not hold the job up once everything has been said.
    setTimeout(() => process.exit(), 1000).unref();
}
async function work(step, env, signal, reportFile) {
    const { reporter, redactor, log } = step;
    // The runner kills this process ten seconds later, which Terraform may outlast.
    const onCancel = () => {
        log.info('The job was cancelled.');
        saveReport({ ...reporter.report, ...(0,commands_reporter/* endingOf */.z)(new failure/* Failure */.HR('cancelled', 'The job was cancelled.')) }, reportFile);
    };
    signal.addEventListener('abort', onCancel);
    try {
        const config = (0,core_config/* readConfig */.Xg)(action_step/* inputs */.QL, env, env.GITHUB_WORKSPACE || process.cwd());
        await run({
            ...step,
            config,
            env,
            signal,
            clock: clock/* systemClock */.m,
            trigger: (0,action_event/* readTrigger */.v)(env),
            modulesDirectory: external_node_path_default().resolve(process.argv[1] ?? '', '..', '..', 'terraform'),
            onProcess: (record) => (0,handover/* handOver */.C)('process', record),
            onDeployment: (id) => (0,handover/* handOver */.C)('deployment', id),
        }, (request) => publishRequest(request, config));
    }
    catch (error) {
        reporter.note((0,commands_reporter/* endingOf */.z)((0,failure/* toFailure */.w2)(error)));
    }
    signal.removeEventListener('abort', onCancel);
    const report = await reporter.finish();
    setOutputs({
        'terraform-outputs': reporter.outputs && publicOutputs(reporter.outputs, redactor),
        'comment-url': reporter.commentUrl,
    });
    return report;
}
function publishRequest({ command, ref, pull }, { stack, prNumber }) {
    (0,handover/* handOver */.C)('subject', { command, label: stack.label, commit: ref });
    setOutputs({ command, ref, 'pr-number': prNumber ?? pull?.number, 'stack-key': stack.key });
}
/** The runner sends SIGINT, then SIGTERM. Both are swallowed, and only the first has any effect. */
function listenForCancel() {
    const controller = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM'])
        process.on(name, () => controller.abort());
    return controller.signal;
}


/***/ }),

/***/ 6692:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $h: () => (/* binding */ TEMPLATE_TYPES),
/* harmony export */   hs: () => (/* binding */ FLEET_TYPES),
/* harmony export */   im: () => (/* binding */ SIZE_ATTRIBUTES),
/* harmony export */   w6: () => (/* binding */ MIG_TYPES)
/* harmony export */ });
const MIG_TYPES = [
    'google_compute_instance_group_manager',
    'google_compute_region_instance_group_manager',
];
/** The resources that are, or own, a group of instances. */
const FLEET_TYPES = new Set([
    ...MIG_TYPES,
    'google_compute_instance_group',
    'google_container_cluster',
    'google_container_node_pool',
    'aws_autoscaling_group',
    'aws_eks_node_group',
]);
/** The resources that say what an instance runs. They hold no data, and serve nothing by themselves. */
const TEMPLATE_TYPES = new Set([
    'google_compute_instance_template',
    'google_compute_region_instance_template',
    'aws_launch_template',
    'aws_launch_configuration',
]);
/** The attributes that an autoscaler changes behind Terraform's back. */
const SIZE_ATTRIBUTES = new Set(['target_size', 'desired_capacity', 'node_count', 'desired_size']);


/***/ })

};
