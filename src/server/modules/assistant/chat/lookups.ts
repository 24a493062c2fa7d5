// Answers about this site, read through each module's own views as the person who asks. No model words them, so
// a figure is exact, nothing private leaves the site, and no title or name can give a model orders.

import type { ChatAnswer } from "../../../../contract/api/assistant.ts";
import type { BattleFilter } from "../../../../contract/api/battles.ts";
import { wordTime } from "../../../../contract/notification-kinds.ts";
import { t } from "../../../../contract/words.ts";
import { hasFeature } from "../../../platform/features.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { loadMe } from "../../accounts/index.ts";
import { listBattleIds, viewBattles } from "../../battles/index.ts";
import { listChallenges } from "../../challenges/index.ts";
import { loadEarnings } from "../../creators/index.ts";
import { loadWallet } from "../../ledger/index.ts";
import { loadRatings } from "../../ratings/index.ts";
import { trendingTopics } from "../../search/index.ts";
import { listTournaments } from "../../tournaments/index.ts";
import { listDeadlines } from "./deadlines.ts";
import { describeBattle, describeTournament, listOf } from "./describe.ts";

export type Said = Pick<ChatAnswer, "reply" | "links">;
type Lookup = (platform: Platform, viewer: Viewer | null) => Promise<Said>;

/** As many as can be taken in by ear. */
const FIRST_FEW = { limit: 3, offset: 0 };

const say = (reply: string, label: string, path: string): Said => ({ reply, links: [{ label, path }] });
const together = (all: Said[]): Said => ({
  reply: all.map(({ reply }) => reply).join(" "),
  links: all.flatMap(({ links }) => links),
});

function personal(look: (platform: Platform, viewer: Viewer) => Promise<Said>): Lookup {
  return async (platform, viewer) =>
    viewer ? look(platform, viewer) : { reply: t("Sign in, and I can look that up for you."), links: [] };
}

const ofWallet: typeof personal = (look) => async (platform, viewer) =>
  hasFeature(platform, "wallet")
    ? personal(look)(platform, viewer)
    : { reply: t("This site doesn't use credits."), links: [] };

async function findBattles(
  { db }: Platform,
  viewer: Viewer | null,
  filter: Partial<BattleFilter>,
): Promise<Said[]> {
  const found = await viewBattles(
    db,
    await listBattleIds(db, { sort: "featured", ...FIRST_FEW, ...filter }),
    viewer,
  );
  return found.map((battle) => say(describeBattle(battle), battle.title, `/battle/${battle.id}`));
}

function battles(filter: Partial<BattleFilter>, none: () => string): Lookup {
  return async (platform, viewer) => {
    const found = await findBattles(platform, viewer, filter);
    return found.length > 0 ? together(found) : say(none(), t("Start a battle"), "/battles/new");
  };
}

/** The tournaments and battles with this in their title, or null. An exact title leaves out the rest. */
export async function lookUpContest(
  platform: Platform,
  viewer: Viewer | null,
  title: string,
): Promise<Said | null> {
  const tournaments = await listTournaments(platform.db, { ...FIRST_FEW, title }, viewer);
  const found = [
    ...tournaments.map((tournament) =>
      say(describeTournament(tournament), tournament.title, `/tournaments/${tournament.id}`),
    ),
    ...(await findBattles(platform, viewer, { title, limit: 20 })),
  ];
  const exact = found.filter(({ links }) => links[0]?.label.toLowerCase() === title.toLowerCase());
  return found.length > 0 ? together((exact.length > 0 ? exact : found).slice(0, FIRST_FEW.limit)) : null;
}

export const LOOKUPS = {
  my_battles: personal((platform, viewer) =>
    battles({ userId: viewer.id }, () => t("You haven't hosted or entered a battle yet."))(platform, viewer),
  ),

  my_deadline: personal(async ({ db }, viewer) => {
    const [next] = await listDeadlines(db, viewer);
    if (!next) return say(t("You have no deadline ahead."), t("Battles"), "/battles");
    const { what, title, path } = next;
    const time = wordTime(next.at, (await loadMe(db, viewer.id)).timeZone);
    return say(t("Your next deadline is in “{title}”. {what}: {time}.", { title, what, time }), title, path);
  }),

  my_earnings: ofWallet(async ({ db }, { id }) => {
    const { totalEarnings: total, thisMonth } = await loadEarnings(db, id);
    const reply = t(
      "You have earned {total, plural, one {# credit} other {# credits}} in all, and {thisMonth, number} this month.",
      { total, thisMonth },
    );
    return say(reply, t("Wallet"), "/wallet");
  }),

  my_balance: ofWallet(async (platform, { id }) => {
    const { spendable, earned, payable } = await loadWallet(platform, platform.db, id);
    const balances = t(
      "You have {spendable, plural, one {# spendable credit} other {# spendable credits}} and {earned, plural, one {# earned credit} other {# earned credits}}.",
      { spendable, earned },
    );
    const held = t("Still on hold: {held, plural, one {# credit} other {# credits}}.", {
      held: earned - payable,
    });
    return say(payable < earned ? `${balances} ${held}` : balances, t("Wallet"), "/wallet");
  }),

  my_rating: personal(async ({ db }, { id }) => {
    const rating = (await loadRatings(db, [id])).get(id);
    const reply = rating
      ? t("Your overall rating is {rating}.", { rating: Math.round(rating) })
      : t("Finish a battle to get a rating.");
    return say(reply, t("Leaderboard"), "/leaderboard");
  }),

  async challenges({ db }, viewer) {
    const titles = listOf(
      (await listChallenges(db, { status: "active", ...FIRST_FEW }, viewer)).map(({ title }) => `“${title}”`),
    );
    return say(
      titles ? t("You can join {titles}.", { titles }) : t("No challenge is open right now."),
      t("Arena"),
      "/arena",
    );
  },

  async tournaments({ db }, viewer) {
    const open = await listTournaments(db, { only: "open", ...FIRST_FEW }, viewer);
    if (open.length === 0)
      return say(t("No tournament is taking entries right now."), t("Tournaments"), "/tournaments");
    return together(open.map((one) => say(describeTournament(one), one.title, `/tournaments/${one.id}`)));
  },

  live: battles({ status: "live" }, () => t("No battle is live right now.")),
  upcoming: battles({ status: "upcoming" }, () => t("No battle is coming up.")),
  results: battles({ status: "completed" }, () => t("No battle has ended yet.")),

  async trending(platform, viewer) {
    const tags = listOf((await trendingTopics(platform, viewer, 5)).map(({ hashtag }) => `#${hashtag}`));
    return say(
      tags ? t("Trending this week: {tags}.", { tags }) : t("Nothing is trending yet."),
      t("Explore"),
      "/explore",
    );
  },
} satisfies Record<string, Lookup>;

export type LookupName = keyof typeof LOOKUPS;
