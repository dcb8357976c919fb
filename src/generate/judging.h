#pragma once

#include "generate/order_book.h"
#include "generate/review.h"

/// What the audit and `check` make of what was bought.
namespace kiln::generate {

enum class Notes : std::uint8_t { leave, only_read };

/// Gives the candidate its findings and likeness. They are kept in a note beside its files, with its prompt, model and
/// cost, which a later call reads instead, until the files change.
void judge(const OrderBook& book, Candidate& candidate, Notes notes = Notes::leave);

/// Gives each of one order's candidates, which have been judged, its rank and the reason for it.
void rank(std::span<Candidate> candidates);

}  // namespace kiln::generate
