#!/usr/bin/env bash
# `exports.sh LIBRARY HEADER` fails unless the library exports exactly the functions that the header declares.
set -euo pipefail

declared=$(grep -oP '\bkiln_\w+(?=\()' "$2" | sort -u)
# SPRITEKILN_0 is the name of the symbols' version.
exported=$(nm --dynamic --defined-only --just-symbols --without-symbol-versions "$1" | grep -vx SPRITEKILN_0 | sort)
diff <(echo "$declared") <(echo "$exported")
