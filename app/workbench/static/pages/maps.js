// Maps: one map with its pins, and a panel for the chosen pin.

import { get, world } from "../api.js";
import { change, isChanging } from "../changes.js";
import { fill, h } from "../dom.js";
import { inDialog } from "../forms.js";
import { address, remember } from "../routes.js";
import {
  badge,
  button,
  choice,
  empty,
  filler,
  heading,
  importLink,
  listKeys,
  markCurrent,
  searchBox,
} from "../widgets.js";
import { count, number } from "../words.js";
import { MapView } from "./map-view.js";
import { newPinForm, pinPanel, pinValues } from "./pin.js";

const PINS_LISTED = 150;

export default async function maps(values) {
  const all = (await get("maps")).maps;
  if (!all.length) {
    const words = world.players
      ? "No map has been revealed to the players."
      : "Import a map, and each place on it becomes a chunk with a pin.";
    return { title: "Maps", content: empty("maps", "No maps yet", words, !world.players && importLink()) };
  }
  const { slug } = all.find((map) => map.slug === values.slug) ?? all.find((map) => map.orphans) ?? all[0];
  let chart = await get("map", { slug });
  let [wanted, chosen] = ["", Number(values.pin)];
  let isBehind = false;

  const [lead, list, panel] = [h("span"), h(".list"), h(".pin-panel")];
  const move = (pin, x, y) => change("pins/move", { ...pinValues(pin), x, y }, `Moved ${pin.name}.`);
  const place = (x, y) => inDialog("Add a pin", newPinForm(slug, x, y));
  const view = new MapView(chart, world.players ? { choose } : { choose, move, place });
  const showPanel = filler(panel, (pin) => pin && pinPanel(pin));
  function choose(pin) {
    if (isBehind) dispatchEvent(new Event("worldchange"));
    chosen = pin?.number;
    remember({ slug, pin: chosen });
    view.mark(pin);
    markCurrent(list, list.querySelector(`[data-number="${chosen}"]`));
    return showPanel(pin);
  }
  const showList = () =>
    fill(
      list,
      pinRows(chart.pins, wanted, (pin) => choose(pin).then(() => view.bringIntoSight(pin))),
    );
  function draw() {
    const orphans = chart.pins.filter((pin) => pin.status === "orphan").length;
    fill(
      lead,
      count(chart.pins.length, "pin"),
      orphans > 0 && [", ", h("strong.danger", count(orphans, "orphan"))],
      world.players ? "" : ". Drag a pin to move it.",
    );
    view.setPins(chart.pins);
    showList();
    return choose(chart.pins.find((pin) => pin.number === chosen));
  }
  async function refresh() {
    const before = chart.pins.length;
    const fresh = await get("map", { slug }).catch(() => null);
    if (!fresh) return dispatchEvent(new Event("hashchange"));
    isBehind = view.isHeld || isChanging(); // a pin on its way would jump back
    if (isBehind) return;
    chart = fresh;
    if (chart.pins.length < before) chosen = undefined; // the number now means another pin
    return draw();
  }
  await draw();

  const named = (map) => [map.slug, map.orphans ? `${map.name} (${count(map.orphans, "orphan")})` : map.name];
  const picker =
    all.length > 1 && choice("Map", all.map(named), slug, (to) => (location.hash = address("maps", { slug: to })));
  const find = searchBox("Find a pin", "", (text) => {
    wanted = text.toLowerCase();
    showList();
  });
  const about = h("a.button", { href: address("chunk", { slug }) }, "About this map");
  const content = h(
    ".page.full",
    heading(chart.name, lead, picker, !world.players && button("Add a pin", () => view.askWhere()), about),
    chart.pictureFault && h("p.note.danger", `The picture cannot be shown, because ${chart.pictureFault}.`),
    h(".split.map", view.element, h(".side", find, list, panel)),
  );
  return { title: chart.name, content, refresh, keys: { ...listKeys(list), ...view.keys } };
}

/** Orphans first. */
function pinRows(pins, wanted, choose) {
  const found = pins.filter((pin) => pin.name.toLowerCase().includes(wanted));
  found.sort(
    (a, b) =>
      (b.status === "orphan") - (a.status === "orphan") || a.name.localeCompare(b.name, "en", { numeric: true }),
  );
  const row = (pin) =>
    h(
      "button.pick",
      { "data-number": pin.number, onclick: () => choose(pin) },
      h("span.grow", h("span", pin.name)),
      pin.secret && badge("secret"),
      pin.status !== "linked" && badge(pin.status),
    );
  const more = found.length - PINS_LISTED;
  if (!found.length) return h("p.nothing", pins.length ? "No pin has that name." : "This map has no pins.");
  return [
    found.slice(0, PINS_LISTED).map(row),
    more > 0 && h("p.nothing", `${number(more)} more; search to find them.`),
  ];
}
