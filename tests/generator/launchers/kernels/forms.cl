#ifndef COLUMNS
#define COLUMNS 3
#endif
#ifndef REAL
#define REAL float
#endif
typedef REAL real;
typedef const struct {
  real value;
} Table;
typedef volatile struct {
  int count;
} Counter;
typedef const short Pair[2];

kernel void pick(global const unsigned char (*const bytes)[COLUMNS], constant float4 vectors[][2], global Pair* pairs,
                 global float* out) {
  out[0] = bytes[1][2] + vectors[1][1].w + pairs[1][0];
}

kernel void corner(global real (*cells)[2][2]) {
  cells[0][1][1] = 7;
}

kernel void look_up(global Table* table, global Counter* counter) {
  counter->count = table->value;
}
