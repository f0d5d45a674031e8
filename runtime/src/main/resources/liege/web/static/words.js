// The reader's language and theme, and Liege's own text in that language.

/** @type {"en" | "es"} */
export const language = (localStorage.getItem("liege.language") ?? navigator.language).startsWith("es") ? "es" : "en";
document.documentElement.lang = language;

/** @type {Map<string, string>} */
const spanish = new Map();

/**
 * Reads the Spanish of a folder's scripts from its words-es.txt, one `English = Español` a line.
 * @param {string} script the address of any script in that folder
 */
export async function loadWords(script) {
  if (language === "es") {
    const text = await (await fetch(new URL("words-es.txt", script))).text();
    for (const [, english, translated] of text.matchAll(/^([^#].*?) = (.*)$/gm)) {
      spanish.set(english, translated);
    }
  }
}

/**
 * A text in the reader's language, with `{0}`, `{1}` and so on filled in.
 * @param {string} english
 * @param {(string | number)[]} values
 */
export function say(english, ...values) {
  return (spanish.get(english) ?? english).replace(/\{(\d)}/g, (blank, index) => String(values[index] ?? blank));
}

/** @param {"en" | "es"} chosen */
export function setLanguage(chosen) {
  localStorage.setItem("liege.language", chosen);
  location.reload();
}

export function isDark() {
  return document.documentElement.dataset.theme === "dark";
}

/** @param {boolean} dark */
export function setDark(dark) {
  localStorage.setItem("liege.theme", dark ? "dark" : "light");
  applyTheme();
}

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function applyTheme() {
  document.documentElement.dataset.theme =
    localStorage.getItem("liege.theme") ?? (systemIsDark.matches ? "dark" : "light");
}

systemIsDark.addEventListener("change", applyTheme);
applyTheme();
