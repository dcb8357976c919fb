#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "script/allowance.h"
#include "script/lua_api.h"

namespace kiln::script {

/// Owns a Lua state and counts what it spends. Once any count is overdrawn, every further instruction raises an error.
/// It lives and dies on one thread, which has one at a time.
class Budget {
 public:
  explicit Budget(const Allowance& allowance);
  ~Budget();
  Budget(const Budget&) = delete;
  Budget& operator=(const Budget&) = delete;

  /// The Lua thread to resume. Unlike a protected call, that keeps the stack after an error, which tells the line.
  [[nodiscard]] lua_State* thread() const { return thread_; }
  /// Why the program was stopped, if it was.
  [[nodiscard]] const std::optional<Diagnostic>& verdict() const { return verdict_; }

  /// These raise a Lua error when the program is overdrawn.
  void spend(std::int64_t instructions) {
    instructions_ += instructions;
    if (instructions_ >= next_audit_) audit();
  }
  void spend_on_bytes(std::size_t bytes) { spend(static_cast<std::int64_t>(bytes / bytes_per_instruction)); }
  void spend_pixels(std::int64_t pixels);
  /// Counts memory that the host keeps for the program.
  void hold(std::int64_t bytes);
  void release(std::int64_t bytes) { memory_ -= bytes; }

  /// For work in the middle of an instruction, where no error may be raised.
  void note_bytes(std::size_t bytes);
  /// Notes the metatable on top of the stack. The program could make it weak later, and so watch the collector.
  void watch_metatable();

 private:
  /// Copying, comparing or allocating this many takes about as long as an instruction.
  static constexpr std::size_t bytes_per_instruction = 16;

  static void* allocate(void* self, void* block, std::size_t old_size, std::size_t new_size);
  static void on_count(lua_State* lua, lua_Debug* event);

  bool admit(std::int64_t growth);
  [[nodiscard]] bool is_out_of_time() const;
  void audit();
  void collect_garbage();
  void stop(std::string cause, std::string mend);
  void interrupt();

  Allowance allowance_;
  std::int64_t instructions_ = 0;
  std::int64_t next_audit_ = 0;
  std::int64_t audits_ = 0;
  std::int64_t pixels_ = 0;
  std::int64_t memory_ = 0;
  std::int64_t next_collection_;
  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
  double processor_start_;
  std::optional<Diagnostic> verdict_;
  lua_State* state_ = nullptr;
  lua_State* thread_ = nullptr;
};

[[nodiscard]] Budget& budget_of(lua_State* lua);

}  // namespace kiln::script
