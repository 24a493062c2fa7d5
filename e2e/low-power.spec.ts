import { liveBattle, playingClips } from "./support/battles.ts";
import { expect, PHONE, test } from "./support/test.ts";

/** As Safari does in Low Power Mode: a video plays only once it has been started within a tap. */
function refuseAutoplay() {
  const { play } = HTMLMediaElement.prototype;
  const tapped = new WeakSet();
  HTMLMediaElement.prototype.play = function () {
    if (window.event?.type === "click") tapped.add(this);
    return tapped.has(this) ? play.call(this) : Promise.reject(new DOMException("", "NotAllowedError"));
  };
  document.addEventListener("play", ({ target }) => tapped.has(target) || target.pause(), true);
}

test("where the browser refuses to autoplay, a battle shows Play, and one tap starts both clips", async ({
  site,
  signUp,
  openBrowser,
}) => {
  const battle = await liveBattle({ site, signUp });
  const page = await openBrowser(PHONE);
  await page.addInitScript(refuseAutoplay);
  await page.goto(battle.path);

  const play = page.getByRole("button", { name: "Play", exact: true }).first();
  await expect(play).toBeVisible();
  expect(await playingClips(page)).toBe(0);
  await play.click();
  await expect.poll(() => playingClips(page)).toBe(2);
  await expect(page.getByRole("button", { name: "Pause", exact: true }).first()).toBeVisible();
});
