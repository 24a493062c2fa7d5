import { readFileSync } from "node:fs";
import { afterAll, beforeEach, expect, test } from "vitest";
import { generate, refusal, useSite } from "../../../testing/index.ts";
import { dropGrant, setGrant } from "../../media/index.ts";
import { startFakeListener } from "../testing/fake-listener.ts";

const listener = await startFakeListener();
const site = useSite({ env: listener.env });
const clip = await generate(
  "talk.mp4",
  "-f lavfi -i color=red:64x64:d=2 -f lavfi -i sine=d=2 -pix_fmt yuv420p",
);
afterAll(() => listener.stop());
beforeEach(() => {
  listener.requests.length = 0;
});

function hears(text, more) {
  listener.next = {
    segments: [{ start: 0.5, end: 1.5, text, avg_logprob: -0.2, no_speech_prob: 0.01 }],
    ...more,
  };
}

async function settled(user, { id }) {
  await site.drainJobs();
  return user.get(`/api/media/${id}`);
}

function type(user, { id }, language, words) {
  const form = new FormData();
  form.set("file", new Blob([`0:00 --> 0:01\n${words}`]), "typed.srt");
  return user.put(`/api/media/${id}/captions/${language}`, form);
}

test("a clip gets captions in its own language, which search reads under the post's privacy", async () => {
  const [ana, ben] = await site.users(2);
  hears(" Minha primeira acrobacia", { language: "portuguese" });
  const media = await settled(ana, await ana.upload(clip));
  expect(media).toMatchObject({
    transcription: null,
    captions: [{ language: "pt", label: "Português (automatic)", isAutomatic: true }],
  });
  expect(String(await ana.get(media.captions[0].url))).toBe(
    "WEBVTT\n\n00:00:00.500 --> 00:00:01.500\nMinha primeira acrobacia\n",
  );

  const post = await ana.post("/api/posts", { content: "Look", mediaId: media.id, privacy: "private" });
  const found = async (user, words) => (await user.get(`/api/search/posts?q=${words}`)).map(({ id }) => id);
  expect([await found(ana, "ACROBACIA"), await found(ben, "acrobacia")]).toEqual([[post.id], []]);
  expect((await ben.send("GET", media.captions[0].url)).status).toBe(404);
  await ana.patch(`/api/posts/${post.id}`, { privacy: "public" });
  expect(await found(ben, "acrobacia")).toEqual([post.id]);

  expect((await type(ana, media, "pt", "Minha primeira pirueta")).captions).toMatchObject([
    { isAutomatic: false },
  ]);
  expect([await found(ben, "acrobacia"), await found(ben, "pirueta")]).toEqual([[], [post.id]]);
});

test("naming the language replaces a wrong guess, and never what a person wrote", async () => {
  const ana = await site.user();
  hears("Hola a todos", { language: "galician" });
  const media = await settled(ana, await ana.upload(clip));
  const ask = (language) => ana.send("POST", `/api/media/${media.id}/transcription`, { language });
  expect((await ask("es-mx")).body.transcription).toBe("waiting");
  expect((await settled(ana, media)).captions).toMatchObject([{ language: "es-MX", isAutomatic: true }]);
  expect(listener.requests.map(({ language }) => language)).toEqual([undefined, "es"]);

  await type(ana, media, "gl", "Ola");
  expect([await refusal(ask("gl")), await refusal(ask("tlh"))]).toEqual([
    "409 has_captions",
    "400 bad_language",
  ]);
  await ask();
  const typed = (await settled(ana, media)).captions.find(({ language }) => language === "gl");
  expect(String(await ana.get(typed.url))).toContain("Ola\n");
});

test("no speech gives no track, and a take or a song laid over a clip is not listened to", async () => {
  const ana = await site.user();
  hears("[Music]");
  expect(await settled(ana, await ana.upload(clip))).toMatchObject({
    transcription: "no_speech",
    captions: [],
  });
  const take = await ana.sendResumably(clip, "?for=editing");
  const danced = await ana.post("/api/media/render", {
    clips: [{ mediaId: take.id }],
    sound: { mediaId: take.id },
    clipVolume: 0,
  });
  expect(await settled(ana, danced)).toMatchObject({ status: "ready", transcription: null });
  expect(listener.requests).toHaveLength(1);
});

