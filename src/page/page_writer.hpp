#pragma once

#include <functional>
#include <map>
#include <unordered_map>

#include "drawing/board_picture.hpp"
#include "drawing/study_game.hpp"
#include "text/json_writer.hpp"

namespace kavade {

/// Writes games as one HTML file. page/data.js describes the data that it holds.
class PageWriter {
 public:
  using Sink = std::function<void(std::string_view)>;

  explicit PageWriter(Sink sink) : sink_(std::move(sink)) {}

  void write(const StudyGame& game);
  void finish();
  uint64_t games_written() const { return games_; }

 private:
  /// Pieces of JSON that many positions share, each held once and named by its number.
  class SharedList {
   public:
    size_t number_of(const std::string& json);
    const std::string& items() const { return items_; }

   private:
    std::unordered_map<std::string, size_t> numbers_;
    std::string items_;
  };

  struct Board {
    BoardPicture picture;
    size_t number;
  };

  const Board& board_for(const State& start);
  void write_steps(JsonWriter& json, const StudyGame& game);
  std::vector<size_t> figures_of(const View& view, const BoardPicture& picture);
  std::vector<size_t> choices_in(const State& state, const Layout& layout);
  void write_data(std::string_view attributes, std::string_view json);

  Sink sink_;
  uint64_t games_ = 0;
  std::string headlines_;
  std::map<std::string, Board> pictures_;
  SharedList boards_;
  SharedList figures_;
  SharedList choices_;
};

}  // namespace kavade
