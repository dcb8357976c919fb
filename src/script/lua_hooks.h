#pragma once

#include <math.h>
#include <string.h>

// Lua calls the C library for `^` and to compare strings, with no hook. Each of its files is given this header first,
// so that it calls these instead, which are the same on every machine and count against the budget.
namespace kiln::script {

double counted_pow(double base, double exponent);
int counted_memcmp(const void* a, const void* b, size_t size);
/// By bytes, whatever the locale.
int counted_strcoll(const char* a, const char* b);

}  // namespace kiln::script

#ifdef KILN_INSIDE_LUA
#define pow kiln::script::counted_pow
#define memcmp kiln::script::counted_memcmp
#define strcoll kiln::script::counted_strcoll
#endif
