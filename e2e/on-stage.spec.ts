import { copyWith, DESKTOP, expect, expectUsable, PHONE, test } from "./support/test.ts";

const button = (page, name) => page.getByRole("button", { name });

/** Timed in the page, where a busy machine can't stretch it into two taps that are both meant. */
async function tapTwice(cue) {
  await cue.tap({ trial: true });
  await cue.evaluate(async (target) => {
    const { x, y, width, height } = target.getBoundingClientRect();
    target.click();
    await new Promise((resolve) => setTimeout(resolve, 100));
    document
      .elementFromPoint(x + width / 2, y + height / 2)
      .closest("button")
      ?.click();
  });
}

/** One at a time, since a panel is listed in the order of its accounts. */
const signUpJudges = async (signUp) => [await signUp("Jo"), await signUp("Kit"), await signUp("Lu")];

test("a night of four runs from a remote, with a projector, three judges and a room, through a restart", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const [remote, projector, phone] = await Promise.all(
    [PHONE, DESKTOP, PHONE].map((each) => openBrowser(each)),
  );
  const [host, judges, ...entrants] = await Promise.all([
    signUp("Hana Host", remote),
    signUpJudges(signUp),
    ...["Ana", "Ben", "Cleo", "Dev"].map((name) => signUp(name)),
  ]);
  const { id } = await host.post("/api/tournaments", {
    title: "Basement finals",
    arena: "dance",
    size: 4,
    onStage: true,
    stageVoters: "room",
    roundSeconds: 900,
    judges: judges.map(({ username }) => username),
  });
  const path = `/tournaments/${id}`;
  const event = await host.post("/api/series", {
    kind: "event",
    title: "Basement",
    sponsors: [{ name: "Acme Audio" }],
  });
  await host.send("PUT", `/api/series/${event.id}${path}`);
  for (const entrant of entrants) await entrant.post(`/api${path}/entries`, {});
  await host.send("PUT", `/api${path}/seeds`, { data: { userIds: entrants.map((each) => each.id) } });
  await host.post(`/api${path}/start`);

  async function pick(...names) {
    const { current } = await host.get(`/api${path}/night`);
    const battle = `/api/battles/${current.battleId}`;
    const { entries } = await host.get(battle);
    for (const [index, name] of names.entries())
      await judges[index].post(`${battle}/pick`, {
        entryId: entries.find((each) => each.displayName === name).id,
      });
    return battle;
  }
  async function callAndOpen(name) {
    await button(remote, new RegExp(`^Call .*${name}`)).tap();
    await button(remote, "Open voting").tap();
    await expect(button(remote, "Close voting")).toBeVisible();
  }
  async function finish(battle) {
    await host.post(`${battle}/close`);
    await host.post(`${battle}/reveal`, {});
  }

  await remote.goto(path);
  await remote.getByRole("link", { name: "Open the remote" }).tap();
  await projector.goto(await copyWith(remote, "Copy the big screen's link"));
  await expect(projector.getByText(/Up next: .Ana. vs .Dev/)).toBeVisible();
  await expect(projector.getByAltText("QR code that admits the room")).toBeVisible();
  await expect(projector.getByRole("list", { name: "Sponsors" })).toHaveText("Acme Audio");
  await phone.goto(new URL((await host.get(`/api${path}/room-code`)).url).pathname);
  await expect(phone.getByText("Keep this page open")).toBeVisible();

  await button(remote, /^Call .Ana/).tap();
  await button(remote, /^Time .Ana/).tap();
  await expect(projector.getByRole("timer")).toHaveText(/^1:/);
  await site.halt();
  await site.boot();
  await remote.reload();
  await expect(remote.getByRole("timer")).toBeVisible();
  await expectUsable(remote);

  await tapTwice(button(remote, "Open voting"));
  await button(phone, /^Vote .*Dev/).tap();
  await expect(projector.getByText(/^1 vote/)).toBeVisible();
  await pick("Ana", "Dev", "Ana");
  await expectUsable(phone);
  await button(remote, "Close voting").tap();
  await expect(phone.getByText("The result is being revealed.")).toBeVisible();
  const cards = projector.getByRole("list", { name: "Judges" }).getByRole("listitem");
  await tapTwice(button(remote, /^Reveal .Jo/));
  await expect(button(remote, /^Reveal .Kit/)).toBeEnabled();
  await expect(cards).toHaveText(["Jo Ana", "Kit ?", "Lu ?"]);
  for (const cue of [/^Reveal .Kit/, /^Reveal .Lu/, "Reveal the result"]) await button(remote, cue).tap();
  await expect(projector.getByText(/Ana. wins/)).toBeVisible();

  // The phone scanned once, and follows. The judges and the room are both level here.
  await callAndOpen("Ben");
  await expect(button(phone, /^Vote .*Ben/)).toBeEnabled();
  const judgesPhone = await openBrowser({ ...PHONE, storageState: await judges[1].request.storageState() });
  await judgesPhone.goto(`${path}/vote`);
  await button(judgesPhone, /^Pick Ben/).tap();
  await button(judgesPhone, "Confirm pick").tap();
  await expect(judgesPhone.getByText("You picked Ben")).toBeVisible();
  await finish(await pick("Cleo"));
  await expect(projector.getByText(/A draw. .Ben. goes through as the higher seed/)).toBeVisible();

  await callAndOpen("Ana");
  await button(phone, /^Vote .*Ben/).tap();
  await expect(projector.getByText(/^1 vote/)).toBeVisible();
  await finish(await pick("Ben", "Ben", "Ana"));
  for (const page of [projector, phone])
    await expect(page.getByRole("heading", { name: "Champion Ben" })).toBeVisible();
  await projector.goto(`${path}/scoreboard`);
  await expect(projector.getByText(/Ben. is the champion/)).toBeVisible();
  await expect(projector.locator("body")).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
});

