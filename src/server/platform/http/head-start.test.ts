import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { packagePath } from "../package.ts";
import { headStartTags, readManifest, scriptsOf } from "./head-start.ts";

const manifest = readManifest();
const gzippedKb = (paths) =>
  paths.reduce((sum, path) => sum + gzipSync(readFileSync(packagePath("dist", "web", path))).length, 0) /
  1000;

test.each([
  ["index", 170],
  ["HomePage", 220],
  ["BattleRoute", 220],
])("%s, with all that it imports, is a few files of at most %i KB gzipped", (name, budget) => {
  const scripts = scriptsOf(manifest, name);
  expect(scripts).toEqual(expect.arrayContaining([expect.stringContaining("/index-")]));
  // A browser fetches six at a time.
  expect(scripts.length).toBeLessThanOrEqual(6);
  expect(gzippedKb(scripts)).toBeLessThanOrEqual(budget);
});

test("an address can't break out of its tag", () => {
  const tags = headStartTags(manifest, { data: ['/"><script>'], pictures: ['/"><script>', null] });
  expect(tags.join()).not.toContain("<script>");
});
