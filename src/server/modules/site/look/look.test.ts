import { writeFileSync } from "node:fs";
import sharp from "sharp";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { generate, refusal, scratchPath, useSite } from "../../../testing/index.ts";
import { Mailbox } from "../../../testing/mailbox.ts";
import { Stage } from "../../battles/testing/stage.ts";
import { leave, member } from "../../privacy/testing/people.ts";

const mailbox = await Mailbox.start();
afterAll(() => mailbox.stop());
const site = useSite({ env: { SMTP_URL: mailbox.url } });

const NAME = "Liga Brasileira de Beatbox e Loopstation";
const COLOURS = { main: "#002776", left: "#009c3b", right: "#ffdf00" };
const CYAN = [0, 255, 255];

let admin = null;
let guest = null;
beforeAll(async () => {
  [admin, guest] = [await site.user({ role: "admin" }), site.guest()];
});
beforeEach(() => setLook({}));

const setLook = (look, by = admin) => by.put("/api/admin/look", look);
const refused = async (look) => {
  const { status, body } = await admin.send("PUT", "/api/admin/look", look);
  return `${status} ${body.code} ${body.field}`;
};

/** A block of colour, inside a see-through margin if it has one. */
async function picture(by, { width = 200, height = width, colour = "cyan", margin = 0 } = {}) {
  const path = scratchPath("picture.png");
  await sharp({ create: { width, height, channels: 4, background: colour } })
    .extend({ left: margin, right: margin, background: "#0000" })
    .toFile(path);
  return (await by.upload(path)).id;
}

async function shows(image, colour) {
  const pixels = await sharp(image).removeAlpha().raw().toBuffer();
  let near = 0;
  for (let at = 0; at < pixels.length; at += 3)
    if (colour.every((level, channel) => Math.abs(level - pixels[at + channel]) < 16)) near++;
  return near > 400;
}

