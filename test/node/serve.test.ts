import { get } from "node:http";
import { afterAll, expect, it } from "vitest";
import { startServer, tilecade } from "../support/cli.ts";

const server = await startServer();
const { port } = new URL(server.url);
afterAll(server.stop);

it("serves the site on this machine only", async () => {
  expect(server.url).toBe(`http://127.0.0.1:${port}/`);
  expect(await (await fetch(server.url)).text()).toContain("<title>Tilecade</title>");
});

it.each(["/../cli/main.js", "/%2e%2e/cli/main.js", "/..%2f..%2fpackage.json", "/%"])(
  "does not serve %s",
  async (path) => {
    const response = await new Promise((resolve) => get({ host: "127.0.0.1", port, path }, resolve));
    expect(response.resume().statusCode).toBe(404);
  },
);

it("names a busy port", () => {
  expect(tilecade(["serve", "--port", port])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`Port ${port} is in use`),
  });
});

it("does not mistake a mistyped command for serve", () => {
  expect(tilecade(["scrambel"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("unknown command"),
  });
});

it("does not take an empty host for every address", () => {
  // The port is busy, so a server could not start even if the host were let through.
  expect(tilecade(["serve", "--host", "", "--port", port])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--host is empty"),
  });
});

it("sends those who look for Breakout in the terminal to the browser", () => {
  expect(tilecade(["play", "breakout"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("in a browser"),
  });
});
