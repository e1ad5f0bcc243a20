#include "cli/run/config.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "cli/run/data/data_file.hpp"
#include "cli/run/data/integer.hpp"
#include "cli/run/toml_file.hpp"
#include "cli/shared/exit_status.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace openclkit::cli {
namespace {

using Texts = std::vector<std::string>;

bool is_assignment(const std::string& word) {
  const std::size_t equals = word.find('=');
  return equals != std::string::npos && equals > 0 && word.find_first_of("/\\.") > equals;
}

void add_assignment(NamedValues& values, const std::string& word, const std::string& form) {
  if (!is_assignment(word)) {
    throw UsageError{"'" + word + "' is not of the form " + form + '.'};
  }
  const std::size_t equals = word.find('=');
  if (!values.emplace(word.substr(0, equals), word.substr(equals + 1)).second) {
    throw UsageError{word.substr(0, equals) + " is given twice."};
  }
}

class ConfigReader {
 public:
  explicit ConfigReader(RunRequest& request)
      : request_{request}, folder_{support::to_path(request.options.config).parent_path()} {}

  void apply(const TomlValue& file) {
    for (const TomlValue& value : file.items) {
      if (value.kind == ValueKind::table) {
        apply_section(value, value);
      } else if (!value.items.empty() && std::all_of(value.items.begin(), value.items.end(), is_table)) {
        for (const TomlValue& table : value.items) {
          apply_section(value, table);
        }
      } else if (std::string* setting = single_setting(value.key)) {
        require_first("", value);
        const std::string text = support::join(texts(value), ",");
        if (setting->empty() && !text.empty()) {
          *setting = value.key == "file" || value.key == "build" ? path(value, text) : text;
        }
      } else {
        apply_other(value);
      }
    }
  }

 private:
  using ValueKind = TomlValue::Kind;

  static bool is_table(const TomlValue& value) { return value.kind == ValueKind::table; }

  [[noreturn]] void refuse(const TomlValue& value, const std::string& problem) const {
    throw UsageError{request_.options.config + ':' + std::to_string(value.line) + ": " + problem + '.'};
  }

  // TOML lets a name come again under a second [[heading]], or under [default].
  void require_first(const std::string& section, const TomlValue& value) {
    if (!seen_.emplace(section, value.key).second) {
      refuse(value, value.key + " is given twice. Keep one of the two");
    }
  }

  // A list of lists is read row by row.
  Texts texts(const TomlValue& value) const {
    if (value.kind == ValueKind::table || value.kind == ValueKind::date) {
      refuse(value, std::string{"a "} + (is_table(value) ? "table" : "date or a time") +
                        " is no value here. Give a number, a list, or text in quotes");
    }
    if (value.text.find('\0') != std::string::npos) {
      refuse(value, "text cannot hold \\u0000");
    }
    if (value.kind != ValueKind::list) {
      return {value.text};
    }
    Texts all;
    std::size_t row_length = 0;
    for (const TomlValue& item : value.items) {
      const Texts row = texts(item);
      if (&item != &value.items.front() && row.size() != row_length) {
        refuse(item, "the rows of this list differ in length");
      }
      row_length = row.size();
      all.insert(all.end(), row.begin(), row.end());
    }
    return all;
  }

  std::string path(const TomlValue& value, const std::string& text) const {
    if (text.find_first_of("\b\f\n\r\t") != std::string::npos) {
      refuse(
          value,
          "between double quotes, a backslash and the letter after it are one control character, as in \\n. "
          "Write the path with / or between single quotes");
    }
    return support::to_utf8(folder_ / support::to_path(text));
  }

  void apply_section(const TomlValue& heading, const TomlValue& table) {
    if (support::lower_case(heading.key) == "default") {
      apply(table);
      return;
    }
    if (heading.key == "sweep") {
      for (const TomlValue& value : table.items) {
        require_first(heading.key, value);
        add_sweep(value.key + '=' + sweep_values(value));
      }
      return;
    }
    const std::map<std::string, NamedValues*> sections{
        {"arguments", &request_.arguments}, {"save", &request_.save}, {"expect", &request_.expect}};
    const auto section = sections.find(heading.key);
    if (section == sections.end()) {
      refuse(heading, "there is no section [" + heading.key +
                          "]; the sections are [arguments], [expect], [save] and [sweep]");
    }
    for (const TomlValue& value : table.items) {
      require_first(heading.key, value);
      std::string text = support::join(texts(value), ",");
      const bool is_list_of_one = value.items.size() == 1 && texts(value).size() == 1 &&
                                  (value.items.front().kind != ValueKind::text || parse_integer(text));
      text += is_list_of_one && heading.key == "arguments" ? "," : "";
      section->second->emplace(value.key, is_data_file(text) ? path(value, text) : text);
    }
  }

