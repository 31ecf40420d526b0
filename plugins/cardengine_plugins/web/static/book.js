// A rule book, and how it differs from that of the game it is based on.

import { h } from "./dom.js";
import { say } from "./server.js";

export function ruleBook(sections, { base, added, dropped }) {
  const paragraph = (text) => h("p", {}, added.includes(text) ? h("mark", {}, text) : text);
  const section = ({ heading, paragraphs }) => [
    heading && h("h3", {}, heading),
    paragraphs.map(paragraph),
  ];
  return h(
    "div.book",
    {},
    added.length > 0 && h("p.aside", {}, say("marked_differs", { base })),
    sections.map(section),
    dropped.length > 0 && [h("h3", {}, say("dropped")), dropped.map(struck)],
  );
}

/** Only what differs, or null if nothing does. */
export function differencesFrom({ base, added, dropped }) {
  if (added.length + dropped.length === 0) return null;
  return h(
    "div.book.differences",
    {},
    h("h3", {}, say("differs", { base })),
    added.map((text) => h("p", {}, h("mark", {}, text))),
    dropped.length > 0 && [h("p.aside", {}, say("dropped")), dropped.map(struck)],
  );
}

const struck = (text) => h("p", {}, h("del", {}, text));
