import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { compileCatalogue } from "../../../../scripts/words/catalogues.ts";
import { findTexts } from "../../../../scripts/words/find.ts";
import { InputError } from "../../../core/errors.ts";
import { compile, ENGLISH, idOf, inLanguage, t } from "../../../core/words.ts";
import { parseBoard, shuffle } from "../../../puzzle/index.ts";
import { readSentFile } from "./sent-file.ts";
import { fileNameOf, MOST_SENT_BYTES, roomForPicture, writeSentFile } from "./sent-page.ts";

const FIXTURE = readFileSync("test/fixtures/sent-puzzle-1.html", "utf8");
const PARTS = {
  language: ENGLISH,
  textIds: [],
  pictureUrl: "data:image/jpeg;base64,AQID",
  script: "play()",
  style: "",
};
const PUZZLE = { board: parseBoard("1 2/0 3"), tiles: "picture", name: "Cat", message: "", numbered: [] };
const read = (html) => readSentFile(html, "cat.html");

it("opens a file of version 1", () => {
  const { puzzle, jpeg } = read(FIXTURE);
  expect(puzzle).toEqual({
    board: parseBoard("1 2 3/5 6 0/4 7 8"),
    tiles: "picture",
    name: "Four colours",
    message: "Happy birthday! </script> 🎂",
    numbered: [],
  });
  expect([...jpeg.subarray(0, 2), ...jpeg.subarray(-2)]).toEqual([0xff, 0xd8, 0xff, 0xd9]);
});

it("keeps any name and message as text", () => {
  const markup = fc.constantFrom("</script>", "</title>", "<!--", '"', "&lt;", "$&", "\ud83d", "\r\n");
  const decoy = fc.constantFrom('id="tilecade-puzzle">{', 'href="data:image/jpeg;base64,"');
  const text = fc.array(fc.oneof(markup, decoy, fc.string({ unit: "binary" }))).map((bits) => bits.join(""));
  const tagsIn = (html) => html.match(/<[^\s>]*/g);
  fc.assert(
    fc.property(text, text, (name, message) => {
      const puzzle = { ...PUZZLE, name: name.slice(0, 80), message: message.slice(0, 280) };
      const html = writeSentFile(puzzle, PARTS);
      expect(read(html)).toEqual({ puzzle, jpeg: Uint8Array.of(1, 2, 3) });
      expect(tagsIn(html)).toEqual(tagsIn(writeSentFile(PUZZLE, PARTS)));
    }),
  );
});

it("opens a file whose line ends were changed, or whose picture was wrapped, on the way", () => {
  expect(read(`\ufeff${FIXTURE.replaceAll("\n", "\r\n")}`)).toEqual(read(FIXTURE));
  expect(read(writeSentFile(PUZZLE, PARTS).replace("AQID", "AQ\r\nID")).jpeg).toEqual(Uint8Array.of(1, 2, 3));
});

it.each([
  ['id="tilecade-puzzle"', "", "not a puzzle sent from Tilecade"],
  ['"version":1', '"version":2', "from a newer version"],
  ["[1,2,0,3]", "[2,1,0,3]", "cannot be solved"],
  ["[1,2,0,3]", "[1,1,0,3]", "once each"],
  ['"message":""', `"message":"${"a".repeat(281)}"`, "damaged: message"],
  ["data:image/jpeg;base64,AQID", "cat.jpg", "damaged or incomplete"],
  ["AQID", "A*", "damaged or incomplete"],
])("says what is wrong when %s is changed", (part, changed, words) => {
  expect(() => read(writeSentFile(PUZZLE, PARTS).replace(part, changed))).toThrow(words);
});

it("refuses a file that breaks off anywhere before its picture ends", () => {
  const html = writeSentFile(PUZZLE, PARTS);
  for (let end = 0; end <= html.indexOf("AQID") + 4; end += 29)
    expect(() => read(html.slice(0, end))).toThrow(InputError);
});

it.each(["2x2", "5x5", "2x12", "20x20"])("stays under its limit at %s, with the longest message", (size) => {
  const board = shuffle(size, "a");
  const puzzle = { ...PUZZLE, board, message: "👨‍👩‍👧‍👦".repeat(280), numbered: board.tiles };
  const pictureUrl = "a".repeat(roomForPicture(PARTS, board.tiles.length));
  expect(Buffer.byteLength(writeSentFile(puzzle, { ...PARTS, pictureUrl }))).toBeLessThan(MOST_SENT_BYTES);
});

const madeUp = (code, translations) => ({
  code,
  messages: compileCatalogue(new Map(Object.entries(translations)), Object.keys(translations)),
});

it.each(["3x3", "6x6"])("writes every word of a %s page in the sender's choice of language", (size) => {
  const source = "src/web/puzzle/send/sent-page.ts";
  const texts = findTexts(source, readFileSync(source, "utf8"));
  const language = madeUp("ar", Object.fromEntries(texts.map(({ text }) => [text, "<لغز>"])));
  const puzzle = { ...PUZZLE, board: shuffle(size, "a"), message: "لغز" };
  const html = writeSentFile(puzzle, { ...PARTS, language, site: "https://example.org/" });
  const shown = html
    .replace(/<(script|style).*?<\/\1>/gs, "")
    .replace(/<[^>]*>/g, (tag) => /aria-label="(.*?)"/.exec(tag)?.[1] ?? "");
  expect(shown).toMatch(/^(\s|لغز|&#60;|&#62;)+$/);
  expect(html).toContain('<html lang="ar" dir="rtl">');
  expect(html).toContain('class="tray board" dir="ltr"');
  expect(read(html).puzzle).toEqual(puzzle);
});

it("carries the words that its script needs and no others, and leaves the sender's language alone", () => {
  const count = "{moves, plural, one {# move} other {# moves}}";
  const language = madeUp("ru", {
    [count]: "{moves, plural, one {# ход} few {# хода} other {# ходов}}",
    "{name} puzzle": "пазл {name}",
    Gallery: "Галерея",
  });
  const html = writeSentFile(PUZZLE, {
    ...PARTS,
    language,
    textIds: [count, "Paused."].map(compile).map(idOf),
  });
  const carried = JSON.parse(/id="tilecade-words">([^<]*)/.exec(html)[1]);
  expect(inLanguage(carried, () => [t(count, { moves: 3 }), t("Paused."), t("Gallery")])).toEqual([
    "3 хода",
    "Paused.",
    "Gallery",
  ]);
  expect(fileNameOf("Лиса", language)).toBe("пазл-Лиса.html");
  expect(fileNameOf("Fox", ENGLISH)).toBe("Fox-puzzle.html");
  expect(t(count, { moves: 3 })).toBe("3 moves");
});
