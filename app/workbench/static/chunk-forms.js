// The forms that correct one chunk or many.

import { change } from "./changes.js";
import { h } from "./dom.js";
import { choiceField, chunkField, longField, textField, tickField, typeOptions } from "./forms.js";

const SUMMARY_LIMIT = 300;

export const nameForm = ({ slug, name }) => ({
  fields: textField("Name", "name", name, { required: true }),
  save: ({ name }) => change("rename", { slug, name }),
});

export const summaryForm = ({ slug, summary }) => ({
  fields: longField("Summary", "summary", summary, { required: true, maxlength: SUMMARY_LIMIT }),
  save: ({ summary }) => change("edit", { slug, summary }, "Changed the summary."),
});

export const typeForm = (slugs, type = "") => ({
  fields: choiceField("Type", "type", type ? typeOptions() : [["", "Choose a type"], ...typeOptions()], type),
  save: ({ type }) => change("retype", { slugs, type }),
});

export const placeForm = (slugs, hasPlace = true) => ({
  fields: chunkField("Place", { among: { places: true, but: slugs.length === 1 ? slugs[0] : "" } }),
  save: ({ to }) => change("edit", { slugs, place: to }, "Set the place."),
  others: hasPlace ? [["Nowhere", () => change("edit", { slugs, place: "" }, "Took the place away.")]] : [],
});

/** `kind` is "Aliases" or "Tags". Only what was added or taken out is sent, so that changes made meanwhile stay. */
export function listForm(slugs, kind, had) {
  function save({ lines }) {
    const has = lines
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
    const lists = { [`add${kind}`]: without(has, had), [`remove${kind}`]: without(had, has) };
    return change("edit", { slugs, ...lists }, `Changed the ${kind.toLowerCase()}.`);
  }
  const without = (these, those) => these.filter((each) => !those.includes(each));
  return { fields: longField(`${kind}, one on each line`, "lines", had.join("\n"), { "data-lines": true }), save };
}

export const fieldForm = (slug, { name, label, value }) => ({
  fields: textField(label, "value", value),
  save: ({ value }) => change("edit", { slug, fields: [{ name, value }] }, `Changed ${label.toLowerCase()}.`),
});

export const newFieldForm = (slug, unset) => ({
  fields: [
    choiceField(
      "Field",
      "name",
      unset.map(({ name, label }) => [name, label]),
    ),
    textField("Value", "value", "", { required: true }),
  ],
  save: (field) => change("edit", { slug, fields: [field] }, "Added the field."),
});

export function factForm(slug, { id, text, secret = false, session }) {
  function save(given) {
    const marked = Boolean(given.secret) !== secret && { secret: !secret };
    const reworded = given.text !== text && { text: given.text };
    return change(
      "facts/edit",
      { slug, fact: id, session: given.session, ...reworded, ...marked },
      "Changed the fact.",
    );
  }
  return {
    fields: [
      longField("Fact", "text", text, { required: true }),
      h(
        ".row.bottom",
        textField("Session", "session", session, { class: "short" }),
        tickField("Secret", "secret", secret),
      ),
    ],
    save,
    others: [["Delete", () => change("facts/delete", { slug, fact: id }, "Deleted the fact.")]],
  };
}

/** `then` gets the slug of the chunk that stays. */
export function combineForm(slugs, then) {
  async function save({ to }) {
    const outcome = await change("combine", { slugs, into: to });
    if (outcome) then(to);
    return outcome;
  }
  const about = h("p.muted", "The chunk that stays takes over the facts, names, links and pins.");
  const among = { but: slugs.length === 1 ? slugs[0] : "" };
  return { fields: [about, chunkField("The chunk that stays", { among })], save, words: "Combine" };
}

export const retireForm = (slugs) => ({
  fields: [
    h(
      "p.muted",
      "What is retired stays on record, out of play. Links to it keep their words, and its pins become notes.",
    ),
    textField("Why", "reason", "", { placeholder: "No longer in play" }),
  ],
  save: ({ reason }) => change("retire", { slugs, reason }),
  words: "Retire",
});

export const revealForm = (slugs) => ({
  fields: [
    h("p.muted", "The players get the text as it stands now, less what is marked secret."),
    textField("In session", "session", "", { type: "number", min: 1, class: "short" }),
    tickField("Only the name", "nameOnly"),
  ],
  save: ({ session, nameOnly }) => change("reveal", { slugs, session, nameOnly: Boolean(nameOnly) }),
  words: "Reveal",
});
