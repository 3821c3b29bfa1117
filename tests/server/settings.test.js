import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { hiddenField, SMALL, W } from "../support/puzzles.js";
import { root, scratchFolder, workerProgram } from "../support/servers.js";

const folder = scratchFolder();
const run = (args, env = {}, program = workerProgram) => spawnSync(program, args, { env, cwd: "/", encoding: "utf8" });
const boardServed = (args, env, program) =>
  hiddenField(run(args, { REQUEST_METHOD: "GET", ...env }, program).stdout, "puzzle");

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

function assertRefused(args, message, env) {
  const { status, stderr } = run(["--check", ...args], env);
  assert.equal(status, 2);
  assert.match(stderr, message);
}

test("a flag beats a variable, which beats the config file", () => {
  const [a, b, c] = ["1", "2", "3"].map((digit) => digit.padEnd(16, "."));
  file("a.txt", a);
  const config = ["--config", file("order.conf", "board = a.txt\n")];
  const variable = { SUDOKU_BOARD: file("b.txt", b) };
  assert.equal(boardServed(config), a);
  assert.equal(boardServed(config, variable), b);
  assert.equal(boardServed([...config, "--board", file("c.txt", c)], variable), c);
});

// Operators have files like this one: it must load in every release.
test("the first release's config file loads, however it was saved", () => {
  file("w.txt", W);
  file("own.css", "h1 { color: teal; }");
  const text =
    '# mine\nlisten = unix:/run/sudoku/sudoku.sock\nsocket-mode = 660\nboard = "w.txt"\nworkers=2 # two\nbase-path = /\ntimeout = 10\n' +
    "queue = 64\ntime-zone = Europe/Berlin\nsite-name = Évening Sudoku\nstyle-sheet = own.css\nframe-origins = *\ncors-origins = https://example.org\n";
  const windows = `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  for (const saved of [text, windows, Buffer.from(windows, "utf16le"), text.replaceAll("\n", "\r")]) {
    assert.equal(boardServed(["--config", file("frozen.conf", saved)]), W);
  }
});

test("a # in a value starts a comment only where it looks like one", () => {
  const page = (line) => run(["--config", file("name.conf", `${line}\n`)], { REQUEST_METHOD: "GET" });
  const nameOf = (value) => /<h1><a[^>]*>(.*?)<\/a>/.exec(page(`site-name = ${value}`).stdout)[1];
  for (const value of ['"Class #3 Sudoku"', "'Class #3 Sudoku' # ours", "Class #3 Sudoku", "Class #3 Sudoku # ours"])
    assert.equal(nameOf(value), "Class #3 Sudoku");
  assert.deepEqual(["C# Club", '"A # B"', "Evening #old"].map(nameOf), ["C# Club", "A # B", "Evening"]);
  assert.match(page("site-name = Team #blue").stderr, /name\.conf:1: "#blue" is a comment/);
  file("no#1.txt", W);
  assert.equal(hiddenField(page('board = "no#1.txt"\nworkers=2#two').stdout, "puzzle"), W);
});

test("origins match however the operator spelled them", () => {
  const settings = {
    SUDOKU_CORS_ORIGINS: "https://Example.org, https://b.example:443/",
    REQUEST_METHOD: "OPTIONS",
    REQUEST_URI: "/api/v1/solve",
  };
  for (const origin of ["https://example.org", "https://b.example"]) {
    assert.ok(
      run([], { ...settings, HTTP_ORIGIN: origin }).stdout.includes(`Access-Control-Allow-Origin: ${origin}\r`),
      origin,
    );
  }
});

test("every example in the shipped config file is valid", () => {
  const examples = readFileSync(join(root, "conf/sudoku.conf"), "utf8").replace(/^#(?=\w)/gm, "");
  file("my-board.txt", W);
  file("site.css", ":root { --accent: teal; }");
  file("column.txt", `2027-01-01 ${W}`);
  assert.equal(run(["--check", "--config", file("examples.conf", examples)]).status, 0);
});

test("a bad setting is named with its place and cause", () => {
  assertRefused(
    ["--config", file("1.conf", "\nworkers = many\n")],
    /1\.conf:2: workers cannot be "many": expected a number from 1 to 256/,
  );
  assertRefused(["--config", file("2.conf", "# x\n\nwrokers = 2\n")], /2\.conf:3: unknown setting "wrokers"/);
  assertRefused(["--config", file("3.conf", "workers 2\n")], /3\.conf:1: expected NAME = VALUE/);
  assertRefused(["--config", file("4.conf", "workers=1\nworkers=2\n")], /4\.conf:2: workers is set twice/);
  assertRefused(["--config", "/no/such.conf"], /\/no\/such\.conf: No such file/);
  assertRefused(["--listen", "localhost:70000"], /--listen: .*1 to 65535/);
  assertRefused(["--base-path", "sudoku"], /such as \/sudoku/);
  assertRefused([], /SUDOKU_WORKERS: workers cannot be "0"/, { SUDOKU_WORKERS: "0" });
  assertRefused(["--time-zone", "Mars/Olympus"], /expected a time zone/);
  assertRefused(["--time-zone", "libc:localtime"], /expected a time zone/);
  assertRefused(["--frame-origins", "https://a.example; script-src *"], /expected \*, none, or origins/);
  assertRefused(["--public-url", "example.org"], /such as https:\/\/example.org/);
  assertRefused([], /FCGI_WEB_SERVER_ADDRS cannot be "web"/, { FCGI_WEB_SERVER_ADDRS: "web" });
  assertRefused(["--board", "a\x1b[2J"], /a\\x1B\[2J: No such file/);
  assertRefused(["--fly"], /unrecognised option '--fly'/);
  assertRefused(["board.txt"], /unexpected argument "board.txt"/);
  assert.match(run([]).stderr, /nothing to serve/);
});

test("a bad board is named with its file, line and cause", () => {
  const board = (text) => ["--board", file("board.txt", text)];
  assertRefused(board("2 0 0 0\n1 0 4\n3 0 0 4\n0 0 2 3\n"), /board\.txt:2: 3 cells found in this row, 4 needed/);
  assertRefused(
    board("2 0 0 0\n1 0 4 0\n\n2 0 0 4\n0 0 0 3\n"),
    /board\.txt:4: .*2 stands twice in column 1, at r1c1 and r3c1/,
  );
  assertRefused(board(`${W}\n${W}\n`), /board\.txt:2: a second puzzle/);
  assertRefused(board(`531${W.slice(3)}`), /board\.txt:1: the puzzle has no solution/);
  assertRefused(board(""), /board\.txt: no puzzle found/);
  assertRefused(["--board", "/dev/zero"], /larger than 64 KiB/);
  assertRefused(["--board", folder], /Is a directory/);
});

test("a visitor's query never becomes a flag", () => {
  assert.equal(boardServed(["--board", file("secret.txt", W)], { QUERY_STRING: "--board+secret.txt" }), SMALL);
});

test("installed, it finds its board; copied alone, it has one built in", () => {
  const prefix = scratchFolder();
  execFileSync("cmake", ["--install", join(root, "build"), "--prefix", prefix]);
  writeFileSync(join(prefix, "share/sudoku/initboard.txt"), W);
  assert.equal(boardServed([], {}, join(prefix, "bin/sudoku-fcgi")), W);
  const lone = join(scratchFolder(), "sudoku.cgi");
  copyFileSync(workerProgram, lone);
  assert.equal(boardServed([], {}, lone), SMALL);
});
