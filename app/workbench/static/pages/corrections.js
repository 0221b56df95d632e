// Corrections that were saved with earlier imports, and that every later one obeys until they are lifted.

import { get } from "../api.js";
import { change } from "../changes.js";
import { h } from "../dom.js";
import { button, section } from "../widgets.js";
import { capital } from "../words.js";

export function ruleWords({ path, heading, entity, column, skip, ...effects }) {
  const matched = [entity, column && `the column ${column}`, heading && `“${heading}”`, path]
    .filter(Boolean)
    .join(" in ");
  const what = matched || "everything";
  const given = ["type", "shape", "era", "canon", "field"].filter((key) => effects[key]).map((key) => effects[key]);
  if ("secret" in effects) given.push(effects.secret ? "secret" : "not secret");
  return skip ? `Skip ${what}` : `${matched || capital(what)}: ${given.join(", ")}`;
}

/** Each as {source, words, lift}. */
export async function savedCorrections() {
  const { rules, skipped } = await get("corrections");
  const saved = (source, words, values) => ({
    source,
    words,
    lift: () => change("corrections/lift", values, `Lifted “${words}”. The next import of its source will show it.`),
  });
  return [
    ...rules.map((rule) => saved(rule.source ?? "", ruleWords(rule), { rule })),
    ...skipped.map(({ slug, name, source }) => saved(source, `Skip ${name}`, { slug })),
  ];
}

export function correctionRow({ source, words, lift }) {
  const lifter = button("Lift", lift, ".small");
  lifter.setAttribute("aria-label", `Lift: ${words}`);
  return h(".row", h("span.grow", words, h("small", source || "Every source")), lifter);
}

export async function correctionsView() {
  const saved = await savedCorrections();
  return saved.length > 0 && section("Saved corrections", h(".card.rows", saved.map(correctionRow)));
}
