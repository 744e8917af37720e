export const id = 304;
export const ids = [304];
export const modules = {

/***/ 85493:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ readGateSettings)
/* harmony export */ });
/* harmony import */ var _core_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98571);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83333);
/* harmony import */ var _input_reader_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97168);
/* harmony import */ var _list_items_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88397);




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
        throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)(name, 'must be longer than 0.');
    return ms;
}
function readStableFor(inputs, timeoutMs) {
    if (inputs.text('stable-for')?.toLowerCase() === 'auto')
        return 'auto';
    const ms = inputs.duration('stable-for');
    if (ms !== undefined && ms >= timeoutMs) {
        throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)('stable-for', `${(0,_core_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a)(ms)} must be less than timeout (${(0,_core_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a)(timeoutMs)}), or the gate could never pass.`);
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

/***/ 97168:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ notValid),
/* harmony export */   i: () => (/* binding */ InputReader)
/* harmony export */ });
/* harmony import */ var _core_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98571);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83333);
/* harmony import */ var _list_items_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88397);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77522);




const MAX_INPUT_BYTES = 1024 * 1024;
/** Node's timers overflow after 24 days, and no job runs for longer than 5 days. */
const MAX_DURATION_MS = 120 * 3_600_000;
/**
 * Reads named text values as typed ones: the action's inputs, or the CLI's flags. An empty value counts as
 * absent.
 */
class InputReader {
    lookUp;
    constructor(lookUp) {
        this.lookUp = lookUp;
    }
    text(name) {
        const value = this.lookUp(name) ?? '';
        if (Buffer.byteLength(value) > MAX_INPUT_BYTES)
            throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)(name, 'is larger than the limit of 1 MiB.');
        return value.trim() || undefined;
    }
    /** An id, without the quotes that it may have been pasted with. */
    id(name) {
        const value = this.text(name);
        if (value === undefined)
            return undefined;
        if ((0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .unquote */ ._n)(value).trim() === '')
            throw notValid(name, value, 'an id, or leave the input empty');
        return (0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .unquote */ ._n)(value);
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
        const ms = (0,_core_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .parseDuration */ .E)(value);
        if (ms === undefined || ms > MAX_DURATION_MS) {
            throw notValid(name, value, 'a duration such as 500ms, 90s, 30m or 1h30m, up to 120h');
        }
        return ms;
    }
}
function notValid(name, value, expected) {
    return (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)(name, `"${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .excerpt */ .Kb)(value, 200)}" is not valid. Use ${expected}.`);
}


/***/ }),

/***/ 88397:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B8: () => (/* binding */ URL_TEMPLATE),
/* harmony export */   E1: () => (/* binding */ parseList),
/* harmony export */   Hx: () => (/* binding */ checkItems),
/* harmony export */   OZ: () => (/* binding */ CLOUD_ID),
/* harmony export */   Pe: () => (/* binding */ withoutKeys),
/* harmony export */   XC: () => (/* binding */ GLOB)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86153);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77522);



/**
 * Matches a quoted string, to keep it, or a comment, to drop it. An apostrophe inside a word does not start a
 * string.
 */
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
    const json = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .tryParseJson */ .Bl)(lines.join('\n'));
    if (Array.isArray(json) && json.every((item) => typeof item === 'string')) {
        return refuseEmpty(input, json);
    }
    throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)(input, 'is in brackets, but is not a JSON list of strings.', 'Write one item a line, with no brackets or commas.');
}
/** Refuses an empty item, which is what `"${{ vars.NAME }}"` becomes when the variable is not set. */
function refuseEmpty(input, items) {
    const trimmed = items.map((item) => item.trim());
    if (!trimmed.includes(''))
        return trimmed;
    throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)(input, `item ${trimmed.indexOf('') + 1} is empty.`, 'Fill it, or take it off the list.');
}
function withoutQuotes(item) {
    // Treat backslashes as escapes only if the item has an escaped quote. Otherwise they may be part of a
    // Windows path.
    const json = item.includes('\\"') ? (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .tryParseJson */ .Bl)(item) : undefined;
    return typeof json === 'string' ? json : (0,_core_words_js__WEBPACK_IMPORTED_MODULE_2__/* .unquote */ ._n)(item);
}
/** An address with the text of its keys removed, since a key may hold any character. */
function withoutKeys(address) {
    return address.replace(/(?<=[[*])"(?:[^"\\]|\\.)*"/g, '""');
}
/**
 * A resource link, an ARN or an email address. A comma or a space alone is no separator, because an ARN may
 * hold either.
 */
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
        // Skip a query parameter whose value starts with a URL, because that value may validly be a list of URLs.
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
            throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)(input, `item ${index + 1} ${problem}.`, syntax.fix);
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

