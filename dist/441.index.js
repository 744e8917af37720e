export const id = 441;
export const ids = [441];
export const modules = {

/***/ 5441:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  discover: () => (/* binding */ discover)
});

// EXTERNAL MODULE: ./src/clouds/gcp/resource.ts
var gcp_resource = __webpack_require__(91899);
// EXTERNAL MODULE: ./src/targets/shared/gcp/client.ts + 5 modules
var gcp_client = __webpack_require__(99422);
// EXTERNAL MODULE: ./src/targets/shared/gcp/discovery.ts
var discovery = __webpack_require__(93965);
// EXTERNAL MODULE: ./src/core/json.ts
var json = __webpack_require__(86153);
// EXTERNAL MODULE: ./src/targets/shared/attributes.ts
var attributes = __webpack_require__(10081);
;// CONCATENATED MODULE: ./src/targets/gcp-mig/state-templates.ts



function templatesIn(resources) {
    const ofType = (type) => resources.filter((resource) => type.test(resource.type)).map(({ values }) => values);
    const byPath = new Map(ofType(/^google_compute_(region_)?instance_template$/).map((values) => [
        (0,gcp_resource/* pathOf */.XM)((0,attributes/* text */.Qq)(values, 'self_link') ?? (0,attributes/* text */.Qq)(values, 'id')),
        toTemplate(values),
    ]));
    const used = new Set(ofType(/^google_compute_(region_)?instance_group_manager$/)
        .flatMap((values) => (0,attributes/* blocks */.Bv)(values, 'version'))
        .map((version) => (0,gcp_resource/* pathOf */.XM)((0,attributes/* text */.Qq)(version, 'instance_template'))));
    return { byPath, unused: [...byPath].filter(([path]) => !used.has(path)).map(([, template]) => template) };
}
function toTemplate(values) {
    const metadata = (0,json/* isObject */.Gv)(values.metadata) ? values.metadata : {};
    const items = Object.keys(metadata).map((key) => ({ key, value: (0,attributes/* text */.Qq)(metadata, key) }));
    const script = (0,attributes/* text */.Qq)(values, 'metadata_startup_script');
    if (script)
        items.push({ key: 'startup-script', value: script });
    return {
        creationTimestamp: (0,attributes/* text */.Qq)(values, 'creation_timestamp'),
        properties: { machineType: (0,attributes/* text */.Qq)(values, 'machine_type'), metadata: { items } },
    };
}

// EXTERNAL MODULE: ./src/targets/shared/gcp/managed-group.ts
var managed_group = __webpack_require__(58600);
;// CONCATENATED MODULE: ./src/targets/gcp-mig/state.ts
// What Terraform's state says that a group should be.




function appliedGroup(resource, autoscaledMinimum, hasInstanceConfigs) {
    const { values } = resource;
    const versions = (0,attributes/* blocks */.Bv)(values, 'version').map((version) => {
        const [size] = (0,attributes/* blocks */.Bv)(version, 'target_size');
        return {
            template: (0,gcp_resource/* pathOf */.XM)((0,attributes/* text */.Qq)(version, 'instance_template')),
            name: (0,attributes/* text */.Qq)(version, 'name') ?? '',
            share: (0,managed_group/* shareOf */.tC)((0,attributes/* count */.U9)(size, 'fixed'), (0,attributes/* count */.U9)(size, 'percent')),
        };
    });
    // Without a plan, the size in state counts as asked for, unless the group has per-instance configs. Those
    // add and remove VMs after the size is written to state.
    const configured = resource.configured?.('target_size') ?? 'unknown';
    const asked = configured === 'unknown' ? !hasInstanceConfigs : configured === 'yes';
    return { versions, size: asked ? (0,attributes/* count */.U9)(values, 'target_size') : undefined, autoscaledMinimum };
}
/** The minimum of each autoscaler in state, by its group's path. */
function autoscaledMinimums(resources) {
    const autoscalers = resources.filter(({ type }) => /^google_compute_(region_)?autoscaler$/.test(type));
    return new Map(autoscalers.map(({ values }) => {
        const [policy] = (0,attributes/* blocks */.Bv)(values, 'autoscaling_policy');
        const minimum = (0,attributes/* text */.Qq)(policy, 'mode') === 'OFF' ? 0 : ((0,attributes/* count */.U9)(policy, 'min_replicas') ?? 0);
        return [(0,gcp_resource/* pathOf */.XM)((0,attributes/* text */.Qq)(values, 'target')), minimum];
    }));
}
/** The paths of the groups that have a per-instance config among these resources. */
function groupsWithInstanceConfigs(resources) {
    return new Set(resources.flatMap(({ type, values }) => {
        const [matched, regional] = /^google_compute_(region_)?per_instance_config$/.exec(type) ?? [];
        if (!matched)
            return [];
        const name = (0,gcp_resource/* nameOf */.Vb)((0,attributes/* text */.Qq)(values, `${regional ?? ''}instance_group_manager`));
        return `${(0,discovery/* scopeOf */.Od)(values, regional ? 'region' : 'zone')}/instanceGroupManagers/${name}`;
    }));
}

// EXTERNAL MODULE: ./src/clouds/gcp/console.ts
var console = __webpack_require__(76522);
// EXTERNAL MODULE: ./src/clouds/gcp/errors.ts
var errors = __webpack_require__(38308);
// EXTERNAL MODULE: ./src/health/watcher.ts
var watcher = __webpack_require__(65190);
// EXTERNAL MODULE: ./src/targets/shared/gcp/boot-logs.ts
var boot_logs = __webpack_require__(18619);
// EXTERNAL MODULE: ./src/targets/shared/gcp/launch-errors.ts
var launch_errors = __webpack_require__(96646);
// EXTERNAL MODULE: ./src/targets/shared/gcp/linked-targets.ts
var linked_targets = __webpack_require__(32857);
// EXTERNAL MODULE: ./src/targets/shared/gcp/probes/diagnosis.ts + 1 modules
var diagnosis = __webpack_require__(30401);
// EXTERNAL MODULE: ./src/targets/shared/gcp/probes/health-check.ts
var health_check = __webpack_require__(48812);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/targets/gcp-mig/boot-settings.ts
// The part of a VM's configuration that takes effect only when the VM boots, such as its startup script.

