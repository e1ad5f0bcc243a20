target_sources(_openclkit_cli PRIVATE props.cpp property_sheet.cpp survey.cpp)
target_link_libraries(_openclkit_cli PRIVATE _openclkit_json)
