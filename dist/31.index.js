export const id = 31;
export const ids = [31];
export const modules = {

/***/ 2257:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ systemClock)
/* harmony export */ });
const systemClock = {
    // Monotonic, so that a step of the wall clock cannot cut a deadline or a window short.
    now: () => Math.round(performance.timeOrigin + performance.now()),
    sleep: (ms, signal) => new Promise((resolve) => {
        const wake = () => {
            clearTimeout(timer);
            signal?.removeEventListener('abort', wake);
            resolve();
        };
        const timer = setTimeout(wake, signal?.aborted ? 0 : ms);
        signal?.addEventListener('abort', wake);
    }),
    after(ms, ring) {
        const timer = setTimeout(ring, ms);
        return () => clearTimeout(timer);
    },
};


/***/ }),

/***/ 8571:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ parseDuration),
/* harmony export */   a: () => (/* binding */ formatDuration)
/* harmony export */ });
const UNITS = { h: 3_600_000, m: 60_000, s: 1000, ms: 1 };
const PART = /(\d+(?:\.\d+)?)(ms|h|m|s)/gy;
/** Milliseconds in `500ms`, `90s`, `1h30m` or a bare number of seconds; undefined for anything else. */
function parseDuration(text) {
    const compact = text.toLowerCase().replace(/(?<=[a-z])\s+|\s+(?=[a-z])/g, '');
    if (/^\d+(\.\d+)?$/.test(compact))
        return Math.round(Number(compact) * UNITS.s);
    const parts = [...compact.matchAll(PART)];
    if (parts.length === 0 || parts.map(([whole]) => whole).join('') !== compact)
        return undefined;
    const lengths = parts.map(([, amount, unit]) => Number(amount) * UNITS[unit]);
    return Math.round(lengths.reduce((total, length) => total + length));
}
/** The short form for people: `450ms`, `12s`, `1m30s`, `2h`. */
function formatDuration(ms) {
    if (ms > 0 && ms < UNITS.s)
        return `${Math.round(ms)}ms`;
    const seconds = Math.round(ms / UNITS.s);
    const parts = { h: Math.floor(seconds / 3600), m: Math.floor(seconds / 60) % 60, s: seconds % 60 };
    const shown = Object.entries(parts).filter(([, amount]) => amount > 0);
    return shown.map(([unit, amount]) => `${amount}${unit}`).join('') || '0s';
}


/***/ }),

/***/ 3333:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HR: () => (/* binding */ Failure),
/* harmony export */   aY: () => (/* binding */ invalidInput),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   w2: () => (/* binding */ toFailure)
/* harmony export */ });
/** An expected way for a run to end badly. Its message is one sentence that names the cause. */
class Failure extends Error {
    reason;
    fix;
    detail;
    constructor(reason, message, advice = {}) {
        super(message);
        this.reason = reason;
        this.fix = advice.fix;
        this.detail = advice.detail;
    }
}
function invalidInput(input, problem, fix) {
    return new Failure('invalid-input', `${input}: ${problem}`, { fix });
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** Anything that is not a Failure is a bug, and keeps its stack trace. */
function toFailure(error) {
    if (error instanceof Failure)
        return error;
    return new Failure('internal', `Unexpected error: ${messageOf(error)}`, {
        detail: error instanceof Error ? error.stack : undefined,
    });
}


/***/ }),

/***/ 5056:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ readGateSettings)
/* harmony export */ });
/* harmony import */ var _duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8571);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3333);
/* harmony import */ var _input_reader_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4471);



function readGateSettings(inputs) {
    const timeoutMs = positiveDuration(inputs, 'timeout') ?? 30 * 60_000;
    return {
        timeoutMs,
        stableForMs: readStableFor(inputs, timeoutMs),
        pollIntervalMs: positiveDuration(inputs, 'poll-interval') ?? 2000,
        targets: inputs.list('health-targets'),
        exclude: inputs.list('health-exclude'),
        identities: inputs.list('health-identity'),
        urls: inputs.list('health-urls'),
        minHealthy: readMinHealthy(inputs),
        failFast: inputs.boolean('fail-fast') ?? true,
        allowOldVersions: readAllowOldVersions(inputs),
        requireHealthChecks: inputs.boolean('require-health-checks') ?? false,
        bootLogs: inputs.boolean('boot-logs') ?? false,
    };
}
function positiveDuration(inputs, name) {
    const ms = inputs.duration(name);
    if (ms === 0)
        throw (0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)(name, 'must be longer than 0.');
    return ms;
}
function readStableFor(inputs, timeoutMs) {
    if (inputs.text('stable-for')?.toLowerCase() === 'auto')
        return 'auto';
    const ms = inputs.duration('stable-for');
    if (ms !== undefined && ms >= timeoutMs) {
        throw (0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)('stable-for', `${(0,_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a)(ms)} must be less than timeout (${(0,_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a)(timeoutMs)}), or the gate could never pass.`);
    }
    return ms ?? 'auto';
}
function readMinHealthy(inputs) {
    const text = inputs.text('min-healthy') ?? '100%';
    const percent = Number(/^(\d+(?:\.\d+)?) ?%$/.exec(text)?.[1]);
    if (percent > 0 && percent <= 100)
        return { percent };
    if (/^[1-9]\d*$/.test(text))
        return { count: Number(text) };
    throw (0,_input_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .notValid */ ._)('min-healthy', text, 'a count above 0, such as 2, or a share up to 100%, such as 80%');
}
function readAllowOldVersions(inputs) {
    return inputs
        .list('allow-old-versions')
        .filter((item) => item.toLowerCase() !== 'false')
        .map((item) => (item.toLowerCase() === 'true' ? '*' : item));
}


/***/ }),

/***/ 4471:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ notValid),
/* harmony export */   i: () => (/* binding */ InputReader)
/* harmony export */ });
/* harmony import */ var _duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8571);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3333);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7522);



const MAX_INPUT_BYTES = 1024 * 1024;
/** Timers overflow after 24 days, and no job runs for longer than 5. */
const MAX_DURATION_MS = 120 * 3_600_000;
/** Typed access to named text values: the action's inputs, or the CLI's flags. Empty means absent. */
class InputReader {
    lookUp;
    constructor(lookUp) {
        this.lookUp = lookUp;
    }
    text(name) {
        const value = this.lookUp(name) ?? '';
        if (Buffer.byteLength(value) > MAX_INPUT_BYTES)
            throw (0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)(name, 'is larger than the limit of 1 MiB.');
        return value.trim() || undefined;
    }
    /** One item a line, without blank lines and `#` comments. */
    list(name) {
        return (this.text(name) ?? '')
            .split(/\r\n?|\n/)
            .map((line) => line.replace(/(^|\s)#.*/, '').trim())
            .filter((line) => line !== '');
    }
    keyword(name, choices) {
        const value = this.text(name);
        if (value === undefined)
            return undefined;
        const choice = choices.find((candidate) => candidate === value.toLowerCase());
        if (choice === undefined)
            throw notValid(name, value, `one of ${choices.join(', ')}`);
        return choice;
    }
    boolean(name) {
        const value = this.keyword(name, ['true', 'false']);
        return value === undefined ? undefined : value === 'true';
    }
    positiveInteger(name) {
        const value = this.text(name);
        if (value === undefined)
            return undefined;
        if (!/^[1-9]\d{0,14}$/.test(value))
            throw notValid(name, value, 'a whole number above 0');
        return Number(value);
    }
    /** In milliseconds. */
    duration(name) {
        const value = this.text(name);
        if (value === undefined)
            return undefined;
        const ms = (0,_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .parseDuration */ .E)(value);
        if (ms === undefined || ms > MAX_DURATION_MS) {
            throw notValid(name, value, 'a duration such as 500ms, 90s, 30m or 1h30m, up to 120h');
        }
        return ms;
    }
}
function notValid(name, value, expected) {
    return (0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)(name, `"${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .excerpt */ .Kb)(value, 200)}" is not valid. Use ${expected}.`);
}


/***/ }),

