// Table: how much the players know, what waits for them, and their site.

import { get, post } from "../api.js";
import { change } from "../changes.js";
import { diff } from "../chunk-parts.js";
import { h } from "../dom.js";
import { address } from "../routes.js";
import { button, chunkLink, filler, heading, pager, section, stat } from "../widgets.js";
import { count } from "../words.js";

export default async function table({ start = 0 }) {
  const found = await get("table", { start });
  const total = (standing) =>
    h("a.stat", { href: address("browse", { standing }) }, ...stat(found.standings[standing] ?? 0, standing).children);
  const slugs = found.rows.map(({ slug }) => slug);
  const waiting = found.total
    ? h(
        ".stack",
        h(".card.rows", found.rows.map(news)),
        pager(found, (to) => (location.hash = address("table", { start: to }))),
        slugs.length > 1 &&
          h(
            ".row",
            button(`Reveal these ${slugs.length}`, () => change("reveal", { slugs })),
          ),
      )
    : h("p.card.muted", "Nothing waits. When a revealed chunk changes, its new lines are listed here.");
  const content = h(
    ".page.narrow",
    heading("At the table", "The players know only what was revealed, as it stood when it was revealed."),
    h(".totals", ["revealed", "partial", "waiting", "hidden"].map(total)),
    section("The players’ site", site(found.standings)),
    section("Waiting for a reveal", waiting),
  );
  return { title: "At the table", content };
}

function news({ slug, name, added, removed }) {
  const reveal = button("Reveal", () => change("reveal", { slug }, `Revealed ${name}.`), ".small");
  const lines = [...removed.map(({ text }) => `- ${text}`), ...added.map(({ text }) => `+ ${text}`)];
  return h("article.stack", h(".row", h("h3.grow", chunkLink({ slug, name })), reveal), diff(lines));
}

function site({ revealed, partial, waiting }) {
  if (!revealed && !partial && !waiting)
    return h("p.card.muted", "Reveal something, and a site for the players can be made here.");
  const card = h(".card.stack");
  const make = filler(card, async () => {
    const { published, warnings } = await post("export");
    return [
      h("p", h("strong", `The players can read ${count(published.length, "chunk")}: `), `${published.join(", ")}.`),
      warnings.map((warning) => h("p.note.danger", warning)),
      h(".row", h("a.button.primary", { href: "/exports/players-site.zip" }, "Download the site")),
    ];
  });
  const about = "A zip of web pages with search and maps, and nothing in it that is hidden. It needs no server.";
  card.append(
    h("p", about),
    h(
      ".row",
      button("Make the players’ site", () => make(), ".primary"),
    ),
  );
  return card;
}
