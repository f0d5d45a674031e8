// A seat's standing answers.
import { html, nothing, repeat } from "../lit.js";
import { say } from "../words.js";
import { button, submitted } from "./frame.js";

/** @typedef {{question: string, prompt: string, answers: Record<string, string>}} Question */
/** @typedef {{question: string, action: string, until: string | null}} Answer */

/**
 * @param {Question[]} questions those that the seat has been asked
 * @param {Answer[]} answers
 * @param {(fields: object) => Promise<unknown>} stand
 */
export function standingAnswers(questions, answers, stand) {
  const asked = (/** @type {string} */ question) => questions.find((each) => each.question === question);
  const untilAsked = (/** @type {string} */ question) =>
    say("Until I am asked “{0}”", asked(question)?.prompt ?? question);

  /** @param {Answer} answer */
  const given = ({ question, action, until }) =>
    html`<li class="row">
      <span class="grow">
        ${asked(question)?.prompt ?? question} → <b>${asked(question)?.answers[action] ?? action}</b>
        <small>${until ? untilAsked(until) : say("Always")}</small>
      </span>
      ${button(say("Remove"), () => stand({ question }))}
    </li>`;

  /** @param {Question} open */
  const form = ({ question, prompt, answers: labels }) =>
    html`<li>
      <details>
        <summary class="question">${prompt}</summary>
        <form
          class="row"
          @submit=${submitted(({ action, until }) => stand({ question, action, until: until || null }))}
        >
          <select name="action" aria-label=${say("Answer")}>
            ${Object.entries(labels).map(([action, label]) => html`<option value=${action}>${label}</option>`)}
          </select>
          <select class="grow" name="until" aria-label=${say("For how long")}>
            <option value="">${say("Always")}</option>
            ${questions
              .filter((other) => other.question !== question)
              .map((other) => html`<option value=${other.question}>${untilAsked(other.question)}</option>`)}
          </select>
          <button>${say("Leave this answer")}</button>
        </form>
      </details>
    </li>`;

  const open = questions.filter(
    (each) => Object.keys(each.answers).length && !answers.some(({ question }) => question === each.question),
  );
  return html`<section class="panel" id="standing">
    <h2>${say("Standing answers")}</h2>
    <p>
      ${say("Save the others a wait: your answer is given at once, whatever you hold, and whichever names and numbers the question has next time.")}
    </p>
    <ul class="rows">
      ${answers.map(given)}${repeat(open, (each) => each.question, form)}
    </ul>
    ${
      open.length + answers.length
        ? nothing
        : html`<p class="quiet">
            ${say("A question shows here once you have been asked it, if it has a plain answer.")}
          </p>`
    }
  </section>`;
}
