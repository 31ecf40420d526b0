// Shows the screen that the address names.

import { restore } from "./backup.js";
import { closeDialogs, enterScreen, readdress, stepsWithinScreen } from "./dialogs.js";
import { dropDoubleTaps, fill, h } from "./dom.js";
import { adopt, sharedText, upgradeRules } from "./editor/library.js";
import { lang, loadWords, say } from "./server.js";

let screen = new AbortController();

/** Each screen fetches only its own modules, which saves a phone dozens of requests. */
async function fetched(module, signal) {
  const found = await module.catch(() => Promise.reject(new Error(say("unreachable"))));
  // The player has gone on to another screen in the meantime.
  return signal.aborted ? new Promise(() => {}) : found;
}

async function route() {
  screen.abort();
  screen = new AbortController();
  const { signal } = screen;
  closeDialogs();
  enterScreen();
  const root = h("div");
  fill(document.getElementById("app"), root);
  const table = location.pathname.match(/^\/t\/(\w+)/)?.[1];
  const fail = (error) => {
    screen.abort();
    closeDialogs();
    const reason = h("p.sentence", { role: "alert" }, error.message);
    const home = h("a.button.primary", { href: "/" }, say("home"));
    fill(root, h("main.dead-end", {}, reason, home));
  };
  try {
    await Promise.all([loadWords(), restore()]);
    upgradeRules();
    const shared = sharedText();
    if (shared !== null) readdress(adopt(shared));
    const query = new URLSearchParams(location.search);
    const isEditor = ["rules", "mine", "offered"].some((key) => query.has(key));
    if (table) {
      const { Visit } = await fetched(import("./table/visit.js"), signal);
      new Visit(root, table, signal, fail);
    } else if (isEditor) {
      const { showEditor } = await fetched(import("./editor/page.js"), signal);
      await showEditor(root, query, signal);
    } else {
      const { showGames } = await fetched(import("./lobby/games.js"), signal);
      await showGames(root);
    }
  } catch (error) {
    fail(error);
  }
}

document.documentElement.lang = lang === "zh" ? "zh-Hans" : "en";
document.documentElement.dataset.started = "";
dropDoubleTaps();
addEventListener("popstate", () => stepsWithinScreen() || route());
// Back may bring the page as it was left, without what has been kept since.
addEventListener("pageshow", ({ persisted }) => persisted && route());
route();
