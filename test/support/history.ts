import type { Page } from "@playwright/test";

const FIRST_MS = Date.UTC(2024, 0, 1, 12);

/** One solve for each time, `gapMs` apart. A negative time is a DNF. */
export function solvesOf(timesMs: number[], gapMs = 60_000, firstMs = FIRST_MS) {
  return timesMs.map((timeMs, index) => ({
    atMs: firstMs + index * gapMs,
    tag: Math.imul(firstMs / 1000 + index + 1, 2_654_435_761) >>> 0,
    timeMs: Math.abs(timeMs),
    moves: 40 + Math.round(Math.abs(timeMs) / 400),
    slides: 25 + Math.round(Math.abs(timeMs) / 800),
    isFinished: timeMs > 0,
  }));
}

/** Writes solves straight into the database of a page that has opened it, leaving their summary to be made. */
export async function storeSolves(page: Page, history: string, solves: ReturnType<typeof solvesOf>) {
  await page.evaluate(
    ([id, json]) =>
      new Promise((resolve) => {
        const days = Map.groupBy(JSON.parse(json), ({ atMs }) => new Date(atMs).toISOString().slice(0, 10));
        const request = indexedDB.open("tilecade");
        request.onsuccess = () => {
          const transaction = request.result.transaction("records", "readwrite");
          const records = transaction.objectStore("records");
          for (const [day, value] of days)
            records.put({ version: 1, value }, ["puzzle-solves", `${id}/${day}`]);
          records.put({ version: 1, value: "stale" }, ["puzzle-summaries", id]);
          transaction.oncomplete = () => resolve(request.result.close());
        };
      }),
    [history, JSON.stringify(solves)],
  );
}

/** Call before the page loads. `solveDaysRead` in the page then counts the records of solves that it has read. */
export function countSolveDaysRead(page: Page) {
  return page.addInitScript(() => {
    window.solveDaysRead = 0;
    for (const method of ["get", "getAll"]) {
      const original = IDBObjectStore.prototype[method];
      IDBObjectStore.prototype[method] = function (query) {
        const request = original.call(this, query);
        if ((query?.lower ?? query)?.[0] !== "puzzle-solves") return request;
        request.addEventListener("success", () => {
          window.solveDaysRead += method === "get" ? 1 : request.result.length;
        });
        return request;
      };
    }
  });
}
