import { Mailbox } from "../../src/server/testing/mailbox.ts";
import { Site } from "./site.ts";
import { expect, test } from "./test.ts";

/** The usual fixtures, on a site that sends its mail to `mailbox`. */
export const mailTest = test.extend({
  mailbox: [
    async ({ playwright: _ }, use) => {
      const mailbox = await Mailbox.start();
      await use(mailbox);
      await mailbox.stop();
    },
    { scope: "worker" },
  ],

  site: [
    async ({ mailbox }, use) => {
      const site = await Site.start({ env: { SMTP_URL: mailbox.url } });
      await use(site);
      await site.run("verify").finally(() => site.remove());
    },
    { scope: "worker", timeout: 120_000 },
  ],
});

/** Waits for a letter with this subject, and returns its link. */
export async function linkSentTo(mailbox, address, subject) {
  const find = () => mailbox.to(address).findLast((letter) => subject.test(letter.subject));
  await expect.poll(find, { intervals: [100] }).toBeDefined();
  return find().link;
}
