#include "tests/support/typist.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rules/catalogue.hpp"
#include "tests/support/records.hpp"
#include "tests/support/variants.hpp"

namespace kavade::test {
namespace {

using Fields = std::vector<std::pair<std::string, std::string>>;

std::string as_cell(const std::string& text, char separator) {
  const bool needs_quotes =
      text.find_first_of(std::string{'"', '\n', separator}) != std::string::npos;
  return needs_quotes ? "\"" + replaced(text, "\"", "\"\"") + "\"" : text;
}

class Typist {
 public:
  Typist(bool is_untidy, Random& random) : is_untidy_(is_untidy), random_(random) {}

  std::string type(Habit habit, const std::vector<Sheet>& sheets) {
    if (habit >= Habit::row_a_game) return table(sheets, habit == Habit::row_a_turn);
    std::string out;
    for (const Sheet& sheet : sheets) {
      out += habit == Habit::kgn || habit == Habit::column ? kgn(sheet)
                                                           : headed(sheet, habit == Habit::chat);
    }
    if (habit != Habit::column) return out;
    std::string column;
    out.pop_back();
    for (const std::string_view line : split(out, '\n'))
      column += (line.empty() ? "\"\"" : as_cell(std::string(line), ',')) + "\n";
    return column;
  }

 private:
  /// The first is the tidy one.
  std::string any(const std::vector<std::string>& ways) {
    return ways[is_untidy_ ? random_.below(ways.size()) : 0];
  }
  bool sometimes() { return is_untidy_ && random_.below(4) == 0; }

  std::string in_own_digits(const std::string& text) {
    static const std::array<std::string, 3> zeros{"0", "೦", "०"};
    std::string out;
    for (const char c : text) {
      std::string digit = zeros[script_];
      digit.back() = static_cast<char>(digit.back() + (c - '0'));
      out += is_digit(c) ? digit : std::string(1, c);
      if (has_invisibles_ && c > 0 && random_.below(6) == 0)
        out += any({"\u200E", "\u2060", "\u00AD", "\u200C"});
    }
    return out;
  }

  Fields fields_of(const Sheet& sheet, bool by_colour) {
    Fields fields{{"Game", std::string(sheet.game->name)}, {"Rules", sheet.rules}};
    for (size_t seat = 0; seat < sheet.players.size(); ++seat) {
      fields.emplace_back(by_colour && !sheet.game->colours[0].empty()
                              ? std::string(sheet.game->colours[seat])
                              : "Player" + player_gap_ + std::to_string(seat + 1),
                          sheet.players[seat]);
    }
    if (!sheet.termination.empty()) fields.emplace_back("Termination", sheet.termination);
    return fields;
  }

  std::string move_text(const Sheet::Step& step) {
    std::string text = step.text;
    if (names_origins_ && !step.origin.empty() && text[1] != '^')
      text.insert(1, step.origin + (text[1] == 'x' ? "" : "-"));
    return text;
  }

  std::string turn_text(const std::vector<Sheet::Step>& turn) {
    std::string out;
    for (size_t i = 0; i < turn.size(); ++i) {
      const bool is_last = i + 1 == turn.size();
      if (!turn[i].is_throw()) {
        out +=
            move_text(turn[i]) + (has_stops_ ? (is_last ? "." : ",") : "") + (is_last ? "" : " ");
      } else {
        out += turn[i].text.substr(0, turn[i].text.size() - 1);
        out += !is_last && turn[i + 1].is_throw() ? joint_ : colon_ + " ";
      }
    }
    return out;
  }

  std::vector<std::string> move_lines(const Sheet& sheet) {
    std::vector<std::string> lines;
    for (const auto& turn : sheet.turns) {
      const std::string number =
          number_sign_ == "none" ? "" : std::to_string(lines.size() + 1) + number_sign_ + " ";
      lines.push_back(in_own_digits(number + turn_text(turn)));
    }
    return lines;
  }

  std::string result_of(const Sheet& sheet) {
    if (sheet.result != "1-0" && sheet.result != "0-1") return sheet.result;
    const size_t winner = sheet.result == "1-0" ? 0 : 1;
    return any({sheet.result, in_own_digits(replaced(sheet.result, "-", ":")),
                sheet.players[winner] + " won",
                sheet.game->seat_name(static_cast<int>(winner)) + " wins."});
  }

  std::string kgn(const Sheet& sheet) {
    std::string out;
    for (const auto& [name, value] : fields_of(sheet, sometimes())) {
      if (!out.empty() && sometimes()) out += any({"% checked\n", "{by the window}\n", "; late\n"});
      out += (sometimes() ? "\u200E" : "") + tag(name, value) + "\n";
    }
    for (const std::string& line : move_lines(sheet)) out += line + "\n";
    return out + result_of(sheet) + any({"\n\n", "\n"});
  }

  std::string headed(const Sheet& sheet, bool is_chat) {
    const std::string stamp =
        any({"25/12/2026, 10:41 - Desk: ", "[25/12/26, 10:41:07\u202FAM] ~Desk 2: ",
             "\u200E[25.12.26, 22:41:07] ಮೇಜು: ", "12/25/26, 9:41 p.\u00A0m. - +91 00000 00000: ",
             "[10:41 am, 25/12/2026] Desk: "});
    const std::string sign = any({": ", " - ", " = ", ":", ":- "});
    std::vector<std::string> lines;
    for (const auto& [name, value] : fields_of(sheet, sometimes())) {
      lines.push_back(name == "Game" && sometimes()
                          ? value
                          : any({name, lower_case(name)}).append(sign).append(value));
    }
    std::ranges::move(move_lines(sheet), std::back_inserter(lines));
    lines.push_back(any({"Result" + sign, ""}) + result_of(sheet));
    std::string out;
    for (const std::string& line : lines)
      out += (is_chat && (out.empty() || sometimes()) ? stamp : "") + line + "\n";
    return out + any({"\n", ""});
  }

