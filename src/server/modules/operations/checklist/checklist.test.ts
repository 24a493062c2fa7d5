import { afterAll, expect, test } from "vitest";
import { MEGABYTE } from "../../../../contract/units.ts";
import { parseSettings } from "../../../platform/settings.ts";
import { freePort, useSite } from "../../../testing/index.ts";
import { Mailbox } from "../../../testing/mailbox.ts";
import { checkDisk, checkHttps, checkMail } from "./checks.ts";

const mailbox = await Mailbox.start();
afterAll(() => mailbox.stop());
const site = useSite({ env: { SMTP_URL: mailbox.url, MIN_FREE_DISK_MB: "0" } });
const settings = (given) => parseSettings(given, { demo: false });

test("the list names what is lacking, until it is mended", async () => {
  const admin = await site.user({ role: "admin" });
  const lacking = async () =>
    (await admin.get("/api/admin/readiness")).filter(({ ok }) => !ok).map(({ name }) => name);
  expect(await lacking()).toEqual(["https", "terms", "privacy", "backup"]);
  await admin.put("/api/admin/pages/terms", { text: "Be fair." });
  expect(await lacking()).toEqual(["https", "privacy", "backup"]);
});

test("a test letter reports what the mail server said", async () => {
  const admin = await site.user({ role: "admin" });
  const send = () => admin.post("/api/admin/readiness/test-letter");
  expect(await send()).toEqual({ to: admin.email, isAccepted: true, answer: expect.stringMatching(/^250 /) });
  mailbox.refuseWith = "550 5.1.1 No such user";
  expect(await send()).toEqual({ to: admin.email, isAccepted: false, answer: mailbox.refuseWith });
  expect(mailbox.to(admin.email)).toMatchObject([{ subject: "A test letter from Versus" }]);
});

test("HTTPS needs its proxy counted, mail a server that answers, and the disk some way above its floor", async () => {
  const PUBLIC_URL = "https://versus.example.com";
  expect(checkHttps(settings({ PUBLIC_URL }))).toMatchObject({ ok: false });
  expect(checkHttps(settings({ PUBLIC_URL, TRUST_PROXY: "1" }))).toMatchObject({ ok: true });
  const down = settings({ SMTP_URL: `smtp://127.0.0.1:${await freePort()}` });
  expect(await checkMail(down, 5_000)).toEqual({
    ok: false,
    advice: expect.stringContaining("ECONNREFUSED"),
  });
  expect([2_000, 4_000].map((free) => checkDisk(settings({}), free * MEGABYTE).ok)).toEqual([false, true]);
});
