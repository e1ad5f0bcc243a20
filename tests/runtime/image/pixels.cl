constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

#define HERE (int2)(get_global_id(0), get_global_id(1))

float4 float_at(int2 place, read_only image2d_t picture) { return read_imagef(picture, nearest, place); }

// Each of these three copies a row, and shows what it has read.

kernel void floats(read_only image2d_t in, write_only image2d_t out, global float4* seen) {
  seen[get_global_id(0)] = float_at(HERE, in);
  write_imagef(out, HERE, float_at(HERE, in));
}

kernel void signed_integers(read_only image2d_t in, write_only image2d_t out, global float4* seen) {
  seen[get_global_id(0)] = convert_float4(read_imagei(in, nearest, HERE));
  write_imagei(out, HERE, read_imagei(in, nearest, HERE));
}

kernel void unsigned_integers(read_only image2d_t in, write_only image2d_t out, global float4* seen) {
  seen[get_global_id(0)] = convert_float4(read_imageui(in, nearest, HERE));
  write_imageui(out, HERE, read_imageui(in, nearest, HERE));
}

kernel void voxel(read_only image3d_t volume, int4 place, global float* seen) {
  *seen = read_imagef(volume, nearest, place).x;
}

// Slow enough that a command which did not wait for it would come first.
kernel void slowly_add_one(read_only image2d_t in, write_only image2d_t out) {
  for (volatile int i = 0; i < 2000000; ++i) {
  }
  write_imagef(out, HERE, float_at(HERE, in) + 1);
}
