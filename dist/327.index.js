export const id = 327;
export const ids = [327];
export const modules = {

/***/ 90327:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  discover: () => (/* binding */ discover)
});

// EXTERNAL MODULE: ./src/clouds/aws/arn.ts
var aws_arn = __webpack_require__(6395);
// EXTERNAL MODULE: ./src/targets/shared/attributes.ts
var attributes = __webpack_require__(10081);
// EXTERNAL MODULE: ./src/targets/shared/aws/region.ts
var region = __webpack_require__(87742);
// EXTERNAL MODULE: ./src/targets/shared/aws/unidentified.ts
var unidentified = __webpack_require__(99148);
// EXTERNAL MODULE: ./src/core/json.ts
var json = __webpack_require__(86153);
;// CONCATENATED MODULE: ./src/targets/aws-target-group/usage.ts
// Which target groups Terraform's state attaches something to, or forwards traffic to.


const TARGET_GROUP_ARN = /arn:[\w-]+:elasticloadbalancing:[\w-]+:\d+:targetgroup\/[\w-]+\/\w+/g;
/** Resources that may hold a target group's ARN, but cannot send it targets or traffic. */
const ONLY_MENTIONS = /^(aws_a?lb_target_group$|aws_(cloudwatch|codedeploy|iam|lambda|s3|secretsmanager|ssm)_|terraform_data$|null_resource$|(local|random|time)_)/;
/** Arguments that may hold an ARN without using it. An ECS service's alternate target group is its idle one. */
const IGNORED_ARGUMENTS = new Set(['tags', 'tags_all', 'tag', 'alternate_target_group_arn']);
/**
 * The ARNs of the target groups in use. Any other mention of an ARN counts as a use, so that a resource
 * which this code does not know, such as a Kubernetes binding, never makes a target group look idle.
 */
function targetGroupsInUse(resources) {
    return new Set(resources.filter(({ type }) => !ONLY_MENTIONS.test(type)).flatMap(({ values }) => usesIn(values)));
}
/** The ARNs of the target groups that a listener or a rule forwards to with a weight of 0. */
function targetGroupsAtWeightZero(resources) {
    const weighted = resources
        .filter(({ type }) => /^aws_a?lb_listener(_rule)?$/.test(type))
        .flatMap(({ values }) => [...(0,attributes/* blocks */.Bv)(values, 'default_action'), ...(0,attributes/* blocks */.Bv)(values, 'action')])
        .flatMap(weightedTargetsOf);
    return new Set(weighted.filter(({ weight }) => weight === 0).map(({ arn }) => arn));
}
function weightedTargetsOf(action) {
    return (0,attributes/* blocks */.Bv)((0,attributes/* blocks */.Bv)(action, 'forward')[0], 'target_group');
}
function usesIn(value) {
    if (typeof value === 'string')
        return value.match(TARGET_GROUP_ARN) ?? [];
    if (Array.isArray(value))
        return value.flatMap(usesIn);
    if (!(0,json/* isObject */.Gv)(value))
        return [];
    // An action's weights say where its traffic goes, even if its `target_group_arn` is set too.
    const weighted = weightedTargetsOf(value);
    if (weighted.length > 0)
        return usesIn(weighted.filter(({ weight }) => weight !== 0));
    return Object.entries(value).flatMap(([name, one]) => (IGNORED_ARGUMENTS.has(name) ? [] : usesIn(one)));
}

// EXTERNAL MODULE: ./src/health/watcher.ts
var watcher = __webpack_require__(65190);
// EXTERNAL MODULE: ./node_modules/@aws-sdk/client-elastic-load-balancing-v2/dist-cjs/index.js
var dist_cjs = __webpack_require__(50586);
// EXTERNAL MODULE: ./src/clouds/aws/errors.ts
var errors = __webpack_require__(56421);
;// CONCATENATED MODULE: ./src/clouds/aws/elb.ts


