// Positions chosen for printing.

import { makePicture } from "./board.js";
import { counted, make, makeAnswer, makeButton, part, showDialog, toast, watchButtons } from "./dom.js";
import { study } from "./study.js";

function addToHandout() {
  const { game, scene } = study;
  if (!game.board || !scene) return;
  const figure = make("figure", "", makePicture(game.board, scene), make("strong", "", scene.status),
    make("p", "", scene.comment), make("small", "", game.players));
  part("handout").append(figure);
  part("print-handout").hidden = false;
  toast(`The handout has ${counted(part("handout").children.length, "position")}.`);
}

function offerHandout() {
  const figures = [...part("handout").children];
  part("print-handout").hidden = figures.length === 0;
  showDialog(`A handout of ${counted(figures.length, "position")}`, makeAnswer("Print", () => print()),
    ...figures.map((figure, index) => makeButton(`Take out ${index + 1}: ${figure.querySelector("strong")?.textContent}`, () => {
      figure.remove();
      offerHandout();
    })));
}

export function setUpHandout() {
  part("print-handout").hidden = true;
  watchButtons({ "add-to-handout": addToHandout, "print-handout": offerHandout });
}
