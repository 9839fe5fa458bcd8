/** Builds DOM without parsing HTML, so text stays text and a strict CSP is content. */

export type Child = Node | string | false | null | undefined;
export type Attributes = Record<string, string | number | boolean | undefined>;

function fill<E extends Element>(element: E, attributes: Attributes | string, children: Child[]): E {
  const all = typeof attributes === 'string' ? { class: attributes || undefined } : attributes;
  for (const [name, value] of Object.entries(all)) setAttribute(element, name, value);
  setChildren(element, ...children);
  return element;
}

/** A string in place of the attributes is the class. */
export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Attributes | string = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

export function picture(viewBox: string, className: string, ...children: Child[]): SVGElement {
  return svg('svg', { viewBox, class: className, 'aria-hidden': 'true' }, ...children);
}

export function icon(path: string): SVGElement {
  return picture('0 0 24 24', 'icon', svg('path', { d: path }));
}

export function button(attributes: Attributes | string, onClick: () => void, ...children: Child[]): HTMLButtonElement {
  const element = h('button', attributes, ...children);
  element.type = 'button';
  element.addEventListener('click', onClick);
  return element;
}

export function setChildren(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** Writes only a change. `false` and `undefined` remove the attribute. */
export function setAttribute(element: Element, name: string, value: Attributes[string]): void {
  const text = value === false || value === undefined ? null : value === true ? '' : String(value);
  if (element.getAttribute(name) === text) return;
  if (text === null) element.removeAttribute(name);
  else element.setAttribute(name, text);
}

export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

/** Until the signal is aborted. Gives the means to switch the styles off. */
export function adoptStyles(root: ShadowRoot, css: string, signal: AbortSignal): { disabled: boolean } {
  // A sheet serves only the document that made it.
  const Sheet = root.ownerDocument.defaultView?.CSSStyleSheet;
  if (!Sheet || !root.adoptedStyleSheets) {
    // Safari before 16.4.
    const style = root.appendChild(h('style', '', css));
    signal.addEventListener('abort', () => style.remove());
    return style;
  }
  const sheet = new Sheet();
  sheet.replaceSync(css);
  // Safari 16.4 may give nothing when the list of sheets is spread.
  root.adoptedStyleSheets.push(sheet);
  signal.addEventListener('abort', () => {
    const place = root.adoptedStyleSheets.indexOf(sheet);
    if (place >= 0) root.adoptedStyleSheets.splice(place, 1);
  });
  return sheet;
}
