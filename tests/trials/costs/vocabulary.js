// The routes, fields and values that the site itself offers, so that a new route, field or rule is searched too.
import { request } from "../../support/fastcgi.js";
import { READ_ONLY_KINDS, W } from "../../support/puzzles.js";

/**
 * @typedef {{paths: Set<string>, fields: Set<string>, takesPost: boolean}} Route
 * @typedef {{routes: Map<string, Route>, values: Map<string, Set<string>>}} Vocabulary
 */

const origin = "https://example.org";

/** @param {string} path */
const routeOf = (path) => path.replace(/^\/learn\/.+/, "/learn/*");

/** @type {(tag: string, name: string) => string | undefined} */
const attribute = (tag, name) => new RegExp(` ${name}="([^"]*)"`).exec(tag)?.[1].replaceAll("&amp;", "&");

class Notebook {
  /** @type {Vocabulary} */
  vocabulary = { routes: new Map(), values: new Map() };

  /** @param {string} path */
  route(path) {
    const { routes } = this.vocabulary;
    const route = routes.get(routeOf(path)) ?? { paths: new Set(), fields: new Set(), takesPost: false };
    routes.set(routeOf(path), route);
    route.paths.add(path);
    return route;
  }

  /** @type {(path: string, name: string, values: unknown[]) => void} */
  note(path, name, values) {
    this.route(path).fields.add(name);
    const known = this.vocabulary.values.get(name) ?? new Set();
    this.vocabulary.values.set(name, known);
    for (const value of values) if (value !== undefined && value !== "") known.add(String(value));
  }

  /** @type {(html: string, page: URL) => void} */
  readForms(html, page) {
    for (const [, tag, content] of html.matchAll(/(<form[^>]*>)(.*?)<\/form>/gs)) {
      const path = new URL(attribute(tag, "action") ?? "", page).pathname;
      this.route(path).takesPost ||= attribute(tag, "method") === "post";
      for (const [control] of content.matchAll(/<select.*?<\/select>|<(?:input|button|textarea)[^>]*>/gs)) {
        const options = [...control.matchAll(/(<option[^>]*>)([^<]*)/g)];
        const values = options.map(([, option, text]) => attribute(option, "value") ?? text);
        const name = attribute(control, "name");
        // A grid's boxes have a field each, which would crowd out the others.
        if (name && !/\d/.test(name))
          this.note(path, name, [...values, attribute(control, "value"), attribute(control, "max")]);
      }
    }
  }

  /** @param {any} description OpenAPI */
  readApi(description) {
    for (const [route, { get, post }] of Object.entries(description.paths)) {
      const path = `/api/v1${route}`;
      this.route(path).takesPost = Boolean(post);
      for (const { name, schema } of get.parameters ?? []) {
        const values = [schema.minimum, schema.maximum, schema.type === "boolean" ? "1" : undefined];
        this.note(path, name, [...(schema.enum ?? []), ...values]);
      }
    }
  }
}

/** @type {(ask: (bytes: Buffer) => Promise<string>) => Promise<Vocabulary>} */
export async function learnVocabulary(ask) {
  const notebook = new Notebook();
  const description = await ask(request("/api/v1/openapi.json"));
  notebook.readApi(JSON.parse(description.slice(description.indexOf("{"))));

  // No link leads to these without scripts.
  const starts = [
    "/home",
    "/daily.atom",
    `/preview.png?puzzle=${W}`,
    `/import?puzzle=${W}`,
    "/embed?size=9&stars=1&variant=&technique=&seed=1",
    "/new?technique=&seed=1",
    "/print?seed=1",
  ];
  const pages = [...starts, ...READ_ONLY_KINDS.map(({ puzzle }) => `/?mode=free&puzzle=${puzzle}`)].map(
    (link) => new URL(link, origin),
  );
  const visited = new Set();
  for (const page of pages) {
    for (const [name, value] of page.searchParams) notebook.note(page.pathname, name, [value]);
    notebook.route(page.pathname);
    const shape = `${page.pathname}?${[...page.searchParams.keys()]}`;
    if (visited.has(shape)) continue;
    visited.add(shape);
    const reply = await ask(request(page.pathname + page.search));
    notebook.readForms(reply, page);
    const links = [...reply.matchAll(/<a [^>]*>/g)].map(([tag]) => attribute(tag, "href") ?? "");
    links.push(/^Location: (\S+)/m.exec(reply)?.[1] ?? "");
    pages.push(...links.map((link) => new URL(link, page)).filter((link) => link.origin === origin));
  }

  // Each lesson is a technique's, and each kind of puzzle that the site makes joins the examples.
  const lessons = [...notebook.route("/learn/last-cell").paths];
  notebook.note(
    "/new",
    "technique",
    lessons.map((path) => path.replace("/learn/", "")),
  );
  for (const variant of notebook.vocabulary.values.get("variant") ?? []) {
    const reply = await ask(request(`/api/v1/generate?variant=${variant}&stars=5&seed=1`));
    notebook.note("/", "puzzle", [/"puzzle":"([^"]*)"/.exec(reply)?.[1]]);
  }
  return notebook.vocabulary;
}
