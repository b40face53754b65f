export { type CursorStyle, Display } from "./display.ts";
export type { PanelSize } from "./geometry.ts";
export type { GlyphArt } from "./glyph-art.ts";
export { type Cell, Hd44780 } from "./hd44780.ts";
export type { I2cPanel } from "./i2c-link.ts";
export type { Panel } from "./link.ts";
export { Pcf8574 } from "./pcf8574.ts";
