#include "cli/search_pool.hpp"

#include <filesystem>

namespace kavade::cli {
namespace {

/// Returns 0 for an input that cannot be read twice, such as a pipe, or a text inside an archive.
uint64_t count_games(const std::string& path, const InputOptions& options) {
  std::error_code error;
  if (descriptor_for_path(path) || !std::filesystem::is_regular_file(path, error)) return 0;
  uint64_t games = 0;
  try {
    DocumentBatches batches(options.open(path));
    for (Batch batch; batches.next(batch);)
      games += std::ranges::count_if(batch.games, &GameText::is_game);
  } catch (const Failure&) {
    // The real reading of the file reports this when it gets there.
  }
  return games;
}

}  // namespace

SearchPool::SearchPool(const AnalysisFlags& analysis, const JobsFlag& jobs, const FileFlags& files)
    : analysis_(analysis),
      files_(files),
      threads_(jobs.threads()),
      searchers_{std::bind_front(&SearchPool::engine_for, this),
                 std::bind_front(&SearchPool::show_progress, this)} {
  // Another program may have threads of its own, or need much memory, so it is copied only on
  // request.
  if (!analysis.engines.commands.empty() && !jobs.is_given()) threads_.count = 1;
  engines_.resize(threads_.count);
  // A mistake in the engine's flags is reported before any input is read.
  engine_for(0);
}

Engine& SearchPool::engine_for(size_t thread) {
  std::unique_ptr<Engine>& engine = engines_[thread];
  if (!engine) engine = analysis_.engine();
  return *engine;
}

/// Only the thread with the earliest unfinished game is ever due, so this needs no lock.
void SearchPool::show_progress(const GamePlace& game, size_t done, size_t all) {
  if (!line_.is_due()) return;
  if (game.file != counted_file_) {
    counted_file_ = game.file;
    games_in_file_ = count_games(counted_file_, files_.options);
  }
  line_.show(
      tr(games_in_file_ >= game.number
             ? translatable("game {number} of {games}, action {action} of {actions}, in {file}")
             : translatable("game {number}, action {action} of {actions}, in {file}"),
         {{"number", game.number},
          {"games", games_in_file_},
          {"action", done + 1},
          {"actions", all},
          {"file", game.file}}));
}

}  // namespace kavade::cli
