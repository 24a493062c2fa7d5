import { t } from "../../../../contract/words.ts";
import { useTitle } from "../../../lib/title.ts";
import { PageHeader } from "../../../ui/PageHeader.tsx";
import { useMe } from "../../accounts/index.ts";
import { LanguageChoice } from "./LanguageChoice.tsx";

export function LanguagePage() {
  useTitle(t("Language"));
  const me = useMe();
  return (
    <div className="page flex max-w-md flex-col gap-4 py-4 lg:py-7">
      <PageHeader
        title={t("Language")}
        text={me ? t("For pages, notifications and email, on all your devices.") : t("For this browser.")}
      />
      <LanguageChoice />
    </div>
  );
}
