// Puts a question to the tested build: a request to a worker, or a shell command.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { request, startWorker } from "../../support/fastcgi.js";
import { buildFolder, root, scratchFolder } from "../../support/servers.js";

/**
 * @typedef {object} Request
 * @property {string} uri
 * @property {string} [body]
 * @property {string} [type] of the body
 * @property {Record<string, string>} [variables] more CGI variables
 * @property {Files} [site] `sudoku.conf` and the files that it names
 *
 * @typedef {{command: string, input?: string, files?: Files}} Command
 * @typedef {Record<string, string>} Files the content of each, by its name
 * @typedef {Request | Command} Question
 */

/** Every program starts at this time, so that "today" is the same day in every run. */
const NOW = "2027-06-15 12:00:00";
const COMMAND_TIMEOUT_MS = 300_000;

function fixEnvironment() {
  for (const name of Object.keys(process.env)) {
    if (/^(SUDOKU_|LC_|LANGUAGE$)/.test(name)) delete process.env[name];
  }
  Object.assign(process.env, {
    PATH: `${buildFolder}:${process.env.PATH}`,
    SOURCE: root,
    BUILD: buildFolder,
    LANG: "C.UTF-8",
    TZ: "UTC",
    LD_PRELOAD: execFileSync("faketime", [NOW, "printenv", "LD_PRELOAD"], { encoding: "utf8" }).trim(),
    FAKETIME: `@${NOW}`,
    FAKETIME_DONT_FAKE_MONOTONIC: "1",
  });
}

export function openBuild() {
  fixEnvironment();
  const scratch = scratchFolder();
  /** @type {Map<string, Awaited<ReturnType<typeof startWorker>>>} */
  const workers = new Map();

  /** @param {Files} files */
  function folderWith(files) {
    const folder = mkdtempSync(join(scratch, "files."));
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
    return folder;
  }

  /** @param {Request} question */
  async function send({ uri, body, type, variables, site = { "sudoku.conf": "" } }) {
    const key = JSON.stringify(site);
    let worker = workers.get(key);
    if (!worker) {
      const config = join(folderWith(site), "sudoku.conf");
      worker = await startWorker(["--config", config, "--workers", "1", "--watchdog", "60"]);
      workers.set(key, worker);
    }
    const bytes = request(uri, body, type, { HTTP_HOST: "example.org", ...variables });
    return worker.ask(bytes).catch((error) => `No reply: ${error.message}`);
  }

  /** @param {Command} question */
  function run({ command, input = "", files = {} }) {
    const cwd = folderWith({ ...files, ".input": input });
    const { stdout, stderr, status } = spawnSync("bash", ["-c", `exec <.input; ${command}`], {
      cwd,
      encoding: "utf8",
      maxBuffer: 1 << 28,
      timeout: COMMAND_TIMEOUT_MS,
    });
    return `${stdout}\n-- exit status ${status}\n${stderr}`.replaceAll(cwd, ".");
  }

  return {
    /** @param {Question} question */
    answer: async (question) => ("command" in question ? run(question) : send(question)),
    close: () => Promise.all([...workers.values()].map((worker) => worker.stop())),
  };
}
