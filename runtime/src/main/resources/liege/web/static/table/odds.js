// What will come of an action, and the parts of a number.
import { html } from "../lit.js";
import { say } from "../words.js";
import { cited } from "./reading.js";
import { sentence } from "./state.js";

/**
 * Only what is certain or impossible reads as 100% or 0%.
 * @param {number} chance
 */
function percent(chance) {
  const whole = Math.round(100 * chance);
  return whole === 0 && chance > 0 ? "<1%" : whole === 100 && chance < 1 ? ">99%" : `${whole}%`;
}

/** @param {NumberPart[] | undefined} parts */
export const partsOf = (parts) =>
  parts?.length
    ? html`<ul class="parts">
        ${parts.map(({ name, by }) => html`<li><b>${by < 0 ? "−" : "+"}${Math.abs(by)}</b> ${name}</li>`)}
      </ul>`
    : "";

/** @param {Choice} choice */
export const outlook = (choice) =>
  choice.preview?.remarks.length
    ? html`<div class="outlook">
        ${choice.preview.remarks.map(
          ({ text, parts, chance }) =>
            html`<div>
                ${chance === undefined ? "" : html`<progress value=${chance} aria-hidden="true"></progress><b class="chance">${percent(chance)}</b>`}
                <span>${sentence(text)}</span>
              </div>
              ${partsOf(parts)}`,
        )}
      </div>`
    : "";

/** @param {Withheld} use */
export const withheld = (use) =>
  html`<p class="withheld"><b>${say("{0}: not now", sentence(use.label))}</b><br />${cited(sentence(use.reason))}</p>`;
