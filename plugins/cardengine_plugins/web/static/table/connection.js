// The socket to a table. It connects again by itself, and the server then sends a new snapshot.

import { API, lang, PROTOCOL, recall, say } from "../server.js";

const FIRST_RETRY = 300;
const LONGEST_RETRY = 3000;

export class Connection {
  #socket;
  #welcomed = false;
  #waiting = new Map();
  #asked = 0;
  #retry = FIRST_RETRY;

  /** `listener` has `hear(message)`, `connected(yes)` and `turnedAway(refusal)`. */
  constructor(table, listener, signal) {
    Object.assign(this, { table, listener, signal });
    signal.addEventListener("abort", () => this.#socket.close());
    this.#connect();
  }

  /** Resolves with the `ack`, or is rejected with the `refusal`. Nothing is ever sent twice. */
  ask(type, fields = {}) {
    if (!this.#welcomed) return Promise.reject(new Error(say("unreachable")));
    const id = ++this.#asked;
    this.#socket.send(JSON.stringify({ type, id, ...fields }));
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  #connect() {
    if (this.signal.aborted) return;
    const origin = location.origin.replace(/^http/, "ws");
    const socket = new WebSocket(`${origin}${API}/tables/${this.table}/socket`);
    const token = recall(`seat.${this.table}`) ?? "";
    socket.onopen = () =>
      socket.send(JSON.stringify({ type: "hello", protocol: PROTOCOL, token, lang }));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#lost();
    this.#socket = socket;
  }

  #receive(message) {
    const waiting = this.#waiting.get(message.id);
    this.#waiting.delete(message.id);
    if (message.type === "welcome") {
      this.#welcomed = true;
      this.#retry = FIRST_RETRY;
      this.listener.connected(true);
    }
    if (waiting) {
      waiting[message.type === "ack" ? "resolve" : "reject"](message);
    } else if (this.#welcomed) {
      this.listener.hear(message);
    } else {
      this.#socket.onclose = null;
      this.listener.turnedAway(message);
    }
  }

  #lost() {
    this.#welcomed = false;
    for (const { reject } of this.#waiting.values()) reject(new Error(say("unreachable")));
    this.#waiting.clear();
    this.listener.connected(false);
    setTimeout(() => this.#connect(), this.#retry);
    this.#retry = Math.min(2 * this.#retry, LONGEST_RETRY);
  }
}
