#pragma once

int line_in_header(void) {
#ifdef TYPO_IN_HEADER
  mistyped = 0;
#endif
  return __LINE__;
}
