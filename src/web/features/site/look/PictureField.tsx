import type { LookPicture } from "../../../../contract/api/site-look.ts";
import { t } from "../../../../contract/words.ts";
import { Button } from "../../../ui/Button.tsx";
import { FieldFault } from "../../../ui/Field.tsx";
import { MediaField } from "../../media/index.ts";

interface PictureFieldProps {
  /** The name of this input in the API, and of its upload. */
  name: string;
  label: string;
  hint: string;
  /** The site's present picture, until the admin takes it off. */
  kept: LookPicture | null;
  onRemove(): void;
  /** The address is empty while the upload is being processed. */
  onChange(upload: LookPicture | null): void;
}

export function PictureField({ name, label, hint, kept, onRemove, onChange }: PictureFieldProps) {
  return (
    <div className="flex flex-col gap-2">
      <MediaField
        slotName={name}
        label={label}
        kinds={["image"]}
        plain
        picker={
          kept && (
            <div className="callout justify-between">
              <img src={kept.url} alt="" className="h-14 min-w-0 rounded-badge bg-outline object-contain" />
              <Button variant="outline" small onClick={onRemove}>
                {t("Remove")}
              </Button>
            </div>
          )
        }
        onChange={(media) =>
          onChange(
            media && {
              mediaId: media.id,
              url: media.url ?? "",
              width: media.width ?? 1,
              height: media.height ?? 1,
            },
          )
        }
      />
      <p className="text-sm text-muted">{hint}</p>
      <FieldFault names={[name]} />
    </div>
  );
}
