// Questions about what is happening now. Each is read through its own module's views, as the person who asks.
import type { ChatAnswer } from "../../../../contract/api/assistant.ts";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import type { BattleFilter } from "../../../../contract/api/battles.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { listBattleIds, viewBattles } from "../../battles/index.ts";
import { listChallenges } from "../../challenges/index.ts";
import { loadWallet } from "../../ledger/index.ts";
import { loadRatings } from "../../ratings/index.ts";
import { trendingTopics } from "../../search/index.ts";
import { counted, describeBattle } from "./describe-battle.ts";

type Said = Pick<ChatAnswer, "reply" | "links">;
type Answerer = (platform: Platform, viewer: Viewer | null) => Promise<Said>;

/** As many as can be taken in by ear. */
const FIRST_FEW = { limit: 3, offset: 0 };

const list = new Intl.ListFormat("en");
const say = (reply: string, label: string, path: string): Said => ({ reply, links: [{ label, path }] });

function personal(answer: (platform: Platform, viewer: Viewer) => Promise<Said>): Answerer {
  return async (platform, viewer) =>
    viewer ? answer(platform, viewer) : { reply: "Sign in, and I can look that up for you.", links: [] };
}

function battles(filter: Partial<BattleFilter>, none: string): Answerer {
  return async ({ db }, viewer) => {
    const ids = await listBattleIds(db, { sort: "featured", ...FIRST_FEW, ...filter });
    const found: Battle[] = await viewBattles(db, ids, viewer);
    if (found.length === 0) return say(none, "Start a battle", "/battles/new");
    return {
      reply: found.map(describeBattle).join(" "),
      links: found.map(({ id, title }) => ({ label: title, path: `/battle/${id}` })),
    };
  };
}

const myBattles = personal((platform, viewer) =>
  battles({ userId: viewer.id }, "You haven't hosted or entered a battle yet.")(platform, viewer),
);

const myWallet = personal(async (platform, { id }) => {
  const { spendable, earned, payable } = await loadWallet(platform, platform.db, id);
  const balances = `You have ${counted(spendable, "spendable credit")} and ${counted(earned, "earned credit")}.`;
  const held = payable < earned ? ` Still on hold: ${counted(earned - payable, "credit")}.` : "";
  return say(balances + held, "Wallet", "/wallet");
});

const myRating = personal(async ({ db }, { id }) => {
  const rating = (await loadRatings(db, [id])).get(id);
  const reply = rating ? `Your overall rating is ${Math.round(rating)}.` : "Finish a battle to get a rating.";
  return say(reply, "Leaderboard", "/leaderboard");
});

const trends: Answerer = async ({ db }, viewer) => {
  const tags = (await trendingTopics(db, viewer, 5)).map(({ hashtag }) => `#${hashtag}`);
  const reply = tags.length > 0 ? `Trending this week: ${list.format(tags)}.` : "Nothing is trending yet.";
  return say(reply, "Explore", "/explore");
};

const challenges: Answerer = async ({ db }, viewer) => {
  const open = await listChallenges(db, { status: "active", ...FIRST_FEW }, viewer);
  const titles = list.format(open.map(({ title }) => `“${title}”`));
  return say(titles ? `You can join ${titles}.` : "No challenge is open right now.", "Arena", "/arena");
};

const QUESTIONS: [RegExp, Answerer][] = [
  [/\bmy (\w+ )?(battles?|match(es)?)\b|\bam i (winning|losing|ahead)\b|\bdid i (win|lose)\b/, myBattles],
  [/\bmy (balance|wallet|credits|earnings)\b|\b(credits|money) (do i have|have i)\b/, myWallet],
  [/\bmy (rating|rank|elo)\b/, myRating],
  [/\b(what|which|any|open|active|current)\b.*\bchallenges\b/, challenges],
  [
    /\b(what|who|which|any\w*)\b.*\b(live|winning|happening)\b|\blive (now|battles)\b/,
    battles({ status: "live" }, "No battle is live right now."),
  ],
  [
    /\b(upcoming|coming up|starting soon|next battle)\b/,
    battles({ status: "upcoming" }, "No battle is coming up."),
  ],
  [/\b(latest|recent) (results?|winners?)\b/, battles({ status: "completed" }, "No battle has ended yet.")],
  [/\btrend(s|ing)\b|\bwhat.*\bpopular\b/, trends],
];

/** "How do I cancel my battle?" wants the manual, and not the score. */
const ASKS_HOW_TO = /\b(how (do|does|can|to)|can i|why|what (if|happens))\b|\b(works?|calculated)\b/;

export function findLiveAnswer(question: string): Answerer | undefined {
  const text = question.toLowerCase();
  if (ASKS_HOW_TO.test(text)) return undefined;
  return QUESTIONS.find(([pattern]) => pattern.test(text))?.[1];
}
