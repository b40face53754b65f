import fc from "fast-check";
import * as v from "valibot";
import { expect, it } from "vitest";
import { formatBackup, MOST_BACKUP_BYTES, parseBackup } from "./format.ts";

const schemas = [{ name: "photos", schema: v.object({ name: v.string(), jpeg: v.instance(Uint8Array) }) }];
const photo = (name, jpeg) => ({ collection: "photos", id: name, version: 1, value: { name, jpeg } });
const sample = formatBackup({ records: [photo("cat", Uint8Array.of(255, 216, 0))], damaged: [] });

it("reads back any text and any bytes", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), fc.uint8Array(), (name, jpeg) => {
      const backup = { records: [photo(name, jpeg)], damaged: [{ key: ["photos", name], record: jpeg }] };
      expect(parseBackup(formatBackup(backup), schemas)).toEqual(backup);
    }),
  );
});

it.each(
  [
    ["cut short", sample.slice(0, -9)],
    ["not a Tilecade backup", "1 2 3/4 5 6/7 8 0"],
    ["newer version", sample.replace('"version":3', '"version":4')],
    ["belongs to none of its players", sample.replace('{"collection"', '{"player":"ben","collection"')],
    ["Update Tilecade", sample.replace('"version":1', '"version":2')],
    ['holds "films"', sample.replace('"photos"', '"films"')],
    ["This backup is damaged: record 1 (photos): name", sample.replace('"name":"cat"', '"name":7')],
    ["limit of 400 MB", sample.padEnd(MOST_BACKUP_BYTES + 1)],
  ].map(([cause, text]) => ({ cause, read: () => parseBackup(text, schemas) })),
)("says $cause", ({ cause, read }) => {
  expect(read).toThrow(cause);
});