/** Metadata keys that take effect on a running VM. Any other key may be one that is only read at boot. */
const LIVE_KEYS = /^(ssh-keys|sshKeys|block-project-ssh-keys|windows-keys|enable-(oslogin.*|osconfig|guest-attributes)|serial-port-.*|(windows-)?shutdown-script.*)$/;
/** `template` is absent when neither state nor the API shows the one at `path`. */
function bootSettings(path, template, manager, unusedTemplates) {
    const parts = [
        { items: template ? itemsOf(template) : [path], time: template?.creationTimestamp },
        {
            items: readAtBoot(Object.entries(manager.allInstancesConfig?.properties?.metadata ?? {})),
            time: manager.status?.allInstancesConfig?.currentRevision,
        },
    ].filter(({ items }) => items.length > 0);
    return {
        digest: (0,external_node_crypto_.createHash)('sha256')
            .update(JSON.stringify(parts.map(({ items }) => items)))
            .digest('hex'),
        since: Math.max(...parts.map(({ time }) => Date.parse(time ?? '') || Infinity)),
        ambiguous: template !== undefined && unusedTemplates.some((other) => mayHaveReplaced(template, other, manager)),
    };
}
/**
 * Whether the group may have used `other` after `template` was created: `other` is newer, or `template` is
 * older than the group. The API does not say when a group was set to a template, so the template's creation
 * time is normally used instead. In these cases that time would be too early.
 */
function mayHaveReplaced(template, other, manager) {
    const createdAt = ({ creationTimestamp }) => Date.parse(creationTimestamp ?? '');
    return (other.properties?.machineType === template.properties?.machineType &&
        JSON.stringify(itemsOf(other)) !== JSON.stringify(itemsOf(template)) &&
        [other, manager].some((resource) => createdAt(resource) >= createdAt(template)));
}
function itemsOf({ properties }) {
    return readAtBoot((properties?.metadata?.items ?? []).map(({ key = '', value = '' }) => [key, value]));
}
function readAtBoot(items) {
    return items.filter(([key]) => !LIVE_KEYS.test(key)).sort(([a], [b]) => (a < b ? -1 : 1));
}

;// CONCATENATED MODULE: ./src/targets/gcp-mig/boot-reader.ts





/**
 * Reads when each VM booted, for a group whose update policy may update VMs without restarting them. It
 * remembers what earlier rounds saw.
 */
class BootReader {
    group;
    templates;
    /** Start times by VM id. Each is read once, since a later restart shows in the VM's current action. */
    startTimes = new Map();
    /** The digest of the settings that each VM was last seen starting with, by the VM's path. */
    starts = new Map();
    mayList = true;
    constructor(group, templates) {
        this.group = group;
        this.templates = templates;
    }
    async read(compute, { manager, instances }) {
        if (!['REFRESH', 'NONE'].includes(manager.updatePolicy?.minimalAction ?? ''))
            return [];
        const vms = instances.filter((vm) => !(0,managed_group/* isStandby */.Y8)(vm));
        const byTemplate = new Map();
        for (const path of new Set(vms.map(templateOf)))
            byTemplate.set(path, bootSettings(path, await this.template(compute, path), manager, this.templates.unused));
        const notBefore = Date.parse(manager.creationTimestamp ?? '') || -Infinity;
        const running = vms.flatMap((vm) => {
            const settings = byTemplate.get(templateOf(vm));
            if (settings && isStarting(vm))
                this.starts.set((0,gcp_resource/* pathOf */.XM)(vm.instance), settings.digest);
            return settings && !isStarting(vm) ? { vm, settings } : [];
        });
        if (running.some(({ settings }) => settings.since > -Infinity))
            await this.readStartTimes(compute, running.map(({ vm }) => vm));
        return running.map(({ vm, settings }) => ({
            vm,
            settings,
            startedAt: this.startTimes.get(vm.id ?? ''),
            notBefore,
            seenStarting: this.starts.get((0,gcp_resource/* pathOf */.XM)(vm.instance)) === settings.digest,
        }));
    }
    /**
     * Takes the template from state if it can. Older providers keep no creation time there, so the API is
     * asked.
     */
    async template(compute, path) {
        const inState = this.templates.byPath.get(path);
        const template = (0,gcp_resource/* parseResource */._Y)(path);
        if (inState?.creationTimestamp || !template)
            return inState;
        const fallback = ({ message }) => {
            compute.round.warn(`Could not read the template ${template.name}: ${message}`);
            return inState;
        };
        return compute.round.remember(path, () => (0,errors/* unless */.NJ)('gone', (0,errors/* withoutPermission */.wP)(compute.template(template), fallback), () => inState));
    }
    /** A failed listing is only a warning, because missing start times only make a boot harder to prove. */
    async readStartTimes(compute, vms) {
        const unknown = vms.filter(({ id }) => this.mayList && !this.startTimes.has(id ?? ''));
        const zones = new Set(unknown.flatMap(({ instance }) => (0,gcp_resource/* parseResource */._Y)(instance)?.zone ?? []));
        const { project, name } = this.group;
        try {
            const listings = [...zones].map((zone) => compute.round.once(`${project}/${zone}/instances`, () => compute.startTimes(project, zone)));
            for (const { id, lastStartTimestamp } of (await Promise.all(listings)).flat()) {
                if (id && lastStartTimestamp)
                    this.startTimes.set(id, Date.parse(lastStartTimestamp));
            }
        }
        catch (error) {
            if (!(error instanceof watcher/* ReadError */.F))
                throw error;
            this.mayList = !(error instanceof errors/* PermissionDenied */.JC);
            compute.round.warn(`Could not read when the VMs of ${name} started: ${error.message}`);
        }
    }
}
function templateOf({ version }) {
    return (0,gcp_resource/* pathOf */.XM)(version?.instanceTemplate);
}
function isStarting({ currentAction, instanceStatus }) {
    return (['CREATING', 'RECREATING', 'RESTARTING', 'STARTING'].includes(currentAction ?? '') ||
        ['PROVISIONING', 'STAGING', 'TERMINATED'].includes(instanceStatus ?? ''));
}

// EXTERNAL MODULE: ./src/core/words.ts
var words = __webpack_require__(77522);
;// CONCATENATED MODULE: ./src/targets/gcp-mig/boots.ts
// Judges whether VMs have booted with their current settings. With a minimal action of REFRESH or NONE, a
// group gives a running VM new metadata and reports it on the new version, but the new startup script never
// runs.



const existed = ({ id }) => `VM ${id ?? ''}`;
const hadTemplate = (vm) => `${existed(vm)} on ${templateOf(vm)}`;
const hadBooted = ({ vm, settings }) => `${existed(vm)} booted with ${settings.digest}`;
/**
 * The facts about each VM that are noted before an apply, to be compared afterwards. They cannot be read
 * later, because the apply may delete the template that the VM ran.
 */
