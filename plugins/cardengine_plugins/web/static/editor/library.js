// "My rules", which this browser keeps, and links that carry a ruleset to someone else.

import { recallData, remember } from "../memory.js";
import { call, go, say } from "../server.js";

const SHARED = "#rules=";
/** In base64 this is about what a request may hold. */
const MOST_BYTES = 47 * 1024;

/** Latest first. Each has `id`, `title`, `at`, and the `state` of its draft. */
export const myRules = () => recallData("rules", []);

export const addressOf = (id) => `/?mine=${id}`;

/** Without an id, these are new rules. Returns the id. */
export function keepRules(id, title, state) {
  const kept = { id: id ?? crypto.getRandomValues(new Uint32Array(1))[0].toString(36), title };
  const others = myRules().filter((rules) => rules.id !== kept.id);
  remember("rules", JSON.stringify([{ ...kept, state, at: Date.now() }, ...others]));
  return kept.id;
}

export function forgetRules(id) {
  remember("rules", JSON.stringify(myRules().filter((rules) => rules.id !== id)));
}

/** Add a text to My rules, unless it is there already. Returns the address at which to edit it. */
export function adopt(yaml) {
  const same = myRules().find(({ state }) => state.yaml === yaml && !state.unsent?.length);
  return addressOf(same?.id ?? keepRules(null, "", { yaml }));
}

export async function openFile(file) {
  if (file.size > MOST_BYTES) throw new Error(say("too_large"));
  const { yaml } = await call("/drafts/text", { file: base64(await file.arrayBuffer()) });
  go(adopt(yaml));
}

/** The text is in the part of the address that no server sees, so the link needs nothing stored. */
export function linkTo(yaml) {
  const letters = base64(new TextEncoder().encode(yaml)).replace(/=/g, "");
  // Chat apps cut links at some punctuation, and the last word shows that this one is whole.
  return `${location.origin}/${SHARED}${letters.replace(/\+/g, "-").replace(/\//g, "_")}.end`;
}

/** The ruleset that the page's address carries, if any. */
export function sharedText() {
  if (!location.hash.startsWith(SHARED)) return null;
  try {
    const [, letters] = location.hash.slice(SHARED.length).match(/^([\w-]*)\.end/);
    const bytes = atob(letters.replace(/-/g, "+").replace(/_/g, "/"));
    return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
  } catch {
    throw new Error(say("bad_share"));
  }
}

function base64(bytes) {
  return btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
}
