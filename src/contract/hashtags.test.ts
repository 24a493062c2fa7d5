import { expect, test } from "vitest";
import { cleanTag, distinctTags, findTags } from "./hashtags.ts";

test.each([
  ["Practice #नृत्य and ＃ダンス!", ["नृत्य", "ダンス"]],
  ["#می\u200cرقصم today", ["می\u200cرقصم"]],
  ["(#one), #two_2.", ["one", "two_2"]],
  ['#צ׳ה־צ׳ה #צה"ל "#מחול" #བོད་གཞས་ #м’яч #ana’s', ["צ׳ה־צ׳ה", 'צה"ל', "מחול", "བོད་གཞས", "м’яч", "ana"]],
  ["example.com/#part www.example.com/?a=#b", []],
  ["a#b #123 # https://example.com/#part #️⃣", []],
])("finds the tags in %j", (text, tags) => {
  expect(findTags(text).map(({ tag }) => tag)).toEqual(tags);
});

test("case and width make no new tag, but an accent does", () => {
  expect(distinctTags(["Dance", "DANCE", "ｄａｎｃｅ", "Straße", "STRASSE", "cafe", "café"])).toEqual([
    "Dance",
    "Straße",
    "cafe",
    "café",
  ]);
});

test("a typed tag is one word", () => {
  expect([" #Salsa ", "two words", "", "x".repeat(65)].map(cleanTag)).toEqual(["Salsa", null, null, null]);
});

test.each([
  ["İzmir", "izmir", "İZMİR"],
  ["ışık", "IŞIK", "Işık"],
  ["ג׳ז", "ג'ז", "ג’ז"],
])("%s, %s and %s are one tag", (...tags) => {
  expect(distinctTags(tags)).toHaveLength(1);
});
