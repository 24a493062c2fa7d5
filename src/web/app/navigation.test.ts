import { expect, test } from "vitest";
import { DESKTOP_NAV, isCurrent } from "./navigation.ts";

test.each([
  ["/", ["Home"]],
  ["/battle/12", ["Arena"]],
  ["/viral-battle", ["Arena"]],
  ["/tournaments/3", ["Arena"]],
  ["/challenges", ["Arena"]],
  ["/profile/rap-battle", []],
  ["/leaderboard", ["Arena"]],
  ["/profile", ["Profile"]],
  ["/profile/current", ["Profile"]],
  ["/profile/maya", ["Profile"]],
  ["/profile/mayara", []],
  ["/wallet", []],
])("at %s, Maya's navigation marks %j", (pathname, labels) => {
  const marked = DESKTOP_NAV.filter((destination) => isCurrent(destination, pathname, "Maya"));
  expect(marked.map(({ label }) => label)).toEqual(labels);
});
