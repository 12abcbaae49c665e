#include "ugi/referee_input.hpp"

#include <poll.h>

#include <cerrno>

#include "text/words.hpp"

namespace kavade {

void RefereeInput::fill() {
  const ssize_t count = lines_.fill_from(STDIN_FILENO);
  if (count < 0 && errno == EAGAIN) {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    ::poll(&input, 1, -1);
  } else {
    ended_ = count == 0 || (count < 0 && errno != EINTR);
  }
}

std::optional<std::string_view> RefereeInput::next_line() {
  for (;; fill()) {
    if (const auto line = lines_.take_line(); line || ended_) return line;
  }
}

RefereeInput::News RefereeInput::look(bool wait) {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  const bool has_room = lines_.waiting().size() < LineBuffer::longest_line;
  if (::poll(&input, !ended_ && has_room ? 1 : 0, wait ? 20 : 0) > 0) fill();
  News news{.has_ended = ended_};
  // A script may have queued more work: only what comes before the next `go` is for this search.
  bool is_next = true;
  for (std::string_view rest = lines_.waiting(); rest.find('\n') != std::string_view::npos;) {
    std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(line.size() + 1);
    const std::string_view word = take_word(line);
    if (word == "go") return {.stop = news.stop, .pings = news.pings};
    news.stop |= word == "stop";
    news.quit |= word == "quit";
    is_next = is_next && word == "isready";
    if (is_next) {
      lines_.take_line();
      ++news.pings;
    }
  }
  return news;
}

}  // namespace kavade
