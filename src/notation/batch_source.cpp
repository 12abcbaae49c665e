#include "notation/batch_source.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "notation/kgn_splitter.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

/// A game's end is trusted only with this much text after it, since the splitters look ahead.
constexpr size_t look_ahead = 4096;

}  // namespace

BatchSource::BatchSource(std::string file, ByteSource& bytes, size_t chunk)
    : file_(std::move(file)), decoder_(bytes), chunk_(chunk) {}

bool BatchSource::next(Batch& batch) {
  batch.file = file_;
  batch.games.clear();
  while (!ended_ && batch.games.empty()) {
    batch.origin = origin_;
    batch.tags.clear();
    batch.text.assign(carried_);
    if (!decoder_.binary_kind().empty()) {
      ended_ = true;
      add(batch, GameText::complaint(batch.text, Code::not_text,
                                     fmt::format("this is {}, not a record in plain text",
                                                 decoder_.binary_kind())));
      break;
    }
    // Doubling keeps the rescanning of a long game linear.
    const size_t room = largest_game + chunk_ - std::min(largest_game, carried_.size());
    ended_ = !decoder_.read(batch.text, std::clamp(carried_.size(), chunk_, room));
    if (!format_ && (ended_ || !trim(batch.text).empty())) {
      format_ = JsonSplitter::detect_format(file_, batch.text);
    }
    batch.format = format_.value_or(Format::kgn);
    const size_t used = split(batch);
    if (ended_ && games_ == 0 && !complained_) report_no_game(batch);
    origin_ = origin_.after(std::string_view(batch.text).substr(0, used));
    carried_.assign(batch.text, used);
  }
  return !batch.games.empty();
}

size_t BatchSource::split(Batch& batch) {
  const Span text = batch.text;
  size_t used = skipping_ ? skip_large_game(batch) : 0;
  while (!skipping_) {
    const JsonSplitter json_before = json_;
    const Span rest = text.substr(used);
    auto game =
        batch.format == Format::kgn ? split_kgn(rest, batch.tags) : json_.split(rest, ended_);
    if (!game) {
      json_ = json_before;
      return trim(rest).empty() ? text.size() : used;
    }
    auto end = static_cast<size_t>(end_of(game->whole) - text.data());
    const bool complete = ended_ || end + look_ahead <= text.size();
    const bool too_large =
        game->whole.size() > largest_game && trim(game->whole).size() > largest_game;
    if (!complete && game->whole.size() <= largest_game + 2 * look_ahead) {
      json_ = json_before;
      return used;
    }
    if (too_large || !complete) {
      skipping_ = !complete;
      if (skipping_) {
        end = text.size() - look_ahead;
        while (is_continuation_byte(text[end])) --end;
      }
      const Span piece = span_between(game->whole.data(), text.data() + end);
      game = GameText{.kind = GameText::Kind::too_large, .whole = piece, .body = piece};
    }
    const bool unknown_version = game->code == Code::unknown_version;
    add(batch, std::move(*game));
    used = end;
    if (unknown_version) {
      ended_ = true;
      break;
    }
  }
  return used;
}

size_t BatchSource::skip_large_game(Batch& batch) {
  const Span text = batch.text;
  size_t end =
      batch.format == Format::kgn ? find_next_kgn_game(text) : JsonSplitter::find_next_game(text);
  skipping_ = end == Span::npos;
  if (skipping_) {
    end = text.size() - (ended_ ? 0 : std::min(text.size(), look_ahead));
    while (end > 0 && end < text.size() && is_continuation_byte(text[end])) --end;
  }
  add(batch, {.kind = GameText::Kind::remainder, .whole = text.substr(0, end)});
  return end;
}

void BatchSource::add(Batch& batch, GameText game) {
  if (game.is_game()) ++games_;
  if (game.code == Code::chess_pgn && std::exchange(met_chess_, true)) {
    game.kind = GameText::Kind::remainder;
  }
  complained_ |= severity_of(game.code) == Severity::error;
  game.number = std::max<uint64_t>(games_, 1);
  batch.games.push_back(std::move(game));
}

void BatchSource::report_no_game(Batch& batch) {
  batch.games.clear();
  add(batch, GameText::complaint(batch.text, Code::no_game,
                                 "there is no game here; one starts with a tag such as "
                                 "[Game \"Teen Goti\"]"));
}

}  // namespace kavade
