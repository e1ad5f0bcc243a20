add_subdirectory(data)

target_sources(
  _openclkit_cli
  PRIVATE
    arguments.cpp
    built_kernel.cpp
    config.cpp
    device_constants.cpp
    device_run.cpp
    image.cpp
    outputs.cpp
    pixel_use.cpp
    prepared_run.cpp
    run.cpp
    size_formula.cpp
    struct_dtype.cpp
    struct_fields.cpp
    toml_file.cpp
    toml_problem.cpp
    work_size.cpp
    sweep/candidate.cpp
    sweep/combinations.cpp
    sweep/report.cpp
    sweep/sweep.cpp
)
target_link_libraries(_openclkit_cli PRIVATE _openclkit_json _openclkit_run_data _openclkit_toml)
# It changes NDEBUG.
set_source_files_properties(
  toml_file.cpp
  TARGET_DIRECTORY _openclkit_cli
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
)
