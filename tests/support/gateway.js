// Stands between a browser and a site as a network does, and fails as one does.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

/** @typedef {(reply: import("node:http").ServerResponse, url: string) => unknown} Answer */

const HTML = { "Content-Type": "text/html" };

/** @type {Record<string, Answer>} */
export const OUTAGES = {
  "no connection": (reply) => reply.destroy(),
  "a 500": (reply) => reply.writeHead(500).end("Internal Server Error"),
  "a 403": (reply) => reply.writeHead(403).end("Forbidden"),
  "a login page": (reply) => reply.writeHead(200, HTML).end('<p id="status">Log in to the Wi-Fi'),
};

/** @type {Record<string, Answer>} What else may answer in the site's place. */
const STRANGERS = {
  "a redirect to a login page": (reply, url) =>
    url === "/login" ? OUTAGES["a login page"](reply, url) : reply.writeHead(302, { Location: "/login" }).end(),
  "half a page": (reply) =>
    reply.writeHead(200, { ...HTML, "Sudoku-Version": "0" }).write("<h1>Half".padEnd(2000), () => reply.destroy()),
  "another site": (reply, url) => reply.writeHead(url.includes(".") ? 404 : 200, HTML).end("<h1>Bakery</h1>"),
  "another site with a service worker": (reply, url) =>
    url.includes("sw.js")
      ? reply.writeHead(200, { "Content-Type": "text/javascript" }).end()
      : reply.writeHead(200, HTML).end("<h1>Bakery</h1>"),
};

/**
 * @param {{after: (cleanUp: () => unknown) => void}} t
 * @param {string} siteUrl
 */
export async function startGateway(t, siteUrl) {
  const gateway = {
    url: "",
    siteUrl,
    /** A key of OUTAGES or STRANGERS, or empty. */
    outage: "",
    /** The addresses that the outage hits. */
    outageAt: /./,
    /** How long each request waits. Lowering it lets those go that are waiting. */
    delayMs: 0,
    /** With a prefix such as /sudoku, addresses outside it are redirected there. */
    movedTo: "",
    requests: /** @type {string[]} */ ([]),
  };
  const server = createServer(async (incoming, reply) => {
    const { method, url = "", headers } = incoming;
    gateway.requests.push(`${method} ${url}`);
    const arrival = Date.now();
    while (Date.now() - arrival < gateway.delayMs) await sleep(10);
    if (gateway.outage && gateway.outageAt.test(url)) return { ...OUTAGES, ...STRANGERS }[gateway.outage](reply, url);
    if (!url.startsWith(gateway.movedTo)) return reply.writeHead(302, { Location: gateway.movedTo + url }).end();
    const onward = request(new URL(url, gateway.siteUrl), { method, headers }, (answer) =>
      answer.pipe(reply.writeHead(Number(answer.statusCode), answer.headers)),
    );
    incoming.pipe(onward.on("error", () => reply.destroy()));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => {
    gateway.delayMs = 0;
    server.close();
    server.closeAllConnections();
  });
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  gateway.url = `http://127.0.0.1:${port}${new URL(siteUrl).pathname}`;
  return gateway;
}
