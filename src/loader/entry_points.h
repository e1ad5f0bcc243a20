/* The one list of OpenCL entry points: all of cl.h, and the extensions that ICD loaders export.
 *
 * Include "api.h", define OPENCLKIT_DETAIL_ENTRY(kind, result, name, (parameters), (arguments)), and include
 * this file. The kind says how a call reports failure: STATUS returns a code, OBJECT returns NULL and writes
 * the code to its last parameter, `status`; POINTER only returns NULL, and VOID cannot fail.
 *
 * Types that OpenCL 1.2 lacks are spelled as what they stand for, so that any headers will do. */
/* clang-format off */
/* NOLINTBEGIN(misc-definitions-in-headers) */

/* OpenCL 1.0 */
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clGetPlatformIDs,
  (cl_uint capacity, cl_platform_id* platforms, cl_uint* num_platforms), (capacity, platforms, num_platforms))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clGetPlatformInfo,
  (cl_platform_id platform, cl_platform_info query, size_t size, void* value, size_t* size_out),
  (platform, query, size, value, size_out))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clGetDeviceIDs,
  (cl_platform_id platform, cl_device_type device_type, cl_uint capacity, cl_device_id* devices,
   cl_uint* num_devices),
  (platform, device_type, capacity, devices, num_devices))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clGetDeviceInfo,
  (cl_device_id device, cl_device_info query, size_t size, void* value, size_t* size_out),
  (device, query, size, value, size_out))
OPENCLKIT_DETAIL_ENTRY(OBJECT, cl_context, clCreateContext,
  (const cl_context_properties* properties, cl_uint num_devices, const cl_device_id* devices,
   void(CL_CALLBACK* notify)(const char*, const void*, size_t, void*), void* user_data, cl_int* status),
  (properties, num_devices, devices, notify, user_data, status))
OPENCLKIT_DETAIL_ENTRY(OBJECT, cl_context, clCreateContextFromType,
  (const cl_context_properties* properties, cl_device_type device_type,
   void(CL_CALLBACK* notify)(const char*, const void*, size_t, void*), void* user_data, cl_int* status),
  (properties, device_type, notify, user_data, status))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clRetainContext, (cl_context context), (context))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clReleaseContext, (cl_context context), (context))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clGetContextInfo,
  (cl_context context, cl_context_info query, size_t size, void* value, size_t* size_out),
  (context, query, size, value, size_out))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clRetainCommandQueue, (cl_command_queue queue), (queue))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clReleaseCommandQueue, (cl_command_queue queue), (queue))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clGetCommandQueueInfo,
  (cl_command_queue queue, cl_command_queue_info query, size_t size, void* value, size_t* size_out),
  (queue, query, size, value, size_out))
OPENCLKIT_DETAIL_ENTRY(OBJECT, cl_mem, clCreateBuffer,
  (cl_context context, cl_mem_flags flags, size_t size, void* host_ptr, cl_int* status),
  (context, flags, size, host_ptr, status))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clRetainMemObject, (cl_mem memory), (memory))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clReleaseMemObject, (cl_mem memory), (memory))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clGetSupportedImageFormats,
  (cl_context context, cl_mem_flags flags, cl_mem_object_type image_type, cl_uint capacity,
   cl_image_format* image_formats, cl_uint* num_image_formats),
  (context, flags, image_type, capacity, image_formats, num_image_formats))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clGetMemObjectInfo,
  (cl_mem memory, cl_mem_info query, size_t size, void* value, size_t* size_out),
  (memory, query, size, value, size_out))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clGetImageInfo,
  (cl_mem image, cl_image_info query, size_t size, void* value, size_t* size_out),
  (image, query, size, value, size_out))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clRetainSampler, (cl_sampler sampler), (sampler))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clReleaseSampler, (cl_sampler sampler), (sampler))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clGetSamplerInfo,
  (cl_sampler sampler, cl_sampler_info query, size_t size, void* value, size_t* size_out),
  (sampler, query, size, value, size_out))
