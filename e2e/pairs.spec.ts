import { completeSignUp } from "./support/people.ts";
import { DESKTOP, expect, expectUsable, PHONE, test } from "./support/test.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });

test("a fan judges pairs by tap and by key, and finds their picks in the signed record", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const [laptop, phone] = [await openBrowser(DESKTOP), await openBrowser(PHONE)];
  const [clip, host, , ...entrants] = await Promise.all([
    site.clip(),
    signUp("Hana Host"),
    signUp("Lee Fan", laptop),
    ...["Ana Ruiz", "Ben Ito", "Cleo Park"].map((name) => signUp(name)),
  ]);
  const stages = [{ format: "qualifier", rankedBy: "crowd", advance: 2 }, { format: "knockout" }];
  const { id } = await host.post("/api/tournaments", {
    title: "Wildcards",
    arena: "dance",
    size: 150,
    stages,
  });
  const path = `/tournaments/${id}`;
  await Promise.all(
    entrants.map(async (each) => each.post(`/api${path}/entries`, { mediaId: await each.upload(clip) })),
  );
  await host.post(`/api${path}/start`);
  await phone.clock.install();
  await laptop.clock.install();

  await phone.goto(`${path}/qualifier`);
  await phone.getByRole("link", { name: "Judge pairs" }).click();
  await button(phone, "Join and judge").tap();
  await completeSignUp(phone, "Pia Fan");
  await button(phone, "Hear A").tap();
  await expect(button(phone, "Hear B")).toHaveAttribute("aria-pressed", "true");
  await expectUsable(phone);
  for (const next of ["1 pair judged", "2 pairs judged", "No pairs left for you"]) {
    await phone.clock.fastForward(500);
    await button(phone, "Pick B").tap();
    await expect(phone.getByText(next)).toBeVisible();
  }

  await laptop.goto(`${path}/pairs`);
  await expect(laptop.getByText("Which is better?")).toBeVisible();
  const waiting = laptop.locator(".invisible video");
  await expect.poll(() => waiting.evaluate((video) => video.readyState)).toBe(4);
  const ready = await laptop.locator("video").evaluateAll((videos) => {
    for (const video of videos) video.dataset.kept = video.src;
    return [videos[0].src, videos[2].src].sort();
  });
  await laptop.clock.fastForward(500);
  await laptop.keyboard.press("ArrowLeft");
  await expect(laptop.getByText("1 pair judged")).toBeVisible();
  await expect(laptop.getByText(/Your last pick stays on as [AB]/)).toBeVisible();
  // The winner and the rival that waited play on in the players that they had.
  const playing = (videos) =>
    videos.flatMap(({ dataset, src, paused }) => (!paused && dataset.kept === src ? src : [])).sort();
  await expect.poll(() => laptop.locator("video").evaluateAll(playing)).toEqual(ready);

  await host.post(`/api${path}/qualifier/close`);
  await expect(laptop.getByRole("heading", { name: "Judging has closed" })).toBeVisible();
  await phone.getByRole("link", { name: "Tournament", exact: true }).click();
  await expect(phone.getByRole("region", { name: "Bracket" })).toBeVisible();
  await phone.getByRole("link", { name: "See the ranking" }).click();
  await expect(phone.getByRole("list", { name: "Ranking" })).toContainText("±");
  await button(phone, "Check this result").tap();
  await expect(phone.getByText("All 3 of your picks are in the record.")).toBeVisible();
});
