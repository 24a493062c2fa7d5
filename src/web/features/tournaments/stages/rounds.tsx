// Choosing a round, and a part of a round that is too long to scroll through.
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Match } from "../../../../contract/api/tournaments.ts";
import { t } from "../../../../contract/words.ts";
import { formatDateTime } from "../../../lib/format.ts";
import { useUrlChoice } from "../../../lib/url-choice.ts";
import { Chips, Segmented } from "../../../ui/Choice.tsx";
import { useMe } from "../../accounts/index.ts";
import type { Round, StageView } from "./stage-view.ts";

const MATCHES_AT_ONCE = 16;

/** A choice within one stage. It is in the address, so that coming back from a match returns to it. */
export function useStageChoice<Value extends string>(
  { index }: StageView,
  name: string,
  opening: Value,
  options: Value[],
) {
  return useUrlChoice(index === 0 ? name : `${name}${index + 1}`, [opening, ...options]);
}

export function useRound<Of extends Round>(stage: StageView, name: string, rounds: Of[], opening?: Of) {
  const numbers = rounds.map(({ number }) => String(number));
  const [chosen, choose] = useStageChoice(stage, name, String(opening?.number), numbers);
  return [rounds[numbers.indexOf(chosen)], choose] as const;
}

interface RoundChipsProps {
  label: string;
  rounds: Round[];
  round: Round;
  onChange(number: string): void;
}

export function RoundChips({ label, rounds, round, onChange }: RoundChipsProps) {
  const box = useRef<HTMLDivElement>(null);
  const place = rounds.indexOf(round);
  useEffect(() => {
    const chip = box.current?.querySelectorAll("label")[place];
    chip?.parentElement?.scrollTo({ left: chip.offsetLeft - chip.offsetWidth });
  }, [place]);
  if (rounds.length < 2) return null;
  const options = rounds.map(({ number, name }) => ({ value: String(number), label: name }));
  return (
    <div ref={box} className="relative">
      <Chips label={label} value={String(round.number)} options={options} onChange={onChange} />
    </div>
  );
}

export function RoundTime({ round: { startsAt } }: { round: Round }) {
  if (!startsAt) return null;
  return (
    <p className="text-sm text-muted">{t("From {time}, your time.", { time: formatDateTime(startsAt) })}</p>
  );
}

/** Shows a long round sixteen matches at a time, beginning where the reader plays. */
export function InParts({ matches, children }: { matches: Match[]; children(part: Match[]): ReactNode }) {
  const me = useMe();
  const [chosen, choose] = useState<string | null>(null);
  if (matches.length <= MATCHES_AT_ONCE) return children(matches);
  const partOf = ({ slot }: Match) => String(Math.floor(slot / MATCHES_AT_ONCE));
  const inPart = (part: string) => matches.filter((match) => partOf(match) === part);
  const options = [...new Set(matches.map(partOf))].map((value) => {
    const numbers = inPart(value).map(({ slot }) => slot + 1);
    return { value, label: `${numbers[0]}–${numbers.at(-1)}` };
  });
  const opening = matches.find(({ userIds }) => me && userIds.includes(me.id)) ?? matches[0];
  const part = options.find(({ value }) => value === chosen)?.value ?? (opening ? partOf(opening) : "0");
  return (
    <>
      <Segmented label={t("Matches")} value={part} options={options} onChange={choose} />
      {children(inPart(part))}
    </>
  );
}
