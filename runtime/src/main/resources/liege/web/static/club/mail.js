// Where the links in a mail lead. Confirming takes a press, since mail filters open links by themselves.
import { html } from "../lit.js";
import { say } from "../words.js";
import { ask, button, Refusal, show } from "./frame.js";

/** @param {string[]} keys */
export async function open([id, key, wish]) {
  /** @param {string} text */
  const tell = (text) => show(say("E-mail"), () => html`<p class="panel">${text}</p>`);
  if (wish === "stop") {
    await ask(`api/games/${id}/stop`, { key, method: "POST" }).catch((failure) => {
      // Mail that has been stopped before, or whose game is gone, is stopped all the same.
      if (!(failure instanceof Refusal && [401, 404].includes(failure.status))) {
        throw failure;
      }
    });
    tell(say("No more notes will come about this game."));
    return;
  }
  const agree = async () => {
    await ask(`api/games/${id}/confirm`, { key, method: "POST" });
    tell(say("You will get a note whenever this game waits for you."));
  };
  show(
    say("E-mail"),
    () =>
      html`<section class="panel">
        <p>${say("Do you want a note whenever this game waits for you?")}</p>
        <p>${button(say("Yes, confirm my address"), agree)}</p>
      </section>`,
  );
}
