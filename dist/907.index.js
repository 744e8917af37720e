export const id = 907;
export const ids = [907];
export const modules = {

/***/ 6395:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   De: () => (/* binding */ parsePlace),
/* harmony export */   Di: () => (/* binding */ targetGroupLink),
/* harmony export */   GL: () => (/* binding */ instanceLink),
/* harmony export */   Z0: () => (/* binding */ groupNamed),
/* harmony export */   g9: () => (/* binding */ parseTargetGroup),
/* harmony export */   hb: () => (/* binding */ parseGroup),
/* harmony export */   uy: () => (/* binding */ groupLink),
/* harmony export */   zo: () => (/* binding */ isInstanceId)
/* harmony export */ });
const GROUP = /^arn:[^:]+:autoscaling:[^:]+:\d+:autoScalingGroup:[^:]*:autoScalingGroupName\/(.+)$/;
const TARGET_GROUP = /^arn:[^:]+:elasticloadbalancing:[^:]+:\d+:targetgroup\/([^/]+)\/[^/]+$/;
const CONSOLES = {
    'aws-cn': 'console.amazonaws.cn',
    'aws-us-gov': 'console.amazonaws-us-gov.com',
};
function placeOf(arn) {
    const [, partition = '', , region = '', account = ''] = arn.split(':');
    return { partition, region, account };
}
/** Undefined unless the text is an ARN with a region and an account. */
function parsePlace(arn) {
    return /^arn:[^:]+:[^:]+:[^:]+:\d+:/.test(arn) ? placeOf(arn) : undefined;
}
function parse(pattern, arn) {
    const name = pattern.exec(arn)?.[1];
    return name === undefined ? undefined : { ...placeOf(arn), arn, name };
}
const parseGroup = (arn) => parse(GROUP, arn);
const parseTargetGroup = (arn) => parse(TARGET_GROUP, arn);
/** A group of which only the name is known. `*` stands for its UUID, as it does in an IAM policy. */
function groupNamed({ partition, region, account }, name) {
    const arn = `arn:${partition}:autoscaling:${region}:${account}:autoScalingGroup:*:autoScalingGroupName/${name}`;
    return { partition, region, account, arn, name };
}
function consolePage({ partition, region }, page) {
    return `https://${CONSOLES[partition] ?? 'console.aws.amazon.com'}/ec2/home?region=${region}#${page}`;
}
const groupLink = (group) => consolePage(group, `AutoScalingGroupDetails:id=${encodeURIComponent(group.name)}`);
const targetGroupLink = (targetGroup) => consolePage(targetGroup, `TargetGroup:targetGroupArn=${targetGroup.arn}`);
const instanceLink = (place, id) => consolePage(place, `InstanceDetails:instanceId=${id}`);
const isInstanceId = (id) => id.startsWith('i-');


/***/ }),

/***/ 43739:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ openGate)
});

// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/core/input-reader.ts
var input_reader = __webpack_require__(54471);
// EXTERNAL MODULE: ./src/core/duration.ts
var duration = __webpack_require__(98571);
// EXTERNAL MODULE: ./src/health/verdict.ts
var health_verdict = __webpack_require__(10415);
;// CONCATENATED MODULE: ./src/health/instance.ts

const NO_REPORT = { health: 'pending', state: 'UNKNOWN', reason: 'no health reported yet' };
/** Joins what its group and each load balancer say of one instance. Healthy takes a yes from all. */
function judgeInstance(member, group, testimonies) {
    const check = member.check ?? (group.checked ? NO_REPORT : undefined);
    const doubts = [
        ...(check ? [{ signal: check, prefix: '' }] : []),
        ...testimonies.map(({ balancer, signal }) => ({ signal, prefix: `load balancer ${balancer.name}: ` })),
    ]
        .filter(({ signal }) => signal.health !== 'healthy')
        .map(({ signal, prefix }) => ({ ...signal, reason: prefix + (signal.reason ?? signal.state) }));
    const sickness = member.running && !member.leaving ? doubts.find(({ health }) => health === 'sick') : undefined;
    const obstacle = sickness?.reason ?? lifecycleObstacle(member) ?? doubts[0]?.reason;
    const verified = group.checked || testimonies.length > 0;
    const passed = verified ? 'healthy' : 'unverified';
    return {
        name: member.name,
        zone: member.zone,
        version: member.version,
        current: member.current,
        state: member.state,
        check: check?.state,
        balancers: testimonies.map(({ balancer: { id, name }, signal }) => ({
            id,
            name,
            state: signal.state,
            healthy: signal.health === 'healthy',
        })),
        status: obstacle === undefined ? passed : 'converging',
        sick: sickness !== undefined,
        serving: verified ? member.running && !member.leaving && doubts.length === 0 : undefined,
        reason: obstacle ?? (verified ? 'healthy' : 'running, with no health check'),
        link: member.link,
    };
}
function lifecycleObstacle(member) {
    if (member.leaving)
        return member.unsettled ?? 'being removed';
    if (!member.current)
        return 'on an old version';
    return member.unsettled ?? (member.running ? undefined : 'not running');
}
function countServing(instances) {
    return instances.filter(({ serving }) => serving).length;
}
/** Sick first, then the new ones that are not ready, then old ones, then the healthy. */
function worstFirst(instances) {
    const rank = ({ sick, current, status }) => (0,health_verdict/* passes */.W)(status) ? 4 : (sick ? 0 : 2) + (current ? 0 : 1);
    return instances.toSorted((a, b) => rank(a) - rank(b) || (a.name < b.name ? -1 : 1));
}

// EXTERNAL MODULE: ./src/health/opinions.ts
var opinions = __webpack_require__(37667);
;// CONCATENATED MODULE: ./src/health/window.ts
/** The time for which a condition has been seen to hold, such as that every target passes. */
class StabilityWindow {
    bankedMs = 0;
    /** The current run of rounds that show it: from the end of its first to the start of its last. */
    run;
    openedAt;
    paused = false;
    hold(roundStartedAt, roundEndedAt) {
        const from = this.run?.from ?? roundEndedAt;
        this.run = { from, to: Math.max(from, roundStartedAt) };
        this.openedAt ??= roundEndedAt;
    }
    /** A round that could not be read proves nothing, so the time around it does not count. */
    pause() {
        this.bankedMs = this.heldMs;
        this.paused = this.openedAt !== undefined;
        this.run = undefined;
    }
    restart() {
        this.bankedMs = 0;
        this.run = undefined;
        this.openedAt = undefined;
        this.paused = false;
    }
    get isOpen() {
        return this.openedAt !== undefined;
    }
    get heldMs() {
        return this.bankedMs + (this.run ? this.run.to - this.run.from : 0);
    }
    /** When a round could complete the window; undefined unless it is running. */
    closesAt(requiredMs) {
        return this.run && this.run.from + requiredMs - this.bankedMs;
    }
    /** Whether the window would be complete by now, had every round been read. */
    isHeldUpByPauses(requiredMs, now) {
        return this.paused && now - (this.openedAt ?? now) >= requiredMs;
    }
}

;// CONCATENATED MODULE: ./src/health/outage.ts



const OUTAGE = 'outage';
/** Times how long one group that used to serve has had no instance that does. */
class OutageTimer {
    window = new StabilityWindow();
    /** False after an apply to a group that was new, down or unread before it: nothing shows that it lost service. */
    applies;
    hasServed;
    /** A group that the apply replaced has a new id, so its Terraform address counts too. */
    constructor({ id, address = id }, baseline) {
        this.hasServed = baseline !== undefined && (baseline.serving.has(id) || baseline.serving.has(address));
        this.applies = this.hasServed || baseline === undefined;
    }
    /**
     * Records one round, and returns the outage's length if that round shows one.
     * `checksRead` is false when a load balancer that may check the group could not be read.
     */
    observe(group, checksRead, now) {
        const { serving, status } = group.verdict;
        if (serving === 0 && !(0,health_verdict/* passes */.W)(status) && !isMeantToBeEmpty(group)) {
            if (!this.hasServed)
                return undefined;
            if (!group.members.some((member) => mayServe(member, group))) {
                this.window.hold(now, now);
                return this.window.heldMs;
            }
            this.pause();
        }
        else if (checksRead) {
            // A group that has scaled to zero must serve again first, so that its next start is no outage.
            this.hasServed = this.applies && (serving ?? 0) > 0;
            this.window.restart();
        }
        else {
            this.pause();
        }
        return undefined;
    }
    /** A round that shows neither an outage nor a recovery stops the timer, and keeps its time. */
    pause() {
        this.window.pause();
    }
}
function isMeantToBeEmpty({ view }) {
    return view.desired === 0 && view.whenEmpty !== 'wrong';
}
/** Whether one check accepts the instance and none rejects it, as when a new load balancer has yet to report. */
function mayServe({ member, verdict }, { view }) {
    if (!member.running || member.leaving || verdict.sick)
        return false;
    return ((view.checked && member.check?.health === 'healthy') ||
        verdict.balancers.some(({ healthy, state }) => healthy || state === opinions/* RECHECKING */.ye));
}
/** The finding's text holds no duration, so that the log prints it once for each outage. */
function outageFinding({ id, name }, limited) {
    return {
        code: OUTAGE,
        target: id,
        message: `No instance of ${name} serves, old or new`,
        fix: limited
            ? 'Return to the last healthy release. If its instances only need longer to start, keep old ones until new ones are healthy, or raise max-outage.'
            : 'Return to the last healthy release, unless new instances are about to serve. Set max-outage to end such a rollout early.',
    };
}

;// CONCATENATED MODULE: ./src/health/streaks.ts
/** A grace is this many poll intervals, and at least GRACE_ROUNDS rounds. */
const GRACE_POLLS = 15;
const GRACE_ROUNDS = 3;
/** How long each of one target's conditions has lasted without a break. */
class Streaks {
    graceMs;
    streaks = new Map();
    constructor(graceMs) {
        this.graceMs = graceMs;
    }
    /** Records one round: the conditions that it does not show are over. */
    observe(conditions, now) {
        this.streaks = new Map(conditions.map((condition) => {
            const { since, rounds } = this.streaks.get(condition) ?? { since: now, rounds: 0 };
            return [condition, { since, rounds: rounds + 1 }];
        }));
    }
    /** With no graces, true from the second round. Time before `notBefore` does not count. */
    hasOutlasted(condition, graces, now, notBefore = 0) {
        const streak = this.streaks.get(condition);
        if (!streak || streak.rounds < Math.max(2, graces * GRACE_ROUNDS))
            return false;
        return now - Math.max(streak.since, notBefore) >= graces * this.graceMs;
    }
}

;// CONCATENATED MODULE: ./src/health/dossier.ts





