import type { ReactNode } from "react";
import { t } from "../../../contract/words.ts";
import { Sticker } from "../../ui/Sticker.tsx";

interface BannerProps {
  sticker: string;
  title: string;
  text: string;
  /** One button. */
  children: ReactNode;
}

export function Banner({ sticker, title, text, children }: BannerProps) {
  return (
    <section aria-label={t("Something to post")} className="callout flex-wrap max-sm:*:last:w-full">
      <Sticker name={sticker} className="w-11" />
      <p className="flex min-w-0 flex-1 flex-col gap-0.5">
        <span className="display text-d1">{title}</span>
        <span className="text-muted">{text}</span>
      </p>
      {children}
    </section>
  );
}
