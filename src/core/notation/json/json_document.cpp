#include "notation/json/json_document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "text/translation.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

/// An input iterator that records how far the parser has read, which nlohmann's SAX interface does
/// not report.
struct TrackingIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char* at;
  const char** reached;

  reference operator*() const { return *at; }
  TrackingIterator& operator++() {
    *reached = ++at;
    return *this;
  }
  bool operator==(const TrackingIterator& other) const { return at == other.at; }
};

/// Extracts the cause from nlohmann's message, without its prefix or its copy of the input.
std::string plain_cause(std::string_view what) {
  const size_t dash = what.find(" - ");
  what.remove_prefix(dash != std::string_view::npos ? dash + 3 : what.find("] ") + 2);
  constexpr size_t longest = 120;
  return std::string(what.substr(0, std::min(what.find("; last read"), longest)));
}

}  // namespace

/// A SAX handler that appends a node for each value. Returning false from an event stops the
/// parser.
class JsonDocument::Builder final : public nlohmann::json_sax<nlohmann::json> {
 public:
  explicit Builder(JsonDocument& document)
      : document_(document), reached_(document.text_.data()), previous_(reached_) {}

  std::optional<Finding> run() {
    nlohmann::json::sax_parse(TrackingIterator{reached_, &reached_},
                              TrackingIterator{end_of(document_.text_), &reached_}, this);
    return std::move(fault_);
  }

  bool null() override { return add_value(Type::null, ""); }
  bool boolean(bool /*value*/) override { return add_value(Type::boolean, ""); }
  bool number_integer(int64_t value) override {
    return add_value(Type::number, std::to_string(value));
  }
  bool number_unsigned(uint64_t value) override {
    return add_value(Type::number, std::to_string(value));
  }
  bool number_float(double value, const std::string& /*text*/) override {
    return add_value(Type::number, fmt::format("{}", value));
  }
  bool string(std::string& value) override { return add_value(Type::string, value); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(size_t /*size*/) override { return open_container(Type::object); }
  bool start_array(size_t /*size*/) override { return open_container(Type::array); }
  bool end_object() override { return close_container(); }
  bool end_array() override { return close_container(); }

  bool key(std::string& name) override {
    key_.swap(name);
    previous_ = reached_;
    return true;
  }

  bool parse_error(size_t /*position*/, const std::string& /*token*/,
                   const nlohmann::detail::exception& error) override {
    return report_fault(Code::bad_json, tr("this is not well-formed JSON: {cause}",
                                           {{"cause", plain_cause(error.what())}}));
  }

 private:
  // The limits allow 256 nested variations, at three levels each, and the densest game of 16 MiB.
  static constexpr size_t max_depth = 1000;
  static constexpr size_t max_values = 3'000'000;

  struct OpenValue {
    Value value;
    uint32_t children;
  };

  bool add_value(Type type, std::string_view text) {
    auto& nodes = document_.nodes_;
    if (nodes.size() == max_values) {
      return report_fault(Code::game_too_large,
                          tr("a game holds at most {limit} values", {{"limit", max_values}}));
    }
    const SourceText whole = document_.text_;
    const size_t begin = whole.find_first_not_of(" \t\r\n,:", previous_ - whole.data());
    const size_t end = type == Type::number ? whole.find_first_of(" \t\r\n,]}", begin)
                                            : static_cast<size_t>(reached_ - whole.data());
    const auto narrow = [](size_t number) { return static_cast<uint32_t>(number); };
    std::string& pool = document_.pool_;
    nodes.push_back({narrow(begin), narrow(std::min(end, whole.size()) - begin),
                     narrow(pool.size()), narrow(pool.size() + key_.size()),
                     open_.empty() ? 0 : open_.back().value,
                     open_.empty() ? 0 : open_.back().children++, narrow(nodes.size() + 1), type});
    pool.append(key_).append(text);
    key_.clear();
    previous_ = reached_;
    return true;
  }

  bool open_container(Type type) {
    if (open_.size() == max_depth) {
      return report_fault(Code::nesting_too_deep,
                          tr("JSON nests at most {depth} deep", {{"depth", max_depth}}));
    }
    const auto value = static_cast<Value>(document_.nodes_.size());
    if (!add_value(type, "")) return false;
    open_.push_back({value, 0});
    return true;
  }

  bool close_container() {
    document_.nodes_[open_.back().value].next = static_cast<Value>(document_.nodes_.size());
    open_.pop_back();
    previous_ = reached_;
    return true;
  }

  bool report_fault(Code code, std::string message) {
    const char* at = reached_;
    const auto can_back_up = [&] { return at > document_.text_.data(); };
    if (can_back_up()) --at;
    while (can_back_up() && (is_continuation_byte(*at) || *at == '\n' || *at == '\r')) --at;
    fault_ = Finding{code, text_between(at, at), std::move(message)};
    return false;
  }

  JsonDocument& document_;
  const char* reached_;
  const char* previous_;
  std::string key_;
  std::vector<OpenValue> open_;
  std::optional<Finding> fault_;
};

std::optional<Finding> JsonDocument::parse(SourceText text) {
  text_ = text;
  nodes_.clear();
  pool_.clear();
  return Builder(*this).run();
}

std::optional<JsonDocument::Value> JsonDocument::member(Value object, std::string_view name) const {
  std::optional<Value> found;
  for_each(object, [&](Value child) {
    if (key(child) == name && type(child) != Type::null) found = child;
  });
  return found;
}

JsonDocument::Value JsonDocument::value_at(const char* place) const {
  const auto offset = static_cast<uint32_t>(place - text_.data());
  return static_cast<Value>(std::ranges::upper_bound(nodes_, offset, {}, &Node::begin) -
                            nodes_.begin() - 1);
}

std::string JsonDocument::path(Value value) const {
  if (value == 0) return "";
  const Node& node = nodes_[value];
  const std::string parent = path(node.parent);
  if (type(node.parent) == Type::array) return fmt::format("{}[{}]", parent, node.index);
  return parent + (parent.empty() ? "" : ".") + std::string(key(value).substr(0, 40));
}

}  // namespace kavade
