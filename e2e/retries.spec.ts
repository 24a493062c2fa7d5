import { DESKTOP, expect, expectUsable, PHONE, test } from "./support/test.ts";

const postWith = (page, text) => page.getByRole("article", { name: /^Post by/ }).filter({ hasText: text });
const loseReply = (page, path) =>
  page.route(`**${path}`, (route) => route.fetch().then(() => route.abort()), { times: 1 });

async function befriend(ana, ben) {
  await ben.post(
    `/api/friends/requests/${(await ana.post("/api/friends/requests", { userId: ben.id })).id}/accept`,
  );
}

test("after a lost reply an edited post isn't passed off as shared, and a double tap makes one battle", async ({
  signUp,
  openBrowser,
}) => {
  const page = await openBrowser(PHONE);
  const ana = await signUp("Ana Ruiz", page);
  const share = () => page.getByRole("button", { name: "Share", exact: true }).click();

  await page.goto("/create?type=video");
  await page.getByLabel("Say something").fill("My address is 4 Elm Row");
  await loseReply(page, "/api/posts");
  await share();
  await expect(page.getByText("Something went wrong. Please try again.").first()).toBeVisible();
  await page.reload();
  await page.getByLabel("Who can see it").selectOption({ label: "Friends Only" });
  await share();
  await expect(page.getByText("Your first try at this post arrived")).toBeVisible();
  await expect(page.getByText("Everyone can see it.")).toBeVisible();
  await expect(postWith(page, "4 Elm Row")).toBeVisible();
  await expectUsable(page);
  const posts = await ana.get(`/api/users/${ana.id}/posts`);
  expect(posts).toMatchObject([{ privacy: "public" }]);
  await page.getByRole("link", { name: "See the first one" }).click();
  await expect(page).toHaveURL(`/post/${posts[0].id}`);

  await loseReply(page, `/api/posts/${posts[0].id}/comments`);
  const box = page.getByRole("textbox", { name: /comment/i });
  await box.fill("Once is enough");
  await box.press("Enter");
  await expect(page.getByText("Failed to post comment").first()).toBeVisible();
  await box.press("Enter");
  await expect(box).toHaveValue("");
  expect(await ana.get(`/api/posts/${posts[0].id}/comments`)).toHaveLength(1);

  await page.goto("/battles/new");
  await page.getByLabel("Title").fill("Twice as nice");
  await page.getByLabel("I'm competing").uncheck();
  await page
    .getByRole("button", { name: "Create Battle" })
    .evaluate((button) => [button.click(), button.click()]);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Twice as nice");
  expect(await ana.get("/api/battles?title=Twice as nice")).toHaveLength(1);
});

test("a post that is shared during its upload goes out from another page, and a refused file says so", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const page = await openBrowser(PHONE);
  const ana = await signUp("Ana Ruiz", page);
  async function shareWhileHeld(file) {
    await page.route("**/api/uploads/*", (route) => route.abort());
    await page.getByLabel("Choose a file").setInputFiles(file);
    await page.getByRole("button", { name: "Share", exact: true }).click();
    await expect(page.getByRole("button", { name: "Sharing..." })).toBeVisible();
  }

  await page.goto("/create?type=video");
  await page.getByLabel("Say something").fill("On my way");
  await page.getByLabel("Who can see it").selectOption({ label: "Private" });
  await shareWhileHeld({ name: "notes.mp4", mimeType: "video/mp4", buffer: Buffer.from("not a video") });
  await page.unroute("**/api/uploads/*");
  await expect(page.getByText("Failed to create post").first()).toBeVisible();
  await expect(page.getByLabel("Say something")).toHaveValue("On my way");

  await shareWhileHeld(await site.clip());
  await page.getByRole("link", { name: "Explore" }).first().click();
  await expect(page).toHaveTitle(/Explore/);
  await page.unroute("**/api/uploads/*");
  await expect(page.getByText("Only you can see it.").first()).toBeVisible();
  await expect(page).toHaveURL(/explore/);
  expect(await ana.get(`/api/users/${ana.id}/posts`)).toMatchObject([
    { content: "On my way", mediaType: "video" },
  ]);
});

test("a withdrawn post leaves an open Home and the viewer, and signing out leaves nothing behind", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const page = await openBrowser(DESKTOP);
  const [ana, ben] = [await signUp("Ana Ruiz"), await signUp("Ben Ito", page)];
  const clip = await site.clip();
  await befriend(ana, ben);
  await ana.post("/api/posts", {
    content: "For friends alone",
    privacy: "friends",
    mediaId: await ana.upload(clip),
  });
  await ben.post("/api/posts", {
    content: "For my eyes alone",
    privacy: "private",
    mediaId: await ben.upload(clip),
  });
  const watch = (text) => postWith(page, text).getByRole("button", { name: "Watch full screen" }).click();
  const viewer = page.getByRole("dialog");

  await page.goto("/");
  await page.getByRole("radio", { name: "Latest" }).check();
  await watch("For friends alone");
  await viewer
    .getByRole("button", { name: /comment/i })
    .first()
    .click();
  await expect(page.getByRole("dialog", { name: "0 comments" })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog", { name: "0 comments" })).toBeHidden();
  await expect(viewer.getByText("For friends alone")).toBeVisible();

  await ana.send("DELETE", `/api/friends/${ben.id}`);
  await expect(page.getByText("For friends alone")).toHaveCount(0);
  await page.reload();
  await expect(viewer.getByRole("button", { name: "Close" }).first()).toBeVisible();
  await expect(page.getByText("For friends alone")).toHaveCount(0);
  await page.goBack();

  await page.goto(`/messages/${ana.username}`);
  await page.getByLabel("Write a message").fill("An unsent secret");
  await page.goto(`/profile/${ben.username}`);
  await page.getByRole("link", { name: /For my eyes alone/ }).click();
  await expect(viewer.getByText("For my eyes alone")).toBeVisible();
  await page.goto("/explore");
  await page.getByRole("button", { name: "Your account" }).first().click();
  await Promise.all([page.waitForEvent("load"), page.getByRole("menuitem", { name: "Sign out" }).click()]);
  await page.goBack();
  await expect(viewer.getByRole("button", { name: "Close" }).first()).toBeVisible();
  await expect(page.getByText("For my eyes alone")).toHaveCount(0);
  expect(await page.evaluate(() => JSON.stringify([localStorage, history.state]))).not.toMatch(/secret|eyes/);
});