const ELB = {
    name: 'elasticloadbalancing',
    Sdk: dist_cjs/* ElasticLoadBalancingV2Client */.MlD,
};
function describeTargetGroup(round, client, arn) {
    return client.call(round, ELB, 'DescribeTargetGroups', async (sdk, options) => {
        const reply = await sdk.send(new dist_cjs/* DescribeTargetGroupsCommand */.sC7({ TargetGroupArns: [arn] }), options);
        return (0,errors/* present */.Eb)(reply.TargetGroups?.[0]);
    });
}
function describeTargetHealth(round, client, arn) {
    return client.call(round, ELB, 'DescribeTargetHealth', async (sdk, options) => {
        const reply = await sdk.send(new dist_cjs/* DescribeTargetHealthCommand */.qyg({ TargetGroupArn: arn }), options);
        const rows = (0,errors/* present */.Eb)(reply.TargetHealthDescriptions);
        for (const row of rows)
            (0,errors/* present */.Eb)(row.Target?.Id);
        return rows;
    });
}
function describeLoadBalancers(round, client, arns) {
    return client.call(round, ELB, 'DescribeLoadBalancers', async (sdk, options) => {
        const reply = await sdk.send(new dist_cjs/* DescribeLoadBalancersCommand */.AZi({ LoadBalancerArns: arns }), options);
        return (0,errors/* present */.Eb)(reply.LoadBalancers);
    });
}

// EXTERNAL MODULE: ./src/targets/shared/aws/boot-logs.ts
var boot_logs = __webpack_require__(86240);
;// CONCATENATED MODULE: ./src/targets/aws-target-group/blue-green.ts
const stateOf = (row) => row.TargetHealth?.State ?? '';
/**
 * Whether the targets' health confirms that a target group which state does not use is idle. It is not idle
 * if all its targets are healthy. Nor is it if its targets are probed although state gives it no weight of 0,
 * because a listener outside state may then send it traffic.
 */
function looksIdle(health, hasWeightZero) {
    const staying = health.filter((row) => !stateOf(row).endsWith('draining'));
    if (staying.every((row) => stateOf(row) === 'unused'))
        return true;
    return hasWeightZero && staying.some((row) => stateOf(row) !== 'healthy');
}
function idleView(servingTargetGroup) {
    const message = `The target group is idle while ${servingTargetGroup} serves: nothing in state attaches to it or sends it traffic.`;
    const fix = 'That is expected of one half of a blue/green pair. If it should serve, attach targets and forward traffic to it.';
    return {
        role: 'balancer',
        groups: [],
        endpoints: [],
        rows: [],
        checked: false,
        idle: message,
        problems: [{ code: 'idle-target-group', message, fix, unverified: true }],
    };
}

// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/core/words.ts
var words = __webpack_require__(77522);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
;// CONCATENATED MODULE: ./src/targets/aws-target-group/ingress.ts

function startsWithin(inner, outer) {
    const [network = '', bits] = outer.split('/');
    const list = new external_node_net_.BlockList();
    list.addSubnet(network, Number(bits));
    return list.check(inner.split('/')[0] ?? '');
}
/** Whether a rule may admit the probes. A source that cannot be checked, such as a prefix list, is assumed to. */
function mayAdmit(rule, port, { groupIds, ranges }) {
    const { IpProtocol: protocol, FromPort: from = 0, ToPort: to = 65_535 } = rule;
    if (protocol !== '-1' && !((protocol === 'tcp' || protocol === '6') && from <= port && port <= to))
        return false;
    const overlaps = (cidr) => ranges.some((range) => startsWithin(range, cidr) || startsWithin(cidr, range));
    return ((rule.UserIdGroupPairs ?? []).some(({ GroupId = '' }) => groupIds.includes(GroupId)) ||
        (rule.IpRanges ?? []).some(({ CidrIp }) => CidrIp !== undefined && overlaps(CidrIp)) ||
        [...(rule.PrefixListIds ?? []), ...(rule.Ipv6Ranges ?? [])].length > 0);
}

;// CONCATENATED MODULE: ./src/targets/aws-target-group/judge.ts



