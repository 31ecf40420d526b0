// A finished game, step by step, with every card face up.

import { button, fill, h, toast } from "../dom.js";
import { call, say } from "../server.js";
import { Felt } from "./felt.js";

const STEPS_PER_PAGE = 100;

export async function openReview(route, words, near) {
  const pages = new Map([[0, await call(`${route}/steps/0`)]]);
  const { steps, names } = pages.get(0);
  const players = names.map((name) => ({ name }));
  const place = h("p.status", { role: "status" });
  const slider = h("input", { type: "range", min: 0, max: steps - 1, value: 0, autofocus: true });

  async function show() {
    const step = slider.valueAsNumber;
    const first = step - (step % STEPS_PER_PAGE);
    const where = say("step", { step, steps: steps - 1 });
    try {
      if (!pages.has(first)) pages.set(first, call(`${route}/steps/${first}`));
      const { scenes } = await pages.get(first);
      if (step !== slider.valueAsNumber) return;
      felt.show(scenes[step - first], players, near);
      fill(place, where);
      slider.setAttribute("aria-label", where);
    } catch (error) {
      pages.delete(first);
      toast(error.message);
    }
  }

  function stepper(label, sign, by) {
    const step = () => {
      slider.stepUp(by);
      show();
    };
    return button(sign, step, "", { "aria-label": say(label) });
  }

  slider.addEventListener("input", show);
  const steppers = h(
    "div.inline",
    {},
    stepper("previous", "‹", -1),
    slider,
    stepper("next", "›", 1),
  );
  const felt = new Felt(words, h("div.controls", {}, place, steppers));
  const back = button(say("to_table"), () => box.close(), ".quiet");
  const box = h(
    "dialog.review",
    { "aria-label": say("review"), onclose: () => box.remove() },
    h("div.table", {}, h("header.bar", {}, h("h1", {}, say("review")), back), felt.element),
  );
  document.body.append(box);
  box.showModal();
  await show();
}