test("the look is in the first page, the manifest and the offline page, until it is put back", async () => {
  const stock = (await guest.get("/api/site")).look;
  const worker = String(await guest.get("/service-worker.js"));
  const listener = await guest.listen("site:1");
  await admin.patch("/api/admin/site", { name: NAME });
  const look = await setLook({
    colours: COLOURS,
    shortName: "LBBL",
    logoMediaId: await picture(admin),
    bannerTitle: "<Nacional>",
  });
  await expect.poll(() => listener.updates.length).toBeGreaterThan(0);

  const page = String(await guest.get("/"));
  expect(page).toMatch(/<html[^>]*--brand-main-on-light:#002776/);
  for (const part of [
    `src="${look.logo.url}"`,
    `url(${look.logo.url})`,
    "&lt;Nacional&gt;",
    `/icon-64.png?v=${look.version}`,
  ])
    expect(page).toContain(part);
  const manifest = JSON.parse(await guest.get("/manifest.webmanifest"));
  expect(manifest).toMatchObject({ name: NAME, short_name: "LBBL", theme_color: "#002776" });
  expect(await shows(await guest.get(manifest.icons[0].src), CYAN)).toBe(true);
  expect(String(await guest.get("/offline.html"))).toMatch(new RegExp(`image/png;base64[^>]*${NAME}`));
  expect(String(await guest.get("/service-worker.js"))).not.toBe(worker);

  expect(await setLook({})).toEqual(stock);
  expect(await shows(await guest.get("/icon-192.png"), [0xcc, 0x0f, 0x72])).toBe(true);
  expect(await refusal(guest.send("GET", look.logo.url))).toBe("404 not_found");
});

test("link pictures, cards and embeds wear it, and a link's picture gets a new address", async () => {
  const stage = await Stage.filled(site);
  const linkPicture = async () =>
    String(await guest.get(`/battle/${stage.id}`)).match(/og:image" content="(.*?)"/)[1];
  const before = await linkPicture();
  expect(await shows(await guest.get(before), CYAN)).toBe(false);

  const { logo } = await setLook({ colours: COLOURS, logoMediaId: await picture(admin) });
  const after = await linkPicture();
  expect(after).not.toBe(before);
  expect(await shows(await guest.get(after), CYAN)).toBe(true);
  expect(await shows(await guest.get(after), [0xff, 0xdf, 0])).toBe(true);
  expect(await shows(await stage.ana.get(`${stage.path}/card.jpg`), CYAN)).toBe(true);
  const embed = String(await guest.get(`/embed/battle/${stage.id}`));
  for (const part of [logo.url, "--brand-right:#ffdf00"]) expect(embed).toContain(part);
});

test("mail gets a letterhead, where only the site's own addresses are links", async () => {
  async function deliver() {
    const text = `<b>Hi</b> https://example.com/x\n${site.url}/battle/1?a=1&b=2.`;
    await site.platform.mail.test({ to: "ana@example.com", subject: "Hello", text });
    return mailbox.letters.at(-1);
  }
  expect((await deliver()).html).toBeUndefined();
  const { version } = await setLook({ colours: COLOURS });
  const { html, text } = await deliver();
  expect(text).toContain("<b>Hi</b>");
  expect(html).not.toContain("<b>");
  expect(html).toContain(`${site.url}/icon-192.png?v=${version}`);
  expect(html.match(/href="[^"]*"/g)).toEqual([`href="${site.url}/battle/1?a=1&#38;b=2"`]);
});

test("a letter runs the way of its language, whichever way the site's name does", async () => {
  const { name } = site.platform.site.settings;
  await admin.patch("/api/admin/site", { name: "دوري البيت بوكس" });
  await setLook({ colours: COLOURS });
  await admin.post("/api/admin/readiness/test-letter", undefined, { "accept-language": "pt-BR" });
  expect(mailbox.letters.at(-1).html).toContain('<div lang="pt-BR" dir="ltr"');
  await admin.patch("/api/admin/site", { name });
});

test("a see-through logo gets a backing only where a theme would lose it", async () => {
  const backings = [];
  for (const colour of ["black", "white", "red"])
    backings.push(
      (await setLook({ logoMediaId: await picture(admin, { colour, margin: 40 }) })).logo.backing,
    );
  expect(backings).toEqual(["#ffffff", "#0e0d14", null]);
});

test("pictures outlive the admin who uploaded them, and go once they are replaced", async () => {
  const leaver = await member(site, { role: "admin" });
  const pictures = {
    logoMediaId: await picture(leaver),
    bannerMediaId: await picture(leaver, { width: 600 }),
  };
  const { logo, banner } = await setLook(pictures, leaver);
  expect(await refusal(leaver.send("DELETE", `/api/media/${logo.mediaId}`))).toBe("409 media_in_use");
  await leave(leaver);
  await site.drainJobs();

  await setLook({ ...pictures, bannerText: "Welcome" });
  for (const { url } of [logo, banner.picture]) expect((await guest.send("GET", url)).status).toBe(200);
  await setLook({});
  await site.moveClock(3 * 24 * 60 * 60);
  await site.runJob("media:sweep");
  expect(await site.db.selectFrom("media").select("id").where("ownerId", "=", leaver.id).execute()).toEqual(
    [],
  );
});

test("bad choices are refused by their field, and change nothing", async () => {
  const moving = await admin.upload(await generate("logo.gif", "-f lavfi -i testsrc2=128x128:d=0.2"));
  const cases = [
    [{ colours: { main: "red;}" } }, "400 bad_input colours.main"],
    [{ crown: { one: "Belt", many: " " } }, "400 bad_input crown.many"],
    [{ shortName: "x".repeat(13) }, "400 bad_input shortName"],
    [{ logoMediaId: await picture(admin, { width: 127 }) }, "400 logo_too_small logoMediaId"],
    [{ logoMediaId: await picture(admin, { width: 401, height: 100 }) }, "400 logo_too_long logoMediaId"],
    [{ logoMediaId: moving.id }, "400 logo_moves logoMediaId"],
    [{ logoMediaId: await picture(await site.user()) }, "404 not_found logoMediaId"],
    [{ bannerMediaId: await picture(admin, { width: 599 }) }, "400 banner_too_small bannerMediaId"],
  ];
  for (const [look, expected] of cases) expect(await refused({ bannerTitle: "New", ...look })).toBe(expected);
  expect((await guest.get("/api/site")).look.banner).toBeNull();

  const svg = scratchPath("logo.svg");
  writeFileSync(svg, '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200"/>');
  expect((await admin.sendFile(svg)).status).toBeGreaterThanOrEqual(400);
});

test("the staff log names each part that changed, once", async () => {
  const look = { colours: COLOURS, crown: { one: "Belt", many: "Belts" } };
  const other = await site.user({ role: "admin" });
  await setLook(look, other);
  await setLook(look, other);
  const log = await site.db
    .selectFrom("auditLog")
    .select("actionCode")
    .where("actorId", "=", other.id)
    .execute();
  expect(log.map(({ actionCode }) => actionCode).sort()).toEqual(["colours_changed", "crown_renamed"]);
});

test("an arena's crown goes by the site's word or name, unless it has its own", async () => {
  const crowns = async () =>
    Object.fromEntries((await guest.get("/api/arenas")).map(({ slug, crown }) => [slug, crown]));
  await admin.patch("/api/admin/site", { name: "Liga" });
  await admin.patch("/api/admin/arenas/singing", { crown: "Golden Mic" });
  expect(await crowns()).toMatchObject({ dance: "Dance Crown", other: "Liga Crown" });
  await setLook({ crown: { one: "Belt", many: "Belts" } });
  expect(await crowns()).toMatchObject({ dance: "Belt · Dance", singing: "Golden Mic" });
});

test("frames are of each arena's latest winner who may be shown, and only while they are wanted", async () => {
  async function won() {
    const stage = await Stage.filled(site, { arena: "magician", votingMode: "timed" });
    await stage.playRound(1, 0);
    await site.moveClock(2 * 24 * 60 * 60);
    return { ...stage, entry: await stage.entryOf(stage.ana) };
  }
  async function shown() {
    site.platform.caches.clear(["api"]);
    return (await guest.get("/api/frames")).find(({ arena }) => arena === "magician")?.url;
  }
  const [first, second] = [await won(), await won()];
  await Stage.filled(site, { arena: "magician" });
  expect(await shown()).toBeUndefined();

  await setLook({ usesOwnClips: true });
  expect(await shown()).toBe(second.entry.posterUrl);
  expect((await guest.send("GET", await shown())).status).toBe(200);
  await site.db
    .updateTable("users")
    .set({ suspendedAt: new Date() })
    .where("id", "=", second.ana.id)
    .execute();
  expect(await shown()).toBe(first.entry.posterUrl);
  await site.db.updateTable("entries").set({ removed: true }).where("id", "=", first.entry.id).execute();
  expect(await shown()).toBeUndefined();
});
