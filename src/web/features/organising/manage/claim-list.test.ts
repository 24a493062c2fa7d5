import { expect, test } from "vitest";
import { readClaimList } from "./claim-list.ts";

test.each([
  "Ana Ruiz, ana@example.com",
  '"Ana Ruiz" <ana@example.com>;',
  "ana@example.com\tAna\tRuiz\r\n\r\n",
])("%j gives a name and an address", (text) =>
  expect(readClaimList(text)).toEqual([{ name: "Ana Ruiz", email: "ana@example.com" }]),
);

test("a handle is a name, and a bare address names itself", () => {
  expect(readClaimList("@ana\nben@example.com")).toEqual([
    { name: "@ana" },
    { name: "ben@example.com", email: "ben@example.com" },
  ]);
});
