import { liveBattle } from "./support/battles.ts";
import { expect, expectUsable, PHONE, test } from "./support/test.ts";

const NAME = "Liga Brasileira de Beatbox e Loopstation";
const DARK_PHONE = { ...PHONE, colorScheme: "dark" };

test("an admin dresses the site on a dark phone, and a fan's open page follows", async ({
  site,
  openBrowser,
  signUp,
}) => {
  const [staff, fan] = [await openBrowser(DARK_PHONE), await openBrowser(DARK_PHONE)];
  const admin = await signUp("Ada Marsh", staff);
  await site.run("admin", admin.username);
  const battle = await liveBattle({ site, signUp });
  await fan.goto("/");
  await expect(fan.locator("body")).toHaveCSS("background-color", "rgb(26, 24, 34)");
  await expectUsable(fan);

  try {
    await admin.send("PATCH", "/api/admin/site", { data: { name: NAME } });
    await staff.goto("/admin/look");
    const logo = await site.generate("logo.png", "-f lavfi -i testsrc2=160x160 -frames:v 1");
    const picker = staff.getByRole("group", { name: "Logo" }).getByLabel("Choose a file");
    await picker.setInputFiles({
      name: "logo.svg",
      mimeType: "image/svg+xml",
      buffer: Buffer.from("<svg></svg>"),
    });
    await expect(staff.getByRole("alert")).toContainText("Use one of: JPEG");
    await picker.setInputFiles(logo);
    await staff.getByLabel("Main colour", { exact: true }).fill("009c3b");
    await staff.getByLabel("Banner title").fill("Nacional 2027");
    const preview = staff.getByRole("img", { name: "Preview" });
    await expect(preview.locator("img").first()).toHaveAttribute("src", /\/api\/media\//);
    await expect(preview.getByText("Create").first()).not.toHaveCSS("background-color", "rgb(14, 13, 20)");
    await expectUsable(staff);
    await staff.getByRole("button", { name: "Save look" }).click();

    await expect(fan.getByRole("heading", { name: "Nacional 2027" })).toBeVisible();
    await expect(fan.locator("html")).toHaveAttribute("style", /--brand-main-on-dark/);
    await expect(fan.locator("link[rel=icon]")).toHaveAttribute("href", /icon-64/);
    const name = fan.getByRole("banner").getByText(NAME);
    await expect(name).toBeVisible();
    expect(await name.evaluate((text) => text.scrollHeight - text.clientHeight)).toBeLessThan(3);
    await fan.goto(battle.path);
    await expectUsable(fan);
  } finally {
    // Other tests share this site.
    await admin.send("PUT", "/api/admin/look", { data: {} });
    await admin.send("PATCH", "/api/admin/site", { data: { name: "Versus" } });
  }
});
