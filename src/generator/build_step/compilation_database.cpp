#include "generator/build_step/compilation_database.hpp"

#include <map>
#include <stdexcept>

#include "generator/build_step/build_tree.hpp"
#include "generator/build_step/clang.hpp"
#include "generator/build_step/outputs.hpp"
#include "generator/launchers/variant_macros.hpp"
#include "generator/text.hpp"
#include "support/files.hpp"

namespace fs = std::filesystem;

namespace openclkit::generator {
namespace {

// Each line has the switches that are off in a file, a colon, and the file's path.
constexpr const char* files_read_name = "files-read.txt";

std::string json_string(std::string_view text) {
  constexpr const char* digits = "0123456789abcdef";
  std::string quoted = "\"";
  for (const char c : text) {
    if (static_cast<unsigned char>(c) < 0x20) {
      quoted += {'\\', 'u', '0', '0', digits[c >> 4], digits[c & 15]};
    } else if (c == '"' || c == '\\') {
      quoted += {'\\', c};
    } else {
      quoted += c;
    }
  }
  return quoted + '"';
}

// All of an entry that does not name its file. The editor shows the first variant.
std::string entry_head(const Job& job, const JobSource& source) {
  std::vector<std::string> arguments =
      clang_arguments(job, source, definitions_of(first_variant(job.settings), job.settings));
  for (const std::string& definition : job.settings.definitions) {
    arguments.push_back("-D" + definition);
  }
  for (const fs::path& folder : job.include_directories) {
    arguments.push_back("-I" + support::to_utf8(folder));
  }
  std::string text = "  {\"directory\": " + json_string(support::to_utf8(job.build_tree)) +
                     ",\n   \"arguments\": [\"clang\", ";
  for (const std::string& argument : arguments) {
    text.append(json_string(argument)).append(", ");
  }
  return text;
}

// By file, so that the first call that has a file decides.
using DatabaseEntries = std::map<std::string, std::string>;

void add_entries(const Job& job, DatabaseEntries& sources, DatabaseEntries& headers) {
  validate(job.settings);
  std::map<std::string, std::string> own_arguments;  // by file
  for (const std::string& line : split(contents_of(job.state_directory / files_read_name), '\n')) {
    const std::size_t colon = line.find(':');
    std::string& arguments = own_arguments[line.substr(colon + 1)];
    for (const std::string& name : split(line.substr(0, colon), ' ')) {
      arguments.append(json_string("-U" + name)).append(", ");
    }
  }
  std::map<bool, std::string> heads;  // for OpenCL C, and for C++
  for (const JobSource& source : job.sources) {
    std::string& head = heads[is_cpp_for_opencl(source)];
    if (head.empty()) {
      head = entry_head(job, source);
    }
    if (!is_ready_spirv(source)) {
      const std::string file = support::to_utf8(source.path);
      sources.emplace(file, head + own_arguments[file]);
    }
  }
  for (const auto& [file, arguments] : own_arguments) {
    headers.emplace(file, heads.begin()->second + arguments);
  }
}

std::string database_text(const Job& own) {
  DatabaseEntries sources;
  DatabaseEntries headers;
  for (const fs::path& file : job_files(own.build_tree)) {
    try {
      const Job job = file == own.file ? own : read_job(file);
      if (job.configuration == own.configuration) {
        add_entries(job, sources, headers);
      }
    } catch (const std::runtime_error&) {
      continue;  // that job's own run tells what is wrong with it
    }
  }
  sources.merge(headers);
  std::vector<std::string> entries;
  for (const auto& [file, head] : sources) {
    const std::string name = json_string(file);
    entries.push_back(join({head, name, "],\n   \"file\": ", name, "}"}, ""));
  }
  return "[\n" + join(entries, ",\n") + "\n]\n";
}

}  // namespace

void update_compilation_database(const Job& job, const Generated& generated) {
  std::string lines;
  for (const fs::path& file : generated.files_read) {
    if (const auto off = generated.switches_off.find(file); off != generated.switches_off.end()) {
      lines.append(join({off->second.begin(), off->second.end()}, " "));
    }
    if (file.extension() != ".spv") {
      lines.append(":").append(support::to_utf8(file)).append("\n");
    }
  }
  write_if_changed(job.state_directory / files_read_name, lines);

  // Another job may have read more files meanwhile, and this write may have undone its own.
  std::string written;
  for (std::string text = database_text(job); text != written; text = database_text(job)) {
    if (!write_if_changed(job.database_folder / "compile_commands.json", text)) {
      return;
    }
    written = std::move(text);
  }
}

}  // namespace openclkit::generator
