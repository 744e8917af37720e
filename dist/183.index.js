export const id = 183;
export const ids = [183];
export const modules = {

/***/ 32257:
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

/***/ 98571:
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

/***/ 83333:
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
/* harmony import */ var _duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98571);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83333);
/* harmony import */ var _input_reader_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54471);
/* harmony import */ var _list_items_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22118);




function readGateSettings(inputs) {
    const timeoutMs = positiveDuration(inputs, 'timeout') ?? 30 * 60_000;
    return {
        timeoutMs,
        stableForMs: readStableFor(inputs, timeoutMs),
        maxOutageMs: positiveDuration(inputs, 'max-outage'),
        pollIntervalMs: positiveDuration(inputs, 'poll-interval') ?? 2000,
        targets: inputs.items('health-targets', _list_items_js__WEBPACK_IMPORTED_MODULE_3__/* .CLOUD_ID */ .OZ),
        exclude: inputs.items('health-exclude', _list_items_js__WEBPACK_IMPORTED_MODULE_3__/* .GLOB */ .XC),
        identities: inputs.items('health-identity', _list_items_js__WEBPACK_IMPORTED_MODULE_3__/* .CLOUD_ID */ .OZ),
        urls: inputs.items('health-urls', _list_items_js__WEBPACK_IMPORTED_MODULE_3__/* .URL_TEMPLATE */ .B8),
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
        .items('allow-old-versions', _list_items_js__WEBPACK_IMPORTED_MODULE_3__/* .GLOB */ .XC)
        .filter((item) => item.toLowerCase() !== 'false')
        .map((item) => (item.toLowerCase() === 'true' ? '*' : item));
}


/***/ }),

/***/ 54471:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ notValid),
/* harmony export */   i: () => (/* binding */ InputReader)
/* harmony export */ });
/* harmony import */ var _duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98571);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83333);
/* harmony import */ var _list_items_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22118);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77522);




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
    /** An id, without the quotes that it may have been pasted with. */
    id(name) {
        const value = this.text(name);
        if (value === undefined)
            return undefined;
        if ((0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .unquote */ ._n)(value).trim() === '')
            throw notValid(name, value, 'an id, or leave the input empty');
        return (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .unquote */ ._n)(value);
    }
    /** The items of a list. With a `syntax`, a line that holds more than one item is refused. */
    items(name, syntax) {
        const items = (0,_list_items_js__WEBPACK_IMPORTED_MODULE_2__/* .parseList */ .E1)(name, this.text(name) ?? '');
        if (syntax)
            (0,_list_items_js__WEBPACK_IMPORTED_MODULE_2__/* .checkItems */ .Hx)(name, items, syntax);
        return items;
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
    return (0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)(name, `"${(0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .excerpt */ .Kb)(value, 200)}" is not valid. Use ${expected}.`);
}


/***/ }),

/***/ 86153:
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

/***/ 22118:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B8: () => (/* binding */ URL_TEMPLATE),
/* harmony export */   E1: () => (/* binding */ parseList),
/* harmony export */   Hx: () => (/* binding */ checkItems),
/* harmony export */   OZ: () => (/* binding */ CLOUD_ID),
/* harmony export */   Pe: () => (/* binding */ withoutKeys),
/* harmony export */   XC: () => (/* binding */ GLOB)
/* harmony export */ });
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86153);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77522);



/** A quoted string, which is kept, or a comment. An apostrophe inside a word opens no string. */
const STRING_OR_COMMENT = /("(?:[^"\\]|\\.)*"|(?<![^\s=])'[^']*')|(?:^|\s)#.*/g;
/**
 * The items of a list input: one a line, or a JSON list. Blank lines, `#` comments, YAML's `- ` and
 * quotes around an item are dropped.
 */
function parseList(input, text) {
    const lines = text
        .split(/\r\n?|\n/)
        .map((line) => line.replace(STRING_OR_COMMENT, '$1').trim())
        .filter((line) => line !== '');
    if (!lines[0]?.startsWith('[') || !/\],?$/.test(lines.at(-1) ?? '')) {
        return refuseEmpty(input, lines.map((line) => withoutQuotes(line.replace(/^-\s+/, ''))));
    }
    const json = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .tryParseJson */ .Bl)(lines.join('\n'));
    if (Array.isArray(json) && json.every((item) => typeof item === 'string')) {
        return refuseEmpty(input, json);
    }
    throw (0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)(input, 'is in brackets, but is not a JSON list of strings.', 'Write one item a line, with no brackets or commas.');
}
/** As `"${{ vars.NAME }}"` leaves it when the variable is not set. */
function refuseEmpty(input, items) {
    const trimmed = items.map((item) => item.trim());
    if (!trimmed.includes(''))
        return trimmed;
    throw (0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)(input, `item ${trimmed.indexOf('') + 1} is empty.`, 'Fill it, or take it off the list.');
}
function withoutQuotes(item) {
    // Only an escaped quote shows that backslashes are escapes, and not part of a Windows path.
    const json = item.includes('\\"') ? (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .tryParseJson */ .Bl)(item) : undefined;
    return typeof json === 'string' ? json : (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .unquote */ ._n)(item);
}
/** An address with the text of its keys removed, since a key may hold any character. */
function withoutKeys(address) {
    return address.replace(/(?<=[[*])"(?:[^"\\]|\\.)*"/g, '""');
}
/** A link, an ARN or an email address. An ARN may hold a name with commas or spaces. */
const CLOUD_ID = {
    holdsSeveral: (item) => /[\s,;]["']?(arn:|projects\/|https?:\/\/)|[\s,;][\w.-]+@[\w.-]+\.gserviceaccount\.com/.test(item),
    fix: 'Write one a line, with no commas.',
};
const GLOB = {
    holdsSeveral(item) {
        if (/^https?:\/\//i.test(item))
            return URL_TEMPLATE.holdsSeveral(item);
        if (item.startsWith('arn:'))
            return CLOUD_ID.holdsSeveral(item);
        const bare = withoutKeys(item);
        return /[,;]|\s(arn:|projects\/|[\w*-]+\.[\w*]|\*)/.test(bare);
    },
    fix: 'Write one pattern a line. Use ? for a comma or a space that is part of a name.',
};
const URL_TEMPLATE = {
    holdsSeveral(item) {
        const [, address = '', query = ''] = /^([^?#]*)(.*)$/s.exec(item) ?? [];
        // A parameter whose value starts as a URL may be a list of URLs.
        const parameters = query.split('&').filter((parameter) => !/^[^=,;|]*=https?:\/\//i.test(parameter));
        return (/[\s,;|]["']?(https?:\/\/|\$\{|\/|[\w-]+(\.[\w-]+)*(\.[a-z]{2,}|:\d+)\/)/i.test(address.replace(/\/\/[^/]*@/, '//')) || parameters.some((parameter) => /[\s,;|]["']?(https?:\/\/|\$\{[^}]*\}[/:])/i.test(parameter)));
    },
    fix: 'Write one URL a line. A comma that is part of a URL can be written as %2C.',
};
/** The message gives the item's position and not its text, since a URL may hold a token. */
function checkItems(input, items, syntax) {
    for (const [index, item] of items.entries()) {
        const problem = problemOf(item, syntax);
        if (problem !== undefined)
            throw (0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)(input, `item ${index + 1} ${problem}.`, syntax.fix);
    }
}
function problemOf(item, syntax) {
    if (/[,;]$/.test(item))
        return 'ends with a comma or a semicolon';
    if (syntax.holdsSeveral(item) || /["']\s*[,;]\s*["']/.test(item.replace(/\["(?:[^"\\]|\\.)*"\]/g, '')))
        return 'looks like several items on one line';
    if (/^["'`]|^[“”„‘’]|[“”‘’`]$|\[['“„‘]/.test(item))
        return 'has quotes that are not a pair of straight double quotes';
    return undefined;
}


/***/ }),

/***/ 4620:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ TEMPLATE_TYPES),
/* harmony export */   C: () => (/* binding */ attributeName)
/* harmony export */ });
/** The resources that say what an instance runs. They hold no data, and serve nothing by themselves. */
const TEMPLATE_TYPES = new Set([
    'google_compute_instance_template',
    'google_compute_region_instance_template',
    'aws_launch_template',
    'aws_launch_configuration',
]);
/** Such as `aws_instance.web.tags.Name`: what `plan-ignore` matches, and a refusal names. */
function attributeName(address, path) {
    return path === '' || path.startsWith('[') ? `${address}${path}` : `${address}.${path}`;
}


/***/ }),

/***/ 40088:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ compilePattern),
/* harmony export */   c: () => (/* binding */ readPatterns)
/* harmony export */ });
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);

/**
 * The patterns of the `redact` input. A `#` after a space may start a comment or belong to the pattern, and a
 * wrong guess would show a secret, so each reading of such a line that is a valid expression is used.
 */
function readPatterns(inputs) {
    return (inputs.text('redact') ?? '').split(/\r\n?|\n/).flatMap((written) => {
        const line = written.trim();
        if (/^(#+(\s|$)|$)/.test(line))
            return [];
        // No comment starts with a backslash or a character class, as the `#\d+` of `pin #\d+` does.
        const commentStart = isValid(line) ? /\s#(?![\\[])/g : /\s#/g;
        const beforeComments = [...line.matchAll(commentStart)].map(({ index }) => line.slice(0, index).trim());
        const valid = [...beforeComments, line].filter(isValid);
        // With no valid reading the line is passed on, for the redactor to refuse, unless it can be a comment.
        return valid.length > 0 || line.startsWith('#') ? valid : [line];
    });
}
function isValid(pattern) {
    try {
        compilePattern(pattern);
        return true;
    }
    catch {
        return false;
    }
}
function compilePattern(pattern) {
    // Terraform's regular expressions spell "ignore case" this way, and JavaScript's do not know it.
    const source = pattern.replace(/^\(\?i\)/, '');
    try {
        return new RegExp(source, source === pattern ? 'gm' : 'gim');
    }
    catch (error) {
        // The pattern may itself be a secret, so only the reason is quoted.
        const reason = (0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).split(': ').at(-1) ?? '';
        throw (0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)('redact', `a pattern is not a valid regular expression (${reason}).`, 'Put a backslash before each of ()[]{}*+?.^$|\\ that is meant literally.');
    }
}


/***/ }),

/***/ 52753:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ Redactor),
  G: () => (/* binding */ withMasks)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/core/json.ts
var core_json = __webpack_require__(86153);
;// CONCATENATED MODULE: ./src/core/json-secret.ts

/**
 * Members that say what a credential is for. Their values, such as a project's id, are in the name of every
 * resource. Any other member may be a password, however ordinary it looks.
 */
