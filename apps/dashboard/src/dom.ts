type Child = Node | string | false | null | undefined;

/** An element. Strings become text nodes, so nothing that users wrote is ever parsed as HTML. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export function button(label: string, onclick: () => void): HTMLButtonElement {
  return h('button', { type: 'button', onclick }, label);
}

/** A menu of `[value, label]` choices. */
export function menu(
  name: string,
  choices: [string, string][],
  chosen: string,
  choose: (value: string) => void,
): HTMLSelectElement {
  const options = choices.map(([value, label]) => h('option', { value, selected: value === chosen }, label));
  const select = h('select', { ariaLabel: name, onchange: () => choose(select.value) }, ...options);
  return select;
}

export function plainTable(header: string[], rows: string[][]): HTMLElement {
  const line = (tag: 'th' | 'td', cells: string[]): HTMLElement =>
    h('tr', {}, ...cells.map((cell) => h(tag, {}, cell)));
  const body = h('tbody', {}, ...rows.map((row) => line('td', row)));
  return h(
    'div',
    { className: 'scroll' },
    h('table', { className: 'plain' }, h('thead', {}, line('th', header)), body),
  );
}

export function download(name: string, parts: BlobPart[]): void {
  const href = URL.createObjectURL(new Blob(parts));
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const whole = (count: number): string => Math.round(count).toLocaleString('en-US');
