// The parts of a chunk, as its page, a review and a plan all show them.

import { h } from "./dom.js";
import { badge, chunkLink } from "./widgets.js";

export function particulars(rows) {
  const given = rows.filter(([, value]) => value?.length);
  return (
    given.length > 0 &&
    h(
      "dl.particulars",
      given.map(([label, value]) => [h("dt", label), h("dd", value)]),
    )
  );
}

export function aliases(chunk) {
  return ["Also called", joined(chunk.aliases.map((alias) => [alias.name, alias.secret && badge("secret")]))];
}

/** One row for each kind of link. */
export function linkRows(links) {
  const shown = (link) => [chunkLink(link), link.note && ` (${link.note})`, link.secret && badge("secret")];
  return [...Map.groupBy(links, (link) => link.label)].map(([label, group]) => [label, joined(group.map(shown))]);
}

export function facts(list, { most = Infinity } = {}) {
  const more = list.length > most && h("li.muted", `and ${list.length - most} more`);
  return (
    list.length > 0 &&
    h(
      "ul.facts",
      list.slice(0, most).map((fact) => h("li", factLine(fact))),
      more,
    )
  );
}

export function factLine({ text, labels, session, source, locator, changes = [] }, { cited = false } = {}) {
  return [
    h("span", text),
    labels.map(badge),
    session !== "" && badge(`session ${session}`),
    changes.map((line) => h("small", line)),
    cited && source && h("cite", { title: source }, [source.split("/").pop(), locator].filter(Boolean).join(", ")),
  ];
}

/** Lines that open with `+`, `-` or a space, and `@@` between runs of them. */
export function diff(lines) {
  const line = (text) => (text.startsWith("@@") ? h("hr") : h({ "+": "ins", "-": "del" }[text[0]] ?? "span", text));
  return h(".diff", { role: "group", "aria-label": "Changes", tabindex: 0 }, lines.map(line));
}

export function joined(parts) {
  return parts.flatMap((part, at) => (at ? [", ", part] : [part]));
}
