// A picture of a tournament's stages: how the field narrows, and when.
import { clsx } from "clsx";
import { ChevronRight, GitFork, LayoutGrid, ListOrdered, Network, Shuffle } from "lucide-react";
import { useId } from "react";
import { FORMAT_NAMES, type Format } from "../../../../contract/stages.ts";
import { t, word } from "../../../../contract/words.ts";
import { formatMoment, formatNumber } from "../../../lib/format.ts";

const ICONS = {
  qualifier: ListOrdered,
  groups: LayoutGrid,
  swiss: Shuffle,
  knockout: Network,
  double: GitFork,
};

export interface Step {
  format: Format;
  size: number;
  advance?: number;
  rounds: { startsAt: string | null }[];
  /** Stands in for the dates. */
  note?: string;
}

function datesOf({ rounds, format }: Step): string {
  const days = rounds.flatMap(({ startsAt }) =>
    startsAt ? formatMoment(startsAt, { month: "short", day: "numeric" }) : [],
  );
  if (days.length > 0) return [...new Set([days[0], days.at(-1)])].join(" – ");
  return format === "qualifier"
    ? t("No dates set")
    : t("{count, plural, one {# round} other {# rounds}}", { count: rounds.length });
}

function Face({ step }: { step: Step }) {
  const Icon = ICONS[step.format];
  return (
    <>
      <span className="flex items-center gap-1.5 font-extrabold">
        <Icon className="shrink-0" /> {word(FORMAT_NAMES[step.format])}
      </span>
      <span aria-hidden className="display mt-auto flex items-center whitespace-nowrap text-d1">
        {formatNumber(step.size)} <ChevronRight className="text-lg" /> {step.advance ?? 1}
      </span>
      <span className="sr-only">
        {t("From {size} entrants to {advance}.", { size: step.size, advance: step.advance ?? 1 })}
      </span>
      <span className="text-xs">{step.note ?? datesOf(step)}</span>
    </>
  );
}

const STRIP = "no-scrollbar flex gap-1.5 overflow-x-auto";
const TILE = "relative flex min-w-26 flex-1 flex-col gap-0.5 rounded-thumb bg-surface p-2.5 lg:p-3.5";

export function StagePath({ steps }: { steps: Step[] }) {
  return (
    <ol aria-label={t("Stages")} className="flex flex-wrap gap-1.5">
      {steps.map((step, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a stage is its place in the order
        <li key={index} className={TILE}>
          <Face step={step} />
        </li>
      ))}
    </ol>
  );
}

/** The same picture, as the choice of a stage. */
export function StageTabs({
  steps,
  value,
  onChange,
}: {
  steps: Step[];
  value: number;
  onChange(index: number): void;
}) {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={t("Stage")} className={STRIP}>
      {steps.map((step, index) => (
        <label
          // biome-ignore lint/suspicious/noArrayIndexKey: a stage is its place in the order
          key={index}
          className={clsx(
            TILE,
            "cursor-pointer transition has-checked:bg-fore has-checked:text-back has-focus-visible:outline-2 has-focus-visible:outline-back has-focus-visible:-outline-offset-4 lg:max-w-72",
          )}
        >
          <input
            type="radio"
            name={name}
            className="input-overlay"
            checked={index === value}
            onChange={() => onChange(index)}
          />
          <Face step={step} />
        </label>
      ))}
    </div>
  );
}
