// Building elements. Text only ever becomes text nodes, so nobody's words can turn into markup.

/** `h("p.note", {onclick, "aria-label": "x"}, ...children)`. Null and false are left out. */
export function h(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(properties)) {
    if (value === false || value === null || value === undefined) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

const drawnFrom = new WeakMap();

/** Rebuild an element only if its data has changed, so that focus and a tap under way survive. */
export function redraw(element, data, build) {
  const key = JSON.stringify(data);
  if (drawnFrom.get(element) === key) return false;
  drawnFrom.set(element, key);
  fill(element, build());
  return true;
}

export function button(label, onclick, style = "", properties = {}) {
  return h(`button.button${style}`, { type: "button", onclick, ...properties }, label);
}

export function select(choices, value, onchange, properties = {}) {
  const options = choices.map(([key, label]) =>
    h("option", { value: key, selected: key === value }, label),
  );
  const changed = (event) => onchange(choices[event.target.selectedIndex][0]);
  return h("select", { onchange: changed, ...properties }, options);
}

let toastTimer;

export function toast(message) {
  const element = document.getElementById("toast");
  element.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.replaceChildren(), 4000);
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
  h("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
