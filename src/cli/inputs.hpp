#pragma once

#include "notation/game_reader.hpp"
#include "system/unpacked_file.hpp"

namespace kavade {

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
  std::optional<UnpackedFile> file_;
  std::optional<BatchSource> batches_;
  bool all_were_read_ = true;
};

/// Visits every entry of the operands. Returns whether all of them could be read.
bool read_inputs(const std::vector<std::string>& operands, const Defaults& defaults, Detail detail,
                 const ParsedGameVisitor& visit);

}  // namespace kavade
