import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { createBrowser } from "../../../test/support/services.ts";
import { packText } from "../../core/packing.ts";
import { GLYPH_EDITS } from "../../lcd/workbench/glyph-edits.ts";
import { importBackup, makeBackup } from "../app/backup/backup.ts";
import { GlyphModel } from "./glyph-model.ts";
import { WorkbenchModel } from "./model.ts";
import { TraceModel } from "./trace-model.ts";
import * as stored from "./workbench.stored.ts";
import { LONGEST_TRACE, linkTo, NEW_WORKBENCH, parseLink } from "./workbench.ts";

const NOTE = [2, 3, 2, 2, 14, 30, 12, 0];
const BOX = [31, 17, 17, 17, 17, 17, 17, 31];
const DOT = [0, 0, 0, 4, 0, 0, 0, 0];
const packedIn = (link) => link.split("w=")[1];

async function openIn(browser, link?) {
  await browser.settle();
  const model = await WorkbenchModel.open(browser.openTab(), link && packedIn(link));
  model.followOtherTabs();
  const notice = () => model.services.notices.shown.value.at(-1);
  return { model, notice, glyphs: new GlyphModel(model), trace: new TraceModel(model) };
}

it("opens the link and the stored records of version 1 whole", async () => {
  const { link, database } = JSON.parse(readFileSync("test/fixtures/workbench-1.json", "utf8"));
  const browser = createBrowser();
  await browser.fill(database);
  for (const { model, trace } of [await openIn(browser), await openIn(createBrowser(), link)]) {
    expect(model.value).toMatchObject({
      tool: "Trace",
      panel: "20x4",
      backlight: "blue",
      hasEuropeanGlyphs: false,
      editing: "♪",
      language: "Python",
      pins: "usual",
      started: true,
      sampleRate: "1M",
      address: "0x27",
      step: 1,
      text: "Łódź ♪",
      trace: "6d 69 8d 89 6d 69 9d 99",
      glyphs: { "♪": NOTE },
    });
    expect(trace.chip.value.lines()[0].trim()).toBe("h");
  }
});

describe("keeping", () => {
  it.each([false, true])("joins what two tabs do (they miss each other's news: %s)", async (isMuffled) => {
    const browser = Object.assign(createBrowser(), { isMuffled });
    const [first, second] = [await openIn(browser), await openIn(browser)];
    expect(await browser.dump()).toEqual([]);
    first.model.change({ text: "", panel: "8x1", tool: "Glyphs" });
    first.glyphs.draw(BOX);
    await browser.settle();
    expect(second.model.value).toMatchObject({ tool: "Text", panel: isMuffled ? "16x2" : "8x1" });
    second.glyphs.edit("♪");
    second.glyphs.draw(NOTE);
    const { model } = await openIn(browser);
    expect(model.value).toMatchObject({ text: "", panel: "8x1", glyphs: { "♥": BOX, "♪": NOTE } });
  });

  it.each([
    ["the next visit completes it", undefined, "last words"],
    ["it never undoes a later edit in another tab", "newer", "newer"],
  ])("when a page closes before its edit is saved, %s", async (_, later, text) => {
    const browser = createBrowser();
    const [closing, other] = [(await openIn(browser)).model, (await openIn(browser)).model];
    closing.change({ glyphs: { a: BOX } });
    await browser.settle();
    closing.services.store.write = () => new Promise(() => {});
    closing.change({ text: "last words", panel: "8x1" });
    closing.change({ glyphs: { b: NOTE } });
    closing.services.store.setOutOfSight(true);
    if (later) other.change({ text: later });
    const { value } = (await openIn(browser)).model;
    expect(value.text).toBe(text);
    if (!later) expect([value.panel, value.glyphs]).toEqual(["8x1", { b: NOTE }]);
  });

  it("takes a backup's glyphs, beside those that differ, and brings back none that was deleted here", async () => {
    const collections = [stored.workbenchOptions, stored.workbenchTexts, stored.workbenchGlyphs];
    const [there, here] = [createBrowser(), createBrowser()];
    const [theirs, ours] = [(await openIn(there)).model, (await openIn(here)).model];
    theirs.change({ text: "theirs", trace: "3c", glyphs: { a: BOX, b: BOX, c: BOX } });
    ours.change({ text: "ours", glyphs: { a: NOTE, b: NOTE } });
    ours.change({ glyphs: { a: NOTE } });
    await importBackup(
      ours.services.store,
      collections,
      await makeBackup(theirs.services.store, collections),
    );
    const { text, trace, glyphs } = (await openIn(here)).model.value;
    expect([text, trace, glyphs]).toEqual(["ours", "3c", { a: NOTE, "♥": BOX, c: BOX }]);
    const [spare] = await ours.services.store.list(stored.workbenchTexts, "text/");
    ours.swapText("text", spare);
    expect((await ours.services.store.list(stored.workbenchTexts, "text")).map(([, each]) => each)).toEqual([
      "theirs",
      "ours",
    ]);
  });
});

