import { useParams } from "react-router";
import { excerpt } from "../../../contract/text.ts";
import { t } from "../../../contract/words.ts";
import { isNotFound } from "../../lib/api.ts";
import { idInPath } from "../../lib/ids.ts";
import { noSuchPage, serverLoader } from "../../lib/loader.ts";
import { hiddenPosts, postQuery } from "../../lib/post-cache.ts";
import { useTitle } from "../../lib/title.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { NotFound } from "../../ui/NotFound.tsx";
import { EmptyState, Loaded, Skeleton } from "../../ui/States.tsx";
import { Comments, commentsQuery } from "../comments/index.ts";
import { PostCard } from "./card/PostCard.tsx";
import { usePost } from "./use-post.ts";
import { UNAVAILABLE } from "./wording.ts";

function Permalink({ id }: { id: number }) {
  const query = usePost(id);
  const isDeleted = hiddenPosts.use()[id] === "deleted";
  const isGone = isDeleted || isNotFound(query.error);
  useTitle(query.data && !isGone ? excerpt(query.data.content, 60) : t("Post"));

  if (isGone) {
    return (
      <EmptyState as="h1" sticker="locked" {...UNAVAILABLE}>
        <ButtonLink to="/">{t("Go home")}</ButtonLink>
      </EmptyState>
    );
  }
  return (
    <Loaded query={query} skeleton={<Skeleton className="h-96 rounded-card" />}>
      {(post) => (
        <>
          <h1 className="sr-only">{t("Post by {name}", { name: post.user.displayName })}</h1>
          <PostCard post={post} place="page" />
          <Card
            title={t("Comments")}
            aside={t("{comments, plural, one {# comment} other {# comments}}", { comments: post.comments })}
          >
            <Comments subject="post" id={id} className="min-h-24" />
          </Card>
        </>
      )}
    </Loaded>
  );
}

export function PostPage() {
  const id = idInPath(useParams().id);
  if (!id) return <NotFound />;
  return (
    <div className="page flex max-w-4xl flex-col gap-6 py-4 lg:py-7">
      <Permalink key={id} id={id} />
    </div>
  );
}

export const loader = serverLoader(async ({ queries, params }) => {
  const id = idInPath(params.id);
  if (!id) throw noSuchPage();
  await Promise.all([
    queries.fetchQuery(postQuery(id)),
    queries.prefetchInfiniteQuery(commentsQuery("post", id)),
  ]);
});
