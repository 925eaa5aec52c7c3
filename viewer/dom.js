// Making the page's elements. Whatever comes from a map's data enters the page as text, never as markup.

/** @typedef {Node | string} Child */

/** @param {string} id */
const byId = id => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
const inputById = id => /** @type {HTMLInputElement} */ (byId(id));

/**
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {Partial<HTMLElementTagNameMap[Name]>} properties
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Name]}
 */
function element(name, properties, ...children) {
  const made = document.createElement(name);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/** @param {string} text */
const heading = text => element("h3", {}, text);

/** @param {Child[]} children */
const row = (...children) => element("div", { className: "row" }, ...children);

/** @param {Child[][]} rows */
const table = rows =>
  element("table", {}, ...rows.map(cells => element("tr", {}, ...cells.map(cell => element("td", {}, cell)))));

/** @param {string} text @param {() => unknown} onclick */
const button = (text, onclick) => element("button", { type: "button", name: text, onclick }, text);

/** @param {string} colour */
function chip(colour) {
  const made = element("span", { className: "chip" });
  made.style.background = colour;
  return made;
}

/** @param {number} rgb */
const colourOf = rgb => "#" + rgb.toString(16).padStart(6, "0");

/** @param {string} text */
function say(text) {
  byId("message").textContent = text;
}

/**
 * Fills an element anew. A control keeps the focus, and a fold stays open, if one of its name is there again.
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
function refill(parent, children) {
  /** @param {Element | null} control */
  const nameOf = control => control?.getAttribute("name") ?? control?.parentElement?.dataset.fold;
  const focused = parent.contains(document.activeElement) ? nameOf(document.activeElement) : undefined;
  const open = [...parent.querySelectorAll("details")].filter(fold => fold.open).map(fold => fold.dataset.fold);
  parent.replaceChildren(...children);
  for (const fold of parent.querySelectorAll("details")) fold.open = open.includes(fold.dataset.fold);
  for (const control of focused ? parent.querySelectorAll("[name], summary") : [])
    if (nameOf(control) === focused) /** @type {HTMLElement} */ (control).focus();
}

/** @param {string} name @param {Child[]} summary @param {Child[]} content */
function fold(name, summary, content) {
  const made = element("details", {}, element("summary", {}, ...summary), ...content);
  made.dataset.fold = name;
  return made;
}
