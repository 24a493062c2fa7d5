import { useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { useParams } from "react-router";
import { DELETED_NAME, isDeleted } from "../../../contract/accounts.ts";
import type { Profile } from "../../../contract/api/profiles.ts";
import { t, word } from "../../../contract/words.ts";
import { meQuery, SignInPrompt, useMe } from "../../features/accounts/index.ts";
import { ProfileHeader } from "../../features/profiles/index.ts";
import { crownsQuery, ProfileRatings, ratingsQuery } from "../../features/ratings/index.ts";
import { Placings, placingsQuery } from "../../features/tournaments/index.ts";
import { ApiError } from "../../lib/api.ts";
import { useGoBack } from "../../lib/go-back.ts";
import { lazyNamed } from "../../lib/lazy.tsx";
import { serverLoader } from "../../lib/loader.ts";
import { apiQuery } from "../../lib/queries.ts";
import { useTitle } from "../../lib/title.ts";
import { Button } from "../../ui/Button.tsx";
import { EmptyPage, EmptyState, Loaded, Skeleton } from "../../ui/States.tsx";
import { ProfileTabs, postsQuery } from "./ProfileTabs.tsx";

const LoginInformation = lazyNamed(
  "LoginInformation",
  () => import("./LoginInformation.tsx"),
  <Skeleton className="h-96 rounded-card" />,
);

const skeleton = (
  <div
    role="status"
    aria-label={t("Loading the profile")}
    className="page flex max-w-6xl flex-col gap-6 py-6"
  >
    <div className="flex items-center gap-5">
      <Skeleton className="size-22 rounded-full lg:size-32" />
      <Skeleton className="h-20 flex-1 rounded-thumb lg:max-w-md" />
    </div>
    <Skeleton className="h-80 rounded-card" />
  </div>
);

function UserNotFound({ username }: { username: string }) {
  const isGone = isDeleted({ username });
  useTitle(isGone ? word(DELETED_NAME) : t("User not found"));
  const goBack = useGoBack();
  return (
    <EmptyPage
      sticker="magnifying-glass"
      title={isGone ? word(DELETED_NAME) : t("User Not Found")}
      text={
        isGone
          ? t("This person deleted their account.")
          : t("No user has the username @{username}.", { username })
      }
      className="wrap-anywhere"
    >
      <Button onClick={goBack}>{t("Go Back")}</Button>
    </EmptyPage>
  );
}

function ProfileBody({ profile }: { profile: Profile }) {
  useTitle(`${profile.displayName} (@${profile.username})`);
  const me = useMe();
  const owner = me?.id === profile.id ? me : null;
  return (
    <div className="page flex max-w-6xl flex-col gap-4 py-4 lg:gap-8 lg:py-7">
      <ProfileHeader profile={profile} isOwn={owner !== null} />
      <div className={clsx("grid grid-cols-1 items-start gap-6", owner && "lg:grid-cols-[1fr_24rem]")}>
        {profile.isBlocked ? (
          <EmptyState
            as="h2"
            sticker="locked"
            title={t("You blocked this account")}
            text={t("You don't see each other's posts, comments or messages.")}
          />
        ) : (
          <ProfileTabs profile={profile} isOwn={owner !== null} />
        )}
        {!profile.isBlocked && (
          <div className="col-span-full flex flex-col gap-6 empty:hidden">
            <ProfileRatings userId={profile.id} isOwn={owner !== null} />
            <Placings userId={profile.id} />
          </div>
        )}
        {owner && (
          <div className="lg:col-start-2 lg:row-start-1">
            <LoginInformation me={owner} />
          </div>
        )}
      </div>
    </div>
  );
}

const profileQuery = (username: string) =>
  apiQuery("GET /api/users/username/:username", { params: { username } });

function ProfileOf({ username }: { username: string }) {
  const query = useQuery(profileQuery(username));
  if (query.error instanceof ApiError && [400, 404].includes(query.error.status))
    return <UserNotFound username={username} />;
  return (
    <Loaded query={query} skeleton={skeleton}>
      {(profile) => <ProfileBody key={profile.id} profile={profile} />}
    </Loaded>
  );
}

export function ProfilePage() {
  const { username = "current" } = useParams();
  const me = useMe();
  if (username.toLowerCase() !== "current") return <ProfileOf username={username} />;
  if (me === undefined) return skeleton;
  if (me) return <ProfileOf username={me.username} />;
  return (
    <SignInPrompt
      sticker="crown"
      title={t("Your profile")}
      text={t("Sign in to see your battles, your record and your followers.")}
    />
  );
}

export const loader = serverLoader(async ({ queries, params: { username = "current" } }) => {
  const whose =
    username.toLowerCase() === "current" ? (await queries.fetchQuery(meQuery))?.username : username;
  if (!whose) return;
  const { id } = await queries.fetchQuery(profileQuery(whose));
  await Promise.all([
    queries.prefetchQuery(ratingsQuery(id)),
    queries.prefetchQuery(crownsQuery(id)),
    queries.prefetchInfiniteQuery(placingsQuery(id)),
    queries.prefetchInfiniteQuery(postsQuery(id, "posts")),
  ]);
});