const ROLES = {
    'gcp-mig': 'group',
    'gcp-backend-service': 'balancer',
    'gcp-target-pool': 'balancer',
    'gke-cluster': 'service',
    'gke-node-pool': 'group',
    'aws-asg': 'group',
    'aws-target-group': 'balancer',
    url: 'service',
    unwatched: 'service',
};
/** What the gate knows of one target across rounds. It decides when a problem has lasted long enough. */
class Dossier {
    target;
    history;
    outage;
    settings;
    view;
    /** When it was last read. */
    readAt;
    verdict;
    problems;
    refusals;
    constructor(target, history, outage, settings) {
        this.target = target;
        this.history = history;
        this.outage = outage;
        this.settings = settings;
        this.problems = new Streaks(GRACE_POLLS * settings.pollIntervalMs);
        this.refusals = new Streaks(GRACE_POLLS * settings.pollIntervalMs);
    }
    weigh(verdict, problems, group, now) {
        this.verdict = verdict;
        this.readAt = now;
        this.refusals.observe([], now);
        const short = group === undefined || group.running < group.required;
        const threats = problems.filter(({ fails }) => fails && (short || !fails.whileStalled));
        this.problems.observe(threats.map(({ code }) => code), now);
        const findings = problems.map(({ code, message, fix }) => ({
            code,
            target: this.target.id,
            message,
            fix,
        }));
        const { outageMs } = verdict;
        const { maxOutageMs } = this.settings;
        if (outageMs !== undefined)
            findings.push(outageFinding(this.target, maxOutageMs !== undefined));
        const fatal = threats.find((problem) => this.isFatal(problem, now));
        if (fatal)
            return { verdict: failed(verdict, fatal.message), findings, ends: 'health-failed' };
        const certain = threats.find(({ fails }) => fails?.certainty === 'certain');
        if (outageMs !== undefined && maxOutageMs !== undefined && outageMs >= maxOutageMs) {
            const reason = `the outage has reached max-outage (${(0,duration/* formatDuration */.a)(maxOutageMs)}); ${certain?.message ?? verdict.reason}`;
            return { verdict: failed(verdict, reason), findings, ends: 'health-failed' };
        }
        if (certain)
            return { verdict: { ...verdict, status: 'converging', reason: certain.message }, findings };
        return { verdict, findings };
    }
    /** Being unable to read is neither health nor ill health; only a lasting refusal ends the gate. */
    weighUnread(error, now) {
        this.outage.pause();
        const refused = error.kind === 'denied' || error.kind === 'gone';
        if (refused)
            this.refusals.observe([error.kind], now);
        const lasting = refused && this.refusals.hasOutlasted(error.kind, 1, now);
        const { target } = this;
        const known = this.verdict ?? {
            ...target,
            role: ROLES[target.kind],
            healthy: 0,
            desired: 0,
            instances: [],
        };
        const reason = `${UNREAD_REASONS[error.kind]}: ${error.message}`;
        const verdict = {
            ...known,
            status: 'converging',
            reason,
            outageMs: undefined,
            unread: true,
        };
        if (!refused)
            return { verdict, findings: [] };
        const gone = error.kind === 'gone';
        const finding = {
            code: gone ? 'target-gone' : 'access-denied',
            target: target.id,
            message: error.message,
            fix: error.fix ?? (gone ? GONE_FIX : DENIED_FIX),
        };
        if (!lasting)
            return { verdict, findings: [finding] };
        return {
            verdict: { ...verdict, status: 'failed' },
            findings: [finding],
            ends: gone ? 'health-failed' : 'cloud-access',
        };
    }
    isFatal({ code, fails }, now) {
        if (!fails || (fails.certainty === 'heuristic' && !this.settings.failFast))
            return false;
        return this.problems.hasOutlasted(code, fails.graces, now, fails.whileStalled ? this.history.progressAt : 0);
    }
}
const UNREAD_REASONS = {
    transient: 'cannot be read',
    'rate-limited': 'cannot be read',
    denied: 'cannot be read',
    gone: 'does not exist',
    changed: 'changed while it was read',
};
const GONE_FIX = 'Check its name and location, and whether something else deleted it.';
const DENIED_FIX = 'Give the job credentials that may read it, or name another identity in health-identity.';
/** New instances that have not come up by now never will, even those that are between two repairs. */
function failed(verdict, reason) {
    const instances = verdict.instances.map((instance) => instance.sick || (instance.current && !(0,health_verdict/* passes */.W)(instance.status))
        ? { ...instance, status: 'failed', sick: true }
        : instance);
    return { ...verdict, status: 'failed', reason, instances: worstFirst(instances) };
}

// EXTERNAL MODULE: ./src/health/globs.ts
var health_globs = __webpack_require__(49889);
;// CONCATENATED MODULE: ./src/health/rebirths.ts
/**
 * Remembers which of a group's machines were rebuilt under the same key. A load balancer keeps
 * reporting the old machine's health until its own check notices.
 */
class Rebirths {
    beforeApply;
    lives = new Map();
    constructor(beforeApply = new Map()) {
        this.beforeApply = beforeApply;
    }
    observe(members, now) {
        this.lives = new Map(members.map((member) => [member.key, nextLife(this.lifeOf(member.key), member, now)]));
    }
    /** How long the machine has been running since it was rebuilt; Infinity if it never was. */
    ageMs(key, now) {
        return now - (this.lives.get(key)?.rebornAt ?? -Infinity);
    }
    lifeOf(key) {
        const life = this.lives.get(key);
        if (life || !this.beforeApply.has(key))
            return life;
        return { incarnation: this.beforeApply.get(key), hasRun: true };
    }
}
function nextLife(life, member, now) {
    const up = member.running && !member.restarting;
    const hadRun = life?.hasRun ?? false;
    const replaced = hadRun && life?.incarnation !== member.incarnation;
    const down = member.restarting === true || (hadRun && !member.running);
    let rebornAt = replaced || down ? Infinity : life?.rebornAt;
    if (up && rebornAt === Infinity)
        rebornAt = now;
    return { incarnation: member.incarnation, hasRun: hadRun || member.running, rebornAt };
}

;// CONCATENATED MODULE: ./src/health/sicknesses.ts

/**
 * Tells an instance that is still starting from one that is broken. Checks reject both, so the measure
 * is how long the group's other instances were rejected before they passed.
 */
class Sicknesses {
    /** When each was first seen sick; -Infinity once it has passed, since a relapse is no start. */
    onsets = new Map();
    longestStartMs;
    observe(members, now) {
        const onsets = new Map();
        for (const { member, verdict } of members.filter(({ member }) => member.current)) {
            const onset = this.onsets.get(member.key) ?? (verdict.sick ? now : undefined);
            if (!(0,health_verdict/* passes */.W)(verdict.status)) {
                if (onset !== undefined)
                    onsets.set(member.key, onset);
                continue;
            }
            if (onset !== undefined && onset !== -Infinity)
                this.longestStartMs = Math.max(this.longestStartMs ?? 0, now - onset);
            onsets.set(member.key, -Infinity);
        }
        this.onsets = onsets;
    }
    isStarting(key, now) {
        return now - (this.onsets.get(key) ?? -Infinity) < 2 * (this.longestStartMs ?? 0);
    }
}

;// CONCATENATED MODULE: ./src/health/group-history.ts



/** What the gate remembers of one group between rounds. */
class GroupHistory {
    rebirths;
    provenVersions = new Set();
    /** When a new high of running or healthy instances was last seen; at first, when the group was. */
    progressAt;
    sicknesses = new Sicknesses();
    longestStepMs;
    high;
    lastPass;
    resized = false;
    constructor(baseline, now) {
        this.rebirths = new Rebirths(baseline?.incarnations);
        this.progressAt = now;
    }
    observe({ view, verdict, members, running }, now) {
        this.sicknesses.observe(members, now);
        const good = members.filter((judged) => (0,health_verdict/* passes */.W)(judged.verdict.status)).map(({ member }) => member);
        for (const { version } of good)
            if (version !== undefined)
                this.provenVersions.add(version);
        const high = this.high ?? { running, healthy: verdict.healthy };
        if (running > high.running || verdict.healthy > high.healthy) {
            this.longestStepMs = Math.max(this.longestStepMs ?? 0, now - this.progressAt);
            this.progressAt = now;
        }
        this.high = { running: Math.max(running, high.running), healthy: Math.max(verdict.healthy, high.healthy) };
        if ((0,health_verdict/* passes */.W)(verdict.status))
            this.lastPass = { keys: new Set(good.map(({ key }) => key)), desired: view.desired };
        this.resized = !(0,health_verdict/* passes */.W)(verdict.status) && (this.resized || view.desired !== this.lastPass?.desired);
    }
    /** Whether it lacks healthy instances, and its last step is older than its earlier ones would lead one to expect. */
    hasStalled(group, now, graceMs) {
        if (group.view.paused)
            return false;
        if (group.verdict.healthy >= group.verdict.desired || this.isOnlyScaling(group))
            return false;
        return (this.longestStepMs === undefined || now - this.progressAt >= 2 * Math.max(graceMs, this.longestStepMs));
    }
    hasSickNewcomer({ members }, now) {
        return members.some(({ member, verdict }) => verdict.sick && member.current && !member.unsettled && !this.sicknesses.isStarting(member.key, now));
    }
    /** Whether a group that had passed now waits only for instances that routine scaling adds or removes. */
    isOnlyScaling({ view, members }) {
        if (!this.lastPass || !this.resized || !view.autoscaled || view.rolling !== undefined)
            return false;
        const { keys, desired } = this.lastPass;
        const serving = members.filter(({ member }) => !member.leaving);
        const kept = serving.filter(({ member, verdict }) => keys.has(member.key) && (0,health_verdict/* passes */.W)(verdict.status));
        const waitsForNewcomers = serving.every(({ member, verdict }) => (0,health_verdict/* passes */.W)(verdict.status) ||
            (!keys.has(member.key) && member.current && !member.restarting && !failsOwnCheck(member)));
        return waitsForNewcomers && keys.size - kept.length <= Math.max(0, desired - view.desired);
    }
}
function failsOwnCheck({ check, unsettled }) {
    return unsettled === undefined && check?.health === 'sick';
}

// EXTERNAL MODULE: ./src/core/words.ts
var words = __webpack_require__(77522);
;// CONCATENATED MODULE: ./src/health/min-healthy.ts
/** How much of `desired` must be healthy. A count above a group's size asks for all of it. */
function requiredCapacity(minHealthy, desired) {
    if ('count' in minHealthy)
        return Math.min(minHealthy.count, desired);
    // Without the margin, floating point would round some exact shares up by one.
    return Math.ceil((desired * minHealthy.percent) / 100 - 1e-9) || Math.min(1, desired);
}

;// CONCATENATED MODULE: ./src/health/group.ts




