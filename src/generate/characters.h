#pragma once

#include "generate/replies.h"
#include "project/folder.h"

/// The characters that PixelLab keeps for the user. A character's id is all it takes to download it, so the ids stay
/// out of the ledger, in a folder that git ignores.
namespace kiln::generate {

/// `job` is the one that made the character.
[[nodiscard]] Result<void> save_character_id(const project::Folder& folder, const std::string& job,
                                             std::string_view id);
[[nodiscard]] Result<std::string> load_character_id(const project::Folder& folder, const std::string& job);

/// From a character's ZIP, its rotations or one direction of a clip. `animation` is the id that the clip's job gave, if
/// any. Gives none if the archive lacks them.
[[nodiscard]] Result<std::vector<Picture>> pictures_in_zip(Bytes archive, const PartId& id, const Terms& terms,
                                                           std::string_view animation);

}  // namespace kiln::generate
