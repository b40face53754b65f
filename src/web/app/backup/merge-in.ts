import { createRandom, nextBelow } from "../../../core/random.ts";
import { inFixedOrder, jsonOf } from "../../platform/storage/merging.ts";
import type { Collection, Entry, Records } from "../../platform/storage/records.ts";

/** Adds a backup's records of one collection to those that are here. */
export async function mergeIn<Value>(
  records: Records,
  collection: Collection<Value>,
  entries: readonly Entry<Value>[],
): Promise<void> {
  const { merge = (first) => first, keepBoth } = collection;
  const all = new Map(await records.list(collection));
  for (const [id, imported] of entries) {
    const here = all.get(id);
    if (here === undefined && (await records.isGone(collection, id))) continue;
    const works = here === undefined ? [] : [here, imported].map((value) => keepBoth?.workOf(value));
    const [ours, theirs] = works;
    let [place, value] = [id, here === undefined ? imported : merge(...inFixedOrder(here, imported))];
    if (keepBoth && ours && theirs && ours !== theirs) {
      // The mark keeps a second import from bringing it again, after it was edited or deleted.
      const mark = `${id}#${nextBelow(createRandom(theirs), 2 ** 31)}`;
      const isHere = [...all.values()].some((other) => keepBoth.workOf(other) === theirs);
      if (isHere || (await records.isGone(collection, mark))) continue;
      await records.markGone(collection, mark);
      const wanted = new Set([...all.keys(), ...entries.map(([each]) => each)]);
      [place, value] = [keepBoth.spareId(id, wanted), imported];
    } else if (jsonOf(value) === jsonOf(here)) continue;
    all.set(place, value);
    records.put(collection, place, value);
  }
}
