// Input files cross Redis in pieces, so that heartbeats on the same connection get through between them.
import { hash as hashOf } from 'node:crypto';
import PQueue from 'p-queue';
import type { Connection } from './connection';
import { fileKey } from './run-registry';

/** A file's key holds its length in so many digits, and then its bytes. */
const HEADER_BYTES = 16;
const PIECE_BYTES = { least: 2 ** 14, most: 2 ** 22 };
const PIECE_MS = 200;
const POLL_MS = 50;

/** The input files of one run, as one end sees them. They travel one at a time. */
export class FileTransfer {
  private pieceBytes = PIECE_BYTES.least;
  private readonly queue = new PQueue({ concurrency: 1 });
  private closed = false;

  constructor(
    private readonly connection: Connection,
    private readonly run: string,
  ) {}

  /** The header is sent at once, so a task sent after this call finds the file, or its beginning. */
  upload(hash: string, text: string): void {
    const { redis, fail } = this.connection;
    const [key, bytes] = [fileKey(this.run, hash), Buffer.from(text)];
    redis.set(key, String(bytes.length).padStart(HEADER_BYTES, '0')).catch(fail);
    const send = async (): Promise<void> => {
      for (let sent = 0; sent < bytes.length && !this.closed; ) {
        const piece = bytes.subarray(sent, sent + this.pieceBytes);
        await this.timed(redis.append(key, piece));
        sent += piece.length;
      }
    };
    this.queue.add(send).catch(fail);
  }

  download(hash: string): Promise<string> {
    const { connection } = this;
    const { redis } = connection;
    const key = fileKey(this.run, hash);
    return this.queue.add(async () => {
      const end = HEADER_BYTES + Number(await redis.getrange(key, 0, HEADER_BYTES - 1));
      const pieces: Buffer[] = [];
      for (let at = HEADER_BYTES; at < end && !this.closed; ) {
        if ((await redis.strlen(key)) < at) break;
        const piece = await this.timed(redis.getrangeBuffer(key, at, at + this.pieceBytes - 1));
        pieces.push(piece);
        at += piece.length;
        if (piece.length > 0) continue;
        // The coordinator is still sending it. A quick empty answer says nothing of the link's speed.
        this.pieceBytes = PIECE_BYTES.least;
        if (!(await connection.pause(POLL_MS))) break;
      }
      const bytes = Buffer.concat(pieces);
      if (hashOf('sha256', bytes) === hash) return bytes.toString();
      throw new Error('an input file in Redis is missing or damaged. Start the worker again.');
    });
  }

  /** Sizes the next piece by how long this one took. */
  private async timed<T>(piece: Promise<T>): Promise<T> {
    const started = performance.now();
    const answer = await piece;
    const size = this.pieceBytes * Math.min(2, PIECE_MS / (performance.now() - started));
    this.pieceBytes = Math.round(Math.max(PIECE_BYTES.least, Math.min(PIECE_BYTES.most, size)));
    return answer;
  }

  close(): void {
    this.closed = true;
  }
}
