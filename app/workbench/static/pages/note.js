// The form for a note from play.

import { change } from "../changes.js";
import { h } from "../dom.js";
import { choice } from "../widgets.js";

const STATUSES = [
  ["authoritative", "True"],
  ["trustworthy", "Likely"],
  ["hearsay", "Hearsay"],
  ["disproven", "Disproven"],
];
const AUDIENCES = [
  ["", "Not told yet"],
  ["reveal", "The players know"],
  ["secret", "Secret"],
];

export function noteForm(slugNow) {
  const text = h("textarea", {
    rows: 2,
    required: true,
    "aria-label": "Note",
    placeholder: "What happened at the table?",
  });
  const status = choice("How sure", STATUSES, "authoritative");
  const audience = choice("Who knows", AUDIENCES, "");
  const session = h("input.short", { type: "number", min: 1, "aria-label": "Session", placeholder: "Session" });
  /** The box is ready for the next note at once, and gets its words back if this one is refused. */
  async function onsubmit(event) {
    event.preventDefault();
    const values = { slug: slugNow(), text: text.value, status: status.value, session: session.value };
    if (audience.value) values[audience.value] = true;
    text.value = "";
    text.focus();
    if (!(await change("note", values, "Noted."))) text.value = `${values.text} ${text.value}`.trim();
  }
  const options = h(".row.wrap", status, audience, session, h(".grow"), h("button.button.primary", "Add note"));
  return h("form.stack", { onsubmit }, h("h2.label", "Add a note from play"), text, options);
}
