export const W = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const W_SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
export const SMALL = "2...1.4.3..4..23";
export const SMALL_SOLUTION = "2431134232144123";

/** Puzzles that the generator cannot make, each with a move that breaks its own rule and no other. */
export const READ_ONLY_KINDS = [
  {
    kind: "a 7×7 jigsaw",
    puzzle: "v1_j1111222111222233334443334444555667755666775566777_................1...5.....12.4..1.3.....56.5.7.2.",
    solution: "1234567567123423167454753612642517371423563567421",
    breach: { rule: "subgrid", move: { cell: "r3c5", digit: 2 } },
  },
  {
    kind: "an anti-knight",
    puzzle: "v2_n_1..4..78..8..12.5...57.8..325.9..6.4.7..2.59...6.74..25.28..3..73..6..4...9..7..5",
    solution: "123456789987312456465798213251983674374621598896574132512849367738265941649137825",
    breach: { rule: "anti-knight", move: { cell: "r1c6", digit: 5 } },
  },
  {
    kind: "a thermometer puzzle",
    puzzle:
      "v2_t19182838.21221211.34354544.49596979.58687888.99989787_..3.18..4.....6.....2............5....1...........13...4...........42....97......",
    solution: "973218654458396271612457893324879516581634927769521348245783169136942785897165432",
    breach: { rule: "thermometer", move: { cell: "r1c8", digit: 2 } },
  },
];

/**
 * @param {string} grid
 * @param {number} cell
 */
export function cellName(grid, cell) {
  const size = Math.sqrt(grid.length);
  return `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
}

/**
 * The field name and the digit of every move that solves a puzzle.
 * @param {string} puzzle
 * @param {string} solution
 */
export function movesToSolve(puzzle, solution) {
  return [...puzzle].flatMap((clue, cell) => (clue === "." ? [[cellName(puzzle, cell), solution[cell]]] : []));
}

/**
 * A valid grid of any size, and a puzzle that leaves some of its cells open.
 * @param {number} size
 */
export function patterned(size) {
  const boxRows = size < 9 ? 2 : size < 16 ? 3 : 4;
  const symbols = Array.from({ length: size * size }, (_, cell) => {
    const row = Math.floor(cell / size);
    return "123456789ABCDEFG"[((row % boxRows) * (size / boxRows) + Math.floor(row / boxRows) + cell) % size];
  });
  return { solution: symbols.join(""), puzzle: symbols.map((symbol, cell) => (cell % 7 ? symbol : ".")).join("") };
}

/**
 * @param {string} html
 * @param {string} name
 */
export function hiddenField(html, name) {
  return new RegExp(`name="${name}" value="([^"]*)"`).exec(html)?.[1] ?? "";
}

/**
 * Grids with so many clues each, scattered the same way at every run. Most have many solutions.
 * @param {number} size
 * @param {number[]} clueCounts
 */
export function sparseGrids(size, clueCounts) {
  const { solution } = patterned(size);
  const random = seededRandom(1);
  return clueCounts.map((count) => {
    const kept = new Set();
    while (kept.size < count) kept.add(random(solution.length));
    return [...solution].map((symbol, cell) => (kept.has(cell) ? symbol : ".")).join("");
  });
}

/**
 * @param {number} seed
 * @returns {(below: number) => number}
 */
export function seededRandom(seed) {
  let state = seed;
  return (below) => (state = (state * 48271) % 2147483647) % below;
}