const DESCRIPTIVE_KEYS = new Set([
    'type',
    'project_id',
    'region',
    'zone',
    'engine',
    'env',
    'environment',
    'universe_domain',
    'auth_uri',
    'token_uri',
    'auth_provider_x509_cert_url',
]);
const CREDENTIAL_KEY = /pass|pw|secret|token|key|credential|auth|private|dsn|conn|url|uri/i;
/** The strings and numbers inside a secret that is itself JSON, such as a service account key. */
function jsonMembers(secret) {
    const members = [];
    const json = /^\s*[[{]/.test(secret) ? (0,core_json/* tryParseJson */.Bl)(secret.trim()) : undefined;
    const pending = [{ value: json, isCredential: Array.isArray(json) }];
    for (const { value, isCredential } of pending) {
        if (typeof value === 'string' || typeof value === 'number')
            members.push({ value: String(value), isCredential });
        if (typeof value !== 'object' || value === null)
            continue;
        for (const [key, item] of Object.entries(value)) {
            if (!isDescriptive(key, item))
                pending.push({ value: item, isCredential: isCredential || CREDENTIAL_KEY.test(key) });
        }
    }
    return members;
}
function isDescriptive(key, value) {
    return DESCRIPTIVE_KEYS.has(key) && typeof value === 'string' && /^[a-z0-9_.:/-]+$/.test(value);
}

// EXTERNAL MODULE: ./src/core/redact-patterns.ts
var redact_patterns = __webpack_require__(40088);
// EXTERNAL MODULE: ./src/core/secret-forms.ts
var secret_forms = __webpack_require__(43657);
// EXTERNAL MODULE: ./src/core/secret-search.ts + 5 modules
var secret_search = __webpack_require__(74470);
;// CONCATENATED MODULE: ./src/core/redactor.ts






const MASK = '***';
/** Hides secrets, and the matches of patterns, in free text. */
class Redactor {
    onSecret;
    patterns;
    secrets = new Set();
    /** Those of `secrets` that are hidden only in case, such as the database name in a JSON secret. */
    possible = new Set();
    search = new secret_search/* SecretSearch */.p();
    kept = new Set();
    /**
     * @param patterns Regular expressions whose matches are hidden too.
     * @param onSecret Told each secret, once.
     */
    constructor(patterns = [], onSecret) {
        this.onSecret = onSecret;
        this.patterns = patterns.map(redact_patterns/* compilePattern */.E);
    }
    get labels() {
        return this.kept;
    }
    /** Names a label that the action publishes. It stays whole, unless it stands inside a longer secret. */
    keep(label) {
        if (label !== undefined && label.length >= secret_forms/* MIN_SECRET_LENGTH */.vb)
            this.kept.add(label);
    }
    /** Throws when the secrets pass a limit. */
    add(secret, certainty = 'certain') {
        if (certainty === 'certain')
            this.possible.delete(secret);
        if (secret.length < secret_forms/* MIN_SECRET_LENGTH */.vb || this.secrets.has(secret))
            return;
        this.search.add(secret);
        this.secrets.add(secret);
        if (certainty === 'possible')
            this.possible.add(secret);
        this.onSecret?.(secret);
        for (const { value, isCredential } of jsonMembers(secret))
            this.add(value, isCredential ? 'certain' : 'possible');
    }
    /** Whether the text holds a certain secret or a pattern's match. A possible secret alone does not count. */
    holdsSecret(text) {
        if (this.redact(text) === text)
            return false;
        if (this.patternSpans(text).length > 0)
            return true;
        if ([...this.secrets].some((secret) => !this.possible.has(secret) && text.includes(secret)))
            return true;
        const rest = [...this.possible].reduce((left, part) => left.replaceAll(part, '|'), text);
        return this.redact(rest) !== rest;
    }
    /** Colour codes are dropped first, since one could split a secret. */
    redact(coloured) {
        const text = (0,external_node_util_.stripVTControlCharacters)(coloured);
        const spans = [...this.secretSpans(text), ...this.patternSpans(text)].sort(([a], [b]) => a - b);
        return withMasks(text, spans.filter((span) => !this.isInLabel(text, span)));
    }
    /** A text that holds too many secrets to search for is hidden whole, since a log must not fail. */
    secretSpans(text) {
        try {
            return this.search.find(text);
        }
        catch (error) {
            if (error instanceof failure/* Failure */.HR)
                return [[0, text.length]];
            throw error;
        }
    }
    patternSpans(text) {
        return this.patterns
            .flatMap((pattern) => [...text.matchAll(pattern)])
            .filter(([match]) => match !== '')
            .map(({ index, 0: match }) => [index, index + match.length]);
    }
    isInLabel(text, [start, end]) {
        return [...this.kept].some((label) => text.slice(Math.max(0, end - label.length), start + label.length).includes(label));
    }
}
/** The text with one mask in place of each run of spans, which are in order. */
function withMasks(text, spans) {
    let result = '';
    let done = 0;
    for (const [start, end] of spans) {
        if (start > done || result === '')
            result += text.slice(done, start) + MASK;
        done = Math.max(done, end);
    }
    return result + text.slice(done);
}


/***/ }),

/***/ 43657:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eo: () => (/* binding */ secretForms),
/* harmony export */   li: () => (/* binding */ isSearchable),
/* harmony export */   qo: () => (/* binding */ MAX_PASSWORD_LENGTH),
/* harmony export */   vb: () => (/* binding */ MIN_SECRET_LENGTH),
/* harmony export */   ye: () => (/* binding */ maskForms)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);

