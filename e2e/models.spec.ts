import { startFakeModel } from "../src/server/modules/assistant/testing/fake-model.ts";
import { startFakeListener } from "../src/server/modules/speech/testing/fake-listener.ts";
import { Site } from "./support/site.ts";
import { scriptMicrophone, scriptSpeech } from "./support/speech.ts";
import { test as base, expect, PHONE } from "./support/test.ts";

const standIn = (start) => [
  async ({ playwright: _ }, use) => {
    const fake = await start();
    await use(fake);
    fake.stop();
  },
  { scope: "worker" },
];

const test = base.extend({
  model: standIn(startFakeModel),
  listener: standIn(startFakeListener),
  site: [
    async ({ model, listener }, use) => {
      const site = await Site.start({ env: { ...model.env, ...listener.env } });
      await use(site);
      await site.remove();
    },
    { scope: "worker", timeout: 120_000 },
  ],
});

/** Gives a stand-in its next answer, which it finishes when the returned function is called. */
function hold(fake, next) {
  let finish = () => {};
  fake.next = { ...next, until: new Promise((resolve) => (finish = resolve)) };
  return finish;
}

const saying = (text) => ({ segments: [{ start: 0, end: 2, text }] });

test("words typed while the model writes are kept, and captions that come after the post can be corrected", async ({
  site,
  model,
  listener,
  signUp,
  openBrowser,
}) => {
  const page = await openBrowser(PHONE);
  const ana = await signUp("Ana Ruiz", page);
  const press = (name) => page.getByRole("button", { name, exact: true }).last().click();
  const finishHearing = hold(listener, saying("My first wind meal"));
  const uploaded = ana.upload(await site.clip());

  const text = page.getByLabel("Say something");
  await page.goto("/create?type=photo");
  const finishIdeas = hold(model, {
    answer: { ideas: ["Juggle socks.", "Film the same move in five places."] },
  });
  await press("Content Ideas");
  await expect(page.getByText("Juggle socks.")).toBeVisible();
  await text.fill("Typed meanwhile");
  finishIdeas();
  await expect(text).toHaveValue("Typed meanwhile\nJuggle socks.");

  const post = await ana.post("/api/posts", { content: "Look", mediaId: await uploaded });
  await page.goto(`/post/${post.id}`);
  await press("Post options");
  await page.getByRole("menuitem", { name: "Captions" }).click();
  await expect(page.getByText("Listening to the clip")).toBeVisible();
  finishHearing();
  await expect(page.locator("track").first()).toHaveAttribute("label", "English (automatic)");
  await press("Edit English (automatic) captions");
  await page
    .getByRole("dialog", { name: "Edit captions" })
    .getByRole("textbox")
    .first()
    .fill("My first windmill");
  await press("Save");
  await expect(page.locator("track").first()).toHaveAttribute("label", "English");
});

test("when the browser's recogniser has no service, the site hears the command and says so", async ({
  listener,
  signUp,
  openBrowser,
}) => {
  const page = await openBrowser(PHONE);
  await signUp("Cleo Park", page);
  const [speech, microphone] = [await scriptSpeech(page), await scriptMicrophone(page)];
  await page.goto("/explore");
  await page.getByRole("button", { name: "Voice assistant" }).click();
  await speech.end("network");
  await expect(page.getByRole("region", { name: "Voice panel" })).toContainText("is sent to this site");
  listener.next = saying(" Go to friends.");
  await microphone.speak();
  await expect(page).toHaveURL("/friends");
  await page.getByRole("button", { name: "Stop Listening" }).click();
  await expect.poll(microphone.isOpen).toBe(false);
});
