// A map that pans and zooms, with pins that can be dragged.
//
// Zooming resizes the sheet rather than scaling it, so that pins and labels keep their size.

import { debounced, fill, h } from "../dom.js";
import { address } from "../routes.js";
import { layOutPins } from "./pin-layout.js";

const MARGIN = 28;
const ZOOM_STEP = 1.5;
const [LEAST_ZOOM, MOST_ZOOM] = [0.5, 40];
const PAN_STEP = 60;
const NUDGE = 4;
const DRAG_THRESHOLD = 4;
const BUNCH_ZOOM = 2.5;

const within = (value, least, most) => Math.min(most, Math.max(least, value));

export class MapView {
  #zoom = 1;
  #centre = { x: 0.5, y: 0.5 }; // the point of the map that is in the middle of the view
  #pins = new Map();
  #chosen;
  #bunches = new Set();
  #pointers = new Map();
  #nudged = new Set();

  constructor({ picture, frame }, { choose, move, place }) {
    Object.assign(this, { choose, move, place, ratio: frame[0] / frame[1], layer: h("div") });
    const onload = ({ target }) => {
      this.ratio = target.naturalWidth / target.naturalHeight || this.ratio;
      this.#layOut();
    };
    this.sheet = h(".sheet", picture && h("img", { src: picture, alt: "", draggable: "false", onload }), this.layer);
    const control = (sign, words, onclick) => h("button.button", { "aria-label": words, title: words, onclick }, sign);
    const zooms = { "+": () => this.#zoomBy(ZOOM_STEP), "-": () => this.#zoomBy(1 / ZOOM_STEP), 0: () => this.#fit() };
    const controls = h(
      ".zoom",
      { "data-repeats": true },
      control("+", "Zoom in", zooms["+"]),
      control("−", "Zoom out", zooms["-"]),
      control("⤢", "Fit", zooms[0]),
    );
    const inTheMiddle = h("button.button.small", { onclick: () => this.#placeAt(this.#centre) }, "In the middle");
    this.hint = h(".hint.row", { hidden: true }, "Click where the pin goes.", inTheMiddle);
    this.element = h(
      ".viewport",
      { onpointerdown: (event) => this.#grab(event), onwheel: (event) => this.#wheel(event) },
      this.sheet,
      controls,
      this.hint,
    );
    const arrow = (x, y) => (event) =>
      event.shiftKey ? this.#nudge(x * NUDGE, y * NUDGE) : this.#pan(-x * PAN_STEP, -y * PAN_STEP);
    this.keys = {
      ...zooms,
      "=": zooms["+"],
      Escape: () => (this.hint.hidden ? this.choose() : (this.hint.hidden = true)),
      ArrowLeft: arrow(-1, 0),
      ArrowRight: arrow(1, 0),
      ArrowUp: arrow(0, -1),
      ArrowDown: arrow(0, 1),
    };
    new ResizeObserver(() => this.#layOut()).observe(this.element);
  }

  /** Whether a pin is in the hand, and its new place not yet sent. */
  get isHeld() {
    return this.#nudged.size > 0 || [...this.#pointers.values()].some(({ isDrag }) => isDrag);
  }

  askWhere() {
    this.hint.hidden = false;
    this.hint.lastChild.focus();
  }

  #placeAt({ x, y }) {
    this.hint.hidden = true;
    this.place(within(x, 0, 1), within(y, 0, 1));
  }

  setPins(pins) {
    const placed = pins.filter((pin) => pin.x !== null && pin.y !== null);
    this.#pins = new Map(placed.map((pin) => [this.#marker(pin), pin]));
    for (const [marker, pin] of this.#pins) this.#put(marker, pin);
    fill(this.layer, [...this.#pins.keys()]);
    this.#sortLabels();
  }

  mark(pin) {
    this.#chosen?.classList.remove("chosen");
    this.#chosen = [...this.#pins].find(([, each]) => each === pin)?.[0];
    this.#chosen?.classList.add("chosen");
    this.#sortLabels();
  }

  bringIntoSight({ x, y }) {
    if (x === null || y === null || this.#zoom <= 1) return;
    this.#centre = { x, y };
    this.#layOut();
  }

  #marker(pin) {
    const ondblclick = () => pin.status === "linked" && (location.hash = address("chunk", { slug: pin.target }));
    return h(`.pin.${pin.status}`, { title: pin.name, ondblclick }, (pin.label || pin.target) && h("span", pin.name));
  }

  #put(marker, { x, y }) {
    Object.assign(marker.style, { left: `${100 * x}%`, top: `${100 * y}%` });
  }

  #size() {
    const { clientWidth, clientHeight } = this.element;
    const width =
      Math.max(1, Math.min(clientWidth - 2 * MARGIN, (clientHeight - 2 * MARGIN) * this.ratio)) * this.#zoom;
    return { width, height: width / this.ratio };
  }

  #layOut() {
    const { width, height } = this.#size();
    const left = this.element.clientWidth / 2 - this.#centre.x * width;
    const top = this.element.clientHeight / 2 - this.#centre.y * height;
    Object.assign(this.sheet.style, { width: `${width}px`, height: `${height}px`, translate: `${left}px ${top}px` });
    this.#sortLabelsSoon();
  }

  #fit() {
    [this.#zoom, this.#centre] = [1, { x: 0.5, y: 0.5 }];
    this.#layOut();
  }

  #pan(right, down) {
    const { width, height } = this.#size();
    this.#centre = { x: within(this.#centre.x - right / width, 0, 1), y: within(this.#centre.y - down / height, 0, 1) };
    this.#layOut();
  }

  /** The point that is `right` and `down` of the middle stays where it is. */
  #zoomBy(factor, right = 0, down = 0) {
    const before = this.#zoom;
    this.#zoom = within(before * factor, LEAST_ZOOM, MOST_ZOOM);
    const growth = 1 - this.#zoom / before;
    this.#pan(right * growth, down * growth);
  }

  #wheel(event) {
    event.preventDefault();
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const factor = Math.exp(-within(event.deltaY * (event.deltaMode ? 30 : 1), -120, 120) / 400);
    this.#zoomBy(factor, event.clientX - left - width / 2, event.clientY - top - height / 2);
  }

  #grab(start) {
    if (start.button || start.target.closest(".zoom, .hint")) return;
    const marker = this.hint.hidden ? start.target.closest(".pin") : null;
    const pin = this.#pins.get(marker);
    const pointer = { at: start, isDrag: Boolean(pin && this.move && !this.#bunches.has(marker)) };
    const listening = new AbortController();
    const listen = (name, act) =>
      addEventListener(name, (event) => event.pointerId === start.pointerId && act(event), {
        signal: listening.signal,
      });
    this.#pointers.set(start.pointerId, pointer);
    listen("pointermove", (event) => {
      const last = pointer.at;
      const [right, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
      if (last === start && Math.hypot(right, down) < DRAG_THRESHOLD) return;
      const other = [...this.#pointers.values()].find((each) => each !== pointer);
      pointer.at = event;
      if (pointer.isDrag) this.#shift(marker, right, down);
      else if (other) this.#zoomBy(apart(event, other.at) / apart(last, other.at));
      else this.#pan(right, down);
    });
    const release = (event) => {
      listening.abort();
      this.#pointers.delete(start.pointerId);
      if (pointer.at !== start) pointer.isDrag && this.move(pin, pin.x, pin.y);
      else if (event.type === "pointerup") this.#tap(event, marker);
    };
    listen("pointerup", release);
    listen("pointercancel", release);
  }

  #tap({ clientX, clientY }, marker) {
    const { left, top, width, height } = this.sheet.getBoundingClientRect();
    const spot = { x: (clientX - left) / width, y: (clientY - top) / height };
    // The click that follows a tap would otherwise land on the form that it opens.
    if (!this.hint.hidden) return addEventListener("click", () => this.#placeAt(spot), { once: true });
    if (!this.#bunches.has(marker) || this.#zoom === MOST_ZOOM) return this.choose(this.#pins.get(marker));
    this.#centre = spot;
    this.#zoomBy(BUNCH_ZOOM);
  }

  #shift(marker, right, down) {
    const { width, height } = this.#size();
    const pin = this.#pins.get(marker);
    this.#put(
      marker,
      Object.assign(pin, { x: within(pin.x + right / width, 0, 1), y: within(pin.y + down / height, 0, 1) }),
    );
  }

  #nudge(right, down) {
    if (!this.move || !this.#pins.has(this.#chosen)) return;
    this.#shift(this.#chosen, right, down);
    this.#nudged.add(this.#pins.get(this.#chosen));
    this.#moveSoon();
  }

  #moveSoon = debounced(() => {
    for (const pin of this.#nudged) this.move(pin, pin.x, pin.y);
    this.#nudged.clear();
  }, 500);
  #sortLabelsSoon = debounced(() => this.#sortLabels(), 80);

  /** Pins that would cover each other become one that bears their number. The chosen pin and orphans stay in sight. */
  #sortLabels() {
    const { width, height } = this.#size();
    const { clientWidth, clientHeight } = this.element;
    const [left, top] = [this.#centre.x * width - clientWidth / 2, this.#centre.y * height - clientHeight / 2];
    const spots = [...this.#pins].map(([marker, { x, y, name, status }]) => {
      const rank = marker === this.#chosen ? 2 : Number(status === "orphan");
      return { marker, x: x * width, y: y * height, name: marker.firstChild && name, rank, alone: rank > 0 };
    });
    layOutPins(
      spots.sort((a, b) => b.rank - a.rank),
      { left, top, width: clientWidth, height: clientHeight },
    );
    this.#bunches.clear();
    for (const { marker, hidden, side, bunch, alone } of spots) {
      const isBunch = bunch.length > 0 && !alone;
      if (isBunch) this.#bunches.add(marker);
      marker.hidden = hidden;
      Object.assign(marker.dataset, { side: side ?? "", bunch: isBunch ? bunch.length + 1 : "" });
    }
  }
}

const apart = (one, other) => Math.max(1, Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY));
