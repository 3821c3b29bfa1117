// The web server's side of FastCGI, to speak to a worker directly.
import { once } from "node:events";
import { connect } from "node:net";
import { join } from "node:path";
import { metricsOf } from "./metrics.js";
import { children, hasEventLoop } from "./processes.js";
import { launch, scratchFolder, workerProgram } from "./servers.js";

export const [BEGIN, ABORT, END, PARAMS, STDIN, STDOUT] = [1, 2, 3, 4, 5, 6];

/**
 * @param {number} type
 * @param {Buffer} content
 */
export function record(type, content = Buffer.alloc(0)) {
  return Buffer.concat([Buffer.from([1, type, 0, 1, content.length >> 8, content.length & 255, 0, 0]), content]);
}

/**
 * As many records as the content takes, and the empty one that ends them.
 * @param {number} type
 * @param {Buffer} content
 */
function stream(type, content) {
  const size = 32768;
  const records = Array.from({ length: Math.ceil(content.length / size) }, (_, i) =>
    record(type, content.subarray(i * size, (i + 1) * size)),
  );
  return Buffer.concat([...records, record(type)]);
}

export const begin = record(BEGIN, Buffer.from([0, 1, 1, 0, 0, 0, 0, 0]));

/** A GET on a kept connection, or a POST if there is a body. `more` adds CGI variables, or replaces them. */
export function request(uri = "/", body = "", type = "application/x-www-form-urlencoded", more = {}) {
  const variables = {
    REQUEST_METHOD: body ? "POST" : "GET",
    REQUEST_URI: uri,
    QUERY_STRING: uri.split("?")[1] ?? "",
    CONTENT_TYPE: type,
    ...more,
  };
  const pairs = Object.entries(variables).map(([name, value]) =>
    Buffer.concat([
      Buffer.from([name.length, 128, value.length >> 16, value.length >> 8, value.length]),
      Buffer.from(name + value),
    ]),
  );
  return Buffer.concat([begin, stream(PARAMS, Buffer.concat(pairs)), stream(STDIN, Buffer.from(body))]);
}

/** @param {string} reply */
export function statusOf(reply) {
  return Number(/^Status: (\d+)/.exec(reply)?.[1] ?? 200);
}

/** @param {import("node:net").NetConnectOpts} address */
export async function openConnection(address) {
  const socket = connect(address);
  await once(socket, "connect");
  const closed = new Promise((resolve) => socket.on("error", () => {}).on("close", resolve));
  let received = Buffer.alloc(0);
  let wake = () => {};
  socket.on("data", (bytes) => ((received = Buffer.concat([received, bytes])), wake())).on("close", () => wake());

  async function reply() {
    const output = [];
    for (;;) {
      const length = received.length < 8 ? Infinity : 8 + received.readUInt16BE(4) + received[6];
      if (received.length < length) {
        if (socket.destroyed) throw new Error("closed before the reply");
        await new Promise((resolve) => (wake = () => resolve(null)));
        continue;
      }
      const type = received[1];
      if (type === STDOUT) output.push(received.subarray(8, 8 + received.readUInt16BE(4)));
      received = received.subarray(length);
      if (type === END) return Buffer.concat(output).toString();
    }
  }
  /** @param {Buffer} bytes */
  const ask = (bytes = request()) => (socket.write(bytes), reply());
  return { socket, closed, ask };
}

/**
 * A worker on a unix socket, with no web server.
 * @param {string[]} [flags]
 * @param {string[]} [limits] flags of prlimit
 */
export async function startWorker(flags = [], limits = []) {
  const address = { path: join(scratchFolder(), "socket") };
  const worker = launch("prlimit", [...limits, workerProgram, "--listen", `unix:${address.path}`, ...flags], {
    env: { ...process.env, SUDOKU_METRICS_PORT: "0" },
  });
  await worker.until(() => worker.output.includes("serving with") && children(worker.pid).every(hasEventLoop));
  /**
   * One request on a connection of its own.
   * @param {Buffer} bytes
   */
  async function ask(bytes = request()) {
    const connection = await openConnection(address);
    return connection.ask(bytes).finally(() => connection.socket.destroy());
  }
  return Object.assign(worker, { address, ask, metrics: () => metricsOf(worker) });
}
