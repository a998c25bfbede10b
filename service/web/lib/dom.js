// Views describe the page with `h`, and `render` changes the DOM to match. Elements that stay are never
// replaced, so focus, selection and an IME's composition outlive every redraw. Strings only become text nodes.

const SVG = "http://www.w3.org/2000/svg";
const LIVE_PROPERTIES = ["value", "checked"];
const REDRAW_AFTER = ["onclick", "onchange", "ontoggle"];
const drawn = new WeakMap();

class Shape {
  constructor(selector, props, children) {
    const [tag, ...classes] = selector.split(".");
    const { key = "", ...rest } = props;
    this.tag = tag;
    this.name = `${selector} ${key}`;
    this.props = { ...rest, class: [...classes, props.class].flat().filter(Boolean).join(" ") || null };
    this.children = children;
  }
}

/** `h("p.note", {key, class, onclick, ...attributes}, ...children)`; the props may be left out.
 * `fault` on a field is a message that keeps its form from being sent. */
export function h(selector, ...children) {
  const props = children[0]?.constructor === Object ? children.shift() : {};
  return new Shape(selector, props, children);
}

/** `redraw` is called after each click, change or toggle that a shape handles, so a handler only changes the state. */
export function render(parent, children, redraw) {
  const existing = new Map([...parent.childNodes].map((node) => [drawn.get(node)?.id, node]));
  const counts = new Map();
  const shapes = children.flat(Infinity).filter((shape) => shape || shape === 0);
  const nodes = shapes.map((shape) => {
    const name = shape instanceof Shape ? shape.name : "";
    counts.set(name, (counts.get(name) ?? 0) + 1);
    const id = `${name} ${counts.get(name)}`;
    const node = existing.get(id) ?? create(parent, shape);
    update(node, shape, redraw);
    drawn.set(node, { id, props: shape.props });
    return node;
  });
  arrange(parent, nodes);
}

function create(parent, shape) {
  if (!(shape instanceof Shape)) return document.createTextNode("");
  const isSvg = shape.tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, shape.tag) : document.createElement(shape.tag);
}

function update(node, shape, redraw) {
  if (!(shape instanceof Shape)) {
    if (node.data !== String(shape)) node.data = shape;
    return;
  }
  const before = drawn.get(node)?.props ?? {};
  for (const name of Object.keys({ ...before, ...shape.props })) {
    const value = shape.props[name];
    if (name.startsWith("on")) node[name] = value && handler(value, REDRAW_AFTER.includes(name) && redraw);
    else if (before[name] !== value && !LIVE_PROPERTIES.includes(name)) set(node, name, value);
  }
  render(node, shape.children, redraw);
  for (const name of LIVE_PROPERTIES) {
    if (name in shape.props && node[name] !== shape.props[name]) node[name] = shape.props[name];
  }
}

// It returns nothing, because a handler that happened to return false would cancel its event.
const handler = (handle, redraw) => (event) => {
  handle(event);
  if (redraw) redraw();
};

function set(node, name, value) {
  if (name === "fault") node.setCustomValidity(value ?? "");
  else if (name.startsWith("aria-") && value != null) node.setAttribute(name, value);
  else if (value == null || value === false) node.removeAttribute(name);
  else node.setAttribute(name, value === true ? "" : value);
}

function arrange(parent, nodes) {
  const kept = new Set(nodes);
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    // Moving an element would blur it, so the others move around the one in focus.
    if (node === next || node.contains(document.activeElement)) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}