/***/ 4801:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ readPatterns)
/* harmony export */ });
/* harmony import */ var _redaction_pattern_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65007);

/**
 * The patterns of the `redact` input. A `#` after a space may start a comment or belong to the pattern. A
 * wrong guess would reveal a secret, so such a line is used both ways, wherever the result is a valid
 * expression.
 */
function readPatterns(inputs) {
    return (inputs.text('redact') ?? '').split(/\r\n?|\n/).flatMap((written) => {
        const line = written.trim();
        if (/^(#+(\s|$)|$)/.test(line))
            return [];
        // A `#` before a backslash or a `[`, as in `pin #\d+`, belongs to the pattern if the whole line is valid.
        const commentStart = isValid(line) ? /\s#(?![\\[])/g : /\s#/g;
        const beforeComments = [...line.matchAll(commentStart)].map(({ index }) => line.slice(0, index).trim());
        const valid = [...beforeComments, line].filter(isValid);
        // If no form of the line is valid, return it so that the redactor refuses it. A line that starts with `#`
        // is dropped as a comment instead.
        return valid.length > 0 || line.startsWith('#') ? valid : [line];
    });
}
function isValid(pattern) {
    try {
        (0,_redaction_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .compilePattern */ .E)(pattern);
        return true;
    }
    catch {
        return false;
    }
}


/***/ }),

/***/ 32257:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ systemClock)
/* harmony export */ });
const systemClock = {
    // This time is monotonic, so a jump of the system clock cannot shorten a deadline or a waiting period.
    now: () => Math.round(performance.timeOrigin + performance.now()),
    sleep: (ms, signal) => new Promise((resolve) => {
        const finish = () => {
            clearTimeout(timer);
            signal?.removeEventListener('abort', finish);
            resolve();
        };
        const timer = setTimeout(finish, signal?.aborted ? 0 : ms);
        signal?.addEventListener('abort', finish);
    }),
    after(ms, callback) {
        const timer = setTimeout(callback, ms);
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
/** An expected error that ends a run. Its message is one sentence that names the cause. */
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
/** Wraps any other error as an `internal` Failure. Such an error is a bug, so its stack trace is kept. */
function toFailure(error) {
    if (error instanceof Failure)
        return error;
    return new Failure('internal', `Unexpected error: ${messageOf(error)}`, {
        detail: error instanceof Error ? error.stack : undefined,
    });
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
/**
 * Undefined for text that is not JSON. The parser's error is discarded, because it quotes the text, which may
 * be secret.
 */
function tryParseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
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
/**
 * Decodes UTF-8, or the encoding that a byte-order mark names, because PowerShell saves UTF-16. Line ends
 * become LF.
 */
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

/***/ 65007:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ compilePattern)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);

function compilePattern(pattern) {
    // Terraform's regular expressions turn on "ignore case" with `(?i)`. JavaScript needs the `i` flag instead.
    const source = pattern.replace(/^\(\?i\)/, '');
    try {
        return new RegExp(source, source === pattern ? 'gm' : 'gim');
    }
    catch (error) {
        // The pattern may itself be a secret, so only the reason is quoted.
        const reason = (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).split(': ').at(-1) ?? '';
        throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)('redact', `a pattern is not a valid regular expression (${reason}).`, 'Put a backslash before each of ()[]{}*+?.^$|\\ that is meant literally.');
    }
}


