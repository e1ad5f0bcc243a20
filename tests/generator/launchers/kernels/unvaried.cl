kernel void one(global int* out) { *out = 1; }
