_openclkit_add_unit_test(
  images
  SOURCES in_c.c launches_test.cpp transfers_test.cpp
  LIBRARIES OpenCLKit::Runtime
  LABELS device
)
openclkit_add_kernels(test_images SOURCES pixels.cl chosen.cl)
target_link_options(test_images PRIVATE LINKER:--wrap=clGetKernelArgInfo,--wrap=clGetSupportedImageFormats)
set_tests_properties(images PROPERTIES ENVIRONMENT POCL_WORK_GROUP_SPECIALIZATION=0)

# It has fewer formats, and its images are a GPU's textures.
add_test(NAME images_on_rusticl COMMAND test_images)
set_tests_properties(
  images_on_rusticl
  PROPERTIES ENVIRONMENT "RUSTICL_ENABLE=llvmpipe;OPENCLKIT_DEVICE=llvmpipe" TIMEOUT 120
)
