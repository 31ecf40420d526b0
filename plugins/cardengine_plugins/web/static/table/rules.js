// The table's own rules: what is unusual about them, their book, and a new table from them.

import { differencesFrom, ruleBook } from "../book.js";
import { Dialog } from "../dialogs.js";
import { button, fill, h, pause } from "../dom.js";
import { adopt } from "../editor/library.js";
import { yamlButtons } from "../parts.js";
import { call, go, say } from "../server.js";

const RETRY_AFTER = 3000;

export class TableRules {
  #fetched = null;

  constructor(table, signal) {
    Object.assign(this, { table, signal });
  }

  async openBook() {
    const { book, differences, yaml } = await this.#fetch();
    const reuse = button(say("use_rules"), () => go(adopt(yaml)));
    new Dialog(book[0].heading, [ruleBook(book, differences), reuse, yamlButtons(() => yaml)]);
  }

  /** For someone who is about to sit down. It fills in when the server has answered. */
  summary() {
    const element = h("div.details");
    const book = button(say("book"), () => this.openBook(), ".small");
    const show = ({ differences }) => fill(element, differencesFrom(differences), book);
    const load = () =>
      this.#fetch().then(show, () => pause(RETRY_AFTER).then(() => this.signal.aborted || load()));
    load();
    return element;
  }

  #fetch() {
    this.#fetched ??= call(`/tables/${this.table}/rules`).catch((error) => {
      this.#fetched = null;
      throw error;
    });
    return this.#fetched;
  }
}
