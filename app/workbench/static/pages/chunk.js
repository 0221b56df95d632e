// One chunk: what is known of it, where that came from, and what lies around it. Each part is edited where it stands.

import { get, world } from "../api.js";
import { change } from "../changes.js";
import * as forms from "../chunk-forms.js";
import { aliases, factLine, joined, linkRows, particulars } from "../chunk-parts.js";
import { fill, h } from "../dom.js";
import { editable, inDialog } from "../forms.js";
import { icon } from "../icons.js";
import { address, remember, route } from "../routes.js";
import { badge, button, chunkLink, pathText, section, typeTag } from "../widgets.js";
import { capital, number } from "../words.js";
import { neighbourGraph } from "./graph.js";
import { noteForm } from "./note.js";

const mayEdit = (chunk) => !world.players && !chunk.labels.includes("retired");
const edit = (chunk, what, content, makeForm) => (mayEdit(chunk) ? editable(what, content, makeForm) : content);

export default async function chunkPage({ slug }) {
  let chunk = await get("chunk", { slug }).catch((error) => {
    if (!world.players) throw error;
  });
  if (!chunk) {
    location.replace(address("browse")); // even the name of what is hidden must not stay in sight
    return { title: "Browse" };
  }
  const [top, text, around] = [
    h("header.title"),
    h(".stack.wide"),
    h("aside.stack.wide", { "aria-label": "Particulars" }),
  ];
  // Made once, so that a note being typed outlives a change made elsewhere.
  const form = !world.players && noteForm(() => chunk.slug);
  function draw() {
    for (const [part, content] of [
      [top, title],
      [text, body],
      [around, surroundings],
    ]) {
      if (!part.querySelector(".editor")) fill(part, content(chunk));
    }
    if (form) form.hidden = !mayEdit(chunk);
    // A rename changes the slug, and the game master's slug can be a spoiler.
    if (route().values.slug === slug) remember({ slug: (slug = chunk.slug) });
  }
  async function refresh() {
    try {
      chunk = await get("chunk", { slug });
      draw();
    } catch (error) {
      if (world.players) location.replace(address("browse"));
      else fill(text, h("p.note.danger", error.message));
    }
  }
  draw();
  return { title: chunk.name, content: h(".page.chunk", top, h(".stack.wide", text, form), around), refresh };
}

function title(chunk) {
  const { slug, name, standing, hiddenWith } = chunk;
  const go = (to) => (location.hash = address("chunk", { slug: to }));
  const kind = h(
    ".row.wrap",
    edit(chunk, "the type", typeTag(chunk.type), () => forms.typeForm([slug], chunk.type)),
    chunk.labels.map(badge),
    standing && badge(standing),
    hiddenWith && h("span.muted", "until ", chunkLink(hiddenWith), " is revealed"),
  );
  return [
    h(
      ".grow",
      kind,
      edit(chunk, "the name", h("h1", name), () => forms.nameForm(chunk)),
    ),
    h(
      ".row.wrap",
      chunk.type === "map" && h("a.button", { href: address("maps", { slug }) }, "Open the map"),
      mayEdit(chunk) && [
        button("Combine", () => inDialog(`Combine ${name} with another`, forms.combineForm([slug], go))),
        button("Retire", () => inDialog(`Retire ${name}`, forms.retireForm([slug]))),
        !hiddenWith && revealing(chunk),
      ],
    ),
  ];
}

function revealing({ slug, name, standing, labels }) {
  const unsecret = labels.includes("secret");
  const words = unsecret ? "Reveal this secret" : standing === "hidden" ? "Reveal" : "Reveal the rest";
  return [
    standing !== "hidden" && button("Hide from players", () => change("hide", { slug }, `Hid ${name}.`)),
    standing !== "revealed" &&
      button([icon("eye"), words], () => change("reveal", { slug, unsecret }, `Revealed ${name}.`)),
  ];
}