/***/ 6153:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bl: () => (/* binding */ tryParseJson),
/* harmony export */   Dc: () => (/* binding */ member),
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   PX: () => (/* binding */ scalarsIn),
/* harmony export */   fK: () => (/* binding */ valueAt)
/* harmony export */ });
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** A member of an object or a list; undefined when there is none. */
function member(value, key) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key))
        return undefined;
    return value[key];
}
function valueAt(value, ...path) {
    return path.reduce(member, value);
}
/** Every string and number in a value, as text. */
function scalarsIn(value) {
    if (typeof value === 'string' || typeof value === 'number')
        return [String(value)];
    return typeof value === 'object' && value !== null ? Object.values(value).flatMap(scalarsIn) : [];
}
/** Undefined for text that is not JSON. The parser's own error would quote the text, secrets and all. */
function tryParseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 6883:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ Redactor)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(3333);
;// CONCATENATED MODULE: ./src/core/prefix-tree.ts
/** A radix tree: the cost of a look-up depends on the length of the match, not on the number of words. */
class PrefixTree {
    root = { label: '', endsWord: false };
    add(word) {
        let branch = this.root;
        for (let at = 0; at < word.length; at += branch.label.length) {
            const children = (branch.children ??= new Map());
            branch = children.get(word.charCodeAt(at)) ?? { label: word.slice(at), endsWord: false };
            const shared = sharedLength(branch.label, word, at);
            if (shared < branch.label.length)
                branch = split(branch, shared);
            children.set(word.charCodeAt(at), branch);
        }
        branch.endsWord = true;
    }
    match(text, start) {
        let whole = 0;
        let partial = 0;
        let branch = this.root.children?.get(text.charCodeAt(start));
        while (branch) {
            const shared = sharedLength(branch.label, text, start + partial);
            partial += shared;
            if (shared < branch.label.length)
                break;
            if (branch.endsWord)
                whole = partial;
            branch = branch.children?.get(text.charCodeAt(start + partial));
        }
        return { whole, partial };
    }
}
function sharedLength(label, text, start) {
    let length = 0;
    while (length < label.length && label.charCodeAt(length) === text.charCodeAt(start + length))
        length++;
    return length;
}
function split(branch, at) {
    const rest = { ...branch, label: branch.label.slice(at) };
    const children = new Map([[rest.label.charCodeAt(0), rest]]);
    return { label: branch.label.slice(0, at), endsWord: false, children };
}

;// CONCATENATED MODULE: ./src/core/secret-forms.ts

/** Shorter values, such as `true` or `fi`, occur in too much innocent text to be searched for. */
const MIN_SECRET_LENGTH = 8;
/** The ways in which a secret, or one line of it, may be spelled in a log, an error or a plan. */
function secretForms(secret) {
    const lines = secret.split(/\r\n?|\n/);
    const texts = [secret, (0,external_node_util_.stripVTControlCharacters)(secret).trim(), lines.join('\n'), lines.join('\r\n')];
    const parts = new Set([...texts, ...lines.map((line) => line.trim())].filter(isSearchable));
    return [...parts].flatMap((part) => {
        const quoted = [...new Set([part, ...escaped(part)])];
        return [...quoted, ...urlEncoded(part), ...quoted.flatMap(insideBase64)];
    });
}
function isSearchable(text) {
    return text.trim().length >= MIN_SECRET_LENGTH && text.replace(/\s/g, '').length >= MIN_SECRET_LENGTH / 2;
}
function escaped(text) {
    const json = jsonEscaped(text);
    const goJson = json.replace(/[<>&\u2028\u2029]/g, unicodeEscape);
    const asciiJson = json.replace(/[\u007f-\uffff]/g, unicodeEscape);
    const hcl = json.replace(/([$%])\{/g, '$1$1{');
    // A `jsonencode` result is escaped once more when it is itself shown as a string.
    return [json, goJson, asciiJson, hcl, jsonEscaped(json), jsonEscaped(goJson)];
}
function jsonEscaped(text) {
    return JSON.stringify(text).slice(1, -1);
}
function unicodeEscape(character) {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
/** Encoders disagree about spaces and about `!'()*~`. */
function urlEncoded(text) {
    const form = new URLSearchParams({ '': text }).toString().slice(1);
    const go = form.replaceAll('*', '%2A').replaceAll('%7E', '~');
    const rfc3986 = go.replaceAll('+', '%20');
    return [form, go, rfc3986, rfc3986.replace(/%2[1789A]/g, decodeURIComponent)];
}
/** For each of the three alignments, the characters that depend on the text alone and not on its neighbours. */
function insideBase64(text) {
    return [0, 1, 2].flatMap((offset) => {
        const bytes = Buffer.from(' '.repeat(offset) + text);
        const [start, end] = [Math.ceil((offset * 4) / 3), Math.floor((bytes.length * 4) / 3)];
        return [bytes.toString('base64').slice(start, end), bytes.toString('base64url').slice(start, end)];
    });
}

;// CONCATENATED MODULE: ./src/core/redactor.ts




const MASK = '***';
/** Long secrets are searched for in pieces, which bounds the work and finds them in text that was cut. */
const PIECE_LENGTH = 64;
/**
 * Hides secrets in free text. Whitespace is ignored on both sides, so a secret is still found after it
 * was wrapped, indented or folded onto one line; so is its beginning, where text ends in an ellipsis.
 */
class Redactor {
    onSecret;
    patterns;
    secrets = new Set();
    forms = new Set();
    pieces = new PrefixTree();
    /**
     * @param patterns Regular expressions whose matches are hidden too.
     * @param onSecret Told each single-line form of each secret, once. A runner would mask every line of a
     *   longer form separately, however short.
     */
    constructor(patterns = [], onSecret) {
        this.onSecret = onSecret;
        this.patterns = patterns.map(compile);
    }
    add(secret) {
        if (this.secrets.has(secret))
            return;
        this.secrets.add(secret);
        for (const form of secretForms(secret)) {
            if (this.forms.has(form))
                continue;
            this.forms.add(form);
            for (const piece of piecesOf(withoutWhitespace(form)))
                this.pieces.add(piece);
            if (!/[\r\n]/.test(form))
                this.onSecret?.(form);
        }
    }
    /** Colour codes are dropped first, since one could split a secret. */
    redact(coloured) {
        const text = (0,external_node_util_.stripVTControlCharacters)(coloured);
        const spans = [...this.secretSpans(text), ...this.patternSpans(text)].sort(([a], [b]) => a - b);
        let result = '';
        let done = 0;
        for (const [start, end] of spans) {
            if (start > done || result === '')
                result += text.slice(done, start) + MASK;
            done = Math.max(done, end);
        }
        return result + text.slice(done);
    }
    secretSpans(text) {
        if (this.forms.size === 0)
            return [];
        const compact = withoutWhitespace(text);
        const spans = [];
        for (let at = 0; at < compact.length; at++) {
            const { whole, partial } = this.pieces.match(compact, at);
            if (partial === 0)
                continue;
            const last = spans.at(-1);
            const continues = last !== undefined && at <= last[1];
            const isCut = (continues || partial >= MIN_SECRET_LENGTH) && isEllipsis(compact, at + partial);
            const end = at + (isCut ? partial : whole);
            if (continues)
                last[1] = Math.max(last[1], end);
            else if (end > at)
                spans.push([at, end]);
        }
        return spans.length > 0 ? withWhitespace(spans, text) : [];
    }
    patternSpans(text) {
        return this.patterns
            .flatMap((pattern) => [...text.matchAll(pattern)])
            .filter(([match]) => match !== '')
            .map(({ index, 0: match }) => [index, index + match.length]);
    }
}
function compile(pattern) {
    // Terraform's regular expressions spell "ignore case" this way, and JavaScript's do not know it.
    const source = pattern.replace(/^\(\?i\)/, '');
    try {
        return new RegExp(source, source === pattern ? 'gm' : 'gim');
    }
    catch (error) {
        // The pattern may itself be a secret, so only the reason is quoted.
        const reason = (0,failure/* messageOf */.bD)(error).split(': ').at(-1) ?? '';
        throw (0,failure/* invalidInput */.aY)('redact', `a pattern is not a valid regular expression (${reason}).`, 'Put a backslash before each of ()[]{}*+?.^$|\\ that is meant literally.');
    }
}
function withoutWhitespace(text) {
    return text.replace(/\s+/g, '');
}
/** The last piece overlaps the one before it, so that none is short enough to occur by chance. */
function piecesOf(text) {
    return Array.from({ length: Math.ceil(text.length / PIECE_LENGTH) }, (_, index) => text.slice(0, (index + 1) * PIECE_LENGTH).slice(-PIECE_LENGTH));
}
function isEllipsis(text, at) {
    return text.startsWith('…', at) || text.startsWith('...', at);
}
/** Turns ordered spans of the text without its whitespace into spans of the text itself. */
function withWhitespace(spans, text) {
    const gaps = text.matchAll(/\s+/g);
    let gap = gaps.next().value;
    let skipped = 0;
    const locate = (position) => {
        for (; gap && gap.index <= position + skipped; gap = gaps.next().value)
            skipped += gap[0].length;
        return position + skipped;
    };
    return spans.map(([start, end]) => [locate(start), locate(end - 1) + 1]);
}


/***/ }),

