// Steps 2 and 3. They are one component, so that the upload carries on from the form into the confirmation.
import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { useNavigate } from "react-router";
import type { Media } from "../../../contract/api/media.ts";
import { cleanText } from "../../../contract/text.ts";
import { ApiError, api } from "../../lib/api.ts";
import { toast } from "../../lib/toast.ts";
import { Button, ButtonLink } from "../../ui/Button.tsx";
import { Form } from "../../ui/Field.tsx";
import { signInRequest, useMe, whenSignedIn } from "../accounts/session.ts";
import { AiAssist } from "../assistant/AiAssist.tsx";
import { MediaField } from "../media/MediaField.tsx";
import { clearSlots, slotFor } from "../media/slots.ts";
import { justPosted, reloadFeeds } from "../posts/cache.ts";
import { PostFields } from "../posts/forms/PostFields.tsx";
import type { ContentType } from "./content-types.ts";
import { discardDraft, useDraft } from "./draft.ts";
import { Sidebar } from "./Sidebar.tsx";
import { Steps } from "./Steps.tsx";

function SignInToUpload({ type }: { type: ContentType }) {
  return (
    <div className="flex flex-col items-center gap-3 rounded-thumb bg-surface p-5 text-center">
      <p className="text-muted">Join to add your {type.name}. What you write here is kept.</p>
      <Button onClick={() => signInRequest.set({ mode: "sign-up" })}>Sign in or join</Button>
    </div>
  );
}

export function PostForm({ type }: { type: ContentType }) {
  const me = useMe();
  const navigate = useNavigate();
  const fields = useDraft(me?.id);
  const slotName = `post:${type.kind}`;
  const { phase } = slotFor(me?.id, slotName).state.use();
  const hasFile = phase !== "empty" && phase !== "restoring";
  const page = useRef<HTMLDivElement>(null);
  const [media, setMedia] = useState<Media | null>(null);
  const [sharing, setSharing] = useState<"words" | "file" | null>(null);
  // Cancelling the file means going back to the form, not posting the words without it.
  if (sharing === "file" && !hasFile) setSharing(null);
  const isSharing = sharing !== null;

  const {
    mutate: share,
    error,
    isPending,
    isSuccess,
  } = useMutation({
    mutationFn: () =>
      api("POST /api/posts", {
        body: { ...fields.values, mediaId: media?.id, mediaType: media?.kind },
      }),
    onSuccess({ id }) {
      justPosted.set(id);
      reloadFeeds();
      toast({
        title: "Post created successfully!",
        description: "Your content has been shared with the community.",
      });
      navigate("/");
      discardDraft();
      clearSlots(slotName);
    },
    onError(failure) {
      setSharing(null);
      const description =
        failure instanceof ApiError && failure.status < 500
          ? failure.reason
          : "Something went wrong. Please try again.";
      toast({ title: "Failed to create post", description, destructive: true });
    },
  });

  // Sharing waits for the file to arrive, but not for it to be processed.
  const isDue = isSharing && !isPending && !isSuccess && (media !== null || sharing === "words");
  useEffect(() => {
    if (isDue) share();
  }, [isDue, share]);

  function submit() {
    if (cleanText(fields.values.content) === "") {
      const description = hasFile ? `Write a few words to go with your ${type.name}.` : undefined;
      toast({ title: "Please add some content to your post.", description, destructive: true });
      // On a phone, the box is a screen above the button.
      page.current?.querySelector<HTMLElement>("[name=content]")?.focus();
      return;
    }
    whenSignedIn("Join, and your post is shared straight away.", () =>
      setSharing(hasFile ? "file" : "words"),
    );
  }

  return (
    <div ref={page} className="grid items-start gap-6 lg:grid-cols-[1fr_20rem] lg:gap-10">
      <Form onSubmit={submit} error={error} fields={Object.keys(fields.values)} className="min-w-0">
        <Steps current={isSharing ? 3 : 2} />
        {me === null && <SignInToUpload type={type} />}
        {me && (
          <MediaField
            label={`Your ${type.name}`}
            slotName={slotName}
            kinds={[type.kind]}
            onChange={setMedia}
          />
        )}
        {!isSharing && <AiAssist fields={fields} />}
        {isSharing ? (
          <div className="flex flex-col gap-2 rounded-card bg-surface p-4">
            <p className="user-text text-lg">{fields.values.content}</p>
            <p role="status" className="text-muted">
              {isPending || isSuccess
                ? "Sharing your post."
                : "Your post goes out as soon as its file has arrived and can be used."}
            </p>
          </div>
        ) : (
          <PostFields fields={fields} isAudio={type.kind === "audio"} />
        )}
        <div className="flex gap-2">
          {isSharing ? (
            <Button variant="soft" disabled={isPending} onClick={() => setSharing(null)}>
              Back
            </Button>
          ) : (
            <ButtonLink to="/create" variant="soft">
              Back
            </ButtonLink>
          )}
          <Button type="submit" busy={isSharing} className="flex-1">
            {isSharing ? "Sharing..." : "Share"}
          </Button>
        </div>
      </Form>
      <Sidebar fields={fields} media={media} />
    </div>
  );
}
