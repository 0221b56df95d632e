// Browse: recall as you type, with filters.

import { get, world } from "../api.js";
import { debounced, h } from "../dom.js";
import { complain } from "../messages.js";
import { address, remember, route } from "../routes.js";
import { badge, choice, empty, filler, heading, importLink, pager, searchBox, typeTag } from "../widgets.js";
import { capital, count, number } from "../words.js";
import { selection } from "./selection.js";

const FILTERS = { type: "Type", tag: "Tag", canon: "Canon level", era: "Era", standing: "Standing" };
const TYPING_MS = 120;

export default async function browse(values) {
  if (!world.chunks) {
    const words = "Bring in a vault, a PDF, a spreadsheet or a map, and everything in it can be found here.";
    return {
      title: "Browse",
      content: empty("browse", "This world is still empty", words, !world.players && importLink()),
    };
  }
  const [filters, results] = [h(".filters.row.wrap"), h(".results")];
  const ticks = !world.players && selection(results);
  const showResults = filler(results, async () => resultsView(await get("search", route().values), narrow, ticks));
  const showFilters = filler(filters, async () => {
    const facets = await get("facets");
    return Object.keys(FILTERS)
      .filter((name) => name !== "standing" || !world.players)
      .map((name) => filter(name, facets[name], narrow));
  });
  async function narrow(changes) {
    remember({ start: 0, focus: "", ...changes });
    await showResults();
    results.closest("main")?.scrollTo(0, 0);
  }
  const refresh = () => Promise.all([showFilters(), showResults()]);
  await refresh();

  const box = searchBox(
    "Ask a question, or type a name",
    values.q,
    debounced((q) => box.isConnected && route().page === "browse" && narrow({ q }), TYPING_MS),
  );
  box.classList.add("large");
  box.querySelector("input").toggleAttribute("data-first-focus", Boolean(values.focus));
  const step = (by) => () => {
    const links = [...results.querySelectorAll("a")];
    links[links.indexOf(document.activeElement) + by]?.focus();
  };
  /** The results in sight may still be those of the text before. */
  async function openFirst(q) {
    remember({ q, start: 0, focus: "" });
    const [first] = (await get("search", route().values)).rows;
    if (first && box.isConnected) location.hash = address("chunk", { slug: first.slug });
  }
  box.onkeydown = (event) => {
    if (event.key === "Enter") openFirst(event.target.value).catch(complain);
    if (event.key === "ArrowDown") step(1)();
  };
  const content = h(".page.narrow", heading("Browse"), h(".stack", box, filters), results, ticks?.bar);
  return { title: "Browse", content, refresh, keys: { j: step(1), k: step(-1) } };
}

function filter(name, counts, narrow) {
  const chosen = route().values[name];
  const options = counts.map(([value, total]) => [value, `${capital(value)} (${number(total)})`]);
  if (chosen && !counts.some(([value]) => value === chosen)) options.unshift([chosen, capital(chosen)]);
  const any = name === "standing" ? "Revealed or not" : `Any ${FILTERS[name].toLowerCase()}`;
  return choice(FILTERS[name], [["", any], ...options], chosen, (value) => narrow({ [name]: value }));
}

function resultsView(found, narrow, ticks) {
  if (found.total) {
    const about = found.note || (route().values.q ? "Best answers first" : count(found.total, "chunk"));
    const rows = found.rows.map((row) => h(".found", ticks && ticks.tick(row), result(row)));
    return [
      h(".row", h("p.muted.grow", about), ticks && ticks.all()),
      h(".card.rows", rows),
      pager(found, (start) => narrow({ start })),
    ];
  }
  if (found.unrevealed) {
    return empty("eye", "The players know nothing yet", "Leave the players’ view, open a chunk, and choose Reveal.");
  }
  return empty("search", "Nothing found", found.note || "No chunk passes these filters.");
}

function result({ slug, name, type, summary, labels, standing, statements = [] }) {
  const evidence = statements.filter(({ kind }) => kind !== "summary").slice(0, 2);
  const said = ({ text, status, secret }) =>
    h("p.said", text, secret && badge("secret"), status !== "authoritative" && badge(status));
  return h(
    "a.result",
    { href: address("chunk", { slug }) },
    h(
      ".row",
      h("h3.grow", name, labels.map(badge)),
      standing && standing !== "hidden" && badge(standing),
      typeTag(type),
    ),
    h("p.clamped", summary),
    evidence.map(said),
  );
}