/***/ 7522:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ax: () => (/* binding */ shortCommit),
/* harmony export */   Kb: () => (/* binding */ excerpt),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   XT: () => (/* binding */ listSome),
/* harmony export */   _n: () => (/* binding */ unquote)
/* harmony export */ });
/** `1 instance`, `3 instances`. */
function plural(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
/** `a, b, c and 4 more`. */
function listSome(names, limit = 3) {
    const shown = names.slice(0, limit).join(', ');
    return names.length > limit ? `${shown} and ${names.length - limit} more` : shown;
}
/** The text on one line, cut to `limit` characters. */
function excerpt(text, limit) {
    const line = text.replace(/\s+/g, ' ').trim();
    return line.length > limit ? `${line.slice(0, limit - 1)}…` : line;
}
/** The text without one pair of quotes around the whole of it. */
function unquote(text) {
    return /^(["'])(.*)\1$/s.exec(text)?.[2] ?? text;
}
function shortCommit(commit) {
    return commit.slice(0, 7);
}


/***/ }),

/***/ 415:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ passes)
/* harmony export */ });
function passes(status) {
    return status === 'healthy' || status === 'unverified';
}


/***/ }),

/***/ 4512:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ headlineOf),
/* harmony export */   k: () => (/* binding */ KIND_NAMES)
/* harmony export */ });
/* harmony import */ var _plan_counts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9172);

const KIND_NAMES = {
    'gcp-mig': 'managed instance group',
    'gcp-backend-service': 'backend service',
    'gcp-target-pool': 'target pool',
    'gke-cluster': 'GKE cluster',
    'gke-node-pool': 'GKE node pool',
    'aws-asg': 'Auto Scaling group',
    'aws-target-group': 'target group',
    url: 'URL',
};
const FAILURES = {
    'invalid-input': { icon: '❌', title: 'Invalid input' },
    'not-authorized': { icon: '⛔', title: 'Refused: not authorized' },
    'not-reviewed': { icon: '⛔', title: 'Not applied: the plan is not approved' },
    'plan-changed': { icon: '⛔', title: 'Not applied: the plan has changed' },
    'install-failed': { icon: '❌', title: 'Installation failed' },
    'init-failed': { icon: '❌', title: 'Init failed' },
    'plan-failed': { icon: '❌', title: 'Plan failed' },
    'apply-failed': { icon: '❌', title: 'Apply failed' },
    'state-locked': { icon: '🔒', title: 'The state is locked' },
    drift: { icon: '❌', title: 'Drift detected' },
    'health-failed': { icon: '❌', title: 'Unhealthy' },
    'health-timeout': { icon: '❌', title: 'Not healthy in time' },
    'cloud-access': { icon: '❌', title: 'Health unknown: the cloud could not be read' },
    'github-access': { icon: '❌', title: 'GitHub could not be read or written' },
    cancelled: { icon: '🛑', title: 'Cancelled' },
    internal: { icon: '❌', title: 'Internal error' },
};
/** The verdict in a few words, none of which come from outside the product. */
function headlineOf(report) {
    if (report.recovery?.status === 'running')
        return { icon: '⏳', title: 'Rolling back' };
    switch (report.result) {
        case 'running':
            return { icon: '⏳', title: activityOf(report) };
        case 'planned':
            return { icon: '📋', title: report.plan ? `Plan: ${(0,_plan_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .describeCounts */ .wv)(report.plan)}` : 'Planned' };
        case 'healthy':
            return { icon: '✅', title: report.command === 'drift' ? 'Healthy, with no drift' : 'Healthy' };
        case 'unverified':
            return { icon: '⚠️', title: 'Health not verified' };
        case 'destroyed':
            return { icon: '🗑️', title: 'Destroyed' };
        case 'unlocked':
            return { icon: '🔓', title: 'State unlocked' };
        case 'resolved':
            return { icon: 'ℹ️', title: 'Command accepted' };
        case 'skipped':
            return { icon: 'ℹ️', title: 'Nothing to do' };
        case 'rolled-back':
            return {
                icon: '↩️',
                title: report.command === 'rollback' ? 'Rolled back' : 'Release failed, rolled back',
            };
        case 'failed':
            return FAILURES[report.failureReason ?? 'internal'];
    }
}
function activityOf({ command, gate }) {
    if (command === 'rollback')
        return 'Rolling back';
    if (command === 'destroy')
        return 'Destroying';
    if (command === 'apply')
        return gate ? 'Rolling out' : 'Applying';
    return command === 'plan' ? 'Planning' : 'Checking health';
}


/***/ }),

/***/ 5726:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  VP: () => (/* reexport */ plain_text/* defuse */.VP),
  a5: () => (/* reexport */ redactReport),
  q4: () => (/* reexport */ renderAnnotation),
  wQ: () => (/* reexport */ renderComment),
  hF: () => (/* reexport */ renderJson),
  Br: () => (/* reexport */ renderSummary)
});

