// How a battle is voted on. A tournament sets the same terms for all of its matches.

import { useQuery } from "@tanstack/react-query";
import { STREAMED, type Voters, type VotingMode } from "../../../../contract/battles.ts";
import { t } from "../../../../contract/words.ts";
import type { Fields } from "../../../lib/fields.ts";
import { formatDuration } from "../../../lib/format.ts";
import { useCrown } from "../../../lib/look.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { Segmented } from "../../../ui/Choice.tsx";
import { Checkbox, FieldFault, SelectField, TextField } from "../../../ui/Field.tsx";
import { ArenaField, useArena } from "../../arenas/index.ts";
import { CriteriaEditor } from "./CriteriaEditor.tsx";
import type { VotingDraft } from "./terms-draft.ts";

const MODES: { value: VotingMode; label: string; hint: string }[] = [
  { value: "timed", label: t("Hidden score"), hint: t("Nobody sees who is ahead until voting ends.") },
  { value: "immediate", label: t("Live score"), hint: t("Everyone sees the counts move as votes come in.") },
  { value: "rounds", label: t("Rounds"), hint: t("A vote in each round. Most rounds won wins.") },
];

export const VOTER_OPTIONS: { value: Voters; label: string; hint: string }[] = [
  {
    value: "members",
    label: t("Members"),
    hint: t("Voters sign in first. The result counts for prizes, rating and the crown."),
  },
  {
    value: "anyone",
    label: t("Anyone"),
    hint: t("One tap, no account, one vote a browser. No prizes, rating or crown."),
  },
  {
    value: "room",
    label: t("The room"),
    hint: t("Whoever scans the changing code on your big screen. No prizes or rating."),
  },
];

const [MINUTE, HOUR, DAY] = [60, 60 * 60, 24 * 60 * 60];
export const WINDOWS = [
  30,
  2 * MINUTE,
  5 * MINUTE,
  15 * MINUTE,
  HOUR,
  6 * HOUR,
  DAY,
  3 * DAY,
  7 * DAY,
  14 * DAY,
];
const ROUND_COUNTS = [3, 5, 7, 9];

/** The usual choices, and the current one if it was set some other way. */
function optionsWith(usual: number[], current: number, label: (value: number) => string) {
  return [...new Set([...usual, current])]
    .sort((a, b) => a - b)
    .map((value) => ({ value, label: label(value) }));
}

interface Props {
  fields: Fields<VotingDraft>;
}

const hintsNaming = (crowns: string): Partial<Record<Voters, string>> => ({
  members: t("Voters sign in first. The result counts for prizes, rating and {crowns}.", { crowns }),
  anyone: t("One tap, no account, one vote a browser. No prizes, rating or {crowns}.", { crowns }),
});

function VotersField({ fields: { values, set } }: Props) {
  const crown = useCrown();
  const ownHint = crown && hintsNaming(crown.many)[values.voters];
  const choose = (voters: Voters) =>
    set({ voters, ...(voters !== "members" && { requireVerifiedEmail: false, requireOlderAccount: false }) });
  return (
    <div className="flex flex-col gap-1.5">
      <span aria-hidden className="font-bold">
        {t("Who may vote")}
      </span>
      <Segmented value={values.voters} onChange={choose} label={t("Who may vote")} options={VOTER_OPTIONS} />
      <p className="text-sm text-muted">
        {ownHint ?? VOTER_OPTIONS.find(({ value }) => value === values.voters)?.hint}
      </p>
    </div>
  );
}

export function VotingFields({ fields }: Props) {
  const { values, set, bind } = fields;
  const arena = useArena(values.arena);
  const { maxSeconds } = values.made?.arena === arena.slug ? values.made.limits : arena;
  const hasRounds = values.votingMode === "rounds";
  const longest = values.streamed ? STREAMED.maxSeconds / (hasRounds ? values.totalRounds : 1) : Infinity;
  const windows = WINDOWS.filter((seconds) => seconds <= longest);
  return (
    <>
      <ArenaField
        value={values.arena}
        hint={
          !values.streamed &&
          t("Clips run {duration} at most.", {
            duration: formatDuration(maxSeconds),
          })
        }
        onChange={({ slug, rounds }) => set({ arena: slug, totalRounds: rounds })}
      />
      <div className="flex flex-col gap-1.5">
        <span aria-hidden className="font-bold">
          {t("Voting")}
        </span>
        <Segmented {...bind("votingMode")} label={t("Voting")} options={MODES} />
        <p className="text-sm text-muted">{MODES.find(({ value }) => value === values.votingMode)?.hint}</p>
      </div>
      <div className="flex gap-3 *:flex-1">
        {hasRounds && (
          <SelectField
            {...bind("totalRounds")}
            label={t("Number of rounds")}
            options={optionsWith(ROUND_COUNTS, values.totalRounds, (count) =>
              t("{count, plural, one {# round} other {# rounds}}", { count }),
            )}
          />
        )}
        <SelectField
          {...bind("roundSeconds")}
          label={hasRounds ? t("Each round lasts") : t("Voting lasts")}
          options={optionsWith(windows, values.roundSeconds, formatDuration)}
        />
      </div>
      <VotersField fields={fields} />
    </>
  );
}

export function JudgesField({ fields: { values, set, bind } }: Props) {
  return (
    <>
      <TextField
        {...bind("judges")}
        label={t("Judges")}
        placeholder={t("@ana, @ben, @cleo")}
        autoCapitalize="none"
        autoComplete="off"
        hint={
          values.crowdIsJudge
            ? t("Name from two to seven to decide with the crowd.")
            : t("Name three, five or seven to decide instead of the crowd.")
        }
      />
      {values.judges.trim() !== "" && (
        <>
          <Checkbox checked={values.crowdIsJudge} onChange={(crowdIsJudge) => set({ crowdIsJudge })}>
            {t("The crowd counts as one more judge")}
          </Checkbox>
          <FieldFault names={["crowdIsJudge"]} />
          <CriteriaEditor {...bind("criteria")} hint={t("With none, judges only pick a side.")} />
        </>
      )}
    </>
  );
}

/** `ageLabel` says what an account must be older than. */
export function VoterRules({ fields: { values, bind }, ageLabel }: Props & { ageLabel: string }) {
  const { data: site } = useQuery(apiQuery("GET /api/site"));
  const hasNoMail = site?.mail === false;
  const toggle = (name: "requireVerifiedEmail" | "requireOlderAccount" | "requireWatching") => ({
    checked: values[name],
    onChange: bind(name).onChange,
  });
  return (
    <>
      {values.voters === "members" && (
        <>
          <fieldset disabled={hasNoMail && !values.requireVerifiedEmail} className="disabled:text-muted">
            <Checkbox {...toggle("requireVerifiedEmail")}>
              {t("Voters need a verified email")}
              {hasNoMail && <span className="block text-sm">{t("This site can't send email.")}</span>}
            </Checkbox>
          </fieldset>
          <Checkbox {...toggle("requireOlderAccount")}>{ageLabel}</Checkbox>
        </>
      )}
      <Checkbox {...toggle("requireWatching")}>{t("Voters must watch both clips first")}</Checkbox>
    </>
  );
}
