import { type Block, raggedRow } from './block';
import { leadingDigits, nearestDouble, POWERS, withDigits } from './decimal';
import type { Layout } from './layout';
import { unquote } from './split-quoted';

// The build writes an enum's numbers in place, where it would read a constant from memory at each use.
enum Byte {
  LF = 10,
  CR = 13,
  Space = 32,
  Quote = 34,
  Plus = 43,
  Minus = 45,
  Zero = 48,
  LowerE = 101,
}

/** Below these, more digits keep a whole number exact. */
enum Room {
  ForADigit = 9e14,
  ForFour = 9e11,
}

/** From inside quotes, the offset of the byte that ends the field; −1 unless the line's next quote closes it. */
function endOfQuoted(bytes: Buffer, inside: number, delimiter: number): number {
  let at = inside;
  for (; bytes[at] !== Byte.Quote; at++) if (bytes[at] === Byte.LF || bytes[at] === Byte.CR) return -1;
  let byte = bytes[++at];
  while (byte === Byte.Space) byte = bytes[++at];
  return byte === delimiter || byte === Byte.LF || byte === Byte.CR ? at : -1;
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
  /** By field and then row, with room for as many rows as `lines` has. */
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
      starts[rows * (width + 1)] = start;
      const short = this.takeShortNumbers(bytes, rows);
      const fields = short === width ? width : this.splitRow(bytes, view, rows, short);
      if (fields < 0) return undefined;
      at = starts[rows * (width + 1) + fields] - 1;
      const end = at;
      while (bytes[at] !== Byte.LF && bytes[at] !== Byte.CR) at++;
      const suspect = fields < width || at > end || Number.isNaN(plain[rows]);
      if (!suspect || !this.isBlank(bytes, start, at)) {
        if (fields < width || !this.isBlank(bytes, end, at)) {
          const text = bytes.toString('utf8', start, at);
          if (text.includes('"')) return undefined;
          throw raggedRow(this.layout, line, text.split(this.layout.delimiter).length, text);
        }
        lines[rows++] = line;
      }
      at += bytes[at] === Byte.CR && bytes[at + 1] === Byte.LF ? 2 : 1;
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
      if (value.charCodeAt(0) !== Byte.Quote) return value;
      if (value.indexOf('"', 1) === value.length - 1) return value.slice(1, -1).trim();
      unquoted[field] ??= unquote(
        Array.from({ length: rows }, (_, other) => written(other, field)),
        layout,
        lines,
      );
      return unquoted[field].get(value) as string;
    };
    const column = (field: number): Float64Array =>
      plain.subarray(field * lines.length, field * lines.length + rows);
    return { rows, lines, nextLine, plain: column, text };
  }

  private isBlank(bytes: Buffer, start: number, end: number): boolean {
    let quoted = false;
    for (let at = start; at < end; at++) {
      if (bytes[at] === Byte.Quote) quoted = !quoted;
      else if (bytes[at] > Byte.Space && (quoted || bytes[at] !== this.delimiter)) return false;
    }
    return !quoted;
  }

  /**
   * Reads a row's leading fields while they are bare numbers of at most nine digits, and returns how many.
   * Most files hold little else, and a loop this small is both twice as fast and compiled sooner.
   */
  private takeShortNumbers(bytes: Buffer, row: number): number {
    const { delimiter, marks, plain, starts } = this;
    const width = marks.length;
    const capacity = this.lines.length;
    const offsets = row * (width + 1);
    let at = starts[offsets];
    let field = 0;
    for (; field < width; field++) {
      const negative = +(bytes[at] === Byte.Minus);
      at += negative;
      const first = at;
      let whole = 0;
      let byte = bytes[at];
      for (; (byte - Byte.Zero) >>> 0 <= 9; byte = bytes[++at])
        whole = (Math.imul(whole, 10) + byte - Byte.Zero) | 0;
      let digits = at - first;
      let decimals = 0;
      if (byte !== delimiter && byte === marks[field]) {
        const markAt = at;
        for (byte = bytes[++at]; (byte - Byte.Zero) >>> 0 <= 9; byte = bytes[++at])
          whole = (Math.imul(whole, 10) + byte - Byte.Zero) | 0;
        decimals = at - markAt - 1;
        digits += decimals;
      }
      if (digits === 0 || digits > 9) break;
      if (byte !== delimiter && (field < width - 1 || (byte !== Byte.LF && byte !== Byte.CR))) break;
      plain[field * capacity + row] = (whole / POWERS[decimals]) * (1 - 2 * negative);
      starts[offsets + field + 1] = ++at;
    }
    return field;
  }

  /** Reads fields up to the line's end or the header's width, and returns how many; −1 at an unpaired quote. */
  private splitRow(bytes: Buffer, view: DataView, row: number, from: number): number {
    const { delimiter, marks, plain, starts } = this;
    const width = marks.length;
    const capacity = this.lines.length;
    let at = starts[row * (width + 1) + from];
    let field = from;
    const lastWord = bytes.length - 4;
    for (;;) {
      let byte = bytes[at];
      while (byte === Byte.Space) byte = bytes[++at];
      const open = at;
      const quoted = byte === Byte.Quote;
      if (quoted) byte = bytes[++at];
      // Signs are random, so they are handled without a branch.
      const negative = +(byte === Byte.Minus);
      at += negative;
      const first = at;
      let head = 0;
      let tail = 0;
      let tailDigits = 0;
      let markAt = -1;
      for (const mark = quoted || marks[field] !== delimiter ? marks[field] : -1; ; at++) {
        byte = bytes[at];
        const digit = byte - Byte.Zero;
        if (digit >>> 0 > 9) {
          if (byte !== mark || markAt >= 0) break;
          markAt = at;
          // The number of decimals varies, so they too are counted without a branch.
          for (let count = 4; count === 4 && at < lastWord && head < Room.ForFour; at += count) {
            const word = view.getInt32(at + 1, true);
            count = leadingDigits(word);
            head = withDigits(head, word, count);
          }
        } else if (head < Room.ForADigit) head = head * 10 + digit;
        else {
          tail = tail * 10 + digit;
          tailDigits++;
        }
      }
      let valid = at - first > (markAt < 0 ? 0 : 1);
      let exponent = markAt < 0 ? 0 : markAt + 1 - at;
      if ((byte | 32) === Byte.LowerE) {
        byte = bytes[++at];
        const sign = byte === Byte.Minus ? -1 : 1;
        if (byte === Byte.Minus || byte === Byte.Plus) byte = bytes[++at];
        const from = at;
        let power = 0;
        for (; (byte - Byte.Zero) >>> 0 <= 9; byte = bytes[++at]) power = (power * 10 + byte - Byte.Zero) | 0;
        valid &&= at > from && at < from + 4;
        exponent += sign * power;
      }
      if (quoted) {
        valid &&= byte === Byte.Quote;
        // A number holds no quote, so the search for the closing one starts after it.
        const end = endOfQuoted(bytes, at, delimiter);
        at = end < 0 ? open : end;
        byte = bytes[at];
      }
      let quotes = 0;
      for (; byte !== delimiter && byte !== Byte.LF && byte !== Byte.CR; byte = bytes[++at]) {
        valid &&= byte === Byte.Space;
        if (byte === Byte.Quote) quotes++;
      }
      if (quotes % 2 === 1) return -1;
      plain[field * capacity + row] = valid
        ? (1 - 2 * negative) * nearestDouble(head, tail, tailDigits, exponent)
        : Number.NaN;
      starts[row * (width + 1) + ++field] = ++at;
      if (byte !== delimiter || field === width) return field;
    }
  }
}
