import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { SMALL_MODELS } from "../server/platform/models/catalogue.ts";
import { findInstalled } from "../server/platform/models/installed.ts";
import { fetchMicromamba } from "../server/platform/programs/runtimes.ts";
import { scratchPath } from "../server/testing/index.ts";
import { versus } from "./testing/command.ts";

const STARTS = { speech: "lmgg", detector: "lmgg\n\0\0\0silero-16k", language: "GGUF" };
const bytesOf = (role) => Buffer.from(STARTS[role].padEnd(200_000, role));
const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

function folderOf(files, mode) {
  const folder = scratchPath("folder");
  mkdirSync(folder);
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes, { mode });
  return folder;
}

/** With these on the PATH, no runtime is fetched. */
const PATH = `${folderOf({ "whisper-cli": "", "llama-server": "" }, 0o755)}:${process.env.PATH}`;
const install = (data, flags, env) =>
  versus(["models", "install", "--data", data, ...flags], { PATH, ...env });

async function listen(answer) {
  const server = createServer(answer);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

/** Like the hub, it lists large files with their hashes, redirects to them, and honours ranges. */
async function startHub() {
  const hub = { ranges: [], fault: null };
  hub.url = await listen(({ url, headers }, response) => {
    const model = SMALL_MODELS.find(({ repository }) => url.includes(repository));
    const bytes = bytesOf(model.role);
    if (url.startsWith("/api/")) {
      const listed = { path: model.file, lfs: { oid: sha256(bytes), size: bytes.length } };
      return response.end(JSON.stringify([{ path: "README.md" }, listed]));
    }
    if (!url.startsWith("/cdn/")) return response.writeHead(302, { location: `/cdn${url}` }).end();
    const start = Number(headers.range.match(/\d+/)[0]);
    const isFaulty = model.role === "language" && hub.fault;
    if (model.role === "language") hub.ranges.push(start);
    response.writeHead(206, { "content-length": bytes.length - start });
    if (isFaulty === "damages") return response.end(Buffer.alloc(bytes.length - start));
    if (isFaulty !== "breaks off") return response.end(bytes.subarray(start));
    hub.fault = null;
    response.write(bytes.subarray(0, 100_000), () => setTimeout(() => response.destroy(), 200));
  });
  return hub;
}

test("an install states sizes and licences first, refuses a damaged file, and resumes a broken one", async () => {
  const [data, hub] = [scratchPath("data"), await startHub()];
  const run = (env) => install(data, ["--small"], { HF_ENDPOINT: hub.url, ...env });
  expect((await run({ MIN_FREE_DISK_MB: 100_000_000 })).stderr).toContain("make room first");

  hub.fault = "damages";
  expect(await run()).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("doesn't match its checksum"),
  });
  expect(findInstalled(data)).toEqual({});

  Object.assign(hub, { fault: "breaks off", ranges: [] });
  const { status, stdout } = await run();
  expect(status).toBe(0);
  expect(stdout).toMatch(/SmolLM2.*: 1 MB, licence Apache-2.0\n.*: 100% of 1 MB/s);
  expect(hub.ranges).toEqual([0, expect.toSatisfy((start) => start > 0)]);
  expect(readFileSync(findInstalled(data).language).equals(bytesOf("language"))).toBe(true);

  await run();
  expect(hub.ranges).toHaveLength(2);
  await versus(["models", "remove", "--data", data]);
  expect(readdirSync(join(data, "models"))).toEqual(["installed.json"]);
});

test("a folder's models are told by their content, and an unclear folder is refused", async () => {
  const data = scratchPath("data");
  const from = (files) => install(data, ["--from", folderOf(files)]);
  expect((await from({ "model.safetensors": "{}" })).stderr).toContain("has no model");
  const two = await from({ "a.gguf": bytesOf("language"), "b.gguf": bytesOf("language") });
  expect(two.stderr).toContain("more than one language model: keep one of a.gguf, b.gguf");

  const { stderr } = await from({
    "my ears.bin": bytesOf("speech"),
    "v.bin": bytesOf("detector"),
    "._v.bin": "lmgg",
    "notes.txt": "",
  });
  expect(stderr).toContain("has no language model");
  expect(findInstalled(data)).toEqual({
    speech: expect.stringMatching(/my ears.bin$/),
    detector: expect.stringMatching(/v.bin$/),
  });
});

test("micromamba is kept only if it matches its makers' checksum", async () => {
  let program = "tampered";
  const url = await listen((request, response) =>
    response.end(request.url.endsWith(".sha256") ? `${sha256("real")}\n` : program),
  );
  const folder = folderOf({});
  await expect(fetchMicromamba(url, folder)).rejects.toThrow("checksum");
  expect(readdirSync(folder)).toEqual([]);
  program = "real";
  expect(readFileSync(await fetchMicromamba(url, folder), "utf8")).toBe("real");
});
