// A run keeps a write-ahead log, so that readers never hold it up. At other times the database is one plain file.
import { statfsSync } from 'node:fs';
import { type Database, tryWithin } from './database';
import { sqliteCode } from './faults';

/** Linux's magic numbers of file systems that machines may share. FUSE is one, since sshfs hides behind it. */
const NETWORK_FILE_SYSTEMS = new Set(
  Object.values({
    nfs: 0x6969,
    smb: 0x517b,
    smb2: 0xfe534d42,
    cifs: 0xff534d42,
    lustre: 0x0bd00bd0,
    gpfs: 0x47504653,
    beegfs: 0x19830326,
    ceph: 0x00c36400,
    panfs: 0xaad7aaea,
    weka: 0x18031977,
    afs: 0x5346414f,
    kafs: 0x6b414653,
    gfs2: 0x01161970,
    ocfs2: 0x7461636f,
    plan9: 0x01021997,
    fuse: 0x65735546,
  }),
);

const JOURNAL_CHANGE_WAIT_MS = 1000;

/** Changing the journal needs the file to itself. While a reader is in the way, the other kind serves too. */
function tryJournal(db: Database, mode: 'WAL' | 'DELETE'): void {
  tryWithin(db, JOURNAL_CHANGE_WAIT_MS, () => db.pragma(`journal_mode = ${mode}`));
}

export function startLog(db: Database): void {
  // A write-ahead log needs memory that all its users share, which two machines do not have.
  if (NETWORK_FILE_SYSTEMS.has(statfsSync(db.name).type >>> 0)) db.pragma('journal_mode = DELETE');
  else tryJournal(db, 'WAL');
}

/** Without a log, a reader needs no right to write and leaves nothing behind. */
export function leaveAsOneFile(db: Database): void {
  try {
    tryJournal(db, 'DELETE');
  } catch (error) {
    // As on a full disk. What was committed is safe in the log.
    if (sqliteCode(error) === '') throw error;
  }
}
