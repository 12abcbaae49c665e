// The only file that includes ncurses, whose macros take many short names.

#include "terminal/screen.hpp"

#define NCURSES_NOMACROS
#include <curses.h>
#include <fcntl.h>
#include <langinfo.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <cstdio>

#include "system/interrupt.hpp"
#include "system/output.hpp"
#include "text/display.hpp"
#include "text/unicode.hpp"

namespace kavade {

struct Screen::Handles {
  // If a record was piped to standard input, the keys come from /dev/tty.
  std::unique_ptr<FILE, int (*)(FILE*)> keyboard{
      ::isatty(STDIN_FILENO) == 1 ? ::fdopen(::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0), "r")
                                  : std::fopen("/dev/tty", "re"),
      std::fclose};
  SCREEN* screen = nullptr;
};

std::unique_ptr<Screen> Screen::open() {
  std::setlocale(LC_CTYPE, "");
  if (std::string_view(::nl_langinfo(CODESET)) != "UTF-8") std::setlocale(LC_CTYPE, "C.UTF-8");
  auto handles = std::make_unique<Handles>();
  const char* terminal = std::getenv("TERM");
  if (!handles->keyboard || terminal == nullptr || std::string_view(terminal) == "dumb")
    return nullptr;
  catch_interrupts();
  handles->screen = ::newterm(nullptr, stdout, handles->keyboard.get());
  return std::unique_ptr<Screen>(handles->screen != nullptr ? new Screen(std::move(handles))
                                                            : nullptr);
}

Screen::Screen(std::unique_ptr<Handles> handles)
    : handles_(std::move(handles)), colour_(style_for(STDOUT_FILENO).colour && ::has_colors()) {
  ::cbreak();
  ::noecho();
  ::keypad(stdscr, true);
  ::nodelay(stdscr, true);
  ::curs_set(0);
  if (!colour_) return;
  ::start_color();
  ::use_default_colors();
  const auto define = [](Ink ink, short colour) {
    ::init_pair(static_cast<short>(ink), colour, -1);
  };
  define(Ink::red, COLOR_RED);
  define(Ink::green, COLOR_GREEN);
  define(Ink::yellow, COLOR_YELLOW);
  define(Ink::magenta, COLOR_MAGENTA);
  define(Ink::cyan, COLOR_CYAN);
}

Screen::~Screen() {
  ::endwin();
  ::delscreen(handles_->screen);
}

int Screen::rows() { return LINES; }
int Screen::columns() { return COLS; }
void Screen::erase_all() { ::werase(stdscr); }
void Screen::show() { ::wrefresh(stdscr); }

void Screen::draw(int row, int column, int width, const StyledLine& line) const {
  if (width <= 0 || ::wmove(stdscr, row, column) == ERR) return;
  auto room = static_cast<size_t>(width);
  for (const Run& run : line) {
    attr_t attributes = run.reversed ? A_REVERSE : A_NORMAL;
    if (run.ink != Ink::plain) attributes |= run.ink == Ink::faint ? A_DIM : A_BOLD;
    ::wattr_set(stdscr, attributes,
                static_cast<short>(colour_ && run.ink > Ink::strong ? run.ink : Ink::plain),
                nullptr);
    const std::string_view text = fitted(run.text, room);
    ::waddnstr(stdscr, text.data(), static_cast<int>(text.size()));
    room -= display_width(text);
  }
}

void Screen::draw_block(const StyledText& text, int top, int left, int height, int width) const {
  for (int row = 0; row < std::min(height, static_cast<int>(text.size())); ++row) {
    draw(top + row, left, width, text[row]);
  }
}

std::optional<int> Screen::next_key(std::optional<std::chrono::milliseconds> patience) {
  constexpr std::array<std::pair<int, Key>, 9> named{{{KEY_RESIZE, Key::redraw},
                                                      {KEY_LEFT, Key::left},
                                                      {KEY_RIGHT, Key::right},
                                                      {KEY_UP, Key::up},
                                                      {KEY_DOWN, Key::down},
                                                      {KEY_HOME, Key::home},
                                                      {KEY_END, Key::end},
                                                      {KEY_PPAGE, Key::page_up},
                                                      {KEY_NPAGE, Key::page_down}}};
  for (bool has_waited = false; !stop_requested(); has_waited = true) {
    const int key = ::wgetch(stdscr);
    for (const auto& [code, meaning] : named) {
      if (key == code) return static_cast<int>(meaning);
    }
    if (key != ERR) return key;
    if (patience && has_waited) return static_cast<int>(Key::redraw);
    // The timeout catches a resize that comes just before the wait.
    pollfd keyboard{::fileno(handles_->keyboard.get()), POLLIN, 0};
    ::poll(&keyboard, 1, patience ? static_cast<int>(patience->count()) : 200);
    if ((keyboard.revents & (POLLHUP | POLLERR | POLLNVAL)) != 0) break;
  }
  return std::nullopt;
}

}  // namespace kavade
