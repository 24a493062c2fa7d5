import { expect, expectUsable, PHONE, test } from "./support/test.ts";

test("a post is reported, removed, and restored on appeal", async ({ openBrowser, signUp, site }) => {
  const [author, fan, staff] = [await openBrowser(PHONE), await openBrowser(), await openBrowser()];
  const ana = await signUp("Ana Lima", author);
  await signUp("Ben Cole", fan);
  await site.run("admin", (await signUp("Ada Marsh", staff)).username);
  const { id } = await ana.post("/api/posts", { content: "My own routine" });
  const post = fan.getByRole("article", { name: "Post by Ana Lima" });

  async function order(label, reason) {
    await staff.getByRole("button", { name: label }).click();
    await staff.getByLabel("Reason").fill(reason);
    await staff.getByRole("dialog").getByRole("button", { name: label }).click();
    await expect(staff.getByRole("heading", { name: "Nothing here" })).toBeVisible();
  }

  await test.step("a fan reports it", async () => {
    await fan.goto(`/post/${id}`);
    await post.getByRole("button", { name: "Post options" }).click();
    await fan.getByRole("menuitem", { name: "Report" }).click();
    await fan.getByLabel("Stolen work or impersonation").check();
    await fan.getByRole("button", { name: "Send report" }).click();
    await expect(fan.getByText("Report sent", { exact: true })).toBeVisible();
    await expect(fan.getByRole("button", { name: "Post options" })).toBeFocused();
  });

  await test.step("a moderator removes it", async () => {
    await author.goto("/notifications");
    await staff.goto("/admin/reports");
    await expect(staff.getByRole("figure")).toContainText("My own routine");
    await expectUsable(staff);
    await order("Remove", "It is someone else's");
    expect((await fan.request.get(`/api/posts/${id}`)).status()).toBe(404);
  });

  await test.step("its author is told why, and appeals", async () => {
    await author.getByRole("link", { name: /A moderator removed your post/ }).click();
    await author.getByRole("button", { name: "Appeal" }).click();
    await author.getByLabel("Why was it wrong?").fill("That is me dancing");
    await author.getByRole("button", { name: "Send appeal" }).click();
    await expect(author.getByText("Appeal waiting")).toBeVisible();
  });

  await test.step("the appeal is granted", async () => {
    await staff.getByRole("link", { name: "Appeals" }).click();
    await expect(staff.getByText("That is me dancing")).toBeVisible();
    await order("Grant", "So it is");
    await expect(author.getByText("Appeal granted")).toBeVisible();
    await fan.reload();
    await expect(post).toContainText("My own routine");
  });
});
