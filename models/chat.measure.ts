// How many of the held-out questions the chat gets right, with and without the model.
// Usage: npm run test:models -- --mode measure
import { expect, test } from "vitest";
import { answerAll, HELD_OUT, setScene } from "../src/server/modules/assistant/testing/questions.ts";
import { useSite } from "../src/server/testing/index.ts";
import { useSiteWithModels } from "./site.ts";

const HOUR_MS = 60 * 60 * 1000;

test.for([
  ["no model", useSite()],
  ["the model", useSiteWithModels()],
])("with %s", { timeout: HOUR_MS }, async ([name, site]) => {
  const results = await answerAll(await setScene(site), HELD_OUT);
  const count = (isCounted) => results.filter(isCounted).length;
  for (const { isRight, asked, source, fallback, reply } of results)
    console.log(isRight ? "right" : "wrong", asked, `[${fallback ?? source}]`, reply);
  console.log(
    `With ${name}: ${count(({ isRight }) => isRight)} of ${results.length} right; ${count(({ source }) => source === "model")} in the model's words`,
  );
  expect(
    count(({ fallback }) => fallback === "unavailable"),
    "A model that failed was not measured",
  ).toBe(0);
});
