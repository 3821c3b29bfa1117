// Questions for the command line and the installed library.
import { SMALL, SMALL_SOLUTION, W } from "../../support/puzzles.js";
import { FAULTY_PUZZLES, generated, linesOf, MIXES, practicePuzzles, puzzlesOfEveryKind } from "./recorder.js";
import { sampleFiles, SIZES, STARS, VARIANTS } from "./recorder.js";

const COMMANDS = "solve count convert rate explain steps canonical minimize generate print book daily play".split(" ");
const FORMATS = "line grid pretty sdk ss opensudoku json html svg".split(" ");

const everyKind = () => puzzlesOfEveryKind().map(({ puzzle }) => puzzle);

/**
 * So many lines of a file of other people's puzzles, evenly spread.
 * @param {string} name
 * @param {number} count
 */
function sharedPuzzles(name, count) {
  const lines = linesOf(`../shared/puzzles/${name}`);
  return lines.filter((_, index) => index % Math.ceil(lines.length / count) === 0).join("\n");
}

/** @type {import("./recorder.js").Groups} */
export const commandGroups = {
  async commands(ask) {
    const puzzles = everyKind();
    const input = [...puzzles, ...FAULTY_PUZZLES].join("\n");
    for (const command of [
      ...["solve", "solve --any", "solve --kernel plain --budget 500", "solve --kernel portable", "solve --budget 1"],
      ...["count", "count --limit 50", "rate", "rate --ed", "steps", "steps --json --after hidden-single", "canonical"],
      ...["solve --variant diagonal", "solve --lang de", "steps --technique pointing"],
    ]) {
      await ask.run(`sudoku ${command}`, input);
    }
    const small = puzzles.filter((puzzle) => /(^|_)[^_]{16,81}$/.test(puzzle) && !puzzle.includes("k"));
    await ask.run("sudoku minimize", [...small, ...FAULTY_PUZZLES].join("\n"));
    await ask.run("sudoku canonical --distinct", [W, [...W].reverse().join(""), SMALL].join("\n"));
    await ask.run("sudoku rate --keep-text", `${W} first\n${SMALL} second\n`);
    for (const command of COMMANDS) {
      await ask.run(`sudoku ${command} --help`);
      await ask.run(`sudoku ${command} --absent`);
    }
    for (const command of [
      ...[
        "",
        "--help",
        "absent",
        "solve",
        "solve absent.txt",
        "solve --kernel x",
        "solve --threads 0",
        "count --limit 0",
      ],
      ...["convert --to x", "rate --scale x", "rate --work x", "steps --technique x", "solve --variant killer"],
      ...["solve --lang xx", "print --per-page 3", "book", "book --output a.pdf --page 1x1mm", "play absent.txt"],
    ]) {
      await ask.run(`sudoku ${command}`);
    }
    for (const flags of ["--help", "--check", "--check --workers 0", "--check --time-zone x", "--check --board x"]) {
      await ask.run(`sudoku-fcgi ${flags}`);
    }
  },

  async console(ask) {
    const solving = [...SMALL].flatMap((clue, cell) =>
      clue === "." ? [cell >> 2, cell % 4, SMALL_SOLUTION[cell]] : [],
    );
    await ask.run("sudoku play game.txt", `${solving.join("\n")}\n`, { "game.txt": SMALL });
    const moves = [0, 1, 2, 3].flatMap((column) => [`0 ${column} 1`, `1 ${column} 4`]).join(" ");
    const typed = `help undo ${moves} hint hint hint undo 0 1 0 99 x 0 0 99 hint quit`.replaceAll(" ", "\n");
    for (const puzzle of [...everyKind(), ...FAULTY_PUZZLES.slice(0, 5)]) {
      for (const flag of ["", "--no-check"])
        await ask.run(`sudoku play game.txt ${flag}`, typed, { "game.txt": puzzle });
    }
    await ask.run("sudoku play", "0\n1\n");
  },

  async generate(ask) {
    for (const flags of [
      ...SIZES.flatMap((size) => ["", "--stars 1", "--stars 3"].map((level) => `--size ${size} ${level}`)),
      ...STARS.map((stars) => `--stars ${stars} --count 5 --with-solution`),
      ...VARIANTS.flatMap((variant) => [1, 2, 3, 4].map((stars) => `--variant ${variant} --stars ${stars}`)),
      ...VARIANTS.flatMap((variant) => [4, 6, 8].map((size) => `--variant ${variant} --size ${size} --count 2`)),
      ...MIXES.map((variant) => `--variant ${variant} --stars 2`),
      ...["none", "quarter-turn", "mirror", "diagonal", "x"].map((symmetry) => `--symmetry ${symmetry} --count 2`),
      ...["x-wing", "naked-pair", "skyscraper", "rule-of-45 --variant killer --attempts 3", "x"].map(
        (id) => `--technique ${id}`,
      ),
      ...["--rating 4.0-4.4", "--clues 24-26", "--minimal", "--pattern pattern.txt", "--stars 5 --attempts 1"],
      ...["--size 5", "--stars 6", "--count 0", "--rating 5-4", "--clues 3", "--size 16 --minimal", "--variant x"],
      ...["--size 16 --variant killer", "--stars 1 --technique x-wing", "--list-techniques"],
    ]) {
      await ask.run(`sudoku generate --seed 12 ${flags}`, "", { "pattern.txt": W });
    }
  },

  async ratings(ask) {
    const practice = practicePuzzles();
    await ask.run("sudoku explain --summary", practice.join("\n"));
    await ask.run("sudoku rate --scale 1.2.1", practice.slice(-12).join("\n"));
    const counts = {
      ...{ "rated.txt": 120, "17-clue.txt": 50, "easy.txt": 30, "4x4.txt": 30, "6x6.txt": 60, "8x8.txt": 20 },
      ...{ "12x12.txt": 8, "16x16.txt": 3, "variants-solo.txt": 75, "windoku.jsonl": 10, "killer-jsudoku.txt": 3 },
    };
    for (const [name, count] of Object.entries(counts)) {
      await ask.run(`sudoku explain --summary --work 2 # ${name}`, sharedPuzzles(name, count));
    }
    for (const name of ["hardest-11plus.txt", "several-solutions.txt", "variants-solo.txt", "slow-for-naive.txt"]) {
      await ask.run(`sudoku solve --any # ${name}`, sharedPuzzles(name, 100));
    }
  },

  async explanations(ask) {
    const kinds = everyKind().join("\n");
    const practice = practicePuzzles();
    await ask.run("sudoku explain", `${kinds}\n${FAULTY_PUZZLES.join("\n")}`);
    await ask.run("sudoku explain --hints --json", kinds);
    for (const puzzle of practice) await ask.run("sudoku explain --hints --json", puzzle);
    await ask.run("sudoku explain --eureka", practice.slice(-8).join("\n"));
    await ask.run("sudoku explain --work 2", sharedPuzzles("rated.txt", 20));
    await ask.run("sudoku steps --work 1", sharedPuzzles("technique-cases.txt", 25));
  },

  async convert(ask) {
    const puzzles = everyKind().join("\n");
    for (const format of FORMATS) {
      await ask.run(`sudoku convert --to ${format}`, puzzles);
      await ask.run(`sudoku convert --to ${format}`, W);
    }
    for (const [name, text] of sampleFiles()) await ask.run(`sudoku convert --keep-text ${name}`, "", { [name]: text });
    for (const name of ["variant-links.tsv", "constraints.jsonl", "killer-hard.jsonl", "variants-solo.txt"]) {
      await ask.run(`sudoku convert --to json # ${name}`, sharedPuzzles(name, 100));
    }
    await ask.run("sudoku convert --to svg --solution --width 40mm --output 'p{n}.svg'; tail -n +1 p*.svg", puzzles);
    await ask.run("sudoku print --answers --per-page 6 --title Mixed --url https://example.org/", puzzles);
    await ask.run("sudoku print --size 6 --count 3 --seed 2");
  },

  async books(ask) {
    const puzzles = ["--size 6", ...VARIANTS.map((variant) => `--variant ${variant} --stars 2`)].map(generated);
    const input = puzzles.map(({ puzzle }, index) => `${puzzle} Number ${index}`).join("\n");
    const read = "pdfinfo out.pdf | grep ^Page; pdftotext -layout out.pdf -";
    for (const flags of [
      "--title Mixed --author Ada --imprint 2027",
      "--large-print --page a4 --keep-order --no-captions --lang de",
      "--stars 1,2 --count 3 --seed 2 --per-page 2 --first-number 7",
    ]) {
      await ask.run(`sudoku book --output out.pdf ${flags}; ${read}`, input);
    }
    await ask.run(`sudoku convert --to pdf --font Lato --output out.pdf; ${read}`, puzzles[puzzles.length - 1].puzzle);
    await ask.run("sudoku book --output out.pdf", FAULTY_PUZZLES.join("\n"));
  },

  async library(ask) {
    const compile =
      'c++ -std=c++17 -I"$SOURCE/include" "$SOURCE/tests/trials/answers/library.cpp" -L"$BUILD/src" -lsudoku';
    const puzzles = ["--size 6", "--stars 4", "--size 6 --variant diagonal,jigsaw,killer"].map(generated);
    const input = [...puzzles.map(({ puzzle }) => puzzle), ...FAULTY_PUZZLES].join("\n");
    await ask.run(`${compile} && LD_LIBRARY_PATH="$BUILD/src" ./a.out`, input);
  },
};
