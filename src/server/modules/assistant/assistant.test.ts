import fc from "fast-check";
import { expect, test } from "vitest";
import { CHALLENGE_TYPES, DIFFICULTIES, TIME_LIMITS } from "../../../contract/challenges.ts";
import { MOODS } from "../../../contract/moods.ts";
import { cleanText, fitsLength } from "../../../contract/text.ts";
import { inLanguage } from "../../platform/languages.ts";
import { useSite } from "../../testing/index.ts";
import { Stage } from "../battles/testing/stage.ts";
import { isOtherLanguage } from "./suggestions/tone.ts";
import { writeVersions } from "./suggestions/writing.ts";
import { answerAll, setScene, TUNING } from "./testing/questions.ts";

const site = useSite();

const ask = async (person, userMessage) => (await person.post("/api/ai/chat", { userMessage })).reply;
const generate = (person, type, prompt) => person.post("/api/ai/generate", { type, prompt, mood: "chill" });

test.each([
  ["how do I vote in a battle?", "press the button"],
  ["how do payouts work", "You keep 80%"],
  ["Any tips for a better dance video?", "feet in frame"],
  ["What’s live?", "No battle is live"],
  ["what is my balance", "Sign in"],
  ["what is the capital of Peru?", "I don't know"],
  ["What is this site?", "network for short videos"],
  ["How old do I have to be?", "at least 13"],
  ["How do I log out?", "account menu"],
  ["Someone is harassing me", "Block them"],
  ["Is live streaming free?", "are free"],
  ["How do I improve my rating?", "rating"],
  ["Hi, how are you?", "Hello!"],
  ["What is the weather right now?", "I don't know"],
  ["Tell me a joke", "I don't know"],
  ["What is escrow?", "the nearest that I found"],
  ["¿?", "I don't know"],
])("a guest asks: %s", async (question, expected) => {
  expect(await ask(site.guest(), question)).toContain(expected);
});

test("an answer's link leads to a heading of the guide that the site shows", async () => {
  const guest = site.guest();
  const { links } = await guest.post("/api/ai/chat", { userMessage: "How do I block someone?" });
  expect(links[0]).toEqual({
    label: "People: Blocking and muting",
    path: "/guide/people#blocking-and-muting",
  });
  expect(await guest.get("/api/guide")).toContainEqual({ slug: "people", title: "People" });
  expect((await guest.get("/api/guide/people")).text).toContain("## Blocking and muting");
  expect((await guest.send("GET", "/api/guide/..%2Foperating")).status).toBe(404);
});

