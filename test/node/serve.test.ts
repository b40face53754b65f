import { execFile } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer, get } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { CLI, startServer, tilecade } from "../support/cli.ts";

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
    const response = await new Promise((done) => get({ host: "127.0.0.1", port, path }, done));
    expect(response.resume().statusCode).toBe(404);
  },
);

it("gets ranges right, and outlives one that makes no sense", async () => {
  const whole = await (await fetch(server.url)).text();
  const ask = (range) => fetch(server.url, { headers: { range } });
  expect(await (await ask("bytes=-100")).text()).toBe(whole.slice(-100));
  expect((await ask("bytes=500-100")).status).toBe(416);
  expect(await (await ask("bytes=2-8")).text()).toBe(whole.slice(2, 9));
});

it("follows a rebuild that replaces its files", async () => {
  const copy = mkdtempSync(join(tmpdir(), "tilecade-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const path of ["dist", "package.json"]) cpSync(path, join(copy, path), { recursive: true });
  symlinkSync(resolve("node_modules"), join(copy, "node_modules"), "junction");
  const rebuilt = await startServer(join(copy, "dist/cli/main.js"));
  onTestFinished(rebuilt.stop);
  rmSync(join(copy, "dist/site/index.html"));
  expect((await fetch(rebuilt.url)).status).toBe(404);
  writeFileSync(join(copy, "dist/site/index.html"), "rebuilt");
  expect(await (await fetch(rebuilt.url)).text()).toBe("rebuilt");
});

it.each([["--port", "\x1b[2J"], ["--\x1b[2J"], ["\x1b[2J"], ["scramble", "--count", "\x1b[2J"]])(
  "does not pass an escape code from %j to the terminal",
  (...args) => {
    const { status, stderr } = tilecade(args);
    expect([status, stderr.includes("\x1b"), stderr.includes("[2J")]).toEqual([2, false, true]);
  },
);

it("outlives a request whose address cannot be parsed", async () => {
  const response = await new Promise((done) => get({ host: "127.0.0.1", port, path: "http://[" }, done));
  expect(response.resume().statusCode).toBe(400);
  expect((await fetch(server.url)).status).toBe(200);
});

it("points to the Tilecade that already runs on its port", () => {
  expect(tilecade(["serve", "--port", port])).toEqual({
    status: 0,
    stdout: `${server.url}\n`,
    stderr: expect.stringContaining("already running"),
  });
});

it("stops when another program has its port, and says what another port means for saves", async () => {
  const other = createServer((_, response) => response.end("<title>Another</title>")).listen(0, "127.0.0.1");
  onTestFinished(() => other.close());
  await once(other, "listening");
  const serving = promisify(execFile)(process.execPath, [CLI, "serve", "--port", other.address().port]);
  await expect(serving).rejects.toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(/in use by another program.*--port.*saves/),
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
