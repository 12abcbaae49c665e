#include "notation/sheets/table_splitter.hpp"

#include <algorithm>
#include <map>

#include "grammar/kgn.hpp"
#include "notation/sheets/cell_faults.hpp"
#include "notation/sheets/column_meanings.hpp"
#include "notation/sheets/game_scanner.hpp"
#include "notation/sheets/lines.hpp"
#include "notation/sheets/short_rows.hpp"
#include "rules/catalogue.hpp"
#include "text/names.hpp"
#include "text/translation.hpp"

namespace kavade {

namespace {

std::optional<Passage::Kind> play_column_named(const std::string& typed) {
  using Kind = Passage::Kind;
  constexpr std::array<std::pair<std::string_view, Kind>, 7> play{{{"move", Kind::movetext},
                                                                   {"moves", Kind::movetext},
                                                                   {"turn", Kind::number},
                                                                   {"throw", Kind::throws},
                                                                   {"throws", Kind::throws},
                                                                   {"comment", Kind::comment},
                                                                   {"comments", Kind::comment}}};
  const auto found =
      std::ranges::find(play, name_key(typed), &std::pair<std::string_view, Kind>::first);
  return found != play.end() ? std::optional(found->second) : std::nullopt;
}

}  // namespace

bool is_known_column(const std::string& heading) {
  return !heading.empty() && (play_column_named(heading) || !heading_name_for(heading).empty());
}

struct TableSplitter::Columns {
  /// A column of play has its kind of passage, and any other is a tag.
  struct Column {
    std::string name;
    TagId id = TagId::other;
    std::optional<Passage::Kind> play{};

    bool names_player() const { return names_a_player({id, TagText::Form::cell, name, {}, {}}); }

    /// Whether its value may change within a game, and then be a comment.
    bool may_vary() const {
      return (id >= TagId::event && id <= TagId::round) ||
             (id == TagId::other && !names_player() && name != winner_tag);
    }
  };

  char separator = ',';
  std::string header;  ///< As it was typed.
  std::vector<Column> all;
  ColumnShapes shapes;
  std::map<std::string, int> times_named;

  std::optional<size_t> find(Passage::Kind kind) const {
    const auto found = std::ranges::find(all, kind, &Column::play);
    return found != all.end() ? std::optional<size_t>(found - all.begin()) : std::nullopt;
  }

  bool has_row_for_each_turn() const {
    return find(Passage::Kind::number) || find(Passage::Kind::throws);
  }

  void add(const std::string& typed) {
    if (const auto play = play_column_named(typed))
      return all.push_back({typed, TagId::other, play});

    std::string name(heading_name_for(typed));
    if (name.empty()) name = writable_name(typed);
    // A second Rating is "Rating 2". A tag that decides the game keeps its name, so that two values
    // of it are an error.
    const bool is_free = identify_tag(name) == TagId::other && heading_name_for(name).empty();
    if (const int count = ++times_named[lower_case(name)]; count > 1 && is_free)
      name += " " + std::to_string(count);
    all.push_back({name, identify_tag(name)});
  }

  /// "Age years" for "Age (years)".
  std::string writable_name(std::string_view typed) const {
    std::string name;
    while (!typed.empty()) {
      const std::string_view word = grammar::matched<grammar::name_word>(typed);
      if (!word.empty()) name.append(name.empty() ? "" : " ").append(word);
      typed.remove_prefix(word.empty() ? first_character(typed).size : word.size());
    }
    return name.empty() ? "Column" + std::to_string(all.size() + 1) : name;
  }
};

namespace {

/// "4" for "4.0", which a column with empty cells can make of a whole number.
SourceText whole_number(SourceText cell) {
  return cell.ends_with(".0") ? cell.substr(0, cell.size() - 2) : cell;
}

std::optional<uint64_t> turn_in(SourceText cell) {
  const PlainText plain(cell);
  return parse_unsigned(grammar::matched<grammar::digits>(plain.text()));
}

/// Whether the row names two columns that we know. A row of data may have one cell that says
/// "result".
bool names_known_columns(SourceText text) {
  TableRow row;
  read_row(text, separator_of(text, ""), row);
  return std::ranges::count_if(
             row.cells, [](const TableCell& cell) { return is_known_column(cell.value()); }) > 1;
}

bool is_player(TagId id) { return id >= TagId::player1 && id <= TagId::player4; }

}  // namespace

/// Gathers one game's rows, and then makes tags and passages of them.
class TableSplitter::Game {
 public:
  explicit Game(const Columns& columns)
      : columns_(columns),
        turn_column_(columns.find(Passage::Kind::number)),
        tags_(columns.all.size()) {}

  bool is_empty() const { return rows_.empty(); }

