// Copies the LCD's two fonts out of their package into a module that git ignores, so that users need not install the package.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

const OUTPUT = new URL("../src/lcd/render/font.generated.ts", import.meta.url);

const require = createRequire(import.meta.url);
const { fontA00 } = require("@wokwi/elements/dist/cjs/lcd1602-font-a00.js");
const { fontA02 } = require("@wokwi/elements/dist/cjs/lcd1602-font-a02.js");
/** A character for each row of dots, which are its low five bits. */
const spell = (font) => JSON.stringify(String.fromCharCode(...font.map((row) => row | 0x40)));
const licence = readFileSync(require.resolve("@wokwi/elements/LICENSE"), "utf8");

const text = `// Made by scripts/build-font.js. Do not edit.
/*! The HD44780 fonts are from @wokwi/elements.

${licence}*/
export const FONTS: { a00: string; a02: string } = { a00: ${spell(fontA00)}, a02: ${spell(fontA02)} };
`;

// Left untouched, the file sets off no watcher.
if (!existsSync(OUTPUT) || readFileSync(OUTPUT, "utf8") !== text) writeFileSync(OUTPUT, text);
