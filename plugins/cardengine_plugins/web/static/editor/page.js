// The screen on which rules are made, kept and shared, and a table is opened with them.

import { ruleBook } from "../book.js";
import { button, fill, h, listen, redraw } from "../dom.js";
import { copy, homeLink, languageButton, yamlButtons } from "../parts.js";
import { call, say } from "../server.js";
import { Draft } from "./draft.js";
import { Form } from "./form.js";
import { addressOf, keepRules, linkTo, myRules } from "./library.js";
import { Order } from "./order.js";
import { TextPage } from "./text.js";

export const extending = (id) => `extends: ${id}\n`;

/** The address has `mine`, `offered`, or `rules` with an installed ruleset's name or nothing. */
export async function showEditor(root, query, signal) {
  const { offered, bots } = await call("/rulesets");
  const mine = myRules().find(({ id }) => id === query.get("mine"));
  const named = query.get("rules");
  const yaml = query.has("rules") ? named && extending(named) : offered[query.get("offered")]?.yaml;
  if (!mine && yaml === undefined) throw new Error(say("no_such_rules"));
  const editor = new Editor(mine ?? { id: null, state: { yaml } }, bots, signal);
  await editor.start();
  fill(root, editor.element);
}

class Editor {
  #title = h("h1");
  #about = h("p.about");
  #book = h("div.page.rule-book");
  #status = h("div.status-line", { role: "status" });
  #tabs = new Map();
  #isPressed = false;
  #kept;
  #draft;
  #form;
  #text;

  constructor(kept, bots, signal) {
    const onchange = () => this.#changed();
    const draft = new Draft(kept.state, signal, { onchange, onanswer: () => this.#answered() });
    [this.#kept, this.#draft] = [kept, draft];
    const goToLine = (line) => {
      this.#showTab("yaml");
      this.#text.select(line);
    };
    this.#form = new Form(draft, goToLine);
    this.#text = new TextPage(draft);
    const pages = { form: this.#form.element, book: this.#book, yaml: this.#text.element };
    for (const name of Object.keys(pages)) {
      pages[name].classList.add("page", `of-${name}`);
      this.#tabs.set(
        name,
        button(say(name), () => this.#showTab(name), `.tab.of-${name}`),
      );
    }
    const order = new Order(draft, bots);
    const tabs = h("nav.tabs", {}, [...this.#tabs.values()]);
    this.element = h(
      "main.lobby.editor",
      {},
      h("header.masthead", {}, homeLink(), this.#title, languageButton()),
      this.#about,
      order.element,
      h("section.tile.pages", {}, tabs, Object.values(pages)),
      this.#sharing(),
      h("footer.dock", {}, this.#status, order.buttons),
    );
    this.#holdStillUnderFingers(signal);
  }

  async start() {
    if (this.#draft.yaml) await this.#draft.start();
    this.#showTab(this.#draft.form ? "form" : "yaml");
    this.#draw();
  }

  #sharing() {
    const text = () => this.#draft.settle();
    const share = button(say("share"), async () => copy(linkTo(await text())));
    return h(
      "section.tile.sharing",
      {},
      h("h2", {}, say("keep_share")),
      h("p.about", {}, say("kept_here")),
      share,
      yamlButtons(text),
    );
  }

  /** An answer that moved the form between a press and its release would make the tap miss. */
  #holdStillUnderFingers(signal) {
    const press = () => {
      this.#isPressed = true;
    };
    const release = () => {
      this.#isPressed = false;
      setTimeout(() => this.#isPressed || this.#draw(), 50);
    };
    // A list of choices opens on the press, and swallows the release.
    listen(document, "pointerdown", ({ target }) => target.closest("select") || press(), signal);
    for (const type of ["pointerup", "pointercancel"]) listen(document, type, release, signal);
  }

  #showTab(shown) {
    this.element.dataset.tab = shown;
    for (const [name, tab] of this.#tabs) tab.setAttribute("aria-pressed", name === shown);
  }

  #changed() {
    const isNew = this.#kept.id === null;
    this.#keep();
    if (isNew) history.replaceState(null, "", addressOf(this.#kept.id));
    this.#draw();
  }

  #answered() {
    if (this.#kept.id !== null) this.#keep();
    if (!this.#isPressed) this.#draw();
  }

  #keep() {
    const { name, good, state } = this.#draft;
    const title = name || good?.name || this.#kept.title || "";
    this.#kept = { id: keepRules(this.#kept.id, title, state), title };
  }

  #draw() {
    const { good, name, form } = this.#draft;
    document.title = name || good?.name || this.#kept.title || say("unnamed");
    redraw(this.#title, document.title, () => document.title);
    redraw(this.#about, good?.description, () => good?.description);
    const isCurrent = form !== null && good.yaml === this.#draft.yaml;
    redraw(this.#book, [isCurrent, good?.book, good?.differences], () =>
      isCurrent ? ruleBook(good.book, good.differences) : h("p.about", {}, say("no_book")),
    );
    this.#form.show();
    this.#text.show();
    this.#drawStatus();
  }

  #drawStatus() {
    const { failure, problems, isChecked } = this.#draft;
    this.element.dataset.checked = isChecked;
    const count = (severity) => problems.filter((each) => each.severity === severity).length;
    const tell = (severity) => {
      const show = () => {
        if (this.element.dataset.tab === "yaml") return this.#text.goToProblems();
        this.#showTab("form");
        this.#form.goToProblem(severity);
      };
      const text = say(`${severity}s`, { count: count(severity) });
      return count(severity) > 0 && button(text, show, `.link.${severity}`);
    };
    redraw(this.#status, [failure, count("error"), count("warning")], () =>
      failure
        ? h("p.warning", {}, say("unsent", { reason: failure }))
        : ["error", "warning"].map(tell),
    );
  }
}
