// A position as a PNG picture, since chat apps show no SVG.

import type { Board, Scene } from "../core/requests";
import { t } from "../text";

/** The picture is the board, with one line of words under it. */
export async function pictureOf(board: Board, scene: Scene): Promise<Blob> {
  const [width, margin, fontPixels] = [900, 16, 32];
  const height = Math.round((width * board.height) / board.width);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${board.width} ${board.height}" font-family="sans-serif">${board.background}${scene.figures}</svg>`;
  const image = Object.assign(new Image(), {
    src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
  });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), {
    width,
    height: height + fontPixels + 2 * margin,
  });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0);
  Object.assign(pen, {
    fillStyle: "black",
    font: `${fontPixels}px sans-serif`,
    textBaseline: "top",
  });
  pen.fillText(scene.status, margin, height + margin, width - 2 * margin);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) =>
      png ? resolve(png) : reject(new Error(t("This browser could not make the picture."))),
    ),
  );
}
