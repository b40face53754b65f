import {
  closeSync,
  mkdirSync,
  openSync,
  readdirSync,
  readvSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import { crc32 } from "node:zlib";
import { messageOf } from "../../core/errors.ts";
import { TABLE_VERSION } from "../../puzzle/solver/proof/large-tables.ts";
import type { TableStore } from "../../puzzle/solver/proof/tables.ts";

// A file is one line of text, with the version, the table's name and a checksum, and then the table. Whoever writes
// a file writes the same bytes, and a half-written one fails its checksum, so processes need no lock.

export function cacheFolder({ env, platform }: Pick<NodeJS.Process, "env" | "platform"> = process): string {
  if (env.XDG_CACHE_HOME && isAbsolute(env.XDG_CACHE_HOME)) return join(env.XDG_CACHE_HOME, "tilecade");
  if (platform === "win32" && env.LOCALAPPDATA) return join(env.LOCALAPPDATA, "tilecade", "Cache");
  return join(homedir(), platform === "darwin" ? "Library/Caches" : ".cache", "tilecade");
}

const MOST_BYTES = 1e9;

/** Never throws. The first table that cannot be kept is reported to `warn`. */
export function createTableCache(
  folder: string,
  warn: (message: string) => void,
  mostBytes = MOST_BYTES,
): TableStore {
  const pathOf = (name: string): string => join(folder, `${name}.v${TABLE_VERSION}.table`);
  let hasWarned = false;
  return {
    read(name, bytes) {
      try {
        if (!readTable(pathOf(name), name, bytes)) return false;
      } catch {
        return false;
      }
      markUsed(pathOf(name));
      return true;
    },
    write(name, bytes) {
      try {
        mkdirSync(folder, { recursive: true });
        makeRoom(folder, mostBytes - bytes.length - headingOf(name, new Uint8Array()).length);
        writeTable(pathOf(name), name, bytes);
      } catch (error) {
        if (!hasWarned)
          warn(`The tables cannot be kept, and will be built again next time: ${messageOf(error)}`);
        hasWarned = true;
      }
    },
  };
}

/** Many disks keep no time of access, so the time of change stands for it. */
function markUsed(path: string): void {
  try {
    utimesSync(path, new Date(), new Date());
  } catch {
    // A cache that can only be read is still of use.
  }
}

/** Deletes tables, the least recently used first, until the rest fit in `bytes`. */
function makeRoom(folder: string, bytes: number): void {
  const tables = readdirSync(folder)
    .filter((name) => /\.v\d+\.table$/.test(name))
    .flatMap((name) => {
      const path = join(folder, name);
      const stats = statSync(path, { throwIfNoEntry: false });
      return stats ? { path, size: stats.size, usedMs: stats.mtimeMs } : [];
    });
  let kept = 0;
  for (const { path, size } of tables.sort((a, b) => b.usedMs - a.usedMs)) {
    kept += size;
    if (kept > bytes) rmSync(path, { force: true });
  }
}

function headingOf(name: string, bytes: Uint8Array): Buffer {
  return Buffer.from(
    `tilecade table ${TABLE_VERSION} ${name} ${crc32(bytes).toString(16).padStart(8, "0")}\n`,
  );
}

function readTable(path: string, name: string, bytes: Uint8Array): boolean {
  const heading = headingOf(name, new Uint8Array());
  if (statSync(path).size !== heading.length + bytes.length) return false;
  const file = openSync(path, "r");
  try {
    readvSync(file, [heading, bytes]);
  } finally {
    closeSync(file);
  }
  return heading.equals(headingOf(name, bytes));
}

function writeTable(path: string, name: string, bytes: Uint8Array): void {
  rmSync(path, { force: true });
  const file = openSync(path, "w");
  try {
    writeFileSync(file, headingOf(name, bytes));
    writeFileSync(file, bytes);
  } catch (error) {
    // The disk may be full.
    rmSync(path, { force: true });
    throw error;
  } finally {
    closeSync(file);
  }
}
