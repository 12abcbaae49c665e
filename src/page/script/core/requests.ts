// The fields and the answer of each request to the core. They follow wasm/*requests.cpp, and the
// JSON of render/study_json.cpp and app/open_event_json.cpp.

import type { Wording } from "../text";
import type { EventChange, EventSettings, EventTexts, EventView, News } from "./event_requests";
import type { SeasonAnswer, SeasonEvents, SeasonSettings, StoredEvent } from "./event_requests";
import type { Swap } from "./event_requests";

export type Box = [x: number, y: number, width: number, height: number];

/** Elsewhere, a cell is an index into `cells`. The cell of a hand has no name. */
export interface Board {
  width: number;
  height: number;
  columns: number;
  background: string;
  cells: { name: string; box: Box }[];
}

export interface Headline {
  players: string;
  /** The players' names, by seat. A seat with none is left out. */
  names: string[];
  hasMoves: boolean;
  /** A hash of the rules, the start and the main line. */
  line: string;
  occasion: string;
  outcome: string;
  isPuzzle: boolean;
  hasResult: boolean;
  hasError: boolean;
  /** The game, its options and its first position. */
  start: string;
}

/** An error, with the step that it follows or stands in place of. */
export interface Fault {
  typed: string;
  message: string;
  after?: number;
  instead?: number;
}

/** Step 0 is the start, and the main line follows it. */
export interface Step {
  parent: number;
  text: string;
  seat: number;
  isThrow: boolean;
  sign: string;
  comments: string[];
  score: number | null;
  loss: number | null;
  /** Why an analysis has marked it. */
  reason: string;
  isBetter: boolean;
  /** The step of the outer line whose action it only repeats, or 0. */
  repeats: number;
  hasDiagram: boolean;
  /** It is a move, and there was another. */
  isChoice: boolean;
}

export interface Seat {
  player: string;
  side: string;
  colour: string;
  engine: number | null;
}

/** What a game has if its tags leave something to replay. */
export interface Replay {
  kind: string;
  name: string;
  rules: string;
  rulesInForce: string[];
  tags: Record<string, string>;
  seats: Seat[];
  mainEnd: number;
  /** Each is one turn in the list of moves. */
  rows: { depth: number; opensLine: boolean; number: string; first: number; end: number }[];
  steps: Step[];
  board: Board;
}

/** A legal action. */
export interface Choice {
  text: string;
  label: string;
  kind: "move" | "pass" | "throw";
  from?: number;
  to?: number;
  piece?: string;
}

export interface Scene {
  figures: string;
  /** The mover's pieces. One that shares its cell has a box of its own. */
  pieces: { cell: number; piece: string; box?: Box }[];
  focus: number;
  choices: Choice[];
  caption?: string;
  finish?: string;
  action?: string;
  label?: string;
  drawings: string[];
  complaint: string;
  status: string;
  note: string;
  engine: string;
  comment: string;
  position: string;
  seat: number;
  playing: number[];
  isOver: boolean;
  isRepeated: boolean;
}

export interface GameAtStep {
  text: string;
  step: number;
  /** It is copied from a real board, so that no seat is the engine's, whatever its name. */
  isRecorded?: boolean;
}

export interface Kind {
  id: string;
  name: string;
  summary: string;
  options: {
    name: string;
    meaning: string;
    usual: string;
    values: { value: string; meaning: string }[];
  }[];
}

export interface AnalysisSummary {
  certainty: string;
  players: { player: string; cost: number; luck: number | null; mistakes: number[] }[];
}

/** What a coach says of a costly play. `before` is the step at which it began. */
interface Coaching {
  before: number;
  text: string;
}

/** A report on each player of several games. A mistake's `game` is an index into the request's list. */
export interface Review {
  exact: boolean;
  players: {
    name: string;
    games: number;
    marks: Record<string, number>;
    lost: number;
    luck: number | null;
    reasons: { title: string; count: number }[];
    list: { game: number; step: number; turn: number; sign: string; loss: number; text: string }[];
  }[];
}

export interface TextPlace {
  line: number;
  column: number;
  typed: string;
}

export interface Repair extends TextPlace {
  mended: string;
  change: string;
  mendsAll: boolean;
}

export interface Finding extends TextPlace {
  sheet: number;
  code: string;
  message: string;
  isError: boolean;
  isDoubt: boolean;
  legal: string[];
  repairs: Repair[];
  game?: number;
  fault?: number;
}

export interface NamedText {
  name: string;
  text: string;
}

/** `game` and `rules` are for a sheet that gives none. */
export interface Sheets {
  texts: string[];
  names?: string[];
  game?: string;
  rules?: string;
}

