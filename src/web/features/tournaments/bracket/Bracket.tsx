import { t } from "../../../../contract/words.ts";
import { OnDesktop, OnPhone } from "../../../ui/ByWidth.tsx";
import { Segmented } from "../../../ui/Choice.tsx";
import { RoundChips, useRound, useStageChoice } from "../stages/rounds.tsx";
import { currentRound, type StageView } from "../stages/stage-view.ts";
import { HALF_NAMES, type Half, halvesOf, treesOf } from "./halves.ts";
import { NamedMatches, RoundList } from "./lists.tsx";
import { isDecided } from "./matches.ts";
import { Tree } from "./Tree.tsx";

/** With this many matches in its first column, the tree is about one screen high. */
const COMPACT_SLOTS = 8;

interface HalfProps {
  stage: StageView;
  half: Half;
}

const choiceName = ({ key }: Half) => (key === "lower" ? "lower" : "round");

function ThirdPlace({ stage: { tournament, matches } }: { stage: StageView }) {
  const third = matches.filter(({ part }) => part === "third");
  return (
    third.length > 0 && <NamedMatches tournament={tournament} matches={third} label={t("Third place")} />
  );
}

/** It starts at the round being played, or sooner if that still fits a screen. */
function HalfAsTree({ stage, half }: HalfProps) {
  const { key, columns } = half;
  const current = currentRound(stage, columns);
  const opening = columns.find((column) => column === current || column.slots <= COMPACT_SLOTS);
  const [from, setFrom] = useRound(stage, choiceName(half), columns, opening);
  if (!from) return null;
  const isWhole = from === columns[0] && from.slots <= COMPACT_SLOTS;
  return (
    <>
      {key !== "all" && (
        <p className="mt-2 border-b border-line pb-2 text-lg font-extrabold">{HALF_NAMES[key].long}</p>
      )}
      {!isWhole && <RoundChips label={t("Show from")} rounds={columns} round={from} onChange={setFrom} />}
      <Tree
        tournament={stage.tournament}
        columns={columns.slice(columns.indexOf(from))}
        label={HALF_NAMES[key].long}
        hasTrophy={stage.isLast && key !== "lower"}
      />
    </>
  );
}

function Trees({ stage }: { stage: StageView }) {
  return (
    <>
      {treesOf(stage).map((half) => (
        <HalfAsTree key={half.key} stage={stage} half={half} />
      ))}
      <ThirdPlace stage={stage} />
    </>
  );
}

function HalfByRound({ stage, half }: HalfProps) {
  const { tournament } = stage;
  const { key, columns } = half;
  const [column, setRound] = useRound(stage, choiceName(half), columns, currentRound(stage, columns));
  if (key === "grand") {
    const finals = columns.flatMap(({ matches }) => matches);
    return <NamedMatches tournament={tournament} matches={finals} label={HALF_NAMES[key].long} />;
  }
  if (!column) return null;
  const next = columns[columns.indexOf(column) + 1];
  return (
    <>
      <RoundChips label={t("Round")} rounds={columns} round={column} onChange={setRound} />
      <RoundList tournament={tournament} column={column} next={next} />
      {!next && <ThirdPlace stage={stage} />}
    </>
  );
}

function OneRound({ stage }: { stage: StageView }) {
  const halves = halvesOf(stage);
  const inPlay = halves.find(({ columns }) => !columns.every(({ matches }) => matches.every(isDecided)));
  const keys = halves.map(({ key }) => key);
  const [key, setKey] = useStageChoice(stage, "half", (inPlay ?? halves.at(-1))?.key ?? "all", keys);
  const half = halves[keys.indexOf(key)];
  const options = keys.map((value) => ({ value, label: HALF_NAMES[value].short }));
  return (
    <>
      {halves.length > 1 && (
        <Segmented label={t("Part of the bracket")} value={key} options={options} onChange={setKey} />
      )}
      {half && <HalfByRound key={key} stage={stage} half={half} />}
    </>
  );
}

/** A knockout or a double bracket: whole on a wide screen, and one round at a time on a phone. */
export function Bracket({ stage }: { stage: StageView }) {
  return (
    <>
      <OnDesktop>
        <Trees stage={stage} />
      </OnDesktop>
      <OnPhone>
        <OneRound stage={stage} />
      </OnPhone>
    </>
  );
}