const FAILING_REASONS = {
    'Target.ResponseCodeMismatch': 'health check gets a wrong answer',
    'Target.Timeout': 'health check times out',
    'Target.FailedHealthChecks': 'health check fails',
    'Target.InvalidState': 'stopped or terminated',
    'Target.IpUnusable': 'its address is in use by a load balancer',
};
const PENDING_REASONS = {
    'Elb.RegistrationInProgress': 'being registered',
    'Elb.InitialHealthChecking': 'waiting for its first health checks',
    'Target.NotInUse': 'gets no traffic from a load balancer',
    'Target.DeregistrationInProgress': 'draining',
};
const idOf = (row) => row.Target?.Id ?? '';
const isDraining = (row) => /draining$/.test(row.TargetHealth?.State ?? '');
/** The rows that count for the verdict. A draining port is left out if its target has another port in use. */
function rowsInScope({ health, groups, whole }) {
    const inScope = new Map(groups.flatMap((group) => group.instanceIds.map((id) => [id, group.inScope])));
    const serving = new Set(health.filter((row) => !isDraining(row)).map(idOf));
    return health.filter((row) => (inScope.get(idOf(row)) ?? whole) && !(isDraining(row) && serving.has(idOf(row))));
}
function judgeTargetGroup(snapshot) {
    const { config, whole, registered, servingTargetGroup } = snapshot;
    if (servingTargetGroup !== undefined)
        return idleView(servingTargetGroup);
    const rows = rowsInScope(snapshot);
    const managed = new Set(snapshot.groups.flatMap((group) => group.instanceIds));
    const others = new Set([...rows.filter((row) => !isDraining(row)).map(idOf), ...(whole ? registered : [])]);
    const endpoints = [...others].filter((id) => !managed.has(id)).map((id) => toEndpoint(id, snapshot.place));
    const groups = snapshot.groups.filter((group) => group.inScope).map((group) => group.id);
    const isEmpty = groups.length === 0 && endpoints.length === 0;
    const idle = isEmpty && (!whole || snapshot.groups.length > 0);
    const { HealthCheckIntervalSeconds: interval = 0, UnhealthyThresholdCount: threshold = 0 } = config;
    const checked = config.HealthCheckEnabled !== false;
    return {
        role: 'balancer',
        groups,
        endpoints,
        rows: rows.map(toRow),
        checked,
        idle: idle ? 'none of its groups is watched' : undefined,
        noticeMs: checked ? (interval * threshold + (config.HealthCheckTimeoutSeconds ?? 0)) * 1000 : undefined,
        problems: isEmpty && !idle ? [NO_TARGETS] : [...notInUse(rows, snapshot), ...unknownGroups(endpoints, snapshot)],
    };
}
function toEndpoint(id, place) {
    const name = /:function:(.+)$/.exec(id)?.[1] ?? id;
    return { key: id, name, link: (0,aws_arn/* isInstanceId */.zo)(id) ? (0,aws_arn/* instanceLink */.GL)(place, id) : undefined };
}
function toRow(row) {
    const { State: state = 'unknown', Reason: code = '', Description } = row.TargetHealth ?? {};
    const key = idOf(row);
    if (state === 'healthy')
        return { key, state, health: 'healthy' };
    const isFailing = code in FAILING_REASONS && !isDraining(row);
    const reason = (isFailing ? FAILING_REASONS[code] : PENDING_REASONS[code]) ?? Description ?? `in the state ${state}`;
    return { key, state, health: isFailing ? 'sick' : 'pending', reason };
}
/** This problem does not end the gate, because ECS and Kubernetes register targets some time after an apply. */
const NO_TARGETS = {
    code: 'no-targets',
    message: 'The target group has no targets, and no Auto Scaling group is attached to it.',
    fix: 'Attach a group or register targets. If it is meant to be empty, list it in health-exclude.',
};
/**
 * Makes the result `unverified` if the gate may not list Auto Scaling groups, and a target is not attached by
 * state. That target may belong to a group that is short of instances, or on an old version.
 */
function unknownGroups(endpoints, snapshot) {
    const unknown = endpoints.map(({ key }) => key).filter((id) => !snapshot.registered.includes(id));
    if (!snapshot.searchDenied || unknown.length === 0)
        return [];
    return [
        {
            code: 'groups-unknown',
            message: `The gate may not list Auto Scaling groups, so it cannot tell which version ${(0,words/* listSome */.XT)(unknown)} should run.`,
            fix: 'Allow autoscaling:DescribeAutoScalingGroups on "*" for the gate\'s identity.',
            unverified: true,
        },
    ];
}
function notInUse(rows, { mayBeIdle }) {
    const unused = rows.filter((row) => row.TargetHealth?.Reason === 'Target.NotInUse');
    if (unused.length === 0)
        return [];
    const names = (0,words/* listSome */.XT)([...new Set(unused.map(idOf))]);
    const cause = unused.every((row) => /Availability Zone/i.test(row.TargetHealth?.Description ?? ''))
        ? {
            code: 'zone-not-enabled',
            message: `The load balancer is not enabled in the zone of ${names}.`,
            fix: "Give the load balancer a subnet in each of the targets' zones.",
        }
        : {
            code: 'no-frontend',
            message: `No listener forwards to the target group, so nothing probes or reaches ${names}.`,
            fix: 'Add a listener or a listener rule that forwards to it, or list it in health-exclude.',
        };
    // The other half of a blue/green pair may still be starting, so the gate waits instead of failing.
    return [mayBeIdle ? cause : { ...cause, fails: { certainty: 'certain', graces: 1 } }];
}

;// CONCATENATED MODULE: ./src/targets/aws-target-group/diagnosis.ts






