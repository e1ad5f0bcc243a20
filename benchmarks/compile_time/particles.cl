// A program of ordinary size, of which only the signatures matter.
typedef float real;
typedef enum { open, periodic } Boundary;
typedef struct {
  float3 position;
  float3 velocity;
  real mass;
  uint cell;
} Particle;
typedef struct {
  float3 low, high;
  Boundary boundaries[3];
} Box;

kernel void scatter(global Particle* particles, Box box, ulong seed) {}
kernel void count_cells(global const Particle* particles, global uint* counts, int count) {}
kernel void scan(global uint* counts, local uint* scratch) {}
kernel void attract(global const Particle* particles, global float4* forces, local float4* tile, real softening) {}
kernel void advance(global Particle* particles, global const float4* forces, Box box, real time_step) {}
kernel void draw(global const Particle* particles, read_only image2d_t palette, sampler_t sampler,
                 write_only image2d_t picture) {}
