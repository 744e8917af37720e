export const id = 437;
export const ids = [437];
export const modules = {

/***/ 751:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ MIB),
/* harmony export */   Gu: () => (/* binding */ readTextFile),
/* harmony export */   g7: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4838);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3333);



const MIB = 1024 * 1024;
/** UTF-8, or what a byte-order mark says: PowerShell saves UTF-16. Line ends become LF. */
function decodeText(bytes) {
    return (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_2__/* .legacyHookDecode */ .Jv)(bytes, 'utf-8').replace(/\r\n?/g, '\n');
}
/** Reads a file that `input` names. */
function readTextFile(input, file, limitMib) {
    const stats = node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(file, { throwIfNoEntry: false });
    if (stats === undefined)
        throw (0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)(input, `${file} does not exist.`);
    if (stats.isDirectory())
        throw (0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)(input, `${file} is a folder, not a file.`);
    if (stats.size > limitMib * MIB)
        throw (0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)(input, `${file} is larger than the limit of ${limitMib} MiB.`);
    try {
        return decodeText(node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(file));
    }
    catch (error) {
        throw (0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)(input, `${file} cannot be read (${(0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}).`);
    }
}


/***/ }),

/***/ 113:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cp: () => (/* binding */ InputFiles),
/* harmony export */   FI: () => (/* binding */ readAssignments),
/* harmony export */   JB: () => (/* binding */ filterAssignments),
/* harmony export */   k6: () => (/* binding */ parseAssignments)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3333);
/* harmony import */ var _core_text_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(751);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6153);
/* harmony import */ var _hcl_tokens_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5267);
/* harmony import */ var _hcl_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8716);







const MAX_FILE_MIB = 8;
function readAssignments(input, file, name) {
    return parseAssignments(input, (0,_core_text_file_js__WEBPACK_IMPORTED_MODULE_3__/* .readTextFile */ .Gu)(input, file, MAX_FILE_MIB), name);
}
function parseAssignments(input, written, name = input) {
    const text = `${written.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n')}\n`;
    const where = name === input ? '' : `${name}, `;
    const isJson = text.trimStart().startsWith('{');
    if (text.includes('\0'))
        throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .invalidInput */ .aY)(input, `${name} is not text.`, 'Save it as UTF-8.');
    if (isJson) {
        const json = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_6__/* .tryParseJson */ .Bl)(text);
        if (!(0,_core_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(json))
            throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .invalidInput */ .aY)(input, `${name} starts with { but is not valid JSON.`);
        const values = Object.entries(json).map(([key, value]) => [key, { source: JSON.stringify(value), scalars: (0,_core_json_js__WEBPACK_IMPORTED_MODULE_6__/* .scalarsIn */ .PX)(value) }]);
        return { name, text, isJson, values: new Map(values) };
    }
    try {
        return { name, text, isJson, values: (0,_hcl_js__WEBPACK_IMPORTED_MODULE_5__/* .parseHcl */ .z)(text).attributes };
    }
    catch (error) {
        if (!(error instanceof _hcl_tokens_js__WEBPACK_IMPORTED_MODULE_4__/* .HclError */ .s))
            throw error;
        throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .invalidInput */ .aY)(input, `${where}${error.message}.`, 'Write one name = "value" a line, or a JSON object.');
    }
}
/** The same, with only the names that `keep` accepts. */
function filterAssignments(all, keep) {
    const kept = [...all.values].filter(([name]) => keep(name));
    const text = all.isJson
        ? `{${kept.map(([name, { source }]) => `${JSON.stringify(name)}:${source}`).join()}}`
        : kept.map(([name, { source }]) => `${name} = ${source}\n`).join('');
    return { ...all, text, values: new Map(kept) };
}
/** Clean copies for Terraform, which reads neither UTF-16 nor JSON behind a byte-order mark. */
class InputFiles {
    folder;
    names = new Map();
    constructor(folder) {
        this.folder = folder;
    }
    write({ name, text, isJson }) {
        const copy = `health-gate-input-${this.names.size}.tfvars${isJson ? '.json' : ''}`;
        this.names.set(copy, name);
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(this.folder, copy), text, { mode: 0o600 });
        return node_path__WEBPACK_IMPORTED_MODULE_1___default().join(this.folder, copy);
    }
    /** The user's name for a file that Terraform mentions, if it is one of the copies. */
    nameOf(file) {
        return this.names.get(node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(file));
    }
    /** The text with the user's names in place of the copies' paths. */
    rename(text) {
        return [...this.names].reduce((result, [copy, name]) => result.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(this.folder, copy), () => name), text);
    }
}


/***/ }),

/***/ 2195:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bj: () => (/* binding */ readActiveBackend),
/* harmony export */   h5: () => (/* binding */ readBackend),
/* harmony export */   lB: () => (/* binding */ anchoredPaths)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3333);
/* harmony import */ var _core_terraform_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5885);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6153);
/* harmony import */ var _assignments_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(113);






const CREDENTIAL = /secret(?!_suffix)|password|token|credentials|(access|encryption|customer|private|client)_key|conn_str/;
function readBackend(settings, declared, secrets) {
    const values = new Map();
    const config = settings.backendConfig.map((item) => {
        if ('key' in item) {
            values.set(item.key, item.value);
            return `${item.key}=${item.value}`;
        }
        if (!node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(item.file) && /=|:\s/.test((0,_core_terraform_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .portablePath */ .T)(settings.directory, item.file))) {
            throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .invalidInput */ .aY)('backend-config', 'a line is neither key=value nor a file.');
        }
        const name = (0,_core_terraform_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .portablePath */ .T)(settings.repository, item.file);
        const file = (0,_assignments_js__WEBPACK_IMPORTED_MODULE_4__/* .readAssignments */ .FI)('backend-config', item.file, name);
        // As a failed export leaves it. The backend's defaults would lead to another state.
        if (file.values.size === 0)
            throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .invalidInput */ .aY)('backend-config', `${name} holds no settings.`, 'Fill it, or take it off the list.');
        for (const [key, { scalars }] of file.values)
            values.set(key, scalars.join());
        return file;
    });
    for (const [key, value] of values) {
        if (CREDENTIAL.test(key))
            secrets.addGiven(value);
        if (URL.canParse(value))
            secrets.addGiven(new URL(value).password);
    }
    // An override replaces the whole block, and with it the settings that the code holds.
    const override = settings.backend === declared ? undefined : settings.backend;
    if (settings.module !== undefined && override === undefined) {
        throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .invalidInput */ .aY)('backend', 'is required with module, or the state would be lost with the runner.', 'Set it to gcs, s3 or another backend type, and give its settings in backend-config.');
    }
    if (override === 'local')
        config.push(...localPaths(settings, values));
    return { override, config };
}
function localPaths({ directory, module }, values) {
    const file = values.get('path');
    if (!file)
        throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .invalidInput */ .aY)('backend-config', 'the local backend needs a path.', 'Add path=FILE.');
    if (module === undefined)
        return [];
    // A bundled module runs in a temporary folder, where a relative path would end up too.
    const beside = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(file), `${node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(file)}.d`);
    const paths = anchoredPaths({ path: file, workspace_dir: values.get('workspace_dir') ?? beside }, directory);
    return paths.map(({ key, value }) => `${key}=${value}`);
}
/** A local backend's settings, made to name the same files from any folder. */
function anchoredPaths(config, directory) {
    return Object.entries({ path: 'terraform.tfstate', workspace_dir: 'terraform.tfstate.d' }).map(([key, usual]) => {
        const value = config[key];
        return {
            key,
            value: node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(directory, typeof value === 'string' && value !== '' ? value : usual),
        };
    });
}
function readActiveBackend(dataDirectory) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(dataDirectory, 'terraform.tfstate');
    const record = node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(file) ? (0,_core_json_js__WEBPACK_IMPORTED_MODULE_5__/* .tryParseJson */ .Bl)(node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(file, 'utf8')) : undefined;
    const [type, config] = [(0,_core_json_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(record, 'backend', 'type'), (0,_core_json_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(record, 'backend', 'config')];
    return typeof type === 'string' && (0,_core_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(config) ? { type, config } : undefined;
}


/***/ }),

/***/ 4547:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KO: () => (/* binding */ copyModule),
/* harmony export */   Km: () => (/* binding */ refuseForeignState),
/* harmony export */   _g: () => (/* binding */ providerPins),
/* harmony export */   k8: () => (/* binding */ withoutOwner),
/* harmony export */   wJ: () => (/* binding */ OWNER_OUTPUT)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3333);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7522);
/* harmony import */ var _declarations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4494);





/** The modules declare ranges, for those who call them. Run as the root, they get what they were tested with. */
const PROVIDER_PINS = { google: '7.33.0', aws: '6.46.0', random: '3.9.0' };
/** A root output that says which bundled module wrote a state. */
const OWNER_OUTPUT = 'health_gate_module';
/** Copies a module and the shared parts into `folder`, and returns the copy's root. */
function copyModule(modulesDirectory, module, folder) {
    if (!node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(modulesDirectory, module))) {
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('internal', `This copy of the action lacks ${node_path__WEBPACK_IMPORTED_MODULE_1___default().join(modulesDirectory, module)}.`);
    }
    const filter = (file) => !/^(\.|tests$)|\.tfstate|\.md$/.test(node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(file));
    for (const name of [module, 'modules']) {
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().cpSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(modulesDirectory, name), node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, name), { recursive: true, filter });
    }
    const root = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, module);
    const owner = { output: { [OWNER_OUTPUT]: { value: module } } };
    node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, 'health_gate.tf.json'), JSON.stringify(owner));
    return root;
}
/** Pins only the providers that the module uses: a pin alone would download one. */
function providerPins(root) {
    const used = new Set(providersOf(root));
    return Object.fromEntries(Object.entries(PROVIDER_PINS)
        .filter(([name]) => used.has(name))
        .map(([name, version]) => [name, { source: `hashicorp/${name}`, version }]));
}
function providersOf(module) {
    return [
        ...module.providers,
        ...module.localModules.flatMap((folder) => providersOf((0,_declarations_js__WEBPACK_IMPORTED_MODULE_3__/* .readDeclarations */ .m)(folder))),
    ];
}
/**
 * Planning over another's state would destroy all that it holds. A destroy that fails halfway has
 * already removed the output, so a state without one is judged by its addresses.
 */
function refuseForeignState(module, root, owner, state) {
    if (owner === module || state.resources.length === 0)
        return;
    const fix = 'Give each stack a state of its own: change the prefix, key or path in backend-config.';
    if (typeof owner === 'string') {
        throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .invalidInput */ .aY)('backend-config', `this state belongs to the module ${owner}, not ${module}.`, fix);
    }
    const foreign = state.resources
        .map(({ address }) => address)
        .filter((address) => !root.addresses.has(address.split(/[.[]/, 2).join('.')));
    if (foreign.length === 0)
        return;
    throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .invalidInput */ .aY)('backend-config', `this state belongs to another root: it holds ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_4__/* .listSome */ .XT)(foreign)}.`, fix);
}
function withoutOwner(state) {
    return {
        ...state,
        outputs: Object.fromEntries(Object.entries(state.outputs).filter(([name]) => name !== OWNER_OUTPUT)),
    };
}


/***/ }),

/***/ 4494:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ configurationFiles),
/* harmony export */   m: () => (/* binding */ readDeclarations)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_text_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(751);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6153);
/* harmony import */ var _hcl_tokens_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5267);
/* harmony import */ var _hcl_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8716);






