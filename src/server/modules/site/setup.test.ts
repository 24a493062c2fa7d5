import { expect, test } from "vitest";
import { refusal, useSite } from "../../testing/index.ts";
import { setRole } from "../accounts/index.ts";
import { issueSetupPath } from "./setup.ts";

const site = useSite();
const SOLO = { slug: "solo", name: "Solo", maxSeconds: 90 };
const CHOICES = { name: "Beatbox League", signUp: "approval", language: "en" };

const issue = async () => (await issueSetupPath(site.db))?.split("#")[1];
const works = async (token) => (await site.guest().post("/api/setup/check", { token })).works;
const finish = (person, token, changes) =>
  person.send("POST", "/api/setup", { ...CHOICES, token, ...changes });

test("the link makes one admin, whoever races for it, and a repeat does no harm", async () => {
  const [token, again] = await Promise.all([issue(), issue()]);
  const racers = await site.users(4);
  expect([again, await works(token), await works(token.slice(1)), await works("")]).toEqual([
    token,
    true,
    false,
    false,
  ]);
  expect(await refusal(finish(racers[0], ""))).toBe("403 dead_setup_link");
  expect(await refusal(finish(racers[0], token, { language: "tlh" }))).toBe("400 bad_language");
  expect([(await racers[0].get("/api/me")).role, await works(token)]).toEqual(["user", true]);

  const replies = await Promise.all(racers.map((racer) => finish(racer, token)));
  expect(replies.map(({ status }) => status).sort()).toEqual([204, 403, 403, 403]);
  const winner = racers[replies.findIndex(({ status }) => status === 204)];
  expect((await finish(winner, token)).status).toBe(204);
  expect(await winner.get("/api/admin/overview")).toHaveProperty("waiting.signUps");
  expect(await site.guest().get("/api/site")).toMatchObject(CHOICES);
  expect([await works(token), await issue()]).toEqual([false, undefined]);
});

test("set-up leaves only the arenas that were chosen, and never none", async () => {
  const admin = await site.user({ role: "admin" });
  const archived = (await admin.get("/api/arenas")).map(({ slug }) => slug);
  const closeAll = finish(admin, "", { name: "Nowhere", arenas: { archived, added: [] } });
  expect((await closeAll).body).toMatchObject({ code: "last_arena", field: "arenas" });
  expect((await admin.get("/api/site")).name).not.toBe("Nowhere");

  for (const _ of ["first", "repeat"])
    expect((await finish(admin, "", { arenas: { archived, added: [SOLO] } })).status).toBe(204);
  expect(await admin.get("/api/arenas")).toMatchObject([SOLO]);
});

test("an admin made at the command line ends the link for good", async () => {
  const demoteAll = () => site.db.updateTable("users").set({ role: "user" }).execute();
  await demoteAll();
  const token = await issue();
  await setRole(site.platform, (await site.user()).id, "admin");
  await demoteAll();
  expect(await works(token)).toBe(false);
  expect(await issue()).not.toBe(token);
});
