#if PRECISION == 64
typedef double real;
#else
typedef float real;
#endif
#define PASTE(a, b) a##b
#define APPLY(name) PASTE(apply_, name)
#define apply_twice(x) (2 * (x))
#define apply_negate(x) (-(x))

kernel void layer(global real* values
#ifdef BIAS
                  , real bias
#endif
) {
  values[0] = APPLY(ACTIVATION)(values[0]);
#ifdef BIAS
  values[0] += bias;
#endif
}
