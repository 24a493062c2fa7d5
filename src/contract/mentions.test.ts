import { expect, test } from "vitest";
import { mentionedUsernames, splitMentions } from "./mentions.ts";

test.each([
  ["Go @Ana.b. And @ana.B, (@ben)!", ["ana.b", "ben"]],
  ["ana@example.com, https://example.com/@ana, @@ben and @ alone", []],
  ["がんばれ@anaさん", ["ana"]],
])("%s mentions %j", (text, usernames) => {
  expect(mentionedUsernames(text)).toEqual(usernames);
  const pieces = splitMentions(text).map((piece) => piece.text);
  expect(pieces.join("")).toBe(text);
});
