import { createPublicKey, verify } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import { useSite } from "../../../testing/index.ts";
import { startPushService } from "../testing/push-service.ts";

const { origin, newDevice, stop } = await startPushService();
afterAll(stop);
const site = useSite({ env: { PUSH_ORIGINS: origin } });

async function subscriber() {
  const [user, device] = [await site.user(), newDevice()];
  await user.put("/api/push-subscription", device.subscription);
  return Object.assign(user, { device });
}

async function gainFollower(user) {
  await (await site.user({ name: "Ben" })).post(`/api/users/${user.id}/follow`, {});
  await site.drainJobs();
}

test("a notice arrives encrypted for the device, and signed with the key that the site gives out", async () => {
  const ana = await subscriber();
  await gainFollower(ana);
  expect(ana.device.notices).toMatchObject([
    { title: "Ben followed you", path: expect.stringMatching(/^\//) },
  ]);

  const point = Buffer.from((await ana.get("/api/push-subscription")).siteKey, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString("base64url"));
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const [, signed, signature] = ana.device.authorization.match(/t=(.+)\.([\w-]+),/);
  const raw = Buffer.from(signature, "base64url");
  expect(verify("sha256", Buffer.from(signed), { key, dsaEncoding: "ieee-p1363" }, raw)).toBe(true);
});

test("nothing is pushed for a kind that is off, after turning push off, or after signing out", async () => {
  const [ana, ben, cleo] = await Promise.all([subscriber(), subscriber(), subscriber()]);
  await ana.patch("/api/notification-settings/follow", { inbox: false });
  await ben.delete("/api/push-subscription");
  await cleo.post("/api/auth/sign-out");
  for (const user of [ana, ben, cleo]) await gainFollower(user);
  expect([ana, ben, cleo].flatMap(({ device }) => device.notices)).toEqual([]);
});

test("a message is announced without its text, and a stranger's request not at all", async () => {
  const [ana, ben] = [await subscriber(), await site.user({ name: "Ben" })];
  const write = (from, to, content) =>
    from.post(`/api/conversations/with/${to.username}/messages`, { content });
  await write(ben, ana, "a-first-request");
  await write(ana, ben, "a-kind-reply");
  await write(ben, ana, "a-secret-plan");
  await site.drainJobs();
  expect(ana.device.notices).toMatchObject([{ title: "Ben sent you a message", body: "" }]);
});

test("a busy service is tried again, and a device that is gone is forgotten", async () => {
  const ana = await subscriber();
  ana.device.status = 429;
  await gainFollower(ana);
  ana.device.status = 201;
  await site.moveClock(31);
  expect(ana.device.notices).toHaveLength(1);

  ana.device.status = 410;
  await gainFollower(ana);
  expect((await ana.get("/api/push-subscription")).endpoint).toBeNull();
});

test("a push that waits for another try is dropped once its reader may no longer see it", async () => {
  const [ana, ben] = [await subscriber(), await site.user()];
  ana.device.status = 429;
  const { id } = await ben.post("/api/posts", { content: `Psst @${ana.username}` });
  await site.drainJobs();
  await ben.patch(`/api/posts/${id}`, { privacy: "private" });
  ana.device.status = 201;
  await site.moveClock(31);
  expect(ana.device.notices).toEqual([]);
});

test("only a known push service and a real key are accepted", async () => {
  const [ana, { subscription }] = [await site.user(), newDevice()];
  const attempt = (change) => ana.send("PUT", "/api/push-subscription", { ...subscription, ...change });
  for (const endpoint of [`${site.url}/api/health`, "https://fcm.googleapis.com.example.invalid/x"]) {
    expect(await attempt({ endpoint })).toMatchObject({ status: 400, body: { field: "endpoint" } });
  }
  const keys = { ...subscription.keys, p256dh: "A".repeat(87) };
  expect(await attempt({ keys })).toMatchObject({ status: 400, body: { field: "keys" } });
});
