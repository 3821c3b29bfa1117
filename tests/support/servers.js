// Starts real servers on loopback, for tests and benchmarks.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
/** TESTED_BUILD names another one, such as that with ThreadSanitizer or that of a release. */
export const buildFolder = resolve(root, process.env.TESTED_BUILD ?? "build");
export const workerProgram = join(buildFolder, "sudoku-fcgi");

/** A folder that goes when this process ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "sudoku-test."));
  process.setMaxListeners(0).once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await new Promise((closed) => server.close(closed));
  return port;
}

/**
 * @template T
 * @param {() => T | Promise<T>} probe
 * @returns {Promise<T>} the first result that is true
 */
export async function eventually(probe) {
  for (let tries = 0; tries < 750; tries++) {
    const result = await probe();
    if (result) return result;
    await sleep(20);
  }
  throw new Error(`never came true: ${probe}`);
}

/** @param {import("node:net").NetConnectOpts} address */
export function accepts(address) {
  return new Promise((resolve) => {
    const socket = connect(address, () => resolve(Boolean(socket.destroy()))).on("error", () => resolve(false));
  });
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options]
 */
export function launch(program, args, options = {}) {
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "pipe"], ...options });
  const exited = once(child, "exit");
  const running = {
    pid: Number(child.pid),
    output: "",
    exited,
    /** Its output is whole by then. */
    closed: once(child, "close"),
    /** @param {NodeJS.Signals} signal */
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return exited;
    },
    /** @param {() => unknown} ready */
    async until(ready) {
      await eventually(() => {
        if (child.exitCode !== null) throw new Error(`${program} ended: ${running.output}`);
        return ready();
      });
    },
  };
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (text) => (running.output += text));
  process.setMaxListeners(0).once("exit", () => child.kill());
  return running;
}

/**
 * The game behind a web server, as scripts/run starts it.
 * @param {string[]} [flags]
 * @param {Record<string, string>} [variables]
 */
export async function startSite(flags = [], variables = {}) {
  const args = ["--port", String(await freePort()), ...flags];
  const site = launch(join(root, "scripts/serve"), args, { env: { ...process.env, ...variables } });
  const url = () => /Play at (\S+)\n/.exec(site.output)?.[1] ?? "";
  await site.until(url);
  return Object.assign(site, { url: url() });
}
