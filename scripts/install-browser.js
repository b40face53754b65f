import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findChromium } from "./chromium.js";

if (!findChromium()) {
  const canUseApt = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  const command = canUseApt
    ? "apt-get update && apt-get install -y chromium"
    : "npx playwright install chromium";
  console.error(`No Chromium or Chrome on PATH or in TILECADE_CHROMIUM. Installing one with: ${command}`);
  execSync(command, { stdio: "inherit" });
}
