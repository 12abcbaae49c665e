#include "cli/inputs.hpp"

#include "system/failure.hpp"
#include "system/output.hpp"

namespace kavade {

bool InputBatches::next(Batch& batch) {
  for (;;) {
    try {
      if (!batches_ && !open_next_file()) return false;
      if (batches_ && batches_->next(batch)) return true;
    } catch (const Failure& failure) {
      remark(failure.what());
      all_were_read_ = false;
    }
    batches_.reset();
  }
}

bool InputBatches::open_next_file() {
  if (next_file_ == files_.size()) {
    if (next_operand_ == operands_.size()) return false;
    next_file_ = 0;
    files_.clear();
    files_ = files_named_by(operands_[next_operand_++]);
  }
  const std::string& name = files_[next_file_++];
  batches_.emplace(name, file_.emplace(name));
  return true;
}

bool read_inputs(const std::vector<std::string>& operands, const Defaults& defaults, Detail detail,
                 const ParsedGameVisitor& visit) {
  InputBatches batches(operands);
  GameReader reader(defaults, detail);
  for (Batch batch; batches.next(batch);) read_batch(batch, reader, visit);
  return batches.all_were_read();
}

}  // namespace kavade
