// The first screen: a search, what this browser has kept, and a tile for each game.

import { cardElement } from "../cards.js";
import { button, complain, fill, h, select } from "../dom.js";
import { extending, openFile } from "../editor/library.js";
import { languageButton } from "../parts.js";
import { call, go, openTable, say } from "../server.js";
import { familiesOf, lastPlayed, matching, notePlayed } from "./catalogue.js";
import { rulesList, tableList } from "./kept.js";

const EMBLEMS = ["Ks Ah R", "7d 7c 7h", "Jc Qd Ks", "Ts Jh As", "2c 2d 2s", "Qh Kc Ad", "5h Td Qs"];
const LAST_PLAYED_SHOWN = 3;

export async function showGames(root) {
  const { rulesets, offered } = await call("/rulesets");
  document.title = "cardengine";
  const hosts = offered.map((own, at) => [{ ...own, known_as: own.name, href: `/?offered=${at}` }]);
  const installed = rulesets.map((own) => ({
    ...own,
    yaml: extending(own.id),
    href: `/?rules=${encodeURIComponent(own.id)}`,
  }));
  const families = [{ name: say("hosts_rules"), games: hosts }, ...familiesOf(installed)];
  const games = families.flatMap((family) => family.games);
  const shelves = [
    rulesList(),
    ...families.map(({ name, games: own }) =>
      shelf(
        name || say("other_games"),
        own.map((game) => tile(game)),
      ),
    ),
  ];
  const recent = shelf(say("last_played"), lastPlayedOf(games), ".brief");
  const all = h("div.shelves", {}, contents(shelves), tableList(), recent, shelves);
  const found = h("div.games", { "aria-live": "polite", hidden: true });
  const search = ({ target: { value } }) => {
    all.hidden = value.trim() !== "";
    found.hidden = !all.hidden;
    const tiles = all.hidden ? games.flatMap((game) => foundTile(game, value)) : [];
    fill(found, tiles, tiles.length === 0 && h("p.about", {}, say("none_found", { name: value })));
  };
  const named = { placeholder: say("find_game"), "aria-label": say("find_game") };
  const heading = h("div", {}, h("h1", {}, "cardengine"), h("p", {}, say("tagline")));
  fill(
    root,
    h(
      "main.lobby",
      {},
      h("header.masthead", {}, heading, languageButton()),
      h("input", { type: "search", autocapitalize: "off", oninput: search, ...named }),
      found,
      all,
      h("footer", {}, fileButton(), h("a.button", { href: "/?rules=" }, say("paste"))),
    ),
  );
}

function shelf(name, tiles, style = "") {
  const named = { "aria-label": name, hidden: tiles.length === 0 };
  return h(`section.shelf${style}`, named, h("h2", {}, name), h("div.games", {}, tiles));
}

function contents(sections) {
  const jump = (section) =>
    button(section.getAttribute("aria-label"), () => section.scrollIntoView(), ".small");
  return h("nav.contents", {}, sections.filter(({ hidden }) => !hidden).map(jump));
}

function foundTile(game, query) {
  const variant = matching(game, query);
  return variant ? [tile(game, variant)] : [];
}

function lastPlayedOf(games) {
  const tiles = new Map();
  for (const id of lastPlayed()) {
    const isIt = (variant) => variant.id === id;
    const game = games.find((variants) => variants.some(isIt));
    if (game && !tiles.has(game)) tiles.set(game, tile(game, game.find(isIt)));
  }
  return [...tiles.values()].slice(0, LAST_PLAYED_SHOWN);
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

function tile(variants, first = variants[0]) {
  const name = first.known_as;
  const about = h("p.about");
  const players = h("p.players");
  let chosen;
  const choose = (id) => {
    chosen = variants.find((variant) => variant.id === id);
    fill(about, chosen.description);
    const [fewest, most] = chosen.seats ?? [chosen.players, chosen.players];
    const count = fewest < most ? `${fewest}–${most}` : most;
    fill(players, say(count === 1 ? "one_player" : "players", { count }));
  };
  choose(first.id);
  const play = async () => {
    await openTable({ yaml: chosen.yaml, start: true });
    if (chosen.id) notePlayed(chosen.id);
  };
  const setUp = () => go(chosen.href);
  const number = [...name].reduce((sum, letter) => sum + letter.codePointAt(0), 0);
  const emblem = EMBLEMS[number % EMBLEMS.length].split(" ").map((card) => cardElement(card));
  const choices = variants.map((variant) => [variant.id, variant.name]);
  return h(
    "section.tile",
    { "aria-label": name },
    h(
      "header",
      {},
      h("div", {}, h("h3", {}, name), players),
      h("div.emblem", { "aria-hidden": "true" }, emblem),
    ),
    choices.length > 1 &&
      select(choices, chosen.id, choose, { "aria-label": say("variant", { name }) }),
    about,
    h("div.buttons", {}, button(say("play_bots"), play, ".primary"), button(say("set_up"), setUp)),
  );
}
