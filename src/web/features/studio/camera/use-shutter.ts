// The steps of a take: the timer, the recording, and keeping it.
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { t } from "../../../../contract/words.ts";
import { toast } from "../../../lib/toast.ts";
import { beep, wakeAudio } from "../sound/audio.ts";
import { startTake, type Take, type TakeSetup } from "./take.ts";

const TICK_MS = 50;
const BEEPS = 3;

export type Phase = "idle" | "counting" | "recording" | "saving";

/** One press of the shutter. It has no take while the timer counts. */
interface Run {
  take?: Take;
  isInterrupted?: boolean;
}

interface ShutterSetup extends Omit<TakeSetup, "stream"> {
  stream?: MediaStream;
  timerSeconds: number;
  /** Not called after an interruption, when nobody is there to go on. */
  onKept(isFull: boolean): void;
}

/** `seconds` is what is left on the timer, and then how long the take has run. */
export function useShutter({ stream, timerSeconds, onKept, ...setup }: ShutterSetup) {
  const [{ phase, seconds }, setState] = useState<{ phase: Phase; seconds: number }>({
    phase: "idle",
    seconds: 0,
  });
  const current = useRef<Run>(undefined);

  function rest() {
    current.current = undefined;
    setState({ phase: "idle", seconds: 0 });
  }

  function stop(isInterrupted = false) {
    const run = current.current;
    if (!run?.take) return rest();
    run.isInterrupted ||= isInterrupted;
    run.take.stop(isInterrupted);
    setState({ phase: "saving", seconds: run.take.seconds() });
  }

  async function record(take: Take): Promise<boolean> {
    const ticking = setInterval(() => {
      if (take.seconds() >= setup.room) stop();
      else setState((state) => (state.phase === "recording" ? { ...state, seconds: take.seconds() } : state));
    }, TICK_MS);
    setState({ phase: "recording", seconds: take.seconds() });
    return take.kept.finally(() => clearInterval(ticking));
  }

  async function start() {
    if (current.current || !stream) return;
    const run: Run = {};
    current.current = run;
    setState({ phase: "counting", seconds: timerSeconds });
    await wakeAudio();
    for (let left = timerSeconds; left > 0 && current.current === run; left--) {
      setState({ phase: "counting", seconds: left });
      if (left <= BEEPS) beep();
      await new Promise((resolve) => setTimeout(resolve, 1_000));
    }
    if (current.current !== run) return;
    try {
      run.take = startTake({ ...setup, stream });
      if (!(await record(run.take))) toast({ title: t("That take was too short to keep.") });
      else if (!run.isInterrupted) onKept(run.take.seconds() >= setup.room);
    } catch {
      toast({ title: t("The camera couldn't record. Try again."), destructive: true });
    }
    rest();
  }

  // A call takes the camera or hides the page. Closing the camera, too, keeps the take.
  const interrupt = useEffectEvent(() => stop(true));
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener("visibilitychange", () => document.hidden && interrupt(), { signal });
    for (const track of stream?.getTracks() ?? [])
      for (const name of ["mute", "ended"]) track.addEventListener(name, () => interrupt(), { signal });
    return () => {
      listening.abort();
      interrupt();
    };
  }, [stream]);

  return { phase, seconds, start, stop: () => stop() };
}