test("a failing model holds up no battle, and the captions join the clip when it is back", async () => {
  const [ana, ben] = await site.users(2);
  listener.next = { status: 500 };
  const media = await settled(ana, await ana.upload(clip));
  expect(media).toMatchObject({ status: "ready", transcription: "waiting" });
  const { id } = await ana.post("/api/battles", { title: "Talk", arena: "other" });
  await ana.post(`/api/battles/${id}/entries`, { mediaId: media.id });
  await ben.post(`/api/battles/${id}/entries`, { mediaId: await site.video(ben) });
  await site.drainJobs();
  expect(await refusal(ana.send("POST", `/api/media/${media.id}/transcription`))).toBe("409 media_frozen");

  hears("Vote for me");
  await site.moveClock(61);
  expect((await settled(site.guest(), media)).captions).toMatchObject([{ language: "en" }]);
  expect((await ana.send("DELETE", `/api/media/${media.id}/captions/en`)).body.captions).toEqual([]);
});

test("naming the language while the site listens throws its guess away", async () => {
  const ana = await site.user();
  let answer = () => {};
  hears("Ola", { language: "galician", until: new Promise((resolve) => (answer = resolve)) });
  const media = await ana.upload(clip);
  const drained = site.drainJobs();
  await expect.poll(() => listener.requests, { timeout: 30_000 }).toHaveLength(1);
  listener.next = { status: 500 };
  await ana.post(`/api/media/${media.id}/transcription`, { language: "es" });
  answer();
  await drained;
  expect(await settled(ana, media)).toMatchObject({ transcription: "waiting", captions: [] });
  hears("Hola");
  await site.moveClock(61);
  expect(await settled(ana, media)).toMatchObject({ transcription: null, captions: [{ language: "es" }] });
});

test("a watched word that is heard is reported once its clip may be seen, and a removed clip's words find nothing", async () => {
  const [admin, [host, ana, ben]] = [await site.user({ role: "admin" }), await site.users(3)];
  await admin.post("/api/admin/watched-words", { word: "zonk" });
  listener.next = { status: 500 };
  const [posted, entered] = [
    await settled(ana, await ana.upload(clip)),
    await settled(ben, await ben.upload(clip)),
  ];
  await ana.post("/api/posts", { content: "Listen", mediaId: posted.id });
  const battle = await host.post("/api/battles", { title: "Sealed", arena: "other" });
  await ben.post(`/api/battles/${battle.id}/entries`, { mediaId: entered.id });
  async function enterQualifier(sealed) {
    const stages = [{ format: "qualifier", rankedBy: "crowd", advance: 2, sealed }, { format: "knockout" }];
    const { id } = await host.post("/api/tournaments", { title: "Open", arena: "other", size: 16, stages });
    await ben.post(`/api/tournaments/${id}/entries`, { mediaId: entered.id });
  }
  await enterQualifier(true);
  await site.drainJobs();
  hears("What a zonk");
  await site.moveClock(61);
  async function reported() {
    await site.drainJobs();
    return (await site.db.selectFrom("reportCases").select("kind").orderBy("id").execute()).map(
      ({ kind }) => kind,
    );
  }
  expect(await reported()).toEqual(["post"]);
  await enterQualifier(false);
  expect(await reported()).toEqual(["post", "qualifier_entry"]);

  expect(await ben.get("/api/search/posts?q=zonk")).toHaveLength(1);
  listener.next = { status: 500 };
  await ana.post(`/api/media/${posted.id}/transcription`);
  await site.drainJobs();
  await setGrant(site.db, "erased:1", { mediaIds: [posted.id], audience: "withheld" });
  expect(await ben.get("/api/search/posts?q=zonk")).toEqual([]);
  await site.moveClock(61);
  await site.drainJobs();
  await dropGrant(site.db, "erased:1");
  expect((await settled(ana, posted)).transcription).toBe("failed");
});

test("a model that stays down is given up on, and can be asked again", async () => {
  const ana = await site.user();
  listener.next = { status: 500 };
  const media = await settled(ana, await ana.upload(clip));
  for (const seconds of [61, 121]) await site.moveClock(seconds);
  expect((await settled(ana, media)).transcription).toBe("failed");
  hears("Here at last");
  await ana.post(`/api/media/${media.id}/transcription`);
  expect((await settled(ana, media)).captions).toHaveLength(1);
});

test("a spoken command is heard in the speaker's language, and a file that is no recording is refused", async () => {
  const ana = await site.user();
  const say = (bytes) => {
    const form = new FormData();
    form.set("file", new Blob([bytes]));
    return ana.send("POST", "/api/ai/hear", form);
  };
  hears(" Go to battles.");
  expect((await say(readFileSync(clip))).body).toEqual({ text: "Go to battles." });
  expect(listener.requests).toMatchObject([{ language: "en" }]);
  expect([await refusal(say("Not a sound")), await refusal(say(Buffer.alloc(2 ** 21)))]).toEqual([
    "415 wrong_type",
    "413 too_large",
  ]);
});
