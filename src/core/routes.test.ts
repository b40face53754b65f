import { expect, it } from "vitest";
import { hashOf, pageAt } from "./routes.ts";

it.each([
  [hashOf(""), "#/"],
  [hashOf("breakout/play", { set: "campaign", level: 3 }), "#/breakout/play/campaign?level=3"],
  [hashOf("breakout/level", { l: "a-_", practice: true }), "#/breakout/level?l=a-_&practice"],
  [hashOf("breakout/editor/try", { practice: false }), "#/breakout/editor/try"],
  [hashOf("puzzle", { board: "1,2/3,0", message: undefined }), "#/puzzle?board=1,2/3,0"],
  [
    hashOf("breakout/replay", { from: "/level?l=a&practice" }),
    "#/breakout/replay?from=/level%3Fl%3Da%26practice",
  ],
])("writes %s", (hash, expected) => expect(hash).toBe(expected));

it("finds the page at a path, and none where there is a part too many", () => {
  expect(pageAt([])).toBe("");
  expect(pageAt(["breakout", "levels", "campaign"])).toBe("breakout/levels");
  for (const path of ["chess", "constructor", "lcd/more", "breakout/play/campaign/3"])
    expect(pageAt(path.split("/"))).toBeUndefined();
});
