import { DESKTOP, expect, expectUsable, PHONE, test } from "./support/test.ts";

const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

test("a judge scores a match at the desk, and an organiser corrects it in the open", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const [desk, phone] = [await openBrowser(DESKTOP), await openBrowser(PHONE)];
  const [clip, host, judge, ana, ben, cohost, other] = await Promise.all([
    site.clip(),
    signUp("Hana Host", desk),
    signUp("Jo Judge", phone),
    ...["Ana Ruiz", "Ben Ito", "Cleo Park", "Dan Roy"].map((name) => signUp(name)),
  ]);
  const panel = {
    judges: [judge.username, other.username],
    crowdIsJudge: true,
    criteria: [
      { name: "Originality", weight: 3 },
      { name: "Technique", weight: 1 },
    ],
  };
  const { id } = await host.post("/api/tournaments", {
    title: "Solo",
    arena: "beatbot",
    size: 2,
    votingMode: "timed",
    ...panel,
  });
  for (const entrant of [ana, ben])
    await entrant.post(`/api/tournaments/${id}/entries`, { mediaId: await entrant.upload(clip) });
  const { matches } = await host.post(`/api/tournaments/${id}/start`);

  await phone.goto(`/tournaments/${id}`);
  await phone.getByRole("link", { name: "Judge the matches" }).click();
  for (const [name, points] of [
    ["Ana Ruiz", "8"],
    ["Ben Ito", "6"],
  ]) {
    await phone.getByRole("radio", { name }).check();
    for (const criterion of ["Originality", "Technique"])
      await phone.getByRole("radiogroup", { name: criterion }).getByLabel(points).check();
  }
  await phone.getByLabel("Your verdict").fill("Ana took the risks.");
  await phone.reload();
  await expect(phone.getByRole("button", { name: "Pick Ana Ruiz" })).toBeVisible();
  await expectUsable(phone);
  await press(phone, "Pick Ana Ruiz");
  await press(phone, "Confirm pick");
  await expect(phone.getByText("Nothing waits for you")).toBeVisible();

  await desk.goto(`/tournaments/${id}/manage`);
  await desk.getByLabel("Full rules").fill("# Props\nNone.");
  await desk.getByLabel("Prizes that aren't credits").fill("A microphone");
  await press(desk, "Save details");
  // The log is to show this before the invitation.
  await expect
    .poll(async () => JSON.stringify(await host.get(`/api/tournaments/${id}`)))
    .toContain("A microphone");
  await desk.getByLabel("Username").fill(`@${cohost.username}`);
  await press(desk, "Invite co-host");
  await expect(desk.getByText(`@${cohost.username} · invited`)).toBeVisible();
  await cohost.post(`/api/tournaments/${id}/organisers/accept`);
  await desk.getByLabel("Season", { exact: true }).selectOption("New season");
  await desk.getByRole("dialog").getByLabel("Title").fill("Winter season");
  await press(desk, "Make it, and add this tournament");
  await expect(desk.getByRole("link", { name: "Open its page" })).toBeVisible();
  await site.moveClock(900);
  await expect(desk.getByRole("button", { name: "Pause", exact: true })).toBeHidden();

  await press(desk, "Enter or correct a result");
  await desk.getByLabel("Match", { exact: true }).selectOption({ index: 1 });
  await desk.getByLabel("Winner").selectOption(`@${ben.username}`);
  await desk.getByLabel("Public reason").fill("The clip was not her own.");
  await press(desk, "Set the result");
  await expect(desk.getByRole("dialog")).toBeHidden();

  await phone.goto(`/battle/${matches[0].battleId}`);
  await expect(phone.getByText("Ana took the risks.")).toBeVisible();
  await phone.getByRole("link", { name: "An organiser gave this match to Ben Ito" }).click();
  await expect(phone.getByRole("list", { name: "Organisers' log" })).toContainText(
    /corrected to.*not her own.*to a season.*a co-host.*Changed the rules and the prizes/s,
  );
  expect(await site.run("recount", `${site.url}/api/tournaments/${id}/log.json`)).toContain(
    "each follows the one before",
  );
  await phone.getByRole("link", { name: "Back to the tournament" }).click();
  await expect(phone.getByText("A microphone")).toBeVisible();
  await phone.getByRole("link", { name: "Winter season" }).click();
  await expect(
    phone.getByRole("region", { name: "Season's table" }).getByRole("listitem").first(),
  ).toContainText(/Ben Ito.*100/);
  await expectUsable(phone);

  const next = await host.post("/api/tournaments", { title: "Spring solo", arena: "beatbot", size: 2 });
  for (const entrant of [ana, ben]) await entrant.post(`/api/tournaments/${next.id}/entries`);
  await host.send("PUT", `/api/tournaments/${next.id}/organisers/${judge.id}`);
  await phone.goto(`/tournaments/${next.id}`);
  await press(phone, "Accept");
  await press(phone, "Make the draw");
  await phone.getByRole("radio", { name: "By season" }).check();
  await press(phone, "Publish seeds");
  await expect(phone.getByRole("dialog")).toBeHidden();
  expect((await host.get(`/api/tournaments/${next.id}`)).stages[0].field).toEqual([ben.id, ana.id]);
});

test("a token is made and revoked, a private webhook is refused, and the reference lists the calls", async ({
  signUp,
  openBrowser,
}) => {
  const phone = await openBrowser(PHONE);
  const host = await signUp("Hana Host", phone);
  await phone.goto("/tokens");
  await press(phone, "New token");
  await phone.getByLabel("What is it for?").fill("League bot");
  await press(phone, "Make token");
  await expect(phone.getByRole("dialog")).toContainText("versus_");
  await press(phone, "Close");
  await press(phone, "Revoke");
  await press(phone.getByRole("dialog"), "Revoke");
  await expect(phone.getByText("No tokens")).toBeVisible();

  const { id } = await host.post("/api/tournaments", { title: "Solo", arena: "beatbot", size: 2 });
  await phone.goto(`/tournaments/${id}/webhooks`);
  await phone.getByLabel("Address").fill("http://10.1.2.3/hook");
  await press(phone, "Add webhook");
  await expect(phone.getByText("That address is on a private network.")).toBeVisible();

  await phone.goto("/api/docs");
  await phone.getByRole("link", { name: "integrations" }).click();
  await expect(phone.getByText("Revoke a token")).toBeVisible();
});
