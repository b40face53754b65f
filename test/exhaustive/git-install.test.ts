import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { it } from "vitest";
import { expectWorkingInstall, run, scratchFolder } from "../support/installing.ts";

it("serves the games when installed from a git URL, which builds them", { timeout: 600_000 }, async () => {
  const checkout = scratchFolder();
  const files = run(".", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files.filter(existsSync)) cpSync(file, join(checkout, file));
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"];
  run(checkout, "git", "init");
  run(checkout, "git", "add", ".");
  run(checkout, "git", ...author, "commit", "--no-gpg-sign", "-m", "Test");
  await expectWorkingInstall(`git+file://${checkout}`);
});
