import type { PostChoices } from "../../../../contract/api/posts.ts";
import type { MediaKind } from "../../../../contract/media.ts";
import type { Mood } from "../../../../contract/moods.ts";
import { POST_LIMITS } from "../../../../contract/posts.ts";
import type { Privacy } from "../../../../contract/privacy.ts";
import { t } from "../../../../contract/words.ts";
import { IfOn, useFeatures } from "../../../lib/features.tsx";
import type { Fields } from "../../../lib/fields.ts";
import { MOOD_OPTIONS } from "../../../lib/mood.ts";
import { Checkbox, SelectField, TextField } from "../../../ui/Field.tsx";
import { MusicField } from "../../music/index.ts";
import { PRIVACY_OPTIONS } from "../wording.ts";
import { AnswerFields } from "./AnswerFields.tsx";
import { TagsField } from "./TagsField.tsx";

export interface PostValues extends Partial<PostChoices> {
  content: string;
  mood: Mood;
  privacy: Privacy;
  hashtags: string[];
  musicTrack: string;
  trackId?: number | null;
  isAiGenerated: boolean;
}

export function PostFields({
  fields: { values, bind, set },
  kind,
  isDuet = false,
}: {
  fields: Fields<PostValues>;
  kind: MediaKind | null;
  isDuet?: boolean;
}) {
  const { music } = useFeatures();
  const isOwnClip = kind === "video" && !isDuet;
  return (
    <>
      <TextField
        {...bind("content")}
        label={t("Say something")}
        placeholder={t("What's happening?")}
        rows={4}
        limit={POST_LIMITS.textLength}
      />
      <div className="grid grid-cols-2 gap-3 *:only:col-span-2">
        <IfOn feature="moods">
          <SelectField {...bind("mood")} label={t("Mood")} options={MOOD_OPTIONS} />
        </IfOn>
        <SelectField {...bind("privacy")} label={t("Who can see it")} options={PRIVACY_OPTIONS} />
      </div>
      {values.privacy === "public" && (
        <AnswerFields
          values={values}
          mayBeAnswered={isOwnClip}
          hasOwnSound={music && (kind === "audio" || (isOwnClip && !values.trackId))}
          onChange={set}
        />
      )}
      <IfOn feature="music">
        <MusicField values={values} isAudio={kind === "audio"} onChange={set} />
      </IfOn>
      <TagsField {...bind("hashtags")} />
      <Checkbox checked={values.isAiGenerated} onChange={bind("isAiGenerated").onChange}>
        {t("Mark it as AI-generated")}
      </Checkbox>
    </>
  );
}
