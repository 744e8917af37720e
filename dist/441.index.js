export const id = 441;
export const ids = [441];
export const modules = {

/***/ 2195:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bj: () => (/* binding */ readActiveBackend),
/* harmony export */   h5: () => (/* binding */ readBackend),
/* harmony export */   lB: () => (/* binding */ anchoredPaths)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_backend_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41585);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83333);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(86153);
/* harmony import */ var _assignments_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90113);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17715);







function readBackend(settings, declared, secrets) {
    const values = new Map();
    const config = settings.backendConfig.map((item) => {
        if ('key' in item) {
            values.set(item.key, item.value);
            return `${item.key}=${item.value}`;
        }
        const found = (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .locateInput */ .Pn)(settings, item.file);
        if (!node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(found.file) && /=|:\s/.test(item.file)) {
            throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .invalidInput */ .aY)('backend-config', 'a line is neither key=value nor a file.');
        }
        // Each of the two files may name a state of its own.
        if (found.other !== undefined) {
            throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .invalidInput */ .aY)('backend-config', `${item.file} could mean ${found.name} or ${found.other}, since working-directory is a symbolic link.`, 'Give the absolute path of the one that you mean.');
        }
        const file = (0,_assignments_js__WEBPACK_IMPORTED_MODULE_4__/* .readAssignments */ .FI)('backend-config', found);
        // As a failed export leaves it. The backend's defaults would lead to another state.
        if (file.values.size === 0 && !file.hasBlocks)
            throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .invalidInput */ .aY)('backend-config', `${found.name} holds no settings.`, 'Fill it, or take it off the list.');
        for (const [key, { scalars }] of file.values)
            values.set(key, scalars.join());
        return file;
    });
    for (const [key, value] of values) {
        if (_core_backend_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .CREDENTIAL_KEY */ .sZ.test(key))
            secrets.addGiven(value);
        if (URL.canParse(value))
            secrets.addGiven(new URL(value).password);
    }
    // An override replaces the whole block, and with it the settings that the code holds.
    const override = settings.backend === declared ? undefined : settings.backend;
    if (settings.module !== undefined && override === undefined) {
        throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .invalidInput */ .aY)('backend', 'is required with module, or the state would be lost with the runner.', 'Set it to gcs, s3 or another backend type, and give its settings in backend-config.');
    }
    if (override === 'local')
        config.push(...localPaths(settings, values));
    return { override, config };
}
function localPaths({ directory, module }, values) {
    const file = values.get('path');
    if (!file)
        throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .invalidInput */ .aY)('backend-config', 'the local backend needs a path.', 'Add path=FILE.');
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
    if (!node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(file))
        return undefined;
    const record = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_6__/* .tryParseJson */ .Bl)(node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(file, 'utf8'));
    // A damaged record must not pass for a root with no backend, whose state is a local file.
    if (!(0,_core_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(record)) {
        throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('init-failed', `${file}, where init records the backend, is not valid JSON.`, {
            fix: 'Check that the disk is not full, and delete the file.',
        });
    }
    const [type, config] = [(0,_core_json_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(record, 'backend', 'type'), (0,_core_json_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(record, 'backend', 'config')];
    return typeof type === 'string' && (0,_core_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(config) ? { type, config } : undefined;
}


/***/ }),

/***/ 56928:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KO: () => (/* binding */ copyModule),
/* harmony export */   Km: () => (/* binding */ refuseForeignState),
/* harmony export */   _g: () => (/* binding */ providerPins),
/* harmony export */   k8: () => (/* binding */ withoutOwner),
/* harmony export */   wJ: () => (/* binding */ OWNER_OUTPUT)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83333);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77522);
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
function providerPins(root, tool) {
    const used = new Set(providersOf(root, tool));
    return Object.fromEntries(Object.entries(PROVIDER_PINS)
        .filter(([name]) => used.has(name))
        .map(([name, version]) => [name, { source: `hashicorp/${name}`, version }]));
}
function providersOf(module, tool) {
    return [
        ...module.providers,
        ...module.localModules.flatMap((folder) => providersOf((0,_declarations_js__WEBPACK_IMPORTED_MODULE_3__/* .readDeclarations */ .m2)(folder, tool), tool)),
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
/* harmony export */   K0: () => (/* binding */ configurationFiles),
/* harmony export */   ZG: () => (/* binding */ filesReadBy),
/* harmony export */   m2: () => (/* binding */ readDeclarations),
/* harmony export */   v_: () => (/* binding */ readBlocks)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_text_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80751);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86153);
/* harmony import */ var _hcl_tokens_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5267);
/* harmony import */ var _hcl_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18716);






const TOFU_ENDING = /\.tofu(\.json)?$/;
/** How many labels a block has in JSON syntax, where labels and attributes look alike. */
const JSON_LABELS = new Map([
    ['terraform', 0],
    ['backend', 1],
    ['cloud', 0],
    ['variable', 1],
]);
/** The configuration files of both tools. A plan's id covers them all. */
function configurationFiles(directory) {
    return node_fs__WEBPACK_IMPORTED_MODULE_0___default().readdirSync(directory)
        .filter((name) => /^[^.].*\.(tf|tofu)(\.json)?$/.test(name))
        .sort()
        .map((name) => node_path__WEBPACK_IMPORTED_MODULE_1___default().join(directory, name))
        .filter((file) => node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(file, { throwIfNoEntry: false })?.isFile());
}
/** Terraform ignores `.tofu` files. OpenTofu reads `x.tofu` in place of `x.tf`, and likewise in JSON. */
function filesReadBy(tool, directory) {
    const files = configurationFiles(directory);
    if (tool === 'terraform')
        return files.filter((file) => /\.tf(\.json)?$/.test(file));
    const replaced = new Set(files.filter((file) => TOFU_ENDING.test(file)).map((file) => file.replace(TOFU_ENDING, '.tf$1')));
    return files.filter((file) => !replaced.has(file));
}
function readDeclarations(directory, tool) {
    const files = filesReadBy(tool, directory).sort((a, b) => Number(isOverride(a)) - Number(isOverride(b)));
    const outlines = files.map(outline);
    const blocks = outlines.flatMap((found) => found ?? []);
    const ofType = (type, among = blocks) => among.filter((block) => block.type === type);
    const settings = ofType('terraform').flatMap((block) => block.blocks);
    const backend = settings.findLast(({ type }) => type === 'backend' || type === 'cloud');
    const isSensitive = (block) => ['sensitive', 'ephemeral'].some((flag) => (0,_hcl_js__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .e)(block, flag) === 'true');
    // An override file may give the default in one block, and the mark in another.
    const defaultsOf = (name) => ofType('variable')
        .filter(({ labels }) => labels.join() === name)
        .flatMap(({ attributes }) => attributes.get('default')?.scalars ?? []);
    return {
        complete: !outlines.includes(undefined),
        variables: new Set(ofType('variable').flatMap(({ labels }) => labels)),
        sensitive: new Map(ofType('variable')
            .filter(isSensitive)
            .map((block) => [block.labels.join(), defaultsOf(block.labels.join())])),
        hasEphemeral: ofType('variable').some((block) => (0,_hcl_js__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .e)(block, 'ephemeral') === 'true'),
        backend: backend && (backend.labels[0] ?? backend.type),
        requiredVersions: files.reduce((earlier, file, at) => {
            const own = ofType('terraform', outlines[at] ?? []).flatMap((block) => (0,_hcl_js__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .e)(block, 'required_version') ?? []);
            // The constraints of an override file replace all earlier ones.
            return isOverride(file) && own.length > 0 ? own : [...earlier, ...own];
        }, []),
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
/** The blocks of a module's files, as far as they can be outlined. */
function readBlocks(directory) {
    return configurationFiles(directory).flatMap((file) => outline(file) ?? []);
}
function isOverride(file) {
    return /(^|_)override\.(tf|tofu)(\.json)?$/.test(node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(file));
}
function outline(file) {
    const bytes = (0,_core_text_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readBytes */ .io)('working-directory', file);
    if (file.endsWith('.json')) {
        const json = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_5__/* .tryParseJson */ .Bl)((0,_core_text_file_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(bytes, `working-directory: ${file}`));
        return json === undefined ? undefined : jsonBlocks(json);
    }
    try {
        // In HCL, Terraform itself refuses bytes that are not UTF-8, except in comments, where they do no harm.
        return (0,_hcl_js__WEBPACK_IMPORTED_MODULE_4__/* .parseHcl */ .z)((0,_core_text_file_js__WEBPACK_IMPORTED_MODULE_2__/* .withLineFeeds */ .gX)(bytes.toString())).blocks;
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

/***/ 17715:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pn: () => (/* binding */ locateInput),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   Ye: () => (/* binding */ realPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_terraform_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85885);



/** The path with every symbolic link followed. One that does not exist stays as it is. */
function realPath(item) {
    return node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(item) ? node_fs__WEBPACK_IMPORTED_MODULE_0___default().realpathSync.native(item) : item;
}
function isWithin(folder, item) {
    const relative = node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(folder, item);
    return relative.split((node_path__WEBPACK_IMPORTED_MODULE_1___default().sep))[0] !== '..' && !node_path__WEBPACK_IMPORTED_MODULE_1___default().isAbsolute(relative);
}
/**
 * Finds a file as Terraform would from the working directory: after a symbolic link, `..` leads to the
 * parent of the link's target. If no file is there, `..` is read as the parent of the link itself.
 */
function locateInput({ repository, directory }, written) {
    const literal = node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(directory, written);
    // Joined as text, since path.join would remove each `..` before the file system sees it.
    const joined = node_path__WEBPACK_IMPORTED_MODULE_1___default().isAbsolute(written) ? written : `${directory}${(node_path__WEBPACK_IMPORTED_MODULE_1___default().sep)}${written}`;
    const followed = node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(joined)
        ? node_path__WEBPACK_IMPORTED_MODULE_1___default().join(realPath(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(joined)), node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(joined))
        : node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(realPath(directory), written);
    const isLiteral = node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(literal) && (!node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(followed) || realPath(literal) === realPath(followed));
    return isLiteral
        ? { file: literal, name: (0,_core_terraform_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .portablePath */ .T)(repository, literal) }
        : {
            file: followed,
            name: (0,_core_terraform_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .portablePath */ .T)(realPath(repository), followed),
            other: node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(literal) ? (0,_core_terraform_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .portablePath */ .T)(repository, literal) : undefined,
        };
}


/***/ }),

/***/ 88698:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ch: () => (/* binding */ readVariables),
/* harmony export */   gZ: () => (/* binding */ refuseUndeclared),
/* harmony export */   zt: () => (/* binding */ registerVariables)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83333);
/* harmony import */ var _core_text_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80751);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77522);
/* harmony import */ var _assignments_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90113);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17715);







