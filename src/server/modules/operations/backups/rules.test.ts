import { expect, test } from "vitest";
import { nightAfter, oldestFreeing, overTheirShare } from "./rules.ts";

const backups = ["newest", "middle", "oldest"].map((name) => ({ name, bytes: 100 }));
const namesOf = (going) => going.map(({ name }) => name);

test.each([
  [new Date(2030, 0, 1, 2, 59), new Date(2030, 0, 1, 3)],
  [new Date(2030, 0, 1, 3), new Date(2030, 0, 2, 3)],
  [new Date(2030, 0, 31, 15), new Date(2030, 1, 1, 3)],
])("the night after %s is %s", (time, night) => {
  expect(nightAfter(time, 3)).toEqual(night);
});

test.each([
  [0, []],
  [100, ["oldest"]],
  [101, ["oldest", "middle"]],
  [1_000, ["oldest", "middle"]],
])("to free %i bytes, %j go", (bytes, going) => {
  expect(namesOf(oldestFreeing(backups, bytes))).toEqual(going);
});

test.each([
  [300, []],
  [100, ["oldest"]],
  [-500, ["oldest", "middle"]],
])("with %i bytes spare, %j are over their share", (spare, going) => {
  expect(namesOf(overTheirShare(backups, spare))).toEqual(going);
});
