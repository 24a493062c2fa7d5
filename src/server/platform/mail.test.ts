import { sql } from "kysely";
import { afterAll, expect, test } from "vitest";
import { useSite } from "../testing/index.ts";
import { Mailbox } from "../testing/mailbox.ts";
import { transact } from "./database/index.ts";

const mailbox = await Mailbox.start();
afterAll(() => mailbox.stop());
const site = useSite({
  env: { SMTP_URL: mailbox.url, MAIL_FROM: "Arena <hi@example.com>", LOG_LEVEL: "silent" },
});

const queue = (to, more, db = site.db) =>
  site.platform.mail.queue(db, { to, word: () => ({ subject: "Hi", text: "Hi", ...more }) });

test("a letter arrives with one-click unsubscribe, and its subject can't add a header", async () => {
  const unsubscribeUrl = `https://example.com/unsubscribe/${"a".repeat(90)}`;
  await queue("ana@example.com", { subject: "Zoë won\r\nBcc: eve@example.com", unsubscribeUrl });
  await site.drainJobs();

  expect(mailbox.letters).toMatchObject([
    {
      to: "ana@example.com",
      from: "hi@example.com",
      subject: expect.stringMatching(/^Zoë won +Bcc: eve@example.com$/),
      headers: {
        "message-id": expect.stringMatching(/^<[\da-f-]{36}@127\.0\.0\.1>$/),
        "list-unsubscribe": `<${unsubscribeUrl}>`,
        "list-unsubscribe-post": "List-Unsubscribe=One-Click",
      },
    },
  ]);
});

test("nothing is sent for a transaction that rolls back, or again to an unknown mailbox", async () => {
  const undone = transact(site.db, async (tx) => {
    await queue("bo@example.com", {}, tx);
    throw new Error("undone");
  });
  await expect(undone).rejects.toThrow("undone");
  await site.drainJobs();
  mailbox.refuseWith = "550 5.1.1 No such user";
  await queue("bo@example.com");
  await site.drainJobs();
  expect(mailbox.to("bo@example.com")).toEqual([]);
});

test.each([
  "451 4.3.0 Try later",
  "554 5.7.1 Relay access denied",
  "550 relay not permitted",
  "553 5.1.8 Sender address rejected",
])("a letter refused with “%s” is sent again", async (reply) => {
  mailbox.letters.length = 0;
  mailbox.refuseWith = reply;
  await queue("cy@example.com");
  const retryNow = sql`
    update graphile_worker._private_jobs set run_at = now(), last_error = null
    where last_error is not null and locked_at is null returning id`;
  const hasFailed = sql`select from graphile_worker.jobs where last_error is not null`;
  await expect.poll(async () => (await hasFailed.execute(site.db)).rows, { timeout: 20_000 }).toHaveLength(1);
  mailbox.refuseWith = null;
  await retryNow.execute(site.db);
  await site.drainJobs();
  expect(mailbox.to("cy@example.com")).toHaveLength(1);
});