OPENCLKIT_DETAIL_ENTRY(OBJECT, cl_program, clCreateProgramWithSource,
  (cl_context context, cl_uint count, const char** strings, const size_t* lengths, cl_int* status),
  (context, count, strings, lengths, status))
OPENCLKIT_DETAIL_ENTRY(OBJECT, cl_program, clCreateProgramWithBinary,
  (cl_context context, cl_uint num_devices, const cl_device_id* devices, const size_t* lengths,
   const unsigned char** binaries, cl_int* binary_status, cl_int* status),
  (context, num_devices, devices, lengths, binaries, binary_status, status))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clRetainProgram, (cl_program program), (program))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clReleaseProgram, (cl_program program), (program))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clBuildProgram,
  (cl_program program, cl_uint num_devices, const cl_device_id* devices, const char* options,
   void(CL_CALLBACK* notify)(cl_program, void*), void* user_data),
  (program, num_devices, devices, options, notify, user_data))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clGetProgramInfo,
  (cl_program program, cl_program_info query, size_t size, void* value, size_t* size_out),
  (program, query, size, value, size_out))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clGetProgramBuildInfo,
  (cl_program program, cl_device_id device, cl_program_build_info query, size_t size, void* value,
   size_t* size_out),
  (program, device, query, size, value, size_out))
OPENCLKIT_DETAIL_ENTRY(OBJECT, cl_kernel, clCreateKernel,
  (cl_program program, const char* name, cl_int* status), (program, name, status))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clCreateKernelsInProgram,
  (cl_program program, cl_uint num_kernels, cl_kernel* kernels, cl_uint* num_kernels_ret),
  (program, num_kernels, kernels, num_kernels_ret))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clRetainKernel, (cl_kernel kernel), (kernel))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clReleaseKernel, (cl_kernel kernel), (kernel))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clSetKernelArg,
  (cl_kernel kernel, cl_uint index, size_t size, const void* value), (kernel, index, size, value))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clGetKernelInfo,
  (cl_kernel kernel, cl_kernel_info query, size_t size, void* value, size_t* size_out),
  (kernel, query, size, value, size_out))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clGetKernelWorkGroupInfo,
  (cl_kernel kernel, cl_device_id device, cl_kernel_work_group_info query, size_t size, void* value,
   size_t* size_out),
  (kernel, device, query, size, value, size_out))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clWaitForEvents,
  (cl_uint num_events, const cl_event* event_list), (num_events, event_list))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clGetEventInfo,
  (cl_event event, cl_event_info query, size_t size, void* value, size_t* size_out),
  (event, query, size, value, size_out))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clRetainEvent, (cl_event event), (event))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clReleaseEvent, (cl_event event), (event))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clGetEventProfilingInfo,
  (cl_event event, cl_profiling_info query, size_t size, void* value, size_t* size_out),
  (event, query, size, value, size_out))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clFlush, (cl_command_queue queue), (queue))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clFinish, (cl_command_queue queue), (queue))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clEnqueueReadBuffer,
  (cl_command_queue queue, cl_mem buffer, cl_bool blocking, size_t offset, size_t size, void* ptr,
   cl_uint wait_count, const cl_event* wait_list, cl_event* event),
  (queue, buffer, blocking, offset, size, ptr, wait_count, wait_list, event))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clEnqueueWriteBuffer,
  (cl_command_queue queue, cl_mem buffer, cl_bool blocking, size_t offset, size_t size, const void* ptr,
   cl_uint wait_count, const cl_event* wait_list, cl_event* event),
  (queue, buffer, blocking, offset, size, ptr, wait_count, wait_list, event))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clEnqueueCopyBuffer,
  (cl_command_queue queue, cl_mem src_buffer, cl_mem dst_buffer, size_t src_offset, size_t dst_offset,
   size_t size, cl_uint wait_count, const cl_event* wait_list, cl_event* event),
  (queue, src_buffer, dst_buffer, src_offset, dst_offset, size, wait_count, wait_list, event))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clEnqueueReadImage,
  (cl_command_queue queue, cl_mem image, cl_bool blocking, const size_t* origin, const size_t* region,
   size_t row_pitch, size_t slice_pitch, void* ptr, cl_uint wait_count, const cl_event* wait_list,
   cl_event* event),
  (queue, image, blocking, origin, region, row_pitch, slice_pitch, ptr, wait_count, wait_list, event))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clEnqueueWriteImage,
  (cl_command_queue queue, cl_mem image, cl_bool blocking, const size_t* origin, const size_t* region,
   size_t input_row_pitch, size_t input_slice_pitch, const void* ptr, cl_uint wait_count,
   const cl_event* wait_list, cl_event* event),
  (queue, image, blocking, origin, region, input_row_pitch, input_slice_pitch, ptr, wait_count, wait_list,
   event))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clEnqueueCopyImage,
  (cl_command_queue queue, cl_mem src_image, cl_mem dst_image, const size_t* src_origin,
   const size_t* dst_origin, const size_t* region, cl_uint wait_count, const cl_event* wait_list,
   cl_event* event),
  (queue, src_image, dst_image, src_origin, dst_origin, region, wait_count, wait_list, event))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clEnqueueCopyImageToBuffer,
  (cl_command_queue queue, cl_mem src_image, cl_mem dst_buffer, const size_t* src_origin,
   const size_t* region, size_t dst_offset, cl_uint wait_count, const cl_event* wait_list, cl_event* event),
  (queue, src_image, dst_buffer, src_origin, region, dst_offset, wait_count, wait_list, event))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clEnqueueCopyBufferToImage,
  (cl_command_queue queue, cl_mem src_buffer, cl_mem dst_image, size_t src_offset,
   const size_t* dst_origin, const size_t* region, cl_uint wait_count, const cl_event* wait_list,
   cl_event* event),
  (queue, src_buffer, dst_image, src_offset, dst_origin, region, wait_count, wait_list, event))
