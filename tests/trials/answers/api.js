// Questions for the JSON API.
import { SMALL, W, W_SOLUTION } from "../../support/puzzles.js";
import { encode, FAULTY_PUZZLES, generated, MIXES, puzzlesOfEveryKind, SIZES, STARS, VARIANTS } from "./recorder.js";

/** Good and bad fields of the operations that take a puzzle. */
const FIELDS = {
  solve: ["variant=diagonal", "variant=killer", "variant=x"],
  count: ["limit=1", "limit=1000", "limit=1001", "limit=x"],
  rate: ["variant=windoku", "lang=de"],
  explain: ["lang=ja"],
  steps: ["technique=naked-single", "after=hidden-single", "technique=x", "after=x", "remove=r1c3=4", `grid=${SMALL}`],
  hint: [`grid=${W_SOLUTION}`, `grid=531${W.slice(3)}`, `grid=.${W.slice(1)}`, "remove=r1c3=4", "remove=x", "lang=de"],
  move: [
    ...["cell=r1c3&digit=4", "cell=r1c3&digit=5", "cell=r1c1&digit=1", "cell=r1c3&digit=10", "cell=r0c3&digit=1"],
    ...[
      "cell=r1c3",
      "digit=1",
      "cell=r1c3&digit=0&moves=1AAj",
      "cell=r1c3&digit=1&moves=1AAj",
      "cell=r1c3&digit=1&moves=9",
    ],
  ].flatMap((move) => ["classic", "free", "lists"].map((mode) => `${move}&mode=${mode}`)),
};

const ORDERS = [
  ...SIZES.map((size) => `size=${size}&stars=1`),
  ...STARS.map((stars) => `stars=${stars}&count=2`),
  ...[...VARIANTS, ...MIXES].map((variant) => `variant=${variant}`),
  ...["technique=xy-wing", "symmetry=mirror", "rating=2.0-3.0", "clues=28-30", "minimal=true&symmetry=none"],
  ...["pattern=x..x.xx..xx.x..x", "size=5", "stars=6", "size=4&stars=3", "count=0", "count=101", "technique=x"],
  ...[
    "symmetry=x",
    "rating=5-4",
    "rating=x",
    "clues=3",
    "minimal=x",
    "size=16&minimal=true",
    "pattern=xx",
    "variant=x",
  ],
  ...["size=12&variant=jigsaw", "stars=1&technique=x-wing", "technique=rule-of-45"],
];

/** @type {import("./recorder.js").Groups} */
export const apiGroups = {
  async api(ask) {
    const puzzles = puzzlesOfEveryKind().map(({ puzzle }) => puzzle);
    for (const [operation, queries] of Object.entries(FIELDS)) {
      const path = `/api/v1/${operation}`;
      const move = operation === "move" ? "&cell=r1c2&digit=3" : "";
      for (const puzzle of [...puzzles, ...FAULTY_PUZZLES]) await ask.get(`${path}?${encode({ puzzle })}${move}`);
      for (const query of queries) await ask.get(`${path}?puzzle=${W}&${query}`);
      const fields = { puzzle: SMALL, cell: "r1c2", digit: 4 };
      await ask.post(path, fields);
      for (const body of [JSON.stringify(fields), "{}", "{", "[]", '{"puzzle": {}}', '{"puzzle": 5}']) {
        await ask.get(path, { body, type: "application/json" });
      }
      await ask.get(path, { variables: { REQUEST_METHOD: "OPTIONS" } });
    }
    for (const order of ORDERS) await ask.get(`/api/v1/generate?seed=4&${order}`);
    await ask.get("/api/v1/generate", { body: '{"size": 6, "seed": "4", "minimal": true}', type: "application/json" });
    await ask.visit("/api/v1/openapi.json", [""]);
    await ask.get("/api/v1/absent");

    const { puzzle } = generated("--size 6 --variant diagonal,killer --stars 3");
    for (let position = {}, hints = 0; position && hints < 100; hints++) {
      const hint = JSON.parse((await ask.post("/api/v1/hint", { puzzle, ...position })).split("\r\n\r\n")[1]);
      position = hint.kind === "step" && hint.next;
    }
    for (const mode of ["classic", "free"]) {
      for (let moves = "", column = 1; column <= 6; column++) {
        const reply = await ask.post("/api/v1/move", {
          puzzle,
          mode,
          moves,
          cell: `r1c${column}`,
          digit: 6 - (column % 3),
        });
        moves = JSON.parse(reply.split("\r\n\r\n")[1]).moves;
      }
    }
  },
};