/** Shorter values, such as `true` or `fi`, occur in too much innocent text to be searched for. */
const MIN_SECRET_LENGTH = 8;
/** Longer values are keys and files. Where room is limited, they must not crowd out the shorter ones. */
const MAX_PASSWORD_LENGTH = 256;
/** The ways in which a secret, or one line of it, may be spelled in a log, an error or a plan. */
function secretForms(secret) {
    const lines = secret.split(/\r\n?|\n/);
    const texts = [secret, (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(secret).trim(), lines.join('\n'), lines.join('\r\n')];
    const parts = new Set([...texts, ...lines.map((line) => line.trim())].filter(isSearchable));
    return [...parts].flatMap((part) => {
        const quoted = [...new Set([part, ...escaped(part)])];
        return [...quoted, ...urlEncoded(part), ...quoted.flatMap(insideBase64)];
    });
}
/** The forms that a runner is told. It derives the encoded ones itself, and would mask every line of a longer form, however short. */
function maskForms(secret) {
    const lines = secret.split(/\r\n?|\n/).map((line) => (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(line).trim());
    const whole = secret.trim();
    return [...lines, ...(/[\r\n]/.test(whole) ? [jsonEscaped(whole)] : [])].filter(isSearchable);
}
/** Whether it is long enough, and has four characters that are not whitespace. */
function isSearchable(text) {
    return text.trim().length >= MIN_SECRET_LENGTH && /^(?:\s*\S){4}/.test(text);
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


/***/ }),

/***/ 74470:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ SecretSearch)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
;// CONCATENATED MODULE: ./src/core/secret-readings.ts
function alphanumerics(text) {
    return text.replace(/[^A-Za-z0-9]+/g, '');
}
/** The text with each encoding of `secretForms` undone. No escape stands for a letter or a digit, so escapes are dropped. */
function readingsOf(text) {
    const compact = text.replace(/\s+/g, '');
    const base64 = compact.replace(/[^\w+/-]+/g, '');
    const decoded = [0, 1, 2, 3].map((skip) => Buffer.from(base64.slice(skip), 'base64').toString('latin1'));
    const unescaped = [compact, ...decoded].flatMap((quoted) => {
        const once = withoutEscapes(quoted);
        return [quoted, once, withoutEscapes(once)];
    });
    return new Set([...unescaped, compact.replace(/%[0-9A-F]{2}/g, '')]);
}
function withoutEscapes(text) {
    return text.replace(/\\(?:(\\)|u[0-9a-f]{4}|[bfnrt"])/g, '$1');
}

;// CONCATENATED MODULE: ./src/core/secret-anchors.ts

/** An anchor is a run of this many letters and digits of a secret, with all other characters left out. */
const ANCHOR_LENGTH = 12;
/** The distance between the starts of two anchors of a line, in letters and digits. */
const STRIDE = 24;
const { imul } = Math;
const IS_ALPHANUMERIC = Uint8Array.from({ length: 256 }, (_, byte) => Number(/[A-Za-z0-9]/.test(String.fromCharCode(byte))));
/**
 * Tells which secrets a text may hold, in any of their forms, from a sample of each secret. The text is
 * decoded and the secrets are not encoded, so the cost of a secret is one pass over it.
 * An anchor belongs to the first secret that has it, so a beginning that thousands share selects only one.
 */
class SecretAnchors {
    secrets = [];
    /** A hash table of pairs: an anchor's hash, and its secret's number from 1. A Map takes several times the memory. */
    slots = new Int32Array(2048);
    count = 0;
    /** @param onUnanchored Told each line that got no anchor, or the whole secret if none of its lines did. */
    add(secret, onUnanchored) {
        const owner = this.secrets.push(secret);
        const countBefore = this.count;
        const bytes = Buffer.from(secret);
        const letters = Buffer.allocUnsafe(bytes.length);
        for (let start = 0, end = 0; start < bytes.length; start = ++end) {
            let length = 0;
            for (; end < bytes.length; end++) {
                const byte = bytes[end] ?? 0;
                if (byte === 10 || byte === 13)
                    break;
                letters[length] = byte;
                length += IS_ALPHANUMERIC[byte] ?? 0;
            }
            if (!this.addLine(letters, length, owner))
                onUnanchored(bytes.toString('utf8', start, end).trim());
        }
        if (this.count === countBefore)
            onUnanchored(secret);
    }
    /** Every secret of which the text holds an anchor. */
    *candidates(text) {
        const found = new Set();
        if (this.count === 0 || text.length < ANCHOR_LENGTH)
            return;
        for (const reading of readingsOf(text)) {
            const letters = Buffer.from(alphanumerics(reading));
            for (let at = 0; at + ANCHOR_LENGTH <= letters.length; at++) {
                const owner = this.slots[this.slotOf(hashAt(letters, at)) + 1] ?? 0;
                const secret = owner === 0 ? undefined : this.secrets[owner - 1];
                if (secret === undefined || found.has(secret))
                    continue;
                if (!alphanumerics(secret).includes(letters.toString('utf8', at, at + ANCHOR_LENGTH)))
                    continue;
                found.add(secret);
                yield secret;
            }
        }
    }
    addLine(letters, length, owner) {
        const last = length - ANCHOR_LENGTH;
        let isAnchored = false;
        for (let at = 0; at <= last; at += STRIDE)
            if (this.claim(hashAt(letters, at), owner))
                isAnchored = true;
        // Lines that begin alike tend to differ at their ends.
        for (let at = last; at >= 0 && !isAnchored; at--)
            isAnchored = this.claim(hashAt(letters, at), owner);
        return isAnchored;
    }
    /** False when the anchor belongs to another secret. */
    claim(hash, owner) {
        const slot = this.slotOf(hash);
        if (this.slots[slot + 1] !== 0)
            return this.slots[slot + 1] === owner;
        this.slots[slot] = hash;
        this.slots[slot + 1] = owner;
        if (++this.count > 0.75 * (this.slots.length / 2))
            this.grow();
        return true;
    }
    /** The pair that holds the hash, or the empty one where it belongs. */
    slotOf(hash) {
        const { slots } = this;
        const mask = slots.length - 1;
        let slot = (hash << 1) & mask;
        while (slots[slot + 1] !== 0 && slots[slot] !== hash)
            slot = (slot + 2) & mask;
        return slot;
    }
    grow() {
        const old = this.slots;
        this.slots = new Int32Array(old.length * 2);
        for (let at = 0; at < old.length; at += 2) {
            const hash = old[at] ?? 0;
            const owner = old[at + 1] ?? 0;
            if (owner === 0)
                continue;
            const slot = this.slotOf(hash);
            this.slots[slot] = hash;
            this.slots[slot + 1] = owner;
        }
    }
}
/** FNV-1a, with the high bits folded into the low ones, which choose the slot. */
function hashAt(letters, start) {
    let hash = 0x811c9dc5 | 0;
    for (let at = start; at < start + ANCHOR_LENGTH; at++)
        hash = imul(hash ^ (letters[at] ?? 0), 0x01000193);
    return hash ^ (hash >>> 15);
}

;// CONCATENATED MODULE: ./src/core/secret-beginnings.ts

/** In letters and digits. A longer beginning holds an anchor, and a shorter one fits too many secrets. */
const [MIN_LENGTH, MAX_LENGTH] = [3, 64];
/** How many characters are read to find that many letters and digits. */
const WINDOW = 256;
/** Tells which secrets a text may hold the beginning of, cut off by an ellipsis before their first anchor ends. */
class SecretBeginnings {
    unsorted = [];
    sorted = [];
    add(secret) {
        this.unsorted.push(secret);
    }
    /** One secret for each beginning, since any that begins so leads to the same text being hidden. */
    candidates(text) {
        if (this.sorted.length + this.unsorted.length === 0)
            return [];
        return [...text.matchAll(/…|\.{3}/g)].flatMap(({ index }) => [...readingsOf(text.slice(Math.max(0, index - WINDOW), index))].flatMap((reading) => {
            // The cut may fall inside an escape.
            const whole = reading.replace(/(%[0-9A-F]?|\\u[0-9a-f]{0,3})$/, '');
            return this.longestEndOf(alphanumerics(whole).slice(-MAX_LENGTH));
        }));
    }
    longestEndOf(letters) {
        for (let at = 0; at + MIN_LENGTH <= letters.length; at++) {
            const secret = this.startingWith(letters.slice(at));
            if (secret !== undefined)
                return [secret];
        }
        return [];
    }
    startingWith(prefix) {
        if (this.unsorted.length > 0)
            this.sort();
        let [low, high] = [0, this.sorted.length];
        while (low < high) {
            const middle = (low + high) >>> 1;
            if ((this.sorted[middle]?.letters ?? '') < prefix)
                low = middle + 1;
            else
                high = middle;
        }
        const first = this.sorted[low];
        return first?.letters.startsWith(prefix) ? first.secret : undefined;
    }
    sort() {
        for (const secret of this.unsorted.splice(0))
            this.sorted.push({ letters: alphanumerics(secret.slice(0, WINDOW)), secret });
        this.sorted.sort((a, b) => (a.letters < b.letters ? -1 : 1));
    }
}

// EXTERNAL MODULE: ./src/core/secret-forms.ts
var secret_forms = __webpack_require__(43657);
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

;// CONCATENATED MODULE: ./src/core/secret-pieces.ts


/** Long secrets are searched for in pieces, which bounds the work and finds them in text that was cut. */
const PIECE_LENGTH = 64;
/** Every form of some secrets, ready to be searched for. It takes up to a hundred times their size. */
class SecretPieces {
    tree = new PrefixTree();
    /** The length of the secrets that it holds. */
    size = 0;
    secrets = new Set();
    has(secret) {
        return this.secrets.has(secret);
    }
    add(secret) {
        if (this.has(secret))
            return;
        this.secrets.add(secret);
        this.size += secret.length;
        for (const form of new Set((0,secret_forms/* secretForms */.eo)(secret)))
            for (const piece of piecesOf(withoutWhitespace(form)))
                this.tree.add(piece);
    }
}
/**
 * Where the text holds a piece, in order. Whitespace is ignored on both sides, so a secret is still found after
 * it was wrapped, indented or folded onto one line; so is its beginning, where text ends in an ellipsis.
 */
function findPieces(text, sets) {
    const trees = sets.filter(({ size }) => size > 0).map(({ tree }) => tree);
    if (trees.length === 0)
        return [];
    const compact = withoutWhitespace(text);
    const spans = [];
    for (let at = 0; at < compact.length; at++) {
        let whole = 0;
        let partial = 0;
        for (const tree of trees) {
            const match = tree.match(compact, at);
            if (match.whole > whole)
                whole = match.whole;
            if (match.partial > partial)
                partial = match.partial;
        }
        if (partial === 0)
            continue;
        const last = spans.at(-1);
        const continues = last !== undefined && at <= last[1];
        const isCut = (continues || partial >= secret_forms/* MIN_SECRET_LENGTH */.vb) && isEllipsis(compact, at + partial);
        const end = at + (isCut ? partial : whole);
        if (continues)
            last[1] = Math.max(last[1], end);
        else if (end > at)
            spans.push([at, end]);
    }
    return spans.length > 0 ? withWhitespace(spans, text) : [];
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

;// CONCATENATED MODULE: ./src/core/secret-search.ts






const KIB = 1024;
const MIB = 1024 * KIB;
/** The limit on all the secrets of a run. */
const MAX_TOTAL_MIB = 128;
/** The limit on the secrets that have no anchor, and on those that one text selects: both are expanded. */
const MAX_EXPANDED_MIB = 2;
/** Up to this size, secrets are expanded without waiting for an anchor. Short and long ones each have as much. */
const DIRECT_SIZE = 128 * KIB;
/** A longer secret is anchored in overlapping sections, so that a copy of one line does not expand it all. */
const MAX_WHOLE_LENGTH = 64 * KIB;
const SECTION_LENGTH = 8 * KIB;
const SECTION_OVERLAP = 256;
/**
 * Finds secrets in text. Expanding a secret into its forms is costly, so when there are many, a secret is
 * expanded only once a text holds one of its anchors, or its beginning. Plan ids depend on what this finds.
 */
class SecretSearch {
    anchors = new SecretAnchors();
    beginnings = new SecretBeginnings();
    unanchored = new Set();
    direct = new SecretPieces();
    selected = new SecretPieces();
    /** What the next search adds to `direct`. */
    waiting = { short: [], long: [], unanchored: [] };
    sizes = { short: 0, long: 0, unanchored: 0 };
    /** Takes each secret once. Throws past a limit. */
    add(secret) {
        if (!(0,secret_forms/* isSearchable */.li)(secret))
            return;
        const { sizes, waiting } = this;
        const kind = secret.length <= secret_forms/* MAX_PASSWORD_LENGTH */.qo ? 'short' : 'long';
        sizes[kind] += secret.length;
        if (sizes.short + sizes.long > MAX_TOTAL_MIB * MIB)
            throw tooManySecrets(`The sensitive values are larger than the limit of ${MAX_TOTAL_MIB} MiB`);
        if (sizes[kind] <= DIRECT_SIZE)
            return void waiting[kind].push(secret);
        // The first short secrets stay direct: they cost little, and passwords are among them.
        for (const one of kind === 'long' ? [...waiting.long.splice(0), secret] : [secret])
            this.anchor(one);
    }
    /** The places of secrets in the text, in order. Throws if it holds too many to search for. */
    find(text) {
        for (const secrets of Object.values(this.waiting))
            for (const secret of secrets.splice(0))
                this.direct.add(secret);
        const candidates = this.candidates(text);
        if (this.selected.size > MAX_EXPANDED_MIB * MIB)
            this.selected = new SecretPieces();
        for (const secret of candidates)
            this.selected.add(secret);
        return findPieces(text, [this.direct, this.selected]);
    }
    candidates(text) {
        const found = [];
        let size = 0;
        for (const secret of this.anchors.candidates(text)) {
            found.push(secret);
            size += secret.length;
            if (size <= MAX_EXPANDED_MIB * MIB)
                continue;
            throw tooManySecrets(`A value that is not marked sensitive repeats more than the limit of ${MAX_EXPANDED_MIB} MiB of sensitive values`);
        }
        return [...found, ...this.beginnings.candidates(text)];
    }
    anchor(secret) {
        const plain = (0,external_node_util_.stripVTControlCharacters)(secret);
        for (const variant of plain === secret ? [secret] : [secret, plain]) {
            const sections = sectionsOf(variant);
            this.beginnings.add(sections[0] ?? '');
            for (const section of sections)
                this.anchors.add(section, this.addUnanchored);
        }
    }
    addUnanchored = (text) => {
        if (this.unanchored.has(text) || !(0,secret_forms/* isSearchable */.li)(text))
            return;
        this.sizes.unanchored += text.length;
        if (this.sizes.unanchored > MAX_EXPANDED_MIB * MIB) {
            throw tooManySecrets(`The sensitive values hold more than the limit of ${MAX_EXPANDED_MIB} MiB of lines that are very short or nearly alike`);
        }
        this.unanchored.add(text);
        this.waiting.unanchored.push(text);
    };
}
function sectionsOf(secret) {
    if (secret.length <= MAX_WHOLE_LENGTH)
        return [secret];
    const sections = new Set();
    for (let at = 0; at + SECTION_OVERLAP < secret.length; at += SECTION_LENGTH)
        sections.add(secret.slice(at, at + SECTION_LENGTH + SECTION_OVERLAP));
    return [...sections];
}
function tooManySecrets(problem) {
    return new failure/* Failure */.HR('invalid-input', `${problem}, so they cannot be kept out of logs and comments.`, {
        fix: 'Keep large sensitive files out of the state, or split the root.',
    });
}


/***/ }),

/***/ 80751:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ MIB),
/* harmony export */   Gu: () => (/* binding */ readTextFile),
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   gX: () => (/* binding */ withLineFeeds),
/* harmony export */   io: () => (/* binding */ readBytes)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27775);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83333);



const MIB = 1024 * 1024;
/** UTF-8, or what a byte-order mark says: PowerShell saves UTF-16. Line ends become LF. */
function decodeText(bytes, subject = 'The input') {
    const encoding = (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_2__/* .getBOMEncoding */ .s)(bytes) ?? 'utf-8';
    try {
        return withLineFeeds(new TextDecoder(encoding, { fatal: true }).decode(bytes));
    }
    catch {
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('invalid-input', `${subject} is not ${encoding.toUpperCase()} text.`, {
            fix: 'Save it as UTF-8.',
        });
    }
}
function withLineFeeds(text) {
    return text.replace(/\r\n?/g, '\n');
}
/** Reads a file that `input` names. */
function readTextFile(input, file, limitMib) {
    if (!node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(file))
        throw (0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)(input, `${file} does not exist.`);
    const stats = node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(file);
    if (stats.isDirectory())
        throw (0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)(input, `${file} is a folder, not a file.`);
    if (stats.size > limitMib * MIB)
        throw (0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)(input, `${file} is larger than the limit of ${limitMib} MiB.`);
    return decodeText(readBytes(input, file), `${input}: ${file}`);
}
function readBytes(input, file) {
    try {
        return node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(file);
    }
    catch (error) {
        throw (0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)(input, `${file} cannot be read (${(0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}).`);
    }
}


/***/ }),

/***/ 94558:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fn: () => (/* binding */ urlSecrets),
/* harmony export */   YH: () => (/* binding */ showInvalidUrl),
/* harmony export */   jr: () => (/* binding */ showUrl),
/* harmony export */   q: () => (/* binding */ withoutUser)
/* harmony export */ });
// The user, the password, the query and the fragment of a URL can each be a credential.
/** A shorter value of a query, such as `production`, is searched for only as part of the whole query. */
const MIN_TOKEN_LENGTH = 16;
function withoutUser(url) {
    return url.replace(/^([^/?#]*\/\/)[^/?#]*@/, '$1');
}
function showUrl(url) {
    return withoutUser(url).replace(/([?#]).+/s, '$1***');
}
/** In a malformed URL a password may hold any character, so all that stands before an `@` is left out. */
function showInvalidUrl(text) {
    const [, scheme = '', rest = ''] = /^(\w+:\/\/)?(.*)$/s.exec(text) ?? [];
    if (/[?#].*@/s.test(rest))
        return `${scheme}***`;
    return showUrl(scheme + rest.replace(/^.*@/s, '***@'));
}
/** The secrets in a list of URLs as it was typed. The list need not be valid, since an error may quote it. */
function urlSecrets(list = '') {
    return list.split(/\s+/).flatMap((url) => {
        const password = /\/\/[^/?#:]*:([^/?#]*)@/.exec(url)?.[1] ?? '';
        const query = /\/[^?#]*[?#](.*?)["',]*$/.exec(url)?.[1] ?? '';
        const values = query.split(/[?#&]/).map((pair) => pair.slice(pair.indexOf('=') + 1));
        const tokens = values.filter(({ length }) => length >= MIN_TOKEN_LENGTH);
        return [password, query, ...tokens].filter((secret) => secret !== '');
    });
}


/***/ }),

/***/ 77522:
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

/***/ 10415:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ passes)
/* harmony export */ });
function passes(status) {
    return status === 'healthy' || status === 'unverified';
}


/***/ }),

/***/ 14512:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ headlineOf),
/* harmony export */   k: () => (/* binding */ KIND_NAMES)
/* harmony export */ });
/* harmony import */ var _impact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53950);
/* harmony import */ var _plan_counts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59172);


