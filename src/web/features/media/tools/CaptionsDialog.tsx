import { Keyboard, Pencil, Trash2 } from "lucide-react";
import { useRef, useState } from "react";
import type { Media } from "../../../../contract/api/media.ts";
import { t } from "../../../../contract/words.ts";
import { Button, buttonClass, IconButton } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form } from "../../../ui/Field.tsx";
import { useMediaChange, useOwnMedia } from "../queries.ts";
import { TranscribeButton, TranscriptionNote } from "./AutomaticCaptions.tsx";
import { LanguageField, ownLanguage } from "./LanguageField.tsx";
import { TrackDialog } from "./TrackDialog.tsx";
import { putTrack, removeTrack } from "./tracks.ts";

interface CaptionsDialogProps {
  /** One of the reader's own, as last seen. The dialog keeps it current. */
  media: Media;
  /** It is being judged, so only automatic captions may go, and none may come. */
  isFrozen?: boolean;
  onClose(): void;
}

export function CaptionsDialog({ media: known, isFrozen, onClose }: CaptionsDialogProps) {
  const media = useOwnMedia(known.id).data ?? known;
  const [language, setLanguage] = useState(ownLanguage);
  const [typingIn, setTypingIn] = useState<string>();
  const input = useRef<HTMLInputElement>(null);
  const { id, captions } = media;

  const add = useMediaChange((file: File) => {
    // Cleared, so that the same file can be chosen again once it is mended.
    if (input.current) input.current.value = "";
    return putTrack(id, language, file);
  });
  const remove = useMediaChange((code: string) => removeTrack(id, code));

  return (
    <Dialog
      title={t("Captions")}
      description={
        isFrozen
          ? t("Until the battle is over, you can only remove automatic captions.")
          : t("Type them, or add a WebVTT, SRT or SBV file, for each language.")
      }
      onClose={onClose}
    >
      <Form onSubmit={onClose} error={add.error ?? remove.error}>
        <ul aria-label={t("Captions")} aria-live="polite" className="flex flex-col gap-2 empty:sr-only">
          {captions.map((track) => (
            <li
              key={track.language}
              className="flex min-h-11 items-center justify-between rounded-thumb bg-surface ps-4 font-bold"
            >
              <span className="flex-1">{track.label}</span>
              {!isFrozen && (
                <IconButton
                  icon={Pencil}
                  label={t("Edit {language} captions", { language: track.label })}
                  variant="plain"
                  onClick={() => setTypingIn(track.language)}
                />
              )}
              {(!isFrozen || track.isAutomatic) && (
                <IconButton
                  icon={Trash2}
                  label={t("Remove {language} captions", { language: track.label })}
                  variant="plain"
                  onClick={() => remove.mutate(track.language)}
                />
              )}
            </li>
          ))}
        </ul>
        <TranscriptionNote media={media} />
        {!isFrozen && (
          <>
            <LanguageField
              value={language}
              others={captions.map((track) => track.language)}
              onChange={setLanguage}
            />
            <TranscribeButton mediaId={id} language={language} />
            <div className="flex gap-2 *:flex-1">
              <Button variant="soft" onClick={() => setTypingIn(language)}>
                <Keyboard /> {t("Type them")}
              </Button>
              <label
                className={buttonClass({
                  variant: "soft",
                  className: "cursor-pointer has-focus-visible:outline-2",
                })}
              >
                {add.isPending ? t("Adding...") : t("Choose a file")}
                <input
                  ref={input}
                  type="file"
                  accept=".vtt,.srt,.sbv,.txt,text/vtt"
                  className="sr-only"
                  onChange={({ target }) => target.files?.[0] && add.mutate(target.files[0])}
                />
              </label>
            </div>
          </>
        )}
        <Button type="submit">{t("Done")}</Button>
      </Form>
      {typingIn && <TrackDialog media={media} language={typingIn} onClose={() => setTypingIn(undefined)} />}
    </Dialog>
  );
}