/** How many labels a block has in JSON syntax, where labels and attributes look alike. */
const JSON_LABELS = new Map([
    ['terraform', 0],
    ['backend', 1],
    ['cloud', 0],
    ['variable', 1],
]);
function configurationFiles(directory) {
    return node_fs__WEBPACK_IMPORTED_MODULE_0___default().readdirSync(directory)
        .filter((name) => /^[^.].*\.(tf|tofu)(\.json)?$/.test(name))
        .sort()
        .map((name) => node_path__WEBPACK_IMPORTED_MODULE_1___default().join(directory, name))
        .filter((file) => node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(file, { throwIfNoEntry: false })?.isFile());
}
function readDeclarations(directory) {
    const isOverride = (file) => Number(/(^|_)override\./.test(node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(file)));
    const files = configurationFiles(directory).sort((a, b) => isOverride(a) - isOverride(b));
    const outlines = files.map(outline);
    const blocks = outlines.flatMap((found) => found ?? []);
    const ofType = (type, among = blocks) => among.filter((block) => block.type === type);
    const settings = ofType('terraform').flatMap((block) => block.blocks);
    const backend = settings.findLast(({ type }) => type === 'backend' || type === 'cloud');
    const isSensitive = (block) => ['sensitive', 'ephemeral'].some((flag) => (0,_hcl_js__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .e)(block, flag) === 'true');
    return {
        complete: !outlines.includes(undefined),
        variables: new Set(ofType('variable').flatMap(({ labels }) => labels)),
        sensitive: new Map(ofType('variable')
            .filter(isSensitive)
            .map((block) => [block.labels.join(), block.attributes.get('default')?.scalars ?? []])),
        hasEphemeral: ofType('variable').some((block) => (0,_hcl_js__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .e)(block, 'ephemeral') === 'true'),
        evaluatesEarly: ofType('variable').some((block) => (0,_hcl_js__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .e)(block, 'const') === 'true') ||
            ofType('module').some(({ attributes }) => [attributes.get('source'), attributes.get('version')].some(isComputed)) ||
            settings.some(computesAnything),
        backend: backend && (backend.labels[0] ?? backend.type),
        requiredVersions: ofType('terraform').flatMap((block) => (0,_hcl_js__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .e)(block, 'required_version') ?? []),
        providers: ofType('required_providers', settings).flatMap((block) => [...block.attributes.keys()]),
        localModules: ofType('module')
            .flatMap((block) => (0,_hcl_js__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .e)(block, 'source') ?? [])
            .filter((source) => /^\.\.?\//.test(source))
            .map((source) => node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(directory, source)),
        addresses: new Set([
            ...ofType('resource').map(({ labels }) => labels.join('.')),
            ...ofType('module').map(({ labels }) => `module.${labels.join()}`),
            ...blocks.flatMap((block) => block.attributes.get('from')?.scalars.slice(0, 2).join('.') ?? []),
        ]),
    };
}
function isComputed(attribute) {
    return /^(var|local)\.|[{(,]\s*(var|local)\./.test(attribute?.source ?? '');
}
function computesAnything({ attributes, blocks }) {
    return [...attributes.values()].some(isComputed) || blocks.some(computesAnything);
}
function outline(file) {
    const text = (0,_core_text_file_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(file));
    if (file.endsWith('.json')) {
        const json = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_5__/* .tryParseJson */ .Bl)(text);
        return json === undefined ? undefined : jsonBlocks(json);
    }
    try {
        return (0,_hcl_js__WEBPACK_IMPORTED_MODULE_4__/* .parseHcl */ .z)(text).blocks;
    }
    catch (error) {
        if (error instanceof _hcl_tokens_js__WEBPACK_IMPORTED_MODULE_3__/* .HclError */ .s)
            return undefined;
        throw error;
    }
}
function jsonBlocks(body) {
    return jsonEntries(body).flatMap(([type, content]) => {
        if (!JSON_LABELS.has(type))
            return [];
        if (JSON_LABELS.get(type) === 0)
            return [jsonBlock(type, [], content)];
        return jsonEntries(content).map(([label, inner]) => jsonBlock(type, [label], inner));
    });
}
function jsonBlock(type, labels, body) {
    const attributes = jsonEntries(body).map(([name, value]) => {
        const scalars = typeof value === 'boolean' ? [String(value)] : (0,_core_json_js__WEBPACK_IMPORTED_MODULE_5__/* .scalarsIn */ .PX)(value);
        return [name, { source: JSON.stringify(value), scalars }];
    });
    return { type, labels, attributes: new Map(attributes), blocks: jsonBlocks(body) };
}
/** JSON syntax allows a list of objects wherever it allows an object. */
function jsonEntries(body) {
    return [body].flat().flatMap((item) => ((0,_core_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(item) ? Object.entries(item) : []));
}


/***/ }),

/***/ 5267:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ tokenize),
/* harmony export */   s: () => (/* binding */ HclError)
/* harmony export */ });
/** Its message never quotes the source, which may be secret. */
class HclError extends Error {
    constructor(problem, source, offset) {
        super(`line ${source.slice(0, offset).split('\n').length}: ${problem}`);
    }
}
const MAX_NESTING = 100;
const BLANK = /[^\S\n]+|(?:#|\/\/)[^\n]*/y;
const WORD = /\d+(?:\.\d+)?(?![\p{L}\p{N}_-])|[\p{L}\p{N}_][\p{L}\p{N}_-]*/uy;
const HEREDOC = /<<-?([\p{L}_][\p{L}\p{N}_-]*)([ \t]*)\n/uy;
const STRING_STOP = /\\.|\$\$\{|%%\{|[$%]\{|["\n]/g;
const ESCAPE = /\\u([\da-f]{4})|\\U(00(?:0[\da-f]|10)[\da-f]{4})|\\([nrt"\\])|([$%])\4\{/gi;
const CONTROLS = { n: '\n', r: '\r', t: '\t' };
/** Splits HCL with LF line ends into tokens, without its comments. */
function tokenize(source) {
    const tokens = [];
    for (let token = nextToken(source, 0, 0); token; token = nextToken(source, token.end, 0))
        tokens.push(token);
    return tokens;
}
function nextToken(source, from, depth) {
    const start = skipBlanks(source, from);
    const first = source[start];
    if (first === undefined)
        return undefined;
    if (first === '"')
        return quotedString(source, start, depth);
    const heredoc = matchAt(HEREDOC, source, start);
    if (heredoc)
        return heredocString(source, heredoc);
    const word = matchAt(WORD, source, start)?.[0];
    if (word !== undefined)
        return { kind: 'word', text: word, start, end: start + word.length };
    return { kind: first === '\n' ? 'newline' : 'symbol', text: first, start, end: start + 1 };
}
function skipBlanks(source, from) {
    for (let at = from;;) {
        if (source.startsWith('/*', at)) {
            const close = source.indexOf('*/', at + 2);
            if (close < 0)
                throw new HclError('a comment is not closed', source, at);
            at = close + 2;
        }
        else {
            const blank = matchAt(BLANK, source, at);
            if (!blank)
                return at;
            at += blank[0].length;
        }
    }
}
function quotedString(source, start, depth) {
    for (let at = start + 1;;) {
        const stop = matchAt(STRING_STOP, source, at);
        if (!stop || stop[0] === '\n')
            throw new HclError('a quoted string is not closed', source, start);
        at = stop.index + stop[0].length;
        if (stop[0] === '"')
            return { kind: 'string', text: unescape(source.slice(start + 1, at - 1)), start, end: at };
        if (stop[0] === '${' || stop[0] === '%{')
            at = skipInterpolation(source, at, depth + 1);
    }
}
function skipInterpolation(source, from, depth) {
    if (depth > MAX_NESTING)
        throw new HclError('strings are nested too deeply', source, from);
    let at = from;
    for (let open = 1; open > 0;) {
        const token = nextToken(source, at, depth);
        if (!token)
            throw new HclError('an interpolation is not closed', source, from);
        if (token.kind === 'symbol')
            open += Number(token.text === '{') - Number(token.text === '}');
        at = token.end;
    }
    return at;
}
function heredocString(source, opening) {
    if (opening[2])
        throw new HclError('spaces follow the marker that opens a heredoc', source, opening.index);
    const from = opening.index + opening[0].length;
    const close = matchAt(new RegExp(`^[ \\t]*${opening[1] ?? ''}[ \\t]*$`, 'gm'), source, from);
    if (!close)
        throw new HclError('a heredoc is not closed', source, opening.index);
    const text = source.slice(from, close.index).replace(/([$%])\1\{/g, '$1{');
    return { kind: 'string', text, start: opening.index, end: close.index + close[0].length };
}
function unescape(text) {
    return text.replace(ESCAPE, (whole, short, long, character) => {
        const code = short ?? long;
        if (code !== undefined)
            return String.fromCodePoint(parseInt(code, 16));
        return character === undefined ? whole.slice(1) : (CONTROLS[character] ?? character);
    });
}
function matchAt(pattern, source, offset) {
    pattern.lastIndex = offset;
    return pattern.exec(source);
}


/***/ }),

/***/ 8716:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ literal),
/* harmony export */   z: () => (/* binding */ parseHcl)
/* harmony export */ });
/* harmony import */ var _hcl_tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5267);
// An outline of HCL: names, blocks and literal values. Terraform evaluates it; this only has to know
// the secrets, the backend and the required version before Terraform is installed or prints anything.

function parseHcl(source) {
    const tokens = (0,_hcl_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .tokenize */ .q)(source);
    const top = { attributes: new Map(), blocks: [] };
    const open = [];
    const fail = (problem, at) => new _hcl_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .HclError */ .s(problem, source, tokens[at]?.start ?? source.trimEnd().length);
    for (let at = 0; at < tokens.length; at++) {
        const name = tokens[at];
        const body = open.at(-1) ?? top;
        if (name === undefined || name.kind === 'newline')
            continue;
        if (isSymbol(name, '}') && open.pop())
            continue;
        if (name.kind !== 'word')
            throw fail('expected name = value', at);
        if (isSymbol(tokens[at + 1], '=')) {
            const end = expressionEnd(tokens, at + 2);
            if (end === undefined)
                throw fail('a bracket is not closed', at);
            if (end === at + 2)
                throw fail('a value is missing', at);
            body.attributes.set(name.text, toAttribute(source, tokens.slice(at + 2, end)));
            at = end - 1;
        }
        else {
            const block = { type: name.text, labels: [], attributes: new Map(), blocks: [] };
            for (let label = tokens[++at]; isScalar(label); label = tokens[++at])
                block.labels.push(label.text);
            if (!isSymbol(tokens[at], '{'))
                throw fail('expected name = value', at);
            body.blocks.push(block);
            open.push(block);
        }
    }
    if (open.length > 0)
        throw fail('a block is not closed', tokens.length);
    return top;
}
/** The value of an attribute that is one string, number or keyword. */
function literal(body, name) {
    const scalars = body.attributes.get(name)?.scalars;
    return scalars?.length === 1 ? scalars[0] : undefined;
}
function expressionEnd(tokens, from) {
    let depth = 0;
    for (let at = from; at < tokens.length; at++) {
        const token = tokens[at];
        if (depth === 0 && (token?.kind === 'newline' || isSymbol(token, '}')))
            return at;
        depth += Number(isSymbol(token, '{[(')) - Number(isSymbol(token, '}])'));
    }
    return depth === 0 ? tokens.length : undefined;
}
function toAttribute(source, tokens) {
    const values = tokens.filter((token, at) => isScalar(token) && !isSymbol(tokens[at + 1], '=:('));
    return {
        source: source.slice(tokens[0]?.start, tokens.at(-1)?.end),
        scalars: values.map(({ text }) => text),
    };
}
function isSymbol(token, symbols) {
    return token?.kind === 'symbol' && symbols.includes(token.text);
}
function isScalar(token) {
    return token?.kind === 'word' || token?.kind === 'string';
}


/***/ }),

/***/ 9437:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openTerraform: () => (/* binding */ openTerraform),
  rescue: () => (/* reexport */ rescue)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/core/failure.ts
