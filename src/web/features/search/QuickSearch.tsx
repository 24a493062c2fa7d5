import { type KeyboardEvent, type SubmitEvent, useState } from "react";
import { useNavigate } from "react-router";
import { EMPTY_SEARCH } from "../../../contract/search.ts";
import { t, word } from "../../../contract/words.ts";
import { holdComposingEnter, isComposing } from "../../lib/composing.ts";
import { lazyNamed } from "../../lib/lazy.tsx";
import { searchPath } from "../../lib/paths.ts";
import { toast } from "../../lib/toast.ts";
import { SearchBox } from "../../ui/SearchBox.tsx";

const QuickResults = lazyNamed("QuickResults", () => import("./QuickResults.tsx"));

const ARROW_STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** Goes round the box and the links under it. */
function moveFocus(form: HTMLFormElement, step: number): void {
  const stops = [...form.querySelectorAll<HTMLElement>("input, a")];
  const current = stops.findIndex((stop) => stop.matches(":focus"));
  stops.at((current + step) % stops.length)?.focus();
}

/** The top bar's search. */
export function QuickSearch({ className }: { className: string }) {
  const navigate = useNavigate();
  const [text, setText] = useState("");
  const [isOpen, setOpen] = useState(false);
  const q = text.trim();

  function type(typed: string) {
    setText(typed);
    setOpen(true);
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (!q) return toast({ title: word(EMPTY_SEARCH), destructive: true });
    setText("");
    navigate(searchPath(q));
  }

  function steer(event: KeyboardEvent<HTMLFormElement>) {
    if (isComposing(event)) return holdComposingEnter(event);
    const { key, currentTarget: form } = event;
    const step = ARROW_STEPS[key];
    const isTyping = key.length === 1 || key === "Backspace";
    if (isTyping || key === "Escape") form.querySelector("input")?.focus();
    if (step) {
      event.preventDefault();
      setOpen(true);
      moveFocus(form, step);
    } else if (key === "Escape" && isOpen) {
      // The browser would also empty the box.
      event.preventDefault();
      setOpen(false);
    }
  }

  return (
    <search className={className}>
      <form
        className="relative"
        onSubmit={submit}
        onKeyDown={steer}
        onFocus={() => setOpen(true)}
        onBlur={({ currentTarget, relatedTarget }) => setOpen(currentTarget.contains(relatedTarget))}
      >
        <SearchBox label={t("Search creators, battles and posts")} value={text} onChange={type} />
        {isOpen && <QuickResults q={q} onChoose={() => setText("")} />}
      </form>
    </search>
  );
}
