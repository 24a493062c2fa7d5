// What the embed of a tournament or a battle holds.
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { SIDES, type Side } from "../../../contract/battles.ts";
import { settledWinner } from "../../../contract/sharing.ts";
import { t } from "../../../contract/words.ts";
import { escapeHtml } from "../../platform/http/link-preview.ts";
import type { Board, Line, MatchBox } from "./board.ts";
import type { Embed } from "./embed-frame.ts";
import { describeBattle } from "./previews.ts";

const each = <Item>(items: readonly Item[], toHtml: (item: Item) => string) => items.map(toHtml).join("");

const lineHtml = ({ place, name, figure, isAhead }: Omit<Line, "handle">) =>
  `<div class="line${isAhead ? " ahead" : ""}">${place ? `<span>${place}</span>` : ""}<bdi>${escapeHtml(name)}</bdi><b>${escapeHtml(figure)}</b></div>`;

function matchHtml({ lines, battleId, isLive }: MatchBox): string {
  const link = battleId ? ` href="/battle/${battleId}" target="_blank"` : "";
  const badge = isLive ? `<small>${escapeHtml(t("LIVE"))}</small>` : "";
  return `<a class="match${isLive ? " live" : ""}"${link}>${badge}${each(lines, lineHtml)}</a>`;
}

const roundHtml = ({ title, matches }: Board["rounds"][number]) =>
  `<section class="round"><h2>${escapeHtml(title)}</h2><div>${each(matches, matchHtml)}</div></section>`;

const tableHtml = ({ title, lines }: Board["tables"][number]) =>
  `<section><h2>${escapeHtml(title)}</h2>${each(lines, lineHtml)}</section>`;

export function embedBoard(id: number, { title, summary, rounds, tables }: Board): Embed {
  const [kind, html] =
    rounds.length > 0 ? ["rounds", each(rounds, roundHtml)] : ["tables", each(tables, tableHtml)];
  return {
    title,
    summary,
    content: `<div class="${kind}" tabindex="0" data-part>${html}</div>`,
    link: { path: `/tournaments/${id}`, label: t("Open the tournament") },
    topic: `tournament:${id}`,
  };
}

function sideHtml(battle: Battle, side: Side): string {
  const entry = battle.entries.find((candidate) => candidate.side === side);
  const clip = entry?.clips[battle.currentRound - 1] ?? entry?.clips[0];
  const name = entry?.displayName ?? t("OPEN SPOT");
  const player = clip?.url
    ? `<video class="clip" data-part controls playsinline preload="none" aria-label="${escapeHtml(name)}" src="${escapeHtml(clip.url)}" poster="${escapeHtml(clip.posterUrl ?? "")}"></video>`
    : `<div class="clip" data-part>${escapeHtml(t("VS"))}</div>`;
  const share = entry?.percentage ?? null;
  const isAhead = entry !== undefined && settledWinner(battle) === entry;
  const line = lineHtml({ name, figure: share === null ? "" : `${share}%`, isAhead });
  return `<div class="side">${player}<div data-part>${line}</div></div>`;
}

/** `battle` must be as a guest sees it. */
export function embedBattle(battle: Battle, arenaName: string): Embed {
  return {
    title: battle.title,
    summary: describeBattle(battle, arenaName),
    content: `<div class="sides">${each(SIDES, (side) => sideHtml(battle, side))}</div>`,
    link: {
      path: `/battle/${battle.id}`,
      label: battle.isActive ? t("Vote now") : t("Open the battle"),
    },
    topic: `battle:${battle.id}`,
  };
}

export const embedAbsence = (): Embed => ({
  title: t("Nothing to show"),
  summary: t("It may have been removed, or the address may be wrong."),
  content: "",
  link: { path: "/", label: t("Open the site") },
});
