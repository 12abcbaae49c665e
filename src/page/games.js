// The list of games, and the heading of the one on show.

import { shared } from "./data.js";
import { make, markCurrent, part } from "./dom.js";

const isNarrow = matchMedia("(max-width: 1100px)");

const gameLinks = shared.headlines.map(({ players, occasion, outcome }, index) => {
  const link = make("a", "", `${index + 1}. ${players}`);
  link.setAttribute("href", `#game=${index + 1}`);
  link.append(make("small", "", `${outcome} · ${occasion}`));
  return link;
});

/** @param {boolean} shown */
function showGameList(shown) {
  part("games").hidden = !shown;
  part("show-games").setAttribute("aria-expanded", String(shown));
}

export function setUpGameList() {
  for (const link of gameLinks) part("game-list").appendChild(make("li", "")).append(link);
  showGameList(gameLinks.length > 1 && !isNarrow.matches);
  part("show-games").addEventListener("click", () => showGameList(Boolean(part("games").hidden)));
  part("game-list").addEventListener("click", () => showGameList(!isNarrow.matches));
  const search = /** @type {HTMLInputElement} */ (part("search"));
  search.addEventListener("input", () => {
    const wanted = search.value.toLowerCase();
    for (const link of gameLinks) link.hidden = !link.textContent?.toLowerCase().includes(wanted);
  });
}

/** @param {number} index @param {import("./data.js").Game} game */
export function showHeading(index, game) {
  const { players, occasion, outcome } = shared.headlines[index];
  document.title = part("players").textContent = players;
  part("occasion").textContent = `${outcome} · ${occasion}`;
  part("seats").replaceChildren(...game.seats.map(([player, side, colour]) => {
    const item = make("li", "", player === side ? side : `${side}: ${player}`);
    item.insertBefore(make("span", "swatch"), item.firstChild).style.background = colour;
    return item;
  }));
  markCurrent(part("game-list"), gameLinks[index]);
}
