// Prints the tables in docs/guide/qualifiers.md. The crowds are synthetic, and every run has a fixed seed.
import {
  type Brigade,
  type Scenario,
  simulate,
} from "../src/server/modules/qualifiers/crowd/testing/simulation.ts";
import { printHead, printRow, whole } from "./tools/report.ts";

const RUNS = 100;
const METHODS = ["dealt", "random", "likes"] as const;
const HEADINGS = ["Dealt pairs", "Random pairs", "Plain likes"];
const FIELDS = [
  { entries: 32, cut: 8, budgets: [250, 1_000, 4_000], usual: 1_000 },
  { entries: 150, cut: 16, budgets: [1_000, 4_000, 10_000], usual: 4_000 },
];
/** Sizes as a share of the honest voters, who judge ten pairs each. */
const BRIGADES: [Brigade["habit"], share: number, pairsMore?: number][] = [
  ["casual", 0],
  ["casual", 0.2],
  ["casual", 1],
  ["tireless", 0.2],
  ["tireless", 1],
  ["hasty", 0.3],
  ["sly", 0.3, 1],
  ["sly", 0.3, 3],
  ["crafty", 0.2, 2],
  ["crafty", 0.2, 5],
];

/** The true places of those who went through, in each run. */
const run = (scenario: Omit<Scenario, "seed">) =>
  Array.from({ length: RUNS }, (_, seed) => simulate({ ...scenario, seed }).ranking.slice(0, scenario.cut));

printHead(["The best", "Judgements", ...HEADINGS]);
for (const { entries, cut, budgets } of FIELDS) {
  for (const judgements of budgets) {
    const cells = METHODS.map((method) => {
      const found = run({ entries, cut, judgements, method }).map((places) =>
        places.filter((place) => place <= cut),
      );
      return `${(found.flat().length / RUNS).toFixed(1)} (${found.filter(({ length }) => length === cut).length})`;
    });
    printRow([`${cut} of ${entries}`, whole(judgements), ...cells]);
  }
}

printHead(["Field", "Brigade", ...HEADINGS]);
for (const { entries, cut, usual: judgements } of FIELDS) {
  for (const [habit, share, pairsMore] of BRIGADES) {
    const brigade = { habit, pairsMore, size: (share * judgements) / 10, place: entries / 2 };
    const cells = METHODS.map(
      (method) =>
        run({ entries, cut, judgements, method, brigade }).filter((places) => places.includes(brigade.place))
          .length,
    );
    printRow([
      `${entries}, with ${judgements / 10} voters`,
      share ? `${brigade.size} ${habit}${pairsMore ? `, ${pairsMore}` : ""}` : "None",
      ...cells.map(String),
    ]);
  }
}
