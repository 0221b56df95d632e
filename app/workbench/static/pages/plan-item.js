// One item or group of a plan: each chunk beside the text that it came from.

import { get } from "../api.js";
import { aliases, diff, facts, particulars } from "../chunk-parts.js";
import { h } from "../dom.js";
import { choiceField, confirmedChoice, inDialog, typeOptions } from "../forms.js";
import { badge, button, filler, pager } from "../widgets.js";
import { capital, count } from "../words.js";

const FACTS_SHOWN = 8;

export const GROUPS = {
  doubtful: ["Doubtful", "The least sure come first. Open questions will also wait in Review."],
  removals: ["Removals", "The source no longer has these. Any that it described stay until you retire them in Review."],
  updated: ["Updated", "Lines with + come, and lines with - go."],
  stubs: ["Stubs", "These are only mentioned. Each gets a chunk of one line, so that its links lead somewhere."],
};

export async function groupView(job, name, plan) {
  const [title, about] = GROUPS[name];
  const body = await pages(job, plan, "group", { name }, (_, pairs) => pairs);
  return [h("header.heading", h("div", h("h2", title), h("p", about))), body];
}

export async function itemView(job, item, plan) {
  const addRule = (rule) => {
    const others = job.choices.rules.filter((old) => old.path !== rule.path || old.heading !== rule.heading);
    return plan({ rules: [...others, rule] });
  };
  let lists;
  const body = await pages(job, plan, "item", { path: item.path }, (found, pairs) => {
    lists = found.lists;
    return [pairs.length ? pairs : found.opening.length > 0 && excerpt(found.opening), leftOut(found.notices)];
  });
  const isImported = item.status === "imported";
  const about = [item.format, item.shape && `read as ${item.shape}`, isImported && count(item.chunks, "chunk")];
  const actions = isImported && [
    button("These are all…", () => inDialog("These are all…", allForm(item.path, lists, addRule)), ".small"),
    button("Skip this item", () => addRule({ path: item.path, skip: true }), ".small"),
  ];
  return [
    h("header.heading", h("div", h("h2", item.path), h("p", about.filter(Boolean).join(" · "))), h(".row", actions)),
    item.reason &&
      h("p.note", { class: item.status === "failed" && "danger" }, `${capital(item.status)}: ${item.reason}.`),
    body,
  ];
}

async function pages(job, plan, route, values, draw) {
  const correct = (correction) =>
    plan({ chunks: [...job.choices.chunks.filter((old) => old.slug !== correction.slug), correction] });
  const pair = (chunk) =>
    h(".pair", excerpt(chunk.excerpt, route === "group" && chunk.item), chunkCard(chunk, correct));
  const body = h(".stack");
  const turn = filler(body, async (start) => {
    job.place.chunkStart = start;
    const found = await get(`uploads/${job.id}/${route}`, { ...values, start });
    return [draw(found, found.rows.map(pair)), pager(found, turn)];
  });
  await turn(job.place.chunkStart);
  return body;
}

function allForm(path, lists, addRule) {
  const folder = path.match(/^(.*)\//s)?.[1];
  const scopes = [
    ["Everything in this file", { path }],
    ...lists.map((heading) => [`The list under “${heading}”`, { path, heading }]),
    ...(folder ? [[`Everything in the folder ${folder}`, { path: folder }]] : []),
  ];
  return {
    fields: [
      choiceField(
        "Which",
        "scope",
        scopes.map(([words], at) => [at, words]),
      ),
      choiceField("Type", "type", [["", "Choose a type"], ...typeOptions()]),
    ],
    save({ scope, type }) {
      addRule({ ...scopes[scope][1], type });
      return true;
    },
    words: "Set the type",
  };
}

function leftOut(notices) {
  const groups = [...Map.groupBy(notices, ([title]) => title)];
  return particulars(groups.map(([title, group]) => [title, group.map(([, text]) => text).join("; ")]));
}

function excerpt(lines, path) {
  const line = ({ number, text, marked, afterGap }) =>
    h(`.line${marked ? ".marked" : ""}${afterGap ? ".after-gap" : ""}`, h("span", number), h("span", text));
  return h(
    ".excerpt",
    { role: "group", "aria-label": "Source text", tabindex: 0 },
    path && h("p.from", path),
    lines.length ? lines.map(line) : h("p.nothing", "No line of these files stands for it alone."),
  );
}

function chunkCard(chunk, correct) {
  const { slug, name } = chunk;
  const skip = { "aria-label": `Skip ${name}`, onclick: () => correct({ slug, name, skip: true }) };
  const controls = chunk.correctable
    ? [
        confirmedChoice(`Type of ${name}`, typeOptions(), chunk.type, "Set", (type) => correct({ slug, name, type })),
        h("button.button.small", skip, "Skip"),
      ]
    : h("span.muted", capital(chunk.type));
  const labels = [...(chunk.deleted ? ["deleted"] : chunk.updated ? ["updated"] : []), ...chunk.labels];
  return h(
    "article.yield",
    h("header.row.wrap", h("h3.grow", name, labels.map(badge)), controls),
    chunk.doubts.map((question) => h("p.note.doubt", question)),
    h("p", chunk.summary),
    chunk.diff.length
      ? diff(chunk.diff)
      : [particulars([aliases(chunk), ...chunk.fields]), facts(chunk.facts, { most: FACTS_SHOWN })],
  );
}
