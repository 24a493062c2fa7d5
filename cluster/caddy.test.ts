// The manual's Caddyfile, in front of a site. Caddy signs its own certificate, and listens on loopback only.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { request } from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { buffer, json } from "node:stream/consumers";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { packagePath } from "../src/server/platform/package.ts";
import { freePort } from "../src/server/platform/ports.ts";
import { Service, until } from "./lib/service.ts";

const folder = mkdtempSync(join(tmpdir(), "versus-caddy-"));
const [sitePort, proxyPort] = [await freePort(), await freePort()];
const origin = `https://localhost:${proxyPort}`;
const ANA = {
  name: "Ana",
  username: "ana",
  email: "ana@example.com",
  password: "correct horse 9",
  birthDate: "1995-04-02",
};
let [site, caddy, tls, cookie, me, finishAnswer] = [];

/** A language model that says its first words, and the rest only when it is told to. */
const model = createServer((_request, response) => {
  const say = (choice) => response.write(`data: ${JSON.stringify({ id: "1", choices: [choice] })}\n\n`);
  response.writeHead(200, { "content-type": "text/event-stream" });
  say({ delta: { content: '{"content": "Dance all night, and then ' } });
  finishAnswer = () => {
    say({ delta: { content: 'some more", "hashtags": [], "suggestions": []}' }, finish_reason: "stop" });
    response.end("data: [DONE]\n\n");
  };
});

function writeCaddyfile() {
  const [, documented] = readFileSync(packagePath("docs", "operating.md"), "utf8").match(
    /```caddyfile\n(.*?)```/s,
  );
  const options = [
    "admin off",
    "local_certs",
    "skip_install_trust",
    "default_bind 127.0.0.1",
    "auto_https disable_redirects",
  ];
  const local = documented
    .replace("versus.example.com", `localhost:${proxyPort}`)
    .replace(":3000", `:${sitePort}`);
  writeFileSync(join(folder, "Caddyfile"), `{\n${options.join("\n")}\n}\n${local}`);
}

const start = (name, command, greeting, env) =>
  new Service({
    name,
    command,
    greeting,
    logFile: join(folder, `${name}.log`),
    options: { cwd: folder, env: { PATH: process.env.PATH, ...env } },
  }).start();

function open(method, path, body, headers) {
  const isJson = body && !Buffer.isBuffer(body);
  const all = {
    origin,
    cookie: cookie ?? "",
    ...(isJson && { "content-type": "application/json" }),
    ...headers,
  };
  const sent = request(new URL(path, origin), { method, headers: all, ...tls });
  return sent.end(isJson ? JSON.stringify(body) : body);
}
const send = async (...call) => (await once(open(...call), "response"))[0];
const read = async (...call) => json(await send(...call));

async function listen() {
  const socket = new WebSocket(`${origin.replace("http", "ws")}/api/push`, {
    origin,
    headers: { cookie },
    ...tls,
  });
  onTestFinished(() => socket.terminate());
  const heard = [];
  socket.on("message", (text) => heard.push(JSON.parse(text)));
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "join", topic: `user:${me.id}` }));
  await expect.poll(() => heard[0]?.type).toBe("joined");
  return { socket, heard };
}

beforeAll(async () => {
  // Under root, PostgreSQL runs as another user, who must be able to pass.
  chmodSync(folder, 0o755);
  await once(model.listen(0, "127.0.0.1"), "listening");
  writeCaddyfile();
  const serve = [
    packagePath("dist", "cli", "main.js"),
    "serve",
    "--port",
    String(sitePort),
    "--data",
    "data",
  ];
  site = await start("site", [process.execPath, ...serve], /versus admin|Ctrl-C/, {
    ...{ PUBLIC_URL: origin, TRUST_PROXY: "1", BACKUP_NIGHTLY: "off" },
    ...{
      AI_BASE_URL: `http://127.0.0.1:${model.address().port}/v1`,
      AI_MODEL: "fake",
      AI_TIMEOUT_SECONDS: "120",
    },
  });
  const home = { HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  caddy = await start("caddy", ["caddy", "run"], /certificate obtained successfully/, home);
  tls = { ca: readFileSync(join(folder, "caddy", "pki", "authorities", "local", "root.crt")), family: 4 };
  await until("the site, through Caddy", async () => (await read("GET", "/api/ready")).status);
});

afterAll(async () => {
  model.close().closeAllConnections();
  await Promise.all([caddy?.stop("SIGKILL"), site?.stop()]);
  rmSync(folder, { recursive: true, force: true });
});

test("set-up works over HTTPS, and its link outlasts a restart", async () => {
  const findToken = () => until("the link", () => site.output.match(`${origin}/setup#(\\S+)`)?.[1]);
  const token = await findToken();
  await site.stop();
  await site.start();
  expect(await findToken()).toBe(token);

  const joined = await send("POST", "/api/auth/sign-up/email", ANA);
  for (const each of joined.headers["set-cookie"]) expect(each).toContain("Secure");
  cookie = joined.headers["set-cookie"].map((each) => each.split(";")[0]).join("; ");
  me = (await json(joined)).user;
  await buffer(await send("POST", "/api/setup", { token, name: "League", signUp: "open", language: "en" }));
  expect(await read("GET", "/api/admin/readiness")).toContainEqual(
    expect.objectContaining({ name: "https", ok: true }),
  );
});

test("a streamed answer arrives as it is written", async () => {
  const reply = await send("POST", "/api/ai/generate/stream", { prompt: "A dance clip", type: "caption" });
  expect(reply.headers["content-type"]).toContain("application/x-ndjson");
  const lines = [];
  createInterface(reply).on("line", (line) => line && lines.push(JSON.parse(line)));
  await expect.poll(() => lines[0]?.partial).toContain("Dance all");
  finishAnswer();
  await expect.poll(() => lines.at(-1)).toHaveProperty("answer");
});

test("through a restart, a request waits, a socket comes back and an upload resumes", async () => {
  const file = join(folder, "clip.avi");
  execFileSync("ffmpeg", [
    ..."-v error -f lavfi -i testsrc2=360x640:d=2:r=15 -c:v rawvideo".split(" "),
    file,
  ]);
  const [bytes, cut, tus] = [readFileSync(file), 8 * 1024 * 1024, { "tus-resumable": "1.0.0" }];
  const created = await send("POST", "/api/uploads", undefined, { ...tus, "upload-length": bytes.length });
  const upload = new URL(created.resume().headers.location, origin);
  expect(upload.origin).toBe(origin);
  const sendFrom = async (offset, end) => {
    const headers = { ...tus, "upload-offset": offset, "content-type": "application/offset+octet-stream" };
    return (await send("PATCH", upload, bytes.subarray(offset, end), headers)).resume();
  };
  expect((await sendFrom(0, cut)).statusCode).toBe(204);

  const { socket } = await listen();
  await Promise.all([once(socket, "close"), site.stop()]);
  const waiting = send("HEAD", upload, undefined, tus);
  await site.start();
  expect((await waiting).resume().headers["upload-offset"]).toBe(String(cut));

  const { heard } = await listen();
  const path = `/api/media/${(await sendFrom(cut)).headers["media-id"]}`;
  await expect.poll(() => read("GET", path), { timeout: 90_000 }).toMatchObject({ status: "ready" });
  await expect.poll(() => heard.at(-1).type).toBe("update");
  const part = await send("GET", (await read("GET", path)).url, undefined, { range: "bytes=0-99" });
  expect([part.statusCode, (await buffer(part)).length]).toEqual([206, 100]);
});
