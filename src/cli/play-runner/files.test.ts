import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { loadBests, saveBest } from "./files.ts";

it("keeps scores in the usual folder on Windows, with those from the old place", () => {
  const home = mkdtempSync(join(tmpdir(), "tilecade-home-"));
  const platform = vi.spyOn(process, "platform", "get");
  onTestFinished(() => {
    platform.mockRestore();
    vi.unstubAllEnvs();
    rmSync(home, { recursive: true });
  });
  for (const name of ["HOME", "USERPROFILE", "LOCALAPPDATA"]) vi.stubEnv(name, home);
  vi.stubEnv("XDG_STATE_HOME", "");
  platform.mockReturnValue("linux");
  saveBest("classic", 12);
  platform.mockReturnValue("win32");
  expect(loadBests().get("classic")).toBe(12);
  saveBest("arcade", 30);
  const { bests } = JSON.parse(readFileSync(join(home, "tilecade", "Data", "runner.json"), "utf8"));
  expect(bests).toEqual({ classic: 12, arcade: 30 });
});