function bootEvents({ instances }, boots) {
    return [
        ...instances.flatMap((vm) => (vm.id ? [existed(vm), hadTemplate(vm)] : [])),
        ...boots.filter(startedSinceSettings).map(hadBooted),
    ];
}
function bootProblems({ manager, boots, serverTime }, { checkVersions, earlierEvents, rolloutAgeMs }) {
    const applyStart = (serverTime ?? Infinity) - rolloutAgeMs;
    const unproven = checkVersions ? boots.filter((boot) => !hasBooted(boot, earlierEvents, applyStart)) : [];
    if (unproven.length === 0)
        return [];
    const names = (0,words/* listSome */.XT)(unproven.map(({ vm }) => (0,gcp_resource/* nameOf */.Vb)(vm.instance)));
    const timesUnknown = unproven.some(({ startedAt, settings }) => startedAt === undefined || settings.since === Infinity);
    return [
        {
            code: 'not-restarted',
            message: `The update policy's minimal action is ${manager.updatePolicy?.minimalAction ?? ''}, and nothing shows that ` +
                `${names} booted with the current startup script and metadata`,
            fix: 'Restart those VMs, and set update_policy.minimal_action to RESTART or REPLACE for later releases.' +
                (timesUnknown
                    ? ' If they did restart, grant compute.instances.list and compute.instanceTemplates.get to show it.'
                    : ''),
            unverified: true,
        },
    ];
}
function hasBooted(boot, beforeApply, applyStart) {
    const { vm, settings, startedAt } = boot;
    if (boot.seenStarting || beforeApply?.has(hadBooted(boot)))
        return true;
    if (beforeApply && !beforeApply.has(existed(vm)) && startedAt === undefined)
        return true;
    // A changed template may be older than the VM, as in a rollback. Its age then proves nothing, so the VM
    // must have started after the apply began.
    const changedTemplate = beforeApply?.has(existed(vm)) && !beforeApply.has(hadTemplate(vm));
    return changedTemplate || settings.ambiguous ? lastStart(boot) > applyStart : startedSinceSettings(boot);
}
function startedSinceSettings(boot) {
    return !boot.settings.ambiguous && lastStart(boot) >= boot.settings.since;
}
function lastStart({ startedAt, notBefore }) {
    return startedAt ?? notBefore;
}

// EXTERNAL MODULE: ./src/core/duration.ts
var duration = __webpack_require__(98571);
// EXTERNAL MODULE: ./src/targets/shared/gcp/member.ts
var member = __webpack_require__(55285);
;// CONCATENATED MODULE: ./src/targets/gcp-mig/rollout.ts
// Judges whether a group has rolled out the applied versions, and names what keeps it from doing so.




function judgeRollout(group, applied, context) {
    if (!context.checkVersions)
        return { problems: [] };
    const live = (0,managed_group/* liveVersions */.si)(group.manager);
    if (applied.length > 0 && versionsKey(applied, context) !== versionsKey(live, context)) {
        const problem = superseded(applied, live);
        return { expected: [...applied], rolling: problem.message, problems: [problem] };
    }
    const rolling = unfinishedReason(group);
    const hasOldVersions = group.instances.some((vm) => !(0,managed_group/* isStandby */.Y8)(vm) && !live.some((version) => (0,member/* runsVersion */.h)(vm, version)));
    const inUse = live.filter(({ calculated }) => calculated).map(({ template }) => (0,gcp_resource/* nameOf */.Vb)(template));
    return {
        expected: live,
        sideBySide: inUse.length > 1 ? inUse : undefined,
        rolling,
        problems: hasOldVersions || rolling !== undefined ? blockedByPolicy(group.manager) : [],
    };
}
/**
 * A text by which two lists of versions are compared. Names and shares count only right after an apply,
 * because a later rolling restart by hand renames the versions.
 */
function versionsKey(versions, { applied }) {
    const lines = versions.map(({ template, name, share }) => applied ? `${template} ${name} ${share}` : template);
    return [...new Set(lines)].sort().join();
}
function unfinishedReason({ manager, instances }) {
    const versions = (0,managed_group/* liveVersions */.si)(manager);
    const serving = instances.filter((vm) => !(0,managed_group/* isStandby */.Y8)(vm));
    for (const version of versions.length > 1 ? versions : []) {
        const on = serving.filter((vm) => (0,member/* runsVersion */.h)(vm, version)).length;
        const intended = version.calculated ?? 0;
        if (on > intended)
            return `${on} on ${(0,gcp_resource/* nameOf */.Vb)(version.template)}, which should have ${intended}`;
    }
    const { versionTarget, allInstancesConfig, stateful } = manager.status ?? {};
    const oldStandby = instances.some((vm) => (0,managed_group/* isStandby */.Y8)(vm) && !versions.some((version) => (0,member/* runsVersion */.h)(vm, version)));
    if (!versionTarget?.isReached && !oldStandby)
        return 'the version target is not reached';
    if (allInstancesConfig?.effective === false)
        return 'the all-instances configuration is not in effect';
    if (stateful?.perInstanceConfigs?.allEffective === false)
        return 'per-instance configurations are not in effect';
    return undefined;
}
/**
 * Blames the update policy when the group is stable although its rollout is unfinished. GKE's groups are
 * exempt, because GKE rolls them itself.
 */
function blockedByPolicy(manager) {
    const { updatePolicy, status } = manager;
    if (!status?.isStable || (0,managed_group/* isGkeGroup */.vX)(manager))
        return [];
    if (updatePolicy?.type !== 'PROACTIVE')
        return [policyProblem('is OPPORTUNISTIC', 'type to PROACTIVE')];
    const limit = updatePolicy.mostDisruptiveAllowedAction ?? 'REPLACE';
    if (limit === 'REPLACE')
        return [];
    return [policyProblem(`allows at most ${limit}`, 'most_disruptive_allowed_action to REPLACE')];
}
function policyProblem(policy, setting) {
    return {
        code: 'old-versions',
        message: `The update policy ${policy}, so instances stay on their old version and nothing will replace them`,
        fix: `Set update_policy.${setting}, or list the group in allow-old-versions if it is rolled by other means.`,
        fails: { certainty: 'certain', graces: 1 },
    };
}
function superseded(applied, live) {
    const show = (versions) => (0,words/* listSome */.XT)(versions.map(({ template, name, share }) => {
        const notes = [name, share].filter(Boolean).join(', ');
        return notes ? `${(0,gcp_resource/* nameOf */.Vb)(template)} (${notes})` : (0,gcp_resource/* nameOf */.Vb)(template);
    }));
    return {
        code: 'superseded',
        message: `The group is set to ${show(live)}, but ${show(applied)} was applied`,
        fix: 'Something else changed the group. Deploy one change at a time, then apply again.',
        fails: { certainty: 'certain', graces: 1 },
    };
}

;// CONCATENATED MODULE: ./src/targets/gcp-mig/judge.ts








