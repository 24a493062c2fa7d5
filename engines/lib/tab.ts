import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";

const patternOf = (name) => name.source ?? `^${name.replace(/[^\w ]/g, "\\$&")}$`;

/** Tries until it works, since a page may still be loading or moving. */
export async function eventually(attempt) {
  let result = null;
  await expect(async () => {
    result = await attempt();
  }).toPass({ timeout: 60_000, intervals: [100, 250] });
  return result;
}

/** One page in a WebDriver session, whose parts are found as a user finds them. */
export class Tab {
  constructor(driver, url, info) {
    Object.assign(this, { driver, url, info });
  }

  goto = (path) => this.driver.get(this.url + path);
  run = (script, ...args) => this.driver.executeScript(script, ...args);

  async signIn(person) {
    await this.goto("/terms");
    const { cookies } = await person.request.storageState();
    for (const { name, value } of cookies) await this.driver.manage().addCookie({ name, value });
  }

  async #query(by, what, name) {
    const element = await this.run((...args) => window.findPart(...args), by, what, patternOf(name));
    if (!element) throw new Error(`No ${what} is named ${name}`);
    return element;
  }

  role = (role, name) => eventually(() => this.#query("Role", role, name));
  text = (words) => eventually(() => this.#query("Text", "text", words));
  field = (label) => eventually(() => this.#query("LabelText", "field", label));

  click = (role, name) =>
    eventually(async () => {
      const element = await this.#query("Role", role, name);
      // WebDriver would click a button that is disabled or on the move, to no effect.
      const isReady = await this.run(async (target) => {
        target.scrollIntoView({ block: "nearest", behavior: "instant" });
        const place = () => JSON.stringify(target.getBoundingClientRect());
        const before = place();
        await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
        return place() === before && !target.matches(":disabled, [aria-disabled=true]");
      }, element);
      if (!isReady) throw new Error(`The ${role} ${name} is disabled or moving`);
      await element.click();
    });

  press = (...keys) =>
    this.driver
      .actions()
      .sendKeys(...keys)
      .perform();

  async photograph(name) {
    writeFileSync(this.info.outputPath(`${name}.png`), await this.driver.takeScreenshot(), "base64");
  }

  /** Neither the page nor a column in it scrolls sideways. It leaves a picture in `test-results`. */
  async expectToFit(name) {
    const tooWide = () =>
      [...document.querySelectorAll("html, .overflow-y-auto:not(.overflow-x-hidden)")]
        .filter((box) => box.scrollWidth > box.clientWidth)
        .map((box) => `${box.localName} ${box.className}`);
    await expect.poll(() => this.run(tooWide)).toEqual([]);
    await this.photograph(name);
  }

  /** Waits until just so many videos play, and each has moved on from where it was. */
  async expectPlaying(count, selector = "video") {
    const times = () =>
      this.run(
        (css) =>
          [...document.querySelectorAll(css)]
            .filter((video) => !video.paused && !video.seeking && video.videoWidth > 0)
            .map((video) => video.currentTime),
        selector,
      );
    let before = [];
    await eventually(async () => {
      const [earlier, now] = [before, await times()];
      before = now;
      expect(now.map((time, at) => earlier[at] > 0 && time > earlier[at])).toEqual(Array(count).fill(true));
    });
  }
}
