// An element for each kind of value. It keeps its own state, and tells of each whole new value.

import { button, fill, h, select } from "../dom.js";
import { lang, say } from "../server.js";
import { chip, nameOf, pickCard } from "./picker.js";

/** `spec` is a control as the server describes it. */
export function control(spec, value, label, onchange) {
  return CONTROLS[spec.type](spec, value ?? blank(spec), label, onchange);
}

/** Whether it fits beside its label on a phone. */
export const isSmall = ({ type }) => ["number", "switch", "card"].includes(type);

/** What a control holds before anyone has touched it. */
export function blank(spec) {
  if (spec.default !== undefined && spec.default !== null) return spec.default;
  const blanks = {
    number: () => Math.min(Math.max(1, spec.min ?? 1), spec.max ?? Infinity),
    switch: () => false,
    choice: () => spec.choices[0][0],
    card: () => (spec.of === "suit" ? "s" : "A"),
    cards: () => [],
    list: () => Array.from({ length: spec.fewest }, () => blank(spec.item)),
    record: () => Object.fromEntries(spec.fields.map((field) => [field.key, blank(field.control)])),
    mapping: () => ({}),
    either: () => (spec.default === null ? null : blank(spec.branches[0])),
    none: () => null,
  };
  return spec.type in blanks ? blanks[spec.type]() : "";
}

export const removeButton = (name, onclick) =>
  button("✕", onclick, ".quiet", { "aria-label": say("remove", { name }) });

function addButton(label, onclick, text = null) {
  const named = { "aria-label": text ?? `${say("add")}: ${label}` };
  return button(`＋ ${text ?? say("add")}`, onclick, ".small.repeats", named);
}

const CONTROLS = {
  number({ min, max, whole }, value, label, onchange) {
    let held = value;
    const oninput = () => {
      if (Number.isNaN(input.valueAsNumber)) return;
      held = input.valueAsNumber;
      onchange(held);
    };
    const onblur = () => Object.assign(input, { value: held });
    // A phone's keypad of digits has no minus sign.
    const keys = whole && min >= 0 && min !== null && "numeric";
    const settings = { type: "number", value, min, max, step: whole ? 1 : "any", inputmode: keys };
    const input = h("input", { ...settings, "aria-label": label, oninput, onblur });
    return input;
  },

  switch(_, checked, label, onchange) {
    const changed = (event) => onchange(event.target.checked);
    const settings = { type: "checkbox", role: "switch", checked, "aria-label": label };
    return h("input", { ...settings, onchange: changed });
  },

  choice({ choices }, value, label, onchange) {
    const known = choices.some(([key]) => key === value) ? [] : [[value, String(value)]];
    return select([...choices, ...known], value, onchange, { "aria-label": label });
  },

  text(_, value, label, onchange) {
    const oninput = (event) => onchange(event.target.value);
    return h("input", { value, "aria-label": label, autocapitalize: "off", oninput });
  },

  /** Text, or a wording for each language. Only the reader's own is changed. */
  names(_, value, label, onchange) {
    if (typeof value === "string") return CONTROLS.text(_, value, label, onchange);
    return CONTROLS.text(_, value[lang], label, (text) => onchange({ ...value, [lang]: text }));
  },

  card({ of }, value, label, onchange) {
    const element = h("span");
    const show = (card) => {
      const pick = async () => {
        const picked = await pickCard(of);
        if (picked === null) return;
        show(picked).focus();
        onchange(picked);
      };
      const named = { "aria-label": `${label}: ${nameOf(card)}` };
      return fill(element, button(chip(card), pick, ".card-choice", named)).firstChild;
    };
    show(value);
    return element;
  },

  /** Tapping a card offers to change it, move it or take it out. */
  cards({ of, most }, value, label, onchange) {
    const element = h("div.chips", { role: "group", "aria-label": label });
    const show = (cards, chosen = -1) => {
      const change = (changed, at) => {
        show(changed, at);
        onchange(changed);
      };
      const add = async () => {
        const picked = await pickCard(of);
        if (picked !== null) change([...cards, picked]);
      };
      const replace = async () => {
        const picked = await pickCard(of);
        if (picked !== null) change(cards.map((each, at) => (at === chosen ? picked : each)));
      };
      const card = (each, at) =>
        button(chip(each), () => show(cards, at === chosen ? -1 : at), ".card-choice", {
          "aria-pressed": String(at === chosen),
        });
      const tools = (name) => [
        button(say("edit"), replace, ".small"),
        moveButtons(name, chosen, cards.length, "←→", (to) => change(moved(cards, chosen, to), to)),
        removeButton(name, () => change(cards.filter((_, at) => at !== chosen))),
      ];
      const hadFocus = element.contains(document.activeElement);
      fill(
        element,
        cards.length === 0 && h("span.aside", {}, say("none")),
        cards.map(card),
        cards.length !== most && addButton(label, add),
        chosen >= 0 && h("div.inline", {}, tools(nameOf(cards[chosen]))),
      );
      if (hadFocus) element.querySelectorAll("button")[Math.max(chosen, 0)].focus();
      if (chosen >= 0) element.lastChild.scrollIntoView({ block: "nearest" });
    };
    show(value);
    return element;
  },

  list({ item, most }, values, label, onchange) {
    const line = (value, changed) => control(item, value, label, changed);
    return lines(
      values,
      line,
      (held) => held.length !== most && [unused(item, held)],
      label,
      onchange,
    );
  },

  mapping({ keys, values }, value, label, onchange) {
    const line = (pair, changed) => {
      const held = [...pair];
      const part = (spec, at) =>
        control(spec, held[at], label, (each) => changed([...Object.assign(held, { [at]: each })]));
      return h("div.pair", {}, part(keys, 0), part(values, 1));
    };
    const further = async (held) => {
      const taken = held.map(([key]) => key);
      const key = keys.type === "card" ? await pickCard(keys.of) : unused(keys, taken);
      return key !== null && !taken.includes(key) && [[key, blank(values)]];
    };
    const changed = (pairs) => onchange(Object.fromEntries(pairs));
    return lines(Object.entries(value), line, further, label, changed);
  },

  record({ fields }, value, _, onchange) {
    const held = { ...value };
    const field = ({ key, label, control: spec }) => {
      const changed = (each) => onchange({ ...Object.assign(held, { [key]: each }) });
      return h("div.part", {}, h("small", {}, label), control(spec, held[key], label, changed));
    };
    return h("div.record", {}, fields.map(field));
  },

  /** One list has the words of all branches that are choices, and a line for each other branch. */
  either({ branches }, value, label, onchange) {
    const ways = branches.flatMap((spec) =>
      spec.type === "choice"
        ? spec.choices.map(([word, text]) => ({ word, text }))
        : { spec, text: spec.type === "none" ? say("not_set") : say(`as.${spec.type}`) },
    );
    const byWord = ways.findIndex(({ word }) => word === value);
    const first = byWord >= 0 ? byWord : ways.findIndex(({ spec }) => spec && holds(spec, value));
    const detail = h("div.way");
    const show = ({ spec }, held) => fill(detail, spec && control(spec, held, label, onchange));
    const choose = (at) => {
      const held = ways[at].spec ? blank(ways[at].spec) : ways[at].word;
      show(ways[at], held);
      onchange(held);
    };
    show(ways[first] ?? {}, value);
    const choices = ways.map(({ text }, at) => [at, text]);
    const named = { "aria-label": say("kind_of", { name: label }) };
    return h("div.either", {}, select(choices, first, choose, named), detail);
  },

  none: () => null,
};