function judgeManagedGroup(snapshot, context) {
    const { manager, instances, applied } = snapshot;
    // Versions are not checked for a group that GKE owns: GKE changes its template without always replacing the
    // nodes.
    const checkVersions = context.checkVersions && (applied !== undefined || !(0,managed_group/* isGkeGroup */.vX)(manager));
    const rollout = judgeRollout(snapshot, applied?.versions ?? [], { ...context, checkVersions });
    const members = instances.filter((vm) => !(0,managed_group/* isStandby */.Y8)(vm)).map((vm) => (0,member/* toMember */.Y)(vm, rollout.expected));
    const serving = members.filter(({ leaving }) => !leaving).length;
    const desired = desiredSize(snapshot);
    return {
        role: 'group',
        desired,
        members,
        checked: (0,managed_group/* healthCheckOf */.Ix)(manager) !== undefined,
        versions: rollout.sideBySide,
        rolling: rollout.rolling,
        unsettled: unsettledReason(snapshot, serving, desired),
        autoscaled: minimumOf(snapshot) !== undefined,
        whenEmpty: isMeantToBeEmpty(snapshot) ? 'intended' : 'allowed',
        noticeMs: (0,health_check/* noticeMsOf */.wR)(snapshot.check),
        problems: [
            ...rollout.problems,
            ...(0,launch_errors/* launchProblems */.i)(snapshot, serving < desired, context),
            ...crashLoop(snapshot, members, context),
            ...bootProblems(snapshot, { ...context, checkVersions }),
        ],
    };
}
/** The autoscaler's minimum size, or undefined when the group has no autoscaler. */
function minimumOf({ autoscaler, applied }) {
    if (!autoscaler)
        return applied?.autoscaledMinimum;
    const policy = autoscaler.autoscalingPolicy;
    return policy?.mode === 'OFF' ? 0 : (policy?.minNumReplicas ?? 0);
}
/**
 * The live target size, but at least the applied size or the autoscaler's minimum. The live size alone cannot
 * be trusted, because the group lowers it when a creation without retries fails.
 */
function desiredSize(sizing) {
    return Math.max(sizing.manager.targetSize ?? 0, minimumOf(sizing) ?? sizing.applied?.size ?? 0);
}
/** Whether the owner asked for 0 instances. For a group outside state, only the live size can tell. */
function isMeantToBeEmpty(sizing) {
    const { manager, applied } = sizing;
    return minimumOf(sizing) === undefined && (applied ? applied.size : manager.targetSize) === 0;
}
function unsettledReason(snapshot, serving, desired) {
    const { manager, instances } = snapshot;
    const size = manager.targetSize ?? 0;
    if (size < desired) {
        const source = minimumOf(snapshot) === undefined ? 'that was applied' : "that is the autoscaler's minimum";
        return `its target size is ${size}, below the ${desired} ${source}`;
    }
    if (serving !== size)
        return `it has ${serving} instances, and a target size of ${size}`;
    const busyWithStandby = instances.some((vm) => (0,managed_group/* isStandby */.Y8)(vm) && (vm.currentAction ?? 'NONE') !== 'NONE');
    return manager.status?.isStable || busyWithStandby ? undefined : 'the group is not stable yet';
}
function crashLoop({ manager, repairs }, members, { provenVersions }) {
    const everHealthy = new Set(members.filter(({ key }) => repairs.get(key)?.everHealthy).map(({ version }) => version));
    const looping = members.filter(({ key, current, version }) => current &&
        (repairs.get(key)?.repairs ?? 0) >= 2 &&
        !everHealthy.has(version) &&
        !provenVersions.has(version ?? ''));
    const [first] = looping;
    if (!first)
        return [];
    const delayMs = (manager.autoHealingPolicies?.[0]?.initialDelaySec ?? 0) * 1000;
    const runMs = repairs.get(first.key)?.lastRunMs;
    const lastRun = runMs === undefined ? '' : `, and ${first.name} last ran for ${(0,duration/* formatDuration */.a)(runMs)}`;
    return [
        {
            code: 'crash-loop',
            message: `Crash loop: the new version has never been healthy, and the group has recreated ` +
                `${(0,words/* listSome */.XT)(looping.map(({ name }) => name))} twice or more. The initial delay is ${(0,duration/* formatDuration */.a)(delayMs)}${lastRun}`,
            fix: 'Find out why the server does not come up (boot-logs shows the console). If it only needs longer, raise initial_delay_sec.',
            fails: { certainty: 'heuristic', graces: 0 },
        },
    ];
}

;// CONCATENATED MODULE: ./src/targets/gcp-mig/repairs.ts

/** Updates the records, which are keyed by VM path, with one more round's instances. */
function trackRepairs(before, instances, now) {
    return new Map(instances.map((vm) => [(0,gcp_resource/* pathOf */.XM)(vm.instance), advance(before.get((0,gcp_resource/* pathOf */.XM)(vm.instance)), vm, now)]));
}
function advance(previous, vm, now) {
    const version = `${(0,gcp_resource/* pathOf */.XM)(vm.version?.instanceTemplate)} ${vm.version?.name ?? ''}`;
    // A VM that takes a new version is being updated, not repaired, so its record starts again.
    const last = previous?.version === version ? previous : undefined;
    const recreating = vm.currentAction === 'RECREATING';
    const running = vm.instanceStatus === 'RUNNING' && !recreating;
    const newId = Boolean(vm.id && last?.id && vm.id !== last.id);
    const repaired = last !== undefined && !last.rebuilding && (recreating || newId);
    const healthy = running && vm.instanceHealth?.[0]?.detailedHealthState === 'HEALTHY';
    const ranSince = last?.runningSince;
    return {
        version,
        id: vm.id ?? last?.id,
        // A VM that has not run yet may get several ids while its creation is retried.
        rebuilding: !running && (recreating || newId || (last?.rebuilding ?? true)),
        repairs: (last?.repairs ?? 0) + Number(repaired),
        everHealthy: healthy || (last?.everHealthy ?? false),
        runningSince: (repaired ? undefined : ranSince) ?? (running ? now : undefined),
        lastRunMs: repaired && now !== undefined && ranSince !== undefined ? now - ranSince : last?.lastRunMs,
    };
}

;// CONCATENATED MODULE: ./src/targets/gcp-mig/watcher.ts