function judgeGroup(target, view, testimoniesOf, hasBalancerCheck, minHealthy) {
    const members = view.members.map((member) => ({
        member,
        verdict: judgeInstance(member, view, testimoniesOf(member)),
    }));
    const staying = members.filter(({ member }) => !member.leaving);
    const good = staying.filter(({ verdict }) => (0,health_verdict/* passes */.W)(verdict.status));
    const healthy = capacity(good);
    const required = requiredCapacity(minHealthy, view.desired);
    const old = view.members.filter(({ current }) => !current).length;
    const rolling = view.rolling ?? unprovenVersion(view, good);
    const rolledOut = old === 0 && rolling === undefined;
    const atRest = view.unsettled === undefined && staying.every(({ verdict }) => (0,health_verdict/* passes */.W)(verdict.status));
    const enough = view.desired === 0 ? view.whenEmpty !== 'wrong' : healthy >= required;
    const passed = rolledOut && enough && (atRest || required < view.desired);
    const instances = worstFirst(members.map(({ verdict }) => verdict));
    const verified = view.checked || hasBalancerCheck;
    const serving = verified ? countServing(instances) : undefined;
    const counts = { healthy, desired: view.desired, serving, instances };
    return {
        view,
        members,
        required,
        running: capacity(staying.filter(({ member }) => member.current && member.running)),
        verdict: {
            ...target,
            role: 'group',
            ...counts,
            status: passed ? (verified ? 'healthy' : 'unverified') : 'converging',
            reason: passed
                ? passingReason(view, healthy, verified)
                : [
                    countOf(view, healthy, verified || healthy === 0),
                    ...obstacles({ ...view, rolling }, instances, old),
                ].join('; '),
        },
    };
}
function unprovenVersion({ versions = [] }, good) {
    const version = versions.find((name) => !good.some(({ member }) => member.version === name));
    return version && `no healthy instance of ${version}`;
}
function capacity(members) {
    return members.reduce((total, { member }) => total + (member.weight ?? 1), 0);
}
function countOf(view, healthy, verified) {
    const weighted = view.members.some(({ weight }) => weight !== undefined && weight !== 1);
    const whole = (0,words/* plural */.LS)(view.desired, weighted ? 'capacity unit' : 'instance');
    return `${healthy} of ${whole} ${verified ? 'healthy' : 'running'}`;
}
function passingReason(view, healthy, verified) {
    if (view.desired === 0) {
        const empty = view.whenEmpty === 'intended' ? 'empty by design' : 'scaled to zero';
        return verified ? empty : `${empty}; no health check covers it`;
    }
    const tolerated = healthy < view.desired ? ', which meets min-healthy' : '';
    return countOf(view, healthy, verified) + tolerated + (verified ? '' : '; no health check covers them');
}
function obstacles(view, instances, old) {
    const worst = worstOff(instances.filter(({ sick, current }) => sick || current));
    const rollout = [old > 0 ? `${old} on an old version` : undefined, view.rolling];
    const named = [worst, ...rollout].filter((obstacle) => obstacle !== undefined);
    if (named.length > 0)
        return named;
    if (view.desired === 0 && view.whenEmpty === 'wrong')
        return ['the group is empty, and was not meant to be'];
    return [view.unsettled ?? 'some instances do not exist yet'];
}
/** The instances that share the worst one's trouble, as `a, b: health check times out`. */
function worstOff(sorted) {
    const [worst] = sorted;
    if (!worst || (0,health_verdict/* passes */.W)(worst.status))
        return undefined;
    const names = sorted.filter(({ reason }) => reason === worst.reason).map(({ name }) => name);
    return `${(0,words/* listSome */.XT)(names)}: ${worst.reason}`;
}

;// CONCATENATED MODULE: ./src/health/balancer.ts





/** A load balancer passes when its groups do, which takes its own rows in, and its other endpoints too. */
function judgeBalancer(opinions, groups, minHealthy) {
    const { target, view } = opinions;
    const endpoints = view.endpoints.map((endpoint) => ({
        endpoint,
        verdict: judgeEndpoint(endpoint, opinions),
    }));
    const instances = worstFirst(endpoints.map(({ verdict }) => verdict));
    const members = groups.flatMap((group) => group.members.filter(({ member }) => !member.leaving));
    const accepted = ({ balancers, status }) => view.checked ? balancers.some(({ id, healthy }) => id === target.id && healthy) : (0,health_verdict/* passes */.W)(status);
    const everyone = [...members.map(({ verdict }) => verdict), ...instances];
    const healthy = everyone.filter(accepted).length;
    const count = `${healthy} of ${(0,words/* plural */.LS)(everyone.length, 'instance')} ${view.checked ? 'healthy' : 'registered'}`;
    const rule = () => {
        const waiting = groups.filter(({ verdict }) => !(0,health_verdict/* passes */.W)(verdict.status)).map(({ verdict }) => verdict.name);
        if (waiting.length > 0)
            return converging(`${count}; waiting for ${(0,words/* listSome */.XT)(waiting)}`);
        if (everyone.length === 0)
            return ruleOnEmpty(opinions, groups);
        if (!everyBackendHasEnough(endpoints, minHealthy))
            return converging(`${count}; ${worstOff(instances) ?? ''}`);
        if (!view.checked)
            return { status: 'unverified', reason: `${count}; it has no health check` };
        if (view.blindSpot)
            return { status: 'unverified', reason: `${count}; ${view.blindSpot}` };
        return { status: 'healthy', reason: count };
    };
    const checked = view.checked || groups.some(({ verdict }) => verdict.serving !== undefined);
    const serving = checked ? countServing(everyone) : undefined;
    return { ...target, role: 'balancer', ...rule(), healthy, desired: everyone.length, serving, instances };
}
function judgeEndpoint(endpoint, opinions) {
    const member = { ...endpoint, current: true, running: true, state: 'registered' };
    const testimony = { balancer: opinions.target, signal: opinions.of(endpoint.key) };
    return judgeInstance(member, { checked: false }, opinions.view.checked ? [testimony] : []);
}
function everyBackendHasEnough(endpoints, minHealthy) {
    const backends = new Map();
    for (const { endpoint, verdict } of endpoints) {
        const { size, healthy } = backends.get(endpoint.backend) ?? { size: 0, healthy: 0 };
        backends.set(endpoint.backend, { size: size + 1, healthy: healthy + Number((0,health_verdict/* passes */.W)(verdict.status)) });
    }
    return [...backends.values()].every(({ size, healthy }) => healthy >= requiredCapacity(minHealthy, size));
}
function ruleOnEmpty({ view }, groups) {
    if (view.blindSpot)
        return { status: 'unverified', reason: view.blindSpot };
    if (groups.length > 0 && !view.hasUnmanaged) {
        if (groups.some((group) => group.view.whenEmpty !== 'intended'))
            return { status: view.checked ? 'healthy' : 'unverified', reason: 'its groups have scaled to zero' };
        return { status: view.checked ? 'healthy' : 'unverified', reason: 'its groups are empty by design' };
    }
    return view.idle === undefined
        ? converging('nothing is behind it')
        : { status: 'unverified', reason: view.idle };
}
function converging(reason) {
    return { status: 'converging', reason };
}

;// CONCATENATED MODULE: ./src/health/join.ts



/**
 * Joins one round's views per instance. Pure.
 * `ageMs` is how long a group's member has run since it was last rebuilt.
 */
function join(seen, minHealthy, ageMs) {
    const balancers = seen.flatMap(({ target, view }) => view.role === 'balancer' ? new opinions/* Opinions */.Uq(target, view) : []);
    const verdicts = new Map();
    const groups = new Map();
    for (const { target, view } of seen) {
        if (view.role === 'service')
            verdicts.set(target.id, judgeService(target, view));
        if (view.role !== 'group')
            continue;
        const witnesses = balancers.filter((balancer) => balancer.view.checked && balancer.view.groups.includes(target.id));
        const testimoniesOf = ({ key }) => witnesses.map((witness) => ({
            balancer: witness.target,
            signal: witness.of(key, ageMs(target.id, key)),
        }));
        const group = judgeGroup(target, view, testimoniesOf, witnesses.length > 0, minHealthy);
        groups.set(target.id, group);
        verdicts.set(target.id, group.verdict);
    }
    for (const balancer of balancers) {
        const behind = balancer.view.groups.flatMap((id) => groups.get(id) ?? []);
        verdicts.set(balancer.target.id, judgeBalancer(balancer, behind, minHealthy));
    }
    return { verdicts, groups };
}
function judgeService(target, { healthy, reason }) {
    const status = healthy ? 'healthy' : 'converging';
    return { ...target, role: 'service', status, reason, healthy: Number(healthy), desired: 1, instances: [] };
}

;// CONCATENATED MODULE: ./src/health/unverified.ts

const WAY_OUT = 'To deploy without that proof, list the target in health-exclude.';
/** A group that scaled to zero before any instance of the release turned healthy has shown nothing. */
function nothingRan({ view, verdict }, provenVersions) {
    if (view.desired > 0 || view.whenEmpty !== 'allowed' || provenVersions.size > 0)
        return [];
    return [
        {
            code: 'nothing-ran',
            message: `${verdict.name} has scaled to zero, so no instance has run this release`,
            fix: 'Keep one instance running during a deploy.',
            unverified: true,
        },
    ];
}
/**
 * Lowers a passing verdict to `unverified` if a problem says so, and explains every `unverified` verdict.
 * With `required`, that explanation fails the gate, but only once all targets are read: an unread load
 * balancer may be the very health check that a group seems to lack.
 */
function applyUnverified(verdict, problems, { required, allRead }) {
    const others = problems.filter(({ unverified }) => !unverified);
    if (!(0,health_verdict/* passes */.W)(verdict.status))
        return { verdict, problems: others };
    const gaps = problems.filter(({ unverified }) => unverified);
    const [first] = gaps;
    if (!first && verdict.status === 'unverified' && allRead)
        gaps.push(noHealthCheck(verdict));
    const explained = gaps.map((gap) => ({
        ...gap,
        message: required ? `${gap.message.replace(/\.$/, '')}, and require-health-checks is on` : gap.message,
        fix: `${gap.fix} ${WAY_OUT}`,
        fails: required && allRead ? { certainty: 'certain', graces: 0 } : undefined,
    }));
    return {
        verdict: first
            ? { ...verdict, ...unprovenCounts(verdict), status: 'unverified', reason: first.message }
            : verdict,
        problems: [...others, ...explained],
    };
}
/** A service counts as one healthy member when it passes, which an unproven one must not. */
function unprovenCounts({ role, healthy }) {
    return { healthy: role === 'service' ? 0 : healthy };
}
function noHealthCheck({ name }) {
    return {
        code: 'no-health-check',
        message: `No health check shows that ${name} serves`,
        fix: 'Give it an application health check, or put it behind a load balancer that has one.',
    };
}

