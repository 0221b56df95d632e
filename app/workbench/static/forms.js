// Small forms that change one thing. Nothing is sent until one is confirmed.

import { get, world } from "./api.js";
import { debounced, fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { button, choice, filler, typeTag } from "./widgets.js";
import { capital } from "./words.js";

export const field = (label, control) => h("label.field", h("span", label), control);
export const textField = (label, name, value, more) =>
  field(label, h("input", { name, value, autocomplete: "off", ...more }));
export const longField = (label, name, value, more) => field(label, h("textarea", { name, rows: 3, ...more }, value));
export const tickField = (label, name, checked) =>
  h("label.row", h("input", { type: "checkbox", name, checked }), label);
export const typeOptions = () => world.types.map((type) => [type, capital(type)]);

export function choiceField(label, name, options, chosen) {
  const select = choice(label, options, chosen);
  Object.assign(select, { name, required: true });
  return field(label, select);
}

/** Finds a chunk by its name, and gives its slug as `to`. `among` narrows the search, as with {places: true}. */
export function chunkField(label, { required = true, among = {} } = {}) {
  const offers = h(".offers");
  const option = ({ slug, name, type, summary }, at) =>
    h(
      "label.pick",
      h("input", { type: "radio", name: "to", value: slug, checked: at === 0 }),
      h("span.grow", h("span", name), h("small", summary)),
      typeTag(type),
    );
  const search = filler(offers, async (q) => {
    const { rows } = q.trim() ? await get("names", { q, ...among }) : { rows: [] };
    if (q !== box.value) return null;
    if (rows.length) box.setCustomValidity("");
    return rows.length ? rows.map(option) : q.trim() && h("p.nothing", "Nothing has that name.");
  });
  const searchSoon = debounced(search, 120);
  function oninput() {
    fill(offers); // what was found for the text before must not be taken for this
    box.setCustomValidity(box.value.trim() && "Choose one of the chunks that are found.");
    searchSoon(box.value);
  }
  const box = h("input", { required, autocomplete: "off", placeholder: "Type a name", oninput });
  return [field(label, box), offers];
}

/**
 * A form is {fields, save, words, others}. `save` gets the values by name, and resolves to something if it succeeded.
 * `others` are further buttons, as [words, action].
 */
function editor({ fields, save, words = "Save", others = [] }, close) {
  const closing = (action) => async () => (await action()) && close();
  const submit = closing(() => save(Object.fromEntries(new FormData(form))));
  function onkeydown(event) {
    if (event.isComposing || event.repeat) return;
    if (event.key === "Escape") close();
    else if (event.key === "Enter" && event.target.matches("textarea:not([data-lines])")) form.requestSubmit();
    else return;
    event.preventDefault();
  }
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  const form = h(
    "form.editor.stack",
    { onsubmit, onkeydown },
    fields,
    h("p.refusal.danger", { role: "alert" }),
    h(
      ".row.wrap",
      h("button.button.primary", words),
      button("Cancel", close),
      h(".grow"),
      others.map(([label, action]) => button(label, closing(action), ".danger")),
    ),
  );
  return form;
}

/** Shows `content` with a button that puts the form from `makeForm` in its place. */
export function editable(what, content, makeForm) {
  const opener = h("button.edit", { "aria-label": `Edit ${what}`, title: "Edit", onclick: open }, icon("edit"));
  const holder = h(".editable", content, opener);
  function open() {
    fill(holder, editor(makeForm(), close)).querySelector("input, textarea, select").focus();
  }
  function close() {
    fill(holder, content, opener);
    opener.focus();
    dispatchEvent(new Event("worldchange"));
  }
  return holder;
}

export function inDialog(title, form) {
  const dialog = h(
    "dialog.stack",
    { "aria-label": title, onclose: () => dialog.remove() },
    h("h2", title),
    editor(form, () => dialog.close()),
  );
  document.body.append(dialog);
  dialog.showModal();
}

/** A closed list changes its value at the first letter typed, so a choice that changes the world needs confirming. */
export function confirmedChoice(label, options, chosen, words, act) {
  const confirm = h("button.button.small.primary", { hidden: true }, words);
  const select = choice(label, options, chosen, (value) => (confirm.hidden = value === chosen));
  function onsubmit(event) {
    event.preventDefault();
    if (select.value !== chosen) act(select.value);
  }
  select.addEventListener("keydown", (event) => event.key === "Enter" && !confirm.hidden && onsubmit(event));
  return h("form.row", { onsubmit }, select, confirm);
}
