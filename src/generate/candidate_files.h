#pragma once

#include "bake/artwork.h"
#include "generate/order_book.h"
#include "generate/review.h"

/// The candidates of a project: where they lie, and what cleaning and checking make of them.
namespace kiln::generate {

inline constexpr std::string_view candidates_folder = "candidates";

[[nodiscard]] std::string take_folder(const std::string& key, int take);

/// Without their findings. A take gives none until it has every part that its order needs.
[[nodiscard]] std::vector<Candidate> candidates_of(const OrderBook& book, const std::string& key);

[[nodiscard]] Result<Artwork> load_view(const project::Folder& folder, const View& view);

[[nodiscard]] Result<std::vector<Image>> clean_view(const project::Folder& folder, const Terms& terms,
                                                    const View& view);

/// Whether one picture holds all the frames.
[[nodiscard]] bool is_strip(const Terms& terms);

/// Cleans and checks it, and leaves a note of that beside its files, with its prompt, model and cost. A later call
/// reads the note instead, until the files change.
[[nodiscard]] check::Findings findings_of(const project::Folder& folder, const Candidate& candidate);

}  // namespace kiln::generate