type Request<Fields, Answer> = { fields: Fields; answer: Answer };
type Change<Fields = object> = Request<GameAtStep & Fields, GameAtStep>;

interface Requests {
  /** Sets the language of all later answers. */
  language: Request<{ code: string }, string>;
  translate: Request<Wording, string>;

  catalogue: Request<object, Kind[]>;
  headline: Request<{ text: string }, Headline>;
  open: Request<{ text: string }, Headline & Partial<Replay> & { faults: Fault[] }>;
  begin: Request<
    {
      game: string;
      rules?: string;
      date?: string;
      seed?: number;
      names?: string[];
      strength?: number;
      seat?: number;
    },
    GameAtStep
  >;
  retag: Request<{ text: string; names: string[]; values: string[] }, string>;
  /** The answer is JSON lines, as from `kavade explore --json`. */
  explore: Request<Sheets & { position: string }, string>;
  booklet: Request<Sheets, string>;
  /** `leftOut` names the tags that were taken out, in words. */
  publish: Request<{ texts: string[] }, { texts: string[]; leftOut: string }>;
  preview: Request<{ texts: string[] }, string>;

  scene: Request<GameAtStep & { hidesDrawings?: boolean }, Scene>;
  path: Request<GameAtStep, string>;
  judge: Request<GameAtStep & { moves: string }, { step: number | null; canTranspose: boolean }>;
  explain: Request<GameAtStep & { from: number; to: number; piece: string }, string>;
  try: Change<{ moves: string }>;
  /**
   * Adds the comments, marks and variations of an earlier text of the same game, and the details in
   * which that differs from its `origin`.
   */
  takeNotes: Change<{ earlier: string; origin: string }>;
  promote: Change;
  cut: Change;
  comment: Change<{ comment: string }>;
  sign: Change<{ sign: string }>;
  diagram: Change;
  /** With no colour, it takes every drawing away. */
  drawing: Change<{ colour?: string; from?: number; to?: number }>;

  awaited: Request<
    GameAtStep & { playsOn: boolean },
    "nothing" | "advance" | "shake" | "choice" | "decision"
  >;
  advance: Change<{ seed: number }>;
  play: Change<{ action: string }>;
  undo: Change;
  resign: Change<{ seat: number }>;
  draw: Change;

  hint: Request<GameAtStep, string>;
  cost: Request<GameAtStep & { onlyOfPeople: boolean }, string>;
  coach: Request<GameAtStep, Coaching | null>;
  /** Only `sumUp` can read a `review`. */
  analyse: Request<GameAtStep, { game: GameAtStep; summary: AnalysisSummary; review: string }>;
  sumUp: Request<{ reviews: string[] }, Review>;
  puzzles: Request<GameAtStep & { source: string }, string[]>;

  check: Request<
    Sheets,
    { findings: Finding[]; games: string[]; sheetsOfGames: number[]; summary: string }
  >;
  file: Request<
    { name: string; bytes: Uint8Array | string; isZip: boolean; isList: boolean },
    { texts: NamedText[]; remarks: string[]; isUndecodable: boolean }
  >;
  headColumns: Request<
    { text: string; isList: boolean; meanings: string[] },
    {
      text: string;
      headings: string[];
      examples: string[];
      meanings: string[];
      choices: string[];
      withNewHeadings: string;
      isSettled: boolean;
    }
  >;
  spareColumns: Request<{ text: string; isList: boolean }, string[]>;
  keepColumns: Request<{ text: string; kept: string[] }, string>;

  event: Request<StoredEvent, EventView>;
  changeEvent: Request<StoredEvent & EventChange, EventTexts & { news: News; view: EventView }>;
  swaps: Request<StoredEvent & { table: string; entrant: string }, Swap[]>;
  standings: Request<
    StoredEvent & { today: string },
    { round: number; page: string; csv: string; warnings: string[] }
  >;
  round: Request<StoredEvent & { round: number }, { page: string; games: string }>;
  season: Request<SeasonSettings & SeasonEvents & { today: string }, SeasonAnswer>;
  /** The entry list for a season's next event of the `game`, with the players' ratings. */
  nextEntrants: Request<SeasonEvents & { best: string }, { list: string; columns: string[] }>;
  exportEvent: Request<StoredEvent, string>;
  importEvents: Request<
    Sheets & { list: string; kept: string[]; name?: string; system?: string },
    (EventTexts & { settings: EventSettings })[]
  >;
}

export type RequestName = keyof Requests;
export type FieldsOf<Name extends RequestName> = Requests[Name]["fields"];
export type AnswerOf<Name extends RequestName> = Requests[Name]["answer"];
export type Ask = <Name extends RequestName>(name: Name, fields: FieldsOf<Name>) => AnswerOf<Name>;
