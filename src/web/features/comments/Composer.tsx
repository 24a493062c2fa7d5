import { useMutation } from "@tanstack/react-query";
import { Send, X } from "lucide-react";
import { useEffect, useRef } from "react";
import type { Comment } from "../../../contract/api/comments.ts";
import { COMMENT_LENGTH } from "../../../contract/comments.ts";
import { cleanText } from "../../../contract/text.ts";
import { t } from "../../../contract/words.ts";
import { ApiError, hasCode } from "../../lib/api.ts";
import { toast } from "../../lib/toast.ts";
import { IconButton } from "../../ui/Button.tsx";
import { CharacterCount, Form } from "../../ui/Field.tsx";
import { whenSignedIn } from "../accounts/index.ts";
import { useUnsentComment } from "./unsent.ts";

/** The count appears once the text is this near the limit. */
const COUNT_FROM = COMMENT_LENGTH - 60;

interface ComposerProps {
  listPath: string;
  answering: Comment | null;
  onStopAnswering(): void;
  send(content: string): Promise<unknown>;
  className: string;
}

export function Composer({ listPath, answering, onStopAnswering, send, className }: ComposerProps) {
  const input = useRef<HTMLInputElement>(null);
  const { text, setText, forget } = useUnsentComment(listPath);
  const post = useMutation({
    mutationFn: send,
    onSuccess(_comment, sent) {
      forget(sent);
      onStopAnswering();
      toast({ title: t("Comment added"), description: t("Your comment has been posted successfully.") });
    },
    onError(error) {
      if (hasCode(error, "key_reused")) return;
      const cause = error instanceof ApiError && error.status < 500 ? `${error.reason} ` : "";
      toast({
        title: t("Error"),
        description: cause + t("Failed to post comment. Please try again."),
        destructive: true,
      });
    },
  });
  const canSend = cleanText(text) !== "" && !post.isPending;

  useEffect(() => {
    if (answering) input.current?.focus();
  }, [answering]);

  function submit() {
    if (canSend) whenSignedIn(t("Join, and your comment is posted straight away."), () => post.mutate(text));
  }

  return (
    <Form
      error={hasCode(post.error, "key_reused") ? post.error : null}
      className={`gap-1! ${className}`}
      onSubmit={submit}
    >
      {answering && (
        <p className="flex items-center gap-1 text-sm text-muted">
          <span className="truncate">
            {t("Replying to @{username}", { username: answering.user.username })}
          </span>
          <IconButton icon={X} label={t("Stop replying")} variant="plain" small onClick={onStopAnswering} />
        </p>
      )}
      <div className="flex items-center gap-2">
        <input
          ref={input}
          data-comment-box
          aria-label={t("Add a comment")}
          placeholder={t("Add a comment")}
          dir="auto"
          enterKeyHint="send"
          className="input rounded-full"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        {text.length > COUNT_FROM && <CharacterCount text={text} limit={COMMENT_LENGTH} />}
        <IconButton
          type="submit"
          icon={Send}
          label={t("Send comment")}
          variant="solid"
          aria-disabled={!canSend}
        />
      </div>
    </Form>
  );
}
