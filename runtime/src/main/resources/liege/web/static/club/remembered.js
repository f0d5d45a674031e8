// The games that this browser has been at. They are kept here alone, since the server has no accounts.

const GAMES = "liege.games";

/** @returns {string[]} the paths of their pages, the latest first */
export function remembered() {
  return localStorage.getItem(GAMES)?.split(" ").filter(Boolean) ?? [];
}

/** @param {string} path */
export function forget(path) {
  localStorage.setItem(
    GAMES,
    remembered()
      .filter((each) => each !== path)
      .join(" "),
  );
}

/** @param {string} path */
export function remember(path) {
  localStorage.setItem(GAMES, [...new Set([path, ...remembered()])].join(" "));
}
