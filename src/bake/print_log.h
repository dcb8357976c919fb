#pragma once

#include <span>
#include <vector>

#include "bake/arts.h"
#include "script/printer.h"

namespace kiln {

/// Gathers what a bake's programs print, within bounds, and tells it in an order that no thread bears on.
class PrintLog {
 public:
  /// Gives each job a printer, which lasts as long as this does.
  explicit PrintLog(std::span<Job> jobs);
  PrintLog(const PrintLog&) = delete;
  PrintLog& operator=(const PrintLog&) = delete;

  /// `kiln::make_arts` of the jobs, after which `options.print` is told.
  [[nodiscard]] Result<std::vector<Art>> make_arts(const BakeInput& input, const ArtMaker& make,
                                                   const BakeOptions& options, std::vector<Diagnostic>& warnings);

 private:
  /// Keeps one program's first calls and its last, which are those that explain a failure.
  class Tape final : public Printer {
   public:
    /// With a note where calls were left out.
    [[nodiscard]] std::vector<Printed> play(const Job& job) const;

    bool failed = false;

   private:
    void take(std::string_view file, int line, std::string_view text) override;

    std::vector<Printed> kept_;
  };

  void tell(std::size_t job_count, const PrintListener& listener) const;

  std::span<const Job> jobs_;
  std::vector<Tape> tapes_;
};

}  // namespace kiln
