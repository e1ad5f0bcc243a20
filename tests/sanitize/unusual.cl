// Right code that a rewriter could get wrong.
#include "scale.h"

#ifndef M_PI_F
#define M_PI_F 3
#endif

typedef global int* Numbers;
typedef struct {
  const int id;
  float4 colour;
} Fixed;
typedef struct {
  int count, items[1];
} Open;
typedef struct {
  int cells[3];
} Triple;
constant sampler_t sampler = CLK_NORMALIZED_COORDS_FALSE | CLK_FILTER_NEAREST;
constant int powers[] = {1, 2, 4, sizeof(powers[0]) * 2};

int nothing(void);
int nothing() { return 0; }
int next(int*);
int next(int* counter) { return ++*counter; }
inline int one_based(const int* numbers) { return numbers[1] + numbers[3]; }
__attribute__((overloadable)) int width(uchar value) { return 1; }
__attribute__((overloadable)) int width(int value) { return 4; }
Triple triple(int first) { return (Triple){{first, first + 1, first + 2}}; }
Numbers maybe(Numbers numbers, bool wanted) {
  if (!wanted) return 0;
  return numbers;
}
static int unused(int* p) { return (p ?: p)[next(p)]; }
int corner(int rows[][2]) { return rows[1][1]; }

kernel void set(global int* out, int value) { out[-1] = value; }

kernel void unusual(global int* restrict out, global float* real, global const int* absent) {
  int own[] = {1, 5, 2}, counter = 0;
  typedef __typeof__(out + 1) Cursor;
  out[20] = _Generic(own[counter], int: own[counter] + 1, default: 0) + sizeof(Cursor);
  out[0] = SCALE * STEPS;
  out[1] = TWICE(own[1]);
  out[2] = one_based(own - 1);
#pragma unroll STEPS
  for (int *p = own, *end = &own[3]; p != end;) out[3] += *p++ * 2 + (p == end) * 5;
  const uchar bytes[2] = {1, 2};
  out[4] = width(bytes[counter]);
  own[next(&counter)] += 10;
  out[5] = own[counter]++;
  out[6] = own[1] + counter + nothing();
  out[7] = absent ? absent[0] : triple(4).cells[counter];
  out[8] = sizeof(own[100] + next(&counter)) + counter + powers[3];

  Numbers p = counter ? out : NULL, q = 0;
  (q = p = maybe(p, true))[9] = maybe(q, false) == 0;
  global Open* open = (global Open*)(out + 9);
  open->items[counter] = 7;
  const Fixed fixed[2] = {{1, (float4)(1)}, {2, (float4)(own[counter])}};
  const Fixed copy = fixed[counter];
  out[12] = copy.id + (int)fixed[counter].colour.hi.x;
  int rows[2][2] = {{1, 2}, {3, 4}};
  out[13] = corner(rows) + **rows + ({ int* inner = own; inner + 1; })[counter];
  set(out + 15, 9);
  switch (counter) {
    case sizeof(bytes[0]):
      out[15] = out[16] = powers[counter];
  }

#ifndef __NV_CL_C_VERSION  // whose own as_size_t takes 32 bits
  out[23] = as_size_t((size_t)own[counter]) + as_ptrdiff_t(as_intptr_t(as_uintptr_t((size_t)own[0])));
#endif

  // The device's own macros decide.
#if defined(__SPIR__) || defined(__SPIR64__)
  out[17] = 1;
#endif
#if defined(cl_khr_fp16) && __OPENCL_C_VERSION__ >= 200
  out[18] = 1;
#endif
  out[19] = __OPENCL_VERSION__ + CLK_LOCAL_MEM_FENCE + __LINE__;
  // PoCL 3 claims a generic address space that it lacks.
#if defined(__opencl_c_generic_address_space) && __OPENCL_C_VERSION__ >= 200 && \
    !defined(POCL_DEVICE_ADDRESS_BITS)
  local int shared[2];
  int* anywhere = shared;
  anywhere[counter] = 5;
  out[21] = to_local(anywhere)[counter] + next(out + 22);
#endif
  real[0] *= M_PI_F;
  real[3] += real[1] * real[2];
}

kernel void images(read_only image2d_t in, write_only image2d_t out, constant int2* places) {
  write_imagef(out, places[0], read_imagef(in, sampler, places[1].yx));
}
