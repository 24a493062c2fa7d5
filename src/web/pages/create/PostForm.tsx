// Steps 2 and 3: the form, and then the upload's progress.

import { useEffect, useRef, useState } from "react";
import { useSearchParams } from "react-router";
import type { Media } from "../../../contract/api/media.ts";
import type { Post } from "../../../contract/api/posts.ts";
import { cleanText } from "../../../contract/text.ts";
import { t } from "../../../contract/words.ts";
import { signInRequest, useMe, whenSignedIn } from "../../features/accounts/index.ts";
import { LazyAiAssist } from "../../features/assistant/index.ts";
import { MediaField, slotFor } from "../../features/media/index.ts";
import type { ContentType } from "../../features/posts/index.ts";
import {
  isSendingPost,
  PostCard,
  PostFields,
  queuedPost,
  shareError,
  slotNameFor,
  useDraft,
} from "../../features/posts/index.ts";
import { useHasUnfinishedClip } from "../../features/studio/index.ts";
import { ApiError } from "../../lib/api.ts";
import { IfOn } from "../../lib/features.tsx";
import { toast } from "../../lib/toast.ts";
import { Button, ButtonLink } from "../../ui/Button.tsx";
import { Form } from "../../ui/Field.tsx";
import { Sidebar } from "./Sidebar.tsx";
import { Steps } from "./Steps.tsx";
import { VideoField } from "./VideoField.tsx";

function SignInToUpload({ type }: { type: ContentType }) {
  return (
    <div className="flex flex-col items-center gap-3 rounded-thumb bg-surface p-5 text-center">
      <p className="text-muted">
        {t(
          "Join to add your {kind, select, video {video} image {photo} other {audio}}. What you write here is kept.",
          { kind: type.kind },
        )}
      </p>
      <Button onClick={() => signInRequest.set({ mode: "sign-up" })}>{t("Sign in or join")}</Button>
    </div>
  );
}

const SEEN_BY = {
  public: t("Everyone can see it."),
  friends: t("Your friends can see it."),
  private: t("Only you can see it."),
};

/** The post that went out though its reply was lost, perhaps to more people than its author now wants. */
function FirstTry({ post }: { post: Post }) {
  return (
    <section
      aria-label={t("Your first try")}
      className="flex flex-col gap-3 rounded-card border border-line p-4"
    >
      <p className="font-bold">{SEEN_BY[post.privacy]}</p>
      <PostCard post={post} place="dialog" />
    </section>
  );
}

export function PostForm({ type }: { type: ContentType }) {
  const me = useMe();
  const [search] = useSearchParams();
  const fields = useDraft(me?.id);
  const slotName = slotNameFor(type.kind);
  const { phase } = slotFor(me?.id, slotName).state.use();
  const hasFile = phase !== "empty" && phase !== "restoring";
  const isUnfinished = useHasUnfinishedClip(me?.id, slotName);
  const page = useRef<HTMLDivElement>(null);
  const [media, setMedia] = useState<Media | null>(null);
  const isSharing = queuedPost.use() !== null;
  const isSending = isSendingPost.use();
  const error = shareError.use();
  useEffect(() => () => shareError.set(null), []);

  function submit() {
    if (isUnfinished && !hasFile) {
      toast({ title: t("Finish your clip first, or discard it."), destructive: true });
      page.current?.scrollIntoView();
      return;
    }
    if (cleanText(fields.values.content) === "") {
      const description = hasFile
        ? t("Write a few words to go with your {kind, select, video {video} image {photo} other {audio}}.", {
            kind: type.kind,
          })
        : undefined;
      toast({ title: t("Please add some content to your post."), description, destructive: true });
      // On a phone, the box is a screen above the button.
      page.current?.querySelector<HTMLElement>("[name=content]")?.focus();
      return;
    }
    shareError.set(null);
    whenSignedIn(t("Join, and your post is shared straight away."), () =>
      queuedPost.set({ kind: hasFile ? type.kind : null }),
    );
  }

  return (
    <div ref={page} className="grid items-start gap-6 lg:grid-cols-[1fr_20rem] lg:gap-10">
      <Form onSubmit={submit} error={error} fields={Object.keys(fields.values)} className="min-w-0">
        {error instanceof ApiError && Boolean(error.first) && <FirstTry post={error.first as Post} />}
        <Steps current={isSharing ? 3 : 2} />
        {me === null && <SignInToUpload type={type} />}
        {me && type.kind === "video" && (
          <VideoField {...{ slotName, fields, hasFile, isSharing }} onChange={setMedia} />
        )}
        {me && type.kind !== "video" && (
          <MediaField
            label={type.kind === "image" ? t("Your photo") : t("Your audio")}
            slotName={slotName}
            kinds={[type.kind]}
            onChange={setMedia}
          />
        )}
        {!isSharing && (
          <IfOn feature="assistant">
            <LazyAiAssist fields={fields} mediaId={media?.id} />
          </IfOn>
        )}
        {isSharing ? (
          <div className="flex flex-col gap-2 rounded-card bg-surface p-4">
            <p className="user-text text-lg">{fields.values.content}</p>
            <p role="status" className="text-muted">
              {isSending
                ? t("Sharing your post.")
                : t("Your post goes out as soon as its file has arrived. You can look around meanwhile.")}
            </p>
          </div>
        ) : (
          <PostFields fields={fields} kind={type.kind} isDuet={search.has("duet")} />
        )}
        <div className="form-foot">
          {isSharing ? (
            <Button variant="soft" disabled={isSending} onClick={() => queuedPost.set(null)}>
              {t("Back")}
            </Button>
          ) : (
            <ButtonLink to="/create" variant="soft">
              {t("Back")}
            </ButtonLink>
          )}
          <Button type="submit" busy={isSharing} className="flex-1">
            {isSharing ? t("Sharing...") : t("Share")}
          </Button>
        </div>
      </Form>
      <Sidebar fields={fields} media={media} />
    </div>
  );
}
