import { FORMAT_NAMES, type Format } from "../../../../contract/stages.ts";
import { t, word } from "../../../../contract/words.ts";
import { TextField } from "../../../ui/Field.tsx";
import { timeZoneName } from "../wording.ts";

export const LATEST_TIME = "9999-12-31T23:59";

interface ScheduleFieldsProps {
  /** With local times. */
  stages: { key: number; format: Format; rounds: { name: string; time: string }[] }[];
  onChange(key: number, round: string, time: string): void;
}

export function ScheduleFields({ stages, onChange }: ScheduleFieldsProps) {
  return (
    <>
      <p className="text-sm text-muted">
        {t(
          "When each round starts, in your time zone ({timeZoneName}). Everyone sees it in their own. With no time, a match starts as soon as both clips are ready.",
          { timeZoneName: timeZoneName() },
        )}
      </p>
      {stages.map(({ key, format, rounds }) => (
        <fieldset key={key} className="grid min-w-0 grid-cols-1 gap-3">
          <legend className={stages.length > 1 ? "display mb-2 text-d1" : "sr-only"}>
            {word(FORMAT_NAMES[format])}
          </legend>
          {rounds.map(({ name, time }) => (
            <TextField
              key={name}
              name={name}
              label={name}
              type="datetime-local"
              max={LATEST_TIME}
              value={time}
              onChange={(value) => onChange(key, name, value)}
            />
          ))}
        </fieldset>
      ))}
    </>
  );
}
