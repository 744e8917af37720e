export const id = 843;
export const ids = [843];
export const modules = {

/***/ 6843:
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
var aws_region = __webpack_require__(87742);
// EXTERNAL MODULE: ./src/targets/shared/aws/unidentified.ts
var unidentified = __webpack_require__(99148);
;// CONCATENATED MODULE: ./src/targets/aws-asg/state.ts

function appliedTemplates(resources) {
    return resources
        .filter(({ type }) => type === 'aws_launch_template')
        .map(({ values, configured }) => ({
        id: (0,attributes/* text */.Qq)(values, 'id'),
        name: (0,attributes/* text */.Qq)(values, 'name'),
        latestVersion: (0,attributes/* count */.U9)(values, 'latest_version'),
        defaultIsSet: configured?.('default_version') ?? 'unknown',
    }));
}
function appliedGroup({ values, configured }, resources, templates) {
    return {
        launch: launchSettings(values, templates),
        desired: configured?.('desired_capacity') === 'yes' ? (0,attributes/* count */.U9)(values, 'desired_capacity') : undefined,
        min: (0,attributes/* count */.U9)(values, 'min_size'),
        max: (0,attributes/* count */.U9)(values, 'max_size'),
        scaledBy: scaledBy(values, resources),
    };
}
function scaledBy(group, resources) {
    const has = (type) => resources.some((one) => one.type === type && one.values.autoscaling_group_name === group.name);
    if (has('aws_autoscaling_schedule'))
        return 'schedule';
    const hasCapacityProvider = resources.some(({ type, values }) => type === 'aws_ecs_capacity_provider' &&
        (0,attributes/* blocks */.Bv)(values, 'auto_scaling_group_provider')[0]?.auto_scaling_group_arn === group.arn);
    return hasCapacityProvider || has('aws_autoscaling_policy') ? 'policy' : undefined;
}
function launchSettings(values, templates) {
    const template = (block, prefix) => {
        if (!block)
            return undefined;
        const name = (0,attributes/* text */.Qq)(block, `${prefix}name`);
        return {
            LaunchTemplateId: (0,attributes/* text */.Qq)(block, `${prefix}id`) ?? templates.find((one) => one.name === name)?.id,
            LaunchTemplateName: name,
            Version: (0,attributes/* text */.Qq)(block, 'version'),
        };
    };
    const nestedTemplate = (block) => template((0,attributes/* blocks */.Bv)(block, 'launch_template_specification')[0], 'launch_template_');
    const [mixed] = (0,attributes/* blocks */.Bv)((0,attributes/* blocks */.Bv)(values, 'mixed_instances_policy')[0], 'launch_template');
    return {
        LaunchConfigurationName: (0,attributes/* text */.Qq)(values, 'launch_configuration'),
        LaunchTemplate: template((0,attributes/* blocks */.Bv)(values, 'launch_template')[0], ''),
        MixedInstancesPolicy: mixed && {
            LaunchTemplate: {
                LaunchTemplateSpecification: nestedTemplate(mixed),
                Overrides: (0,attributes/* blocks */.Bv)(mixed, 'override').map((override) => ({
                    InstanceType: (0,attributes/* text */.Qq)(override, 'instance_type'),
                    LaunchTemplateSpecification: nestedTemplate(override),
                })),
            },
        },
    };
}

// EXTERNAL MODULE: ./src/health/watcher.ts
var watcher = __webpack_require__(65190);
// EXTERNAL MODULE: ./src/clouds/aws/autoscaling.ts
var autoscaling = __webpack_require__(47976);
// EXTERNAL MODULE: ./src/targets/shared/aws/boot-logs.ts
var boot_logs = __webpack_require__(86240);
// EXTERNAL MODULE: ./src/core/duration.ts
var duration = __webpack_require__(98571);
;// CONCATENATED MODULE: ./src/targets/aws-asg/versions.ts
const baseOf = (settings) => settings.MixedInstancesPolicy?.LaunchTemplate?.LaunchTemplateSpecification ?? settings.LaunchTemplate;
function templatesOf(settings) {
    const overrides = settings.MixedInstancesPolicy?.LaunchTemplate?.Overrides ?? [];
    return [baseOf(settings), ...overrides.map((override) => override.LaunchTemplateSpecification)].filter((template) => template !== undefined);
}
/**
 * The templates that instances are launched from. The group's own is left out if every override names
 * another.
 */
function launchedTemplates(settings) {
    const overrides = settings.MixedInstancesPolicy?.LaunchTemplate?.Overrides ?? [];
    if (overrides.length === 0)
        return templatesOf(settings);
    return overrides.flatMap((override) => override.LaunchTemplateSpecification ?? baseOf(settings) ?? []);
}
/**
 * Whether the version is `$Latest`, `$Default`, or unset, which means `$Default`. An instance always has a
 * number.
 */
const isFloating = ({ Version = '' }) => !/^\d+$/.test(Version);
const usesDefault = (spec) => isFloating(spec) && spec.Version !== '$Latest';
function templateVersion(spec, templates) {
    const template = templates.find(({ LaunchTemplateId }) => LaunchTemplateId === spec.LaunchTemplateId);
    const resolved = spec.Version === '$Latest' ? template?.LatestVersionNumber : template?.DefaultVersionNumber;
    const number = (isFloating(spec) ? resolved : spec.Version) ?? 'unknown';
    const id = spec.LaunchTemplateId ?? '';
    return { key: `${id}:${number}`, label: `${spec.LaunchTemplateName ?? id}:${number}` };
}
/** Every version that the settings launch: the group's own, then those of its overrides. */
function versionsOf(settings, templates) {
    const name = settings.LaunchConfigurationName;
    const versions = templatesOf(settings).map((spec) => templateVersion(spec, templates));
    if (versions.length === 0 && name)
        return [{ key: name, label: name }];
    return [...new Map(versions.map((version) => [version.key, version])).values()];
}
/**
 * The version that an instance runs. Undefined if it was attached by hand, or its launch configuration was
 * deleted.
 */
const versionOf = (instance) => versionsOf(instance, [])[0];
/**
 * Whether an instance runs the expected version. If the override for its instance type names a template, it
 * must run that template. Otherwise it must run the group's own.
 */
function isCurrent(instance, settings, templates) {
    const overrides = (settings.MixedInstancesPolicy?.LaunchTemplate?.Overrides ?? []).filter(({ InstanceType }) => InstanceType === undefined || InstanceType === instance.InstanceType);
    const specs = overrides.flatMap((override) => override.LaunchTemplateSpecification ?? baseOf(settings) ?? []);
    const allowed = specs.length > 0
        ? specs.map((spec) => templateVersion(spec, templates))
        : versionsOf(settings, templates).slice(0, 1);
    const running = versionOf(instance);
    return allowed.some(({ key }) => key === running?.key);
}

;// CONCATENATED MODULE: ./src/targets/aws-asg/members.ts


const NOT_A_MEMBER = /^(Warmed:|EnteringStandby$|Standby$|Terminated$|Terminating:Retained$|Detached$)/;
const LEAVING = /^(Terminating|Detaching)/;
const UNSETTLED = {
    Pending: 'being launched',
    'Pending:Wait': 'waiting for its launch lifecycle hook',
    'Pending:Proceed': 'being put in service',
};
const isInService = (instance) => instance.LifecycleState === 'InService';
const isLeaving = (instance) => LEAVING.test(instance.LifecycleState ?? '');
/** The instances that serve, are meant to, or are terminating. Standby and warm pool instances are left out. */
const instancesOf = (group) => (group.Instances ?? []).filter((instance) => !NOT_A_MEMBER.test(instance.LifecycleState ?? ''));
const weightOf = (instance) => Number(instance.WeightedCapacity ?? 1);
/** Whether the group has less than its desired capacity, not counting unhealthy and terminating instances. */
function isShort(group) {
    const staying = instancesOf(group).filter((one) => !isLeaving(one) && one.HealthStatus !== 'Unhealthy');
    return staying.reduce((sum, instance) => sum + weightOf(instance), 0) < (group.DesiredCapacity ?? 0);
}
function toMember(instance, current, { place, statuses }) {
    const id = instance.InstanceId ?? '';
    const state = instance.LifecycleState ?? 'unknown';
    return {
        key: id,
        name: id,
        zone: instance.AvailabilityZone,
        link: (0,aws_arn/* instanceLink */.GL)(place, id),
        version: versionOf(instance)?.label,
        current,
        state,
        running: isInService(instance) || state.startsWith('Pending:'),
        unsettled: isInService(instance) || isLeaving(instance)
            ? undefined
            : (UNSETTLED[state] ?? `in the state ${state}`),
        leaving: isLeaving(instance),
        restarting: state.includes('RootVolume'),
        weight: weightOf(instance),
        check: groupCheck(instance) ?? (statuses && statusChecks(statuses.get(id))),
    };
}
/** The group marks every new instance `Healthy` before any check has run, so only another status is evidence. */
function groupCheck({ HealthStatus: state = 'unknown' }) {
    if (state === 'Healthy')
        return undefined;
    return state === 'Unhealthy'
        ? { health: 'sick', state, reason: 'marked Unhealthy by the group' }
        : { health: 'pending', state, reason: `has the health status ${state}` };
}
function statusChecks(status) {
    const results = [status?.InstanceStatus?.Status, status?.SystemStatus?.Status];
    if (results.every((result) => result === 'ok'))
        return { health: 'healthy', state: 'ok' };
    if (results.includes('impaired')) {
        return { health: 'sick', state: 'impaired', reason: 'fails its EC2 status checks' };
    }
    const state = results.find((result) => result !== 'ok') ?? 'not listed';
    return { health: 'pending', state, reason: 'has not passed its EC2 status checks yet' };
}

;// CONCATENATED MODULE: ./src/targets/aws-asg/checkpoint.ts


const DEFAULT_DELAY_SECONDS = 3600;
/** How long AWS may take to launch the next instance once the delay is over. */
const RESUME_MS = 60_000;
/** Describes the wait, if the refresh has just reached a checkpoint and the checkpoint's delay is not over. */
function checkpointWait({ group, refresh, refreshUnchangedMs, }) {
    if (refresh?.Status !== 'InProgress' || isShort(group))
        return undefined;
    const { CheckpointPercentages = [], CheckpointDelay = DEFAULT_DELAY_SECONDS } = refresh.Preferences ?? {};
    const checkpoint = CheckpointPercentages.findLast((percentage) => hasJustReached(refresh, percentage));
    const delayMs = CheckpointDelay * 1000;
    if (checkpoint === undefined || delayMs === 0 || refreshUnchangedMs > delayMs + RESUME_MS)
        return undefined;
    return {
        code: 'refresh-waiting',
        message: `The instance refresh waits for ${(0,duration/* formatDuration */.a)(delayMs)} at its ${checkpoint}% checkpoint.`,
        fix: 'Raise timeout to cover every checkpoint_delay, or run the gate command once the refresh has ended.',
    };
}
/** Whether the last instance that the refresh replaced is the one that took it to `checkpoint` or past it. */
function hasJustReached(refresh, checkpoint) {
    const { PercentageComplete: done = 0, InstancesToUpdate: left = 0 } = refresh;
    if (done < checkpoint || done >= 100 || left === 0)
        return false;
    const total = Math.round((100 * left) / (100 - done));
    const doneBefore = (100 * (total - left - 1)) / total;
    return done === checkpoint || doneBefore < checkpoint;
}
/** Measures, by AWS's clock, for how long the gate has seen a refresh at the same percentage. */
class RefreshProgress {
    step = '';
    since = 0;
    unchangedMs(refresh, serverTime) {
        const step = [refresh?.InstanceRefreshId, refresh?.PercentageComplete].join();
        if (step !== this.step)
            this.since = serverTime;
        this.step = step;
        return serverTime - this.since;
    }
}

// EXTERNAL MODULE: ./src/core/words.ts
var words = __webpack_require__(77522);
;// CONCATENATED MODULE: ./src/targets/aws-asg/activities.ts

/** AWS gives the cause of a failed launch only as text. The first pattern that matches it is used. */
const CAUSES = [
    {
        pattern: /Lifecycle Action/i,
        code: 'launch-hook-abandoned',
        fix: 'The instance must complete its launch lifecycle action within the heartbeat timeout. Set boot-logs: true to see why it did not.',
        reportOnly: true,
    },
    {
        pattern: /do not have sufficient|Insufficient\w* ?Capacity|no Spot capacity|UnfulfillableCapacity|Spot request price|SpotInstanceTermination/i,
        code: 'stockout',
        fix: 'AWS keeps trying. To make it less likely, allow more instance types or zones.',
        reportOnly: true,
    },
    {
        pattern: /Invalid IAM Instance Profile/i,
        code: 'identity-denied',
        fix: 'A new instance profile takes a moment to be usable. If this lasts, check its name.',
        reportOnly: true,
    },
    {
        pattern: /AMI .*is pending/i,
        code: 'image-missing',
        fix: 'The image is still being made. AWS keeps trying.',
        reportOnly: true,
    },
    {
        pattern: /Request ?limit ?exceeded|Rate exceeded/i,
        code: 'launch-error',
        fix: 'EC2 is throttling the account. AWS keeps trying.',
        reportOnly: true,
    },
    {
        pattern: /\bServer\.\w/,
        code: 'launch-error',
        fix: 'The fault is on the side of EC2. AWS keeps trying.',
        reportOnly: true,
    },
    {
        pattern: /not supported in your requested Availability Zone/i,
        code: 'launch-error',
        fix: "AWS tries the group's other zones. Take that zone's subnet out of the group, or allow more instance types.",
        reportOnly: true,
    },
    {
        pattern: /LimitExceeded|vCPU limit|quota|Max ?Spot ?Instance ?Count/i,
        code: 'quota-exceeded',
        fix: 'Raise the limit in Service Quotas, leaving room for the extra instances of a refresh, or use fewer or smaller instances.',
    },
    {
        pattern: /free ?addresses/i,
        code: 'ip-range-exhausted',
        fix: 'Give the group a larger or another subnet, or free some addresses.',
    },
    {
        pattern: /InvalidAMI|(image id|AMI) .*(does not exist|cannot be run)/i,
        code: 'image-missing',
        fix: 'Use an AMI that exists in this region and that this account may launch.',
    },
    {
        // When the group may not use a KMS key, AWS often reports only "Client error on launch".
        pattern: /not authorized|Unauthorized|AccessDenied|KMS|Client error on launch/i,
        code: 'identity-denied',
        fix: "Let the group's service-linked role use all that the template names: its instance profile, AMI and KMS key.",
    },
];
const OTHER_CAUSE = {
    code: 'launch-error',
    fix: 'Correct the launch template or the group as the error says, then apply again.',
};
const startOf = (activity) => activity.StartTime?.getTime() ?? 0;
const isLaunch = ({ Description = '' }) => Description.startsWith('Launching') && !/into warm pool/i.test(Description);
const hasFailed = ({ StatusCode }) => StatusCode === 'Failed' || StatusCode === 'Cancelled';
const instanceOf = (activity) => /instance[^:.]*: (i-\w+)/.exec(activity.Description ?? '')?.[1];
/**
 * Whether the launch only rebalances the group. Its failure is ignored, because the group has its capacity
 * without it.
 */
const isRebalancing = ({ Cause = '' }) => /balanc(e|ing) [^.]*zones|rebalance recommendation/i.test(Cause);
/** Describes the newest failed launch, unless a later launch got an instance. */
function launchError(activities) {
    const launches = activities.filter(isLaunch).toSorted((a, b) => startOf(b) - startOf(a));
    const failed = launches.find((launch) => hasFailed(launch) && !isRebalancing(launch));
    if (!failed)
        return undefined;
    const isLaterSuccess = (later) => startOf(later) > startOf(failed) && !hasFailed(later) && instanceOf(later) !== undefined;
    if (launches.some(isLaterSuccess))
        return undefined;
    const statusMessage = failed.StatusMessage ?? failed.Description ?? '';
    const { code, fix, reportOnly } = CAUSES.find(({ pattern }) => pattern.test(statusMessage)) ?? OTHER_CAUSE;
    return {
        code,
        message: `Instances cannot be launched: ${(0,words/* excerpt */.Kb)(statusMessage, 400)}`,
        fix,
        fails: reportOnly ? undefined : { certainty: 'heuristic', graces: 2, whileStalled: true },
    };
}

;// CONCATENATED MODULE: ./src/targets/aws-asg/refresh.ts

const HOUR = 3_600_000;
const ENDED = new Set(['Successful', 'Failed', 'Cancelled', 'RollbackFailed', 'RollbackSuccessful']);
const FIX_RELEASE = 'Fix what kept the new instances from turning healthy, then apply again.';
const RESTART = 'Find who cancelled it in CloudTrail, then start a new instance refresh.';
const FAILURES = {
    Failed: { code: 'refresh-failed', what: 'failed', fix: FIX_RELEASE },
    Cancelling: { code: 'refresh-cancelled', what: 'is being cancelled', fix: RESTART },
    Cancelled: { code: 'refresh-cancelled', what: 'was cancelled', fix: RESTART },
    RollbackInProgress: { code: 'refresh-rolled-back', what: 'is rolling back', fix: FIX_RELEASE },
    RollbackSuccessful: { code: 'refresh-rolled-back', what: 'was rolled back', fix: FIX_RELEASE },
    RollbackFailed: { code: 'refresh-rolled-back', what: 'failed, and so did its rollback', fix: FIX_RELEASE },
};
/** Whether the refresh is still running. An unknown status counts as running, so that it cannot pass the gate. */
const isActive = (refresh) => refresh !== undefined && !ENDED.has(refresh.Status ?? '');
/**
 * The group's newest refresh, if it belongs to this rollout. With no apply, it does if it is running or ended
 * at most an hour before the gate began. After an apply, it does if it is new since the apply began.
 */
function rolloutRefresh({ refresh, serverTime }, { applied, earlierEvents, rolloutAgeMs }) {
    if (!refresh)
        return undefined;
    const began = serverTime - rolloutAgeMs;
    const since = (time, limit) => !time || time.getTime() >= limit;
    if (!applied)
        return isActive(refresh) || since(refresh.EndTime, began - HOUR) ? refresh : undefined;
    if (earlierEvents)
        return earlierEvents.has(refresh.InstanceRefreshId ?? '') ? undefined : refresh;
    return since(refresh.StartTime ?? refresh.EndTime, began) ? refresh : undefined;
}
function describeProgress({ Status, PercentageComplete = 0 }) {
    return `instance refresh is ${Status ?? 'running'} (${PercentageComplete}%)`;
}
function reasonSuffix(refresh) {
    const reason = refresh.RollbackDetails?.RollbackReason ?? refresh.StatusReason;
    return reason ? `: ${(0,words/* excerpt */.Kb)(reason, 400)}` : '.';
}
function refreshFailure(refresh) {
    const failure = FAILURES[refresh?.Status ?? ''];
    if (!refresh || !failure)
        return undefined;
    return {
        code: failure.code,
        message: `The instance refresh ${failure.what}${reasonSuffix(refresh)}`,
        fix: failure.fix,
        fails: { certainty: 'certain', graces: 0 },
    };
}
/** Reports the reason that a running refresh gives for waiting. */
function refreshWait(refresh) {
    if (!refresh?.StatusReason || !isActive(refresh) || refreshFailure(refresh))
        return undefined;
    return {
        code: 'refresh-waiting',
        message: `The instance refresh has not finished${reasonSuffix(refresh)}`,
        fix: 'If its new instances are healthy, raise timeout to cover its warm-up, checkpoints and bake time.',
    };
}

;// CONCATENATED MODULE: ./src/targets/aws-asg/diagnosis.ts




/**
 * Says what a group that has not passed is waiting for. A launch error from before this rollout is included:
 * it does not fail the gate, but it may be why the group is still short of instances.
 */
function explainDelay(snapshot, target) {
    const { group, refresh, activities } = snapshot;
    const wait = checkpointWait(snapshot) ?? refreshWait(refresh);
    return [wait, isShort(group) ? launchError(activities) : undefined]
        .filter((cause) => cause !== undefined)
        .map(({ code, message, fix }) => ({ code, target, message, fix }));
}

;// CONCATENATED MODULE: ./src/targets/aws-asg/ec2-reads.ts


/**
 * Reads the templates that the settings name with `$Latest` or `$Default`, whose numbers can change at any
 * time.
 */
function readTemplates(round, client, settings) {
    const floating = settings.flatMap(templatesOf).filter(isFloating);
    const read = (id) => round.once(`${client.key} ${id}`, async () => (await Promise.all(/* import() */[__webpack_require__.e(193), __webpack_require__.e(710)]).then(__webpack_require__.bind(__webpack_require__, 66710))).describeTemplate(round, client, id));
    return Promise.all(floating.flatMap((template) => template.LaunchTemplateId ?? []).map(read));
}
async function readStatuses(round, client, group) {
    const ids = instancesOf(group)
        .filter(isInService)
        .flatMap((instance) => instance.InstanceId ?? []);
    const statuses = await (await Promise.all(/* import() */[__webpack_require__.e(193), __webpack_require__.e(710)]).then(__webpack_require__.bind(__webpack_require__, 66710))).describeStatuses(round, client, ids);
    return new Map(statuses.map((status) => [status.InstanceId, status]));
}

;// CONCATENATED MODULE: ./src/targets/aws-asg/crash-loop.ts


function failedInstances(activities, seen) {
    const launches = new Map(activities.filter(isLaunch).map((launch) => [instanceOf(launch), launch]));
    return activities.flatMap((activity) => {
        const id = instanceOf(activity) ?? '';
        const version = seen.get(id);
        const abandoned = isLaunch(activity) && hasFailed(activity) && /Lifecycle Action/i.test(activity.StatusMessage ?? '');
        const unhealthy = !isLaunch(activity) && /(health|status)[ -]check/i.test(activity.Cause ?? '');
        if (version === undefined || !(abandoned || unhealthy))
            return [];
        const at = abandoned ? (activity.EndTime?.getTime() ?? startOf(activity)) : startOf(activity);
        return [{ id, version, at, abandoned, launch: launches.get(id) }];
    });
}
/** Whether the group launched `next` to replace `first`. */
function replaces(next, first) {
    if (!next.launch || next.id === first.id || next.version !== first.version)
        return false;
    // A group may launch the replacement before it terminates the unhealthy instance.
    const launchedEarly = /unhealthy instance/i.test(next.launch.Cause ?? '');
    const launchedLater = !first.launch || startOf(next.launch) > startOf(first.launch);
    return startOf(next.launch) >= first.at || (launchedEarly && launchedLater && next.at > first.at);
}
/**
 * Reports a crash loop: an instance failed, and so did its replacement. Only versions that `isUnproven`
 * accepts count, which are the expected ones that have never had a healthy instance.
 */
function crashLoop(activities, { group, seen }, isUnproven) {
    const failed = failedInstances(activities, seen).filter(({ version }) => isUnproven(version));
    for (const next of failed) {
        const first = failed.find((other) => replaces(next, other));
        if (!first || !next.launch)
            continue;
        const given = (0,duration/* formatDuration */.a)(next.at - startOf(next.launch));
        const grace = (0,duration/* formatDuration */.a)((group.HealthCheckGracePeriod ?? 0) * 1000);
        const [howItEnded, timeSetting] = next.abandoned
            ? [`its launch lifecycle hook was abandoned after ${given}`, "the hook's heartbeat_timeout"]
            : [`it was given ${given}, with a health check grace period of ${grace}`, 'health_check_grace_period'];
        return {
            code: 'crash-loop',
            message: `No instance of ${next.version} has become healthy. ${first.id} was replaced, and so was its replacement ${next.id}: ${howItEnded}.`,
            fix: `Set boot-logs: true to see why it does not start. If it only needs longer, raise ${timeSetting}.`,
            fails: { certainty: 'heuristic', graces: 0 },
        };
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/targets/aws-asg/rollout.ts



const AFTER_A_GRACE = { certainty: 'certain', graces: 1 };
/**
 * What the group launches at present. A running refresh's desired configuration comes first, because AWS
 * copies it to the group only when the refresh succeeds.
 */
function liveSettings({ group, refresh, }) {
    const desired = isActive(refresh) && !refresh?.RollbackDetails ? refresh?.DesiredConfiguration : undefined;
    return desired && templatesOf(desired).length > 0 ? desired : group;
}
/** What instances should run: the settings in state or, if state names no version, the live ones. */
function expectedSettings(snapshot) {
    const applied = snapshot.applied?.launch ?? {};
    return versionsOf(applied, []).length > 0 ? applied : liveSettings(snapshot);
}
function describe(settings, { templates }, field) {
    const versions = versionsOf(settings, templates).map((version) => version[field]);
    return versions.sort().join(' and ');
}
/** Reports that something else changed what the group launches after it was applied. */
function superseded(snapshot) {
    const [live, expected] = [liveSettings(snapshot), expectedSettings(snapshot)];
    if (describe(live, snapshot, 'key') === describe(expected, snapshot, 'key'))
        return undefined;
    return {
        code: 'superseded',
        message: `The group now launches ${describe(live, snapshot, 'label')}, but ${describe(expected, snapshot, 'label')} was applied.`,
        fix: 'Something else changed the group. Apply again, or list it in allow-old-versions if it is rolled by other means.',
        fails: AFTER_A_GRACE,
    };
}
/**
 * Reports old instances that no refresh is replacing. `old` leaves out those that are terminating, and
 * `refresh` is the one that belongs to this rollout.
 */
function oldInstancesRemain(snapshot, old, refresh) {
    if (old.length === 0 || isActive(snapshot.refresh))
        return undefined;
    const expected = expectedSettings(snapshot);
    const names = (0,words/* listSome */.XT)(old.map((instance) => instance.InstanceId ?? ''));
    const behind = `${(0,words/* plural */.LS)(old.length, 'instance')} (${names}) not on ${describe(expected, snapshot, 'label')}`;
    if (refresh?.Status === 'Successful' && old.every((instance) => instance.ProtectedFromScaleIn)) {
        return {
            code: 'refresh-incomplete',
            message: `The instance refresh skipped what is protected from scale-in, which leaves ${behind}.`,
            fix: 'Set scale_in_protected_instances = "Refresh" in the refresh preferences, or lift the protection, then start a new instance refresh.',
            fails: AFTER_A_GRACE,
        };
    }
    const remedy = templatesOf(expected).some(isFloating)
        ? "$Latest and $Default start no refresh: set the version to the template's latest_version, with an instance_refresh block"
        : 'Start an instance refresh; an instance_refresh block starts one with each change, if its last checkpoint is 100';
    return {
        code: 'old-versions',
        message: `The group has ${behind}, and no instance refresh is running.`,
        fix: `${remedy}. If the group is rolled by other means, list it in allow-old-versions.`,
        fails: AFTER_A_GRACE,
    };
}

;// CONCATENATED MODULE: ./src/targets/aws-asg/default-version.ts


const FIX = "Set the group's version to the template's latest_version, with an instance_refresh block. To stay on the older version, name it by number, set the template's default_version, or list the group in allow-old-versions.";
/**
 * Reports a template whose newest version the group does not launch. Of several, one that fails the gate
 * comes first.
 */
function unusedVersion(snapshot) {
    const problems = launchedTemplates(expectedSettings(snapshot))
        .filter(usesDefault)
        .flatMap((spec) => snapshot.templates.find((one) => one.LaunchTemplateId === spec.LaunchTemplateId) ?? [])
        .flatMap((template) => problemWith(template, snapshot) ?? []);
    return problems.find(({ fails }) => fails) ?? problems[0];
}
function problemWith(template, { appliedTemplates }) {
    const { LaunchTemplateId: id, DefaultVersionNumber: used = 0, LatestVersionNumber: latest = 0 } = template;
    const applied = appliedTemplates.find((one) => one.id === id);
    if (latest <= used || applied?.defaultIsSet === 'yes')
        return undefined;
    const name = template.LaunchTemplateName ?? id ?? '';
    const unused = `The group launches ${name}:${used}, the template's default version, so the newer ${name}:${latest} goes unused`;
    // A version that someone else made after the apply is no part of this release.
    const isMistake = applied?.defaultIsSet === 'no' && (applied.latestVersion ?? latest) > used;
    const problem = { code: 'old-versions', fix: FIX };
    return isMistake
        ? { ...problem, message: `${unused}.`, fails: { certainty: 'certain', graces: 1 } }
        : { ...problem, message: `${unused}. The gate cannot tell whether that is meant.`, unverified: true };
}

;// CONCATENATED MODULE: ./src/targets/aws-asg/judge.ts








function judgeAutoScalingGroup(snapshot, context) {
    const { group, templates } = snapshot;
    // An EKS node group's versions are not checked. EKS makes template versions for changes that replace no
    // node, and Terraform itself waits for the changes that do.
    const checkVersions = context.checkVersions && !snapshot.managedByEks;
    const expected = expectedSettings(snapshot);
    const instances = instancesOf(group);
    const old = new Set(checkVersions ? instances.filter((one) => !isCurrent(one, expected, templates)) : []);
    const staying = [...old].filter((instance) => !isLeaving(instance));
    const refresh = rolloutRefresh(snapshot, context);
    const activities = rolloutActivities(snapshot, context, refresh);
    const isUnproven = (version) => !context.provenVersions.has(version) &&
        versionsOf(expected, templates).some(({ label }) => label === version);
    const rollout = refreshFailure(refresh) ??
        (checkVersions
            ? (superseded(snapshot) ?? oldInstancesRemain(snapshot, staying, refresh) ?? unusedVersion(snapshot))
            : undefined);
    const launchProblems = [
        launchSuspended(group),
        crashLoop(activities, snapshot, isUnproven),
        launchError(activities),
    ];
    // A refresh whose launches fail is stuck, even if its percentage is at a checkpoint.
    const checkpoint = launchProblems.some(Boolean) ? undefined : checkpointWait(snapshot);
    const problems = [rollout, ...launchProblems, checkpoint];
    const { DesiredCapacity: desired = 0, MinSize: min = 0, MaxSize: max = 0 } = group;
    return {
        role: 'group',
        desired,
        members: instances.map((instance) => toMember(instance, !old.has(instance), snapshot)),
        // The group has no application check of its own. EC2's status checks see only the machine, and the ELB
        // health check type only repeats what the load balancers say.
        checked: false,
        rolling: snapshot.refresh && isActive(snapshot.refresh) ? describeProgress(snapshot.refresh) : undefined,
        paused: checkpoint !== undefined,
        autoscaled: min < max,
        whenEmpty: whenEmpty(snapshot),
        problems: problems.filter((problem) => problem !== undefined),
    };
}
/**
 * The activities of this rollout. If this run applied nothing, the rollout began with its refresh, which may
 * have started before the gate.
 */
function rolloutActivities({ activities, serverTime }, { rolloutAgeMs, earlierEvents }, refresh) {
    const began = Math.min(serverTime - rolloutAgeMs, refresh?.StartTime?.getTime() ?? Infinity);
    return activities.filter((one) => startOf(one) >= began && !earlierEvents?.has(one.ActivityId ?? ''));
}
function launchSuspended(group) {
    const suspension = group.SuspendedProcesses?.find(({ ProcessName }) => ProcessName === 'Launch');
    if (!suspension || !isShort(group))
        return undefined;
    const reason = suspension.SuspensionReason ? ` (${suspension.SuspensionReason})` : '';
    return {
        code: 'launch-suspended',
        message: `The group is short of instances, and its Launch process is suspended${reason}.`,
        fix: 'Take Launch out of suspended_processes, or resume it with `aws autoscaling resume-processes`.',
        fails: { certainty: 'certain', graces: 1 },
    };
}
/** What a size of 0 would mean for the group. A size above 0 is required only if the user's code sets one. */
function whenEmpty({ group, applied }) {
    if (group.MinSize !== 0)
        return 'wrong';
    if (!applied)
        return group.MaxSize === 0 ? 'intended' : 'allowed';
    if (applied.desired === 0)
        return 'intended';
    if (applied.scaledBy === 'schedule')
        return 'allowed';
    if (applied.max === 0)
        return 'intended';
    if (applied.min)
        return 'wrong';
    // A scaling policy takes over from the configured size, and may go down to the minimum.
    return applied.desired === undefined || applied.scaledBy === 'policy' ? 'allowed' : 'wrong';
}

;// CONCATENATED MODULE: ./src/targets/aws-asg/watcher.ts













class AutoScalingGroupWatcher {
    region;
    origin;
    appliedTemplates;
    target;
    seen = new Map();
    progress = new RefreshProgress();
    constructor(region, resource, origin, appliedTemplates) {
        this.region = region;
        this.origin = origin;
        this.appliedTemplates = appliedTemplates;
        const { arn: id, name } = resource;
        this.target = { id, name, address: origin.address, link: (0,aws_arn/* groupLink */.uy)(resource) };
    }
    async read(round) {
        const snapshot = await this.snapshot(round);
        const { group, refresh, activities } = snapshot;
        return {
            linked: (0,aws_region/* targetGroupsOf */.TT)(group),
            events: [refresh?.InstanceRefreshId, ...activities.map((one) => one.ActivityId)].flatMap((id) => id ?? []),
            judge: (context) => judgeAutoScalingGroup(snapshot, context),
            diagnose: async (round, verdict, bootLogs) => [
                ...explainDelay(snapshot, this.target.id),
                ...(bootLogs ? await (0,boot_logs/* readBootLogs */.u)(round, this.region.client, verdict) : []),
            ],
        };
    }
    async snapshot(round) {
        const { client } = this.region;
        const { name } = this.target;
        const { applied } = this.origin;
        const group = await this.region.readGroup(round, name);
        if (!group)
            throw new watcher/* ReadError */.F('gone', `${client.place.region} has no Auto Scaling group of that name.`);
        if (group.Status)
            throw new watcher/* ReadError */.F('gone', 'The Auto Scaling group is being deleted.');
        const { refresh, serverTime } = await (0,autoscaling/* describeNewestRefresh */.zH)(round, client, name);
        const instances = instancesOf(group);
        for (const instance of instances)
            this.seen.set(instance.InstanceId ?? '', versionOf(instance)?.label);
        // Activities only explain problems. To save a request, they are not read while the group is stable and
        // has lost no instance.
        const settled = instances.every((one) => isInService(one) && one.HealthStatus === 'Healthy');
        const atRest = settled && this.seen.size === instances.length && !isShort(group) && !isActive(refresh);
        const [activities, templates, statuses] = await Promise.all([
            atRest ? [] : (0,autoscaling/* describeActivities */.xw)(round, client, name),
            readTemplates(round, client, [liveSettings({ group, refresh }), applied?.launch ?? {}]),
            (0,aws_region/* targetGroupsOf */.TT)(group).length === 0 ? readStatuses(round, client, group) : undefined,
        ]);
        // EKS tags the groups that it manages. A self-managed group may have the tag too, so a group that is
        // itself in state does not count.
        const tagged = group.Tags?.some(({ Key }) => Key === 'eks:nodegroup-name') ?? false;
        const managedByEks = this.origin.managedByEks ?? (tagged && !applied);
        const seen = new Map(this.seen);
        return {
            place: client.place,
            group,
            applied,
            appliedTemplates: this.appliedTemplates,
            managedByEks,
            refresh,
            refreshUnchangedMs: this.progress.unchangedMs(refresh, serverTime),
            serverTime,
            activities,
            templates,
            statuses,
            seen,
        };
    }
}

;// CONCATENATED MODULE: ./src/targets/aws-asg/discover.ts






const discover = (resources, context) => {
    const all = context.state.resources;
    const templates = appliedTemplates(all);
    const watch = (group, origin, isDirect = true) => {
        const region = (0,aws_region/* awsRegion */.Ue)(context, group);
        return new AutoScalingGroupWatcher(region, region.addGroup(group, isDirect), origin, templates);
    };
    const ofType = (pattern) => resources.filter(({ type }) => pattern.test(type));
    const groups = ofType(/^aws_autoscaling_group$/);
    const fromGroup = (resource) => {
        const { address, values } = resource;
        const group = (0,aws_arn/* parseGroup */.hb)((0,attributes/* text */.Qq)(values, 'arn') ?? '');
        if (!group)
            return (0,unidentified/* unidentified */.R)(address, 'a valid ARN for it');
        return watch(group, { address, applied: appliedGroup(resource, all, templates) });
    };
    return {
        // A group takes its address from the first resource that names it, so attachments come last.
        found: [
            ...groups.map(fromGroup),
            ...ofType(/^aws_eks_node_group$/).flatMap((resource) => fromNodeGroup(resource, watch)),
            ...ofType(/_attachment$/).flatMap((resource) => fromAttachment(resource, groups, watch)),
        ],
        byId(arn, origin) {
            const group = (0,aws_arn/* parseGroup */.hb)(arn);
            if (!group)
                throw new Error(`${arn} is not the ARN of an Auto Scaling group.`);
            return watch(group, {}, origin === 'health-targets');
        },
    };
};
function fromNodeGroup({ address, values }, watch) {
    const place = (0,aws_arn/* parsePlace */.De)((0,attributes/* text */.Qq)(values, 'arn') ?? '');
    if (!place)
        return [(0,unidentified/* unidentified */.R)(address, 'a valid ARN for it')];
    const groups = (0,attributes/* blocks */.Bv)((0,attributes/* blocks */.Bv)(values, 'resources')[0], 'autoscaling_groups');
    const names = groups.flatMap((block) => (0,attributes/* text */.Qq)(block, 'name') ?? []);
    if (names.length === 0)
        return [(0,unidentified/* unidentified */.R)(address, 'its Auto Scaling group')];
    return names.map((name) => watch((0,aws_arn/* groupNamed */.Z0)(place, name), { address, managedByEks: true }));
}
/**
 * Watches the group that an attachment names. The target group is only linked, because other stacks may share
 * it, so it is judged on this group's instances alone.
 */
function fromAttachment({ address, values }, groups, watch) {
    const arn = (0,attributes/* text */.Qq)(values, 'lb_target_group_arn') ??
        (0,attributes/* text */.Qq)(values, 'alb_target_group_arn') ??
        (0,attributes/* text */.Qq)((0,attributes/* blocks */.Bv)(values, 'traffic_source')[0], 'identifier');
    const place = (0,aws_arn/* parsePlace */.De)(arn ?? '');
    const name = (0,attributes/* text */.Qq)(values, 'autoscaling_group_name');
    if (place && name)
        return [watch((0,aws_arn/* groupNamed */.Z0)(place, name), { address })];
    // An attachment to a classic load balancer has no ARN that gives the account and region. That is fine if
    // the group itself is in state, because it is then watched already.
    const isInState = groups.some((group) => (0,aws_arn/* parseGroup */.hb)((0,attributes/* text */.Qq)(group.values, 'arn') ?? '')?.name === name);
    return name && isInState ? [] : [(0,unidentified/* unidentified */.R)(address, "its group's account and region")];
}


/***/ })

};
