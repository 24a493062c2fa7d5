import type { ReactNode } from "react";
import { BATTLE_LIMITS, STREAMED } from "../../../../contract/battles.ts";
import { hasStakes, NO_STAKES, REVIEW } from "../../../../contract/stakes.ts";
import { t } from "../../../../contract/words.ts";
import { useFeatures } from "../../../lib/features.tsx";
import type { Fields } from "../../../lib/fields.ts";
import { Segmented } from "../../../ui/Choice.tsx";
import { Checkbox, TextField } from "../../../ui/Field.tsx";
import { Folded } from "../../../ui/Folded.tsx";
import { useArena } from "../../arenas/index.ts";
import { ClipTermsFields } from "../clip-terms/ClipTermsFields.tsx";
import { StakesFields } from "./StakesFields.tsx";
import { stakesIn, type TermsDraft } from "./terms-draft.ts";
import { JudgesField, VoterRules, VotingFields } from "./voting-fields.tsx";

const FORMATS = [
  { value: "clips", label: t("Uploaded clips") },
  { value: "streams", label: t("Live streams") },
];
const STREAMED_WINDOW_SECONDS = 2 * 60;

interface TermsFieldsProps {
  fields: Fields<TermsDraft>;
  /** What the battle is called if no title is typed. Without it, one is required. */
  usualTitle?: string;
  mayBeOfficial?: boolean;
  children?: ReactNode;
}

/** The few that everyone needs come first, with `children`. The rest are folded away. */
export function TermsFields({ fields, usualTitle, mayBeOfficial, children }: TermsFieldsProps) {
  const { values, set, bind } = fields;
  const { prizes } = useArena(values.arena);
  const { live, wallet } = useFeatures();
  const setOfficial = (official: boolean) =>
    set({ official, ...NO_STAKES, ...(official && wallet && prizes) });
  const setFormat = (format: string) =>
    set(
      format === "streams" ? { streamed: true, roundSeconds: STREAMED_WINDOW_SECONDS } : { streamed: false },
    );
  const officialBox = mayBeOfficial && (
    <Checkbox checked={values.official} onChange={setOfficial}>
      {t("Official battle, hosted by the site")}
    </Checkbox>
  );
  const admitsGuests = values.voters !== "members";

  return (
    <>
      <TextField
        {...bind("title")}
        label={t("Title")}
        placeholder={usualTitle}
        limit={BATTLE_LIMITS.titleLength}
        autoComplete="off"
        required={!usualTitle}
      />
      {(live || values.streamed) && (
        <div className="flex flex-col gap-1.5">
          <Segmented
            label={t("Format")}
            value={values.streamed ? "streams" : "clips"}
            options={FORMATS}
            onChange={setFormat}
          />
          {values.streamed && (
            <p className="text-sm text-muted">
              {t(
                "Both entrants go live side by side, for {minutes, plural, one {# minute} other {# minutes}} at most.",
                { minutes: STREAMED.maxSeconds / 60 },
              )}
            </p>
          )}
        </div>
      )}
      <VotingFields fields={fields} />
      {admitsGuests && hasStakes(values) && !values.official && (
        <p role="status" className="callout text-sm">
          {t("The credits that you typed are left out. Choose Members to put them back.")}
        </p>
      )}
      {children}
      {admitsGuests || !(wallet || hasStakes(values)) ? (
        officialBox
      ) : (
        <Folded title={hasStakes(values) ? t("Credits at stake") : t("Add prizes")}>
          {officialBox}
          <StakesFields fields={fields} bonus={bind("bonus")} official={values.official} />
        </Folded>
      )}
      {!values.streamed && (
        <Folded title={t("Beat and takes")}>
          <ClipTermsFields values={values} onChange={set} />
        </Folded>
      )}
      <Folded title={t("More options")}>
        <TextField
          {...bind("description")}
          label={t("Description")}
          rows={2}
          limit={BATTLE_LIMITS.descriptionLength}
        />
        <TextField
          {...bind("startsAt")}
          label={t("Start time")}
          type="datetime-local"
          hint={t("In your time zone. Leave it empty to start as soon as both entrants are ready.")}
        />
        <JudgesField fields={fields} />
        <div>
          <Checkbox checked={values.inviteOnly} onChange={bind("inviteOnly").onChange}>
            {t("Only invited people can enter")}
          </Checkbox>
          <VoterRules fields={fields} ageLabel={t("Voters need an account older than this battle")} />
          {!hasStakes(stakesIn(values)) && (
            <Checkbox checked={values.review} onChange={bind("review").onChange}>
              {t(
                "Hold the result for {hours, plural, one {# hour} other {# hours}}, so that it can be disputed",
                { hours: REVIEW.hours },
              )}
            </Checkbox>
          )}
        </div>
      </Folded>
    </>
  );
}
