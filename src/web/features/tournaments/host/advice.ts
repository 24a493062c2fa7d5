// What the host should know, and do next.
import { entrantHandle } from "../../../../contract/accounts.ts";
import type { Entrant, Tournament } from "../../../../contract/api/tournaments.ts";
import { t } from "../../../../contract/words.ts";
import { hasDroppedOut } from "../bracket/matches.ts";
import { qualifierOf } from "../stages/stage-view.ts";

const NAMED = 5;

const ADVICE = {
  entries: {
    headline: t("Gather the entries"),
    note: t(
      "Share the join link or invite a roster. Close entries when you have enough, and judging begins.",
    ),
  },
  timedEntries: {
    headline: t("Gather the entries"),
    note: t(
      "Share the join link or invite a roster. Judging begins when entries close, unless a request is still waiting for you.",
    ),
  },
  judging: {
    headline: t("Judging is on"),
    note: t("Close it when the entries have been judged. The ranking then seeds the next stage."),
  },
  timedJudging: {
    headline: t("Judging is on"),
    note: t(
      "It ends by itself at the time you set, or sooner if you close it. The ranking then seeds the next stage.",
    ),
  },
  ranking: {
    headline: t("Judging is over"),
    note: t(
      "What follows opens by itself once the ranking is out. Suspect picks can make it wait for a moderator.",
    ),
  },
  open: {
    headline: t("Fill the field"),
    note: t("Share the join link or invite a roster. Entries stay open until you make the draw."),
  },
  inviting: {
    headline: t("Fill the field"),
    note: t("Invite a roster. Invitations stay open until you make the draw."),
  },
  full: {
    headline: t("The field is full"),
    note: t("Make the draw to publish the seeds, or start now and they go by rating."),
  },
  seeded: {
    headline: t("Ready to start"),
    note: t("The draw is public. No match begins until you start the tournament."),
  },
  running: {
    headline: t("It runs by itself"),
    note: t("Matches open when their time has come and both clips are in, and each stage leads to the next."),
  },
  onStage: {
    headline: t("The stage is yours"),
    note: t("A match on stage waits for you. Call it, and open its vote, from the remote."),
  },
  unjudged: {
    headline: t("A match needs you"),
    note: t("Nobody voted in it. Reopen it, or let the higher seed through."),
  },
};

const isWaiting = ({ state }: Entrant) => state === "invited" || state === "applied";

function listing(label: string, entrants: Entrant[]): string[] {
  if (entrants.length === 0) return [];
  const names = entrants.slice(0, NAMED).map(({ user, crewName }) => entrantHandle(user, crewName));
  const values = { label, names: names.join(", "), count: entrants.length - NAMED };
  return [
    values.count > 0 ? t("{label}: {names} and {count} more.", values) : t("{label}: {names}.", values),
  ];
}

function momentOf(tournament: Tournament): keyof typeof ADVICE {
  const { status, entered, size, admission, matches } = tournament;
  const qualifier = qualifierOf(tournament);
  if (qualifier?.status === "waiting") return qualifier.entriesCloseAt ? "timedEntries" : "entries";
  if (qualifier?.status === "running") return qualifier.judgingEndsAt ? "timedJudging" : "judging";
  if (qualifier?.status === "ranking") return "ranking";
  if (matches.some(({ seedDecidesAt }) => seedDecidesAt)) return "unjudged";
  if (matches.some(({ onStage, battleId, decision }) => onStage && battleId && !decision)) return "onStage";
  if (status !== "open") return status === "seeded" ? status : "running";
  if (entered >= size) return "full";
  return admission === "invitation" ? "inviting" : "open";
}

export function adviceFor(tournament: Tournament) {
  const { status, entrants } = tournament;
  const { headline, note } = ADVICE[momentOf(tournament)];
  const requests = status === "open" ? entrants.filter(({ state }) => state === "applied") : [];
  const invited = status === "open" ? entrants.filter(({ state }) => state === "invited") : [];
  const seeded = entrants.filter(({ seed }) => seed);
  const notes = [
    note,
    ...listing(t("Waiting for your approval"), requests),
    ...listing(t("Yet to accept"), invited),
    ...listing(t("Left or removed, and can be replaced"), seeded.filter(hasDroppedOut)),
    ...listing(
      t("Yet to accept their seed"),
      seeded.filter(({ state }) => state === "invited"),
    ),
    ...listing(
      t("No clip yet"),
      entrants.filter(({ needsClip }) => needsClip),
    ),
  ];
  return { headline, notes };
}

/** Who a first draw would leave out, if anyone. */
export function drawWarning({ status, entrants }: Tournament): string | undefined {
  if (status !== "open") return undefined;
  const waiting = entrants.filter(isWaiting);
  return listing(t("Not yet entered, and so left out of the draw"), waiting)[0];
}

export function startWarning(tournament: Tournament): string {
  const { status, entrants } = tournament;
  const hasQualifier = qualifierOf(tournament) !== null;
  const waiting = entrants.filter(isWaiting).length;
  const hasGaps = entrants.some(({ seed, state }) => seed && state !== "entered");
  const absent = entrants.filter(({ state, isCheckedIn }) => state === "entered" && !isCheckedIn).length;
  const sentences = [
    tournament.isCheckingIn &&
      !hasQualifier &&
      absent > 0 &&
      t(
        "{absent, plural, one {# of them hasn't checked in, and loses their place} other {# of them haven't checked in, and lose their places}}.",
        { absent },
      ),
    hasQualifier
      ? t("Judging begins, and no clip can be changed.")
      : status === "open" && t("They will be seeded by rating."),
    waiting > 0 &&
      t(
        "{waiting, plural, one {# open invitation or request} other {# open invitations or requests}} will lapse.",
        { waiting },
      ),
    hasGaps && t("Those below an empty seed move up, which changes the draw."),
    hasQualifier
      ? t("Nobody can be added afterwards, and once judging ends you can't cancel.")
      : t("Nobody can be added or replaced afterwards, and once a match begins you can't cancel."),
  ];
  return sentences.filter(Boolean).join(" ");
}