  std::string table(const std::vector<Sheet>& sheets, bool has_turns) {
    const char separator = any({",", ";", "\t"})[0];
    std::vector<std::string> columns{"Game", "Rules", "Termination", "Result", "Moves"};
    for (const char* seat : {"1", "2", "3", "4"}) columns.push_back("Player" + player_gap_ + seat);
    if (has_turns) columns.insert(columns.end(), {"Turn", "Throw"});
    if (is_untidy_)
      std::rotate(columns.begin(),
                  columns.begin() + static_cast<ptrdiff_t>(random_.below(columns.size())),
                  columns.end());
    std::string out = any({"", "Winter meet\n\n", fmt::format("sep={}\n", separator)});
    const std::string line_end = any({"\n", "\r\n"});
    const auto add_row = [&](const Fields& fields) {
      for (const std::string& column : columns) {
        const auto field = std::ranges::find(fields, column, &Fields::value_type::first);
        if (field != fields.end()) out += as_cell(field->second, separator);
        out += column == columns.back() ? line_end : std::string(1, separator);
      }
    };
    Fields header;
    for (const std::string& column : columns)
      header.emplace_back(column, any({column, lower_case(column) + " "}));
    add_row(header);
    const bool repeats_tags = sometimes();
    for (const Sheet& sheet : sheets) {
      Fields tags = fields_of(sheet, false);
      tags.emplace_back("Result", result_of(sheet));
      for (Fields row : has_turns
                            ? turn_rows(sheet)
                            : std::vector<Fields>(1, {{"Moves", join(move_lines(sheet), "\n")}})) {
        row.insert(row.end(), tags.begin(), tags.end());
        add_row(row);
        if (!repeats_tags) tags.clear();
      }
      if (sometimes()) add_row({});
    }
    return out;
  }

  std::vector<Fields> turn_rows(const Sheet& sheet) {
    std::vector<Fields> rows;
    for (size_t turn = 0; turn < sheet.turns.size(); ++turn) {
      const std::vector<Sheet::Step>& steps = sheet.turns[turn];
      for (size_t i = 0; i < steps.size();) {
        const std::string number = i == 0 || sometimes() ? std::to_string(turn + 1) : "";
        std::vector<std::string> throws;
        std::vector<std::string> moves;
        for (; i < steps.size() && steps[i].is_throw(); ++i)
          throws.push_back(replaced(steps[i].text, ":", ""));
        for (; i < steps.size() && !steps[i].is_throw(); ++i) moves.push_back(move_text(steps[i]));
        rows.push_back({{"Turn", in_own_digits(number)},
                        {"Throw", in_own_digits(join(throws, joint_))},
                        {"Moves", in_own_digits(join(moves, " "))}});
      }
    }
    return rows;
  }

  bool is_untidy_;
  Random& random_;
  size_t script_ = sometimes() ? 1 + random_.below(2) : 0;
  bool has_invisibles_ = sometimes();
  bool has_stops_ = sometimes();
  bool names_origins_ = sometimes();
  std::string number_sign_ = any({".", ")", "", "none"});
  std::string colon_ = any({":", ""});
  std::string joint_ = any({",", "+"});
  std::string player_gap_ = any({"", " "});
};

}  // namespace

Sheet random_sheet(const State& start, size_t longest, Random& random) {
  Sheet sheet{&start.game(),
              rules_text(start),
              {"North club", "ಕಾವೇರಿ ಕ್ಲಬ್\u200C", "A1 club", "Hill, upper"},
              {},
              {},
              {}};
  std::rotate(sheet.players.begin(),
              sheet.players.begin() + static_cast<ptrdiff_t>(random.below(4)), sheet.players.end());
  sheet.players.resize(start.seats());
  const StatePtr state = start.clone();
  for (int seat = -1; longest > 0 && !state->is_over(); --longest) {
    const Action action = random_action(*state, random);
    if (std::exchange(seat, state->seat()) != state->seat()) sheet.turns.emplace_back();
    const std::string from = action.is_move() ? state->parts(action.move).from : "";
    sheet.turns.back().push_back({state->action_text(action), parse_unsigned(from) ? from : ""});
    state->apply(action);
  }
  const bool resigns = !state->is_over() && !state->places().includes(1);
  sheet.result = Result::from_places(state->seats(), state->places(),
                                     resigns ? std::optional(1) : std::nullopt)
                     .text();
  if (!state->is_over()) sheet.termination = "resignation";
  return sheet;
}

std::string typed_cleanly(const Sheet& sheet) {
  Random unused(0);
  return typed_as(Habit::kgn, {sheet}, false, unused);
}

std::string typed_as_json(const Sheet& sheet) {
  std::vector<std::string> actions;
  for (const auto& turn : sheet.turns) {
    for (const Sheet::Step& step : turn) {
      actions.push_back(step.is_throw() ? "{\"throw\": " + replaced(step.text, ":", "}")
                                        : "{\"move\": \"" + step.text + "\"}");
    }
  }
  const std::string rules = replaced(replaced(sheet.rules, " ", "\", \""), "=", "\": \"");
  return fmt::format(
      R"({{"game": "{}", "rules": {{"{}"}}, "result": "{}", "termination": "{}", "actions": [{}]}})",
      sheet.game->id, rules, sheet.result, sheet.termination, join(actions, ", "));
}

std::string typed_as(Habit habit, const std::vector<Sheet>& sheets, bool is_untidy,
                     Random& random) {
  return Typist(is_untidy, random).type(habit, sheets);
}

}  // namespace kavade::test
