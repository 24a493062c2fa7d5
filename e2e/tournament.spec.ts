import { closeCelebration, voteButton } from "./support/battles.ts";
import { DESKTOP, expect, expectUsable, PHONE, test } from "./support/test.ts";

const DAY = 86_400;

const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

test("a tournament runs from its roster to a champion, and a voter finds their receipt", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const [desk, phone] = [await openBrowser(DESKTOP), await openBrowser(PHONE)];
  const [clip, , ana, ben, cleo] = await Promise.all([
    site.clip(),
    signUp("Hana Host", desk),
    signUp("Ana Ruiz", phone),
    signUp("Ben Ito"),
    signUp("Cleo Park"),
  ]);

  await desk.goto("/tournaments/new");
  await desk.getByLabel("Title").fill("Winter cup");
  await desk.getByLabel("Who can enter").selectOption("By invitation");
  await desk.getByText("Schedule and clips").click();
  await desk.getByLabel("Each match needs a fresh clip").uncheck();
  await desk.getByLabel("Final", { exact: true }).fill("2020-01-01T18:00");
  await press(desk, "Create tournament");
  await expect(desk.getByRole("alert")).toContainText("in the future");
  await desk.getByLabel("Final", { exact: true }).clear();
  await press(desk, "Create tournament");

  await press(desk, "Invite people");
  const sheet = `Winter cup;\n\nName;Username\nAna;@${ana.username}\nBen;${ben.username.toUpperCase()}\nCleo;${cleo.username}\nDan;nobody.here\n`;
  await desk
    .locator("input[type=file]")
    .setInputFiles({ name: "roster.csv", mimeType: "text/csv", buffer: Buffer.from(sheet) });
  await press(desk, "Invite 3 people");
  await expect(desk.getByRole("dialog")).toContainText(/3 people invited.*Line 7: Dan, nobody.here/);
  await press(desk, "Close");

  const path = new URL(desk.url()).pathname;
  await phone.goto(path);
  await press(phone, "Accept invitation");
  await expect(phone.getByRole("button", { name: "Get your card" })).toBeAttached();
  await expect(phone.getByRole("button", { name: /^(Upload clip|Get your card)$/ }).first()).toHaveText(
    "Upload clip",
  );
  await press(phone, "Upload clip");
  await phone.getByLabel("Choose a file").setInputFiles(clip);
  for (const rival of [ben, cleo])
    await rival.post(`/api${path}/entries`, { mediaId: await rival.upload(clip) });
  await press(phone, "Use this clip");
  await expect(phone.getByText("Your next clip is ready.")).toBeVisible();

  await press(desk, "Make the draw");
  await desk.getByLabel("By hand").check();
  const seedOfCleo = desk.getByLabel(`Seed of @${cleo.username}`);
  await seedOfCleo.fill("1");
  await seedOfCleo.press("Enter");
  await expect(seedOfCleo).toBeFocused();
  await press(desk, "Publish seeds");
  await expect(desk.getByRole("dialog")).toBeHidden();
  await press(desk, "Start tournament");
  await press(desk.getByRole("dialog"), "Start tournament");

  // Cleo has the bye. Nobody votes in the semi-final, so the host lets Ana through as the higher seed.
  await expect(phone.getByRole("link", { name: /Ana Ruiz.*Ben Ito.*LIVE/ })).toBeVisible();
  await expect(phone.getByRole("region", { name: "Schedule" })).toContainText("Being played");
  await expectUsable(phone);
  await site.moveClock(DAY);
  await expect(phone.getByRole("region", { name: "Waiting for an organiser" })).toContainText(
    `@${ana.username} goes through as the higher seed`,
  );
  await expect(phone.getByRole("button", { name: "Reopen match" })).toBeHidden();
  await press(desk, "Let higher seed through");
  await press(desk.getByRole("dialog"), "Let higher seed through");
  await expect(desk.getByRole("region", { name: "Waiting for an organiser" })).toBeHidden();
  await phone.context().clearCookies();
  await signUp("Finn Fan", phone);
  await phone.reload();
  await phone.getByRole("link", { name: /Cleo Park.*Ana Ruiz.*LIVE/ }).click();
  await voteButton(phone, "Ana Ruiz").click();
  const [receipt] = (await phone.getByText(/\w{4}-\w{4}-\w{4}-\w{4}/).innerText()).match(/\w{4}(-\w{4}){3}/);
  await site.moveClock(DAY);
  await expect(desk.getByRole("link", { name: "Champion Ana Ruiz" })).toBeVisible();
  await expect(desk.getByRole("link", { name: /Ana Ruiz.*1 on votes/ })).toBeVisible();
  await expectUsable(desk);
  const csv = await desk.request.get(
    await desk.getByRole("link", { name: "Results (CSV)" }).getAttribute("href"),
  );
  expect(await csv.text()).toContain(`"Final",1,1,"${cleo.username}",0,2,"${ana.username}",1`);

  await phone.getByRole("link", { name: "Check this result" }).first().click();
  await expect(phone.getByRole("region", { name: "Find your vote" })).toContainText(
    `Your vote is in the list${receipt}`,
  );
  await phone.goBack();
  await phone.getByRole("link", { name: "See the bracket" }).click();
  await expect(phone.getByRole("heading", { level: 1 })).toHaveText("Winter cup");
  await expect(phone).toHaveURL(path);
});

