import { eventually } from "./servers.js";

/**
 * The value of each sample in Prometheus's text, by its name and labels without `sudoku_`.
 * @param {string} text
 * @returns {Record<string, number>}
 */
export function parseMetrics(text) {
  return Object.fromEntries(
    [...text.matchAll(/^sudoku_(.*) (\S+)$/gm)].map(([, name, value]) => [name, Number(value)]),
  );
}

/**
 * Where a site or a worker has logged that its metrics are.
 * @param {{output: string}} server
 */
export function metricsUrl(server) {
  return eventually(() => /the metrics are at (\S+)\n/.exec(server.output)?.[1] ?? "");
}

/** @param {{output: string}} server */
export async function metricsOf(server) {
  return parseMetrics(await (await fetch(await metricsUrl(server))).text());
}
