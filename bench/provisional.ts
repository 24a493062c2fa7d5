// Compares thresholds for a provisional rating over a simulated year: npx tsx bench/provisional.ts

import { DAY_MS } from "../src/contract/units.ts";
import { afterBattle, deviationAt, newcomer } from "../src/server/modules/ratings/rules/standing.ts";

const CREATORS = 5_000;
const DAYS = 365;
const SKILL_SPREAD = 200;
const MEDIAN_DAYS_BETWEEN_BATTLES = 45;
const THRESHOLDS = [110, 130, 150, 160, 170, 180, 200, 230];

let seed = 8;
/** Park and Miller's generator, so that every run gives the same table. */
function random(): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
}
const normal = () => Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());

const creators = Array.from({ length: CREATORS }, () => ({
  skill: 1500 + SKILL_SPREAD * normal(),
  dailyChance: Math.exp(normal()) / MEDIAN_DAYS_BETWEEN_BATTLES,
  standing: newcomer(new Date(0)),
}));
type Creator = (typeof creators)[number];

function battle(first: Creator, second: Creator, at: Date): void {
  const firstWins = random() < 1 / (1 + 10 ** ((second.skill - first.skill) / 400));
  const [winner, loser] = firstWins ? [first, second] : [second, first];
  [winner.standing, loser.standing] = [
    afterBattle(winner.standing, { opponent: loser.standing, result: "win", weight: 1, at }),
    afterBattle(loser.standing, { opponent: winner.standing, result: "loss", weight: 1, at }),
  ];
}

for (let day = 0; day < DAYS; day++) {
  const waiting = creators.filter(({ dailyChance }) => random() < dailyChance);
  const draw = () => waiting.splice(Math.floor(random() * waiting.length), 1)[0];
  while (waiting.length > 1) {
    const [first, second] = [draw(), draw()];
    if (first && second) battle(first, second, new Date(day * DAY_MS));
  }
}

const battlesOf = ({ standing }: Creator) => standing.wins + standing.losses;
const rated = creators.filter((creator) => battlesOf(creator) > 0);

function meanError(group: Creator[]): number {
  const total = group.reduce((sum, { skill, standing }) => sum + Math.abs(standing.rating - skill), 0);
  return Math.round(total / group.length);
}

console.table(
  THRESHOLDS.map((threshold) => {
    const isSettled = ({ standing }: Creator) => deviationAt(standing, new Date(DAYS * DAY_MS)) < threshold;
    const settled = rated.filter(isSettled);
    return {
      threshold,
      "settled, %": Math.round((100 * settled.length) / rated.length),
      "fewest battles": Math.min(...settled.map(battlesOf)),
      "error if settled": meanError(settled),
      "error if provisional": meanError(rated.filter((creator) => !isSettled(creator))),
    };
  }),
);
