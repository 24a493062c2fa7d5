// Types and times captions beside any player.

import { Plus, Trash2 } from "lucide-react";
import { type KeyboardEvent, useRef } from "react";
import { flushSync } from "react-dom";
import { currentLanguage, t } from "../../../../contract/words.ts";
import { clamp } from "../../../lib/clamp.ts";
import { parseDecimal } from "../../../lib/format.ts";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { GrowingTextarea } from "../../../ui/GrowingTextarea.tsx";
import { type Cue, SHORTEST_CUE, withNewCue } from "./cues.ts";

/** Takes effect on leaving it, since a half-typed number would push the cue's other end about. */
function SecondsBox({
  label,
  value,
  onChange,
}: {
  label: string;
  value: number;
  onChange(seconds: number): void;
}) {
  const shown = value.toLocaleString(currentLanguage(), { maximumFractionDigits: 2, useGrouping: false });
  function commit(box: HTMLInputElement) {
    const [typed, seconds] = [box.value, parseDecimal(box.value)];
    box.value = shown;
    if (typed !== shown && Number.isFinite(seconds)) onChange(seconds);
  }
  return (
    <input
      ref={(box) => {
        if (box && box.dataset.shown !== shown) box.value = box.dataset.shown = shown;
      }}
      inputMode="decimal"
      aria-label={label}
      className="input min-h-9 w-22 rounded-badge px-2 py-1 tabular-nums"
      onBlur={({ target }) => commit(target)}
      onKeyDown={(event) => {
        if (event.key !== "Enter") return;
        event.preventDefault();
        commit(event.currentTarget);
      }}
    />
  );
}

interface CueEditorProps {
  cues: Cue[];
  /** The clip's length. */
  seconds: number;
  /** Where the player is, which is where a new caption goes. */
  getTime(): number;
  onSeek(time: number): void;
  onChange(cues: Cue[]): void;
}

export function CueEditor({ cues, seconds, getTime, onSeek, onChange }: CueEditorProps) {
  const list = useRef<HTMLOListElement>(null);
  const change = (id: string, changes: Partial<Cue>) =>
    onChange(cues.map((cue) => (cue.id === id ? { ...cue, ...changes } : cue)));

  function add(time: number) {
    const id = Math.random().toString(36).slice(2);
    // At once, since a phone raises its keyboard only during the tap.
    flushSync(() => onChange(withNewCue(cues, id, time, seconds)));
    list.current?.querySelector<HTMLElement>(`[data-cue="${id}"]`)?.focus();
  }
  function goOn(event: KeyboardEvent, { end }: Cue) {
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    if (end <= seconds - SHORTEST_CUE) add(end);
  }
  function moveStart({ id, end }: Cue, to: number) {
    const start = clamp(to, 0, seconds - SHORTEST_CUE);
    change(id, { start, end: Math.max(end, start + SHORTEST_CUE) });
    onSeek(start);
  }

  return (
    <div className="flex flex-col gap-3">
      <ol ref={list} aria-label={t("Caption lines")} className="flex flex-col gap-3 empty:hidden">
        {cues.map((cue, index) => {
          const { id, start, end, text } = cue;
          const number = index + 1;
          return (
            <li key={id} className="flex flex-col gap-1.5">
              <GrowingTextarea
                data-cue={id}
                aria-label={t("Caption {number}", { number })}
                placeholder={t("What is said")}
                dir="auto"
                enterKeyHint="next"
                value={text}
                onFocus={() => onSeek(start)}
                onKeyDown={(event) => goOn(event, cue)}
                onChange={({ target }) => change(id, { text: target.value, markup: undefined })}
              />
              <div className="flex items-center gap-2">
                <SecondsBox
                  label={t("Start of caption {number}, in seconds", { number })}
                  value={start}
                  onChange={(to) => moveStart(cue, to)}
                />
                <span aria-hidden>–</span>
                <SecondsBox
                  label={t("End of caption {number}, in seconds", { number })}
                  value={end}
                  onChange={(to) => change(id, { end: clamp(to, start + SHORTEST_CUE, seconds) })}
                />
                <span aria-hidden className="flex-1 text-sm text-muted">
                  {t("seconds")}
                </span>
                <IconButton
                  icon={Trash2}
                  label={t("Remove caption {number}", { number })}
                  variant="plain"
                  small
                  onClick={() => onChange(cues.filter((each) => each !== cue))}
                />
              </div>
            </li>
          );
        })}
      </ol>
      <Button variant="soft" onClick={() => add(getTime())}>
        <Plus /> {t("Add a caption here")}
      </Button>
    </div>
  );
}
