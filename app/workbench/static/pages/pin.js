// The chosen pin: what it points at, and what can be done about it.

import { get, world } from "../api.js";
import { change } from "../changes.js";
import { h } from "../dom.js";
import { chunkField, inDialog, textField, tickField } from "../forms.js";
import { badge, button, chunkLink, typeTag } from "../widgets.js";

/** The pin as it was seen, so that the server can tell if it has changed since. */
export const pinValues = ({ map, number, label, target }) => ({ map, number, label, target: target ?? "" });

export const newPinForm = (map, x, y) => ({
  fields: [
    textField("Name", "name", ""),
    chunkField("Link to (optional)", { required: false, among: { but: map } }),
    tickField("Secret", "secret"),
  ],
  save: ({ name, to = "", secret }) => change("pins/add", { map, x, y, name, to, secret: Boolean(secret) }),
  words: "Add the pin",
});

export async function pinPanel(pin) {
  const chunk = pin.status === "linked" && (await get("chunk", { slug: pin.target }).catch(() => null));
  const about = chunk
    ? [h("header", typeTag(chunk.type), h("h3", chunkLink(chunk))), h("p.clamped", chunk.summary)]
    : [h("h3", pin.name, badge(pin.status)), h("p", pin.why ?? "A note on the map, with no chunk of its own.")];
  return h(".stack", about, !world.players && remedies(pin));
}

function remedies(pin) {
  const act = (action, values, said) => change(`pins/${action}`, { ...pinValues(pin), ...values }, said);
  const relink = (to) => act("relink", { to }, `Linked the pin ${pin.name}.`);
  const link = () =>
    inDialog(`Link the pin ${pin.name}`, {
      fields: chunkField("Link to", { among: { but: pin.map } }),
      save: ({ to }) => relink(to),
      words: "Link",
    });
  const rename = () =>
    inDialog(`Name the pin ${pin.name}`, {
      fields: [textField("Name", "name", pin.name, { required: true }), tickField("Secret", "secret", pin.secret)],
      save: ({ name, secret }) => act("name", { name, secret: Boolean(secret) }, `Saved the pin ${name}.`),
    });
  const repurpose = (what) =>
    button(
      `Make a ${what}`,
      () => act("repurpose", { place: what === "place" }, `${pin.name} is now a ${what}.`),
      ".small",
    );
  return [
    pin.suggestion && button(`Relink to ${pin.suggestedName}`, () => relink(pin.suggestion), ".primary"),
    h(
      ".row.wrap",
      button("Link to…", link, ".small"),
      button("Name…", rename, ".small"),
      pin.status !== "note" && repurpose("note"),
      pin.status !== "linked" && pin.label && repurpose("place"),
      button("Remove", () => act("remove", {}, `Removed the pin ${pin.name}.`), ".small.danger"),
    ),
  ];
}
