// Choosing a language behind real servers, and an owner's own translations.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { hiddenField, W } from "../support/puzzles.js";
import { scratchFolder, startSite, workerProgram } from "../support/servers.js";

const languageOf = (page) => /<html lang="([^"]*)"/.exec(page)[1];
const po = (header, english, own) => `msgid ""\nmsgstr "${header}\\n"\n\nmsgid "${english}"\nmsgstr "${own}"\n`;
const check = (folder) => spawnSync(workerProgram, ["--check", "--locale-folder", folder], { encoding: "utf8" });

/** One request by plain CGI. */
function ask(uri, variables) {
  const env = { REQUEST_METHOD: "GET", REQUEST_URI: uri, QUERY_STRING: uri.split("?")[1] ?? "", ...variables };
  return spawnSync(workerProgram, { env, encoding: "utf8" });
}

function localeFolder(files) {
  const folder = scratchFolder();
  chmodSync(folder, 0o755);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

for (const flags of [[], ["--server", "apache"]]) {
  test(`a page follows lang, then Accept-Language, then the setting ${flags.join(" ")}`, async (t) => {
    const site = await startSite(flags, { SUDOKU_LANGUAGE: "es" });
    t.after(() => site.stop());
    const get = (path, accepted) => fetch(site.url + path, { headers: { "Accept-Language": accepted } });
    for (const [path, accepted, expected] of [
      ["", "*", "es"],
      ["", "nl, en;q=0", "es"],
      ["", "en-US,en;q=0.9,de;q=0.8", "en"],
      ["", "nl,fr;q=0.5,de-CH;q=0.75", "de"],
      ["", "zh-CN", "zh-Hans"],
      ["?lang=PT-br", "de", "pt"],
      ["?lang=en", "de", "en"],
      ["?lang=tlh", "ja", "ja"],
      ["nowhere", "ru", "ru"],
    ]) {
      const reply = await get(path, accepted);
      assert.match(reply.headers.get("Vary"), /Accept-Language/);
      assert.equal(languageOf(await reply.text()), expected, `${path} ${accepted}`);
    }
    const hint = async (more) => (await (await get(`api/v1/hint?puzzle=${W}${more}`, "de")).json()).step;
    const [english, german] = [await hint(""), await hint("&lang=de")];
    assert.match(english.text, /must go somewhere/);
    assert.notEqual(german.text, english.text);
    assert.deepEqual({ ...german, text: "" }, { ...english, text: "" });
  });
}

test("a chosen language is in every link, form and redirect, and a negotiated one in none", async (t) => {
  const site = await startSite();
  t.after(() => site.stop());
  const game = `puzzle=${W}&mode=free`;
  const paths = [
    "?",
    "home?",
    "stats?",
    "new?",
    "daily?",
    "learn?",
    "learn/x-wing?",
    "learn/x-wing?practice=1&",
    "import?",
    `import?${game}&`,
    `import?${game}&step=2&`,
    "print?",
    "embed?",
    "embed/build?",
    `?${game}&do=hint&stage=1&`,
    "?moves=1x&",
  ];
  for (const path of paths) {
    const page = await (await fetch(`${site.url}${path}lang=fr`)).text();
    assert.equal(languageOf(page), "fr", path);
    for (const [, link] of page.matchAll(/<a [^>]*href="(\/[^"]*)"/g)) assert.match(link, /[?;]lang=fr/, path);
    for (const [form, tag] of page.matchAll(/(<form[^>]*>).*?<\/form>/gs))
      assert.match(form, tag.includes('method="post"') ? /lang=fr/ : /name="lang" value="fr"/, path);
    assert.equal(page.includes(">Deutsch"), !path.startsWith("embed?"), path);
    const negotiated = await (await fetch(site.url + path, { headers: { "Accept-Language": "fr" } })).text();
    assert.doesNotMatch(negotiated, /lang=fr/, path);
  }
});

test("an owner adds a language and rewords two, and a translation stays text", async (t) => {
  const folder = localeFolder({
    "nl.po": `\ufeff${po("Language: nl\\nX-Language-Name: Nederlands", "Daily", "<b>Dagelijks</b>").replaceAll("\n", "\r\n")}`,
    "de.po": po("Language: de", "Daily", "Tageshappen"),
    "en.po": po("Language: en", "Daily", "Today"),
  });
  const site = await startSite([], { SUDOKU_LOCALE_FOLDER: folder });
  t.after(() => site.stop());
  const page = async (language) => (await fetch(`${site.url}?lang=${language}`)).text();
  assert.match(await page("nl"), /&lt;b&gt;Dagelijks&lt;\/b&gt;[^]*Statistics/);
  assert.match(await page("de"), /Tageshappen[^]*Statistik[^]*>Nederlands/);
  assert.match(await page("en"), />Today</);
  assert.ok(hiddenField(await page("nl"), "puzzle"));
  const [sheet] = /\/static\/[\w-]+\//.exec(await page("de"));
  const forBrowser = await (await fetch(new URL(`${sheet}site.txt`, site.url))).text();
  assert.match(forBrowser, /"Tageshappen"[^]*"Statistik"/);
  assert.doesNotMatch(forBrowser, /Dagelijks|Statistiques/);

  const broken = localeFolder({ "nl.po": po("Language: nl", "Daily", "{dag}") });
  const { status, stderr } = check(broken);
  assert.equal(status, 2);
  assert.match(stderr, /nl\.po:4: the English has no \{dag\}/);
});

test("an owner's script is served to the regions that write it", () => {
  const folder = localeFolder({
    "zh_Hant.po": po("Language: zh_Hant", "Daily", "每日一題"),
    "sr@latin.po": po("Language: sr@latin", "Daily", "Dnevni"),
  });
  for (const [accepted, expected] of Object.entries({
    "zh-TW": "zh-Hant",
    "zh-CN": "zh-Hans",
    "sr-Latn-RS": "sr-Latn",
  }))
    assert.equal(
      languageOf(ask("/", { SUDOKU_LOCALE_FOLDER: folder, HTTP_ACCEPT_LANGUAGE: accepted }).stdout),
      expected,
    );
});

test("what editors and systems leave beside a PO file is passed over", () => {
  const strays = ["._nl.po", "~$nl.po", ".~nl.po", "nl.po~", "#nl.po#", ".nl.po.swp", "nl.po.bak", ".DS_Store"];
  const folder = localeFolder({
    ...Object.fromEntries(strays.map((name) => [name, "\0\x05\x16\x07"])),
    "nl.po": po("Language: nl", "Daily", "Dagelijks"),
  });
  symlinkSync("owner@host.1234", join(folder, ".#nl.po"));
  mkdirSync(join(folder, "old.po"));
  assert.match(ask("/?lang=nl", { SUDOKU_LOCALE_FOLDER: folder }).stdout, />Dagelijks</);
});

test("a PO file of over 4 MiB is refused without being read whole", () => {
  const folder = localeFolder({ "nl.po": `${po("Language: nl", "Daily", "Dagelijks")}#`.padEnd(4 << 20) });
  assert.equal(check(folder).status, 0);
  truncateSync(join(folder, "nl.po"), 2 ** 36);
  const { status, stderr } = check(folder);
  assert.equal(status, 2);
  assert.match(stderr, /nl\.po: the file is larger than 4 MiB/);
});

test("a broken placeholder fails the check, and a running site leaves that translation out", () => {
  const folderWith = (own) => localeFolder({ "de.po": po("Language: de", "Played {digit} in {place}.", own) });
  const move = (folder) => ask(`/api/v1/move?lang=de&puzzle=${W}&cell=r1c3&digit=4`, { SUDOKU_LOCALE_FOLDER: folder });
  for (const own of ["{digit} in {place", "{digit} in place}", "{digit} in {plce"]) {
    const folder = folderWith(own);
    const { status, stderr } = check(folder);
    assert.equal(status, 2, own);
    assert.match(stderr, /de\.po:4: a placeholder lacks one of its braces/);
    const served = move(folder);
    assert.match(served.stderr, /warning: .*de\.po:4: .*left out/);
    assert.match(served.stdout, /"4 in Zeile 1, Spalte 3 gesetzt\./);
  }
  assert.match(move(folderWith("{digit} in {place} :-}")).stdout, /4 in .* :-\}/);
});

test("the feed has no character that XML forbids, whatever the site's name and a translation hold", () => {
  const forbidden = "a\x01\x0b\x1f\ufffe\uffffz";
  const folder = localeFolder({ "en.po": po("Language: en", "Daily puzzles", forbidden) });
  const { stdout } = ask("/daily.atom?stars=1", { SUDOKU_SITE_NAME: forbidden, SUDOKU_LOCALE_FOLDER: folder });
  assert.match(stdout, /<title>a\ufffd{5}z<\/title><subtitle>a\ufffd{5}z</);
  assert.doesNotMatch(stdout, /[^\t\n\r\x20-\ufffd]/);
});
