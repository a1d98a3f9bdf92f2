import { RangeSet, StateEffect, StateField, type Text } from '@codemirror/state';
import { gutter, GutterMarker } from '@codemirror/view';
import { CHECKSUM_SCHEMES, type LineChecksum } from '../../interpreter/index.js';
import { make } from '../dom.js';

export const setChecksums = StateEffect.define<readonly LineChecksum[]>();

class ChecksumMarker extends GutterMarker {
  constructor(readonly checksum: string) {
    super();
  }

  override eq({ checksum }: ChecksumMarker): boolean {
    return checksum === this.checksum;
  }

  override toDOM(): Node {
    return document.createTextNode(this.checksum);
  }
}

function markersOf(sums: readonly LineChecksum[], doc: Text): RangeSet<ChecksumMarker> {
  const shown = sums.filter(({ line }) => line <= doc.lines);
  return RangeSet.of(
    shown.map(({ line, checksum }) => new ChecksumMarker(checksum).range(doc.line(line).from)),
    true,
  );
}

/** A row loses its checksum as soon as it is changed, so that a stale one is never compared with the page. */
const markers = StateField.define<RangeSet<ChecksumMarker>>({
  create: () => RangeSet.empty,
  update(old, { effects, changes, docChanged, startState: { doc }, newDoc }) {
    for (const effect of effects) if (effect.is(setChecksums)) return markersOf(effect.value, newDoc);
    if (!docChanged) return old;
    return old.update({ filter: (from) => !changes.touchesRange(from, doc.lineAt(from).to) }).map(changes);
  },
});

export const checksumGutter = [
  markers,
  gutter({ class: 'pane-checksums', markers: ({ state }) => state.field(markers) }),
];

export function schemeChooser(): HTMLSelectElement {
  const options = CHECKSUM_SCHEMES.map(({ name, description, confirmed }) =>
    make('option', { value: name, title: description }, confirmed ? name : `${name} (unconfirmed)`),
  );
  return make('select', {}, make('option', { value: '' }, 'none'), ...options);
}
