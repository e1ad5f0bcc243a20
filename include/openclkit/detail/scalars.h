/* OpenCL C's scalar types, for the generator, the runtime and the command. C99; needs no other header. */
#ifndef OPENCLKIT_DETAIL_SCALARS_H
#define OPENCLKIT_DETAIL_SCALARS_H

/* X(name, NAME, bytes, SIGNED or UNSIGNED or FLOATING). Each signed integer precedes its unsigned one. */
#define OPENCLKIT_DETAIL_SCALARS(X) \
  X(char, CHAR, 1, SIGNED)          \
  X(uchar, UCHAR, 1, UNSIGNED)      \
  X(short, SHORT, 2, SIGNED)        \
  X(ushort, USHORT, 2, UNSIGNED)    \
  X(int, INT, 4, SIGNED)            \
  X(uint, UINT, 4, UNSIGNED)        \
  X(long, LONG, 8, SIGNED)          \
  X(ulong, ULONG, 8, UNSIGNED)      \
  X(half, HALF, 2, FLOATING)        \
  X(float, FLOAT, 4, FLOATING)      \
  X(double, DOUBLE, 8, FLOATING)

#endif
