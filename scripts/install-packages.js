// Lets `npm start` and `npm test` work straight after a clone, and after a pull that changed the lockfile.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  console.error("Installing packages...");
  execSync("npm ci --ignore-scripts --include=dev --no-audit --no-fund", { stdio: ["ignore", 2, 2] });
}
