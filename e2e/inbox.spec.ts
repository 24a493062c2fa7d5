import { expect, expectUsable, PHONE, test } from "./support/test.ts";

test("a stranger's request becomes a live conversation, and news arrives live", async ({
  openBrowser,
  signUp,
}) => {
  const [desk, phone] = [await openBrowser(), await openBrowser(PHONE)];
  const [ana, ben] = [await signUp("Ana Lima", desk), await signUp("Ben Cole", phone)];
  const box = (page) => page.getByRole("textbox", { name: "Write a message" });
  const log = (page) => page.getByRole("log", { name: "Conversation" });
  await phone.goto("/messages");
  await expect(phone.getByText("No messages yet")).toBeVisible();

  await test.step("a lost reply, a reload and a retry make one message", async () => {
    await desk.goto(`/messages/${ben.username}`);
    const loseReply = (route) => route.fetch().then(() => route.abort());
    await desk.route("**/with/*/messages", loseReply, { times: 1 });
    await box(desk).fill("Battle me?");
    await box(desk).press("Enter");
    await expect(desk.getByRole("alert")).toContainText("We couldn't reach the site");
    await desk.reload();
    await expect(box(desk)).toHaveValue("Battle me?");
    await box(desk).press("Enter");
    await expect(box(desk)).toHaveValue("");
    expect(await ana.get(`/api/conversations/with/${ben.username}/messages`)).toHaveLength(1);
  });

  await test.step("the request is accepted and answered", async () => {
    await phone.getByRole("radio", { name: "Requests (1)" }).click();
    await phone.getByRole("link", { name: /Ana Lima/ }).click();
    await phone.getByRole("button", { name: "Accept" }).click();
    await box(phone).fill("やろう");
    await box(phone).dispatchEvent("keydown", { key: "Enter", isComposing: true });
    await expectUsable(phone);
    await expect(box(phone)).toHaveValue("やろう");
    await box(phone).press("Enter");
    await expect(log(desk).getByText("やろう")).toBeVisible();
    await expect(box(phone)).toHaveValue("");
    await box(phone).fill("Rules (https://example.com/rules), not example.org");
    await box(phone).press("Enter");
    await expect(log(desk).getByRole("link")).toHaveText(["https://example.com/rules"]);
  });

  const battle = await ana.post("/api/battles", { title: "Floor final", arena: "dance" });
  await test.step("a shared battle arrives as a card", async () => {
    await desk.goto(`/battle/${battle.id}`);
    await desk.getByRole("button", { name: "Share this battle" }).click();
    await desk.getByRole("menuitem", { name: "Send in a message" }).click();
    await desk.getByRole("button", { name: `Send to @${ben.username}` }).click();
    await expect(log(phone).getByRole("link", { name: /Floor final/ })).toBeVisible();
    await expect(box(phone)).toBeInViewport();
  });

  await test.step("a mention rings the bell and leads to the battle", async () => {
    await ana.post(`/api/battles/${battle.id}/comments`, { content: `Your move, @${ben.username}.` });
    await phone.getByRole("link", { name: "Notifications, 1 unread" }).click();
    const row = phone.getByRole("link", { name: /Ana Lima mentioned you on Floor final/ });
    await expect(row).toBeVisible();
    await expectUsable(phone);
    await row.click();
    await expect(phone.getByRole("link", { name: "Notifications", exact: true })).toBeVisible();
    await phone.getByRole("button", { name: "Follow this battle" }).click();
    await expect(phone.getByRole("button", { name: "Following this battle" })).toBeVisible();
  });
});
