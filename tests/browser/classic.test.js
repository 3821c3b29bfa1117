import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { assertAccessible, button, field, focused, loading, settled, status, useBrowser } from "../support/browser.js";
import { startGateway } from "../support/gateway.js";
import { movesToSolve, patterned, SMALL, SMALL_SOLUTION, W } from "../support/puzzles.js";
import { eventually } from "../support/servers.js";

const shown = async (page) => (await page.locator("#board td").allInnerTexts()).map((text) => text || ".").join("");

/** Without the script an answer is a new page, and with it the page is patched. */
async function answered(page, action) {
  if (!(await page.locator("html.scripted").count())) return loading(page, action);
  await action();
  await settled(page);
}

const press = (page, name) => answered(page, () => button(page, name).click());

async function play(page, name, typed) {
  await field(page, name).fill(typed);
  await answered(page, () => field(page, name).press("Enter"));
}

/** R for each cell that is really red, G for each green one. */
function colours(page) {
  return page.locator("#board td").evaluateAll((cells) =>
    cells
      .map((cell) => getComputedStyle(cell).backgroundColor.match(/\d+/g).map(Number))
      .map(([r, g, b]) => (r > g + 40 && r > b + 40 ? "R" : g > r + 30 && g > b + 30 ? "G" : "."))
      .join(""),
  );
}

describe("the classic game", () => {
  const { open, site } = useBrowser();

  for (const javaScriptEnabled of [true, false]) {
    const how = javaScriptEnabled ? "with the script" : "without the script";

    test(`is played to its green end and started again, ${how}`, async (t) => {
      const page = await open(t, "", { javaScriptEnabled });
      await field(page, "r1c2").focus();
      for (const [name, digit] of movesToSolve(SMALL, SMALL_SOLUTION)) {
        assert.equal(await focused(page), name);
        await page.keyboard.type(digit);
        await answered(page, () => page.keyboard.press("Enter"));
      }
      assert.match(await status(page), /Congratulations/);
      assert.equal(await colours(page), "G".repeat(16));
      await answered(page, () => page.getByRole("link", { name: "Play Again" }).click());
      assert.equal(await shown(page), SMALL);
      assert.equal(await page.getByRole("button", { name: "Undo" }).count(), 0);
    });

    test(`Undo, Back, reload and a double click do what is expected, ${how}`, async (t) => {
      const page = await open(t, "", { javaScriptEnabled });
      await play(page, "r1c2", "4");
      await play(page, "r1c3", "3");
      await page.reload();
      assert.equal(await shown(page), "243.1.4.3..4..23");
      await page.goBack({ waitUntil: "commit" });
      await eventually(async () => (await shown(page).catch(() => "")) === "24..1.4.3..4..23");
      assert.equal(await field(page, "r1c3").inputValue(), "");

      await field(page, "r4c1").fill("4");
      await answered(page, () => page.getByRole("button", { name: "Play", exact: true }).dblclick());
      await eventually(async () => (await shown(page).catch(() => "")) === "24..1.4.3..44.23");
      await press(page, "Undo");
      assert.equal(await shown(page), "24..1.4.3..4..23");
      assert.equal(await focused(page), "r4c1");
    });

    test(`Back to a page that was opened by a link leaves no digit behind, ${how}`, async (t) => {
      const page = await open(t, "", { javaScriptEnabled });
      await play(page, "r1c2", "4");
      await page.goBack({ waitUntil: "commit" });
      await eventually(async () => (await shown(page).catch(() => "")) === SMALL);
      await eventually(async () => (await field(page, "r1c2").inputValue()) === "");
    });
  }

  for (const colorScheme of ["light", "dark"]) {
    test(`broken units are really red, and every state is accessible, in ${colorScheme}`, async (t) => {
      const page = await open(t, "", { colorScheme });
      await assertAccessible(page);
      await play(page, "r2c2", "3");
      await play(page, "r4c2", "3");
      assert.equal(await colours(page), ".R...R..RR..RRRR");
      assert.equal(await field(page, "r4c2").inputValue(), "3");
      assert.equal(await focused(page), "r4c2");
      await assertAccessible(page);

      await field(page, "r1c4").fill("1");
      await press(page, "Play");
      assert.match(await status(page), /Illegal move/);
      assert.equal(await colours(page), "...R.........R..");
      for (const query of [`?puzzle=${SMALL_SOLUTION}`, `?puzzle=${W}`, "?moves=1x", "nowhere"]) {
        await page.goto(site.url + query);
        await assertAccessible(page);
      }
    });
  }

  for (const answers of ["the module", "a slow server"]) {
    test(`keys typed ahead of ${answers} land where they would have after each answer`, async (t) => {
      const gateway = await startGateway(t, site.url);
      const page = await open(t, `${gateway.url}learn`, { serviceWorkers: "block" });
      if (answers !== "the module") await page.route("**/site.wasm", (route) => route.abort());
      await page.goto(gateway.url);
      if (answers === "the module") await page.locator("html[data-module]").waitFor();
      gateway.delayMs = 60_000;
      // With a refused digit, a cell left out, an Undo and a correction.
      const keys =
        "4 Enter 2 Enter 3 Enter Tab 3 Enter 2 Enter Control+z Backspace 1 Backspace 2 Enter ArrowUp ArrowUp ArrowRight ArrowRight 1 Enter";
      for (const key of keys.split(" ")) await page.keyboard.press(key);
      gateway.delayMs = 0;
      await page.reload();
      await settled(page);
      assert.equal(await shown(page), "243113423..4..23");
    });
  }

  test("two tabs play two games", async (t) => {
    const first = await open(t, "");
    const second = await first.context().newPage();
    await second.goto(site.url);
    await play(first, "r1c2", "4");
    await play(second, "r1c2", "3");
    await play(first, "r1c3", "3");
    assert.deepEqual([await shown(first), await shown(second)], ["243.1.4.3..4..23", "23..1.4.3..4..23"]);
  });

  test("every size fits a phone with square cells and marked regions, and a move shifts nothing", async (t) => {
    const page = await open(t, "", { viewport: { width: 360, height: 640 } });
    for (const size of [4, 6, 8, 9, 12, 16]) {
      await page.goto(`${site.url}?puzzle=${patterned(size).puzzle}`);
      const cell = await page
        .locator("#board td")
        .nth(size + 1)
        .boundingBox();
      assert.ok(Math.abs(cell.width - cell.height) <= 1.5, `size ${size}: ${cell.width} by ${cell.height}`);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
      assert.equal(
        (await page.locator("#board tbody").count()) * (await page.locator("#board colgroup[span]").count()),
        size,
      );
      const button = page.getByRole("button", { name: "Play", exact: true });
      const before = await button.boundingBox();
      assert.ok(before.y + before.height <= 640);
      await play(page, "r1c1", "1");
      assert.deepEqual(await button.boundingBox(), before);
    }
  });
});