const namesOf = (rows) => (0,words/* listSome */.XT)([...new Set(rows.map(idOf))]);
function portOf(row) {
    return Number(row.HealthCheckPort) || row.Target?.Port;
}
function describeProbe({ HealthCheckProtocol = 'HTTP', HealthCheckPath }, port) {
    return [HealthCheckProtocol, port && `port ${port}`, HealthCheckPath && `path ${HealthCheckPath}`]
        .filter(Boolean)
        .join(', ');
}
/** Explains why health checks fail, from the target group's settings and the instances' security groups. */
async function diagnoseProbes(round, client, snapshot) {
    const { config } = snapshot;
    const failing = (...reasons) => rowsInScope(snapshot).filter((row) => reasons.includes(row.TargetHealth?.Reason ?? ''));
    const problems = [];
    const rejected = failing('Target.ResponseCodeMismatch');
    if (rejected[0]) {
        const wanted = config.Matcher?.HttpCode ?? config.Matcher?.GrpcCode ?? '200';
        problems.push({
            code: 'probes-rejected',
            message: `The health check (${describeProbe(config, portOf(rejected[0]))}) gets a wrong answer from ${namesOf(rejected)}. ${rejected[0].TargetHealth?.Description ?? ''}`.trim(),
            fix: `Make the application answer ${wanted} there, or correct the target group's health_check.`,
        });
    }
    // A Network Load Balancer reports a timeout as a failed check.
    const unanswered = failing('Target.Timeout', 'Target.FailedHealthChecks');
    if (unanswered[0]) {
        const blocked = await findMissingIngress(round, client, config, unanswered[0]).catch((error) => {
            round.warn(`Security groups were not checked. ${(0,failure/* messageOf */.bD)(error)}`);
            return undefined;
        });
        problems.push(blocked ?? {
            code: 'probes-unanswered',
            message: `The health check (${describeProbe(config, portOf(unanswered[0]))}) gets no valid answer from ${namesOf(unanswered)}.`,
            fix: 'Check that the application starts and listens on that port, on every address. Set boot-logs: true to see its console.',
        });
    }
    return problems;
}
async function findMissingIngress(round, client, { LoadBalancerArns: arns = [], VpcId }, row) {
    const [id, port] = [idOf(row), portOf(row)];
    if (!(0,aws_arn/* isInstanceId */.zo)(id) || !port || !VpcId || arns.length === 0)
        return undefined;
    const { describeIngress, describeVpcRanges } = await Promise.all(/* import() */[__webpack_require__.e(193), __webpack_require__.e(710)]).then(__webpack_require__.bind(__webpack_require__, 66710));
    const [ingress, ranges, balancers] = await Promise.all([
        describeIngress(round, client, id),
        describeVpcRanges(round, client, VpcId),
        describeLoadBalancers(round, client, arns),
    ]);
    const groupIds = balancers.flatMap((balancer) => balancer.SecurityGroups ?? []);
    if (ingress.groupIds.length === 0 ||
        ingress.rules.some((rule) => mayAdmit(rule, port, { groupIds, ranges }))) {
        return undefined;
    }
    const source = (0,words/* listSome */.XT)(groupIds.length > 0 ? groupIds : ranges);
    return {
        code: 'probes-blocked',
        message: `No security group of ${id} (${(0,words/* listSome */.XT)(ingress.groupIds)}) lets the load balancer (${source}) reach port ${port}.`,
        fix: `Add an ingress rule for TCP port ${port} from ${source}.`,
    };
}

;// CONCATENATED MODULE: ./src/targets/aws-target-group/watcher.ts







