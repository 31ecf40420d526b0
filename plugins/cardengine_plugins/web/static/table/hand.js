// The player's own cards: fanned, and selected by tapping, sweeping or the keyboard.

import { cardElement, cardName } from "../cards.js";
import { h, redraw } from "../dom.js";

/** The least of a card that a finger can pick, in pixels. A longer hand gets more rows. */
const LEAST_SHOWN = 23;
const ROOM_FOR_LAST_CARD = 90;

export class Hand {
  element = h("div.hand");
  #sweep = null;

  /** `changed()` is called when the selection changes, and `confirm()` for Enter. */
  constructor(changed, confirm) {
    Object.assign(this, { changed, confirm });
    this.element.addEventListener("pointerdown", (event) => this.#press(event));
    this.element.addEventListener("pointermove", (event) => this.#drag(event));
    this.element.addEventListener("keydown", (event) => this.#key(event));
    // A pointer has been handled by now; this is for the keyboard and screen readers.
    this.element.addEventListener("click", ({ detail, target }) => {
      const slot = target.closest("button");
      if (slot && (detail === 0 || this.#sweep === null)) this.#set(slot, !isSelected(slot));
      this.#sweep = null;
    });
  }

  get cards() {
    return this.#slots.map((slot) => slot.value);
  }

  get selection() {
    return this.#slots.filter(isSelected).map((slot) => slot.value);
  }

  get #slots() {
    return [...this.element.querySelectorAll("button")];
  }

  /** `zones` have `id`, `label` and `cards`. What is still held stays selected. */
  show(zones) {
    const width = this.element.closest(".felt")?.clientWidth || innerWidth;
    const perRow = Math.max(Math.floor((width - ROOM_FOR_LAST_CARD) / LEAST_SHOWN), 5);
    const { selection } = this;
    const focused = this.element.contains(document.activeElement);
    if (!redraw(this.element, [zones, perRow], () => zones.map((zone) => fan(zone, perRow))))
      return;
    this.#slots[0]?.setAttribute("tabindex", 0);
    if (focused) this.focus();
    this.select(selection);
  }

  /** Select exactly these cards. A bare rank stands for any card of it. */
  select(cards) {
    const free = this.#slots;
    for (const slot of free) slot.setAttribute("aria-pressed", false);
    for (const card of cards) {
      const at = free.findIndex((slot) => slot.value.startsWith(card));
      if (at >= 0) free.splice(at, 1)[0].setAttribute("aria-pressed", true);
    }
    this.changed();
  }

  focus() {
    this.element.querySelector('[tabindex="0"]')?.focus({ preventScroll: true });
  }

  #set(slot, selected) {
    slot.setAttribute("aria-pressed", selected);
    this.changed();
  }

  #press(event) {
    const slot = event.target.closest("button");
    if (!slot || event.button !== 0) return;
    this.#sweep = !isSelected(slot);
    this.#set(slot, this.#sweep);
  }

  #drag({ buttons, clientX, clientY }) {
    if (!buttons || this.#sweep === null) return;
    const slot = document.elementFromPoint(clientX, clientY)?.closest(".hand button");
    if (slot && isSelected(slot) !== this.#sweep) this.#set(slot, this.#sweep);
  }

  #key(event) {
    const slots = this.#slots;
    const at = slots.indexOf(event.target);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to !== undefined) {
      event.target.tabIndex = -1;
      slots.at(to % slots.length).tabIndex = 0;
      this.focus();
    } else if (event.key === "Enter") {
      this.confirm();
    } else if (event.key === "Escape") {
      this.select([]);
    } else {
      return;
    }
    event.preventDefault();
  }
}

const isSelected = (slot) => slot.getAttribute("aria-pressed") === "true";

function fan({ id, label, cards }, perRow) {
  const count = Math.ceil(cards.length / perRow);
  const length = Math.ceil(cards.length / count);
  const rows = Array.from({ length: count }, (_, n) => cards.slice(n * length, (n + 1) * length));
  const slot = (card, at, row) => {
    const tilt = (at - (row.length - 1) / 2) / Math.max(row.length / 2, 4);
    const properties = { type: "button", value: card, tabindex: -1, "aria-label": cardName(card) };
    return h("button.slot", { ...properties, "--tilt": tilt }, cardElement(card));
  };
  return h(
    "div",
    { role: "group", "aria-label": label, "data-zone": id },
    rows.map((row) => h("div.fan", {}, row.map(slot))),
  );
}