// EXTERNAL MODULE: ./src/core/words.ts
var words = __webpack_require__(7522);
// EXTERNAL MODULE: ./src/report/headline.ts
var headline = __webpack_require__(4512);
// EXTERNAL MODULE: ./src/report/plain-text.ts
var plain_text = __webpack_require__(6676);
;// CONCATENATED MODULE: ./src/report/annotation.ts



/** The runner cuts an annotation at this many characters. */
const ANNOTATION_LIMIT = 4096;
/** The verdict, its cause and what to do, as plain text that is safe in a runner's log. */
function renderAnnotation(report) {
    const { title } = (0,headline/* headlineOf */.g)(report);
    const sick = report.targets.flatMap(({ instances }) => instances).filter((instance) => instance.sick);
    const lines = [
        report.message,
        report.fix,
        sick.length > 0 &&
            `Sick instances: ${(0,words/* listSome */.XT)(sick.map(({ name }) => name), 10)}`,
        report.recovery && `Rollback: ${report.recovery.message}`,
        ...report.findings.flatMap(({ message, fix }) => [
            !report.message.includes(message) && message,
            fix !== report.fix && `Fix: ${fix}`,
        ]),
        report.detail,
    ];
    return {
        title: (0,plain_text/* defuse */.VP)(report.label ? `${(0,words/* excerpt */.Kb)(report.label, 100)}: ${title}` : title),
        message: (0,plain_text/* clip */.$Q)((0,plain_text/* defuse */.VP)(lines.filter(Boolean).join('\n')), ANNOTATION_LIMIT),
    };
}

// EXTERNAL MODULE: ./src/report/plan-counts.ts
var plan_counts = __webpack_require__(9172);
;// CONCATENATED MODULE: ./src/report/json.ts

/**
 * The report file. Users' scripts read it, so each field is named here and in docs/reference.md, and
 * none appears merely because an internal type gained it.
 */
function renderJson(report) {
    const { plan, gate, recovery } = report;
    const document = {
        ...pick(report, 'schema', 'result', 'failureReason', 'message', 'fix', 'detail'),
        ...pick(report, 'command', 'label', 'commit', 'runUrl'),
        plan: plan && publicPlan(plan),
        gate: gate && pick(gate, 'elapsedMs', 'timeoutMs'),
        targets: report.targets.map(publicTarget),
        findings: report.findings.map(publicFinding),
        recovery: recovery && publicRecovery(recovery),
        warnings: report.warnings,
    };
    return `${JSON.stringify(document, undefined, 2)}\n`;
}
/** Without attribute values, since the file is often uploaded where more people can read it. */
function publicPlan(plan) {
    return {
        ...pick(plan, 'id', 'hasChanges', 'destroy'),
        counts: (0,plan_counts/* countChanges */.xS)(plan),
        changes: plan.changes.map((change) => pick(change, 'address', 'action', 'movedFrom')),
        rolls: plan.rolls.map((roll) => pick(roll, 'address', 'name', 'instances', 'cause')),
    };
}
function publicTarget(target) {
    return {
        ...pick(target, 'id', 'kind', 'name', 'address', 'link', 'status', 'reason', 'healthy', 'desired', 'unread'),
        instances: target.instances.map(publicInstance),
    };
}
function publicInstance(instance) {
    return {
        ...pick(instance, 'name', 'zone', 'version', 'current', 'state', 'check', 'status', 'sick', 'reason', 'link'),
        balancers: instance.balancers.map((opinion) => pick(opinion, 'id', 'name', 'state', 'healthy')),
    };
}
function publicFinding(finding) {
    return pick(finding, 'code', 'target', 'message', 'fix', 'detail');
}
function publicRecovery(recovery) {
    return {
        ...pick(recovery, 'status', 'message', 'commit', 'notReverted'),
        targets: recovery.targets.map(publicTarget),
        findings: recovery.findings.map(publicFinding),
    };
}
function pick(source, ...keys) {
    return Object.fromEntries(keys.map((key) => [key, source[key]]));
}

// EXTERNAL MODULE: ./src/core/duration.ts
var duration = __webpack_require__(8571);
// EXTERNAL MODULE: ./src/report/progress.ts
var progress = __webpack_require__(8991);
;// CONCATENATED MODULE: ./src/report/markdown/budget.ts

/** What is kept when not everything fits, from first to last. */
const RANKS = [
    'verdict',
    'cause',
    'trouble',
    'sick',
    'more-sick',
    'outline',
    'detail',
    'more-detail',
];
/** Room for the sentence that counts what was left out. */
const NOTE_BYTES = 400;
/** The sections in their order, less the lowest-ranking parts that do not fit in `maxBytes` of UTF-8. */
function fit(sections, maxBytes) {
    const parts = sections.flatMap((section) => [section, ...(section.rows ?? [])]);
    const kept = new Map();
    let room = maxBytes - NOTE_BYTES;
    for (const part of RANKS.flatMap((rank) => parts.filter((part) => part.rank === rank))) {
        const text = 'text' in part ? part.text() : part.head;
        room -= Buffer.byteLength('text' in part ? `${text}\n` : `${text}\n${part.tail ?? ''}\n\n`);
        if (room < 0)
            break;
        kept.set(part, text);
    }
    const blocks = sections
        .filter((section) => kept.has(section))
        .map(({ head, rows = [], tail }) => [head, ...rows.flatMap((row) => kept.get(row) ?? []), ...(tail ? [tail] : [])].join('\n'));
    if (kept.size < parts.length)
        blocks.push(omissionNote(parts.filter((part) => !kept.has(part))));
    return `${blocks.join('\n\n')}\n`;
}
function omissionNote(omitted) {
    const counts = new Map();
    for (const { noun } of omitted)
        if (noun)
            counts.set(noun, (counts.get(noun) ?? 0) + 1);
    const what = [...counts].map(([noun, count]) => (0,words/* plural */.LS)(count, noun)).join(', ') || 'some details';
    return `✂️ **Left out to fit GitHub's size limit: ${what}.** The report file lists every instance and resource.`;
}
/** `title` is HTML. */
function folded(title, section) {
    return {
        ...section,
        head: `<details><summary>${title}</summary>\n\n${section.head}`,
        tail: `${section.tail ? `${section.tail}\n` : ''}\n</details>`,
    };
}
/** A row for each item. The first few belong to the cause, and the rest are kept while there is room. */
function listRows(items, noun, text) {
    return items.map((item, index) => ({
        rank: index < 20 ? 'cause' : 'outline',
        noun,
        text: () => text(item),
    }));
}

;// CONCATENATED MODULE: ./src/report/markdown/escape.ts
// Text from clouds, Terraform or users enters Markdown only through these functions, which also bound its size.


