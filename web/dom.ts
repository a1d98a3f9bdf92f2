export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`The page has no ${kind.name} called ${id}`);
}

/** A string among the children is always text, never HTML. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function onClick(id: string, listener: () => void): void {
  byId(id, HTMLElement).addEventListener('click', listener);
}

/** A large button with a line about what it opens. */
export function card(title: string, about: string, onclick: () => void): HTMLButtonElement {
  return make('button', { className: 'card', onclick }, make('b', {}, title), make('span', {}, about));
}

/** `shortcut` is shown as its tooltip. */
export function button(label: string, onclick: () => void, shortcut?: string): HTMLButtonElement {
  return make('button', { type: 'button', onclick, ...(shortcut && { title: shortcut }) }, label);
}

/** A button that Tab passes by. Its text names it, and its title does if it has none. */
export function untabbedButton(
  className: string,
  title: string,
  ...children: (Node | string)[]
): HTMLButtonElement {
  return make('button', { className, tabIndex: -1, ...(title && { title }) }, ...children);
}

export function group(className: string, name: string, ...children: Node[]): HTMLElement {
  return make('div', { className, role: 'group', ariaLabel: name }, ...children);
}
