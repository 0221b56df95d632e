// Search. Text from the world is only ever set as textContent.
"use strict";

const RESULTS_AT_A_TIME = 30;

// Without case, accents or apostrophes, and with any other punctuation as a space.
const fold = (text) =>
  text.normalize("NFKD").replace(/[\u0300-\u036f'’‘`ʼ]/g, "").replace(/[\p{P}\s]+/gu, " ").trim().toLowerCase();

function element(tag, text, ...children) {
  const made = Object.assign(document.createElement(tag), { textContent: text });
  made.append(...children);
  return made;
}

let entries;

function loadEntries() {
  entries ??= new Promise((resolve) => {
    const script = Object.assign(document.createElement("script"), { src: `${root.dataset.root}assets/search-index.js` });
    script.onload = () =>
      resolve(window.searchIndex.map((e) => ({ ...e, names: [e.name, ...e.aliases].map(fold), folded: e.lines.map(fold) })));
    document.head.append(script);
  });
  return entries;
}

function scoreOf(entry, words) {
  let score = entry.names.includes(words.join(" ")) ? 20 : 0;
  for (const word of words) {
    if (entry.names.some((name) => ` ${name}`.includes(` ${word}`))) score += 5;
    else if (entry.names.some((name) => name.includes(word))) score += 2;
    else if (entry.folded.some((line) => line.includes(word))) score += 1;
    else return 0;
  }
  return score + 1 / (entry.name.length + 1);
}

function resultOf(entry, words) {
  const wanted = words.find((word) => !entry.names[0].includes(word)) ?? "";
  const line = entry.lines[entry.folded.findIndex((each) => each.includes(wanted))] ?? entry.lines[0] ?? "";
  const link = element("a", "", element("strong", entry.name), element("small", entry.kind), element("p", line));
  link.href = root.dataset.root + entry.href;
  return element("li", "", link);
}

function showResults(list, found, words) {
  list.append(...found.slice(0, RESULTS_AT_A_TIME).map((entry) => resultOf(entry, words)));
  const rest = found.slice(RESULTS_AT_A_TIME);
  if (!rest.length) return;
  const more = element("li", "", element("button", `More (${rest.length} left)`));
  more.addEventListener("click", () => {
    showResults(list, rest, words);
    more.nextElementSibling.firstChild.focus();
    more.remove();
  });
  list.append(more);
}

function setUpSearch(input, list) {
  async function search() {
    const all = await loadEntries();
    const words = fold(input.value).split(" ").filter(Boolean);
    const scored = words.length ? all.map((entry) => [scoreOf(entry, words), entry]).filter(([score]) => score) : [];
    list.replaceChildren(...(scored.length ? [] : [Object.assign(element("li", "Nothing found."), { className: "none" })]));
    showResults(list, scored.sort((a, b) => b[0] - a[0]).map(([, entry]) => entry), words);
    list.hidden = !words.length;
  }
  input.addEventListener("input", search);
  input.addEventListener("focus", search);
  document.addEventListener("click", (event) => (list.hidden ||= !event.composedPath().includes(input.parentNode)));
  document.addEventListener("keydown", (event) => {
    const stops = [input, ...list.querySelectorAll("a, button")];
    const at = stops.indexOf(document.activeElement);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "/" && at !== 0) input.focus();
    else if (step && at >= 0) stops[at + step]?.focus();
    else if (event.key === "Enter" && at === 0) search().then(() => list.querySelector("a")?.click());
    else if (event.key === "Escape") list.hidden = true;
    else return;
    event.preventDefault();
  });
}

setUpSearch(document.getElementById("search"), document.getElementById("results"));
