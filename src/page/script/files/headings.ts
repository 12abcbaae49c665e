// The headings that Kavade knows. Files always have them in English, and people see them translated.

import { t, tc } from "../text";
import type { Option } from "../ui/widgets";

/** Any other heading is somebody's own, and stays as it is. */
export function columnTitle(heading: string): string {
  const titles: Record<string, string> = {
    Name: tc("a column", "Name"),
    "First name": tc("a column", "First name"),
    "Last name": tc("a column", "Last name"),
    Club: tc("a column", "Club"),
    School: tc("a column", "School"),
    Team: tc("a column", "Team"),
    House: tc("a column", "House"),
    Rating: tc("a column", "Rating"),
    Aliases: tc("a column", "Aliases"),
    Joins: tc("a column", "Joins"),
    Leaves: tc("a column", "Leaves"),
    Absent: tc("a column", "Absent"),
    Command: tc("a column", "Command"),
    Folder: tc("a column", "Folder"),
    Options: tc("a column", "Options"),
    Other: tc("a column", "Other"),
    Player1: tc("a column", "Player1"),
    Player2: tc("a column", "Player2"),
    Player3: tc("a column", "Player3"),
    Player4: tc("a column", "Player4"),
    Winner: tc("a column", "Winner"),
    Result: tc("a column", "Result"),
    Round: tc("a column", "Round"),
    Table: tc("a column", "Table"),
    Game: tc("a column", "Game"),
    Moves: tc("a column", "Moves"),
    Turn: tc("a column", "Turn"),
    Throw: tc("a column", "Throw"),
    Comment: tc("a column", "Comment"),
    Replay: tc("a column", "Replay"),
    System: tc("a column", "System"),
    Rules: tc("a column", "Rules"),
    Event: tc("a column", "Event"),
    Site: tc("a column", "Site"),
    Date: tc("a column", "Date"),
    Termination: tc("a column", "Termination"),
    Ruling: tc("a column", "Ruling"),
    Appeal: tc("a column", "Appeal"),
    Setup: tc("a column", "Setup"),
    Seed: tc("a column", "Seed"),
  };
  return Object.hasOwn(titles, heading) ? titles[heading] : heading;
}

/** The choices of a column by which to group the players. */
export function groupingOptions(columns: string[]): Option[] {
  return [
    ["", t("None")],
    ...columns.map((name): Option => [name, t("By {column}", { column: columnTitle(name) })]),
  ];
}
