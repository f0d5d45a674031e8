// Agreeing to end a game, or to move it to another version of its module.
import { html, nothing } from "../lit.js";
import { say } from "../words.js";
import { button, day } from "./frame.js";

/** @typedef {{number: string, hash: string}} Version */
/** @typedef {{number: number, seat: string, kind: string, to: Version | null, waiting: string[], state: string, time: number}} Proposal */
/** @typedef {(op: string, fields: object) => Promise<void>} Change */

/** After so many seconds, silence is consent to end the game. */
const ABANDONED = 14 * 24 * 3600;

/**
 * @param {Proposal} proposal
 * @param {import("./mine.js").Status} status
 * @param {Change} change
 */
export function openProposal({ number, seat, to, waiting, time }, { seats, seat: own }, change) {
  const answer = (/** @type {boolean} */ agree) => () => change("answer-proposal", { number, agree });
  const asked = waiting.includes(own ?? "");
  const overdue = !to && Date.now() / 1000 > time + ABANDONED;
  return html`<section class="panel" id="proposal">
    <h2>
      ${
        to
          ? say("{0} proposes to move the game to version {1}", seats[seat], to.number)
          : say("{0} proposes to end the game with no winner", seats[seat])
      }
    </h2>
    <p>
      ${say("Waiting for {0}", waiting.map((each) => seats[each]).join(", "))}.
      ${
        to
          ? say("The game is replayed under that version, which may change the position.")
          : say("From {0}, it can be ended without those who have not answered.", day(time + ABANDONED))
      }
    </p>
    <div class="row">
      ${asked || overdue ? button(asked ? say("Agree") : say("End the game"), answer(true)) : nothing}
      ${button(own === seat ? say("Withdraw") : say("Decline"), answer(false))}
    </div>
  </section>`;
}

/** @param {Proposal | null} last */
function outcome(last) {
  /** @type {Record<string, string | undefined>} */
  const words = {
    AGREED: last?.to ? say("The game has been moved.") : undefined,
    CHANGED: say("The game has been moved, and does not stand quite as it did. Look it over."),
    MISFIT: say("The game so far does not fit that version, so it stays as it was."),
    DECLINED: say("The last proposal was declined."),
  };
  return words[last?.state ?? ""];
}

/**
 * @param {{proposal: Proposal | null, version: string, versions: Version[]}} game
 * @param {Change} change
 */
export function propose({ proposal, version, versions }, change) {
  const to = (/** @type {string} */ target) => () => change("propose", { to: target });
  const told = outcome(proposal);
  return html`<section class="panel" id="propose">
    <h2>${say("If all agree")}</h2>
    ${told ? html`<p><b>${told}</b></p>` : nothing}
    <p>${say("This game is played with version {0}.", version)}</p>
    <div class="row">
      ${versions.map(({ number, hash }) =>
        button(
          number === version ? say("Move to the corrected {0}", number) : say("Move to version {0}", number),
          to(hash),
          say("The game is replayed under that version, which may change the position."),
        ),
      )}
      ${button(say("End with no winner"), to("end"), say("Propose to end the game with no winner?"))}
    </div>
  </section>`;
}
