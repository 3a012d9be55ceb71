// Changes the page in place, since an element that is made anew loses the focus and is read again.

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | number | boolean} value
 */
export function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/**
 * Gives a parent one child for each value, keeping those that it has.
 * @template T
 * @param {Element} parent
 * @param {T[]} values
 * @param {(index: number) => HTMLElement} make
 * @param {(child: HTMLElement, value: T, index: number) => void} update
 */
export function fill(
  parent,
  values,
  make,
  update = (child, value) => setText(child, String(value)),
) {
  while (parent.children.length > values.length) parent.lastElementChild?.remove();
  values.forEach((value, index) => {
    const child = parent.children[index] ?? parent.appendChild(make(index));
    update(/** @type {HTMLElement} */ (child), value, index);
  });
}

/**
 * @param {string} className
 * @param {() => void} [press]
 */
export function newButton(className, press) {
  const button = Object.assign(document.createElement("button"), { type: "button", className });
  if (press) button.addEventListener("click", press);
  return button;
}

/** @param {Element | null | undefined} element */
export function isShown(element) {
  return Boolean(
    element?.isConnected && element !== document.body && element.getClientRects().length,
  );
}
