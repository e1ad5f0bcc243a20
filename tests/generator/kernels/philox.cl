#include <Random123/philox.h>

#define KNOWN_ANSWER_KERNEL(generator)                                            \
  kernel void answer_##generator(global const uint* input, global uint* output) { \
    const size_t i = get_global_id(0);                                            \
    global const uint* words = input + 6 * i;                                     \
    const generator##_ctr_t counter = {{words[0], words[1], words[2], words[3]}}; \
    const generator##_key_t key = {{words[4], words[5]}};                         \
    const generator##_ctr_t result = generator##_R(10, counter, key);             \
    vstore4(vload4(0, result.v), i, output);                                      \
  }

KNOWN_ANSWER_KERNEL(philox4x32)