var core_failure = __webpack_require__(3333);
;// CONCATENATED MODULE: ./src/terraform/arguments.ts
function planArguments(tuning, request, file) {
    return [
        'plan',
        ...common(tuning),
        `-out=${file}`,
        ...(request.destroy ? ['-destroy'] : []),
        ...(request.targets ?? []).map((address) => `-target=${address}`),
        ...(request.replace ?? []).map((address) => `-replace=${address}`),
    ];
}
function applyArguments(tuning) {
    return ['apply', ...common(tuning)];
}
function common({ lockTimeoutMs, parallelism }) {
    const limit = parallelism === undefined ? [] : [`-parallelism=${parallelism}`];
    return ['-json', '-input=false', `-lock-timeout=${lockTimeoutMs}ms`, ...limit];
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/core/text-file.ts
var text_file = __webpack_require__(751);
// EXTERNAL MODULE: ./src/core/words.ts
var words = __webpack_require__(7522);
;// CONCATENATED MODULE: ./src/terraform/process/diagnostics.ts


const MAX_QUOTED = 20;
/** For the commands that have no `-json` in every supported version. Source lines are dropped. */
function diagnosticsInText(output) {
    return output
        .replaceAll('\r\n', '\n')
        .split(/^(?=(?:Error|Warning): )/m)
        .flatMap((section) => {
        const [heading = '', severity, summary] = /^(Error|Warning): (.*)/.exec(section) ?? [];
        if (severity === undefined || summary === undefined)
            return [];
        const body = section.slice(heading.length);
        const [, filename, line] = /^ {2}on (.+?) line (\d+)/m.exec(body) ?? [];
        return {
            severity: severity.toLowerCase(),
            summary,
            detail: body.replace(/^ {2}on .+ line \d+.*\n(?:.+\n)*/gm, '').trim(),
            range: filename === undefined ? undefined : { filename, start: { line: Number(line) } },
        };
    });
}
/** Such as `Unsupported argument (infra/main.tf line 3)`. */
function headline(diagnostic, quoting) {
    const { range, address, summary } = diagnostic;
    const file = range && (quoting.inputFiles.nameOf(range.filename) ?? quoting.pathOf(range.filename));
    const place = [address, range && `${file ?? ''} line ${range.start.line}`].filter(Boolean).join(', ');
    // Redacted before it is cut, since part of a secret is no longer recognised.
    const what = (0,words/* excerpt */.Kb)(quoting.redact(quoting.inputFiles.rename(summary)), 300);
    return place ? `${what} (${place})` : what;
}
function quote(diagnostic, quoting) {
    const { severity, range, snippet, detail = '' } = diagnostic;
    const isVariableFile = /\.tfvars(\.json)?$|^<value for/.test(range?.filename ?? '');
    const isSecret = (traversal) => quoting.secretNames.has(/^var\.([\w-]+)/.exec(traversal)?.[1] ?? '');
    const source = snippet && !isVariableFile ? snippet.code.split('\n') : [];
    const values = (snippet?.values ?? []).filter(({ traversal }) => !isSecret(traversal));
    const lines = [
        `${severity === 'error' ? 'Error' : 'Warning'}: ${headline(diagnostic, quoting)}`,
        ...source.map((line) => `  | ${line}`),
        ...values.map(({ traversal, statement }) => `  ${traversal} ${statement}`),
        quoting.inputFiles.rename(detail),
    ];
    return quoting.redact(lines.join('\n').trimEnd());
}
/** `otherOutput` stands in when Terraform ended without a diagnostic, as in a crash. */
function commandFailure(reason, command, outcome, quoting) {
    const errors = outcome.diagnostics.filter(({ severity }) => severity === 'error');
    const [first] = errors;
    if (first === undefined) {
        const detail = quoting.redact(outcome.otherOutput).trim().split('\n').slice(-40).join('\n');
        return new core_failure/* Failure */.HR(reason, `${command} ${outcome.ending}.`, { detail: detail || undefined });
    }
    const detail = errors
        .slice(0, MAX_QUOTED)
        .map((error) => quote(error, quoting))
        .join('\n\n');
    const more = errors.length > 1 ? `, and ${errors.length - 1} more` : '';
    return (lockFailure(errors, detail) ??
        new core_failure/* Failure */.HR(reason, `${command} failed: ${headline(first, quoting)}${more}.`, { detail }));
}
function lockFailure(errors, detail) {
    const text = errors.find(({ summary }) => summary.includes('Error acquiring the state lock'))?.detail ?? '';
    const field = (name) => new RegExp(`^ *${name}: +(\\S.*)$`, 'm').exec(text)?.[1]?.trim();
    const id = field('ID');
    // With no holder, the lock could not be written at all: that is a matter of access.
    if (id === undefined)
        return undefined;
    const since = field('Created')?.replace(/\.\d+ \+0000/, '');
    return new core_failure/* Failure */.HR('state-locked', `The state is locked by ${field('Who') ?? 'another run'}${since ? ` since ${since}` : ''} (lock id ${id}).`, {
        fix: `Wait for that run to end. If it is gone, run the unlock command with lock-id ${id}.`,
        detail,
    });
}

;// CONCATENATED MODULE: ./src/terraform/process/environment.ts
/** The action's inputs, the runner's token, and the files through which a process commands the runner. */
const WITHHELD = /^(INPUT_.*|ACTIONS_(RUNTIME|RESULTS|CACHE)_.*|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY))$/i;
/** The environment of Terraform, and so of every provider and provisioner. */
function terraformEnvironment(job, added = {}) {
    const inherited = Object.entries(job).flatMap(([name, value]) => value === undefined || WITHHELD.test(name) ? [] : [[name, value]]);
    return {
        CHECKPOINT_DISABLE: '1',
        ...Object.fromEntries(inherited),
        TF_IN_AUTOMATION: '1',
        TF_INPUT: '0',
        ...added,
    };
}

// EXTERNAL MODULE: ./src/core/json.ts
var core_json = __webpack_require__(6153);
;// CONCATENATED MODULE: ./src/terraform/process/events.ts

