kernel void mark(global int* out) { out[get_global_id(0)] = (int)ASK(0); }