const NAME_LIMIT = 300;
const SENTENCE_LIMIT = 1500;
const LINK_LIMIT = 1000;
const ZERO_WIDTH_SPACE = '\u200b';
/** A phrase in backticks with the punctuation around it, or else one word. */
const TOKEN = /(\(?)`([^`]+)`([.,;:)]*)(?= |$)|[^ ]+/g;
/** GitHub makes mentions, references, links and emoji of these even when escaped, but never inside code. */
const LIVE_WORD = /@|#\d|gh-\d|:\/\/|www\.|:[\w+-]+:/i;
/** Running text on one line. It is safe at the start of a line, in emphasis and in a table's cell. */
function prose(text, limit = SENTENCE_LIMIT) {
    return oneLine(text, limit)
        .replace(TOKEN, (word, before, quoted, after) => quoted?.trim() ? before + code(quoted, limit) + after : proseWord(word, limit))
        .replace(/^[-+=]/, '\\$&')
        .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}
function proseWord(word, limit) {
    if (!LIVE_WORD.test(word))
        return word.replace(/[\\`*[\]<>~&$#]|(?<=<)!|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&');
    const [, before = '', core = '', after = ''] = /^([("']*)(.*?)([.,;)"']{0,3})$/.exec(word) ?? [];
    return before + code(core, limit) + after;
}
function code(text, limit = NAME_LIMIT) {
    const content = withoutMarkers(oneLine(text, limit));
    if (content === '')
        return '';
    const ticks = backticksAround(content, 1);
    return ticks.length > 1 ? `${ticks} ${content} ${ticks}` : ticks + content + ticks;
}
/** For the places where GitHub reads HTML and not Markdown, such as a fold's title. */
function htmlCode(text) {
    const escaped = oneLine(text, NAME_LIMIT).replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
    return `<code>${escaped}</code>`;
}
/** `label` is Markdown. It stands alone unless the URL is a web address that redaction left whole. */
function escape_link(label, url) {
    if (url === undefined || url.length > LINK_LIMIT || !/^https?:\/\/[!-~]+$/.test(url) || url.includes('***'))
        return label;
    const target = url.replace(/[()<>[\]\\`|"']/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
    // Parsers disagree on where a label ends when it holds brackets or backticks of its own.
    return /^`?[^`[\]\\]*`?$/.test(label) ? `[${label}](${target})` : `${label} [↗](${target})`;
}
function codeBlock(text, limit) {
    const content = verbatim(text.trimEnd(), limit);
    const fence = backticksAround(content, 3);
    return `${fence}text\n${content}\n${fence}`;
}
/** Text for the inside of a fence. */
function verbatim(text, limit) {
    return withoutMarkers((0,plain_text/* printable */.g$)((0,plain_text/* clip */.$Q)(text, limit)));
}
/** Cells are Markdown. Parsers disagree on a pipe after a backslash, so the two are kept apart. */
function tableRow(cells) {
    const escaped = cells.map((cell) => cell.replaceAll('\\|', `\\${ZERO_WIDTH_SPACE}|`).replaceAll('|', '\\|'));
    return `| ${escaped.join(' | ')} |`;
}
function tableHead(titles) {
    return `${tableRow(titles)}\n|${' :-- |'.repeat(titles.length)}`;
}
function oneLine(text, limit) {
    return (0,plain_text/* printable */.g$)((0,words/* excerpt */.Kb)(text, limit)).trim();
}
/** Code shows an HTML comment harmlessly, but whoever searches the raw body for a marker would find it. */
function withoutMarkers(text) {
    return text.replaceAll('<!--', `<!${ZERO_WIDTH_SPACE}--`);
}
function backticksAround(text, atLeast) {
    const runs = text.match(/`+/g) ?? [];
    return '`'.repeat(Math.max(atLeast, ...runs.map((run) => run.length + 1)));
}

;// CONCATENATED MODULE: ./src/report/markdown/findings.ts


const DETAIL_LIMIT = 4000;
/** Fifty groups may fail alike, and their findings must not crowd out the sick instances. */
const LEADING_FINDINGS = 5;
/** A finding that the verdict's message has just stated comes first, and adds only its fix. */
function findingSections(verdict, showsValues) {
    const names = new Map(verdict.targets.map(({ id, name }) => [id, name]));
    const stated = verdict.findings.find(({ message }) => verdict.message.includes(message));
    const findings = verdict.findings.toSorted((a, b) => Number(b === stated) - Number(a === stated));
    return findings.flatMap((finding, index) => {
        const { target, message, fix, detail } = finding;
        const leads = index < LEADING_FINDINGS;
        const found = finding === stated ? '' : `🔎 **Found** in ${code(names.get(target) ?? target)}: ${prose(message)}<br>`;
        const section = {
            rank: leads ? 'cause' : 'outline',
            noun: 'finding',
            head: `${found}🔧 **Fix:** ${prose(fix)}`,
        };
        if (!detail || !showsValues)
            return [section];
        return [
            section,
            folded('Evidence', { rank: leads ? 'sick' : 'detail', head: codeBlock(detail, DETAIL_LIMIT) }),
        ];
    });
}

;// CONCATENATED MODULE: ./src/report/markdown/diff.ts




const LINE_LIMIT = 600;
const LEADING_LINES = 40;
/** GitHub colours a line of a diff by its first character. No line starts otherwise, so none can end the fence. */
const SIGNS = {
    delete: '-',
    replace: '!',
    update: '!',
    create: '+',
    import: '+',
    move: '#',
    forget: '#',
};
/** Every address is kept before any value, and what changes in a resource before what a new one holds. */
function diffSection(plan, showsValues) {
    const changes = plan_counts/* ACTIONS */.kl.flatMap((action) => plan.changes.filter((change) => change.action === action));
    const rows = changes.flatMap((change) => {
        const isEdit = change.action === 'update' || change.action === 'replace';
        const values = showsValues ? change.attributes.flatMap(attributeLines) : [];
        return [
            row('outline', 'resource', resourceLine(change)),
            ...values.map((line, index) => row(isEdit && index < LEADING_LINES ? 'detail' : 'more-detail', 'diff line', line)),
        ];
    });
    const outputs = plan.outputs.flatMap((output) => [
        row('outline', 'output', `! output.${output.path}`),
        ...(showsValues ? attributeLines({ ...output, path: 'value' }) : []).map((line) => row('detail', 'diff line', line)),
    ]);
    return { rank: 'outline', head: '```diff', rows: [...rows, ...outputs], tail: '```' };
}
function row(rank, noun, line) {
    return { rank, noun, text: () => verbatim(line, LINE_LIMIT).replaceAll('\n', ' ') };
}
function resourceLine({ action, address, movedFrom }) {
    return `${SIGNS[action]} ${plan_counts/* VERBS */.hU[action]} ${address}${movedFrom ? ` (moved from ${movedFrom})` : ''}`;
}
function attributeLines({ path, before, after, forcesReplacement }) {
    // Providers store an unset string as empty, so a replacement appears to remove dozens of them.
    if (before === '""' && after === undefined && !forcesReplacement)
        return [];
    const name = (0,words/* excerpt */.Kb)(path, 200);
    const note = forcesReplacement ? '  # forces replacement' : '';
    const [old, next] = [linesOf(before), linesOf(after)];
    if (old.length > 1 || next.length > 1)
        return [`      ${name}:${note}`, ...changedLines(old, next)];
    const [from, to] = fromFirstDifference(old[0], next[0]);
    return [
        ...(from === undefined ? [] : [`-     ${name} = ${from}${to === undefined ? note : ''}`]),
        ...(to === undefined ? [] : [`+     ${name} = ${to}${note}`]),
    ];
}
function linesOf(value) {
    if (value === undefined)
        return [];
    // A script or a policy arrives as one quoted string, and is easier to review line by line.
    const unquoted = /^"(.*)"$/s
        .exec(value)?.[1]
        ?.replace(/\\([n"\\])/g, (_, escaped) => (escaped === 'n' ? '\n' : escaped));
    return (0,plain_text/* printable */.g$)(unquoted?.includes('\n') ? unquoted : value).split('\n');
}
/** The lines between the beginning and the end that two texts share. */
function changedLines(old, next) {
    const start = sharedLength(old, next);
    const end = sharedLength(old.slice(start).reverse(), next.slice(start).reverse());
    const middle = (lines, sign) => lines.slice(start, lines.length - end).map((line) => `${sign}       ${line}`);
    const unchanged = (count) => (count > 0 ? [`#       (${count} unchanged)`] : []);
    return [...unchanged(start), ...middle(old, '-'), ...middle(next, '+'), ...unchanged(end)];
}
/** Two long values would look the same if both were cut before the place where they differ. */
function fromFirstDifference(old, next) {
    if (old === undefined || next === undefined)
        return [old, next];
    const shared = sharedLength(old, next);
    return shared < LINE_LIMIT / 2 ? [old, next] : [old, next].map((value) => `…${value.slice(shared - 40)}`);
}
function sharedLength(a, b) {
    let length = 0;
    while (length < a.length && a[length] === b[length])
        length++;
    return length;
}

;// CONCATENATED MODULE: ./src/report/markdown/plan.ts





/** A plan that someone has yet to decide on. */
function proposalSections(plan, applyCommand, showsValues) {
    if (!plan.hasChanges)
        return applyCommand
            ? [{ rank: 'verdict', head: `Comment ${code(applyCommand)} to check the fleet's health.` }]
            : [];
    return [
        ...lossSections(plan),
        ...rollSections(plan.rolls),
        folded(showsValues ? 'Show the diff' : 'Show the resources', diffSection(plan, showsValues)),
        { rank: 'verdict', head: approval(plan, applyCommand) },
    ];
}
/** The plan of a run that went on to apply it, for the record. */
function recordSections(plan, showsValues) {
    return plan.hasChanges ? [folded(`Plan: ${(0,plan_counts/* describeCounts */.wv)(plan)}`, diffSection(plan, showsValues))] : [];
}
/** Never folded: these are the changes that cannot be taken back. */
function lossSections(plan) {
    const counts = (0,plan_counts/* countChanges */.xS)(plan);
    const effects = [
        counts.delete > 0 && `destroys ${(0,words/* plural */.LS)(counts.delete, 'resource')}`,
        counts.replace > 0 && `replaces ${(0,words/* plural */.LS)(counts.replace, 'resource')}`,
    ].filter(Boolean);
    if (effects.length === 0)
        return [];
    const losses = ['delete', 'replace'].flatMap((action) => plan.changes.filter((change) => change.action === action));
    return [
        {
            rank: 'verdict',
            head: `> [!CAUTION]\n> **This plan ${effects.join(' and ')}.**`,
            rows: listRows(losses, 'listed loss', lossLine),
        },
    ];
}
function lossLine({ action, address, attributes }) {
    if (action === 'delete')
        return `> - **destroy** ${code(address)}`;
    const causes = attributes
        .filter(({ forcesReplacement }) => forcesReplacement)
        .map(({ path }) => code(path, 100));
    return `> - **replace** ${code(address)}${causes.length > 0 ? `, because of ${(0,words/* listSome */.XT)(causes)}` : ''}`;
}
function rollSections(rolls) {
    if (rolls.length === 0)
        return [];
    const line = ({ name, instances, cause }) => tableRow([`🔄&nbsp;${code(name)}`, String(instances ?? 'known after apply'), prose(cause, 200)]);
    return [
        {
            rank: 'cause',
            head: tableHead(['Fleet that will roll', 'Instances', 'Why']),
            rows: listRows(rolls, 'fleet', line),
        },
    ];
}
function approval({ id, destroy }, applyCommand) {
    const input = code(`plan-id: ${id}`);
    if (destroy)
        return `**To destroy,** run the action with \`command: destroy\` and ${input}.`;
    if (applyCommand)
        return `**To apply,** comment ${code(applyCommand)}. Only this plan, ${code(id)}, will be applied.`;
    return `**To apply** exactly this plan, run the action with ${input}.`;
}

// EXTERNAL MODULE: ./src/health/verdict.ts
var verdict = __webpack_require__(415);
;// CONCATENATED MODULE: ./src/report/markdown/instances.ts


const MAX_BALANCER_COLUMNS = 12;
const WORD_LIMIT = 80;
const REASON_LIMIT = 300;
/** One row for each instance, in the order given. */
function instanceTable(instances) {
    const columns = columnsFor(instances).filter(({ cell }) => instances.some((instance) => cell(instance) !== undefined));
    return {
        head: tableHead(columns.map(({ title }) => title)),
        rows: instances.map((instance, index) => ({
            rank: rankOf(instance, index),
            noun: 'instance',
            text: () => tableRow(columns.map(({ cell }) => cell(instance) ?? '–')),
        })),
    };
}
/** Every sick group shows one instance before any shows ten, and ten before any shows all. */
function rankOf({ sick, status }, index) {
    if (!sick)
        return (0,verdict/* passes */.W)(status) ? 'detail' : 'outline';
    if (index === 0)
        return 'trouble';
    return index < 10 ? 'sick' : 'more-sick';
}
function columnsFor(instances) {
    return [
        { title: 'Instance', cell: identity },
        { title: 'Version', cell: versionOf },
        { title: 'State', cell: ({ state }) => prose(state, WORD_LIMIT) },
        { title: 'Group check', cell: ({ check }) => check && prose(check, WORD_LIMIT) },
        ...balancersOf(instances).map(balancerColumn),
        {
            title: 'Why',
            cell: ({ status, reason }) => (status === 'healthy' ? undefined : prose(reason, REASON_LIMIT)),
        },
    ];
}
/** Those that reject an instance come first, in case there are too many to show. */
function balancersOf(instances) {
    const opinions = instances.flatMap(({ balancers }) => balancers);
    const all = new Map(opinions.map((opinion) => [opinion.id, opinion]));
    if (all.size <= MAX_BALANCER_COLUMNS)
        return [...all.values()];
    const rejecting = opinions
        .filter(({ healthy }) => !healthy)
        .map((opinion) => [opinion.id, opinion]);
    return [...new Map([...rejecting, ...all]).values()].slice(0, MAX_BALANCER_COLUMNS);
}
function balancerColumn({ id, name }) {
    return {
        title: `LB ${code(name, WORD_LIMIT)}`,
        cell: ({ balancers }) => {
            const opinion = balancers.find((candidate) => candidate.id === id);
            return opinion && prose(opinion.state, WORD_LIMIT);
        },
    };
}
/** The zone goes under the name, since one more column would not fit the width of a comment. */
function identity(instance) {
    const zone = instance.zone ? `<br><sub>${prose(instance.zone, WORD_LIMIT)}</sub>` : '';
    return `${iconOf(instance)}&nbsp;${escape_link(code(instance.name), instance.link)}${zone}`;
}
function versionOf({ version, current }) {
    if (!version)
        return undefined;
    // Terraform completes a `name_prefix` with the time and twelve more digits, which tell a reader nothing.
    const short = code(version.replace(/(\d{14})\d{12}$/, '$1…'), WORD_LIMIT);
    return current ? short : `${short}<br><sub>old</sub>`;
}
function iconOf({ sick, status, current }) {
    if (sick || status === 'failed')
        return '🔴';
    return { healthy: '🟢', unverified: '🟡', converging: current ? '⚪' : '🔵' }[status];
}

;// CONCATENATED MODULE: ./src/report/markdown/targets.ts







/** In a longer table, the instances that pass are folded away from those that need a look. */
const SHORT_TABLE = 10;
const targets_REASON_LIMIT = 500;
/**
 * The groups that need a look, then those that are healthy, then the targets that list no instances.
 * `said` is the sentence above them, which is not repeated.
 */
function targetSections(targets, tense, said) {
    const groups = targets.filter(isGroup);
    const others = targets.filter((target) => !isGroup(target) && (tense !== 'past' || needsLook(target)));
    return [
        ...groups
            .filter(needsLook)
            .flatMap((group) => (tense === 'past' ? foldedGroup(group, tense) : openGroup(group, tense, said))),
        ...groups
            .filter((group) => !needsLook(group) && tense !== 'past')
            .map((group) => foldedGroup(group, tense)),
        ...(others.length > 0 ? [targetTable(others, tense)] : []),
    ];
}
function isGroup({ role, instances }) {
    return role === 'group' || instances.length > 0;
}
function needsLook({ status, unread, instances }) {
    return status !== 'healthy' || unread === true || instances.some(({ sick }) => sick);
}
function targets_rankOf(target) {
    return (0,verdict/* passes */.W)(target.status) && !target.instances.some(({ sick }) => sick) ? 'outline' : 'trouble';
}
function openGroup(group, tense, said) {
    const instances = group.instances;
    const isFolded = ({ sick, status }) => instances.length > SHORT_TABLE && !sick && (0,verdict/* passes */.W)(status);
    const title = `#### ${targets_iconOf(group, tense)} ${nameOf(group)} · ${headline/* KIND_NAMES */.k[group.kind]}`;
    const isSaid = group.status === 'failed' && !group.unread && said.includes(group.reason);
    const status = isSaid ? `${group.healthy} of ${group.desired} ready` : reasonOf(group);
    const open = groupSection(group, `${title}\n\n${bar(group)} ${status}`, instances.filter((instance) => !isFolded(instance)));
    const rest = instances.filter(isFolded);
    if (rest.length === 0)
        return [open];
    const word = rest.every(({ status }) => status === 'healthy') ? 'healthy' : 'running';
    return [open, folded((0,words/* plural */.LS)(rest.length, `${word} instance`), { rank: 'detail', ...instanceTable(rest) })];
}
function foldedGroup(group, tense) {
    const title = `${targets_iconOf(group, tense)} ${htmlCode(group.name)} · ${headline/* KIND_NAMES */.k[group.kind]} &nbsp;${bar(group)} ${group.healthy}/${group.desired}`;
    return folded(title, groupSection(group, `${nameOf(group)}: ${reasonOf(group)}`, group.instances));
}
function groupSection(group, intro, instances) {
    const section = { rank: targets_rankOf(group), noun: 'target', head: intro };
    if (instances.length === 0)
        return section;
    const { head, rows } = instanceTable(instances);
    return { ...section, head: `${intro}\n\n${head}`, rows };
}
function targetTable(targets, tense) {
    return {
        rank: targets.some((target) => targets_rankOf(target) === 'trouble') ? 'trouble' : 'outline',
        head: tableHead(['Target', 'Kind', 'Status']),
        rows: targets.map((target) => ({
            rank: targets_rankOf(target),
            noun: 'target',
            text: () => tableRow([
                `${targets_iconOf(target, tense)}&nbsp;${nameOf(target)}`,
                headline/* KIND_NAMES */.k[target.kind],
                reasonOf(target),
            ]),
        })),
    };
}
function nameOf(target) {
    return escape_link(code(target.name), target.link);
}
function reasonOf({ reason, unread, instances }) {
    return prose(reason, targets_REASON_LIMIT) + (unread && instances.length > 0 ? ' _(instances as last read)_' : '');
}
function targets_iconOf({ status, unread, instances }, tense) {
    if (unread)
        return '❔';
    if (status === 'converging')
        return tense !== 'live' && instances.some(({ sick }) => sick) ? '❌' : '⏳';
    return { healthy: '✅', unverified: '⚠️', failed: '❌' }[status];
}
function bar(target) {
    const { passing, sick, waiting } = (0,progress/* progressOf */.j)(target);
    const isProven = !target.unread && ![target, ...target.instances].some(({ status }) => status === 'unverified');
    return (isProven ? '🟩' : '🟨').repeat(passing) + '🟥'.repeat(sick) + '⬜'.repeat(waiting);
}

;// CONCATENATED MODULE: ./src/report/markdown/recovery.ts





const TITLES = {
    running: '⏳ Rolling back',
    recovered: '↩️ Recovered',
    failed: '❌ The rollback failed',
    refused: '⛔ The rollback was refused',
    'not-attempted': 'ℹ️ No rollback was tried',
};
function recoverySections(recovery, showsValues) {
    const { status, message, commit, notReverted, targets } = recovery;
    const destination = commit ? ` · ${code((0,words/* shortCommit */.Ax)(commit))}` : '';
    return [
        { rank: 'verdict', head: `### ${TITLES[status]}${destination}\n\n${prose(message)}` },
        ...findingSections(recovery, showsValues),
        ...targetSections(targets, status === 'running' ? 'live' : 'final', message),
        ...notRevertedSections(notReverted),
        {
            rank: 'verdict',
            head: '> [!WARNING]\n> **The code still holds the bad change.** Revert or fix it, or the next apply will deploy it again.',
        },
    ];
}
function notRevertedSections(addresses) {
    if (addresses.length === 0)
        return [];
    const rows = listRows(addresses, 'unreverted resource', (address) => `- ${code(address)}`);
    return [{ rank: 'cause', head: '**Not reverted,** and still as the failed release left them:', rows }];
}

;// CONCATENATED MODULE: ./src/report/markdown/document.ts











/** GitHub refuses a comment over 65,536 characters, and drops a step's summary over 1 MiB. */
const COMMENT_BYTES = 60_000;
const SUMMARY_BYTES = 1_000_000;
const document_DETAIL_LIMIT = 6000;
/** The endings that leave a plan unapplied, for someone to look at. */
const UNAPPLIED = [
    'not-authorized',
    'not-reviewed',
    'plan-changed',
    'drift',
];
/** The body of a pull request comment, short enough to leave `reservedBytes` for a hidden marker. */
function renderComment(report, mode, reservedBytes = 0) {
    return fit(sectionsOf(report, mode === 'full'), COMMENT_BYTES - reservedBytes);
}
function renderSummary(report, mode) {
    return fit(sectionsOf(report, mode === 'full'), SUMMARY_BYTES);
}
function sectionsOf(report, showsValues) {
    const { plan, recovery } = report;
    const isProposal = report.result === 'planned' || UNAPPLIED.includes(report.failureReason);
    return [
        ...verdictSections(report, showsValues),
        ...findingSections(report, showsValues),
        ...(plan && isProposal
            ? [...planTitle(report), ...proposalSections(plan, report.applyCommand, showsValues)]
            : []),
        ...targetSections(report.targets, tenseOf(report), report.message),
        ...(recovery ? recoverySections(recovery, showsValues) : []),
        ...(plan && !isProposal ? recordSections(plan, showsValues) : []),
        ...warningSections(report.warnings),
        ...footer(report),
    ];
}
function verdictSections(report, showsValues) {
    const { icon, title } = (0,headline/* headlineOf */.g)(report);
    const { label, message, fix, detail } = report;
    const sections = [
        { rank: 'verdict', head: `## ${icon} ${title}${label ? ` · ${code(label)}` : ''}` },
    ];
    const repeatsTitle = report.result === 'planned' && report.plan && message.includes((0,plan_counts/* describeCounts */.wv)(report.plan));
    if (!repeatsTitle)
        sections.push({ rank: 'verdict', head: report.failureReason ? `**${prose(message)}**` : prose(message) });
    if (report.gate && tenseOf(report) === 'live')
        sections.push({ rank: 'verdict', head: `⏱️ ${(0,progress/* describeWait */.N)(report.gate)}` });
    if (fix && !report.findings.some((finding) => finding.fix === fix))
        sections.push({ rank: 'cause', head: `🔧 **Fix:** ${prose(fix)}` });
    if (detail && showsValues)
        sections.push({ rank: 'cause', head: codeBlock(detail, document_DETAIL_LIMIT) });
    return sections;
}
function planTitle({ result, failureReason, plan }) {
    if (result === 'planned' || !plan)
        return [];
    const title = failureReason === 'drift' ? 'To match the code again' : 'The plan now';
    return [{ rank: 'verdict', head: `### 📋 ${title}: ${(0,plan_counts/* describeCounts */.wv)(plan)}` }];
}
function tenseOf({ result, recovery }) {
    if (recovery && recovery.targets.length > 0)
        return 'past';
    return result === 'running' && !recovery ? 'live' : 'final';
}
function warningSections(warnings) {
    return warnings.map((warning, index) => ({
        rank: index < 5 ? 'cause' : 'detail',
        noun: 'warning',
        head: `⚠️ ${prose(warning, 500)}`,
    }));
}
function footer(report) {
    const { commit, plan, runUrl, gate } = report;
    const facts = [
        gate && tenseOf(report) !== 'live' && `watched for ${(0,duration/* formatDuration */.a)(gate.elapsedMs)}`,
        commit && `commit ${code((0,words/* shortCommit */.Ax)(commit))}`,
        plan && `plan ${code(plan.id)}`,
        runUrl && escape_link('run log', runUrl),
    ].filter(Boolean);
    return [{ rank: 'verdict', head: `<sub>${['Terraform Health Gate', ...facts].join(' · ')}</sub>` }];
}

;// CONCATENATED MODULE: ./src/report/redaction.ts
/** The product's own words. Programs read them, so a pattern that happens to match must not change them. */
const KEYWORD_FIELDS = new Set([
    'result',
    'failureReason',
    'command',
    'status',
    'kind',
    'role',
    'action',
    'code',
]);
/** A copy in which all free text is redacted. It comes before any rendering, which cuts and escapes text. */
function redactReport(report, redactor) {
    const hide = (value) => {
        if (typeof value === 'string')
            return redactor.redact(value);
        if (Array.isArray(value))
            return value.map(hide);
        if (typeof value !== 'object' || value === null)
            return value;
        const fields = Object.entries(value);
        return Object.fromEntries(fields.map(([key, field]) => [key, KEYWORD_FIELDS.has(key) ? field : hide(field)]));
    };
    const redacted = hide(report);
    // These hashes are made from no secret, and approve the plan only while they are whole.
    if (report.plan && redacted.plan) {
        redacted.plan = { ...redacted.plan, id: report.plan.id, parts: report.plan.parts };
    }
    return redacted;
}

;// CONCATENATED MODULE: ./src/report/index.ts







/***/ }),

/***/ 6676:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   VP: () => (/* binding */ defuse),
/* harmony export */   g$: () => (/* binding */ printable)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);

/** Without colour codes, with `\n` for every line ending, and with a visible sign for each invisible character. */
function printable(text) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
        .replace(/\r\n?|[\u2028\u2029]/g, '\n')
        .replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}]/gu, '\ufffd');
}
/** Text that a runner cannot take for a workflow command: `::` starts one on a line, and `##[` anywhere. */
function defuse(text) {
    return printable(text)
        .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
        .replaceAll('##[', '## [');
}
/** The text as it is, cut to `limit` characters. */
function clip(text, limit) {
    return text.length > limit ? `${text.slice(0, limit - 1)}…` : text;
}


/***/ }),

