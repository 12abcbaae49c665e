// Writes a workbook's numbers, dates and times in one form each, since how a spreadsheet shows them
// depends on the region.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace kavade {

/// What a number in an .xlsx workbook stands for. Only its format tells.
enum class NumberKind : uint8_t { plain, date, time, duration };

/// For a format's code, such as "d-mmm" or "[h]:mm".
NumberKind kind_of_number_format(std::string_view code);
NumberKind kind_of_built_in_format(uint64_t id);

/// Unless it is plain, the number counts days. It becomes "2026-12-25", "2026-12-25 10:41:00",
/// "10:41:00" or "30:00:00".
std::string cell_number_text(double number, NumberKind kind = NumberKind::plain,
                             bool counts_from_1904 = false);

/// The same for ISO 8601's forms, "2026-12-25T10:41:00" and "PT30H00M00S".
std::string iso_date_text(std::string_view date);
std::optional<std::string> iso_duration_text(std::string_view duration);

}  // namespace kavade
