import { expect, test } from "vitest";
import { faultOf } from "./catalogues.js";

const VOTES = "{name} has <b>{count, plural, one {# vote} other {# votes}}</b>";

test.each([
  [VOTES, "<b>{count, plural, =0 {Nenhum voto} one {# voto} other {# votos}}</b> para {name}", undefined],
  ["{count} left", "{count, plural, one {Falta #} other {Faltam #}}", undefined],
  [VOTES, undefined, "is missing"],
  [VOTES, "{name} tem {count} votos", "lacks <b>"],
  [VOTES, "{nome} tem <b>{count}</b>", "lacks {name}"],
  [VOTES, "d'{name} <b>{count}</b>", "lacks {name}"],
  ["Vote", "Vote em {name}", "has {name}, which the English doesn't"],
  [
    "{kind, select, video {A video} other {Audio}}",
    "{kind, select, vídeo {Um vídeo} other {Áudio}}",
    "lacks {kind}'s choice video",
  ],
  ["{n, plural, other {{who} won}}", "{n, plural, other {venceu}}", "lacks {who}"],
  [VOTES, "{name tem", expect.stringContaining("is malformed")],
])("%s as %s", (english, translation, fault) => {
  expect(faultOf(english, translation)).toEqual(fault);
});
