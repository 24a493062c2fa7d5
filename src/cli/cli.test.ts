import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openDataFolder } from "../server/platform/data-folder.ts";
import { processStartTime } from "../server/platform/processes.ts";
import { freePort, scratchPath } from "../server/testing/index.ts";
import { postgresPid, serve, versus } from "./testing/command.ts";

const ANA = {
  username: "ana",
  name: "Ana",
  email: "ana@example.com",
  password: "correct horse",
  birthDate: "1995-04-02",
};

async function signUp(site) {
  const ana = site.guest();
  await ana.post("/api/auth/sign-up/email", ANA);
  return ana;
}

async function expectOneSentence(command, words) {
  const { status, stderr } = await command;
  expect(stderr).toMatch(/^.+\.\n$/);
  expect(stderr).toContain(words);
  expect(status).toBe(1);
}

test("a site runs in a private folder with a very long path, takes commands, and leaves no process", async () => {
  const data = join(scratchPath("a long, odd name"), "deep".repeat(40));
  mkdirSync(data, { recursive: true });
  chmodSync(data, 0o700);
  const site = await serve(data);
  const [ana, postgres] = [await signUp(site), postgresPid(data)];
  expect(statSync(join(data, "site.json")).mode & 0o077).toBe(0);

  const [promoted, verified] = await Promise.all([
    versus(["admin", "@ANA", "--data", data]),
    versus(["verify", "--data", data]),
    expectOneSentence(versus(["serve", "--data", data, "--port", await freePort()]), "already running"),
  ]);
  expect(promoted).toMatchObject({ status: 0, stdout: "@ana is now an admin.\n" });
  expect(verified).toMatchObject({ status: 0, stdout: expect.stringContaining("equals a recount") });
  await expect.poll(() => ana.get("/api/me")).toMatchObject({ role: "admin" });

  expect((await site.stop("SIGINT")).status).toBe(0);
  expect(processStartTime(postgres)).toBeNull();
});

test("logins and battles outlast a killed database and a killed site, and commands work while it is down", async () => {
  const data = scratchPath("data");
  const first = await serve(data);
  const ana = await signUp(first);
  const { id } = await ana.post("/api/battles", { title: "Floor final", arena: "dance" });

  const killed = postgresPid(data);
  process.kill(killed, "SIGKILL");
  await expect.poll(() => postgresPid(data)).not.toBe(killed);
  await expect.poll(() => ana.get(`/api/battles/${id}`)).toMatchObject({ id });

  const orphan = postgresPid(data);
  await first.stop("SIGKILL");
  const bucket = {
    ...{ S3_ENDPOINT: `http://127.0.0.1:${await freePort()}`, S3_BUCKET: "down" },
    ...{ S3_ACCESS_KEY_ID: "key", S3_SECRET_ACCESS_KEY: "secret" },
  };
  const second = await serve(data, bucket);
  const anaAgain = Object.assign(second.guest(), { cookies: ana.cookies });
  expect((await anaAgain.post(`/api/battles/${id}/cancel`)).status).toBe("cancelled");
  expect(processStartTime(orphan)).toBeNull();
  expect(await second.stop("SIGTERM")).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/Warning.*ECONNREFUSED/),
  });

  expect((await versus(["admin", "ana", "--data", data], bucket)).stdout).toBe("@ana is now an admin.\n");
  expect((await versus(["verify", "--data", data], bucket)).status).toBe(0);
  await expectOneSentence(versus(["admin", "ben", "--data", data], bucket), "no account named ben");
  expect(existsSync(join(data, "postgres", "postmaster.pid"))).toBe(false);
});

test("each mistake gets one sentence, and creates no folder", async () => {
  const busy = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => busy.close());
  await once(busy, "listening");
  const data = scratchPath("data");
  const start = async (command, folder, env) =>
    versus([command, "--data", folder, "--port", await freePort()], env);
  const folderOf = (kind) => openDataFolder(scratchPath(kind), kind).path;

  await Promise.all([
    expectOneSentence(versus(["serve", "--data", data, "--port", busy.address().port]), "is already in use"),
    expectOneSentence(start("serve", data, { TRUST_PROXY: "yes" }), "TRUST_PROXY must be"),
    expectOneSentence(start("serve", data, { PATH: "" }), "ffmpeg, which it can't find"),
    expectOneSentence(start("serve", folderOf("demo")), "can't become a real site"),
    expectOneSentence(start("demo", folderOf("site")), "the demo must never open"),
    expectOneSentence(versus(["verify", "--data", data]), "There is no site in"),
  ]);
  expect(existsSync(data)).toBe(false);
});
