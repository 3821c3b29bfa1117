// Runs site.wasm, which is the site's own C++. A plain script, since not every browser lets a worker import modules.
/* exported startEngine */

/**
 * @typedef {{url: string, mount: string, languages?: string, form?: string, quickly?: boolean}} EngineRequest a POST if
 *   it has a form. With `quickly`, one that needs a search gets a reply without a body
 * @typedef {{status: number, headers: Record<string, string>, body: string}} EngineReply
 * @typedef {object} EngineExports src/apps/wasm/module.cpp defines them
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(bytes: number) => number} input_buffer
 * @property {() => number} output_buffer
 * @property {() => void} configure
 * @property {() => number} answer
 * @property {() => number} answer_quickly
 */

/**
 * @param {BufferSource} code
 * @param {string} settings the text of site.txt
 * @returns {Promise<(request: EngineRequest) => EngineReply>} throws if the module fails, and must then be started anew
 */
async function startEngine(code, settings) {
  // The C library imports system calls, of which the site makes none.
  const NO_SUCH_CALL = 52;
  const system = new Proxy({}, { get: () => () => NO_SUCH_CALL });
  const { instance } = await WebAssembly.instantiate(code, { wasi_snapshot_preview1: system });
  const site = /** @type {EngineExports} */ (instance.exports);
  /** @type {number[][]} as in site.js */
  const utcOffsets = JSON.parse(new URLSearchParams(settings.split("\n")[0]).get("utc-offsets") ?? "[]");

  function today() {
    const [, offset] = utcOffsets.find(([since]) => since * 1000 <= Date.now()) ?? [0, 0];
    return new Date(Date.now() + offset * 1000).toISOString().slice(0, 10);
  }

  /** @param {string} text */
  function give(text) {
    const bytes = new TextEncoder().encode(text);
    const address = site.input_buffer(bytes.length);
    new Uint8Array(site.memory.buffer).set(bytes, address);
  }

  /** @param {EngineRequest} request */
  function cgiVariables({ url, mount, languages = "", form }) {
    const { protocol, host, pathname, search } = new URL(url);
    return Object.entries({
      REQUEST_METHOD: form === undefined ? "GET" : "POST",
      REQUEST_SCHEME: protocol.slice(0, -1),
      HTTP_HOST: host,
      HTTP_ACCEPT_LANGUAGE: languages,
      REQUEST_URI: pathname,
      QUERY_STRING: search.slice(1),
      CONTENT_TYPE: "application/x-www-form-urlencoded",
      SUDOKU_BASE_PATH: decodeURIComponent(mount),
    }).map((variable) => variable.join("="));
  }

  /** @param {string} output */
  function parseReply(output) {
    const headEnd = output.indexOf("\r\n\r\n");
    const lines = output.slice(0, headEnd).split("\r\n");
    const { Status = "200", ...headers } = Object.fromEntries(lines.map((line) => line.split(/: (.*)/, 2)));
    return { status: parseInt(Status), headers, body: output.slice(headEnd + 4) };
  }

  site._initialize();
  give(settings);
  site.configure();
  return (request) => {
    const seed = Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
    give([today(), seed, ...cgiVariables(request), "", request.form ?? ""].join("\0"));
    const length = request.quickly ? site.answer_quickly() : site.answer();
    return parseReply(new TextDecoder().decode(new Uint8Array(site.memory.buffer, site.output_buffer(), length)));
  };
}
