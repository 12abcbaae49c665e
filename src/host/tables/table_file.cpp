#include "tables/table_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <zlib.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <cassert>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <functional>
#include <mutex>

#include "rules/catalogue.hpp"
#include "search/exact/value_iteration.hpp"
#include "system/descriptor.hpp"
#include "system/failure.hpp"
#include "system/interrupt.hpp"
#include "system/machine.hpp"
#include "system/output.hpp"
#include "system/replacement.hpp"
#include "system/threads.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

constexpr int table_version = 1;
constexpr size_t header_size = 128;
using Checksum = uint32_t;

std::string header_for(const State& state) {
  std::string header = fmt::format("Kavade table {}, {}-endian\n{} {}\n", table_version,
                                   std::endian::native == std::endian::little ? "little" : "big",
                                   state.game().id, rules_text(state));
  header.resize(header_size);
  return header;
}

Checksum extend_checksum(Checksum so_far, std::string_view bytes) {
  return ::crc32_z(so_far, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

template <class T>
std::string_view bytes_of(const T* values, size_t count) {
  return {reinterpret_cast<const char*>(values), count * sizeof(T)};
}

/// The CRC-32 of the first `size` bytes, computed in parallel parts. It reads the file instead of a
/// mapping, so that the table takes no memory until it is used, and a bad disk gives nothing
/// instead of SIGBUS.
std::optional<Checksum> checksum_of(const Descriptor& file, uint64_t size) {
  constexpr size_t max_threads = 4;
  constexpr uint64_t read_size = uint64_t{1} << 18U;
  std::vector<std::optional<Checksum>> parts(std::min(usable_cores(), max_threads));
  const auto start_of = [&](size_t part) { return size * part / parts.size(); };
  run_on_threads(parts.size(), [&](size_t part) {
    std::string buffer(read_size, '\0');
    Checksum sum = 0;
    for (uint64_t at = start_of(part), end = start_of(part + 1); at < end;) {
      const ssize_t got =
          ::pread(file.get(), buffer.data(), std::min(read_size, end - at), static_cast<off_t>(at));
      if (got <= 0) return;
      sum = extend_checksum(sum, bytes_of(buffer.data(), got));
      at += got;
    }
    parts[part] = sum;
  });
  Checksum whole = 0;
  for (size_t part = 0; part < parts.size(); ++part) {
    if (!parts[part]) return std::nullopt;
    whole = ::crc32_combine(whole, *parts[part],
                            static_cast<z_off_t>(start_of(part + 1) - start_of(part)));
  }
  return whole;
}

/// The value of an environment variable followed by `within`, or "" if it is unset or empty.
std::string folder_from(const char* variable, const char* within) {
  const char* value = std::getenv(variable);
  return value == nullptr || *value == '\0' ? "" : std::string(value) + within;
}

std::string size_text(uint64_t bytes) {
  const double megabytes = std::ceil(static_cast<double>(bytes) / 1e6);
  return megabytes < 1000 ? fmt::format("{} MB", megabytes)
                          : fmt::format("{:.1f} GB", megabytes / 1000);
}

/// Updates the progress line on a terminal, and elsewhere prints one line for each sweep.
void report_sweep(ProgressLine& line, const SweepProgress& progress) {
  if (stop_requested()) throw Interrupted();
  std::string text = fmt::format("sweep {}", progress.sweep);
  if (line.is_due()) text += fmt::format(", {:.0f}%", 100 * progress.done);
  if (progress.sweep > 1) {
    text += fmt::format("; the last changed values by up to {:.6f} (done under {:.6f})",
                        progress.last_change, settled_change);
  }
  if (line.is_due()) line.show(text);
  if (!line.is_on_terminal() && progress.done == 0) remark(text);
}

uint64_t table_file_size(const TableLayout& layout) {
  return header_size + layout.slots() * sizeof(ExactTable::Slot) + sizeof(Checksum);
}

void write_table(Output& out, const State& state, std::span<const float> leads) {
  Checksum sum = 0;
  const auto write = [&](std::string_view bytes) {
    sum = extend_checksum(sum, bytes);
    out.write(bytes);
  };
  write(header_for(state));
  for (std::vector<ExactTable::Slot> slots(size_t{1} << 18U); !leads.empty();
       leads = leads.subspan(slots.size())) {
    slots.resize(std::min(slots.size(), leads.size()));
    std::ranges::transform(leads.first(slots.size()), slots.begin(), ExactTable::slot_for);
    write(bytes_of(slots.data(), slots.size()));
  }
  out.write(bytes_of(&sum, 1));
}

/// Calls mmap and madvise. The pages are unmapped with the last copy of the pointer. If they cannot
/// be mapped, it throws a Failure that starts with `what`.
std::shared_ptr<void> map_pages(size_t size, int protection, int flags, int descriptor, int advice,
                                const std::string& what) {
  void* const pages = ::mmap(nullptr, size, protection, flags, descriptor, 0);
  if (pages == MAP_FAILED) throw system_failure(what);
  ::madvise(pages, size, advice);
  return {pages, [size](void* start) { ::munmap(start, size); }};
}

}  // namespace

std::string table_path(const State& state) {
  std::string folder = folder_from("KAVADE_TABLES", "/");
  if (folder.empty()) folder = folder_from("XDG_CACHE_HOME", "/kavade/");
  if (folder.empty()) folder = folder_from("HOME", "/.cache/kavade/");
  std::string name = fmt::format("{} {}.table", state.game().id, rules_text(state));
  std::ranges::replace(name, ' ', '-');
  std::erase(name, '=');
  return folder.empty() ? "" : folder + name;
}

TablePtr open_table(const State& state) {
  const std::string path = can_have_table(state) ? table_path(state) : "";
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  if (!file && (errno == ENOENT || errno == ENOTDIR)) return nullptr;
  struct stat status {};
  if (!file || ::fstat(file.get(), &status) != 0) throw system_failure("cannot read " + path);
  const auto file_has_at = [&](uint64_t at, std::string_view expected) {
    std::string found(expected.size(), '\0');
    return ::pread(file.get(), found.data(), found.size(), static_cast<off_t>(at)) ==
               std::ssize(found) &&
           found == expected;
  };
  if (!file_has_at(0, header_for(state)))
    throw Failure(path + " is damaged, or is no table of this version for these options");
  const TableLayout layout{Singhasan(state.options())};
  const uint64_t size = table_file_size(layout);
  if (static_cast<uint64_t>(status.st_size) != size)
    throw Failure(fmt::format("{} is damaged: it has {} bytes of {}", path, status.st_size, size));
  const auto sum = checksum_of(file, size - sizeof(Checksum));
  if (!sum || !file_has_at(size - sizeof(Checksum), bytes_of(&*sum, 1)))
    throw Failure(path + " is damaged: its checksum is wrong");

  auto pages =
      map_pages(size, PROT_READ, MAP_SHARED, file.get(), MADV_RANDOM, "cannot map " + path);
  const auto* slots = static_cast<const ExactTable::Slot*>(pages.get());
  return std::make_shared<ExactTable>(
      layout, std::span(slots + header_size / sizeof *slots, layout.slots()), std::move(pages));
}

TablePtr TableCache::find(const State& state) {
  if (!can_have_table(state)) return nullptr;
  auto known = opened_.find(state.options());
  if (known == opened_.end()) {
    Opened opened;
    try {
      opened.table = open_table(state);
      if (!opened.table) return nullptr;
    } catch (const Failure& failure) {
      opened.warning = fmt::format("{}. It is not used; to make it again, run: {}", failure.what(),
                                   solve_command_for(state));
    }
    known = opened_.emplace(state.options(), std::move(opened)).first;
  }
  if (!known->second.table) warn_(known->second.warning);
  return known->second.table;
}

TablePtr find_table(const State& state) {
  static TableCache cache(remark_once);
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  return cache.find(state);
}

/// Throws a Failure before any work if memory or disk space is short, and Interrupted on a stop.
static void make_table(const State& state, size_t jobs) {
  assert(can_have_table(state) && jobs > 0);
  const TableLayout layout{Singhasan(state.options())};
  const uint64_t memory = layout.slots() * sizeof(float);
  const std::string needs = fmt::format("{} needs {} of memory, and {} on disk", rules_text(state),
                                        size_text(memory), size_text(table_file_size(layout)));
  if (const uint64_t free = available_memory(); memory > free)
    throw Failure(fmt::format("{}; only {} of memory is free", needs, size_text(free)));

  const std::string path = table_path(state);
  if (path.empty()) throw Failure("there is no cache folder; name a folder in KAVADE_TABLES");
  const std::string folder = folder_of(path);
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) throw system_failure("cannot make the folder " + folder, error.value());
  if (const uint64_t free = std::filesystem::space(folder, error).available;
      table_file_size(layout) > free)
    throw Failure(fmt::format("{}; only {} is free in {}", needs, size_text(free), folder));
  Replacement file(path);

  // Fresh pages are zeros already, and those of impossible positions are never touched.
  const auto pages = map_pages(memory, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1,
                               MADV_HUGEPAGE, needs);
  const std::span leads(static_cast<float*>(pages.get()), layout.slots());

  remark(needs);
  const auto run = [&](size_t count, const std::function<void(size_t)>& work) {
    std::atomic<size_t> next = 0;
    run_on_threads(std::min(jobs, count), [&](size_t /*thread*/) {
      for (size_t task = next++; task < count; task = next++) work(task);
    });
  };
  ProgressLine line;
  solve_singhasan(layout, leads, run, std::bind_front(report_sweep, std::ref(line)));
  write_table(file.output(), state, leads);
  // Only another solver changes this file, and its table is the same as ours.
  if (!file.try_commit()) remark("another solve finished first, so its table is kept");
}

std::string solve_game(const State& start, size_t jobs) {
  const GameInfo& game = start.game();
  if (game.is_small)
    return fmt::format("{} needs no table: its values are always exact.\n", game.name);
  if (!can_have_table(start))
    throw Failure(fmt::format("{} is too large to solve; only singhasan has tables", game.name));
  TablePtr table;
  try {
    table = open_table(start);
  } catch (const Failure& failure) {
    remark(std::string(failure.what()) + "; making it again");
  }
  const bool was_there = table != nullptr;
  if (!was_there) {
    catch_interrupts();
    make_table(start, jobs);
    table = open_table(start);
    if (!table) throw Failure(table_path(start) + " was removed as soon as it was written");
  }
  return fmt::format("{}, {}: with best play, {} expects {:.5f}.\n{} {}\n", game.name,
                     rules_text(start), start.seat_name(), table->expected_scores(start)[0],
                     was_there ? "The table was already in" : "The table is in",
                     printable(table_path(start)));
}

std::string advice_to_solve(Arguments arguments) {
  return tr("for exact ones, run: kavade solve --game {game} --rules \"{rules}\"", arguments);
}

}  // namespace kavade
