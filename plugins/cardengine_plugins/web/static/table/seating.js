// Coming and going: the list of people, and the buttons to sit, wait, leave and deal.

import { choose, closeDialogs, Dialog } from "../dialogs.js";
import { button, h, redraw } from "../dom.js";
import { recall, tokenFor } from "../memory.js";
import { nameField } from "../parts.js";
import { go, say } from "../server.js";

export class Seating {
  #room;
  #playing = false;
  /** The lists of people that are on show, to keep them up to date. */
  #lists = new Set();

  /** What to do before the next game. It is moved from panel to panel, with any typed name. */
  next = h("div.next");

  constructor(table, connection, rules) {
    Object.assign(this, { table, connection, rules });
  }

  get isQueued() {
    return this.#room.waiting?.some(({ id }) => id === this.#room.you) ?? false;
  }

  show(room, playing) {
    [this.#room, this.#playing] = [room, playing];
    for (const list of this.#lists) {
      if (list.isConnected) this.#drawList(list);
      else this.#lists.delete(list);
    }
    const { game, seat, host, players, anyone_deals: anyone } = room;
    const full = players.every((player) => player.person);
    const state = seat === null ? [this.isQueued, full] : [game, host, players[host].name, anyone];
    redraw(this.next, [seat, state], () => this.#nextGame(full));
  }

  /** The seats, and those who wait or watch, with what the viewer may do about each. */
  list() {
    const list = h("ol.guests");
    this.#lists.add(list);
    this.#drawList(list);
    return list;
  }

  /** `[label, onclick, style]` for each button of someone whose turn it is not. */
  whileWaiting(view) {
    const { seat, players } = this.#room;
    const absent = view.to_act.filter((due) => this.#canCallBot(due));
    const call = (due) => [
      say("call_bot", { name: players[due].name }),
      () => this.connection.ask("stand_in", { seat: due }),
      ".primary.wordy",
    ];
    const join = [say(this.isQueued ? "queued" : "join_in"), () => this.#offerSeats(), ".sentence"];
    return seat === null ? [join, ...absent.map(call)] : absent.map(call);
  }

  /** The ‹ of someone who has a seat asks what is to become of it. */
  async goHome() {
    const { seat, players } = this.#room;
    if (seat !== null) {
      // A table with nobody else stands still, and needs no bot.
      const others = players.some((player, number) => player.present && number !== seat);
      const needsBot = this.#playing && others;
      const answer = await choose(
        say("ask_go"),
        [say("go_note"), needsBot && say("go_playing")],
        [
          ["keep", say("keep_seat"), ".primary"],
          ["leave", say("give_up_seat")],
          [null, say("stay")],
        ],
      );
      if (answer === null) return;
      if (answer === "leave") await this.connection.ask("leave");
      // Nobody is held back by a server that cannot be reached.
      else if (needsBot) await this.connection.ask("away", { on: true }).catch(() => {});
    }
    go("/");
  }

  #nextGame(full) {
    const { game, seat, host, players, anyone_deals: anyone } = this.#room;
    if (this.isQueued) return [h("p", {}, say("you_wait")), this.#stopWaiting()];
    if (seat === null) {
      const name = nameField();
      const sit = button(say(full ? "wait_seat" : "sit"), () => this.#sit(), ".primary");
      name.addEventListener("keydown", ({ key, isComposing }) => {
        if (key === "Enter" && !isComposing) sit.click();
      });
      return h("div.sit", {}, name, sit);
    }
    if (seat !== host && !anyone) return h("p", {}, say("wait_host", { name: players[host].name }));
    const deal = () => this.connection.ask("start", { game: game + 1 });
    return button(say(game ? "again" : "deal"), deal, ".primary");
  }

  #sit(fields = { wait: true }) {
    const name = recall("name") ?? "";
    return this.connection.ask("sit", { name, token: tokenFor(this.table), ...fields });
  }

  #stopWaiting() {
    return button(say("stop_waiting"), () => this.connection.ask("leave").then(closeDialogs));
  }

  #offerSeats() {
    const sit = (fields) => () => this.#sit(fields).then(closeDialogs);
    const takeOver = ({ name, person }, seat) =>
      !person && button(say("take_over", { name }), sit({ seat }));
    const bots = this.#room.players.map(takeOver).filter(Boolean);
    const wait = this.isQueued ? this.#stopWaiting() : button(say("wait_seat"), sit(), ".primary");
    new Dialog(say("join_in"), [
      this.rules.summary(),
      nameField(),
      h("div.answers", {}, wait, bots),
      bots.length > 0 && h("p.aside", {}, say("take_over_note")),
    ]);
  }

  #canCallBot(seat) {
    const { person, present, away, stalling } = this.#room.players[seat];
    const takesPart = this.#room.seat !== null || this.isQueued;
    const absent = person && !away && (stalling || !present);
    return this.#playing && takesPart && seat !== this.#room.seat && absent;
  }

  #drawList(list) {
    const { players, waiting = [], spectators, seat, host } = this.#room;
    const watching = spectators - waiting.length;
    redraw(list, [players, waiting, watching, seat, host, this.#playing], () => [
      players.map((player, number) => this.#guest(player, number)),
      waiting.map(({ name }) => h("li.free", {}, h("span.guest", {}, name, tag("queued")))),
      watching > 0 && h("li.aside", {}, say("spectators", { count: watching })),
    ]);
  }

  #guest({ name, person, present, away }, number) {
    const { seat, host } = this.#room;
    if (!person) return h("li.free", {}, this.#playing ? name : say("free_seat"));
    const own = number === seat;
    const tags = [own && "you", number === host && "host", !present && "offline", away && "away"];
    const standIn = () => this.connection.ask("stand_in", { seat: number });
    const canFree = seat !== null && seat === host && !own && (away || !present);
    return h(
      "li",
      {},
      h("span.guest", {}, name, tags.filter(Boolean).map(tag)),
      this.#canCallBot(number) && button(say("stand_in"), standIn, ".small"),
      canFree && button(say("free"), () => this.#free(number), ".small"),
      own && button(say("leave"), () => this.#leave(), ".small"),
    );
  }

  async #leave() {
    if (await this.#confirm(say("ask_leave"), say("leave"))) {
      await this.connection.ask("leave");
      closeDialogs();
    }
  }

  async #free(seat) {
    const { id, name } = this.#room.players[seat];
    const agreed = await this.#confirm(say("ask_free", { name }), say("free"));
    if (agreed && this.#room.players[seat].id === id) await this.connection.ask("free", { seat });
  }

  #confirm(question, yes) {
    const notes = [this.#playing && say("deal_counts"), this.#room.game > 0 && say("total_stays")];
    const answers = [
      [true, yes, ".primary"],
      [false, say("cancel")],
    ];
    return choose(question, notes, answers);
  }
}

const tag = (key) => h("span.tag.note", {}, say(key));
