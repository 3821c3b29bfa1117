// Questions for the pages around the game.
import { SMALL, W } from "../../support/puzzles.js";
import { FAULTY_PUZZLES, MIXES, puzzlesOfEveryKind, sampleFiles } from "./recorder.js";
import { SCHEDULE, SIZES, STARS, VARIANTS } from "./recorder.js";

const OWN_SITE = {
  "sudoku.conf": [
    "site-name = Tom & Co",
    "front-page = home",
    "board = board.txt",
    "daily-file = days.txt",
    "solutions = next-day",
    "public-url = https://example.org/play/",
    "cors-origins = https://example.com",
    "frame-origins = https://example.com",
    "offline = off",
    "language = fr",
  ].join("\n"),
  "board.txt": W,
  "days.txt": SCHEDULE,
};

/** @type {import("./recorder.js").Groups} */
export const pageGroups = {
  async routes(ask) {
    const paths = "/ /home /stats /manifest.webmanifest /import /embed /embed/build /healthz /absent /static/a/b.js";
    for (const path of paths.split(" ")) {
      await ask.get(path);
      await ask.get(path, { variables: { REQUEST_METHOD: "DELETE" } });
      await ask.get(path, { site: OWN_SITE });
      await ask.get(`/games${path}`, { variables: { SUDOKU_BASE_PATH: "/games" } });
    }
    for (const path of ["/sw.js", "/metrics"]) await ask.get(path, { variables: { REQUEST_METHOD: "HEAD" } });
    await ask.get("/", { body: "{}", type: "application/json" });
    await ask.get("/", { body: "a=1", variables: { CONTENT_LENGTH: "9" } });
    await ask.post("/", { padding: "x".repeat(70_000) });
    await ask.get(`/?padding=${"x".repeat(33_000)}`);
    await ask.get(`/api/v1/solve?puzzle=${SMALL}`, {
      site: OWN_SITE,
      variables: { HTTP_ORIGIN: "https://example.com" },
    });

    await ask.visit("/new", [
      ...SIZES.map((size) => `size=${size}&stars=1&seed=5`),
      ...STARS.map((stars) => `stars=${stars}&seed=5&mode=lists`),
      ...[...VARIANTS, ...MIXES].map((variant) => `variant=${variant}&stars=2&seed=5`),
      ...["technique=x-wing", "technique=x", "size=5", "size=4&stars=5", "stars=0", "variant=x"].map(
        (q) => `${q}&seed=5`,
      ),
      ...["size=16&variant=killer", "size=6&variant=windoku", "seed=x"],
    ]);
    const looks = ["theme=dark&accent=0a5", "hints=off&solution=off", "mode=lists", "theme=x", "accent=red"];
    const sources = ["date=today", "date=yesterday&variant=killer", "size=6&stars=2&seed=3", "variant=jigsaw&seed=3"];
    await ask.visit("/embed", [...sources, ...looks.map((look) => `puzzle=${W}&mode=free&${look}`)]);
    await ask.post("/embed", { puzzle: W, mode: "free", hints: "off", do: "hint" });
    await ask.post("/embed", { puzzle: SMALL, r1c2: 4 });
    await ask.visit("/embed/build", [...looks, "source=yesterday", "source=fresh&size=6", `puzzle=${W}`, "puzzle=12"]);
    await ask.visit("/embed/accent.css", ["accent=0a5", "accent=ffff00", "accent=x"]);
    await ask.visit("/preview.png", [`puzzle=${SMALL}`, "puzzle=v1_d_k3aa7bb............_..........1.....", ""]);
  },

  async lessons(ask) {
    const index = await ask.get("/learn");
    const lessons = new Set([...index.matchAll(/href="(\/learn\/[\w-]+)"/g)].map(([, path]) => path));
    for (const [number, path] of [...lessons].entries()) {
      const lesson = await ask.get(path);
      if (lesson.includes("link=1")) await ask.get(`${path}?link=1`);
      if (number % 4) continue;
      const attempts = ["", "&show=where", "&show=answer", "&cell=r5c5&digit=5"];
      for (const attempt of attempts) await ask.get(`${path}?practice=1${attempt}`);
    }
    await ask.visit("/learn/hidden-single", ["practice=2", "practice=0", "practice=1&cell=x&digit=1", "link=9"]);
    await ask.get("/learn/absent");
  },

  async import(ask) {
    for (const [, text] of sampleFiles()) await ask.post("/import", { text });
    for (const text of [...FAULTY_PUZZLES, FAULTY_PUZZLES.join("\n"), "", "\0\x01"])
      await ask.post("/import", { text });
    for (const { puzzle } of puzzlesOfEveryKind()) {
      await ask.visit("/import", [`puzzle=${puzzle}`, `puzzle=${puzzle}&step=3&hints=1`]);
    }
    await ask.visit("/import", ["size=6", "size=4&r1c1=2&r2c1=1", "size=4&r1c1=2&r1c2=2", "size=4&r1c1=x", "size=5"]);
    await ask.get(`/import?puzzle=${W}&step=999`);
    const body = `--b\r\nContent-Disposition: form-data; name="file"; filename="a.sdk"\r\n\r\n${W}\r\n--b--\r\n`;
    await ask.get("/import", { body, type: "multipart/form-data; boundary=b" });
  },

  async worksheets(ask) {
    const orders = [
      ...SIZES.map((size) => `size=${size}&stars=1&count=2&answers=1`),
      ...VARIANTS.map((variant) => `variant=${variant}&stars=2&count=1&answers=1`),
      ...[1, 2, 3, 4, 6].map((perPage) => `size=4&stars=1&count=7&per-page=${perPage}&title=A%3Cb%3E`),
      ...["stars=5&count=3", "count=101", "size=4&stars=4", `title=${"x".repeat(301)}`],
    ];
    await ask.visit("/print", [...orders.map((order) => `${order}&seed=9`), `puzzle=${W}&answers=1`, "puzzle=1"]);
    for (const { puzzle } of puzzlesOfEveryKind()) await ask.get(`/print?puzzle=${puzzle}`);
  },

  async dailies(ask) {
    const dates = [
      "2000-01-01",
      "2024-02-29",
      "2026-12-31",
      "2027-06-15",
      "2027-06-16",
      "2040-01-01",
      "2027-02-30",
      "x",
    ];
    const kinds = [...STARS.map((stars) => `stars=${stars}`), "variant=killer"];
    for (const path of ["/daily", "/api/v1/daily"]) {
      const queries = dates.flatMap((date) => kinds.map((kind) => `date=${date}&${kind}`));
      await ask.visit(path, ["", "variant=jigsaw", "mode=classic", ...queries]);
      const scheduled = [13, 14, 15, 16].map((day) => `date=2027-06-${day}`);
      await ask.visit(path, ["", ...scheduled], { site: OWN_SITE });
    }
    for (const action of ["solve", "reveal", "hint"]) {
      await ask.get(`/?puzzle=${SMALL}&mode=free&do=${action}`, { site: OWN_SITE });
    }
    await ask.get(`/print?puzzle=${SMALL}&answers=1`, { site: OWN_SITE });
    await ask.visit("/daily.atom", ["", "variant=killer"]);
    await ask.get("/daily.atom", { site: OWN_SITE });

    for (const kind of kinds) await ask.run(`sudoku daily --from 2026-01-01 --to 2028-12-31 --${kind}`);
    const files = { "days.txt": SCHEDULE, "a.txt": W, "b.txt": SMALL, "bad.txt": `3/4/2027 ${W}\n2027-01-01 12\n` };
    for (const flags of [
      "--with-solution",
      "--from yesterday --to 2027-06-17 --daily-file days.txt",
      "--from 2027-01-04 a.txt b.txt",
      "--daily-file bad.txt",
      "--from 2027-02-01 --to 2027-01-01",
      "--variant jigsaw",
    ]) {
      await ask.run(`sudoku daily ${flags}`, "", files);
    }
    for (const file of ["days.txt", "bad.txt"]) await ask.run(`sudoku-fcgi --check --daily-file ${file}`, "", files);
  },
};
