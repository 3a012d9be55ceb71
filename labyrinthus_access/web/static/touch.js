// A finger, a mouse or a screen reader on the board's squares.

/** @import { Send } from "./types.js" */

/** A browser may follow a finger's tap with a click, this much later at most. */
const CLICK_DELAY = 700;

/** @param {EventTarget | null} target */
function spotOf(target) {
  return target instanceof HTMLElement ? target.dataset.spot : undefined;
}

/**
 * A finger hears each square that it comes to. A tap selects a move, and a second one makes it.
 * A click, which is also what a screen reader's double tap gives, makes it at once.
 * @param {HTMLElement} spots
 * @param {Send} send
 * @param {(spot: string) => "selected" | "move" | "plain"} standing What a spot means just now.
 */
export function takeTouches(spots, send, standing) {
  /** @type {string | undefined} */
  let under;
  /** @type {string | undefined} */
  let tapped;
  let [moved, lifted] = [false, -Infinity];

  /** @param {PointerEvent} event */
  const isFinger = (event) => event.pointerType === "touch" && event.isPrimary && event.width > 0;

  /** @param {PointerEvent} event */
  const follow = (event) => {
    const name = spotOf(document.elementFromPoint(event.clientX, event.clientY));
    if (name === under) return;
    moved ||= event.type === "pointermove";
    under = name;
    if (name) send({ type: "spot", name, how: "over" });
  };

  spots.addEventListener("pointerdown", (event) => {
    if (!isFinger(event)) return;
    [under, moved] = [undefined, false];
    follow(event);
  });
  spots.addEventListener("pointermove", (event) => isFinger(event) && follow(event));
  spots.addEventListener("pointerup", (event) => {
    if (!isFinger(event)) return;
    const name = moved ? undefined : under;
    const again = name !== undefined && name === tapped && standing(name) === "selected";
    [tapped, lifted] = [again ? undefined : name, event.timeStamp];
    if (name && standing(name) !== "plain")
      send({ type: "spot", name, how: again ? "click" : "tap" });
  });
  spots.addEventListener("click", (event) => {
    const name = spotOf(event.target);
    if (name && event.timeStamp - lifted > CLICK_DELAY) send({ type: "spot", name, how: "click" });
  });
  spots.addEventListener(
    "contextmenu",
    (event) => event.pointerType === "touch" && event.preventDefault(),
  );
}
