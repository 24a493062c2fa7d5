import { DESKTOP, expect, expectUsable, PHONE, test } from "./support/test.ts";

test("a story is shared, watched from another browser, and deleted by its author", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const hers = await openBrowser({ ...PHONE, reducedMotion: "reduce" });
  const his = await openBrowser(DESKTOP);
  const ana = await signUp("Ana Storey", hers);
  const ben = await signUp("Ben Watcher", his);

  await hers.goto("/");
  await hers.getByRole("button", { name: "Add a story" }).click();
  const form = hers.getByRole("dialog", { name: "New story" });
  const photo = await site.generate("story.png", "-f lavfi -i testsrc2=300x400 -frames:v 1");
  await form.getByLabel("Choose a file").setInputFiles(photo);
  await form.getByLabel("Caption (optional)").fill("Backstage");
  await form.getByRole("button", { name: "Share story" }).click();
  await expect(form).toBeHidden();
  // A story goes out when its file is ready, so the next could overtake it.
  await expect.poll(async () => JSON.stringify(await ben.get("/api/stories"))).toContain("Backstage");
  await ana.post("/api/stories", { mediaId: await ana.upload(await site.clip()), caption: "On stage" });

  await his.goto("/");
  await his.getByRole("button", { name: "Ana Storey's story, new" }).click();
  const viewer = his.getByRole("dialog", { name: /Ana Storey's story/ });
  await viewer.getByRole("button", { name: "Pause" }).click();
  await expect(viewer).toContainText("Backstage");
  await expectUsable(his);
  await his.keyboard.press("ArrowRight");
  await expect(viewer).toContainText("On stage");
  // The clip plays to its end, and it is the last story.
  await viewer.getByRole("button", { name: "Play" }).click();
  await expect(his.getByRole("button", { name: "Ana Storey's story, seen" })).toBeFocused();

  await hers.getByRole("button", { name: "Your story", exact: true }).click();
  await hers.getByRole("button", { name: "1 viewer" }).click();
  await expect(hers.getByRole("dialog", { name: "Viewers" })).toContainText("Ben Watcher");
  await hers.keyboard.press("Escape");
  await hers.getByRole("button", { name: "Delete story" }).click();
  await hers.getByRole("button", { name: "Delete", exact: true }).click();
  await expect(hers.getByRole("dialog", { name: "Ana Storey's story, 1 of 1" })).toContainText("On stage");
  await expectUsable(hers);
});
