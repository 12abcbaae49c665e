#include "tables/table_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <zlib.h>

#include <algorithm>
#include <cstdlib>
#include <map>

#include "rules/catalogue.hpp"
#include "system/descriptor.hpp"
#include "system/failure.hpp"
#include "system/machine.hpp"
#include "system/threads.hpp"

namespace kavade {
namespace {

constexpr int table_version = 1;
constexpr size_t heading_size = 128;
using Checksum = uint32_t;

std::string heading_for(const State& state) {
  std::string heading = fmt::format("Kavade table {}, {}-endian\n{} {}\n", table_version,
                                    std::endian::native == std::endian::little ? "little" : "big",
                                    state.game().id, rules_text(state));
  heading.resize(heading_size);
  return heading;
}

Checksum checksum_with(Checksum so_far, std::string_view bytes) {
  return ::crc32_z(so_far, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

template <class T>
std::string_view bytes_of(const T* values, size_t count) {
  return {reinterpret_cast<const char*>(values), count * sizeof(T)};
}

/// It reads the file and not its mapping, so that the table takes no memory of ours until it is
/// used, and a bad disk gives an error and not a signal.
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
      sum = checksum_with(sum, bytes_of(buffer.data(), got));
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

std::string folder_from(const char* variable, const char* within) {
  const char* value = std::getenv(variable);
  return value == nullptr || *value == '\0' ? "" : std::string(value) + within;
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

uint64_t table_file_size(const TableLayout& layout) {
  return heading_size + layout.slots() * sizeof(ExactTable::Slot) + sizeof(Checksum);
}

void write_table(Output& out, const State& state, std::span<const float> leads) {
  Checksum sum = 0;
  const auto write = [&](std::string_view bytes) {
    sum = checksum_with(sum, bytes);
    out.write(bytes);
  };
  write(heading_for(state));
  for (std::vector<ExactTable::Slot> slots(size_t{1} << 18U); !leads.empty();
       leads = leads.subspan(slots.size())) {
    slots.resize(std::min(slots.size(), leads.size()));
    std::ranges::transform(leads.first(slots.size()), slots.begin(), ExactTable::slot_for);
    write(bytes_of(slots.data(), slots.size()));
  }
  out.write(bytes_of(&sum, 1));
}

TablePtr open_table(const State& state) {
  const std::string path = can_have_table(state) ? table_path(state) : "";
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  if (!file && (errno == ENOENT || errno == ENOTDIR)) return nullptr;
  struct stat status {};
  if (!file || ::fstat(file.get(), &status) != 0) throw system_failure("cannot read " + path);
  const auto holds = [&](uint64_t at, std::string_view expected) {
    std::string found(expected.size(), '\0');
    return ::pread(file.get(), found.data(), found.size(), static_cast<off_t>(at)) ==
               std::ssize(found) &&
           found == expected;
  };
  if (!holds(0, heading_for(state)))
    throw Failure(path + " is damaged, or is no table of this version for these options");
  const TableLayout layout{Singhasan(state.options())};
  const uint64_t size = table_file_size(layout);
  if (static_cast<uint64_t>(status.st_size) != size)
    throw Failure(fmt::format("{} is damaged: it has {} bytes of {}", path, status.st_size, size));
  const auto sum = checksum_of(file, size - sizeof(Checksum));
  if (!sum || !holds(size - sizeof(Checksum), bytes_of(&*sum, 1)))
    throw Failure(path + " is damaged: its checksum is wrong");

  void* const mapped = ::mmap(nullptr, size, PROT_READ, MAP_SHARED, file.get(), 0);
  if (mapped == MAP_FAILED) throw system_failure("cannot map " + path);
  std::shared_ptr<void> mapping(mapped, [size](void* start) { ::munmap(start, size); });
  ::madvise(mapped, size, MADV_RANDOM);
  const auto* slots = static_cast<const ExactTable::Slot*>(mapped);
  return std::make_shared<ExactTable>(
      layout, std::span(slots + heading_size / sizeof *slots, layout.slots()), std::move(mapping));
}

TablePtr find_table(const State& state) {
  static std::map<std::string, TablePtr> opened;
  if (!can_have_table(state)) return nullptr;
  const auto [entry, is_new] = opened.try_emplace(rules_text(state));
  try {
    if (is_new) entry->second = open_table(state);
  } catch (const Failure& failure) {
    remark(fmt::format("{}. It is not used; to make it again, run: {}", failure.what(),
                       solve_command_for(state)));
  }
  return entry->second;
}

}  // namespace kavade
