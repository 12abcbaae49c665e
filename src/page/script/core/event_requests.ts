// What the page and the core say to each other about an event. These types follow
// wasm/event_requests.cpp and app/open_event_json.cpp. A table is known by the key of its pairing.

export interface EventSettings {
  name: string;
  game: string;
  /** They serve until a round is paired. */
  rules: string;
  system: string;
  apart: string;
  teams: string;
  best: string;
  tieBreaks: string;
  /** The columns to publish, once the director has chosen. */
  shown?: string[];
}

/** Each of the last four is empty for the default. */
export interface SeasonSettings {
  name: string;
  awards: string;
  best: string;
  by: string;
  teams: string;
}

export interface SeasonAnswer {
  page: string;
  csv: string;
  columns: string[];
  games: string[];
  warnings: string[];
}

/** The events of a season. With a `game`, the other kinds are left out. */
export interface SeasonEvents {
  count: number;
  events: StoredEvent[];
  game: string;
}

/** The last four lists have an item for each stored report. */
export interface StoredEvent extends EventSettings {
  hasShown: boolean;
  entries: string;
  seen: string;
  keys: string[];
  reports: string[];
  sources: string[];
  doubts: string[];
}

/** A report that has not changed comes with no text. */
export interface EventTexts {
  name: string;
  entries: string;
  seen: string;
  reports: { key: string; text?: string; source?: string }[];
}

export type EventChange =
  | { change: "addEntrants"; list: string; kept: string[]; column?: string; value?: string }
  | {
      change: "editEntrant";
      entrant: string;
      newName?: string;
      columns: string[];
      values: string[];
    }
  | { change: "setAbsence"; entrant: string; round: number; isAbsent: boolean }
  | { change: "setWithdrawn"; entrant: string; isWithdrawn: boolean }
  | { change: "removeEntrant"; entrant: string }
  | { change: "rename"; newName: string }
  | { change: "pair"; thirdPlace: boolean; today: string }
  | { change: "redate"; date: string }
  | { change: "takeBack" }
  | { change: "addTable"; players: string[] }
  | { change: "removeTable"; table: string }
  | { change: "swap"; round: number; entrant: string; other: string }
  | {
      change: "result" | "ruling" | "appeal" | "clear";
      table: string;
      places: number[];
      reason?: string;
    }
  | { change: "record"; report: string; text: string }
  | {
      change: "bringIn";
      names: string[];
      texts: string[];
      seenElsewhere: string;
      pairingTimes?: number[];
    }
  | { change: "accept" | "setAside"; report: string }
  | { change: "place"; report: string; table: string; players: string[] };

/** What there is to tell of a change. Each has only the fields that concern it. */
export interface News {
  remarks?: string[];
  added?: number;
  listed?: string[];
  round?: number;
  outcome?: string;
  placed?: number;
  inDoubt?: number;
  overruled?: number;
  known?: number;
  ofOtherEvents?: number;
}

export interface Entrant {
  name: string;
  details: string[];
  joins: number;
  leaves: number | null;
  absences: number[];
  wasPaired: boolean;
  /** They have no game in the last round, and could be given one. */
  canBeSeated: boolean;
}

export interface Table {
  id: string;
  round: number;
  number: number;
  names: string[];
  sides: string[];
  /** By seat, from 1, with 0 for a player who did not come. It is empty until a result counts. */
  places: number[];
  outcome: string;
  why: string;
  ruling: string;
  appeal: string;
  /** The key of the report that has its moves. */
  sheet: string;
  isBlank: boolean;
  isBye: boolean;
  isOut: boolean;
  isInDoubt: boolean;
  isReplay: boolean;
  hasMoves: boolean;
  hasError: boolean;
  canSwap: boolean;
  canRecord: boolean;
  canClear: boolean;
}

export interface DoubtedReport {
  key: string;
  source: string;
  /** The table that it gives, or 0. */
  number: number;
  says: string;
  names: string[];
  isGame: boolean;
  /** It only casts doubt on its table's result. */
  isRemark: boolean;
  canAccept: boolean;
  canSetAside: boolean;
  /** The tables that it could be given to. */
  tables: string[];
}

export interface Doubt {
  code: string;
  message: string;
  table: string | null;
  /** Its two reports disagree, and the director is to choose one. */
  isChoice: boolean;
  isRepeat: boolean;
  /** Its table has a player who went out in an earlier round. */
  isKnockedOut: boolean;
  reports: DoubtedReport[];
}

export interface EventView {
  /** The day of its first round, as 2026-12-25, or empty. */
  date: string;
  lastRound: number;
  /** The first round that nobody has begun. */
  openRound: number;
  fullTable: number;
  columns: string[];
  affiliation: string;
  published: string[];
  usedTieBreaks: string[];
  entrants: Entrant[];
  tables: Table[];
  doubts: Doubt[];
  next: "entrants" | "results" | "pair" | "replay" | "over";
  hasThirdPlace: boolean;
  champion: string;
}

export interface Swap {
  name: string;
  table: string;
  /** Two names would meet again, and one alone would have a second bye. */
  repeats: string[][];
}
