import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { expectWorkingInstall, run, scratchFolder } from "../support/installing.ts";

it("serves the games when installed from a packed file", { timeout: 600_000 }, async () => {
  // A copy without scripts packs the build that is there, and makes no other.
  const copy = scratchFolder();
  const manifest = JSON.parse(readFileSync("package.json", "utf8"));
  writeFileSync(join(copy, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  for (const path of ["dist", "examples"]) cpSync(path, join(copy, path), { recursive: true });
  const tarball = join(copy, run(copy, "npm", "pack", "--silent").trim());
  run(".", "npx", "publint", "run", "--strict", tarball);
  await expectWorkingInstall(tarball);
});

it("names the site's assets so that GitHub Pages serves every one", () => {
  expect(readdirSync("dist/site/assets").filter((name) => !/^[a-z\d]/.test(name))).toEqual([]);
});