  // In [[8, 8], [16, 16]] each row is one local size.
  std::string sweep_values(const TomlValue& value) const {
    Texts values;
    for (const TomlValue& item : value.items) {
      values.push_back(sweep_value(item));
    }
    return value.kind == ValueKind::list ? support::join(values, ",") : sweep_value(value);
  }

  // A macro that is 2.0 divides otherwise than one that is 2.
  std::string sweep_value(const TomlValue& value) const {
    const std::string text = support::join(texts(value), "x");
    const bool lacks_point =
        value.kind == ValueKind::real && text.find_first_not_of("-0123456789") == std::string::npos;
    return lacks_point ? text + ".0" : text;
  }

  void add_sweep(const std::string& word) {
    const std::string name = word.substr(0, word.find('=') + 1);
    Texts& sweeps = request_.options.sweep;
    if (name.empty() || std::none_of(sweeps.begin(), sweeps.end(), [&](const std::string& given) {
          return support::starts_with(given, name);
        })) {
      sweeps.push_back(word);
    }
  }

  std::string* single_setting(const std::string& name) const {
    RunOptions& options = request_.options;
    BuildOptions& build = options.build;
    const std::map<std::string, std::string*> settings{
        {"file", &request_.file},    {"kernel", &request_.kernel}, {"device", &build.device},
        {"build", &build.tree},      {"target", &build.target},    {"configuration", &build.configuration},
        {"global", &options.global}, {"local", &options.local},    {"offset", &options.offset},
        {"seed", &options.seed},     {"rtol", &options.rtol},      {"atol", &options.atol},
        {"repeat", &options.repeat}, {"timeout", &options.timeout}};
    const auto found = settings.find(name);
    return found != settings.end() ? found->second : nullptr;
  }

  // The first include folder wins, and the last definition or driver option.
  void apply_other(const TomlValue& value) {
    RunOptions& options = request_.options;
    const std::map<std::string, Texts*> lists{{"define", &options.build.definitions},
                                              {"options", &options.build.driver_options},
                                              {"integer-pixels", &options.integer_pixels},
                                              {"normalized-pixels", &options.normalized_pixels},
                                              {"print", &options.print}};
    const Texts items = texts(value);
    if (const auto list = lists.find(value.key); list != lists.end()) {
      list->second->insert(list->second->begin(), items.begin(), items.end());
    } else if (value.key == "include") {
      for (const std::string& folder : items) {
        options.build.include_directories.push_back(path(value, folder));
      }
    } else if (value.key == "sweep") {
      std::for_each(items.begin(), items.end(), [this](const std::string& word) { add_sweep(word); });
    } else if (value.key == "json" && value.kind == ValueKind::boolean) {
      options.json = options.json || value.text == "true";
    } else {
      refuse(value, value.key == "json"
                        ? "json is true or false"
                        : "'" + value.key +
                              "' is not a setting. The settings are file, kernel, include, define, options, "
                              "build, target, configuration, device, global, local, offset, seed, "
                              "integer-pixels, normalized-pixels, print, rtol, atol, repeat, timeout and "
                              "json; after them come the "
                              "sections [arguments], [expect], [save] and [sweep]");
    }
  }

  RunRequest& request_;
  std::filesystem::path folder_;
  std::set<std::pair<std::string, std::string>> seen_;
};

}  // namespace

RunRequest make_request(const RunOptions& options) {
  RunRequest request{options, {}, {}, {}, {}, {}};
  for (const std::string& word : options.words) {
    if (!is_assignment(word) && request.kernel.empty()) {
      (request.file.empty() ? request.file : request.kernel) = word;
    } else {
      add_assignment(request.arguments, word, "NAME=VALUE");
    }
  }
  for (const std::string& word : options.save) {
    add_assignment(request.save, word, "--save NAME=FILE");
  }
  for (const std::string& word : options.expect) {
    add_assignment(request.expect, word, "--expect NAME=VALUE");
  }
  if (!options.config.empty()) {
    ConfigReader{request}.apply(read_toml_file(options.config));
  }
  if (request.file.empty() && !options.config.empty()) {
    throw UsageError{options.config +
                     " names no .cl file. Start it with a line such as file = \"saxpy.cl\"."};
  }
  if (request.file.empty()) {
    throw UsageError{"name a .cl file and its kernel.\nSee 'openclkit run --help'."};
  }
  return request;
}

}  // namespace openclkit::cli