const KIND_NAMES = {
    'gcp-mig': 'managed instance group',
    'gcp-backend-service': 'backend service',
    'gcp-target-pool': 'target pool',
    'gke-cluster': 'GKE cluster',
    'gke-node-pool': 'GKE node pool',
    'aws-asg': 'Auto Scaling group',
    'aws-target-group': 'target group',
    url: 'URL',
    unwatched: 'not gated',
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
    const { icon, title } = rollbackHeadline(report) ?? resultHeadline(report);
    return (0,_impact_js__WEBPACK_IMPORTED_MODULE_0__/* .hasOutage */ .Cu)(report) ? { icon: '🚨', title: `${title}: no instance serves` } : { icon, title };
}
function rollbackHeadline({ recovery, command }) {
    const isRequested = command === 'rollback';
    switch (recovery?.status) {
        case 'running':
            return { icon: '⏳', title: 'Release failed, rolling back' };
        case 'recovered':
            return { icon: '↩️', title: isRequested ? 'Rolled back' : 'Release failed, rolled back' };
        case 'failed':
            return {
                icon: '❌',
                title: isRequested ? 'The rollback failed' : 'Release failed, and so did its rollback',
            };
        case 'refused':
            return { icon: '❌', title: 'Release failed, rollback refused' };
        case 'not-attempted':
        case undefined:
            return undefined;
    }
}
function resultHeadline(report) {
    switch (report.result) {
        case 'running':
            return { icon: '⏳', title: activityOf(report) };
        case 'planned':
            return { icon: '📋', title: report.plan ? `Plan: ${(0,_plan_counts_js__WEBPACK_IMPORTED_MODULE_1__/* .describeCounts */ .wv)(report.plan)}` : 'Planned' };
        case 'healthy':
            return { icon: '✅', title: report.command === 'drift' ? 'Healthy, with no drift' : 'Healthy' };
        case 'unverified':
            return report.targets.length > 0
                ? { icon: '⚠️', title: 'Health not verified' }
                : { icon: 'ℹ️', title: `${withoutFleet(report)}, with no fleet to check` };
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
function withoutFleet({ command, plan }) {
    if (command === 'drift')
        return 'No drift';
    return plan?.hasChanges === false ? 'No changes' : 'Applied';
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

/***/ 53950:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cu: () => (/* binding */ hasOutage),
/* harmony export */   l$: () => (/* binding */ lastReading),
/* harmony export */   ux: () => (/* binding */ impactOf),
/* harmony export */   xP: () => (/* binding */ isFleet)
/* harmony export */ });
/* harmony import */ var _core_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98571);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77522);
/* harmony import */ var _health_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10415);
// Whether users are affected, as far as the health checks show.



/** A group, or a load balancer with instances that belong to no watched group. */
function isFleet({ role, instances }) {
    return role === 'group' || instances.length > 0;
}
/** The targets as they were last read. They are `stale` once a rollback may have changed them. */
function lastReading({ targets, recovery, command }) {
    if (recovery && recovery.targets.length > 0)
        return { targets: recovery.targets, stale: false };
    const hasActed = recovery !== undefined && !['refused', 'not-attempted'].includes(recovery.status);
    return { targets, stale: hasActed && command !== 'rollback' };
}
/** Whether a fleet that served before the apply has no instance that serves. */
function hasOutage(report) {
    return lastReading(report).targets.some((target) => isDown(target) && target.outageMs !== undefined);
}
/** `none` takes proof from every target. */
function impactOf(targets, isPast = false) {
    const fleets = targets.filter(isFleet);
    const down = fleets.filter(isDown);
    if (down.length > 0) {
        const longestMs = Math.max(...down.map(({ outageMs = 0 }) => outageMs));
        const since = longestMs >= 1000 ? ` for ${(0,_core_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a)(longestMs)}` : '';
        const verb = isPast ? 'served' : since ? 'has served' : 'serves';
        return { level: 'outage', evidence: `no instance of ${namesOf(down)} ${verb}${since}` };
    }
    const awaited = fleets.filter(({ serving, desired, unread }) => !unread && serving === 0 && desired > 0);
    if (awaited.length > 0) {
        const verb = isPast ? 'had' : 'has';
        return { level: 'reduced', evidence: `no instance of ${namesOf(awaited)} ${verb} passed every check yet` };
    }
    const groupsPass = targets.every(({ role, status }) => role !== 'group' || (0,_health_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .passes */ .W)(status));
    // A load balancer waits and fails with its groups, which says nothing of the instances that still serve.
    const failing = targets.filter((target) => !isFleet(target) &&
        !target.unread &&
        !(0,_health_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .passes */ .W)(target.status) &&
        (target.role === 'service' || groupsPass || target.serving === 0));
    const short = fleets.filter(({ serving, healthy, desired, unread }) => !unread && serving !== undefined && Math.max(serving, healthy) < desired);
    const be = ({ length }) => (length === 1 ? ['is', 'was'] : ['are', 'were'])[Number(isPast)] ?? '';
    const troubles = [
        short.length > 0 && `${namesOf(short)} ${be(short)} below full capacity`,
        failing.length > 0 && `${namesOf(failing)} ${be(failing)} not healthy`,
    ].filter(Boolean);
    if (troubles.length > 0)
        return { level: 'reduced', evidence: troubles.join(', and ') };
    const unread = targets.filter((target) => target.unread);
    if (unread.length > 0)
        return { level: 'unknown', evidence: `${namesOf(unread)} could not be read` };
    const unchecked = targets.filter((target) => target.status === 'unverified' || (isFleet(target) && target.serving === undefined));
    if (unchecked.length > 0)
        return { level: 'unknown', evidence: `no health check shows that ${namesOf(unchecked)} can serve` };
    if (targets.length === 0)
        return { level: 'unknown', evidence: 'health has not been read' };
    if (fleets.length === 0)
        return { level: 'none', evidence: `every check ${isPast ? 'passed' : 'passes'}` };
    return fleets.some(({ serving }) => serving)
        ? { level: 'none', evidence: `enough instances ${isPast ? 'passed' : 'pass'} their health checks` }
        : { level: 'unknown', evidence: `no instance of ${namesOf(fleets)} is meant to run` };
}
/** Instances that no check has rejected may serve already, as when a new load balancer has yet to report. */
function isDown({ serving, desired, unread, outageMs, instances }) {
    const isRejected = desired > 0 && (instances.length === 0 || instances.some(({ sick }) => sick));
    return !unread && serving === 0 && (outageMs !== undefined || isRejected);
}
function namesOf(targets) {
    return (0,_core_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listSome */ .XT)([...new Set(targets.map(({ name }) => `\`${name.replaceAll('`', "'")}\``))]);
}


/***/ }),

/***/ 31549:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  VP: () => (/* reexport */ plain_text/* defuse */.VP),
  Cu: () => (/* reexport */ impact/* hasOutage */.Cu),
  VM: () => (/* reexport */ interrupted),
  a5: () => (/* reexport */ redactReport),
  q4: () => (/* reexport */ renderAnnotation),
  wQ: () => (/* reexport */ renderComment),
  hF: () => (/* reexport */ renderJson),
  Hf: () => (/* reexport */ renderStatusLine),
  Br: () => (/* reexport */ renderSummary),
  gq: () => (/* reexport */ succeeded),
  xu: () => (/* reexport */ withAddition)
});

// EXTERNAL MODULE: ./src/core/words.ts
var words = __webpack_require__(77522);
// EXTERNAL MODULE: ./src/report/headline.ts
var headline = __webpack_require__(14512);
// EXTERNAL MODULE: ./src/report/plain-text.ts
var plain_text = __webpack_require__(6676);
;// CONCATENATED MODULE: ./src/report/target-names.ts
/** Names that modules give their only resource of a type, and that tell a reader nothing. */
const GENERIC = new Set(['this', 'main', 'default', 'group', 'load_balancer']);
/** One step of an address: `module.NAME` or `TYPE.NAME`, with its key if it has one. */
const STEP = /(?:data\.)?[\w-]+\.([\w-]+)(?:\[(?:\d+|"((?:[^"\\]|\\.)*)")\])?/g;
/** What Terraform adds to a `name_prefix`. */
const GENERATED_SUFFIX = /-?\d[\da-f]{15,}/;
/** What people call each target, by its id. Two targets of one kind never share a name. */
function targetNames(targets) {
    const distinct = [...new Map(targets.map((target) => [target.id, target])).values()];
    const alike = new Map();
    const keyOf = (target) => `${target.kind ?? ''} ${shortName(target)}`;
    for (const key of distinct.map(keyOf))
        alike.set(key, (alike.get(key) ?? 0) + 1);
    return new Map(distinct.map((target) => [
        target.id,
        alike.get(keyOf(target)) === 1 ? shortName(target) : (target.address ?? target.name),
    ]));
}
/** The names and keys in the address that someone chose, such as `web` or `nodes.worker`. */
function shortName({ address, name }) {
    if (address === undefined)
        return name;
    const chosen = [...address.matchAll(STEP)].flatMap(([, label = '', key]) => [
        ...(GENERIC.has(label) ? [] : [label]),
        ...(key ? [key] : []),
    ]);
    return [...new Set(chosen)].join('.') || name.replace(GENERATED_SUFFIX, '') || address;
}

;// CONCATENATED MODULE: ./src/report/version-names.ts

const SHORT = 24;
/** Characters shown before the first difference, and the fewest shown from it. */
const CONTEXT = 4;
/** A short name for each of one group's versions, which keeps the part in which they differ. */
function versionNames(all) {
    const versions = [...new Set(all)];
    const isEnough = (names) => new Set(names).size === versions.length && names.every((name) => name.length <= SHORT);
    const names = [versions, versions.map(shortened)].find(isEnough) ?? differingParts(versions);
    return new Map(versions.map((version, index) => [version, names[index] ?? version]));
}
/** A numbered version, `NAME:3`, is told by its number. Any other is told by the time in its generated name. */
function shortened(version) {
    return /:\d+$/.test(version)
        ? version.replace(GENERATED_SUFFIX, '')
        : version.replace(/\d{8}(\d{6})\d{4}[\da-f]{8}$/, '…$1');
}
function differingParts(versions) {
    const [first = ''] = versions;
    if (versions.length === 1)
        return [shortened(first)];
    let shared = 0;
    while (versions.every((version) => version[shared] === first[shared]))
        shared++;
    const start = shared > 2 * CONTEXT ? shared - CONTEXT : 0;
    let end = start === 0 ? SHORT : shared + CONTEXT;
    while (new Set(versions.map((version) => version.slice(start, end))).size < versions.length)
        end++;
    return versions.map((version) => `${start > 0 ? '…' : ''}${version.slice(start, end)}${version.length > end ? '…' : ''}`);
}

;// CONCATENATED MODULE: ./src/report/readable.ts


