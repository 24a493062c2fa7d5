// Prints how well vote rings are told from honest crowds. The voters are synthetic, and every battle has a fixed seed.
// Takes the name of a set: held-out (the default), tuning or costly.
import { COSTLY_CHEATS } from "../src/server/modules/integrity/rings/testing/costly-cheats.ts";
import { HELD_OUT_AUDIENCES } from "../src/server/modules/integrity/rings/testing/held-out-audiences.ts";
import { HELD_OUT_CHEATS } from "../src/server/modules/integrity/rings/testing/held-out-cheats.ts";
import { runTrials, type Score } from "../src/server/modules/integrity/rings/testing/trials.ts";
import { TUNED_AUDIENCES, TUNED_CHEATS } from "../src/server/modules/integrity/rings/testing/tuned-on.ts";
import { percent, printHead, printRow, whole } from "./tools/report.ts";

const BATTLES = 40;
const SETS = new Map([
  ["held-out", { firstSeed: 1_001, audiences: HELD_OUT_AUDIENCES, cheats: HELD_OUT_CHEATS }],
  ["tuning", { firstSeed: 1, audiences: TUNED_AUDIENCES, cheats: TUNED_CHEATS }],
  ["costly", { firstSeed: 2_001, audiences: TUNED_AUDIENCES, cheats: COSTLY_CHEATS }],
]);

const name = process.argv[2] ?? "held-out";
const set = SETS.get(name);
if (!set) throw new Error(`There is no set "${name}". Choose from ${[...SETS.keys()].join(", ")}.`);
const seeds = Array.from({ length: BATTLES }, (_, index) => set.firstSeed + index);

const sum = (scores: Score[], count: keyof Score) => scores.reduce((total, score) => total + score[count], 0);
const share = (part: number, all: number) => (all > 0 ? percent(part / all) : "n/a");
const honestListed = (scores: Score[]) =>
  `${((100 * sum(scores, "honestListed")) / sum(scores, "honest")).toFixed(2)}%`;

function printAudience(kind: string, scores: Score[]): void {
  printRow([
    kind,
    whole(sum(scores, "honest")),
    honestListed(scores),
    `${sum(scores, "wronged")} of ${BATTLES * scores.length}`,
  ]);
}

function printCheat(kind: string, scores: Score[]): void {
  const [fake, caught] = [sum(scores, "fake"), sum(scores, "fakeListed")];
  printRow([
    kind,
    whole(fake),
    share(caught, fake),
    share(caught, caught + sum(scores, "honestListed")),
    honestListed(scores),
  ]);
}

printHead(["Audience", "Honest votes", "Honest votes listed", "Battles with anyone listed"]);
const alone = Object.entries(set.audiences).map(([kind, audience]) => {
  const score = runTrials(seeds, [audience]);
  printAudience(kind, [score]);
  return score;
});
printAudience("**All**", alone);

printHead(["Cheat", "Fake votes", "Recall", "Precision", "Honest votes listed"]);
const cheated = Object.entries(set.cheats).map(([kind, cheat]) => {
  const score = runTrials(seeds, Object.values(set.audiences), cheat);
  printCheat(kind, [score]);
  return score;
});
printCheat("**All**", cheated);
