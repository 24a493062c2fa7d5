import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import type { Night } from "../../../../contract/api/tournaments-night.ts";
import { isBeforeStart } from "../../../../contract/battles.ts";
import { t } from "../../../../contract/words.ts";
import { formatDuration } from "../../../lib/format.ts";
import { tournamentPath } from "../../../lib/paths.ts";
import { createSavedStore } from "../../../lib/store.ts";
import { useTitle } from "../../../lib/title.ts";
import { Button, ButtonLink } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { SelectField } from "../../../ui/Field.tsx";
import { Folded } from "../../../ui/Folded.tsx";
import { EmptyPage, Loaded, Skeleton } from "../../../ui/States.tsx";
import { signInRequest, useMe } from "../../accounts/index.ts";
import { Clock, captionOf, isolated, JudgePicks, nameOf } from "../../battles/index.ts";
import { HeldCard } from "../page/HeldCard.tsx";
import { UnjudgedCard } from "../page/UnjudgedCard.tsx";
import { useLiveTournament } from "../queries.ts";
import { ResumeButton } from "../ResumeButton.tsx";
import { hasEnded } from "../wording.ts";
import { CueButton } from "./CueButton.tsx";
import { cuesOf, show } from "./cues.ts";
import { PerformerTimer, Staged, timerOf } from "./parts.tsx";
import { RehearsalCall, RehearsalMark, RehearsalSwitch } from "./Rehearsal.tsx";
import { ScreenLinks } from "./ScreenLinks.tsx";
import { intervalText, matchNote, pairText } from "./wording.ts";

const TURNS = [30, 45, 60, 90, 120, 180, 300, 600].map((value) => ({ value, label: formatDuration(value) }));
/** A large round's calls would push everything else off the phone. */
const CALLS_SHOWN = 4;
const turnSeconds = createSavedStore("turn-seconds", 90);

interface MatchProps {
  night: Night;
  battle: Battle;
}

/** The one thing to do next in a match. */
function nextCue(night: Night, battle: Battle) {
  const { status, isActive, revealed, judges } = battle;
  const { open, close, reveal } = cuesOf(night, battle);
  if (isBeforeStart(status)) return night.pausedAt ? null : { label: t("Open voting"), cue: open };
  if (isActive) return { label: t("Close voting"), cue: close };
  if (revealed === null || revealed > judges.length) return null;
  const judge = judges[revealed]?.user;
  return {
    label: judge ? t("Reveal {name}'s pick", { name: isolated(judge.displayName) }) : t("Reveal the result"),
    step: revealed,
    cue: () => reveal(revealed + 1),
  };
}

function TimerControls({ night, battle }: MatchProps) {
  const seconds = turnSeconds.use();
  const timer = timerOf(night, battle);
  const { time } = cuesOf(night, battle);
  return (
    <>
      <div className="grid grid-cols-2 gap-2">
        {battle.entries.map((entry) => (
          <CueButton
            key={entry.side}
            label={t("Time {name}", { name: isolated(nameOf(battle, entry)) })}
            cue={() => time({ side: entry.side, seconds })}
          />
        ))}
      </div>
      <div className="grid min-h-18 grid-cols-[minmax(0,1fr)_auto] items-center gap-2">
        {timer ? (
          <>
            <PerformerTimer battle={battle} timer={timer} className="text-d3" />
            <CueButton label={t("Stop")} cue={() => time()} />
          </>
        ) : (
          <SelectField
            name="seconds"
            label={t("Each turn lasts")}
            options={TURNS}
            value={seconds}
            onChange={turnSeconds.set}
          />
        )}
      </div>
    </>
  );
}

/** `waiting` is in order, so its first is the main button once the stage is free. */
function Calls({ night, isStageFree }: { night: Night; isStageFree: boolean }) {
  if (night.rehearsal) return <RehearsalCall night={night} />;
  const calls = night.waiting.map((match, index) => (
    <CueButton
      key={match.battleId}
      isMain={isStageFree && index === 0}
      label={t("Call {pair}", { pair: pairText(match) })}
      cue={() => show(night, { battleId: match.battleId })}
    />
  ));
  const later = calls.slice(CALLS_SHOWN);
  return (
    <>
      {calls.slice(0, CALLS_SHOWN)}
      {later.length > 0 && (
        <Folded
          title={t("{count, plural, one {# more match} other {# more matches}}", { count: later.length })}
        >
          {later}
        </Folded>
      )}
      {night.current && (
        <CueButton label={t("Show the bracket")} cue={() => show(night, { battleId: null })} />
      )}
    </>
  );
}

function MatchControls({ night, battle, title }: MatchProps & { title: string }) {
  const next = nextCue(night, battle);
  return (
    <>
      <Card title={title} aside={<Clock battle={battle} className="text-d1" />}>
        {isBeforeStart(battle.status) ? (
          <TimerControls night={night} battle={battle} />
        ) : (
          <p role="status" className="font-bold">
            {matchNote(night, battle) ?? captionOf(battle)}
          </p>
        )}
        <JudgePicks battle={battle} className="text-xs" />
        {next && <CueButton isMain {...next} />}
      </Card>
      {battle.status !== "live" && <Calls night={night} isStageFree={!isBeforeStart(battle.status)} />}
    </>
  );
}

function Controls({ night }: { night: Night }) {
  const { current } = night;
  if (current && !night.winner && !hasEnded(night))
    return (
      <Staged key={current.battleId} night={night} match={current}>
        {(battle) => (
          <MatchControls night={night} battle={battle} title={`${current.name} · ${pairText(current)}`} />
        )}
      </Staged>
    );
  return (
    <>
      <p role="status" className="display rounded-card bg-surface p-4 text-d1 wrap-anywhere">
        {intervalText(night)}
      </p>
      {!hasEnded(night) && <Calls night={night} isStageFree />}
    </>
  );
}

function Paused({ night: { id } }: { night: Night }) {
  return (
    <Card title={t("Paused")}>
      <p className="text-muted">{t("No vote can open until the tournament is resumed.")}</p>
      <ResumeButton id={id} />
    </Card>
  );
}

/** An organiser's phone. All its state is the server's, so any organiser can take over at any point. */
export function Remote({ night }: { night: Night }) {
  useTitle(t("Remote: {title}", { title: night.title }));
  const me = useMe();
  const back = (variant?: "soft") => (
    <ButtonLink to={tournamentPath(night)} variant={variant}>
      {t("See the tournament")}
    </ButtonLink>
  );
  return (
    <Loaded query={useLiveTournament(night.id)} skeleton={<Skeleton className="h-96 rounded-card" />}>
      {(tournament) =>
        tournament.isOrganiser ? (
          <>
            <h1 className="display truncate pe-1 text-d1">{t("Remote: {title}", { title: night.title })}</h1>
            <RehearsalMark night={night} />
            {night.pausedAt && !night.rehearsal && <Paused night={night} />}
            {!night.rehearsal && <UnjudgedCard tournament={tournament} />}
            <Controls night={night} />
            {!night.rehearsal && <HeldCard tournament={tournament} />}
            <RehearsalSwitch night={night} />
            <ScreenLinks night={night} />
            {back("soft")}
          </>
        ) : (
          <EmptyPage
            sticker="locked"
            title={t("The remote")}
            text={t("Only the tournament's host and co-hosts can use it.")}
          >
            {me ? (
              back()
            ) : (
              <Button onClick={() => signInRequest.set({ mode: "sign-in" })}>{t("Sign in")}</Button>
            )}
          </EmptyPage>
        )
      }
    </Loaded>
  );
}
