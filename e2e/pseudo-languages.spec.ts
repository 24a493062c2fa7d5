import { expect, PHONE, test } from "./support/test.ts";
import { smallTargets } from "./support/touch.ts";

const PAGES = [
  "/",
  "/arena",
  "/battles",
  "/battles/new",
  "/tournaments",
  "/challenges",
  "/explore",
  "/create",
  "/tournaments/new",
  "/influencers",
  "/profile",
  "/language",
];

for (const [locale, direction, mark] of [
  ["en-XA", "ltr", "⟦"],
  ["ar-XB", "rtl", "\u202e"],
]) {
  test(`the main pages fit a phone and a finger in ${locale}, and load no other language`, async ({
    openBrowser,
    signUp,
  }) => {
    const page = await openBrowser({ ...PHONE, locale });
    await signUp("Ana Ruiz", page);
    const scripts = [];
    page.on(
      "request",
      (request) =>
        request.url().includes("/assets/") && request.url().endsWith(".js") && scripts.push(request.url()),
    );
    for (const path of PAGES) {
      await page.goto(path);
      await expect(page.locator("html")).toHaveAttribute("dir", direction);
      await expect(page.locator("main")).toContainText(mark);
      const overflow = () => document.documentElement.scrollWidth - document.documentElement.clientWidth;
      expect(await page.evaluate(overflow), path).toBe(0);
      expect(await smallTargets(page), path).toEqual([]);
    }
    expect(scripts.filter((url) => !url.includes(`/assets/${locale}-`))).toEqual([]);
  });
}