/***/ }),

/***/ 16975:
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
;// CONCATENATED MODULE: ./src/redaction/json-secret.ts

/**
 * Keys that only describe a credential. Their values are not hidden, because one such as a project's id is
 * part of every resource's name. Any other member may be a password, however ordinary it looks.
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

// EXTERNAL MODULE: ./src/redaction/pattern.ts
var pattern = __webpack_require__(65007);
// EXTERNAL MODULE: ./src/redaction/secret-forms.ts
var secret_forms = __webpack_require__(77835);
// EXTERNAL MODULE: ./src/redaction/secret-search.ts + 5 modules
var secret_search = __webpack_require__(39613);
;// CONCATENATED MODULE: ./src/redaction/redactor.ts






const MASK = '***';
/** Hides secrets, and the matches of patterns, in free text. */
class Redactor {
    onSecret;
    patterns;
    secrets = new Set();
    /** The `secrets` that are hidden only as a precaution, such as the database name in a JSON secret. */
    possible = new Set();
    search = new secret_search/* SecretSearch */.p();
    keptLabels = new Set();
    /**
     * @param patterns Regular expressions whose matches are hidden too.
     * @param onSecret Called once with each new secret.
     */
    constructor(patterns = [], onSecret) {
        this.onSecret = onSecret;
        this.patterns = patterns.map(pattern/* compilePattern */.E);
    }
    get labels() {
        return this.keptLabels;
    }
    /**
     * Exempts from redaction a label that the action publishes. The label is still hidden inside a longer
     * secret.
     */
    keep(label) {
        if (label !== undefined && label.length >= secret_forms/* MIN_SECRET_LENGTH */.vb)
            this.keptLabels.add(label);
    }
    /** Throws when the secrets exceed a size limit. */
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
    /**
     * If the text holds too many secrets to search for, all of it is hidden, because logging must not throw.
     */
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
        return [...this.keptLabels].some((label) => text.slice(Math.max(0, end - label.length), start + label.length).includes(label));
    }
}
/** Replaces each span with `***`. The spans must be sorted. Those that touch or overlap share one mask. */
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

/***/ 77835:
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

/**
 * Shorter values, such as `true` or `fi`, are not searched for, because they occur in too much harmless text.
 */
const MIN_SECRET_LENGTH = 8;
/**
 * A longer secret is taken to be a key or a file. Where only so many secrets fit, it must not displace a
 * shorter one.
 */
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
/**
 * The forms of a secret to register as masks with the GitHub runner. The runner derives the encoded forms
 * itself. A multi-line secret is given line by line, because the runner would otherwise mask even its
 * shortest lines.
 */
function maskForms(secret) {
    const lines = secret.split(/\r\n?|\n/).map((line) => (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(line).trim());
    const whole = secret.trim();
    return [...lines, ...(/[\r\n]/.test(whole) ? [jsonEscaped(whole)] : [])].filter(isSearchable);
}
/**
 * Whether the text is long enough to search for, and has at least four characters that are not whitespace.
 */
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
/** The text in each common URL encoding. Encoders differ in how they write spaces and `!'()*~`. */
function urlEncoded(text) {
    const form = new URLSearchParams({ '': text }).toString().slice(1);
    const go = form.replaceAll('*', '%2A').replaceAll('%7E', '~');
    const rfc3986 = go.replaceAll('+', '%20');
    return [form, go, rfc3986, rfc3986.replace(/%2[1789A]/g, decodeURIComponent)];
}
/**
 * How the text looks inside a longer base64 string, at each of the three byte alignments. The characters at
 * both ends are dropped where they also depend on the neighbouring bytes.
 */
function insideBase64(text) {
    return [0, 1, 2].flatMap((offset) => {
        const bytes = Buffer.from(' '.repeat(offset) + text);
        const [start, end] = [Math.ceil((offset * 4) / 3), Math.floor((bytes.length * 4) / 3)];
        return [bytes.toString('base64').slice(start, end), bytes.toString('base64url').slice(start, end)];
    });
}


/***/ }),

