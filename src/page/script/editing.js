// Comments, marks and changes to the side lines of the game that is being studied.

import { ask } from "./asking.js";
import { attempt, closeDialog, make, makeAnswer, makeButton, part, showDialog, watchButtons } from "./dom.js";
import { applyChange, study, studyEvents } from "./study.js";
import { lineStart, siblingsOf } from "./tree.js";

/** @param {string} request @param {...string} words */
function editGame(request, ...words) {
  applyChange(ask(request, study.game.text, study.step, ...words));
}

/** Each change is kept at once, so that no way of closing the dialog loses it. */
function annotateStep() {
  const signs = { "!!": "brilliant", "!": "good", "!?": "interesting", "?!": "doubtful", "?": "mistake", "??": "blunder" };
  const words = /** @type {HTMLTextAreaElement} */ (make("textarea", "", study.scene?.comment ?? ""));
  words.rows = 4;
  words.setAttribute("aria-label", "Comment");
  let isFirstChange = true;
  words.addEventListener("input", () => attempt(() => {
    applyChange(ask("comment", study.game.text, study.step, words.value), isFirstChange);
    isFirstChange = false;
  }));
  const buttons = Object.entries(study.step > 0 ? signs : {}).map(([sign, meaning]) => {
    const button = makeButton(sign, () => {
      editGame("sign", sign);
      markSigns();
    });
    button.setAttribute("aria-label", `${sign} ${meaning}`);
    button.title = meaning;
    return button;
  });
  const markSigns = () => {
    for (const button of buttons) button.setAttribute("aria-pressed", String(button.textContent === study.game.steps[study.step].sign));
  };
  markSigns();
  closeDialog();
  showDialog(study.scene?.caption ?? "The start", words, make("div", "bar", ...buttons));
}

function promoteLine() {
  const { game, step } = study;
  const [replaced] = siblingsOf(game, lineStart(game, step));
  if (!game.hasResult || lineStart(game, replaced) > 0) return editGame("promote");
  showDialog("Make this line the game?",
    make("p", "", `The moves that were played become a side line, and their result, ${game.outcome}, a comment.`),
    makeAnswer("Yes, promote it", () => editGame("promote")));
}

function showEditingTools() {
  const { game, step, earlier } = study;
  const isSound = game.faults.length === 0;
  part("annotate").hidden = !isSound;
  part("promote").hidden = part("cut").hidden = !isSound || lineStart(game, step) === 0;
  part("undo-edit").hidden = earlier.length === 0;
  part("mend").hidden = isSound;
  part("go-on").hidden = !isSound || !game.board || game.hasResult || game.isPuzzle;
}

export function setUpEditing() {
  studyEvents.addEventListener("step", showEditingTools);
  watchButtons({
    annotate: annotateStep,
    promote: promoteLine,
    cut: () => editGame("cut"),
    "undo-edit": () => study.earlier.splice(-1).forEach((change) => applyChange(change, false)),
  });
}
