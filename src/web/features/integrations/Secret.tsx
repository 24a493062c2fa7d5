import { Copy } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { copyText } from "../../lib/clipboard.ts";
import { Button } from "../../ui/Button.tsx";

/** A token or a signing secret, on its one showing. */
export function Secret({ text }: { text: string }) {
  return (
    <>
      <code className="rounded-thumb bg-surface p-3 wrap-anywhere select-all">{text}</code>
      <Button autoFocus onClick={() => copyText(text)}>
        <Copy /> {t("Copy")}
      </Button>
    </>
  );
}