class TargetGroupWatcher {
    region;
    target;
    /** The ids of the targets that attachment resources in state register. */
    registered = new Set();
    /** Set when state has other target groups, and no resource in state uses this one. */
    unused;
    constructor(region, resource, address) {
        this.region = region;
        const { arn: id, name } = resource;
        this.target = { id, name, address, link: (0,aws_arn/* targetGroupLink */.Di)(resource) };
    }
    readHealth(round) {
        const { id } = this.target;
        return round.once(`${id} health`, () => describeTargetHealth(round, this.region.client, id));
    }
    async read(round, scope) {
        const { client } = this.region;
        const { id } = this.target;
        const [config, health] = await Promise.all([
            round.remember(`${id} config`, () => describeTargetGroup(round, client, id)),
            this.readHealth(round),
        ]);
        const { groups: attached, searchDenied } = (config.TargetType ?? 'instance') === 'instance'
            ? await this.region.groupsBehind(round, id, scope.whole)
            : { groups: [], searchDenied: false };
        const unused = attached.some(({ isDirect }) => isDirect) ? undefined : this.unused;
        const mayBeIdle = unused !== undefined && looksIdle(health, unused.hasWeightZero);
        const servingTargetGroup = mayBeIdle ? await findServing(round, unused.others) : undefined;
        const snapshot = {
            place: client.place,
            config,
            health,
            groups: attached.map(({ resource, group }) => ({
                id: resource.arn,
                inScope: scope.includes(resource.arn),
                instanceIds: (group.Instances ?? []).flatMap((instance) => instance.InstanceId ?? []),
            })),
            whole: scope.whole,
            registered: [...this.registered],
            searchDenied,
            mayBeIdle,
            servingTargetGroup,
        };
        const judge = () => judgeTargetGroup(snapshot);
        // The groups behind an idle target group get no traffic, so they are not watched.
        if (servingTargetGroup !== undefined)
            return { linked: [], judge };
        return {
            linked: attached.map(({ resource }) => resource.arn),
            judge,
            diagnose: async (round, verdict, bootLogs) => [
                ...(await diagnoseProbes(round, client, snapshot)).map((problem) => ({ ...problem, target: id })),
                ...(bootLogs ? await (0,boot_logs/* readBootLogs */.u)(round, client, verdict) : []),
            ],
        };
    }
}
/**
 * The name of the first target group that has a healthy target. If none has and one could not be read, this
 * throws that read's error, because the unread one may be serving.
 */
async function findServing(round, watchers) {
    const reads = await Promise.allSettled(watchers.map((watcher) => watcher.readHealth(round)));
    const serving = watchers.find((_, index) => {
        const read = reads[index];
        return read?.status === 'fulfilled' && read.value.some((row) => row.TargetHealth?.State === 'healthy');
    });
    if (serving)
        return serving.target.name;
    for (const read of reads) {
        if (read.status === 'fulfilled' || (read.reason instanceof watcher/* ReadError */.F && read.reason.kind === 'gone'))
            continue;
        throw read.reason;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/targets/aws-target-group/discover.ts






const discover = (resources, context) => {
    const watchers = new Map();
    const watch = (targetGroup, address) => {
        const watcher = watchers.get(targetGroup.arn) ??
            new TargetGroupWatcher((0,region/* awsRegion */.Ue)(context, targetGroup), targetGroup, address);
        watchers.set(targetGroup.arn, watcher);
        return watcher;
    };
    const fromTargetGroup = ({ address, values }) => {
        const targetGroup = (0,aws_arn/* parseTargetGroup */.g9)((0,attributes/* text */.Qq)(values, 'arn') ?? '');
        return targetGroup ? watch(targetGroup, address) : (0,unidentified/* unidentified */.R)(address, 'a valid ARN for it');
    };
    const fromAttachment = ({ address, values }) => {
        const targetGroup = (0,aws_arn/* parseTargetGroup */.g9)((0,attributes/* text */.Qq)(values, 'target_group_arn') ?? '');
        const id = (0,attributes/* text */.Qq)(values, 'target_id');
        if (!targetGroup || !id)
            return (0,unidentified/* unidentified */.R)(address, 'its target and a valid target group ARN');
        const watcher = watch(targetGroup, address);
        watcher.registered.add(id);
        return watcher;
    };
    // A target group takes its address from the first resource that names it, so attachments come last.
    const isAttachment = ({ type }) => type.endsWith('_attachment');
    const found = [
        ...resources.filter((resource) => !isAttachment(resource)).map(fromTargetGroup),
        ...resources.filter(isAttachment).map(fromAttachment),
    ];
    markUnused([...watchers.values()], context.state.resources);
    return {
        found,
        byId(arn) {
            const targetGroup = (0,aws_arn/* parseTargetGroup */.g9)(arn);
            if (!targetGroup)
                throw new Error(`${arn} is not the ARN of a target group.`);
            return watch(targetGroup);
        },
    };
};
/** Marks the target groups that may be the idle half of a blue/green pair. */
function markUnused(targetGroups, resources) {
    if (targetGroups.length < 2)
        return;
    const inUse = targetGroupsInUse(resources);
    const atWeightZero = targetGroupsAtWeightZero(resources);
    for (const watcher of targetGroups.filter(({ target }) => !inUse.has(target.id))) {
        watcher.unused = {
            others: targetGroups.filter((other) => other !== watcher),
            hasWeightZero: atWeightZero.has(watcher.target.id),
        };
    }
}


/***/ })

};
