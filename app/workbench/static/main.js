// The frame: draws the page that the address names, and keeps it up with the world.
//
// A page is an async function of the address's values. It gives {title, content}, and may add `keys`, and a
// `refresh` to call in place of being drawn again when the world changes.

import { get, setView, world } from "./api.js";
import { guardChanges, isChanging } from "./changes.js";
import { fill, h, keepingFocus } from "./dom.js";
import { icon } from "./icons.js";
import { dismiss, undoByKey } from "./messages.js";
import browse from "./pages/browse.js";
import chunk from "./pages/chunk.js";
import health from "./pages/health.js";
import history from "./pages/history.js";
import importing from "./pages/importing.js";
import maps from "./pages/maps.js";
import review from "./pages/review.js";
import table from "./pages/table.js";
import timeline from "./pages/timeline.js";
import { address, claimFor, route } from "./routes.js";
import { empty } from "./widgets.js";
import { capital, count, number } from "./words.js";

const PAGES = { import: importing, review, maps, browse, health, history, timeline, table, chunk };
const MENU = ["import", "review", "maps", "browse", "health", "history", "timeline", "table"];
const FOR_PLAYERS = ["maps", "browse", "timeline", "chunk"];
const REPEATING = /^(Arrow|[jk+=-]$)/; // a key held down must not answer questions unseen
const WATCH_MS = 2000;
const TYPING_MS = 800;

const byId = (id) => document.getElementById(id);
const main = document.querySelector("main");
let shown = {};
let drawings = 0;
let typingUntil = 0;

async function draw({ isArrival = false } = {}) {
  const turn = ++drawings;
  claimFor(world.players);
  const { page, values } = route();
  if (!Object.hasOwn(PAGES, page) || (world.players && !FOR_PLAYERS.includes(page))) {
    return location.replace(address(world.chunks || world.players ? "browse" : "import"));
  }
  drawFrame();
  main.setAttribute("aria-busy", "true");
  const drawn = await PAGES[page](values).catch((error) => ({
    title: "Not found",
    content: empty("alert", "This cannot be shown", error.message, h("a.button", { href: "#/browse" }, "Browse")),
  }));
  if (turn !== drawings) return;
  shown = drawn;
  document.title = `${drawn.title} · ${world.name}`;
  fill(main, drawn.content).removeAttribute("aria-busy");
  if (isArrival) {
    main.scrollTop = 0;
    (main.querySelector("[data-first-focus]") ?? main).focus({ preventScroll: true });
  }
}

function drawFrame() {
  const current = route().page === "chunk" ? "browse" : route().page;
  const entry = (page) =>
    h(
      "a",
      { href: address(page), "aria-current": page === current && "page" },
      icon(page),
      h("span", capital(page)),
      page === "review" && world.reviews > 0 && h("span.count", number(world.reviews)),
    );
  fill(byId("pages"), MENU.filter((page) => !world.players || FOR_PLAYERS.includes(page)).map(entry));
  byId("world-name").textContent = world.name;
  byId("world-name").title = world.folder;
  byId("world-size").textContent = world.players ? "For the players" : count(world.chunks, "chunk");
  byId("players").checked = world.players;
  byId("players-banner").hidden = !world.players;
}

/** Resolves to whether the world has changed since the last look. */
async function look() {
  const known = world.version;
  try {
    Object.assign(world, await get("state"));
    byId("offline").hidden = true;
  } catch (error) {
    byId("offline").hidden = error.status === 400;
    if (error.status === 400) {
      fill(main, empty("alert", "The world cannot be read", error.message));
      [shown, world.version] = [{}, undefined];
    }
    return false;
  }
  return world.version !== known;
}

async function catchUp({ always = false } = {}) {
  if ((!(await look()) && !always) || isChanging()) return; // the last change to be sent ends here again
  await keepingFocus(() => {
    drawFrame();
    return shown.refresh && !main.hasAttribute("aria-busy") ? shown.refresh() : draw();
  });
}

async function watch() {
  try {
    if (!document.hidden && !isChanging()) await catchUp();
  } finally {
    setTimeout(watch, WATCH_MS);
  }
}

function setPlayers(players) {
  setView(players);
  fill(main); // no secret stays on the screen while the players' page loads
  document.title = world.name;
  shown = {};
  dismiss();
  draw();
}

function setDark(dark) {
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  byId("dark").checked = dark;
}

function search() {
  const box = main.querySelector("input[type=search]");
  if (box) box.select();
  else location.hash = address("browse", { focus: "search" });
}

const KEYS = {
  ...Object.fromEntries(MENU.map((page, at) => [at + 1, () => (location.hash = address(page))])),
  "/": search,
  "?": () => byId("keys").showModal(),
  p: () => setPlayers(!world.players),
  u: () => isChanging() || undoByKey(),
};

/** Typing that runs on after its form has closed is still typing, until it pauses. */
function isTyping({ target, key, timeStamp }) {
  const isInForm = target.closest("form, input:not([type=checkbox]), select");
  if (!isInForm && (key.length > 1 || timeStamp > typingUntil)) return false;
  typingUntil = key === "Escape" ? 0 : timeStamp + TYPING_MS;
  return true;
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (isTyping(event)) {
    if (event.key === " " && event.target.matches(".edit")) event.preventDefault();
    if (event.key === "Escape" && !event.defaultPrevented) main.focus();
    return;
  }
  if (event.defaultPrevented || document.querySelector("dialog[open]")) return;
  if (event.repeat && !REPEATING.test(event.key)) return;
  const action = shown.keys?.[event.key] ?? KEYS[event.key];
  if (action) {
    event.preventDefault();
    action(event);
  }
});
addEventListener("hashchange", () => draw({ isArrival: true }));
guardChanges(() => catchUp({ always: true }));
addEventListener("worldchange", () => catchUp({ always: true }));
// A file that misses the drop zone would otherwise replace the page.
for (const name of ["dragover", "drop"]) addEventListener(name, (event) => event.preventDefault());
byId("players").onchange = (event) => setPlayers(event.target.checked);
byId("dark").onchange = (event) => {
  localStorage.setItem("dark", event.target.checked);
  setDark(event.target.checked);
};
byId("show-keys").onclick = KEYS["?"];
byId("close-keys").onclick = () => byId("keys").close();

window.history.replaceState(window.history.state, "", `/${location.hash}`); // the token is in a cookie now
setDark(JSON.parse(localStorage.getItem("dark")) ?? matchMedia("(prefers-color-scheme: dark)").matches);
if (await look()) draw({ isArrival: true });
setTimeout(watch, WATCH_MS);