/** A zonal or regional managed instance group. */
function watchGroup(client, resource, templates, applied) {
    let repairs = new Map();
    const bootReader = new BootReader(resource, templates);
    return {
        target: { id: resource.path, name: resource.name, link: (0,console/* groupPage */.vG)(resource) },
        async read(round, scope) {
            const compute = client.compute(round);
            const manager = await (0,managed_group/* readManager */.M1)(compute, resource);
            const [group, autoscaler, check, balancers] = await Promise.all([
                (0,managed_group/* readManagedGroup */.fr)(compute, resource),
                readAutoscaler(compute, manager),
                (0,health_check/* readHealthCheck */.ty)(compute, (0,managed_group/* healthCheckOf */.Ix)(manager)),
                scope.whole ? (0,linked_targets/* balancersOf */.B)(compute, resource, manager) : [],
            ]);
            const errors = (0,launch_errors/* attemptErrors */.t)(group.instances);
            const mayHaveErrors = errors.length > 0 || group.instances.length < desiredSize({ manager, autoscaler, applied });
            const listedErrors = mayHaveErrors ? await readErrors(compute, resource) : [];
            const boots = await bootReader.read(compute, group);
            const { serverTime } = compute;
            repairs = trackRepairs(repairs, group.instances, serverTime);
            const snapshot = {
                ...group,
                autoscaler,
                check,
                applied,
                listedErrors,
                serverTime,
                repairs,
                boots,
            };
            return {
                linked: balancers.map(({ path }) => path),
                events: [...errors.map(({ event }) => event), ...bootEvents(group, boots)],
                judge: (context) => judgeManagedGroup(snapshot, context),
                async diagnose(later, verdict, withBootLogs) {
                    const api = client.compute(later);
                    const failing = verdict.instances.filter(({ check }) => check === 'TIMEOUT' || check === 'UNHEALTHY');
                    const findings = await Promise.all([
                        check && failing.length > 0
                            ? (0,diagnosis/* diagnoseProbes */.U)(api, { target: verdict, check, group, failing, sources: health_check/* AUTOHEALING_SOURCES */.jR })
                            : [],
                        withBootLogs ? (0,boot_logs/* bootLogs */.s)(api, resource.project, verdict) : [],
                    ]);
                    return findings.flat();
                },
            };
        },
    };
}
async function readAutoscaler(compute, manager) {
    const link = manager.status?.autoscaler;
    return link ? (0,errors/* unless */.NJ)('gone', compute.autoscaler((0,gcp_resource/* linkedResource */.sN)(link)), () => undefined) : undefined;
}
/** A failed listing is only a warning, because the list just adds times and detail to launch errors. */
async function readErrors(compute, resource) {
    try {
        return await compute.managerErrors(resource);
    }
    catch (error) {
        if (!(error instanceof watcher/* ReadError */.F))
            throw error;
        compute.round.warn(`Could not list the errors of ${resource.name}: ${error.message}`);
        return [];
    }
}

;// CONCATENATED MODULE: ./src/targets/gcp-mig/discover.ts






const discover = (resources, context) => {
    const client = (0,gcp_client/* gcpClient */.G)(context);
    const all = context.state.resources;
    const templates = templatesIn(all);
    const minimums = autoscaledMinimums(all);
    const stateful = groupsWithInstanceConfigs([...all, ...(context.stateBefore?.resources ?? [])]);
    return (0,discovery/* discoverOnGcp */.je)(resources, {
        parse: gcp_resource/* parseResource */._Y,
        watch: (resource, inState) => watchGroup(client, resource, templates, inState && appliedGroup(inState, minimums.get(resource.path), stateful.has(resource.path))),
    });
};


/***/ }),

/***/ 19135:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ bootLogFinding),
/* harmony export */   w: () => (/* binding */ instancesToDiagnose)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _health_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10415);


const MAX_INSTANCES = 3;
const MAX_LINES = 30;
/** The failing instances whose consoles are worth showing. */
function instancesToDiagnose({ instances }) {
    return instances
        .filter(({ status, sick, current }) => !(0,_health_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .passes */ .W)(status) && (sick || current))
        .slice(0, MAX_INSTANCES);
}
/**
 * Makes a finding of a console's last lines. It never cuts a line, because the redactor cannot recognise half
 * a secret.
 */
function bootLogFinding(target, instance, output) {
    const lines = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(output)
        .split(/[\r\n]+/)
        .filter((line) => line.trim() !== '');
    if (lines.length === 0)
        return [];
    return [
        {
            code: 'boot-log',
            target: target.id,
            message: `The last console lines of ${instance}`,
            fix: 'Look for the first error.',
            detail: lines.slice(-MAX_LINES).join('\n'),
        },
    ];
}


/***/ }),

/***/ 18619:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ bootLogs)
/* harmony export */ });
/* harmony import */ var _clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91899);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83333);
/* harmony import */ var _boot_log_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19135);



