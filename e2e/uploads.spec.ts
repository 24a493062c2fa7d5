import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { countKept, expect, expectUsable, PHONE, test } from "./support/test.ts";

const CHUNKS = "**/api/uploads/*";

/** Opens the Upload Entry dialog of a new battle, as its host. */
async function openEntryDialog({ signUp, openBrowser }, terms = {}) {
  const page = await openBrowser(PHONE);
  const ana = await signUp("Ana Ruiz", page);
  const defaults = { title: "Open floor", arena: "dance", votingMode: "immediate" };
  const { id } = await ana.post("/api/battles", { ...defaults, ...terms });
  await page.goto(`/battle/${id}`);
  await page.getByRole("button", { name: "Enter this battle" }).first().click();
  const dialog = page.getByRole("dialog", { name: "Upload Entry" });

  async function enter() {
    await dialog.getByRole("button", { name: "Enter battle" }).click();
    await expect(dialog).toBeHidden();
    const [entry] = await ana.get(`/api/battles/${id}/entries`);
    return entry.clips[0];
  }
  return { page, dialog, enter, id, ana };
}

test("a clip is recorded, loses the network mid-upload, and still enters the battle", async ({
  signUp,
  openBrowser,
}) => {
  const { page, dialog, enter } = await openEntryDialog({ signUp, openBrowser });

  // The site gets the first half of the file, and then the network goes.
  const dropHalfway = async (route) => {
    const bytes = route.request().postDataBuffer();
    await route.fetch({ postData: bytes.subarray(0, bytes.length >> 1) });
    await page.context().setOffline(true);
    await route.abort();
  };
  await page.route(CHUNKS, dropHalfway, { times: 1 });

  await dialog.getByRole("button", { name: "Record" }).click();
  const camera = page.getByRole("dialog", { name: "Camera" });
  await expect(camera.getByRole("radio", { name: "1:30" })).toBeChecked();
  await camera.getByRole("button", { name: "Start recording" }).click();
  await expect(camera.getByRole("timer")).toContainText(/0:0[2-9] \/ 1:30/);
  await camera.getByRole("button", { name: "Stop recording" }).click();

  await expect(camera).toContainText("Connection lost.");
  await expectUsable(page);
  // A proxy answers for the site at first, as during a restart.
  const refusals = [502, 503];
  await page.route(CHUNKS, async (route) => {
    const isOnline = await page.evaluate(() => navigator.onLine);
    return isOnline && refusals.length > 0 ? route.fulfill({ status: refusals.shift() }) : route.fallback();
  });
  const resumed = page.waitForRequest((request) => request.method() === "PATCH");
  await page.context().setOffline(false);
  expect(Number((await resumed).headers()["upload-offset"])).toBeGreaterThan(0);
  expect(refusals).toEqual([]);

  await camera.getByRole("button", { name: "Next" }).click();
  await page.getByRole("dialog", { name: "Edit" }).getByRole("button", { name: "Done" }).click();
  await expect(dialog.getByRole("group", { name: "Your clip" }).getByRole("status")).toContainText("Ready");
  expect((await enter()).durationSeconds).toBeGreaterThan(1);
});

test("an upload carries on after a reload, and a clip that is too long is trimmed, covered and captioned", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const long = await site.generate("long.mp4", "-f lavfi -i testsrc2=90x160:d=70:r=5 -pix_fmt yuv420p");
  const captions = join(site.scratch, "captions.srt");
  writeFileSync(captions, "\ufeff1\r\n00:00:00,000 --> 00:00:50,000\r\nWatch this\r\n", "utf16le");
  const { page, dialog, enter } = await openEntryDialog({ signUp, openBrowser }, { arena: "viral" });
  const tool = async (name) => {
    await dialog.getByRole("button", { name }).click();
    return page.getByRole("dialog", { name });
  };

  await page.route(CHUNKS, (route) => route.abort());
  await dialog.getByLabel("Choose a file").setInputFiles(long);
  await expect(dialog).toContainText("Connection lost.");
  await expect.poll(() => countKept(page, "keyval-store", "keyval")).toBe(1);
  await page.reload();
  await page.unroute(CHUNKS);

  await expect(dialog.getByRole("alert")).toContainText("It lasts 1:10, and the limit here is 60 seconds.");
  await expect(dialog.getByRole("button", { name: "Enter battle" })).toBeDisabled();
  const editor = await tool("Edit");
  await editor.getByRole("button", { name: "Cut to fit" }).click();
  await editor.getByRole("slider", { name: "Start" }).focus();
  for (let second = 0; second < 55; second++) await page.keyboard.press("PageUp");
  await expectUsable(page);
  await editor.getByRole("radio", { name: "Cover" }).check();
  for (const key of ["Home", "PageUp", "PageUp", "PageUp"])
    await editor.getByRole("slider", { name: "Frame" }).press(key);
  await editor.getByRole("button", { name: "Done" }).click();
  await expect(dialog.getByRole("group", { name: "Your clip" }).getByRole("status")).toContainText(
    "Ready · 0:05",
  );

  const alt = await tool("Alt text");
  await alt.getByLabel("Describe what happens").fill("Colour bars");
  await alt.getByRole("button", { name: "Save" }).click();
  const tracks = await tool("Captions");
  await tracks.getByLabel("Choose a file").setInputFiles(captions);
  await expect(tracks.getByRole("listitem")).toHaveText("English");
  await tracks.getByRole("button", { name: "Edit English captions" }).click();
  const line = page.getByRole("textbox", { name: "Caption 1", exact: true });
  await expect(line).toHaveValue("Watch this");
  await line.fill("Watch this spin");
  await page.getByRole("button", { name: "Save" }).click();
  await tracks.getByRole("button", { name: "Done" }).click();

  expect(await enter()).toMatchObject({ coverSeconds: 3, altText: "Colour bars" });
  const shownCue = () =>
    page.locator("video").evaluate((video) => video.textTracks[0]?.activeCues?.[0]?.text);
  await expect.poll(shownCue).toBe("Watch this spin");
});

