import { readFile } from "node:fs/promises";
import { scriptSpeech } from "./support/speech.ts";
import { expect, expectUsable, PHONE, test } from "./support/test.ts";

test("a creator's sound plays on across pages, and a post swaps it for a pasted link", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const page = await openBrowser(PHONE);
  await signUp("Mira Stone", page);
  const buffer = await readFile(await site.generate("hum.wav", "-f lavfi -i sine=d=60:r=8000"));
  const upload = await page.request.post("/api/media", {
    multipart: { file: { name: "hum.wav", mimeType: "audio/wav", buffer } },
  });
  const sound = { content: "Humming", musicTrack: "Kettle Song", mediaId: (await upload.json()).id };
  await page.request.post("/api/posts", { data: sound });
  await expect.poll(async () => (await page.request.get("/api/music?q=kettle")).json()).toHaveLength(1);

  const speech = await scriptSpeech(page);
  await page.goto("/music");
  await page.getByRole("button", { name: "Like Kettle Song" }).click();
  await page.getByRole("button", { name: "Play Kettle Song" }).click();
  await page
    .getByRole("list", { name: "Tracks" })
    .getByRole("link", { name: /^Kettle Song/ })
    .click();
  await expect(page.getByText("1 like")).toBeVisible();
  await expectUsable(page);

  const player = page.locator("body > audio");
  await expect.poll(() => player.evaluate((audio) => !audio.paused && audio.currentTime > 0)).toBe(true);
  await page.getByRole("button", { name: "Voice assistant" }).click();
  await speech.say("mute", /Muted/);
  await expect(player).toHaveJSProperty("paused", true);
  await speech.say("unmute", /Sound on/);
  await expect(player).toHaveJSProperty("paused", false);
  await page.getByRole("button", { name: "Close voice panel" }).click();
  await page.getByRole("button", { name: "Stop the music" }).click();
  await expect(player).toHaveJSProperty("paused", true);

  await page.getByRole("link", { name: "Use this sound" }).click();
  const camera = page.getByRole("dialog", { name: "Camera" });
  await expect(camera.getByText("Kettle Song")).toBeVisible();
  await camera.getByRole("button", { name: "Close" }).click();
  const music = page.getByLabel("Music (optional)");
  await expect(music).toHaveValue("Kettle Song · Mira Stone");
  await music.fill("youtu.be/aB1-cD2_eF3?si=tracking");
  await page.getByRole("button", { name: "Add this link" }).click();
  await page.getByLabel("Title").fill("Night Bus");
  await page.getByLabel("Artist").fill("The Testers");
  await page.getByRole("button", { name: "Add track" }).click();
  await expect(music).toHaveValue("Night Bus · The Testers");
  await page.getByLabel("Say something").fill("On my way home");
  await page.getByRole("button", { name: "Share", exact: true }).click();
  await page.getByRole("link", { name: "Night Bus · The Testers" }).click();
  await expect(page.getByRole("link", { name: "Open Night Bus on YouTube" })).toHaveAttribute(
    "href",
    "https://www.youtube.com/watch?v=aB1-cD2_eF3",
  );
  await expect(page.getByRole("link", { name: /On my way home/ })).toBeVisible();
});
