import { expect, test } from "vitest";
import { suggestSlug } from "./slugs.ts";

test.each([
  ["Dança de Salão", "danca-de-salao"],
  ["  Tag Team!  ", "tag-team"],
  ["7 to Smoke", "arena-7-to-smoke"],
  ["ビートボックス", "arena"],
  ["Dance", "dance-3"],
  ["Comedian", "comedian-2"],
  ["The longest name that fits here", "the-longest-name-that"],
])("%s is at %s", (name, slug) => {
  expect(suggestSlug(name, ["dance", "dance-2"])).toBe(slug);
});