test("a file that is no video gets a reason, an upload can be cancelled, and the player offers the qualities that exist", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const notes = join(site.scratch, "notes.mp4");
  writeFileSync(notes, "These are notes, not a video.");
  const clip = await site.generate("tall.avi", "-f lavfi -i testsrc2=720x1280:d=1:r=10");
  const { page, dialog, enter } = await openEntryDialog({ signUp, openBrowser });

  await dialog.getByLabel("Choose a file").setInputFiles(notes);
  await expect(dialog.getByRole("alert")).toContainText("notes.mp4: That isn't a video");

  await page.route(CHUNKS, (route) =>
    route.request().method() === "PATCH" ? route.abort() : route.continue(),
  );
  await dialog.getByLabel("Choose a file").setInputFiles(clip);
  await dialog.getByRole("button", { name: "Cancel upload" }).click();
  await page.unroute(CHUNKS);

  await dialog.getByLabel("Choose a file").setInputFiles(clip);
  const { id } = await enter();
  const renditions = async () => (await (await page.request.get(`/api/media/${id}`)).json()).renditions;
  await expect.poll(async () => (await renditions()).at(-1)?.label).toBe("720p");

  await page.reload();
  await page.getByRole("button", { name: /^More for .* entry$/ }).click();
  const best = (await renditions()).reverse();
  await expect(page.getByRole("menuitemradio")).toHaveText(["Auto", ...best.map(({ label }) => label)]);
  await page.getByRole("menuitemradio", { name: "720p" }).click();
  await expect(page.locator("video")).toHaveAttribute("src", best[0].url);
});

test("a clip for a later round is still there after a reload", async ({ site, signUp, openBrowser }) => {
  const { page, dialog } = await openEntryDialog(
    { signUp, openBrowser },
    { votingMode: "rounds", totalRounds: 3 },
  );
  const lastRound = dialog.getByRole("group", { name: "Round 3" });
  await dialog.getByRole("radio", { name: "One per round" }).check();
  await lastRound.getByLabel("Choose a file").setInputFiles(await site.clip());
  await expect(lastRound).toContainText("Ready");

  await page.reload();
  await expect(lastRound).toContainText("Ready");
});

test("someone whose storage is full follows the error to their uploads, frees room and carries on", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const clip = await site.generate("stored.mp4", "-f lavfi -i testsrc2=90x160:d=1 -pix_fmt yuv420p");
  const { page, dialog, ana } = await openEntryDialog({ signUp, openBrowser });
  await ana.post("/api/posts", { content: "Old", mediaId: await ana.upload(clip) });
  await ana.upload(clip);
  const full = { code: "over_quota", message: "That doesn't fit in your storage. Delete something first." };
  await page.route("**/api/uploads", (route) => route.fulfill({ status: 413, json: full }), { times: 1 });
  await dialog.getByLabel("Choose a file").setInputFiles(clip);
  await ana.request.post("/api/uploads", {
    headers: { "tus-resumable": "1.0.0", "upload-length": "150000000" },
  });

  const opened = page.context().waitForEvent("page");
  await dialog.getByRole("link", { name: "Manage storage" }).click();
  const storage = await opened;
  const rows = storage.getByRole("main").getByRole("listitem");
  await expect(rows).toContainText(["Unfinished upload", "Not in use", "In a post"]);
  await expectUsable(storage);
  for (const left of [2, 1]) {
    await rows.first().getByRole("button", { name: "Delete" }).click();
    await storage.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
    await expect(rows).toHaveCount(left);
  }
  await expect(storage.getByText(/KB of 10 GB used/)).toBeVisible();

  await dialog.getByRole("button", { name: "Try again" }).click();
  await expect(dialog.getByRole("group", { name: "Your clip" }).getByRole("status")).toContainText("Ready");
});

test("a clip that was never confirmed asks to be, until its seat has gone", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const startsAt = site.timeIn(30 * 86_400);
  const { page, dialog, id } = await openEntryDialog({ signUp, openBrowser }, { startsAt });
  const clip = await site.clip();
  await dialog.getByLabel("Choose a file").setInputFiles(clip);
  await expect(dialog.getByText("isn't entered until you confirm it")).toBeVisible();
  await page.keyboard.press("Escape");
  const finish = page.getByRole("button", { name: "Finish entering" });
  await expect(finish).toBeVisible();

  for (const rival of [await signUp("Ben Ito"), await signUp("Cleo Park")])
    await rival.post(`/api/battles/${id}/entries`, { mediaId: await rival.upload(clip) });
  await expect(page.getByRole("region", { name: "Line-up" })).toContainText("Cleo Park");
  await expect(finish).toBeHidden();
});
