// Keeps pins and labels from covering each other.

const DOT = 18; // the side of the square that a pin needs
const LABEL = { height: 18, padding: 10, longest: 170, font: "500 11.5px" };
const CELL = 64;
const ruler = document.createElement("canvas").getContext("2d");

/**
 * `spots` are {x, y, name, alone} in pixels, the most important first. Each gets `bunch`, the later spots that it
 * stands for, or else `hidden`; and `side`, the side on which its label has room, if any. `sight` is what is in view.
 */
export function layOutPins(spots, sight) {
  ruler.font = `${LABEL.font} ${getComputedStyle(document.body).fontFamily}`;
  const taken = new Room();
  for (const spot of spots) {
    const dot = { left: spot.x - DOT / 2, top: spot.y - DOT / 2, width: DOT, height: DOT, spot };
    const under = !spot.alone && taken.under(dot);
    Object.assign(spot, { hidden: Boolean(under), bunch: [] });
    if (under) under.spot.bunch.push(spot);
    else taken.add(dot);
  }
  for (const spot of spots.filter(({ hidden, name }) => !hidden && name)) {
    const width = Math.min(ruler.measureText(spot.name).width + LABEL.padding, LABEL.longest) + 1;
    const { height } = LABEL;
    const sides = {
      right: [spot.x + DOT / 2, spot.y - height / 2],
      left: [spot.x - DOT / 2 - width, spot.y - height / 2],
      above: [spot.x - width / 2, spot.y - DOT / 2 - height],
      below: [spot.x - width / 2, spot.y + DOT / 2],
    };
    const boxes = Object.entries(sides).map(([side, [left, top]]) => ({ side, left, top, width, height }));
    const free = boxes.find((box) => holds(sight, box) && !taken.under(box));
    if (free) taken.add(free);
    spot.side = free?.side;
  }
}

const holds = (outer, box) =>
  box.left >= outer.left &&
  box.top >= outer.top &&
  box.left + box.width <= outer.left + outer.width &&
  box.top + box.height <= outer.top + outer.height;

/** Boxes that only touch do not overlap, whatever rounding makes of their edges. */
const overlap = (a, b) =>
  Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left) > 0.01 &&
  Math.min(a.top + a.height, b.top + b.height) - Math.max(a.top, b.top) > 0.01;

/** Boxes filed by the cells of a grid, so that a map with thousands of pins is quick. */
class Room {
  #cells = new Map();

  add(box) {
    for (const cell of cellsUnder(box)) this.#cells.set(cell, [...(this.#cells.get(cell) ?? []), box]);
  }

  under(box) {
    return cellsUnder(box)
      .flatMap((cell) => this.#cells.get(cell) ?? [])
      .find((other) => overlap(box, other));
  }
}

function cellsUnder({ left, top, width, height }) {
  const cells = [];
  for (let column = Math.floor(left / CELL); column * CELL <= left + width; column++) {
    for (let row = Math.floor(top / CELL); row * CELL <= top + height; row++) cells.push(`${column},${row}`);
  }
  return cells;
}
