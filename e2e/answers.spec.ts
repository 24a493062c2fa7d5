import { DESKTOP, expect, expectUsable, PHONE, test } from "./support/test.ts";

test("a clip is battled from its post, and its author takes that up", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const [phone, desktop] = [await openBrowser(PHONE), await openBrowser(DESKTOP)];
  const [ana, ben] = [await signUp("Ana Reyes", desktop), await signUp("Ben Okafor", phone)];
  const clip = await site.generate(
    "move.mp4",
    "-f lavfi -i testsrc2=90x160:d=2 -f lavfi -i sine=d=2 -pix_fmt yuv420p",
  );
  const post = await ana.post("/api/posts", { content: "Beat this", mediaId: await ana.upload(clip) });

  await phone.goto(`/post/${post.id}`);
  await expect(phone.getByRole("link", { name: "Original sound" })).toHaveAttribute(
    "href",
    `/music/${post.soundId}`,
  );
  await phone.getByRole("button", { name: "Battle this" }).click();
  await phone.getByRole("dialog", { name: "Camera" }).getByLabel("Gallery").setInputFiles(clip);
  await phone.getByLabel("Arena").selectOption("dance");
  await phone.getByRole("button", { name: "Send your answer" }).click();
  await expect(phone.getByRole("heading", { name: "Dance call-out" })).toBeVisible();
  await expect(phone.getByRole("region", { name: "An answer to a clip" })).toContainText(ben.name);
  await expectUsable(phone);

  await desktop.goto("/battles");
  await desktop.getByRole("link", { name: "Take a look" }).click();
  await desktop
    .getByRole("region", { name: "An answer to your clip" })
    .getByRole("button", { name: "Take it up" })
    .click();
  const question = desktop.getByRole("alertdialog").or(desktop.getByRole("dialog"));
  await expect(question).toContainText("even if you delete");
  await question.getByRole("button", { name: "Take it up" }).click();
  await expect(phone.getByLabel("Clip by Ana Reyes")).toBeVisible();
});
