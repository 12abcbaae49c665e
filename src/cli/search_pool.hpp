// The threads and engines of a command that searches many games, and the line that shows its
// progress.

#pragma once

#include "app/records.hpp"
#include "cli/command.hpp"

namespace kavade::cli {

class SearchPool {
 public:
  /// The flags must outlive the pool.
  SearchPool(const AnalysisFlags& analysis, const JobsFlag& jobs, const FileFlags& files);
  SearchPool(const SearchPool&) = delete;
  SearchPool& operator=(const SearchPool&) = delete;

  const app::Threads& threads() const { return threads_; }
  const app::Searchers& searchers() const { return searchers_; }

 private:
  Engine& engine_for(size_t thread);
  void show_progress(const GamePlace& game, size_t done, size_t all);

  const AnalysisFlags& analysis_;
  const FileFlags& files_;
  app::Threads threads_;
  app::Searchers searchers_;
  std::vector<std::unique_ptr<Engine>> engines_;
  ProgressLine line_;
  std::string counted_file_;
  uint64_t games_in_file_ = 0;
};

}  // namespace kavade::cli
