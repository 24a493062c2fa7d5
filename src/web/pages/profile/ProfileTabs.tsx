import { useInfiniteQuery } from "@tanstack/react-query";
import type { Profile } from "../../../contract/api/profiles.ts";
import { t } from "../../../contract/words.ts";
import { BattleCard } from "../../features/battles/index.ts";
import { PostGrid, PostSummary } from "../../features/posts/index.ts";
import { pagedQuery, usePagedList } from "../../lib/paged.ts";
import { newBattlePath } from "../../lib/paths.ts";
import { useUrlChoice } from "../../lib/url-choice.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { Chips } from "../../ui/Choice.tsx";
import { LinkedText } from "../../ui/LinkedText.tsx";
import { EmptyState, Loaded, ShowMore, Skeletons } from "../../ui/States.tsx";
import { TimeAgo } from "../../ui/Time.tsx";

const PAGE_SIZE = 12;

interface TabProps {
  profile: Profile;
  isOwn: boolean;
}

const POST_LISTS = {
  posts: {
    call: "GET /api/users/:id/posts",
    sticker: "clapper-board",
    title: t("No posts yet"),
    text: t("Clips, photos and audio show here."),
  },
  liked: {
    call: "GET /api/users/:id/liked",
    sticker: "thumbs-up",
    title: t("No liked posts yet"),
    text: t("Posts that get a thumbs-up show here."),
  },
  saved: {
    call: "GET /api/me/saved",
    sticker: "star",
    title: t("Nothing saved yet"),
    text: t("Only you can see what you save."),
  },
} as const;

export const postsQuery = (id: number, name: keyof typeof POST_LISTS) =>
  pagedQuery(POST_LISTS[name].call, { params: { id } }, { pageSize: PAGE_SIZE });

function Posts({ profile, isOwn, list: name }: TabProps & { list: keyof typeof POST_LISTS }) {
  const { call, ...emptyTexts } = POST_LISTS[name];
  const list = useInfiniteQuery(postsQuery(profile.id, name));
  const empty = (
    <EmptyState {...emptyTexts}>
      {isOwn && name === "posts" && <ButtonLink to="/create">{t("Create a post")}</ButtonLink>}
    </EmptyState>
  );
  return <PostGrid list={list} empty={empty} />;
}

function Replies({ profile: { id } }: TabProps) {
  const list = usePagedList("GET /api/users/:id/replies", { params: { id } }, { pageSize: PAGE_SIZE });
  const empty = (
    <EmptyState
      sticker="speech-balloon"
      title={t("No replies yet")}
      text={t("Comments on posts show here.")}
    />
  );
  return (
    <>
      <Loaded query={list} skeleton={<Skeletons count={3} className="h-32 rounded-card" />} empty={empty}>
        {(replies) =>
          replies.map((reply) => (
            <article key={reply.id} className="flex flex-col gap-2 rounded-card border border-line p-3">
              <PostSummary post={reply.post} className="rounded-thumb bg-surface p-2.5" />
              <p className="user-text px-1 text-lg">
                <LinkedText text={reply.content} />
              </p>
              <p className="px-1 text-sm text-muted">
                <TimeAgo time={reply.createdAt} />
              </p>
            </article>
          ))
        }
      </Loaded>
      <ShowMore list={list} />
    </>
  );
}

function Battles({ profile, isOwn }: TabProps) {
  const list = usePagedList("GET /api/battles", { query: { userId: profile.id } }, { pageSize: PAGE_SIZE });
  const empty = (
    <EmptyState
      className="col-span-full"
      sticker="trophy"
      title={t("No battles yet")}
      text={t("A record starts with one clip.")}
    >
      <ButtonLink to={newBattlePath({ invite: isOwn ? undefined : profile.username })}>
        {isOwn ? t("Start Your Battle") : t("Invite to a battle")}
      </ButtonLink>
    </EmptyState>
  );
  return (
    <>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(17rem,1fr))] gap-x-4 gap-y-6">
        <Loaded
          query={list}
          skeleton={<Skeletons count={4} className="aspect-[5/4] rounded-thumb" />}
          empty={empty}
        >
          {(battles) => battles.map((battle) => <BattleCard key={battle.id} battle={battle} />)}
        </Loaded>
      </div>
      <ShowMore list={list} />
    </>
  );
}

const PUBLIC_TABS = ["posts", "battles", "liked", "replies"] as const;
const LABELS = {
  posts: t("Posts"),
  battles: t("Battles"),
  liked: t("Liked"),
  replies: t("Replies"),
  saved: t("Saved|plural"),
};

export function ProfileTabs(props: TabProps) {
  const tabs = props.isOwn ? ([...PUBLIC_TABS, "saved"] as const) : PUBLIC_TABS;
  const [tab, setTab] = useUrlChoice<keyof typeof LABELS>("tab", tabs);
  return (
    <div className="flex min-w-0 flex-1 flex-col gap-4">
      <h2 className="sr-only">{LABELS[tab]}</h2>
      <Chips
        label={t("Show")}
        value={tab}
        options={tabs.map((value) => ({ value, label: LABELS[value] }))}
        onChange={setTab}
        className="max-sm:*:px-3"
      />
      {tab === "battles" && <Battles {...props} />}
      {tab === "replies" && <Replies {...props} />}
      {tab !== "battles" && tab !== "replies" && <Posts key={tab} list={tab} {...props} />}
    </div>
  );
}
