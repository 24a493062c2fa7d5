import { liveBattle, meter } from "./support/battles.ts";
import { expect, test } from "./support/test.ts";

test("a battle catches up after its socket goes silent, and after the phone was offline", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const { path, ana, vote } = await liveBattle({ site, signUp });
  const fans = await Promise.all(["Cleo Park", "Dev Rao", "Eli Stone"].map((name) => signUp(name)));
  const page = await openBrowser();
  await page.clock.install();
  const sockets = [];
  const silenceAll = () => {
    for (const socket of sockets) socket.isSilent = true;
  };
  await page.routeWebSocket(/./, (route) => {
    const socket = { isSilent: false };
    sockets.push(socket);
    route.connectToServer().onMessage((message) => socket.isSilent || route.send(message));
  });
  await page.goto(path);
  await expect.poll(() => sockets.length).toBe(1);
  await vote(fans[0], ana);
  await expect(meter(page)).toContainText("1 Total votes");

  silenceAll();
  await vote(fans[1], ana);
  await expect(async () => {
    await page.clock.fastForward(10_000);
    expect(sockets.length).toBeGreaterThan(1);
  }).toPass();
  await expect(meter(page)).toContainText("2 Total votes");

  silenceAll();
  await page.context().setOffline(true);
  await page.context().setOffline(false);
  await vote(fans[2], ana);
  await expect(meter(page)).toContainText("3 Total votes");
});
