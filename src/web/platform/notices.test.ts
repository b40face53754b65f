import { beforeEach, expect, it } from "vitest";
import { createClock } from "../../../test/support/services.ts";
import { Notices } from "./notices.ts";

let clock: ReturnType<typeof createClock>;
let notices: Notices;
const texts = () => notices.shown.value.map(({ text }) => text);

beforeEach(() => {
  clock = createClock();
  notices = new Notices(clock);
});

it("keeps every warning until it is dismissed, whatever comes later", () => {
  notices.warn("full");
  notices.warn("blocked");
  notices.reportProblem("bad file");
  for (const text of ["one", "two"]) notices.notify(text);
  expect(texts()).toEqual(["full", "blocked", "two"]);
  clock.advance(60_000);
  notices.leaveScreen();
  notices.dismiss(notices.shown.value[0]);
  expect(texts()).toEqual(["blocked"]);
});

it("lets news make room before a problem, and says nothing twice", () => {
  notices.reportProblem("bad file");
  for (const text of ["one", "two", "two"]) notices.notify(text);
  expect(texts()).toEqual(["bad file", "two"]);
});

it("leaves longer news up for longer", () => {
  const long = "word ".repeat(30);
  for (const text of ["short", long]) notices.notify(text);
  clock.advance(6000);
  expect(texts()).toEqual([long]);
});

it("leaves offers and problems behind with their screen", () => {
  notices.notify("Deleted.", { label: "Undo", run() {} });
  notices.reportProblem("bad file");
  notices.leaveScreen();
  expect(texts()).toEqual([]);
});

it.each([
  "Failed to fetch dynamically imported module: a.js",
  "error loading dynamically imported module: a.js",
  "Importing a module script failed.",
  "Unable to preload CSS for a.css",
])("puts %j in the player's words", async (message) => {
  notices.reportFailure(Promise.reject(new TypeError(message)));
  await Promise.resolve();
  expect(texts()).toEqual([expect.stringContaining("Check the connection")]);
});
