#pragma once

#include <deque>
#include <string>
#include <utility>
#include <vector>

#include "spritekiln/c.h"
#include "spritekiln/image.h"
#include "spritekiln/result.h"

/// A view derives from the C struct that it fills, and keeps what that points to.
namespace kiln::capi {

/// For whatever points into itself.
struct Pinned {
  Pinned() = default;
  Pinned(const Pinned&) = delete;
  Pinned& operator=(const Pinned&) = delete;
};

/// A C array of pointers, which unlike an array of structs lets the structs grow.
template <class Struct, class View = Struct>
class ViewList : Pinned {
 public:
  /// Sets `count` and `array` to what `make` gives for each of `items`.
  template <class Items, class Make>
  void fill(std::size_t& count, const Struct* const*& array, const Items& items, Make make) {
    for (const auto& item : items) pointers_.push_back(&views_.emplace_back(make(item)));
    count = pointers_.size();
    array = pointers_.data();
  }

  /// For a View that is constructed from an item.
  template <class Items>
  void fill(std::size_t& count, const Struct* const*& array, const Items& items) {
    fill(
        count, array, items, [](const auto& item) -> const auto& { return item; });
  }

 private:
  std::deque<View> views_;
  std::vector<const Struct*> pointers_;
};

class DiagnosticView : public kiln_diagnostic, Pinned {
 public:
  explicit DiagnosticView(Diagnostic diagnostic)
      : kiln_diagnostic{}, source_(std::move(diagnostic)), text_(source_.message()) {
    message = text_.c_str();
    file = source_.file.c_str();
    line = source_.line;
    field = source_.field.c_str();
    cause = source_.cause.c_str();
    mend = source_.mend.c_str();
    static_assert(sizeof(kiln_rect) == sizeof(Rect));
    box_count = source_.boxes.size();
    boxes = reinterpret_cast<const kiln_rect*>(source_.boxes.data());
    token = source_.token.c_str();
  }

 private:
  Diagnostic source_;
  std::string text_;
};

using WarningList = ViewList<kiln_diagnostic, DiagnosticView>;

static_assert(sizeof(kiln_rgba) == sizeof(Rgba));

inline kiln_image view_image(const Image& image) {
  return {image.width(), image.height(), reinterpret_cast<const kiln_rgba*>(image.pixels().data())};
}

class OwnedImage : public kiln_image, Pinned {
 public:
  /// Moving an image leaves its pixels where they are.
  explicit OwnedImage(Image image) : kiln_image(view_image(image)), source_(std::move(image)) {}

 private:
  Image source_;
};

}  // namespace kiln::capi
