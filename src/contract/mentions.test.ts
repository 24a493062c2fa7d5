import { expect, test } from "vitest";
import { mentionedUsernames } from "./mentions.ts";

test.each([
  ["Go @Ana.b. And @ana.B, (@ben)!", ["ana.b", "ben"]],
  ["ana@example.com, rené@example.com, @@ben and @ alone", []],
  ["がんばれ@anaさん ＠ben님 ❤️@cleo", ["ana", "ben", "cleo"]],
  ["@josé @jose\u0301 @ana.émile @anaБ", []],
  ["@mika/@ana, @lee.co/@ben-@cleo's", ["mika", "ana", "lee.co", "ben", "cleo"]],
  ["@ana@mastodon.social @ana:matrix.org @mary-jane IG: @ben", []],
  ["https://example.com/@ana tiktok.com/@ben www.example.com?by=@cleo", []],
  ["https://example.com/a @ana: well done", ["ana"]],
])("%s mentions %j", (text, usernames) => {
  expect(mentionedUsernames(text)).toEqual(usernames);
});