/***/ 39613:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ SecretSearch)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
;// CONCATENATED MODULE: ./src/redaction/secret-decodings.ts
function alphanumerics(text) {
    return text.replace(/[^A-Za-z0-9]+/g, '');
}
/**
 * The text decoded in each way that `secretForms` encodes. Escape sequences are dropped instead of decoded,
 * because callers compare only letters and digits, and those are never escaped.
 */
function decodingsOf(text) {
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

;// CONCATENATED MODULE: ./src/redaction/secret-anchors.ts

/**
 * An anchor is a sample of a secret: this many consecutive letters and digits, ignoring all other characters.
 */
const ANCHOR_LENGTH = 12;
/** The distance between the starts of two anchors of a line, in letters and digits. */
const STRIDE = 24;
const { imul } = Math;
const IS_ALPHANUMERIC = Uint8Array.from({ length: 256 }, (_, byte) => Number(/[A-Za-z0-9]/.test(String.fromCharCode(byte))));
/**
 * Finds which secrets a text may hold, in any encoding, by looking for their anchors. It decodes the text
 * instead of encoding every secret, so adding a secret costs only one pass over it.
 *
 * An anchor belongs to the first secret that has it. A prefix that thousands of secrets share therefore
 * selects only one of them.
 */
class SecretAnchors {
    secrets = [];
    /**
     * A hash table of pairs: an anchor's hash, then its secret's number, counted from 1. A Map would take
     * several times the memory.
     */
    slots = new Int32Array(2048);
    count = 0;
    /**
     * @param onUnanchored Called with each line that got no anchor, and with the whole secret if no line got
     * one.
     */
    add(secret, onUnanchored) {
        const secretNumber = this.secrets.push(secret);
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
            if (!this.addLine(letters, length, secretNumber))
                onUnanchored(bytes.toString('utf8', start, end).trim());
        }
        if (this.count === countBefore)
            onUnanchored(secret);
    }
    /** Yields each secret that has an anchor in the text. */
    *candidates(text) {
        const found = new Set();
        if (this.count === 0 || text.length < ANCHOR_LENGTH)
            return;
        for (const decoding of decodingsOf(text)) {
            const letters = Buffer.from(alphanumerics(decoding));
            for (let at = 0; at + ANCHOR_LENGTH <= letters.length; at++) {
                const secretNumber = this.slots[this.slotOf(hashAt(letters, at)) + 1] ?? 0;
                const secret = secretNumber === 0 ? undefined : this.secrets[secretNumber - 1];
                if (secret === undefined || found.has(secret))
                    continue;
                if (!alphanumerics(secret).includes(letters.toString('utf8', at, at + ANCHOR_LENGTH)))
                    continue;
                found.add(secret);
                yield secret;
            }
        }
    }
    addLine(letters, length, secretNumber) {
        const last = length - ANCHOR_LENGTH;
        let isAnchored = false;
        for (let at = 0; at <= last; at += STRIDE)
            if (this.assign(hashAt(letters, at), secretNumber))
                isAnchored = true;
        // If other secrets own all those anchors, search backwards for a free one: lines that start alike tend to
        // end differently.
        for (let at = last; at >= 0 && !isAnchored; at--)
            isAnchored = this.assign(hashAt(letters, at), secretNumber);
        return isAnchored;
    }
    /** Gives the anchor to a secret. Returns false when it already belongs to another. */
    assign(hash, secretNumber) {
        const slot = this.slotOf(hash);
        if (this.slots[slot + 1] !== 0)
            return this.slots[slot + 1] === secretNumber;
        this.slots[slot] = hash;
        this.slots[slot + 1] = secretNumber;
        if (++this.count > 0.75 * (this.slots.length / 2))
            this.grow();
        return true;
    }
    /** The index of the pair that holds the hash, or of the empty pair where it should go. */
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
            const secretNumber = old[at + 1] ?? 0;
            if (secretNumber === 0)
                continue;
            const slot = this.slotOf(hash);
            this.slots[slot] = hash;
            this.slots[slot + 1] = secretNumber;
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

;// CONCATENATED MODULE: ./src/redaction/secret-prefixes.ts

/**
 * The lengths of a prefix, in letters and digits. A longer prefix contains an anchor, and a shorter one
 * matches too many secrets.
 */
const [MIN_LENGTH, MAX_LENGTH] = [3, 64];
/** How many characters of a text or a secret are read to find a prefix. */
const WINDOW = 256;
/**
 * Finds the secrets whose prefix may stand before an ellipsis in a text. Such a prefix can be too short to
 * hold an anchor.
 */
class SecretPrefixes {
    unsorted = [];
    sorted = [];
    add(secret) {
        this.unsorted.push(secret);
    }
    /** Returns one secret for each prefix. Any other secret with that prefix would hide the same text. */
    candidates(text) {
        if (this.sorted.length + this.unsorted.length === 0)
            return [];
        return [...text.matchAll(/…|\.{3}/g)].flatMap(({ index }) => [...decodingsOf(text.slice(Math.max(0, index - WINDOW), index))].flatMap((decoding) => {
            // The text may be truncated in the middle of an escape sequence, so drop a partial one.
            const whole = decoding.replace(/(%[0-9A-F]?|\\u[0-9a-f]{0,3})$/, '');
            return this.secretStartingAtEndOf(alphanumerics(whole).slice(-MAX_LENGTH));
        }));
    }
    secretStartingAtEndOf(letters) {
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

// EXTERNAL MODULE: ./src/redaction/secret-forms.ts
var secret_forms = __webpack_require__(77835);
;// CONCATENATED MODULE: ./src/redaction/prefix-tree.ts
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

;// CONCATENATED MODULE: ./src/redaction/secret-pieces.ts


/**
 * A long secret is searched for in pieces of this length. That limits the work, and finds a secret that was
 * truncated.
 */
const PIECE_LENGTH = 64;
/**
 * A search tree of every encoded form of some secrets. It takes up to a hundred times the memory of the
 * secrets.
 */
class SecretPieces {
    tree = new PrefixTree();
    /** The total length of the secrets that were added. */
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
 * The spans of the text that match a piece, in order. Whitespace is ignored in both the text and the secret,
 * so a secret is still found after it was wrapped, indented or joined into one line. A prefix of a secret
 * also matches if an ellipsis follows it.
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
        const isTruncated = (continues || partial >= secret_forms/* MIN_SECRET_LENGTH */.vb) && isEllipsis(compact, at + partial);
        const end = at + (isTruncated ? partial : whole);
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

;// CONCATENATED MODULE: ./src/redaction/secret-search.ts






const KIB = 1024;
const MIB = 1024 * KIB;
/** The limit on the total size of a run's secrets. */
const MAX_TOTAL_MIB = 128;
/**
 * The limit on secrets that must be expanded. It applies to those with no anchor, and separately to those
 * that one text matches.
 */
const MAX_EXPANDED_MIB = 2;
/**
 * Up to this total size, secrets are always expanded and searched for. Short and long secrets each have this
 * allowance.
 */
const ALWAYS_SEARCHED_SIZE = 128 * KIB;
/**
 * A longer secret is split into overlapping sections, so that a text with one of its lines expands only that
 * section.
 */
const MAX_WHOLE_LENGTH = 64 * KIB;
const SECTION_LENGTH = 8 * KIB;
const SECTION_OVERLAP = 256;
/**
 * Finds secrets in text. To find a secret in any encoding, it is expanded into all its forms (see
 * `secretForms`). That is costly, so when there are many secrets, one is expanded only after a text holds one
 * of its anchors or its prefix.
 *
 * Plan ids depend on what this finds, so a change in the results invalidates reviewed plans.
 */
class SecretSearch {
    anchors = new SecretAnchors();
    prefixes = new SecretPrefixes();
    unanchored = new Set();
    alwaysSearched = new SecretPieces();
    searchedOnDemand = new SecretPieces();
    /** The secrets that the next search adds to `alwaysSearched`. */
    waiting = { short: [], long: [], unanchored: [] };
    sizes = { short: 0, long: 0, unanchored: 0 };
    /** Call this once for each secret. Throws when the secrets exceed a size limit. */
    add(secret) {
        if (!(0,secret_forms/* isSearchable */.li)(secret))
            return;
        const { sizes, waiting } = this;
        const kind = secret.length <= secret_forms/* MAX_PASSWORD_LENGTH */.qo ? 'short' : 'long';
        sizes[kind] += secret.length;
        if (sizes.short + sizes.long > MAX_TOTAL_MIB * MIB)
            throw tooManySecrets(`The sensitive values are larger than the limit of ${MAX_TOTAL_MIB} MiB`);
        if (sizes[kind] <= ALWAYS_SEARCHED_SIZE)
            return void waiting[kind].push(secret);
        // The allowance is used up. Waiting long secrets move to anchors too. The earlier short ones are still
        // always searched for, because they cost little and include the passwords.
        for (const one of kind === 'long' ? [...waiting.long.splice(0), secret] : [secret])
            this.anchor(one);
    }
    /** The spans of the text that are secrets, in order. Throws if the text holds too many to search for. */
    find(text) {
        for (const secrets of Object.values(this.waiting))
            for (const secret of secrets.splice(0))
                this.alwaysSearched.add(secret);
        const candidates = this.candidates(text);
        if (this.searchedOnDemand.size > MAX_EXPANDED_MIB * MIB)
            this.searchedOnDemand = new SecretPieces();
        for (const secret of candidates)
            this.searchedOnDemand.add(secret);
        return findPieces(text, [this.alwaysSearched, this.searchedOnDemand]);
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
        return [...found, ...this.prefixes.candidates(text)];
    }
    anchor(secret) {
        const plain = (0,external_node_util_.stripVTControlCharacters)(secret);
        for (const variant of plain === secret ? [secret] : [secret, plain]) {
            const sections = sectionsOf(variant);
            this.prefixes.add(sections[0] ?? '');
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

/***/ 37796:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fn: () => (/* binding */ urlSecrets),
/* harmony export */   YH: () => (/* binding */ showInvalidUrl),
/* harmony export */   jr: () => (/* binding */ showUrl),
/* harmony export */   q: () => (/* binding */ withoutUser)
/* harmony export */ });
// The user, the password, the query and the fragment of a URL can each be a credential.
/** A shorter query value, such as `production`, is hidden only as part of the whole query. */
const MIN_TOKEN_LENGTH = 16;
function withoutUser(url) {
    return url.replace(/^([^/?#]*\/\/)[^/?#]*@/, '$1');
}
function showUrl(url) {
    return withoutUser(url).replace(/([?#]).+/s, '$1***');
}
/** In a malformed URL a password may hold any character, so everything before an `@` is hidden. */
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

/***/ 14512:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ headlineOf)
/* harmony export */ });
/* harmony import */ var _impact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53950);
/* harmony import */ var _plan_counts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59172);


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
/** The verdict in a few words. It holds no text from users or clouds, so it needs no escaping. */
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
/* harmony export */   EX: () => (/* binding */ latestTargets),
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
function latestTargets({ targets, recovery, command }) {
    if (recovery && recovery.targets.length > 0)
        return { targets: recovery.targets, stale: false };
    const hasActed = recovery !== undefined && !['refused', 'not-attempted'].includes(recovery.status);
    return { targets, stale: hasActed && command !== 'rollback' };
}
/** Whether a group that served before the apply has no serving instance. */
function hasOutage(report) {
    return latestTargets(report).targets.some((target) => isDown(target) && target.outageMs !== undefined);
}
/** Estimates the impact on users. The level is `none` only if every target was read and is checked. */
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
    // A load balancer waits and fails along with its groups, even while instances still serve. So it counts
    // here only if the groups pass, or nothing serves.
    const failing = targets.filter((target) => !isFleet(target) &&
        !target.unread &&
        !(0,_health_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .passes */ .W)(target.status) &&
        (target.role === 'service' || groupsPass || target.serving === 0));
    const short = fleets.filter(({ serving, healthy, desired, unread }) => !unread && serving !== undefined && Math.max(serving, healthy) < desired);
    const be = ({ length }) => (length === 1 ? ['is', 'was'] : ['are', 'were'])[Number(isPast)] ?? '';
    const shortfalls = [
        short.length > 0 && `${namesOf(short)} ${be(short)} below full capacity`,
        failing.length > 0 && `${namesOf(failing)} ${be(failing)} not healthy`,
    ].filter(Boolean);
    if (shortfalls.length > 0)
        return { level: 'reduced', evidence: shortfalls.join(', and ') };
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
/**
 * Whether a target serves nothing. A count of 0 alone does not show that: instances that no check has
 * rejected may already serve, as when a new load balancer has yet to report.
 */
function isDown({ serving, desired, unread, outageMs, instances }) {
    const isRejected = desired > 0 && (instances.length === 0 || instances.some(({ sick }) => sick));
    return !unread && serving === 0 && (outageMs !== undefined || isRejected);
}
function namesOf(targets) {
    return (0,_core_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listSome */ .XT)([...new Set(targets.map(({ name }) => `\`${name.replaceAll('`', "'")}\``))]);
}


/***/ }),

/***/ 32794:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ renderJson)
/* harmony export */ });
/* harmony import */ var _plan_counts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59172);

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
/** Leaves out attribute values, because the report file is often uploaded where more people can read it. */
function publicPlan(plan) {
    return {
        ...pick(plan, 'id', 'hasChanges', 'destroy'),
        counts: { ...(0,_plan_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .countChanges */ .xS)(plan), invoke: plan.invocations?.length },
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
        balancers: instance.balancers.map((balancerState) => pick(balancerState, 'id', 'name', 'state', 'healthy')),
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


/***/ }),

/***/ 85066:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VM: () => (/* binding */ interrupted),
/* harmony export */   gq: () => (/* binding */ succeeded),
/* harmony export */   xu: () => (/* binding */ withAddition)
/* harmony export */ });
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77522);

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
/**
 * The report of a run that was stopped from outside. If the run had reached a verdict, that verdict and its
 * evidence are kept.
 */
function interrupted(report, how) {
    const { result, recovery } = report;
    if (result === 'running')
        return { ...report, result: 'failed', failureReason: 'cancelled', message: `The job was ${how}.` };
    if (recovery?.status !== 'running')
        return report;
    const destination = recovery.commit ? ` to commit ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shortCommit */ .Ax)(recovery.commit)}` : '';
    const message = `The job was ${how} during the rollback${destination}, so the failed release may still be serving.`;
    return { ...report, recovery: { ...recovery, status: 'failed', message } };
}
/**
 * Appends sentences to the rollback's message if there was a rollback, and otherwise to the report's message.
 */
function withAddition(report, sentences) {
    const { recovery, message } = report;
    return recovery && recovery.status !== 'not-attempted'
        ? { ...report, recovery: { ...recovery, message: `${recovery.message} ${sentences}` } }
        : { ...report, message: `${message} ${sentences}` };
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

/**
 * Removes colour codes, turns every line ending into `\n`, and replaces each invisible character with a
 * visible one.
 */
function printable(text) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
        .replace(/\r\n?|[\u2028\u2029]/g, '\n')
        .replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}]/gu, '\ufffd');
}
/**
 * Breaks up anything that a runner would take for a workflow command: `::` at the start of a line, and `##[`
 * anywhere.
 */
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
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77522);

