// The rulebook and the charts.
import { html } from "../lit.js";
import { say } from "../words.js";
import { openDialog } from "./dialogs.js";
import { artAddress } from "./faces.js";
import { fetched } from "./host.js";
import { change, game } from "./state.js";

const CITATION = /\(§[ \u00a0]?(\d{1,4}(?:\.\d{1,4}){0,4})\)|§[ \u00a0]?(\d{1,4}(?:\.\d{1,4}){0,4})/;

/**
 * A text in which each rule that is cited leads to the book.
 * @param {string} text
 */
export function cited(text) {
  return game().rulebook
    ? text
        .split(CITATION)
        .map((part, index) =>
          index % 3 === 0 || !part
            ? part
            : html`<button class="rule" title=${say("Read rule {0}", part)} @click=${() => openRulebook(part)}>
                §${part}
              </button>`,
        )
    : text;
}

/** @type {{page: HTMLElement, sections: {id: string, title: string, level: number}[]} | undefined} */
let book;

/** The server's HTML has none of the author's own markup. It is parsed apart, so no picture loads before it is ours. */
async function readBook() {
  const { html: text, sections = [], problem } = await fetched("rulebook");
  const parsed = new DOMParser().parseFromString(text ?? "", "text/html").body;
  for (const image of parsed.querySelectorAll("img")) {
    image.loading = "lazy";
    image.src = `illustration?path=${encodeURIComponent(image.getAttribute("src") ?? "")}&${game().edition}`;
  }
  for (const named of parsed.querySelectorAll("[id]")) {
    named.id = `rule-${named.id}`;
  }
  const page = document.createElement("article");
  page.append(...parsed.childNodes, problem ?? "");
  page.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    event.preventDefault();
    turnTo(link?.getAttribute("href")?.slice(1) ?? "");
  });
  return /** @type {NonNullable<typeof book>} */ ({ page, sections });
}

/** @param {string} rule */
function turnTo(rule) {
  const found = rule ? document.getElementById(`rule-${rule}`) : null;
  if (found) {
    book?.page.querySelector(".found")?.classList.remove("found");
    found.classList.add("found");
    found.scrollIntoView({ block: found.matches("p, li") ? "center" : "start" });
  }
}

export async function openRulebook(rule = "") {
  const { page, sections } = (book ??= await readBook());
  openDialog({
    title: say("Rulebook"),
    wide: true,
    body: () =>
      html`<select
          aria-label=${say("Contents")}
          @change=${(/** @type {{target: HTMLSelectElement}} */ event) => turnTo(event.target.value)}
        >
          <option value="">${say("Contents")}</option>
          ${sections.map(({ id, title, level }) => html`<option value=${id}>${"\u2003".repeat(Math.max(0, level - 2))}${title}</option>`)}
        </select>
        <div class="pages" tabindex="0" autofocus>${page}</div>`,
  });
  turnTo(rule);
}

/** @param {Cell} [marked] where a roll was looked up */
export async function openCharts(marked) {
  const charts = /** @type {Chart[]} */ ((await fetched("charts")).charts);
  let shown = Math.max(
    0,
    charts.findIndex((chart) => chart.id === marked?.table),
  );
  openDialog({
    title: say("Charts"),
    wide: true,
    body: () =>
      html`<select
          aria-label=${say("Charts")}
          @change=${(/** @type {{target: HTMLSelectElement}} */ event) => {
            shown = event.target.selectedIndex;
            change();
          }}
        >
          ${charts.map((chart, index) => html`<option ?selected=${index === shown}>${chart.name}</option>`)}
        </select>
        <div class="pages" tabindex="0">
          ${chartOf(charts[shown], charts[shown].id === marked?.table ? marked : undefined)}
        </div>`,
  });
}

/**
 * @param {Chart} chart
 * @param {Cell} [marked]
 */
function chartOf({ id, name, text, art, pdf, rows, legend }, marked) {
  /**
   * @param {string} cell
   * @param {number} row
   * @param {number} column
   */
  const cellOf = (cell, row, column) => {
    const crossing = Number(row - 1 === marked?.row) + Number(column - 1 === marked?.column);
    const lit = ["", "beside", "found"][crossing];
    return row === 0 || column === 0 ? html`<th class=${lit}>${cell}</th>` : html`<td class=${lit}>${cell || "–"}</td>`;
  };
  return html`${
      art
        ? html`<img
            class="chart"
            src=${artAddress(art)}
            alt=${name}
            @click=${(/** @type {{target: Element}} */ event) => event.target.classList.toggle("whole")}
          />`
        : ""
    }
    ${pdf ? html`<a class="button" href="pdf?chart=${encodeURIComponent(id)}" download="${name}.pdf">${say("Download the PDF")}</a>` : ""}
    <p class="written">${text}</p>
    <table>
      ${rows.map(
        (cells, row) =>
          html`<tr>
            ${cells.map((cell, column) => cellOf(cell, row, column))}
          </tr>`,
      )}
    </table>
    ${legend.map((line) => html`<p class="quiet">${line}</p>`)}`;
}
