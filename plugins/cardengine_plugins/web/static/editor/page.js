// The screen on which rules are made, kept and shared, and a table is opened with them.

import { backup, restore } from "../backup.js";
import { ruleBook } from "../book.js";
import { button, fill, h, listen, redraw, toast } from "../dom.js";
import { copy, homeLink, languageButton, yamlButtons } from "../parts.js";
import { call, say } from "../server.js";
import { Balance } from "./balance.js";
import { Draft } from "./draft.js";
import { Form } from "./form.js";
import { Keeper } from "./keeper.js";
import { extending, linkTo, rulesWith } from "./library.js";
import { Order } from "./order.js";
import { TextPage } from "./text.js";
import { Wording } from "./wording.js";

/** The address has `mine`, `offered`, or `rules` with an installed ruleset's name or nothing. */
export async function showEditor(root, query, signal) {
  const { offered, bots } = await call("/rulesets");
  const mine = query.has("mine") && rulesWith(query.get("mine"));
  const named = query.get("rules");
  const yaml = query.has("rules") ? named && extending(named) : offered[query.get("offered")]?.yaml;
  if (!mine && yaml === undefined) throw new Error(say("no_such_rules"));
  const editor = new Editor(mine || { state: { yaml } }, bots, signal);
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
  #keeper;
  #order;
  #draft;
  #form;
  #text;
  #balance;

  constructor(kept, bots, signal) {
    const onchange = () => this.#changed();
    const draft = new Draft(kept.state, signal, { onchange, onanswer: () => this.#answered() });
    [this.#keeper, this.#draft] = [new Keeper(kept), draft];
    const goToLine = (line) => {
      this.#showTab("yaml");
      this.#text.select(line);
    };
    this.#form = new Form(draft, goToLine);
    this.#text = new TextPage(draft);
    this.#balance = new Balance(draft);
    const pages = { form: this.#form.element, book: this.#book, yaml: this.#text.element };
    for (const name of Object.keys(pages)) {
      pages[name].classList.add("page", `of-${name}`);
      this.#tabs.set(
        name,
        button(say(name), () => this.#showTab(name), `.tab.of-${name}`),
      );
    }
    // Another turn time alone is no reason for a new entry in My rules.
    const keep = (order) =>
      this.#keeper.rules.id ? this.#changed({ order }) : this.#keeper.note({ order });
    this.#order = new Order(draft, bots, keep);
    this.#order.show(kept.order);
    const tabs = h("nav.tabs", {}, [...this.#tabs.values()]);
    this.element = h(
      "main.lobby.editor",
      {},
      h("header.masthead", {}, homeLink(), this.#title, languageButton()),
      this.#about,
      this.#order.element,
      h("section.tile.pages", {}, tabs, Object.values(pages)),
      this.#balance.element,
      this.#sharing(),
      h("footer.dock", {}, this.#status, this.#order.buttons),
    );
    this.#holdStillUnderFingers(signal);
    listen(backup, "change", () => this.#isPressed || this.#drawStatus(), signal);
    listen(window, "focus", () => this.#catchUp(), signal);
    listen(document, "visibilitychange", () => document.hidden || this.#catchUp(), signal);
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

  #changed(more = {}) {
    const isCopy = this.#keeper.isOutdated;
    this.#keeper.change({ ...this.#news, ...more });
    if (isCopy) {
      this.#draft.change("name", "set", say("mine.copy_of", { name: this.#keeper.rules.title }));
      toast(say("mine.made_copy"));
    }
    this.#draw();
  }

  #answered() {
    this.#keeper.note(this.#news);
    if (!this.#isPressed) this.#draw();
  }

  /** What is kept of the rules as they are now. */
  get #news() {
    const { name, good, state } = this.#draft;
    const { title = "", about } = this.#keeper.rules;
    const changes = good && new Wording(good.form, good).settings(good.changed).join(say("comma"));
    return { state, title: name || good?.name || title, about: changes ?? about };
  }

  /** On coming back to this tab. If storage is full, only the server has what another one did. */
  async #catchUp() {
    if (!this.#keeper.isOutdated) await restore().catch(() => {});
    if (!this.#keeper.isOutdated) return;
    this.#keeper.catchUp();
    this.#draft.replace(this.#keeper.rules.state);
    // What is being typed is never drawn anew.
    if (this.element.contains(document.activeElement)) document.activeElement.blur();
    this.#order.show(this.#keeper.rules.order);
    await this.#draft.start();
  }

  #draw() {
    const { good, name, form } = this.#draft;
    document.title = name || good?.name || this.#keeper.rules.title || say("unnamed");
    redraw(this.#title, document.title, () => document.title);
    redraw(this.#about, good?.description, () => good?.description);
    const isCurrent = form !== null && good.yaml === this.#draft.yaml;
    redraw(this.#book, [isCurrent, good?.book, good?.differences], () =>
      isCurrent ? ruleBook(good.book, good.differences) : h("p.about", {}, say("no_book")),
    );
    this.#form.show();
    this.#text.show();
    this.#balance.show();
    this.#drawStatus();
  }

  #drawStatus() {
    const { failure, told, isChecked } = this.#draft;
    const { trouble } = this.#keeper;
    this.element.dataset.checked = isChecked;
    const count = (severity) => told.filter((each) => each.severity === severity).length;
    const tell = (severity) => {
      const show = () => {
        if (this.element.dataset.tab === "yaml") return this.#text.goToProblems();
        this.#showTab("form");
        this.#form.goToProblem(severity);
      };
      const text = say(`${severity}s`, { count: count(severity) });
      return count(severity) > 0 && button(text, show, `.link.${severity}`);
    };
    redraw(this.#status, [failure, count("error"), count("warning"), trouble], () => [
      trouble && h(`p.${trouble.severity}`, {}, trouble.message),
      failure
        ? h("p.warning", {}, say("unsent", { reason: failure }))
        : ["error", "warning"].map(tell),
    ]);
  }
}
