// "My rules", which this browser keeps, and links that carry a ruleset to someone else.

import { sent } from "../backup.js";
import { isSafe, keysKept, recallData, remember } from "../memory.js";
import { call, go, say } from "../server.js";

const SHARED = "#rules=";
/** In base64 this is about what a request may hold. */
const MOST_BYTES = 47 * 1024;
const VERSION = 2;

export const keyOf = (id) => `rules.${id}`;
export const addressOf = (id) => `/?mine=${id}`;
export const newId = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/**
 * Rules have an `id`, a `title`, the `state` of their draft, and `at` for their last change.
 * They may have `about`, which tells what they change, and the `order` for their tables.
 */
export function rulesWith(id) {
  const rules = recallData(keyOf(id), null);
  if (rules?.state.loaded === true) rules.state.loaded = rules.state.yaml;
  return rules;
}

/** Latest first. */
export function myRules() {
  const ids = keysKept().map((key) => key.match(/^rules\.(.+)/)?.[1]);
  const all = ids.map((id) => id && rulesWith(id)).filter(Boolean);
  return all.sort((a, b) => b.at - a.at);
}

export function keepRules(rules) {
  const { yaml, loaded } = rules.state;
  // Twice the longest text would be more than a request may hold.
  const state = { ...rules.state, loaded: loaded === yaml || loaded };
  remember(keyOf(rules.id), JSON.stringify({ ...rules, state, version: VERSION }));
}

export const forgetRules = (id) => remember(keyOf(id), "");

/** The name reaches their text when they are next opened, as any unsent change does. */
export function renamed(rules, title) {
  const unsent = [...(rules.state.unsent ?? []), { key: "name", do: "set", value: title }];
  return { ...rules, title, at: Date.now(), state: { ...rules.state, unsent } };
}

/** Version 1 kept all rules in one list. It goes once each of them is safe elsewhere. */
export async function upgradeRules() {
  const old = recallData("rules", []);
  for (const rules of old) if (!(rulesWith(rules.id)?.at >= rules.at)) keepRules(rules);
  const areSafe = () => old.every(({ id }) => isSafe(keyOf(id)));
  if (!areSafe()) await sent();
  if (old.length > 0 && areSafe()) localStorage.removeItem("rules");
}

/** Add a text to My rules, unless it is there already. Returns the address at which to edit it. */
export function adopt(yaml) {
  const same = myRules().find(({ state }) => state.yaml === yaml && !state.unsent?.length);
  const id = same?.id ?? newId();
  if (!same) keepRules({ id, title: "", at: Date.now(), state: { yaml } });
  return addressOf(id);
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

export const extending = (id) => `extends: ${id}\n`;
