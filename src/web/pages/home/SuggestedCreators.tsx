import { useQuery } from "@tanstack/react-query";
import { t } from "../../../contract/words.ts";
import { PostLink, PostThumb } from "../../features/posts/index.ts";
import { SuggestedPeople } from "../../features/social/index.ts";
import { apiQuery } from "../../lib/queries.ts";
import { SidePanel } from "./SidePanel.tsx";

const SHOWN = 3;

function LatestPosts({ userId }: { userId: number }) {
  const { data = [] } = useQuery(
    apiQuery("GET /api/users/:id/posts", { params: { id: userId }, query: { limit: 10 } }),
  );
  const pictured = data.filter(({ media }) => media?.posterUrl).slice(0, SHOWN);
  if (pictured.length === 0) return null;
  return (
    <li className="mb-2 grid grid-cols-3 gap-1">
      {pictured.map((post) => (
        <PostLink key={post.id} post={post} className="aspect-[4/5] overflow-hidden rounded-thumb">
          <PostThumb post={post} />
        </PostLink>
      ))}
    </li>
  );
}

export function SuggestedCreators() {
  return (
    <SidePanel title={t("Suggested creators")} seeAll="/explore?tab=people">
      <SuggestedPeople limit={SHOWN} below={({ id }) => <LatestPosts userId={id} />} />
    </SidePanel>
  );
}
