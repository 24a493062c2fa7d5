// Shows a host whom a roster names, and invites them.

import type { Roster, RosterPreview, RosterReport } from "../../../../contract/api/tournaments.ts";
import { excerpt } from "../../../../contract/text.ts";
import { msg } from "../../../../contract/words.ts";
import type { Db } from "../../../platform/database/index.ts";
import { badInput } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { loadPeople } from "../../accounts/index.ts";
import { assertMayInvite, findInvitees, invite } from "../admission.ts";
import { changeTournament } from "../life-cycle.ts";
import { loadAsOrganiser } from "../organising.ts";
import { hasGone } from "../places.ts";
import { allJudgeIds, findMember, loadTournament, type TournamentState } from "../state.ts";
import { isEmail } from "./columns.ts";
import { type RosterLine, readRoster } from "./read.ts";

const SAMPLES = 3;
const SHOWN_LENGTH = 80;

const shorten = (text: string) => (text.length > SHOWN_LENGTH ? excerpt(text, SHOWN_LENGTH) : text);

function whyUnmatched({ cell, username }: RosterLine) {
  if (username) return "no_account";
  if (isEmail(cell)) return "email";
  return cell ? "not_a_username" : "empty";
}

function isListed(tournament: TournamentState, userId: number): boolean {
  const member = findMember(tournament, userId);
  return allJudgeIds(tournament).includes(userId) || (member !== undefined && !hasGone(member));
}

/** It is read before any lock is taken, and only for someone who may send one. */
async function matchRoster(db: Db, tournament: TournamentState, hostId: number, roster: Roster) {
  assertMayInvite(tournament, hostId);
  const { lines, ...reading } = await readRoster(roster, hostId);
  const known = await findInvitees(
    db,
    tournament,
    lines.flatMap(({ username }) => username ?? []),
  );
  const matched = new Map<number, { userId: number; username: string; line: number }>();
  const unmatched: RosterReport["unmatched"] = [];
  for (const entry of lines) {
    const { line, username, text } = entry;
    const userId = username && known.get(username);
    if (!userId) unmatched.push({ line, text: shorten(text), reason: whyUnmatched(entry) });
    else if (!matched.has(userId)) matched.set(userId, { userId, username, line });
  }
  return { ...reading, tournament, matched: [...matched.values()], unmatched };
}

export async function previewRoster(
  db: Db,
  id: number,
  hostId: number,
  roster: Roster,
): Promise<RosterPreview> {
  const { tournament, matched, columns, column, ...reading } = await matchRoster(
    db,
    await loadTournament(db, id),
    hostId,
    roster,
  );
  const people = await loadPeople(
    db,
    matched.map(({ userId }) => userId),
  );
  return {
    ...reading,
    column: column ?? null,
    columns: columns.map(({ cells, heading, ...rest }) => ({
      ...rest,
      heading: shorten(heading),
      samples: cells.slice(0, SAMPLES).map(shorten),
    })),
    matched: matched.map(({ userId, line }) => ({
      line,
      user: people.get(userId),
      isListed: isListed(tournament, userId),
    })),
  };
}

export async function inviteRoster(platform: Platform, id: number, hostId: number, roster: Roster) {
  const { doubt, matched, unmatched } = await matchRoster(
    platform.db,
    await loadAsOrganiser(platform, id, hostId),
    hostId,
    roster,
  );
  if (doubt)
    throw badInput(
      "ambiguous_roster",
      msg(
        "{doubt} Head the column of usernames “Username”, put an @ before each, or say which `column` or `sheet` to read.",
        { doubt },
      ),
    );

  return changeTournament(platform, platform.db, id, async (tx, tournament): Promise<RosterReport> => {
    assertMayInvite(tournament, hostId);
    const listed = matched.filter(({ userId }) => isListed(tournament, userId));
    const invited = matched.filter((person) => !listed.includes(person));
    await invite(
      platform,
      tx,
      tournament,
      invited.map(({ userId }) => userId),
    );
    return {
      invited: invited.map(({ username }) => username),
      alreadyListed: listed.map(({ username }) => username),
      unmatched,
    };
  });
}
