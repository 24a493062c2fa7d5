import { Plus, X } from "lucide-react";
import { countRounds, FORMAT_NAMES, FORMATS, STAGE_LIMITS as LIMITS } from "../../../../contract/stages.ts";
import { t, word } from "../../../../contract/words.ts";
import { bindFields, type Fields } from "../../../lib/fields.ts";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { Checkbox, FieldFault, SelectField, TextField } from "../../../ui/Field.tsx";
import { CriteriaEditor, VOTER_OPTIONS } from "../../battles/index.ts";
import { FORMAT_HINTS } from "../wording.ts";
import type { TournamentDraft } from "./draft.ts";
import {
  hasStageRounds,
  newStage,
  type PlannedStage,
  planStages,
  type StageDraft,
  stageChoicesOf,
} from "./stage-draft.ts";

const FORMAT_OPTIONS = FORMATS.map((value) => ({ value, label: word(FORMAT_NAMES[value]) }));
const RANKERS: { value: StageDraft["rankedBy"]; label: string }[] = [
  { value: "crowd", label: t("The crowd") },
  { value: "judges", label: t("Judges") },
];
const STAGE_CHOICES: Record<StageDraft["onStage"], string> = {
  none: t("No: online, with clips"),
  all: t("Every match"),
  semis: t("The semi-finals and the final"),
  final: t("The final"),
};
const NUMBER = { type: "number", inputMode: "numeric", min: 1 } as const;

/** One stage's terms, under the names that the server gives them in a refusal. */
function fieldsOf(
  { values: { stages }, set }: Fields<TournamentDraft>,
  stage: StageDraft,
): Fields<StageDraft> {
  const index = stages.indexOf(stage);
  const own = bindFields(stage, (changes) => set({ stages: stages.with(index, { ...stage, ...changes }) }));
  return { ...own, bind: (name) => ({ ...own.bind(name), name: `stages.${index}.${name}` as typeof name }) };
}

function QualifierFields({ fields: { values, set, bind } }: { fields: Fields<StageDraft> }) {
  const isJudged = values.rankedBy === "judges";
  return (
    <>
      <SelectField
        {...bind("rankedBy")}
        label={t("Ranked by")}
        options={RANKERS}
        hint={!isJudged && t("Fans judge pairs that the site picks, so followers can't buy a place.")}
      />
      {isJudged && (
        <>
          <TextField
            {...bind("judges")}
            label={t("Judges of the qualifier")}
            placeholder={t("@ana, @ben, @cleo")}
            autoCapitalize="none"
            autoComplete="off"
            hint={t("Up to {count}. Leave it empty to use the judges of the matches.", {
              count: LIMITS.qualifierJudges,
            })}
          />
          <TextField
            {...bind("judgesPerEntry")}
            {...NUMBER}
            max={LIMITS.qualifierJudges}
            label={t("Judges for each entry")}
            placeholder={t("All|people")}
            hint={t("Fewer than all splits a large field among them.")}
          />
          <CriteriaEditor {...bind("criteria")} hint={t("With none, judges give one overall score.")} />
        </>
      )}
      <div>
        {isJudged && (
          <Checkbox checked={values.blind} onChange={(blind) => set({ blind })}>
            {t("Hide names from the judges, and the entries from the public, until judging ends")}
          </Checkbox>
        )}
        {!(isJudged && values.blind) && (
          <Checkbox checked={values.sealed} onChange={(sealed) => set({ sealed })}>
            {t("Keep the entries sealed until entries close")}
          </Checkbox>
        )}
      </div>
    </>
  );
}

function OneStage({
  fields: all,
  stage: { draft, terms, size },
}: {
  fields: Fields<TournamentDraft>;
  stage: PlannedStage;
}) {
  const { stages } = all.values;
  const number = stages.indexOf(draft) + 1;
  const isLast = number === stages.length;
  const fields = fieldsOf(all, draft);
  const { bind, set } = fields;
  const { format } = draft;
  return (
    <fieldset className="relative flex min-w-0 flex-col gap-3 border-b border-line pb-4">
      <legend className="display mb-3 pt-1 text-d1">{t("Stage {number}", { number })}</legend>
      {stages.length > 1 && (
        <IconButton
          icon={X}
          small
          label={t("Remove stage {number}", { number })}
          className="absolute! end-0 -top-10"
          onClick={() => all.set({ stages: stages.filter((stage) => stage !== draft) })}
        />
      )}
      <SelectField
        {...bind("format")}
        label={t("Format")}
        options={FORMAT_OPTIONS.filter(({ value }) => number === 1 || value !== "qualifier")}
        hint={FORMAT_HINTS[format]}
      />
      <div className="flex gap-3 *:flex-1 empty:hidden">
        {format === "groups" && (
          <TextField
            {...bind("groups")}
            {...NUMBER}
            max={LIMITS.field / 2}
            label={t("Groups")}
            placeholder={String(terms.groups)}
          />
        )}
        {format === "swiss" && (
          <TextField
            {...bind("rounds")}
            {...NUMBER}
            max={LIMITS.swissRounds}
            label={t("Rounds")}
            placeholder={String(countRounds(size))}
          />
        )}
        {!isLast && (
          <TextField
            {...bind("advance")}
            {...NUMBER}
            min={2}
            max={LIMITS.field}
            label={t("Go through, in all")}
            placeholder={String(terms.advance)}
          />
        )}
      </div>
      {format === "qualifier" ? (
        <QualifierFields fields={fields} />
      ) : (
        <SelectField
          {...bind("onStage")}
          value={terms.onStage ? draft.onStage : "none"}
          label={t("On stage")}
          options={stageChoicesOf(draft, isLast).map((value) => ({ value, label: STAGE_CHOICES[value] }))}
          hint={terms.onStage && t("In person, with no clips. You open and close each vote from your phone.")}
        />
      )}
      {format === "knockout" && isLast && (
        <Checkbox checked={draft.thirdPlace} onChange={(thirdPlace) => set({ thirdPlace })}>
          {t("Play a match for third place")}
        </Checkbox>
      )}
    </fieldset>
  );
}

export function StageFields({ fields }: { fields: Fields<TournamentDraft> }) {
  const { stages } = fields.values;
  return (
    <>
      <FieldFault names={["stages"]} />
      {planStages(fields.values).map((stage) => (
        <OneStage key={stage.draft.key} fields={fields} stage={stage} />
      ))}
      {hasStageRounds(fields.values) && (
        <SelectField
          {...fields.bind("stageVoters")}
          label={t("Who votes on stage")}
          options={VOTER_OPTIONS}
          hint={VOTER_OPTIONS.find(({ value }) => value === fields.values.stageVoters)?.hint}
        />
      )}
      {stages.length < LIMITS.stages && (
        <Button
          variant="soft"
          small
          className="self-start"
          onClick={() => fields.set({ stages: [...stages, newStage("knockout")] })}
        >
          <Plus /> {t("Add a stage")}
        </Button>
      )}
    </>
  );
}
