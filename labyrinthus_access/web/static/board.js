// Draws the board, and lays a real button over each of its squares.

/** @import { Figure, Frame, Marks, Part, Seat, View } from "./types.js" */

import { byId, fill, newButton, setAttribute, setText } from "./dom.js";

const MOVE = { duration: 350, easing: "ease-in-out" };
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const [table, board, picture, spots] = ["table", "board", "picture", "spots"].map(byId);

/** @type {Map<string, SVGElement>} */
const looks = new Map();
/** @type {Map<string, {element: SVGElement, place: string}>} */
let drawn = new Map();
/** @type {Marks} */
let marks = { moves: [], commands: [], selected: "", cursor: "", exploring: false };
/** @type {string[]} */
let labels = [];
/** Whether the last input was on the board itself. */
let pointing = false;
let wasExploring = false;
addEventListener(
  "pointerdown",
  ({ target }) => (pointing = target instanceof Node && spots.contains(target)),
);
addEventListener("keydown", () => (pointing = false));

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 */
function svg(name, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) setAttribute(element, key, value);
  return element;
}

/** @param {Figure} figure */
function drawFigure(figure) {
  const element =
    "text" in figure
      ? Object.assign(svg("text", { x: figure.x, y: figure.y, "font-size": figure.size }), {
          textContent: figure.text,
        })
      : svg("path", { d: figure.path, ...(figure.width ? { "stroke-width": figure.width } : {}) });
  // A layer that the theme has no colour for is drawn in ink.
  element.style.setProperty("--paint", `var(--${figure.layer}, var(--ink))`);
  return element;
}

/** @param {Record<string, Figure[]>} shapes */
function learn(shapes) {
  const edition = Object.keys(shapes)[0].split(":")[0];
  for (const name of looks.keys()) if (!name.startsWith(`${edition}:`)) looks.delete(name);
  for (const [name, figures] of Object.entries(shapes)) {
    const group = svg("g");
    group.append(...figures.map(drawFigure));
    looks.set(name, group);
  }
}

/**
 * @param {SVGElement} element
 * @param {string | null} look
 */
function dress(element, look) {
  if (element.dataset.look === (look ?? "")) return;
  element.dataset.look = look ?? "";
  const shapes = looks.get(look ?? "");
  element.replaceChildren(...(shapes ? [shapes.cloneNode(true)] : []));
}

/** @param {Part[]} parts */
function drawParts(parts) {
  const before = drawn;
  drawn = new Map();
  for (const [key, look, x, y] of parts) {
    const [known, place] = [before.get(key), `translate(${x}px, ${y}px)`];
    const element = known?.element ?? svg("g");
    const sameGame = element.dataset.look?.split(":")[0] === look.split(":")[0];
    dress(element, look);
    element.style.transform = place;
    if (known && sameGame && known.place !== place && !stillness.matches) {
      element.animate({ transform: [known.place, place] }, MOVE);
    }
    drawn.set(key, { element, place });
  }
  for (const [key, { element }] of before) if (!drawn.has(key)) element.remove();
  [...drawn.values()].forEach(({ element }, index) => {
    if (picture.children[index] !== element)
      picture.insertBefore(element, picture.children[index] ?? null);
  });
}

/** @param {Frame} frame */
function layOut(frame) {
  const [left, top, width, height] = frame.box;
  const smallest = Math.min(...frame.spots.flatMap(([, , , , across, down]) => [across, down]));
  setAttribute(picture, "viewBox", frame.box.join(" "));
  table.style.setProperty("--ratio", String(width / height));
  board.style.setProperty("--spots-across", String(width / smallest));
  board.style.setProperty("--inset", `${100 * frame.inset}%`);
  const make = () => Object.assign(newButton(""), { tabIndex: -1 });
  fill(spots, frame.spots, make, (button, [name, beside, x, y, across, down]) => {
    button.classList.toggle("beside", beside);
    button.dataset.spot = name;
    Object.assign(button.style, {
      left: `${(100 * (x - left)) / width}%`,
      top: `${(100 * (y - top)) / height}%`,
      width: `${(100 * across) / width}%`,
      height: `${(100 * down) / height}%`,
    });
  });
}

function markSpots() {
  [.../** @type {HTMLCollectionOf<HTMLElement>} */ (spots.children)].forEach((button, index) => {
    const name = button.dataset.spot ?? "";
    setAttribute(button, "aria-label", labels[index] ?? name);
    button.classList.toggle("move", marks.moves.includes(name));
    button.classList.toggle("selected", name === marks.selected);
    button.classList.toggle("cursor", marks.exploring && name === marks.cursor);
  });
}

/** A zoomed board follows the cursor, the selected move, or else the player's piece. */
function followCursor() {
  const pane = byId("window");
  const name = (!marks.exploring && marks.selected) || marks.cursor;
  const spot = /** @type {HTMLElement | null} */ (
    spots.querySelector(`[data-spot="${CSS.escape(name)}"]`)
  );
  // It must not slide away from under a finger.
  if (!spot || pointing) return;
  // In a zoomed window, the board and the words don't both fit.
  if (marks.exploring) spot.scrollIntoView({ block: "nearest" });
  else if (wasExploring) document.activeElement?.scrollIntoView({ block: "nearest" });
  wasExploring = marks.exploring;
  if (document.documentElement.dataset.zoom === "1") return;
  pane.scrollTo(
    spot.offsetLeft + (spot.offsetWidth - pane.clientWidth) / 2,
    spot.offsetTop + (spot.offsetHeight - pane.clientHeight) / 2,
  );
}

/** @param {Seat[]} seats */
function showPlayers(seats) {
  const make = () => {
    const [item, words, name, standing] = ["li", "p", "b", "span"].map((tag) =>
      document.createElement(tag),
    );
    const box = { viewBox: "-110 -110 220 220", "aria-hidden": "true" };
    words.append(name, " ", standing);
    item.append(svg("svg", box), words, svg("svg", { ...box, class: "die" }));
    return item;
  };
  fill(byId("players"), seats, make, (item, seat) => {
    const [emblem, face] = item.querySelectorAll("svg");
    const [name, standing] = item.children[1].children;
    dress(emblem, seat.look);
    dress(face, seat.die);
    setText(name, seat.name);
    setText(standing, seat.standing);
    setAttribute(item, "aria-current", seat.turn);
  });
}

/** @param {string} spot */
export function standing(spot) {
  if (spot === marks.selected) return "selected";
  return marks.moves.includes(spot) || marks.commands.includes(spot) ? "move" : "plain";
}

/** After a new connection, the server sends every shape again, perhaps under names that were in use. */
export function forgetShapes() {
  looks.clear();
  for (const element of table.querySelectorAll("[data-look]")) element.removeAttribute("data-look");
}

/** @param {View} view */
export function showBoard(view) {
  if (view.shapes) learn(view.shapes);
  if (view.frame !== undefined) {
    table.hidden = !view.frame;
    byId("game").classList.toggle("playing", Boolean(view.frame));
  }
  if (view.frame) layOut(view.frame);
  if (view.parts) drawParts(view.parts);
  if (view.players) showPlayers(view.players);
  labels = view.labels ?? labels;
  marks = view.marks ?? marks;
  if (view.frame || view.labels || view.marks) markSpots();
  if (view.frame || view.marks || view.settings) followCursor();
}
