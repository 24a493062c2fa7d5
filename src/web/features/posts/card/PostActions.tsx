import { clsx } from "clsx";
import { Bookmark, CircleDollarSign, type LucideIcon, MessageCircle, Share2, ThumbsUp } from "lucide-react";
import type { ComponentProps } from "react";
import type { Post } from "../../../../contract/api/posts.ts";
import { excerpt } from "../../../../contract/text.ts";
import { t } from "../../../../contract/words.ts";
import { formatCompact } from "../../../lib/format.ts";
import { postPath } from "../../../lib/paths.ts";
import { buttonClass } from "../../../ui/Button.tsx";
import { ShareMenu } from "../../messages/index.ts";
import { useTipDialog } from "../../tips/index.ts";
import { useCountShare, useLike, useSave } from "../marks.ts";

interface ActionProps extends ComponentProps<"button"> {
  icon: LucideIcon;
  label: string;
  count?: number;
  isOn?: boolean;
  /** Round, with its count below, for the side of the viewer. */
  stacked?: boolean;
}

function Action({ icon: Icon, label, count, isOn, stacked, ...props }: ActionProps) {
  const pill = buttonClass({
    variant: isOn ? "solid" : "soft",
    small: true,
    className: "px-2.5! last:ms-auto @sm:px-3!",
  });
  const disc = clsx(
    "grid size-12 place-items-center rounded-full text-xl transition short:size-10",
    isOn ? "bg-white text-ink" : "bg-ink/75",
  );
  return (
    <button
      type="button"
      aria-pressed={isOn}
      data-tip={label}
      className={stacked ? "flex flex-col items-center gap-1 rounded-thumb active:scale-95" : pill}
      {...props}
    >
      <span className={stacked ? disc : "text-base"}>
        <Icon className={clsx(isOn && "fill-current")} />
      </span>
      <span className="sr-only">{label} </span>
      {count !== undefined && (
        <span className={clsx("tabular-nums", stacked && "rounded-full bg-ink/75 px-2 text-xs font-bold")}>
          {formatCompact(count)}
        </span>
      )}
    </button>
  );
}

export function PostActions({
  post,
  stacked,
  onComments,
}: {
  post: Post;
  stacked?: boolean;
  onComments(): void;
}) {
  const toggleLike = useLike(post);
  const toggleSave = useSave(post);
  const countShare = useCountShare(post);
  const tip = useTipDialog(post.user, post.id);
  return (
    <div className={clsx("flex", stacked ? "flex-col gap-3 short:gap-1.5" : "flex-wrap gap-1.5 @sm:gap-2")}>
      <Action
        icon={ThumbsUp}
        label={t("Like")}
        count={post.likes}
        isOn={post.isLiked}
        stacked={stacked}
        onClick={toggleLike}
      />
      <Action
        icon={MessageCircle}
        label={t("Comments")}
        count={post.comments}
        stacked={stacked}
        onClick={onComments}
      />
      <ShareMenu
        trigger={<Action icon={Share2} label={t("Share")} count={post.shares} stacked={stacked} />}
        attachment={{ kind: "post", id: post.id }}
        title={excerpt(post.content, 60)}
        path={postPath(post)}
        onShared={countShare}
      />
      {tip.canTip && <Action icon={CircleDollarSign} label={t("Tip")} stacked={stacked} onClick={tip.open} />}
      {tip.dialog}
      <Action icon={Bookmark} label={t("Save")} isOn={post.isSaved} stacked={stacked} onClick={toggleSave} />
    </div>
  );
}
