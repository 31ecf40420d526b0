// What this browser remembers: its tokens, its tables and the player's settings.

const MOST_TABLES = 12;
const KEPT_FOR = 30 * 24 * 60 * 60 * 1000;

// A browser may refuse storage; the page then forgets seats on reload, but still works.
const unstored = new Map();

export function recall(key) {
  try {
    return localStorage.getItem(key) ?? unstored.get(key);
  } catch {
    return unstored.get(key);
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    unstored.set(key, value);
  }
}

export function recallData(key, otherwise) {
  try {
    return JSON.parse(recall(key)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * The secret by which a table knows this browser. It is made before any seat is asked for, so
 * neither a second tab nor a lost answer can leave a seat that nobody holds.
 */
export function tokenFor(table) {
  if (!recall(`seat.${table}`)) {
    const bytes = [...crypto.getRandomValues(new Uint8Array(24))];
    remember(`seat.${table}`, bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return recall(`seat.${table}`);
}

/** Latest first. Each has `id`, `title`, `names`, `at`, and `read` for the last result read. */
export function myTables() {
  return recallData("tables", []).filter(({ at }) => Date.now() - at < KEPT_FOR);
}

export const myTable = (id) => myTables().find((table) => table.id === id);

export function noteTable(id, details) {
  const others = myTables().filter((table) => table.id !== id);
  const table = { ...myTable(id), ...details, id, at: Date.now() };
  remember("tables", JSON.stringify([table, ...others].slice(0, MOST_TABLES)));
}

/** Only the entry goes. The token stays, so the table's link still leads to the seat. */
export function forgetTable(id) {
  remember("tables", JSON.stringify(myTables().filter((table) => table.id !== id)));
}

export const settings = {
  counter: false,
  auto_pass: false,
  sound: false,
  vibration: true,
  by_suit: null,
  ...recallData("settings", {}),
};

export function changeSetting(name, value) {
  settings[name] = value;
  remember("settings", JSON.stringify(settings));
}
