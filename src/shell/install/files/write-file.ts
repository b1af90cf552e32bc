import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import stubbornFs from "stubborn-fs";
import { codeOf, realOrGiven, statOf } from "../../disk/path-probes";
import { backupsOf, nextBackupPath, type Refusal, type TextFile } from "./text-file";

/** The only module that changes the disk. */

const OWNER_MAY_WRITE = 0o200;
/** On Windows a virus scanner holds a new file for a moment, and the rename fails until it lets go. */
const LOCK_WAIT = { timeout: 2000 };

/** Makes a new file with the permissions and owner of `model`. */
function create(file: string, bytes: Uint8Array, model: fs.Stats | number): void {
  const descriptor = fs.openSync(file, "wx", typeof model === "number" ? model : 0o600);
  try {
    fs.writeFileSync(descriptor, bytes);
    if (typeof model !== "number") {
      const { uid, gid } = fs.fstatSync(descriptor);
      if (uid !== model.uid || gid !== model.gid) fs.fchownSync(descriptor, model.uid, model.gid);
      fs.fchmodSync(descriptor, model.mode & 0o777);
    }
    fs.fsyncSync(descriptor);
  } catch (error) {
    fs.rmSync(file, { force: true });
    throw error;
  } finally {
    fs.closeSync(descriptor);
  }
}

function backUp(file: string, bytes: Buffer, stats: fs.Stats): string {
  const same = backupsOf(file).find((backup) => backup.bytes?.equals(bytes));
  if (same) return same.path;
  const backup = nextBackupPath(file);
  create(backup, bytes, stats);
  return backup;
}

const stillHolds = (file: string, bytes: Buffer | undefined): boolean =>
  statOf(file) ? bytes?.equals(fs.readFileSync(file)) === true : bytes === undefined;

/** Replaces a file in one step, after backing it up. A link stays a link. `newMode` is for a file that is new. */
export function saveFile(file: TextFile, bytes: Uint8Array, newMode: number): { backup: string | undefined } | Refusal {
  const target = realOrGiven(file.path);
  const stats = statOf(target);
  // A rename would get past the file's own permissions.
  if (stats && !(stats.mode & OWNER_MAY_WRITE)) return { refusal: "is read-only" };
  const temporary = `${target}.${randomUUID()}.tmp`;
  try {
    fs.mkdirSync(path.dirname(target), { recursive: true });
    create(temporary, bytes, stats ?? newMode);
    const backup = stats && file.bytes && backUp(file.path, file.bytes, stats);
    // A running client rewrites its settings at any time.
    if (!stillHolds(target, file.bytes)) return { refusal: "was changed by another program just now" };
    stubbornFs.retry.renameSync(LOCK_WAIT)(temporary, target);
    return { backup };
  } catch (error) {
    return { refusal: `cannot be written (${codeOf(error)})` };
  } finally {
    if (statOf(temporary)) fs.rmSync(temporary);
  }
}
