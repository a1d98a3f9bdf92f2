import type { Key } from '../../interpreter/index.js';
import './caps.css';
import { untabbedButton, make } from '../dom.js';
import { isModifier, type Keys } from './keys.js';
import type { KeyLayout } from './layout.js';
import { legendsOf } from './legends.js';
import { onGrip } from './pointers.js';

interface Special {
  /** As it is printed, with a line break where the cap has one. */
  readonly label: string;
  /** The PC's key for it. */
  readonly host: string;
  /** What it is, if the label does not say. */
  readonly name?: string;
}

const SPECIALS = new Map<string, Special>(
  Object.entries({
    esc: { label: 'ESC', host: '~ Esc' },
    tab: { label: 'TAB', host: '~ Tab' },
    alt: { label: 'ALT', host: '~ ⌫' },
    help: { label: 'HELP', host: 'F10' },
    'line-feed': { label: 'LINE\nFEED', host: '~ Enter' },
    'no-scroll': { label: 'NO\nSCROLL', host: '~ Space' },
    up: { label: '▲', host: '', name: 'Cursor up' },
    down: { label: '▼', host: '', name: 'Cursor down' },
    left: { label: '◀\ufe0e', host: '', name: 'Cursor left' },
    right: { label: '▶\ufe0e', host: '', name: 'Cursor right' },
    'crsr-down': { label: 'CRSR\n↑↓', host: '~ ↓' },
    'crsr-right': { label: 'CRSR\n←→', host: '~ →' },
    f1: { label: 'F1 F2', host: 'F1 F2' },
    f3: { label: 'F3 F4', host: 'F3 F4' },
    f5: { label: 'F5 F6', host: 'F9 F6' },
    f7: { label: 'F7 F8', host: 'F7 F8' },
    home: { label: 'CLR\nHOME', host: 'Home' },
    del: { label: 'INST\nDEL', host: 'Ins ⌫' },
    stop: { label: 'RUN\nSTOP', host: 'Esc' },
    return: { label: 'RETURN', host: 'Enter' },
    space: { label: '', host: '', name: 'Space' },
    shift: { label: 'SHIFT', host: '| or PgUp' },
    commodore: { label: 'C=', host: '` or End', name: 'Commodore' },
    control: { label: 'CTRL', host: '~ or PgDn', name: 'Control' },
    restore: { label: 'RESTORE', host: 'Esc+PgUp', name: 'RUN STOP with RESTORE' },
  } satisfies Partial<Record<Key | 'restore', Special>>),
);

const HOST_CHARACTERS: Partial<Record<string, string>> = { '←': '_', '↑': '^', '£': '\\' };

export function capRow(row: string, capFor: (name: string) => HTMLElement): HTMLElement {
  const caps = row.split(' ').map((entry) => {
    const [name, width = '1'] = entry.split(/×(?=\d)/);
    const cap = name === '' ? make('span', {}) : capFor(name);
    cap.style.flexGrow = width;
    return cap;
  });
  return make('div', { className: 'cap-row' }, ...caps);
}

export function keyCap(name: string, keys: Keys, layout: KeyLayout): HTMLElement {
  const special = SPECIALS.get(name);
  const { label, host } = layout.renamed[name] ??
    special ?? {
      label: name === 'π' ? name : name.toUpperCase(),
      host: HOST_CHARACTERS[name],
    };
  const cap = untabbedButton(
    special ? 'cap special' : 'cap',
    special?.name ?? '',
    make('span', { className: 'label' }, label),
  );
  cap.dataset.key = name;
  if (name === 'restore') onGrip(cap, () => ({ release: () => keys.restore() }));
  else wire(cap, name, keys, layout);
  if (host) cap.append(make('kbd', { className: 'host' }, host));
  return cap;
}

function wire(cap: HTMLElement, name: string, keys: Keys, layout: KeyLayout): void {
  const stroke = (SPECIALS.has(name) ? undefined : layout.keystrokeNamed(name)) ?? { key: name as Key };
  const { key } = stroke;
  if (layout.hasLegends && !stroke.shift)
    cap.append(make('span', { className: 'legends' }, ...legendsOf(key)));
  onGrip(cap, (holder) => {
    keys.press(holder, stroke);
    return { release: () => keys.release(holder) };
  });
  const show = (): void => {
    cap.classList.toggle('down', keys.isDown(key));
    if (isModifier(key)) cap.setAttribute('aria-pressed', String(keys.modifiers.includes(key)));
  };
  keys.watch(show);
  show();
}

/** Tells the style sheet which legends the next key will type. Control overrides the other two. */
export function showModifier(board: HTMLElement, keys: Keys): void {
  keys.watch(() => (board.dataset.modifier = keys.modifiers.at(-1) ?? ''));
}
