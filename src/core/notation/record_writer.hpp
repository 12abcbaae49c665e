// Writes whole files of games, as KGN or JSON. A valid game is written in its canonical form, and a
// faulty one is passed on as it was typed.

#pragma once

#include <functional>

#include "notation/game_reader.hpp"
#include "notation/json/json_record_writer.hpp"
#include "rules/throws.hpp"

namespace kavade {

/// A digest of a run of games, for checking that a file reads back as what was put in it.
class GamesDigest {
 public:
  void add(uint64_t game) { digest_ = split_mix(digest_, game); }

  /// What a game adds. One that has an error counts, but only as that.
  static uint64_t of(const Record& record);
  static uint64_t of(const ParsedGame& game);

  bool operator==(const GamesDigest&) const = default;

 private:
  uint64_t digest_ = 0;
};

/// JSON or JSON Lines for a name that ends so, and otherwise KGN.
Format format_for_name(std::string_view name);

/// One game as text that reads the same by itself, with no flags: canonical KGN if it is valid, and
/// otherwise as near as can be to what was typed.
std::string standalone_text(const ParsedGame& parsed);

/// A game of KGN, a sheet or a table, with its movetext as it was typed, under its tags with these
/// changes. A change with no value removes its tag.
std::string typed_text_with(const ParsedGame& parsed, const std::vector<Tag>& changes);

/// Like `standalone_text`, with some tags changed, or removed where the value is empty. Result and
/// Termination are not among them. Returns nothing for a faulty game that is not KGN.
std::optional<std::string> retagged_text(const ParsedGame& parsed, const std::vector<Tag>& changes);

bool is_tag_name(std::string_view name);

/// Writes a whole file of games in one format, with what goes between and around them.
class RecordWriter {
 public:
  using Sink = std::function<void(std::string_view)>;

  RecordWriter(Format format, Sink sink) : format_(format), sink_(std::move(sink)) {}

  void set_json_form(JsonForm form) { json_form_ = form; }

  /// A game in this writer's format.
  struct Rendered {
    std::string text;
    uint64_t digest = 0;

    /// JSON can be hundreds of times the size of a record, so a long game is kept as a record, and
    /// its text is passed on as it is made.
    std::shared_ptr<const Record> long_game{};
  };

  /// This is the slow half of writing. It changes nothing, so any thread may call it.
  Rendered render(const Record& record) const;
  void write(const Rendered& game);
  void write(const Record& record) { write(render(record)); }

  /// Its title, and any text among its lines that was taken for one. Only KGN can hold them.
  void write_titles(const ParsedGame& parsed);

  /// Passes an entry on as it was typed. Returns false if this format has no way to hold it.
  bool copy(const ParsedGame& parsed);

  /// A valid game is written canonically, and anything else is copied.
  bool write_or_copy(const ParsedGame& parsed);

  /// A game is copied without its title, unless it leans on what stood round it or on --game and
  /// its fellows; then it is written.
  bool pass_on(const ParsedGame& parsed);

  void finish();
  uint64_t games_written() const { return games_; }

  /// From now on digest() has what a reader should find in the output.
  void keep_digest() { digest_.emplace(); }
  const std::optional<GamesDigest>& digest() const { return digest_; }

 private:
  void count(const ParsedGame& parsed);
  void separate();
  void end_copied_text();
  void emit(std::string_view text);
  void emit();

  Format format_;
  JsonForm json_form_ = JsonForm::canonical;
  Sink sink_;
  std::string text_;
  bool started_ = false;
  bool line_is_open_ = false;
  bool after_blank_line_ = false;
  uint64_t games_ = 0;
  std::optional<GamesDigest> digest_;
};

}  // namespace kavade
