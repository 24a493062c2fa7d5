import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLICKS, colourAt, cutOut, offsetsIn, useDancer } from "./support/camera.ts";
import { countKept, DESKTOP, expect, expectUsable, PHONE, test } from "./support/test.ts";

const button = (within, name) => within.getByRole("button", { name, exact: true });
const screens = (page) => ["Camera", "Edit"].map((name) => page.getByRole("dialog", { name, exact: true }));
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function publishSound({ site, signUp }, title) {
  const ben = await signUp("Ben Ito");
  const mediaId = await ben.upload(await site.generate("clicks.wav", CLICKS));
  await ben.post("/api/posts", { content: "A beat", musicTrack: title, mediaId });
  return (await ben.get(`/api/music?q=${title}`))[0];
}

/** Starts a take, and lets it run on for at least this many seconds. */
async function roll(camera, seconds) {
  const recorded = async () => Number(await camera.getByRole("progressbar").getAttribute("aria-valuenow"));
  await expect(button(camera, "Start recording")).toBeEnabled();
  const before = await recorded();
  await button(camera, "Start recording").click();
  await expect.poll(recorded, { intervals: [100] }).toBeGreaterThan(before + seconds);
}

const expectTakes = (camera, count) =>
  expect(camera.getByRole("progressbar")).toHaveAttribute("aria-valuetext", new RegExp(`^${count} take`));

const nextRender = (page) =>
  page.waitForRequest("**/api/media/render").then((request) => request.postDataJSON());

test("two takes are danced to a sound, lettered and entered, with sound and picture within 40 ms", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const page = await openBrowser(PHONE);
  const [track, ana] = [await publishSound({ site, signUp }, "Metronome"), await signUp("Ana Ruiz", page)];
  const { id } = await ana.post("/api/battles", {
    title: "On the beat",
    arena: "dance",
    votingMode: "immediate",
  });
  const [camera, editor] = screens(page);
  await useDancer(page);
  await page.goto(`/battle/${id}`);
  await page.getByRole("button", { name: "Enter this battle" }).first().click();
  await button(page, "Record").click();

  await button(camera, "Add sound").click();
  await page.getByRole("searchbox", { name: "Search sounds" }).fill("Metronome");
  await page.getByRole("button", { name: /^Use Metronome/ }).click();
  for (const count of [1, 2]) {
    await roll(camera, 1);
    await button(camera, "Stop recording").click();
    await expectTakes(camera, count);
  }
  await button(camera, "Next").click();

  await editor.getByRole("radio", { name: "Text" }).check();
  await button(editor, "Add text").click();
  await page.keyboard.insertText("Vote 💃");
  await editor.getByRole("radio", { name: "Yellow" }).check();
  await editor.getByRole("radio", { name: "Box" }).check();
  const words = editor.getByRole("button", { name: /^Move “Vote/ });
  const frame = await words.locator("..").boundingBox();
  await words.hover();
  await page.mouse.down();
  await page.mouse.move(frame.x + frame.width * 0.3, frame.y + frame.height * 0.6);
  await page.mouse.up();
  await words.press("Shift+ArrowDown");
  const box = await words.boundingBox();
  await expectUsable(page);

  const rendering = nextRender(page);
  await button(editor, "Done").click();
  const list = await rendering;
  expect(list).toMatchObject({ clipVolume: 0, sound: { trackId: track.id }, texts: [{ text: "Vote 💃" }] });
  expect(list.texts[0].y).toBeCloseTo(0.7, 1);
  await expect(page.getByRole("group", { name: "Your clip" }).getByRole("status")).toContainText("Ready");
  await button(page, "Enter battle").click();
  await expect(page.getByRole("dialog", { name: "Upload Entry" })).toBeHidden();

  const [entry] = await ana.get(`/api/battles/${id}/entries`);
  const file = join(site.scratch, "entry.mp4");
  writeFileSync(file, await (await page.request.get(entry.clips[0].url)).body());
  // A busy machine delivers some frames late, so each take is judged by its middle one.
  const joinedAt = list.clips[0].end - list.clips[0].start;
  const frames = offsetsIn(file);
  const takes = [
    frames.filter(({ seconds }) => seconds < joinedAt),
    frames.filter(({ seconds }) => seconds >= joinedAt),
  ];
  const offsets = takes.map((take) => median(take.map(({ ms }) => ms)));
  console.log(`The picture is ahead of the sound by ${offsets.map(Math.round).join(" and ")} ms`);
  for (const ms of offsets) expect(Math.abs(ms)).toBeLessThanOrEqual(40);

  // The text's box is where the preview had it: yellow just inside its left edge, and not just outside.
  const [left, middle] = [(box.x - frame.x) / frame.width, (box.y + box.height / 2 - frame.y) / frame.height];
  expect([0.012, -0.02].map((by) => colourAt(file, left + by, middle)[0] > 150)).toEqual([true, false]);

  await test.step("a rival enters, and she saves the battle's video, where she is still in step", async () => {
    const cleo = await signUp("Cleo Park");
    await cleo.post(`/api/battles/${id}/entries`, { mediaId: await cleo.upload(await site.clip()) });
    await button(page, "Share this battle").click();
    await page.getByRole("menuitem", { name: "Save video" }).click();
    const saving = page.waitForEvent("download");
    await page.getByRole("link", { name: "Save video" }).click();
    const saved = await saving;
    expect(saved.suggestedFilename()).toBe(`on-the-beat-${id}.mp4`);

    // It opens on a card of 2 seconds, and the left side plays first.
    const entries = await ana.get(`/api/battles/${id}/entries`);
    const start =
      2 + (entries[0].userId === ana.id ? 0 : Math.floor(entries[0].clips[0].durationSeconds * 30) / 30);
    const hers = cutOut(
      await saved.path(),
      start,
      entry.clips[0].durationSeconds - 0.1,
      join(site.scratch, "hers.mkv"),
    );
    const ms = median(offsetsIn(hers).map((frame) => frame.ms));
    console.log(`In the battle's video, by ${Math.round(ms)} ms`);
    expect(Math.abs(ms)).toBeLessThanOrEqual(40);
  });
});

