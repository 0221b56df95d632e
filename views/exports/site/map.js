// Zooms a map, and sets out its pins and labels so that none covers another.
"use strict";

const PIN = 26; // pixels across, with a margin
const MOST_ZOOM = 24;

const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const dotAt = (x, y) => ({ x: x - PIN / 2, y: y - PIN / 2, width: PIN, height: PIN });

// The nearest free spot on a spiral, for pins that no zoom would part.
function freeSpot(x, y, taken) {
  for (let step = 1; ; step++) {
    const reach = PIN * 0.5 * Math.sqrt(step);
    const dot = dotAt(x + reach * Math.cos(step * 2.4), y + reach * Math.sin(step * 2.4));
    if (!taken.some((other) => overlap(dot, other))) return dot;
  }
}

// A pin that would touch an earlier one joins it, and the two show as a count until a zoom parts them.
function placeDots(pins, sheet, mayJoin) {
  const dots = [];
  for (const pin of pins) {
    const [x, y] = [pin.x * sheet.width, pin.y * sheet.height];
    const wanted = dotAt(x, y);
    const met = dots.find((other) => overlap(wanted, other));
    pin.link.hidden = Boolean(met) && mayJoin;
    if (pin.link.hidden) {
      met.count += 1;
      continue;
    }
    const dot = met ? freeSpot(x, y, dots) : wanted;
    pin.link.style.translate = `${dot.x - wanted.x}px ${dot.y - wanted.y}px`;
    dots.push({ ...dot, pin, count: 1 });
  }
  for (const { pin, count } of dots) {
    pin.link.classList.toggle("several", count > 1);
    pin.link.firstChild.textContent = count > 1 ? `×${count}` : pin.number;
  }
  return dots;
}

// Each label takes the first free side of its pin. One that finds none shows when its pin is pointed at.
function placeLabels(dots, sheet) {
  const taken = [...dots];
  for (const { x, y, pin, count } of dots) {
    const { width, height } = pin.size;
    const [level, middle] = [y + (PIN - height) / 2, x + (PIN - width) / 2];
    const sides = [[x + PIN, level], [x - width, level], [middle, y - height], [middle, y + PIN]];
    const boxes = sides.map(([left, top]) => ({ x: left, y: top, width, height }));
    const inside = boxes.filter((box) => box.x >= 0 && box.y >= 0 && box.x + width <= sheet.width && box.y + height <= sheet.height);
    const free = count === 1 && inside.find((box) => !taken.some((other) => overlap(box, other)));
    const box = free || inside[0] || boxes[0];
    pin.link.classList.toggle("labelled", Boolean(free));
    pin.link.lastChild.style.translate = `${box.x - x - PIN / 2}px ${box.y - y - PIN / 2}px`;
    if (free) taken.push(free);
  }
}

function setUpMap(map) {
  const view = map.querySelector(".window");
  const sheet = map.querySelector(".sheet");
  const pins = [...map.querySelectorAll(".pin")].map((link) => ({
    link,
    number: link.firstChild.textContent,
    x: parseFloat(link.style.left) / 100,
    y: parseFloat(link.style.top) / 100,
    size: link.lastChild.getBoundingClientRect(),
  }));
  const fitting = Math.min(1, view.clientHeight / view.scrollHeight);
  let zoom = fitting;

  function zoomBy(factor, centre) {
    const x = centre?.x ?? (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth;
    const y = centre?.y ?? (view.scrollTop + view.clientHeight / 2) / view.scrollHeight;
    zoom = Math.min(MOST_ZOOM, Math.max(fitting, zoom * factor));
    sheet.style.setProperty("--zoom", zoom);
    view.scrollTo(x * view.scrollWidth - view.clientWidth / 2, y * view.scrollHeight - view.clientHeight / 2);
    const size = sheet.getBoundingClientRect();
    placeLabels(placeDots(centre ? [centre, ...pins.filter((pin) => pin !== centre)] : pins, size, zoom < MOST_ZOOM), size);
  }

  function findTarget() {
    const pin = pins.find(({ link }) => `#${link.id}` === location.hash);
    zoomBy(1, pin);
    while (pin?.link.classList.contains("several")) zoomBy(1.6, pin);
    if (pin) map.scrollIntoView({ block: "center" });
  }

  for (const pin of pins) {
    pin.link.addEventListener("click", (event) => {
      if (!pin.link.classList.contains("several")) return;
      event.preventDefault();
      zoomBy(2.5, pin);
    });
  }
  for (const button of map.querySelectorAll("[data-zoom]")) {
    button.addEventListener("click", () => zoomBy(Number(button.dataset.zoom)));
  }
  map.querySelector(".names")?.addEventListener("click", (event) => {
    event.currentTarget.setAttribute("aria-pressed", !map.classList.toggle("unnamed"));
  });
  view.addEventListener("pointermove", (event) => {
    if (event.buttons === 1 && event.pointerType === "mouse") view.scrollBy(-event.movementX, -event.movementY);
  });
  window.addEventListener("resize", () => zoomBy(1));
  window.addEventListener("hashchange", findTarget);
  findTarget();
}

window.addEventListener("load", () => document.querySelectorAll(".map").forEach(setUpMap));
