import { ArrowRight } from "lucide-react";
import { type SubmitEvent, useEffect, useState } from "react";
import { useSearchParams } from "react-router";
import { EMPTY_SEARCH } from "../../../contract/search.ts";
import { cleanLine } from "../../../contract/text.ts";
import { t, word } from "../../../contract/words.ts";
import { holdComposingEnter } from "../../lib/composing.ts";
import { invalidate } from "../../lib/queries.ts";
import { toast } from "../../lib/toast.ts";
import { Button } from "../../ui/Button.tsx";
import { SearchBox } from "../../ui/SearchBox.tsx";
import { useChoices } from "./use-choices.ts";

export function SearchForm() {
  const { q, tag, tab, setTab, mood } = useChoices();
  const [, setSearch] = useSearchParams();
  const asked = q || (tag && `#${tag}`);
  const [text, setText] = useState(asked);
  useEffect(() => setText(asked), [asked]);
  const type = tab === "people" ? "users" : "posts";

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const term = cleanLine(text);
    if (!term) return toast({ title: word(EMPTY_SEARCH), destructive: true });
    toast({
      title: t("Searching..."),
      description:
        type === "users"
          ? t("Looking for users matching “{term}”.", { term })
          : t("Looking for posts matching “{term}”.", { term }),
    });
    const isRepeat = term === q;
    if (isRepeat) invalidate(["posts", "people", "battles"]);
    const kept = { ...(tab === "people" && { tab }), ...(mood !== "all" && { mood }) };
    setSearch({ q: term, ...kept }, { replace: isRepeat });
  }

  return (
    <form
      className="flex min-w-0 flex-1 basis-80 items-center gap-2"
      onSubmit={submit}
      onKeyDown={holdComposingEnter}
    >
      <SearchBox
        label={type === "users" ? t("Search users") : t("Search posts")}
        value={text}
        onChange={setText}
        className="flex-1"
      />
      <select
        aria-label={t("Search for")}
        className="h-11 rounded-full bg-surface ps-4 text-lg font-bold lg:h-10 lg:text-base"
        value={type}
        onChange={({ target }) => setTab(target.value === "users" ? "people" : "posts")}
      >
        <option value="posts">{t("Posts")}</option>
        <option value="users">{t("Users")}</option>
      </select>
      <Button type="submit" className="max-sm:w-11 max-sm:px-0 lg:h-10">
        <ArrowRight className="text-lg sm:hidden" />
        <span className="max-sm:sr-only">{t("Search")}</span>
      </Button>
    </form>
  );
}
