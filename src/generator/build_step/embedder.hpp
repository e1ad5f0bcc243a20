#pragma once

#include <cstddef>
#include <fstream>
#include <string>

#include "generator/build_step/job.hpp"

namespace openclkit::generator {

// Puts all the texts of a job into one source file that is valid as C and as C++, behind two functions.
// Headers hold only a key, so that editing a kernel changes no header.
class Embedder {
 public:
  explicit Embedder(const Job& job);

  void add(const Embedding& embedding, const std::string& text, const std::string& text_hash);
  // The text of the job's data source.
  std::string finish();

 private:
  std::string incbin_definition();
  std::string literal_definition() const;

  const Job& job_;
  std::filesystem::path blob_path_;
  std::ofstream blob_file_;
  std::string blob_;  // only for literals
  std::size_t size_ = 0;
  std::string table_;
  std::string hashes_;
};

// The text of the .cl.h file.
std::string c_header(const Job& job, const Embedding& embedding);

}  // namespace openclkit::generator
