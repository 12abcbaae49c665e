#pragma once

#include <functional>

#include "findings/printing.hpp"
#include "notation/batch_source.hpp"
#include "notation/game_reader.hpp"

namespace kavade {

/// One game of a file, or one stretch that holds none, as a command sees it.
struct Entry {
  const Batch& batch;
  const GameText& text;
  Format format;
  Reading& reading;
  Origin origin;

  bool is_game() const { return text.is_game(); }
  bool is_valid_game() const { return is_game() && reading.is_valid(); }

  /// Above a table's header. They are no part of any record.
  bool has_title_rows() const;

  /// Whether the record holds all that the text said.
  bool was_read_whole() const;
};

using EntryVisitor = std::function<void(const Entry&)>;

/// It lasts until the reader's next game.
inline Entry read_entry(const Batch& batch, const GameText& text, GameReader& reader,
                        Locator& locator) {
  return {
      batch, text, batch.format, reader.read(batch, text), {{batch.file, text.number}, locator}};
}

void read_batch(const Batch& batch, GameReader& reader, const EntryVisitor& visit);
void read_source(const std::string& name, ByteSource& bytes, GameReader& reader,
                 const EntryVisitor& visit);

}  // namespace kavade
