import { nameRound } from "../../../../contract/stages.ts";
import { t } from "../../../../contract/words.ts";
import { TextField } from "../../../ui/Field.tsx";
import { timeZoneName } from "../wording.ts";

interface ScheduleFieldsProps {
  rounds: number;
  /** Local times, ending with the final's. */
  times: string[];
  onChange(times: string[]): void;
}

export function ScheduleFields({ rounds, times, onChange }: ScheduleFieldsProps) {
  const unused = times.length - rounds;
  const numbers = Array.from({ length: rounds }, (_, index) => index + 1);
  return (
    <>
      <p className="text-sm text-muted">
        {t(
          "When each round starts, in your time zone ({timeZoneName}). Everyone sees it in their own. With no time, a match starts as soon as both clips are ready.",
          { timeZoneName: timeZoneName() },
        )}
      </p>
      {numbers.map((round) => {
        const name = nameRound({ round, rounds });
        const place = unused + round - 1;
        return (
          <TextField
            key={name}
            name={name}
            label={name}
            type="datetime-local"
            max="9999-12-31T23:59"
            value={times[place] ?? ""}
            onChange={(time) => onChange(times.with(place, time))}
          />
        );
      })}
    </>
  );
}
