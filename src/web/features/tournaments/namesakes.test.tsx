import { expect, test } from "vitest";
import { toldApart } from "./namesakes.ts";
import { pairText } from "./night/wording.ts";

const people = [
  { id: 1, username: "jose1", displayName: "José Silva" },
  { id: 2, username: "jose2", displayName: "jose silva" },
  { id: 3, username: "ana", displayName: "Ana" },
];

test("a bracket gives the handles of entrants who share a name", () => {
  const entrants = people.map((user) => ({ user }));
  const names = entrants.map((entrant) => toldApart({ entrants }, entrant).displayName);
  expect(names).toEqual(["@jose1", "@jose2", "Ana"]);
});

test("the screens tell the next pair apart", () => {
  expect(pairText({ performers: people.slice(0, 2) })).toMatch(/José Silva \(@jose1\).* vs .*\(@jose2\)/);
});
