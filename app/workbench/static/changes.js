// Makes every change, and is the one guard against repeated and stale ones.
//
// Changes are sent one at a time, in the order in which they were asked for. Until the page shows what came of one,
// asking for it again does nothing. Nor does the second click of a double click, or Enter held down, since by then
// the button may stand for something else. A change to what has meanwhile gone is refused by the server.

import { post } from "./api.js";
import { complain, say } from "./messages.js";
import { capital } from "./words.js";

const unseen = new Set();
let queue = Promise.resolve();
let unsent = 0;
let redraw;

export const isChanging = () => unsent > 0;

/** `catchUp` resolves once the page shows the world as it is. */
export function guardChanges(catchUp) {
  redraw = catchUp;
  const once = (event) => {
    if (event.detail < 2 || !event.target.closest("button") || event.target.closest("[data-repeats]")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", once, { capture: true });
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
}

/** Resolves to the outcome, or to null if it was refused or a repeat. `said` words the outcome in place of its title. */
export function change(path, values, said) {
  const request = JSON.stringify([path, values]);
  if (unseen.has(request)) return Promise.resolve(null);
  unseen.add(request);
  unsent++;
  document.body.classList.add("busy");
  const outcome = queue.then(() => send(path, values, said));
  queue = outcome.then(settle).catch(complain);
  return outcome;
}

async function send(path, values, said) {
  try {
    const outcome = await post(path, values);
    announce(outcome, said, path !== "undo");
    return outcome;
  } catch (error) {
    complain(error);
    return null;
  } finally {
    unsent--;
  }
}

async function settle() {
  if (unsent) return;
  const sent = [...unseen];
  try {
    await redraw();
  } finally {
    for (const request of sent) unseen.delete(request);
    document.body.classList.toggle("busy", unseen.size > 0);
  }
}

export function announce({ ingest, changed, title, notices, offer, visible = [] }, said, isUndoable = true) {
  const told = visible.flatMap((news) => news.added.map((line) => `+ ${line.text}`));
  say(changed ? (said ?? `${capital(title)}.`) : "Nothing needed changing.", {
    lines: [...notices.map(capital), ...told],
    stays: Boolean(offer) || (notices.length > 0 && !title.startsWith("mended")),
    undo: ingest && isUndoable && (() => change("undo", { id: ingest }, "Undone.")),
    offer: offer && { ...offer, accept: () => change(offer.path, offer.values) },
  });
}
