// runtime.c, for a build that compiles only C++.
#include "runtime.c"  // NOLINT(bugprone-suspicious-include)
