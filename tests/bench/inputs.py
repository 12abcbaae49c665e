"""How a director's files are read: 10,000 random events, and tables of growing length."""

import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import openpyxl

from measuring import KAVADE, best_times, generate, time_and_memory

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
from school_chat import SchoolDay  # noqa: E402
from untidy import Typist, judge_events  # noqa: E402


def table_of(rows, ending, tables=50):
    cells = [["Game", "Round", "Player1", "Player2", "Result"]] + [
        ["Teen Goti", row // tables + 1, f"North {row % tables}", f"River {row % tables}", "1-0"]
        for row in range(rows)]
    path = Path(f"table{ending}")
    if ending == ".csv":
        path.write_text("".join(",".join(map(str, row)) + "\n" for row in cells))
        return path
    book = openpyxl.Workbook(write_only=True)
    tab = book.create_sheet()
    for row in cells:
        tab.append(row)
    book.save(path)
    return path


def list_in_groups(groups):
    rows = [f"{school} {number},Group {(2 * number + side) % groups}\n"
            for number in range(1000) for side, school in enumerate(["North", "River"])]
    Path("list.csv").write_text("Name,Group\n" + "".join(rows))
    return "--entries", "list.csv", "--by", "Group"


def measure_school_days():
    messages = doubts = wrong = missed = 0
    for seed in range(200):
        day = SchoolDay(seed)
        table = day.standings()
        messages, doubts = messages + day.messages, doubts + len(table["doubts"])
        wrong += {row["name"]: row["points"] for row in table["players"]} != day.points
        day = SchoolDay(seed, has_correction=True)
        missed += day.corrected_line not in [doubt["line"] for doubt in day.standings()["doubts"]]
    print(f"200 school days: {doubts} doubts in {messages} messages, and {wrong} wrong tables; "
          f"{missed} of 200 corrections are missed")


def measure_chat_speed():
    with open("long-chat.txt", "w") as chat:
        for seed in range(0, 8000, 4):
            typist = Typist(seed)
            typist.as_chat()
            chat.write("\n".join(typist.lines) + "\n")
    generate("singhasan", 8_000_000)
    files = ["long-chat.txt", "singhasan.kgn"]
    times = best_times(*([KAVADE, "validate", "--jobs", 1, file] for file in files))
    chat_rate, kgn_rate = (Path(file).stat().st_size / time for file, time in zip(files, times))
    print(f"validate reads {chat_rate / 1e6:.1f} MB of chat a second; a byte of it costs "
          f"{kgn_rate / chat_rate:.0f} times a byte of tidy KGN (target 25)")


def main():
    measure_chat_speed()
    measure_school_days()
    with ProcessPoolExecutor() as pool:
        tallies = list(pool.map(judge_events, [range(first, 10_000, 5) for first in range(5)],
                                [Path.cwd()] * 5))
    silent = [seed for tally in tallies for seed in tally.silent]
    doubted = [seed for tally in tallies for seed in tally.tidy_with_doubt]
    print(f"10,000 events: {sum(tally.right for tally in tallies)} right, "
          f"{sum(tally.reported for tally in tallies)} reported at the cause, "
          f"{sum(len(tally.elsewhere) for tally in tallies)} stopped at another line, "
          f"{len(silent)} wrong with exit 0 {silent[:10]}")
    print(f"{sum(tally.tidy for tally in tallies)} tidy ones: {len(doubted)} with a doubt "
          f"{doubted[:10]}")
    table = table_of(100_000, ".csv", 1000)
    (few, few_peak), (many, many_peak) = (
        time_and_memory("standings", table, *list_in_groups(groups)) for groups in (50, 500))
    print(f"standings of 100,000 rows, in 50 to 500 groups: {many / few:.1f} times as long, "
          f"{few_peak:.0f} MB then {many_peak:.0f} MB")
    for ending in (".csv", ".xlsx"):
        (small, small_peak), (large, large_peak) = (
            time_and_memory("standings", table_of(rows, ending)) for rows in (10_000, 100_000))
        print(f"standings, {ending} of 10,000 to 100,000 rows: {large / small:.1f} times as long "
              f"({large:.1f} s), {small_peak:.0f} MB then {large_peak:.0f} MB")


main()
