// A list to reorder, with a switch and a number for each entry.

import { h } from "../dom.js";
import { say } from "../server.js";
import { control, moveButtons, moved } from "./controls.js";

export class Ranking {
  element = h("ol.ranking");
  #lines = new Map();
  /** Every entry, so that one which is switched off keeps its place. */
  #order = [];
  #row;

  constructor(draft) {
    this.draft = draft;
  }

  show(row) {
    this.#row = row;
    const ids = row.entries.map(([id]) => id);
    const isOn = (id) => row.value.includes(id);
    const agrees = String(this.#order.filter(isOn)) === String(row.value);
    if (!agrees || this.#order.length !== ids.length) {
      // Those that are not in play come first, as they are rarer than any that are.
      this.#order = [...ids.filter((id) => !isOn(id)), ...row.value];
    }
    const lines = this.#order.map((id, at) => this.#show(id, at, isOn(id)));
    if (lines.some((line, at) => line !== this.element.children[at])) {
      const focused = document.activeElement;
      this.element.replaceChildren(...lines);
      focused?.focus({ preventScroll: true });
    }
  }

  #show(id, at, on) {
    if (!this.#lines.has(id)) this.#lines.set(id, this.#line(id));
    const line = this.#lines.get(id);
    const [box, number] = line.querySelectorAll("input");
    const [up, down] = line.querySelectorAll("button");
    box.checked = on;
    if (number !== document.activeElement) number.value = this.#numbers.value[id] ?? 1;
    number.disabled = !on;
    [up.disabled, down.disabled] = [at === 0, at === this.#order.length - 1];
    return line;
  }

  get #numbers() {
    return this.#row.rows[0];
  }

  #line(id) {
    const name = new Map(this.#row.entries).get(id) ?? id;
    const setNumber = (number) => {
      const { key, value } = this.#numbers;
      const all = Object.fromEntries(this.#row.value.map((each) => [each, 1]));
      this.draft.change(key, "set", { ...all, ...value, [id]: number });
    };
    const reorder = (order, isOn) => {
      this.#order = order;
      this.draft.change(this.#row.key, "set", order.filter(isOn));
    };
    const wasOn = (each) => this.#row.value.includes(each);
    const toggle = (on) => {
      reorder(this.#order, (each) => (each === id ? on : wasOn(each)));
      const { value } = this.#numbers;
      if (on && !(id in value) && Object.keys(value).length > 0) setNumber(1);
    };
    const move = (to) => {
      const at = this.#order.indexOf(id);
      const before = line.getBoundingClientRect().top;
      reorder(moved(this.#order, at, at + to - 1), wasOn);
      // The line stays under the finger, so that further taps move it further.
      scrollBy(0, line.getBoundingClientRect().top - before);
    };
    const { control: spec, label, value } = this.#numbers;
    const line = h(
      "li",
      {},
      h(
        "label",
        {},
        control({ type: "switch" }, false, name, toggle),
        h("span.sentence", {}, name),
      ),
      h("span.aside", { "aria-hidden": "true" }, "×"),
      control(spec, value[id], say("of_entry", { name, label }), setNumber),
      moveButtons(name, 1, 3, "↑↓", move),
    );
    return line;
  }
}