async function bootLogs(compute, project, verdict) {
    const findings = (0,_boot_log_js__WEBPACK_IMPORTED_MODULE_2__/* .instancesToDiagnose */ .w)(verdict).map(async ({ name, zone }) => {
        const vm = (0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__/* .parseResource */ ._Y)(`projects/${project}/zones/${zone ?? ''}/instances/${name}`);
        try {
            return vm ? (0,_boot_log_js__WEBPACK_IMPORTED_MODULE_2__/* .bootLogFinding */ .G)(verdict, name, await compute.consoleTail(vm)) : [];
        }
        catch (error) {
            compute.round.warn(`Could not read the console of ${name}: ${(0,_core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
            return [];
        }
    });
    return (await Promise.all(findings)).flat();
}


/***/ }),

/***/ 96646:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ launchProblems),
/* harmony export */   t: () => (/* binding */ attemptErrors)
/* harmony export */ });
/* harmony import */ var _clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91899);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77522);
// Why a group cannot create its VMs.


/** The first match names the cause. A cause that is not `lasting` may go away, so it never ends the gate. */
const CAUSES = [
    {
        match: /^\w*(RESOURCE_POOL_EXHAUSTED|STOCKOUT)/,
        code: 'stockout',
        lasting: false,
        fix: 'Wait for capacity, or use more zones or another machine type.',
    },
    {
        match: /^\w*QUOTA/,
        code: 'quota-exceeded',
        lasting: true,
        fix: 'Raise the quota, or lower the size or the surge.',
    },
    {
        match: /^IP_SPACE/,
        code: 'ip-range-exhausted',
        lasting: true,
        fix: "Widen the subnet's range, or lower the surge.",
    },
    { match: /^\w*NOT_FOUND .*image/i, code: 'image-missing', lasting: true, fix: 'Use an image that exists.' },
    {
        match: /^\w*(PERMISSION|ACCESS_DENIED)/,
        code: 'identity-denied',
        lasting: true,
        fix: "Grant what the message names to the project's Google APIs service agent, which creates the VMs.",
    },
    {
        match: /^\w*(NOT_FOUND|CONDITION_NOT_MET|INVALID|UNSUPPORTED)/,
        code: 'launch-error',
        lasting: true,
        fix: 'Correct the instance template as the message says.',
    },
];
/**
 * How long after an apply begins a denied permission is tolerated. With the two grace periods that follow,
 * this covers the seven minutes that Google allows for a new grant to take effect.
 */
const IAM_DELAY_MS = 6 * 60_000;
const UNKNOWN_CAUSE = {
    code: 'launch-error',
    lasting: false,
    fix: "See the group's Errors tab in the console.",
};
/** The errors of the last launch attempt of each VM that is not running. The API gives them no time. */
function attemptErrors(instances) {
    return instances
        .filter(({ instanceStatus }) => instanceStatus !== 'RUNNING')
        .flatMap(({ instance, lastAttempt }) => (lastAttempt?.errors?.errors ?? []).map(({ code = 'UNKNOWN', message = '' }) => ({
        code,
        message,
        event: `${(0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(instance)} ${code}`,
    })));
}
/**
 * `missing` is true when the group lists fewer VMs than it should. A VM that is not listed cannot show its
 * error, so the group's error list and the autoscaler's status are then used too.
 */
function launchProblems(snapshot, missing, context) {
    const rolloutStart = (snapshot.serverTime ?? Infinity) - context.rolloutAgeMs;
    const recent = snapshot.listedErrors
        .filter(({ timestamp }) => Date.parse(timestamp ?? '') >= rolloutStart)
        .map(({ error }) => ({ code: error?.code ?? 'UNKNOWN', message: error?.message ?? '' }));
    const isFromThisRollout = ({ code, event }) => !context.earlierEvents?.has(event) || recent.some((error) => error.code === code);
    const problems = [
        ...attemptErrors(snapshot.instances).map((error) => toProblem(error, isFromThisRollout(error))),
        ...(missing ? recent : []).map((error) => toProblem(error, true)),
        ...(missing ? autoscalerErrors(snapshot.autoscaler) : []).map((error) => toProblem(error, true)),
    ].map((problem) => (awaitsGrant(problem, context) ? { ...problem, fails: undefined } : problem));
    // Keep one problem for each cause, and prefer one that can end the gate.
    const ordered = problems.toSorted((a, b) => Number(Boolean(a.fails)) - Number(Boolean(b.fails)));
    return [...new Map(ordered.map((problem) => [problem.code, problem])).values()];
}
/**
 * Whether a denied permission may still take effect. The apply may have just granted the role, as for a new
 * service account or a Shared VPC's subnet.
 */
function awaitsGrant({ code }, { applied, rolloutAgeMs }) {
    return code === 'identity-denied' && applied && rolloutAgeMs < IAM_DELAY_MS;
}
function autoscalerErrors(autoscaler) {
    return (autoscaler?.statusDetails ?? [])
        .map(({ type, message }) => ({
        code: type ?? 'UNKNOWN',
        message: `the autoscaler says: ${message ?? ''}`,
    }))
        .filter(({ code }) => autoscaler?.status === 'ERROR' || /QUOTA|STOCKOUT/.test(code));
}
function toProblem(error, fromThisRollout) {
    const { code, lasting, fix } = CAUSES.find(({ match }) => match.test(`${error.code} ${error.message}`)) ?? UNKNOWN_CAUSE;
    return {
        code,
        message: `Instances cannot be created (${error.code}): ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .excerpt */ .Kb)(error.message, 500)}`,
        fix,
        fails: lasting && fromThisRollout ? { certainty: 'heuristic', graces: 2, whileStalled: true } : undefined,
    };
}


/***/ }),

/***/ 32857:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ balancersOf),
/* harmony export */   c: () => (/* binding */ groupsOf)
/* harmony export */ });
/* harmony import */ var _clouds_gcp_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38308);
/* harmony import */ var _clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91899);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77522);
/* harmony import */ var _health_watcher_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65190);




/**
 * A group's target pools, and the backend services in its project that list it, which may be another stack's.
 */
async function balancersOf(compute, group, manager) {
    const region = group.region ?? regionOf(group.zone ?? '');
    const services = await linkingTo(compute, (0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_1__/* .sibling */ .hg)(group, 'instanceGroups'), {
        what: `${group.project}'s backend services`,
        list: () => compute.allBackendServices(group.project),
        linksOf: ({ backends }) => (backends ?? []).map((backend) => backend.group),
        canBeIn: (location) => location === 'global' || location === region,
    });
    return [...(manager.targetPools ?? []).map(_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_1__/* .linkedResource */ .sN), ...(services ?? [])];
}
/** The managed groups that put their VMs in this pool, or undefined when the listing is denied. */
function groupsOf(compute, pool) {
    return linkingTo(compute, pool, {
        what: `${pool.project}'s instance groups`,
        list: () => compute.allManagers(pool.project),
        linksOf: ({ targetPools }) => targetPools ?? [],
        canBeIn: (location) => regionOf(location) === pool.region,
    });
}
/**
 * Finds the resources that link to `subject`. If the listing could not reach a location where one of them can
 * be, the read fails, and the next round lists again.
 */
function linkingTo(compute, subject, search) {
    const { round } = compute;
    return round.remember(`${search.what} of ${subject.path}`, async () => {
        const listing = await round.once(search.what, () => readListing(compute, search));
        if (!listing)
            return undefined;
        const missing = listing.unreachable.filter((scope) => search.canBeIn((0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(scope)));
        if (missing.length > 0)
            throw new _health_watcher_js__WEBPACK_IMPORTED_MODULE_2__/* .ReadError */ .F('transient', `the listing of ${search.what} could not reach ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listSome */ .XT)(missing)}`);
        return listing.items
            .filter((item) => search.linksOf(item).some((link) => (0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_1__/* .pathOf */ .XM)(link) === subject.path))
            .map(({ selfLink }) => (0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_1__/* .linkedResource */ .sN)(selfLink));
    });
}
async function readListing({ round }, search) {
    const listing = await (0,_clouds_gcp_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutPermission */ .wP)(search.list(), ({ message }) => {
        round.warn(`Could not list ${search.what}, so those outside this stack are not gated: ${message}`);
        return undefined;
    });
    if (listing?.unreachable.length)
        round.warn(`The listing of ${search.what} could not reach ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listSome */ .XT)(listing.unreachable)}.`);
    return listing;
}
function regionOf(location) {
    return location.replace(/-[a-z]$/, '');
}


/***/ }),

/***/ 58600:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ix: () => (/* binding */ healthCheckOf),
/* harmony export */   M1: () => (/* binding */ readManager),
/* harmony export */   Y8: () => (/* binding */ isStandby),
/* harmony export */   fr: () => (/* binding */ readManagedGroup),
/* harmony export */   si: () => (/* binding */ liveVersions),
/* harmony export */   tC: () => (/* binding */ shareOf),
/* harmony export */   vX: () => (/* binding */ isGkeGroup)
/* harmony export */ });
/* harmony import */ var _clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91899);
/* harmony import */ var _health_watcher_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65190);


function shareOf(fixed, percent) {
    if (percent)
        return `${percent}%`;
    return fixed ? String(fixed) : '';
}
function readManager(compute, group) {
    return compute.round.once(group.path, () => compute.manager(group));
}
/**
 * Reads the manager before and after its members. If its size or versions changed in between, the read fails,
 * because the members may belong to either state.
 */
