import { expect, test } from "vitest";
import { findAddresses } from "./links.ts";

test.each([
  [
    "See https://example.com/rules, then www.example.org.",
    ["https://example.com/rules", "https://www.example.org"],
  ],
  ["(https://example.com/wiki/Salsa_(dance))!", ["https://example.com/wiki/Salsa_(dance)"]],
  ["詳細はhttps://example.com/a。次へ", ["https://example.com/a"]],
  ["javascript:alert(1) https://bank.example@evil.example win.lose/draw https://", []],
])("%s links to %j", (text, links) => {
  expect(findAddresses(text).flatMap(({ href }) => href ?? [])).toEqual(links);
});
