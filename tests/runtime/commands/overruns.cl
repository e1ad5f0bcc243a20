typedef struct {
  float4 position;
  float mass;
} Body;

kernel void saxpy(float a, global const float* x, global float* y) {
  const size_t i = get_global_id(0);
  y[i] += a * x[i];
}

kernel void tests_index(global float* y, uint count) {
  const size_t i = get_global_id(0);
  if (i < count) {
    y[i] = 1;
  }
}

kernel void weigh(global Body* bodies, global const float4* rows) {
  bodies[get_global_id(0)].mass = rows[get_global_id(1)].x * 2;
}
