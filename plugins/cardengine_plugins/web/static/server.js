// The server's routes, the page's words, and what this browser remembers.

export const PROTOCOL = 1;
export const API = `/api/v${PROTOCOL}`;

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

export const lang = recall("lang") ?? (navigator.language.startsWith("zh") ? "zh" : "en");

let words = {};

export async function loadWords() {
  words = await call("/words");
}

/** The page's own text for a key, with `{name}` filled in. */
export function say(key, values = {}) {
  return (words[key] ?? key.split(".").at(-1)).replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** GET a route, or with a body POST to it. A refusal is thrown, with any `problems`. */
export async function call(route, body) {
  const options = body && { method: "POST", body: JSON.stringify(body) };
  let response;
  let data;
  try {
    response = await fetch(`${API}${route}?lang=${lang}`, options);
    data = await response.json();
  } catch {
    throw new Error(say("unreachable"));
  }
  if (!response.ok) throw Object.assign(new Error(), data.error);
  return data;
}

export function go(path) {
  history.pushState(null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
}

export async function openTable(order) {
  const { table, token } = await call("/tables", { name: recall("name") ?? "", ...order });
  remember(`seat.${table}`, token);
  go(`/t/${table}`);
}