  /// A game ends where a player changes or the turns start again. Unless the turns count on, it
  /// also ends where any other tag's cell changes.
  bool ends_before(const TableRow& row) {
    const uint64_t turn = turn_of(row);
    if (turn > 0 && turn < last_turn_ && turn <= first_turn_) return true;
    const bool has_tags = std::ranges::any_of(tags_, [](SourceText tag) { return !tag.empty(); });
    std::optional<size_t> changed;
    for (size_t index = 0; index < std::min(tags_.size(), row.cells.size()); ++index) {
      const Columns::Column& column = columns_.all[index];
      // A game with no tags of its own has those of the game above.
      const bool had_value = !tags_[index].empty() || (!has_tags && column.id <= TagId::player4);
      if (row.cells[index].text.empty() || !had_value || row.cells[index].text == tags_[index])
        continue;
      if (column.names_player()) return true;
      const bool goes_on =
          last_turn_ > 0 && (turn > last_turn_ || (column.id == TagId::other && has_play(row) &&
                                                   (turn == 0 || turn == last_turn_)));
      if (!goes_on && !changed) changed = index;
    }
    if (changed && rows_.size() <= 2 && has_play(row) && (turn == 0 || turn > first_turn_)) {
      add_doubt(
          Code::column_cuts_game, row.cells[*changed].text,
          trn("the column {heading} changes here, so a new game starts, and the one above has only "
              "{count} row; if they are one game, give the table a Turn column that counts on",
              "the column {heading} changes here, so a new game starts, and the one above has only "
              "{count} rows; if they are one game, give the table a Turn column that counts on",
              rows_.size(), {{"heading", in_quotes(columns_.all[*changed].name)}}));
    }
    return changed.has_value();
  }

  /// In a table that has a row for each game, this row may have been meant to go on with this one.
  void doubt_same_game(const TableRow& row) {
    if (has_result() || !has_play(rows_.front()) || !has_play(row)) return;
    std::vector<std::string> changed;
    for (size_t index = 0; index < std::min(tags_.size(), row.cells.size()); ++index) {
      const SourceText cell = row.cells[index].text;
      const Columns::Column& column = columns_.all[index];
      if (column.play == Passage::Kind::movetext && cell.find(' ') != SourceText::npos) return;
      if (column.play || cell.empty() || cell == tags_[index]) continue;
      if (column.names_player() || column.id == TagId::game) return;
      changed.push_back(in_quotes(column.name));
    }
    std::string message = tr("no column is headed Turn, so each row is a game of one move");
    if (!changed.empty())
      message +=
          "; " + tr("if {heading} numbers the turns, head it Turn", {{"heading", changed.front()}});
    add_doubt(Code::column_cuts_game, trim(row.whole), std::move(message));
  }

  void add(const TableRow& row) {
    rows_.push_back(row);
    for (size_t index = 0; index < std::min(tags_.size(), row.cells.size()); ++index) {
      if (!columns_.all[index].play && !row.cells[index].is_left_open &&
          (tags_[index].empty() || tags_[index] == "*") && !row.cells[index].text.empty())
        tags_[index] = row.cells[index].text;
    }
    const uint64_t turn = turn_of(row);
    if (first_turn_ == 0) first_turn_ = turn;
    if (turn > 0) last_turn_ = turn;
  }

  /// Adds the tags and the passages to the batch, and returns the doubts.
  std::vector<Finding> finish(Batch& batch) {
    std::vector<Use> uses(tags_.size());
    for (size_t index = 0; index < uses.size(); ++index) uses[index] = use_of(index);
    std::vector<SourceText> tagged(tags_.size());
    uint64_t numbered = 0;
    for (const TableRow& row : rows_) {
      if (auto slip = columns_.shapes.slip_in(row))
        add_doubt(Code::short_row, slip->place, std::move(slip->message));
      for (size_t index = 0; index < row.cells.size(); ++index) {
        const TableCell& cell = row.cells[index];
        if (cell.text.empty()) continue;
        if (cell.is_left_open || index >= uses.size()) {
          batch.passages.push_back({Passage::Kind::bad_row, cell.text});
          continue;
        }
        doubt_ditto(columns_.all[index], cell);
        check_value(columns_.all[index], cell);
        // A result of * gives way to one in a later row. Any other second value is an error.
        if (uses[index] != Use::tag || cell.text == tagged[index] ||
            (cell.text == "*" && tags_[index] != "*"))
          continue;
        tagged[index] = cell.text;
        const auto form = cell.is_quoted ? TagText::Form::quoted_cell : TagText::Form::cell;
        batch.tags.push_back(
            {columns_.all[index].id, form, columns_.all[index].name, cell.text, cell.text});
      }
      const uint64_t turn = turn_of(row);
      using Kind = Passage::Kind;
      for (const Kind kind : {Kind::number, Kind::throws, Kind::movetext, Kind::comment}) {
        if (kind != Kind::number || turn == 0 || turn != numbered)
          add_passages(row, kind, uses, batch);
      }
      if (turn > 0) numbered = turn;
    }
    return std::move(doubts_);
  }

