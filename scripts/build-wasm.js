// Compiles the solver's inner loops (wasm/, AssemblyScript) into a module that git ignores.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const OUTPUT = "src/puzzle/solver/wasm.generated.ts";
const PROGRAMS = { BEAM_WASM: "wasm/beam.ts", OPTIMAL_WASM: "wasm/optimal.ts" };
const FLAGS = ["-O3", "--runtime", "stub", "--noAssert", "--uncheckedBehavior", "always", "--use", "abort="];

/** TypeScript has no decorators on functions, so wasm/ writes them as comments, where Biome can read past them. */
function readSource(path) {
  return existsSync(path) ? readFileSync(path, "utf8").replace(/^\/\/ @inline$/gm, "@inline") : null;
}

async function compile(source) {
  const { main } = await import("assemblyscript/asc");
  let bytes;
  const { error, stderr } = await main([source, "--outFile", "program.wasm", ...FLAGS], {
    readFile: readSource,
    writeFile: (_name, contents) => {
      bytes = contents;
    },
  });
  if (error) throw new Error(`${source} does not compile.\n${stderr}`);
  return bytes;
}

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const sources = readdirSync("wasm").map((name) => `wasm/${name}`);
const hash = createHash("sha256");
for (const path of [...sources, "scripts/build-wasm.js", "node_modules/assemblyscript/package.json"]) {
  hash.update(readFileSync(path));
}
const heading = `// Made from wasm/ by scripts/build-wasm.js. Do not edit. ${hash.digest("hex")}\n`;

if (!existsSync(OUTPUT) || !readFileSync(OUTPUT, "utf8").startsWith(heading)) {
  let text = heading;
  for (const [name, source] of Object.entries(PROGRAMS)) {
    text += `export const ${name}: Uint8Array = new Uint8Array([${(await compile(source)).join()}]);\n`;
  }
  writeFileSync(OUTPUT, text);
}
