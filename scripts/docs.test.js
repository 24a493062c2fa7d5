import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const PAGES = readdirSync("docs", { recursive: true })
  .filter((name) => name.endsWith(".md"))
  .map((name) => join("docs", name));

const withoutCodeBlocks = (page) => readFileSync(page, "utf8").replace(/^```[\s\S]*?^```/gm, "");

/** As GitHub makes them from headings. */
function anchorsOf(page) {
  const headings = withoutCodeBlocks(page).match(/(?<=^#+ ).*/gm);
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

function relativeLinksOf(page) {
  const prose = withoutCodeBlocks(page).replace(/`[^`]*`/g, "");
  return prose.match(/(?<=\]\()(?!\w+:)[^)]+/g) ?? [];
}

function resolves(page, link) {
  const [path, anchor] = link.split("#");
  const target = path ? join(dirname(page), path) : page;
  return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor));
}

test.each(["README.md", ...PAGES])("every link in %s leads somewhere", (page) => {
  expect(relativeLinksOf(page).filter((link) => !resolves(page, link))).toEqual([]);
});