/***/ 9172:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hU: () => (/* binding */ VERBS),
/* harmony export */   kl: () => (/* binding */ ACTIONS),
/* harmony export */   wv: () => (/* binding */ describeCounts),
/* harmony export */   xS: () => (/* binding */ countChanges)
/* harmony export */ });
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7522);

/** In the order in which a reviewer should meet them. */
const VERBS = {
    delete: 'destroy',
    replace: 'replace',
    update: 'update',
    create: 'create',
    import: 'import',
    move: 'move',
    forget: 'forget',
};
const ACTIONS = Object.keys(VERBS);
function countChanges(plan) {
    const counts = { delete: 0, replace: 0, update: 0, create: 0, import: 0, move: 0, forget: 0 };
    for (const { action } of plan.changes)
        counts[action]++;
    return counts;
}
/** `1 to destroy, 2 to update`. */
function describeCounts(plan) {
    const counts = countChanges(plan);
    const parts = ACTIONS.filter((action) => counts[action] > 0).map((action) => `${counts[action]} to ${VERBS[action]}`);
    if (parts.length > 0)
        return parts.join(', ');
    return plan.outputs.length > 0 ? `${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(plan.outputs.length, 'output')} to change` : 'no changes';
}


/***/ }),

/***/ 8991:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ describeWait),
/* harmony export */   j: () => (/* binding */ progressOf)
/* harmony export */ });
/* harmony import */ var _core_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8571);
/* harmony import */ var _health_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(415);


