import { type Block, raggedRow } from './block';
import { nearestDouble } from './decimal';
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

/**
 * Splits lines at every delimiter, and reads their numbers in the same pass, without making strings. Quotes are
 * left to csv-parse: a field's when its text is wanted, and all the lines' if a split may have been inside them.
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
    this.marks = Int32Array.from(layout.marks, (mark) =>
      mark === undefined || mark === layout.delimiter ? -1 : mark.charCodeAt(0),
    );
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
    let rows = 0;
    let line = firstLine;
    for (let at = 0; at < bytes.length; line++) {
      const start = at;
      const fields = this.splitRow(bytes, start, rows);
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
    for (let at = start; at < end; at++) {
      if (bytes[at] > SPACE && bytes[at] !== this.delimiter && bytes[at] !== QUOTE) return false;
    }
    return true;
  }

  /** Reads fields up to the line's end or the header's width, and returns how many; −1 at an unpaired quote. */
  private splitRow(bytes: Buffer, start: number, row: number): number {
    const { delimiter, marks, plain, starts } = this;
    const width = marks.length;
    let at = start;
    let field = 0;
    starts[row * (width + 1)] = start;
    for (;;) {
      let byte = bytes[at];
      while (byte === SPACE) byte = bytes[++at];
      // Signs are random, so they are handled without a branch.
      const negative = +(byte === MINUS);
      at += negative;
      const first = at;
      let head = 0;
      let tail = 0;
      let tailDigits = 0;
      let markAt = -1;
      for (const mark = marks[field]; ; at++) {
        byte = bytes[at];
        const digit = byte - ZERO;
        if (digit >>> 0 > 9) {
          if (byte !== mark || markAt >= 0) break;
          markAt = at;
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
