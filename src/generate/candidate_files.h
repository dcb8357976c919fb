#pragma once

#include "bake/artwork.h"
#include "generate/order_book.h"
#include "generate/review.h"

/// The candidates of a project: where they lie, and what they show.
namespace kiln::generate {

inline constexpr std::string_view candidates_folder = "candidates";

[[nodiscard]] std::string take_folder(const std::string& key, int take);

/// Without their findings. A take gives none until it has every part that its order needs.
[[nodiscard]] std::vector<Candidate> candidates_of(const OrderBook& book, const std::string& key);

[[nodiscard]] Result<Artwork> load_view(const project::Folder& folder, const View& view);

/// By itself, with no hint but its order's count.
[[nodiscard]] Result<Cleaned> clean_view(const project::Folder& folder, const Terms& terms, const View& view);

/// Its first frame, cleaned, and from the south if it has several sides.
[[nodiscard]] Result<Image> front_of(const project::Folder& folder, const Candidate& candidate);

/// That of the candidate which an order is `from`.
[[nodiscard]] Result<Image> source_of(const OrderBook& book, const OrderEntry& order);

/// Whether one picture holds all the frames.
[[nodiscard]] bool is_strip(const Terms& terms);

}  // namespace kiln::generate
