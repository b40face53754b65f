import { expect, it } from "vitest";
import { urlsOf } from "./addresses.ts";

const interfaces = {
  lo: [{ address: "127.0.0.1", family: "IPv4", internal: true }],
  wlan0: [
    { address: "192.0.2.7", family: "IPv4", internal: false },
    { address: "fe80::1", family: "IPv6", internal: false },
  ],
};

it.each([
  ["127.0.0.1", "http://127.0.0.1:80/", []],
  ["::1", "http://[::1]:80/", []],
  ["0.0.0.0", "http://127.0.0.1:80/", ["http://192.0.2.7:80/"]],
  ["::", "http://127.0.0.1:80/", ["http://192.0.2.7:80/"]],
])("gives addresses that a browser can open for %s", (host, here, elsewhere) => {
  expect(urlsOf(host, 80, () => interfaces)).toEqual({ here, elsewhere });
});
