import { ArrowUp } from "lucide-react";
import { type FormEvent, useState } from "react";
import { t } from "../../../contract/words.ts";
import { IconButton } from "../../ui/Button.tsx";
import { useAssistant } from "./use-assistant.ts";

export function TypedCommand() {
  const [text, setText] = useState("");
  const assistant = useAssistant();

  async function onSubmit(event: FormEvent) {
    event.preventDefault();
    const phrase = text.trim();
    if (!phrase) return;
    setText("");
    const wasAnswered = await (await assistant())?.type(phrase);
    if (!wasAnswered) setText((since) => since || phrase);
  }

  return (
    <form className="flex gap-2" onSubmit={onSubmit}>
      <input
        aria-label={t("Type a command")}
        placeholder={t("Type a command")}
        enterKeyHint="go"
        autoComplete="off"
        dir="auto"
        required
        className="input"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <IconButton type="submit" icon={ArrowUp} label={t("Run command")} variant="solid" />
    </form>
  );
}
