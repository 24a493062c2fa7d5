import { CalendarDays, Pencil, Share2, Users } from "lucide-react";
import { useState } from "react";
import type { Profile } from "../../../contract/api/profiles.ts";
import { currentLanguage, t } from "../../../contract/words.ts";
import { shareLink } from "../../lib/clipboard.ts";
import { formatCompact } from "../../lib/format.ts";
import { lazyNamed } from "../../lib/lazy.tsx";
import { profilePath } from "../../lib/paths.ts";
import { rich } from "../../lib/rich.tsx";
import { useUrlChoice } from "../../lib/url-choice.ts";
import { Badge } from "../../ui/Badge.tsx";
import { Button, ButtonLink, IconButton } from "../../ui/Button.tsx";
import { LinkedText } from "../../ui/LinkedText.tsx";
import { Avatar, PersonName } from "../../ui/Person.tsx";
import { Sticker } from "../../ui/Sticker.tsx";
import { FollowListDialog } from "./FollowListDialog.tsx";
import { VisitorActions } from "./VisitorActions.tsx";

const EditProfileDialog = lazyNamed("EditProfileDialog", () => import("./EditProfileDialog.tsx"));

function Figure({ profile, name }: { profile: Profile; name: "followers" | "following" | "posts" }) {
  const count = profile[name];
  const values = {
    count,
    shortCount: formatCompact(count),
    mark: <span className="display text-d1 text-fore" />,
  };
  return (
    <span className="flex items-baseline gap-1.5 text-muted">
      {name === "followers" &&
        rich("<mark>{shortCount}</mark> {count, plural, one {follower} other {followers}}", values)}
      {name === "following" && rich("<mark>{shortCount}</mark> following", values)}
      {name === "posts" &&
        rich("<mark>{shortCount}</mark> {count, plural, one {post} other {posts}}", values)}
    </span>
  );
}

function Figures({ profile }: { profile: Profile }) {
  const [list, setList] = useUrlChoice("list", ["none", "followers", "following"]);
  return (
    <div className="flex flex-wrap items-center gap-x-5">
      {(["followers", "following"] as const).map((name) => (
        <button
          key={name}
          type="button"
          className="h-11 rounded-badge hover:underline"
          onClick={() => setList(name)}
        >
          <Figure profile={profile} name={name} />
        </button>
      ))}
      <Figure profile={profile} name="posts" />
      {list !== "none" && <FollowListDialog profile={profile} list={list} onClose={() => setList("none")} />}
    </div>
  );
}

function BattleRecord({ record: { wins, losses, draws } }: Pick<Profile, "record">) {
  const results = { [t("Won|count")]: wins, [t("Lost|count")]: losses, [t("Drawn")]: draws };
  return (
    <section
      aria-label={t("Battle record")}
      className="stage flex shrink-0 items-center gap-4 rounded-card px-5 py-2 lg:w-96 lg:py-6"
    >
      <Sticker name={wins > 0 ? "crown" : "trophy"} bare className="w-8 lg:w-16" />
      <dl className="flex flex-1 flex-wrap justify-around gap-x-2">
        {Object.entries(results).map(([label, count]) => (
          <div key={label} className="flex flex-row-reverse items-center gap-x-1.5 lg:flex-col-reverse">
            <dt className="text-sm text-muted">{label}</dt>
            <dd className="display text-d1 lg:text-d3">{formatCompact(count)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function OwnerActions({ profile }: { profile: Profile }) {
  const [isEditing, setEditing] = useState(false);
  return (
    <>
      <Button onClick={() => setEditing(true)}>
        <Pencil /> {t("Edit profile")}
      </Button>
      <ButtonLink to="/friends" variant="soft">
        <Users /> {t("Friends")}
      </ButtonLink>
      <IconButton
        icon={Share2}
        label={t("Share profile")}
        onClick={() => shareLink(profilePath(profile), profile.displayName)}
      />
      {isEditing && <EditProfileDialog profile={profile} onClose={() => setEditing(false)} />}
    </>
  );
}

export function ProfileHeader({ profile, isOwn }: { profile: Profile; isOwn: boolean }) {
  const joined = new Date(profile.createdAt).toLocaleDateString(currentLanguage(), {
    timeZone: "UTC",
    month: "long",
    year: "numeric",
  });
  return (
    <header className="flex gap-3 max-lg:flex-col lg:items-start lg:gap-6">
      <div className="grid min-w-0 flex-1 grid-cols-[auto_1fr] items-center gap-x-4 gap-y-2 lg:items-start lg:gap-x-7">
        <Avatar person={profile} size={88} className="lg:row-span-2 lg:size-36! lg:text-d3!" />
        <div className="flex min-w-0 flex-col gap-1">
          <h1 className="flex text-d1 lg:text-[2rem]">
            <PersonName
              person={profile}
              className="font-extrabold leading-tight *:whitespace-normal *:wrap-anywhere"
            />
          </h1>
          <p className="flex flex-wrap items-center gap-2 text-lg text-muted wrap-anywhere">
            @{profile.username}
            {profile.isSample && <Badge>{t("Sample")}</Badge>}
            {profile.followsYou && <Badge>{t("Follows you")}</Badge>}
            {profile.isFriend && <Badge>{t("Friend")}</Badge>}
            {profile.isMuted && <Badge>{t("Muted")}</Badge>}
          </p>
        </div>
        <div className="flex min-w-0 flex-col gap-1.5 max-lg:col-span-2">
          {profile.bio && (
            <p className="user-text text-lg">
              <LinkedText text={profile.bio} />
            </p>
          )}
          <p className="flex items-center gap-1.5 text-muted">
            <CalendarDays /> {t("Joined {date}", { date: joined })}
            {profile.mutualFriends > 0 &&
              ` · ${t("{mutualFriends, plural, one {# mutual friend} other {# mutual friends}}", { mutualFriends: profile.mutualFriends })}`}
          </p>
          <Figures profile={profile} />
          {/* On a wide screen the buttons run on under the battle record. */}
          <div className="flex flex-wrap gap-2 lg:-me-102">
            {isOwn ? <OwnerActions profile={profile} /> : <VisitorActions profile={profile} />}
          </div>
        </div>
      </div>
      <BattleRecord record={profile.record} />
    </header>
  );
}
