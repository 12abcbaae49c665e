// One input as a front opens it: a stream of bytes, or an archive of several texts.

#pragma once

#include <deque>

#include "notation/archive/archive.hpp"
#include "notation/batch_source.hpp"

namespace kavade {

struct Document {
  std::string name;
  std::unique_ptr<ByteSource> bytes{};
  std::unique_ptr<Archive> archive{};  ///< It is set in place of `bytes`.
  std::string encoding{};
  bool was_decoded = false;  ///< Decoder says what these two mean.
  std::shared_ptr<ColumnMeanings> columns{};
};

/// The batches of a document. An archive's texts are read in turn, and only together need they hold
/// a game. A workbook's games are numbered through all its tabs.
class DocumentBatches {
 public:
  explicit DocumentBatches(Document document) : document_(std::move(document)) {}
  DocumentBatches(const DocumentBatches&) = delete;
  DocumentBatches& operator=(const DocumentBatches&) = delete;

  /// Refills the batch, and returns false at the end.
  bool next(Batch& batch);

 private:
  bool next_of_archive(Batch& batch);
  bool complain(Batch& batch, const std::string& file, Code code, std::string message) const;
  bool warn_of_tab(Batch& batch, const TabMap& tab, std::string message, bool is_doubt) const;
  bool finish_archive(Batch& batch);

  Document document_;
  std::optional<std::vector<ArchiveText>> texts_;
  size_t next_text_ = 0;
  std::optional<MemorySource> text_;
  std::optional<BatchSource> batches_;
  uint64_t games_ = 0;
  bool has_game_or_error_ = false;

  /// Tabs that have given neither a game nor a table so far, and that are no entry list.
  std::deque<std::shared_ptr<const TabMap>> unread_tabs_;
};

/// A whole text of a document, in UTF-8.
struct DocumentText {
  std::string name;
  std::shared_ptr<const TabMap> tab{};
  std::string text{};
  MaybeRefusal undecodable{};  ///< It names the place of the first bytes that were not valid.

  /// The name, with that of any tab.
  std::string title() const { return tab ? name + ", " + tab->name : name; }
};

/// Reads all of a document, which may have at most `largest` bytes of text. What was passed over
/// is added to `remarks`.
Checked<std::vector<DocumentText>> read_texts(const Document& document, size_t largest,
                                              std::vector<std::string>& remarks);

}  // namespace kavade
