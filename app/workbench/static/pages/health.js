// Health: what verify finds, and how far the merge has come.

import { get, world } from "../api.js";
import { change } from "../changes.js";
import { h } from "../dom.js";
import { chunkField, inDialog } from "../forms.js";
import { icon } from "../icons.js";
import { address } from "../routes.js";
import { badge, button, choice, empty, heading, importLink, meter, pager, section, stat, typeTag } from "../widgets.js";
import { capital, count, number } from "../words.js";

export default async function health({ code = "", start = 0 }) {
  const [found, status] = await Promise.all([get("findings", { code, start }), get("status")]);
  if (!world.chunks && !found.codes.length) {
    return {
      title: "Health",
      content: empty(
        "health",
        "Nothing to check yet",
        "Broken links, orphan pins and other faults will be listed here.",
        importLink(),
      ),
    };
  }
  const mend =
    found.fixable > 0 && button(`Mend ${count(found.fixable, "finding")}`, () => change("fix", {}), ".primary");
  const totals = [
    stat(found.errors, found.errors === 1 ? "error" : "errors"),
    stat(found.warnings, found.warnings === 1 ? "warning" : "warnings"),
    stat(status.chunks, "live chunks"),
    stat(status.revealed, "revealed"),
    stat(status.retired, "retired"),
  ];
  const content = h(
    ".page",
    heading(
      "Health",
      "Every file, link and pin is checked whenever the world changes.",
      h("a.button", { href: "/reports/verify" }, "Save as a report"),
      mend,
    ),
    h(".totals", totals),
    h(
      ".two-columns",
      section("Findings", findings(found, code)),
      h(".stack.wide", section("Merge progress", progress(status)), waiting(status)),
    ),
  );
  return { title: "Health", content };
}

function findings(found, code) {
  if (!found.codes.length) return h(".card.row.sound", icon("check"), "No faults. Every link and pin leads somewhere.");
  const go = (values) => (location.hash = address("health", values));
  const codes = [["", "Every kind"], ...found.codes.map(([name, total]) => [name, `${name} (${number(total)})`])];
  return h(
    ".stack",
    (found.codes.length > 1 || code) &&
      h(
        ".row",
        choice("Kind of finding", codes, code, (chosen) => go({ code: chosen })),
      ),
    found.total > 0 && h(".card.rows", found.rows.map(finding)),
    pager(found, (start) => go({ code, start })),
  );
}

function finding({ code, severity, title, message, path, line, slug, name, fixable, dead, links, suggestion }) {
  const place = `${path}:${line}`;
  const href = slug && address(code.endsWith("-pin") ? "maps" : "chunk", { slug });
  // Commands stand between backticks.
  const words = message.split("`").map((part, at) => (at % 2 ? h("code", part) : part));
  return h(
    "article.finding",
    h(".row", h("strong.grow", title ?? code), fixable && badge("can be mended"), badge(severity)),
    h("p", words),
    h("p.path", href ? h("a", { href }, place) : place),
    links > 1 && h("p.muted", `With ${count(links - 1, "more link")} to the same target. All are mended together.`),
    dead && relinking(dead, links, suggestion),
    code === "orphan-pin" && href && h(".row", h("a.button.small", { href }, `Open the map ${name}`)),
  );
}

/** Each of these mends every link to the same dead slug. */
function relinking(dead, links, suggestion) {
  const relink = (to) => change("relink", { dead, to });
  const choose = () =>
    inDialog(`Mend the links to ${dead}`, {
      fields: chunkField("Link to"),
      save: ({ to }) => relink(to),
      words: "Link",
    });
  return h(
    ".row.wrap",
    suggestion && button(`Link to ${suggestion.name}`, () => relink(suggestion.slug), ".small.primary"),
    button("Link to…", choose, ".small"),
    button(links > 1 ? `Remove the ${number(links)} links` : "Remove the link", () => relink(""), ".small"),
  );
}

function progress({ domains }) {
  const row = ({ type, merged, native, stubs }) =>
    h(
      "tr",
      h("th", h("a", { href: address("browse", { type }) }, typeTag(type))),
      h("td.bar", meter(merged / (merged + native))),
      [merged, native, stubs].map((value) => h("td", value ? number(value) : "–")),
    );
  const head = h(
    "tr",
    ["Domain", "", "Merged", "Native", "Stubs"].map((words) => h(words ? "th" : "td", words)),
  );
  return h(
    ".card",
    h(
      "table.figures",
      h("thead", head),
      h("tbody", domains.filter((domain) => domain.merged + domain.native).map(row)),
    ),
  );
}

function waiting({ waiting: files, waitingCount }) {
  const row = ({ source, path, reason }) =>
    h("div", h("p.path", `${source}/${path}`), reason && h("p", capital(reason)));
  const more = waitingCount > files.length && h("p.muted", `and ${number(waitingCount - files.length)} more`);
  return (
    files.length > 0 &&
    h(
      "details",
      h("summary.label", `No chunk yet from ${count(waitingCount, "file")}`),
      h(".card.rows", files.map(row), more),
    )
  );
}
