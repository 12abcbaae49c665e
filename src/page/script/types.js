// The core's answers, as ../wasm/requests.cpp and render/study_json.cpp write them.
// A cell is a place in the board's `cells`.

/**
 * @typedef {[x: number, y: number, width: number, height: number]} Box
 * @typedef {{width: number, height: number, columns: number, background: string,
 *   cells: {name: string, box: Box}[]}} Board
 * @typedef {{players: string, occasion: string, outcome: string, isPuzzle: boolean}} Headline
 * @typedef {{typed: string, message: string, after?: number, instead?: number}} Fault
 *   An error, with the step that it follows or stands in place of.
 * @typedef {{parent: number, text: string, seat: number, isThrow: boolean, sign: string,
 *   comments: string[], score: number | null, loss: number | null, isBetter: boolean,
 *   children: number[], fault?: Fault}} Step
 *   Step 0 is the start, and the main line follows it. A step's first child continues its line.
 * @typedef {{depth: number, opensLine: boolean, number: string, first: number, end: number}} Row
 *   One turn in the list of moves.
 * @typedef {Headline & {text: string, faults: Fault[], board?: Board, kind: string, rules: string,
 *   hasResult: boolean, mainEnd: number, rows: Row[], steps: Step[],
 *   seats: {player: string, side: string, colour: string}[]}} Game
 * @typedef {{text: string, label: string, kind: "move" | "pass" | "throw", from?: number,
 *   to?: number, piece?: string}} Choice A legal action.
 * @typedef {{figures: string, tiers: {cell: number, piece: string, box: Box}[], occupied: number[],
 *   focus: number, choices: Choice[], caption?: string, action?: string, label?: string,
 *   status: string, note: string, engine: string, comment: string, position: string, seat: number, playing: number[],
 *   isRepeated: boolean}} Scene
 * @typedef {{text: string, step: number}} Change A game's new text, and the step to show in it.
 * @typedef {{id: string, name: string, summary: string, rules: string[],
 *   options: {name: string, meaning: string, values: string[], usual: string}[]}} Kind
 * @typedef {{line: number, column: number, typed: string}} TextPlace
 * @typedef {TextPlace & {mended: string, change: string, mendsAll: boolean}} Repair
 * @typedef {TextPlace & {sheet: number, number: number, isError: boolean, code: string,
 *   isDoubt: boolean, message: string, legal: string[], repairs: Repair[], game?: number, fault?: number}} Finding
 */

export {};