function readVariables(settings, root, earlier) {
    const secret = withoutBlocks('secret-variables', (0,_assignments_js__WEBPACK_IMPORTED_MODULE_4__/* .parseAssignments */ .k6)('secret-variables', settings.secretVariables ?? ''));
    const today = withoutBlocks('variables', (0,_assignments_js__WEBPACK_IMPORTED_MODULE_4__/* .parseAssignments */ .k6)('variables', settings.variables ?? ''));
    const paths = settings.varFiles.map((file) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .locateInput */ .Pn)(settings, file));
    const files = paths.map((file) => withoutBlocks('var-file', (0,_assignments_js__WEBPACK_IMPORTED_MODULE_4__/* .readAssignments */ .FI)('var-file', file)));
    const warnings = [
        ...paths.flatMap(({ name, other }) => other === undefined ? [] : `var-file: ${name} is read, as Terraform would, and not ${other}.`),
        // A failed export leaves such a file, but so does an environment that keeps every default.
        ...files.flatMap(({ name, values }) => (values.size > 0 ? [] : `var-file: ${name} sets no variables.`)),
    ];
    const secretNames = new Set([
        ...secret.values.keys(),
        ...root.sensitive.keys(),
        ...(earlier?.sensitive ?? []),
    ]);
    if (earlier === undefined) {
        if (root.complete)
            refuseUndeclared(today, root.variables);
        return { sources: [...files, today, secret], plain: today, secretNames, warnings };
    }
    const plain = (0,_assignments_js__WEBPACK_IMPORTED_MODULE_4__/* .parseAssignments */ .k6)('variables', JSON.stringify(earlier.values));
    const sensitive = (0,_assignments_js__WEBPACK_IMPORTED_MODULE_4__/* .filterAssignments */ .JB)(today, (name) => secretNames.has(name));
    return { sources: [...files, sensitive, plain, secret], plain, secretNames, warnings };
}
/** A source that holds only blocks, such as `tags { … }`, would otherwise pass for an empty one. */
function withoutBlocks(input, source) {
    if (!source.hasBlocks)
        return source;
    throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .invalidInput */ .aY)(input, `${source.name === input ? 'it' : source.name} holds a block, but variables are set with name = value.`, 'Put = between a name and its {.');
}
/** In a file Terraform only warns, and a misspelt name would deploy nothing and pass. */
function refuseUndeclared(variables, names) {
    const unknown = [...variables.values.keys()].filter((name) => !names.has(name));
    if (unknown.length === 0)
        return;
    const declared = (0,_core_words_js__WEBPACK_IMPORTED_MODULE_6__/* .listSome */ .XT)([...names].sort(), 60) || 'none';
    throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .invalidInput */ .aY)('variables', `the configuration does not declare ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_6__/* .listSome */ .XT)(unknown)}.`, `It declares: ${declared}.`);
}
/** Registers the value of every secret variable, wherever Terraform may take it from. */
function registerVariables({ sources, secretNames }, root, env, secrets) {
    const everywhere = [...sources, ...automaticFiles(root.directory)];
    for (const name of secretNames) {
        const fromEnv = env[`TF_VAR_${name}`] ?? '';
        const members = /^\s*[[{]/.test(fromEnv)
            ? leniently(() => (0,_assignments_js__WEBPACK_IMPORTED_MODULE_4__/* .parseAssignments */ .k6)(name, `value = ${fromEnv}`))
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
    return node_fs__WEBPACK_IMPORTED_MODULE_0___default().readdirSync(directory)
        .filter((name) => /^(terraform|.*\.auto)\.tfvars(\.json)?$/.test(name))
        .flatMap((name) => {
        // Read strictly: in JSON, Terraform replaces bytes that are not UTF-8 and goes on.
        const text = (0,_core_text_file_js__WEBPACK_IMPORTED_MODULE_3__/* .readTextFile */ .Gu)('working-directory', node_path__WEBPACK_IMPORTED_MODULE_1___default().join(directory, name), Infinity);
        return leniently(() => (0,_assignments_js__WEBPACK_IMPORTED_MODULE_4__/* .parseAssignments */ .k6)('working-directory', text, name));
    });
}
/** For values that Terraform reads by itself, and complains about by itself. */
function leniently(read) {
    try {
        return [read()];
    }
    catch (error) {
        if (error instanceof _core_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR)
            return [];
        throw error;
    }
}


/***/ }),

/***/ 75441:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openTerraform: () => (/* binding */ openTerraform),
  rescue: () => (/* reexport */ rescue)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/core/failure.ts
var core_failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/core/words.ts
var words = __webpack_require__(77522);
;// CONCATENATED MODULE: ./src/terraform/applied-state.ts


const CONTROLS = { a: '\x07', b: '\b', f: '\f', v: '\v' };
/** Refuses a state that lacks a resource which the applied plan kept or made, since its fleet would go unwatched. */
function checkAppliedState(state, { priorState, summary }) {
    const expected = new Set(priorState.resources.map(({ address }) => address));
    const leaves = ({ action }) => action === 'delete' || action === 'forget';
    for (const change of summary.changes) {
        if (leaves(change) && !change.deposed)
            expected.delete(change.address);
        if (change.movedFrom !== undefined)
            expected.delete(change.movedFrom);
    }
    for (const change of summary.changes)
        if (!leaves(change))
            expected.add(change.address);
    const present = new Set(state.resources.map(({ address }) => comparable(address)));
    const missing = [...expected].filter((address) => !present.has(comparable(address)));
    if (missing.length === 0)
        return;
    throw new core_failure/* Failure */.HR('apply-failed', `The state lacks ${(0,words/* listSome */.XT)(missing)}, which the plan kept or made.`, {
        fix: 'Check that the disk is not full, and that nothing else writes to this state.',
    });
}
/** A plan writes an address's keys with HCL's escapes, and a pulled state with JSON's. */
function comparable(address) {
    return address
        .replace(/\\(?:u([\da-f]{4})|U([\da-f]{8})|(.))/g, (whole, short, long, other = '') => {
        const code = short ?? long;
        return code === undefined
            ? (CONTROLS[String(other)] ?? whole)
            : String.fromCodePoint(parseInt(code, 16));
    })
        .replace(/([$%])\1+\{/g, '$1{');
}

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

// EXTERNAL MODULE: ./src/terraform/errored-state.ts
var errored_state = __webpack_require__(9459);
// EXTERNAL MODULE: ./src/terraform/process/variable-fallback.ts
var variable_fallback = __webpack_require__(43);
;// CONCATENATED MODULE: ./src/terraform/lock.ts


/** `state rm -dry-run` takes the lock and frees it again, but writes no state and starts no provider. */
const LOCK_CHECK = ['state', 'rm', '-dry-run', '-no-color', '-lock=true', '-lock-timeout=0s'];
const UNUSED_ADDRESS = 'terraform_data.health_gate_lock_check';
const TIMEOUT_MS = 15_000;
const LOCK_UNKNOWN = 'The lock may still be held; the next plan gives its id.';
/**
 * Says whether the state is locked, by trying to take the lock. Terraform's output cannot tell,
 * since it prints its last line before it unlocks.
 */
async function describeLock(site, env) {
    const args = [...LOCK_CHECK, ...site.earlyArguments, UNUSED_ADDRESS];
    const check = await (0,variable_fallback/* runWithVariableFallback */.a)(site, env, args, {
        signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch(() => undefined);
    if (!check)
        return LOCK_UNKNOWN;
    const { ok, otherOutput } = check;
    const field = (name) => new RegExp(`^ *${name}: +(\\S.*)$`, 'm').exec(otherOutput)?.[1]?.trim();
    const id = otherOutput.includes('Error acquiring the state lock') ? field('ID') : undefined;
    if (id !== undefined) {
        const holder = (0,words/* excerpt */.Kb)(field('Who') ?? 'an unknown holder', 100);
        return `The state is locked by ${holder} (lock id ${id}). If that is this job's runner, run the unlock command with lock-id ${id}.`;
    }
    // Terraform looks for the state only once it has the lock.
    const wasTaken = ok || /No state file was found/i.test(otherOutput);
    return wasTaken && !otherOutput.includes('the state lock') ? 'The lock is free.' : LOCK_UNKNOWN;
}

// EXTERNAL MODULE: ./src/terraform/process/events.ts
var process_events = __webpack_require__(99713);
;// CONCATENATED MODULE: ./src/terraform/killed.ts




const KILLED_APPLY_FIX = 'Plan again. Import or delete whatever it would create although it exists, before any other apply.';
/** Whether a signal or a crash ended Terraform, which then neither saves its state nor frees the lock. */
function wasKilled({ ok, ending, diagnostics, events }) {
    if (ok)
        return false;
    if (!/^exited with code [01]$/.test(ending))
        return true;
    // On Windows a killed process exits with code 1 too, but it has given no reason.
    return !diagnostics.some(({ severity }) => severity === 'error') && !(0,process_events/* wasInterrupted */.WE)(events);
}
/** Adds what became of the lock to the failure of a plan that was killed. */
async function withLockIfKilled(root, outcome, failure) {
    if (!wasKilled(outcome))
        return failure;
    const lock = await describeLock(root.site, root.options.env);
    return new core_failure/* Failure */.HR(failure.reason, `${failure.message} ${lock}`, failure);
}
/** Sentences that name the resources which an apply may have changed without recording it. */
function unrecordedChanges(events, stateWasSaved) {
    const done = stateWasSaved ? [] : (0,process_events/* finished */.xl)(events);
    const unfinished = (0,process_events/* inFlight */.CC)(events);
    return [
        done.length > 0 && `Finished, but perhaps not in state: ${(0,words/* listSome */.XT)(done, 10)}.`,
        unfinished.length > 0 &&
            `Cut short in flight, so perhaps changed without being in state: ${(0,words/* listSome */.XT)(unfinished, 10)}.`,
    ].filter((sentence) => sentence !== false);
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
async function applyPlan(root, plan, onOperation) {
    const { settings, log } = root.options;
    const variables = root.applyVariables();
    const outcome = await root.runLocking([...applyArguments(settings), ...variables, plan.file], {
        onLogLine: (line, event) => {
            log.info(line);
            const operation = (0,process_events/* operationOf */.zI)(event);
            if (operation)
                onOperation?.(operation);
        },
    });
    if (outcome.ok && !outcome.diagnostics.some(({ severity }) => severity === 'warning'))
        return;
    const pushed = await (0,errored_state/* pushErroredState */.TR)(root.site, outcome, root.options);
    await root.stateIfReadable();
    root.logWarnings(outcome);
    if (!outcome.ok)
        throw await explain(root, outcome, pushed);
}
async function explain(root, outcome, pushed) {
    const failure = root.failure('apply-failed', 'apply', outcome);
    const cancelled = root.options.signal.aborted;
    const reason = cancelled ? 'cancelled' : failure.reason;
    const killed = wasKilled(outcome);
    const notes = [
        ...(killed || (0,errored_state/* lockWasLeft */.WP)(outcome) ? [await describeLock(root.site, root.options.env)] : []),
        ...unrecordedChanges(outcome.events, !killed || pushed !== 'none'),
    ];
    const worded = (message, fix = failure.fix) => new core_failure/* Failure */.HR(reason, [message, ...notes].join(' '), {
        fix,
        detail: cancelled ? undefined : failure.detail,
    });
    if (pushed === 'kept') {
        return worded(`Terraform could not write its state, which is kept in ${root.site.keepAt}.`, (0,errored_state.keptStateAdvice)(root.site.keepAt));
    }
    if (pushed === 'pushed') {
        return worded('Terraform could not write its state at first; a second push saved it.', 'Run the apply again to finish it.');
    }
    if (killed) {
        const cause = `${root.title('apply')} ${outcome.ending}, so its state may lack finished changes.`;
        return worded(cause, KILLED_APPLY_FIX);
    }
    if (!cancelled)
        return worded(failure.message);
    return worded(`The apply was cancelled. Terraform saved its state${(0,errored_state/* lockWasLeft */.WP)(outcome) ? '' : ' and freed the lock'}.`);
}

// EXTERNAL MODULE: ./src/terraform/config/backend.ts
var config_backend = __webpack_require__(2195);
// EXTERNAL MODULE: ./src/terraform/config/bundled-module.ts
var bundled_module = __webpack_require__(56928);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/core/terraform-settings.ts
var terraform_settings = __webpack_require__(85885);
// EXTERNAL MODULE: ./src/terraform/config/paths.ts
var paths = __webpack_require__(17715);
;// CONCATENATED MODULE: ./src/terraform/earlier-revision.ts






/** The settings that run another checkout's code, with recorded inputs, on today's state. */
function settingsAt(today, checkout, inputs) {
    const { settings } = today.options;
    // A file that git does not hold, such as one that a step writes from a secret, exists only today.
    const locate = (name) => {
        const committed = external_node_path_default().resolve(checkout, name);
        return external_node_fs_default().existsSync(committed)
            ? inCheckout(today, checkout, committed)
            : external_node_path_default().resolve(settings.repository, name);
    };
    const earlier = {
        ...settings,
        repository: checkout,
        directory: settings.module ? settings.directory : earlierRoot(today, checkout),
        // Today's backend files, since the state is today's.
        backendConfig: settings.backendConfig.map((item) => 'file' in item ? { file: (0,paths/* locateInput */.Pn)(settings, item.file).file } : item),
        varFiles: inputs.varFiles.map(locate),
        workspace: today.workspace() === 'default' ? settings.workspace : today.workspace(),
    };
    const { type, config } = (0,config_backend/* readActiveBackend */.bj)(today.work.dataDirectory) ?? { type: 'local', config: {} };
    if (type !== 'local')
        return earlier;
    // A relative path would lead into the other checkout, to an empty state.
    return { ...earlier, backend: type, backendConfig: (0,config_backend/* anchoredPaths */.lB)(config, today.work.directory) };
}
/** The root in the other checkout. A symbolic link that git does not hold is followed as it is today. */
function earlierRoot(today, checkout) {
    const { repository, directory } = today.options.settings;
    const written = external_node_path_default().resolve(checkout, (0,terraform_settings/* portablePath */.T)(repository, directory));
    const root = inCheckout(today, checkout, external_node_fs_default().existsSync(written) ? written : today.work.directory);
    if ((0,paths/* isWithin */.UO)((0,paths/* realPath */.Ye)(checkout), (0,paths/* realPath */.Ye)(root)))
        return root;
    throw new core_failure/* Failure */.HR('init-failed', 'working-directory leads out of the repository, so the earlier commit does not hold its code.');
}
/** An absolute symbolic link leads back to today's files. This gives their place in the other checkout. */
function inCheckout(today, checkout, item) {
    const [target, repository] = [(0,paths/* realPath */.Ye)(item), (0,paths/* realPath */.Ye)(today.options.settings.repository)];
    if ((0,paths/* isWithin */.UO)((0,paths/* realPath */.Ye)(checkout), target) || !(0,paths/* isWithin */.UO)(repository, target))
        return item;
    const committed = external_node_path_default().join((0,paths/* realPath */.Ye)(checkout), external_node_path_default().relative(repository, target));
    return external_node_fs_default().existsSync(committed) || target === today.work.directory ? committed : item;
}

// EXTERNAL MODULE: ./node_modules/@actions/exec/lib/exec.js + 1 modules
var exec = __webpack_require__(41955);
// EXTERNAL MODULE: ./src/core/json.ts
var core_json = __webpack_require__(86153);
// EXTERNAL MODULE: ./src/terraform/process/environment.ts
var environment = __webpack_require__(12983);
// EXTERNAL MODULE: ./src/terraform/install/vendors.ts
var vendors = __webpack_require__(75063);
// EXTERNAL MODULE: ./node_modules/semver/functions/satisfies.js
var satisfies = __webpack_require__(68011);
var satisfies_default = /*#__PURE__*/__webpack_require__.n(satisfies);
// EXTERNAL MODULE: ./src/core/input-reader.ts
var input_reader = __webpack_require__(54471);
// EXTERNAL MODULE: ./src/core/text-file.ts
var text_file = __webpack_require__(80751);
;// CONCATENATED MODULE: ./src/terraform/install/version.ts






/** The oldest release with the machine-readable output that is read. */
const SUPPORTED = '>=1.0.0';
const CLAUSE = /^(~>|>=|<=|!=|[=<>^~])?\s*v?(\d+(?:\.\d+){0,2})((?:\.[x*]){1,2}|-[\w.]+)?$/i;
const EXPECTED = 'a version such as 1.9.8, a constraint such as ~> 1.9, latest, latest:REGEX or min-required';
function wantedVersion(settings, required) {
    const [source, written] = settings.version
        ? ['terraform-version', settings.version]
        : (versionFile(settings) ?? []);
    const text = (0,words/* unquote */._n)(written ?? '').trim();
    if (source === undefined)
        return requiredWish(required);
    if (/^latest(-allowed|-stable)?$/i.test(text))
        return { ...requiredWish(required, 'latest'), only: 'newest' };
    if (/^min-required$/i.test(text)) {
        const wish = requiredWish(required);
        // A root with no required_version has no minimum.
        return wish.accepts ? { ...wish, only: 'oldest' } : wish;
    }
    const filter = /^latest:(.*)$/i.exec(text)?.[1];
    if (filter === undefined)
        return parseWish(source, text);
    // asdf and mise take the start of a version there, where tfenv takes a regular expression.
    if (source === '.tool-versions')
        return { ...parseWish(source, filter), only: 'newest' };
    const pattern = parsePattern(filter);
    if (!pattern)
        throw (0,input_reader/* notValid */._)(source, text, 'a regular expression after latest:');
    return {
        description: `${text} (from ${source})`,
        only: 'newest',
        accepts: (version) => satisfies_default()(version, SUPPORTED) && pattern.test(version),
    };
}
function requiredWish(required, otherwise = 'any version') {
    const clauses = required
        .flatMap((constraint) => constraint.split(','))
        .map((clause) => clause.trim())
        // Terraform itself reports a required_version that is malformed.
        .filter((clause) => CLAUSE.test(clause))
        // To Terraform, `1.15` is 1.15.0 and no other release.
        .map((clause) => clause.replace(/^v?\d+(\.\d+)?$/, '= $&'));
    return clauses.length === 0 ? { description: otherwise } : parseWish('required_version', clauses.join(', '));
}
/** tfenv hands the pattern to grep, where `\+` and `\(` are operators. No version holds such a character. */
function parsePattern(written) {
    try {
        return new RegExp(written.replace(/\\([+?|(){}])/g, '$1').replaceAll('[:digit:]', '0-9'));
    }
    catch {
        return undefined;
    }
}
function parseWish(source, text) {
    const clauses = text.split(/,|(?<=[\dx*])\s+(?=[<>=!~^])/).map((clause) => CLAUSE.exec(clause.trim()));
    const tests = clauses.map((clause) => {
        if (!clause)
            throw (0,input_reader/* notValid */._)(source, text, EXPECTED);
        const [, operator = '', numbers = '', suffix = ''] = clause;
        return toTest(operator, numbers, suffix.startsWith('-') ? suffix : '');
    });
    const exact = exactVersion(text.trim());
    if (exact !== undefined && !satisfies_default()(exact, SUPPORTED, { includePrerelease: true })) {
        throw (0,input_reader/* notValid */._)(source, text, 'version 1.0.0 or later');
    }
    return {
        description: `${text} (from ${source})`,
        exact,
        accepts: (version) => version === exact || (satisfies_default()(version, SUPPORTED) && tests.every((test) => test(version))),
    };
}
function exactVersion(text) {
    const short = /^=\s*v?(\d+(?:\.\d+)?)$/i.exec(text)?.[1];
    return short === undefined ? /^=?\s*v?(\d+\.\d+\.\d+(?:-[\w.]+)?)$/i.exec(text)?.[1] : withZeros(short);
}
/** Terraform reads a missing number as 0, where npm reads it as any. */
function withZeros(numbers) {
    return [...numbers.split('.').map(Number), 0, 0].slice(0, 3).join('.');
}
function toTest(operator, numbers, prerelease) {
    const full = withZeros(numbers) + prerelease;
    // `~>` lets the last number that is written grow, even when that is the major version.
    const pessimistic = ['>=', '^', '~'][numbers.split('.').length - 1] ?? '';
    if (operator === '!=')
        return (version) => version !== full;
    const ranges = {
        '': numbers + prerelease,
        '~': `~${numbers}`,
        '~>': pessimistic + full,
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
    for (const binary of wish.only ? [] : binariesOnPath(settings.tool, env)) {
        if (wish.accepts && !wish.accepts((await versionOf(binary, options)) ?? ''))
            continue;
        log.info(`Using ${binary}, which fits ${wish.description}.`);
        return binary;
    }
    const { install } = await Promise.all(/* import() */[__webpack_require__.e(805), __webpack_require__.e(691)]).then(__webpack_require__.bind(__webpack_require__, 47691));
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
        env: (0,environment/* terraformEnvironment */.M)(env, { TF_CLI_ARGS: '' }),
        silent: true,
    });
    const version = (0,core_json/* member */.Dc)((0,core_json/* tryParseJson */.Bl)((await run.catch(() => ({ stdout: '' }))).stdout), 'terraform_version');
    return typeof version === 'string' ? version : undefined;
}

// EXTERNAL MODULE: ./src/terraform/process/cli-args.ts
var cli_args = __webpack_require__(22036);
;// CONCATENATED MODULE: ./src/terraform/plan-options.ts


const PARTIAL_PLAN_OPTIONS = ['refresh-only', 'target', 'target-file', 'exclude', 'exclude-file'];
/** Options from TF_CLI_ARGS change a plan without showing in the workflow's inputs or in the comment. */
function checkPlanOptions({ env, log }, request) {
    const warnings = new Set();
    for (const { variable, name } of (0,cli_args/* planOptionsIn */.J)(env)) {
        if (name === 'destroy' && !request.destroy) {
            throw (0,core_failure/* invalidInput */.aY)(variable, '-destroy would turn every deploy and rollback into a destroy.', 'Remove it. To destroy a stack, use the destroy command.');
        }
        if (PARTIAL_PLAN_OPTIONS.includes(name))
            warnings.add(`${variable} holds -${name}, so the plan may leave out changes that the code makes.`);
    }
    for (const warning of warnings)
        log.warning(warning);
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/terraform/config/variables.ts
var variables = __webpack_require__(88698);
// EXTERNAL MODULE: ./src/terraform/state.ts
var state = __webpack_require__(23505);
;// CONCATENATED MODULE: ./src/terraform/plan/configured.ts
// State cannot tell a value that the user's code sets from one that the provider filled in. A plan can.


/**
 * Returns a function that adds `configured` to every resource of a state.
 *
 * @param blocksOf Tells `var.size` from `coalesce(var.size, 1)`, which look alike in a plan.
 */
function configuredArguments(plan, blocksOf) {
    const root = {
        module: plan.configuration?.root_module ?? {},
        key: '',
        blocksOf,
        variable: (name) => plan.variables?.[name] && { value: plan.variables[name].value },
    };
    const changes = new Map((plan.resource_changes ?? []).flatMap(({ address, deposed, change }) => deposed === undefined ? [[address, change]] : []));
    const configured = ({ address, values }, argument) => {
        if (setsNewValue(changes.get(address), argument))
            return 'yes';
        const resolved = resolveArgument(root, stepsOf(address), argument);
        if (!resolved)
            return 'unknown';
        if (resolved.value === null || resolved.value === undefined)
            return 'no';
        // With `ignore_changes`, state holds another value than the code does.
        return isSameScalar(resolved.value, values[argument]) ? 'yes' : 'unknown';
    };
    return (state) => ({
        ...state,
        resources: state.resources.map((resource) => ({
            ...resource,
            configured: (argument) => configured(resource, argument),
        })),
    });
}
/** A provider leaves a value that it computes unknown or unchanged, so a new known one comes from the code. */
function setsNewValue(change, argument) {
    const after = (0,core_json/* member */.Dc)(change?.after, argument) ?? null;
    return after !== null && !(0,external_node_util_.isDeepStrictEqual)(after, (0,core_json/* member */.Dc)(change?.before, argument));
}
/** `module.web["a"].aws_instance.main[0]` gives `module`, `web`, `aws_instance`, `main`. */
function stepsOf(address) {
    return address.replace(/\[(?:\d+|"(?:[^"\\]|\\.)*")\]/g, '').split('.');
}
function resolveArgument(scope, steps, argument) {
    const [first, name = '', ...rest] = steps;
    if (first === 'module') {
        const child = calledModule(scope, name);
        return child && resolveArgument(child, rest, argument);
    }
    const resource = scope.module.resources?.find(({ address }) => address === steps.join('.'));
    if (!resource)
        return undefined;
    const expression = (0,core_json/* member */.Dc)(resource.expressions, argument);
    return expression === undefined
        ? { value: null }
        : resolve(expression, scope, ['resource', ...steps], argument);
}
function calledModule(parent, name) {
    const call = parent.module.module_calls?.[name];
    if (!call?.module)
        return undefined;
    const { module, expressions } = call;
    return {
        module,
        key: parent.key === '' ? name : `${parent.key}.${name}`,
        blocksOf: parent.blocksOf,
        variable(variable) {
            const fallback = module.variables?.[variable]?.default ?? null;
            const expression = (0,core_json/* member */.Dc)(expressions, variable);
            if (expression === undefined)
                return { value: fallback };
            const passed = resolve(expression, parent, ['module', name], variable);
            // A null takes the default if the variable is not nullable, which the plan does not show.
            return passed?.value === null && fallback !== null ? undefined : passed;
        },
    };
}
/**
 * Follows a constant, and an expression that refers to one variable alone.
 *
 * @param header The type and labels of the block that holds the argument.
 */
function resolve(expression, scope, header, argument) {
    const constant = (0,core_json/* member */.Dc)(expression, 'constant_value');
    if (constant !== undefined)
        return { value: constant };
    const references = (0,core_json/* member */.Dc)(expression, 'references');
    const name = Array.isArray(references) ? /^var\.([\w-]+)$/.exec(references.join())?.[1] : undefined;
    const resolved = name === undefined ? undefined : scope.variable(name);
    if (resolved?.value !== null || !scope.blocksOf)
        return resolved;
    // Any expression but the bare variable may turn a null into a value.
    const written = scope
        .blocksOf(scope.key)
        .filter(({ type, labels }) => (0,external_node_util_.isDeepStrictEqual)([type, ...labels], header))
        .flatMap(({ attributes }) => attributes.get(argument)?.source ?? []);
    const isBare = written.length > 0 && written.every((source) => /^["${(\s]*var\.[\w-]+["})\s]*$/.test(source));
    return isBare ? resolved : undefined;
}
/** Terraform converts between strings and numbers, so `"3"` in the code is `3` in state. */
function isSameScalar(inCode, inState) {
    const [code, state] = [inCode, inState].map((value) => typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
        ? String(value)
        : undefined);
    return code !== undefined && code === state;
}

// EXTERNAL MODULE: ./src/terraform/config/declarations.ts
var declarations = __webpack_require__(4494);
;// CONCATENATED MODULE: ./src/terraform/plan/folder-walk.ts




/** The files under a folder, at any depth. `accepts` is asked about each file and folder on the way. */
function filesUnder(top, accepts) {
    if (!statOf(top)?.isDirectory() || top === external_node_path_default().parse(top).root)
        return [];
    const walked = [(0,paths/* realPath */.Ye)(top)];
    // A link into a folder that is walked anyway would list its files twice, or never end.
    const leadsElsewhere = (link) => {
        const target = (0,paths/* realPath */.Ye)(link);
        if (target === external_node_path_default().parse(target).root || walked.some((folder) => (0,paths/* isWithin */.UO)(folder, target)))
            return false;
        walked.push(target);
        return true;
    };
    const walk = (folder) => readSource(folder, () => external_node_fs_default().readdirSync(folder, { withFileTypes: true }))
        .sort((a, b) => (a.name < b.name ? -1 : 1))
        .flatMap((entry) => {
        const item = external_node_path_default().join(folder, entry.name);
        const kind = entry.isSymbolicLink() ? statOf(item) : entry;
        if (kind?.isFile())
            return accepts(item, false) ? [item] : [];
        if (!kind?.isDirectory() || /^(\.|node_modules$)/.test(entry.name) || !accepts(item, true))
            return [];
        return !entry.isSymbolicLink() || leadsElsewhere(item) ? walk(item) : [];
    });
    return walk(top);
}
/** A source that cannot be read could change after the review, with no change to the plan's id. */
function readSource(item, read) {
    try {
        return read();
    }
    catch (error) {
        throw new core_failure/* Failure */.HR('plan-failed', `${item} cannot be read, so the plan's id cannot cover it (${(0,core_failure/* messageOf */.bD)(error)}).`);
    }
}
/** A guessed path may be too long, or lead through a file. */
function statOf(item) {
    return external_node_fs_default().existsSync(item) ? external_node_fs_default().statSync(item) : undefined;
}

;// CONCATENATED MODULE: ./src/terraform/plan/module-blocks.ts





/** Outlines the root and its installed modules at once, since their files may be gone when one is asked for. */
function moduleBlocks({ directory, dataDirectory, }) {
    const file = external_node_path_default().join(dataDirectory, 'modules', 'modules.json');
    const manifest = external_node_fs_default().existsSync(file)
        ? (0,core_json/* tryParseJson */.Bl)(readSource(file, () => external_node_fs_default().readFileSync(file, 'utf8')))
        : {};
    const installed = ((0,core_json/* member */.Dc)(manifest, 'Modules') ?? [{ Key: '', Dir: '.' }]);
    const blocks = new Map(installed.map(({ Key: key, Dir: written }) => {
        const folder = external_node_path_default().resolve(directory, written);
        return [key, external_node_fs_default().existsSync(folder) ? (0,declarations/* readBlocks */.v_)(folder) : []];
    }));
    return (key) => blocks.get(key) ?? [];
}

// EXTERNAL MODULE: ./src/terraform/secrets.ts
var terraform_secrets = __webpack_require__(55613);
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
/** An invocation's arguments, in the shape of a resource that is created. */
function invocationChange(invocation) {
    return {
        actions: ['create'],
        after: invocation.config_values,
        after_sensitive: invocation.config_sensitive,
        after_unknown: invocation.config_unknown,
    };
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
        ...(plan.action_invocations ?? []).map(invocationChange),
        ...Object.values(plan.output_changes ?? {}),
    ]) {
        secrets.add((0,terraform_secrets/* markedValues */.lp)(change.before, change.before_sensitive));
        secrets.add((0,terraform_secrets/* markedValues */.lp)(change.after, change.after_sensitive));
    }
}

;// CONCATENATED MODULE: ./src/terraform/plan/read-plan-json.ts



/** The lists of actions that a summary can describe, by the mode of the resource. */
const KNOWN_ACTIONS = {
    managed: /^(no-op|create|update|delete|forget|(delete|forget),create|create,(delete|forget))$/,
    data: /^(no-op|read|delete)$/,
    ephemeral: /^(no-op|open|read)$/,
};
/** Reads `show -json PLAN`. An empty or cut reply must not pass for a plan that changes nothing. */
function parsePlanJson(text, command) {
    const json = (0,core_json/* tryParseJson */.Bl)(text);
    if (!(0,core_json/* isObject */.Gv)(json) || typeof json.format_version !== 'string' || !(0,core_json/* isObject */.Gv)(json.planned_values)) {
        throw new core_failure/* Failure */.HR('plan-failed', `${command} printed ${text.trim() === '' ? 'nothing' : 'something other than a whole plan'}.`, { fix: 'Check that the disk is not full, and that no wrapper around the binary changes its output.' });
    }
    if (/^[01]\./.test(json.format_version))
        return json;
    throw unsupported(`The plan is in format ${json.format_version}, which this action cannot read.`);
}
/** Refuses a plan that would do more, or less, than its summary and its id would say. */
function checkPlanJson(plan) {
    if (plan.errored)
        throw new core_failure/* Failure */.HR('plan-failed', 'Terraform marked the plan as failed.');
    // `complete` is false for any targeted plan too, so it is the deferred changes that count.
    const deferred = [
        ...(plan.deferred_changes ?? []).map((item) => item.resource_change?.address),
        ...(plan.deferred_action_invocations ?? []).map((item) => item.action_invocation?.address),
    ].map((address) => address ?? 'a change');
    if (deferred.length > 0) {
        throw new core_failure/* Failure */.HR('plan-failed', `The plan defers ${(0,words/* listSome */.XT)(deferred)}, so an apply would deploy only a part of the code.`, { fix: 'Apply what they depend on first, with target.' });
    }
    const changes = plan.resource_changes ?? [];
    const unknown = changes.find((resource) => !isKnown(resource));
    if (unknown) {
        throw unsupported(`The plan would ${unknown.change.actions.join(' and ')} ${unknown.address}, which this action cannot show for review.`);
    }
    const existing = changes.find(({ mode, change }) => mode === 'managed' && (0,core_json/* isObject */.Gv)(change.before));
    if (existing && plan.prior_state === undefined)
        throw new core_failure/* Failure */.HR('plan-failed', `The plan lacks the state that holds ${existing.address}.`);
}
function isKnown({ mode, change }) {
    return KNOWN_ACTIONS[mode]?.test(change.actions.join()) ?? false;
}
function unsupported(message) {
    return new core_failure/* Failure */.HR('plan-failed', message, {
        fix: 'Use a newer release of the action, or an older terraform-version.',
    });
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
const HIDDEN = '(hidden)';
/** The differences that are worth a reviewer's time. */
function shownDifferences(action, found, replacePaths) {
    if (action === 'delete' || action === 'forget')
        return [];
    return found.filter((difference) => {
        if (action === 'update' || forcesReplacement(difference, replacePaths))
            return true;
        // Every computed attribute of a new object is unknown, which says nothing.
        return !difference.unknown && !(action === 'replace' && isFilledInZero(difference));
    });
}
function forcesReplacement({ path }, replacePaths) {
    return replacePaths.some((forcing) => startsWith(path, forcing) || startsWith(forcing, path));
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
            return HIDDEN;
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
        varFiles: settings.varFiles.map((file) => (0,paths/* locateInput */.Pn)(settings, file).name),
        variables: Object.fromEntries([...safe].map((name) => [name, open[name]])),
        withheld: names.filter((name) => !safe.has(name)),
    };
}

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./src/terraform/working-directory.ts
var working_directory = __webpack_require__(29581);
// EXTERNAL MODULE: ./src/terraform/config/hcl-tokens.ts
var hcl_tokens = __webpack_require__(5267);
// EXTERNAL MODULE: ./src/terraform/config/hcl.ts
var hcl = __webpack_require__(18716);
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
    const files = new Set(readSource(directory, () => (0,declarations/* configurationFiles */.K0)(directory)));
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
    const resolve = (written) => resolveWritten(written, directory, root);
    // A set visits what is added meanwhile, so a template's own references are followed too.
    for (const file of files) {
        if (!mayCallFunctions(file))
            continue;
        const text = readSource(file, () => external_node_fs_default().readFileSync(file, 'utf8'));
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
/** True for configuration, and for what may be a template. */
function mayCallFunctions(file) {
    return /\.(tf|tofu)(\.json)?$/.test(file) || IS_SCRIPT.test(file);
}
/** A path as the module in `directory` writes it. Terraform's functions start from the root. */
function resolveWritten(written, directory, root) {
    return external_node_path_default().resolve(root, written.replace(/\$\{path\.(\w+)\}/g, (_, which) => (which === 'module' ? directory : root)));
}
/** The scripts and templates that variables name. */
function namedScripts(values, root) {
    return values
        .filter((value) => IS_SCRIPT.test(value))
        .map((value) => external_node_path_default().resolve(root, value))
        .filter(isFile);
}
function scriptsUnder(folder) {
    return filesUnder(folder, (item, isFolder) => isFolder || (IS_SCRIPT.test(item) && !external_node_path_default().basename(item).startsWith('.')));
}
function isFile(file) {
    return statOf(file)?.isFile() ?? false;
}

;// CONCATENATED MODULE: ./src/terraform/plan/applied-code.ts
// A file that only signs Terraform in, such as a token, is never applied, and may differ in every job.






/** An argument or a key whose name says that it holds a credential, with its value, unless that is a template. */
const CREDENTIAL = /(?:password|token|secret|credentials?|authorization|(?:api|access|secret|private|client)[_-]?key)"?\s*=(?![=>]|[^\n,]*templatefile)[^\n,]*/gi;
const REFERENCE = /\b(?:local|(?:data|ephemeral)\.[\w-]+)\.[\w-]+/g;
/**
 * The expressions and templates of one module whose values may be applied. Local values and data sources
 * count when such an expression refers to them. A file that cannot be outlined counts whole.
 */
function appliedCode(sources) {
    const applied = new Set();
    const named = new Map();
    const define = (name, code) => void named.set(name, [...(named.get(name) ?? []), ...code]);
    for (const file of sources.filter(mayCallFunctions)) {
        const text = readSource(file, () => external_node_fs_default().readFileSync(file, 'utf8'));
        const blocks = /\.(tf|tofu)$/.test(file) ? outline(text) : undefined;
        if (!blocks)
            applied.add(text);
        for (const block of blocks ?? []) {
            if (block.type === 'locals') {
                for (const [name, { source }] of block.attributes)
                    define(`local.${name}`, [source]);
            }
            else if (block.type === 'data' || block.type === 'ephemeral') {
                const code = argumentsOf(block).map((argument) => argument.replace(CREDENTIAL, ''));
                define([block.type, ...block.labels].join('.'), code);
            }
            else if (block.type !== 'provider') {
                for (const argument of argumentsOf(block))
                    applied.add(argument);
            }
        }
    }
    // A set visits what is added meanwhile, so references are followed to any depth.
    for (const code of applied) {
        for (const [name] of code.matchAll(REFERENCE))
            named.get(name)?.forEach((inner) => applied.add(inner));
    }
    return [...applied];
}
function argumentsOf({ attributes, blocks }) {
    return [
        ...[...attributes].map(([name, { source }]) => `${name} = ${source}`),
        ...blocks.flatMap(argumentsOf),
    ];
}
function outline(text) {
    try {
        return (0,hcl/* parseHcl */.z)((0,text_file/* withLineFeeds */.gX)(text)).blocks;
    }
    catch (error) {
        if (error instanceof hcl_tokens/* HclError */.s)
            return undefined;
        throw error;
    }
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
;// CONCATENATED MODULE: ./src/terraform/plan/tracked-files.ts




/** The files that git tracks under a folder, which sets them apart from those that a job writes. */
function trackedFiles(folder) {
    if (!statOf(folder)?.isDirectory() || !isInCheckout(folder))
        return [];
    // In a container job the checkout belongs to another user.
    const config = ['-c', 'safe.directory=*', '-c', 'core.fsmonitor=false'];
    const listing = readSource(`The list of files that git tracks in ${folder}`, () => (0,external_node_child_process_.execFileSync)('git', [...config, 'ls-files', '-z', '--recurse-submodules'], {
        cwd: folder,
        encoding: 'utf8',
        stdio: 'pipe',
        maxBuffer: Infinity,
    }));
    return listing
        .split('\0')
        .map((name) => external_node_path_default().join(folder, name))
        .filter((file) => statOf(file)?.isFile());
}
function isInCheckout(folder) {
    const parent = external_node_path_default().dirname(folder);
    return external_node_fs_default().existsSync(external_node_path_default().join(folder, '.git')) || (parent !== folder && isInCheckout(parent));
}

;// CONCATENATED MODULE: ./src/terraform/plan/computed-files.ts
// Which files a computed path may lead to, besides scripts. Jobs write files of their own into the
// checkout, and one of those in the plan's id would refuse every apply. So where a path has no
// folder of its own, a file counts if git tracks it, or if the configuration can spell its name.







/** State, plans, variables, logs and credentials, which are secret or differ between runs. */
const EXCLUDED_NAME = /\.tfstate|tfplan|\.(tfvars(\.json)?|tfbackend|log|p12|pfx)$|^\.terraform|^\.git|^gha-(creds|kubeconfig)-|^kubeconfig|^\.?credentials$/i;
const EXCLUDED_CONTENT = /-----BEGIN [A-Z ]*PRIVATE KEY|"type"\s*:\s*"(\w*service_account|external_account\w*|authorized_user)"|"terraform_version"\s*:[^]*"(lineage|planned_values|values)"|^aws_secret_access_key\s*=\s*[\w/+]/m;
/** Documentation, hidden files and other modules' code, which a path with no fixed ending is not taken to read. */
const UNRELATED = /\.(md|rst|adoc|tf|tofu)(\.json)?$|(^|[\\/])(\.|(README|LICEN[CS]E|CHANGELOG|CODEOWNERS)[^\\/]*$)/;
const DATA_FILE = /(?<!\.tf|\.tofu)\.(ya?ml|json|csv)$/i;
/** The rest of a quoted path after its fixed beginning. */
const REST_OF_PATH = /^((?:\$\{[^}]*\}|[^"\\\n])*)\\?"\s*[,)]/;
/** A `fileset` whose folder is fixed, and the pattern that one takes after any folder. */
const FIXED_SET = /^fileset\(\s*(?:path\.(\w+)|"((?:\$\{path\.\w+\}|[^"$])*)")\s*,\s*(?:"([^"$]*)("?))?/;
const PATTERN = /^fileset\((?:[^(),]|\([^()]*\))*,\s*"((?:\$\{[^}]*\}|[^"])*)"\s*,?\s*\)/;
class Names {
    paths;
    texts;
    words;
    constructor(texts) {
        this.texts = texts;
        this.paths = [...new Set(texts.filter((text) => /^[^\n]{0,500}$/.test(text) && text.includes('/')))];
        this.words = new Set(texts.flatMap(wordsOf));
    }
    with(texts) {
        return new Names([...this.texts, ...texts]);
    }
    /** True when every word of a file's name is at hand, as for `prod.json`. Any small number can be computed. */
    canSpell(name) {
        return wordsOf(name).every((word) => this.words.has(word) || /^\d{1,3}$/.test(word));
    }
}
function wordsOf(text) {
    return text.toLowerCase().match(/\p{L}+|\p{N}+/gu) ?? [];
}
/** @param sources The module's configuration, its templates and the files that it reads by a fixed path. */
function computedFiles(sources, scope) {
    const code = appliedCode(sources);
    const search = (names) => [...new Set(code.flatMap((text) => filesReadBy(text, { ...scope, names })))].filter((file) => isSearched(file, scope) && !isExcluded(file));
    const found = search(scope.names);
    if (!code.some((text) => /\b(yaml|json|csv)decode\(/.test(text)))
        return found;
    // A file that the module decodes may name other files.
    const decoded = [...sources, ...found]
        .filter((file) => DATA_FILE.test(file))
        .flatMap((file) => readSource(file, () => external_node_fs_default().readFileSync(file, 'utf8')).match(/[^\s"',:]+/g) ?? []);
    return search(scope.names.with([...new Set(decoded)]));
}
function filesReadBy(code, scope) {
    return [...code.matchAll(FILE_CALL)].flatMap((call) => {
        const [whole, secretUse = '', name = '', start, closed] = call;
        const isSecret = secretUse !== '' && !code.endsWith('non', call.index);
        // A secret that is read as it is stays out of the id. A template is code, whatever it renders.
        if (isSecret && name !== 'templatefile' && name !== 'fileset')
            return [];
        const rest = code.slice(call.index + whole.length, call.index + whole.length + 1000);
        if (name === 'fileset')
            return filesOfSet(whole.slice(secretUse.length) + rest, start ?? '', scope);
        if (start !== undefined && closed !== undefined) {
            const file = resolveWritten(start, scope.directory, scope.root);
            return secretUse !== '' && statOf(file)?.isFile() ? [file] : [];
        }
        const ending = start === undefined ? '' : (REST_OF_PATH.exec(rest)?.[1]?.replace(/^.*\}/s, '') ?? '');
        return filesMatching({ start: start ?? '', ending, isSet: false }, scope);
    });
}
/** A folder or a prefix of its own holds nothing else, so all of it counts. */
function filesMatching(pattern, scope) {
    const { start, ending } = pattern;
    const prefix = resolveWritten(`${start}_`, scope.directory, scope.root).slice(0, -1);
    const isOwn = !prefix.endsWith((external_node_path_default()).sep) || !holdsModule(prefix, scope);
    return (start === '' ? namedFolders(scope) : [external_node_path_default().dirname(`${prefix}_`)])
        .filter((folder) => isSearched(folder, scope))
        .flatMap((folder) => isOwn ? filesUnder(folder, (item) => item.startsWith(prefix)) : likelyFiles(folder, pattern, scope))
        .filter((file) => endsWith(file, ending));
}
/** The files that count in a folder that also holds other things. */
function likelyFiles(folder, { start, ending, isSet }, scope) {
    const spelt = filesUnder(folder, (item, isFolder) => scope.names.canSpell(external_node_path_default().basename(item)) ||
        (isSet && !isFolder && !holdsModule(external_node_path_default().dirname(item), scope)));
    // With nothing fixed, as in `file(var.public_key)`, every file of the repository would match.
    if (start === '' && ending === '' && !isSet)
        return spelt;
    const tracked = trackedFiles(folder).filter((file) => ending !== '' || !UNRELATED.test(external_node_path_default().relative(folder, file)));
    return [...spelt, ...tracked];
}
/** For a path with no fixed beginning: the module, the root, and each folder that a string names. */
function namedFolders({ directory, root, names }) {
    const named = names.paths.flatMap((text) => {
        const fixed = text.replace(/(\$\{(?!path\.)|%[sdv]).*/, '_');
        return [directory, root].map((module) => resolveWritten(fixed, module, root));
    });
    const folders = named.map((item) => (statOf(item)?.isDirectory() ? item : external_node_path_default().dirname(item)));
    return [...new Set([directory, root, ...folders])];
}
/** @param start The fixed beginning of the folder. */
function filesOfSet(call, start, scope) {
    const ending = PATTERN.exec(call)?.[1]?.replace(/^.*[*?\]}]/s, '') ?? '';
    const [isFolderFixed, which, written, pattern = '', closed] = FIXED_SET.exec(call) ?? [];
    if (!isFolderFixed)
        return filesMatching({ start, ending, isSet: true }, scope);
    const folder = written ?? `\${path.${which ?? ''}}`;
    const beginning = `${folder === '' ? '.' : folder}/${pattern.replace(/[*?[{].*/, '')}`;
    if (!closed)
        return filesMatching({ start: beginning, ending, isSet: true }, scope);
    const prefix = resolveWritten(`${beginning}_`, scope.directory, scope.root).slice(0, -1);
    const isDeep = /\*\*|[*?[{].*\//.test(pattern);
    return filesUnder(external_node_path_default().dirname(`${prefix}_`), (item, isFolder) => item.startsWith(prefix) && (isFolder ? isDeep : endsWith(item, ending)));
}
function holdsModule(folder, { directory, root }) {
    return (0,paths/* isWithin */.UO)(folder, directory) || (0,paths/* isWithin */.UO)(folder, root);
}
function endsWith(file, ending) {
    return file.endsWith(ending.replaceAll('/', (external_node_path_default()).sep));
}
/** Outside the repository and the module are the runner's home and temporary folder. */
function isSearched(item, { top, directory, root }) {
    return [top, directory, root].some((folder) => (0,paths/* isWithin */.UO)(folder, item));
}
function isExcluded(file) {
    if (EXCLUDED_NAME.test(external_node_path_default().basename(file)))
        return true;
    return EXCLUDED_CONTENT.test(readSource(file, () => external_node_fs_default().readFileSync(file)).toString('latin1', 0, 64 * 1024));
}

;// CONCATENATED MODULE: ./src/terraform/plan/hidden-values.ts




/**
 * Whether the content of a file could be applied without showing in the plan: the plan sets a sensitive
 * value, or a file is read for a provisioner or for an argument that is unknown until the apply.
 *
 * @param blocks The configuration of the root and all its modules.
 */
function mayHideFiles(plan, blocks) {
    const resources = (plan.resource_changes ?? []).filter((resource) => actionOf(resource) !== undefined);
    const changes = [
        ...resources.map(({ change }) => change),
        ...(plan.action_invocations ?? []).map(invocationChange),
        ...Object.values(plan.output_changes ?? {}),
    ];
    if (changes.some((change) => differences(change).some(({ sensitive }) => sensitive?.after)))
        return true;
    const readsFile = fileReader(blocks);
    const holdsRead = ({ attributes, blocks: inner }) => [...attributes.values()].some(({ source }) => readsFile(source)) || inner.some(holdsRead);
    return blocks
        .filter((block) => block.type === 'resource' && holdsRead(block))
        .some(({ labels, attributes, blocks: inner }) => {
        const names = [
            ...[...attributes].filter(([, { source }]) => readsFile(source)).map(([name]) => name),
            ...inner
                .filter(holdsRead)
                .map((block) => (block.type === 'dynamic' ? block.labels.join() : block.type)),
        ];
        return resources.some(({ type, name, change }) => type === labels[0] &&
            name === labels[1] &&
            names.some((key) => key === 'provisioner' || isUnknown((0,core_json/* member */.Dc)(change.after_unknown, key))));
    });
}
/** Returns a test for an expression that reads a file, by itself or through local values. */
function fileReader(blocks) {
    const locals = blocks.filter(({ type }) => type === 'locals').flatMap(({ attributes }) => [...attributes]);
    const reading = new Set();
    const readsFile = (source) => source.search(FILE_CALL) >= 0 ||
        [...source.matchAll(/\blocal\.([\w-]+)/g)].some(([, name = '']) => reading.has(name));
    for (let size = -1; size !== reading.size;) {
        size = reading.size;
        for (const [name, { source }] of locals)
            if (readsFile(source))
                reading.add(name);
    }
    return readsFile;
}
function isUnknown(marks) {
    return (marks === true || (typeof marks === 'object' && marks !== null && Object.values(marks).some(isUnknown)));
}

;// CONCATENATED MODULE: ./src/terraform/plan/sources.ts















/** What can change behind a sensitive or unknown value: the open variables, and the files of the root and its modules. */
function planSources(work, plan, context) {
    const { directory: root, dataDirectory } = work;
    const { top, variables } = context;
    const sources = new Map(Object.entries(variables).map(([name, value]) => [`var.${name}`, value]));
    const local = new Set(namedScripts((0,core_json/* scalarsIn */.PX)(variables), root));
    const modules = moduleFolders(work, plan);
    const blocks = [...modules.keys()].flatMap(declarations/* readBlocks */.v_);
    const names = mayHideFiles(plan, blocks) ? namesIn(plan, blocks, context) : undefined;
    for (const [directory, key] of modules) {
        const files = sourceFiles(directory, root);
        const computed = names ? computedFiles(files, { directory, root, top, names }) : [];
        if (!directory.startsWith(dataDirectory + (external_node_path_default()).sep)) {
            for (const file of [...files, ...computed])
                local.add(file);
            continue;
        }
        // A downloaded module may follow a branch or a range of versions. All its files are one part.
        for (const file of computed) {
            if ((0,paths/* isWithin */.UO)(dataDirectory, file))
                files.push(file);
            else
                local.add(file);
        }
        sources.set(`file:module.${key}`, Object.fromEntries(files.map((file) => [(0,terraform_settings/* portablePath */.T)(directory, file), contentOf(file)])));
    }
    return new Map([...sources, ...fileParts(local, top)]);
}
function fileParts(files, top) {
    const parts = new Map();
    for (const file of files) {
        if (external_node_path_default().basename(file) === working_directory/* OVERRIDE_FILE */.KY)
            continue;
        const name = (0,terraform_settings/* portablePath */.T)(top, file);
        // How far a file outside lies from the checkout differs between runners, so several may share a name.
        const key = `file:${name.startsWith('../') ? `../${external_node_path_default().basename(file)}` : name}`;
        parts.set(key, (parts.get(key) ?? new Set()).add(contentOf(file)));
    }
    return [...parts].map(([key, contents]) => [
        key,
        contents.size > 1 ? [...contents].sort() : [...contents][0],
    ]);
}
/** The folder of the root and of each module, with the module's key. */
function moduleFolders({ directory, dataDirectory }, plan) {
    const file = external_node_path_default().join(dataDirectory, 'modules', 'modules.json');
    const manifest = external_node_fs_default().existsSync(file)
        ? (0,core_json/* tryParseJson */.Bl)(readSource(file, () => external_node_fs_default().readFileSync(file, 'utf8')))
        : {};
    // The manifest may still list a module that the code has dropped.
    const installed = (manifest?.Modules ?? [])
        .map(({ Key: key, Dir: written }) => ({ key, folder: external_node_path_default().resolve(directory, written) }))
        .filter(({ folder }) => external_node_fs_default().existsSync(folder));
    const missing = calledModules(plan.configuration?.root_module).find((called) => !installed.some(({ key }) => key === called));
    if (missing !== undefined) {
        throw new core_failure/* Failure */.HR('plan-failed', `The folder of module ${missing} cannot be found through ${file}, so the plan's id cannot cover it.`);
    }
    const folders = new Map([[directory, '']]);
    for (const { key, folder } of installed)
        if (!folders.has(folder))
            folders.set(folder, key);
    return folders;
}
/** Such as `web` and `web.network`. */
function calledModules(module) {
    return Object.entries(module?.module_calls ?? {}).flatMap(([name, call]) => [
        name,
        ...calledModules(call.module).map((inner) => `${name}.${inner}`),
    ]);
}
function namesIn(plan, blocks, { variables, workspace }) {
    const inBlock = ({ attributes, blocks: inner }) => [
        ...[...attributes]
            .filter(([name]) => name !== 'description' && name !== 'error_message')
            .flatMap(([, { source, scalars }]) => [...scalars, ...(source.match(/[\w./-]+"?\s*[=:]/g) ?? [])]),
        ...inner.flatMap(inBlock),
    ];
    const inValue = (value) => {
        if (Array.isArray(value))
            return value.flatMap(inValue);
        return (0,core_json/* isObject */.Gv)(value) ? Object.entries(value).flat().flatMap(inValue) : (0,core_json/* scalarsIn */.PX)(value);
    };
    const keys = (plan.resource_changes ?? []).flatMap(({ address }) => address.match(/\[.*?\]/g) ?? []);
    return new Names([workspace, ...inValue(Object.values(variables)), ...blocks.flatMap(inBlock), ...keys]);
}
function contentOf(file) {
    const bytes = readSource(file, () => external_node_fs_default().readFileSync(file));
    return (0,external_node_buffer_.isUtf8)(bytes) ? (0,text_file/* decodeText */.g7)(bytes) : (0,external_node_crypto_.createHash)('sha256').update(bytes).digest('hex');
}

// EXTERNAL MODULE: ./src/terraform/fleet-types.ts
var fleet_types = __webpack_require__(56692);
;// CONCATENATED MODULE: ./src/terraform/plan/drift.ts





/** What a cloud rewrites by itself, in any resource. */
const BOOKKEEPING = /^(etag|(\w+_)?fingerprint|updated?_(time|at)|last_modified\w*)$/;
/** What changes in a fleet whenever it scales, heals or rolls. */
const FLEET_ACTIVITY = /^(status|operation|instances|predicted_capacity|warm_pool_size|instance_group_urls|managed_instance_group_urls)$/;
/** What changed outside Terraform since the state was written, less what changes by itself. */
function summarizeDrift(plan, secrets) {
    const planned = new Map((plan.resource_changes ?? []).map(({ address, change }) => [address, change]));
    return (plan.resource_drift ?? []).flatMap((resource) => {
        const { address, type, change } = resource;
        const action = actionOf(resource);
        if (action === 'delete')
            return [{ address, type, action, attributes: [] }];
        if (action !== 'update')
            return [];
        // The code may mark a value that the state does not mark yet.
        const marks = [planned.get(address)?.before_sensitive, planned.get(address)?.after_sensitive];
        const attributes = differences(change)
            .filter((leaf) => !isNoise(type, leaf))
            .map((leaf) => marks.some((tree) => isMarked(tree, leaf.path))
            ? { path: leaf.path, unknown: false, sensitive: { before: true, after: true } }
            : leaf)
            .map((leaf) => describe(leaf, secrets));
        return attributes.length > 0 ? [{ address, type, action, attributes }] : [];
    });
}
function isNoise(type, { path, before, after, sensitive }) {
    const [first, last] = [String(path[0]), String(path.at(-1))];
    if (BOOKKEEPING.test(first))
        return true;
    if (fleet_types/* FLEET_TYPES */.hs.has(type) && (fleet_types/* SIZE_ATTRIBUTES */.im.has(last) || FLEET_ACTIVITY.test(first)))
        return true;
    // A refresh fills in a zero value for what was never set.
    return !sensitive && !before && !after;
}
function isMarked(marks, [step, ...rest]) {
    return step === undefined ? holdsTrue(marks) : marks === true || isMarked((0,core_json/* member */.Dc)(marks, step), rest);
}

// EXTERNAL MODULE: ./src/core/glob.ts
var glob = __webpack_require__(16085);
// EXTERNAL MODULE: ./src/core/plan.ts
var plan = __webpack_require__(4620);
;// CONCATENATED MODULE: ./src/terraform/plan/ignored.ts



/** The `plan-ignore` patterns, with a note of what they have matched. */
class IgnoreList {
    patterns;
    names = new Set();
    unmatched;
    constructor(patterns) {
        this.patterns = [...new Set(patterns)].sort();
        this.unmatched = new Set(patterns);
    }
    /** A pattern that names a block or a map covers all that is in it. */
    covers(address, path) {
        if (this.patterns.length === 0)
            return false;
        // An output has a value of its own, and a resource has only its attributes.
        const depths = [...(address.startsWith('output.') ? [0] : []), ...path.map((_, index) => index + 1)];
        return depths.some((depth) => this.note(nameOf(address, path.slice(0, depth)), this.patterns));
    }
    /** A variable can stand for a script that the plan hides, so only a pattern that starts with `var.` covers one. */
    coversSource(key) {
        return this.note(key, this.patterns.filter((pattern) => pattern.startsWith('var.')));
    }
    /** Undefined without patterns. One that names an attribute with no change in this plan has still matched. */
    finish(plan, conceal) {
        if (this.patterns.length === 0)
            return undefined;
        const visit = (address, path, value) => {
            if (this.unmatched.size === 0)
                return;
            if (path.length > 0 || address.startsWith('output.'))
                this.match(nameOf(address, path), [...this.unmatched]);
            if (typeof value !== 'object' || value === null)
                return;
            for (const [key, item] of Object.entries(value))
                visit(address, [...path, Array.isArray(value) ? Number(key) : key], item);
        };
        const changes = [
            ...(plan.resource_changes ?? []).filter(({ mode }) => mode === 'managed'),
            ...Object.entries(plan.output_changes ?? {}).map(([name, change]) => ({
                address: `output.${name}`,
                change,
            })),
        ];
        for (const { address, change } of changes)
            for (const side of [change.before, change.after])
                visit(address, [], side);
        return { patterns: this.patterns, names: [...this.names].map(conceal), unmatched: [...this.unmatched] };
    }
    note(name, patterns) {
        const isCovered = this.match(name, patterns);
        if (isCovered)
            this.names.add(name);
        return isCovered;
    }
    match(name, patterns) {
        const matching = patterns.filter((pattern) => (0,glob/* matchesGlob */.k)(pattern, name));
        for (const pattern of matching)
            this.unmatched.delete(pattern);
        return matching.length > 0;
    }
}
function nameOf(address, path) {
    return (0,plan/* attributeName */.C)(address, formatPath(path));
}

;// CONCATENATED MODULE: ./src/terraform/plan/plan-id.ts





const ID_LENGTH = 16;
const PART_LENGTH = 8;
/** Collects what a reviewer agrees to, and hashes it. No sensitive value and no path of this run enters. */
class PlanIdentity {
    secrets;
    ignored;
    run;
    hashes = new Map();
    folders;
    /** @param folders Folders whose path differs between runs, by a name that does not. */
    constructor(secrets, folders, ignored, run) {
        this.secrets = secrets;
        this.ignored = ignored;
        this.run = run;
        this.folders = Object.entries(folders)
            .flatMap(([name, paths]) => [paths]
            .flat()
            .flatMap((folder) => [folder, folder.replaceAll('\\', '/')])
            .map((form) => [form, `<${name}>`]))
            .sort(([a], [b]) => b.length - a.length);
    }
    addResource({ address, previous_address, change }, action, found) {
        const isPlainUpdate = action === 'update' && previous_address === undefined && change.importing === undefined;
        if (isPlainUpdate && this.areAllIgnored(address, found))
            return;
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
            goesAway ? [] : this.counted(address, leaves),
        ];
        this.add(address, content, this.secrets.all);
    }
    addInvocation(invocation, found) {
        this.add(invocation.address, [invocation.lifecycle_action_trigger, this.counted(invocation.address, found)], this.secrets.all);
    }
    addOutput(name, found) {
        if (this.areAllIgnored(`output.${name}`, found))
            return;
        this.add(`output.${name}`, this.counted(`output.${name}`, found), this.secrets.all);
    }
    /** For variables and files. A script that Terraform marks must still count, so only given secrets are left out. */
    addSource(key, content) {
        this.add(key, this.ignored.coversSource(key) ? null : content, this.secrets.given);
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
    /** Another run may find that these values already match the state, and plan no change at all. */
    areAllIgnored(address, leaves) {
        return leaves.length > 0 && leaves.every(({ path }) => this.ignored.covers(address, path));
    }
    /** An ignored leaf is dropped whole, since it may differ from the state in one plan and equal it in the other. */
    counted(address, leaves) {
        const timeless = (value) => mapStrings(value, this.run.withoutTimestamp);
        return leaves
            .filter(({ path }) => !this.ignored.covers(address, path))
            .map((leaf) => [
            timeless(leaf.path),
            isStable(leaf) ? leaf.before : null,
            timeless(leaf.after),
            leaf.unknown,
            leaf.sensitive,
        ]);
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
function mapStrings(value, change) {
    if (typeof value === 'string')
        return change(value);
    if (typeof value !== 'object' || value === null)
        return value;
    if (Array.isArray(value))
        return value.map((item) => mapStrings(item, change));
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [change(key), mapStrings(item, change)]));
}
/** False when the old value is a computed one, or a size that an autoscaler may have set. */
function isStable({ path, unknown }) {
    return !unknown && !fleet_types/* SIZE_ATTRIBUTES */.im.has(String(path.at(-1)));
}
function sha256(text) {
    return (0,external_node_crypto_.createHash)('sha256').update(text).digest('hex');
}

;// CONCATENATED MODULE: ./src/terraform/plan/part-details.ts



/**
 * What lets a refusal name attributes. Each hash is made from the text that the comment shows, so nothing
 * can be guessed from it that the comment does not say.
 */
function detailOf(action, leaves, isIgnored, { secrets, run, normalize, isHidden }) {
    const hashes = [];
    const [time, caller] = [[], []];
    for (const leaf of leaves) {
        const { path: shownPath, before, after } = describe(leaf, secrets);
        const path = run.withoutTimestamp(shownPath);
        if (run.holdsCaller(leaf))
            caller.push(path);
        else if (run.holdsTime(leaf))
            time.push(path);
        if (isIgnored(leaf))
            continue;
        const text = normalize(`${isStable(leaf) ? (before ?? '') : ''}\n${run.withoutTimestamp(after ?? '')}`);
        const isShown = !isHidden && before !== HIDDEN && after !== HIDDEN;
        hashes.push([path, isShown ? (0,external_node_crypto_.createHash)('sha256').update(text).digest().readUInt16BE() : null]);
    }
    return {
        action,
        hashes: Object.fromEntries(hashes),
        ...(time.length > 0 && { time }),
        ...(caller.length > 0 && { caller }),
    };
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

;// CONCATENATED MODULE: ./src/terraform/plan/run-values.ts
// Values that come from the run and not from the code: its time, and the identity that it runs as.

/** The data sources that say who calls, with their attributes that differ between two callers of one account. */
const CALLER_ATTRIBUTES = {
    aws_caller_identity: ['arn', 'user_id'],
    aws_iam_session_context: ['issuer_arn', 'issuer_id'],
    google_client_openid_userinfo: ['email'],
    azurerm_client_config: ['client_id', 'object_id'],
};
const DATE_OR_TIME = /\d{4}-\d\d-\d\d|\d\d:\d\d|(?<!\d)20\d\d[01]\d[0-3]\d/;
class RunValues {
    /** What `plantimestamp()` returned. Undefined unless the code calls it, so that an equal value still counts. */
    timestamp;
    today;
    callers;
    /** @param sources The variables and the text of the files, by their key in `parts`. */
    constructor(plan, sources) {
        const isCalled = [...sources].some(([key, content]) => key.startsWith('file:') && (0,core_json/* scalarsIn */.PX)(content).some((text) => /\bplantimestamp\s*\(/.test(text)));
        this.timestamp = isCalled ? plan.timestamp : undefined;
        const date = /^(\d{4})-(\d\d)-(\d\d)/.exec(plan.timestamp ?? '');
        this.today = date ? new RegExp(date.slice(1).join('[-/._]?')) : undefined;
        this.callers = callersIn((0,core_json/* member */.Dc)((0,core_json/* member */.Dc)(plan.prior_state, 'values'), 'root_module'));
    }
    withoutTimestamp = (text) => this.timestamp ? text.replaceAll(this.timestamp, '<plantimestamp>') : text;
    /** A guess, which explains a refusal and never decides one. */
    holdsTime({ after }) {
        return (0,core_json/* scalarsIn */.PX)(after)
            .map(this.withoutTimestamp)
            .some((text) => this.today?.test(text) || (this.timestamp !== undefined && DATE_OR_TIME.test(text)));
    }
    holdsCaller({ after }) {
        return (this.callers.length > 0 && (0,core_json/* scalarsIn */.PX)(after).some((text) => this.callers.some((id) => text.includes(id))));
    }
}
function callersIn(module) {
    const listed = (key) => [(0,core_json/* member */.Dc)(module, key) ?? []].flat();
    const own = listed('resources').flatMap((resource) => {
        const attributes = (0,core_json/* member */.Dc)(resource, 'mode') === 'data' && CALLER_ATTRIBUTES[String((0,core_json/* member */.Dc)(resource, 'type'))];
        return (attributes || []).flatMap((name) => (0,core_json/* scalarsIn */.PX)((0,core_json/* member */.Dc)((0,core_json/* member */.Dc)(resource, 'values'), name)));
    });
    // Code often rewrites the ARN of a session into that of its role.
    const roles = own.flatMap((id) => /:assumed-(role\/[^/]+)/.exec(id)?.[1] ?? []);
    return [...own, ...roles, ...listed('child_modules').flatMap(callersIn)].filter(Boolean);
}

;// CONCATENATED MODULE: ./src/terraform/plan/summary.ts










/** The plan's secrets must be registered first. */
function summarizePlan(plan, context) {
    const { secrets, destroy } = context;
    const ignoreList = new IgnoreList(context.ignore ?? []);
    const run = new RunValues(plan, context.sources);
    const identity = new PlanIdentity(secrets, context.folders, ignoreList, run);
    const drift = summarizeDrift(plan, secrets.all);
    const drifted = new Set(drift.map(({ address }) => address));
    const details = {};
    const normalize = (text) => identity.withoutFolders(context.redact?.(text) ?? text);
    const summarizer = {
        identity,
        secrets,
        show: (address, leaf) => ({
            ...describe(leaf, secrets.all),
            ...(ignoreList.covers(address, leaf.path) && { ignored: true }),
        }),
        addDetail(address, action, shown, isHidden = false) {
            const isIgnored = ({ path }) => ignoreList.covers(address, path);
            details[secrets.given.conceal(address)] = {
                ...detailOf(action, shown, isIgnored, { secrets: secrets.all, run, normalize, isHidden }),
                ...(drifted.has(address) && { drifted: true }),
            };
        },
    };
    const changes = [];
    const rolls = [];
    for (const resource of plan.resource_changes ?? []) {
        const action = actionOf(resource);
        if (action === undefined)
            continue;
        const { address, type, change, previous_address: movedFrom } = resource;
        const found = differences(change);
        const replacePaths = change.replace_paths ?? [];
        const shown = shownDifferences(action, found, replacePaths);
        const attributes = shown.map((leaf) => ({
            ...summarizer.show(address, leaf),
            ...(forcesReplacement(leaf, replacePaths) && { forcesReplacement: true }),
        }));
        if (resource.deposed === undefined)
            summarizer.addDetail(address, action, shown);
        changes.push({
            address,
            type,
            action,
            attributes,
            ...(movedFrom !== undefined && { movedFrom }),
            ...(change.importing !== undefined && action !== 'import' && { imported: true }),
            ...(resource.deposed !== undefined && { deposed: true }),
        });
        identity.addResource(resource, action, found);
        const roll = rollOf(resource, action, found);
        if (roll)
            rolls.push(roll);
    }
    const invocations = summarizeInvocations(plan, summarizer);
    const outputs = summarizeOutputs(plan, summarizer);
    for (const [key, content] of context.sources)
        identity.addSource(key, content);
    if (destroy)
        identity.addSource('destroy', true);
    const ignored = ignoreList.finish(plan, (name) => secrets.all.conceal(name));
    if (ignored)
        identity.addSource('plan-ignore', ignored.patterns);
    const hasChanges = changes.length + invocations.length + outputs.length > 0;
    return {
        ...identity.finish(context.stackKey),
        hasChanges,
        destroy,
        changes,
        ...(invocations.length > 0 && { invocations }),
        outputs,
        rolls,
        details,
        ...(ignored && { ignored }),
        ...(drift.length > 0 && { drift }),
    };
}
function summarizeInvocations(plan, { identity, show, addDetail }) {
    return (plan.action_invocations ?? []).map((invocation) => {
        const found = differences(invocationChange(invocation));
        identity.addInvocation(invocation, found);
        addDetail(invocation.address, 'invoke', found);
        const trigger = invocation.lifecycle_action_trigger;
        return {
            address: invocation.address,
            triggeredBy: trigger?.triggering_resource_address,
            // The plan says `AfterUpdate` where the code says `after_update`.
            event: trigger?.action_trigger_event?.replace(/(?<=[a-z])(?=[A-Z])/g, '_').toLowerCase(),
            attributes: found.map((difference) => show(invocation.address, difference)),
        };
    });
}
function summarizeOutputs(plan, { identity, secrets, addDetail }) {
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
        const leaf = isSensitive ? { path: [name], unknown: whole.unknown, sensitive } : whole;
        const shown = describe(leaf, secrets.all);
        // An output is shown whole, so a script anywhere in it hides all its leaves.
        addDetail(`output.${name}`, 'output', intended, [shown.before, shown.after].includes(HIDDEN));
        return shown;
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
    if (outcome.isCut) {
        throw new core_failure/* Failure */.HR('plan-failed', `The output of ${root.title('plan')} is cut short, so an error in it may be lost.`, {
            fix: `Check that the disk of ${root.work.folder} is not full.`,
        });
    }
    const plan = await readPlan(root, file);
    checkPlanJson(plan.json);
    // Where a file of the root could not be outlined, only the plan says which variables it declares.
    if (!root.work.root.complete)
        (0,variables/* refuseUndeclared */.gZ)(root.work.variables.plain, new Set(Object.keys(plan.json.variables ?? {})));
    checkOwner(root, plan.priorState, plan.json.output_changes?.[bundled_module/* OWNER_OUTPUT */.wJ]?.before ?? null);
    const saved = describePlan(root, plan, request);
    for (const line of outcome.events.flatMap((event) => (0,process_events/* logLine */.BP)(event) ?? []))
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
    const json = parsePlanJson(shown.data, root.title('show'));
    const secretNames = new Set([...root.work.variables.secretNames, ...sensitiveVariables(json)]);
    registerPlanSecrets(json, secretNames, root.secrets);
    return { json, secretNames, priorState: (0,state/* readShownState */.Hq)(json.prior_state ?? {}, root.secrets.add) };
}
async function explainFailure(root, outcome, file) {
    // A failed plan is often saved all the same, with the secrets that its data sources had read.
    if (external_node_fs_default().existsSync(file))
        await readPlan(root, file).catch(() => undefined);
    checkOwner(root, await root.stateIfReadable());
    return withLockIfKilled(root, outcome, root.failure('plan-failed', 'plan', outcome));
}
function describePlan(root, { json, priorState, secretNames }, request) {
    const { secrets, work } = root;
    const { settings, stack, env } = root.options;
    const open = Object.fromEntries(Object.entries(json.variables ?? {}).flatMap(([name, { value }]) => secretNames.has(name) ? [] : [[name, value]]));
    const sources = planSources(work, json, { top: root.top, workspace: root.workspace(), variables: open });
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
        ignore: settings.planIgnore,
        redact: (text) => root.options.redactor.redact(text),
        folders: {
            session: work.folder,
            // Terraform sees its folder with every symbolic link followed.
            repository: [settings.repository, (0,paths/* realPath */.Ye)(settings.repository)],
            ...(env.RUNNER_TEMP && { temp: env.RUNNER_TEMP }),
        },
    });
    const withConfigured = configuredArguments(json, moduleBlocks(work));
    const prior = withConfigured((0,bundled_module/* withoutOwner */.k8)(priorState));
    return {
        summary,
        priorState: prior,
        withConfigured,
        outputs: plannedOutputs(prior.outputs, Object.fromEntries(outputs)),
        inputs: recordedInputs(settings, work.variables.plain, open, secrets),
    };
}

// EXTERNAL MODULE: ./src/core/stack.ts
var stack = __webpack_require__(73959);
// EXTERNAL MODULE: ./src/core/state.ts
var core_state = __webpack_require__(7066);
;// CONCATENATED MODULE: ./src/terraform/backend-refusals.ts
// Failures of a backend whose own wording does not say what to change.

/** From the `remote` backend, and from a `cloud` block before Terraform 1.6. */
const PLAN_NOT_SAVED = 'Saving a generated plan is currently not supported';
const S3_WRITE_DENIED = /failed to upload state[^]*AccessDenied/;
/** The failure in words that name its cause and remedy, or as it is if the cause is another. */
function explainBackendRefusal(failure, { diagnostics, otherOutput }, { command, workspace }) {
    const worded = (message, fix) => new core_failure/* Failure */.HR(failure.reason, message, { fix, detail: failure.detail });
    if (diagnostics.some(({ summary }) => summary.startsWith(PLAN_NOT_SAVED))) {
        return worded('The workspace uses remote execution on HCP Terraform or Terraform Enterprise, which refuses to save a plan (-out).', 'Set the workspace’s execution mode to Local, and give this job the variables and cloud credentials that the workspace holds. The state stays where it is.');
    }
    // Outside an apply, the S3 backend writes a state only to create a workspace.
    const text = [otherOutput, ...diagnostics.flatMap(({ summary, detail }) => [summary, detail])].join(' ');
    if (command !== 'apply' && workspace !== 'default' && S3_WRITE_DENIED.test(text.replace(/\s+/g, ' '))) {
        return worded(`The workspace ${workspace} does not exist, and this identity may not write its first state to S3.`, `Run \`terraform workspace new ${workspace}\` once with an identity that may write the state. Do not let the plan role write states.`);
    }
    return failure;
}

// EXTERNAL MODULE: ./src/terraform/process/diagnostics.ts
var process_diagnostics = __webpack_require__(46290);
;// CONCATENATED MODULE: ./src/terraform/root.ts














const CUT_REPLY_FIX = 'Check that the disk is not full, and that no wrapper around the binary changes its output.';
/** A working directory with a binary: runs commands there, and words their failures. */
class Root {
    options;
    work;
    secrets;
    site;
    /** What file names are relative to: the repository, or the action for a bundled module. */
    top;
    quoting;
    constructor(options, work, secrets, binary, keepAt = external_node_path_default().join(options.settings.module ? options.settings.directory : work.directory, errored_state/* ERRORED_STATE */.mb)) {
        this.options = options;
        this.work = work;
        this.secrets = secrets;
        const { directory, folder, litter } = work;
        const { workspace, module, repository } = options.settings;
        const env = {
            ...(module && { TF_DATA_DIR: '.terraform' }),
            ...(workspace && { TF_WORKSPACE: workspace }),
        };
        this.site = { binary, directory, folder, litter, keepAt, env, earlyArguments: work.variableArguments };
        this.top = module ? folder : (0,paths/* realPath */.Ye)(repository);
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
    /**
     * The variable files for the apply of a saved plan. A plan file does not keep ephemeral variables.
     * OpenTofu also needs variables to decrypt the plan, and compares them with the planned ones.
     */
    applyVariables() {
        const { hasEphemeral, complete } = this.work.root;
        return this.options.settings.tool === 'tofu' || hasEphemeral || !complete
            ? this.work.variableArguments
            : [];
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
            // A bad variable has one reason, whether this release first reads it in init or in plan.
            if (!outcome.ok)
                throw this.failure(this.blamesVariables(outcome) ? 'plan-failed' : 'init-failed', 'init', outcome);
        });
        if (job.RUNNER_ENVIRONMENT === 'github-hosted' &&
            ((0,config_backend/* readActiveBackend */.bj)(this.work.dataDirectory)?.type ?? 'local') === 'local') {
            log.warning('The state is a local file, and this runner’s disk is wiped after the job. Use a remote backend.');
        }
    }
    blamesVariables({ diagnostics }) {
        const file = diagnostics.find(({ severity }) => severity === 'error')?.range?.filename;
        return (file !== undefined &&
            this.work.variableArguments.some((argument) => external_node_path_default().basename(argument) === external_node_path_default().basename(file)));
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
        return (0,variable_fallback/* runWithVariableFallback */.a)(this.site, env, args, { signal, ...options });
    }
    /** For a command that takes the lock. */
    runLocking(args, options = {}) {
        const writesState = args[0] === 'apply';
        return this.run(args, {
            ...options,
            onStart: (started) => this.options.onProcess?.({ ...this.site, ...started, writesState }),
        });
    }
    async pullState() {
        // Much cheaper than `show -json`, which starts every provider.
        const pulled = await this.printState('state pull', []);
        if (pulled !== undefined)
            return pulled;
        // `state pull` prints nothing both when there is no state and when it could not print. `show` says which.
        const shown = await this.printState('show', ['-json']);
        if (shown !== undefined)
            return shown;
        throw new core_failure/* Failure */.HR('init-failed', `${this.title('state pull')} and show -json printed nothing.`, {
            fix: CUT_REPLY_FIX,
        });
    }
    /** Undefined when the command printed nothing. */
    async printState(command, flags) {
        const outcome = await this.run([...command.split(' '), ...flags, '-no-color', ...this.site.earlyArguments], {
            returnsData: true,
        });
        if (!outcome.ok)
            throw this.failure('init-failed', command, outcome);
        const text = outcome.data.trim();
        if (text === '')
            return undefined;
        try {
            return (0,state/* parseState */.Bu)(text, this.secrets.add);
        }
        catch (error) {
            if (!(error instanceof state/* UnreadableState */.VB))
                throw error;
            throw new core_failure/* Failure */.HR('init-failed', `What ${this.title(command)} printed ${error.problem}.`, {
                fix: CUT_REPLY_FIX,
            });
        }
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
                this.options.log.warning(`${(0,process_diagnostics/* headline */.Pl)(diagnostic, this.quoting)}: ${this.work.inputFiles.rename(diagnostic.detail?.split('\n')[0] ?? '')}`);
            }
            else
                this.options.log.info((0,process_diagnostics/* quote */.hD)(diagnostic, this.quoting));
        }
    }
    failure(reason, command, outcome) {
        if (this.options.signal.aborted && command !== 'apply')
            return this.cancelled(command);
        const failure = (0,process_diagnostics/* commandFailure */._I)(reason, this.title(command), outcome, this.quoting);
        return explainBackendRefusal(failure, outcome, { command, workspace: this.workspace() });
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

;// CONCATENATED MODULE: ./src/terraform/state-location.ts


/** Two runs can share a stack's key and still use different states, as the legs of a matrix may. */
function stateLocation(root) {
    const { settings, env } = root.options;
    const type = (0,config_backend/* readActiveBackend */.bj)(root.work.dataDirectory)?.type ?? 'local';
    const workspaceInKey = settings.workspace ?? (env.TF_WORKSPACE || 'default');
    const initArguments = `${env.TF_CLI_ARGS ?? ''} ${env.TF_CLI_ARGS_init ?? ''}`;
    return {
        id: (0,stack/* stackKey */.Eg)([type, root.location()]),
        isOutsideKey: root.workspace() !== workspaceInKey || initArguments.includes('-backend-config'),
    };
}

// EXTERNAL MODULE: ./src/core/duration.ts
var duration = __webpack_require__(98571);
// EXTERNAL MODULE: ./src/terraform/process/cli.ts
var cli = __webpack_require__(24068);
// EXTERNAL MODULE: ./src/terraform/process/process.ts
var process = __webpack_require__(99167);
;// CONCATENATED MODULE: ./src/terraform/rescue.ts










/** GitHub ends a cancelled job after five minutes, and the push and the comment still need theirs. */
const PATIENCE_MS = 210_000;
const LAST_CHANCE_MS = 15_000;
const POLL_MS = 100;
/**
 * For the post step. Undefined when the session ended in good order and there was nothing to do.
 * It quotes nothing but addresses and the lock's id and holder, since it does not know the run's secrets.
 */
async function rescue(record, options) {
    const keptState = () => record.writesState && external_node_fs_default().existsSync(record.keepAt) ? record.keepAt : undefined;
    if (!external_node_fs_default().existsSync(record.output) && !keptState())
        return undefined;
    try {
        return await finishSession(record, options);
    }
    catch (error) {
        options.log.warning(`Could not find out how Terraform ended: ${(0,core_failure/* messageOf */.bD)(error)}`);
        return { keptState: keptState(), message: `How Terraform ended is unknown. ${LOCK_UNKNOWN}` };
    }
}
async function finishSession(record, options) {
    const took = await seeOut(record, options);
    const output = (0,cli/* readOutput */.o)(record.output);
    const killed = took === 'kill' || (took === 'nothing' && !(0,process_events/* applyReachedItsEnd */.gv)(output.events));
    const pushed = record.writesState ? await (0,errored_state/* pushErroredState */.TR)(record, output, options) : 'none';
    const lock = await describeLock(record, options.env);
    if (pushed !== 'kept')
        (0,working_directory/* removeLitter */.bN)(record.litter);
    if (!record.writesState)
        return { message: `Terraform's last command was a plan, which changes nothing. ${lock}` };
    const state = {
        none: killed
            ? 'Terraform was killed, so its state may lack finished changes.'
            : 'Terraform saved its state.',
        pushed: 'Terraform could not write its state, but a later push saved it.',
        kept: `Terraform could not write its state, which is kept in ${record.keepAt}.`,
    }[pushed];
    const isUnsaved = killed && pushed === 'none';
    return {
        keptState: pushed === 'kept' ? record.keepAt : undefined,
        message: [state, lock, ...unrecordedChanges(output.events, !isUnsaved)].join(' '),
        fix: isUnsaved ? KILLED_APPLY_FIX : undefined,
    };
}
/** Waits for Terraform, and says what it took to end it. */
async function seeOut(record, { clock, log, patienceMs = PATIENCE_MS }) {
    if (isRunning(record)) {
        if (!external_node_fs_default().existsSync((0,process/* interruptedMarker */.F3)(record.output)))
            (0,process/* interrupt */.G)(record.pid, record.output);
        log.info(`Waiting up to ${(0,duration/* formatDuration */.a)(patienceMs)} for Terraform to finish what it began and save its state.`);
    }
    if (await ends(record, clock, patienceMs))
        return 'nothing';
    log.info('Terraform is still running; interrupting it a second time.');
    (0,process/* interrupt */.G)(record.pid, record.output);
    if (await ends(record, clock, LAST_CHANCE_MS))
        return 'second interrupt';
    (0,process/* sendSignal */.vG)(record.pid, 'SIGKILL');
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
    return !external_node_fs_default().existsSync((0,process/* exitedMarker */.QS)(output)) && (0,process/* sendSignal */.vG)(pid, 0) && !isZombie(pid);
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
        async plan(request) {
            checkPlanOptions(root.options, request);
            return log.group(root.title('plan'), () => makePlan(root, request));
        },
        async apply(plan, onOperation) {
            refuseUnpushedState(root);
            applied = true;
            await log.group(root.title('apply'), () => applyPlan(root, plan, onOperation));
        },
        async state(plan) {
            const state = await root.pullState();
            checkOwner(root, state);
            if (plan)
                checkAppliedState(state, plan);
            return plan ? plan.withConfigured((0,bundled_module/* withoutOwner */.k8)(state)) : (0,bundled_module/* withoutOwner */.k8)(state);
        },
        location: () => stateLocation(root),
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

/***/ 75063:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IK: () => (/* binding */ executableName),
/* harmony export */   Pw: () => (/* binding */ archiveNames),
/* harmony export */   cL: () => (/* binding */ VENDORS)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86153);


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

/***/ 55613:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sb: () => (/* binding */ Secrets),
/* harmony export */   lp: () => (/* binding */ markedValues)
/* harmony export */ });
/* unused harmony export SecretSet */
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_redactor_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52753);
/* harmony import */ var _core_secret_search_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74470);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86153);




/** Below this a value is a flag or a count, which many innocent attributes equal. */
const MIN_WHOLE_LENGTH = 6;
/** Knows a set of secrets, and nothing else that a run may hide, so that a plan's id depends on no more. */
class SecretSet {
    search = new _core_secret_search_js__WEBPACK_IMPORTED_MODULE_2__/* .SecretSearch */ .p();
    values = new Set();
    /** These join the search when it is next used, which a gate never does. */
    waiting = [];
    add(secret) {
        if (secret.length < MIN_WHOLE_LENGTH || this.values.has(secret))
            return;
        this.values.add(secret);
        this.waiting.push(secret);
    }
    has(text) {
        return this.values.has(text);
    }
    conceal(text) {
        if (this.has(text))
            return '***';
        for (const secret of this.waiting.splice(0))
            this.search.add(secret);
        const plain = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text);
        return (0,_core_redactor_js__WEBPACK_IMPORTED_MODULE_1__/* .withMasks */ .G)(plain, this.search.find(plain));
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
        for (const secret of (0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .scalarsIn */ .PX)(value))
            this.given.add(secret);
        this.add(value);
    }
    add = (value) => {
        for (const secret of (0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .scalarsIn */ .PX)(value)) {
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
    return Object.entries(marks).flatMap(([key, mark]) => markedValues((0,_core_json_js__WEBPACK_IMPORTED_MODULE_3__/* .member */ .Dc)(value, key), mark));
}


/***/ }),

/***/ 23505:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bu: () => (/* binding */ parseState),
/* harmony export */   Hq: () => (/* binding */ readShownState),
/* harmony export */   VB: () => (/* binding */ UnreadableState),
/* harmony export */   eA: () => (/* binding */ MAX_STATE_MIB)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83333);
/* harmony import */ var _core_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7066);
/* harmony import */ var _core_text_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80751);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86153);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55613);





