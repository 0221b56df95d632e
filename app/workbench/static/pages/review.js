// Review: the queue on the left, and the chosen question's evidence side by side.

import { get, world } from "../api.js";
import { change } from "../changes.js";
import { aliases, facts, linkRows, particulars } from "../chunk-parts.js";
import { fill, h } from "../dom.js";
import { confirmedChoice, typeOptions } from "../forms.js";
import { remember, route } from "../routes.js";
import { badge, choice, chunkLink, empty, filler, heading, listKeys, markCurrent, pager, typeTag } from "../widgets.js";
import { capital, count, number } from "../words.js";

const FACTS_SHOWN = 8;
const WORDS = { combine: "Combine", take: "Take the source’s", retire: "Retire", admit: "Admit" };
const WORDED_BY_SERVER = ["removed", "renamed"];
const KEEP_WORDS = {
  duplicate: "Keep apart",
  alias: "Keep apart",
  conflict: "Keep the world’s",
  candidate: "Leave out",
  type: "The type is right",
};
const ticked = new Map();

export default async function review({ kind = "", start = 0, at = 0 }) {
  const queue = await get("reviews", { kind, start });
  if (!queue.total && kind) {
    remember({ kind: "", at: 0 });
    return review({});
  }
  if (!queue.total) {
    const words = "When an import is unsure whether two things are the same, or two sources disagree, it asks here.";
    return { title: "Review", content: empty("check", "Nothing waits for review", words) };
  }
  for (const id of ticked.keys()) if (!queue.rows.some((row) => row.id === id)) ticked.delete(id);

  const [list, detail, bar] = [h(".list"), h(".detail", { tabindex: 0 }), h(".answers")];
  const showDetail = filler(detail, async (row) => question(await get("review", { id: row.id })));
  let current;
  const showAnswers = () => fill(bar, answers(ticked.size ? [...ticked.values()] : [current]));
  const choose = (position) => {
    current = queue.rows[position];
    remember({ at: position });
    markCurrent(list, list.querySelectorAll(".pick")[position]);
    showAnswers();
    return showDetail(current);
  };
  const turn = (changes) => {
    remember({ ...changes, at: 0 });
    dispatchEvent(new Event("worldchange"));
  };
  fill(
    list,
    queue.rows.map((row, position) => queueRow(row, () => choose(position), showAnswers)),
    pager(queue, (to) => turn({ start: to })),
  );
  await choose(Math.min(Number(route().values.at ?? at) || 0, queue.rows.length - 1));

  const kinds = [
    ["", "Every kind"],
    ...queue.kinds.map(([name, total]) => [name, `${capital(name)} (${number(total)})`]),
  ];
  const tools = h(
    ".row",
    h("label.row.tick-all", tickAll(list), "All"),
    choice("Kind", kinds, kind, (chosen) => turn({ kind: chosen, start: 0 })),
  );
  const press = (key) => () => bar.querySelector(`[aria-keyshortcuts=${key}]`)?.click();
  return {
    title: "Review",
    content: h(
      ".page.full",
      heading("Review", `${count(world.reviews, "question")}. An answer is remembered, and can be undone.`),
      h(".split", h(".side", tools, list), h(".column", detail, bar)),
    ),
    keys: {
      ...listKeys(list),
      y: press("y"),
      n: press("n"),
      x: () => list.querySelector("[aria-current]").previousSibling.click(),
    },
  };
}

function tickAll(list) {
  function onchange({ target }) {
    for (const box of list.querySelectorAll("input")) if (box.checked !== target.checked) box.click();
  }
  return h("input", { type: "checkbox", onchange });
}

function queueRow(row, choose, showAnswers) {
  function onchange({ target }) {
    if (target.checked) ticked.set(row.id, row);
    else ticked.delete(row.id);
    showAnswers();
  }
  return h(
    ".tickable",
    h("input", { type: "checkbox", "aria-label": `Tick: ${row.question}`, checked: ticked.has(row.id), onchange }),
    h(
      "button.pick",
      { onclick: choose, title: row.question },
      h("span.grow", h("span.clamped", row.question), h("small", capital(row.kind))),
    ),
  );
}

/** The answers that all these reviews have in common. `y` is the one that agrees with the question. */
function answers(rows) {
  const [first] = rows;
  const isOneKind = rows.every((row) => row.kind === first.kind);
  const settle = (answer) =>
    change("answer", { chosen: rows.map(({ id }) => ({ id })), answer }, `Settled ${count(rows.length, "question")}.`);
  const offer = (answer) => {
    const agrees =
      answer === Object.keys(first.answers)[0] && (answer !== "keep" || (isOneKind && first.kind === "type"));
    const usual = answer === "keep" ? (isOneKind && KEEP_WORDS[first.kind]) || "Keep as it is" : WORDS[answer];
    const words =
      !usual || (isOneKind && WORDED_BY_SERVER.includes(first.kind)) ? capital(first.answers[answer]) : usual;
    const key = agrees ? "y" : answer === "keep" && "n";
    const attributes = {
      "aria-keyshortcuts": key,
      title: isOneKind && capital(first.answers[answer]),
      onclick: () => settle(answer),
    };
    return h(
      `button.button${agrees ? ".primary" : ""}`,
      attributes,
      words,
      key && h("kbd", { "aria-hidden": true }, key),
    );
  };
  const types = [["", "Another type…"], ...typeOptions()];
  return [
    Object.keys(first.answers)
      .filter((answer) => rows.every((row) => answer in row.answers))
      .map(offer),
    isOneKind && first.kind === "type" && confirmedChoice("Another type", types, "", "Set the type", settle),
    h(
      "span.muted.grow.end",
      ticked.size
        ? `For the ${count(rows.length, "ticked question")}`
        : [h("kbd", "j"), " next  ", h("kbd", "k"), " previous  ", h("kbd", "x"), " tick"],
    ),
  ];
}

function question({ kind, question: asked, evidence, chunks, more }) {
  const rival = (line) => {
    const [, side, value] = line.match(/^(\w+): (.*)/s) ?? ["", "", line];
    return h(".card.rival", h("h3.label", `The ${side} says`), h("p", value));
  };
  return h(
    ".stack",
    h("h2", asked),
    kind === "conflict"
      ? h(".sides", evidence.map(rival))
      : h(
          "ul.evidence",
          evidence.map((line) => h("li", line)),
        ),
    h(".sides", chunks.map(side)),
    more > 0 && h("p.muted", `and ${number(more)} more`),
  );
}

function side(chunk) {
  return h(
    "article.card.stack",
    h("header", typeTag(chunk.type), h("h3", chunkLink(chunk), chunk.labels.map(badge))),
    h("p", chunk.summary),
    particulars([
      aliases(chunk),
      ...chunk.fields,
      ...linkRows(chunk.links),
      ["Era", chunk.era],
      ["From", chunk.sources.slice(0, 3).join(", ")],
    ]),
    facts(chunk.facts, { most: FACTS_SHOWN }),
  );
}