const BAR_CELLS = 10;
/** A target's instances as cells of a bar. One sick instance always shows, and so does one that is missing. */
function progressOf(target) {
    const { healthy, desired, status, unread } = target;
    const sickCount = target.instances.filter(({ sick }) => sick).length;
    const total = Math.max(desired, healthy + sickCount, 1);
    const sick = Math.min(Math.ceil((BAR_CELLS * sickCount) / total), healthy > 0 ? BAR_CELLS - 1 : BAR_CELLS);
    const share = Math.max(Math.floor((BAR_CELLS * healthy) / total), Math.sign(healthy));
    // Counts can be complete while the rollout is not, and a full bar would say that it is.
    const most = (0,_health_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .passes */ .W)(status) && !unread ? BAR_CELLS : BAR_CELLS - 1;
    const passing = Math.min(share, most, BAR_CELLS - sick);
    return { passing, sick, waiting: BAR_CELLS - passing - sick };
}
/** Where a running gate stands. */
function describeWait({ elapsedMs, timeoutMs, window }) {
    const seconds = (ms) => (0,_core_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a)(Math.floor(ms / 1000) * 1000);
    const waited = `Waited ${seconds(elapsedMs)} of at most ${(0,_core_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a)(timeoutMs)}.`;
    if (!window)
        return waited;
    return `Every target passes, and has for ${seconds(window.heldMs)} of ${(0,_core_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a)(window.requiredMs)}. ${waited}`;
}


/***/ })

};
