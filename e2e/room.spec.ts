import { voteButton } from "./support/battles.ts";
import { copyWith, expect, expectUsable, PHONE, test } from "./support/test.ts";

const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

test("a host gives the vote to the room, whose guests scan the big screen's code", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const [laptop, projector, phone] = await Promise.all([openBrowser(), openBrowser(), openBrowser(PHONE)]);
  const [host, ana, ben, clip] = await Promise.all([
    signUp("Hana Host", laptop),
    signUp("Ana Ruiz"),
    signUp("Ben Ito"),
    site.clip(),
  ]);

  // A prize that was typed first doesn't stand in the way, and nothing promises a crown that won't be given.
  await laptop.goto("/battles/new");
  await laptop.getByLabel("Title").fill("Hall final");
  await laptop.getByText("Add prizes").click();
  await laptop.getByLabel("Prize", { exact: true }).fill("500");
  await laptop.getByRole("radio", { name: "Anyone" }).check();
  await expect(laptop.getByText("The credits that you typed are left out.")).toBeVisible();
  await laptop.getByLabel("I'm competing").uncheck();
  await press(laptop, "Create Battle");
  await laptop.getByText("Rewards", { exact: true }).click();
  await expect(laptop.getByText("Anyone may vote, with no account")).toBeVisible();
  await expect(laptop.getByRole("main")).not.toContainText("Crown");

  await press(laptop, "Edit terms");
  await laptop.getByRole("radio", { name: "The room" }).check();
  await press(laptop, "Save terms");
  const link = await copyWith(laptop, "Copy the big screen's link");
  await expect(laptop.getByRole("main")).toContainText("Crown");
  const path = new URL(laptop.url()).pathname;
  const apiPath = path.replace("battle", "api/battles");

  await projector.goto(`${path}/screen`);
  await expect(projector.getByText("The code shows only on the host's screen.")).toBeVisible();
  const nextCode = async () =>
    (await (await projector.waitForResponse((reply) => reply.ok() && /room-code/.test(reply.url()))).json())
      .url;
  const [photo] = await Promise.all([nextCode(), projector.goto(link)]);
  await expect(projector.getByRole("img", { name: "QR code that admits the room" })).toBeVisible();
  await expect(projector).toHaveURL(`${path}/screen`);

  await site.moveClock(45);
  await phone.goto(photo);
  await expect(phone.getByText("That code has expired.")).toBeVisible();
  for (const creator of [ana, ben])
    await creator.post(`${apiPath}/entries`, {
      mediaId: await creator.upload(clip),
    });
  await voteButton(phone, "Ben").tap();
  await expect(phone.getByText("Only the room votes in this battle.").first()).toBeVisible();

  await phone.goto((await host.get(`${apiPath}/room-code`)).url);
  await expect(phone.getByText("You're in the room.")).toBeVisible();
  await voteButton(phone, "Ben").tap();
  await expect(phone.getByText(/You backed .?Ben/)).toBeVisible();
  await expectUsable(phone);
});
