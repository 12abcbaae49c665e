// What a match notes of each engine besides its score: whether it failed its trial, the resources
// that it has used and, with --log, a file of its own that its author can be given. All the workers
// share one EngineLedger.

#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "referee/settings.hpp"

namespace kavade {

/// The path of a file in the log folder. Shards may share the folder, so their names differ.
std::string log_path(const MatchSettings& settings, const std::string& name);

/// One engine's part in one game, or its trial before the match.
struct LogEntry {
  std::string heading;
  std::string errors{};
  std::string fault{};  ///< Why it forfeited or did not start, if it did.
  std::string position{};
  std::string lines_to_replay{};
};

class EngineLedger {
 public:
  explicit EngineLedger(const MatchSettings& settings)
      : settings_(settings), accounts_(settings.engines.size()) {}

  /// Why the engine failed its trial before the match. It must be set before the workers start.
  void set_trial_fault(size_t engine, const EngineFault& fault) {
    accounts_[engine].trial_fault = fault;
  }
  const std::optional<EngineFault>& trial_fault(size_t engine) const {
    return accounts_[engine].trial_fault;
  }

  void add_usage(size_t engine, const ResourceUsage& usage);
  /// By engine.
  std::vector<ResourceUsage> usage() const;

  /// The settings must have a log folder.
  void log(size_t engine, const LogEntry& entry);

 private:
  struct Account {
    std::optional<EngineFault> trial_fault;
    ResourceUsage usage;
    std::optional<LogFile> file;
    size_t bytes_logged = 0;
  };

  const MatchSettings& settings_;
  mutable std::mutex mutex_;
  std::vector<Account> accounts_;
};

}  // namespace kavade
