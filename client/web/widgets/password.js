/** @import { Answer } from "../model/types.js" */
import { make, makeField, makeInput } from "../browser/dom.js";
import { recallPassword, rememberPassword } from "../browser/storage.js";
import { say } from "../words/say.js";
import { makeForm, openForm } from "./dialogs.js";

/**
 * Makes a room, a workshop or a puzzle, asking for the server's password if it turns out to need one.
 * @template Made
 * @param {(password?: string) => Promise<Answer<Made>>} create
 */
export async function withPassword(create) {
  let answer = await create(recallPassword());
  if (answer.refusal?.code !== "bad_password") return answer;

  const input = makeInput({
    type: "password",
    required: true,
    pattern: "[ -~]+",
    title: say("password.pattern"),
  });
  const about = make("p", "muted", say("password.about"));
  const closed = openForm(
    makeForm(say("password.title"), say("password.continue"), about, makeField(say("password.label"), input)),
    async () => {
      answer = await create(input.value.trim());
      if (answer.refusal?.code === "bad_password") return answer.refusal;
      if (answer.value) rememberPassword(input.value.trim());
      return null;
    },
  );
  input.focus();
  await closed;
  return answer;
}
