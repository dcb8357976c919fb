#pragma once

#include "studio/routes.h"

namespace kiln::studio {

/// An edit that the page asks for, made to the manifest but not saved. replies.d.ts has its shape as `Proposal`.
struct Proposal {
  project::ManifestEdit manifest;
  NewFiles files;                       ///< Those that the project does not hold yet.
  std::optional<std::string> only_key;  ///< Of the one sprite whose entry is all that it changes.
};

/// Refuses one that was made for another text of the manifest.
[[nodiscard]] Result<Proposal> read_proposal(const Visit& visit);

/// Refuses a bake that passed only because a program stood in for a sheet that the edit broke.
[[nodiscard]] Result<void> check_stand_ins(const Snapshot& before, const Snapshot& after);

}  // namespace kiln::studio
