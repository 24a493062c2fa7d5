import { t } from "../../../../contract/words.ts";
import type { Fields } from "../../../lib/fields.ts";
import { FieldFault, SelectField, TextField } from "../../../ui/Field.tsx";
import { DATE_FIELDS, type TournamentDraft } from "./draft.ts";
import { LATEST_TIME, ScheduleFields } from "./ScheduleFields.tsx";
import { planStages, withOwnDates } from "./stage-draft.ts";

const PACES = [
  { value: 0, label: t("Each by hand, or none") },
  { value: 2, label: t("A round every 2 days") },
  { value: 3, label: t("A round every 3 days") },
  { value: 7, label: t("A round every week") },
  { value: 14, label: t("A round every 2 weeks") },
];

export function DateFields({ fields: { values, set, bind } }: { fields: Fields<TournamentDraft> }) {
  function setTime(key: number, round: string, time: string) {
    const { stages, everyDays } = withOwnDates(values);
    set({
      everyDays,
      stages: stages.map((stage) =>
        stage.key === key ? { ...stage, times: { ...stage.times, [round]: time } } : stage,
      ),
    });
  }
  return (
    <>
      <FieldFault names={DATE_FIELDS} />
      <SelectField {...bind("everyDays")} label={t("Dates")} options={PACES} />
      {values.everyDays > 0 && (
        <TextField
          {...bind("firstDate")}
          label={t("Beginning on")}
          type="datetime-local"
          max={LATEST_TIME}
          required
        />
      )}
      <ScheduleFields
        stages={planStages(values).map(({ draft, rounds }) => ({ ...draft, rounds }))}
        onChange={setTime}
      />
    </>
  );
}
