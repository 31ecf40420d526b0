// What this browser has kept: the tables at which it has sat, and its own rules.

import { choose } from "../dialogs.js";
import { button, h } from "../dom.js";
import { addressOf, forgetRules, myRules } from "../editor/library.js";
import { forgetTable, myTables } from "../memory.js";
import { lang, say } from "../server.js";

const WHEN = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" };

export function tableList() {
  const entry = ({ id, title, names, at }) => ({
    href: `/t/${id}`,
    title,
    details: [new Date(at).toLocaleString(lang, WHEN), names.join(say("comma"))],
    forget: () => forgetTable(id) ?? true,
  });
  return list(say("my_tables"), myTables().map(entry));
}

export function rulesList() {
  const entry = ({ id, title: own, at }) => {
    const title = own || say("unnamed");
    const answers = [
      [true, say("delete"), ".primary"],
      [false, say("cancel")],
    ];
    const forget = async () => {
      const agreed = await choose(
        say("ask_forget", { name: title }),
        [say("forget_note")],
        answers,
      );
      if (agreed) forgetRules(id);
      return agreed;
    };
    const details = [new Date(at).toLocaleString(lang, WHEN)];
    return { href: addressOf(id), title, details, forget };
  };
  return list(say("my_rules"), myRules().map(entry));
}

/** An entry's `forget()` resolves to whether it is gone. */
function list(heading, entries) {
  const line = ({ href, title, details, forget }) => {
    const remove = async () => {
      if (await forget()) item.remove();
      section.hidden = !section.querySelector("li");
    };
    const item = h(
      "li",
      {},
      h("a", { href }, h("b", {}, title), h("small", {}, details.join(" · "))),
      button("✕", remove, ".quiet", { "aria-label": say("forget", { name: title }) }),
    );
    return item;
  };
  const section = h(
    "section.kept",
    { "aria-label": heading, hidden: entries.length === 0 },
    h("h2", {}, heading),
    h("ul", {}, entries.map(line)),
  );
  return section;
}
