// The rules as YAML, with their problems by line.

import { button, h, redraw } from "../dom.js";
import { say } from "../server.js";

export class TextPage {
  #problems = h("ul.problems", { role: "alert" });
  #text;

  constructor(draft) {
    this.draft = draft;
    this.#text = h("textarea", {
      "aria-label": say("yaml"),
      placeholder: say("yaml_hint"),
      spellcheck: "false",
      autocapitalize: "off",
      oninput: () => draft.type(this.#text.value),
    });
    this.element = h("div", {}, this.#text, this.#problems);
  }

  show() {
    const { yaml, problems, hasUnsent } = this.draft;
    // A text area has only plain line ends, and setting it again would move the caret.
    if (this.#text.value !== yaml.replace(/\r\n?/g, "\n")) this.#text.value = yaml;
    // Typing into a text that lacks the form's last changes would lose them.
    this.#text.readOnly = hasUnsent;
    this.#text.setAttribute(
      "aria-invalid",
      problems.some(({ severity }) => severity === "error"),
    );
    const item = ({ line, message, severity }) => {
      const place = line > 0 && button(say("line", { line }), () => this.select(line), ".link");
      return h(`li.${severity}`, {}, place, message);
    };
    redraw(this.#problems, problems, () => problems.map(item));
  }

  goToProblems() {
    this.#problems.scrollIntoView({ block: "center" });
  }

  select(line) {
    const lines = this.#text.value.split("\n");
    const end = lines.slice(0, line).join("\n").length;
    this.#text.focus();
    this.#text.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  }
}
