import { useMutation } from "@tanstack/react-query";
import { fireEvent, screen, waitFor } from "@testing-library/react";
import { expect, test } from "vitest";
import { api } from "../lib/api.ts";
import { useFields } from "../lib/fields.ts";
import { refuse, show } from "../testing/render.tsx";
import { Form, TextField } from "./Field.tsx";

function PostForm() {
  const fields = useFields({ content: "" });
  const share = useMutation({ mutationFn: () => api("POST /api/posts", { body: fields.values }) });
  return (
    <Form aria-label="Post" onSubmit={share.mutate} error={share.error} fields={["content"]}>
      <TextField {...fields.bind("content")} label="Caption" />
    </Form>
  );
}

const field = () => screen.getByLabelText("Caption");

function send(value) {
  fireEvent.change(field(), { target: { value } });
  fireEvent.submit(screen.getByRole("form"));
}

test("a refusal that names a field shows beside it, takes the focus, and keeps the text", async () => {
  show(<PostForm />, { replies: [refuse(400, { field: "content", message: "content: Too long." })] });
  send("A long story");
  await screen.findByText("Too long.");
  expect([field().getAttribute("aria-invalid"), field().value]).toEqual(["true", "A long story"]);
  await waitFor(() => expect(document.activeElement).toBe(field()));
});

test("any other refusal shows at the top", async () => {
  show(<PostForm />, { replies: [refuse(429, { message: "Slow down." })] });
  send("Again");
  expect((await screen.findByRole("alert")).textContent).toContain("Slow down.");
  expect(field().getAttribute("aria-invalid")).not.toBe("true");
});

test("a double tap sends one request", async () => {
  const sent = show(<PostForm />, { replies: [refuse(429, { message: "Slow down." })] });
  send("Twice");
  send("Twice");
  await screen.findByRole("alert");
  expect(sent).toHaveLength(1);
});

test("after a lost reply an edited try has the same key, and leads to what the first one made", async () => {
  const arrived = refuse(409, { code: "key_reused", message: "The first one arrived.", path: "/post/4" });
  const sent = show(<PostForm />, { replies: [new TypeError("offline"), arrived] });
  send("First");
  await screen.findByText(/couldn't reach the site/);
  send("Edited");
  expect((await screen.findByRole("link")).getAttribute("href")).toBe("/post/4");
  expect(sent.map(({ body }) => body.content)).toEqual(["First", "Edited"]);
  expect(Object.keys(sent[0].headers)).toHaveLength(2);
  expect(sent[1].headers).toEqual(sent[0].headers);
});