function holds({ type }, value) {
  if (value === null) return type === "none";
  if (Array.isArray(value)) return type === "list" || type === "cards";
  const types = { number: ["number"], boolean: ["switch"], string: ["card", "text", "names"] };
  return (types[typeof value] ?? ["record", "mapping"]).includes(type);
}

/** A further value for a list. Of choices, one that is not there yet. */
function unused(spec, taken) {
  return spec.choices?.find(([word]) => !taken.includes(word))?.[0] ?? blank(spec);
}

/** A line for each value. `further(values)` gives the values to add, or false. */
export function lines(values, build, further, label, onchange, adding = null) {
  const list = h("ol.lines");
  const held = new Map();
  const all = () => [...held.values()];
  const append = (value) => {
    const line = h("li");
    const changed = (each) => {
      held.set(line, each);
      onchange(all());
    };
    const remove = () => {
      held.delete(line);
      line.remove();
      onchange(all());
    };
    held.set(line, value);
    list.append(fill(line, build(value, changed), removeButton(label, remove)));
  };
  const add = async () => {
    const more = await further(all());
    if (!more) return;
    more.forEach(append);
    onchange(all());
  };
  values.forEach(append);
  return h("div.several", {}, list, addButton(label, add, adding));
}

export function moved(list, from, to) {
  const others = list.filter((_, at) => at !== from);
  return [...others.slice(0, to), list[from], ...others.slice(to)];
}

export function moveButtons(name, at, count, arrows, onmove) {
  const arrow = (text, to, key) =>
    button(text, () => onmove(to), ".quiet.repeats", {
      "aria-label": say(key, { name }),
      disabled: to < 0 || to >= count,
    });
  return [arrow(arrows[0], at - 1, "earlier_place"), arrow(arrows[1], at + 1, "later_place")];
}