/** Where a sentence names a target. Elsewhere `web` may as well be a tag or a health check. */
const BEFORE_TARGET = /\b(?:group|balancer|waiting for|shows that|did not break|instance of) (?:[\w-]+, )*$/;
/** The subjects of a message such as `web, api: 6 instances healthy`. */
const LEADING_LIST = /^[\w-]+(?:, [\w-]+)*(?: and \d+ more)?: /;
/** A word that may be the name of a target or a version. */
const WORD = /[\w-]+(?:[:.][\w-]+)*/g;
/** A copy with Terraform's names for targets and short names for versions, in its sentences too. */
function readable(report) {
    const { recovery, plan } = report;
    const names = new Names([...report.targets, ...(recovery?.targets ?? [])]);
    return {
        ...report,
        ...names.rename(report),
        recovery: recovery && { ...recovery, ...names.rename(recovery) },
        plan: plan && { ...plan, rolls: renameRolls(plan.rolls) },
    };
}
function renameRolls(rolls) {
    const names = targetNames(rolls.map((roll) => ({ ...roll, id: roll.address })));
    return rolls.map((roll) => ({ ...roll, name: names.get(roll.address) ?? roll.name }));
}
class Names {
    targets;
    versions = new Map();
    /** By the cloud's name. A group wins over a load balancer of the same name, as most sentences mean it. */
    targetWords = new Map();
    versionWords = new Map();
    constructor(all) {
        this.targets = targetNames(all);
        for (const [id, name] of this.targets) {
            const readings = all.filter((target) => target.id === id);
            const versions = versionNames(readings.flatMap(({ instances }) => instances.flatMap(({ version }) => version ?? [])));
            this.versions.set(id, versions);
            for (const [long, short] of versions)
                if (long !== short)
                    this.versionWords.set(long, short);
            for (const target of readings)
                if (target.role === 'group' || !this.targetWords.has(target.name))
                    this.targetWords.set(target.name, name);
        }
    }
    rename({ message, targets, findings }) {
        const subject = targets.find(({ name }) => message.startsWith(`${name} `) || message.includes(`${name}: `));
        return {
            message: this.sentence(message, subject),
            targets: targets.map((target) => this.target(target)),
            // A fix keeps the cloud's names, since it may hold a command to copy.
            findings: findings.map((finding) => {
                const about = targets.find(({ id }) => id === finding.target);
                return { ...finding, message: this.sentence(finding.message, about) };
            }),
        };
    }
    target(target) {
        const versions = this.versions.get(target.id);
        return {
            ...target,
            name: this.targets.get(target.id) ?? target.name,
            reason: this.sentence(target.reason, target),
            instances: target.instances.map((instance) => ({
                ...instance,
                version: instance.version && (versions?.get(instance.version) ?? instance.version),
                reason: this.sentence(instance.reason),
                balancers: instance.balancers.map((one) => ({ ...one, name: this.targets.get(one.id) ?? one.name })),
            })),
        };
    }
    sentence(text, subject) {
        const renamed = text.replace(WORD, (word, at) => {
            const target = this.targetWords.get(word);
            if (target === undefined)
                return this.versionWords.get(word) ?? word;
            const before = text.slice(Math.max(0, at - 200), at);
            const isSubject = at === 0 || (before.endsWith('. ') && text[at + word.length] === ':');
            if (isSubject && word === subject?.name)
                return this.targets.get(subject.id) ?? word;
            const isListed = at < (LEADING_LIST.exec(text)?.[0].length ?? 0);
            return isListed || GENERATED_SUFFIX.test(word) || BEFORE_TARGET.test(before) ? target : word;
        });
        // A group counts only its new instances as healthy, which would read as an outage while old ones serve.
        const oldServe = subject?.instances.some(({ current, serving }) => serving && !current);
        return oldServe
            ? renamed.replace(/\b(\d+ of \d+) (?=(instance|capacity unit)s? healthy)/, '$1 new ')
            : renamed;
    }
}

;// CONCATENATED MODULE: ./src/report/annotation.ts




