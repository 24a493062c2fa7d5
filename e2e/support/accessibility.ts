import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { AxeBuilder } from "@axe-core/playwright";
import axe from "axe-core";

const AXE_SOURCE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** A fault always has the impact of its rule, so these could find nothing serious. */
const LESSER_RULES = axe._audit.rules
  .filter(({ impact }) => ["minor", "moderate"].includes(impact))
  .map(({ id }) => id);

/** The serious and critical accessibility faults that axe finds on the page. */
export async function seriousFaults(page) {
  // Left to the builder, axe would be loaded twice for each check, at twice this size.
  for (const frame of page.frames())
    if (!(await frame.evaluate(() => "axe" in window))) await frame.evaluate(AXE_SOURCE);
  // Describing every element that passes, and finishing in a second page, would only add time.
  const { violations } = await new AxeBuilder({ page, axeSource: "// Already loaded." })
    .options({ resultTypes: ["violations"] })
    .disableRules(LESSER_RULES)
    .setLegacyMode()
    .analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
