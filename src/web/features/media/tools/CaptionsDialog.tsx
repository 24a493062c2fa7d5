import { Trash2 } from "lucide-react";
import { useRef, useState } from "react";
import type { Media } from "../../../../contract/api/media.ts";
import { currentLanguage, t } from "../../../../contract/words.ts";
import { api, request, urlOf } from "../../../lib/api.ts";
import { Button, buttonClass, IconButton } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form, SelectField } from "../../../ui/Field.tsx";
import { useMediaChange } from "../queries.ts";

// not-text: language codes
const COMMON_LANGUAGES =
  "ar bn cs da de el en es fa fi fil fr he hi hu id it ja ko ms nl no pl pt ro ru sv sw ta te th tr uk ur vi zh";

const ownLanguage = () => navigator.language.split("-")[0] ?? "en";
const names = new Intl.DisplayNames(currentLanguage(), { type: "language" });
const languages = () =>
  [...new Set([ownLanguage(), ...COMMON_LANGUAGES.split(" ")])]
    .map((value) => ({ value, label: names.of(value) ?? value }))
    .sort((a, b) => a.label.localeCompare(b.label));

export function CaptionsDialog({ media, onClose }: { media: Media; onClose(): void }) {
  const [language, setLanguage] = useState(ownLanguage);
  const input = useRef<HTMLInputElement>(null);
  const { id, captions } = media;

  const add = useMediaChange((file: File) => {
    const form = new FormData();
    form.set("file", file);
    // Cleared, so that the same file can be chosen again once it is mended.
    if (input.current) input.current.value = "";
    return request(
      "PUT",
      urlOf("PUT /api/media/:id/captions/:language", { params: { id, language } }),
      form,
    ) as Promise<Media>;
  });
  const remove = useMediaChange((code: string) =>
    api("DELETE /api/media/:id/captions/:language", { params: { id, language: code } }),
  );

  return (
    <Dialog
      title={t("Captions")}
      description={t("Add a WebVTT, SRT or SBV file for each language.")}
      onClose={onClose}
    >
      <Form onSubmit={onClose} error={add.error ?? remove.error}>
        <ul aria-label={t("Captions")} aria-live="polite" className="flex flex-col gap-2 empty:sr-only">
          {captions.map((track) => (
            <li
              key={track.language}
              className="flex items-center justify-between rounded-thumb bg-surface ps-4 font-bold"
            >
              {track.label}
              <IconButton
                icon={Trash2}
                label={t("Remove {language} captions", { language: track.label })}
                variant="plain"
                onClick={() => remove.mutate(track.language)}
              />
            </li>
          ))}
        </ul>
        <SelectField
          name="language"
          label={t("Language")}
          value={language}
          options={languages()}
          onChange={setLanguage}
        />
        <div className="flex gap-2 *:flex-1">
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
          <Button type="submit">{t("Done")}</Button>
        </div>
      </Form>
    </Dialog>
  );
}