OPENCLKIT_DETAIL_ENTRY(OBJECT, void*, clEnqueueMapBuffer,
  (cl_command_queue queue, cl_mem buffer, cl_bool blocking, cl_map_flags map_flags, size_t offset,
   size_t size, cl_uint wait_count, const cl_event* wait_list, cl_event* event, cl_int* status),
  (queue, buffer, blocking, map_flags, offset, size, wait_count, wait_list, event, status))
OPENCLKIT_DETAIL_ENTRY(OBJECT, void*, clEnqueueMapImage,
  (cl_command_queue queue, cl_mem image, cl_bool blocking, cl_map_flags map_flags, const size_t* origin,
   const size_t* region, size_t* image_row_pitch, size_t* image_slice_pitch, cl_uint wait_count,
   const cl_event* wait_list, cl_event* event, cl_int* status),
  (queue, image, blocking, map_flags, origin, region, image_row_pitch, image_slice_pitch, wait_count,
   wait_list, event, status))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clEnqueueUnmapMemObject,
  (cl_command_queue queue, cl_mem memory, void* mapped_ptr, cl_uint wait_count, const cl_event* wait_list,
   cl_event* event),
  (queue, memory, mapped_ptr, wait_count, wait_list, event))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clEnqueueNDRangeKernel,
  (cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t* offset,
   const size_t* global, const size_t* local, cl_uint wait_count, const cl_event* wait_list, cl_event* event),
  (queue, kernel, dimensions, offset, global, local, wait_count, wait_list, event))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clEnqueueNativeKernel,
  (cl_command_queue queue, void(CL_CALLBACK* user_func)(void*), void* args, size_t cb_args,
   cl_uint num_mem_objects, const cl_mem* mem_list, const void** args_mem_loc, cl_uint wait_count,
   const cl_event* wait_list, cl_event* event),
  (queue, user_func, args, cb_args, num_mem_objects, mem_list, args_mem_loc, wait_count, wait_list, event))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clSetCommandQueueProperty,
  (cl_command_queue queue, cl_command_queue_properties properties, cl_bool enable,
   cl_command_queue_properties* old_properties),
  (queue, properties, enable, old_properties))
