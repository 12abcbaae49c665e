#include "notation/json/json_document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "text/unicode.hpp"

namespace kavade {
namespace {

/// Shows how far the parser has read, which its SAX interface does not.
struct WatchedIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char* at;
  const char** reached;

  reference operator*() const { return *at; }
  WatchedIterator& operator++() {
    *reached = ++at;
    return *this;
  }
  bool operator==(const WatchedIterator& other) const { return at == other.at; }
};

/// The cause, without the library's prefix or its copy of the input.
std::string plain_cause(std::string_view what) {
  const size_t dash = what.find(" - ");
  what.remove_prefix(dash != std::string_view::npos ? dash + 3 : what.find("] ") + 2);
  constexpr size_t longest = 120;
  return std::string(what.substr(0, std::min(what.find("; last read"), longest)));
}

}  // namespace

class JsonDocument::Builder final : public nlohmann::json_sax<nlohmann::json> {
 public:
  explicit Builder(JsonDocument& document)
      : document_(document), reached_(document.text_.data()), previous_(reached_) {}

  std::optional<Finding> run() {
    nlohmann::json::sax_parse(WatchedIterator{reached_, &reached_},
                              WatchedIterator{end_of(document_.text_), &reached_}, this);
    return std::move(fault_);
  }

  bool null() override { return add(Type::null, ""); }
  bool boolean(bool /*value*/) override { return add(Type::boolean, ""); }
  bool number_integer(int64_t value) override { return add(Type::number, std::to_string(value)); }
  bool number_unsigned(uint64_t value) override { return add(Type::number, std::to_string(value)); }
  bool number_float(double value, const std::string& /*text*/) override {
    return add(Type::number, fmt::format("{}", value));
  }
  bool string(std::string& value) override { return add(Type::string, value); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(size_t /*size*/) override { return open(Type::object); }
  bool start_array(size_t /*size*/) override { return open(Type::array); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(std::string& name) override {
    key_.swap(name);
    previous_ = reached_;
    return true;
  }

  bool parse_error(size_t /*position*/, const std::string& /*token*/,
                   const nlohmann::detail::exception& error) override {
    return refuse(Code::bad_json, "this is not well-formed JSON: " + plain_cause(error.what()));
  }

 private:
  // Room for 256 variations, at three levels each; and for the densest game of 16 MiB.
  static constexpr size_t deepest = 1000;
  static constexpr size_t max_values = 3'000'000;

  struct OpenValue {
    Value value;
    uint32_t children;
  };

  bool add(Type type, std::string_view text) {
    auto& nodes = document_.nodes_;
    if (nodes.size() == max_values) {
      return refuse(Code::game_too_large,
                    fmt::format("a game holds at most {} values", max_values));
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

  bool open(Type type) {
    if (open_.size() == deepest) {
      return refuse(Code::nesting_too_deep, fmt::format("JSON nests at most {} deep", deepest));
    }
    const auto value = static_cast<Value>(document_.nodes_.size());
    if (!add(type, "")) return false;
    open_.push_back({value, 0});
    return true;
  }

  bool close() {
    document_.nodes_[open_.back().value].next = static_cast<Value>(document_.nodes_.size());
    open_.pop_back();
    previous_ = reached_;
    return true;
  }

  bool refuse(Code code, std::string message) {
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
