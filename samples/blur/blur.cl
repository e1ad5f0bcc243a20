// The mean of the square around each pixel. The sampler decides what lies beyond the edges.
kernel void box_blur(read_only image2d_t input, sampler_t sampler, int radius, write_only image2d_t output) {
  const int2 centre = (int2)(get_global_id(0), get_global_id(1));
  float4 sum = 0.0f;
  for (int y = -radius; y <= radius; ++y) {
    for (int x = -radius; x <= radius; ++x) {
      sum += read_imagef(input, sampler, centre + (int2)(x, y));
    }
  }
  const int side = 2 * radius + 1;
  write_imagef(output, centre, sum / (float)(side * side));
}
