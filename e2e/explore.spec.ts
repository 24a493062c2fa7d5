import { DESKTOP, expect, expectUsable, PHONE, test } from "./support/test.ts";

test("a mistyped search finds a post to comment on, and the top bar finds its author by keyboard", async ({
  signUp,
  openBrowser,
}) => {
  const page = await openBrowser(DESKTOP);
  await signUp("Ben Ito", page);
  const author = await signUp("Zelda Marsh");
  await author.post("/api/posts", { content: "Windmill practice #breaking" });
  await author.post("/api/posts", { content: "Lunch" });
  await author.post("/api/battles", { title: "Windmill final", arena: "dance" });

  await page.goto("/explore");
  const box = page.getByRole("searchbox", { name: "Search posts" });
  await box.press("Enter");
  await expect(page.getByText("Please enter a search term.").first()).toBeVisible();
  await box.fill("WIDNMILL");
  await box.press("Enter");
  await expect(page).toHaveURL(/q=WIDNMILL/);
  await expect(page.getByRole("heading", { name: "Windmill final" })).toBeVisible();
  const posts = page.getByRole("link", { name: /^Post by/ });
  await expect(posts).toHaveCount(1);

  await posts.click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Add a comment").fill("So smooth");
  await dialog.getByRole("button", { name: "Send comment" }).click();
  await expect(dialog.getByRole("paragraph").filter({ hasText: "So smooth" })).toBeVisible();
  await page.goBack();
  await expect(dialog).toBeHidden();

  await page.setViewportSize(PHONE.viewport);
  await expectUsable(page);
  await page.setViewportSize(DESKTOP.viewport);
  await page.getByRole("searchbox", { name: "Search creators" }).fill("zedla");
  await expect(page.getByRole("list", { name: "Suggestions" })).toContainText("Zelda Marsh");
  await expectUsable(page);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(`/profile/${author.username}`);
});
