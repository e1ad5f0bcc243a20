// For projects in C++.
#include "probe.c"  // NOLINT(bugprone-suspicious-include)
