import { entrantHandle } from "../../../contract/accounts.ts";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { idIn } from "../../../contract/api/fields.ts";
import type { ArenaId } from "../../../contract/arenas.ts";
import { CHALLENGE_PAGES } from "../../../contract/challenges.ts";
import { t } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import type { PagePreview, PageTopic, Preview } from "../../platform/http/link-preview.ts";
import type { CurrentArenas, ShownArena } from "../arenas/index.ts";
import { listBattleIds, viewBattles } from "../battles/index.ts";
import { viewTournament } from "../tournaments/index.ts";
import { boardOf } from "./board.ts";
import { sceneOf, versionOf } from "./scene.ts";

export function describeBattle(battle: Battle, place: string): string {
  const { status, outcome, entries, winnerEntryId, overruled, isActive, onStage } = battle;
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
const pictureOf = (battle: Battle, arena: ShownArena) =>
  `/api/battles/${battle.id}/picture.jpg?v=${versionOf(sceneOf(battle, arena))}`;

async function previewBattle(arenas: CurrentArenas, battle: Battle): Promise<Preview> {
  const arena = await arenas.get(battle.arena);
  return {
    title: battle.title,
    description: describeBattle(battle, arena.name),
    image: pictureOf(battle, arena),
    embeds: `/battle/${battle.id}`,
  };
}

function previewArena(arena: ShownArena, featured: Battle | undefined): Preview {
  const { name, description } = arena;
  return {
    title: t("{arena} arena", { arena: name }),
    description,
    image: featured && pictureOf(featured, arena),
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

async function previewArenaBattle(
  db: Db,
  arenas: CurrentArenas,
  name: string,
  idInUrl: string | undefined,
): Promise<Preview | null> {
  const arena = await arenas.find(name);
  if (!arena) return null;
  const named = await findBattle(db, idInUrl);
  if (named) return previewBattle(arenas, named);
  const featured = await findFeatured(db, arena.slug);
  return featured ? previewBattle(arenas, featured) : previewArena(arena, featured);
}

async function previewTournament(db: Db, arenas: CurrentArenas, id: number): Promise<Preview> {
  const tournament = await viewTournament(db, id, null);
  const board = boardOf(tournament, (await arenas.get(tournament.arena)).name);
  return {
    title: tournament.title,
    description: tournament.description || board.summary,
    image: `/api/tournaments/${id}/picture.jpg?v=${versionOf(board)}`,
    embeds: `/tournaments/${id}`,
  };
}

export function pagePreviews(db: Db, arenas: CurrentArenas): Record<string, PagePreview> {
  const previews: Record<string, PagePreview> = {
    async "/battle/:idOrArena"({ params: { idOrArena = "" }, query }) {
      if (!idIn(idOrArena)) return previewArenaBattle(db, arenas, idOrArena, query.battle);
      const battle = await findBattle(db, idOrArena);
      return battle ? previewBattle(arenas, battle) : null;
    },
    async "/tournaments/:id"({ params }) {
      const id = idIn(params.id);
      return id ? previewTournament(db, arenas, id) : null;
    },
    "/tournaments/:id/vote": async () => ({ title: t("Vote now") }),
    async "/arena/:category"({ params: { category = "" } }) {
      const arena = await arenas.find(category);
      return arena && previewArena(arena, await findFeatured(db, arena.slug));
    },
  };
  for (const [path, arena] of Object.entries(CHALLENGE_PAGES)) {
    previews[path] = ({ query }) => previewArenaBattle(db, arenas, arena, query.battle);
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