function readManagedGroup(compute, group) {
    return compute.round.once(`${group.path}/members`, async () => {
        const before = await readManager(compute, group);
        const instances = await compute.managedInstances(group);
        const manager = await compute.manager(group);
        if (sizeAndVersions(before) !== sizeAndVersions(manager))
            throw new _health_watcher_js__WEBPACK_IMPORTED_MODULE_1__/* .ReadError */ .F('changed', 'its size or versions');
        // A member that moves between pages can be listed twice. Count it once, or it could hide a missing one.
        return { manager, instances: [...new Map(instances.map((vm) => [vm.instance ?? vm.name, vm])).values()] };
    });
}
function sizeAndVersions(manager) {
    return JSON.stringify([manager.targetSize, liveVersions(manager)]);
}
function liveVersions({ versions, instanceTemplate }) {
    return (versions?.length ? versions : [{ instanceTemplate }]).map((version) => ({
        template: (0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__/* .pathOf */ .XM)(version.instanceTemplate),
        name: version.name ?? '',
        share: shareOf(version.targetSize?.fixed, version.targetSize?.percent),
        calculated: version.targetSize?.calculated ?? undefined,
    }));
}
function isStandby({ targetStatus }) {
    return targetStatus === 'STOPPED' || targetStatus === 'SUSPENDED';
}
function healthCheckOf(manager) {
    return manager.autoHealingPolicies?.find(({ healthCheck }) => healthCheck)?.healthCheck ?? undefined;
}
/** Recognises a node pool's group by the name that GKE gives it. GKE rolls such groups itself. */
function isGkeGroup({ name, updatePolicy }) {
    return /^gk[e3]-.*-grp$/.test(name ?? '') && updatePolicy?.type !== 'PROACTIVE';
}


/***/ }),

/***/ 55285:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ toMember),
/* harmony export */   h: () => (/* binding */ runsVersion)
/* harmony export */ });
/* harmony import */ var _clouds_gcp_console_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76522);
/* harmony import */ var _clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91899);
/* harmony import */ var _health_judge_balancer_health_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40597);



const ACTIONS = {
    CREATING: 'being created',
    CREATING_WITHOUT_RETRIES: 'being created',
    RECREATING: 'being recreated',
    VERIFYING: 'being verified',
    DELETING: 'being deleted',
    ABANDONING: 'leaving the group',
    RESTARTING: 'restarting',
    REFRESHING: 'being refreshed',
    RESUMING: 'resuming',
    STARTING: 'starting',
    STOPPING: 'stopping',
    SUSPENDING: 'being suspended',
};
const CHECKS = {
    HEALTHY: { health: 'healthy' },
    UNHEALTHY: { health: 'sick', reason: 'health check fails' },
    TIMEOUT: { health: 'sick', reason: 'health check times out' },
    DRAINING: { health: 'pending', reason: 'draining' },
    UNKNOWN: { health: 'pending', reason: 'no health reported yet' },
};
/**
 * Compares the template, and the version's name if both have one, since renaming a version restarts its VMs.
 */
function runsVersion({ version }, { template, name }) {
    if (!version?.instanceTemplate)
        return false;
    return (0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_1__/* .pathOf */ .XM)(version.instanceTemplate) === template && (!version.name || !name || version.name === name);
}
/** `expected` is absent when versions are not checked. */
function toMember(vm, expected) {
    const { currentAction, instanceStatus, targetStatus, version } = vm;
    const action = currentAction ?? 'UNKNOWN';
    return {
        ...(0,_clouds_gcp_console_js__WEBPACK_IMPORTED_MODULE_0__/* .vmEndpoint */ .z9)(vm.instance ?? vm.name),
        version: (0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(version?.instanceTemplate) || undefined,
        current: expected?.some((candidate) => runsVersion(vm, candidate)) ?? true,
        state: action === 'NONE' ? (instanceStatus ?? 'UNKNOWN') : action,
        running: instanceStatus === 'RUNNING',
        unsettled: unsettledReason(vm, action),
        leaving: ['DELETING', 'ABANDONING'].includes(action) || ['DELETED', 'ABANDONED'].includes(targetStatus ?? ''),
        restarting: action === 'RECREATING' || action === 'RESTARTING',
        // The template is part of the build id, because an update in place can keep the VM's id.
        buildId: `${vm.id ?? ''} ${(0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_1__/* .pathOf */ .XM)(version?.instanceTemplate)}`,
        check: checkOf(vm),
    };
}
function unsettledReason({ instanceStatus, targetStatus }, action) {
    if (action !== 'NONE')
        return ACTIONS[action] ?? `has the unknown action ${action}`;
    if (instanceStatus !== 'RUNNING')
        return `is ${instanceStatus ?? 'not created'}`;
    return targetStatus && targetStatus !== 'RUNNING' ? `has the target status ${targetStatus}` : undefined;
}
function checkOf({ instanceHealth }) {
    const signals = (instanceHealth ?? []).map(({ detailedHealthState }) => {
        const state = detailedHealthState ?? 'UNKNOWN';
        return {
            state,
            ...(CHECKS[state] ?? { health: 'pending', reason: `has the unknown health state ${state}` }),
        };
    });
    return signals.length > 0 ? signals.reduce(_health_judge_balancer_health_js__WEBPACK_IMPORTED_MODULE_2__/* .worseSignal */ .HQ) : undefined;
}


/***/ }),

/***/ 30401:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ diagnoseProbes)
});

// EXTERNAL MODULE: ./src/clouds/gcp/resource.ts
var resource = __webpack_require__(91899);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/core/words.ts
var words = __webpack_require__(77522);
// EXTERNAL MODULE: ./src/targets/shared/gcp/managed-group.ts
var managed_group = __webpack_require__(58600);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
;// CONCATENATED MODULE: ./src/targets/shared/gcp/probes/firewall.ts
// Evaluates VPC firewall rules. Firewall policies are not read, so the result is only a hint.


function hostOf({ properties }) {
    return {
        network: (0,resource/* pathOf */.XM)(properties?.networkInterfaces?.[0]?.network),
        tags: properties?.tags?.items ?? [],
        accounts: (properties?.serviceAccounts ?? []).flatMap(({ email }) => email ?? []),
    };
}
/** The rule that decides TCP from `source` to `port`; with none, the traffic is denied. */
function decidingRule(rules, host, source, port) {
    const precedence = (rule) => (rule.priority ?? 1000) - (rule.denied?.length ? 0.5 : 0);
    return rules
        .filter((rule) => appliesTo(rule, host) && coversPort(rule, port))
        .filter(({ sourceRanges }) => sourceRanges?.some((range) => contains(range, source)))
        .sort((a, b) => precedence(a) - precedence(b))[0];
}
function appliesTo(rule, host) {
    if (rule.disabled || rule.direction === 'EGRESS' || (0,resource/* pathOf */.XM)(rule.network) !== host.network)
        return false;
    const targets = [...(rule.targetTags ?? []), ...(rule.targetServiceAccounts ?? [])];
    return targets.length === 0 || targets.some((target) => [...host.tags, ...host.accounts].includes(target));
}
function coversPort({ allowed, denied }, port) {
    const inRange = (range) => {
        const [low = 0, high = low] = range.split('-').map(Number);
        return low <= port && port <= high;
    };
    return [...(allowed ?? []), ...(denied ?? [])].some(({ IPProtocol, ports }) => ['tcp', '6', 'all'].includes(IPProtocol ?? '') && (!ports?.length || ports.some(inRange)));
}
function contains(outer, inner) {
    const [network = '', bits = '32'] = outer.split('/');
    const [address = '', innerBits = '32'] = inner.split('/');
    if (network.includes(':') || Number(bits) > Number(innerBits))
        return false;
    const range = new external_node_net_.BlockList();
    range.addSubnet(network, Number(bits));
    return range.check(address);
}

