// "Battle this": the camera, and then the few terms of an answer.
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useNavigate, useParams } from "react-router";
import type { Media } from "../../../../contract/api/media.ts";
import type { Post } from "../../../../contract/api/posts.ts";
import { defaultArena, fitsLimits } from "../../../../contract/arenas.ts";
import { ANSWER_TERMS, ANSWERS, BATTLE_LIMITS } from "../../../../contract/battles.ts";
import { t } from "../../../../contract/words.ts";
import { api, isNotFound } from "../../../lib/api.ts";
import { useFields } from "../../../lib/fields.ts";
import { formatDuration } from "../../../lib/format.ts";
import { idInPath } from "../../../lib/ids.ts";
import { battlePath, postPath } from "../../../lib/paths.ts";
import { useTitle } from "../../../lib/title.ts";
import { toast } from "../../../lib/toast.ts";
import { Button, ButtonLink } from "../../../ui/Button.tsx";
import { Form, TextField } from "../../../ui/Field.tsx";
import { NotFound } from "../../../ui/NotFound.tsx";
import { EmptyState, Loaded, Skeleton } from "../../../ui/States.tsx";
import { signInRequest, useMe } from "../../accounts/index.ts";
import { ArenaField, useArenaOf, useOpenArenas } from "../../arenas/index.ts";
import { clearSlots, Preview } from "../../media/index.ts";
import { UNAVAILABLE, usePost } from "../../posts/index.ts";
import { ClipField } from "../../studio/index.ts";
import { isolated } from "../names.ts";

function AnswerForm({ post, original }: { post: Post; original: Media }) {
  const arenaOf = useArenaOf();
  const me = useMe();
  const navigate = useNavigate();
  const [clip, setClip] = useState<Media | null>(null);
  const seconds = original.durationSeconds ?? 0;
  const usual = defaultArena(useOpenArenas(), seconds);
  const { values, set, bind } = useFields({ arena: usual?.slug ?? "", title: "" });
  const name = isolated(post.user.displayName);
  const slotName = `answer:${post.id}`;
  const send = useMutation({
    mutationFn: () =>
      api("POST /api/posts/:id/battle", {
        params: { id: post.id },
        body: { ...values, mediaId: clip?.id ?? 0 },
      }),
    async onSuccess(battle) {
      toast({ title: t("Answer sent"), description: t("You will hear when {name} decides.", { name }) });
      clearSlots(slotName);
      await navigate(battlePath(battle), { replace: true });
    },
  });

  return (
    <div className="grid items-start gap-6 lg:grid-cols-[3fr_2fr] lg:gap-10">
      <Form onSubmit={send.mutate} error={send.error} fields={["arena", "title"]} className="min-w-0">
        <h1 className="display text-d2 wrap-anywhere lg:text-d3">{t("Battle {name}", { name })}</h1>
        <p className="text-muted">
          {t(
            "They have {days, plural, one {# day} other {# days}} to take it up. Your clip stays sealed until then, and voting runs for {duration}.",
            { days: ANSWERS.waitDays, duration: formatDuration(ANSWER_TERMS.roundSeconds) },
          )}
        </p>
        {me === null && (
          <Button onClick={() => signInRequest.set({ mode: "sign-up" })}>{t("Sign in or join")}</Button>
        )}
        {me && (
          <ClipField
            opensCamera
            slotName={slotName}
            kinds={["video"]}
            label={t("Your clip")}
            maxSeconds={arenaOf(values.arena).maxSeconds}
            onChange={setClip}
          />
        )}
        <ArenaField
          value={values.arena}
          onChange={({ slug }) => set({ arena: slug })}
          offers={(arena) => fitsLimits(arena, seconds)}
          hint={!usual && t("No open arena takes a clip as long as theirs.")}
        />
        <TextField
          {...bind("title")}
          label={t("Title (optional)")}
          limit={BATTLE_LIMITS.titleLength}
          autoComplete="off"
        />
        <Button type="submit" busy={send.isPending} disabled={!clip}>
          {t("Send your answer")}
        </Button>
      </Form>
      <section aria-label={t("The clip to beat")} className="flex min-w-0 flex-col gap-2">
        <h2 className="text-lg font-extrabold">{t("The clip to beat")}</h2>
        <Preview media={original} />
        <p className="user-text text-muted">{post.content}</p>
      </section>
    </div>
  );
}

function Answering({ id }: { id: number }) {
  const query = usePost(id);
  if (isNotFound(query.error)) return <EmptyState as="h1" sticker="balloon" {...UNAVAILABLE} />;
  return (
    <Loaded query={query} skeleton={<Skeleton className="h-96 rounded-card" />}>
      {(post) =>
        post.mayAnswer && post.media ? (
          <AnswerForm post={post} original={post.media} />
        ) : (
          <EmptyState
            as="h1"
            sticker="locked"
            title={t("You can't answer this post")}
            text={t("Only someone else's public clip can be answered, and its author chooses by whom.")}
          >
            <ButtonLink to={postPath(post)}>{t("Back to the post")}</ButtonLink>
          </EmptyState>
        )
      }
    </Loaded>
  );
}

export function AnswerPage() {
  useTitle(t("Battle this"));
  const id = idInPath(useParams().id);
  if (!id) return <NotFound />;
  return (
    <div className="page max-w-5xl py-4 lg:py-7">
      <Answering key={id} id={id} />
    </div>
  );
}
