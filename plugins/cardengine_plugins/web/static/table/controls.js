// The buttons of a turn, made from the choices that the server lists.

import { inked } from "../cards.js";
import { button, fill, h, redraw } from "../dom.js";
import { dialog } from "../parts.js";
import { say } from "../server.js";
import { Hand } from "./hand.js";

export class Controls {
  #status = h("p.status.sentence", { role: "status" });
  #buttons = h("div.choices");
  #refusal = h("p.refusal.sentence", { role: "alert" });
  #turn = null;
  #hints = 0;

  element = h("div.controls", {}, this.#refusal, this.#status, this.#buttons);
  hand = new Hand(
    () => this.#selectionChanged(),
    () => this.#buttons.querySelector(".of-hand:enabled, :only-child")?.click(),
  );

  constructor(words, connection) {
    Object.assign(this, { words, connection });
  }

  /** Offer what the viewer can do in a scene of the room's game. */
  show({ view, choices }, room) {
    const away = Boolean(room.players[room.seat]?.away);
    const mine = choices.count > 0 && !away;
    const hadTurn = this.#turn !== null;
    this.#turn = mine ? { game: room.game, step: view.step } : null;
    this.element.classList.toggle("mine", mine);
    this.element.hidden = view.to_act.length === 0;
    const status = away ? say("standing_in") : this.#statusOf(view, room, mine);
    redraw(this.#status, status, () => status);
    const drawn = redraw(this.#buttons, [choices, away], () => {
      if (away) return button(say("back"), () => this.#ask("away", { on: false }), ".primary");
      return mine && this.#offers(choices);
    });
    if (drawn || !hadTurn) this.#hints = 0;
    this.#selectionChanged(!drawn);
    if (mine && document.activeElement === document.body) this.#takeFocus();
  }

  hint() {
    if (this.#turn) this.#buttons.querySelector(".hint")?.click();
  }

  #statusOf(view, room, mine) {
    if (mine) return this.words[`ask.${view.phase}`] ?? say("your_turn");
    const names = view.to_act.map((seat) => room.players[seat].name).join(say("comma"));
    const waiting = say("waiting_for", { names });
    return room.seat === null ? `${say("watching")} · ${waiting}` : waiting;
  }

  /** Actions with cards from the hand get one button for each verb; any other gets its own. */
  #offers({ count, actions }) {
    const held = this.hand.cards;
    const isHeld = (card) => held.some((own) => own.startsWith(card));
    const elsewhere = actions.filter(({ cards }) => !cards.every(isHeld)).map(({ verb }) => verb);
    const fromHand = ({ verb, cards }) => cards.length > 0 && !elsewhere.includes(verb);
    const verbs = [...new Set(actions.filter(fromHand).map(({ verb }) => verb))];
    const style = count === 1 || verbs.length === 0 ? ".primary" : "";
    const direct = ({ text, label }) =>
      button(inked(label), () => this.#act(text), `${style}.sentence`, { value: text });
    const withSelection = (verb) => {
      const play = () => this.#act(`${verb} ${this.hand.selection.join(" ")}`);
      return button(this.words[`verb.${verb}`] ?? verb, play, ".primary.sentence.of-hand");
    };
    return [
      actions.filter((action) => !fromHand(action)).map(direct),
      (count > 1 || verbs.length > 0) && button(say("hint"), () => this.#hint(), ".hint"),
      verbs.map(withSelection),
    ];
  }

  #takeFocus() {
    if (this.#buttons.querySelector(".of-hand")) this.hand.focus();
    else this.#buttons.querySelector("button")?.focus({ preventScroll: true });
  }

  #selectionChanged(keepRefusal = false) {
    if (!keepRefusal) fill(this.#refusal);
    for (const element of this.#buttons.querySelectorAll(".of-hand")) {
      element.disabled = this.hand.selection.length === 0;
    }
  }

  async #act(action) {
    if (!this.#turn) return;
    if (!(await this.#ask("act", { ...this.#turn, action }))) return;
    this.hand.select([]);
    this.#buttons.querySelector(".hinted")?.classList.remove("hinted");
    this.#hints = 0;
  }

  async #hint() {
    const answer = await this.#ask("hint", { number: this.#hints++ });
    if (!answer) return;
    const own = [...this.#buttons.children].find(({ value }) => value === answer.action.text);
    this.#buttons.querySelector(".hinted")?.classList.remove("hinted");
    own?.classList.add("hinted");
    this.hand.select(own ? [] : answer.action.cards);
    if (own) own.focus();
    else this.hand.focus();
  }

  /** One request at a time, so that a double tap is one tap. Returns the `ack`, if it gets one. */
  async #ask(type, fields) {
    if (this.element.hasAttribute("aria-busy")) return null;
    this.element.setAttribute("aria-busy", true);
    try {
      return await this.connection.ask(type, fields);
    } catch (refusal) {
      if (refusal.choices) this.#askWhich(refusal.choices);
      else if (refusal.code !== "stale") fill(this.#refusal, inked(refusal.message));
      return null;
    } finally {
      this.element.removeAttribute("aria-busy");
    }
  }

  #askWhich(choices) {
    const option = ({ text, label }) => {
      const choose = () => {
        box.close();
        this.#act(text);
      };
      return button(inked(label), choose, ".sentence");
    };
    const box = dialog(say("which"), h("div.readings", {}, choices.map(option)));
  }
}
