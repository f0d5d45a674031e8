// The one dialog: beside the pointer on a laptop, and a sheet under the thumb on a phone.
import { html, nothing, render } from "../lit.js";
import { say } from "../words.js";
import { icon } from "./icons.js";
import { change, onChange, small, state } from "./state.js";

/**
 * @typedef {object} Dialog
 * @property {string} title
 * @property {() => unknown} body
 * @property {Spot2D} [near]
 * @property {boolean} [wide]
 * @property {() => boolean} [holds] it closes once this is false
 * @property {() => unknown} [closed]
 */

const MARGIN = 8;
const element = document.body.appendChild(document.createElement("dialog"));
element.setAttribute("aria-labelledby", "dialog-title");
/** @type {Dialog | undefined} */
let shown;

function paint() {
  if (shown?.holds?.() === false) {
    closeDialog();
  } else if (shown) {
    render(
      html`<header>
          <h2 id="dialog-title">${shown.title}</h2>
          <button class="plain" tabindex="-1" aria-label=${say("Close")} @click=${closeDialog}>${icon("close")}</button>
        </header>
        <div class="body" tabindex="-1">${shown.body()}</div>`,
      element,
    );
  }
}

/** Keeps it beside its point and within the window, whatever size it comes to have. */
function position() {
  const near = small.matches ? undefined : shown?.near;
  const { offsetWidth: width, offsetHeight: height } = element;
  element.style.margin = near ? "0" : "";
  element.style.left = near ? `${Math.max(MARGIN, Math.min(near.x + 14, innerWidth - width - MARGIN))}px` : "";
  element.style.top = near ? `${Math.max(MARGIN, Math.min(near.y - 20, innerHeight - height - MARGIN))}px` : "";
}

/** @param {Dialog} dialog */
export function openDialog(dialog) {
  closeDialog();
  shown = dialog;
  element.className = dialog.wide ? "wide" : dialog.near ? "near" : "";
  paint();
  element.showModal();
  position();
  /** @type {HTMLElement | null} */ (
    element.querySelector("[autofocus]") ??
      element.querySelector(state.touch ? ".body" : ".body :is(button, summary, a)")
  )?.focus({ preventScroll: true });
  change({ tip: undefined });
}

export function closeDialog() {
  const was = shown;
  shown = undefined;
  element.close();
  render(nothing, element);
  was?.closed?.();
}

export const hasDialog = () => Boolean(shown);

element.addEventListener("cancel", closeDialog);
element.addEventListener("click", (event) => event.target === element && closeDialog());
new ResizeObserver(position).observe(element);
onChange(paint);

/**
 * @param {string} title
 * @param {unknown} fields
 * @param {string} agree
 * @returns {Promise<FormData | undefined>} nothing if the player backs out
 */
export function askForm(title, fields, agree = say("OK")) {
  return new Promise((resolve) => {
    /** @param {SubmitEvent} event */
    const submit = (event) => {
      event.preventDefault();
      resolve(new FormData(/** @type {HTMLFormElement} */ (event.target)));
      closeDialog();
    };
    openDialog({
      title,
      closed: () => resolve(undefined),
      body: () =>
        html`<form @submit=${submit}>
          ${fields}
          <footer>
            <button type="button" @click=${closeDialog}>${say("Cancel")}</button>
            <button class="primary">${agree}</button>
          </footer>
        </form>`,
    });
  });
}

/** @param {Question} question */
export async function askText({ text, suggested, least, most }) {
  const number = least !== undefined;
  const field = html`<input
    name="answer"
    type=${number ? "number" : "text"}
    min=${least ?? nothing}
    max=${most ?? nothing}
    ?required=${number}
    value=${suggested}
    aria-label=${text}
    autocomplete="off"
    autofocus
    @focus=${(/** @type {{target: HTMLInputElement}} */ event) => state.touch || event.target.select()}
  />`;
  return (await askForm(text, field))?.get("answer")?.toString();
}

/**
 * @param {string} title
 * @param {{id: string, name: string}[]} things
 */
export async function askMany(title, things) {
  const boxes = things.map(
    ({ id, name }) => html`<label class="tick"><input type="checkbox" name="id" value=${id} />${name}</label>`,
  );
  return (await askForm(title, boxes))?.getAll("id").map(String);
}
