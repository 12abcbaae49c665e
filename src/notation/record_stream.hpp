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
};

using EntryVisitor = std::function<void(const Entry&)>;

void read_batch(const Batch& batch, GameReader& reader, const EntryVisitor& visit);
void read_source(const std::string& name, ByteSource& bytes, GameReader& reader,
                 const EntryVisitor& visit);

/// The batches of several operands in turn. One that cannot be read is remarked on and passed over.
class InputBatches {
 public:
  explicit InputBatches(std::vector<std::string> operands) : operands_(std::move(operands)) {}

  bool next(Batch& batch);
  bool all_were_read() const { return all_were_read_; }

 private:
  bool open_next_file();

  std::vector<std::string> operands_;
  size_t next_operand_ = 0;
  std::vector<std::string> files_;
  size_t next_file_ = 0;
  std::optional<FileSource> file_;
  std::optional<BatchSource> batches_;
  bool all_were_read_ = true;
};

/// Visits every entry of the operands. Returns whether all of them could be read.
bool read_inputs(const std::vector<std::string>& operands, const Defaults& defaults, Detail detail,
                 const EntryVisitor& visit);

}  // namespace kavade
