// Lets `npm start` and `npm test` work straight after a clone, and after a pull that changed a lockfile.
// With --tests it also installs the LCD drivers that the tests run against the emulator.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function install(folder, flag) {
  if (changedAt(`${folder}/node_modules/.package-lock.json`) >= changedAt(`${folder}/package-lock.json`))
    return;
  console.error(`Installing the packages of ${folder}/package.json...`);
  execSync(`npm ci --ignore-scripts ${flag} --no-audit --no-fund`, { cwd: folder, stdio: ["ignore", 2, 2] });
}

install(".", "--include=dev");
if (process.argv.includes("--tests")) install("test/drivers", "--omit=optional");