 private:
  enum class Use : uint8_t { play, tag, comments, row_numbers };

  Use use_of(size_t index) const {
    if (columns_.all[index].play) return Use::play;
    bool varies = false;
    bool counts_rows = true;
    const auto first = parse_unsigned(whole_number(tags_[index]));
    for (size_t row = 0; row < rows_.size(); ++row) {
      const SourceText cell = index < rows_[row].cells.size() ? rows_[row].cells[index].text : "";
      varies |= !cell.empty() && cell != tags_[index];
      counts_rows = counts_rows && first && parse_unsigned(whole_number(cell)) == *first + row;
    }
    if (!varies || !columns_.all[index].may_vary()) return Use::tag;
    return counts_rows ? Use::row_numbers : Use::comments;
  }

  /// Returns 0 if the row has no turn number.
  uint64_t turn_of(const TableRow& row) const {
    return turn_column_ && *turn_column_ < row.cells.size()
               ? turn_in(row.cells[*turn_column_].text).value_or(0)
               : 0;
  }

  bool has_play(const TableRow& row) const {
    for (size_t index = 0; index < std::min(tags_.size(), row.cells.size()); ++index) {
      const auto& play = columns_.all[index].play;
      if ((play == Passage::Kind::movetext || play == Passage::Kind::throws) &&
          !row.cells[index].text.empty())
        return true;
    }
    return false;
  }

  bool has_result() const {
    for (size_t index = 0; index < tags_.size(); ++index) {
      if (columns_.all[index].id == TagId::result && !tags_[index].empty() && tags_[index] != "*")
        return true;
    }
    return false;
  }

  void add_doubt(Code code, SourceText place, std::string message) {
    if (doubts_.size() < Findings::max_kept)
      doubts_.push_back(
          {.code = code, .span = place, .message = std::move(message), .is_doubt = true});
  }

  void check_value(const Columns::Column& column, const TableCell& cell) {
    const bool is_name = cell.text.find('?') != SourceText::npos &&
                         (column.names_player() || column.name == winner_tag);
    if (std::string fault = fault_in_cell(cell.text, is_name); !fault.empty())
      add_doubt(Code::bad_cell, cell.text, std::move(fault));
  }

  /// Moves and comments often span lines and hold commas, so there only a lone quote is suspect.
  void doubt_ditto(const Columns::Column& column, const TableCell& cell) {
    if (column.play ? cell.opens_like_ditto : cell.may_hide_rows(tags_.size())) {
      // The cell's text is trimmed, so it may start on the line after its quote.
      const char* quote = cell.text.data();
      while (*quote != '"') --quote;
      add_doubt(Code::ditto_mark, text_between(quote, end_of(cell.text)),
                tr("two quotes make one cell of all this, so a game may be lost; if they are ditto "
                   "marks, write the values out"));
    } else if (!column.play && cell.is_ditto()) {
      add_doubt(Code::ditto_mark, cell.text,
                tr("this ditto mark is read as the {heading} itself; write the value out",
                   {{"heading", column.name}}));
    }
  }

  void add_passages(const TableRow& row, Passage::Kind kind, const std::vector<Use>& uses,
                    Batch& batch) const {
    const bool is_figure = kind == Passage::Kind::number || kind == Passage::Kind::throws;
    for (size_t index = 0; index < std::min(row.cells.size(), uses.size()); ++index) {
      const TableCell& cell = row.cells[index];
      const auto play =
          uses[index] == Use::comments ? Passage::Kind::comment : columns_.all[index].play;
      if (play != kind || cell.text.empty() || cell.is_left_open) continue;
      const bool has_quotes = cell.is_quoted && cell.text.find('"') != SourceText::npos;
      batch.passages.push_back(
          {kind, is_figure ? whole_number(cell.text) : cell.text, has_quotes,
           uses[index] == Use::comments ? &columns_.all[index].name : nullptr});
    }
  }