/** The verb for each action, in the order in which a plan lists them: the most destructive first. */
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
/**
 * Whether the change replaces a template. That is routine and loses nothing: a template cannot be edited, so
 * every release replaces it.
 */
function isNewTemplate({ action, isTemplate }) {
    return action === 'replace' && isTemplate === true;
}
/** The plan's counts in words, such as `1 to destroy, 2 to update`. */
function describeCounts(plan) {
    const counts = countChanges(plan);
    const templates = plan.changes.filter(isNewTemplate).length;
    counts.replace -= templates;
    counts.import += plan.changes.filter(({ imported }) => imported).length;
    const parts = ACTIONS.filter((action) => counts[action] > 0).map((action) => `${counts[action]} to ${VERBS[action]}`);
    if (templates > 0)
        parts.push((0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(templates, 'new template'));
    if (plan.invocations)
        parts.push(`${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(plan.invocations.length, 'action')} to invoke`);
    if (parts.length > 0)
        return parts.join(', ');
    return plan.outputs.length > 0 ? `${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(plan.outputs.length, 'output')} to change` : 'no changes';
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
/**
 * Divides the cells of a progress bar among a target's instances. Even one unhealthy or missing instance gets
 * a cell.
 */
function progressOf(target) {
    const { healthy, desired, status, unread } = target;
    const unhealthyCount = target.instances.filter(({ sick }) => sick).length;
    const oldCount = target.instances.filter(({ serving, current }) => serving && !current).length;
    const total = Math.max(desired, healthy + oldCount + unhealthyCount, 1);
    const unhealthy = Math.min(Math.ceil((BAR_CELLS * unhealthyCount) / total), BAR_CELLS - Math.sign(healthy) - Math.sign(oldCount));
    const share = Math.max(Math.floor((BAR_CELLS * healthy) / total), Math.sign(healthy));
    // Only a target that passes gets a full bar, because the counts can be complete before the rollout is.
    const most = (0,_health_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .passes */ .W)(status) && !unread ? BAR_CELLS : BAR_CELLS - 1;
    const passing = Math.min(share, most, BAR_CELLS - unhealthy - Math.sign(oldCount));
    const old = Math.min(Math.ceil((BAR_CELLS * oldCount) / total), BAR_CELLS - passing - unhealthy);
    return { passing, old, unhealthy, waiting: BAR_CELLS - passing - old - unhealthy };
}
/** Says how long a running gate has waited, and how much of `stable-for` has passed. */
function describeWait({ elapsedMs, timeoutMs, window }) {
    const seconds = (ms) => (0,_core_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a)(Math.floor(ms / 1000) * 1000);
    const waited = `Waited ${seconds(elapsedMs)} of at most ${(0,_core_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a)(timeoutMs)}.`;
    if (!window)
        return waited;
    return `Every target passes, and has for ${seconds(window.heldMs)} of ${(0,_core_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a)(window.requiredMs)}. ${waited}`;
}


/***/ }),

/***/ 27079:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ redactReport)
/* harmony export */ });
/**
 * Fields that hold fixed keywords. They are never redacted, because programs read them and a pattern may
 * match by chance.
 */
const KEYWORD_FIELDS = new Set([
    'result',
    'failureReason',
    'command',
    'status',
    'kind',
    'title',
    'role',
    'action',
    'code',
]);
const LABEL_FIELDS = ['label', 'applyCommand', 'commit', 'runUrl'];
/**
 * A copy in which all free text is redacted. Call it before rendering, because a secret that was cut or
 * escaped no longer matches.
 */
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
    // Restore the fields that people copy and programs follow, because they are useless when partly redacted.
    for (const field of LABEL_FIELDS)
        if (report[field] !== undefined)
            redacted[field] = report[field];
    if (report.recovery?.commit !== undefined && redacted.recovery)
        redacted.recovery.commit = report.recovery.commit;
    // Restore the plan's hashes. They are made from no secret, and a partly redacted one cannot approve the
    // plan.
    if (report.plan && redacted.plan) {
        redacted.plan = { ...redacted.plan, id: report.plan.id, parts: report.plan.parts };
    }
    return redacted;
}


/***/ })

};