OPENCLKIT_DETAIL_ENTRY(OBJECT, cl_mem, clCreateImage2D,
  (cl_context context, cl_mem_flags flags, const cl_image_format* image_format, size_t image_width,
   size_t image_height, size_t image_row_pitch, void* host_ptr, cl_int* status),
  (context, flags, image_format, image_width, image_height, image_row_pitch, host_ptr, status))
OPENCLKIT_DETAIL_ENTRY(OBJECT, cl_mem, clCreateImage3D,
  (cl_context context, cl_mem_flags flags, const cl_image_format* image_format, size_t image_width,
   size_t image_height, size_t image_depth, size_t image_row_pitch, size_t image_slice_pitch,
   void* host_ptr, cl_int* status),
  (context, flags, image_format, image_width, image_height, image_depth, image_row_pitch,
   image_slice_pitch, host_ptr, status))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clEnqueueMarker,
  (cl_command_queue queue, cl_event* event), (queue, event))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clEnqueueWaitForEvents,
  (cl_command_queue queue, cl_uint num_events, const cl_event* event_list), (queue, num_events, event_list))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clEnqueueBarrier, (cl_command_queue queue), (queue))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clUnloadCompiler, (void), ())
OPENCLKIT_DETAIL_ENTRY(POINTER, void*, clGetExtensionFunctionAddress, (const char* name), (name))
OPENCLKIT_DETAIL_ENTRY(OBJECT, cl_command_queue, clCreateCommandQueue,
  (cl_context context, cl_device_id device, cl_command_queue_properties properties, cl_int* status),
  (context, device, properties, status))
OPENCLKIT_DETAIL_ENTRY(OBJECT, cl_sampler, clCreateSampler,
  (cl_context context, cl_bool normalized_coords, cl_addressing_mode addressing_mode,
   cl_filter_mode filter_mode, cl_int* status),
  (context, normalized_coords, addressing_mode, filter_mode, status))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clEnqueueTask,
  (cl_command_queue queue, cl_kernel kernel, cl_uint wait_count, const cl_event* wait_list, cl_event* event),
  (queue, kernel, wait_count, wait_list, event))

/* OpenCL 1.1 */
#ifdef CL_VERSION_1_1
OPENCLKIT_DETAIL_ENTRY(OBJECT, cl_mem, clCreateSubBuffer,
  (cl_mem buffer, cl_mem_flags flags, cl_buffer_create_type buffer_create_type,
   const void* buffer_create_info, cl_int* status),
  (buffer, flags, buffer_create_type, buffer_create_info, status))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clSetMemObjectDestructorCallback,
  (cl_mem memory, void(CL_CALLBACK* notify)(cl_mem, void*), void* user_data), (memory, notify, user_data))
