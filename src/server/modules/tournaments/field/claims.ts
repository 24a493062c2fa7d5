// Invites people who may have no account yet, by a link for each name.

import { sql } from "kysely";
import type { Claims, NewClaim } from "../../../../contract/api/tournaments-field.ts";
import { TOURNAMENT_LIMITS } from "../../../../contract/tournaments.ts";
import { msg, t } from "../../../../contract/words.ts";
import { type Db, isTrue } from "../../../platform/database/index.ts";
import { badInput, conflict, forbidden } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { keyedHash } from "../../../platform/secrets.ts";
import { loadSiteName } from "../../../platform/site-settings.ts";
import { loadPeople } from "../../accounts/index.ts";
import { accept, assertMayInvite } from "../admission.ts";
import { assertMayTakePart, enterTournament } from "../entries.ts";
import {
  assertHasPlace,
  assertListHasRoom,
  assertNotStarted,
  assertOrganiser,
  entriesClosed,
} from "../guards.ts";
import { changeTournament } from "../life-cycle.ts";
import { changeAsOrganiser, loadAsOrganiser } from "../organising.ts";
import { setState } from "../places.ts";
import { findMember, isQualifier, loadTournament, type TournamentState } from "../state.ts";
import { deadLink, idInToken, opens, urlOf } from "./links.ts";

const claimsIn = (db: Db, id: number) =>
  db.selectFrom("tournamentClaims").selectAll().where("tournamentId", "=", id);

const claimsNamed = (db: Db, id: number, people: NewClaim[]) =>
  claimsIn(db, id)
    .where(sql<boolean>`lower(name) in (select lower(unnest(${people.map(({ name }) => name)}::text[])))`)
    .execute();

export async function listClaims(platform: Platform, id: number, viewerId: number): Promise<Claims> {
  const { db } = platform;
  assertOrganiser(await loadTournament(db, id), viewerId);
  const rows = await claimsIn(db, id).orderBy("id").execute();
  const people = await loadPeople(
    db,
    rows.flatMap(({ claimedBy }) => claimedBy ?? []),
  );
  const claims = rows.map((row) => ({
    ...row,
    url: urlOf(platform, id, { ...row, kind: "place" }),
    claimedBy: people.find(row.claimedBy),
  }));
  return { claims };
}

/** Spent before any lock is taken, as each is a query of its own. */
async function spendOnMail({ db, mail, limits, folder }: Platform, senderId: number, emails: string[]) {
  if (emails.length === 0) return;
  if (!mail.isSetUp)
    throw conflict(
      "mail_not_set_up",
      msg("This site sends no mail. Leave out the addresses, and pass the links on yourself."),
    );
  if (!(await isTrue(db, sql`(select email_verified from users where id = ${senderId})`)))
    throw forbidden("email_not_verified", msg("Verify your own email before the site mails others for you."));
  for (const email of emails) {
    await limits.spend("claimMail", String(senderId));
    await limits.spend("accountMail", keyedHash(folder, `claim mail ${email}`));
  }
}

/** It goes to a stranger, so it repeats no free text. */
const letterTo = (to: string, username: string, siteName: string, url: string) => ({
  to,
  word: () => ({
    subject: t("@{username} invites you to a tournament on {siteName}", { username, siteName }),
    text: `${t("Open this link to see the tournament and claim your place:")}\n\n${url}\n\n${t("If you don't want it, ignore this email.")}\n`,
  }),
});

const isNamedAs = (one: { name: string }) => (other: { name: string }) =>
  one.name.toLowerCase() === other.name.toLowerCase();

const awaitsMail = ({ isMailed, claimedBy }: { isMailed: boolean; claimedBy: number | null }) =>
  !isMailed && !claimedBy;

function assertNamesDiffer(people: NewClaim[]): void {
  const twice = people.find((person, index) => people.findIndex(isNamedAs(person)) < index);
  if (twice)
    throw badInput(
      "name_repeated",
      msg("“{name}” is listed twice. Give each person a name of their own.", { name: twice.name }),
    ).about("people");
}

