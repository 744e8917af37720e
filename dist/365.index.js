export const id = 365;
export const ids = [365];
export const modules = {

/***/ 6395:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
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

/***/ 6933:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ openGate)
});

// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(3333);
// EXTERNAL MODULE: ./src/core/input-reader.ts
var input_reader = __webpack_require__(4471);
// EXTERNAL MODULE: ./src/health/verdict.ts
var health_verdict = __webpack_require__(415);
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
    const verified = group.checked || group.runningIsHealthy === true || testimonies.length > 0;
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
/** Sick first, then the new ones that are not ready, then old ones, then the healthy. */
function worstFirst(instances) {
    const rank = ({ sick, current, status }) => (0,health_verdict/* passes */.W)(status) ? 4 : (sick ? 0 : 2) + (current ? 0 : 1);
    return instances.toSorted((a, b) => rank(a) - rank(b) || (a.name < b.name ? -1 : 1));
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
};
/** What the gate knows of one target across rounds. It decides when a problem has lasted long enough. */
class Dossier {
    target;
    history;
    settings;
    view;
    /** When it was last read. */
    readAt;
    verdict;
    problems;
    refusals;
    constructor(target, history, settings) {
        this.target = target;
        this.history = history;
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
        const fatal = threats.find((problem) => this.isFatal(problem, now));
        if (fatal)
            return { verdict: failed(verdict, fatal.message), findings, ends: 'health-failed' };
        const certain = threats.find(({ fails }) => fails?.certainty === 'certain');
        if (certain)
            return { verdict: { ...verdict, status: 'converging', reason: certain.message }, findings };
        return { verdict, findings };
    }
    /** Being unable to read is neither health nor ill health; only a lasting refusal ends the gate. */
    weighUnread(error, now) {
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
        const verdict = { ...known, status: 'converging', reason, unread: true };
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

;// CONCATENATED MODULE: ./src/health/globs.ts
/**
 * Whether some glob covers a target's Terraform address or id. Only `*` and `?` are special, since
 * addresses are full of brackets, dots and quotes.
 */
function coversTarget(globs, target) {
    const names = target.address === undefined ? [target.id] : [target.id, target.address];
    return globs.some((glob) => names.some((name) => matches(glob, name)));
}
/** Backtracks to the last star only, so no glob can take exponential time as a regular expression could. */
function matches(glob, name) {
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
var words = __webpack_require__(7522);
;// CONCATENATED MODULE: ./src/health/min-healthy.ts
/** How much of `desired` must be healthy. A count above a group's size asks for all of it. */
function requiredCapacity(minHealthy, desired) {
    if ('count' in minHealthy)
        return Math.min(minHealthy.count, desired);
    // Without the margin, floating point would round some exact shares up by one.
    return Math.ceil((desired * minHealthy.percent) / 100 - 1e-9) || Math.min(1, desired);
}

;// CONCATENATED MODULE: ./src/health/group.ts




function judgeGroup(target, view, testimoniesOf, minHealthy) {
    const members = view.members.map((member) => ({
        member,
        verdict: judgeInstance(member, view, testimoniesOf(member)),
    }));
    const serving = members.filter(({ member }) => !member.leaving);
    const good = serving.filter(({ verdict }) => (0,health_verdict/* passes */.W)(verdict.status));
    const healthy = capacity(good);
    const required = requiredCapacity(minHealthy, view.desired);
    const old = view.members.filter(({ current }) => !current).length;
    const rolling = view.rolling ?? unprovenVersion(view, good);
    const rolledOut = old === 0 && rolling === undefined;
    const atRest = view.unsettled === undefined && serving.every(({ verdict }) => (0,health_verdict/* passes */.W)(verdict.status));
    const enough = view.desired === 0 ? view.emptyByDesign : healthy >= required;
    const passed = rolledOut && enough && (atRest || required < view.desired);
    const instances = worstFirst(members.map(({ verdict }) => verdict));
    const verified = instances.every(({ status }) => status !== 'unverified');
    const counts = { healthy, desired: view.desired, instances };
    return {
        view,
        members,
        required,
        running: capacity(serving.filter(({ member }) => member.current && member.running)),
        verdict: {
            ...target,
            role: 'group',
            ...counts,
            status: passed ? (verified ? 'healthy' : 'unverified') : 'converging',
            reason: passed
                ? passingReason(view, healthy, verified)
                : [countOf(view, healthy, verified), ...obstacles({ ...view, rolling }, instances, old)].join('; '),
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
    if (view.desired === 0)
        return 'empty by design';
    const tolerated = healthy < view.desired ? ', which meets min-healthy' : '';
    return countOf(view, healthy, verified) + tolerated + (verified ? '' : '; no health check covers them');
}
function obstacles(view, instances, old) {
    const worst = worstOff(instances.filter(({ sick, current }) => sick || current));
    const rollout = [old > 0 ? `${old} on an old version` : undefined, view.rolling];
    const named = [worst, ...rollout].filter((obstacle) => obstacle !== undefined);
    if (named.length > 0)
        return named;
    if (view.desired === 0 && !view.emptyByDesign)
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
    return { ...target, role: 'balancer', ...rule(), healthy, desired: everyone.length, instances };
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
    if (groups.length > 0 && !view.hasUnmanaged)
        return { status: 'healthy', reason: 'its groups are empty by design' };
    return view.idle === undefined
        ? converging('nothing is behind it')
        : { status: 'unverified', reason: view.idle };
}
function converging(reason) {
    return { status: 'converging', reason };
}

// EXTERNAL MODULE: ./src/health/opinions.ts
var opinions = __webpack_require__(7667);
;// CONCATENATED MODULE: ./src/health/join.ts



/**
 * Joins one round's views per instance. Pure.
 * `ageMs` is how long a group's member has run since it was last rebuilt.
 */
function join(seen, minHealthy, ageMs) {
    const balancers = seen.flatMap(({ target, view }) => view.role === 'balancer' ? new opinions/* Opinions */.U(target, view) : []);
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
        const group = judgeGroup(target, view, testimoniesOf, minHealthy);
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
        const whole = attendances.every(({ error }) => !error);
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
            const problems = [...(dossier.view?.problems ?? []), ...(whole ? this.lackOfChecks(verdict) : [])];
            return [{ dossier, reading, group, ...dossier.weigh(verdict, problems, group, now) }];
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
            checkVersions: !coversTarget(this.settings.allowOldVersions, target),
            provenVersions: dossier.history.provenVersions,
        });
        dossier.view = view;
        if (view.role === 'group')
            dossier.history.rebirths.observe(view.members, now);
        return relative && isIdle(view) ? [] : [{ target, view }];
    }
    dossierOf(target, now) {
        const dossier = this.dossiers.get(target.id) ?? new Dossier(target, new GroupHistory(this.baseline, now), this.settings);
        this.dossiers.set(target.id, dossier);
        return dossier;
    }
    lackOfChecks({ status, name }) {
        if (status !== 'unverified')
            return [];
        const required = this.settings.requireHealthChecks;
        return [
            {
                code: 'no-health-check',
                message: `No health check shows that ${name} serves${required ? ', and require-health-checks is on' : ''}`,
                fix: 'Give it an application health check, or put it behind a load balancer that has one.',
                fails: required ? { certainty: 'certain', graces: 0 } : undefined,
            },
        ];
    }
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
        }
    }
    return entries.map((entry) => ({ ...entry, verdict: after.get(entry.verdict.id) ?? entry.verdict }));
}
function blindTo(other) {
    return { status: 'converging', reason: `${other.name} ${other.reason}`, unread: true };
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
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
    /** The entries' own findings, and what was diagnosed for those that still do not pass; each once. */
    findingsFor(entries) {
        const all = entries.flatMap(({ verdict, findings }) => [
            ...findings,
            ...((0,health_verdict/* passes */.W)(verdict.status) ? [] : (this.findings.get(verdict.id) ?? [])),
        ]);
        return [...new Map(all.map((finding) => [`${finding.code} ${finding.message}`, finding])).values()];
    }
}

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./src/core/duration.ts
var duration = __webpack_require__(8571);
;// CONCATENATED MODULE: ./src/health/budget.ts
const MINUTE_MS = 60_000;
const REQUESTS_PER_MINUTE = 600;
/** A burst and a minute at the steady rate together make the limit, so paced rounds do not stall on it. */
const BURST = 60;
const STEADY_GAP_MS = MINUTE_MS / (REQUESTS_PER_MINUTE - BURST);
/** Keeps the requests to one project or account under the limit in any minute. */
class Budget {
    clock;
    /** When each of the latest requests went, or will go; oldest first. */
    slots = [];
    /** When the requests so far would have ended at the steady rate. */
    paidUntil = 0;
    constructor(clock) {
        this.clock = clock;
    }
    /** Waits until one more request may go. */
    async take(signal) {
        const now = this.clock.now();
        const oldest = this.slots.length === REQUESTS_PER_MINUTE ? this.slots.shift() : undefined;
        const slot = oldest === undefined ? now : Math.max(now, oldest + MINUTE_MS + 1);
        this.slots.push(slot);
        this.paidUntil = Math.max(this.paidUntil, now) + STEADY_GAP_MS;
        if (slot > now)
            await this.clock.sleep(slot - now, signal);
    }
    /** The earliest time for another round. */
    get readyAt() {
        return Math.ceil(this.paidUntil - (BURST / 2) * STEADY_GAP_MS);
    }
}
/** How long a round of this many requests to one account holds up the next. */
function paceMs(requests) {
    return requests * STEADY_GAP_MS;
}

