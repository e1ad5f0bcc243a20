#pragma once

#include <cstddef>
#include <fstream>
#include <string>
#include <vector>

#include "generator/build_step/job.hpp"
#include "generator/kernel_traits.hpp"

namespace openclkit::generator {

// Puts all the texts of a job into one source file that is valid as C and as C++, behind three functions.
// Headers hold only a key, so that editing a kernel changes no header.
class Embedder {
 public:
  explicit Embedder(const Job& job);
  // Removes the file for .incbin unless finish() has completed it.
  ~Embedder();
  Embedder(const Embedder&) = delete;
  Embedder& operator=(const Embedder&) = delete;

  void add_text(const Embedding& embedding, const std::string& text);
  void add_spirv(const Embedding& embedding, std::size_t variant, const std::string& bytes);
  // `rows` come from trait_rows, whose text can be kept from one build to the next.
  void add_traits(const Embedding& embedding, const std::string& rows);
  // `embedded_braces` are the places of the traits' braces in the text as it is embedded.
  static std::string trait_rows(const ProgramTraits& traits, const std::vector<std::size_t>& embedded_braces);
  // The text of the job's data source.
  std::string finish();

 private:
  void add(const std::string& key, const std::string& bytes);
  std::string incbin_definition();
  std::string literal_definition() const;

  const Job& job_;
  std::filesystem::path blob_path_;
  std::ofstream blob_file_;
  bool is_blob_file_whole_ = false;
  std::string blob_;  // only for literals
  std::size_t size_ = 0;
  std::string table_;
  std::string hashes_;
  std::string trait_lists_;
  std::string trait_cases_;
};

// The text of the .cl.h file. `constants` is C text for its end.
std::string c_header(const Job& job, const Embedding& embedding, const std::string& constants);

}  // namespace openclkit::generator
