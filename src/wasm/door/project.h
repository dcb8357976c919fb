#pragma once

#include <functional>
#include <span>
#include <vector>

#include "bake/arts.h"

/// The project that JavaScript holds, as both modules see it.
namespace kiln::wasm {

[[nodiscard]] Result<Manifest> ask_manifest();

/// Runs one call on the project and all its jobs, and finishes it.
void on_project(const std::function<Result<void>(const BakeInput& input, std::vector<Job> jobs)>& call);

/// Those of `jobs` with one of `keys`.
[[nodiscard]] std::vector<Job> jobs_with(std::vector<Job> jobs, std::vector<std::string> keys);

/// As `make_arts`. JavaScript is shown each art that is made, and one that it has already is not made again.
[[nodiscard]] Result<std::vector<Art>> gather_arts(const BakeInput& input, std::span<const Job> jobs,
                                                   const ArtMaker& make);

}  // namespace kiln::wasm
