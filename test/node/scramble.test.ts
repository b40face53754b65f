import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";
import { CLI, tilecade } from "../support/cli.ts";

it("prints the same boards for the same seed", () => {
  const args = ["scramble", "--size", "3x2", "--count", "3", "--seed", "a"];
  expect(tilecade(args).stdout).toMatch(/^(\d \d \d\/\d \d \d\n){3}$/);
  expect(tilecade(args).stdout).toBe(tilecade(args).stdout);
});

it.each([
  [["--size", "1x5"], "from 2 to 100"],
  [["--size", "big"], "not a size"],
  [["--count", "-1"], "whole number"],
])("refuses %j", (args, cause) => {
  expect(tilecade(["scramble", ...args])).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});

it("stops quietly when its pipe closes", () => {
  const piped = spawnSync(
    "sh",
    ["-c", `"${process.execPath}" "${CLI}" scramble --count 100000000 | head -1`],
    { encoding: "utf8" },
  );
  expect(piped).toMatchObject({ stdout: expect.stringMatching(/^[\d /]+\n$/), stderr: "" });
});

it("says when the disk is full", () => {
  const full = spawnSync("sh", ["-c", `"${process.execPath}" "${CLI}" scramble >/dev/full`], {
    encoding: "utf8",
  });
  expect(full).toMatchObject({ status: 2, stderr: "Cannot write the results: the disk is full.\n" });
});