;// CONCATENATED MODULE: ./src/health/assessor.ts







/** Turns each round's readings into verdicts, in the light of the rounds before. It does no I/O. */
class Assessor {
    settings;
    baseline;
    startedAt;
    dossiers = new Map();
    constructor(settings, baseline, startedAt) {
        this.settings = settings;
        this.baseline = baseline;
        this.startedAt = startedAt;
    }
    assess(attendances, now) {
        const seen = attendances.flatMap((attendance) => this.see(attendance, now));
        const { verdicts, groups } = join(seen, this.settings.minHealthy, (id, key) => this.dossiers.get(id)?.history.rebirths.ageMs(key, now) ?? 0);
        const unread = attendances.flatMap(({ target, error }) => (error ? this.dossierOf(target, now) : []));
        const whole = unread.length === 0;
        const entries = attendances.flatMap(({ target, reading, error }) => {
            const dossier = this.dossierOf(target, now);
            if (error)
                return [{ dossier, ...dossier.weighUnread(error, now) }];
            const verdict = verdicts.get(target.id);
            if (!verdict)
                return [];
            const group = groups.get(target.id);
            // An unread load balancer may be the very health check that a group seems to lack.
            if (group && (whole || group.view.checked))
                dossier.history.observe(group, now);
            const checksRead = !unread.some(({ view }) => mayCheck(view, target));
            const outageMs = group && dossier.outage.observe(group, checksRead, now);
            const found = [
                ...(dossier.view?.problems ?? []),
                ...(group ? nothingRan(group, dossier.history.provenVersions) : []),
            ];
            const capped = applyUnverified({ ...verdict, outageMs }, found, {
                required: this.settings.requireHealthChecks,
                allRead: whole,
            });
            const lacksProofOnly = capped.verdict.status === 'unverified' && !found.some(({ fails }) => fails);
            return [
                {
                    dossier,
                    reading,
                    group,
                    lacksProofOnly,
                    ...dossier.weigh(capped.verdict, capped.problems, group, now),
                },
            ];
        });
        return spreadAlongLinks(entries);
    }
    see({ target, reading, relative }, now) {
        if (!reading)
            return [];
        const dossier = this.dossierOf(target, now);
        const view = reading.judge({
            applied: this.baseline !== undefined,
            rolloutAgeMs: now - (this.baseline?.takenAt ?? this.startedAt),
            earlierEvents: this.baseline?.events.get(target.id),
            checkVersions: !(0,health_globs/* coversTarget */.y)(this.settings.allowOldVersions, target),
            provenVersions: dossier.history.provenVersions,
        });
        dossier.view = view;
        if (view.role === 'group')
            dossier.history.rebirths.observe(view.members, now);
        return relative && isIdle(view) ? [] : [{ target, view }];
    }
    dossierOf(target, now) {
        const dossier = this.dossiers.get(target.id) ??
            new Dossier(target, new GroupHistory(this.baseline, now), new OutageTimer(target, this.baseline), this.settings);
        this.dossiers.set(target.id, dossier);
        return dossier;
    }
}
/** Whether an unread target may check the group, to judge by its last view. One that was never read may. */
function mayCheck(view, group) {
    return view === undefined || (view.role === 'balancer' && view.groups.includes(group.id));
}
/** A load balancer that sends nothing to the group that brought it has no say. */
function isIdle(view) {
    return (view.role === 'balancer' && view.idle !== undefined && view.groups.length + view.endpoints.length === 0);
}
/** A load balancer fails or waits with its groups, and neither side passes while the other is unread. */
function spreadAlongLinks(entries) {
    const before = new Map(entries.map(({ verdict }) => [verdict.id, verdict]));
    const after = new Map(before);
    const amend = (id, change) => {
        const verdict = after.get(id);
        if (verdict && verdict.status !== 'failed')
            after.set(id, { ...verdict, ...change });
    };
    for (const { dossier, verdict: balancer } of entries) {
        if (dossier.view?.role !== 'balancer')
            continue;
        for (const group of dossier.view.groups.flatMap((id) => before.get(id) ?? [])) {
            if (balancer.unread) {
                if ((0,health_verdict/* passes */.W)(group.status))
                    amend(group.id, blindTo(balancer));
            }
            else if (group.unread) {
                if ((0,health_verdict/* passes */.W)(balancer.status) || balancer.desired === 0)
                    amend(balancer.id, blindTo(group));
            }
            else if (group.status === 'failed') {
                amend(balancer.id, { status: 'failed', reason: `its group ${group.name} failed` });
            }
            else if ((0,health_verdict/* passes */.W)(balancer.status) && !(0,health_verdict/* passes */.W)(group.status)) {
                amend(balancer.id, { status: 'converging', reason: `waiting for ${group.name}` });
            }
            else if (balancer.status === 'healthy' && balancer.desired === 0 && group.status === 'unverified') {
                if (after.get(balancer.id)?.status === 'healthy')
                    amend(balancer.id, { status: 'unverified' });
            }
        }
    }
    return entries.map((entry) => ({ ...entry, verdict: after.get(entry.verdict.id) ?? entry.verdict }));
}
function blindTo(other) {
    return { status: 'converging', reason: `${other.name} ${other.reason}`, unread: true };
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
;// CONCATENATED MODULE: ./src/health/deadline.ts

/** Runs `work` with a signal that aborts after `ms`, or with `outer`. */
async function withDeadline(clock, ms, outer, work) {
    const controller = new AbortController();
    // Every request in flight listens.
    (0,external_node_events_.setMaxListeners)(0, controller.signal);
    const abort = () => controller.abort();
    const cancelAlarm = clock.after(ms, abort);
    if (outer.aborted)
        abort();
    outer.addEventListener('abort', abort);
    try {
        return await work(controller.signal);
    }
    finally {
        cancelAlarm();
        outer.removeEventListener('abort', abort);
    }
}

;// CONCATENATED MODULE: ./src/health/diagnosis.ts




const DIAGNOSIS_DEADLINE_MS = 9000;
const MAX_TARGETS = 10;
/** Looks for causes beyond what a round reads. Nothing here can change a verdict. */
class Diagnosis {
    requests;
    clock;
    bootLogs;
    findings = new Map();
    constructor(requests, clock, bootLogs) {
        this.requests = requests;
        this.clock = clock;
        this.bootLogs = bootLogs;
    }
    hasExamined({ verdict }) {
        return this.findings.has(verdict.id);
    }
    /** Examines the worst of the entries that do not pass. */
    async examine(entries, signal) {
        const patients = entries.filter(({ verdict }) => !(0,health_verdict/* passes */.W)(verdict.status) && !verdict.unread);
        if (patients.length === 0)
            return;
        await withDeadline(this.clock, DIAGNOSIS_DEADLINE_MS, signal, async (deadline) => {
            const round = this.requests.round(deadline);
            const examinations = patients.slice(0, MAX_TARGETS).map(async ({ verdict, reading }) => {
                try {
                    this.findings.set(verdict.id, (await reading?.diagnose?.(round, verdict, this.bootLogs)) ?? []);
                }
                catch (error) {
                    this.findings.set(verdict.id, this.findings.get(verdict.id) ?? []);
                    round.warn(`Could not look for the cause in ${verdict.name}: ${(0,failure/* messageOf */.bD)(error)}`);
                }
            });
            await Promise.all(examinations);
        });
    }
    /**
     * The entries' own findings, and what was diagnosed for those that still do not pass; each once.
     * An outage comes last, because it is the effect of the others.
     */
    findingsFor(entries) {
        const all = entries.flatMap(({ verdict, findings }) => [
            ...findings,
            ...((0,health_verdict/* passes */.W)(verdict.status) ? [] : (this.findings.get(verdict.id) ?? [])),
        ]);
        const distinct = new Map(all.map((finding) => [`${finding.code} ${finding.message}`, finding]));
        return [...distinct.values()].sort((a, b) => Number(a.code === OUTAGE) - Number(b.code === OUTAGE));
    }
}

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
;// CONCATENATED MODULE: ./src/health/budget.ts
/** Decides when each request to one API of one project, account or host may go. */
class Budget {
    account;
    clock;
    rate;
    /** When the requests so far would have ended at the steady rate. */
    paidUntil = 0;
    constructor(account, clock, rate) {
        this.account = account;
        this.clock = clock;
        this.rate = rate;
    }
    /** Waits until one more request may go. */
    async take(signal) {
        const now = this.clock.now();
        const slot = this.reserve(now);
        this.paidUntil = Math.max(this.paidUntil, now) + this.steadyMs(1);
        if (slot > now)
            await this.clock.sleep(slot - now, signal);
    }
    /** The earliest time for another round, which is when half of the burst is available again. */
    get readyAt() {
        return Math.ceil(this.paidUntil - this.steadyMs(this.rate.burst / 2));
    }
    /** Whether two rounds of this many requests each can be sent in `ms`. */
    fitsTwoRounds(requests, ms) {
        return 2 * requests <= this.atOnce || this.steadyMs(2 * requests) <= ms;
    }
    steadyMs(requests) {
        return (requests * 1000) / this.rate.perSecond;
    }
}
const MINUTE_MS = 60_000;
const REQUESTS_PER_MINUTE = 600;
/** The default budget. Google counts requests by the minute, so a whole minute's share may go at once. */
class MinuteBudget extends Budget {
    limit = `${REQUESTS_PER_MINUTE} requests a minute`;
    atOnce = REQUESTS_PER_MINUTE;
    /** When each of the latest requests went, or will go; oldest first. */
    slots = [];
    constructor(account, clock) {
        // The burst and a minute at the steady rate add up to the limit, so paced rounds do not stall on it.
        const burst = 60;
        super(account, clock, { burst, perSecond: (REQUESTS_PER_MINUTE - burst) / 60 });
    }
    reserve(now) {
        const oldest = this.slots.length === REQUESTS_PER_MINUTE ? this.slots.shift() : undefined;
        const slot = oldest === undefined ? now : Math.max(now, oldest + MINUTE_MS + 1);
        this.slots.push(slot);
        return slot;
    }
}
/** Sends a burst at once, and spaces the requests after it evenly. */
class TokenBucketBudget extends Budget {
    limit;
    atOnce;
    constructor(account, clock, limit) {
        super(account, clock, limit);
        this.limit = `${limit.perSecond} ${limit.api} requests a second`;
        this.atOnce = limit.burst;
    }
    reserve(now) {
        return Math.max(now, Math.ceil(this.paidUntil - this.steadyMs(this.atOnce - 1)));
    }
}

// EXTERNAL MODULE: ./src/health/watcher.ts
var health_watcher = __webpack_require__(65190);
;// CONCATENATED MODULE: ./src/health/requests.ts





const REQUEST_DEADLINE_MS = 15_000;
const ATTEMPTS = 3;
const MAX_IN_FLIGHT = 64;
/** Every request of a gate goes through here, and gets a place in the budget, a deadline and retries. */
class Requests {
    clock;
    log;
    pollIntervalMs;
    budgets = new Map();
    inFlight = (0,p_limit/* default */.A)(MAX_IN_FLIGHT);
    warned = new Set();
    remembered = new Map();
    constructor(clock, log, pollIntervalMs) {
        this.clock = clock;
        this.log = log;
        this.pollIntervalMs = pollIntervalMs;
    }
    round(signal) {
        const shared = new Map();
        const sent = new Map();
        const queue = { size: 0 };
        const outranBudget = () => signal.aborted && queue.size > 0;
        return {
            sent,
            outranBudget,
            request: (account, send, limit) => {
                const budget = this.budgetFor(account, limit);
                sent.set(budget, (sent.get(budget) ?? 0) + 1);
                return this.retry(budget, send, signal, queue).catch((error) => {
                    if (!outranBudget())
                        throw error;
                    throw new health_watcher/* ReadError */.F('rate-limited', `there was no time to, within the gate's limit of ${budget.limit}`);
                });
            },
            once: (key, read) => share(shared, key, read),
            remember: (key, read) => share(this.remembered, key, () => read().catch((error) => {
                this.remembered.delete(key);
                throw error;
            })),
            warn: (message) => this.warn(message),
        };
    }
    /** Drops what was remembered: an apply may have changed it. */
    forget() {
        this.remembered.clear();
    }
    warn(message) {
        if (!this.warned.has(message))
            this.log.warning(message);
        this.warned.add(message);
    }
    /** The earliest time for another round that keeps every API within its budget. */
    get readyAt() {
        return Math.max(0, ...[...this.budgets.values()].map((budget) => budget.readyAt));
    }
    budgetFor(account, limit) {
        const key = limit ? `${account} ${limit.api}` : account;
        const budget = this.budgets.get(key) ??
            (limit ? new TokenBucketBudget(account, this.clock, limit) : new MinuteBudget(account, this.clock));
        this.budgets.set(key, budget);
        return budget;
    }
    async retry(budget, send, signal, queue) {
        for (let attempt = 1;; attempt++) {
            try {
                await takeTurn(budget, queue, signal);
                return await this.inFlight(() => this.attempt(send, signal));
            }
            catch (error) {
                const pauseMs = this.pauseAfter(error);
                if (pauseMs === undefined || attempt === ATTEMPTS || signal.aborted)
                    throw error;
                await this.clock.sleep(pauseMs * attempt, signal);
                if (signal.aborted)
                    throw error;
            }
        }
    }
    pauseAfter(error) {
        if (!(error instanceof health_watcher/* ReadError */.F))
            return undefined;
        if (error.kind === 'rate-limited')
            return this.pollIntervalMs;
        return error.kind === 'transient' ? Math.min(250, this.pollIntervalMs / 4) : undefined;
    }
    /** Ends on time even when `send` is stuck where the signal does not reach, such as fetching a token. */
    attempt(send, outer) {
        const startedAt = this.clock.now();
        return withDeadline(this.clock, REQUEST_DEADLINE_MS, outer, (signal) => {
            return new Promise((resolve, reject) => {
                const giveUp = () => reject(new health_watcher/* ReadError */.F('transient', `no answer within ${(0,duration/* formatDuration */.a)(this.clock.now() - startedAt)}`));
                signal.addEventListener('abort', giveUp);
                if (signal.aborted)
                    giveUp();
                else
                    send(signal).then(resolve, reject);
            });
        });
    }
}
async function takeTurn(budget, queue, signal) {
    if (signal.aborted)
        return;
    queue.size++;
    await budget.take(signal);
    if (!signal.aborted)
        queue.size--;
}
function share(reads, key, read) {
    const pending = reads.get(key) ?? read();
    reads.set(key, pending);
    return pending;
}

;// CONCATENATED MODULE: ./src/health/roster.ts


/** Who is watched: the targets that were found or named, and the relatives that they bring. */
class Roster {
    globs;
    watchers = new Map();
    principals;
    /** Each principal's relatives when it was last read, so that an unread one does not hide them. */
    relatives = new Map();
    /** The id of everything that could have been excluded, such as a load balancer's backends. */
    candidates = new Set();
    hasWarned = false;
    constructor(found, globs) {
        this.globs = globs;
        this.principals = [...new Set(found.map((watcher) => this.enrol(watcher)))].filter(({ target }) => !this.isExcluded(target.id));
    }
    get isEmpty() {
        return this.principals.length === 0;
    }
    async read(round) {
        const whole = { whole: true, bringers: [], includes: (id) => !this.isExcluded(id) };
        const principals = await Promise.all(this.principals.map((one) => attend(one, round, whole, false)));
        for (const { target, reading } of principals) {
            if (reading)
                this.relatives.set(target.id, reading.relatives);
        }
        const relatives = await Promise.all([...this.bringers()].map(([relative, ids]) => attend(relative, round, { whole: false, bringers: [...ids], includes: (id) => ids.has(id) }, true)));
        return [...principals, ...relatives];
    }
    /** A misspelt glob changes nothing and would go unnoticed. Call it once every target has been read. */
    warnOfUnusedGlobs(log) {
        if (this.hasWarned)
            return;
        this.hasWarned = true;
        const targets = [...this.candidates].map((id) => this.watchers.get(id)?.target ?? { id });
        const inputs = { 'health-exclude': this.globs.exclude, 'allow-old-versions': this.globs.allowOldVersions };
        for (const [input, globs] of Object.entries(inputs)) {
            for (const glob of globs) {
                if (glob === '*' || targets.some((target) => (0,health_globs/* coversTarget */.y)([glob], target)))
                    continue;
                log.warn(`${input}: "${glob}" matches no target. A glob must match a whole Terraform address or target id.`);
            }
        }
    }
    /** Each relative, with the ids of the principals that bring it. */
    bringers() {
        const principals = new Set(this.principals);
        const bringers = new Map();
        for (const [id, relatives] of this.relatives) {
            for (const relative of relatives.map((watcher) => this.enrol(watcher))) {
                if (principals.has(relative) || this.isExcluded(relative.target.id))
                    continue;
                bringers.set(relative, (bringers.get(relative) ?? new Set()).add(id));
            }
        }
        return bringers;
    }
    enrol(watcher) {
        const known = this.watchers.get(watcher.target.id) ?? watcher;
        this.watchers.set(watcher.target.id, known);
        return known;
    }
    isExcluded(id) {
        this.candidates.add(id);
        return (0,health_globs/* coversTarget */.y)(this.globs.exclude, this.watchers.get(id)?.target ?? { id });
    }
}
async function attend(watcher, round, scope, relative) {
    const { target } = watcher;
    try {
        return { target, relative, reading: await watcher.read(round, scope) };
    }
    catch (error) {
        if (error instanceof health_watcher/* ReadError */.F)
            return { target, relative, error };
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/health/summary.ts
// What one round's entries add up to. Pure.



const AUTO_WINDOW_MS = 30_000;
const MAX_AUTO_WINDOW_MS = 5 * 60_000;
const MAX_MESSAGE_LENGTH = 1500;
function requiredWindowMs(entries, settings, applied) {
    if (entries.every(({ verdict }) => verdict.kind === 'unwatched'))
        return 0;
    if (settings.stableForMs !== 'auto')
        return settings.stableForMs;
    const notices = applied ? entries.map(({ dossier }) => dossier.view?.noticeMs ?? 0) : [];
    return Math.min(Math.max(AUTO_WINDOW_MS, ...notices), MAX_AUTO_WINDOW_MS, settings.timeoutMs / 2);
}
/** Whether a target that was read fails to pass, for another reason than routine scaling. */
function hasRelapsed(entries) {
    return entries.some((entry) => !(0,health_verdict/* passes */.W)(entry.verdict.status) && !entry.verdict.unread && !isOnlyScaling(entry));
}
function isOnlyScaling({ dossier, group, verdict }) {
    if (dossier.view?.problems.some(({ fails }) => fails?.certainty === 'certain'))
        return false;
    if (group)
        return dossier.history.isOnlyScaling(group);
    // A load balancer that only waits for its groups leaves the decision to them.
    const hasGroups = dossier.view?.role === 'balancer' && dossier.view.groups.length > 0;
    return hasGroups && verdict.instances.every(({ status }) => (0,health_verdict/* passes */.W)(status));
}
/** The target that ends the gate first, then causes before their effects. */
function worstTargetsFirst(entries) {
    const rank = ({ verdict, ends, reading }) => {
        if (ends)
            return ends === 'health-failed' ? 0 : 1;
        if ((0,health_verdict/* passes */.W)(verdict.status))
            return verdict.status === 'unverified' ? 7 : 8;
        if (verdict.unread)
            return reading ? 6 : 5;
        if (verdict.instances.some(({ sick }) => sick))
            return 2;
        return verdict.role === 'balancer' ? 4 : 3;
    };
    const isBalancer = ({ verdict }) => Number(verdict.role === 'balancer');
    return entries.toSorted((a, b) => rank(a) - rank(b) || isBalancer(a) - isBalancer(b));
}
/** One sentence on targets that are sorted worst first, after one on any outage. `waitedMs` is given at a timeout. */
function headline(targets, waitedMs) {
    const [worst] = targets;
    if (!worst)
        return 'There is nothing to gate: no instance group, load balancer or URL was found';
    if (worst.status === 'healthy')
        return allHealthy(targets);
    const after = waitedMs === undefined ? '' : ` after ${(0,duration/* formatDuration */.a)(waitedMs)}`;
    const subject = worst.reason.startsWith(`${worst.name} `) ? '' : `${worst.name}: `;
    const down = inOutage(targets).map(({ name }) => name);
    const outage = down.length > 0 ? `No instance of ${(0,words/* listSome */.XT)(down)} serves. ` : '';
    return (0,words/* excerpt */.Kb)(outage + subject + worst.reason.replace(/;|$/, `${after}$&`), MAX_MESSAGE_LENGTH);
}
function inOutage(targets) {
    return targets.filter(({ outageMs }) => outageMs !== undefined);
}
function allHealthy(targets) {
    const groups = targets.filter(({ role }) => role === 'group');
    const subjects = groups.length > 0 ? groups : targets;
    const names = (0,words/* listSome */.XT)(subjects.map(({ name }) => name));
    if (subjects.length === 1)
        return `${names}: ${subjects[0]?.reason ?? ''}`;
    if (groups.length === 0)
        return `${names}: healthy`;
    const instances = groups.flatMap((group) => group.instances).filter(({ status }) => (0,health_verdict/* passes */.W)(status));
    return `${names}: ${(0,words/* plural */.LS)(instances.length, 'instance')} healthy`;
}
/** See GateOutcome.fleets. */
function fleetsByProof(entries, knownSick) {
    const groups = entries.filter(({ verdict }) => verdict.role === 'group');
    const isProven = ({ verdict, group }) => !knownSick.has(verdict.id) &&
        (verdict.status === 'healthy' || (group?.view.managedService === true && verdict.healthy > 0));
    const addresses = (chosen) => chosen.map(({ verdict }) => verdict.address ?? verdict.id);
    // With no group, a passing URL or load balancer is the only sign of health that a release can have.
    const vouching = groups.length > 0 ? groups : entries;
    return {
        proven: addresses(vouching.filter(isProven)),
        unproven: addresses(groups.filter((entry) => !isProven(entry))),
    };
}
/** See GateOutcome.culprits. Only a timeout shows that a group has stalled, so only then is `graceMs` given. */
function culprits(entries, now, graceMs) {
    const isAtFault = ({ ends, group, lacksProofOnly, dossier: { history } }) => group !== undefined &&
        ((ends !== undefined && !lacksProofOnly) ||
            history.hasSickNewcomer(group, now) ||
            (graceMs !== undefined && history.hasStalled(group, now, graceMs)));
    return entries
        .filter((entry) => !(0,health_verdict/* passes */.W)(entry.verdict.status) && !entry.verdict.unread && isAtFault(entry))
        .map(({ verdict }) => verdict.id);
}

;// CONCATENATED MODULE: ./src/health/journal.ts

const HEARTBEAT_MS = 30_000;
/** Logs what changed since the last round, and a heartbeat when nothing does. */
class Journal {
    log;
    said = new Set();
    spokeAtMs = 0;
    constructor(log) {
        this.log = log;
    }
    record({ targets, findings, window, message, elapsedMs, timeoutMs }) {
        const lines = [
            ...targets.map(({ name, kind, status, reason }) => `${name} (${kind}) is ${status}: ${reason}`),
            ...findings.map((finding) => `${finding.code}: ${finding.message}`),
            ...(window?.requiredMs
                ? [`Every target passes, and must do so for ${(0,duration/* formatDuration */.a)(window.requiredMs)}`]
                : []),
        ];
        const news = lines.filter((line) => !this.said.has(line));
        this.said = new Set(lines);
        if (news.length === 0 && elapsedMs - this.spokeAtMs >= HEARTBEAT_MS) {
            news.push(`Still waiting, for up to ${(0,duration/* formatDuration */.a)(timeoutMs)}. ${message}`);
        }
        if (news.length > 0)
            this.spokeAtMs = elapsedMs;
        const stamp = (0,duration/* formatDuration */.a)(Math.floor(elapsedMs / 1000) * 1000);
        for (const line of news)
            this.log.info(`[${stamp}] ${line}`);
    }
}

;// CONCATENATED MODULE: ./src/health/watch.ts









/** How long the round that is under way at the timeout may still take. */
const LAST_ROUND_MS = 1500;
/** The loop: it reads and judges every target, round after round, until there is a verdict. */
class Watch {
    roster;
    request;
    context;
    startedAt;
    graceMs;
    assessor;
    diagnosis;
    journal;
    window = new StabilityWindow();
    /** The latest round, worst first. */
    entries = [];
    constructor(roster, request, context) {
        this.roster = roster;
        this.request = request;
        this.context = context;
        const { clock, settings, requests, log } = context;
        this.startedAt = clock.now();
        this.graceMs = GRACE_POLLS * settings.pollIntervalMs;
        this.assessor = new Assessor(settings, request.baseline, this.startedAt);
        this.diagnosis = new Diagnosis(requests, clock, settings.bootLogs);
        this.journal = new Journal(log);
    }
    async run() {
        const { clock, settings, signal } = this.context;
        const ending = await withDeadline(clock, settings.timeoutMs + LAST_ROUND_MS, signal, (deadline) => this.poll(deadline));
        if (signal.aborted) {
            const message = `Cancelled before a verdict. ${this.assessment().message}`;
            return { ...this.assessment(), message, result: 'failed', failureReason: 'cancelled', culprits: [] };
        }
        if (ending === 'passed')
            return { ...this.assessment(), ...this.pass(), culprits: [] };
        const failure = ending === 'timeout' ? this.timeout() : this.failure();
        await this.diagnosis.examine(this.entries, signal);
        const assessment = this.assessment();
        const outages = settings.maxOutageMs === undefined ? undefined : inOutage(assessment.targets).map(({ id }) => id);
        return { ...assessment, ...failure, outages, result: 'failed' };
    }
    async poll(signal) {
        const { clock, settings, requests } = this.context;
        const deadline = this.startedAt + settings.timeoutMs;
        for (;;) {
            const roundStartedAt = clock.now();
            const round = requests.round(signal);
            const attendances = await this.roster.read(round);
            // A round that the deadline cut short says less than the one before it, unless it hung.
            const hung = clock.now() - roundStartedAt >= this.graceMs && !round.outranBudget();
            if (signal.aborted && this.entries.length > 0 && !hung)
                return 'timeout';
            this.entries = worstTargetsFirst(this.assessor.assess(attendances, clock.now()));
            const passing = this.updateWindow(roundStartedAt);
            this.warnIfSlow(round);
            if (attendances.every(({ error }) => !error))
                this.roster.warnOfUnusedGlobs(round);
            this.publish();
            if (this.awaited.some(({ ends }) => ends))
                return 'failed';
            if (passing && this.window.heldMs >= this.requiredMs)
                return 'passed';
            if (signal.aborted || clock.now() >= deadline)
                return 'timeout';
            await this.diagnosis.examine(this.newlyStalled(), signal);
            const windowClosesAt = passing ? this.window.closesAt(this.requiredMs) : undefined;
            const due = Math.min(roundStartedAt + settings.pollIntervalMs, windowClosesAt ?? Infinity);
            await clock.sleep(Math.max(0, Math.min(Math.max(due, requests.readyAt), deadline) - clock.now()), signal);
        }
    }
    /** Returns whether every target passes. */
    updateWindow(roundStartedAt) {
        const verdicts = this.awaited.map(({ verdict }) => verdict);
        if (hasRelapsed(this.awaited))
            this.window.restart();
        else if (verdicts.some(({ unread }) => unread))
            this.window.pause();
        else if (this.window.isOpen || this.allPass)
            this.window.hold(roundStartedAt, this.context.clock.now());
        return this.allPass;
    }
    /** The targets that decide when the gate ends. */
    get awaited() {
        return this.entries.filter(({ verdict }) => !this.request.knownSick?.has(verdict.id));
    }
    get allPass() {
        return this.awaited.length > 0 && this.awaited.every(({ verdict }) => (0,health_verdict/* passes */.W)(verdict.status));
    }
    get requiredMs() {
        return requiredWindowMs(this.entries, this.context.settings, this.request.baseline !== undefined);
    }
    newlyStalled() {
        const now = this.context.clock.now();
        const progressAt = Math.max(...this.entries.map(({ dossier }) => dossier.history.progressAt));
        if (now - progressAt < 2 * this.graceMs)
            return [];
        return this.entries.filter((entry) => !this.diagnosis.hasExamined(entry));
    }
    warnIfSlow({ sent }) {
        for (const [budget, count] of sent) {
            if (!budget.fitsTwoRounds(count, this.context.settings.timeoutMs)) {
                this.context.requests.warn(`Two rounds over ${budget.account} do not fit in timeout at ${budget.limit}. Raise timeout, or exclude some targets.`);
            }
        }
    }
    publish() {
        const assessment = this.assessment();
        this.journal.record(assessment);
        this.request.onRound?.(assessment);
    }
    assessment() {
        const targets = this.entries.map(({ verdict }) => verdict);
        return {
            message: headline(targets),
            targets,
            findings: this.diagnosis.findingsFor(this.entries),
            elapsedMs: this.context.clock.now() - this.startedAt,
            timeoutMs: this.context.settings.timeoutMs,
            window: this.allPass ? { heldMs: this.window.heldMs, requiredMs: this.requiredMs } : undefined,
        };
    }
    /** A target that was not waited for has not held through the window, so it is never `healthy`. */
    pass() {
        const verdicts = this.entries.map(({ verdict }) => verdict);
        if (!verdicts.every(({ status }) => (0,health_verdict/* passes */.W)(status)))
            return { result: 'failed', failureReason: 'health-failed', othersPassed: true };
        const { knownSick = new Set() } = this.request;
        const verified = verdicts.every(({ id, status }) => status === 'healthy' && !knownSick.has(id));
        return { result: verified ? 'healthy' : 'unverified', fleets: fleetsByProof(this.entries, knownSick) };
    }
    failure() {
        return {
            failureReason: this.awaited.find(({ ends }) => ends)?.ends,
            culprits: culprits(this.entries, this.context.clock.now()),
        };
    }
    timeout() {
        const now = this.context.clock.now();
        const { timeoutMs } = this.context.settings;
        const targets = this.entries.map(({ verdict }) => verdict);
        const window = `${(0,duration/* formatDuration */.a)(this.window.heldMs)} of the ${(0,duration/* formatDuration */.a)(this.requiredMs)} that stable-for asks`;
        if (targets.every(({ status, unread }) => (0,health_verdict/* passes */.W)(status) || unread)) {
            const unreadForGrace = this.entries.some(({ dossier, verdict }) => verdict.unread && now - (dossier.readAt ?? -Infinity) >= this.graceMs);
            if (unreadForGrace)
                return { failureReason: 'cloud-access', message: headline(targets), culprits: [] };
            if (this.window.isHeldUpByPauses(this.requiredMs, now)) {
                const message = `The cloud could be read so seldom that health was seen for only ${window}`;
                return { failureReason: 'cloud-access', message, culprits: [] };
            }
        }
        return {
            failureReason: 'health-timeout',
            message: this.allPass
                ? `Every target passes after ${(0,duration/* formatDuration */.a)(timeoutMs)}, but has done so for only ${window}`
                : headline(targets, timeoutMs),
            culprits: culprits(this.entries, now, this.graceMs),
        };
    }
}

;// CONCATENATED MODULE: ./src/health/fleet-gate.ts








/** A single round must not hold up an apply, which may be the fix, or the report of its failure. */
const SINGLE_ROUND_MS = 30_000;
class FleetGate {
    find;
    context;
    constructor(find, context) {
        this.find = find;
        const requests = new Requests(context.clock, context.log, context.settings.pollIntervalMs);
        this.context = { ...context, requests };
    }
    async baseline(state) {
        const takenAt = this.context.clock.now();
        const entries = await this.singleRound(await this.roster(state, false));
        for (const { verdict, findings } of entries) {
            if (findings.some(({ code }) => code === 'access-denied')) {
                this.context.log.warning(`${verdict.name} ${verdict.reason}. The gate will fail unless that changes.`);
            }
        }
        const members = entries.flatMap(({ group }) => group?.view.members ?? []).filter(({ running }) => running);
        const idsWhere = (passing) => new Set(entries.flatMap(({ verdict }) => ((0,health_verdict/* passes */.W)(verdict.status) === passing ? verdict.id : [])));
        return {
            takenAt,
            state,
            passing: idsWhere(true),
            doubtful: idsWhere(false),
            serving: new Set(entries.flatMap(({ group, verdict: { id, address = id, serving } }) => group && serving ? [id, address] : [])),
            events: new Map(entries.flatMap(({ verdict, reading }) => (reading ? [[verdict.id, new Set(reading.events)]] : []))),
            incarnations: new Map(members.map(({ key, incarnation }) => [key, incarnation])),
        };
    }
    async glance({ state, baseline }) {
        const { requests, clock, settings, signal } = this.context;
        const entries = await this.singleRound(await this.roster(state, false, baseline), baseline);
        const diagnosis = new Diagnosis(requests, clock, settings.bootLogs);
        await diagnosis.examine(entries, signal);
        const targets = entries.map(({ verdict }) => verdict);
        const findings = diagnosis.findingsFor(entries);
        return { message: headline(targets), targets, findings, elapsedMs: 0, timeoutMs: settings.timeoutMs };
    }
    async watch(request) {
        const roster = await this.roster(request.state, true, request.baseline);
        if (!roster.isEmpty)
            return new Watch(roster, request, this.context).run();
        roster.warnOfUnusedGlobs(this.context.requests);
        const { timeoutMs, requireHealthChecks } = this.context.settings;
        const nothing = {
            message: headline([]),
            targets: [],
            findings: [],
            culprits: [],
            elapsedMs: 0,
            timeoutMs,
        };
        if (!requireHealthChecks)
            return { ...nothing, result: 'unverified' };
        const message = `${nothing.message}, and require-health-checks is on`;
        return { ...nothing, message, result: 'failed', failureReason: 'health-failed' };
    }
    async roster(state, applied, baseline) {
        this.context.requests.forget();
        return new Roster(await this.find(state, applied, baseline?.state), this.context.settings);
    }
    async singleRound(roster, baseline) {
        const { clock, requests, settings, signal } = this.context;
        const assessor = new Assessor({ ...settings, requireHealthChecks: false }, baseline, clock.now());
        const attendances = await withDeadline(clock, SINGLE_ROUND_MS, signal, (deadline) => roster.read(requests.round(deadline)));
        return worstTargetsFirst(assessor.assess(attendances, clock.now()));
    }
}

// EXTERNAL MODULE: ./src/clouds/aws/arn.ts
var arn = __webpack_require__(6395);
// EXTERNAL MODULE: ./src/clouds/gcp/resource.ts
var resource = __webpack_require__(91899);
// EXTERNAL MODULE: ./src/core/json.ts
var json = __webpack_require__(86153);
;// CONCATENATED MODULE: ./src/clouds/unwatched.ts
// Resources that roll out by themselves after the apply, and that the gate has no watcher for.

const TYPES = [
    [/^aws_ecs_(service|task_set|express_gateway_service)$/, 'an ECS service'],
    [/^aws_elastic_beanstalk_environment$/, 'an Elastic Beanstalk environment'],
    [/^aws_apprunner_service$/, 'an App Runner service'],
    [/^google_cloud_run_(service|v2_service|v2_worker_pool)$/, 'a Cloud Run service'],
    [/^google_app_engine_(standard|flexible)_app_version$/, 'an App Engine version'],
    [/^azurerm_((linux|windows|orchestrated)_)?virtual_machine_scale_set$/, 'an Azure scale set'],
    [
        /^kubernetes_(deployment|stateful_set|daemon_?set|replication_controller)(_v1)?$/,
        'a Kubernetes workload',
    ],
    [/^helm_release$/, 'a Helm release'],
];
const WORKLOAD_KINDS = ['Deployment', 'StatefulSet', 'DaemonSet', 'ReplicaSet', 'ReplicationController'];
/** One target for each such resource. It is always `unverified`, so the run cannot end `healthy`. */
function findUnwatched(resources) {
    return resources.flatMap((resource) => {
        const what = describe(resource);
        return what === undefined ? [] : unwatched(resource.address, what);
    });
}
function describe(resource) {
    if (WORKLOAD_KINDS.includes(String(manifestKind(resource))))
        return 'a Kubernetes workload';
    return TYPES.find(([pattern]) => pattern.test(resource.type))?.[1];
}
function manifestKind({ type, values }) {
    if (type === 'kubectl_manifest')
        return values.kind;
    if (type !== 'kubernetes_manifest')
        return undefined;
    // `state pull` keeps an attribute of no fixed type under `value`, and `show -json` does not.
    return (0,json/* valueAt */.fK)(values, 'manifest', 'kind') ?? (0,json/* valueAt */.fK)(values, 'manifest', 'value', 'kind');
}
function unwatched(address, what) {
    const view = {
        role: 'service',
        healthy: true,
        reason: 'not gated',
        problems: [
            {
                code: 'not-gated',
                message: `${address} is ${what}, which rolls out by itself and which the gate does not watch`,
                fix: 'Check its rollout by other means.',
                unverified: true,
            },
        ],
    };
    return {
        target: { kind: 'unwatched', id: address, name: address, address },
        read: () => Promise.resolve({ relatives: [], judge: () => view }),
    };
}

// EXTERNAL MODULE: ./src/clouds/url.ts
var url = __webpack_require__(66115);
;// CONCATENATED MODULE: ./src/clouds/gate.ts







const GCP = {
    types: /^google_(compute|container)_/,
    isTarget: resource/* namesTarget */.IM,
    isIdentity: (text) => /^[^@\s]+@[^@\s]+\.gserviceaccount\.com$/.test(text),
    load: async () => (await Promise.all(/* import() */[__webpack_require__.e(795), __webpack_require__.e(997), __webpack_require__.e(245)]).then(__webpack_require__.bind(__webpack_require__, 46245))).discoverGcp,
};
const AWS = {
    types: /^aws_(autoscaling|a?lb|eks)_/,
    isTarget: (text) => ((0,arn/* parseGroup */.hb)(text) ?? (0,arn/* parseTargetGroup */.g9)(text)) !== undefined,
    isIdentity: (text) => /^arn:[^:]+:iam::\d{12}:role\/\S+$/.test(text),
    load: async () => (await Promise.all(/* import() */[__webpack_require__.e(633), __webpack_require__.e(257)]).then(__webpack_require__.bind(__webpack_require__, 12257))).discoverAws,
};
const CLOUDS = [GCP, AWS];
/** The gate over every cloud. Refuses malformed targets, identities and URLs before anything is read. */
function openGate({ env, ...context }) {
    const { settings } = context;
    checkSettings(settings);
    return new FleetGate(async (state, applied, stateBefore) => {
        const urls = applied ? (0,url/* watchUrls */.Mw)(settings.urls, state.outputs, settings.exclude) : [];
        const fleets = await Promise.all(CLOUDS.map((cloud) => discover(cloud, state, stateBefore, settings, env)));
        return [...fleets.flat(), ...urls, ...findUnwatched(state.resources)];
    }, context);
}
async function discover(cloud, { resources }, stateBefore, settings, env) {
    const targets = settings.targets.filter((target) => cloud.isTarget(target));
    if (targets.length === 0 && !resources.some(({ type }) => cloud.types.test(type)))
        return [];
    const identities = settings.identities.filter((identity) => cloud.isIdentity(identity));
    return (await cloud.load())({
        resources,
        resourcesBefore: stateBefore?.resources,
        targets,
        identities,
        env,
    });
}
function checkSettings({ targets, identities, urls }) {
    for (const target of targets) {
        if (CLOUDS.some((cloud) => cloud.isTarget(target)))
            continue;
        throw (0,input_reader/* notValid */._)('health-targets', target, 'the self link or projects/PROJECT_ID/… id of an instance group manager, backend service, target pool, ' +
            'GKE cluster or node pool, or the ARN of an Auto Scaling group or target group');
    }
    for (const identity of identities) {
        if (CLOUDS.some((cloud) => cloud.isIdentity(identity)))
            continue;
        throw (0,input_reader/* notValid */._)('health-identity', identity, "an AWS role's ARN, or a GCP service account's email address");
    }
    if (identities.filter((identity) => GCP.isIdentity(identity)).length > 1) {
        throw (0,failure/* invalidInput */.aY)('health-identity', 'takes at most one GCP service account.');
    }
    urls.forEach(url/* checkUrl */.CU);
}


/***/ }),

/***/ 91899:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FE: () => (/* binding */ parseGke),
/* harmony export */   IM: () => (/* binding */ namesTarget),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   XM: () => (/* binding */ pathOf),
/* harmony export */   _Y: () => (/* binding */ parseResource),
/* harmony export */   hg: () => (/* binding */ sibling)
/* harmony export */ });
// Compute and GKE name one thing in many ways. Everything here compares by its `projects/…` path.
const COMPUTE = /^projects\/([\w.:-]+)\/(?:global|zones\/([\w-]+)|regions\/([\w-]+))\/(\w+)\/([\w-]+)$/;
const GKE = /^projects\/([\w.:-]+)\/(?:locations|zones)\/([\w-]+)\/clusters\/([\w-]+)(?:\/nodePools\/([\w-]+))?$/;
/** Drops the host, the API version and any `?uniqueId`. */
function pathOf(link) {
    return /(?:^|\/)(projects\/[^?#]*[^?#/])/.exec(link ?? '')?.[1] ?? link ?? '';
}
function nameOf(link) {
    const path = pathOf(link);
    return path.slice(path.lastIndexOf('/') + 1);
}
function parseResource(link) {
    const [path, project, zone, region, collection, name] = COMPUTE.exec(pathOf(link)) ?? [];
    return path && project && collection && name ? { path, project, zone, region, collection, name } : undefined;
}
function parseGke(link) {
    const [, project, location, cluster, pool] = GKE.exec(pathOf(link)) ?? [];
    if (!project || !location || !cluster)
        return undefined;
    const path = `projects/${project}/locations/${location}/clusters/${cluster}${pool ? `/nodePools/${pool}` : ''}`;
    return { path, project, location, cluster, pool };
}
/** A group and its manager share a location and a name. */
function sibling(resource, collection) {
    return { ...resource, collection, path: resource.path.replace(/\w+(?=\/[^/]+$)/, collection) };
}
/** Whether a `health-targets` item is well formed. The API's own links never use a project's number. */
function namesTarget(text) {
    const resource = parseResource(text);
    if (!resource)
        return parseGke(text) !== undefined;
    const { project, collection, zone, region } = resource;
    const placed = {
        instanceGroupManagers: (zone ?? region) !== undefined,
        backendServices: zone === undefined,
        targetPools: region !== undefined,
    };
    return placed[collection] === true && !/^\d+$/.test(project);
}


/***/ }),

