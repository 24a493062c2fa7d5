import { type SubmitEvent, useEffect, useState } from "react";
import { useSearchParams } from "react-router";
import { EMPTY_SEARCH } from "../../../contract/search.ts";
import { cleanLine } from "../../../contract/text.ts";
import { holdComposingEnter } from "../../lib/composing.ts";
import { refresh } from "../../lib/queries.ts";
import { toast } from "../../lib/toast.ts";
import { Button } from "../../ui/Button.tsx";
import { Segmented } from "../../ui/Choice.tsx";
import { SearchBox } from "../../ui/SearchBox.tsx";
import { useChoices } from "./use-choices.ts";

const TYPES = [
  { value: "posts", label: "Posts" },
  { value: "users", label: "Users" },
] as const;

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
    if (!term) return toast({ title: EMPTY_SEARCH, destructive: true });
    toast({ title: "Searching...", description: `Looking for ${type} matching.` });
    const isRepeat = term === q;
    if (isRepeat) refresh("/api/search");
    const kept = { ...(tab === "people" && { tab }), ...(mood !== "all" && { mood }) };
    setSearch({ q: term, ...kept }, { replace: isRepeat });
  }

  return (
    <form
      className="flex flex-1 basis-md flex-wrap items-center gap-2"
      onSubmit={submit}
      onKeyDown={holdComposingEnter}
    >
      <SearchBox
        label={`Search ${type}`}
        value={text}
        onChange={setText}
        className="flex-1 max-sm:basis-full"
      />
      <Segmented
        label="Search for"
        value={type}
        options={TYPES}
        onChange={(chosen) => setTab(chosen === "users" ? "people" : "posts")}
        className="max-sm:flex-1"
      />
      <Button type="submit" className="lg:h-10">
        Search
      </Button>
    </form>
  );
}
