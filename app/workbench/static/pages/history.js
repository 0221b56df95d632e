// History: every change, newest first, with its undo.

import { get } from "../api.js";
import { change } from "../changes.js";
import { h } from "../dom.js";
import { address } from "../routes.js";
import { badge, button, chunkLink, empty, filler, heading, importLink, pager } from "../widgets.js";
import { capital, number, tally } from "../words.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export default async function history({ start = 0 }) {
  const found = await get("history", { start });
  if (!found.total) {
    return {
      title: "History",
      content: empty(
        "history",
        "No changes yet",
        "Every import, answer and note will be listed here, and can be undone.",
        importLink(),
      ),
    };
  }
  const content = h(
    ".page.narrow",
    heading("History", "Any change can be taken back. What was edited since stays."),
    h(".card.rows", found.rows.map(entry)),
    pager(found, (to) => (location.hash = address("history", { start: to }))),
  );
  return { title: "History", content };
}

function entry({ id, time, title, counts, undone, report }) {
  const news = h(".news");
  const showNews = filler(news, async () => newsView(await get("news", { id })));
  const summary = h(
    "summary",
    h("strong", capital(title)),
    undone && badge("undone"),
    h("small", [WHEN.format(new Date(time)), tally(counts)].filter(Boolean).join(" · ")),
  );
  return h(
    "article.change",
    h("details.grow", { ontoggle: showNews }, summary, news),
    report && h("a.button.small", { href: `/reports/import/${id}`, target: "_blank" }, "Report"),
    !undone && button("Undo", () => change("undo", { id }, "Undone."), ".small"),
  );
}

function newsView({ rows, total }) {
  const row = ({ verb, slug, name, exists, lines }) =>
    h(
      "li",
      h("span.muted", `${capital(verb)} `),
      exists ? chunkLink({ slug, name }) : name,
      lines.map((line) => h("small", line)),
    );
  const more = total > rows.length && h("li.muted", `and ${number(total - rows.length)} more`);
  return total ? h("ul", rows.map(row), more) : h("p.muted", "No chunk was changed.");
}
