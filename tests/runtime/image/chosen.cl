// What these do with an image depends on options, on the device or on their arguments.
constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_NONE | CLK_FILTER_NEAREST;

#ifndef READ
#define READ read_imagef
#endif

kernel void by_macro(read_only image2d_t in, global float* seen) { *seen = READ(in, nearest, (int2)(0)).x; }

kernel void by_branch(read_only image2d_t in, global float* seen) {
#if BITS == 8 && defined(__OPENCL_VERSION__)
  *seen = read_imageui(in, nearest, (int2)(0)).x;
#elif !defined(BLIND)
  *seen = read_imagef(in, nearest, (int2)(0)).x;
#else
  *seen = -1;
#endif
}

kernel void by_type(read_only image2d_t in, global float* seen) {
  *seen = get_image_channel_data_type(in) == CLK_FLOAT ? read_imagef(in, nearest, (int2)(0)).x : -1;
}

kernel void by_flag(read_only image2d_t mask, int has_mask, global float* seen) {
  *seen = -1;
  if (has_mask) {
    *seen = read_imagef(mask, nearest, (int2)(0)).x;
  }
}
