import { expect, test } from "vitest";
import { inLanguage } from "../../../server/platform/languages.ts";
import { intentOf } from "./commands.ts";

test.each([
  ["go home", "/"],
  ["  Go to my PROFILE. ", "/profile/current"],
  ["show me my friends", "/friends"],
  ["could you go to explore now", "/explore"],
  ["battles", "/battles"],
  ["to battles", "/battles"],
  ["create a post", "/create"],
  ["open the A.I. assistant", "/ai-assistant"],
])("%j goes to %s", (phrase, path) => {
  expect(intentOf(phrase)).toMatchObject({ kind: "go", path });
});

test.each([
  ["Search for the Windmill.", { kind: "search", query: "the windmill" }],
  ["search for go home", { kind: "search", query: "go home" }],
  ["search #fortnite", { kind: "search", query: "#fortnite" }],
  ["search forests", { kind: "search", query: "forests" }],
  ["search for", { kind: "search", query: "" }],
  ["Next, please", { kind: "next" }],
  ["like this", { kind: "like" }],
  ["mute", { kind: "mute" }],
  ["unmute", { kind: "unmute" }],
  ["vote for the left", { kind: "vote", side: "left" }],
  ["vote write", { kind: "vote", side: "right" }],
  ["Yes!", { kind: "yes" }],
  ["cancel", { kind: "no" }],
  ["stop listening", { kind: "stop" }],
])("%j means %j", (phrase, intent) => {
  expect(intentOf(phrase)).toEqual(intent);
});

test.each([
  "",
  "?!",
  "the",
  "go",
  "go to",
  "batt",
  "cargo homework",
  "go home or go to battles",
  "searching high and low",
  "what is it like",
  "when is the next battle",
  "don't vote left",
  "vote",
  "yes or no",
  "你好",
])("%j is left to the chat", (phrase) => {
  expect(intentOf(phrase)).toEqual({ kind: "chat" });
});

test.each([
  ["es", "inicio", { kind: "go", path: "/" }],
  ["es", "¿cómo inicio sesión?", { kind: "chat" }],
  ["es", "Siguiente, por favor", { kind: "next" }],
  ["es", "vota por el fuego por favor", { kind: "vote", side: "right" }],
  ["es", "Por favor, busca salsa", { kind: "search", query: "salsa" }],
  ["pt-BR", "início", { kind: "go", path: "/" }],
  ["pt-BR", "quando é o início da batalha?", { kind: "chat" }],
  ["pt-BR", "próximo, por favor", { kind: "next" }],
])("in %s, %j means %j", async (language, phrase, intent) => {
  // The phrases are worded as the module loads, so each language needs its own copy.
  const commands = await inLanguage(language, () => import(/* @vite-ignore */ `./commands.ts?${language}`));
  expect(commands.intentOf(phrase)).toMatchObject(intent);
});
