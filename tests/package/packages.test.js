import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { launchBrowser } from "../support/browser.js";
import { hiddenField, SMALL, W, W_SOLUTION } from "../support/puzzles.js";
import { root, scratchFolder } from "../support/servers.js";

const run = (program, args, options) =>
  execFileSync(program, args, { encoding: "utf8", cwd: "/", stdio: "pipe", ...options });
const files = scratchFolder();
let packages;
const packageNamed = (name) => packages.find((path) => path.includes(`/${name}_`));

before(() => {
  packages = run(join(root, "scripts/package"), [])
    .split("\n")
    .filter((path) => path.endsWith(".deb"));
  for (const each of packages) run("dpkg-deb", ["--extract", each, files]);
});

test("lintian has no error and no warning", () => {
  const { status, stdout } = spawnSync("lintian", ["--allow-root", "--fail-on", "error,warning", ...packages], {
    encoding: "utf8",
  });
  assert.deepEqual([status, stdout], [0, ""]);
});

test("the server's package needs no Qt, and the window has its own", () => {
  const depends = (name) => run("dpkg-deb", ["--field", packageNamed(name), "Depends"]);
  assert.match(depends("sudoku-fcgi"), /libfcgi/);
  assert.doesNotMatch(depends("sudoku-fcgi"), /qt/);
  assert.match(depends("sudoku-qt"), /libqt6widgets/);
});

test("the package's command line finds its press, and has a font", () => {
  assert.match(run("dpkg-deb", ["--field", packageNamed("sudoku-fcgi"), "Depends"]), /fonts-lato.*libcairo2.*libpango/);
  assert.match(run(join(files, "usr/bin/sudoku"), ["book", "--count", "1", "--output", "-"]), /^%PDF/);
});

test("systemd accepts the units, and rates the service as well confined", () => {
  const units = ["sudoku.service", "sudoku.socket", "sudoku-metrics.socket"].map((name) =>
    join(files, "lib/systemd/system", name),
  );
  for (const unit of units)
    writeFileSync(unit, readFileSync(unit, "utf8").replaceAll("=/usr/bin/", `=${files}/usr/bin/`));
  const { status, stderr } = spawnSync("systemd-analyze", ["verify", ...units], {
    encoding: "utf8",
    env: { ...process.env, MANPATH: `${files}/usr/share/man` },
  });
  assert.deepEqual([status, stderr], [0, ""]);
  assert.match(run("systemd-analyze", ["security", "--offline=true", units[0]]), /exposure level.* 0\.\d SAFE/);
});

test("every file that the nginx site includes is in the package", () => {
  const folder = join(files, "etc/nginx");
  for (const name of [
    "sites-available/sudoku",
    ...readdirSync(join(folder, "sudoku")).map((each) => `sudoku/${each}`),
  ]) {
    for (const [, included] of readFileSync(join(folder, name), "utf8").matchAll(/^ *include (\S+);/gm)) {
      assert.ok(existsSync(join(folder, included)), included);
    }
  }
});

