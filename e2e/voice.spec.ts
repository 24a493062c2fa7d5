import { liveBattle } from "./support/battles.ts";
import { scriptSpeech } from "./support/speech.ts";
import { DESKTOP, expect, expectUsable, PHONE, test } from "./support/test.ts";

test("a fan gets about, likes and votes by voice, and only a yes to the battle named casts the vote", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const battle = await liveBattle({ site, signUp }, { title: "Spoken final" });
  const post = await battle.ana.post("/api/posts", { content: "Warming up" });
  const page = await openBrowser({ ...DESKTOP, reducedMotion: "reduce" });
  const fan = await signUp("Cleo Park", page);
  const speech = await scriptSpeech(page);
  const panel = page.getByRole("region", { name: "Voice panel" });

  await page.goto(`/post/${post.id}`);
  await expect(page.getByText("Warming up")).toBeVisible();
  await page.getByRole("button", { name: "Voice assistant" }).click();
  await expect(panel).toContainText("may send your speech to its maker");
  await speech.say("Like", /Liking the post by Ana Ruiz/);
  await expect.poll(() => fan.get(`/api/posts/${post.id}`)).toMatchObject({ isLiked: true });
  await speech.say("vote left", /no battle here/, 0.6);
  await expect(panel).toContainText("Confidence: 60%");
  await panel.getByRole("button", { name: "Commands" }).click();
  await expect(panel.getByRole("list", { name: "Recent commands" })).toHaveText("like");

  await speech.end("no-speech");
  await speech.say("search for spoken final", /Searching for spoken final/);
  await page.getByRole("link", { name: "Spoken final" }).click();
  await expect(page.getByRole("region", { name: "Battle meter" })).toBeVisible();
  await speech.say("vote left", /on the left, in Spoken final\?/);
  await page.goBack();
  await expect(page.getByRole("searchbox", { name: "Search posts" })).toBeVisible();
  await speech.say("yes", /I didn't vote/);
  await page.goForward();
  await expect(page.getByRole("region", { name: "Battle meter" })).toBeVisible();

  await speech.say("vote right", /on the right, in Spoken final\? A vote is final/);
  await expectUsable(page);
  expect(await fan.get(`/api/battles/${battle.id}`)).toMatchObject({ totalVotes: 0 });
  await speech.say("yes", /Your vote for .+ is in/);
  const { myVote, entries } = await fan.get(`/api/battles/${battle.id}`);
  expect(myVote.entryId).toBe(entries.find(({ side }) => side === "right").id);
  await speech.say("vote left", /already voted/);

  await speech.end("not-allowed");
  await expect(page.getByText("Microphone Permission Required").first()).toBeVisible();
  await expect(panel.getByRole("button", { name: "Start Listening" })).toBeVisible();
});

test("with no recognition, a guest on a phone types instead, and keeps a question that fails", async ({
  openBrowser,
}) => {
  const page = await openBrowser(PHONE);
  await page.addInitScript(() =>
    Object.assign(window, { SpeechRecognition: undefined, webkitSpeechRecognition: undefined }),
  );
  await page.goto("/explore");
  await page.getByRole("button", { name: "Voice assistant" }).click();
  const panel = page.getByRole("region", { name: "Voice panel" });
  await expect(panel).toContainText("Voice features are not supported in your browser");
  const box = panel.getByLabel("Type a command");
  await box.fill("go to friends");
  await box.press("Enter");
  await expect(page).toHaveURL("/friends");
  await expectUsable(page);

  await page.route("/api/ai/chat/stream", (route) => route.abort(), { times: 1 });
  await box.fill("how do payouts work?");
  await box.press("Enter");
  await expect(panel).toContainText(/trouble|Sorry|didn't go through/);
  await expect(box).toHaveValue("how do payouts work?");
  await box.press("Enter");
  await expect(panel).toContainText("You keep 80%");
});
