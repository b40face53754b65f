/** A file's bytes as text: UTF-8, or what its byte-order mark says. This is the Encoding Standard's "decode". */
export { legacyHookDecode as decodeText } from "@exodus/bytes/encoding-browser.js";
