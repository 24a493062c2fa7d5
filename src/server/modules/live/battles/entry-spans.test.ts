import { expect, test } from "vitest";
import { spansAfter } from "./entry-spans.ts";

const span = (second, duration) => ({ start: new Date(second * 1000).toISOString(), duration });

test.each([
  [-5, [span(0, 20), span(30, 60)]],
  [8, [span(8, 12), span(30, 60)]],
  [25, [span(30, 60)]],
  [40, [span(40, 50)]],
  [90, []],
])("an entry whose voting opened %i seconds into the stream begins there", (seconds, left) => {
  expect(spansAfter([span(0, 20), span(30, 60)], seconds)).toEqual(left);
});
