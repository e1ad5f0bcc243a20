#include <rng/distributions/square.clh>
#include <rng/generators/counter.clh>

// THROWS and SEED come from the host when it builds the program.
kernel void count_hits(global uint* hits) {
  const uint stream = get_global_id(0);
  rng_generator generator = rng_start(SEED, stream);
  uint inside = 0;
  for (uint i = 0; i < THROWS; ++i) {
    const ulong2 point = rng_point_in_square(&generator);
    inside += point.x * point.x + point.y * point.y < RNG_SQUARE_SIDE * RNG_SQUARE_SIDE;
  }
  hits[stream] = inside;
}
