// ApacheBench, against a server that the caller started on loopback.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { launch, scratchFolder } from "./servers.js";

/**
 * @typedef {object} Load
 * @property {string} url
 * @property {string} [body] a form to post
 * @property {number} [clients]
 * @property {number} [requests]
 * @property {number} [seconds] it stops then, whatever the number of requests
 * @property {boolean} [keepAlive]
 * @property {string[]} [flags]
 */

/** @param {Load} load */
export function startLoad({
  url,
  body,
  clients = 64,
  requests = 3_000_000,
  seconds = 120,
  keepAlive = true,
  flags = [],
}) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "body"), body ?? "");
  const post = body ? ["-p", join(folder, "body"), "-T", "application/x-www-form-urlencoded"] : [];
  const ab = launch(
    "ab",
    [keepAlive ? "-qrk" : "-qr", "-c", clients, "-t", seconds, "-n", requests, ...post, ...flags, url].map(String),
  );
  const result = ab.closed.then(() => {
    const number = (/** @type {string} */ label) => parseFloat(ab.output.split(label)[1] ?? "0");
    const complete = number("Complete requests:");
    if (!complete) throw new Error(`ab completed no request: ${ab.output}`);
    // An error page also counts as failed, for its length.
    const failed = Math.max(number("Failed requests:"), number("Non-2xx responses:"));
    const bytes = number("Document Length:");
    return { complete, failed, bytes, rate: number("Requests per second:"), longestMs: number("100%") };
  });
  return { result, stop: () => (ab.stop("SIGINT"), result) };
}

/**
 * Runs to the end, and throws if a request failed.
 * @param {Load} load
 */
export async function flawlessLoad(load) {
  const result = await startLoad(load).result;
  if (result.failed) throw new Error(`${result.failed} requests to ${load.url} failed`);
  return result;
}
