import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scratchPath } from "../src/server/testing/index.ts";
import { useSiteWithModels } from "./site.ts";
import { speak } from "./sounds.ts";

const site = useSiteWithModels();

test("a draft comes from the model, a few words at a time", async () => {
  const request = { prompt: "A clip of my first windmill", type: "caption" };
  const lines = String(await (await site.user()).post("/api/ai/generate/stream", request))
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  expect(lines.pop().answer).toMatchObject({ source: "model", fallback: null });
  expect(lines.length).toBeGreaterThan(1);
});

test("a spoken command is heard", async () => {
  const [path, form] = [scratchPath("command.wav"), new FormData()];
  speak(path, "Please show my friends.");
  form.set("file", new Blob([readFileSync(path)]));
  expect((await (await site.user()).post("/api/ai/hear", form)).text).toMatch(/my friends/i);
});