test("a championship goes from a preset through its qualifier and a group to a title on a profile", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const [desk, phone] = [await openBrowser(DESKTOP), await openBrowser(PHONE)];
  const [clip, host, ana, ben, judge, fan] = await Promise.all([
    site.clip(),
    signUp("Hana Host", desk),
    signUp("Ana Ruiz", phone),
    ...["Ben Ito", "Jo Judge", "Finn Fan"].map((name) => signUp(name)),
  ]);

  await desk.goto("/tournaments/new");
  await desk.getByLabel("Open championship").check();
  await expect(desk.getByRole("list", { name: "Stages" })).toContainText(/Qualifier.*500.*16.*Knockout/);
  await desk.getByLabel("Title").fill("Wildcard open");
  await desk.locator("summary", { hasText: "Stages" }).click();
  const [first, second] = [1, 2].map((number) => desk.getByRole("group", { name: `Stage ${number}` }));
  await first.getByLabel("Ranked by").selectOption("Judges");
  await first.getByLabel("Judges of the qualifier").fill("nobody.here");
  await press(first, "Add a criterion");
  await first.getByLabel("Criterion 1", { exact: true }).fill("Flow");
  await second.getByLabel("Format").selectOption("Groups");
  await desk.getByLabel("League").check();
  await desk.getByLabel("Open championship").check();
  await desk.getByText("Schedule and clips").click();
  await desk.getByLabel("Dates").selectOption("Each by hand, or none");
  await desk.getByLabel("Each match needs a fresh clip").uncheck();
  await press(desk, "Create tournament");
  await expect(first.getByRole("alert")).toContainText("nobody to judge");
  await expectUsable(desk);
  await first.getByLabel("Judges of the qualifier").fill(judge.username);
  await press(desk, "Create tournament");

  await press(desk, "Edit schedule");
  const nextWeek = site.timeIn(7 * DAY).slice(0, 16);
  await desk.getByRole("dialog").getByLabel("Entries close").fill(nextWeek);
  await press(desk, "Save schedule");
  await expect(desk.getByRole("dialog")).toBeHidden();
  const path = new URL(desk.url()).pathname;
  expect((await host.get(`/api${path}`)).stages[0].criteria).toEqual([{ name: "Flow", weight: 1 }]);

  await phone.goto(path);
  const place = phone.getByRole("region", { name: "Your place" });
  await expect(place).toContainText("Entries close");
  await expect(phone.getByRole("link", { name: /Predict/ })).toBeHidden();
  await press(phone, "Enter tournament");
  await phone.getByLabel("Choose a file").setInputFiles(clip);
  await ben.post(`/api${path}/entries`, { mediaId: await ben.upload(clip) });
  await press(phone, "Use this clip");
  await expect(place).toContainText("Your clip is in.");
  await phone.getByRole("radio", { name: /Groups/ }).check();
  await expect(phone.getByRole("region", { name: "Groups" })).toContainText(
    /If points are level.*Head to head/,
  );

  await press(desk, "Close entries");
  await press(desk.getByRole("dialog"), "Close entries");
  await expect(place).toContainText("Your entry is being judged");
  for (const { id } of [ana, ben])
    await judge.send("PUT", `/api${path}/scores/${id}`, { data: { scores: [7] } });
  await press(desk, "Close judging");
  await press(desk.getByRole("dialog"), "Close judging");
  await expect(place).toContainText(/You meet .Ben Ito.*Voting ends/);
  const [{ battleId }] = (await host.get(`/api${path}`)).matches;
  const { entries } = await fan.get(`/api/battles/${battleId}`);
  await fan.post("/api/battles/vote", {
    battleId,
    entryId: entries.find(({ userId }) => userId === ana.id).id,
  });
  await site.moveClock(DAY);
  await closeCelebration(phone);
  await expect(place).toContainText("You're the champion");
  await phone.reload();
  await expect(phone.getByRole("row", { name: /Ana Ruiz/ })).toContainText(/1-0-0.*3/);
  await expect(phone.getByRole("link", { name: "Standings (CSV)" })).toBeVisible();
  await expectUsable(phone);
  await phone.getByRole("region", { name: "Final standings" }).getByRole("link", { name: /1st/ }).click();
  await expect(phone.getByRole("region", { name: "Titles and placings" })).toContainText(
    /1st.*Wildcard open.*Champion/,
  );
});
