// JSON values in the browser's storage. docs/formats.md has the format, which every later release must be able to read.

const PREFIX = "sudoku.v3.";
export const VERSION_2 = "sudoku.v2.";
// Room for a few more games.
const SPARE_CHARACTERS = 20_000;

/** What the browser refused to keep, by key. It lasts as long as the page. */
const unsaved = /** @type {Map<string, string>} */ (new Map());
export const hasUnsaved = () => unsaved.size > 0;

/** @type {(key: string, text: string) => boolean} */
function store(key, text) {
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}

function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

// Another tab may have made room.
addEventListener("storage", ({ key }) => {
  unsaved.delete(key ?? "");
  unsaved.forEach((text, name) => store(name, text));
});

/**
 * Read afresh each time, since other tabs write too.
 * @template Value
 * @param {string} name
 * @param {Value} usual given if nothing of its type is there
 * @returns {Value}
 */
export function read(name, usual, prefix = PREFIX) {
  try {
    const value = JSON.parse(unsaved.get(prefix + name) ?? localStorage.getItem(prefix + name) ?? "null");
    return isLike(usual, value) ? value : usual;
  } catch {
    return usual;
  }
}

/** @type {(name: string, value: unknown) => boolean} whether the browser has kept it */
export const write = (name, value) => store(PREFIX + name, JSON.stringify(value));

/** @param {string} name */
export function remove(name, prefix = PREFIX) {
  unsaved.delete(prefix + name);
  if (storedKeys().includes(prefix + name)) localStorage.removeItem(prefix + name);
}

/** @param {string} start */
export function namesStarting(start, prefix = PREFIX) {
  const keys = [...new Set([...storedKeys(), ...unsaved.keys()])];
  return keys.filter((key) => key.startsWith(prefix + start)).map((key) => key.slice(prefix.length));
}

/** @param {() => void} listener hears of each write by another tab */
export function onStorageChange(listener) {
  addEventListener("storage", ({ key }) => (key ?? PREFIX).startsWith(PREFIX) && listener());
}

export function isNearlyFull() {
  const PROBE = "sudoku.probe";
  const fits = store(PROBE, " ".repeat(SPARE_CHARACTERS));
  remove(PROBE, "");
  return !fits;
}

/** Asks the browser never to clear the storage by itself; only once, as some ask the player. Gives its promise. */
export async function askToPersist() {
  if (read("asked-to-persist", false)) return Boolean(await navigator.storage?.persisted?.());
  return write("asked-to-persist", true) && Boolean(await navigator.storage?.persist?.());
}

/** @type {(usual: unknown, found: any) => boolean} */
const isLike = (usual, found) => found?.constructor === Object(usual).constructor;

/** @type {(usual: object, found: any) => boolean} whether `found` has every member of `usual`, with the same type */
export const hasShape = (usual, found) => Object.entries(usual).every(([name, value]) => isLike(value, found?.[name]));

/**
 * The members of `usual`, each from `found` if it has the right type there. Members of later releases stay.
 * @template {object} Value
 * @param {Value} usual
 * @param {any} found
 * @returns {Value}
 */
export function withDefaults(usual, found) {
  const missing = Object.entries(usual).filter(([name, value]) => !isLike(value, found?.[name]));
  return { ...found, ...Object.fromEntries(missing) };
}

export const newId = () => Math.random().toString(36).slice(2, 12);

/**
 * A short name for a long text, by FNV-1a.
 * @param {string} text
 */
export function fingerprint(text) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(36);
}
