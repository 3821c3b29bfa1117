// Puzzles that only a setter can bring go through every command and page. api.test.js has the API.
import assert from "node:assert/strict";
import { chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { sudoku } from "../support/cli.js";
import { hiddenField, READ_ONLY_KINDS } from "../support/puzzles.js";
import { scratchFolder, startSite } from "../support/servers.js";

const folder = scratchFolder();
// Under root, the site runs as nobody.
chmodSync(folder, 0o755);

/**
 * @param {string} name
 * @param {string} content
 */
function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

for (const { kind, puzzle, solution } of READ_ONLY_KINDS) {
  /** @type {(line: string, input?: string) => string} */
  const run = (line, input = puzzle) => {
    const { stdout, stderr, status } = sudoku(line.split(" "), input);
    assert.deepEqual([status, stderr], [0, ""], line);
    return stdout.trim();
  };

  test(`every command takes ${kind}`, () => {
    assert.equal(run("solve"), solution);
    assert.equal(run("count"), "1");
    assert.match(run("rate").replace(puzzle, ""), /^ \d\.\d [1-5] [a-z-]+$/);
    assert.match(run("explain"), /^1\. /m);
    assert.match(run("steps"), /^1\. /m);
    assert.equal(run("solve", run("minimize")), solution);
    assert.equal(run("convert", run("convert --to json")), puzzle);
    for (const line of ["convert --to svg", "convert --to html", "print --answers"]) assert.match(run(line), /<svg/);
    assert.match(run("convert --to pdf"), /^%PDF/);
    assert.match(sudoku(["book", "--output", "-"], puzzle).stdout, /^%PDF/);
    assert.equal(run("daily --from 2027-01-01 --with-solution -"), `2027-01-01 ${puzzle} ${solution}`);
    assert.equal(sudoku(["play", file("play.txt", puzzle)]).stderr, "");
    for (const line of ["canonical", "convert --to sdk"]) {
      const { stdout, status } = sudoku(line.split(" "), puzzle);
      assert.deepEqual([stdout, status], ["invalid\n", 2], line);
    }
  });

  test(`the board file, a schedule and the pages take ${kind}`, async (t) => {
    const site = await startSite(["--board", file("board.txt", run("convert --to json"))], {
      SUDOKU_DAILY_FILE: file("schedule.txt", `2020-01-01 ${puzzle}\n`),
    });
    t.after(() => site.stop());
    /** @param {string} path */
    const page = async (path) => {
      const reply = await fetch(site.url + path);
      assert.equal(reply.status, 200, path);
      return reply.text();
    };
    for (const path of ["", "daily?date=2020-01-01", `embed?puzzle=${puzzle}`]) {
      assert.equal(hiddenField(await page(path), "puzzle"), puzzle, path);
    }
    assert.equal(JSON.parse(await page("api/v1/daily?date=2020-01-01")).solution, solution);
    const pasted = encodeURIComponent(run("convert --to json"));
    assert.match(await page(`import?text=${pasted}`), /This puzzle has one solution/);
    assert.match(await page(`import?puzzle=${puzzle}&step=2`), /Step 2 of/);
    assert.ok((await page(`embed/build?puzzle=${pasted}`)).includes(`/embed?puzzle=${puzzle}&amp;`));
    assert.match(await page(`print?puzzle=${puzzle}&answers=1`), /<svg/);
    assert.match(await page(`preview.png?puzzle=${puzzle}`), /^.PNG/);
  });
}
