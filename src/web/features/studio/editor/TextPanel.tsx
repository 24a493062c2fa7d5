import { Plus, Trash2 } from "lucide-react";
import { useRef } from "react";
import { flushSync } from "react-dom";
import { EDIT_LIMITS } from "../../../../contract/edits.ts";
import { t } from "../../../../contract/words.ts";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { CharacterCount } from "../../../ui/Field.tsx";
import { formatPosition } from "../../media/index.ts";
import { newId, type Text } from "../draft/model.ts";
import { addText, changeText, removeText } from "../draft/texts.ts";
import { Strip } from "../parts/Strip.tsx";
import { WholeFilmstrip } from "./Filmstrip.tsx";
import type { PanelProps } from "./panel.ts";
import { TextStyle } from "./TextStyle.tsx";

const JUST_BEFORE = 0.01;

export function TextPanel({
  project,
  draft: { texts },
  seconds,
  playback,
  selectedId,
  onSelect,
}: PanelProps) {
  const box = useRef<HTMLTextAreaElement>(null);
  const text = texts.find(({ id }) => id === selectedId) ?? texts[0];
  const [from, to] = [Math.min(text?.start ?? 0, seconds), Math.min(text?.end ?? seconds, seconds)];
  const change = (changes: Partial<Text>) =>
    project.update((draft) => changeText(draft, text?.id ?? "", changes));

  /** Stops the preview where this text can be seen. */
  function reveal({ id, start, end = Infinity }: Text) {
    const { time } = playback.clock.get();
    onSelect(id);
    playback.show(start <= time && time < end ? time : start);
  }
  function add() {
    const id = newId();
    // At once, since a phone raises its keyboard only during the tap.
    flushSync(() => {
      project.update((draft) => addText(draft, id));
      onSelect(id);
    });
    box.current?.focus();
  }
  function retime([start = from, end = to]: number[]) {
    change({ start, end: end < seconds ? end : undefined });
    playback.show(start === from ? end - JUST_BEFORE : start);
  }

  return (
    <>
      <div className="no-scrollbar -m-1 flex gap-2 overflow-x-auto p-1">
        <Button
          variant={text ? "soft" : "solid"}
          small
          disabled={texts.length >= EDIT_LIMITS.texts}
          onClick={add}
        >
          <Plus /> {t("Add text")}
        </Button>
        {texts.map((each) => (
          <Button
            key={each.id}
            variant={each === text ? "outline" : "plain"}
            small
            aria-pressed={each === text}
            onClick={() => reveal(each)}
          >
            <bdi className="max-w-28 truncate">{each.text.trim() || t("Your text")}</bdi>
          </Button>
        ))}
      </div>
      {!text && (
        <p className="text-muted">{t("Write in any language, then drag the words where you want them.")}</p>
      )}
      {text && (
        <>
          <div className="flex items-center gap-2">
            <textarea
              ref={box}
              aria-label={t("Words")}
              placeholder={t("Your text")}
              dir="auto"
              rows={Math.min(text.text.split("\n").length, 3)}
              className="input resize-none"
              value={text.text}
              onFocus={() => reveal(text)}
              onChange={({ target }) => change({ text: target.value })}
            />
            <CharacterCount text={text.text} limit={EDIT_LIMITS.textCharacters} />
            <IconButton
              icon={Trash2}
              label={t("Remove this text")}
              small
              onClick={() => project.update((draft) => removeText(draft, text.id))}
            />
          </div>
          <TextStyle text={text} onChange={change} />
          <p className="-mb-1 text-sm font-bold tabular-nums">
            {t("Shows from {from} to {to}", { from: formatPosition(from), to: formatPosition(to) })}
          </p>
          <Strip
            seconds={seconds}
            handles={[
              { label: t("Appears"), value: from },
              { label: t("Disappears"), value: to },
            ]}
            onChange={retime}
          >
            <WholeFilmstrip project={project} />
          </Strip>
        </>
      )}
    </>
  );
}