function body(chunk) {
  return [
    edit(chunk, "the summary", h("p.lead", chunk.summary), () => forms.summaryForm(chunk)),
    chunk.retired && h("p.note", `Retired: ${chunk.retired}`),
    chunk.picture && h("img.portrait", { src: chunk.picture, alt: "" }),
    chunk.facts.length > 0 &&
      section(
        "Facts",
        h(
          "ul.facts",
          chunk.facts.map((each) => fact(chunk, each)),
        ),
      ),
    chunk.passages.length > 0 && section("In the author’s words", chunk.passages.map(passage)),
  ];
}

function fact(chunk, fact) {
  const { slug, standing, hiddenWith, labels } = chunk;
  const onclick = () => change("reveal", { slug, facts: [fact.id], unsecret: true }, "Revealed one fact.");
  const mayReveal = mayEdit(chunk) && !fact.known && !hiddenWith && !labels.includes("secret");
  const isUntold = mayReveal && standing !== "hidden" && !fact.secret;
  const line = [
    h(
      "div.grow",
      factLine(
        { ...fact, labels: [...fact.labels, ...(isUntold ? [standing === "waiting" ? standing : "hidden"] : [])] },
        { cited: true },
      ),
    ),
    mayReveal &&
      h("button.edit", { "aria-label": `Reveal: ${fact.text}`, title: "Reveal this fact", onclick }, icon("eye")),
  ];
  return h(
    "li",
    edit(chunk, `the fact: ${fact.text}`, line, () => forms.factForm(slug, fact)),
  );
}

function passage({ section: name, secret, html }, at, all) {
  const text = h(".prose");
  text.innerHTML = html; // rendered by the server, which escapes any HTML that the author wrote
  const isNewSection = name && name !== all[at - 1]?.section;
  return h(`.passage${secret ? ".secret" : ""}`, secret && badge("secret"), isNewSection && h("h3", name), text);
}

function details(chunk) {
  const { slug, places, form = [] } = chunk;
  const row = ([label, shown], makeForm) => {
    const content = h("span.grow", shown.length ? shown : h("span.muted", "None"));
    return [label, mayEdit(chunk) ? [editable(label.toLowerCase(), content, makeForm)] : shown];
  };
  const tags = joined(chunk.tags.map((tag) => h("a", { href: address("browse", { tag }) }, tag)));
  const unset = form.filter(({ value }) => !value);
  const addField = () => inDialog("Add a field", forms.newFieldForm(slug, unset));
  const rows = [
    row(aliases(chunk), () =>
      forms.listForm(
        [slug],
        "Aliases",
        chunk.aliases.map(({ name }) => name),
      ),
    ),
    row(["Place", joined(places.map(chunkLink))], () => forms.placeForm([slug], places.length > 0)),
    ...chunk.fields.map((shown, at) => row(shown, () => forms.fieldForm(slug, form[at]))),
    ...linkRows(chunk.links.filter(({ label }) => label !== "Location")),
    row(["Tags", tags], () => forms.listForm([slug], "Tags", chunk.tags)),
    ["Canon", capital(chunk.canon)],
    ["Era", chunk.era],
  ];
  return h(
    ".card.stack",
    particulars(rows),
    mayEdit(chunk) && unset.length > 0 && h(".row", button("Add a field", addField, ".small")),
  );
}

function surroundings(chunk) {
  const listed = (words, name) => {
    const more = chunk.counts[name] - chunk[name].length;
    return (
      chunk[name].length > 0 &&
      section(words, h("p.links", joined(chunk[name].map(chunkLink)), more > 0 && ` and ${number(more)} more`))
    );
  };
  const graph = neighbourGraph(chunk);
  const paths = (title, lines) =>
    lines.length > 0 &&
    section(
      title,
      lines.map((line) => h("p.path", pathText(line))),
    );
  return [
    details(chunk),
    graph && section("Neighbours", graph),
    listed("More about it", "clusters"),
    listed("Linked from", "backlinks"),
    paths("Sources", chunk.sources),
    paths("File", chunk.path ? [chunk.path] : []),
  ];
}