OPENCLKIT_DETAIL_ENTRY(OBJECT, cl_event, clCreateUserEvent,
  (cl_context context, cl_int* status), (context, status))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clSetUserEventStatus,
  (cl_event event, cl_int execution_status), (event, execution_status))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clSetEventCallback,
  (cl_event event, cl_int command_exec_callback_type, void(CL_CALLBACK* notify)(cl_event, cl_int, void*),
   void* user_data),
  (event, command_exec_callback_type, notify, user_data))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clEnqueueReadBufferRect,
  (cl_command_queue queue, cl_mem buffer, cl_bool blocking, const size_t* buffer_origin,
   const size_t* host_origin, const size_t* region, size_t buffer_row_pitch, size_t buffer_slice_pitch,
   size_t host_row_pitch, size_t host_slice_pitch, void* ptr, cl_uint wait_count,
   const cl_event* wait_list, cl_event* event),
  (queue, buffer, blocking, buffer_origin, host_origin, region, buffer_row_pitch, buffer_slice_pitch,
   host_row_pitch, host_slice_pitch, ptr, wait_count, wait_list, event))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clEnqueueWriteBufferRect,
  (cl_command_queue queue, cl_mem buffer, cl_bool blocking, const size_t* buffer_origin,
   const size_t* host_origin, const size_t* region, size_t buffer_row_pitch, size_t buffer_slice_pitch,
   size_t host_row_pitch, size_t host_slice_pitch, const void* ptr, cl_uint wait_count,
   const cl_event* wait_list, cl_event* event),
  (queue, buffer, blocking, buffer_origin, host_origin, region, buffer_row_pitch, buffer_slice_pitch,
   host_row_pitch, host_slice_pitch, ptr, wait_count, wait_list, event))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clEnqueueCopyBufferRect,
  (cl_command_queue queue, cl_mem src_buffer, cl_mem dst_buffer, const size_t* src_origin,
   const size_t* dst_origin, const size_t* region, size_t src_row_pitch, size_t src_slice_pitch,
   size_t dst_row_pitch, size_t dst_slice_pitch, cl_uint wait_count, const cl_event* wait_list,
   cl_event* event),
  (queue, src_buffer, dst_buffer, src_origin, dst_origin, region, src_row_pitch, src_slice_pitch,
   dst_row_pitch, dst_slice_pitch, wait_count, wait_list, event))
#endif

/* OpenCL 1.2 */
#ifdef CL_VERSION_1_2
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clCreateSubDevices,
  (cl_device_id device, const cl_device_partition_property* properties, cl_uint num_devices,
   cl_device_id* out_devices, cl_uint* num_devices_ret),
  (device, properties, num_devices, out_devices, num_devices_ret))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clRetainDevice, (cl_device_id device), (device))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clReleaseDevice, (cl_device_id device), (device))
OPENCLKIT_DETAIL_ENTRY(OBJECT, cl_mem, clCreateImage,
  (cl_context context, cl_mem_flags flags, const cl_image_format* image_format,
   const cl_image_desc* image_desc, void* host_ptr, cl_int* status),
  (context, flags, image_format, image_desc, host_ptr, status))
OPENCLKIT_DETAIL_ENTRY(OBJECT, cl_program, clCreateProgramWithBuiltInKernels,
  (cl_context context, cl_uint num_devices, const cl_device_id* devices, const char* kernel_names,
   cl_int* status),
  (context, num_devices, devices, kernel_names, status))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clCompileProgram,
  (cl_program program, cl_uint num_devices, const cl_device_id* devices, const char* options,
   cl_uint num_input_headers, const cl_program* input_headers, const char** header_include_names,
   void(CL_CALLBACK* notify)(cl_program, void*), void* user_data),
  (program, num_devices, devices, options, num_input_headers, input_headers, header_include_names, notify,
   user_data))
OPENCLKIT_DETAIL_ENTRY(OBJECT, cl_program, clLinkProgram,
  (cl_context context, cl_uint num_devices, const cl_device_id* devices, const char* options,
   cl_uint num_input_programs, const cl_program* input_programs,
   void(CL_CALLBACK* notify)(cl_program, void*), void* user_data, cl_int* status),
  (context, num_devices, devices, options, num_input_programs, input_programs, notify, user_data, status))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clUnloadPlatformCompiler, (cl_platform_id platform), (platform))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clGetKernelArgInfo,
  (cl_kernel kernel, cl_uint index, cl_kernel_arg_info query, size_t size, void* value, size_t* size_out),
  (kernel, index, query, size, value, size_out))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clEnqueueFillBuffer,
  (cl_command_queue queue, cl_mem buffer, const void* pattern, size_t pattern_size, size_t offset,
   size_t size, cl_uint wait_count, const cl_event* wait_list, cl_event* event),
  (queue, buffer, pattern, pattern_size, offset, size, wait_count, wait_list, event))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clEnqueueFillImage,
  (cl_command_queue queue, cl_mem image, const void* fill_color, const size_t* origin,
   const size_t* region, cl_uint wait_count, const cl_event* wait_list, cl_event* event),
  (queue, image, fill_color, origin, region, wait_count, wait_list, event))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clEnqueueMigrateMemObjects,
  (cl_command_queue queue, cl_uint num_mem_objects, const cl_mem* mem_objects,
   cl_mem_migration_flags flags, cl_uint wait_count, const cl_event* wait_list, cl_event* event),
  (queue, num_mem_objects, mem_objects, flags, wait_count, wait_list, event))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clEnqueueMarkerWithWaitList,
  (cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event),
  (queue, wait_count, wait_list, event))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clEnqueueBarrierWithWaitList,
  (cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event),
  (queue, wait_count, wait_list, event))
