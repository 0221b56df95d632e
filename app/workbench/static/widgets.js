// Small parts that several pages use.

import { complain } from "./messages.js";
import { fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { address } from "./routes.js";
import { capital, number } from "./words.js";

export const button = (words, onclick, kind = "") => h(`button.button${kind}`, { type: "button", onclick }, words);
export const badge = (word) => h("span.badge", { "data-word": word }, word);
export const typeTag = (type) => h("span.type", { "data-type": type }, capital(type));
export const chunkLink = ({ slug, name }) => h("a", { href: address("chunk", { slug }) }, name);
export const section = (title, ...content) => h("section", h("h2.label", title), content);
export const stat = (value, words) => h(".stat", h("strong", number(value)), h("span", words));

/** A path that breaks at its slashes. */
export const pathText = (path) => path.split(/(?<=\/)/).map((part) => [part, h("wbr")]);

export function heading(title, lead, ...actions) {
  return h("header.heading", h("div", h("h1", title), lead && h("p", lead)), h(".row", actions));
}

export function empty(iconName, title, words, ...actions) {
  return h(".empty", icon(iconName), h("h2", title), words && h("p", words), h(".row", actions));
}

export const importLink = () => h("a.button.primary", { href: address("import") }, "Import something");

/** `options` are [value, words] pairs. */
export function choice(label, options, chosen, choose) {
  const each = ([value, words]) => h("option", { value, selected: value === (chosen ?? "") }, words);
  return h("select", { "aria-label": label, onchange: (event) => choose?.(event.target.value) }, options.map(each));
}

export function searchBox(label, value, oninput) {
  const attributes = { type: "search", "aria-label": label, placeholder: label, autocomplete: "off", value };
  return h("label.search", icon("search"), h("input", { ...attributes, oninput: (e) => oninput(e.target.value) }));
}

export function pager({ start, size, total }, turn) {
  if (total <= size) return null;
  const step = (words, to, disabled) => h("button.button.small", { disabled, onclick: () => turn(to) }, words);
  return h(
    ".pager",
    { "data-repeats": true },
    h("span", `${number(start + 1)}–${number(Math.min(start + size, total))} of ${number(total)}`),
    step("Previous", start - size, start === 0),
    step("Next", start + size, start + size >= total),
  );
}

export function meter(fraction) {
  return h(".meter", h("span", { style: { width: `${100 * fraction}%` } }));
}

/** A function that fills `element` with what `draw` resolves to. An answer that was overtaken is dropped. */
export function filler(element, draw) {
  let latest = 0;
  return async (...values) => {
    const turn = ++latest;
    try {
      const content = await draw(...values);
      if (turn === latest) fill(element, content);
    } catch (error) {
      if (turn === latest) complain(error);
    }
  };
}

/** Keys that step through the buttons of a list. */
export function listKeys(list) {
  const step = (by) => () => {
    const rows = [...list.querySelectorAll(".pick")];
    const next = rows[rows.findIndex((row) => row.hasAttribute("aria-current")) + by];
    next?.click();
    next?.scrollIntoView({ block: "nearest" });
  };
  return { j: step(1), k: step(-1) };
}

export function markCurrent(list, row) {
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  row?.setAttribute("aria-current", "true");
}