// EXTERNAL MODULE: ./src/targets/shared/gcp/probes/health-check.ts
var health_check = __webpack_require__(48812);
;// CONCATENATED MODULE: ./src/targets/shared/gcp/probes/diagnosis.ts






async function diagnoseProbes(compute, probes) {
    const { target, check, group, failing, servingPort } = probes;
    const probe = (0,health_check/* probeOf */.u0)(check, group?.manager, servingPort);
    const answered = failing.some((instance) => instance.check === 'UNHEALTHY');
    const blocked = await firewallCause(compute, probes, probe.port).catch((error) => {
        compute.round.warn(`Could not check the firewall rules for ${target.name}: ${(0,failure/* messageOf */.bD)(error)}`);
    });
    const subject = `The health check ${check.name ?? ''} (${probe.text})`;
    const names = (0,words/* listSome */.XT)(failing.map(({ name }) => name));
    const unanswered = {
        code: 'probes-unanswered',
        message: `${subject} gets no answer from ${names}`,
        fix: 'Make sure that the server starts and listens on that port, on all addresses. boot-logs shows the console.',
    };
    const rejected = {
        code: 'probes-rejected',
        message: `${subject} ${answered ? 'gets a wrong answer from' : 'fails on'} ${names}`,
        fix: 'Make the server answer that probe with success (200 for HTTP), or correct the check. boot-logs shows the console.',
    };
    const timedOut = failing.every((instance) => instance.check === 'TIMEOUT');
    return [{ target: target.id, ...(blocked ?? (timedOut ? unanswered : rejected)) }];
}
async function firewallCause(compute, { group, failing, sources }, port) {
    const vm = group?.instances.find(({ instance }) => (0,resource/* nameOf */.Vb)(instance) === failing[0]?.name);
    const template = (0,resource/* parseResource */._Y)(vm?.version?.instanceTemplate ?? (group && (0,managed_group/* liveVersions */.si)(group.manager)[0]?.template));
    // A probe that gets an answer is not blocked. A firewall policy may let it in where no listed rule does.
    if (!template || port === undefined || failing.every(({ check }) => check === 'UNHEALTHY'))
        return undefined;
    const host = hostOf(await compute.round.once(template.path, () => compute.template(template)));
    const project = (0,resource/* parseResource */._Y)(host.network)?.project;
    if (!project)
        return undefined;
    const rules = await compute.round.once(`${project}/firewalls`, () => compute.firewalls(project));
    const decisions = sources.map((source) => ({ source, rule: decidingRule(rules, host, source, port) }));
    const blocked = decisions.filter(({ rule }) => !rule?.allowed?.length);
    if (blocked.length === 0)
        return undefined;
    const ranges = blocked.map(({ source }) => source).join(' and ');
    const denial = blocked.find(({ rule }) => rule)?.rule;
    const ruleTarget = host.tags[0] ? `the tag ${host.tags[0]}` : (host.accounts[0] ?? 'these instances');
    return {
        code: 'probes-blocked',
        message: denial
            ? `The firewall rule ${denial.name ?? ''} keeps ${ranges} from port ${port}`
            : `No firewall rule lets ${ranges} reach port ${port}`,
        fix: `Allow it for ${ruleTarget} in the network ${(0,resource/* nameOf */.Vb)(host.network)}, unless a firewall policy already does.`,
    };
}


/***/ }),

/***/ 48812:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bD: () => (/* binding */ sourcesOf),
/* harmony export */   jR: () => (/* binding */ AUTOHEALING_SOURCES),
/* harmony export */   ty: () => (/* binding */ readHealthCheck),
/* harmony export */   u0: () => (/* binding */ probeOf),
/* harmony export */   wR: () => (/* binding */ noticeMsOf),
/* harmony export */   yx: () => (/* binding */ TARGET_POOL_SOURCES)
/* harmony export */ });
/* harmony import */ var _clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91899);

async function readHealthCheck(compute, link) {
    if (!link)
        return undefined;
    const check = (0,_clouds_gcp_resource_js__WEBPACK_IMPORTED_MODULE_0__/* .linkedResource */ .sN)(link);
    return compute.round.remember(check.path, () => compute.healthCheck(check));
}
/** How long the check takes to notice that a healthy VM has failed. The fallbacks are the API's defaults. */
function noticeMsOf(check) {
    return (check &&
        ((check.checkIntervalSec ?? 5) * (check.unhealthyThreshold ?? 2) + (check.timeoutSec ?? 5)) * 1000);
}
/** `servingPort` is the name of the port that a load balancer sends traffic to. */
function probeOf(check, manager, servingPort) {
    const web = check.httpHealthCheck ?? check.httpsHealthCheck ?? check.http2HealthCheck;
    const grpc = check.grpcHealthCheck ?? check.grpcTlsHealthCheck;
    const spec = web ?? grpc ?? check.tcpHealthCheck ?? check.sslHealthCheck ?? {};
    const named = manager?.namedPorts?.find(({ name }) => name === (spec.portName ?? servingPort));
    const port = spec.port ?? named?.port ?? undefined;
    const path = web ? `, path ${web.requestPath ?? '/'}` : '';
    return { port, text: `${check.type ?? 'TCP'} on ${port ? `port ${port}` : 'the serving port'}${path}` };
}
// The IPv4 ranges that Google's probes come from.
const COMMON_SOURCE = '35.191.0.0/16';
const AUTOHEALING_SOURCES = [COMMON_SOURCE, '130.211.0.0/22'];
const TARGET_POOL_SOURCES = [COMMON_SOURCE, '209.85.152.0/22', '209.85.204.0/22'];
function sourcesOf({ loadBalancingScheme, region }) {
    return loadBalancingScheme === 'EXTERNAL' && region ? [COMMON_SOURCE, '209.85.204.0/22'] : [COMMON_SOURCE];
}


/***/ })

};