/** Other events repeat what the report says, or hold values: the outputs, or a dump of the whole state. */
const WORTH_LOGGING = /^(apply_|provision_|planned_change|resource_drift|change_summary|log$|text$)/;
/** A line that is not an event, such as a crash or TF_LOG's output, becomes one of type `text`. */
function parseEvent(line) {
    const json = line.startsWith('{') ? (0,core_json/* tryParseJson */.Bl)(line) : undefined;
    if ((0,core_json/* isObject */.Gv)(json) && typeof json.type === 'string')
        return { ...json, type: json.type };
    // JSON that was cut short may be part of a state.
    return line.startsWith('{') ? { type: 'fragment' } : { type: 'text', '@message': line };
}
function parseEvents(output) {
    return output.split(/\r?\n/).map(parseEvent);
}
function logLine(event) {
    return WORTH_LOGGING.test(event.type) && event['@message']?.trim() ? event['@message'] : undefined;
}
/** The addresses whose change began and did not end, or failed once Terraform was interrupted. */
function inFlight(events) {
    const open = new Set();
    let interrupted = false;
    for (const { type, hook, '@message': message } of events) {
        if (type === 'log' && message?.includes('Interrupt received'))
            interrupted = true;
        const address = hook?.resource?.addr;
        if (address === undefined)
            continue;
        if (type === 'apply_start')
            open.add(address);
        if (type === 'apply_complete' || (type === 'apply_errored' && !interrupted))
            open.delete(address);
    }
    return [...open];
}
/** False when Terraform was killed: by itself it ends with a summary or an error. */
function endedByItself(events) {
    const lastStart = events.findLastIndex(({ type }) => type === 'apply_start');
    return (events
        .slice(lastStart + 1)
        .some(({ type, diagnostic }) => type === 'change_summary' || diagnostic?.severity === 'error') ||
        lastStart < 0);
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(6193);
;// CONCATENATED MODULE: ./src/terraform/process/process.ts




const FOLLOW_INTERVAL_MS = 200;
/** Files beside the output, by which the post step knows what the main step had done. */
const interruptedMarker = (output) => `${output}.interrupted`;
const exitedMarker = (output) => `${output}.exited`;
/**
 * Runs Terraform so that it can outlive this process and still save its state: a closed pipe would
 * kill it, and a signal to our process group would reach its providers too.
 */
async function runProcess(request) {
    const { output, signal, onLine } = request;
    const stderr = external_node_fs_default().openSync(output, 'a', 0o600);
    const stdout = external_node_fs_default().openSync(request.data ?? output, 'a', 0o600);
    const child = (0,external_node_child_process_.spawn)(request.binary, request.args, {
        cwd: request.directory,
        env: request.env,
        stdio: ['ignore', stdout, stderr],
        detached: true,
        windowsHide: true,
    });
    external_node_fs_default().closeSync(stdout);
    external_node_fs_default().closeSync(stderr);
    await (0,external_node_events_.once)(child, 'spawn');
    const pid = Number(child.pid);
    const onAbort = () => interrupt(pid, output);
    const stopFollowing = onLine && follow(output, onLine);
    try {
        request.onStart?.(pid);
        if (signal?.aborted)
            onAbort();
        signal?.addEventListener('abort', onAbort);
        const [code, killedBy] = (await (0,external_node_events_.once)(child, 'exit'));
        external_node_fs_default().writeFileSync(exitedMarker(output), '');
        return {
            ok: code === 0,
            ending: killedBy ? `was ended by ${killedBy}` : `exited with code ${String(code)}`,
        };
    }
    finally {
        signal?.removeEventListener('abort', onAbort);
        stopFollowing?.();
    }
}
/** Windows has no interrupt: Node would kill the process there, so it is left to finish. */
function interrupt(pid, output) {
    external_node_fs_default().writeFileSync(interruptedMarker(output), '');
    if (process.platform !== 'win32')
        sendSignal(pid, 'SIGINT');
}
/** False when the process is gone. */
function sendSignal(pid, signal) {
    try {
        return process.kill(pid, signal);
    }
    catch {
        return false;
    }
}
/** Passes on each line as the file grows. The returned function passes on the rest, and stops. */
function follow(file, onLine) {
    const descriptor = external_node_fs_default().openSync(file, 'r');
    const buffer = Buffer.allocUnsafe(256 * 1024);
    const decoder = new external_node_string_decoder_.StringDecoder();
    let unfinished = '';
    const drain = () => {
        for (let size; (size = external_node_fs_default().readSync(descriptor, buffer)) > 0;) {
            const lines = decoder.write(buffer.subarray(0, size)).split('\n');
            lines[0] = unfinished + (lines[0] ?? '');
            unfinished = lines.pop() ?? '';
            for (const line of lines)
                onLine(line);
        }
    };
    const timer = setInterval(drain, FOLLOW_INTERVAL_MS);
    return () => {
        clearInterval(timer);
        drain();
        if (unfinished !== '')
            onLine(unfinished);
        external_node_fs_default().closeSync(descriptor);
    };
}

;// CONCATENATED MODULE: ./src/terraform/process/cli.ts









/** Node cannot hold a much longer string. */
const MAX_DATA_MIB = 500;
async function runTerraform(site, job, args, options = {}) {
    const { onStart, onLogLine } = options;
    const output = external_node_path_default().join(site.folder, `${(0,external_node_crypto_.randomUUID)()}.log`);
    const data = options.returnsData ? `${output}.json` : undefined;
    const exit = await runProcess({
        binary: site.binary,
        directory: site.directory,
        args,
        output,
        data,
        signal: options.signal,
        env: terraformEnvironment(job, { ...site.env, ...options.env }),
        onStart: (pid) => onStart?.({ pid, output }),
        onLine: onLogLine &&
            ((line) => {
                const text = logLine(parseEvent(line));
                if (text !== undefined)
                    onLogLine(text);
            }),
    });
    return { ...exit, ...readOutput(output), data: data === undefined ? '' : takeData(data) };
}
function readOutput(file) {
    const events = parseEvents(external_node_fs_default().readFileSync(file, 'utf8'));
    const otherOutput = events
        .flatMap((event) => (event.type === 'text' ? (event['@message'] ?? []) : []))
        .join('\n');
    const diagnostics = [
        ...events.flatMap(({ diagnostic }) => diagnostic ?? []),
        ...diagnosticsInText(otherOutput),
    ];
    return { events, diagnostics, otherOutput };
}
function takeData(file) {
    if (external_node_fs_default().statSync(file).size > MAX_DATA_MIB * text_file/* MIB */.D6) {
        throw new core_failure/* Failure */.HR('plan-failed', `The plan or state is larger than the limit of ${MAX_DATA_MIB} MiB as JSON.`, {
            fix: 'Split the root into several stacks.',
        });
    }
    const text = external_node_fs_default().readFileSync(file, 'utf8');
    external_node_fs_default().rmSync(file);
    return text;
}

;// CONCATENATED MODULE: ./src/terraform/errored-state.ts



/** Where Terraform leaves a state that its backend would not take. */
const ERRORED_STATE = 'errored.tfstate';
const PAUSES_MS = [0, 1000, 4000];
function keptStateAdvice(file) {
    return `Copy ${file} off the runner before the job ends, then run \`terraform state push\` on it before any other apply. It holds secrets.`;
}
function lockWasLeft({ diagnostics }) {
    return diagnostics.some(({ summary }) => summary.includes('Error releasing the state lock'));
}
/**
 * After an apply: pushes the state that Terraform could not write, if there is one. Until that works it
 * stays at `keepAt`, since the runner empties its temporary folder.
 */
async function pushErroredState(site, apply, { env, clock, log }) {
    const written = external_node_path_default().join(site.directory, ERRORED_STATE);
    if (written !== site.keepAt && external_node_fs_default().existsSync(written)) {
        external_node_fs_default().copyFileSync(written, site.keepAt);
        external_node_fs_default().rmSync(written);
    }
    if (!external_node_fs_default().existsSync(site.keepAt))
        return 'none';
    external_node_fs_default().chmodSync(site.keepAt, 0o600);
    // Our own lock would block the push. Terraform still refuses to overwrite a newer state.
    const lock = lockWasLeft(apply) ? '-lock=false' : '-lock-timeout=10s';
    for (const pause of PAUSES_MS) {
        await clock.sleep(pause);
        log.info('Pushing the state that Terraform could not write.');
        if (!(await runTerraform(site, env, ['state', 'push', lock, ...site.earlyArguments, site.keepAt])).ok)
            continue;
        external_node_fs_default().rmSync(site.keepAt);
        return 'pushed';
    }
    return 'kept';
}

// EXTERNAL MODULE: ./src/core/duration.ts
var duration = __webpack_require__(8571);
// EXTERNAL MODULE: ./src/terraform/working-directory.ts + 1 modules
var working_directory = __webpack_require__(8280);
;// CONCATENATED MODULE: ./src/terraform/rescue.ts








/** GitHub ends a cancelled job after five minutes, and the push and the comment still need theirs. */
const PATIENCE_MS = 210_000;
const LAST_CHANCE_MS = 15_000;
const POLL_MS = 100;
/**
 * For the post step. Undefined when the session ended in good order and there was nothing to do.
 * It quotes nothing but addresses, since it does not know the run's secrets.
 */
async function rescue(record, options) {
    if (!external_node_fs_default().existsSync(record.output))
        return undefined;
    const took = await seeOut(record, options);
    const output = readOutput(record.output);
    const killed = took === 'kill' || (took === 'nothing' && !endedByItself(output.events));
    const unfinished = inFlight(output.events);
    const pushed = record.writesState ? await pushErroredState(record, output, options) : 'none';
    if (pushed !== 'kept')
        (0,working_directory/* removeLitter */.bN)(record.litter);
    const state = {
        none: killed
            ? 'Terraform was killed, so its state may lack finished changes.'
            : 'Terraform saved its state.',
        pushed: 'Terraform could not write its state, but a later push saved it.',
        kept: `The state could not be written. ${keptStateAdvice(record.keepAt)}`,
    }[pushed];
    const sentences = [
        record.writesState ? state : 'Terraform changed nothing.',
        killed || lockWasLeft(output)
            ? 'The lock may still be held; the next plan gives its id.'
            : 'The lock is free.',
        ...(unfinished.length > 0 ? [inFlightWarning(unfinished)] : []),
    ];
    return {
        keptState: pushed === 'kept' ? record.keepAt : undefined,
        message: sentences.join(' '),
    };
}
function inFlightWarning(addresses) {
    return `Cut short in flight, so perhaps changed without being in state: ${(0,words/* listSome */.XT)(addresses, 10)}.`;
}
/** Waits for Terraform, and says what it took to end it. */
async function seeOut(record, { clock, log, patienceMs = PATIENCE_MS }) {
    if (isRunning(record)) {
        if (!external_node_fs_default().existsSync(interruptedMarker(record.output)))
            interrupt(record.pid, record.output);
        log.info(`Waiting up to ${(0,duration/* formatDuration */.a)(patienceMs)} for Terraform to finish what it began and save its state.`);
    }
    if (await ends(record, clock, patienceMs))
        return 'nothing';
    log.info('Terraform is still running; interrupting it a second time.');
    interrupt(record.pid, record.output);
    if (await ends(record, clock, LAST_CHANCE_MS))
        return 'second interrupt';
    sendSignal(record.pid, 'SIGKILL');
    return 'kill';
}
async function ends(record, clock, withinMs) {
    const deadline = clock.now() + withinMs;
    while (isRunning(record)) {
        if (clock.now() >= deadline)
            return false;
        await clock.sleep(POLL_MS);
    }
    return true;
}
function isRunning({ pid, output }) {
    return !external_node_fs_default().existsSync(exitedMarker(output)) && sendSignal(pid, 0) && !isZombie(pid);
}
/** In a container job nothing reaps an orphan, which then takes signals for ever. */
function isZombie(pid) {
    try {
        return /^State:\s+Z/m.test(external_node_fs_default().readFileSync(`/proc/${pid}/status`, 'utf8'));
    }
    catch {
        return false;
    }
}

;// CONCATENATED MODULE: ./src/terraform/applying.ts






/** An apply on top of a state that is known to be behind would create its resources twice. */
function refuseUnpushedState({ site }) {
    if (!external_node_fs_default().existsSync(site.keepAt))
        return;
    throw new core_failure/* Failure */.HR('apply-failed', `${site.keepAt} holds a state that an earlier apply could not write.`, {
        fix: 'Run `terraform state push` on it, or delete it if that has been done.',
    });
}
async function applyPlan(root, plan) {
    const { settings, log } = root.options;
    // A plan file does not keep ephemeral variables.
    const variables = root.work.root.hasEphemeral ? root.work.variableArguments : root.site.earlyArguments;
    const outcome = await root.runLocking([...applyArguments(settings), ...variables, plan.file], {
        onLogLine: (line) => log.info(line),
    });
    if (outcome.ok && !outcome.diagnostics.some(({ severity }) => severity === 'warning'))
        return;
    const pushed = await pushErroredState(root.site, outcome, root.options);
    await root.stateIfReadable();
    root.logWarnings(outcome);
    if (!outcome.ok)
        throw explain(root, outcome, pushed);
}
function explain(root, outcome, pushed) {
    const failure = root.failure('apply-failed', 'apply', outcome);
    const cancelled = root.options.signal.aborted;
    const reason = cancelled ? 'cancelled' : failure.reason;
    const unfinished = inFlight(outcome.events);
    const notes = [
        ...(unfinished.length > 0 ? [inFlightWarning(unfinished)] : []),
        ...(lockWasLeft(outcome) ? ['The lock could not be released; the next plan gives its id.'] : []),
    ];
    const worded = (message, fix = failure.fix) => new core_failure/* Failure */.HR(reason, [message, ...notes].join(' '), {
        fix,
        detail: cancelled ? undefined : failure.detail,
    });
    if (pushed === 'kept') {
        return worded(`Terraform could not write its state, which is kept in ${root.site.keepAt}.`, keptStateAdvice(root.site.keepAt));
    }
    if (pushed === 'pushed') {
        return worded('Terraform could not write its state at first; a second push saved it.', 'Run the apply again to finish it.');
    }
    if (!cancelled)
        return worded(failure.message);
    return worded(`The apply was cancelled. Terraform saved its state${lockWasLeft(outcome) ? '' : ' and freed the lock'}.`);
}

// EXTERNAL MODULE: ./src/terraform/config/backend.ts
var config_backend = __webpack_require__(2195);
// EXTERNAL MODULE: ./src/terraform/config/bundled-module.ts
var bundled_module = __webpack_require__(4547);
// EXTERNAL MODULE: ./src/core/terraform-settings.ts
var terraform_settings = __webpack_require__(5885);
;// CONCATENATED MODULE: ./src/terraform/earlier-revision.ts




/** The settings that run another checkout's code, with recorded inputs, on today's state. */
function settingsAt(today, checkout, inputs) {
    const { settings } = today.options;
    // A file that git does not hold, such as one that a step writes from a secret, exists only today.
    const locate = (name) => {
        const committed = external_node_path_default().resolve(checkout, name);
        return external_node_fs_default().existsSync(committed) ? committed : external_node_path_default().resolve(settings.repository, name);
    };
    const earlier = {
        ...settings,
        repository: checkout,
        directory: settings.module
            ? settings.directory
            : external_node_path_default().resolve(checkout, (0,terraform_settings/* portablePath */.T)(settings.repository, settings.directory)),
        varFiles: inputs.varFiles.map(locate),
        workspace: today.workspace() === 'default' ? settings.workspace : today.workspace(),
    };
    const { type, config } = (0,config_backend/* readActiveBackend */.bj)(today.work.dataDirectory) ?? { type: 'local', config: {} };
    if (type !== 'local')
        return earlier;
    // A relative path would lead into the other checkout, to an empty state.
    return { ...earlier, backend: type, backendConfig: (0,config_backend/* anchoredPaths */.lB)(config, today.work.directory) };
}

// EXTERNAL MODULE: ./node_modules/@actions/exec/lib/exec.js + 1 modules
var exec = __webpack_require__(1955);
// EXTERNAL MODULE: ./src/terraform/install/vendors.ts
var vendors = __webpack_require__(5063);
// EXTERNAL MODULE: ./node_modules/semver/functions/satisfies.js
var satisfies = __webpack_require__(8011);
var satisfies_default = /*#__PURE__*/__webpack_require__.n(satisfies);
// EXTERNAL MODULE: ./src/core/input-reader.ts
var input_reader = __webpack_require__(4471);
;// CONCATENATED MODULE: ./src/terraform/install/version.ts






/** The oldest release with the machine-readable output that is read. */
const SUPPORTED = '>=1.0.0';
const CLAUSE = /^(~>|>=|<=|!=|[=<>^~])?\s*v?(\d+(?:\.\d+){0,2})((?:\.[x*]){1,2}|-[\w.]+)?$/i;
const EXPECTED = 'a version such as 1.9.8, a constraint such as ~> 1.9, or latest';
function wantedVersion(settings, required) {
    const [source, written] = settings.version
        ? ['terraform-version', settings.version]
        : (versionFile(settings) ?? []);
    const text = (0,words/* unquote */._n)(written ?? '').trim();
    if (source !== undefined && !/^(latest(-allowed)?|min-required)$/i.test(text))
        return parseWish(source, text);
    const latest = /^latest/i.test(text);
    // Terraform itself reports a required_version that is malformed.
    const clauses = required
        .flatMap((constraint) => constraint.split(','))
        .filter((clause) => CLAUSE.test(clause.trim()));
    if (clauses.length === 0)
        return { description: latest ? 'latest' : 'any version', latest };
    return { ...parseWish('required_version', clauses.join()), latest };
}
function parseWish(source, text) {
    const clauses = text.split(/,|(?<=[\dx*])\s+(?=[<>=!~^])/).map((clause) => CLAUSE.exec(clause.trim()));
    const tests = clauses.map((clause) => {
        if (!clause)
            throw (0,input_reader/* notValid */._)(source, text, EXPECTED);
        const [, operator = '', numbers = '', suffix = ''] = clause;
        return toTest(operator, numbers, suffix.startsWith('-') ? suffix : '');
    });
    const exact = /^=?\s*v?(\d+\.\d+\.\d+(?:-[\w.]+)?)$/i.exec(text.trim())?.[1];
    if (exact !== undefined && !satisfies_default()(exact, SUPPORTED, { includePrerelease: true })) {
        throw (0,input_reader/* notValid */._)(source, text, 'version 1.0.0 or later');
    }
    return {
        description: `${text} (from ${source})`,
        exact,
        latest: false,
        accepts: (version) => version === exact || (satisfies_default()(version, SUPPORTED) && tests.every((test) => test(version))),
    };
}
function toTest(operator, numbers, prerelease) {
    const parts = numbers.split('.');
    // Terraform reads a missing number as 0, where npm reads it as any.
    const full = [...parts, '0', '0'].slice(0, 3).join('.') + prerelease;
    if (operator === '!=')
        return (version) => version !== full;
    const ranges = {
        '': numbers + prerelease,
        '~': `~${numbers}`,
        '~>': `${parts.length === 3 ? '~' : '^'}${full}`,
    };
    return (version) => satisfies_default()(version, ranges[operator] ?? operator + full);
}
/** The nearest file that names a version, from the root up to the top of the repository. */
function versionFile({ tool, directory, repository }) {
    const plugin = tool === 'tofu' ? 'opentofu' : 'terraform';
    for (let folder = directory;; folder = external_node_path_default().dirname(folder)) {
        const [own] = linesOf(external_node_path_default().join(folder, `.${plugin}-version`));
        if (own !== undefined)
            return [`.${plugin}-version`, own];
        const entry = linesOf(external_node_path_default().join(folder, '.tool-versions'))
            .map((line) => line.split(/\s+/))
            .find(([name]) => name === plugin)?.[1];
        if (entry !== undefined && entry !== 'system')
            return ['.tool-versions', entry];
        if (folder === repository || folder === external_node_path_default().dirname(folder))
            return undefined;
    }
}
function linesOf(file) {
    if (!external_node_fs_default().existsSync(file))
        return [];
    return (0,text_file/* readTextFile */.Gu)('terraform-version', file, 1)
        .split(/[\r\n]/)
        .map((line) => line.replace(/#.*/, '').trim())
        .filter((line) => line !== '');
}

;// CONCATENATED MODULE: ./src/terraform/install/binary.ts







const MAX_WRAPPER_BYTES = 16 * 1024 * 1024;
/** The path of a binary that fits: one on PATH, else one in the tool cache, else a verified download. */
async function findBinary(options, required) {
    const { settings, env, log } = options;
    const wish = wantedVersion(settings, required);
    for (const binary of wish.latest ? [] : binariesOnPath(settings.tool, env)) {
        if (wish.accepts && !wish.accepts((await versionOf(binary, options)) ?? ''))
            continue;
        log.info(`Using ${binary}, which fits ${wish.description}.`);
        return binary;
    }
    const { install } = await Promise.all(/* import() */[__webpack_require__.e(805), __webpack_require__.e(691)]).then(__webpack_require__.bind(__webpack_require__, 7691));
    return install(wish, options);
}
function binariesOnPath(tool, env) {
    const folders = (env.PATH ?? env.Path ?? '')
        .split((external_node_path_default()).delimiter)
        .filter((folder) => external_node_path_default().isAbsolute(folder));
    return [...new Set(folders)].flatMap((folder) => {
        // The vendors' set-up actions rename the binary so, and put a wrapper that garbles its output in its place.
        const candidates = [`${tool}-bin`, tool].map((name) => external_node_path_default().join(folder, (0,vendors/* executableName */.IK)(name)));
        return candidates
            .filter(isExecutable)
            .filter((file) => !isNodeScript(file))
            .slice(0, 1);
    });
}
function isExecutable(file) {
    try {
        external_node_fs_default().accessSync(file, (external_node_fs_default()).constants.X_OK);
        return external_node_fs_default().statSync(file).isFile();
    }
    catch {
        return false;
    }
}
function isNodeScript(file) {
    return external_node_fs_default().statSync(file).size < MAX_WRAPPER_BYTES && /^#!.*\bnode\b/.test(external_node_fs_default().readFileSync(file, 'latin1'));
}
/** Undefined for a binary that does not run, such as a version manager's shim with nothing behind it. */
async function versionOf(binary, { settings, env }) {
    // The first argument is a command line, in which a space would end the path.
    const run = (0,exec/* getExecOutput */.H)(`"${binary}"`, ['version', '-json'], {
        cwd: settings.directory,
        env: terraformEnvironment(env, { TF_CLI_ARGS: '' }),
        silent: true,
    });
    const version = (0,core_json/* member */.Dc)((0,core_json/* tryParseJson */.Bl)((await run.catch(() => ({ stdout: '' }))).stdout), 'terraform_version');
    return typeof version === 'string' ? version : undefined;
}

// EXTERNAL MODULE: ./src/terraform/state.ts
var state = __webpack_require__(3505);
// EXTERNAL MODULE: ./src/terraform/secrets.ts
var terraform_secrets = __webpack_require__(5613);
;// CONCATENATED MODULE: ./src/terraform/plan/plan-json.ts

/** Undefined when nothing happens to the resource. */
function actionOf({ mode, change, previous_address }) {
    if (mode !== 'managed')
        return undefined;
    if (change.actions.length > 1)
        return 'replace';
    const action = ['create', 'update', 'delete', 'forget'].find((known) => known === change.actions[0]);
    if (action !== undefined)
        return action;
    if (change.importing !== undefined)
        return 'import';
    return previous_address === undefined ? undefined : 'move';
}
/** A targeted plan leaves out the outputs that it does not reach, and state keeps no null one. */
function plannedOutputs(prior, changes) {
    const kept = Object.entries(prior).filter(([name]) => !Object.hasOwn(changes, name));
    const planned = Object.entries(changes)
        .map(([name, { after, after_unknown, after_sensitive }]) => {
        const output = {
            value: after ?? null,
            sensitive: after_sensitive === true,
            unknown: after_unknown === true,
        };
        return [name, output];
    })
        .filter(([, { value, unknown }]) => unknown || value !== null);
    return Object.fromEntries([...kept, ...planned]);
}
function sensitiveVariables(plan) {
    const declared = Object.entries(plan.configuration?.root_module?.variables ?? {});
    return declared.filter(([, { sensitive }]) => sensitive).map(([name]) => name);
}
/** Those of the prior state are registered when it is read. */
function registerPlanSecrets(plan, secretNames, secrets) {
    for (const name of secretNames)
        secrets.addGiven(plan.variables?.[name]?.value);
    const resources = [...(plan.resource_changes ?? []), ...(plan.resource_drift ?? [])];
    for (const change of [
        ...resources.map(({ change }) => change),
        ...Object.values(plan.output_changes ?? {}),
    ]) {
        secrets.add((0,terraform_secrets/* markedValues */.lp)(change.before, change.before_sensitive));
        secrets.add((0,terraform_secrets/* markedValues */.lp)(change.after, change.after_sensitive));
    }
}

;// CONCATENATED MODULE: ./src/terraform/plan/differences.ts


/** In the order of their paths. */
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
        if (!pending && (0,external_node_util_.isDeepStrictEqual)(before, after))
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
        // A whole collection stands as one leaf here, and a part of it may be marked.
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
/** Undefined unless both sides are collections of one kind, or absent. */
function keysOf(before, after, unknown) {
    const present = [before, after].filter((side) => side !== undefined);
    if (present.length === 0)
        return undefined;
    if (present.every((side) => Array.isArray(side))) {
        return Array.from({ length: Math.max(...present.map((side) => side.length)) }, (_, index) => index);
    }
    if (!present.every(core_json/* isObject */.Gv))
        return undefined;
    return [
        ...new Set([...present, (0,core_json/* isObject */.Gv)(unknown) ? unknown : {}].flatMap((side) => Object.keys(side))),
    ].sort();
}
function descend(sides, key) {
    return {
        before: (0,core_json/* member */.Dc)(sides.before, key),
        after: (0,core_json/* member */.Dc)(sides.after, key),
        after_unknown: (0,core_json/* member */.Dc)(sides.after_unknown, key),
        before_sensitive: (0,core_json/* member */.Dc)(sides.before_sensitive, key),
        after_sensitive: (0,core_json/* member */.Dc)(sides.after_sensitive, key),
    };
}
function holdsTrue(marks) {
    return (marks === true || (typeof marks === 'object' && marks !== null && Object.values(marks).some(holdsTrue)));
}
/** Such as `version[0].instance_template` or `labels["app.kubernetes.io/name"]`. */
function formatPath(path) {
    return path
        .map((step) => typeof step === 'string' && /^[a-z_][\w-]*$/i.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`)
        .join('')
        .replace(/^\./, '');
}
function startsWith(path, prefix) {
    return prefix.every((step, index) => path[index] === step);
}

;// CONCATENATED MODULE: ./src/terraform/plan/attributes.ts

/** Scripts often hold secrets that nobody marked. */
const SCRIPT = /(?<![a-z])script|user[-_]?data|custom_data|cloud[-_]?(init|config)/i;
function describeAttributes(action, found, replacePaths, secrets) {
    if (action === 'delete' || action === 'forget')
        return [];
    return found.flatMap((difference) => {
        const forces = replacePaths.some((path) => startsWith(difference.path, path) || startsWith(path, difference.path));
        // Every computed attribute of a new object is unknown, which says nothing.
        if (action !== 'update' && difference.unknown && !forces)
            return [];
        if (action === 'replace' && !forces && isFilledInZero(difference))
            return [];
        return { ...describe(difference, secrets), ...(forces && { forcesReplacement: true }) };
    });
}
/** Providers store a zero value for what was never set, and a new object starts without it. */
function isFilledInZero({ before, after, sensitive }) {
    return !sensitive && after === undefined && (before === '' || before === 0);
}
function describe({ path, before, after, unknown, sensitive }, secrets) {
    const name = secrets.conceal(formatPath(path));
    const show = (value, isSensitive = false) => {
        if (isSensitive)
            return '(sensitive)';
        if (value === undefined)
            return undefined;
        if (SCRIPT.test(name) || holdsScript(value))
            return '(hidden)';
        return concealedJson(value, (text) => secrets.conceal(text));
    };
    return {
        path: name,
        before: show(before, sensitive?.before),
        after: unknown ? '(known after apply)' : show(after, sensitive?.after),
    };
}
/** A collection stands as one value when it becomes unknown, and may have a script among its members. */
function holdsScript(value) {
    if (typeof value === 'string')
        return /^\s*(#!\s*\/|#cloud-config)/.test(value);
    if (typeof value !== 'object' || value === null)
        return false;
    return Object.entries(value).some(([key, item]) => SCRIPT.test(key) || holdsScript(item));
}
/** JSON with sorted keys, in which `conceal` has had its way with every key, string and number. */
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

;// CONCATENATED MODULE: ./src/terraform/plan/recorded-inputs.ts



/** @param open The values of the variables that are neither secret nor declared sensitive. */
function recordedInputs(settings, given, open, secrets) {
    // An open variable may hold a copy of a secret, or feed an attribute that its provider marks.
    const isSafe = (value) => !(0,core_json/* scalarsIn */.PX)(value).some((text) => secrets.all.has(text)) &&
        concealedJson(value, (text) => secrets.given.conceal(text)) === concealedJson(value, String);
    const names = [...given.values.keys()];
    const safe = new Set(names.filter((name) => Object.hasOwn(open, name) && isSafe(open[name])));
    return {
        varFiles: settings.varFiles.map((file) => (0,terraform_settings/* portablePath */.T)(settings.repository, file)),
        variables: Object.fromEntries([...safe].map((name) => [name, open[name]])),
        withheld: names.filter((name) => !safe.has(name)),
    };
}

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./src/terraform/config/declarations.ts
var declarations = __webpack_require__(4494);
;// CONCATENATED MODULE: ./src/terraform/plan/source-files.ts



const SCRIPT_ENDING = String.raw `\.(?:tftpl|tpl|tmpl|j2|sh|bash|ps1|bat|cmd|py|ya?ml|cfg|conf|service|ign)`;
const IS_SCRIPT = new RegExp(`${SCRIPT_ENDING}$`, 'i');
/** A function that reads a file: what stands before it, its name, the literal start of its path, and what follows. */
const FILE_CALL = /(sensitive\(\s*|credentials\s*=\s*)?\b(templatefile|fileset|file(?:base64)?(?:md5|sha\d+)?)\(\s*(?:\\?"((?:\$\{path\.\w+\}|[^"\\$\n])*)(\\?"\s*[,)])?)?/g;
const WORD = /(?:\$\{path\.\w+\})?[\w./-]+/g;
/**
 * The files that decide what a module deploys: its configuration, the files that it reads, and the
 * scripts that it names. Where it computes a path, every script or template that the path may lead to.
 */
function sourceFiles(directory, root) {
    const files = new Set((0,declarations/* configurationFiles */.K)(directory));
    const searched = new Set();
    const add = (file) => {
        if (isFile(file))
            files.add(file);
    };
    const search = (folder) => {
        if (!searched.has(folder))
            scriptsUnder(folder).forEach(add);
        searched.add(folder);
    };
    const resolve = (written) => external_node_path_default().resolve(root, written.replace(/\$\{path\.(\w+)\}/g, (_, which) => (which === 'module' ? directory : root)));
    // A set visits what is added meanwhile, so a template's own references are followed too.
    for (const file of files) {
        if (!/\.(tf|tofu)(\.json)?$/.test(file) && !IS_SCRIPT.test(file))
            continue;
        const text = external_node_fs_default().readFileSync(file, 'utf8');
        for (const [, secretUse, name, start, closed] of text.matchAll(FILE_CALL)) {
            const isWholePath = start !== undefined && closed !== undefined;
            if (isWholePath && name === 'fileset')
                search(resolve(start));
            else if (isWholePath) {
                if (secretUse === undefined || IS_SCRIPT.test(start))
                    add(resolve(start));
            }
            else if (secretUse?.startsWith('credentials') !== true) {
                search(start ? external_node_path_default().dirname(resolve(`${start}_`)) : directory);
            }
        }
        for (const [word] of text.matchAll(WORD))
            if (IS_SCRIPT.test(word))
                add(resolve(word));
    }
    return [...files];
}
/** The scripts and templates that variables name. */
function namedScripts(values, root) {
    return values
        .filter((value) => IS_SCRIPT.test(value))
        .map((value) => external_node_path_default().resolve(root, value))
        .filter(isFile);
}
function scriptsUnder(folder) {
    if (!statOf(folder)?.isDirectory() || folder === external_node_path_default().parse(folder).root)
        return [];
    return external_node_fs_default().readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
        const item = external_node_path_default().join(folder, entry.name);
        if (entry.name.startsWith('.') || entry.name === 'node_modules')
            return [];
        if (entry.isDirectory())
            return scriptsUnder(item);
        return IS_SCRIPT.test(item) ? [item] : [];
    });
}
function isFile(file) {
    return statOf(file)?.isFile() ?? false;
}
/** A guessed path may be too long, or lead through a file. */
function statOf(item) {
    return external_node_fs_default().existsSync(item) ? external_node_fs_default().statSync(item) : undefined;
}

;// CONCATENATED MODULE: ./src/terraform/plan/sources.ts









/**
 * What can change behind a sensitive or unknown value: the open variables, and the files of the root
 * and its modules. Files are named from `top`.
 */
function planSources({ directory, dataDirectory }, top, variables) {
    const sources = new Map(Object.entries(variables).map(([name, value]) => [`var.${name}`, value]));
    const addFiles = (files) => {
        for (const file of files) {
            if (external_node_path_default().basename(file) === working_directory/* OVERRIDE_FILE */.KY)
                continue;
            const name = (0,terraform_settings/* portablePath */.T)(top, file);
            // How far a file outside lies from the checkout differs between runners.
            sources.set(`file:${name.startsWith('../') ? `../${external_node_path_default().basename(file)}` : name}`, contentOf(file));
        }
    };
    addFiles(namedScripts((0,core_json/* scalarsIn */.PX)(variables), directory));
    const seen = new Set();
    for (const { Key: key, Dir: written } of installedModules(dataDirectory)) {
        const folder = external_node_path_default().resolve(directory, written);
        if (seen.has(folder) || !external_node_fs_default().existsSync(folder))
            continue;
        seen.add(folder);
        const files = sourceFiles(folder, directory);
        if (!folder.startsWith(dataDirectory + (external_node_path_default()).sep))
            addFiles(files);
        // A downloaded module may follow a branch or a range of versions. All its files are one part.
        else
            sources.set(`file:module.${key}`, Object.fromEntries(files.map((file) => [(0,terraform_settings/* portablePath */.T)(folder, file), contentOf(file)])));
    }
    return sources;
}
function installedModules(dataDirectory) {
    const manifest = external_node_path_default().join(dataDirectory, 'modules', 'modules.json');
    if (!external_node_fs_default().existsSync(manifest))
        return [{ Key: '', Dir: '.' }];
    return JSON.parse(external_node_fs_default().readFileSync(manifest, 'utf8')).Modules;
}
function contentOf(file) {
    const bytes = external_node_fs_default().readFileSync(file);
    return (0,external_node_buffer_.isUtf8)(bytes) ? (0,text_file/* decodeText */.g7)(bytes) : (0,external_node_crypto_.createHash)('sha256').update(bytes).digest('hex');
}

// EXTERNAL MODULE: ./src/terraform/fleet-types.ts
var fleet_types = __webpack_require__(6692);
;// CONCATENATED MODULE: ./src/terraform/plan/plan-id.ts





const ID_LENGTH = 16;
const PART_LENGTH = 8;
/** Collects what a reviewer agrees to, and hashes it. No sensitive value and no path of this run enters. */
class PlanIdentity {
    secrets;
    hashes = new Map();
    folders;
    /** @param folders Folders whose path differs between runs, by a name that does not. */
    constructor(secrets, folders) {
        this.secrets = secrets;
        this.folders = Object.entries(folders)
            .flatMap(([name, folder]) => [folder, folder.replaceAll('\\', '/')].map((form) => [form, `<${name}>`]))
            .sort(([a], [b]) => b.length - a.length);
    }
    addResource({ address, previous_address, change }, action, found) {
        const id = (0,core_json/* member */.Dc)(change.before_sensitive, 'id') === true ? null : (0,core_json/* member */.Dc)(change.before, 'id');
        const goesAway = action === 'delete' || action === 'forget';
        // A replacement is a new object, so all of it counts; how the old one has drifted does not.
        const whole = action === 'replace' ? differences({ ...change, before: null, before_sensitive: false }) : [];
        const leaves = action === 'replace' ? [...found.filter(isStable), ...whole] : found;
        const content = [
            change.actions,
            previous_address,
            change.importing,
            id,
            goesAway ? [] : leaves.map(canonical),
        ];
        this.add(address, content, this.secrets.all);
    }
    addOutput(name, found) {
        this.add(`output.${name}`, found.map(canonical), this.secrets.all);
    }
    /** For variables and files. A script that Terraform marks must still count, so only given secrets are left out. */
    addSource(key, content) {
        this.add(key, content, this.secrets.given);
    }
    finish(stackKey) {
        const parts = [...this.hashes]
            .map(([key, hashes]) => [key, sha256(hashes.sort().join())])
            .sort(([a], [b]) => (a < b ? -1 : 1));
        return {
            id: sha256(JSON.stringify([stackKey, parts])).slice(0, ID_LENGTH),
            parts: Object.fromEntries(parts.map(([key, hash]) => [key, hash.slice(0, PART_LENGTH)])),
        };
    }
    add(key, content, secrets) {
        const json = concealedJson(content, (text) => this.withoutFolders(secrets.conceal(text)));
        const name = this.secrets.given.conceal(key);
        this.hashes.set(name, [...(this.hashes.get(name) ?? []), sha256(json)]);
    }
    withoutFolders(text) {
        return this.folders.reduce((result, [folder, name]) => result.replaceAll(folder, name), text);
    }
}
function canonical(leaf) {
    return [leaf.path, isStable(leaf) ? leaf.before : null, leaf.after, leaf.unknown, leaf.sensitive];
}
/** False when the old value is a computed one, or a size that an autoscaler may have set. */
function isStable({ path, unknown }) {
    return !unknown && !fleet_types/* SIZE_ATTRIBUTES */.im.has(String(path.at(-1)));
}
function sha256(text) {
    return (0,external_node_crypto_.createHash)('sha256').update(text).digest('hex');
}

;// CONCATENATED MODULE: ./src/terraform/plan/rolls.ts



const MIG = {
    causes: [
        [/^version\b/, 'new instance template'],
        [/^all_instances_config\b/, 'new instance settings'],
    ],
    rollsByItself: (values) => (0,core_json/* valueAt */.fK)(values, 'update_policy', 0, 'type') !== 'OPPORTUNISTIC',
    size: (values) => (0,core_json/* member */.Dc)(values, 'target_size'),
};
const RULES = {
    ...Object.fromEntries(fleet_types/* MIG_TYPES */.w6.map((type) => [type, MIG])),
    google_container_node_pool: {
        causes: [
            [/^version$/, 'new Kubernetes version'],
            [
                /^node_config\[0\]\.(machine_type|image_type|disk_|kubelet_config|linux_node_config|workload_metadata)/,
                'new node settings',
            ],
        ],
        size(values) {
            const [perZone, zones] = [(0,core_json/* member */.Dc)(values, 'node_count'), (0,core_json/* member */.Dc)(values, 'node_locations')];
            return typeof perZone === 'number' && Array.isArray(zones) ? perZone * zones.length : undefined;
        },
    },
    aws_autoscaling_group: {
        causes: [
            [/^(launch_template|mixed_instances_policy)\b/, 'new launch template version'],
            [/^launch_configuration$/, 'new launch configuration'],
        ],
        rollsByItself: (values) => (0,core_json/* valueAt */.fK)(values, 'instance_refresh', 0) !== undefined,
        size: (values) => (0,core_json/* member */.Dc)(values, 'desired_capacity'),
    },
    aws_eks_node_group: {
        causes: [
            [/^launch_template\b/, 'new launch template version'],
            [/^(release_)?version$/, 'new Kubernetes release'],
        ],
        size: (values) => (0,core_json/* valueAt */.fK)(values, 'scaling_config', 0, 'desired_size'),
    },
};
/** Undefined unless the change replaces or creates a fleet's instances. */
function rollOf({ address, type, change }, action, found) {
    const rules = RULES[type];
    const cause = rules && causeOf(rules, action, change.after, found);
    if (rules === undefined || cause === undefined)
        return undefined;
    const nameKey = type === 'aws_eks_node_group' ? 'node_group_name' : 'name';
    const name = (0,core_json/* member */.Dc)(change.after_sensitive, nameKey) === true ? undefined : (0,core_json/* member */.Dc)(change.after, nameKey);
    const size = rules.size(change.after) ?? rules.size(change.before);
    return {
        address,
        name: typeof name === 'string' ? name : address,
        instances: typeof size === 'number' ? size : undefined,
        cause,
    };
}
function causeOf(rules, action, values, found) {
    if (action === 'create')
        return 'new group';
    if (action === 'replace')
        return 'the group is replaced';
    if (action !== 'update' || rules.rollsByItself?.(values) === false)
        return undefined;
    const paths = found.map(({ path }) => formatPath(path));
    return rules.causes.find(([pattern]) => paths.some((path) => pattern.test(path)))?.[1];
}

;// CONCATENATED MODULE: ./src/terraform/plan/summary.ts






/** The plan's secrets must be registered first. */
function summarizePlan(plan, context) {
    const { secrets, destroy } = context;
    const identity = new PlanIdentity(secrets, context.folders);
    const changes = [];
    const rolls = [];
    for (const resource of plan.resource_changes ?? []) {
        const action = actionOf(resource);
        if (action === undefined)
            continue;
        const { address, type, change, previous_address: movedFrom } = resource;
        const found = differences(change);
        const attributes = describeAttributes(action, found, change.replace_paths ?? [], secrets.all);
        changes.push({ address, type, action, attributes, ...(movedFrom !== undefined && { movedFrom }) });
        identity.addResource(resource, action, found);
        const roll = rollOf(resource, action, found);
        if (roll)
            rolls.push(roll);
    }
    const outputs = summarizeOutputs(plan, identity, secrets);
    for (const [key, content] of context.sources)
        identity.addSource(key, content);
    if (destroy)
        identity.addSource('destroy', true);
    const hasChanges = changes.length + outputs.length > 0;
    return { ...identity.finish(context.stackKey), hasChanges, destroy, changes, outputs, rolls };
}
function summarizeOutputs(plan, identity, secrets) {
    const transition = ({ before, after }) => JSON.stringify([before, after]);
    const fleetDrift = new Set((plan.resource_drift ?? [])
        .filter(({ type }) => fleet_types/* FLEET_TYPES */.hs.has(type))
        .flatMap(({ change }) => differences(change)
        .filter(({ sensitive }) => !sensitive)
        .map(transition)));
    return Object.entries(plan.output_changes ?? {}).flatMap(([name, change]) => {
        if (change.actions[0] === 'no-op')
            return [];
        const found = differences(change);
        // An output that only passes on a fleet's new size is refresh noise.
        const intended = found.filter((difference) => !fleetDrift.has(transition(difference)));
        if (intended.length > 0 || found.length === 0)
            identity.addOutput(name, intended);
        const { before, after, after_unknown: unknown } = change;
        const whole = {
            path: [name],
            before: before ?? undefined,
            after: after ?? undefined,
            unknown: found.some((leaf) => leaf.unknown) || unknown === true,
        };
        const isSensitive = change.before_sensitive === true || change.after_sensitive === true;
        const sensitive = { before: whole.before !== undefined, after: whole.after !== undefined };
        return describe(isSensitive ? { path: [name], unknown: whole.unknown, sensitive } : whole, secrets.all);
    });
}

;// CONCATENATED MODULE: ./src/terraform/plan/planning.ts











/** Nothing is logged until the plan has been read, since only the plan says which values are secret. */
async function makePlan(root, request) {
    const { settings, log } = root.options;
    // Other plans show who wrote the state, which saves a process.
    if (settings.module && (request.destroy || request.targets?.length))
        checkOwner(root, await root.pullState());
    const file = external_node_path_default().join(root.work.folder, `${(0,external_node_crypto_.randomUUID)()}.tfplan`);
    const outcome = await root.runLocking([
        ...planArguments(settings, request, file),
        ...root.work.variableArguments,
    ]);
    if (!outcome.ok)
        throw await explainFailure(root, outcome, file);
    const plan = await readPlan(root, file);
    checkOwner(root, plan.priorState, plan.json.output_changes?.[bundled_module/* OWNER_OUTPUT */.wJ]?.before ?? null);
    const saved = describePlan(root, plan, request);
    for (const line of outcome.events.flatMap((event) => logLine(event) ?? []))
        log.info(line);
    root.logWarnings(outcome);
    return { file, ...saved };
}
function checkOwner({ options, work }, state, owner = state.outputs[bundled_module/* OWNER_OUTPUT */.wJ]?.value) {
    if (options.settings.module)
        (0,bundled_module/* refuseForeignState */.Km)(options.settings.module, work.root, owner, state);
}
async function readPlan(root, file) {
    const shown = await root.run(['show', '-json', '-no-color', ...root.site.earlyArguments, file], {
        returnsData: true,
    });
    if (!shown.ok)
        throw root.failure('plan-failed', 'show', shown);
    const json = JSON.parse(shown.data);
    const secretNames = new Set([...root.work.variables.secretNames, ...sensitiveVariables(json)]);
    registerPlanSecrets(json, secretNames, root.secrets);
    return { json, secretNames, priorState: (0,state/* readShownState */.Hq)(json.prior_state ?? {}, root.secrets.add) };
}
async function explainFailure(root, outcome, file) {
    // A failed plan is often saved all the same, with the secrets that its data sources had read.
    if (external_node_fs_default().existsSync(file))
        await readPlan(root, file).catch(() => undefined);
    checkOwner(root, await root.stateIfReadable());
    return root.failure('plan-failed', 'plan', outcome);
}
function describePlan(root, { json, priorState, secretNames }, request) {
    const { secrets, work } = root;
    const { settings, stack, env } = root.options;
    const open = Object.fromEntries(Object.entries(json.variables ?? {}).flatMap(([name, { value }]) => secretNames.has(name) ? [] : [[name, value]]));
    const sources = planSources(work, root.top, open);
    // The stack's key knows a backend file only by its name.
    const location = root.location();
    if (location.length > 0)
        sources.set('backend', location);
    const outputs = Object.entries(json.output_changes ?? {}).filter(([name]) => name !== bundled_module/* OWNER_OUTPUT */.wJ);
    const summary = summarizePlan({ ...json, output_changes: Object.fromEntries(outputs) }, {
        stackKey: stack.key,
        destroy: request.destroy ?? false,
        secrets,
        sources,
        folders: {
            session: work.folder,
            repository: settings.repository,
            ...(env.RUNNER_TEMP && { temp: env.RUNNER_TEMP }),
        },
    });
    const prior = (0,bundled_module/* withoutOwner */.k8)(priorState);
    return {
        summary,
        priorState: prior,
        outputs: plannedOutputs(prior.outputs, Object.fromEntries(outputs)),
        inputs: recordedInputs(settings, work.variables.plain, open, secrets),
    };
}

// EXTERNAL MODULE: ./src/core/stack.ts
var stack = __webpack_require__(3959);
// EXTERNAL MODULE: ./src/core/state.ts
var core_state = __webpack_require__(7066);
;// CONCATENATED MODULE: ./src/terraform/root.ts












/** A working directory with a binary: runs commands there, and words their failures. */
class Root {
    options;
    work;
    secrets;
    site;
    /** What file names are relative to: the repository, or the action for a bundled module. */
    top;
    quoting;
    constructor(options, work, secrets, binary, keepAt = external_node_path_default().join(options.settings.directory, ERRORED_STATE)) {
        this.options = options;
        this.work = work;
        this.secrets = secrets;
        const { directory, folder, litter } = work;
        const { workspace, module, repository } = options.settings;
        const env = {
            ...(module && { TF_DATA_DIR: '.terraform' }),
            ...(workspace && { TF_WORKSPACE: workspace }),
        };
        // Older releases refuse variables on any command but plan, so only a root that needs them gets them.
        const earlyArguments = work.root.evaluatesEarly ? work.variableArguments : [];
        this.site = { binary, directory, folder, litter, keepAt, env, earlyArguments };
        this.top = module ? folder : repository;
        this.quoting = {
            inputFiles: work.inputFiles,
            secretNames: work.variables.secretNames,
            pathOf: (file) => (file.startsWith('<') ? file : (0,terraform_settings/* portablePath */.T)(this.top, external_node_path_default().resolve(directory, file))),
            redact: (text) => options.redactor.redact(text),
        };
    }
    /** Such as `tofu plan`. */
    title(command) {
        return `${this.options.settings.tool} ${command}`;
    }
    async init() {
        const { log, env: job } = this.options;
        const env = this.providerCache();
        const args = [
            'init',
            '-input=false',
            '-no-color',
            ...this.work.backendArguments,
            ...this.site.earlyArguments,
        ];
        await log.group(this.title('init'), async () => {
            let outcome = await this.run(args, { env });
            // Terraform will not select a workspace that is new, but creates it on first use.
            if (!outcome.ok && /selected workspace .* does not exist/i.test(outcome.otherOutput)) {
                outcome = await this.run(args, { env: { ...env, TF_WORKSPACE: 'default' } });
            }
            for (const line of outcome.otherOutput.match(/^(- |Initializing|Downloading).*/gm) ?? [])
                log.info(line);
            if (!outcome.ok)
                throw this.failure('init-failed', 'init', outcome);
        });
        if (job.RUNNER_ENVIRONMENT === 'github-hosted' &&
            ((0,config_backend/* readActiveBackend */.bj)(this.work.dataDirectory)?.type ?? 'local') === 'local') {
            log.warning('The state is a local file, and this runner’s disk is wiped after the job. Use a remote backend.');
        }
    }
    /** Where the state is kept, as `init` settled it. */
    location() {
        const backend = (0,config_backend/* readActiveBackend */.bj)(this.work.dataDirectory);
        const place = backend ? (0,stack/* backendLocation */.CY)(backend.type, backend.config, this.options.settings) : [];
        return this.workspace() === 'default' ? place : [...place, `workspace=${this.workspace()}`];
    }
    /** With none named, it is the one that an earlier step selected. */
    workspace() {
        const { settings, env } = this.options;
        const selection = external_node_path_default().join(this.work.dataDirectory, 'environment');
        const selected = external_node_fs_default().existsSync(selection) ? external_node_fs_default().readFileSync(selection, 'utf8').trim() : '';
        return settings.workspace ?? (env.TF_WORKSPACE || selected || 'default');
    }
    async run(args, options = {}) {
        const { env, signal } = this.options;
        if (signal.aborted)
            throw this.cancelled(args[0] ?? '');
        return runTerraform(this.site, env, args, { signal, ...options });
    }
    /** For a command that takes the lock. */
    runLocking(args, options = {}) {
        const writesState = args[0] === 'apply';
        return this.run(args, {
            ...options,
            onStart: (started) => this.options.onProcess?.({ ...this.site, ...started, writesState }),
        });
    }
    /** Much cheaper than `show -json`, which starts every provider. */
    async pullState() {
        const outcome = await this.run(['state', 'pull', '-no-color', ...this.site.earlyArguments], {
            returnsData: true,
        });
        if (!outcome.ok)
            throw this.failure('init-failed', 'state pull', outcome);
        return outcome.data.trim() === '' ? core_state/* EMPTY_STATE */.W : (0,state/* parseState */.Bu)(outcome.data, this.secrets.add);
    }
    /**
     * The state, or the one that could not be written, for the secrets that an error may quote.
     * That error matters more than one in reading them.
     */
    async stateIfReadable() {
        const { keepAt } = this.site;
        try {
            return external_node_fs_default().existsSync(keepAt)
                ? (0,state/* parseState */.Bu)(external_node_fs_default().readFileSync(keepAt, 'utf8'), this.secrets.add)
                : await this.pullState();
        }
        catch {
            return core_state/* EMPTY_STATE */.W;
        }
    }
    logWarnings({ diagnostics }) {
        for (const diagnostic of diagnostics.filter(({ severity }) => severity === 'warning')) {
            // The rest are deprecations and the like, which would use up the step's ten annotations.
            if (/undeclared variable|^Check block/.test(diagnostic.summary)) {
                this.options.log.warning(`${headline(diagnostic, this.quoting)}: ${this.work.inputFiles.rename(diagnostic.detail?.split('\n')[0] ?? '')}`);
            }
            else
                this.options.log.info(quote(diagnostic, this.quoting));
        }
    }
    failure(reason, command, outcome) {
        if (this.options.signal.aborted && command !== 'apply')
            return this.cancelled(command);
        return commandFailure(reason, this.title(command), outcome, this.quoting);
    }
    cancelled(command) {
        return new core_failure/* Failure */.HR('cancelled', `The run was cancelled at ${this.title(command)}, which changed nothing.`);
    }
    /** Later steps and rollbacks of the job then find their providers on disk. */
    providerCache() {
        const { env } = this.options;
        const cache = env.TF_PLUGIN_CACHE_DIR || external_node_path_default().join((0,working_directory/* temporaryRoot */.is)(env), 'health-gate-providers');
        external_node_fs_default().mkdirSync(cache, { recursive: true });
        // Without a lock file Terraform would download again, only to learn checksums for a file that we discard.
        const hasLock = external_node_fs_default().existsSync(external_node_path_default().join(this.work.directory, working_directory/* LOCK_FILE */.FI));
        return {
            TF_PLUGIN_CACHE_DIR: cache,
            ...(!hasLock && { TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: '1' }),
        };
    }
}

;// CONCATENATED MODULE: ./src/terraform/index.ts













/** Checks the inputs, finds or installs the binary, and initialises the working directory. */
async function openTerraform(options) {
    const secrets = new terraform_secrets/* Secrets */.Sb(options.redactor);
    const work = (0,working_directory/* prepareDirectory */.v)(options, secrets);
    return initialise(work, async () => new Root(options, work, secrets, await findBinary(options, work.root.requiredVersions)));
}
function openEarlier(today, checkout, inputs) {
    const options = { ...today.options, settings: settingsAt(today, checkout, inputs) };
    const sensitive = [...today.work.variables.secretNames, ...(inputs.withheld ?? [])];
    const work = (0,working_directory/* prepareDirectory */.v)(options, today.secrets, { values: inputs.variables, sensitive });
    // Today's binary, since an older one may not read the state that today's has written.
    const root = new Root(options, work, today.secrets, today.site.binary, today.site.keepAt);
    return initialise(work, () => Promise.resolve(root), () => {
        const isLocal = (0,config_backend/* readActiveBackend */.bj)(work.dataDirectory)?.type === 'local' && options.settings.backend === 'local';
        if (isLocal || (0,external_node_util_.isDeepStrictEqual)(root.location(), today.location()))
            return;
        throw new core_failure/* Failure */.HR('init-failed', 'The earlier commit keeps its state somewhere else than this one does.');
    });
}
async function initialise(work, makeRoot, check) {
    try {
        const root = await makeRoot();
        await root.init();
        check?.();
        return toSession(root);
    }
    catch (error) {
        (0,working_directory/* removeLitter */.bN)(work.litter);
        throw error;
    }
}
function toSession(root) {
    const { log } = root.options;
    let applied = false;
    return {
        plan: (request) => log.group(root.title('plan'), () => makePlan(root, request)),
        async apply(plan) {
            refuseUnpushedState(root);
            applied = true;
            await log.group(root.title('apply'), () => applyPlan(root, plan));
        },
        async state() {
            const state = await root.pullState();
            checkOwner(root, state);
            return (0,bundled_module/* withoutOwner */.k8)(state);
        },
        async unlock(lockId) {
            // Only OpenTofu takes variables here.
            const variables = root.options.settings.tool === 'tofu' ? root.site.earlyArguments : [];
            const outcome = await root.run(['force-unlock', '-force', '-no-color', ...variables, '--', lockId]);
            if (!outcome.ok)
                throw root.failure('state-locked', 'force-unlock', outcome);
        },
        at: async (checkout, inputs) => openEarlier(root, checkout, inputs),
        close() {
            // The post step needs the initialised directory for one more push.
            if (!(applied && external_node_fs_default().existsSync(root.site.keepAt)))
                (0,working_directory/* removeLitter */.bN)(root.work.litter);
            return Promise.resolve();
        },
    };
}


/***/ }),

/***/ 5063:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IK: () => (/* binding */ executableName),
/* harmony export */   Pw: () => (/* binding */ archiveNames),
/* harmony export */   cL: () => (/* binding */ VENDORS)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3333);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6153);


const VENDORS = {
    terraform: {
        name: 'Terraform',
        url: 'https://releases.hashicorp.com',
        index: { url: 'https://releases.hashicorp.com/terraform/index.json', mirrored: 'terraform/index.json' },
        versionsIn(index) {
            const versions = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .member */ .Dc)(index, 'versions');
            return (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(versions) ? Object.keys(versions) : [];
        },
        folder: (version) => `terraform/${version}`,
        signatureSuffix: '.sig',
    },
    tofu: {
        name: 'OpenTofu',
        url: 'https://github.com/opentofu/opentofu/releases/download',
        // GitHub's API would need a token, and an Enterprise Server's token is not valid there.
        index: { url: 'https://get.opentofu.org/tofu/api.json', mirrored: 'api.json' },
        versionsIn(index) {
            const versions = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .member */ .Dc)(index, 'versions');
            return Array.isArray(versions) ? versions.map((version) => String((0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .member */ .Dc)(version, 'id'))) : [];
        },
        folder: (version) => `v${version}`,
        signatureSuffix: '.gpgsig',
    },
};
const SYSTEMS = { linux: 'linux', darwin: 'darwin', win32: 'windows' };
const ARCHITECTURES = { x64: 'amd64', arm64: 'arm64' };
/** The archives that run on a platform, best first. macOS and Windows emulate x64 where there is no arm64 build. */
function archiveNames(tool, version, platform, arch) {
    const [system, native] = [SYSTEMS[platform], ARCHITECTURES[arch]];
    if (system === undefined || native === undefined) {
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('install-failed', `${VENDORS[tool].name} cannot be downloaded for ${platform} on ${arch}.`, {
            fix: `Put a ${tool} binary on PATH in an earlier step.`,
        });
    }
    const builds = new Set(system === 'linux' ? [native] : [native, 'amd64']);
    return [...builds].map((build) => `${tool}_${version}_${system}_${build}.zip`);
}
function executableName(name) {
    return process.platform === 'win32' ? `${name}.exe` : name;
}


/***/ }),

/***/ 5613:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sb: () => (/* binding */ Secrets),
/* harmony export */   lp: () => (/* binding */ markedValues)
/* harmony export */ });
/* unused harmony export SecretSet */
/* harmony import */ var _core_redactor_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6883);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6153);


/** Below this a value is a flag or a count, which many innocent attributes equal. */
const MIN_WHOLE_LENGTH = 6;
/** Knows a set of secrets, and nothing else that a run may hide, so that a plan's id depends on no more. */
class SecretSet {
    redactor = new _core_redactor_js__WEBPACK_IMPORTED_MODULE_0__/* .Redactor */ .p();
    values = new Set();
    add(secret) {
        if (secret.length >= MIN_WHOLE_LENGTH)
            this.values.add(secret);
        this.redactor.add(secret);
    }
    has(text) {
        return this.values.has(text);
    }
    conceal(text) {
        return this.has(text) ? '***' : this.redactor.redact(text);
    }
}
/** The secrets that a session has met. The run's redactor hears of each at once. */
class Secrets {
    redactor;
    /** What the user supplied as secret. */
    given = new SecretSet();
    /** Those, and whatever Terraform marks. One secret in a script marks the whole script. */
    all = new SecretSet();
    constructor(redactor) {
        this.redactor = redactor;
    }
    addGiven(value) {
        for (const secret of (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .scalarsIn */ .PX)(value))
            this.given.add(secret);
        this.add(value);
    }
    add = (value) => {
        for (const secret of (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .scalarsIn */ .PX)(value)) {
            this.all.add(secret);
            this.redactor.add(secret);
        }
    };
}
/** The parts of a value that Terraform marks: `marks` is the same tree, with `true` leaves. */
function markedValues(value, marks) {
    if (marks === true)
        return [value];
    if (typeof marks !== 'object' || marks === null)
        return [];
    return Object.entries(marks).flatMap(([key, mark]) => markedValues((0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .member */ .Dc)(value, key), mark));
}


/***/ }),

/***/ 3505:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bu: () => (/* binding */ parseState),
/* harmony export */   Hq: () => (/* binding */ readShownState),
/* harmony export */   eA: () => (/* binding */ MAX_STATE_MIB)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3333);
/* harmony import */ var _core_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7066);
/* harmony import */ var _core_text_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(751);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6153);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5613);





const MAX_STATE_MIB = 256;
/** Reads `terraform show -json` or `terraform state pull`, and tells `onSecret` every value marked sensitive. */
function parseState(text, onSecret = () => undefined) {
    if (text.length > MAX_STATE_MIB * _core_text_file_js__WEBPACK_IMPORTED_MODULE_2__/* .MIB */ .D6)
        throw notState(`is larger than the limit of ${MAX_STATE_MIB} MiB`);
    const json = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .tryParseJson */ .Bl)(text.trim());
    if (!(0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(json))
        throw notState(text.trim() === '' ? 'is empty' : 'is not a JSON object');
    if ('planned_values' in json)
        throw notState('is a plan, not a state');
    if ('encrypted_data' in json)
        throw notState('is encrypted');
    if (!('format_version' in json) && json.version !== 4)
        throw notState('is not a state of Terraform 0.12 or later');
    try {
        return 'format_version' in json ? readShownState(json, onSecret) : readRawState(json, onSecret);
    }
    catch (error) {
        throw error instanceof TypeError ? notState('does not have the shape of a Terraform state') : error;
    }
}
function readShownState({ values }, onSecret) {
    if (values === undefined)
        return _core_state_js__WEBPACK_IMPORTED_MODULE_1__/* .EMPTY_STATE */ .W;
    const resources = [];
    const visit = (module) => {
        for (const { address, mode, type, values = {}, ...object } of module.resources ?? []) {
            tell(onSecret, (0,_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .markedValues */ .lp)(values, object.sensitive_values));
            if (isManaged(mode) && object.deposed_key === undefined)
                resources.push(toResource(address, type, values));
        }
        module.child_modules?.forEach(visit);
    };
    visit(values.root_module ?? {});
    return { resources, outputs: readOutputs(values.outputs, onSecret) };
}
function readRawState(state, onSecret) {
    const resources = [];
    for (const { module, mode, type, name, instances } of state.resources ?? []) {
        for (const { index_key: key, attributes: values = {}, ...object } of instances) {
            for (const path of object.sensitive_attributes ?? [])
                tell(onSecret, path.reduce(follow, values));
            if (!isManaged(mode) || object.deposed !== undefined)
                continue;
            const index = key === undefined ? '' : `[${JSON.stringify(key)}]`;
            resources.push(toResource(`${module ? `${module}.` : ''}${type}.${name}${index}`, type, values));
        }
    }
    return { resources, outputs: readOutputs(state.outputs, onSecret) };
}
/** A damaged entry must not pass for a data source, or its fleet would go unwatched. */
function isManaged(mode) {
    if (!['managed', 'data', 'ephemeral'].includes(mode))
        throw new TypeError('Not a mode.');
    return mode === 'managed';
}
function toResource(address, type, values) {
    if (typeof address === 'string' && typeof type === 'string' && (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(values))
        return { address, type, values };
    throw new TypeError('Not a resource.');
}
function follow(value, step) {
    return untyped((0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .member */ .Dc)(value, typeof step.value === 'string' ? step.value : step.value.value));
}
/** Raw state keeps an attribute of no fixed type beside its type. */
function untyped(value) {
    const isPair = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(value) && Object.keys(value).join() === 'value,type';
    return isPair ? value.value : value;
}
function readOutputs(outputs = {}, onSecret) {
    return Object.fromEntries(Object.entries(outputs).map(([name, { value, sensitive = false }]) => {
        if (sensitive)
            tell(onSecret, value);
        return [name, { value, sensitive }];
    }));
}
function tell(onSecret, value) {
    for (const secret of (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .scalarsIn */ .PX)(value))
        onSecret(secret);
}
function notState(problem) {
    return (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)('state', `${problem}.`, 'Give the output of `terraform show -json` or `terraform state pull`.');
}


/***/ }),

/***/ 8280:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  FI: () => (/* binding */ LOCK_FILE),
  KY: () => (/* binding */ OVERRIDE_FILE),
  v: () => (/* binding */ prepareDirectory),
  bN: () => (/* binding */ removeLitter),
  is: () => (/* binding */ temporaryRoot)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
var external_node_os_default = /*#__PURE__*/__webpack_require__.n(external_node_os_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(3333);
// EXTERNAL MODULE: ./src/terraform/config/assignments.ts
var assignments = __webpack_require__(113);
// EXTERNAL MODULE: ./src/terraform/config/backend.ts
var config_backend = __webpack_require__(2195);
// EXTERNAL MODULE: ./src/terraform/config/bundled-module.ts
var bundled_module = __webpack_require__(4547);
// EXTERNAL MODULE: ./src/terraform/config/declarations.ts
var declarations = __webpack_require__(4494);
// EXTERNAL MODULE: ./src/core/terraform-settings.ts
var terraform_settings = __webpack_require__(5885);
// EXTERNAL MODULE: ./src/core/words.ts
var words = __webpack_require__(7522);
;// CONCATENATED MODULE: ./src/terraform/config/variables.ts






function readVariables(settings, root, earlier) {
    const secret = (0,assignments/* parseAssignments */.k6)('secret-variables', settings.secretVariables ?? '');
    const today = (0,assignments/* parseAssignments */.k6)('variables', settings.variables ?? '');
    const files = settings.varFiles.map((file) => (0,assignments/* readAssignments */.FI)('var-file', file, (0,terraform_settings/* portablePath */.T)(settings.repository, file)));
    const secretNames = new Set([
        ...secret.values.keys(),
        ...root.sensitive.keys(),
        ...(earlier?.sensitive ?? []),
    ]);
    if (earlier === undefined) {
        refuseUndeclared(today, root);
        return { sources: [...files, today, secret], plain: today, secretNames };
    }
    const plain = (0,assignments/* parseAssignments */.k6)('variables', JSON.stringify(earlier.values));
    const sensitive = (0,assignments/* filterAssignments */.JB)(today, (name) => secretNames.has(name));
    return { sources: [...files, sensitive, plain, secret], plain, secretNames };
}
/** In a file Terraform only warns, and a misspelt name would deploy nothing and pass. */
function refuseUndeclared(variables, root) {
    const unknown = [...variables.values.keys()].filter((name) => !root.variables.has(name));
    if (unknown.length === 0 || !root.complete)
        return;
    const declared = (0,words/* listSome */.XT)([...root.variables].sort(), 60) || 'none';
    throw (0,failure/* invalidInput */.aY)('variables', `the configuration does not declare ${(0,words/* listSome */.XT)(unknown)}.`, `It declares: ${declared}.`);
}
/** Registers the value of every secret variable, wherever Terraform may take it from. */
function registerVariables({ sources, secretNames }, root, env, secrets) {
    const everywhere = [...sources, ...automaticFiles(root.directory)];
    for (const name of secretNames) {
        const fromEnv = env[`TF_VAR_${name}`] ?? '';
        const members = /^\s*[[{]/.test(fromEnv)
            ? leniently(() => (0,assignments/* parseAssignments */.k6)(name, `value = ${fromEnv}`))
            : [];
        secrets.addGiven([
            fromEnv,
            members.map(({ values }) => values.get('value')?.scalars),
            root.sensitive.get(name),
            everywhere.map(({ values }) => values.get(name)?.scalars),
        ]);
    }
}
function automaticFiles(directory) {
    return external_node_fs_default().readdirSync(directory)
        .filter((name) => /^(terraform|.*\.auto)\.tfvars(\.json)?$/.test(name))
        .flatMap((name) => leniently(() => (0,assignments/* readAssignments */.FI)('var-file', external_node_path_default().join(directory, name), name)));
}
/** For values that Terraform reads by itself, and complains about by itself. */
function leniently(read) {
    try {
        return [read()];
    }
    catch (error) {
        if (error instanceof failure/* Failure */.HR)
            return [];
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/terraform/working-directory.ts









const LOCK_FILE = '.terraform.lock.hcl';
/** Override files are merged in the order of their names, and this one must win. */
const OVERRIDE_FILE = 'zz_health_gate_override.tf.json';
function temporaryRoot(env) {
    return env.RUNNER_TEMP || external_node_os_default().tmpdir();
}
/** Checks every input that names a file, and registers the secrets among the inputs. */
function prepareDirectory(options, secrets, earlier) {
    const { directory } = options.settings;
    if (!external_node_fs_default().statSync(directory, { throwIfNoEntry: false })?.isDirectory()) {
        throw (0,failure/* invalidInput */.aY)('working-directory', `${directory} is not a folder.`, 'Check the path, and that the repository is checked out first.');
    }
    external_node_fs_default().mkdirSync(temporaryRoot(options.env), { recursive: true });
    const folder = external_node_fs_default().mkdtempSync(external_node_path_default().join(temporaryRoot(options.env), 'health-gate-'));
    try {
        return fillFolder(folder, options, secrets, earlier);
    }
    catch (error) {
        removeLitter([folder]);
        throw error;
    }
}
function removeLitter(litter) {
    for (const item of litter)
        external_node_fs_default().rmSync(item, { recursive: true, force: true, maxRetries: 3 });
}
function fillFolder(folder, { settings, env, modulesDirectory }, secrets, earlier) {
    const { module } = settings;
    const directory = module
        ? (0,bundled_module/* copyModule */.KO)(modulesDirectory, module, external_node_path_default().join(folder, 'terraform'))
        : checkRoot(settings.directory);
    const root = (0,declarations/* readDeclarations */.m)(directory);
    const variables = readVariables(settings, root, earlier);
    registerVariables(variables, { ...root, directory }, env, secrets);
    const backend = (0,config_backend/* readBackend */.h5)(settings, root.backend, secrets);
    if (backend.config.length > 0 && root.complete && (backend.override ?? root.backend) === undefined) {
        throw (0,failure/* invalidInput */.aY)('backend-config', 'has no backend to configure.', 'Set backend, or declare one in the root.');
    }
    // In the user's root the data stays at its usual place: `path.module` of a remote module lies in it.
    const dataDirectory = external_node_path_default().resolve(directory, (!module && env.TF_DATA_DIR) || '.terraform');
    const written = [dataDirectory, external_node_path_default().join(directory, LOCK_FILE), external_node_path_default().join(directory, OVERRIDE_FILE)];
    const litter = [...written.filter((item) => !external_node_fs_default().existsSync(item)), folder];
    writeOverride(directory, backend, module && (0,bundled_module/* providerPins */._g)(root));
    const inputFiles = new assignments/* InputFiles */.Cp(folder);
    const config = backend.config.map((item) => `-backend-config=${typeof item === 'string' ? item : inputFiles.write(item)}`);
    const sources = variables.sources.filter(({ values }) => values.size > 0);
    return {
        folder,
        directory,
        dataDirectory,
        root,
        variables,
        inputFiles,
        litter,
        // Without backend inputs, a backend that an earlier step initialised stays as it is.
        backendArguments: config.length > 0 || backend.override ? ['-reconfigure', ...config] : [],
        variableArguments: sources.map((source) => `-var-file=${inputFiles.write(source)}`),
    };
}
function checkRoot(directory) {
    // A job that was killed may have left one.
    external_node_fs_default().rmSync(external_node_path_default().join(directory, OVERRIDE_FILE), { force: true });
    if ((0,declarations/* configurationFiles */.K)(directory).length > 0)
        return directory;
    throw (0,failure/* invalidInput */.aY)('working-directory', `${directory} holds no .tf files.`, 'Check out the repository first, and name your root in working-directory or a bundled module in module.');
}
function writeOverride(directory, { override }, pins) {
    if (override === undefined)
        return;
    const terraform = { backend: { [override]: {} }, required_providers: pins };
    external_node_fs_default().writeFileSync(external_node_path_default().join(directory, OVERRIDE_FILE), JSON.stringify({ terraform }));
}


/***/ })

};
