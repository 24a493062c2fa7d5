import { expect, test } from "vitest";
import { withTimeLimit } from "./time-limit.ts";

test("it aborts with the caller's signal, whether that was before or after", () => {
  const caller = new AbortController();
  const limited = withTimeLimit(caller.signal, 60_000);
  expect(limited.aborted).toBe(false);
  caller.abort("Left");
  expect([limited.reason, withTimeLimit(caller.signal, 60_000).reason]).toEqual(["Left", "Left"]);
});

test("it aborts when the time is up", async () => {
  const limited = withTimeLimit(new AbortController().signal, 0);
  await new Promise((resolve) => limited.addEventListener("abort", resolve));
  expect(limited.reason.name).toBe("TimeoutError");
});
