import { DESKTOP, expect, expectUsable, PHONE, test } from "./support/test.ts";

const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
const point = (page, criterion, points) =>
  page.getByRole("radiogroup", { name: criterion }).getByRole("radio", { name: String(points), exact: true });

test("a qualifier is judged on a phone, offline too, and by keys, and its ranking checks", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const [laptop, phone] = [await openBrowser(DESKTOP), await openBrowser(PHONE)];
  const [clip, host, judge, ...entrants] = await Promise.all([
    site.clip(),
    signUp("Hana Host", laptop),
    signUp("Jo Judge", phone),
    ...["Ana Ruiz", "Ben Ito", "Cleo Park"].map((name) => signUp(name)),
  ]);
  const criteria = [
    { name: "Originality", weight: 3 },
    { name: "Technique", weight: 1 },
  ];
  const { id } = await host.post("/api/tournaments", {
    title: "Wildcards",
    arena: "dance",
    size: 150,
    admission: "approval",
    stages: [
      { format: "qualifier", criteria, advance: 2, judges: [host.username, judge.username] },
      { format: "knockout" },
    ],
  });
  const path = `/tournaments/${id}`;
  await Promise.all(
    entrants.map(async (each) => each.post(`/api${path}/entries`, { mediaId: await each.upload(clip) })),
  );

  await laptop.goto(`${path}/gallery`);
  await laptop
    .getByRole("button", { name: /Waiting$/ })
    .first()
    .click();
  for (let left = 3; left > 0; left--) {
    const name = await laptop.getByRole("dialog").getByRole("heading").textContent();
    await press(laptop, "Approve");
    await expect(laptop.getByRole("dialog", { name })).toBeHidden();
  }
  await host.post(`/api${path}/start`);

  await phone.goto(`${path}/qualifier`);
  await phone.getByRole("link", { name: "Start judging" }).click();
  await expect(phone.getByRole("heading", { name: "1 of 3" })).toBeVisible();
  await expect
    .poll(() => phone.locator("video.invisible").evaluate((video) => video.readyState))
    .toBeGreaterThan(1);
  await point(phone, "Originality", 7).tap();
  await expect(point(phone, "Originality", 7)).toBeChecked();
  await phone.reload();
  await expect(point(phone, "Originality", 7)).toBeChecked();
  await point(phone, "Technique", 7).tap();
  await expectUsable(phone);

  await phone.context().setOffline(true);
  await press(phone, "Save and go on");
  await expect(phone.getByText("1 score is kept on this device")).toBeVisible();
  await phone.getByLabel("I have a conflict of interest").check();
  await press(phone, "Step aside from this entry");
  await phone.context().setOffline(false);
  await expect.poll(async () => (await judge.get(`/api${path}/qualifier`)).myDesk.done).toBe(2);
  await phone.reload();
  await expect(phone.getByRole("heading", { name: "3 of 3" })).toBeVisible();

  await laptop.goto(`${path}/desk`);
  const { cards } = await host.get(`/api${path}/desk`);
  const keys = { "Ana Ruiz": "00", "Ben Ito": "66", "Cleo Park": "11" };
  for (const [index, { entrant }] of cards.entries()) {
    await expect(laptop.getByRole("heading", { name: `${index + 1} of 3` })).toBeVisible();
    await laptop.keyboard.type(keys[entrant.displayName]);
    await laptop.keyboard.press("Enter");
  }
  await expect(laptop.getByText("Your desk is clear")).toBeVisible();
  // The desk moves on before its scores have been sent.
  await expect.poll(async () => (await host.get(`/api${path}/qualifier`)).myDesk.done).toBe(3);

  await laptop.goto(`${path}/qualifier`);
  await expect(laptop.getByText("2 of 3")).toBeVisible();
  await press(laptop, "Close judging");
  await press(laptop.getByRole("dialog"), "Close judging");
  await phone.getByRole("link", { name: "See the ranking" }).click();
  await expect(phone.getByRole("list", { name: "Ranking" })).toContainText(
    /Ana Ruiz.*Ben Ito.*The cut.*Cleo Park/,
  );
  await press(phone, "Check this result");
  await expect(phone.getByText("the signature holds")).toBeVisible();
  await expectUsable(phone);
});
