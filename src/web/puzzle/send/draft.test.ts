import { expect, it } from "vitest";
import { draftFor } from "./draft.ts";

it("keeps an unsent message for its own picture, and forgets one that was sent", () => {
  draftFor("fox").text.value = "For Mum";
  expect(draftFor("reef").text.value).toBe("");
  expect(draftFor("fox").text.value).toBe("For Mum");
  draftFor("fox").isSent = true;
  expect(draftFor("fox").text.value).toBe("");
});
