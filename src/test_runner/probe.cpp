// For projects that enable only C++.
#include "probe.c"  // NOLINT(bugprone-suspicious-include)