/***/ 21942:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ agentFor)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44708);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_https__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41692);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_tls__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var https_proxy_agent__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57659);
/* harmony import */ var proxy_from_env__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98182);






/**
 * Checks the certificate of an IP address against that address. The library gives TLS no name for
 * such a host, and Node then checks against the proxy's name or `localhost`.
 */
class TunnelAgent extends https_proxy_agent__WEBPACK_IMPORTED_MODULE_4__/* .HttpsProxyAgent */ .b {
    connect(...[request, options]) {
        const { host = '' } = options;
        if (!options.secureEndpoint || !node_net__WEBPACK_IMPORTED_MODULE_2___default().isIP(host))
            return super.connect(request, options);
        return super.connect(request, {
            ...options,
            checkServerIdentity: (_name, certificate) => node_tls__WEBPACK_IMPORTED_MODULE_3___default().checkServerIdentity(host, certificate),
        });
    }
}
/** An agent that reaches `url` as HTTPS_PROXY, HTTP_PROXY and NO_PROXY say. */
function agentFor(url, options) {
    const proxy = (0,proxy_from_env__WEBPACK_IMPORTED_MODULE_5__/* .getProxyForUrl */ .T)(url);
    if (proxy)
        return new TunnelAgent(proxy, options);
    return url.startsWith('https:') ? new (node_https__WEBPACK_IMPORTED_MODULE_1___default().Agent)(options) : new (node_http__WEBPACK_IMPORTED_MODULE_0___default().Agent)(options);
}


