// Builds the libraries and the command line, a file for each source file. The packages that they use and do not
// list as dependencies are copied into dist/vendor, so that a page can load each library without a bundler.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { build } from "rolldown";
import { build as buildPage } from "vite";
import { compileWords } from "./words/plugins.ts";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const sources = readdirSync("src", { recursive: true }).filter(
  (path) => path.endsWith(".ts") && !path.startsWith(`web${sep}`) && !/\.(test|d)\.ts$/.test(path),
);

const { output } = await build({
  input: sources.map((path) => `src/${path}`),
  platform: "browser",
  plugins: [compileWords()],
  external: (id) => id.startsWith("node:") || id in dependencies,
  output: {
    dir: "dist",
    preserveModules: true,
    preserveModulesRoot: "src",
    // Pages load each library from dist/NAME/index.js.
    entryFileNames: ({ name }) =>
      `${name.replace(/^.*node_modules/, "vendor").replace("-library/index", "/index")}.js`,
  },
});

const copied = output.flatMap(({ fileName }) => /^vendor\/((?:@[^/]+\/)?[^/]+)/.exec(fileName)?.[1] ?? []);
for (const name of new Set(copied)) {
  const licence = readdirSync(`node_modules/${name}`).find((file) => /^licen[cs]e/i.test(file));
  cpSync(`node_modules/${name}/${licence}`, `dist/vendor/${name}/${licence}`);
}

// What `lcd pack` puts in a page beside the game.
await buildPage({
  configFile: false,
  logLevel: "warn",
  plugins: [compileWords()],
  build: {
    outDir: "dist/cli/lcd/pack/player",
    lib: { entry: "src/web/packed/main.tsx", formats: ["iife"], name: "player", fileName: "player" },
    license: { fileName: "licenses.md" },
  },
});
cpSync("node_modules/@wokwi/elements/LICENSE", "dist/cli/lcd/pack/player/font-license.txt");
