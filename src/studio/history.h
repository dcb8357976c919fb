#pragma once

#include <deque>

#include "studio/live_project.h"

namespace kiln::studio {

/// One saved edit, with all that is needed to take it back and to make it again.
struct Step {
  /// The project on one side of it.
  struct Side {
    project::ManifestText text;
    std::string key;  ///< Of the sprite that the page had open.
  };

  std::string label;
  std::string animation;  ///< The one that the page showed.
  Path manifest;
  Side before;
  Side after;
  NewFiles files;  ///< Those that it brought into the project.
};

enum class Way : std::uint8_t { back, forward };

/// Writes the step's files and manifest, or takes them back. Nothing is changed if either was changed elsewhere, and
/// a file that is no longer as the step wrote it is never removed.
[[nodiscard]] Result<void> take_step(const Step& step, Way way, const LiveProject& live);

/// The edits of this run, for undo and redo. Any thread may use it.
class History {
 public:
  /// Forgets what could be redone, and the oldest steps once they hold too much.
  void add(Step step);
  /// Null when there is none that starts from the manifest of this `revision`.
  [[nodiscard]] std::shared_ptr<const Step> next(Way way, const std::string& revision) const;
  /// Notes that the `next` step was taken.
  void move(Way way);

 private:
  mutable std::mutex mutex_;
  std::deque<std::shared_ptr<const Step>> steps_;
  std::size_t done_ = 0;
};

}  // namespace kiln::studio
