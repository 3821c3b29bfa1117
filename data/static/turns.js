// Has the site's C++ play a turn: the module in this page, the module in a Web Worker for a search, or else the server.
import { make } from "./dom.js";
import { framed, language, root } from "./place.js";
import site from "./site.js";

/** @typedef {{headers: Record<string, string>, body: string}} Reply */

const PATIENCE_MS = 20_000;

/** @param {string} name */
const fileUrl = (name) => new URL(name, import.meta.url).href;

/**
 * Null for an error of the web server's, or a network's login page.
 * @param {string} text
 * @returns {Answer | null}
 */
function parseAnswer(text) {
  try {
    const answer = JSON.parse(text);
    return answer.view === 1 ? answer : null;
  } catch {
    return null;
  }
}

export class Turns {
  #module = /** @type {((request: object) => Reply) | null} */ (null);
  #worker = /** @type {Worker | null} */ (null);

  /** @param {string} url where the form goes */
  constructor(url) {
    this.url = url;
    // Whatever keeps the module from running leaves the turns to the server.
    this.started = site.offline ? this.#startModule().catch(() => {}) : Promise.resolve();
  }

  async #startModule() {
    const script = make("script", { src: fileUrl("engine.js") });
    const loaded = new Promise((onload, onerror) => document.head.append(Object.assign(script, { onload, onerror })));
    const [codeFile, settingsFile] = await Promise.all([
      fetch(fileUrl("site.wasm")),
      fetch(fileUrl("site.txt")),
      loaded,
    ]);
    const [code, settings] = await Promise.all([codeFile.arrayBuffer(), settingsFile.text()]);
    if (!settingsFile.headers.has("Sudoku-Version")) return;
    this.#module = await Object(window).startEngine(code, settings);
    document.documentElement.toggleAttribute("data-module", true);
    this.#worker = new Worker(fileUrl("engine-worker.js"));
    this.#worker.addEventListener("error", () => (this.#worker = null));
    this.#worker.postMessage({ code, settings });
  }

  /** @param {Fields} fields */
  #request(fields) {
    const form = String(new URLSearchParams({ ...fields, view: "json" }));
    return { url: this.url, mount: root.pathname, languages: language, form };
  }

  /**
   * Null unless the module is running, needs no search, and is sure.
   * @param {Fields} fields
   */
  askAtOnce(fields) {
    try {
      const reply = this.#module?.({ ...this.#request(fields), quickly: true });
      return reply?.body && !reply.headers["Sudoku-Ask-Server"] ? parseAnswer(reply.body) : null;
    } catch {
      this.#module = null;
      return null;
    }
  }

  /**
   * Null if nobody answers. Trying again is always safe, since a request changes nothing.
   * @param {Fields} fields
   * @returns {Promise<Answer | null>}
   */
  async ask(fields) {
    // The browser's own copy of the module is there sooner than any answer from the server.
    if (!framed && navigator.serviceWorker?.controller) await this.started;
    if (!this.#worker) {
      const fromServer = this.#askServer(fields);
      const workerArrives = this.started.then(() => (this.#worker ? null : fromServer));
      const answer = await Promise.race([fromServer, workerArrives]);
      if (answer || !this.#worker) return answer;
    }
    const reply = await this.#askWorker(this.#worker, fields);
    const own = parseAnswer(reply?.body ?? "");
    return own && !reply?.headers["Sudoku-Ask-Server"] ? own : ((await this.#askServer(fields)) ?? own);
  }

  /** @type {(worker: Worker, fields: Fields) => Promise<Reply | null>} */
  #askWorker(worker, fields) {
    return new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => {
        port1.close();
        resolve(data);
      };
      worker.onerror = () => resolve(null);
      worker.postMessage(this.#request(fields), [port2]);
    });
  }

  /** @param {Fields} fields */
  async #askServer(fields) {
    const request = { method: "POST", body: new URLSearchParams(this.#request(fields).form) };
    const reply = fetch(this.url, { ...request, signal: AbortSignal.timeout?.(PATIENCE_MS) });
    return parseAnswer(await reply.then((answer) => answer.text()).catch(() => ""));
  }
}
