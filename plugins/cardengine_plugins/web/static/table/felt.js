// The table top: seats, zones and captions, drawn from a scene. It knows no game.

import { cardElement, cardRow, inked } from "../cards.js";
import { h, redraw } from "../dom.js";
import { say } from "../server.js";
import { isOpen, zonesOf } from "./scene.js";

const MOST_BACKS = 5;
const HUES = [18, 205, 280, 140, 335, 48, 175, 245];

export class Felt {
  #others = h("div.others");
  #captions = h("div.captions");
  #centre = h("div.centre");
  #ticker = h("p.ticker", { "aria-hidden": "true" });
  #near = h("div.near");
  #seats = [];

  /** `words` are the game's labels. `controls` go above the near seat, and `hand` below it. */
  constructor(words, controls, hand = null) {
    Object.assign(this, { words, hand });
    this.overlay = h("div.overlay");
    const middle = h("div.middle", {}, this.#captions, this.#centre, this.#ticker, this.overlay);
    this.element = h("main.felt", {}, this.#others, middle, controls, hand?.element, this.#near);
  }

  seat(number) {
    return this.#seats[number];
  }

  /** Draw a scene with one seat nearest. `players` have `name`, and may say who is absent. */
  show(scene, players, near) {
    const { view } = scene;
    this.#arrange(view.players, near);
    const held = zonesOf(view, near).filter(
      (zone) => this.hand && zone.face_up && !isOpen(view, zone) && zone.cards.length > 0,
    );
    this.hand?.show(held.map(({ id, name, cards }) => ({ id, cards, label: this.#label(name) })));
    players.forEach((player, seat) => {
      const zones = zonesOf(view, seat).filter(({ id }) => !held.some((zone) => zone.id === id));
      this.#showSeat(scene, seat, player, zones);
    });
    redraw(this.#captions, scene.captions, () => scene.captions.map(caption));
    this.#showCentre(view);
    const latest = scene.lines.at(-1)?.text ?? "";
    redraw(this.#ticker, latest, () => inked(latest));
  }

  /** The next seat to play sits on the right, as at a Chinese table. */
  #arrange(players, near) {
    redraw(this.#others, [players, near], () => {
      this.#seats = Array.from({ length: players }, (_, seat) =>
        h("section.seat", { "data-seat": seat, "--hue": HUES[seat % HUES.length] }),
      );
      this.#near.replaceChildren(this.#seats[near]);
      this.#others.dataset.count = players - 1;
      return this.#seats.slice(1).map((_, at) => this.#seats[(near + players - 1 - at) % players]);
    });
  }

  #showSeat({ view, seat_captions: captions }, seat, player, zones) {
    const element = this.#seats[seat];
    const notes = [
      player.person && !player.present && say("offline"),
      player.away && say("away"),
      seat in view.sealed && say("chosen"),
    ].filter(Boolean);
    const laid = zones.filter((zone) => zone.cards.length > 0).map((zone) => shown(zone, view));
    element.classList.toggle("due", view.to_act.includes(seat));
    element.classList.toggle("winner", Boolean(view.result?.winners.includes(seat)));
    element.setAttribute("aria-label", player.name);
    redraw(element, [player.name, notes, captions[seat], laid], () => [
      h("div.who", {}, plate(player, captions[seat], notes)),
      h(
        "div.zones",
        {},
        laid.map((zone) => this.#zone(zone)),
      ),
      h("div.laid", {}, captions[seat].filter((phrase) => phrase.cards).map(caption)),
    ]);
  }

  #showCentre(view) {
    const zones = zonesOf(view, null).filter((zone) => zone.cards.length > 0 || zone.face_up);
    const spreads = Object.entries(view.counters).filter(
      ([name, cards]) => `spread.${name}` in this.words && cards?.length > 0,
    );
    const figure = (label, content) => h("figure", {}, content, h("figcaption", {}, label));
    redraw(this.#centre, [zones, spreads], () => [
      zones.map((zone) => figure(this.#label(zone.name), this.#zone(zone))),
      spreads.map(([name, cards]) =>
        figure(this.words[`spread.${name}`], cardRow(cards, ".spread")),
      ),
    ]);
  }

  #zone({ id, name, cards, face_up }) {
    const label = this.#label(name);
    if (face_up) {
      const row = cards.length > 0 ? cardRow(cards) : h("span.card.vacant");
      return h("div.zone", { role: "group", "aria-label": label, "data-zone": id }, row);
    }
    const backs = cards.slice(0, MOST_BACKS).map(() => h("span.slot", {}, cardElement(null)));
    const described = say("pile", { zone: label, count: cards.length });
    return h(
      "div.zone.pile",
      { role: "img", "aria-label": described, "data-zone": id },
      h("span.row", {}, backs),
      h("span.count", {}, cards.length),
    );
  }

  #label(zone) {
    return this.words[`zone.${zone}`] ?? zone.replaceAll("_", " ");
  }
}

/** Cards that a player only remembers stay face down, until the game is over. */
function shown(zone, view) {
  const revealed = Boolean(view.result) && zone.cards.every(Boolean);
  return { ...zone, face_up: zone.face_up || revealed };
}

function caption({ text, cards }) {
  return cards ? cardRow(cards[0]) : h("span.tag", {}, inked(text));
}

function plate({ name, person }, captions, notes) {
  const initial = h("span.initial", {}, person === false ? "♠" : [...name][0].toUpperCase());
  const avatar = h("span.avatar", { "aria-hidden": "true" }, initial, h("span.clock"));
  const tags = [
    captions.filter((phrase) => !phrase.cards).map(caption),
    notes.map((note) => h("span.tag.note", {}, note)),
  ];
  const words = h("div", {}, h("div.name", {}, name), h("div.tags", {}, tags));
  return h("div.plate", {}, avatar, words);
}