test("an operator's settings survive an upgrade and a removal, but not a purge", () => {
  const system = scratchFolder();
  mkdirSync(join(system, "var/lib/dpkg"), { recursive: true });
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin:/sbin` };
  const dpkg = (...args) =>
    run("dpkg", [`--root=${system}`, "--log=/dev/null", "--force-depends,not-root,script-chrootless", ...args], {
      env,
    });
  const config = join(system, "etc/sudoku/sudoku.conf");
  const board = () =>
    hiddenField(
      run(join(system, "usr/bin/sudoku-fcgi"), ["--config", config], { env: { REQUEST_METHOD: "GET" } }),
      "puzzle",
    );

  dpkg("--install", packageNamed("sudoku-fcgi"));
  assert.deepEqual(readdirSync(join(system, "etc/systemd/system/sockets.target.wants")), ["sudoku.socket"]);
  assert.equal(board(), SMALL);
  appendFileSync(config, `board = ${system}/usr/share/sudoku/board-9x9.txt\n`);

  const next = scratchFolder();
  run("dpkg-deb", ["--raw-extract", packageNamed("sudoku-fcgi"), `${next}/tree`]);
  run("sed", ["-i", "s/^Version: .*/Version: 99/", `${next}/tree/DEBIAN/control`]);
  run("dpkg-deb", ["-Znone", "--root-owner-group", "--build", `${next}/tree`, `${next}/next.deb`]);
  dpkg("--install", `${next}/next.deb`);
  assert.equal(board(), W);
  dpkg("--remove", "sudoku-fcgi");
  assert.match(readFileSync(config, "utf8"), /board-9x9/);
  dpkg("--purge", "sudoku-fcgi");
  assert.equal(existsSync(config), false);
});

test("a ten-line program builds against the installed engine, which shows nothing else", () => {
  const [prefix, build] = [scratchFolder(), scratchFolder()];
  run("cmake", ["--install", join(root, "build"), "--prefix", prefix]);
  for (const [index, installed] of [prefix, join(files, "usr")].entries()) {
    run("cmake", [
      "-G",
      "Ninja",
      "-S",
      join(root, "tests/package/consumer"),
      "-B",
      `${build}/${index}`,
      `-DCMAKE_PREFIX_PATH=${installed}`,
    ]);
    run("cmake", ["--build", `${build}/${index}`]);
    assert.match(run(`${build}/${index}/consumer`, []), /^[1-9.]{81}\n[1-9]{81}\n3 stars\n.*r\dc\d/);
  }
  assert.equal(run("find", [`${prefix}/include`, "-type", "f", "-printf", "%P\n"]), "sudoku/engine/engine.hpp\n");
  const library = run("find", [prefix, "-name", "libsudoku.so"]).trim();
  for (const symbol of run("nm", ["-DC", "--defined-only", library]).trim().split("\n"))
    assert.match(symbol, / [TW] sudoku::engine::/);
});

test("the npm package installs outside the checkout, and works in Node, in TypeScript and in a browser", async (t) => {
  const project = scratchFolder();
  const inProject = (program, ...args) => execFileSync(program, args, { cwd: project, encoding: "utf8" });
  const tarball = readdirSync(join(root, "build/packages")).find((name) => name.endsWith(".tgz"));
  writeFileSync(join(project, "package.json"), '{"type": "module"}');
  inProject("npm", "install", "--offline", "--no-audit", "--no-fund", join(root, "build/packages", tarball));
  const program = `import { count, explain, generate, hint, rate, solve, SudokuError } from "sudoku-fcgi";
    const made = generate({ stars: 3, seed: 1 });
    let refusal;
    try { solve("123"); } catch (error) { refusal = error instanceof SudokuError && error.field; }
    console.log(JSON.stringify([solve("${W}").solution, count(".".repeat(16), { limit: 5000 }).count,
      rate(made.puzzle).stars, explain("${W}").steps?.length, hint("${W}").step?.technique, refusal]));`;
  writeFileSync(join(project, "use.js"), program);
  const expected = [W_SOLUTION, 288, 3, 51, "hidden-single", "puzzle"];
  assert.deepEqual(JSON.parse(inProject(process.execPath, "use.js")), expected);
  inProject(
    join(root, "tests/node_modules/.bin/tsc"),
    ..."--checkJs --noEmit --strict --skipLibCheck --module nodenext use.js".split(" "),
  );

  const browser = await launchBrowser();
  t.after(() => browser.close());
  const page = await browser.newPage();
  writeFileSync(
    join(project, "page.html"),
    `<script type="module">${program.replace('"sudoku-fcgi"', '"./node_modules/sudoku-fcgi/index.js"')}</script>`,
  );
  await page.route("**", (route) => route.fulfill({ path: join(project, new URL(route.request().url()).pathname) }));
  const [message] = await Promise.all([page.waitForEvent("console"), page.goto("http://localhost/page.html")]);
  assert.deepEqual(JSON.parse(message.text()), expected);
});
