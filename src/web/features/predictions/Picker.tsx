import { useMutation } from "@tanstack/react-query";
import { clsx } from "clsx";
import { Check, Crown } from "lucide-react";
import { useState } from "react";
import type { PredictionGame } from "../../../contract/api/predictions.ts";
import { pointsFor, type Reach, TOPS } from "../../../contract/predictions.ts";
import { nameRound } from "../../../contract/stages.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { toast } from "../../lib/toast.ts";
import { Button } from "../../ui/Button.tsx";
import { Avatar, PersonName } from "../../ui/Person.tsx";
import { whenSignedIn } from "../accounts/index.ts";
import { areSame, type Pairing, picksIn, pickWinner, playOut, type Seeded } from "./bracket.ts";

const ROW = "flex h-12 w-full items-center gap-2.5 px-3 text-start";

function Side({
  pairing,
  side,
  onPick,
}: {
  pairing: Pairing;
  side: Seeded | null;
  onPick(side: Seeded): void;
}) {
  if (!side)
    return <p className={`${ROW} text-muted`}>{pairing.isBye ? t("Bye") : t("Your earlier pick")}</p>;
  const isPicked = pairing.winner === side;
  const Mark = pairing.top === 1 ? Crown : Check;
  return (
    <button
      type="button"
      aria-pressed={isPicked}
      disabled={pairing.sides.includes(null)}
      onClick={() => onPick(side)}
      className={clsx(
        ROW,
        "-outline-offset-4",
        isPicked ? "bg-success-tint text-success" : "enabled:hover:bg-surface",
      )}
    >
      <span className="w-5 shrink-0 text-sm tabular-nums">{side.seed}</span>
      <Avatar person={side.user} size={28} />
      <span className="flex min-w-0 flex-1 flex-col leading-tight">
        <PersonName person={side.user} />
        <span className="truncate text-xs">@{side.user.username}</span>
      </span>
      {isPicked && <Mark className="shrink-0 text-lg" />}
    </button>
  );
}

function Rounds({ rounds, onPick }: { rounds: Pairing[][]; onPick(pairing: Pairing, side: Seeded): void }) {
  return (
    <div className="flex flex-col gap-5 lg:flex-row lg:overflow-x-auto">
      {rounds.map((round, index) => (
        <section key={round.length} className="flex flex-col gap-2 lg:max-w-sm lg:min-w-56 lg:flex-1">
          <header className="flex items-baseline justify-between gap-2">
            <h2 className="text-lg font-extrabold">
              {nameRound({ round: index + 1, rounds: rounds.length })}
            </h2>
            <p className="text-sm text-muted">
              {t("{points, plural, one {# point} other {# points}} a winner", {
                points: pointsFor(round.length),
              })}
            </p>
          </header>
          <div className="flex flex-1 flex-col justify-around gap-2">
            {round.map((pairing) => (
              <fieldset
                key={pairing.slot}
                aria-label={t("Match {match}", { match: pairing.slot + 1 })}
                className={clsx(
                  "min-w-0 divide-y divide-line overflow-hidden rounded-thumb border border-line",
                  pairing.isBye && "max-lg:hidden",
                )}
              >
                <Side pairing={pairing} side={pairing.sides[0]} onPick={(side) => onPick(pairing, side)} />
                <Side pairing={pairing} side={pairing.sides[1]} onPick={(side) => onPick(pairing, side)} />
              </fieldset>
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}

const asSent = (picks: Reach[]) =>
  TOPS.flatMap((top) => picks.filter((pick) => pick.top === top).map(({ userId }) => ({ userId, top })));

/** Fills in a prediction by tapping winners through the bracket. */
export function Picker({ id, game: { draw, mine } }: { id: number; game: PredictionGame }) {
  const [draft, setDraft] = useState<Reach[] | null>(null);
  const picks = draft ?? mine?.picks ?? [];
  const rounds = playOut(draw, picks);
  const left = rounds.flat().filter(({ winner }) => !winner).length;
  const isSaved = mine !== null && areSame(picksIn(rounds), mine.picks);

  const params = { id };
  const save = useMutation({
    mutationFn: () =>
      api("PUT /api/tournaments/:id/prediction", { params, body: { picks: asSent(picksIn(rounds)) } }),
    onSuccess: () =>
      toast({ title: t("Prediction saved"), description: t("You can change it until the bracket starts.") }),
    meta: { failure: t("Couldn't save your prediction") },
  });
  const progress = isSaved ? t("Saved") : t("Not saved yet");

  return (
    <>
      {mine && !draft && (!isSaved || left > 0) && (
        <p role="status" className="callout">
          {t("The draw has changed since you saved. Your saved picks still count, until you save new ones.")}
        </p>
      )}
      <Rounds rounds={rounds} onPick={(pairing, side) => setDraft(pickWinner(picks, pairing, side))} />
      <div className="flex flex-wrap items-center gap-2 rounded-card bg-surface p-3">
        <p role="status" className="flex-1 basis-32 ps-1 font-semibold">
          {left > 0 ? t("{left, plural, one {# match} other {# matches}} left to pick", { left }) : progress}
        </p>
        {left > 0 && (
          <Button variant="outline" onClick={() => setDraft(picksIn(playOut(draw, picks, { bySeed: true })))}>
            {t("Fill the rest by seed")}
          </Button>
        )}
        <Button
          disabled={left > 0 || isSaved}
          busy={save.isPending}
          onClick={() => whenSignedIn(t("Join to save your prediction."), () => save.mutate())}
        >
          {t("Save prediction")}
        </Button>
      </div>
    </>
  );
}
