// Browse's ticked chunks, and what can be done to them all.

import { get } from "../api.js";
import { change } from "../changes.js";
import { combineForm, listForm, placeForm, retireForm, revealForm, typeForm } from "../chunk-forms.js";
import { fill, h } from "../dom.js";
import { inDialog } from "../forms.js";
import { complain } from "../messages.js";
import { route } from "../routes.js";
import { button } from "../widgets.js";
import { count } from "../words.js";

/** Ticks outlast a new search, so that chunks can be gathered from several. They go once something is done to them. */
export function selection(results) {
  const ticked = new Set();
  const bar = h(".selection.row.wrap", { role: "group", "aria-label": "Selected chunks" });

  function show() {
    for (const box of results.querySelectorAll("input")) box.checked = ticked.has(box.value);
    fill(bar, ticked.size > 0 && actions([...ticked]));
  }
  function clear() {
    ticked.clear();
    show();
  }
  const clearing =
    (act) =>
    async (...values) => {
      const outcome = await act(...values);
      if (outcome) clear();
      return outcome;
    };
  function actions(slugs) {
    const these = count(slugs.length, "chunk");
    const ask = (words, title, makeForm) => {
      const open = (form = makeForm(slugs)) => inDialog(title, { ...form, save: clearing(form.save) });
      return button(words, () => open(), ".small");
    };
    return [
      h("strong.grow", `${these} selected`),
      ask("Type", `Set the type of ${these}`, typeForm),
      ask("Place", `Set the place of ${these}`, placeForm),
      ask("Tag", `Tag ${these}`, () => listForm(slugs, "Tags", [])),
      ask("Reveal", `Reveal ${these}`, revealForm),
      button(
        "Hide",
        clearing(() => change("hide", { slugs })),
        ".small",
      ),
      ask("Combine", `Combine ${these}`, () => combineForm(slugs, () => {})),
      ask("Retire", `Retire ${these}`, retireForm),
      button("Clear", clear, ".small"),
    ];
  }
  function tick({ slug, name, labels }) {
    const onchange = ({ target }) => {
      ticked[target.checked ? "add" : "delete"](slug);
      show();
    };
    const state = { value: slug, checked: ticked.has(slug), disabled: labels.includes("retired") };
    return h("input", { type: "checkbox", "aria-label": `Select ${name}`, onchange, ...state });
  }
  async function tickAll() {
    for (const slug of (await get("search", { ...route().values, slugs: true })).slugs) ticked.add(slug);
    show();
  }
  return { bar, tick, all: () => button("Select all", () => tickAll().catch(complain), ".small") };
}
