import { liveBattle } from "./support/battles.ts";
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
    site,
    openBrowser,
    signUp,
  }) => {
    const page = await openBrowser({ ...PHONE, locale });
    const fan = await signUp("Cleo Diaz", page);
    const live = await liveBattle({ site, signUp }, { roundSeconds: 86_400 });
    await live.vote(fan, live.ana);
    const open = await live.ana.post("/api/battles", { title: "Open floor", arena: "dance" });
    const scripts = [];
    page.on(
      "request",
      (request) =>
        request.url().includes("/assets/") && request.url().endsWith(".js") && scripts.push(request.url()),
    );
    for (const path of [...PAGES, `/battle/${open.id}`, live.path]) {
      await page.goto(path);
      await expect(page.locator("html")).toHaveAttribute("dir", direction);
      await expect(page.locator("main")).toContainText(mark);
      const overflow = () => document.documentElement.scrollWidth - document.documentElement.clientWidth;
      expect(await page.evaluate(overflow), path).toBe(0);
      expect(await smallTargets(page), path).toEqual([]);
    }
    // Radix names this region in English, unless it is given a name.
    await expect(page.getByRole("region", { name: "F8" })).toHaveAttribute("aria-label", new RegExp(mark));
    const stage = page.locator(".battle-stage");
    await expect(stage.locator("[role=status] a")).toBeInViewport({ ratio: 1 });
    const isUncovered = (clock) => {
      const { left, right, top, height } = clock.getBoundingClientRect();
      return [left + 2, right - 2].every((x) => document.elementFromPoint(x, top + height / 2) === clock);
    };
    expect(await stage.getByRole("timer").evaluate(isUncovered)).toBe(true);
    expect(scripts.filter((url) => !url.includes(`/assets/${locale}-`))).toEqual([]);
  });
}