  const Columns& columns_;
  std::optional<size_t> turn_column_;
  std::vector<SourceText> tags_;  ///< The first value in each column that is no column of play.
  std::vector<TableRow> rows_;
  std::vector<Finding> doubts_;
  uint64_t first_turn_ = 0;
  uint64_t last_turn_ = 0;
};

/// A table runs up to the next header, tag or Game heading.
bool TableSplitter::ends_at(SourceText text) const {
  return text.empty() ||
         (starts_table(text) &&
          (text.starts_with(columns_->header) || names_known_columns(text))) ||
         is_separator_line(text) || starts_game_below_table(text);
}

GameText TableSplitter::begin(SourceText text, SourceText title) {
  auto columns = std::make_shared<Columns>();
  columns->separator = separator_of(text, title);
  TableRow header;
  read_row(text, columns->separator, header);
  std::vector<std::string> headings;
  for (const TableCell& cell : header.cells) columns->add(headings.emplace_back(cell.value()));
  columns->shapes = ColumnShapes(headings);
  columns->header = trim(header.whole);
  columns_ = std::move(columns);
  carried_.reset();
  GameText head{
      .kind = GameText::Kind::table_head, .form = GameText::Form::table, .whole = header.whole};
  if (std::string lack = missing_columns(headings); !lack.empty())
    head.doubts.push_back({.code = Code::missing_column,
                           .span = header.whole.substr(0, 1),
                           .message = std::move(lack),
                           .is_doubt = true});
  return head;
}

bool TableSplitter::goes_on(SourceText text) {
  if (columns_ && !text.empty() && ends_at(text)) columns_.reset();
  return columns_ != nullptr;
}

GameText TableSplitter::split(SourceText text, bool is_last, Batch& batch) {
  GameText game = batch.begin_game();
  game.form = GameText::Form::table;
  const bool takes_several_rows = columns_->has_row_for_each_turn();
  Game rows(*columns_);
  TableRow row;
  SourceText rest = text;
  do {
    read_row(rest, columns_->separator, row);
    if (row.may_go_on && !is_last) {
      game.whole = text;
      return game;
    }
    if (row.filled() > 0) {
      if (!rows.is_empty() && !takes_several_rows) rows.doubt_same_game(row);
      if (!rows.is_empty() && (!takes_several_rows || rows.ends_before(row))) break;
      if (rows.is_empty()) game.body = rest;
      rows.add(row);
    }
    rest.remove_prefix(row.whole.size());
  } while (!ends_at(rest));
  game.whole = text_between(text.data(), rest.data());
  game.body = text_between(rows.is_empty() ? rest.data() : game.body.data(), rest.data());
  game.doubts = rows.finish(batch);
  batch.end_game(game);
  if (game.passage_count == 0 && game.tag_count <= 1 &&
      (game.tag_count == 0 || !is_about_ending(batch.tags.back()))) {
    game.kind = GameText::Kind::table_head;
    // An unused row of a template may have its game filled in.
    if (game.tag_count == 1 &&
        (batch.tags.back().id != TagId::game || game_named(batch.tags.back().value()) == nullptr))
      game.title = batch.tags.back().place;
    return game;
  }
  if (batch.borrowed.empty() || batch.borrowed.back() != columns_)
    batch.borrowed.emplace_back(columns_);
  if (takes_several_rows) carry_tags(game, batch);
  return game;
}

/// A game that does not name its Game is one more of the kind above, at the same occasion; and
/// between the same players, unless it names any. A result never goes on.
void TableSplitter::carry_tags(GameText& game, Batch& batch) {
  auto kept = std::make_shared<Carried>();
  bool names_players = false;
  for (const TagText& tag : batch.tags_of(game)) {
    names_players |= names_a_player(tag);
    if (tag.id <= TagId::player4)
      kept->emplace_back(tag.id, std::make_shared<std::string>(tag.value()));
  }
  const auto has = [&](TagId id) {
    return std::ranges::count(*kept, id, &Carried::value_type::first) > 0;
  };
  if (carried_ && !has(TagId::game)) {
    for (const auto& [id, value] : *carried_) {
      if (has(id) || (names_players && is_player(id))) continue;
      kept->emplace_back(id, value);
      batch.borrowed.emplace_back(value);
      batch.tags.push_back(
          {id, TagText::Form::literal, name_of(id), *value, game.body.substr(0, 1)});
    }
  }
  carried_ = std::move(kept);
  batch.end_game(game);
}

size_t TableSplitter::find_next_game(SourceText text) const {
  TableRow row;
  for (size_t at = text.find('\n'); at != SourceText::npos; at = text.find('\n', at)) {
    ++at;
    read_row(text.substr(at, text.find('\n', at) - at), columns_->separator, row);
    for (size_t column = 0; column < std::min(row.cells.size(), columns_->all.size()); ++column) {
      const bool names_game =
          columns_->all[column].id <= TagId::player4 && !row.cells[column].text.empty();
      if (names_game && row.filled() > 1) return at;
    }
  }
  return SourceText::npos;
}

}  // namespace kavade
