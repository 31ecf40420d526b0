// The first screen: what this browser has kept, and a tile for each family of games.

import { cardElement } from "../cards.js";
import { button, complain, fill, h, select } from "../dom.js";
import { openFile } from "../editor/library.js";
import { extending } from "../editor/page.js";
import { languageButton } from "../parts.js";
import { call, go, openTable, say } from "../server.js";
import { rulesList, tableList } from "./kept.js";

const EMBLEMS = ["Ks Ah R", "7d 7c 7h", "Jc Qd Ks", "Ts Jh As", "2c 2d 2s", "Qh Kc Ad", "5h Td Qs"];

export async function showGames(root) {
  const { rulesets, offered } = await call("/rulesets");
  document.title = "cardengine";
  const heading = h("div", {}, h("h1", {}, "cardengine"), h("p", {}, say("tagline")));
  const hosts = offered.map((own, at) => tile([{ ...own, id: at, href: `/?offered=${at}` }], at));
  const installed = rulesets.map((own) => ({
    ...own,
    yaml: extending(own.id),
    href: `/?rules=${encodeURIComponent(own.id)}`,
  }));
  fill(
    root,
    h(
      "main.lobby",
      {},
      h("header.masthead", {}, heading, languageButton()),
      tableList(),
      rulesList(),
      hosts.length > 0 && [
        h("h2", {}, say("hosts_rules")),
        h("div.games", {}, hosts),
        h("h2", {}, say("all_games")),
      ],
      h("div.games", {}, familiesOf(installed).map(tile)),
      h("footer", {}, fileButton(), h("a.button", { href: "/?rules=" }, say("paste"))),
    ),
  );
}

function fileButton() {
  const onchange = () => {
    const [file] = input.files;
    if (file) openFile(file).catch(complain);
    input.value = "";
  };
  // Without `accept`: phones grey out files whose type they do not know, as they do not YAML.
  const input = h("input", { type: "file", hidden: true, onchange });
  return [input, button(say("open_file"), () => input.click())];
}

/** Rulesets are named family_variant. Large families come first, each led by its classic. */
function familiesOf(rulesets) {
  const families = new Map();
  for (const ruleset of rulesets) {
    const name = ruleset.id.split("_")[0];
    if (!families.has(name)) families.set(name, []);
    families.get(name)[ruleset.id === `${name}_classic` ? "unshift" : "push"](ruleset);
  }
  return [...families.values()].sort((a, b) => b.length - a.length);
}

function tile(variants, number) {
  const { name } = variants[0];
  const about = h("p.about");
  const players = h("p.players");
  let chosen;
  const choose = (id) => {
    chosen = variants.find((variant) => variant.id === id);
    fill(about, chosen.description);
    fill(players, say("players", { count: chosen.players }));
  };
  choose(variants[0].id);
  const play = () => openTable({ yaml: chosen.yaml, start: true });
  const setUp = () => go(chosen.href);
  const emblem = EMBLEMS[number % EMBLEMS.length].split(" ").map((card) => cardElement(card));
  const choices = variants.map((variant) => [variant.id, variant.name]);
  return h(
    "section.tile",
    { "aria-label": name },
    h(
      "header",
      {},
      h("div", {}, h("h2", {}, name), players),
      h("div.emblem", { "aria-hidden": "true" }, emblem),
    ),
    choices.length > 1 &&
      select(choices, chosen.id, choose, { "aria-label": say("variant", { name }) }),
    about,
    h("div.buttons", {}, button(say("play_bots"), play, ".primary"), button(say("set_up"), setUp)),
  );
}
