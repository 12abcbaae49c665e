#include "ugi/conversation_log.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <cassert>

#include "system/failure.hpp"
#include "system/output.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {

LogFile::LogFile(std::string path)
    : path_(std::move(path)),
      file_(::open(path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666)) {
  if (!file_) throw system_failure("cannot write " + path_);
}

void LogFile::append(std::string_view text) const { write_all(file_.get(), text, path_); }

void ConversationLog::add(std::string_view engine, char direction, std::string_view text) {
  assert(std::string_view("><!#").find(direction) != std::string_view::npos);
  constexpr size_t lowest_limit = 256;
  auto& [limit, used] = allowances_[std::string(engine)];
  if (direction == '>' || direction == '#') {
    if (std::exchange(used, 0) > limit) limit = std::max(limit / 2, lowest_limit);
  } else if (!text.starts_with("bestmove")) {
    if (used > limit) return;
    used += text.size() + 1;
    if (used > limit) text = "(too much output; the rest is left out)";
  }
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start_;
  if (text.ends_with('\n')) text.remove_suffix(1);
  std::string out;
  for (const std::string_view line : split(text, '\n'))
    out += fmt::format("{:.3f} {} {} {}\n", elapsed.count(), engine, direction, printable(line));
  file_.append(out);
}

}  // namespace kavade