const MAX_STATE_MIB = 256;
/** Reads `terraform show -json` or `terraform state pull`, and tells `onSecret` every value marked sensitive. */
function parseState(text, onSecret = () => undefined) {
    if (text.length > MAX_STATE_MIB * _core_text_file_js__WEBPACK_IMPORTED_MODULE_2__/* .MIB */ .D6)
        throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)('state', `is larger than the limit of ${MAX_STATE_MIB} MiB.`);
    const json = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .tryParseJson */ .Bl)(text.trim());
    if (!(0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(json))
        throw new UnreadableState(text.trim() === '' ? 'is empty' : 'is not a JSON object');
    if ('planned_values' in json)
        throw new UnreadableState('is a plan, not a state');
    if ('encrypted_data' in json)
        throw new UnreadableState('is encrypted');
    if (!('format_version' in json) && json.version !== 4)
        throw new UnreadableState('is not a state of Terraform 0.12 or later');
    try {
        return 'format_version' in json ? readShownState(json, onSecret) : readRawState(json, onSecret);
    }
    catch (error) {
        throw error instanceof TypeError
            ? new UnreadableState('does not have the shape of a Terraform state')
            : error;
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
    if (state.resources === undefined)
        throw new TypeError('No list of resources.');
    const resources = [];
    for (const { module, mode, type, name, instances } of state.resources) {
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
/** Text that is no state, or only a part of one. */
class UnreadableState extends _core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR {
    problem;
    constructor(problem) {
        super('invalid-input', `state: ${problem}.`, {
            fix: 'Give the output of `terraform show -json` or `terraform state pull`.',
        });
        this.problem = problem;
    }
}


/***/ }),

/***/ 29581:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FI: () => (/* binding */ LOCK_FILE),
/* harmony export */   KY: () => (/* binding */ OVERRIDE_FILE),
/* harmony export */   bN: () => (/* binding */ removeLitter),
/* harmony export */   is: () => (/* binding */ temporaryRoot),
/* harmony export */   v: () => (/* binding */ prepareDirectory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83333);
/* harmony import */ var _config_assignments_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90113);
/* harmony import */ var _config_backend_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2195);
/* harmony import */ var _config_bundled_module_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(56928);
/* harmony import */ var _config_declarations_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4494);
/* harmony import */ var _config_paths_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(17715);
/* harmony import */ var _config_variables_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(88698);










