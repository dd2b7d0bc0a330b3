// Elements are built, never parsed, so a game's text can only ever be text.

export const byId = (id) => document.getElementById(id);

export function html(tag, attributes, ...children) {
  return dressed(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes, ...children) {
  return dressed(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Children may be nested in arrays, and any that is false or empty is left out.
    If the focus was in the old children, it goes to whatever now stands in its place. */
export function fill(element, ...children) {
  const focusable = () => [...element.querySelectorAll("button, a[href], input, select")];
  const focused = element.contains(document.activeElement) ? focusable().indexOf(document.activeElement) : -1;
  const fragment = new DocumentFragment();
  for (const child of children.flat(Infinity)) if (child) fragment.append(child);
  element.replaceChildren(fragment);
  if (focused >= 0) (focusable()[focused] ?? focusable().at(-1) ?? element).focus({ preventScroll: true });
  return element;
}

function dressed(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (name === "style") for (const pair of Object.entries(value)) element.style.setProperty(...pair);
    else element.setAttribute(name, value);
  }
  return children.length ? fill(element, children) : element;
}

export const counted = (count, one, several = `${one}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? one : several}`;

export function emptyView(heading, ...words) {
  return html("div", { class: "empty" }, html("h2", {}, heading), html("p", {}, words));
}
