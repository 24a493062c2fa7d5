import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratchPath } from "../../testing/scratch.ts";
import { PROGRAMS } from "./catalogue.ts";
import { RELEASE_FILE, unpackRelease } from "./mediamtx.ts";

const source = scratchPath("release");
mkdirSync(source);
writeFileSync(join(source, "mediamtx"), "#!/bin/sh\necho stand-in", { mode: 0o755 });
writeFileSync(join(source, "mediamtx.yml"), "");
const archive = execFileSync("tar", ["-czf", "-", "-C", source, "mediamtx", "mediamtx.yml"]);
const checksum = createHash("sha256").update(archive).digest("hex");
const RELEASE = {
  "checksums.sha256": `${"0".repeat(64)} *mediamtx_other.zip\n${checksum} *${RELEASE_FILE}\n`,
  [RELEASE_FILE]: archive,
};

async function serve(files) {
  const server = createServer(({ url }, reply) => {
    const file = files[url.slice(1)];
    reply.writeHead(file ? 200 : 404).end(file);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => server.close());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

test("a release that matches its checksum leaves the program, ready to run", async () => {
  const folder = scratchPath("bin");
  await unpackRelease(await serve(RELEASE), folder);
  expect(readdirSync(folder)).toEqual(["mediamtx"]);
  expect(String(execFileSync(join(folder, "mediamtx")))).toBe("stand-in\n");
});

test.each([
  ["cut short", { [RELEASE_FILE]: archive.subarray(1) }, "published checksum"],
  ["without checksums", { "checksums.sha256": null }, "answered 404"],
  ["not built for this machine", { "checksums.sha256": `${checksum} *other.zip` }, "the release has no"],
])("a release that is %s leaves nothing", async (_fault, change, words) => {
  const folder = scratchPath("bin");
  await expect(unpackRelease(await serve({ ...RELEASE, ...change }), folder)).rejects.toThrow(words);
  expect(existsSync(folder)).toBe(false);
});

test.each([
  ["v1.17.0", true],
  ["v1.18.0", false],
  ["v1.21.0", false],
  ["v0.0.0", false],
])("a MediaMTX on the PATH that says %s is used: %s", (version, isUsed) => {
  const folder = scratchPath("bin");
  mkdirSync(folder);
  writeFileSync(join(folder, "mediamtx"), `#!/bin/sh\necho ${version}`, { mode: 0o755 });
  vi.stubEnv("PATH", `${folder}:${process.env.PATH}`);
  onTestFinished(() => vi.unstubAllEnvs());
  expect(PROGRAMS.mediamtx.find() === join(folder, "mediamtx")).toBe(isUsed);
});