OPENCLKIT_DETAIL_ENTRY(POINTER, void*, clGetExtensionFunctionAddressForPlatform,
  (cl_platform_id platform, const char* name), (platform, name))
#endif

/* OpenCL 2.0 */
OPENCLKIT_DETAIL_ENTRY(OBJECT, cl_command_queue, clCreateCommandQueueWithProperties,
  (cl_context context, cl_device_id device, const cl_ulong* properties, cl_int* status),
  (context, device, properties, status))
OPENCLKIT_DETAIL_ENTRY(OBJECT, cl_mem, clCreatePipe,
  (cl_context context, cl_mem_flags flags, cl_uint pipe_packet_size, cl_uint pipe_max_packets,
   const intptr_t* properties, cl_int* status),
  (context, flags, pipe_packet_size, pipe_max_packets, properties, status))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clGetPipeInfo,
  (cl_mem pipe, cl_uint query, size_t size, void* value, size_t* size_out),
  (pipe, query, size, value, size_out))
OPENCLKIT_DETAIL_ENTRY(POINTER, void*, clSVMAlloc,
  (cl_context context, cl_bitfield flags, size_t size, cl_uint alignment), (context, flags, size, alignment))
OPENCLKIT_DETAIL_ENTRY(VOID, void, clSVMFree, (cl_context context, void* svm_pointer), (context, svm_pointer))
OPENCLKIT_DETAIL_ENTRY(OBJECT, cl_sampler, clCreateSamplerWithProperties,
  (cl_context context, const cl_ulong* sampler_properties, cl_int* status),
  (context, sampler_properties, status))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clSetKernelArgSVMPointer,
  (cl_kernel kernel, cl_uint index, const void* value), (kernel, index, value))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clSetKernelExecInfo,
  (cl_kernel kernel, cl_uint query, size_t size, const void* value), (kernel, query, size, value))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clEnqueueSVMFree,
  (cl_command_queue queue, cl_uint num_svm_pointers, void** svm_pointers,
   void(CL_CALLBACK* free_function)(cl_command_queue, cl_uint, void**, void*), void* user_data,
   cl_uint wait_count, const cl_event* wait_list, cl_event* event),
  (queue, num_svm_pointers, svm_pointers, free_function, user_data, wait_count, wait_list, event))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clEnqueueSVMMemcpy,
  (cl_command_queue queue, cl_bool blocking, void* dst_ptr, const void* src_ptr, size_t size,
   cl_uint wait_count, const cl_event* wait_list, cl_event* event),
  (queue, blocking, dst_ptr, src_ptr, size, wait_count, wait_list, event))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clEnqueueSVMMemFill,
  (cl_command_queue queue, void* svm_ptr, const void* pattern, size_t pattern_size, size_t size,
   cl_uint wait_count, const cl_event* wait_list, cl_event* event),
  (queue, svm_ptr, pattern, pattern_size, size, wait_count, wait_list, event))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clEnqueueSVMMap,
  (cl_command_queue queue, cl_bool blocking, cl_map_flags flags, void* svm_ptr, size_t size,
   cl_uint wait_count, const cl_event* wait_list, cl_event* event),
  (queue, blocking, flags, svm_ptr, size, wait_count, wait_list, event))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clEnqueueSVMUnmap,
  (cl_command_queue queue, void* svm_ptr, cl_uint wait_count, const cl_event* wait_list, cl_event* event),
  (queue, svm_ptr, wait_count, wait_list, event))