/***/ }),

/***/ 66115:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CU: () => (/* binding */ checkUrl),
/* harmony export */   GT: () => (/* binding */ checkUrlOutputs),
/* harmony export */   Mw: () => (/* binding */ watchUrls)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44708);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_https__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83333);
/* harmony import */ var _core_input_reader_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54471);
/* harmony import */ var _core_url_secrets_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(94558);
/* harmony import */ var _health_globs_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(49889);
/* harmony import */ var _health_watcher_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65190);
/* harmony import */ var _proxy_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(21942);









const PLACEHOLDER = /\$\{\s*([\w-]+)\s*\}/g;
const EXPECTED = 'an http:// or https:// URL, in which ${name} stands for a root output';
/** Checks what can be checked before the outputs are known. */
function checkUrl(template) {
    // A leading output may bring the scheme with it, and `1` fits as a host, a port or a path.
    const sample = template.replace(/^\$\{[^}]*\}/, 'http://host').replace(PLACEHOLDER, '1');
    if (!isWebUrl(sample) || sample.includes('${'))
        throw (0,_core_input_reader_js__WEBPACK_IMPORTED_MODULE_4__/* .notValid */ ._)('health-urls', (0,_core_url_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .showInvalidUrl */ .YH)(template), EXPECTED);
}
/** Checks what a plan can tell: that each output will exist and, if all are known, that they make a URL. */
function checkUrlOutputs(template, outputs) {
    const names = [...template.matchAll(PLACEHOLDER)].map(([, name = '']) => name);
    const known = names.filter((name) => !outputs[name]?.unknown);
    for (const name of known)
        textOf(name, outputs);
    if (known.length === names.length)
        fill(template, outputs);
}
/**
 * One watcher for each distinct URL. Names and ids leave out the secret parts, so URLs that differ only there
 * are numbered. A URL that `exclude` covers keeps its query in its id: the gate then drops it, and never shows it.
 */
