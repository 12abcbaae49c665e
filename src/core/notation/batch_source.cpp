#include "notation/batch_source.hpp"

#include <algorithm>
#include <utility>

#include "text/translation.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

/// A game's end is trusted only with this much text after it, since the splitters look ahead.
constexpr size_t look_ahead = 4096;

bool is_telegram_export(SourceText text) {
  const SourceText head = text.substr(0, look_ahead);
  const auto has = [&](std::string_view key) { return head.find(key) != SourceText::npos; };
  return trim(head).starts_with('{') && !has("\"actions\"") && has("\"type\"") &&
         (has("\"messages\"") || has("Telegram"));
}

}  // namespace

BatchSource::BatchSource(std::string file, ByteSource& bytes, SourceOptions options)
    : file_(std::move(file)),
      options_(std::move(options)),
      decoder_(bytes, options_.encoding, options_.was_decoded),
      splitters_{TextSplitter(options_.route)},
      games_(options_.games_before) {}

bool BatchSource::next(Batch& batch) {
  batch.file = file_;
  batch.tab = options_.tab;
  batch.format = Format::kgn;
  batch.undecodable.clear();
  batch.games.clear();
  while (!ended_ && batch.games.empty()) {
    batch.origin = origin_;
    batch.tags.clear();
    batch.passages.clear();
    batch.borrowed.clear();
    batch.text.assign(carried_);
    batch.cuts = carried_cuts_;
    if (!decoder_.is_text()) {
      ended_ = true;
      add(batch, GameText::complaint(
                     batch.text, Code::not_text,
                     decoder_.why_not_text(trc("a file, as in: this is a PDF file", "this"))));
      break;
    }
    // Doubling keeps the rescanning of a long game linear.
    const size_t room = largest_game + options_.chunk - std::min(largest_game, carried_.size());
    ended_ = !decoder_.read(batch.text, std::clamp(carried_.size(), options_.chunk, room));
    if (!format_ && (ended_ || !trim(batch.text).empty())) {
      format_ = JsonSplitter::detect_format(file_, batch.text);
      if (is_telegram_export(batch.text)) {
        ended_ = true;
        add(batch, GameText::complaint(batch.text, Code::not_text,
                                       tr("this is Telegram's JSON export; select the messages in "
                                          "Telegram, and copy them into a text file")));
        break;
      }
    }
    batch.undecodable = decoder_.fault();
    batch.format = format_.value_or(Format::kgn);
    if (batch.format == Format::kgn && options_.columns)
      apply_to_tables(*options_.columns, batch.text, carried_.size());
    if (batch.format == Format::kgn) column_.unwrap(batch.text, carried_.size(), batch.cuts);
    if (batch.format == Format::kgn) blank_out_marks(batch.text);
    const size_t used = split(batch);
    if (ended_ && games_ == 0 && !complained_ && !options_.may_have_no_game) report_no_game(batch);
    carry_over(batch, used);
  }
  return !batch.games.empty();
}

void BatchSource::carry_over(Batch& batch, size_t used) {
  const auto later = std::ranges::lower_bound(batch.cuts, used);
  carried_cuts_.assign(later, batch.cuts.end());
  for (size_t& cut : carried_cuts_) cut -= used;
  batch.cuts.erase(later, batch.cuts.end());
  origin_ = batch.locator().locate_in_text(batch.text.data() + used);
  carried_.assign(batch.text, used);
}

size_t BatchSource::split(Batch& batch) {
  const SourceText text = batch.text;
  size_t used = skipping_ ? skip_large_game(batch) : 0;
  while (!skipping_) {
    const Splitters before = splitters_;
    const SourceText rest = text.substr(used);
    auto game = batch.format == Format::kgn ? splitters_.text.split(rest, ended_, batch)
                                            : splitters_.json.split(rest, ended_);
    if (!game) {
      splitters_ = before;
      return trim(rest).empty() ? text.size() : used;
    }
    auto end = static_cast<size_t>(end_of(game->whole) - text.data());
    const bool complete = ended_ || end + look_ahead <= text.size();
    const bool too_large =
        game->whole.size() > largest_game && trim(game->whole).size() > largest_game;
    if (!complete && game->whole.size() <= largest_game + 2 * look_ahead) {
      splitters_ = before;
      return used;
    }
    if (too_large || !complete) {
      skipping_ = !complete;
      if (skipping_) {
        end = text.size() - look_ahead;
        while (is_continuation_byte(text[end])) --end;
      }
      const SourceText piece = text_between(game->whole.data(), text.data() + end);
      game = GameText{
          .kind = GameText::Kind::too_large, .form = game->form, .whole = piece, .body = piece};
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
  const SourceText text = batch.text;
  size_t end = batch.format == Format::kgn ? splitters_.text.find_next_game(text)
                                           : JsonSplitter::find_next_game(text);
  skipping_ = end == SourceText::npos;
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
  if (!batch.cuts.empty() && game.form != GameText::Form::table) {
    const auto cut = std::ranges::lower_bound(
        batch.cuts, static_cast<size_t>(game.whole.data() - batch.text.data()));
    if (cut != batch.cuts.end() && batch.text.data() + *cut < end_of(game.whole))
      game.form = GameText::Form::column;
  }
  complained_ |= severity_of(game.code) == Severity::error;
  game.number = std::max<uint64_t>(games_, 1);
  batch.games.push_back(std::move(game));
}

void BatchSource::report_no_game(Batch& batch) {
  batch.games.clear();
  const auto header = find_header_by_shape(batch.text);
  if (std::string lack = header ? missing_columns(header->headings()) : ""; !lack.empty()) {
    const SourceText table = text_between(header->row.whole.data(), end_of(batch.text));
    return add(batch, GameText::complaint(table, Code::no_game, std::move(lack)));
  }
  add(batch,
      GameText::complaint(
          batch.text, Code::no_game,
          tr("there is no game here; one starts with a tag such as [Game \"Teen Goti\"], and an "
             "event's standings and pairings also read a line such as \"North A beat River A\"")));
}

}  // namespace kavade