test("takes survive a call and a reload in mid-take, and become one post though a reply is lost", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const page = await openBrowser(DESKTOP);
  const [track, ana] = [await publishSound({ site, signUp }, "Woodblock"), await signUp("Ana Ruiz", page)];
  const uploadIds = async () => (await ana.get("/api/media")).map(({ media }) => media.id);
  const [camera, editor] = screens(page);
  await useDancer(page);
  await page.goto(`/create?type=video&sound=${track.id}`);

  await test.step("a take that is undone is deleted from the site", async () => {
    await roll(camera, 0);
    await page.keyboard.press("r");
    await expect.poll(uploadIds).toHaveLength(1);
    await page.keyboard.press("Backspace");
    await button(page, "Delete").click();
    await expect.poll(uploadIds).toHaveLength(0);
  });

  await test.step("a call ends a take, and a reload another", async () => {
    await roll(camera, 0);
    await page.evaluate(() => window.takeCall());
    await expectTakes(camera, 1);
    await roll(camera, 3);
    await page.reload();
    await expectTakes(camera, 2);
    await expectUsable(page);
  });

  await button(camera, "Next").click();
  await button(editor, "Move later").click();
  await editor.getByRole("radio", { name: "Captions" }).check();
  await button(editor, "Add a caption here").click();
  await page.keyboard.insertText("Five <six> & seven");
  await editor.getByRole("radio", { name: "Text" }).check();
  await button(editor, "Add text").click();
  const words = editor.getByRole("textbox", { name: "Words" });

  await test.step("a refusal shows by its text", async () => {
    await words.fill("a".repeat(151));
    await editor.getByRole("radio", { name: "Cover" }).check();
    await button(editor, "Done").click();
    await expect(editor.getByRole("alert")).toContainText("150");
    await words.fill("First try");
  });

  await test.step("the reply is lost, and the edit changes before the next try", async () => {
    let lostId = 0;
    async function lose(route) {
      lostId = (await (await route.fetch()).json()).id;
      await route.abort();
    }
    await page.route("**/api/media/render", lose, { times: 1 });
    await button(editor, "Done").click();
    await expect(editor.getByRole("alert")).toContainText("We couldn't reach the site.");
    expect(await uploadIds()).toContain(lostId);
    await words.fill("Spin");
    await button(editor, "Done").click();
    await expect(page.getByLabel("Say something")).toHaveValue("Spin");
    await expect.poll(uploadIds).not.toContain(lostId);
  });

  await page.reload();
  await button(page, "Edit").click();
  await expect(editor.getByRole("list", { name: "Clips" }).getByRole("listitem")).toHaveCount(2);
  await expect(editor.getByRole("button", { name: /^Move “Spin/ })).toBeVisible();
  await button(editor, "Done").click();
  await expect(page.getByRole("group", { name: "Your video" }).getByRole("status")).toContainText("Ready");
  // As when the page closes before the browser's database has caught up.
  await page.evaluate(() => {
    IDBObjectStore.prototype.delete = () => {};
  });
  await button(page, "Share").click();
  await expect(page).toHaveURL("/");

  const [post] = await ana.get(`/api/users/${ana.id}/posts`);
  expect(post).toMatchObject({ content: "Spin", trackId: track.id });
  expect(await (await page.request.get(post.media.captions[0].url)).text()).toContain(
    "Five &lt;six&gt; &amp; seven",
  );
  await page.goto("/create?type=video");
  await expect(page.getByLabel("Choose a file")).toBeAttached();
});

test("with no camera, a duet is made from the gallery, with a clip that the browser can't play", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const page = await openBrowser(PHONE);
  const [ben] = [await signUp("Ben Ito"), await signUp("Ana Ruiz", page)];
  const post = await ben.post("/api/posts", {
    content: "Top this",
    mediaId: await ben.upload(await site.clip()),
  });
  const [camera, editor] = screens(page);
  await page.addInitScript(() => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await page.goto(`/create?type=video&duet=${post.id}`);

  await expect(camera.getByRole("alert")).toContainText("Your browser is blocking the camera");
  const old = await site.generate("old.avi", "-f lavfi -i testsrc2=160x90:d=1:r=10");
  await camera.getByLabel("Choose a video instead").setInputFiles(old);
  await expect(button(editor, "Clip 1, 0:01.0")).toBeVisible();
  await expect(editor.locator("video").last()).toHaveJSProperty("videoWidth", 160);
  await editor.getByRole("radio", { name: "Stacked" }).check();

  const rendering = nextRender(page);
  await button(editor, "Done").click();
  expect(await rendering).toMatchObject({ duet: { postId: post.id, layout: "stacked" } });
  await expect(page.getByLabel("Say something")).toHaveValue(`Duet with @${ben.username}`);

  await test.step("signing out takes the draft's footage off the device", async () => {
    const pieces = () => countKept(page, "versus-studio", "pieces");
    await expect.poll(pieces).toBe(1);
    await page.getByRole("button", { name: "Your account" }).first().click();
    await Promise.all([page.waitForEvent("load"), page.getByRole("menuitem", { name: "Sign out" }).click()]);
    expect(await pieces()).toBe(0);
  });
});