function watchUrls(templates, outputs, exclude) {
    const urls = new Map(templates.map((template) => fill(template, outputs)).map(({ url, shown }) => [url, shown]));
    const counts = new Map();
    return [...urls].map(([url, shown]) => {
        const base = (0,_core_url_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .showUrl */ .jr)(shown);
        const count = (counts.get(base) ?? 0) + 1;
        counts.set(base, count);
        const name = count === 1 ? base : `${base} (${count})`;
        const withQuery = (0,_core_url_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .withoutUser */ .q)(shown);
        return watchUrl(new URL(url), (0,_health_globs_js__WEBPACK_IMPORTED_MODULE_8__/* .coversTarget */ .y)(exclude, { id: withQuery }) ? withQuery : name, name);
    });
}
function watchUrl(url, id, name) {
    return {
        target: { kind: 'url', id, name },
        async read(round) {
            const answer = await ask(round, url);
            return { relatives: [], judge: () => judgeUrl(answer) };
        },
    };
}
function isWebUrl(text) {
    try {
        // This also decodes a user and a password, as the request will.
        (0,node_url__WEBPACK_IMPORTED_MODULE_2__.urlToHttpOptions)(new URL(text));
    }
    catch {
        return false;
    }
    return /^https?:\/\/\S+$/i.test(text);
}
function textOf(name, outputs) {
    const value = outputs[name]?.value;
    if (typeof value === 'string' || typeof value === 'number')
        return String(value);
    const known = Object.keys(outputs).join(', ') || 'none';
    throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .invalidInput */ .aY)('health-urls', `the root has no string or number output "${name}". Its outputs: ${known}.`);
}
/** `shown` keeps the placeholders of sensitive outputs. */
function fill(template, outputs) {
    const url = template.replace(PLACEHOLDER, (_, name) => textOf(name, outputs));
    const shown = template.replace(PLACEHOLDER, (whole, name) => outputs[name]?.sensitive ? whole : textOf(name, outputs));
    if (!isWebUrl(url))
        throw (0,_core_input_reader_js__WEBPACK_IMPORTED_MODULE_4__/* .notValid */ ._)('health-urls', (0,_core_url_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .showInvalidUrl */ .YH)(shown), EXPECTED);
    return { url, shown };
}
async function ask(round, url) {
    try {
        return await round.request(url.host, (signal) => get(url, signal));
    }
    catch (error) {
        if (error instanceof _health_watcher_js__WEBPACK_IMPORTED_MODULE_5__/* .ReadError */ .F)
            return { error: error.message };
        throw error;
    }
}
/** A new connection each time, so that an old backend cannot keep answering. */
function get(url, signal) {
    const agent = (0,_proxy_js__WEBPACK_IMPORTED_MODULE_6__/* .agentFor */ .P)(url.href, { keepAlive: false });
    const headers = { 'user-agent': 'terraform-health-gate' };
    return new Promise((resolve) => {
        const request = (url.protocol === 'https:' ? (node_https__WEBPACK_IMPORTED_MODULE_1___default()) : (node_http__WEBPACK_IMPORTED_MODULE_0___default())).get(url, { agent, headers, signal }, (response) => {
            resolve({ status: response.statusCode ?? 0, location: response.headers.location });
            response.destroy();
        });
        request.on('error', (error) => resolve({ error: (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error) || String(error.code) }));
    });
}
function judgeUrl(answer) {
    const view = { role: 'service', healthy: false, problems: [] };
    if ('error' in answer)
        return { ...view, reason: `does not answer: ${answer.error}` };
    const reason = `answers ${answer.status}`;
    if (answer.status >= 200 && answer.status < 300)
        return { ...view, healthy: true, reason };
    if (answer.location === undefined)
        return { ...view, reason: `${reason}, not 2xx` };
    return {
        ...view,
        reason: `${reason}; the redirect to ${(0,_core_url_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .withoutUser */ .q)(answer.location).replace(/[?#].*/, '')} is not followed`,
    };
}


