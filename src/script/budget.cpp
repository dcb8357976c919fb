#include "script/budget.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <new>

#include "core/maths.h"
#include "os/clock.h"
#include "script/lua_hooks.h"

namespace kiln::script {
namespace {

/// Instructions between audits: few, since one can be slow, yet enough to hide the cost of the hook.
constexpr int audit_interval = 100;
/// In a browser, reading a clock costs as much as the instructions between two audits.
constexpr int audits_between_clocks = 16;
/// Most programs end before they use this much, and never pay for a collection.
constexpr std::int64_t first_collection = 8 * limits::mebibyte;
/// What malloc adds to each block.
constexpr std::int64_t block_overhead = 16;
/// Room for the header of a string, so that one of exactly the limit fits.
constexpr std::int64_t string_overhead = 32;
/// Lua compares strings up to this long as it interns them, a number of times that differs from run to run.
constexpr std::size_t longest_interned = 40;

const char metatables_key = 0;

/// Lua's calls to the C library carry no state.
thread_local Budget* running_budget = nullptr;

std::int64_t block_cost(std::size_t size) {
  constexpr std::size_t absurd = std::size_t{1} << 31;  // past any allowance, and safe to add
  return size == 0 ? 0 : static_cast<std::int64_t>(std::min(size, absurd)) + block_overhead;
}

}  // namespace

Budget::Budget(const Allowance& allowance)
    : allowance_(allowance),
      next_collection_(std::min(first_collection, allowance.memory_bytes / 2)),
      processor_start_(os::thread_seconds()) {
  state_ = lua_newstate(allocate, this);
  if (state_ == nullptr) throw std::bad_alloc();
  running_budget = this;
  lua_gc(state_, LUA_GCSTOP);  // it runs only from collect_garbage

  lua_newtable(state_);
  lua_createtable(state_, 0, 1);
  lua_pushliteral(state_, "k");
  lua_setfield(state_, -2, "__mode");
  lua_setmetatable(state_, -2);
  lua_rawsetp(state_, LUA_REGISTRYINDEX, &metatables_key);

  thread_ = lua_newthread(state_);
  lua_sethook(thread_, on_count, LUA_MASKCOUNT, audit_interval);
}

Budget::~Budget() {
  running_budget = nullptr;
  thread_ = nullptr;
  lua_close(state_);
}

Budget& budget_of(lua_State* lua) {
  void* budget = nullptr;
  lua_getallocf(lua, &budget);
  return *static_cast<Budget*>(budget);
}

void* Budget::allocate(void* self, void* block, std::size_t old_size, std::size_t new_size) {
  Budget& budget = *static_cast<Budget*>(self);
  // For a new block, Lua passes the object's type in place of the old size.
  const bool is_string = block == nullptr && old_size == LUA_TSTRING;
  if (is_string && new_size > budget.allowance_.string_bytes + string_overhead) {
    budget.stop(
        fmt::format("a string grew past the limit of {} MiB", budget.allowance_.string_bytes / limits::mebibyte),
        "look for a loop that keeps adding to it");
    return nullptr;
  }
  const std::int64_t growth = block_cost(new_size) - block_cost(block == nullptr ? 0 : old_size);
  if (growth > 0 && !budget.admit(growth)) return nullptr;
  if (growth < 0) budget.release(-growth);
  if (new_size == 0) {
    std::free(block);
    return nullptr;
  }
  budget.note_bytes(new_size + block_overhead);
  return std::realloc(block, new_size);
}

bool Budget::admit(std::int64_t growth) {
  if (growth > allowance_.memory_bytes - memory_) {
    stop(
        fmt::format("the program went past its budget of {} MiB of memory", allowance_.memory_bytes / limits::mebibyte),
        "keep fewer tables, strings and canvases");
    return false;
  }
  memory_ += growth;
  if (memory_ > next_collection_) interrupt();
  return true;
}

void Budget::hold(std::int64_t bytes) {
  if (memory_ + bytes > next_collection_) collect_garbage();
  if (!admit(bytes)) audit();
}

void Budget::spend_pixels(std::int64_t pixels) {
  pixels_ += pixels;
  if (pixels_ > allowance_.pixels) {
    stop(fmt::format("the program went past its budget of {} million pixels", allowance_.pixels / limits::megapixel),
         "look for a loop that never ends, or draw less");
    audit();
  }
}

void Budget::note_bytes(std::size_t bytes) {
  instructions_ += static_cast<std::int64_t>(bytes / bytes_per_instruction);
  if (instructions_ > allowance_.instructions) interrupt();
}

void Budget::interrupt() {
  if (thread_ != nullptr) lua_sethook(thread_, on_count, LUA_MASKCOUNT, 1);
}

void Budget::stop(std::string cause, std::string mend) {
  if (!verdict_) verdict_ = Diagnostic{.cause = std::move(cause), .mend = std::move(mend)};
  next_audit_ = 0;
  interrupt();
}

void Budget::on_count(lua_State* lua, lua_Debug* /*event*/) {
  Budget& budget = budget_of(lua);
  budget.instructions_ += audit_interval;
  if (budget.memory_ > budget.next_collection_ && !budget.verdict_) budget.collect_garbage();
  budget.audit();
  if (lua_gethookcount(lua) != audit_interval) lua_sethook(lua, on_count, LUA_MASKCOUNT, audit_interval);
}

bool Budget::is_out_of_time() const {
  // The processor's clock is slow to read, and cannot be ahead of the wall's.
  const std::chrono::duration<double> waited = std::chrono::steady_clock::now() - started_;
  return waited.count() > allowance_.seconds && os::thread_seconds() - processor_start_ > allowance_.seconds;
}

void Budget::audit() {
  next_audit_ = instructions_ + audit_interval;
  if (instructions_ > allowance_.instructions) {
    stop(
        fmt::format("the program went past its budget of {} million instructions", allowance_.instructions / 1'000'000),
        "look for a loop that never ends, or draw shapes in place of single pixels");
  }
  if (++audits_ % audits_between_clocks == 0 && is_out_of_time()) {
    stop(fmt::format("the program went past its budget of {} seconds", allowance_.seconds),
         "look for a loop that never ends");
  }
  if (!verdict_) return;
  next_audit_ = 0;
  lua_pushnil(thread_);
  lua_error(thread_);
}

void Budget::watch_metatable() {
  lua_rawgetp(thread_, LUA_REGISTRYINDEX, &metatables_key);
  lua_pushvalue(thread_, -2);
  lua_pushboolean(thread_, 1);
  lua_rawset(thread_, -3);
  lua_pop(thread_, 1);
}

void Budget::collect_garbage() {
  luaL_checkstack(thread_, 4, nullptr);
  lua_rawgetp(thread_, LUA_REGISTRYINDEX, &metatables_key);
  for (lua_pushnil(thread_); lua_next(thread_, -2) != 0; lua_pop(thread_, 1)) {
    lua_pushliteral(thread_, "__mode");
    if (lua_rawget(thread_, -3) != LUA_TNIL) stop("weak tables are not available to programs", "remove __mode");
    lua_pop(thread_, 1);
  }
  lua_pop(thread_, 1);
  spend_on_bytes(memory_ / 4);  // marking is several times quicker than allocating
  lua_gc(thread_, LUA_GCCOLLECT);
  // Sooner as room runs short, but not so often that a hoarder spends all its instructions on collections.
  const std::int64_t half_the_room = std::max((allowance_.memory_bytes - memory_) / 2, allowance_.memory_bytes / 32);
  next_collection_ = memory_ + std::min(std::max(memory_, first_collection), half_the_room);
}

double counted_pow(double base, double exponent) {
  constexpr std::size_t worth = 128;  // in bytes
  if (running_budget != nullptr) running_budget->note_bytes(worth);
  return maths::pow(base, exponent);
}

int counted_memcmp(const void* a, const void* b, std::size_t size) {
  if (size > longest_interned && running_budget != nullptr) running_budget->note_bytes(size);
  return std::memcmp(a, b, size);
}

// Lua calls it for each stretch between zero bytes, so even an empty one counts.
int counted_strcoll(const char* a, const char* b) {
  constexpr std::size_t call_worth = 16;  // in bytes
  if (running_budget != nullptr) running_budget->note_bytes(std::strlen(a) + call_worth);
  return std::strcmp(a, b);
}

}  // namespace kiln::script
