import { afterAll, expect, test } from "vitest";
import { languageOf } from "./platform/languages.ts";
import { refusal, useSite } from "./testing/index.ts";
import { Mailbox } from "./testing/mailbox.ts";

const mailbox = await Mailbox.start();
afterAll(() => mailbox.stop());
const site = useSite({ env: { SMTP_URL: mailbox.url } });
const LONG = { "accept-language": "en-XA" };

test.each([
  [{}, null, "site's"],
  [{ "accept-language": "*" }, null, "site's"],
  [{ "accept-language": "tlh, en-GB;q=0.5" }, null, "en"],
  [{ "accept-language": "en;q=0.2, EN-xa" }, null, "en-XA"],
  [{ "accept-language": "pt-PT" }, null, "pt-BR"],
  [{ "accept-language": "es-MX, en;q=0.8" }, null, "es"],
  [{ "accept-language": "en;q=0, ar" }, null, "site's"],
  [{ "accept-language": "en", cookie: "a=b; language=ar-XB" }, null, "ar-XB"],
  [{ "accept-language": "en", cookie: "language=../../x" }, null, "en"],
  [{ "accept-language": "en-XA", cookie: "language=ar-XB" }, "en", "en"],
])("%j, for an account that chose %s, is answered in %s", (headers, language, chosen) => {
  expect(languageOf({ headers, viewer: { language } }, "site's")).toBe(chosen);
});

test("requests that overlap are each refused in their own language, under one code", async () => {
  const ana = await site.user();
  const send = (at) =>
    ana.send(
      ...(at % 4 < 2 ? ["GET", "/api/battles/999"] : ["POST", "/api/posts"]),
      at % 4 < 2 ? undefined : { content: 5 },
      at % 2 ? LONG : {},
    );
  const replies = await Promise.all(Array.from({ length: 16 }, (_, at) => send(at)));
  for (const [at, { body }] of replies.entries())
    expect([body.code, body.message.includes("⟦")]).toEqual([
      at % 4 < 2 ? "not_found" : "bad_input",
      at % 2 === 1,
    ]);
});

test("an account's choice wins at once, and only a language that is offered can be chosen", async () => {
  const ana = await site.user();
  const lang = async () =>
    String((await ana.send("GET", "/", undefined, LONG)).body).match(/<html lang="(.*?)"/)[1];
  expect(await lang()).toBe("en-XA");
  await ana.patch("/api/me", { language: "en" });
  expect(await lang()).toBe("en");
  expect(await refusal(ana.send("PATCH", "/api/me", { language: "en-XA", bio: "Kept out" }))).toBe(
    "400 bad_language",
  );
  await ana.patch("/api/me", { language: null });
  expect(await lang()).toBe("en-XA");
});

test("a notification reads in its reader's language of the moment, whoever caused it", async () => {
  const [ana, ben] = [await site.user(), await site.user()];
  await ben.send("POST", `/api/users/${ana.id}/follow`, undefined, LONG);
  await site.drainJobs();
  async function titleIn(language) {
    await ana.patch("/api/me", { language });
    return (await ana.get("/api/notifications"))[0].title;
  }
  expect(await titleIn("en")).toMatch(/follow/);
  expect(await titleIn("pt-BR")).toMatch(/seguir você/);
  expect(await titleIn("es")).toMatch(/seguirte/);
});

test("a letter is in its reader's language, though a stranger asked for it in another", async () => {
  const [ana, email] = [site.guest(), "ana.letters@example.com"];
  const account = { username: "analetters", name: "Ana", email, birthDate: "1995-04-02" };
  await ana.post("/api/auth/sign-up/email", { ...account, password: "correct horse battery 9" });
  await ana.patch("/api/me", { language: "pt-BR" });
  await site.guest().send("POST", "/api/auth/request-password-reset", { email }, LONG);
  await site.drainJobs();
  const letter = mailbox.to(email).find(({ subject }) => /senha/.test(subject));
  expect(letter.text).toMatch(/senha/);
  expect(letter.text).not.toMatch(/⟦|\b(the|your|you)\b/i);
});