/***/ }),

/***/ 16085:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ matchesGlob)
/* harmony export */ });
/**
 * Only `*` and `?` are special, since addresses are full of brackets, dots and quotes. It backtracks to the
 * last star only, so no glob can take exponential time as a regular expression could.
 */
function matchesGlob(glob, name) {
    let [inGlob, inName] = [0, 0];
    let star;
    while (inName < name.length) {
        if (glob[inGlob] === '*') {
            star = { inGlob: ++inGlob, inName };
        }
        else if (glob[inGlob] === '?' || glob[inGlob] === name[inName]) {
            inGlob++;
            inName++;
        }
        else if (star) {
            inGlob = star.inGlob;
            inName = ++star.inName;
        }
        else {
            return false;
        }
    }
    return /^\**$/.test(glob.slice(inGlob));
}


/***/ }),

/***/ 7066:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ EMPTY_STATE)
/* harmony export */ });
const EMPTY_STATE = { resources: [], outputs: {} };


/***/ }),

/***/ 49889:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ coversTarget)
/* harmony export */ });
/* harmony import */ var _core_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16085);

/** Whether some glob covers a target's Terraform address or id. */
function coversTarget(globs, target) {
    const names = target.address === undefined ? [target.id] : [target.id, target.address];
    return globs.some((glob) => names.some((name) => (0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .matchesGlob */ .k)(glob, name)));
}


/***/ }),

/***/ 37667:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HQ: () => (/* binding */ worseSignal),
/* harmony export */   Uq: () => (/* binding */ Opinions),
/* harmony export */   ye: () => (/* binding */ RECHECKING)
/* harmony export */ });
/** The state of a healthy row that may describe a machine as it was before a rebuild. */
const RECHECKING = 'rechecking';
/** One load balancer's rows, reduced to one signal per instance. */
class Opinions {
    target;
    view;
    worst = new Map();
    constructor(target, view) {
        this.target = target;
        this.view = view;
        for (const row of view.rows) {
            const other = this.worst.get(row.key);
            this.worst.set(row.key, other ? worseSignal(other, row) : row);
        }
    }
    /** `ageMs` is how long the machine has run since it was last rebuilt. */
    of(key, ageMs = Infinity) {
        const signal = this.worst.get(key);
        if (!signal)
            return { health: 'pending', state: 'not listed', reason: 'not listed yet' };
        if (signal.health === 'healthy' && ageMs < (this.view.noticeMs ?? 0)) {
            return { health: 'pending', state: RECHECKING, reason: 'its health may date from before the rebuild' };
        }
        return signal;
    }
}
const SEVERITY = { healthy: 0, pending: 1, sick: 2 };
function worseSignal(one, other) {
    return SEVERITY[other.health] > SEVERITY[one.health] ? other : one;
}


/***/ }),

/***/ 65190:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ ReadError)
/* harmony export */ });
/**
 * Why a target could not be read. Clients turn every API error into one of these.
 * `transient` and `rate-limited` are retried. `denied` and `gone` end the gate after a grace.
 * `changed` means that the target changed while it was read, so that the round proves nothing.
 */
class ReadError extends Error {
    kind;
    fix;
    constructor(kind, message, fix) {
        super(message);
        this.kind = kind;
        this.fix = fix;
    }
}


/***/ }),

/***/ 8330:
/***/ ((module) => {

module.exports = {"rE":"1.0.0"};

/***/ })

};
