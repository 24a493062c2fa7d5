// How a battle is voted on. A tournament sets the same terms for all of its matches.
import { useQuery } from "@tanstack/react-query";
import { ARENA_IDS, ARENAS } from "../../../../contract/arenas.ts";
import { STREAMED, type VotingMode } from "../../../../contract/battles.ts";
import type { Fields } from "../../../lib/fields.ts";
import { formatDuration, plural } from "../../../lib/format.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { Segmented } from "../../../ui/Choice.tsx";
import { Checkbox, SelectField, TextField } from "../../../ui/Field.tsx";
import { usualRounds, type VotingDraft } from "./terms-draft.ts";

export const ARENA_OPTIONS = ARENA_IDS.map((value) => ({ value, label: ARENAS[value].name }));

const MODES: { value: VotingMode; label: string; hint: string }[] = [
  { value: "timed", label: "Timed", hint: "The split stays hidden until voting ends." },
  { value: "immediate", label: "Immediate", hint: "Everyone sees the counts move as votes come in." },
  { value: "rounds", label: "Rounds", hint: "A vote in each round. Most rounds won wins." },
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

export function VotingFields({ fields: { values, set, bind } }: Props) {
  const hasRounds = values.votingMode === "rounds";
  const longest = values.streamed ? STREAMED.maxSeconds / (hasRounds ? values.totalRounds : 1) : Infinity;
  const windows = WINDOWS.filter((seconds) => seconds <= longest);
  return (
    <>
      <SelectField
        {...bind("arena")}
        label="Arena"
        options={ARENA_OPTIONS}
        hint={!values.streamed && `Clips run ${formatDuration(ARENAS[values.arena].maxClipSeconds)} at most.`}
        onChange={(arena) => set({ arena, totalRounds: usualRounds(arena) })}
      />
      <div className="flex flex-col gap-1.5">
        <span aria-hidden className="font-bold">
          Voting
        </span>
        <Segmented {...bind("votingMode")} label="Voting" options={MODES} />
        <p className="text-sm text-muted">{MODES.find(({ value }) => value === values.votingMode)?.hint}</p>
      </div>
      <div className="flex gap-3 *:flex-1">
        {hasRounds && (
          <SelectField
            {...bind("totalRounds")}
            label="Number of rounds"
            options={optionsWith(ROUND_COUNTS, values.totalRounds, (count) => plural(count, "round"))}
          />
        )}
        <SelectField
          {...bind("roundSeconds")}
          label={hasRounds ? "Each round lasts" : "Voting lasts"}
          options={optionsWith(windows, values.roundSeconds, formatDuration)}
        />
      </div>
    </>
  );
}

export function JudgesField({ fields: { bind } }: Props) {
  return (
    <TextField
      {...bind("judges")}
      label="Judges"
      placeholder="@ana, @ben, @cleo"
      autoCapitalize="none"
      autoComplete="off"
      hint="Name three, five or seven to decide instead of the crowd."
    />
  );
}

/** `of` names what an account must be older than. */
export function VoterRules({ fields: { values, bind }, of }: Props & { of: string }) {
  const { data: site } = useQuery(apiQuery("GET /api/site"));
  const hasNoMail = site?.mail === false;
  const toggle = (name: "requireVerifiedEmail" | "requireOlderAccount" | "requireWatching") => ({
    checked: values[name],
    onChange: bind(name).onChange,
  });
  return (
    <>
      <fieldset disabled={hasNoMail && !values.requireVerifiedEmail} className="disabled:text-muted">
        <Checkbox {...toggle("requireVerifiedEmail")}>
          Voters need a verified email
          {hasNoMail && <span className="block text-sm">This site can't send email.</span>}
        </Checkbox>
      </fieldset>
      <Checkbox {...toggle("requireOlderAccount")}>Voters need an account older than {of}</Checkbox>
      <Checkbox {...toggle("requireWatching")}>Voters must watch both clips first</Checkbox>
    </>
  );
}
