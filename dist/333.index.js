export const id = 333;
export const ids = [333];
export const modules = {

/***/ 21942:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ agentFor)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44708);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_https__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41692);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_tls__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var https_proxy_agent__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57659);
/* harmony import */ var proxy_from_env__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98182);






/**
 * A proxy agent that checks the certificate of an IP address against that address. https-proxy-agent gives
 * TLS no server name for such a host, so Node would check it against the proxy's name or `localhost`.
 */
class TunnelAgent extends https_proxy_agent__WEBPACK_IMPORTED_MODULE_4__/* .HttpsProxyAgent */ .b {
    connect(...[request, options]) {
        const { host = '' } = options;
        if (!options.secureEndpoint || !node_net__WEBPACK_IMPORTED_MODULE_2___default().isIP(host))
            return super.connect(request, options);
        return super.connect(request, {
            ...options,
            checkServerIdentity: (_name, certificate) => node_tls__WEBPACK_IMPORTED_MODULE_3___default().checkServerIdentity(host, certificate),
        });
    }
}
/** An agent that reaches `url` as HTTPS_PROXY, HTTP_PROXY and NO_PROXY say. */
function agentFor(url, options) {
    const proxy = (0,proxy_from_env__WEBPACK_IMPORTED_MODULE_5__/* .getProxyForUrl */ .T)(url);
    if (proxy)
        return new TunnelAgent(proxy, options);
    return url.startsWith('https:') ? new (node_https__WEBPACK_IMPORTED_MODULE_1___default().Agent)(options) : new (node_http__WEBPACK_IMPORTED_MODULE_0___default().Agent)(options);
}


/***/ }),

/***/ 75333:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  discover: () => (/* binding */ discover)
});

// EXTERNAL MODULE: ./src/health/globs.ts
var globs = __webpack_require__(49889);
// EXTERNAL MODULE: ./src/redaction/url-secrets.ts
var url_secrets = __webpack_require__(37796);
// EXTERNAL MODULE: ./src/targets/health-urls.ts
var health_urls = __webpack_require__(86965);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
var external_node_http_default = /*#__PURE__*/__webpack_require__.n(external_node_http_);
// EXTERNAL MODULE: external "node:https"
var external_node_https_ = __webpack_require__(44708);
var external_node_https_default = /*#__PURE__*/__webpack_require__.n(external_node_https_);
// EXTERNAL MODULE: ./src/clouds/proxy.ts
var proxy = __webpack_require__(21942);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(83333);
// EXTERNAL MODULE: ./src/health/watcher.ts
var watcher = __webpack_require__(65190);
;// CONCATENATED MODULE: ./src/targets/url/judge.ts

function judgeUrl(answer) {
    const view = { role: 'service', healthy: false, problems: [] };
    if ('error' in answer)
        return { ...view, reason: `does not answer: ${answer.error}` };
    const reason = `answers ${answer.status}`;
    if (answer.status >= 200 && answer.status < 300)
        return { ...view, healthy: true, reason };
    if (answer.location === undefined)
        return { ...view, reason: `${reason}, not 2xx` };
    return {
        ...view,
        reason: `${reason}; the redirect to ${(0,url_secrets/* withoutUser */.q)(answer.location).replace(/[?#].*/, '')} is not followed`,
    };
}

;// CONCATENATED MODULE: ./src/targets/url/watcher.ts






function watchUrl(url, id, name) {
    return {
        target: { id, name },
        async read(round) {
            const answer = await probe(round, url);
            return { linked: [], judge: () => judgeUrl(answer) };
        },
    };
}
async function probe(round, url) {
    try {
        return await round.request(url.host, (signal) => get(url, signal));
    }
    catch (error) {
        if (error instanceof watcher/* ReadError */.F)
            return { error: error.message };
        throw error;
    }
}
/** Opens a new connection for each request, because a reused one could keep reaching an old backend. */
function get(url, signal) {
    const agent = (0,proxy/* agentFor */.P)(url.href, { keepAlive: false });
    const headers = { 'user-agent': 'terraform-health-gate' };
    return new Promise((resolve) => {
        const request = (url.protocol === 'https:' ? (external_node_https_default()) : (external_node_http_default())).get(url, { agent, headers, signal }, (response) => {
            resolve({ status: response.statusCode ?? 0, location: response.headers.location });
            response.destroy();
        });
        request.on('error', (error) => resolve({ error: (0,failure/* messageOf */.bD)(error) || String(error.code) }));
    });
}

;// CONCATENATED MODULE: ./src/targets/url/discover.ts




/**
 * Makes one watcher for each distinct URL. Names and ids leave out a URL's secret parts, so URLs that differ
 * only there are numbered. If `health-exclude` covers a URL, its id keeps the query so that the pattern still
 * matches. The gate drops that target, so the query is never shown.
 */
const discover = (_, { state, settings }) => {
    const urls = new Map(settings.urls.map((template) => (0,health_urls/* fillUrl */.T9)(template, state.outputs)).map(({ url, shown }) => [url, shown]));
    const counts = new Map();
    const found = [...urls].map(([url, shown]) => {
        const base = (0,url_secrets/* showUrl */.jr)(shown);
        const count = (counts.get(base) ?? 0) + 1;
        counts.set(base, count);
        const name = count === 1 ? base : `${base} (${count})`;
        const withQuery = (0,url_secrets/* withoutUser */.q)(shown);
        return watchUrl(new URL(url), (0,globs/* coversTarget */.y)(settings.exclude, { id: withQuery }) ? withQuery : name, name);
    });
    return { found };
};


/***/ })

};
