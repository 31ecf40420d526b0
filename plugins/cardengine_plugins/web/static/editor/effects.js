// One effect of a house rule, held as a ruleset writes it: its name, or a mapping of arguments.

import { fill, h, select } from "../dom.js";
import { say } from "../server.js";
import { control } from "./controls.js";

const ARGUMENT = /\{(\w+)\}/g;

export function newEffect({ name, arguments: takes }) {
  // Of two places or people, the second starts as another than the first.
  const start = ({ key, choices }) => [
    key,
    choices ? (choices[+(key === "to")] ?? choices[0])[0] : 2,
  ];
  return takes.length > 0 ? Object.fromEntries(takes.map(start)) : name;
}

/** The entry of `effects` with whose lists this one can be shown, if there is one. */
export function kindOf(effect, effects) {
  const given = typeof effect === "string" ? {} : effect;
  const fits = ({ key, choices }) =>
    choices ? choices.some(([text]) => text === given[key]) : typeof given[key] === "number";
  return effects.find(
    ({ name, arguments: takes }) =>
      (effect === name || name in given) &&
      takes.length === Object.keys(given).length &&
      takes.every(fits),
  );
}

export function effectLine(first, effects, onchange) {
  const details = h("div.blanks");
  const show = (effect) => {
    const { label, arguments: takes } = kindOf(effect, effects);
    const held = { ...effect };
    const field = (key) => {
      const { choices } = takes.find((argument) => argument.key === key);
      const spec = choices
        ? { type: "choice", choices }
        : { type: "number", whole: true, min: null };
      const changed = (value) => onchange({ ...Object.assign(held, { [key]: value }) });
      return control(spec, held[key], say("rule.value"), changed);
    };
    const pieces = label.split(ARGUMENT).map((piece, at) => (at % 2 ? field(piece) : piece));
    fill(details, takes.length > 0 && pieces);
  };
  const pick = (at) => {
    const effect = newEffect(effects[at]);
    show(effect);
    onchange(effect);
  };
  const choices = effects.map(({ label }, at) => [at, label.replace(ARGUMENT, "…")]);
  const chosen = effects.indexOf(kindOf(first, effects));
  show(first);
  return h(
    "div.record",
    {},
    select(choices, chosen, pick, { "aria-label": say("rule.then") }),
    details,
  );
}