const LOCK_FILE = '.terraform.lock.hcl';
/** Override files are merged in the order of their names, and this one must win. */
const OVERRIDE_FILE = 'zz_health_gate_override.tf.json';
function temporaryRoot(env) {
    return env.RUNNER_TEMP || node_os__WEBPACK_IMPORTED_MODULE_1___default().tmpdir();
}
/** Checks every input that names a file, and registers the secrets among the inputs. */
function prepareDirectory(options, secrets, earlier) {
    const { directory } = options.settings;
    if (!node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(directory) || !node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(directory).isDirectory()) {
        throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .invalidInput */ .aY)('working-directory', `${directory} is not a folder.`, 'Check the path, and that the repository is checked out first.');
    }
    node_fs__WEBPACK_IMPORTED_MODULE_0___default().mkdirSync(temporaryRoot(options.env), { recursive: true });
    const folder = node_fs__WEBPACK_IMPORTED_MODULE_0___default().mkdtempSync(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(temporaryRoot(options.env), 'health-gate-'));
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
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().rmSync(item, { recursive: true, force: true, maxRetries: 3 });
}
function fillFolder(folder, { settings, env, modulesDirectory, log }, secrets, earlier) {
    const { module, tool } = settings;
    const directory = module
        ? (0,_config_bundled_module_js__WEBPACK_IMPORTED_MODULE_6__/* .copyModule */ .KO)(modulesDirectory, module, node_path__WEBPACK_IMPORTED_MODULE_2___default().join(folder, 'terraform'))
        : checkRoot((0,_config_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .realPath */ .Ye)(settings.directory), tool);
    const root = (0,_config_declarations_js__WEBPACK_IMPORTED_MODULE_7__/* .readDeclarations */ .m2)(directory, tool);
    const variables = (0,_config_variables_js__WEBPACK_IMPORTED_MODULE_9__/* .readVariables */ .Ch)(settings, root, earlier);
    (0,_config_variables_js__WEBPACK_IMPORTED_MODULE_9__/* .registerVariables */ .zt)(variables, { ...root, directory }, env, secrets);
    for (const warning of variables.warnings)
        log.warning(warning);
    const backend = (0,_config_backend_js__WEBPACK_IMPORTED_MODULE_5__/* .readBackend */ .h5)(settings, root.backend, secrets);
    if (backend.config.length > 0 && root.complete && (backend.override ?? root.backend) === undefined) {
        throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .invalidInput */ .aY)('backend-config', 'has no backend to configure.', 'Set backend, or declare one in the root.');
    }
    // In the user's root the data stays at its usual place: `path.module` of a remote module lies in it.
    const dataDirectory = node_path__WEBPACK_IMPORTED_MODULE_2___default().resolve(directory, (!module && env.TF_DATA_DIR) || '.terraform');
    const written = [dataDirectory, node_path__WEBPACK_IMPORTED_MODULE_2___default().join(directory, LOCK_FILE), node_path__WEBPACK_IMPORTED_MODULE_2___default().join(directory, OVERRIDE_FILE)];
    const litter = [...written.filter((item) => !node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(item)), folder];
    writeOverride(directory, backend, module && (0,_config_bundled_module_js__WEBPACK_IMPORTED_MODULE_6__/* .providerPins */ ._g)(root, tool));
    const inputFiles = new _config_assignments_js__WEBPACK_IMPORTED_MODULE_4__/* .InputFiles */ .Cp(folder);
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
function checkRoot(directory, tool) {
    // A job that was killed may have left one.
    node_fs__WEBPACK_IMPORTED_MODULE_0___default().rmSync(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(directory, OVERRIDE_FILE), { force: true });
    if ((0,_config_declarations_js__WEBPACK_IMPORTED_MODULE_7__/* .filesReadBy */ .ZG)(tool, directory).length > 0)
        return directory;
    if ((0,_config_declarations_js__WEBPACK_IMPORTED_MODULE_7__/* .configurationFiles */ .K0)(directory).length > 0) {
        throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .invalidInput */ .aY)('working-directory', `${directory} holds only .tofu files, which Terraform ignores.`, 'Set tool to tofu.');
    }
    throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .invalidInput */ .aY)('working-directory', `${directory} holds no .tf files.`, 'Check out the repository first, and name your root in working-directory or a bundled module in module.');
}
function writeOverride(directory, { override }, pins) {
    if (override === undefined)
        return;
    const terraform = { backend: { [override]: {} }, required_providers: pins };
    node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(directory, OVERRIDE_FILE), JSON.stringify({ terraform }));
}


/***/ })

};
