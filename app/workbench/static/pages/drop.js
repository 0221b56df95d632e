// The first step of an import: drop, choose or paste.

import { complain } from "../messages.js";
import { h } from "../dom.js";
import { chosenFiles, droppedFiles, pastedFile } from "../files.js";
import { icon } from "../icons.js";
import { button, heading } from "../widgets.js";

export function dropView(begin, saved) {
  const lead = "You will see what it becomes before anything is written. Your files are only read.";
  return h(".page.narrow", heading("Import", lead), dropZone(begin), pasteForm(begin), saved);
}

function dropZone(begin) {
  const picker = (attributes) =>
    h("input", { type: "file", hidden: true, onchange: (event) => begin(chosenFiles(event.target)), ...attributes });
  const [files, folder] = [picker({ multiple: true }), picker({ webkitdirectory: true })];
  const zone = h(
    ".drop",
    {
      ondragover: () => zone.classList.add("over"),
      ondragleave: () => zone.classList.remove("over"),
      ondrop(event) {
        zone.classList.remove("over");
        droppedFiles(event.dataTransfer).then(begin, complain);
      },
    },
    icon("import"),
    h("h2", "Drop files or a folder here"),
    h(
      "p",
      "Vaults and wikis, PDFs and Word files, spreadsheets, stat blocks, maps, session transcripts, or a zip of them all.",
    ),
    h(
      ".row",
      button("Choose a folder", () => folder.click(), ".primary"),
      button("Choose files", () => files.click()),
    ),
    files,
    folder,
  );
  return zone;
}

function pasteForm(begin) {
  const text = h("textarea", {
    rows: 6,
    required: true,
    "aria-label": "Text to import",
    placeholder: "A list of ships, a stat block, last night’s notes…",
  });
  const title = h("input.grow", { "aria-label": "Title", placeholder: "Title (optional)", maxlength: 60 });
  async function onsubmit(event) {
    event.preventDefault();
    begin([await pastedFile(text.value, title.value)]);
  }
  return h(
    "form.stack",
    { onsubmit },
    h("h2.label", "Or paste text"),
    text,
    h(".row", title, h("button.button", "Preview")),
  );
}
