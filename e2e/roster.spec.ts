import { expect, expectUsable, PHONE, test } from "./support/test.ts";

const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

test("a host picks a roster's column, sees who matched, and only then invites", async ({
  signUp,
  openBrowser,
}) => {
  const page = await openBrowser(PHONE);
  const [host, ana, ben, stranger] = await Promise.all([
    signUp("Hana Host", page),
    signUp("Ana Ruiz"),
    signUp("Ben Ito"),
    signUp("Sam Stranger"),
  ]);
  const { id } = await host.post("/api/tournaments", {
    title: "Cup",
    arena: "dance",
    size: 8,
    admission: "invitation",
  });
  const listed = async () => (await host.get(`/api/tournaments/${id}`)).entrants.length;
  await page.goto(`/tournaments/${id}`);
  await press(page, "Invite people");
  const dialog = page.getByRole("dialog");
  await press(dialog, "Find people");
  await expect(dialog.getByRole("alert")).toContainText("no names");

  const rows = [
    ["Name", "Email", "Account"],
    [stranger.username, "a@example.com", ana.username],
    ["Ben", "b@example.com", ben.username],
    ["Dan", "d@example.com", "nobody.here"],
  ];
  await dialog.getByLabel("Roster").fill(rows.map((row) => row.join("\t")).join("\n"));
  await press(dialog, "Find people");
  await expect(dialog.getByRole("status")).toHaveText("The usernames could be in “Name” or “Account”.");
  await expect(dialog.getByRole("button", { name: "Invite", exact: true })).toBeDisabled();
  await expect(dialog.getByRole("option")).toHaveText([/Choose/, /^Name/, /^Account/, "Every column"]);

  await dialog.getByLabel("Column with the usernames").selectOption({ index: 2 });
  await expect(dialog.getByRole("list", { name: "People found" }).getByRole("listitem")).toHaveText([
    /Ana Ruiz/,
    /Ben Ito/,
  ]);
  await expect(dialog).toContainText(/Line 4: Dan.*nobody to invite has this username/);
  await expectUsable(page);
  expect(await listed()).toBe(0);

  await press(dialog, "Invite 2 people");
  await expect(dialog.getByRole("status")).toHaveText("2 people invited");
  expect(await listed()).toBe(2);
});
