import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { keyName, listenForKeys } from "./keys.ts";

let page: EventTarget;
let heard: string[];
let stop: () => void;
let openDialog: object | null;

const send = (type: string, key = "", more = {}) =>
  page.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), { key, code: key, ...more }));

beforeEach(() => {
  [page, heard, openDialog] = [new EventTarget(), [], null];
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal("Element", class {});
  vi.stubGlobal("document", {
    querySelector: () => openDialog,
    body: { closest: () => null, matches: () => false },
  });
  stop = listenForKeys(() => [
    { keys: ["Z"], label: "Undo", repeats: true, run: () => heard.push("undo") },
    { keys: ["V"], label: "Peek", run: () => heard.push("peek"), release: () => heard.push("hide") },
  ]);
});

afterEach(() => vi.unstubAllGlobals());

it.each([
  [{ key: "r" }, "R"],
  [{ key: " " }, "Space"],
  [{ key: "?", shiftKey: true }, "?"],
  [{ key: "z", metaKey: true, shiftKey: true }, "Ctrl+Shift+Z"],
  [{ key: "Control", ctrlKey: true }, "Ctrl"],
  [{ key: "ц", code: "KeyW" }, "W"],
  [{ key: "z", code: "KeyW" }, "W"],
  [{ key: "?", code: "KeyM", shiftKey: true }, "?"],
  [{ key: "z", code: "KeyW", ctrlKey: true }, "Ctrl+Z"],
  [{ key: "я", code: "KeyZ", ctrlKey: true }, "Ctrl+Z"],
])("names %j %s", (event, name) => expect(keyName(event)).toBe(name));

it("takes a letter as it is printed, if nothing is bound to its place", () => {
  send("keydown", "z", { code: "KeyW" });
  send("keydown", "z", { code: "KeyV" });
  expect(heard).toEqual(["undo", "peek"]);
});

it("repeats only the keys that ask for it", () => {
  for (const key of ["z", "v"]) for (const repeat of [false, true]) send("keydown", key, { repeat });
  expect(heard).toEqual(["undo", "undo", "peek"]);
});

it("lets go of a held key once, when the window loses the focus", () => {
  send("keydown", "v");
  send("blur");
  send("keyup", "v");
  expect(heard).toEqual(["peek", "hide"]);
});

it("leaves keys to the browser, to an open sheet, and to the next screen", () => {
  const areLeft = [send("keydown", "z", { altKey: true }), send("keydown", "v", { ctrlKey: true })];
  openDialog = {};
  areLeft.push(send("keydown", "z"));
  openDialog = null;
  stop();
  areLeft.push(send("keydown", "z"));
  expect([areLeft, heard]).toEqual([[true, true, true, true], []]);
});
