// Small pieces that the lobby and the table share.

import { button, h, toast } from "./dom.js";
import { recall, remember } from "./memory.js";
import { call, lang, say } from "./server.js";

const LONGEST_NAME = 24;

export function languageButton() {
  const other = lang === "zh" ? "en" : "zh";
  const change = () => {
    remember("lang", other);
    location.reload();
  };
  return button(say("other_language"), change, ".quiet", { lang: other });
}

export function homeLink() {
  return h("a.button.quiet.home", { href: "/", "aria-label": say("home") }, "‹");
}

export function nameField() {
  return h("input", {
    value: recall("name"),
    maxlength: LONGEST_NAME,
    placeholder: say("your_name"),
    "aria-label": say("your_name"),
    autocomplete: "nickname",
    oninput: (event) => remember("name", event.target.value),
  });
}

/** `text()` gives the YAML. Apps save no blobs, so the file goes by way of the server. */
export function yamlButtons(text) {
  const download = async () => {
    const { path } = await call("/downloads", { yaml: await text() });
    h("a", { href: path, download: "" }).click();
  };
  return h(
    "div.buttons",
    {},
    button(say("download_yaml"), download),
    button(say("copy_yaml"), async () => copy(await text())),
  );
}

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // The clipboard interface exists only on secure pages, and a home network's is not one.
    const focused = document.activeElement;
    const field = h("textarea.unseen", { readonly: true }, text);
    document.body.append(field);
    field.select();
    document.execCommand("copy");
    field.remove();
    focused?.focus();
  }
  toast(say("copied"));
}
