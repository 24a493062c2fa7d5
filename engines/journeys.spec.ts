import { Key } from "selenium-webdriver";
import { liveBattle } from "../e2e/support/battles.ts";
import { DESKTOP, expect, PHONE } from "../e2e/support/test.ts";
import { test } from "./lib/test.ts";

const clipOf = (site, seconds = 28) =>
  site.generate(
    "clip.mp4",
    `-f lavfi -i testsrc2=90x160:d=${seconds}:r=5 -f lavfi -i sine=d=${seconds} -pix_fmt yuv420p`,
  );

/** Leaves the editor, shares what it made, and returns the post. */
async function renderAndPost(tab, author) {
  await tab.click("button", "Done");
  await tab.text(/^Ready/);
  await tab.click("button", "Share");
  const posts = () => author.get(`/api/users/${author.id}/posts`);
  await expect.poll(posts).toMatchObject([{ mediaType: "video" }]);
  return (await posts())[0];
}

test("a guest opens a link, sees both clips play, and casts a vote that counts", async ({
  site,
  signUp,
  openTab,
}) => {
  const [tab, battle] = await Promise.all([
    openTab(PHONE),
    liveBattle({ site, signUp }, { clip: await clipOf(site), voters: "anyone" }),
  ]);
  await tab.goto(battle.path);
  await tab.expectPlaying(2);
  await tab.click("button", /^Vote (Heart|Fire): Ben/);
  await tab.text(/You backed .?Ben/);
  await expect.poll(() => battle.ana.get(`/api/battles/${battle.id}`)).toMatchObject({ totalVotes: 1 });

  await test.step("another fan's vote is pushed to the page", async () => {
    await battle.vote(await signUp("Cleo Park"), battle.ana);
    await tab.text("2 votes");
    await tab.expectToFit("battle");
  });

  await test.step("an uncaught error would have been noticed", async () => {
    expect(tab.faults).toEqual([]);
    await tab.run(() =>
      document.head.append(Object.assign(document.createElement("script"), { src: "/watcher/mistakes.js" })),
    );
    await expect.poll(() => tab.faults).toHaveLength(2);
    tab.faults.length = 0;
  });
});

test("in the swipe feed, only the clip in view plays", async ({ site, signUp, openTab }) => {
  const [tab, ana] = await Promise.all([openTab(PHONE), signUp("Ana Ruiz")]);
  const mediaId = await ana.upload(await clipOf(site));
  for (const take of [1, 2, 3, 4]) await ana.post("/api/posts", { content: `Take ${take}`, mediaId });
  await tab.goto("/?feed=latest");
  await tab.role("button", "Watch full screen");
  await tab.expectToFit("home");
  await tab.click("button", "Watch full screen");
  const viewer = await tab.role("dialog", /^Clips/);
  // Neither driver has a finger, and WebKit's wheel never lets go. Over half a screen snaps on, as a swipe does.
  const swipe = (by) =>
    tab.run(
      (dialog, way) => dialog.querySelector(".snap-y").scrollBy(0, way * innerHeight * 0.6),
      viewer,
      by,
    );

  async function arriveAt(place) {
    const scrolled = (dialog) => {
      const { scrollTop, clientHeight } = dialog.querySelector(".snap-y");
      return scrollTop / clientHeight;
    };
    await expect.poll(() => tab.run(scrolled, viewer)).toBeCloseTo(place);
    const playing = (dialog) =>
      [...dialog.querySelectorAll("video")]
        .filter((video) => !video.paused)
        .map((video) => (Math.abs(video.getBoundingClientRect().top) < innerHeight / 2 ? "in view" : "away"));
    await expect.poll(() => tab.run(playing, viewer)).toEqual(["in view"]);
    await tab.expectPlaying(1);
  }
  // It opens on one clip, while the rest are on their way.
  const screens = (dialog) => dialog.querySelectorAll(".snap-start").length;
  await expect.poll(() => tab.run(screens, viewer)).toBeGreaterThan(4);
  await arriveAt(0);
  await swipe(1);
  await arriveAt(1);
  await tab.press(Key.ARROW_DOWN);
  await arriveAt(2);
  await swipe(-1);
  await arriveAt(1);
  await tab.expectToFit("feed");
});

test("a clip from the gallery is uploaded, trimmed, lettered, rendered and posted", async ({
  site,
  signUp,
  openTab,
}) => {
  const [tab, ana] = await Promise.all([openTab(PHONE), signUp("Ana Ruiz")]);
  await tab.signIn(ana);
  await tab.goto("/create?type=video");
  await (await tab.field("Choose a file")).sendKeys(await clipOf(site, 10));
  await tab.click("button", "Edit");
  await tab.expectPlaying(1, "[role=dialog] video");

  for (const length of ["0:09.0", "0:08.0"]) {
    await (await tab.role("slider", "End")).sendKeys(Key.PAGE_DOWN);
    await tab.role("button", `Clip 1, ${length}`);
  }
  const framesDrawn = () =>
    [...document.querySelectorAll("[role=dialog] canvas")].map(
      (canvas) => canvas.getContext("2d").getImageData(10, 100, 1, 1).data[3] > 0,
    );
  await expect.poll(() => tab.run(framesDrawn)).toEqual(Array(9).fill(true));
  await tab.expectToFit("trim");
  await tab.click("radio", "Text");
  await tab.click("button", "Add text");
  await (await tab.role("textbox", "Words")).sendKeys("Spin");
  await tab.role("button", /^Move “Spin/);
  await tab.expectToFit("text");

  const post = await renderAndPost(tab, ana);
  expect(post).toMatchObject({ content: "Spin", media: { durationSeconds: expect.closeTo(8, 0) } });
  await tab.goto(`/post/${post.id}`);
  await tab.expectPlaying(1);
  await tab.expectToFit("post");
});

test("the camera shows its picture, and in Firefox a take is posted", async ({ signUp, openTab }, {
  project,
}) => {
  const [tab, ana] = await Promise.all([openTab(DESKTOP), signUp("Ana Ruiz")]);
  await tab.signIn(ana);
  await tab.goto("/create?type=video");
  await tab.click("button", "Record");
  await tab.expectPlaying(1, "[role=dialog] video");
  await tab.expectToFit("camera");
  // With Debian 12's GStreamer, WebKitGTK's recorder gives no bytes in any format.
  if (project.name === "webkit") return;

  await tab.click("button", "Start recording");
  const bar = await tab.role("progressbar", /./);
  await expect.poll(async () => Number(await bar.getAttribute("aria-valuenow"))).toBeGreaterThan(2);
  await tab.click("button", "Stop recording");
  await tab.click("button", "Next");
  await tab.role("dialog", "Edit");
  await tab.expectPlaying(1, "[role=dialog] video");
  await tab.expectToFit("take");
  await renderAndPost(tab, ana);
});