describe("a link", () => {
  it("changes nothing until it is kept, and that can be undone", async () => {
    const browser = createBrowser();
    const own = { ...NEW_WORKBENCH, text: "mine", trace: "3c", glyphs: { a: BOX, b: BOX } };
    (await openIn(browser)).model.change(own);
    const { model, notice } = await openIn(
      browser,
      linkTo({ ...NEW_WORKBENCH, glyphs: { b: NOTE, c: DOT } }),
    );
    model.change({ text: "cab" });
    expect((await openIn(browser)).model.value).toEqual(own);

    await model.keep();
    const kept = { ...own, text: "ca♥", glyphs: { a: BOX, b: BOX, "♥": NOTE, c: DOT } };
    expect(await model.services.store.list(stored.workbenchTexts, "text/")).toEqual([["text/2", "mine"]]);
    expect((await openIn(browser)).model.value).toEqual(kept);
    notice().action.run();
    expect((await openIn(browser)).model.value).toEqual(own);
  });

  it.each([
    ['{"version":2}', "newer version"],
    ["[", "damaged"],
    ['{"version":1,"panel":"9x9"}', "damaged: panel"],
    ['{"version":1,"glyphs":{"ab":[0,0,0,0,0,0,0,0]}}', "one character"],
    ['{"version":1,"glyphs":{"a":[32,0,0,0,0,0,0,0]}}', "damaged: glyphs.a.0"],
  ])("that holds %s is refused", (json, message) => {
    expect(() => parseLink(packText(json))).toThrow(message);
  });
});

describe("glyphs", () => {
  it("are undone a stroke, a move or a deletion at a time", async () => {
    const { model, glyphs } = await openIn(createBrowser());
    glyphs.draw(BOX);
    glyphs.draw(NOTE, true);
    glyphs.rename("♪");
    glyphs.remove();
    const states = [];
    for (; glyphs.canUndo; glyphs.undo()) states.push(model.value.glyphs);
    expect([...states, model.value.glyphs]).toEqual([{}, { "♪": NOTE }, { "♥": NOTE }, {}]);
  });

  it("are never renamed over another", async () => {
    const { model, glyphs, notice } = await openIn(createBrowser());
    glyphs.draw(BOX);
    glyphs.startNew();
    glyphs.draw(NOTE);
    glyphs.rename("♥");
    expect(model.value.glyphs).toEqual({ "♥": BOX, "♪": NOTE });
    expect(notice().text).toContain("already has a glyph");
  });

  it("start from the ready letter, and show in the text where it has them", async () => {
    const { model, glyphs } = await openIn(createBrowser());
    expect(glyphs.editingPreview.lines[0].trim()).toBe("Glyph: ♥");
    glyphs.edit("Ł");
    glyphs.draw(GLYPH_EDITS.down(glyphs.rows));
    expect(model.value.glyphs.Ł).toEqual([0, 8, 8, 10, 12, 24, 8, 15]);
    expect(glyphs.editingPreview.lines[0].trim()).toBe("Hello, Łódź!");
    expect([...glyphs.inUse.value.keys()]).toEqual(["Ł", "ó", "ź", "€"]);
  });
});

describe("a trace", () => {
  it("is stepped through within its ends, without being read again", async () => {
    const { model, trace } = await openIn(createBrowser());
    model.change({ started: true, trace: "6d 69 8d 89 6d 69 9d 99" });
    const { decoded } = trace.reading.value;
    const shown = [-1, 1, 9].map((step) => {
      trace.goTo(step);
      return trace.chip.value.lines()[0].trim();
    });
    expect(shown).toEqual(["", "h", "hi"]);
    expect(trace.reading.value.decoded).toBe(decoded);
  });

  it("says what is wrong with it, and is not lost to a file or to one that is too long", async () => {
    const { model, trace, notice } = await openIn(createBrowser());
    trace.type("3c\nzz");
    expect(trace.reading.value.problem).toContain('Line 2: "zz"');
    trace.replace("38");
    notice().action.run();
    trace.type("0".repeat(LONGEST_TRACE + 1));
    expect([model.value.trace, notice().text]).toEqual(["3c\nzz", expect.stringContaining("limit of 2 MB")]);
  });
});

it("shows an example as it is meant, whatever was said about the last capture", async () => {
  const { model, trace, notice } = await openIn(createBrowser());
  model.change({ trace: "6d 69", started: true, pins: "mjkdz", rom: "a02" });
  trace.showExample("Display left off");
  expect(trace.reading.value.decoded.warnings.map(({ code }) => code)).toEqual(["display-off"]);
  notice().action.run();
  expect(model.value).toMatchObject({ trace: "6d 69", started: true, pins: "mjkdz", rom: "a02" });
});

it("keeps a trace of many lines out of the text box, and refuses a link past the limit in plain words", async () => {
  const { trace } = await openIn(createBrowser());
  trace.type("\n".repeat(100_000));
  expect(trace.excerpt.value).toHaveLength(99);
  const link = linkTo({ ...NEW_WORKBENCH, trace: "\n".repeat(LONGEST_TRACE + 1) });
  expect(() => parseLink(packedIn(link))).toThrow("limit of 2 MB");
});

it("puts the glyphs on the panel first in the code, and needs none for what the ROM has", async () => {
  const { model, glyphs } = await openIn(createBrowser());
  const own = Object.fromEntries([..."①②③④⑤⑥⑦⑧⑨"].map((name) => [name, BOX]));
  model.change({ glyphs: own, text: "é⑨", language: "Arduino C" });
  expect(glyphs.code).toMatch(/\/\/ 0: é.*\n.*\/\/ 1: ⑨/);
  model.change({ rom: "a02" });
  expect([glyphs.preview.value.loaded, glyphs.preview.value.lines[0].trim()]).toEqual([["⑨"], "é⑨"]);
});
