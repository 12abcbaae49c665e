#include "ugi/conversation_log.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include "system/failure.hpp"
#include "system/output.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {

ConversationLog::ConversationLog(std::string path)
    : path_(std::move(path)),
      file_(::open(path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666)) {
  if (!file_) throw system_failure("cannot write " + path_);
}

void ConversationLog::add(std::string_view engine, char direction, std::string_view text) {
  constexpr size_t max_heard = size_t{256} << 10U;
  if (direction == '>' || direction == '#') {
    heard_ = 0;
  } else if (!text.starts_with("bestmove")) {
    if (heard_ > max_heard) return;
    heard_ += text.size() + 1;
    if (heard_ > max_heard) text = "(too much output; the rest is left out)";
  }
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start_;
  if (text.ends_with('\n')) text.remove_suffix(1);
  std::string out;
  for (const std::string_view line : split(text, '\n')) {
    out += fmt::format("{:.3f} {} {} {}\n", elapsed.count(), engine, direction, printable(line));
  }
  write_all(file_.get(), out, path_);
}

}  // namespace kavade
