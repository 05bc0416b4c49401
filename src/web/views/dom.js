/** Builds and finds elements. Strings only ever become text nodes, never markup. */

/** @typedef {Record<string, string | number>} Attributes A name such as `--x` sets a CSS variable. */

/**
 * @template {HTMLElement | SVGElement} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("--")) {
      element.style.setProperty(name, String(value));
    } else {
      element.setAttribute(name, String(value));
    }
  }
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * A tag for fixed markup. It takes no `${values}`, so nobody's text can become markup.
 * @param {TemplateStringsArray} source
 * @returns {() => HTMLElement} builds it
 */
export const markup =
  ([text = ""]) =>
  () =>
    find(document.createRange().createContextualFragment(text), "*", HTMLElement);

/**
 * @param {() => void} action
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function button(action, attributes, ...children) {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", action);
  return element;
}

/**
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} type
 */
export function find(root, selector, type) {
  const element = root.querySelector(selector);
  if (!(element instanceof type)) {
    throw new TypeError(`The page has no ${type.name} at ${selector}.`);
  }
  return element;
}

/** @type {(root: ParentNode, name: string) => HTMLElement} */
export const part = (root, name) => find(root, `[data-part="${name}"]`, HTMLElement);

/** @type {(root: ParentNode, name: string, action: () => void) => void} */
export const onPress = (root, name, action) => part(root, name).addEventListener("click", action);

/**
 * One of the symbols in index.html.
 * @param {string} name
 */
export const icon = (name) =>
  svg("svg", { class: "icon", "aria-hidden": "true" }, svg("use", { href: `#icon-${name}` }));

/** Keeps a phone's keyboard from correcting the letters. */
export const AS_TYPED = {
  autocomplete: "off",
  autocapitalize: "characters",
  autocorrect: "off",
  spellcheck: "false",
};
