import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { explainRefusal } from "./refusal.ts";

it.each([
  ["orientation-1.jpg", "this JPEG file is damaged"],
  ["quarters.png", "this PNG file is damaged"],
  ["quarters.gif", "this GIF file is damaged"],
  ["quarters.webp", "this WebP file is damaged"],
  ["quarters.avif", "this AVIF file is damaged"],
  ["quarters.heic", "is a HEIC photo"],
])("knows %s by its bytes, whatever it is called", (file, words) => {
  expect(explainRefusal("photo.txt", readFileSync(`test/samples/photos/${file}`))).toContain(words);
});

it("has one short, printable line for any bytes under any name", () => {
  fc.assert(
    fc.property(
      fc.string({ unit: "binary", size: "medium" }),
      fc.uint8Array({ size: "medium" }),
      (name, head) => {
        expect(explainRefusal(name, head)).toMatch(/^"\P{Cc}{10,160}\.$/u);
      },
    ),
  );
});
