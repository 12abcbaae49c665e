#include "notation/sheets/table_splitter.hpp"

#include <algorithm>

#include "grammar/kgn.hpp"
#include "notation/sheets/game_scanner.hpp"
#include "text/names.hpp"

namespace kavade {

struct TableSplitter::Columns {
  /// A column of play has its kind of passage, and any other is a tag.
  struct Column {
    std::string name;
    TagId id = TagId::other;
    std::optional<Passage::Kind> play{};
  };

  char separator = ',';
  std::vector<Column> all;

  std::optional<size_t> find(Passage::Kind kind) const {
    const auto found = std::ranges::find(all, kind, &Column::play);
    return found != all.end() ? std::optional<size_t>(found - all.begin()) : std::nullopt;
  }

  bool has_row_for_each_turn() const {
    return find(Passage::Kind::number) || find(Passage::Kind::throws);
  }

  void add(const std::string& typed) {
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
    if (found != play.end()) return all.push_back({typed, TagId::other, found->second});
    std::string name(heading_name_for(typed));
    if (name.empty()) name = writable_name(typed);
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

/// A table runs up to the next header, tag or Game heading.
bool ends_table(SourceText text) {
  return text.empty() || starts_table(text) || is_separator_line(text) ||
         starts_game_below_table(text);
}

bool is_player(TagId id) { return id >= TagId::player1 && id <= TagId::player4; }

}  // namespace

/// One game's rows.
class TableSplitter::Game {
 public:
  Game(const Columns& columns, Batch& batch)
      : columns_(columns), batch_(batch), turn_column_(columns.find(Passage::Kind::number)) {}

  bool is_empty() const { return tags_.empty(); }

  /// Whether a tag's cell changes, or the turns start again.
  bool ends_before(const TableRow& row) const {
    const bool has_tags = std::ranges::any_of(tags_, [](SourceText tag) { return !tag.empty(); });
    for (size_t column = 0; column < std::min(tags_.size(), row.cells.size()); ++column) {
      const SourceText cell = row.cells[column].text;
      // A game with no tags of its own has those of the game above.
      const bool had_value =
          !tags_[column].empty() || (!has_tags && columns_.all[column].id <= TagId::player4);
      if (!cell.empty() && had_value && cell != tags_[column]) return true;
    }
    const auto turn = turn_of(row);
    return turn > 0 && turn < last_turn_ && turn <= first_turn_;
  }

  void add(const TableRow& row) {
    tags_.resize(columns_.all.size());
    for (size_t column = 0; column < row.cells.size(); ++column)
      add_tag_or_fault(column, row.cells[column]);
    const auto turn = turn_of(row);
    using Kind = Passage::Kind;
    for (const Kind kind : {Kind::number, Kind::throws, Kind::movetext, Kind::comment}) {
      if (kind != Kind::number || turn == 0 || turn != last_turn_) add_passages(row, kind);
    }
    if (first_turn_ == 0) first_turn_ = turn;
    if (turn > 0) last_turn_ = turn;
  }

 private:
  /// 0 if it has none.
  uint64_t turn_of(const TableRow& row) const {
    return turn_column_ && *turn_column_ < row.cells.size()
               ? turn_in(row.cells[*turn_column_].text).value_or(0)
               : 0;
  }

  void add_tag_or_fault(size_t column, const TableCell& cell) {
    if (cell.text.empty()) return;
    if (cell.is_left_open || column >= columns_.all.size())
      return batch_.passages.push_back({Passage::Kind::bad_row, cell.text});
    const auto& [name, id, play] = columns_.all[column];
    if (play || !tags_[column].empty()) return;
    tags_[column] = cell.text;
    batch_.tags.push_back({id, cell.is_quoted ? TagText::Form::quoted_cell : TagText::Form::cell,
                           name, cell.text, cell.text});
  }

  void add_passages(const TableRow& row, Passage::Kind kind) {
    const bool is_figure = kind == Passage::Kind::number || kind == Passage::Kind::throws;
    for (size_t column = 0; column < std::min(row.cells.size(), columns_.all.size()); ++column) {
      const TableCell& cell = row.cells[column];
      if (columns_.all[column].play != kind || cell.text.empty() || cell.is_left_open) continue;
      const bool has_quotes = cell.is_quoted && cell.text.find('"') != SourceText::npos;
      batch_.passages.push_back(
          {kind, is_figure ? whole_number(cell.text) : cell.text, has_quotes});
    }
  }

  const Columns& columns_;
  Batch& batch_;
  std::optional<size_t> turn_column_;
  std::vector<SourceText> tags_;  ///< By column.
  uint64_t first_turn_ = 0;
  uint64_t last_turn_ = 0;
};

GameText TableSplitter::begin(SourceText text, SourceText title) {
  auto columns = std::make_shared<Columns>();
  columns->separator = separator_of(text, title);
  TableRow header;
  read_row(text, columns->separator, header);
  for (const TableCell& cell : header.cells) columns->add(cell.value());
  columns_ = std::move(columns);
  carried_.reset();
  return {.kind = GameText::Kind::table_head, .form = GameText::Form::table, .whole = header.whole};
}

bool TableSplitter::goes_on(SourceText text) {
  if (columns_ && !text.empty() && ends_table(text)) columns_.reset();
  return columns_ != nullptr;
}

GameText TableSplitter::split(SourceText text, bool is_last, Batch& batch) {
  GameText game = batch.begin_game();
  game.form = GameText::Form::table;
  const bool takes_several_rows = columns_->has_row_for_each_turn();
  Game rows(*columns_, batch);
  TableRow row;
  SourceText rest = text;
  do {
    read_row(rest, columns_->separator, row);
    if (row.may_go_on && !is_last) {
      game.whole = text;
      return game;
    }
    if (row.filled() > 0) {
      if (!rows.is_empty() && (!takes_several_rows || rows.ends_before(row))) break;
      if (rows.is_empty()) game.body = rest;
      rows.add(row);
    }
    rest.remove_prefix(row.whole.size());
  } while (!ends_table(rest));
  game.whole = text_between(text.data(), rest.data());
  game.body = text_between(rows.is_empty() ? rest.data() : game.body.data(), rest.data());
  batch.end_game(game);
  if (game.passage_count == 0 && game.tag_count <= 1 &&
      (game.tag_count == 0 || batch.tags.back().id != TagId::result)) {
    game.kind = GameText::Kind::table_head;
    if (game.tag_count == 1) game.title = batch.tags.back().place;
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
