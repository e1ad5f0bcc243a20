# shellcheck shell=bash
# Sourced by the other scripts: moves to the checkout and puts the tools of scripts/setup on the PATH.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
tools=$PWD/build/tools
export PATH=$tools/bin:$PATH

# The files that match the patterns and are not ignored, each ended by a NUL.
project_files() {
  git ls-files -z --cached --others --exclude-standard -- "$@" |
    while IFS= read -r -d '' file; do
      if [[ -f $file ]]; then printf '%s\0' "$file"; fi
    done
}

shell_scripts() {
  project_files | xargs -0 shfmt --find | tr '\n' '\0'
}
