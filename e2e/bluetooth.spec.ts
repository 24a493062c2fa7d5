import { emulateHeadphones } from "./support/bluetooth.ts";
import { expect, expectUsable, test } from "./support/test.ts";

// One of Chromium's fake outputs has this name, as paired headphones' output has theirs.
const NAME = "Fake Audio Output 2";

test("headphones connect, tell their battery, take the music, and drop out", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const page = await openBrowser();
  const mira = await signUp("Mira Stone", page);
  const mediaId = await mira.upload(await site.generate("hum.wav", "-f lavfi -i sine=d=30:r=8000"));
  await mira.post("/api/posts", { content: "Humming", musicTrack: "Radio Song", mediaId });
  const headphones = await emulateHeadphones(page, { name: NAME, battery: 73 });
  const dialog = page.getByRole("dialog", { name: "Headphones and speakers" });
  const toast = (title) => expect(page.getByText(title, { exact: true })).toBeVisible();
  const outputInUse = () =>
    page.locator("body > audio").evaluate(async ({ sinkId }) => {
      const devices = await navigator.mediaDevices.enumerateDevices();
      return devices.find(({ deviceId }) => deviceId === sinkId)?.label ?? "the speakers";
    });

  await page.goto("/music");
  await page.getByRole("button", { name: "Connect" }).click();
  await dialog.getByRole("button", { name: "Scan for devices" }).click();
  await toast("Bluetooth Scan Complete");
  headphones.refuses = true;
  await dialog.getByRole("button", { name: "Connect" }).click();
  await toast("Connection Failed");
  headphones.refuses = false;
  await dialog.getByRole("button", { name: "Connect" }).click();
  await toast("Connected Successfully");
  await expect(dialog.getByText("Connected · Battery 73%")).toBeVisible();
  await expectUsable(page);

  await dialog.getByRole("button", { name: "Close" }).click();
  await page.getByRole("button", { name: "Play Radio Song" }).click();
  await toast("Playing on Bluetooth");
  await expect.poll(outputInUse).toBe(NAME);

  await page.getByRole("button", { name: "Connected" }).click();
  await dialog.getByLabel("Play music and clips on").selectOption("Fake Audio Output 1");
  await toast("Audio Device Connected");
  await expect.poll(outputInUse).toBe("Fake Audio Output 1");
  await headphones.dropLink();
  await toast("Disconnected");
  await expect(dialog.getByText("No Bluetooth device connected")).toBeVisible();

  await page.evaluate(() => localStorage.setItem("versus:output", '"unplugged"'));
  await page.reload();
  await page.getByRole("button", { name: "Play Radio Song" }).click();
  await toast("Bluetooth Playback Failed");
  expect(await outputInUse()).toBe("the speakers");
  await expect(page.locator("body > audio")).toHaveJSProperty("paused", false);
});