// EXTERNAL MODULE: ./src/health/watcher.ts
var health_watcher = __webpack_require__(5190);
;// CONCATENATED MODULE: ./src/health/requests.ts





const REQUEST_DEADLINE_MS = 15_000;
const ATTEMPTS = 3;
const MAX_IN_FLIGHT = 64;
const NO_ROOM = `there was no time to, within the gate's limit of ${REQUESTS_PER_MINUTE} requests a minute`;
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
            request: (account, send) => {
                sent.set(account, (sent.get(account) ?? 0) + 1);
                return this.retry(account, send, signal, queue).catch((error) => {
                    throw outranBudget() ? new health_watcher/* ReadError */.F('rate-limited', NO_ROOM) : error;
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
    /** The earliest time for another round that keeps every account within its budget. */
    get readyAt() {
        return Math.max(0, ...[...this.budgets.values()].map((budget) => budget.readyAt));
    }
    async retry(account, send, signal, queue) {
        const budget = this.budgets.get(account) ?? new Budget(this.clock);
        this.budgets.set(account, budget);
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
    exclude;
    watchers = new Map();
    principals;
    /** Each principal's relatives when it was last read, so that an unread one does not hide them. */
    relatives = new Map();
    constructor(found, exclude) {
        this.exclude = exclude;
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
        return coversTarget(this.exclude, this.watchers.get(id)?.target ?? { id });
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
/** One sentence on targets that are sorted worst first. `waitedMs` is given at a timeout. */
function headline(targets, waitedMs) {
    const [worst] = targets;
    if (!worst)
        return 'There is nothing to gate: no instance group, load balancer or URL was found';
    if (worst.status === 'healthy')
        return allHealthy(targets);
    const after = waitedMs === undefined ? '' : ` after ${(0,duration/* formatDuration */.a)(waitedMs)}`;
    return (0,words/* excerpt */.Kb)(`${worst.name}: ${worst.reason.replace(/;|$/, `${after}$&`)}`, MAX_MESSAGE_LENGTH);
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
/** See GateOutcome.culprits. Only a timeout shows that a group has stalled, so only then is `graceMs` given. */
function culprits(entries, now, graceMs) {
    const isAtFault = ({ ends, group, dossier: { history } }) => group !== undefined &&
        (ends !== undefined ||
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

;// CONCATENATED MODULE: ./src/health/window.ts
/** The time for which every target has been seen to pass, all at once. */
class StabilityWindow {
    bankedMs = 0;
    /** The current run of whole, passing rounds: from the end of its first to the start of its last. */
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
        if (ending === 'passed') {
            const verified = this.entries.every(({ verdict }) => verdict.status === 'healthy');
            return { ...this.assessment(), result: verified ? 'healthy' : 'unverified', culprits: [] };
        }
        const failure = ending === 'timeout' ? this.timeout() : this.failure();
        await this.diagnosis.examine(this.entries, signal);
        return { ...this.assessment(), ...failure, result: 'failed' };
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
            this.publish();
            if (this.entries.some(({ ends }) => ends))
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
        const verdicts = this.entries.map(({ verdict }) => verdict);
        if (hasRelapsed(this.entries))
            this.window.restart();
        else if (verdicts.some(({ unread }) => unread))
            this.window.pause();
        else if (this.window.isOpen || this.allPass)
            this.window.hold(roundStartedAt, this.context.clock.now());
        return this.allPass;
    }
    get allPass() {
        return this.entries.length > 0 && this.entries.every(({ verdict }) => (0,health_verdict/* passes */.W)(verdict.status));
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
        for (const [account, count] of sent) {
            if (count > REQUESTS_PER_MINUTE / 2 && 2 * paceMs(count) > this.context.settings.timeoutMs) {
                this.context.requests.warn(`Two rounds over ${account} do not fit in timeout at ${REQUESTS_PER_MINUTE} requests a minute. Raise timeout, or exclude some targets.`);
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
    failure() {
        return {
            failureReason: this.entries[0]?.ends,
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
            passing: idsWhere(true),
            doubtful: idsWhere(false),
            events: new Map(entries.flatMap(({ verdict, reading }) => (reading ? [[verdict.id, new Set(reading.events)]] : []))),
            incarnations: new Map(members.map(({ key, incarnation }) => [key, incarnation])),
        };
    }
    async glance({ state, baseline }) {
        const { requests, clock, settings, signal } = this.context;
        const entries = await this.singleRound(await this.roster(state, false), baseline);
        const diagnosis = new Diagnosis(requests, clock, settings.bootLogs);
        await diagnosis.examine(entries, signal);
        const targets = entries.map(({ verdict }) => verdict);
        const findings = diagnosis.findingsFor(entries);
        return { message: headline(targets), targets, findings, elapsedMs: 0, timeoutMs: settings.timeoutMs };
    }
    async watch(request) {
        const roster = await this.roster(request.state, true);
        if (!roster.isEmpty)
            return new Watch(roster, request, this.context).run();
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
    async roster(state, applied) {
        this.context.requests.forget();
        return new Roster(await this.find(state, applied), this.context.settings.exclude);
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
var resource = __webpack_require__(1899);
// EXTERNAL MODULE: ./src/clouds/url.ts
var clouds_url = __webpack_require__(6115);
;// CONCATENATED MODULE: ./src/clouds/gate.ts






const GCP = {
    types: /^google_(compute|container)_/,
    isTarget: resource/* namesTarget */.IM,
    isIdentity: (text) => /^[^@\s]+@[^@\s]+\.gserviceaccount\.com$/.test(text),
    load: async () => (await Promise.all(/* import() */[__webpack_require__.e(997), __webpack_require__.e(718)]).then(__webpack_require__.bind(__webpack_require__, 6718))).discoverGcp,
};
const AWS = {
    types: /^aws_(autoscaling|a?lb|eks)_/,
    isTarget: (text) => ((0,arn/* parseGroup */.hb)(text) ?? (0,arn/* parseTargetGroup */.g9)(text)) !== undefined,
    isIdentity: (text) => /^arn:[^:]+:iam::\d{12}:role\/\S+$/.test(text),
    load: async () => (await Promise.all(/* import() */[__webpack_require__.e(633), __webpack_require__.e(536)]).then(__webpack_require__.bind(__webpack_require__, 536))).discoverAws,
};
const CLOUDS = [GCP, AWS];
/** The gate over every cloud. Refuses malformed targets, identities and URLs before anything is read. */
function openGate({ env, ...context }) {
    const { settings } = context;
    checkSettings(settings);
    return new FleetGate(async (state, applied) => {
        const urls = applied ? settings.urls.map((url) => (0,clouds_url/* watchUrl */.r3)(url, state.outputs)) : [];
        const fleets = await Promise.all(CLOUDS.map((cloud) => discover(cloud, state, settings, env)));
        return [...fleets.flat(), ...urls];
    }, context);
}
async function discover(cloud, state, settings, env) {
    const resources = state.resources.filter(({ type }) => cloud.types.test(type));
    const targets = settings.targets.filter((target) => cloud.isTarget(target));
    if (resources.length + targets.length === 0)
        return [];
    const identities = settings.identities.filter((identity) => cloud.isIdentity(identity));
    return (await cloud.load())({ resources, targets, identities, env });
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
    urls.forEach(clouds_url/* checkUrl */.CU);
}


/***/ }),

/***/ 1899:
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

/***/ 1942:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ agentFor)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4708);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_https__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var https_proxy_agent__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7659);
/* harmony import */ var proxy_from_env__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8182);




/** An agent that reaches `url` as HTTPS_PROXY, HTTP_PROXY and NO_PROXY say. */
function agentFor(url, options) {
    const proxy = (0,proxy_from_env__WEBPACK_IMPORTED_MODULE_3__/* .getProxyForUrl */ .T)(url);
    if (proxy)
        return new https_proxy_agent__WEBPACK_IMPORTED_MODULE_2__/* .HttpsProxyAgent */ .b(proxy, options);
    return url.startsWith('https:') ? new (node_https__WEBPACK_IMPORTED_MODULE_1___default().Agent)(options) : new (node_http__WEBPACK_IMPORTED_MODULE_0___default().Agent)(options);
}


/***/ }),

/***/ 6115:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CU: () => (/* binding */ checkUrl),
/* harmony export */   GT: () => (/* binding */ checkUrlOutputs),
/* harmony export */   r3: () => (/* binding */ watchUrl)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4708);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_https__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3333);
/* harmony import */ var _core_input_reader_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4471);
/* harmony import */ var _health_watcher_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5190);
/* harmony import */ var _proxy_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1942);







