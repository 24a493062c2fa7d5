import { useEffect, useEffectEvent, useRef, useState } from "react";

const COUNTDOWN_SECONDS = 3;
const TICK_MS = 100;

type Phase = "idle" | "counting" | "recording";

/** A countdown, then a recording that stops itself at `maxSeconds`. `seconds` is the time in this phase. */
export function useRecording(
  stream: MediaStream | undefined,
  maxSeconds: number,
  onRecorded: (file: File) => void,
) {
  const [phase, setPhase] = useState<Phase>("idle");
  const [seconds, setSeconds] = useState(0);
  const recorder = useRef<MediaRecorder>(undefined);
  const deliver = useEffectEvent(onRecorded);

  function enter(next: Phase) {
    setSeconds(0);
    setPhase(next);
  }
  const stop = () => recorder.current?.stop();

  const tick = useEffectEvent((elapsed: number) => {
    setSeconds(elapsed);
    if (phase === "counting" && elapsed >= COUNTDOWN_SECONDS) enter("recording");
    if (phase === "recording" && elapsed >= maxSeconds) stop();
  });

  useEffect(() => {
    if (phase === "idle") return;
    const since = performance.now();
    const timer = setInterval(() => tick((performance.now() - since) / 1000), TICK_MS);
    return () => clearInterval(timer);
  }, [phase]);

  useEffect(() => {
    if (phase !== "recording" || !stream) return;
    const chunks: Blob[] = [];
    const current = new MediaRecorder(stream);
    current.ondataavailable = ({ data }) => chunks.push(data);
    current.onstop = () => {
      const type = chunks[0]?.type ?? "";
      deliver(new File(chunks, `Recording.${type.includes("mp4") ? "mp4" : "webm"}`, { type }));
    };
    current.start(1_000);
    recorder.current = current;
    return () => {
      current.onstop = null;
      current.stop();
    };
  }, [phase, stream]);

  return {
    phase,
    seconds,
    countdown: Math.ceil(COUNTDOWN_SECONDS - seconds),
    start: () => enter("counting"),
    stop: () => (phase === "recording" ? stop() : enter("idle")),
  };
}
