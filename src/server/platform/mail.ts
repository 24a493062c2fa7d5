import { randomUUID } from "node:crypto";
import { addAbortListener } from "node:events";
import { Socket } from "node:net";
import { cleanLine } from "../../contract/text.ts";
import { currentLanguage } from "../../contract/words.ts";
import type { Db } from "./database/index.ts";
import { defineJob } from "./jobs/job.ts";
import type { JobRegistry } from "./jobs/registry.ts";
import { inStoredLanguage, languageOfAccount } from "./languages.ts";
import { onLetterhead } from "./letterhead.ts";
import type { Log } from "./log.ts";
import type { Settings } from "./settings.ts";
import type { CurrentSite } from "./site-settings.ts";

export interface Letter {
  /** One bare address. */
  to: string;
  subject: string;
  /** Plain text, so users' words can't become markup. */
  text: string;
  /** That of its words, if not the one now in use. */
  language?: string;
  /** An address that unsubscribes on a bare POST, as mail programs' own button sends. */
  unsubscribeUrl?: string;
}

/** A letter that is not yet in any language. */
export interface Draft {
  to: string;
  word(): Pick<Letter, "subject" | "text">;
}

export interface Mail {
  isSetUp: boolean;
  /** Sends it once `db`'s transaction commits, in the language of the address's account. With no SMTP_URL it does nothing. */
  queue(db: Db, draft: Draft): Promise<void>;
  /** Sends it now, for a job that words its own letter. Give that job `MAIL_JOB`, and each try the same `id`. */
  send(letter: Letter & { id?: string }, signal: AbortSignal): Promise<void>;
  /** Tries it once, now, and returns what the mail server said. Absent with no SMTP_URL. */
  test?(letter: Letter): Promise<{ isAccepted: boolean; answer: string }>;
}

/** With the runner's back-off, twelve attempts span about fifteen hours. */
export const MAIL_JOB = { lane: "mail", attempts: 12 } as const;
const sendLetter = defineJob<Letter & { id?: string }>("mail.send", MAIL_JOB);

/** RFC 5321 lets a server take ten minutes over a finished letter. Giving up sooner would send it twice. */
const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 30_000, socketTimeout: 600_000 };
/** How long a letter on its way may hold up a stop. */
const STOP_GRACE_MS = 5_000;
const TEST_LIMIT_MS = 15_000;

async function openTransport(url: string, options: Partial<typeof TIMEOUTS & { socket: Socket }>) {
  const { createTransport } = await import("nodemailer");
  return createTransport({ url, ...TIMEOUTS, ...options });
}

/** Connects and signs in, and sends nothing. */
export async function verifyMailServer(url: string, limitMs: number): Promise<void> {
  const limits = { connectionTimeout: limitMs, greetingTimeout: limitMs, socketTimeout: limitMs };
  await (await openTransport(url, limits)).verify();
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

/** RFC 3463's codes for a recipient that is unknown, malformed, gone or disabled. The others blame us or the relay. */
const NO_SUCH_MAILBOX = /^5\d\d[ -]5\.(1\.([1236]|10)|2\.1)\b/;

/** Trying such an address again would only harm our name. Any other refusal is retried, and then shown to admins. */
function isUnknownRecipient(error: unknown): boolean {
  const { command, response = "" } = error as { command?: string; response?: string };
  return command === "RCPT TO" && NO_SUCH_MAILBOX.test(response);
}

export function createMail(
  { settings, publicUrl, log, site }: { settings: Settings; publicUrl: string; log: Log; site: CurrentSite },
  jobs: JobRegistry,
): Mail {
  const { SMTP_URL, MAIL_FROM } = settings;
  if (!SMTP_URL) return { isSetUp: false, queue: async () => {}, send: async () => {} };

  const deliver = async ({ id, ...letter }: Letter & { id?: string }, signal: AbortSignal) => {
    const { hostname } = new URL(publicUrl);
    const { name } = site.settings;
    const from = MAIL_FROM ?? { name, address: `no-reply@${hostname}` };
    const message = {
      ...toMessage(letter),
      html: onLetterhead(letter.text, letter.language ?? currentLanguage(), {
        name,
        look: site.look,
        publicUrl,
      }),
    };
    const socket = new Socket();
    const transport = await openTransport(SMTP_URL, { socket });
    const onStop = addAbortListener(signal, () => setTimeout(() => socket.destroy(), STOP_GRACE_MS).unref());
    try {
      // Should a letter go twice all the same, its id lets the mailbox show it once.
      return await transport.sendMail({ from, messageId: id && `<${id}@${hostname}>`, ...message });
    } finally {
      onStop[Symbol.dispose]();
    }
  };
  const send: Mail["send"] = async (letter, signal) => {
    await deliver(letter, signal).catch((error) => {
      if (!isUnknownRecipient(error)) throw error;
      log.warn({ err: error }, "the mail server knows no such mailbox");
    });
  };
  jobs.handlers.push(sendLetter.handle((letter, { signal }) => send(letter, signal)));
  return {
    isSetUp: true,
    send,
    test: (letter) =>
      deliver(letter, AbortSignal.timeout(TEST_LIMIT_MS)).then(
        ({ response = "" }) => ({ isAccepted: true, answer: response }),
        ({ response, message }: Error & { response?: string }) => ({
          isAccepted: false,
          answer: response ?? message,
        }),
      ),
    async queue(tx, { to, word }) {
      const account = await tx
        .selectFrom("users")
        .select(languageOfAccount().as("language"))
        .where("email", "=", to)
        .executeTakeFirst();
      const worded = inStoredLanguage(account?.language, () => ({ ...word(), language: currentLanguage() }));
      await sendLetter.queue(tx, { to, ...worded, id: randomUUID() });
    },
  };
}
