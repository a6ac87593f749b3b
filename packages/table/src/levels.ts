import { shown } from './block';

/** Spellings with one key are probably one label typed twice. */
function looseKey(label: string): string {
  return label.toLowerCase().replace(/(?<=.)[.,;]$/, '');
}

/** The distinct labels of one column, in order of first appearance. */
export class Levels {
  readonly names: string[] = [];
  /** Where each first appears. */
  readonly places: string[] = [];
  /** By spelling in the file. */
  readonly codes = new Map<string, number>();
  private readonly byKey = new Map<string, { code: number; label: string }>();

  /** Takes a new spelling, with its `value` if it is a number. Returns its code, or what is wrong with it. */
  add(text: string, value: number, place: string): number | string {
    if (text.includes('\uFFFD')) return `${shown(text)} is not UTF-8 text. Save the file as "CSV UTF-8".`;
    const label = Number.isSafeInteger(value)
      ? String(value)
      : text
          .normalize('NFKC')
          .replace(/[\s\0]+/g, ' ')
          .trim();
    const key = Number.isNaN(value) ? looseKey(label) : String(value);
    let known = this.byKey.get(key);
    if (known === undefined) {
      known = { code: this.names.length, label };
      this.byKey.set(key, known);
      this.names.push(Number.isFinite(value) ? key : label);
      this.places.push(place);
    } else if (known.label !== label) {
      return (
        `${shown(text)} is nearly the label ${shown(known.label)} of ${this.places[known.code]}. ` +
        'Spell them alike if they are the same, or rename one if they differ.'
      );
    }
    this.codes.set(text, known.code);
    return known.code;
  }
}
