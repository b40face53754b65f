import { afterEach, expect, it, vi } from "vitest";

async function openAt(hash: string) {
  const page = new EventTarget();
  const location = { hash };
  vi.stubGlobal("location", location);
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal("history", { replaceState: (_state, _title, to) => Object.assign(location, { hash: to }) });
  vi.resetModules();
  return {
    ...(await import("./router.ts")),
    location,
    settle: () => page.dispatchEvent(new Event("hashchange")),
  };
}

afterEach(() => vi.unstubAllGlobals());

it.each(["", ").", "%22", "!?"])("reads a link that is followed by %j", async (end) => {
  const { path, query } = (await openAt(`#/breakout/play/campaign/?level=2${end}`)).route.value;
  expect([path, query.get("level")]).toEqual([["breakout", "play", "campaign"], "2"]);
});

it("follows the address, and opens the same one afresh only when asked", async () => {
  const { route, goTo, reopen, settle } = await openAt("#/");
  goTo("#/runner");
  settle();
  const first = route.value;
  expect(first.path).toEqual(["runner"]);
  settle();
  expect(route.value).toBe(first);
  reopen();
  expect(route.value).not.toBe(first);
});

it("forgets a query without opening the page again", async () => {
  const { route, forgetQuery, shownHash, location, settle } = await openAt("#/runner?mode=daily");
  const first = route.value;
  forgetQuery();
  settle();
  expect([location.hash, shownHash()]).toEqual(["#/runner", "#/runner"]);
  expect(route.value).toBe(first);
});
