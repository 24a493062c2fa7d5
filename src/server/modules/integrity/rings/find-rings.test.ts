import { expect, test } from "vitest";
import { readMailbox } from "./mailbox.ts";
import { ringsAmong, runTrials } from "./testing/trials.ts";
import { TUNING_AUDIENCES } from "./testing/tuning-audiences.ts";
import { TUNING_CHEATS } from "./testing/tuning-cheats.ts";
import { createWorld } from "./testing/world.ts";

const SEEDS = [1, 2, 3, 4, 5, 6];

test.each(Object.entries(TUNING_AUDIENCES))("%s: nobody is listed", (_name, audience) => {
  expect(runTrials(SEEDS, [audience]).honestListed).toBe(0);
});

test.each(Object.entries(TUNING_CHEATS))(
  "%s: nine in ten are listed, from among the regulars",
  (_name, cheat) => {
    const { honest, honestListed, fake, fakeListed } = runTrials(
      SEEDS,
      [TUNING_AUDIENCES["The site's regulars"]],
      cheat,
    );
    expect(fakeListed / fake).toBeGreaterThan(0.9);
    expect(honestListed / honest).toBeLessThan(0.01);
  },
);

test("a ring can't frame a crowd whose browsers are all common ones", () => {
  const audience = (w) => w.many(300, () => w.voter({ agent: `browser ${w.whole(1, 9)}`, firstAgent: null }));
  for (const seed of SEEDS) {
    const world = createWorld(seed);
    const ring = TUNING_CHEATS["A bare script, through proxies"](world);
    const listed = ringsAmong([...audience(world), ...ring]).flatMap(({ voters }) => voters);
    expect(listed.filter((voter) => !ring.includes(voter))).toEqual([]);
    expect(listed.length).toBeGreaterThan(0.8 * ring.length);
  }
});

test.each([
  ["Ana.Ruiz+vote3@GoogleMail.com", { mailbox: "anaruiz@gmail.com", domain: null, stem: null }],
  ["ana.ruiz@outlook.com.br", { mailbox: "ana.ruiz@outlook.com.br", domain: null }],
  ["bia_fan_007@yahoo.com", { stem: "biafan@", number: 7 }],
  ["s1234567@uni.example", { domain: "uni.example", stem: "s@uni.example", number: 1_234_567 }],
  ["835512006@qq.com", { stem: null }],
])("%s is read as %j", (email, facts) => {
  expect(readMailbox(email)).toMatchObject(facts);
});
