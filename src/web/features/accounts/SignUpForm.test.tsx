import { fireEvent, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { useFields } from "../../lib/fields.ts";
import { refuse, show } from "../../testing/render.tsx";
import { NOTHING_TYPED } from "./account-form.ts";
import { SignUpForm } from "./SignUpForm.tsx";

const TYPED = {
  Name: "Ana Ruiz",
  Username: "ana",
  Email: "ana@example.com",
  Password: "correct horse battery",
  "Date of birth": "1995-04-02",
};

function SignUp() {
  const fields = useFields(NOTHING_TYPED);
  return <SignUpForm fields={fields} onArrival={() => {}} />;
}

const SITE = { publicUrl: "http://192.0.2.1", providers: [] };
const SUGGESTION = { "/api/auth/suggest-username?from=ana.ruiz92": { username: "ana.ruiz9217" } };
const showSignUp = (signUp, replies) =>
  show(<SignUp />, { data: { "/api/site": { ...SITE, signUp }, ...SUGGESTION }, replies });

test("the name and username follow the address until they are typed", async () => {
  showSignUp("open");
  const type = (label, value) => fireEvent.change(screen.getByLabelText(label), { target: { value } });
  type("Email", "ana.ruiz92+fan@example.com");
  await screen.findByDisplayValue("ana.ruiz9217");
  expect(screen.getByLabelText("Name").value).toBe("Ana Ruiz");
  type("Name", "Annie");
  type("Email", "bo@example.com");
  expect(screen.getByLabelText("Name").value).toBe("Annie");
});

test("a username that is taken is marked, and everything typed stays", async () => {
  showSignUp("open", [refuse(409, { field: "username", message: "That username is taken." })]);
  for (const [label, value] of Object.entries(TYPED))
    fireEvent.change(screen.getByLabelText(label), { target: { value } });
  fireEvent.click(screen.getByRole("button", { name: "Create account" }));
  await screen.findByText("That username is taken.");
  expect(screen.getByLabelText("Username").getAttribute("aria-invalid")).toBe("true");
  expect(Object.keys(TYPED).map((label) => screen.getByLabelText(label).value)).toEqual(Object.values(TYPED));
});

test("a site that admits by invitation shows no form to someone without one", () => {
  showSignUp("invitation");
  expect(screen.queryByRole("button")).toBeNull();
  expect(document.body.textContent).toContain("by invitation");
});
