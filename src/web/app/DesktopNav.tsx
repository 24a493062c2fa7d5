import { Video } from "lucide-react";
import { Link, useLocation } from "react-router";
import { t } from "../../contract/words.ts";
import { useMe } from "../features/accounts/index.ts";
import { IfOn, useFeatures } from "../lib/features.tsx";
import { headerMood, MOOD_OPTIONS } from "../lib/mood.ts";
import { CREATE } from "../pages/create/index.ts";
import { ButtonLink } from "../ui/Button.tsx";
import { Segmented } from "../ui/Choice.tsx";
import { DESKTOP_NAV, isCurrent, offeredBy } from "./navigation.ts";

const HEADER_MOODS = MOOD_OPTIONS.slice(0, 4);

export function DesktopNav() {
  const { pathname } = useLocation();
  const me = useMe();
  return (
    <div className="page flex h-12 items-center gap-2 max-lg:hidden">
      <nav aria-label={t("Main")} className="me-auto flex h-full gap-3 xl:gap-4.5">
        {DESKTOP_NAV.filter(offeredBy(useFeatures())).map((destination) => (
          <Link
            key={destination.to}
            to={destination.to}
            aria-current={isCurrent(destination, pathname, me?.username) ? "page" : undefined}
            data-wide-only={destination.isWideOnly}
            className="group relative flex items-center gap-2 whitespace-nowrap text-[0.9375rem] font-semibold text-muted -outline-offset-2 hover:text-fore aria-[current]:font-bold aria-[current]:text-fore max-xl:data-wide-only:hidden"
          >
            <destination.icon className="text-lg max-[88rem]:hidden" />
            {destination.label}
            <span className="slant absolute inset-x-0 bottom-0 hidden h-1 bg-fore group-aria-[current]:block" />
          </Link>
        ))}
      </nav>
      <IfOn feature="moods">
        <span aria-hidden className="text-sm text-muted max-xl:hidden">
          {t("Mood")}
        </span>
        <Segmented
          label={t("Mood")}
          value={headerMood.use()}
          options={HEADER_MOODS}
          onChange={headerMood.set}
        />
      </IfOn>
      <ButtonLink to={CREATE.to} variant="soft" small>
        <Video /> {t("New post")}
      </ButtonLink>
    </div>
  );
}
