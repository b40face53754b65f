export { Display } from "./display.ts";