const PLACEHOLDER = /\$\{\s*([\w-]+)\s*\}/g;
const EXPECTED = 'an http:// or https:// URL, in which ${name} stands for a root output';
/** Checks what can be checked before the outputs are known. */
function checkUrl(template) {
    // A leading output may bring the scheme with it, and `1` fits as a host, a port or a path.
    const sample = template.replace(/^\$\{[^}]*\}/, 'http://host').replace(PLACEHOLDER, '1');
    if (!isWebUrl(sample) || sample.includes('${'))
        throw (0,_core_input_reader_js__WEBPACK_IMPORTED_MODULE_4__/* .notValid */ ._)('health-urls', template, EXPECTED);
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
function watchUrl(template, outputs) {
    const filled = fill(template, outputs);
    const url = new URL(filled.url);
    const name = filled.shown.replace(/\/\/[^/]*@/, '//');
    return {
        target: { kind: 'url', id: name, name },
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
        throw (0,_core_input_reader_js__WEBPACK_IMPORTED_MODULE_4__/* .notValid */ ._)('health-urls', shown, EXPECTED);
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
        reason: `${reason}; the redirect to ${answer.location.replace(/\?.*/, '')} is not followed`,
    };
}


/***/ }),

/***/ 7066:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ EMPTY_STATE)
/* harmony export */ });
const EMPTY_STATE = { resources: [], outputs: {} };


/***/ }),

/***/ 7667:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ worseSignal),
/* harmony export */   U: () => (/* binding */ Opinions)
/* harmony export */ });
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
            return { health: 'pending', state: 'rechecking', reason: 'its health may date from before the rebuild' };
        }
        return signal;
    }
}
const SEVERITY = { healthy: 0, pending: 1, sick: 2 };
function worseSignal(one, other) {
    return SEVERITY[other.health] > SEVERITY[one.health] ? other : one;
}


/***/ }),

/***/ 5190:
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