/* OpenCL 2.1 */
#ifdef CL_VERSION_1_2
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clSetDefaultDeviceCommandQueue,
  (cl_context context, cl_device_id device, cl_command_queue queue), (context, device, queue))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clGetDeviceAndHostTimer,
  (cl_device_id device, cl_ulong* device_timestamp, cl_ulong* host_timestamp),
  (device, device_timestamp, host_timestamp))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clGetHostTimer,
  (cl_device_id device, cl_ulong* host_timestamp), (device, host_timestamp))
OPENCLKIT_DETAIL_ENTRY(OBJECT, cl_program, clCreateProgramWithIL,
  (cl_context context, const void* il, size_t length, cl_int* status), (context, il, length, status))
OPENCLKIT_DETAIL_ENTRY(OBJECT, cl_kernel, clCloneKernel, (cl_kernel kernel, cl_int* status), (kernel, status))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clGetKernelSubGroupInfo,
  (cl_kernel kernel, cl_device_id device, cl_uint query, size_t input_value_size, const void* input_value,
   size_t size, void* value, size_t* size_out),
  (kernel, device, query, input_value_size, input_value, size, value, size_out))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clEnqueueSVMMigrateMem,
  (cl_command_queue queue, cl_uint num_svm_pointers, const void** svm_pointers, const size_t* sizes,
   cl_mem_migration_flags flags, cl_uint wait_count, const cl_event* wait_list, cl_event* event),
  (queue, num_svm_pointers, svm_pointers, sizes, flags, wait_count, wait_list, event))
#endif

/* OpenCL 2.2 */
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clSetProgramReleaseCallback,
  (cl_program program, void(CL_CALLBACK* notify)(cl_program, void*), void* user_data),
  (program, notify, user_data))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clSetProgramSpecializationConstant,
  (cl_program program, cl_uint spec_id, size_t spec_size, const void* spec_value),
  (program, spec_id, spec_size, spec_value))

/* OpenCL 3.0 */
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clSetContextDestructorCallback,
  (cl_context context, void(CL_CALLBACK* notify)(cl_context, void*), void* user_data),
  (context, notify, user_data))
OPENCLKIT_DETAIL_ENTRY(OBJECT, cl_mem, clCreateBufferWithProperties,
  (cl_context context, const cl_ulong* properties, cl_mem_flags flags, size_t size, void* host_ptr,
   cl_int* status),
  (context, properties, flags, size, host_ptr, status))
OPENCLKIT_DETAIL_ENTRY(OBJECT, cl_mem, clCreateImageWithProperties,
  (cl_context context, const cl_ulong* properties, cl_mem_flags flags, const cl_image_format* image_format,
   const cl_image_desc* image_desc, void* host_ptr, cl_int* status),
  (context, properties, flags, image_format, image_desc, host_ptr, status))

/* OpenCL 3.1 */
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clGetKernelSuggestedLocalWorkSize,
  (cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t* offset,
   const size_t* global, size_t* local),
  (queue, kernel, dimensions, offset, global, local))

/* Extensions */
OPENCLKIT_DETAIL_ENTRY(OBJECT, cl_mem, clCreateFromGLBuffer,
  (cl_context context, cl_mem_flags flags, cl_uint bufobj, cl_int* status), (context, flags, bufobj, status))
OPENCLKIT_DETAIL_ENTRY(OBJECT, cl_mem, clCreateFromGLTexture,
  (cl_context context, cl_mem_flags flags, cl_uint target, cl_int miplevel, cl_uint texture, cl_int* status),
  (context, flags, target, miplevel, texture, status))
