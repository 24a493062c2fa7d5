import { expect, test } from "vitest";
import { t } from "./words.ts";

test.each([
  [0, "0 votes"],
  [1, "1 vote"],
  [1.5, "1.5 votes"],
  [2847, "2,847 votes"],
])("%d takes its plural form", (count, words) => {
  expect(t("{count, plural, one {# vote} other {# votes}}", { count })).toBe(words);
});

test("a value is never read as part of the message", () => {
  expect(t("{name}'s clip", { name: "{name} # '<b>'" })).toBe("{name} # '<b>''s clip");
});
