// device_test.cpp knows the line numbers in this file and in places.h.
#ifdef NEVER
#include "places.h"
#endif
#include "places.h"

kernel void lines(global int* out) {
  out[0] = line_in_header();
  out[1] = __LINE__;
#ifdef TYPO_IN_SOURCE
  out[2] = mistyped;
#endif
}
