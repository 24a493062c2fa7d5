import { completeSignUp } from "./support/people.ts";
import { DESKTOP, expect, expectUsable, PHONE, test } from "./support/test.ts";

const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

test("an entrant claims a place by link, forms a crew and checks in", async ({ signUp, openBrowser }) => {
  const [desk, phone] = [await openBrowser(DESKTOP), await openBrowser(PHONE)];
  const [host, ana, mate] = await Promise.all([
    signUp("Hana Host", desk),
    signUp("Ana Ruiz", phone),
    signUp("Max Mate"),
  ]);
  const { id } = await host.post("/api/tournaments", {
    title: "Tag team",
    arena: "beatbot",
    size: 4,
    admission: "invitation",
  });

  await desk.goto(`/tournaments/${id}/manage`);
  await desk.getByLabel("People to invite").fill("Ana\nBen");
  await press(desk, "Make links");
  await expect(desk.getByText("2 not claimed")).toBeVisible();
  await phone.goto((await host.get(`/api/tournaments/${id}/claims`)).claims[0].url);
  await expect(phone.getByRole("heading", { name: "A place for Ana" })).toBeVisible();
  await press(phone, `Accept as @${ana.username}`);
  await expect(desk.getByText(`Claimed by @${ana.username}`)).toBeVisible();

  await press(phone, "Form a crew");
  await phone.getByRole("dialog").getByLabel("Name").fill("Two Tone");
  await press(phone, "Save");
  await expect(phone.getByRole("button", { name: "Copy the crew's link" })).toBeVisible();
  const { url } = await ana.get(`/api/tournaments/${id}/crew-link`);
  await mate.post(`/api/tournaments/${id}/claim`, { token: url.split("#")[1] });
  await expect(phone.getByText("Max Mate")).toBeVisible();

  await press(desk, "Open check-in");
  await expect(desk.getByText("0 of 1 checked in")).toBeVisible();
  await press(phone, "Check in");
  await expect(desk.getByText("1 of 1 checked in")).toBeVisible();
  await expectUsable(phone);
});

test("a newcomer opens a claim link on a phone, joins, and is entered", async ({ signUp, openBrowser }) => {
  const [host, phone] = [await signUp("Hugo Host"), await openBrowser(PHONE)];
  const { id } = await host.post("/api/tournaments", {
    title: "Solo",
    arena: "beatbot",
    size: 4,
    admission: "invitation",
  });
  const { claims } = await host.post(`/api/tournaments/${id}/claims`, { people: [{ name: "Nia" }] });

  await phone.goto(claims[0].url);
  await press(phone, "Accept the invitation");
  const { username } = await completeSignUp(phone, "Nia New");

  await expect(phone).toHaveURL(`/tournaments/${id}`);
  await expect(phone.getByRole("button", { name: "Form a crew" })).toBeVisible();
  expect((await host.get(`/api/tournaments/${id}`)).entrants).toMatchObject([
    { user: { username }, state: "entered" },
  ]);
});
