export const id = 998;
export const ids = [998];
export const modules = {

/***/ 64998:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readSigner: () => (/* binding */ readSigner),
/* harmony export */   verifySignature: () => (/* binding */ verifySignature)
/* harmony export */ });
/* harmony import */ var openpgp__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13074);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83333);


const KEY_BLOCK = /-----BEGIN PGP PUBLIC KEY BLOCK-----[^]*?-----END PGP PUBLIC KEY BLOCK-----/g;
async function readSigner({ armored, fingerprint }) {
    const blocks = armored.replace(/^[ \t]+/gm, '').match(KEY_BLOCK) ?? [];
    const keys = await Promise.all(blocks.map((armoredKeys) => (0,openpgp__WEBPACK_IMPORTED_MODULE_0__.readKeys)({ armoredKeys }))).catch((error) => {
        throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)('signing-key', `is not an OpenPGP public key (${(0,_core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}).`);
    });
    const trusted = keys
        .flat()
        .filter((key) => fingerprint === undefined || key.getFingerprint() === fingerprint);
    if (trusted.length === 0)
        throw (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)('signing-key', 'holds no complete OpenPGP public key.');
    return trusted;
}
/**
 * Accepts a key that was valid at the time of signing, so a release stays installable after its key expires.
 */
async function verifySignature(name, content, detached, keys) {
    const problems = new Set();
    for (const key of keys) {
        try {
            await verifyWith(key, content, detached);
            return;
        }
        catch (error) {
            problems.add((0,_core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error));
        }
    }
    const trusted = [...new Set(keys.map((key) => key.getFingerprint().toUpperCase()))].join(' or ');
    throw new _core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('install-failed', `${name} does not carry a valid signature by ${trusted}.`, {
        fix: 'Nothing was installed. If download-url is a mirror that signs with its own key, give that key in signing-key.',
        detail: [...problems].join('\n'),
    });
}
async function verifyWith(key, content, detached) {
    const signature = await (detached.includes('-----BEGIN PGP')
        ? (0,openpgp__WEBPACK_IMPORTED_MODULE_0__/* .readSignature */ .Bc)({ armoredSignature: detached.toString() })
        : (0,openpgp__WEBPACK_IMPORTED_MODULE_0__/* .readSignature */ .Bc)({ binarySignature: detached }));
    const message = await (0,openpgp__WEBPACK_IMPORTED_MODULE_0__.createMessage)({ binary: content });
    const date = signature.packets[0]?.created ?? undefined;
    await (0,openpgp__WEBPACK_IMPORTED_MODULE_0__/* .verify */ .MX)({
        message,
        signature,
        verificationKeys: key.toPublic(),
        date,
        expectSigned: true,
        format: 'binary',
    });
}


/***/ })

};
