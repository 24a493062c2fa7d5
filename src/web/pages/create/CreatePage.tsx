import { Medal, Swords } from "lucide-react";
import { Link, useSearchParams } from "react-router";
import { t } from "../../../contract/words.ts";
import { GoLiveButton } from "../../features/live/index.ts";
import { CONTENT_TYPES } from "../../features/posts/index.ts";
import { NEW_TOURNAMENT_PATH, newBattlePath } from "../../lib/paths.ts";
import { useTitle } from "../../lib/title.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { Pattern, Sticker } from "../../ui/Sticker.tsx";
import { PostForm } from "./PostForm.tsx";
import { Steps } from "./Steps.tsx";

function ChooseType() {
  return (
    <>
      <Steps current={1} />
      <div className="grid gap-3 md:grid-cols-3 md:gap-4">
        {CONTENT_TYPES.map(({ name, label, hint, sticker, look }) => (
          <Link
            key={name}
            to={`?type=${name}`}
            state={{ isChosen: true }}
            className="stage group flex items-center overflow-hidden rounded-card outline-page md:flex-col md:items-stretch"
          >
            <Pattern look={look} className="grid size-24 shrink-0 place-items-center md:h-60 md:w-auto">
              <Sticker name={sticker} className="w-16 transition group-hover:scale-110 md:w-36" />
            </Pattern>
            <span className="flex flex-col gap-1 px-5 md:py-5">
              <span className="display text-d2">{label}</span>
              <span className="text-muted">{hint}</span>
            </span>
          </Link>
        ))}
      </div>
      <h2 className="display mt-2 text-d1 lg:text-d2">{t("Or start something bigger")}</h2>
      <div className="grid gap-2 md:auto-cols-fr md:grid-flow-col md:gap-4">
        <ButtonLink to={newBattlePath()} variant="soft">
          <Swords /> {t("Start a battle")}
        </ButtonLink>
        <ButtonLink to={NEW_TOURNAMENT_PATH} variant="soft">
          <Medal /> {t("Host a tournament")}
        </ButtonLink>
        <GoLiveButton variant="soft" />
      </div>
    </>
  );
}

export function CreatePage() {
  useTitle(t("Create a post"));
  const [search] = useSearchParams();
  const type = CONTENT_TYPES.find(
    ({ name, kind }) => name === search.get("type") || kind === search.get("type"),
  );
  return (
    <div className="page flex max-w-5xl flex-col gap-4 py-4 lg:py-7">
      <h1 className="display text-d2 lg:text-d3">{t("Create a post")}</h1>
      {type ? <PostForm key={type.name} type={type} /> : <ChooseType />}
    </div>
  );
}
