import { Video } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { Button } from "../../ui/Button.tsx";

/** Stands in for the file picker where a file won't do. `onRecord` is left out if there is no camera. */
export function OneTakeStart({ onRecord }: { onRecord?(): void }) {
  return (
    <div className="flex flex-col items-center gap-3 rounded-thumb border-2 border-dashed border-outline p-5 text-center">
      {onRecord ? (
        <Button onClick={onRecord}>
          <Video /> {t("Record")}
        </Button>
      ) : (
        <p className="font-semibold text-error">
          {t("This browser can't use its camera here. That needs a secure (https) address.")}
        </p>
      )}
      <p className="text-sm text-muted">{t("The host asks for one unedited take, recorded here.")}</p>
    </div>
  );
}
