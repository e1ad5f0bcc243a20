/* Which builds are cached, and everything that a build's result depends on. */

/* Change the number with the layout of an entry. */
#define CACHE_FORMAT "OpenCLKit program cache 2"

/* Clang takes Unicode's spaces for blanks. */
static int may_be_blank(char c) {
  return c == ' ' || c == '\t' || c == '\f' || c == '\v' || (c & 0x80) != 0;
}

/* `sign` is a '#' or a '%' of the text. A comment or a joined line may hide the name, and doubt means yes. */
static int may_start_include(const char* text, const char* sign) {
  const char* start = sign;
  const char* name = sign + (sign[0] == '%' && sign[1] == ':' ? 2 : 1);
  while (start != text && may_be_blank(start[-1])) {
    --start;
  }
  /* It starts a line, or follows the end of a comment. */
  if (start != text && start[-1] != '\n' && start[-1] != '\r' &&
      (start[-1] != '/' || start - 1 == text || strchr("*\r\n", start[-2]) == NULL)) {
    return 0;
  }
  while (may_be_blank(*name)) {
    ++name;
  }
  return starts_with(name, "include") || starts_with(name, "import") || starts_with(name, "embed") ||
         *name == '/' || name[strspn(name, "abcdefghijklmnopqrstuvwxyz")] == '\\';
}

/* Whether the driver may read a file or the clock, which the key cannot cover. Comments are searched too,
   since only a preprocessor knows where they are. */
static int reads_more_than(const char* text) {
  const char* sign = strpbrk(text, "#%");
  while (sign != NULL && !may_start_include(text, sign)) {
    sign = strpbrk(sign + 1, "#%");
  }
  return sign != NULL || strstr(text, "?\?=") != NULL || strstr(text, "__has_include") != NULL ||
         strstr(text, "__DATE__") != NULL || strstr(text, "__TIME") != NULL;
}

static void put_key_options(Text* key, const char* options) {
  key->is_cut |=
      reads_more_than(options) || strstr(options, "-include") != NULL || strstr(options, "-imacros") != NULL;
  put_field(key, options);
}

/* A file that is not there counts as an empty one. */
static void put_key_file(Text* key, const char* path) {
  char contents[16384] = "";
  FILE* const file = fopen(path, "rb");
  if (file != NULL) {
    key->is_cut |= fread(contents, 1, sizeof contents - 1, file) == sizeof contents - 1;
    fclose(file);
  }
  put_key_options(key, contents);
}

static void put_key_clvk_conf(Text* key) {
  const char* const named = getenv("CLVK_CONFIG_FILE");
  Text users = no_text;
  for (const char* const* path = clvk_conf_files(); *path != NULL; ++path) {
    put_key_file(key, *path);
  }
  put_variable(&users, "HOME");
  put(&users, "/.config/clvk.conf");
  put_key_file(key, chars(&users));
  put_key_file(key, named != NULL ? named : "");
  free_text(&users);
}

/* What a driver is asked to build. */
typedef struct Input {
  const Text* bytes;
  int is_spirv;
  const char* options;
} Input;

/* Returns whether this build is one to cache. */
static int put_key(Text* key, cl_device_id device, const Input* input) {
  static const cl_device_info of_device[] = {CL_DEVICE_NAME, CL_DEVICE_VENDOR, CL_DEVICE_VERSION,
                                             CL_DRIVER_VERSION, CL_DEVICE_EXTENSIONS};
  cl_platform_id platform = platform_of_device(device);
  if (platform == NULL || has_quirk(device, quirk_needs_no_cache) ||
      (!input->is_spirv && reads_more_than(chars(input->bytes)))) {
    return 0;
  }
  putf(key, CACHE_FORMAT ", %zu-bit, %zu bytes of %s\n", 8 * sizeof(void*), input->bytes->length,
       input->is_spirv ? "SPIR-V" : "text");
  PUT_INFO(key, clGetPlatformInfo, platform, CL_PLATFORM_NAME);
  extend(key, 1);
  PUT_INFO(key, clGetPlatformInfo, platform, CL_PLATFORM_VERSION);
  extend(key, 1);
  for (size_t index = 0; index < COUNT_OF(of_device); ++index) {
    PUT_INFO(key, clGetDeviceInfo, device, of_device[index]);
    extend(key, 1);
  }
  for (const char* const* name = compiler_variables(); *name != NULL; ++name) {
    const char* const value = getenv(*name);
    put_key_options(key, value != NULL ? value : "");
  }
  if (has_quirk(device, quirk_reads_clvk_conf)) {
    put_key_clvk_conf(key);
  }
  put_key_options(key, input->options);
  append(key, input->bytes->data, input->bytes->length);
  return !key->is_cut;
}
