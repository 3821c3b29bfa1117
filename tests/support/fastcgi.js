// The web server's side of FastCGI, to speak to a worker directly.
import { once } from "node:events";
import { connect } from "node:net";
import { join } from "node:path";
import { accepts, launch, scratchFolder, workerProgram } from "./servers.js";

const [BEGIN, END, PARAMS, STDIN, STDOUT] = [1, 3, 4, 5, 6];

/**
 * @param {number} type
 * @param {Buffer} content
 */
function record(type, content = Buffer.alloc(0)) {
  return Buffer.concat([Buffer.from([1, type, 0, 1, content.length >> 8, content.length & 255, 0, 0]), content]);
}

/** A GET on a kept connection. */
export function request(uri = "/") {
  const variables = { REQUEST_METHOD: "GET", REQUEST_URI: uri, QUERY_STRING: uri.split("?")[1] ?? "" };
  const pairs = Object.entries(variables).map(([name, value]) =>
    Buffer.concat([Buffer.from([name.length, 128, 0, value.length >> 8, value.length & 255]), Buffer.from(name + value)]),
  );
  const begin = record(BEGIN, Buffer.from([0, 1, 1, 0, 0, 0, 0, 0]));
  return Buffer.concat([begin, record(PARAMS, Buffer.concat(pairs)), record(PARAMS), record(STDIN)]);
}

/** @param {import("node:net").NetConnectOpts} address */
export async function openConnection(address) {
  const socket = connect(address);
  await once(socket, "connect");
  const closed = new Promise((resolve) => socket.on("error", () => {}).on("close", resolve));
  let received = Buffer.alloc(0);
  socket.on("data", (bytes) => (received = Buffer.concat([received, bytes])));

  async function reply() {
    let output = "";
    for (;;) {
      const length = received.length < 8 ? Infinity : 8 + received.readUInt16BE(4) + received[6];
      if (received.length < length) {
        if (socket.destroyed) throw new Error("closed before the reply");
        await Promise.race([once(socket, "data"), closed]);
        continue;
      }
      const type = received[1];
      if (type === STDOUT) output += received.toString("utf8", 8, 8 + received.readUInt16BE(4));
      received = received.subarray(length);
      if (type === END) return output;
    }
  }
  /** @param {Buffer} bytes */
  const ask = (bytes = request()) => (socket.write(bytes), reply());
  return { socket, closed, ask };
}

/**
 * A worker on a unix socket, with no web server.
 * @param {string[]} [flags]
 */
export async function startWorker(flags = []) {
  const address = { path: join(scratchFolder(), "socket") };
  const worker = launch(workerProgram, ["--listen", `unix:${address.path}`, ...flags]);
  await worker.until(() => accepts(address));
  return Object.assign(worker, { address });
}
