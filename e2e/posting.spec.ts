import { readFileSync } from "node:fs";
import { liveBattle } from "./support/battles.ts";
import { DESKTOP, expect, expectUsable, PHONE, test } from "./support/test.ts";

/** Chromium on Linux has no share sheet. Like a phone's, this one opens only straight after a tap. */
const addShareSheet = (page) =>
  page.addInitScript(() => {
    navigator.canShare = ({ files }) => files.every(({ type }) => /^(image|video)\//.test(type));
    navigator.share = async ({ files: [{ name, type }] }) => {
      if (!navigator.userActivation.isActive) throw new DOMException("No tap", "NotAllowedError");
      window.shared = { name, type };
    };
  });

async function save(page, label) {
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: label }).click();
  const file = await download;
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

test("an entrant posts her card, wins, is congratulated once, and anyone saves the video", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const [phone, desk] = [await openBrowser(PHONE), await openBrowser(DESKTOP)];
  await addShareSheet(phone);
  const cast = { site, signUp: (name) => signUp(name, name === "Ana Ruiz" ? phone : undefined) };
  const { id, path, ana, vote } = await liveBattle(cast);
  const shared = () => phone.evaluate(() => window.shared);

  await phone.goto(`/b/${id}`);
  await phone.getByRole("button", { name: "Get your card" }).tap();
  await phone.getByRole("button", { name: "Share", exact: true }).tap();
  await expect.poll(shared).toEqual({ name: `vote-for-me-floor-final-${id}.jpg`, type: "image/jpeg" });
  await expectUsable(phone);

  await phone.goto("/notifications");
  await vote(await signUp("Finn Fan"), ana);
  await site.moveClock(600);
  const noted = phone.waitForResponse("**/celebrated");
  await phone.getByRole("link", { name: /You won!/ }).tap();
  const moment = phone.getByRole("dialog", { name: "You won!" });
  await expect(moment.getByRole("img", { name: "The picture to post" })).toBeVisible();
  await expectUsable(phone);
  await moment.getByLabel("Video", { exact: true }).check();
  await moment.getByRole("button", { name: "Share" }).tap();
  await expect.poll(shared).toEqual({ name: `floor-final-${id}.mp4`, type: "video/mp4" });

  await noted;
  const asked = phone.waitForResponse("**/api/me/wins/**");
  await phone.reload();
  await asked;
  await expect(phone.getByRole("button", { name: "Share your win" })).toBeVisible();
  await expect(moment).toBeHidden();

  await desk.goto(path);
  await desk.getByRole("button", { name: "Share this battle" }).click();
  await desk.getByRole("menuitem", { name: "Save video" }).click();
  const { name, bytes } = await save(desk, "Save video");
  expect(name).toBe(`floor-final-${id}.mp4`);
  expect(bytes.equals(await (await desk.request.get(`/api/battles/${id}/video.mp4`)).body())).toBe(true);
});

test("a profile opens on its clips, and their author saves one", async ({ site, signUp, openBrowser }) => {
  const phone = await openBrowser(PHONE);
  const ana = await signUp("Ana Ruiz", phone);
  const mediaId = await ana.upload(await site.clip());
  const post = await ana.post("/api/posts", { content: "Friday's set!", mediaId });

  await phone.goto("/profile");
  await expect(phone.getByRole("link", { name: /Friday's set/ })).toBeInViewport({ ratio: 0.8 });

  await phone.goto(`/post/${post.id}`);
  await phone.getByRole("button", { name: "Post options" }).tap();
  await phone.getByRole("menuitem", { name: "Save video" }).tap();
  const { name, bytes } = await save(phone, "Save video");
  expect(name).toBe(`friday-s-set-${mediaId}.mp4`);
  expect(bytes.equals(await (await phone.request.get(post.media.url)).body())).toBe(true);
});
