import { cleanLine } from "../../contract/text.ts";
import type { Db } from "./database/index.ts";
import { defineJob } from "./jobs/job.ts";
import type { JobRegistry } from "./jobs/registry.ts";
import type { Log } from "./log.ts";
import type { Settings } from "./settings.ts";
import { loadSiteName } from "./site-settings.ts";

export interface Letter {
  /** One bare address. */
  to: string;
  subject: string;
  /** Sent as plain text, so users' words can't become markup. */
  text: string;
  /** An address that unsubscribes on a bare POST, as mail programs' own button sends. */
  unsubscribeUrl?: string;
}

export interface Mail {
  isSetUp: boolean;
  /** Sends the letter once `db`'s transaction commits. With no SMTP_URL it does nothing. */
  queue(db: Db, letter: Letter): Promise<void>;
}

/** With the runner's back-off, twelve attempts span about fifteen hours. */
const sendLetter = defineJob<Letter>("mail.send", { lane: "mail", attempts: 12 });

const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 };

export async function openTransport(url: string) {
  const { createTransport } = await import("nodemailer");
  return createTransport({ url, ...TIMEOUTS });
}

function toMessage({ to, subject, text, unsubscribeUrl }: Letter) {
  const unsubscribe = unsubscribeUrl && {
    "List-Unsubscribe": { prepared: true, value: `<${new URL(unsubscribeUrl).href}>` },
    "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
  };
  return {
    to: { name: "", address: to },
    subject: cleanLine(subject),
    text,
    headers: { "Auto-Submitted": "auto-generated", ...unsubscribe },
  };
}

/** The server has said for good that there is no such mailbox, so trying again would only harm our name. */
function isUnknownRecipient(error: unknown): boolean {
  const { command, responseCode = 0 } = error as { command?: string; responseCode?: number };
  return command === "RCPT TO" && responseCode >= 500;
}

export function createMail(
  { settings, publicUrl, log, db }: { settings: Settings; publicUrl: string; log: Log; db: Db },
  jobs: JobRegistry,
): Mail {
  const { SMTP_URL, MAIL_FROM } = settings;
  if (!SMTP_URL) return { isSetUp: false, queue: async () => {} };

  jobs.handlers.push(
    sendLetter.handle(async (letter) => {
      const address = `no-reply@${new URL(publicUrl).hostname}`;
      const from = MAIL_FROM ?? { name: await loadSiteName(db), address };
      const transport = await openTransport(SMTP_URL);
      try {
        await transport.sendMail({ from, ...toMessage(letter) });
      } catch (error) {
        if (!isUnknownRecipient(error)) throw error;
        log.warn({ err: error }, "the mail server refused a recipient");
      }
    }),
  );
  return { isSetUp: true, queue: (tx, letter) => sendLetter.queue(tx, letter) };
}
