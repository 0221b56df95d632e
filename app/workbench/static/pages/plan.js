// An import's plan: its totals, its items, and the corrections made to it.

import { get } from "../api.js";
import { debounced, h } from "../dom.js";
import {
  badge,
  button,
  empty,
  filler,
  heading,
  listKeys,
  markCurrent,
  pager,
  searchBox,
  stat,
  typeTag,
} from "../widgets.js";
import { count, number, tally } from "../words.js";
import { correctionRow, ruleWords, savedCorrections } from "./corrections.js";
import { GROUPS, groupView, itemView } from "./plan-item.js";

/** `job.place` keeps the search, page and item in view from one plan to the next. */
export async function planView(job, actions) {
  const { place, summary } = job;
  const [list, detail] = [h(".list"), h(".detail", { tabindex: 0 })];
  const showItem = filler(detail, (item) =>
    item.group ? groupView(job, item.group, actions.plan) : itemView(job, item, actions.plan),
  );
  const choose = (item, row) => {
    if (place.path !== item.path) Object.assign(place, { path: item.path, chunkStart: 0, scroll: 0 });
    markCurrent(list, row);
    return showItem(item).then(() => requestAnimationFrame(() => (detail.scrollTop = place.scroll)));
  };
  const showItems = filler(list, async (changes) => {
    Object.assign(place, changes);
    const found = await get(`uploads/${job.id}/items`, { q: place.q ?? "", start: place.start ?? 0 });
    const items = [...(place.q || found.start ? [] : groups(summary)), ...found.rows];
    const rows = items.map((item) => (item.group ? groupRow : itemRow)(item, choose));
    const at = Math.max(
      0,
      items.findIndex((item) => (place.path ? item.path === place.path : item.status === "failed")),
    );
    if (!rows.length) return h("p.nothing", "No item or chunk has that name.");
    await choose(items[at], rows[at]);
    requestAnimationFrame(() => rows[at].scrollIntoView({ block: "nearest" }));
    return [rows, pager(found, (start) => showItems({ start }))];
  });
  detail.onscroll = () => (place.scroll = detail.scrollTop);
  const [saved] = await Promise.all([savedCorrections(), showItems()]);
  const find = searchBox(
    "Find an item or a chunk",
    place.q,
    debounced((q) => showItems({ q, start: 0 }), 150),
  );
  const split = h(".split", h(".side", find, list), detail);
  const hasItems = Object.keys(summary.items).length > 0;
  const body = hasItems ? split : empty("alert", "Nothing to import", "There is nothing in these files.");
  return {
    content: h(
      ".page.full",
      top(job, actions),
      isInDoubt(job) && sameSource(summary, actions.plan),
      totals(summary),
      asides(job, saved, actions.plan),
      body,
    ),
    keys: listKeys(list),
  };
}

const isInDoubt = ({ summary, choices }) => summary.namesakes && !summary.empty && !choices.isSame;

function sameSource({ source, namesakes }, plan) {
  const call = (name) => () => plan({ source: name, isSame: true });
  return h(
    ".card.row.wrap.doubt",
    { role: "group", "aria-label": "Is this the same source?" },
    h(
      "p.grow",
      h("strong", `Is this the same source as “${source}”? `),
      "It differs from what was imported under that name.",
    ),
    button("Yes, update it", () => plan({ isSame: true })),
    namesakes.known.map((name) => button(`It is “${name}”`, call(name))),
    button("No, keep both", call(namesakes.free)),
  );
}

function top(job, { plan, apply, discard }) {
  const { summary } = job;
  const onchange = (event) => plan({ source: event.target.value, isSame: false });
  const lead = [
    summary.empty ? "There is nothing new here. " : "Nothing is written until you apply. ",
    summary.known ? "This updates the source " : "It will be known as ",
    h("input.inline", { "aria-label": "Source name", value: summary.source, onchange }),
  ];
  const applyButton = h(
    "button.button.primary",
    { disabled: summary.empty || Boolean(isInDoubt(job)), onclick: apply },
    "Apply",
  );
  return heading("The plan", lead, button("Discard", discard), applyButton);
}

function totals({ created, updated, groups, review, types, items }) {
  return h(
    ".totals",
    stat(created, "new"),
    stat(updated, "updated"),
    groups.removals > 0 && stat(groups.removals, "gone"),
    stat(review, "to review"),
    h(
      ".grow",
      h(
        ".row.wrap",
        types.map(([type, total]) => h("span", typeTag(type), ` ${number(total)}`)),
      ),
      h("p.muted", `Items: ${tally(items)}`),
    ),
  );
}

function asides({ summary, choices }, saved, plan) {
  const { keepStats } = choices;
  const stats = h("input", {
    type: "checkbox",
    checked: keepStats,
    onchange: (event) => plan({ keepStats: event.target.checked }),
  });
  const dropped = summary.dropped.map(({ title, total, rows }) =>
    fold(
      `${title} (${number(total)})`,
      rows.map(([text, items]) => [text, h("span.muted", ` in ${count(items, "item")}`)]),
    ),
  );
  const notices = summary.notices.map(({ item, text }) => [item && h("span.muted", `${item}: `), text]);
  const chips = (kind, wordsFor) =>
    choices[kind].map((each) => {
      const onclick = () => plan({ [kind]: choices[kind].filter((other) => other !== each) });
      return h(
        "span.chip",
        wordsFor(each),
        h("button", { "aria-label": `Take back: ${wordsFor(each)}`, onclick }, "×"),
      );
    });
  const corrections = [
    chips("rules", ruleWords),
    chips("chunks", ({ name, ...effect }) => ruleWords({ entity: name, ...effect })),
  ];
  const earlier = saved
    .filter(({ source }) => ["", summary.source].includes(source))
    .map((each) => correctionRow({ ...each, lift: async () => (await each.lift()) && plan() }));
  return h(
    ".row.wrap.asides",
    notices.length > 0 && fold(`Needs a look (${number(notices.length)})`, notices),
    dropped,
    earlier.length > 0 && fold(`Saved corrections (${number(earlier.length)})`, earlier),
    (keepStats || summary.dropsStats) && h("label.row", stats, "Keep game numbers"),
    corrections,
  );
}

function fold(title, lines) {
  return h(
    "details.fold",
    { onfocusout: ({ currentTarget, relatedTarget }) => (currentTarget.open = currentTarget.contains(relatedTarget)) },
    h("summary", title),
    h(
      "ul.card",
      { tabindex: 0 },
      lines.map((line) => h("li", line)),
    ),
  );
}

/** No item's path opens with a slash. */
function groups(summary) {
  const all = Object.entries(summary.groups).map(([group, total]) => ({ group, total, path: `/${group}` }));
  return all.filter(({ total }) => total);
}

function groupRow(item, choose) {
  const row = h(
    "button.pick.group",
    { onclick: () => choose(item, row) },
    h("span.grow", GROUPS[item.group][0]),
    h("span.muted", number(item.total)),
  );
  return row;
}

function itemRow(item, choose) {
  const [, folder, name] = item.path.match(/^(.*\/)?(.+)$/s);
  const outcome = item.status === "imported" ? h("span.muted", number(item.chunks)) : badge(item.status);
  const about = [item.shape, folder].filter(Boolean).join(" · ");
  const row = h(
    "button.pick",
    { onclick: () => choose(item, row), title: item.path },
    h("span.grow", h("strong", name), h("small", about)),
    item.doubts > 0 && badge("doubtful"),
    outcome,
  );
  return row;
}
