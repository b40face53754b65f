import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { tilecade } from "../support/cli.ts";

// Players hold files and links like these. This test must pass for good, with the fixtures as they are.

const RECORDINGS = "test/fixtures/recordings";
const links = JSON.parse(readFileSync("test/fixtures/links.json", "utf8"));

it.each(readdirSync(RECORDINGS))("%s and its link replay to their result", (name) => {
  const { game, result } = JSON.parse(readFileSync(`${RECORDINGS}/${name}`, "utf8"));
  for (const source of [`${RECORDINGS}/${name}`, links[name]]) {
    expect(JSON.parse(tilecade(["verify", source, "--json"]).stdout)).toMatchObject({
      game,
      valid: true,
      ...result,
    });
  }
});
