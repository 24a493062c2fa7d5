import { Copy, Eye, EyeOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { OwnStream } from "../../../contract/api/live.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { copyText } from "../../lib/clipboard.ts";
import { IconButton } from "../../ui/Button.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { Field } from "../../ui/Field.tsx";

interface CopyFieldProps {
  label: string;
  copyLabel: string;
  copiedText: string;
  value: string;
  isHidden?: boolean;
  children?: ReactNode;
}

function CopyField({ label, copyLabel, copiedText, value, isHidden, children }: CopyFieldProps) {
  return (
    <Field name={label} label={label}>
      {(control) => (
        <div className="flex gap-2">
          <input {...control} readOnly value={isHidden ? "•".repeat(24) : value} />
          {children}
          <IconButton icon={Copy} label={copyLabel} onClick={() => copyText(value, copiedText)} />
        </div>
      )}
    </Field>
  );
}

export function ObsKeys({ stream: { id, rtmpUrl } }: { stream: OwnStream }) {
  const [isShown, setShown] = useState(false);
  const resetKey = () => api("POST /api/live/:id/key", { params: { id } });
  // OBS joins the two with a slash.
  const cut = rtmpUrl.lastIndexOf("/");
  return (
    <div className="flex flex-col gap-3">
      <p className="text-muted">
        {t(
          "In OBS, open Settings, then Stream, choose Custom and paste these. You go live when OBS starts streaming.",
        )}
      </p>
      <CopyField
        label={t("Server")}
        copyLabel={t("Copy server")}
        copiedText={t("Server copied to clipboard.")}
        value={rtmpUrl.slice(0, cut)}
      />
      <CopyField
        label={t("Stream key")}
        copyLabel={t("Copy stream key")}
        copiedText={t("Stream key copied to clipboard.")}
        value={rtmpUrl.slice(cut + 1)}
        isHidden={!isShown}
      >
        <IconButton
          icon={isShown ? EyeOff : Eye}
          label={isShown ? t("Hide stream key") : t("Show stream key")}
          onClick={() => setShown(!isShown)}
        />
      </CopyField>
      <div className="flex">
        <ConfirmButton
          small
          label={t("Reset key")}
          question={t("Reset the key?")}
          consequence={t("Whoever is streaming with the old key is cut off, your own OBS included.")}
          failure={t("Couldn't reset the key")}
          act={resetKey}
        />
      </div>
    </div>
  );
}
