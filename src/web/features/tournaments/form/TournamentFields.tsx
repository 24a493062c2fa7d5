import { BATTLE_LIMITS } from "../../../../contract/battles.ts";
import { STAGE_LIMITS } from "../../../../contract/stages.ts";
import { REVIEW } from "../../../../contract/stakes.ts";
import { TOURNAMENT_LIMITS } from "../../../../contract/tournaments.ts";
import { t } from "../../../../contract/words.ts";
import { useFeatures } from "../../../lib/features.tsx";
import type { Fields } from "../../../lib/fields.ts";
import { formatDuration } from "../../../lib/format.ts";
import { Checkbox, SelectField, TextField } from "../../../ui/Field.tsx";
import { Folded } from "../../../ui/Folded.tsx";
import {
  ClipTermsFields,
  JudgesField,
  StakesFields,
  VoterRules,
  VotingFields,
  WINDOWS,
} from "../../battles/index.ts";
import { ADMISSION_OPTIONS, ADMISSION_TEXTS } from "../wording.ts";
import { DateFields } from "./DateFields.tsx";
import type { TournamentDraft } from "./draft.ts";
import { PresetChoice } from "./PresetChoice.tsx";
import { StageFields } from "./StageFields.tsx";

const { minSize } = TOURNAMENT_LIMITS;

const WAITS = WINDOWS.map((value) => ({ value, label: formatDuration(value) }));
const REVIEWS = [{ value: 0, label: t("None") }, ...WAITS];

export function TournamentFields({ fields }: { fields: Fields<TournamentDraft> }) {
  const { wallet } = useFeatures();
  const { values, bind } = fields;
  const maxSize = values.stages[0]?.format === "qualifier" ? STAGE_LIMITS.qualifierField : STAGE_LIMITS.field;
  return (
    <>
      <PresetChoice fields={fields} />
      <TextField
        {...bind("title")}
        label={t("Title")}
        placeholder={t("Winter beatbox league")}
        limit={BATTLE_LIMITS.titleLength}
        autoComplete="off"
        required
      />
      <TextField
        {...bind("description")}
        label={t("Description (optional)")}
        rows={2}
        limit={BATTLE_LIMITS.descriptionLength}
      />
      <div className="grid grid-cols-[7rem_1fr] gap-3">
        <TextField
          {...bind("size")}
          label={t("Places")}
          type="number"
          inputMode="numeric"
          min={minSize}
          max={maxSize}
          hint={t("{minSize} to {maxSize}.", { minSize, maxSize })}
          required
        />
        <SelectField
          {...bind("admission")}
          label={t("Who can enter")}
          options={ADMISSION_OPTIONS}
          hint={ADMISSION_TEXTS[values.admission].hint}
        />
      </div>
      <VotingFields fields={fields} />
      <Folded title={t("Stages")}>
        <StageFields fields={fields} />
      </Folded>
      <Folded title={t("Schedule and clips")}>
        <DateFields fields={fields} />
        <SelectField
          {...bind("clipSeconds")}
          label={t("Time to send a clip")}
          options={WAITS}
          hint={t(
            "The least that an entrant gets once their opponent is known. With no clip by then, they forfeit.",
          )}
        />
        <Checkbox checked={values.freshClips} onChange={bind("freshClips").onChange}>
          {t("Each match needs a fresh clip")}
        </Checkbox>
        <ClipTermsFields values={values} onChange={fields.set} />
      </Folded>
      <Folded title={t("Judges and fair voting")}>
        <JudgesField fields={fields} />
        <div>
          <VoterRules fields={fields} ageLabel={t("Voters need an account older than the match")} />
        </div>
        <SelectField
          {...bind("reviewSeconds")}
          label={t("Time to dispute a result")}
          options={REVIEWS}
          hint={
            wallet
              ? t(
                  "The winner goes through afterwards. A final with credits at stake gets at least {hours, plural, one {# hour} other {# hours}}.",
                  { hours: REVIEW.hours },
                )
              : t("The winner goes through afterwards.")
          }
        />
      </Folded>
      {(wallet || values.prize + values.runnerUpPrize + values.entryFee > 0) && (
        <Folded title={t("Prizes")}>
          <StakesFields fields={fields} />
        </Folded>
      )}
    </>
  );
}
