import { entrantHandle } from "../../../contract/accounts.ts";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { idIn } from "../../../contract/api/fields.ts";
import { ARENAS, type ArenaId, findArena } from "../../../contract/arenas.ts";
import { CHALLENGE_PAGES } from "../../../contract/challenges.ts";
import { t, word } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import type { PagePreview, PageTopic, Preview } from "../../platform/http/link-preview.ts";
import { listBattleIds, viewBattles } from "../battles/index.ts";
import { viewTournament } from "../tournaments/index.ts";
import { boardOf } from "./board.ts";
import { sceneOf, versionOf } from "./scene.ts";

export function describeBattle(battle: Battle): string {
  const { status, outcome, entries, winnerEntryId, arena, overruled, isActive, onStage } = battle;
  const place = word(ARENAS[arena].name);
  const [first, second] = entries.map((entry) => entrantHandle(entry, entry.crewName));
  if (status === "cancelled" && !overruled)
    return t("This battle in the {arena} arena was cancelled.", { arena: place });
  if (!first) return t("Two seats are open in the {arena} arena.", { arena: place });
  if (!second) return t("{first} is waiting for a rival in the {arena} arena.", { first, arena: place });

  const billing = t("{first} vs {second} in the {arena} arena.", { first, second, arena: place });
  const winner = entries.find(({ id }) => id === (overruled ? overruled.winnerEntryId : winnerEntryId));
  if (overruled) {
    const ruling = winner
      ? t("An organiser gave the match to {name}.", { name: entrantHandle(winner, winner.crewName) })
      : t("An organiser made it a draw.");
    return `${billing} ${ruling}`;
  }
  if (isActive) return `${billing} ${onStage ? t("On stage now.") : t("Watch both clips and vote.")}`;
  if (status === "live" || status === "review") return `${billing} ${t("Final judging.")}`;
  if (status !== "completed") return `${billing} ${t("Starting soon.")}`;
  if (!winner) return `${billing} ${t("It ended in a draw.")}`;
  const result = t("{name} won{outcome, select, forfeit { by forfeit} walkover { by walkover} other {}}.", {
    name: entrantHandle(winner, winner.crewName),
    outcome: outcome ?? "win",
  });
  return `${billing} ${result}`;
}

/** Apps keep a link's picture for days, so each version has an address of its own. */
const pictureOf = (battle: Battle) => `/api/battles/${battle.id}/picture.jpg?v=${versionOf(sceneOf(battle))}`;

function previewBattle(battle: Battle): Preview {
  return {
    title: battle.title,
    description: describeBattle(battle),
    image: pictureOf(battle),
    embeds: `/battle/${battle.id}`,
  };
}

function previewArena(arena: ArenaId, featured: Battle | undefined): Preview {
  const { name, description } = ARENAS[arena];
  return {
    title: t("{arena} arena", { arena: word(name) }),
    description: word(description),
    image: featured && pictureOf(featured),
  };
}

async function findBattle(db: Db, idInUrl: string | undefined): Promise<Battle | undefined> {
  const id = idIn(idInUrl);
  return id ? (await viewBattles(db, [id], null))[0] : undefined;
}

async function findFeatured(db: Db, arena: ArenaId): Promise<Battle | undefined> {
  const ids = await listBattleIds(db, { arena, sort: "featured", limit: 1, offset: 0 });
  return (await viewBattles(db, ids, null))[0];
}

async function previewArenaBattle(db: Db, arena: ArenaId, idInUrl: string | undefined): Promise<Preview> {
  const named = await findBattle(db, idInUrl);
  if (named) return previewBattle(named);
  const featured = await findFeatured(db, arena);
  return featured ? previewBattle(featured) : previewArena(arena, featured);
}

async function previewTournament(db: Db, id: number): Promise<Preview> {
  const tournament = await viewTournament(db, id, null);
  const board = boardOf(tournament);
  return {
    title: tournament.title,
    description: tournament.description || board.summary,
    image: `/api/tournaments/${id}/picture.jpg?v=${versionOf(board)}`,
    embeds: `/tournaments/${id}`,
  };
}

export function pagePreviews(db: Db): Record<string, PagePreview> {
  const previews: Record<string, PagePreview> = {
    async "/battle/:idOrArena"({ params: { idOrArena = "" }, query }) {
      const arena = findArena(idOrArena);
      if (arena) return previewArenaBattle(db, arena, query.battle);
      const battle = await findBattle(db, idOrArena);
      return battle ? previewBattle(battle) : null;
    },
    async "/tournaments/:id"({ params }) {
      const id = idIn(params.id);
      return id ? previewTournament(db, id) : null;
    },
    "/tournaments/:id/vote": async () => ({ title: t("Vote now") }),
    async "/arena/:category"({ params: { category = "" } }) {
      const arena = findArena(category);
      return arena && previewArena(arena, await findFeatured(db, arena));
    },
  };
  for (const [path, arena] of Object.entries(CHALLENGE_PAGES)) {
    previews[path] = ({ query }) => previewArenaBattle(db, arena, query.battle);
  }
  return previews;
}

export const pageTopics: Record<string, PageTopic> = {
  // A whole room opens it at once.
  "/tournaments/:id/vote"(params) {
    const id = idIn(params.id);
    return id ? `tournament:${id}` : undefined;
  },
  "/battle/:idOrArena"({ idOrArena }) {
    const id = idIn(idOrArena);
    return id ? `battle:${id}` : undefined;
  },
};
