/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]> & {[aria: `aria-${string}`]: string}} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    // Firefox before 119 knows these as attributes only.
    if (name === "role" || name.startsWith("aria-")) element.setAttribute(name, String(value));
    else Object.assign(element, { [name]: value });
  }
  element.append(...children);
  return element;
}

/**
 * An element that the page is known to have.
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export const find = (selector, within = document) => /** @type {HTMLElement} */ (within.querySelector(selector));

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export const findAll = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/**
 * Sets an attribute or, for null, removes it. One that is right already is not touched, which spares the browser work.
 * @param {Element} element
 * @param {string} name
 * @param {string | null} value
 */
export function setAttribute(element, name, value) {
  if (element.getAttribute(name) === value) return;
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

/** @type {(element: Element, text: string) => void} */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Makes `old` like `fresh` in place, so that focus and scrolling stay where they are.
 * @param {Node} old
 * @param {Node} fresh
 */
export function morph(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()]))
    setAttribute(old, name, fresh.getAttribute(name));
  fresh.childNodes.forEach((child, index) => {
    const present = old.childNodes[index];
    if (!present) old.append(child.cloneNode(true));
    else if (present.nodeName === child.nodeName) morph(present, child);
    else present.replaceWith(child.cloneNode(true));
  });
  while (old.childNodes.length > fresh.childNodes.length) old.lastChild?.remove();
  const { value } = /** @type {HTMLInputElement} */ (fresh);
  if ((old instanceof HTMLInputElement || old instanceof HTMLSelectElement) && old.value !== value) old.value = value;
}

/** @param {string} html */
export const parsePage = (html) => new DOMParser().parseFromString(html, "text/html");

/** @param {() => void} task */
export const afterNextFrame = (task) => requestAnimationFrame(() => setTimeout(task));
