// Cuts an input into batches of whole games, in whatever notation it has. A batch is the unit of
// work: it owns its text, so any thread can check it.

#pragma once

#include "notation/decoder.hpp"
#include "notation/game_text.hpp"
#include "notation/json/json_splitter.hpp"
#include "notation/sheets/column_meanings.hpp"
#include "notation/sheets/pasted_column.hpp"
#include "notation/sheets/text_splitter.hpp"

namespace kavade {

struct SourceOptions {
  static constexpr size_t default_chunk = size_t{256} << 10U;

  std::string encoding{};
  bool was_decoded = false;  ///< Decoder says what these two mean.
  std::shared_ptr<ColumnMeanings> columns{};
  std::shared_ptr<const TabMap> tab{};
  uint64_t games_before = 0;  ///< The games are numbered on from these.
  bool may_have_no_game = false;
  size_t chunk = default_chunk;
  Route route = Route::fastest;
};

/// Cuts one input into batches of whole games, holding little more than one game at a time.
class BatchSource {
 public:
  BatchSource(std::string file, ByteSource& bytes, SourceOptions options = {});

  /// Refills `batch`. Returns false at the end.
  bool next(Batch& batch);

 private:
  struct Splitters {
    TextSplitter text;
    JsonSplitter json{};
  };

  void carry_over(Batch& batch, size_t used);

  /// Each returns how many bytes of the batch's text it has dealt with.
  size_t split(Batch& batch);
  size_t skip_large_game(Batch& batch);

  void add(Batch& batch, GameText game);
  void report_no_game(Batch& batch);

  std::string file_;
  SourceOptions options_;
  Decoder decoder_;
  std::optional<Format> format_;
  PastedColumn column_;
  Splitters splitters_;
  std::string carried_;
  std::vector<size_t> carried_cuts_;
  Location origin_;
  uint64_t games_ = 0;
  bool complained_ = false;
  bool met_chess_ = false;
  bool skipping_ = false;
  bool ended_ = false;
};

}  // namespace kavade