/** A name keeps its link, which is mailed at most once, so a request that comes twice does nothing more. */
export async function addClaims(platform: Platform, id: number, organiserId: number, people: NewClaim[]) {
  const { db } = platform;
  assertMayInvite(await loadAsOrganiser(platform, id, organiserId), organiserId);
  assertNamesDiffer(people);
  const known = await claimsNamed(db, id, people);
  const fresh = people.filter((person) => {
    const claim = known.find(isNamedAs(person));
    return !claim || (person.email && awaitsMail(claim));
  });
  if (fresh.length === 0) return;
  await spendOnMail(
    platform,
    organiserId,
    fresh.flatMap(({ email }) => email ?? []),
  );

  await changeTournament(platform, db, id, async (tx, tournament) => {
    assertMayInvite(tournament, organiserId);
    await tx
      .insertInto("tournamentClaims")
      .values(fresh.map(({ name }) => ({ tournamentId: id, name, isMailed: false })))
      .onConflict((named) => named.doNothing())
      .execute();
    const { count } = await claimsIn(tx, id)
      .clearSelect()
      .select((eb) => eb.fn.countAll<number>().as("count"))
      .executeTakeFirstOrThrow();
    if (count > TOURNAMENT_LIMITS.claims)
      throw conflict(
        "too_many_claims",
        msg("A tournament has at most {count} claim links.", { count: TOURNAMENT_LIMITS.claims }),
      );
    const [sender, siteName] = [
      (await loadPeople(tx, [organiserId])).get(organiserId),
      await loadSiteName(tx),
    ];
    for (const claim of (await claimsNamed(tx, id, fresh)).filter(awaitsMail)) {
      const to = fresh.find(isNamedAs(claim))?.email;
      if (!to) continue;
      const url = urlOf(platform, id, { ...claim, kind: "place" });
      await platform.mail.queue(tx, letterTo(to, sender.username, siteName, url));
      await tx.updateTable("tournamentClaims").set({ isMailed: true }).where("id", "=", claim.id).execute();
    }
  });
}

export function revokeClaim(
  platform: Platform,
  { id, claimId }: { id: number; claimId: number },
  organiserId: number,
) {
  return changeAsOrganiser(platform, platform.db, id, organiserId, async (tx) => {
    await tx
      .deleteFrom("tournamentClaims")
      .where((eb) => eb.and({ id: claimId, tournamentId: id }))
      .execute();
  });
}

/** It refuses a link that can give no place, so that nobody makes an account for nothing. */
export async function findClaim(
  platform: Platform,
  db: Db,
  tournament: TournamentState,
  token: string,
  viewerId = 0,
) {
  assertNotStarted(tournament);
  const claim = await claimsIn(db, tournament.id).where("id", "=", idInToken(token)).executeTakeFirst();
  if (!claim || !opens(platform, token, { ...claim, kind: "place" })) throw deadLink();
  if (claim.claimedBy && claim.claimedBy !== viewerId)
    throw conflict(
      "already_claimed",
      msg("This place has been claimed. If that was you, sign in. If not, tell the host."),
    );
  if (claim.claimedBy || findMember(tournament, viewerId)?.state === "entered") return claim;
  if (tournament.status === "seeded") throw entriesClosed();
  assertHasPlace(tournament);
  return claim;
}

export function claimPlace(platform: Platform, id: number, userId: number, token: string) {
  return changeTournament(platform, platform.db, id, async (tx, tournament) => {
    const claim = await findClaim(platform, tx, tournament, token, userId);
    if (claim.claimedBy) return;
    await assertMayTakePart(tx, tournament, userId);
    if (await claimsIn(tx, id).where("claimedBy", "=", userId).executeTakeFirst())
      throw conflict("has_claimed", msg("You have claimed another place in this tournament."));
    await tx.updateTable("tournamentClaims").set({ claimedBy: userId }).where("id", "=", claim.id).execute();

    const state = findMember(tournament, userId)?.state;
    if (state === "entered") return;
    if (state === "applied") return accept(platform, tx, tournament, userId);
    assertListHasRoom(tournament, state ? 0 : 1);
    await setState(tx, id, [userId], "invited");
    if (tournament.entryFee === 0 && !isQualifier(tournament.stage))
      await enterTournament(platform, tx, id, userId);
  });
}
