/* A number for each type that a kernel's parameter can have, small enough to be a work-group's size. C99. */
#ifndef OPENCLKIT_DETAIL_TYPES_H
#define OPENCLKIT_DETAIL_TYPES_H

#include "openclkit/detail/scalars.h"

#define OPENCLKIT_DETAIL_ENUMERATOR(name, NAME, bytes, kind) OPENCLKIT_DETAIL_##NAME,
enum { OPENCLKIT_DETAIL_SCALARS(OPENCLKIT_DETAIL_ENUMERATOR) OPENCLKIT_DETAIL_SCALAR_COUNT };
#undef OPENCLKIT_DETAIL_ENUMERATOR

/* 0 is a type that is not known. Each scalar then has six numbers, for 1, 2, 3, 4, 8 and 16 lanes. */
#define OPENCLKIT_DETAIL_VECTOR(scalar, lanes) (6 * (scalar) + ((lanes) <= 4 ? (lanes) : 4 + (lanes) / 8))
#define OPENCLKIT_DETAIL_TYPE(NAME, lanes) OPENCLKIT_DETAIL_VECTOR(OPENCLKIT_DETAIL_##NAME, lanes)
#define OPENCLKIT_DETAIL_SCALAR_OF(type) (((type)-1) / 6)
#define OPENCLKIT_DETAIL_LANES_OF(type) ((type) % 6 == 0 ? 16 : (type) % 6 == 5 ? 8 : (type) % 6)

enum {
  OPENCLKIT_DETAIL_ENUM = 6 * OPENCLKIT_DETAIL_SCALAR_COUNT + 1,
  OPENCLKIT_DETAIL_RECORD,
  OPENCLKIT_DETAIL_VOID,
  OPENCLKIT_DETAIL_OTHER_TYPE
};

#endif