test("a rehearsal takes every screen through a sample match, and then gives them back", async ({
  signUp,
  openBrowser,
}) => {
  const pages = await Promise.all([PHONE, DESKTOP, DESKTOP, PHONE].map((each) => openBrowser(each)));
  const [remote, projector, overlay, phone] = pages;
  const [host, judges] = await Promise.all([signUp("Hana Host", remote), signUpJudges(signUp)]);
  const { id } = await host.post("/api/tournaments", {
    title: "Basement finals",
    arena: "dance",
    size: 4,
    onStage: true,
    stageVoters: "room",
    judges: judges.map(({ username }) => username),
  });
  const path = `/tournaments/${id}`;
  const { key, url } = await host.get(`/api${path}/room-code`);
  await Promise.all([
    phone.goto(new URL(url).pathname),
    remote.goto(`${path}/remote`),
    projector.goto(`${path}/screen#${key}`),
    overlay.goto(`${path}/scoreboard`),
  ]);

  for (const cue of ["Rehearse", /^Call .Sample A/, /^Time .Sample A/]) await button(remote, cue).tap();
  await expect(overlay.getByRole("timer")).toBeVisible();
  for (const page of pages) await expect(page.getByRole("note")).toContainText("Rehearsal");
  await button(remote, "Open voting").tap();
  await button(phone, /^Vote .*Sample B/).tap();
  await expect(projector.getByText(/^1 vote/)).toBeVisible();
  for (const cue of ["Close voting", /^Reveal .Jo/]) await button(remote, cue).tap();
  const cards = projector.getByRole("list", { name: "Judges" }).getByRole("listitem");
  await expect(cards).toHaveText(["Jo Sample A", "Kit ?", "Lu ?"]);
  for (const cue of [/^Reveal .Kit/, /^Reveal .Lu/, "Reveal the result"]) await button(remote, cue).tap();
  await expect(projector.getByText(/Sample A. wins.*choice: .Sample B/)).toBeVisible();
  await expectUsable(remote);
  for (const cue of ["Show the bracket", "Show the champion"]) await button(remote, cue).tap();
  await expect(projector.getByRole("heading", { name: "Champion Sample A" })).toBeVisible();

  await button(remote, "End the rehearsal").tap();
  for (const page of pages) await expect(page.getByText("No match is ready for the stage yet")).toBeVisible();
});
