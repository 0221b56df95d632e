// The one message that shows at a time: what came of a change, or why it was refused.

import { world } from "./api.js";
import { fill, h } from "./dom.js";

const SHOWN_MS = 9000;
const holder = document.getElementById("toasts");
let undoLatest = null;
let timer;

/** One that `stays` has something to read or answer, and waits to be closed. It may name secrets. */
export function say(words, { lines = [], stays, undo, offer } = {}) {
  if (world.players) return;
  const message = h(
    ".toast",
    h(".row", h("span.grow", words), undo && h("button", { onclick: undo }, "Undo"), closer()),
    lines.length > 0 &&
      h(
        "ul",
        { tabindex: 0 },
        lines.map((line) => h("li", line)),
      ),
    offer && h(".row", h("span.grow", offer.question), h("button", { onclick: offer.accept }, offer.answer)),
  );
  show(message, stays);
  undoLatest = undo;
}

/** An open dialog would cover the message, so it takes the words itself. */
export function complain(error) {
  const inDialog = document.querySelector("dialog[open] .refusal");
  if (inDialog) fill(inDialog, error.message);
  else show(h(".toast.danger", { role: "alert" }, h(".row", h("span.grow", error.message), closer())));
}

export function dismiss() {
  undoLatest = null;
  fill(holder);
}

export function undoByKey() {
  if (undoLatest) undoLatest();
}

const closer = () => h("button.close", { "aria-label": "Close this message", onclick: dismiss }, "×");

function show(message, stays) {
  const expire = () => {
    undoLatest = null;
    if (message.matches(":hover, :focus-within")) timer = setTimeout(expire, SHOWN_MS);
    else if (!stays) dismiss();
  };
  dismiss();
  fill(holder, message);
  clearTimeout(timer);
  timer = setTimeout(expire, SHOWN_MS);
}
