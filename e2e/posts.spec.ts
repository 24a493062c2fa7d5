import { DESKTOP, expect, expectUsable, PHONE, test } from "./support/test.ts";

const postWith = (page, text) => page.getByRole("article", { name: /^Post by/ }).filter({ hasText: text });

test("each kind of media is posted, a draft survives a reload, and a lost reply doesn't post twice", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const page = await openBrowser(PHONE);
  const ana = await signUp("Ana Ruiz", page);
  const text = page.getByLabel("Say something");
  const share = () => page.getByRole("button", { name: "Share", exact: true }).click();

  await test.step("a video, shared while it is still uploading", async () => {
    await page.goto("/create");
    await page.getByRole("link", { name: /^Video/ }).click();
    await page.getByRole("dialog", { name: "Camera" }).getByRole("button", { name: "Close" }).click();
    await share();
    await expect(page.getByText("Please add some content to your post.").first()).toBeVisible();
    await text.fill("First spin #salsa");
    await page.getByLabel("Hashtags").fill("#floor");
    await page.getByLabel("Hashtags").press("Enter");
    await page.reload();
    await expect(text).toHaveValue("First spin #salsa");
    await expectUsable(page);

    await page.route("**/api/uploads/*", (route) => route.abort());
    await page.getByLabel("Choose a file").setInputFiles(await site.clip());
    await share();
    await expect(page.getByRole("button", { name: "Sharing..." })).toBeVisible();
    await page.unroute("**/api/uploads/*");
    await expect(postWith(page, "First spin #salsa #floor").locator("video")).toBeAttached();
  });

  await test.step("a photo, whose first reply is lost", async () => {
    await page.goto("/create?type=photo");
    await page
      .getByLabel("Choose a file")
      .setInputFiles(await site.generate("shot.png", "-f lavfi -i testsrc2=320x240 -frames:v 1"));
    await text.fill("Backstage");
    await page.route("**/api/posts", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await share();
    await expect(page.getByText("Something went wrong. Please try again.").first()).toBeVisible();
    await share();
    await expect(postWith(page, "Backstage").locator("img[srcset]")).toBeVisible();
  });

  await test.step("audio", async () => {
    await page.goto("/create?type=audio");
    await page
      .getByLabel("Choose a file")
      .setInputFiles(await site.generate("beat.wav", "-f lavfi -i sine=d=2"));
    await text.fill("New beat");
    await share();
    await expect(postWith(page, "New beat").getByRole("button", { name: /^Play audio/ })).toBeVisible();
    await expectUsable(page);
  });

  const posts = await ana.get(`/api/users/${ana.id}/posts`);
  expect(posts.map(({ mediaType }) => mediaType)).toEqual(["audio", "image", "video"]);
});

test("the feed pages on, keeps its place, and ten swipes use three players", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const page = await openBrowser(DESKTOP);
  const [ana] = [await signUp("Ana Ruiz"), await signUp("Ben Ito", page)];
  const mediaId = await ana.upload(await site.clip());
  for (let take = 1; take <= 24; take++)
    await ana.post("/api/posts", { content: `Take ${take}.`, mood: "focused", mediaId });

  await page.goto("/?feed=latest&mood=focused");
  const newest = postWith(page, "Take 24.");
  const takesItsTaps = (link) => {
    link.scrollIntoView({ block: "center" });
    const { x, y, width, height } = link.getBoundingClientRect();
    return link.contains(document.elementFromPoint(x + width - 2, y + height * 0.75));
  };
  expect(await newest.getByRole("link", { name: "Ana Ruiz" }).evaluate(takesItsTaps)).toBe(true);
  await newest.getByRole("button", { name: "Like 0" }).click();
  await expect(page.getByText("Post liked").first()).toBeVisible();

  const oldest = postWith(page, "Take 1.");
  await expect(async () => {
    await page.mouse.wheel(0, 4000);
    await expect(oldest).toBeInViewport({ timeout: 300 });
  }).toPass({ intervals: [0] });
  await expect(newest).toHaveCount(0);
  await oldest.getByRole("link", { name: "Ana Ruiz" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ana Ruiz");
  await page.getByRole("button", { name: "Back", exact: true }).click();
  await expect(oldest).toBeInViewport();

  await oldest.getByRole("button", { name: "Watch full screen" }).click();
  const viewer = page.getByRole("dialog", { name: /^Clips/ });
  const current = viewer.locator("article:not([inert]) .user-text");
  const playing = () =>
    page
      .locator("video")
      .evaluateAll((videos) =>
        videos
          .filter((video) => !video.paused)
          .map((video) => video.closest("[data-current]")?.dataset.current),
      );
  await expect(viewer.locator("video")).toHaveCount(2);
  await page.evaluate(() => {
    window.playersSeen = new Set();
  });

  const seen = [await current.textContent()];
  for (let swipe = 0; swipe < 10; swipe++) {
    if (swipe % 2) await page.keyboard.press("ArrowDown");
    else await page.mouse.move(720, 300).then(() => page.mouse.wheel(0, 700));
    await expect(current).not.toHaveText(seen.at(-1));
    await expect(viewer.locator("article:not([inert])")).toBeInViewport({ ratio: 1 });
    seen.push(await current.textContent());
    await expect.poll(playing).toEqual(["true"]);
    await viewer
      .locator("video")
      .evaluateAll((videos) => videos.map((video) => window.playersSeen.add(video)));
  }
  expect([new Set(seen).size, await page.evaluate(() => window.playersSeen.size)]).toEqual([11, 3]);

  await viewer.getByRole("button", { name: "Unmute" }).click();
  await expectUsable(page);
  await page.goBack();
  await expect(oldest.getByRole("button", { name: "Mute" })).toBeInViewport();

  await test.step("an unsent comment survives a look at the clip", async () => {
    await oldest.getByRole("button", { name: /^Comment/ }).click();
    await page.getByLabel("Add a comment").fill("Half a thought");
    await page.getByRole("dialog").getByRole("button", { name: "Watch full screen" }).click();
    await expect(viewer).toBeVisible();
    await page.goBack();
    await expect(page.getByLabel("Add a comment")).toHaveValue("Half a thought");
  });
});
