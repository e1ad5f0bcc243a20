find_package(Threads REQUIRED)
_openclkit_add_unit_test(
  commands
  SOURCES disguise.cpp limits_test.cpp kept_test.cpp ordering_test.cpp overruns_test.cpp rounding_test.cpp staging_test.cpp transfers_test.cpp
  LIBRARIES OpenCLKit::Runtime Threads::Threads
  LABELS device
)
openclkit_add_kernels(test_commands SOURCES marks.cl overruns.cl steps.cl)
openclkit_add_kernels(test_commands SOURCES stripped_marks.cl EMBED_AS stripped)
openclkit_add_kernels(test_commands SOURCES tuned_marks.cl RUNTIME_DEFINITIONS formula=1+1 TYPE_VARIANTS real=float,int)

file(STRINGS disguise.cpp wrappers REGEX "^[A-Za-z_]+ __wrap_")
list(TRANSFORM wrappers REPLACE ".* __wrap_([A-Za-z_]+).*" "LINKER:--wrap=\\1")
target_link_options(test_commands PRIVATE ${wrappers})

# PoCL would compile each kernel again for every local size.
set_tests_properties(commands PROPERTIES ENVIRONMENT POCL_WORK_GROUP_SPECIALIZATION=0)

# As users have it.
add_test(NAME commands_with_specialization COMMAND test_commands --gtest_filter=Rounding.Small*)
set_tests_properties(commands_with_specialization PROPERTIES TIMEOUT 600)

# Its clFinish and its events have habits of their own.
add_test(
  NAME commands_on_rusticl
  COMMAND test_commands --gtest_filter=Transfers.*:Rounding.Random*:Overruns.*
)
set_tests_properties(
  commands_on_rusticl
  PROPERTIES ENVIRONMENT "RUSTICL_ENABLE=llvmpipe;OPENCLKIT_DEVICE=llvmpipe" TIMEOUT 120
)

add_test(
  NAME commands_on_oclgrind
  COMMAND oclgrind $<TARGET_FILE:test_commands> --gtest_filter=FinishedEvent.*
)
set_tests_properties(
  commands_on_oclgrind
  PROPERTIES ENVIRONMENT "MALLOC_PERTURB_=165;OPENCLKIT_DEVICE=oclgrind" TIMEOUT 120
)
