import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { settle } from "../../../test/support/solver.ts";
import { compile, createMemory, instantiate } from "../../puzzle/solver/problem/wasm.ts";
import { linePlan } from "../../puzzle/solver/proof/line-tables.ts";
import { patternPlan } from "../../puzzle/solver/proof/pattern-tables.ts";
import { smallViews } from "../../puzzle/solver/proof/views.ts";
import { cacheFolder, createTableCache } from "./table-cache.ts";

const TABLE = Uint8Array.from({ length: 300 }, (_, index) => index);

function setUp() {
  const folder = mkdtempSync(join(tmpdir(), "tilecade-cache-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return { folder, path: join(folder, "a.v1.table"), cache: createTableCache(folder, expect.unreachable) };
}

it.each([
  ["cut short", (file) => file.subarray(0, 200)],
  ["empty", () => ""],
  ["too long", (file) => Buffer.concat([file, file])],
  ["changed in one bit", (file) => file.with(100, file[100] ^ 1)],
  ["of another version", (file) => file.with(file.indexOf("1"), "2".charCodeAt(0))],
  ["another table's", (file) => file.with(file.indexOf(" a ") + 1, "b".charCodeAt(0))],
])("refuses a file that is %s, and replaces it", (_, damage) => {
  const { path, cache } = setUp();
  const bytes = new Uint8Array(TABLE.length);
  cache.write("a", TABLE);
  writeFileSync(path, damage(readFileSync(path)));
  expect(cache.read("a", bytes)).toBe(false);
  cache.write("a", TABLE);
  expect([cache.read("a", bytes), bytes]).toEqual([true, TABLE]);
});

it.each([
  ["its folder is a file", (folder) => writeFileSync(folder, "")],
  ["its file is a folder", (folder) => mkdirSync(join(folder, "a.v1.table"), { recursive: true })],
])("warns once and goes on when %s", (_, obstruct) => {
  const folder = join(setUp().folder, "tilecade");
  obstruct(folder);
  const warn = vi.fn();
  const cache = createTableCache(folder, warn);
  cache.write("a", TABLE);
  cache.write("a", TABLE);
  expect(cache.read("a", new Uint8Array(TABLE.length))).toBe(false);
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining(folder));
});

// If this fails, tables have changed: raise TABLE_VERSION, and add that version's files.
it.each([
  ["stm", patternPlan(smallViews, 16)],
  ["mtm", linePlan(2000)],
])("finds in kept files the %s tables that would be built today", (_, plan) => {
  const { folder, cache } = setUp();
  cpSync("test/fixtures/tables", folder, { recursive: true });
  const start = (code) => instantiate(compile(code), createMemory(64e6));
  const [{ name, bytes, build }] = plan({ width: 2, height: 4, gapHome: 7 }, start).tables;
  const kept = new Uint8Array(bytes);
  expect([cache.read(name, kept), kept]).toEqual([true, settle(build())]);
});

it.each([
  ["darwin", { XDG_CACHE_HOME: "/x" }, join("/x", "tilecade")],
  ["linux", { XDG_CACHE_HOME: "" }, join(homedir(), ".cache", "tilecade")],
  ["darwin", {}, join(homedir(), "Library", "Caches", "tilecade")],
  ["win32", { LOCALAPPDATA: "/local" }, join("/local", "tilecade", "Cache")],
])("chooses its folder on %s with %j", (platform, env, folder) => {
  expect(cacheFolder({ platform, env })).toBe(folder);
});

it("keeps within its size by deleting the tables that were used longest ago, and nothing else", () => {
  const { folder } = setUp();
  const cache = createTableCache(folder, expect.unreachable, 3.5 * TABLE.length);
  writeFileSync(join(folder, "notes.txt"), "mine");
  for (const [second, name] of ["a", "b", "c"].entries()) {
    cache.write(name, TABLE);
    utimesSync(join(folder, `${name}.v1.table`), second, second);
  }
  cache.read("a", new Uint8Array(TABLE.length));
  cache.write("d", TABLE);
  expect(readdirSync(folder).sort()).toEqual(["a.v1.table", "c.v1.table", "d.v1.table", "notes.txt"]);
});
