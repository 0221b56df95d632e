// Timeline: what happened when, by era, and the sessions in the order of play.

import { get, world } from "../api.js";
import { h } from "../dom.js";
import { badge, chunkLink, empty, heading, section } from "../widgets.js";

export default async function timeline() {
  const { results, unplaced, sessions } = await get("timeline");
  const parts = [
    ...Map.groupBy(results, ({ era }) => era || "Dated"),
    ["Dates that could not be put in order", unplaced],
    ["Sessions", sessions],
  ].filter(([, happenings]) => happenings.length);
  if (!parts.length) {
    const words = !world.players && "Open an event, choose Add a field, and give it a date.";
    return { title: "Timeline", content: empty("timeline", "Nothing has a date", words) };
  }
  const sections = parts.map(([title, happenings]) => section(title, h("ol.card.rows", happenings.map(happening))));
  return { title: "Timeline", content: h(".page.narrow", heading("Timeline"), sections) };
}

function happening({ slug, name, date, summary, what, secret }) {
  const isNews = !what && summary.replace(/\.$/, "") !== name;
  return h(
    "li.happening",
    h("span.muted", date),
    h(
      "div",
      h("h3", chunkLink({ slug, name }), what && badge(what), secret && badge("secret")),
      isNews && h("p.clamped", summary),
    ),
  );
}
