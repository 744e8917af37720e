export const id = 269;
export const ids = [269];
export const modules = {

/***/ 16085:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ matchesGlob)
/* harmony export */ });
/**
 * Only `*` and `?` are special, because addresses are full of brackets, dots and quotes. The match backtracks
 * only to the last `*`, so it cannot take exponential time as a regular expression could.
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

/***/ 7066:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ EMPTY_STATE)
/* harmony export */ });
const EMPTY_STATE = { resources: [], outputs: {} };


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
