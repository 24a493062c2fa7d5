import { ChevronDown, Video } from "lucide-react";
import { Link, useLocation } from "react-router";
import { t } from "../../contract/words.ts";
import { useMe } from "../features/accounts/index.ts";
import { IfOn, useFeatures } from "../lib/features.tsx";
import { headerMood, MOOD_LABELS, MOOD_OPTIONS } from "../lib/mood.ts";
import { CREATE } from "../pages/create/index.ts";
import { Button, ButtonLink } from "../ui/Button.tsx";
import { Menu, MenuChoice } from "../ui/Menu.tsx";
import { DESKTOP_NAV, isCurrent, offeredBy } from "./navigation.ts";

const HEADER_MOODS = MOOD_OPTIONS.slice(0, 4);

function MoodMenu() {
  const mood = headerMood.use();
  const trigger = (
    <Button variant="plain" small>
      <span className="font-semibold text-muted">{t("Mood")}</span> {MOOD_LABELS[mood]} <ChevronDown />
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      <MenuChoice label={t("Mood")} value={mood} options={HEADER_MOODS} onChange={headerMood.set} />
    </Menu>
  );
}

export function DesktopNav() {
  const { pathname } = useLocation();
  const me = useMe();
  return (
    <div className="page flex h-12 items-center gap-2 max-lg:hidden">
      <nav aria-label={t("Main")} className="me-auto flex h-full gap-5 xl:gap-7">
        {DESKTOP_NAV.filter(offeredBy(useFeatures())).map((destination) => (
          <Link
            key={destination.to}
            to={destination.to}
            aria-current={isCurrent(destination, pathname, me?.username) ? "page" : undefined}
            className="group relative flex items-center gap-2 whitespace-nowrap text-[0.9375rem] font-semibold text-muted -outline-offset-2 hover:text-fore aria-[current]:font-bold aria-[current]:text-fore"
          >
            <destination.icon className="text-lg max-xl:hidden" />
            {destination.label}
            <span className="slant absolute inset-x-0 bottom-0 hidden h-1 bg-fore group-aria-[current]:block" />
          </Link>
        ))}
      </nav>
      <IfOn feature="moods">
        <MoodMenu />
      </IfOn>
      <ButtonLink to={`${CREATE.to}?type=video`} variant="soft" small>
        <Video /> {t("New post")}
      </ButtonLink>
    </div>
  );
}