/** The runner cuts an annotation at this many characters. */
const ANNOTATION_LIMIT = 4096;
/** The verdict, its cause and what to do, as plain text that is safe in a runner's log. */
function renderAnnotation(original) {
    const report = readable(original);
    const { title } = (0,headline/* headlineOf */.g)(report);
    const sick = report.targets.flatMap(({ instances }) => instances).filter((instance) => instance.sick);
    const lines = [
        report.recovery && `Rollback: ${report.recovery.message}`,
        report.message,
        report.fix,
        sick.length > 0 &&
            `Sick instances: ${(0,words/* listSome */.XT)(sick.map(({ name }) => name), 10)}`,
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

// EXTERNAL MODULE: ./src/report/impact.ts
var impact = __webpack_require__(53950);
// EXTERNAL MODULE: ./src/report/plan-counts.ts
var plan_counts = __webpack_require__(59172);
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
        counts: { ...(0,plan_counts/* countChanges */.xS)(plan), invoke: plan.invocations?.length },
        changes: plan.changes.map((change) => pick(change, 'address', 'action', 'movedFrom')),
        invocations: plan.invocations?.map((invocation) => pick(invocation, 'address', 'triggeredBy', 'event')),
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
var duration = __webpack_require__(98571);
// EXTERNAL MODULE: ./src/health/verdict.ts
var verdict = __webpack_require__(10415);
;// CONCATENATED MODULE: ./src/report/cause.ts

/** Findings that say that a release is bad, but not why; the vaguest last. Any other names a cause. */
const SYMPTOMS = [
    'crash-loop',
    'probes-rejected',
    'probes-unanswered',
    'refresh-failed',
    'refresh-rolled-back',
    'outage',
    'refresh-waiting',
    'old-versions',
    'boot-log',
];
/** The main finding's fix. In an outage with no known cause, restoring service comes before any search for one. */
function mainFix(reading) {
    const main = mainFinding(reading);
    const outage = reading.findings.find(({ code }) => code === 'outage');
    return (outage && main && SYMPTOMS.includes(main.code) ? outage : main)?.fix;
}
/** The one finding to act on: a cause before a symptom, and among equals the one that the message states. */
function mainFinding({ message, targets, findings, }) {
    const passing = new Set(targets.filter(({ status }) => (0,verdict/* passes */.W)(status)).map(({ id }) => id));
    const order = (a, b) => Number(passing.has(a.target)) - Number(passing.has(b.target)) ||
        SYMPTOMS.indexOf(a.code) - SYMPTOMS.indexOf(b.code) ||
        Number(message.includes(b.message)) - Number(message.includes(a.message));
    return findings.toSorted(order)[0];
}

// EXTERNAL MODULE: ./src/report/progress.ts
var progress = __webpack_require__(18991);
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

// EXTERNAL MODULE: ./src/report/markdown/escape.ts
var markdown_escape = __webpack_require__(19587);
;// CONCATENATED MODULE: ./src/report/markdown/applying.ts




const ACTIVITIES = {
    create: 'creating',
    update: 'updating',
    delete: 'destroying',
    read: 'reading',
};
/** The resources that Terraform is working on. */
function applyingSections(applying) {
    if (!applying)
        return [];
    const { elapsedMs, finished, inFlight } = applying;
    const intro = `⏱️ Terraform has run for ${(0,duration/* formatDuration */.a)(elapsedMs)}, and finished ${(0,words/* plural */.LS)(finished, 'operation')}.`;
    if (inFlight.length === 0)
        return [{ rank: 'cause', head: intro }];
    const rows = listRows(inFlight, 'resource in flight', ({ address, action, elapsedMs }) => (0,markdown_escape/* tableRow */.jD)([(0,markdown_escape/* code */.aY)(address), ACTIVITIES[action] ?? (0,markdown_escape/* prose */.CS)(action, 40), (0,duration/* formatDuration */.a)(elapsedMs)]));
    return [{ rank: 'cause', head: `${intro}\n\n${(0,markdown_escape/* tableHead */.PP)(['In flight', 'Action', 'For'])}`, rows }];
}

;// CONCATENATED MODULE: ./src/report/markdown/findings.ts



const DETAIL_LIMIT = 4000;
/** Fifty groups may fail alike, and their findings must not crowd out the sick instances. */
const LEADING_FINDINGS = 5;
/** The main finding, unless the message has stated it. An outage is no cause, and has its own line. */
function causeSections(reading, title = 'Cause') {
    const cause = mainFinding(reading);
    if (!cause || cause.code === 'outage' || reading.message.includes(cause.message))
        return [];
    return [{ rank: 'cause', head: `**${title}:** ${(0,markdown_escape/* prose */.CS)(cause.message)}` }];
}
/** One fold for the findings with their fixes and evidence. `shown` is what the comment has said already. */
function findingSections({ targets, findings }, shown, showsValues) {
    const names = new Map(targets.map(({ id, name }) => [id, name]));
    const rows = findings.flatMap((finding, index) => rowsOf(finding, names.get(finding.target) ?? finding.target, shown, showsValues).map((text) => ({
        rank: index < LEADING_FINDINGS ? 'sick' : 'detail',
        noun: 'finding',
        text: () => text,
    })));
    if (rows.length === 0)
        return [];
    return [folded('Other findings and evidence', { rank: 'trouble', head: '', rows })];
}
function rowsOf(finding, name, shown, showsValues) {
    const [message, fix] = [(0,markdown_escape/* prose */.CS)(finding.message), (0,markdown_escape/* prose */.CS)(finding.fix)];
    const evidence = finding.detail && showsValues ? `\n${(0,markdown_escape/* codeBlock */.DV)(finding.detail, DETAIL_LIMIT)}\n` : '';
    const isStated = shown.includes(message);
    if (isStated && shown.includes(fix))
        return evidence ? [`Evidence from ${(0,markdown_escape/* code */.aY)(name)}:\n${evidence}`] : [];
    return [`🔎 ${(0,markdown_escape/* code */.aY)(name)}: ${isStated ? 'as above.' : message}<br>🔧 ${fix}\n${evidence}`];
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
    const invocations = (plan.invocations ?? []).flatMap((invocation) => [
        row('outline', 'action', invocationLine(invocation)),
        ...(showsValues ? invocation.attributes.flatMap(attributeLines) : []).map((line) => row('detail', 'diff line', line)),
    ]);
    const outputs = plan.outputs.flatMap((output) => [
        row('outline', 'output', `! output.${output.path}`),
        ...(showsValues ? attributeLines({ ...output, path: 'value' }) : []).map((line) => row('detail', 'diff line', line)),
    ]);
    return { rank: 'outline', head: '```diff', rows: [...rows, ...invocations, ...outputs], tail: '```' };
}
/** It ranks last, since the apply does not do it. */
function driftSection(drift, showsValues) {
    const rows = drift.flatMap(({ action, address, attributes }) => [
        row('detail', 'drifted resource', action === 'delete' ? `- deleted ${address}` : `! changed ${address}`),
        ...(showsValues ? attributes.flatMap(attributeLines) : []).map((line) => row('more-detail', 'diff line', line)),
    ]);
    return { rank: 'detail', head: '```diff', rows, tail: '```' };
}
function row(rank, noun, line) {
    return { rank, noun, text: () => (0,markdown_escape/* verbatim */.Bj)(line, LINE_LIMIT).replaceAll('\n', ' ') };
}
function resourceLine({ action, address, movedFrom, imported }) {
    return `${SIGNS[action]} ${imported ? 'import and ' : ''}${plan_counts/* VERBS */.hU[action]} ${address}${movedFrom ? ` (moved from ${movedFrom})` : ''}`;
}
function invocationLine({ address, triggeredBy, event }) {
    return `! invoke ${address}${triggeredBy ? ` (${event ?? 'a change'} of ${triggeredBy})` : ''}`;
}
function attributeLines({ path, before, after, forcesReplacement, ignored }) {
    // Providers store an unset string as empty, so a replacement appears to remove dozens of them.
    if (before === '""' && after === undefined && !forcesReplacement)
        return [];
    const name = (0,words/* excerpt */.Kb)(path, 200);
    const notes = [forcesReplacement && 'forces replacement', ignored && 'not covered by the review'].filter(Boolean);
    const note = notes.length > 0 ? `  # ${notes.join(', ')}` : '';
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
    if (!plan.hasChanges) {
        const check = applyCommand
            ? [{ rank: 'verdict', head: `Comment ${(0,markdown_escape/* code */.aY)(applyCommand)} to check the fleet's health.` }]
            : [];
        return [...driftSections(plan, showsValues), ...check];
    }
    return [
        ...lossSections(plan),
        ...invocationSections(plan.invocations ?? []),
        ...rollSections(plan.rolls),
        ...ignoredSections(plan),
        folded(showsValues ? 'Show the diff' : 'Show the resources', diffSection(plan, showsValues)),
        ...driftSections(plan, showsValues),
        { rank: 'verdict', head: approval(plan, applyCommand) },
    ];
}
/** The plan of a run that went on to apply it, for the record. */
function recordSections(plan, showsValues) {
    return plan.hasChanges ? [folded(`Plan: ${(0,plan_counts/* describeCounts */.wv)(plan)}`, diffSection(plan, showsValues))] : [];
}
function driftSections({ drift }, showsValues) {
    if (!drift)
        return [];
    return [
        folded(`${(0,words/* plural */.LS)(drift.length, 'resource')} changed outside Terraform`, driftSection(drift, showsValues)),
    ];
}
/** Never folded: the apply may give these other values than the diff shows. */
function ignoredSections({ ignored }) {
    if (!ignored)
        return [];
    const patterns = (0,words/* listSome */.XT)(ignored.patterns.map((pattern) => (0,markdown_escape/* code */.aY)(pattern)), 20);
    return [
        {
            rank: 'verdict',
            head: `**Not covered by the review:** ${(0,markdown_escape/* code */.aY)('plan-ignore')} lets the apply use other values for ${patterns}.`,
            rows: listRows(ignored.names.filter((name) => !ignored.patterns.includes(name)), 'ignored attribute', (name) => `- ${(0,markdown_escape/* code */.aY)(name)}`),
        },
    ];
}
/** Never folded: these are the changes that cannot be taken back. */
function lossSections({ changes }) {
    const deleted = changes.filter(({ action }) => action === 'delete');
    const replaced = changes.filter((change) => change.action === 'replace' && !(0,plan_counts/* isNewTemplate */.HU)(change));
    const effects = [
        deleted.length > 0 && `destroys ${(0,words/* plural */.LS)(deleted.length, 'resource')}`,
        replaced.length > 0 && `replaces ${(0,words/* plural */.LS)(replaced.length, 'resource')}`,
    ].filter(Boolean);
    if (effects.length === 0)
        return [];
    const losses = [...deleted, ...replaced];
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
        return `> - **destroy** ${(0,markdown_escape/* code */.aY)(address)}`;
    const causes = attributes
        .filter(({ forcesReplacement }) => forcesReplacement)
        .map(({ path }) => (0,markdown_escape/* code */.aY)(path, 100));
    return `> - **replace** ${(0,markdown_escape/* code */.aY)(address)}${causes.length > 0 ? `, because of ${(0,words/* listSome */.XT)(causes)}` : ''}`;
}
/** Never folded: an action can do anything that its provider can, and leaves no trace in state. */
function invocationSections(invocations) {
    if (invocations.length === 0)
        return [];
    const line = ({ address, triggeredBy }) => `> - **invoke** ${(0,markdown_escape/* code */.aY)(address)}${triggeredBy ? `, triggered by ${(0,markdown_escape/* code */.aY)(triggeredBy)}` : ''}`;
    return [
        {
            rank: 'verdict',
            head: `> [!WARNING]\n> **This plan invokes ${(0,words/* plural */.LS)(invocations.length, 'action')}.**`,
            rows: listRows(invocations, 'listed action', line),
        },
    ];
}
function rollSections(rolls) {
    if (rolls.length === 0)
        return [];
    const line = ({ name, instances, cause }) => (0,markdown_escape/* tableRow */.jD)([`🔄&nbsp;${(0,markdown_escape/* code */.aY)(name)}`, String(instances ?? 'known after apply'), (0,markdown_escape/* prose */.CS)(cause, 200)]);
    return [
        {
            rank: 'cause',
            head: (0,markdown_escape/* tableHead */.PP)(['Fleet that will roll', 'Instances', 'Why']),
            rows: listRows(rolls, 'fleet', line),
        },
    ];
}
function approval({ id, destroy }, applyCommand) {
    const input = (0,markdown_escape/* code */.aY)(`plan-id: ${id}`);
    if (destroy)
        return `**To destroy,** run the action with \`command: destroy\` and ${input}.`;
    if (applyCommand)
        return `**To apply,** comment ${(0,markdown_escape/* code */.aY)(applyCommand)}. Only this plan, ${(0,markdown_escape/* code */.aY)(id)}, will be applied.`;
    return `**To apply** exactly this plan, run the action with ${input}.`;
}

;// CONCATENATED MODULE: ./src/report/markdown/recovery.ts




const REFUSALS = {
    refused: 'The rollback was refused',
    'not-attempted': 'No rollback was tried',
};
/** An automatic rollback that went ahead. It is then the news, and the failed release is its history. */
function leadingRecovery({ recovery, command }) {
    return recovery && command !== 'rollback' && !REFUSALS[recovery.status] ? recovery : undefined;
}
/** What happened, for a comment that leads with the rollback. */
function describeRecovery({ status, message, commit, targets }) {
    if (status === 'failed' || commit === undefined)
        return (0,markdown_escape/* prose */.CS)(message);
    const destination = `commit ${(0,markdown_escape/* code */.aY)((0,words/* shortCommit */.Ax)(commit))}`;
    const rest = targets.every((target) => (0,verdict/* passes */.W)(target.status))
        ? ''
        : ' What was unhealthy before it still is.';
    return status === 'running'
        ? `The release failed its health checks. Returning to ${destination}.`
        : `**Recovered.** The release failed its health checks, and was rolled back to ${destination}.${rest}`;
}
function refusalSections(recovery) {
    const title = recovery && REFUSALS[recovery.status];
    return title ? [{ rank: 'verdict', head: `**${title}.** ${(0,markdown_escape/* prose */.CS)(recovery.message)}` }] : [];
}
function notRevertedSections(addresses) {
    if (addresses.length === 0)
        return [];
    const rows = listRows(addresses, 'unreverted resource', (address) => `- ${(0,markdown_escape/* code */.aY)(address)}`);
    return [{ rank: 'cause', head: '**Not reverted,** and still as the later release left them:', rows }];
}

;// CONCATENATED MODULE: ./src/report/markdown/release-changes.ts



/** The variables and files that differ from the last deployment. */
function releaseChangeSections(changes, showsValues) {
    if (!changes)
        return [];
    const since = `the last deployment (${(0,markdown_escape/* code */.aY)((0,words/* shortCommit */.Ax)(changes.since))})`;
    const lines = [
        ...changes.variables.map((variable) => `- Variable ${describeVariable(variable, showsValues)}`),
        ...(changes.files ?? []).map((file) => `- ${file.startsWith('module.') ? 'Downloaded' : 'File'} ${(0,markdown_escape/* code */.aY)(file)}`),
    ];
    if (lines.length > 0)
        return [
            { rank: 'cause', head: `**Changed since ${since}:**`, rows: listRows(lines, 'changed input', String) },
        ];
    if (!changes.files)
        return [];
    const head = `No variable or source file differs from ${since}, so the changes come from a secret, a data source or the cloud.`;
    return [{ rank: 'cause', head }];
}
function describeVariable({ path, before, after }, showsValues) {
    if (!showsValues || after === undefined)
        return (0,markdown_escape/* code */.aY)(path);
    return `${(0,markdown_escape/* code */.aY)(path)}: ${before === undefined ? 'now' : `${(0,markdown_escape/* code */.aY)(before)} →`} ${(0,markdown_escape/* code */.aY)(after)}`;
}

;// CONCATENATED MODULE: ./src/report/markdown/serving.ts
// Which versions serve, in words.


const VERSION_LIMIT = 80;
const RESTORING = () => ({ current: 'restored', other: 'outgoing' });
/** A version is `new` only if this run rolled it out. */
function agesIn({ command, plan }) {
    if (command === 'rollback')
        return RESTORING;
    return ({ address, instances }) => {
        const isRolled = command === 'apply' && plan?.rolls.some((roll) => roll.address === address);
        return {
            current: isRolled || instances.some(({ current }) => !current) ? 'new' : 'current',
            other: 'old',
        };
    };
}
/** Such as "old `web:3`". */
function versionLabel({ version, current }, ages) {
    return version && `${current ? ages.current : ages.other}&nbsp;${(0,markdown_escape/* code */.aY)(version, VERSION_LIMIT)}`;
}
/** Such as "2 instances of `web` on the old version (`web:3`)". */
function describeServing(fleet, ages) {
    const name = (0,markdown_escape/* code */.aY)(fleet.name);
    if (fleet.unread)
        return `unknown for ${name}`;
    if (fleet.serving === undefined)
        return `unknown for ${name}, which nothing checks`;
    const serving = fleet.instances.filter((instance) => instance.serving);
    if (serving.length === 0)
        return `no instance of ${name}`;
    const shares = [false, true].flatMap((current) => {
        const instances = serving.filter((instance) => instance.current === current);
        const versions = [...new Set(instances.flatMap(({ version }) => version ?? []))];
        if (versions.length === 0)
            return [];
        const names = (0,words/* listSome */.XT)(versions.map((version) => (0,markdown_escape/* code */.aY)(version, VERSION_LIMIT)));
        const age = current ? ages.current : ages.other;
        return [{ count: instances.length, text: `on the **${age}** version (${names})` }];
    });
    const total = `${(0,words/* plural */.LS)(serving.length, 'instance')} of ${name}`;
    const [only] = shares;
    if (!only)
        return total;
    if (only.count === serving.length)
        return `${total} ${only.text}`;
    return `${total}: ${shares.map(({ count, text }) => `${count} ${text}`).join(' and ')}`;
}

;// CONCATENATED MODULE: ./src/report/markdown/situation.ts
// The lines under the title: whether users are affected, what serves, and the one thing to do.





const MAX_FLEETS = 3;
const ANSWERS = {
    outage: '🔴 **Likely affected:**',
    reduced: '🟠 Possibly affected:',
    unknown: '❔ Unknown:',
    none: '🟢 No sign of impact:',
};
const REVERT = 'Revert or fix the change. The code still holds the bad change, so the next apply would deploy it again.';
function situationSections(report) {
    const lines = Object.entries({ Users: users(report), ...serving(report), 'To do': action(report) })
        .filter(([, text]) => text)
        .map(([title, text]) => `**${title}:** ${text}`);
    if (lines.length === 0)
        return [];
    return [{ rank: 'verdict', head: lines.length > 1 ? `- ${lines.join('\n- ')}` : lines.join('') }];
}
function users(report) {
    const { targets, stale } = (0,impact/* lastReading */.l$)(report);
    if (targets.length === 0) {
        if (report.applying && report.result === 'running' && report.command !== 'destroy')
            return `${ANSWERS.unknown} health is checked when the apply ends.`;
        return mayHaveChanged(report) ? `${ANSWERS.unknown} health has not been read.` : undefined;
    }
    const { level, evidence } = (0,impact/* impactOf */.ux)(targets, stale);
    if (stale)
        return `${ANSWERS[level === 'none' ? 'unknown' : level]} when last read, before the rollback, ${(0,markdown_escape/* prose */.CS)(evidence)}.`;
    const earlier = targets === report.targets ? undefined : (0,impact/* impactOf */.ux)(report.targets, true);
    const past = level === 'none' && earlier && ['outage', 'reduced'].includes(earlier.level)
        ? ` **Before the rollback,** ${(0,markdown_escape/* prose */.CS)(earlier.evidence)}.`
        : '';
    return `${ANSWERS[level]} ${(0,markdown_escape/* prose */.CS)(evidence)}.${past}`;
}
function mayHaveChanged({ failureReason, command, plan }) {
    const applies = ['apply', 'rollback', 'destroy'].includes(command ?? '') && plan?.hasChanges === true;
    return applies && ['apply-failed', 'cloud-access', 'cancelled'].includes(failureReason ?? '');
}
/** Fleets in trouble come first, as the targets do. */
function serving(report) {
    const { targets, stale } = (0,impact/* lastReading */.l$)(report);
    const agesOf = targets === report.targets ? agesIn(report) : RESTORING;
    const fleets = targets.filter(impact/* isFleet */.xP);
    if (fleets.length === 0)
        return {};
    const shown = fleets.slice(0, MAX_FLEETS).map((fleet) => describeServing(fleet, agesOf(fleet)));
    const more = fleets.length > MAX_FLEETS ? [`${fleets.length - MAX_FLEETS} more below`] : [];
    return { [stale ? 'Serving before the rollback' : 'Serving now']: `${[...shown, ...more].join('; ')}.` };
}
function action(report) {
    const { result, recovery, command, targets } = report;
    if (recovery?.status === 'running')
        return 'Wait for the rollback. This comment follows it.';
    if (command === 'rollback' && recovery?.status === 'recovered')
        return 'To stay on this version, revert the newer code before the next apply.';
    if (recovery?.status === 'recovered')
        return REVERT;
    const advice = adviceOf(report);
    if (advice !== undefined)
        return (0,markdown_escape/* prose */.CS)(advice);
    if (recovery && recovery.status !== 'not-attempted' && command !== 'rollback')
        return REVERT;
    if (targets.length === 0)
        return undefined;
    if (result === 'running')
        return (0,impact/* hasOutage */.Cu)(report)
            ? 'Look at the instances below now.'
            : 'Nothing yet. This comment follows the run.';
    if (result === 'healthy')
        return 'Nothing.';
    return targets.every(({ status }) => (0,verdict/* passes */.W)(status)) ? undefined : 'Look at what does not pass, below.';
}
/** After a rollback that did not help, its own trouble is the one to act on. */
function adviceOf(report) {
    const { recovery, command } = report;
    if (recovery?.status === 'failed' && command !== 'rollback')
        return mainFinding(recovery)?.fix;
    return report.fix ?? mainFix(report);
}

;// CONCATENATED MODULE: ./src/report/markdown/instances.ts



const MAX_BALANCER_COLUMNS = 12;
const WORD_LIMIT = 80;
const REASON_LIMIT = 300;
/** One row for each instance, in the order given. */
function instanceTable(instances, ages) {
    const columns = columnsFor(instances, ages).filter(({ cell }) => instances.some((instance) => cell(instance) !== undefined));
    return {
        head: (0,markdown_escape/* tableHead */.PP)(columns.map(({ title }) => title)),
        rows: instances.map((instance, index) => ({
            rank: rankOf(instance, index),
            noun: 'instance',
            text: () => (0,markdown_escape/* tableRow */.jD)(columns.map(({ cell }) => cell(instance) ?? '–')),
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
function columnsFor(instances, ages) {
    return [
        { title: 'Instance', cell: identity },
        { title: 'Version', cell: (instance) => versionLabel(instance, ages) },
        { title: 'State', cell: ({ state }) => (0,markdown_escape/* prose */.CS)(state, WORD_LIMIT) },
        { title: 'Group check', cell: ({ check }) => check && (0,markdown_escape/* prose */.CS)(check, WORD_LIMIT) },
        ...balancersOf(instances).map(balancerColumn),
        {
            title: 'Why',
            cell: ({ status, reason, serving, current }) => {
                if (status === 'healthy')
                    return undefined;
                return serving && !current ? 'still serving' : (0,markdown_escape/* prose */.CS)(reason, REASON_LIMIT);
            },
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
        title: `LB ${(0,markdown_escape/* code */.aY)(name, WORD_LIMIT)}`,
        cell: ({ balancers }) => {
            const opinion = balancers.find((candidate) => candidate.id === id);
            return opinion && (0,markdown_escape/* prose */.CS)(opinion.state, WORD_LIMIT);
        },
    };
}
/** The zone goes under the name, since one more column would not fit the width of a comment. */
function identity(instance) {
    const zone = instance.zone ? `<br><sub>${(0,markdown_escape/* prose */.CS)(instance.zone, WORD_LIMIT)}</sub>` : '';
    return `${iconOf(instance)}&nbsp;${(0,markdown_escape/* link */.nf)((0,markdown_escape/* code */.aY)(instance.name), instance.link)}${zone}`;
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
 * `shown` is what the comment has said above them, which is not repeated.
 */
function targetSections(targets, tense, shown, agesOf) {
    const groups = targets.filter(impact/* isFleet */.xP);
    const others = targets.filter((target) => !(0,impact/* isFleet */.xP)(target));
    const troubled = groups.filter(needsLook);
    if (tense === 'past') {
        const failing = others.filter(needsLook);
        return [
            ...troubled.map((group) => foldedGroup(group, tense, agesOf(group))),
            ...(failing.length > 0
                ? [folded('Other targets when the release failed', targetTable(failing, tense))]
                : []),
        ];
    }
    // A load balancer that waits or fails with its groups adds nothing to them.
    const addsNews = (target) => needsLook(target) && (target.role !== 'balancer' || target.unread === true || troubled.length === 0);
    const table = targetTable(others, tense);
    const isOpen = groups.length === 0 || others.some(addsNews);
    return [
        ...troubled.flatMap((group) => openGroup(group, tense, shown, agesOf(group))),
        ...groups.filter((group) => !needsLook(group)).map((group) => foldedGroup(group, tense, agesOf(group))),
        ...(others.length > 0 ? [isOpen ? table : folded((0,words/* plural */.LS)(others.length, 'other target'), table)] : []),
    ];
}
function needsLook({ status, unread, instances }) {
    return status !== 'healthy' || unread === true || instances.some(({ sick }) => sick);
}
function targets_rankOf(target) {
    return (0,verdict/* passes */.W)(target.status) && !target.instances.some(({ sick }) => sick) ? 'outline' : 'trouble';
}
function openGroup(group, tense, shown, ages) {
    const instances = group.instances;
    const isFolded = ({ sick, status }) => instances.length > SHORT_TABLE && !sick && (0,verdict/* passes */.W)(status);
    const title = `#### ${targets_iconOf(group, tense)} ${nameOf(group)} · ${headline/* KIND_NAMES */.k[group.kind]}`;
    const isCounted = !group.unread && group.serving !== undefined;
    const reason = shown.includes(reasonOf(group)) ? '' : `<br><sub>${reasonOf(group)}</sub>`;
    const status = isCounted ? countsOf(group, tense, ages) + reason : reasonOf(group);
    const open = groupSection(group, `${title}\n\n${bar(group)} ${status}`, instances.filter((instance) => !isFolded(instance)), ages);
    const rest = instances.filter(isFolded);
    if (rest.length === 0)
        return [open];
    const word = rest.every(({ status }) => status === 'healthy') ? 'healthy' : 'running';
    return [
        open,
        folded((0,words/* plural */.LS)(rest.length, `${word} instance`), { rank: 'detail', ...instanceTable(rest, ages) }),
    ];
}
function foldedGroup(group, tense, ages) {
    const name = (0,markdown_escape/* htmlCode */.h8)(group.name);
    const title = tense === 'past'
        ? `${name} when the release failed: ${countsOf(group, tense, ages)}`
        : `${targets_iconOf(group, tense)} ${name} · ${headline/* KIND_NAMES */.k[group.kind]} &nbsp;${bar(group)} ${group.healthy}/${group.desired}`;
    return folded(title, groupSection(group, `${nameOf(group)}: ${reasonOf(group)}`, group.instances, ages));
}
/** Such as `2 old serving, 1 new sick`. */
function countsOf({ instances, serving }, tense, ages) {
    const counts = new Map();
    const conditionOf = (instance) => {
        // An instance that is still booting fails its checks too.
        if (instance.sick)
            return tense === 'live' && instance.current ? 'not healthy yet' : 'sick';
        if (serving === undefined)
            return 'unchecked';
        return instance.serving ? 'serving' : 'not serving';
    };
    for (const instance of instances.toSorted((a, b) => Number(b.serving) - Number(a.serving))) {
        const age = instance.current ? ages.current : ages.other;
        const words = age === 'current' ? conditionOf(instance) : `${age} ${conditionOf(instance)}`;
        counts.set(words, (counts.get(words) ?? 0) + 1);
    }
    return [...counts].map(([words, count]) => `${count} ${words}`).join(', ') || 'no instances';
}
function groupSection(group, intro, instances, ages) {
    const section = { rank: targets_rankOf(group), noun: 'target', head: intro };
    if (instances.length === 0)
        return section;
    const { head, rows } = instanceTable(instances, ages);
    return { ...section, head: `${intro}\n\n${head}`, rows };
}
function targetTable(targets, tense) {
    return {
        rank: targets.some((target) => targets_rankOf(target) === 'trouble') ? 'trouble' : 'outline',
        head: (0,markdown_escape/* tableHead */.PP)(['Target', 'Kind', 'Status']),
        rows: targets.map((target) => ({
            rank: targets_rankOf(target),
            noun: 'target',
            text: () => (0,markdown_escape/* tableRow */.jD)([
                `${targets_iconOf(target, tense)}&nbsp;${nameOf(target)}`,
                headline/* KIND_NAMES */.k[target.kind],
                reasonOf(target),
            ]),
        })),
    };
}
function nameOf(target) {
    return (0,markdown_escape/* link */.nf)((0,markdown_escape/* code */.aY)(target.name), target.link);
}
function reasonOf({ reason, unread, instances }) {
    return (0,markdown_escape/* prose */.CS)(reason, targets_REASON_LIMIT) + (unread && instances.length > 0 ? ' _(instances as last read)_' : '');
}
function targets_iconOf({ status, unread, instances }, tense) {
    if (unread)
        return '❔';
    if (status === 'converging')
        return tense !== 'live' && instances.some(({ sick }) => sick) ? '❌' : '⏳';
    return { healthy: '✅', unverified: '⚠️', failed: '❌' }[status];
}
function bar(target) {
    const { passing, old, sick, waiting } = (0,progress/* progressOf */.j)(target);
    const isProven = !target.unread && ![target, ...target.instances].some(({ status }) => status === 'unverified');
    return ((isProven ? '🟩' : '🟨').repeat(passing) + '🟦'.repeat(old) + '🟥'.repeat(sick) + '⬜'.repeat(waiting));
}

;// CONCATENATED MODULE: ./src/report/markdown/document.ts

















/** GitHub refuses a comment over 65,536 characters, and drops a step's summary over 1 MiB. */
const COMMENT_BYTES = 60_000;
const SUMMARY_BYTES = 1_000_000;
const document_DETAIL_LIMIT = 6000;
/** A group's counts, between the sentence on an outage, which the title repeats, and the obstacles. */
const COUNTS = /^(?:No instance of .+? serves\. )?(\S+: \d+ of \d+ [\w ]+);.*/s;
/** The endings that leave a plan unapplied, for someone to look at. */
const UNAPPLIED = [
    'not-authorized',
    'not-reviewed',
    'plan-changed',
    'drift',
];
/** The body of a pull request comment, short enough to leave `reservedBytes` for a hidden marker. */
function renderComment(report, mode, reservedBytes = 0) {
    return fit(sectionsOf(readable(report), mode === 'full'), COMMENT_BYTES - reservedBytes);
}
function renderSummary(report, mode) {
    return fit(sectionsOf(readable(report), mode === 'full'), SUMMARY_BYTES);
}
function sectionsOf(report, showsValues) {
    const { plan, recovery, detail } = report;
    const isProposal = report.result === 'planned' || UNAPPLIED.includes(report.failureReason);
    const rollback = leadingRecovery(report);
    const lead = rollback ? rollbackLead(report, rollback) : verdictLead(report);
    const shown = lead.map(({ head }) => head).join('\n');
    const findings = [...report.findings, ...(recovery?.findings ?? [])];
    return [
        titleSection(report),
        ...lead,
        ...notRevertedSections(recovery?.notReverted ?? []),
        ...progressSections(report),
        ...(detail && showsValues ? [{ rank: 'cause', head: (0,markdown_escape/* codeBlock */.DV)(detail, document_DETAIL_LIMIT) }] : []),
        ...(plan && isProposal
            ? [
                ...planTitle(report),
                ...releaseChangeSections(report.releaseChanges, showsValues),
                ...proposalSections(plan, report.applyCommand, showsValues),
            ]
            : []),
        ...(rollback
            ? targetSections(rollback.targets, rollback.status === 'running' ? 'live' : 'final', shown, RESTORING)
            : []),
        ...targetSections(report.targets, tenseOf(report), shown, agesIn(report)),
        ...findingSections({ ...report, findings }, shown, showsValues),
        ...(plan && !isProposal ? recordSections(plan, showsValues) : []),
        ...warningSections(report.warnings),
        ...footer(report),
    ];
}
function titleSection(report) {
    const { icon, title } = (0,headline/* headlineOf */.g)(report);
    return { rank: 'verdict', head: `## ${icon} ${title}${report.label ? ` · ${(0,markdown_escape/* code */.aY)(report.label)}` : ''}` };
}
function verdictLead(report) {
    const { result, plan, message, recovery, command } = report;
    const repeatsTitle = result === 'planned' && plan && message.includes((0,plan_counts/* describeCounts */.wv)(plan));
    const cause = report.fix === undefined ? causeSections(report, report.failureReason ? 'Cause' : 'Found') : [];
    // The obstacles that follow the counts are in the instances' table, and would compete with the cause.
    const news = result === 'running' || cause.length > 0 ? message.replace(COUNTS, '$1') : message;
    const text = (0,markdown_escape/* prose */.CS)(command === 'rollback' && recovery ? `${recovery.message} ${news}` : news);
    // Above a fleet's state, bold is kept for the words that lead the eye down the lines.
    const head = report.failureReason && report.targets.length === 0 ? `**${text}**` : text;
    return [
        ...(repeatsTitle ? [] : [{ rank: 'verdict', head }]),
        ...cause,
        ...situationSections(report),
        ...refusalSections(recovery),
    ];
}
function rollbackLead(report, recovery) {
    const found = mainFinding(report)?.message;
    const cause = found === undefined || report.message.includes(found) ? report.message : found;
    return [
        { rank: 'verdict', head: describeRecovery(recovery) },
        ...(recovery.status === 'failed' ? causeSections(recovery) : []),
        ...situationSections(report),
        { rank: 'cause', head: `**Why the release failed:** ${(0,markdown_escape/* prose */.CS)(cause)}` },
    ];
}
function progressSections(report) {
    const { result, recovery, applying, gate } = report;
    if (applying && (result === 'running' || recovery?.status === 'running'))
        return applyingSections(applying);
    return gate && tenseOf(report) === 'live' ? [{ rank: 'verdict', head: `⏱️ ${(0,progress/* describeWait */.N)(gate)}` }] : [];
}
function planTitle({ result, failureReason, plan }) {
    if (result === 'planned' || !plan)
        return [];
    const title = failureReason === 'drift' ? 'To match the code again' : 'The plan now';
    return [{ rank: 'verdict', head: `### 📋 ${title}: ${(0,plan_counts/* describeCounts */.wv)(plan)}` }];
}
function tenseOf({ result, recovery }) {
    if (recovery && (recovery.targets.length > 0 || recovery.status === 'running'))
        return 'past';
    return result === 'running' && !recovery ? 'live' : 'final';
}
function warningSections(warnings) {
    return warnings.map((warning, index) => ({
        rank: index < 5 ? 'cause' : 'detail',
        noun: 'warning',
        head: `⚠️ ${(0,markdown_escape/* prose */.CS)(warning, 500)}`,
    }));
}
function footer(report) {
    const { commit, plan, runUrl, gate } = report;
    const facts = [
        gate && tenseOf(report) !== 'live' && `watched for ${(0,duration/* formatDuration */.a)(gate.elapsedMs)}`,
        commit && `commit ${(0,markdown_escape/* code */.aY)((0,words/* shortCommit */.Ax)(commit))}`,
        plan && `plan ${(0,markdown_escape/* code */.aY)(plan.id)}`,
        runUrl && (0,markdown_escape/* link */.nf)('run log', runUrl),
    ].filter(Boolean);
    return [{ rank: 'verdict', head: `<sub>${['Terraform Health Gate', ...facts].join(' · ')}</sub>` }];
}

;// CONCATENATED MODULE: ./src/report/outcome.ts

/** The only results that pass a job. */
const SUCCESSES = [
    'planned',
    'healthy',
    'unverified',
    'destroyed',
    'unlocked',
    'resolved',
    'skipped',
];
/** Decides the exit code, the commit status and the annotation's level. A result that is not listed fails. */
function succeeded({ result, failureReason }) {
    return failureReason === undefined && SUCCESSES.some((success) => success === result);
}
/** The report of a run that was stopped from outside. A verdict that it had reached stands, with its evidence. */
function interrupted(report, how) {
    const { result, recovery } = report;
    if (result === 'running')
        return { ...report, result: 'failed', failureReason: 'cancelled', message: `The job was ${how}.` };
    if (recovery?.status !== 'running')
        return report;
    const destination = recovery.commit ? ` to commit ${(0,words/* shortCommit */.Ax)(recovery.commit)}` : '';
    const message = `The job was ${how} during the rollback${destination}, so the failed release may still be serving.`;
    return { ...report, recovery: { ...recovery, status: 'failed', message } };
}
/** Adds to the account of the last thing that the run did: the rollback if there was one, or else the command. */
function withAddition(report, sentences) {
    const { recovery, message } = report;
    return recovery && recovery.status !== 'not-attempted'
        ? { ...report, recovery: { ...recovery, message: `${recovery.message} ${sentences}` } }
        : { ...report, message: `${message} ${sentences}` };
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
const LABEL_FIELDS = ['label', 'applyCommand', 'commit', 'runUrl'];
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
    // People copy these and programs follow them, so they are of use only while they are whole.
    for (const field of LABEL_FIELDS)
        if (report[field] !== undefined)
            redacted[field] = report[field];
    if (report.recovery?.commit !== undefined && redacted.recovery)
        redacted.recovery.commit = report.recovery.commit;
    // These hashes are made from no secret, and approve the plan only while they are whole.
    if (report.plan && redacted.plan) {
        redacted.plan = { ...redacted.plan, id: report.plan.id, parts: report.plan.parts };
    }
    return redacted;
}

;// CONCATENATED MODULE: ./src/report/status-line.ts



/** The commit status's description. GitHub cuts it short, so a rollback comes before the cause. */
function renderStatusLine(report) {
    const { message, recovery } = readable(report);
    if (!recovery || recovery.status === 'not-attempted')
        return message;
    const destination = recovery.commit ? ` (to ${(0,words/* shortCommit */.Ax)(recovery.commit)})` : '';
    return `${(0,headline/* headlineOf */.g)(report).title}${destination}. ${message}`;
}

;// CONCATENATED MODULE: ./src/report/index.ts










/***/ }),

/***/ 19587:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bj: () => (/* binding */ verbatim),
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   PP: () => (/* binding */ tableHead),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   h8: () => (/* binding */ htmlCode),
/* harmony export */   jD: () => (/* binding */ tableRow),
/* harmony export */   nf: () => (/* binding */ link)
/* harmony export */ });
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77522);
/* harmony import */ var _plain_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6676);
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
function link(label, url) {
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
    return withoutMarkers((0,_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)((0,_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(text, limit)));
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
    return (0,_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)((0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .excerpt */ .Kb)(text, limit)).trim();
}
/** Code shows an HTML comment harmlessly, but whoever searches the raw body for a marker would find it. */
function withoutMarkers(text) {
    return text.replaceAll('<!--', `<!${ZERO_WIDTH_SPACE}--`);
}
function backticksAround(text, atLeast) {
    const runs = text.match(/`+/g) ?? [];
    return '`'.repeat(Math.max(atLeast, ...runs.map((run) => run.length + 1)));
}


/***/ }),

/***/ 6676:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   VP: () => (/* binding */ defuse),
/* harmony export */   g$: () => (/* binding */ printable)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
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

/***/ 59172:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HU: () => (/* binding */ isNewTemplate),
/* harmony export */   hU: () => (/* binding */ VERBS),
/* harmony export */   kl: () => (/* binding */ ACTIONS),
/* harmony export */   wv: () => (/* binding */ describeCounts),
/* harmony export */   xS: () => (/* binding */ countChanges)
/* harmony export */ });
/* harmony import */ var _core_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4620);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77522);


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
/** A template cannot be edited, so every release replaces it, and nothing is lost. */
function isNewTemplate({ action, type }) {
    return action === 'replace' && _core_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .TEMPLATE_TYPES */ .$.has(type);
}
/** `1 to destroy, 2 to update`. */
function describeCounts(plan) {
    const counts = countChanges(plan);
    const templates = plan.changes.filter(isNewTemplate).length;
    counts.replace -= templates;
    counts.import += plan.changes.filter(({ imported }) => imported).length;
    const parts = ACTIONS.filter((action) => counts[action] > 0).map((action) => `${counts[action]} to ${VERBS[action]}`);
    if (templates > 0)
        parts.push((0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(templates, 'new template'));
    if (plan.invocations)
        parts.push(`${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(plan.invocations.length, 'action')} to invoke`);
    if (parts.length > 0)
        return parts.join(', ');
    return plan.outputs.length > 0 ? `${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(plan.outputs.length, 'output')} to change` : 'no changes';
}


/***/ }),