test("the guide is in its reader's language, with the same links and headings' ids", async () => {
  const [english, { body }] = [
    await site.guest().get("/api/guide/people"),
    await site.guest().send("GET", "/api/guide/people", undefined, { "accept-language": "pt-BR" }),
  ];
  expect(body).toMatchObject({ title: "Pessoas", anchors: english.anchors });
  expect(body.anchors).toContain("blocking-and-muting");
  expect(body.text.match(/^#+ /gm)).toHaveLength(body.anchors.length);
  expect(body.text).toContain("](accounts.md)");
  expect(body.text).not.toContain(" the ");
});

test.each([
  ["pt-BR", "Como bloqueio alguém?", "/guide/people#blocking-and-muting"],
  ["pt-BR", "como excluo minha conta", "/guide/your-data"],
  ["pt-BR", "Esqueci minha senha", "/guide/accounts"],
  ["pt-BR", "Quem pode ver meu story?", "/guide/stories"],
  ["pt-BR", "Como denuncio um post?", "/guide/moderation"],
  ["pt-BR", "O que acontece se der empate?", "/guide/battles"],
  ["es", "¿Cómo bloqueo a alguien?", "/guide/people#blocking-and-muting"],
  ["es", "como borro mi cuenta", "/guide/your-data"],
  ["es", "Olvidé mi contraseña", "/guide/accounts"],
  ["es", "¿Qué pasa si hay empate?", "/guide/battles"],
])("with no model, in %s, %j is answered from %s", async (language, userMessage, page) => {
  const { body } = await site
    .guest()
    .send("POST", "/api/ai/chat", { userMessage }, { "accept-language": language });
  expect(body.links.map(({ path }) => path).join(), body.reply).toContain(page);
  expect(body.reply).not.toContain(" the ");
});

test("with no model, most of the tuning questions are answered", async () => {
  const results = await answerAll(await setScene(site), TUNING);
  expect(results.filter(({ isRight }) => !isRight).map(({ asked }) => asked)).toSatisfy(
    (wrong) => wrong.length <= TUNING.length / 4,
  );
});

test("a tournament's next deadline is told to its entrants, and to nobody else", async () => {
  const [host, ana, ben] = await site.users(3);
  const closes = new Date(Date.now() + 3 * 86_400_000).toISOString();
  const stages = [
    { format: "qualifier", rankedBy: "crowd", advance: 2, schedule: [closes] },
    { format: "knockout" },
  ];
  const { id } = await host.post("/api/tournaments", {
    title: "Wildcards",
    arena: "dance",
    size: 16,
    stages,
  });
  await ana.post(`/api/tournaments/${id}/entries`, { mediaId: await site.video(ana) });
  expect(await ask(ana, "What's my next deadline?")).toMatch(/“Wildcards”. Entries close: .* UTC/);
  expect(await ask(ben, "What's my next deadline?")).toBe("You have no deadline ahead.");
  expect(await ask(ben, "who won wildcards")).toBe(
    "The tournament “Wildcards” is taking entries, and has 1 entrant.",
  );
});

test("chat tells a public split, and keeps a hidden one even from its entrant", async () => {
  const open = await Stage.filled(site, { title: "In the open" });
  const hidden = await Stage.filled(site, { title: "Under wraps", votingMode: "timed" });
  for (const stage of [open, hidden]) await stage.crowdVotes(stage.ana, 2);

  await expect.poll(() => ask(open.ana, "How is my battle going?")).toMatch(/^“In the open”.* has 2\b/);
  await expect
    .poll(() => ask(hidden.ana, "am I winning?"))
    .toBe("“Under wraps” is live, with 2 votes. The score is hidden until voting ends.");
  const { links } = await site.guest().post("/api/ai/chat", { userMessage: "what's live?" });
  expect(links).toContainEqual({ label: "Under wraps", path: `/battle/${hidden.id}` });
});

test("hashtags come from the words and from public posts, never from private ones", async () => {
  const [ana, ben] = await site.users(2);
  await ben.post("/api/posts", { content: "#kickflip #southbank", mood: "happy" });
  await ben.post("/api/posts", { content: "#kickflip #secretspot", mood: "happy", privacy: "private" });
  const { hashtags } = await generate(ana, "hashtags", "Give me hashtags for my first skateboard kickflip");
  expect(hashtags).toEqual(["kickflip", "skateboard", "southbank", "tricks", "practice", "chillvibes"]);
});

test.each([
  ["A song for my mum", /^A song for my mum\. /],
  ["Line one\nLine two", /^Line one\nLine two\. /],
  ["My dog died today", /^My dog died today\. 🤍$/],
  ["Bailando con mi abuela", /^Bailando con mi abuela\. ✨$/],
  ["東京でラーメン", /^東京でラーメン ✨$/],
])("a post keeps the words, tone and language of %j", (prompt, expected) => {
  expect(writeVersions("content", { prompt, mood: "happy" })[0]).toMatch(expected);
});

test("captions keep the subject, drop the asking, and are labelled as built in", async () => {
  const answer = await generate(site.guest(), "caption", "Write me a funny caption for my new puppy");
  const versions = [answer.content, ...answer.suggestions];
  expect(answer).toMatchObject({ source: "built_in", fallback: null });
  expect(new Set(versions).size).toBe(4);
  for (const version of versions) expect(version).toMatch(/^My new puppy\. \S/);
});

test("every built-in line is in the reader's language", async () => {
  const headers = { "accept-language": "en-XA" };
  for (const type of ["content", "general", "music_suggestion"]) {
    const { body } = await site
      .guest()
      .send("POST", "/api/ai/generate", { type, prompt: "Salsa", mood: "chill" }, headers);
    for (const text of [body.content, ...body.suggestions])
      expect(text.replace(/⟦.*?⟧/g, "").trim()).toMatch(/^(Salsa\.)?$/);
  }
});

test.each([
  ["pt-BR", "Dançando com a minha avó", false],
  ["pt-BR", "Dancing with my gran", true],
  ["ar", "أرقص مع جدتي", false],
  ["en", "Tour de France with my gran", false],
])("for a reader of %s, %j is in another language: %s", (language, text, expected) => {
  expect(inLanguage(language, () => isOtherLanguage(text))).toBe(expected);
});

test("whatever the prompt, every version fits a post", () => {
  const prompts = fc.string({ unit: "grapheme", maxLength: 400, size: "max" }).filter(cleanText);
  const fits = (prompt, mood) =>
    writeVersions("content", { prompt, mood }).every((text) => fitsLength(text, 280));
  fc.assert(fc.property(prompts, fc.constantFrom(...MOODS), fits), { seed: 1, numRuns: 50 });
});

test("ideas follow the subject and name an open challenge", async () => {
  const admin = await site.user({ role: "admin" });
  await admin.post("/api/challenges", {
    title: "One take",
    arena: "dance",
    type: CHALLENGE_TYPES[0],
    difficulty: DIFFICULTIES[0],
    timeLimit: TIME_LIMITS[0],
  });
  const { ideas } = await admin.get("/api/ai/content-ideas?mood=chill&about=sourdough");
  expect(ideas[0]).toMatch(/rise|dough|slice/);
  expect(ideas.at(-1)).toContain("“One take”");
  expect(await ask(admin, "which challenges are open?")).toBe("You can join “One take”.");
});

test("music comes from the catalogue", async () => {
  const ana = await site.user();
  expect(await generate(ana, "music_suggestion", "a beach")).toMatchObject({ musicRecommendation: null });
  const { id } = await ana.post("/api/music", {
    url: "https://youtu.be/aaaaaaaaaaa",
    title: "Beach",
    artist: "Sol",
  });
  expect(await generate(ana, "music_suggestion", "a beach")).toMatchObject({
    musicRecommendation: "Beach · Sol",
    trackId: id,
  });
});

test.each([" ", "a".repeat(1_001)])("an empty or overlong prompt is refused by name", async (prompt) => {
  const { status, body } = await site.guest().send("POST", "/api/ai/generate", { prompt });
  expect([status, body.field]).toEqual([400, "prompt"]);
});
