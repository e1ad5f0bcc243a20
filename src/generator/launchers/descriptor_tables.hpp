#pragma once

#include <string>
#include <vector>

#include "generator/launchers/variants.hpp"

namespace openclkit::generator {

// The kernels whose parameters the runtime is told of.
std::vector<DescribedKernel> described_kernels(const LauncherRequest& request, const Signatures& signatures);

// C or C++ that defines `stem`, an openclkit_detail_signatures, and the tables that it points to. `qualifier`
// starts each definition: "static const". Its launchers are the kernels with no problem, in their order.
std::string descriptor_tables(const LauncherRequest& request, const Variant& variant, const std::string& stem,
                              const std::string& qualifier);

// An openclkit_detail_definition, in braces, for the member that holds a macro's value.
std::string definition_row(const RuntimeDefinition& definition, const Variant& variant,
                           const std::string& member);

// An openclkit_detail_embedded, in braces, for the variant at that place.
std::string embedded_forms(const LauncherRequest& request, std::size_t variant);

}  // namespace openclkit::generator
