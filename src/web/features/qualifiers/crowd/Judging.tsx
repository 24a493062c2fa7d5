import { useMutation, useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { LoaderCircle } from "lucide-react";
import { useState } from "react";
import type { Pair } from "../../../../contract/api/qualifiers-pairs.ts";
import { SIDES } from "../../../../contract/battles.ts";
import { t } from "../../../../contract/words.ts";
import { Button } from "../../../ui/Button.tsx";
import { type Listening, SIDE_LOOKS } from "../../battles/index.ts";
import { useDeskKeys } from "../../desk/index.ts";
import { Hearing, stayingSide } from "./Hearing.tsx";
import { LETTERS } from "./Pane.tsx";
import { answerPair, nextRivalQuery } from "./queries.ts";

/** The next pair comes so fast that a double tap would pick in it too. */
const SETTLE_MS = 400;

interface JudgingProps {
  id: number;
  pair: Pair;
  listening: Listening;
}

export function Judging({ id, pair, listening }: JudgingProps) {
  // By its id, since the same pair is read again whenever the tournament changes.
  const [shown, setShown] = useState({ id: pair.id, at: Date.now() });
  if (shown.id !== pair.id) setShown({ id: pair.id, at: Date.now() });
  const answer = useMutation({
    mutationFn: (winnerUserId: number | null) => answerPair(id, pair, winnerUserId),
    meta: { failure: t("That didn't go through") },
  });
  function send(userId: number | null | undefined): void {
    if (userId !== undefined && !answer.isPending && Date.now() - shown.at >= SETTLE_MS)
      answer.mutate(userId);
  }
  const next = useQuery(nextRivalQuery(id, pair)).data;
  const staying = stayingSide(pair);
  const userIds = pair.entries.map(({ userId }) => userId);
  const [pickLeft, pickRight] = [() => send(userIds[0]), () => send(userIds[1])];
  useDeskKeys({ a: pickLeft, arrowleft: pickLeft, b: pickRight, arrowright: pickRight });

  return (
    <div className="flex flex-col gap-2">
      <p className="text-center text-sm font-semibold text-muted">
        {staying
          ? t("Your last pick stays on as {letter}, against a new rival.", { letter: LETTERS[staying] })
          : t("Your pick stays on until it loses.")}
      </p>
      <Hearing pair={pair} next={next} listening={listening} />
      <div className="grid grid-cols-2 gap-2">
        {SIDES.map((side, index) => (
          <button
            key={side}
            type="button"
            aria-disabled={answer.isPending}
            onClick={() => send(userIds[index])}
            className={clsx(
              "flex h-15 items-center justify-center gap-2 rounded-thumb text-lg font-extrabold transition active:scale-97",
              SIDE_LOOKS[side].solid,
            )}
          >
            {answer.isPending && answer.variables === userIds[index] && (
              <LoaderCircle className="animate-spin" />
            )}
            {t("Pick {letter}", { letter: LETTERS[side] })}
          </button>
        ))}
      </div>
      <div className="flex min-h-9 items-center justify-between gap-2">
        <p role="status" className="font-bold tabular-nums">
          {pair.judged > 0
            ? t("{count, plural, one {# pair} other {# pairs}} judged", { count: pair.judged })
            : t("Which is better?")}
        </p>
        <p className="text-sm text-muted max-lg:hidden">
          {t("Keys: A or ← and B or → pick, 1 and 2 listen, Space pauses.")}
        </p>
        {pair.skipsLeft > 0 && (
          <Button small variant="soft" onClick={() => send(null)}>
            {t("Won't play? Skip ({count})", { count: pair.skipsLeft })}
          </Button>
        )}
      </div>
    </div>
  );
}