OPENCLKIT_DETAIL_ENTRY(OBJECT, cl_mem, clCreateFromGLRenderbuffer,
  (cl_context context, cl_mem_flags flags, cl_uint renderbuffer, cl_int* status),
  (context, flags, renderbuffer, status))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clGetGLObjectInfo,
  (cl_mem memory, cl_uint* gl_object_type, cl_uint* gl_object_name), (memory, gl_object_type, gl_object_name))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clGetGLTextureInfo,
  (cl_mem memory, cl_uint query, size_t size, void* value, size_t* size_out),
  (memory, query, size, value, size_out))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clEnqueueAcquireGLObjects,
  (cl_command_queue queue, cl_uint num_objects, const cl_mem* mem_objects, cl_uint wait_count,
   const cl_event* wait_list, cl_event* event),
  (queue, num_objects, mem_objects, wait_count, wait_list, event))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clEnqueueReleaseGLObjects,
  (cl_command_queue queue, cl_uint num_objects, const cl_mem* mem_objects, cl_uint wait_count,
   const cl_event* wait_list, cl_event* event),
  (queue, num_objects, mem_objects, wait_count, wait_list, event))
OPENCLKIT_DETAIL_ENTRY(OBJECT, cl_mem, clCreateFromGLTexture2D,
  (cl_context context, cl_mem_flags flags, cl_uint target, cl_int miplevel, cl_uint texture, cl_int* status),
  (context, flags, target, miplevel, texture, status))
OPENCLKIT_DETAIL_ENTRY(OBJECT, cl_mem, clCreateFromGLTexture3D,
  (cl_context context, cl_mem_flags flags, cl_uint target, cl_int miplevel, cl_uint texture, cl_int* status),
  (context, flags, target, miplevel, texture, status))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clGetGLContextInfoKHR,
  (const cl_context_properties* properties, cl_uint query, size_t size, void* value, size_t* size_out),
  (properties, query, size, value, size_out))
OPENCLKIT_DETAIL_ENTRY(OBJECT, cl_event, clCreateEventFromGLsyncKHR,
  (cl_context context, cl_GLsync sync, cl_int* status), (context, sync, status))
OPENCLKIT_DETAIL_ENTRY(OBJECT, cl_mem, clCreateFromEGLImageKHR,
  (cl_context context, void* egldisplay, void* eglimage, cl_mem_flags flags, const intptr_t* properties,
   cl_int* status),
  (context, egldisplay, eglimage, flags, properties, status))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clEnqueueAcquireEGLObjectsKHR,
  (cl_command_queue queue, cl_uint num_objects, const cl_mem* mem_objects, cl_uint wait_count,
   const cl_event* wait_list, cl_event* event),
  (queue, num_objects, mem_objects, wait_count, wait_list, event))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clEnqueueReleaseEGLObjectsKHR,
  (cl_command_queue queue, cl_uint num_objects, const cl_mem* mem_objects, cl_uint wait_count,
   const cl_event* wait_list, cl_event* event),
  (queue, num_objects, mem_objects, wait_count, wait_list, event))
OPENCLKIT_DETAIL_ENTRY(OBJECT, cl_event, clCreateEventFromEGLSyncKHR,
  (cl_context context, void* sync, void* display, cl_int* status), (context, sync, display, status))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clReleaseDeviceEXT, (cl_device_id device), (device))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clRetainDeviceEXT, (cl_device_id device), (device))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clCreateSubDevicesEXT,
  (cl_device_id device, const cl_ulong* properties, cl_uint capacity, cl_device_id* out_devices,
   cl_uint* num_devices),
  (device, properties, capacity, out_devices, num_devices))
OPENCLKIT_DETAIL_ENTRY(STATUS, cl_int, clGetKernelSubGroupInfoKHR,
  (cl_kernel kernel, cl_device_id device, cl_uint query, size_t input_value_size, const void* input_value,
   size_t size, void* value, size_t* size_out),
  (kernel, device, query, input_value_size, input_value, size, value, size_out))
/* NOLINTEND(misc-definitions-in-headers) */
