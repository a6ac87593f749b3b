import { type Block, raggedRow } from './block';
import { fourDigits, nearestDouble } from './decimal';
import type { Layout } from './layout';
import { unquote } from './split-quoted';

const LF = 10;
const CR = 13;
const SPACE = 32;
const QUOTE = 34;
const PLUS = 43;
const MINUS = 45;
const ZERO = 48;
const LOWER_E = 101;
/** Below this, one more digit keeps a whole number exact. */
const ROOM_FOR_A_DIGIT = 9e14;
const ROOM_FOR_FOUR = 9e11;

/** From inside quotes, the offset of the byte that ends the field; −1 unless the line's next quote closes it. */
function endOfQuoted(bytes: Buffer, inside: number, delimiter: number): number {
  let at = inside;
  for (; bytes[at] !== QUOTE; at++) if (bytes[at] === LF || bytes[at] === CR) return -1;
  let byte = bytes[++at];
  while (byte === SPACE) byte = bytes[++at];
  return byte === delimiter || byte === LF || byte === CR ? at : -1;
}

/**
 * Splits lines into fields, and reads their numbers in the same pass, without making strings. It takes a pair of
 * quotes around a field. Any other quotes are left to csv-parse: a field's when its text is wanted, and all the
 * lines' if a split may have been inside them.
 */
export class PlainSplitter {
  private readonly delimiter: number;
  /** By field, the byte of its decimal mark, or −1. */
  private readonly marks: Int32Array;
  private plain = new Float64Array(0);
  /** By row, the offset of each field and then of the byte after the last field's end. */
  private starts = new Int32Array(0);
  private lines = new Float64Array(0);

  constructor(private readonly layout: Layout) {
    this.delimiter = layout.delimiter.charCodeAt(0);
    this.marks = Int32Array.from(layout.marks, (mark) => mark?.charCodeAt(0) ?? -1);
  }

  /** `bytes` ends with a line end. The block is valid until the next call; undefined if quotes are in the way. */
  split(bytes: Buffer, firstLine: number): Block | undefined {
    const width = this.marks.length;
    // A row takes at least one byte per field.
    const capacity = Math.floor(bytes.length / width) + 1;
    if (this.lines.length < capacity) {
      this.plain = new Float64Array(capacity * width);
      this.starts = new Int32Array(capacity * (width + 1));
      this.lines = new Float64Array(capacity);
    }
    const { plain, starts, lines } = this;
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    let rows = 0;
    let line = firstLine;
    for (let at = 0; at < bytes.length; line++) {
      const start = at;
      const fields = this.splitRow(bytes, view, start, rows);
      if (fields < 0) return undefined;
      at = starts[rows * (width + 1) + fields] - 1;
      const end = at;
      while (bytes[at] !== LF && bytes[at] !== CR) at++;
      const suspect = fields < width || at > end || Number.isNaN(plain[rows * width]);
      if (!suspect || !this.isBlank(bytes, start, at)) {
        if (fields < width || !this.isBlank(bytes, end, at)) {
          const text = bytes.toString('utf8', start, at);
          if (text.includes('"')) return undefined;
          throw raggedRow(this.layout, line, text.split(this.layout.delimiter).length, text);
        }
        lines[rows++] = line;
      }
      at += bytes[at] === CR && bytes[at + 1] === LF ? 2 : 1;
    }
    return this.blockOf(bytes, rows, line);
  }

  private blockOf(bytes: Buffer, rows: number, nextLine: number): Block {
    const { plain, starts, lines, layout } = this;
    const width = this.marks.length;
    const written = (row: number, field: number): string => {
      const at = row * (width + 1) + field;
      return bytes.toString('utf8', starts[at], starts[at + 1] - 1).trim();
    };
    const unquoted: Map<string, string>[] = [];
    const text = (row: number, field: number): string => {
      const value = written(row, field);
      if (value.charCodeAt(0) !== QUOTE) return value;
      if (value.indexOf('"', 1) === value.length - 1) return value.slice(1, -1).trim();
      unquoted[field] ??= unquote(
        Array.from({ length: rows }, (_, other) => written(other, field)),
        layout,
        lines,
      );
      return unquoted[field].get(value) as string;
    };
    const column = (field: number): Float64Array => {
      const values = new Float64Array(rows);
      for (let row = 0; row < values.length; row++) values[row] = plain[row * width + field];
      return values;
    };
    return { rows, lines, nextLine, plain: column, text };
  }

  private isBlank(bytes: Buffer, start: number, end: number): boolean {
    let quoted = false;
    for (let at = start; at < end; at++) {
      if (bytes[at] === QUOTE) quoted = !quoted;
      else if (bytes[at] > SPACE && (quoted || bytes[at] !== this.delimiter)) return false;
    }
    return !quoted;
  }

  /** Reads fields up to the line's end or the header's width, and returns how many; −1 at an unpaired quote. */
  private splitRow(bytes: Buffer, view: DataView, start: number, row: number): number {
    const { delimiter, marks, plain, starts } = this;
    const width = marks.length;
    let at = start;
    let field = 0;
    const lastWord = bytes.length - 4;
    starts[row * (width + 1)] = start;
    for (;;) {
      let byte = bytes[at];
      while (byte === SPACE) byte = bytes[++at];
      const open = at;
      const quoted = byte === QUOTE;
      if (quoted) byte = bytes[++at];
      // Signs are random, so they are handled without a branch.
      const negative = +(byte === MINUS);
      at += negative;
      const first = at;
      let head = 0;
      let tail = 0;
      let tailDigits = 0;
      let markAt = -1;
      for (const mark = quoted || marks[field] !== delimiter ? marks[field] : -1; ; at++) {
        byte = bytes[at];
        const digit = byte - ZERO;
        if (digit >>> 0 > 9) {
          if (byte !== mark || markAt >= 0) break;
          markAt = at;
          for (; at < lastWord && head < ROOM_FOR_FOUR; at += 4) {
            const four = fourDigits(view.getInt32(at + 1, true));
            if (four < 0) break;
            head = head * 1e4 + four;
          }
        } else if (head < ROOM_FOR_A_DIGIT) head = head * 10 + digit;
        else {
          tail = tail * 10 + digit;
          tailDigits++;
        }
      }
      let valid = at - first > (markAt < 0 ? 0 : 1);
      let exponent = markAt < 0 ? 0 : markAt + 1 - at;
      if ((byte | 32) === LOWER_E) {
        byte = bytes[++at];
        const sign = byte === MINUS ? -1 : 1;
        if (byte === MINUS || byte === PLUS) byte = bytes[++at];
        const from = at;
        let power = 0;
        for (; (byte - ZERO) >>> 0 <= 9; byte = bytes[++at]) power = (power * 10 + byte - ZERO) | 0;
        valid &&= at > from && at < from + 4;
        exponent += sign * power;
      }
      if (quoted) {
        valid &&= byte === QUOTE;
        // A number holds no quote, so the search for the closing one starts after it.
        const end = endOfQuoted(bytes, at, delimiter);
        at = end < 0 ? open : end;
        byte = bytes[at];
      }
      let quotes = 0;
      for (; byte !== delimiter && byte !== LF && byte !== CR; byte = bytes[++at]) {
        valid &&= byte === SPACE;
        if (byte === QUOTE) quotes++;
      }
      if (quotes % 2 === 1) return -1;
      plain[row * width + field] = valid
        ? (1 - 2 * negative) * nearestDouble(head, tail, tailDigits, exponent)
        : Number.NaN;
      starts[row * (width + 1) + ++field] = ++at;
      if (byte !== delimiter || field === width) return field;
    }
  }
}