/***/ 18991:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ describeWait),
/* harmony export */   j: () => (/* binding */ progressOf)
/* harmony export */ });
/* harmony import */ var _core_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98571);
/* harmony import */ var _health_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10415);


const BAR_CELLS = 10;
/** A target's instances as cells of a bar. One sick instance always shows, and so does one that is missing. */
function progressOf(target) {
    const { healthy, desired, status, unread } = target;
    const sickCount = target.instances.filter(({ sick }) => sick).length;
    const oldCount = target.instances.filter(({ serving, current }) => serving && !current).length;
    const total = Math.max(desired, healthy + oldCount + sickCount, 1);
    const sick = Math.min(Math.ceil((BAR_CELLS * sickCount) / total), BAR_CELLS - Math.sign(healthy) - Math.sign(oldCount));
    const share = Math.max(Math.floor((BAR_CELLS * healthy) / total), Math.sign(healthy));
    // Counts can be complete while the rollout is not, and a full bar would say that it is.
    const most = (0,_health_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .passes */ .W)(status) && !unread ? BAR_CELLS : BAR_CELLS - 1;
    const passing = Math.min(share, most, BAR_CELLS - sick - Math.sign(oldCount));
    const old = Math.min(Math.ceil((BAR_CELLS * oldCount) / total), BAR_CELLS - passing - sick);
    return { passing, old, sick, waiting: BAR_CELLS - passing - old - sick };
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
