import { execFileSync } from "node:child_process";
import { lstatSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished } from "vitest";
import { startServer } from "./cli.ts";

export const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "tilecade-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Installs `source` into a new project, where the libraries must load with their types and the games be served. */
export async function expectWorkingInstall(source) {
  const project = join(scratchFolder(), "project");
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), "{}");
  run(project, "npm", "install", "--prefer-offline", "--no-audit", source);

  const subpaths = Object.keys(JSON.parse(readFileSync("package.json", "utf8")).exports);
  const imports = subpaths.map(
    (subpath, index) => `export * as _${index} from "tilecade${subpath.slice(1)}";`,
  );
  for (const file of ["uses.mjs", "typed.mts"]) writeFileSync(join(project, file), imports.join("\n"));
  run(project, process.execPath, "uses.mjs");
  run(project, resolve("node_modules/.bin/tsc"), "--noEmit", "--strict", "--module", "nodenext", "typed.mts");

  const installed = readdirSync(join(project, "node_modules"), { recursive: true });
  const bytes = installed.reduce((sum, file) => sum + lstatSync(join(project, "node_modules", file)).size, 0);
  expect(bytes).toBeLessThan(8_000_000);

  const server = await startServer(join(project, "node_modules/.bin/tilecade"));
  onTestFinished(server.stop);
  const script = (await (await fetch(server.url)).text()).match(/src="(.+?\.js)"/)[1];
  expect((await fetch(new URL(script, server.url))).headers.get("content-type")).toContain("javascript");
}
