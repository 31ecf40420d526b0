// Small pieces that the lobby and the table share.

import { button, download, h } from "./dom.js";
import { lang, recall, remember, say } from "./server.js";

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

export function ruleBook(sections) {
  const section = ({ heading, paragraphs }) => [
    heading && h("h3", {}, heading),
    paragraphs.map((paragraph) => h("p", {}, paragraph)),
  ];
  return h("div.book", {}, sections.map(section));
}

export function yamlButton(text) {
  return button(say("download_yaml"), () => download("house_rules.yaml", text()));
}

export function dialog(title, ...content) {
  const close = button("✕", () => box.close(), ".quiet", { "aria-label": say("close") });
  const box = h(
    "dialog",
    {
      "aria-label": title,
      onclose: () => box.remove(),
      onclick: (event) => event.target === box && box.close(),
    },
    h("header", {}, h("h2", {}, title), close),
    h("div.content", {}, content),
  );
  document.body.append(box);
  box.showModal();
  return box;
}
