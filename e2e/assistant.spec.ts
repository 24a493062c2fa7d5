import sharp from "sharp";
import { expect, expectUsable, PHONE, test } from "./support/test.ts";

test("a built-in caption goes into a post, whose tools read the photo and never lose the words", async ({
  signUp,
  openBrowser,
}) => {
  const page = await openBrowser(PHONE);
  await signUp("Ana Ruiz", page);
  const press = (name) => page.getByRole("button", { name, exact: true }).first().click();
  const text = page.getByLabel("Say something");

  await page.goto("/ai-assistant");
  await press("Generate");
  await expect(page.getByText("Prompt Required").first()).toBeVisible();
  await press("How do payouts work?");
  await expect(page.getByRole("log")).toContainText("You keep 80%");
  await page.getByLabel("Type", { exact: true }).selectOption("caption");
  await page.getByLabel("Prompt", { exact: true }).fill("my sourdough");
  await press("Generate");
  await expect(page.getByRole("region", { name: "Response" })).toContainText("Built-in suggestions");
  await expectUsable(page);
  await press("Use in a post");
  await expect(text).toHaveValue(/^My sourdough\. /);

  const track = { url: "https://youtu.be/aaaaaaaaaaa", title: "Rye", artist: "The Millers" };
  await page.request.post("/api/music", { data: track });
  await page.goto("/create?type=photo");
  await text.fill("Rye loaf");
  await press("AI Assist");
  await expect(text).toHaveValue(/^Rye loaf\. /);
  await expect(page.getByLabel("Mark it as AI-generated")).not.toBeChecked();
  await press("Undo");
  await expect(text).toHaveValue("Rye loaf");
  await press("Content Ideas");
  await expect(text).toHaveValue(/^Rye loaf\n\S/);

  await press("Music Match");
  const match = page.getByRole("region", { name: "AI Tools" }).getByRole("button", { name: /The Millers/ });
  await match.click();
  await expect(match).toHaveAttribute("aria-pressed", "true");

  const red = sharp({ create: { width: 90, height: 90, channels: 3, background: "#f00" } });
  const buffer = await red.png().toBuffer();
  await page.getByLabel("Choose a file").setInputFiles({ name: "red.png", mimeType: "image/png", buffer });
  await press("Color Palette");
  await expect(page.getByRole("button", { name: /^Copy #f.0.0.$/ })).toBeVisible();
});
