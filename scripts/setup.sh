# Finds or installs the tools. Sourced by ./x.

CACHE=${SPIDER_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/spider-solitaire}
RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
WASM=wasm32-unknown-unknown
PATH=$PWD/node_modules/.bin:$PATH
# Trunk exits on any value but "true" and "false".
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi

fail() { echo "x: $1" >&2; exit 1; }
note() { echo "x: $1" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }

# Installs conda-forge packages into the cache once, and puts them on PATH.
from_conda() {
  local prefix=$CACHE/$1
  shift
  if [ "$(cat "$prefix/.installed" 2>/dev/null)" != "$*" ]; then
    has micromamba || return 1
    note "installing $* with micromamba"
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@" >&2 || return 1
    echo "$*" >"$prefix/.installed"
  fi
  PATH=$prefix/bin:$PATH
}

# Builds a program with cargo into the cache once, and puts it on PATH.
from_cargo() {
  local program=$1 crate=$2 version=$3 root=$CACHE/$1-$3
  shift 3
  if [ ! -x "$root/bin/$program" ]; then
    note "building $program $version, once; this takes a few minutes"
    cargo install --quiet --debug --root "$root" --bin "$program" --version "$version" "$@" "$crate" ||
      fail "could not build $program $version; install it yourself and put it on PATH"
  fi
  PATH=$root/bin:$PATH
}

# Only root installs system packages unasked.
from_apt() {
  has apt-get && [ "$(id -u)" = 0 ] || return 1
  note "installing $* with apt-get"
  apt-get update -qq >&2 && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

rust_is_usable() {
  has cargo && has rustc && [ -d "$(rustc --print target-libdir --target $WASM 2>/dev/null)" ] &&
    [ "$(rustc --version | cut -d. -f2)" -ge 88 ]
}

need_rust() {
  rust_is_usable && return
  from_conda rust "rust=$RUST_VERSION" "rust-std-$WASM=$RUST_VERSION" "trunk=$TRUNK_VERSION" "binaryen=$BINARYEN_VERSION" && return
  has rustup && rustup target add $WASM && rust_is_usable && return
  fail "Rust 1.88 or later with the $WASM target is missing; install rustup (https://rustup.rs) or run 'rustup update'"
}

need_node() {
  if ! has npm || ! node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null; then
    from_conda node nodejs=22 || fail "Node.js 20 or later, with npm, is missing; install it from https://nodejs.org"
  fi
  # When npm itself has called us, it has just installed the packages.
  if [ "${npm_lifecycle_event:-}" != prepare ] && ! cmp -s package-lock.json node_modules/.installed; then
    note "installing the npm packages"
    npm ci --ignore-scripts --no-audit --no-fund --include=dev --loglevel=error >&2 || fail "npm could not install the packages"
    cp package-lock.json node_modules/.installed
  fi
}

need_trunk() {
  # GCC 16 rejects the AVX-512 code of the libdeflate that Trunk locks, so that is left out.
  local without=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
  has trunk || CFLAGS="${CFLAGS:-} ${without}_AVX512VNNI ${without}_VPCLMULQDQ" from_cargo trunk trunk $TRUNK_VERSION --locked
}

# An old wasm-opt, such as Debian 12's, cannot read the modules.
need_wasm_opt() {
  local version
  version=$(wasm-opt --version 2>/dev/null | sed -n 's/^wasm-opt version \([0-9]*\).*/\1/p') || true
  if [ "${version:-0}" -ge $BINARYEN_VERSION ] || from_conda binaryen "binaryen=$BINARYEN_VERSION"; then
    TRUNK_NETWORK=--offline
  else
    # Given a version, Trunk downloads it and passes over any other on PATH.
    export TRUNK_TOOLS_WASM_OPT=version_123
    TRUNK_NETWORK=
  fi
}

need_web_tools() {
  need_rust
  need_node
  has cc || fail "a C linker is missing; install build-essential, or on macOS run 'xcode-select --install'"
  cargo fetch --quiet --locked || fail "cargo could not download the crates"
  need_trunk
  # The command's version must be the crate's.
  local wanted
  wanted=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $wanted" ] || from_cargo wasm-bindgen wasm-bindgen-cli "$wanted"
  need_wasm_opt
  # Keeps the builder's home folder out of the modules.
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src="
}

find_chromium() {
  local name
  for name in "${CHROMIUM:-}" chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
    "$(node -p 'require("@playwright/test").chromium.executablePath()')"; do
    if CHROMIUM=$(command -v "$name" 2>/dev/null); then export CHROMIUM && return; fi
  done
  return 1
}

# Chromium without its own windows and tabs opens a page much sooner. The benchmarks keep to the whole browser.
want_headless_shell() {
  [ -z "${CHROMIUM:-}" ] || return 0
  has chromium-headless-shell || from_apt chromium-headless-shell || true
  CHROMIUM=$(command -v chromium-headless-shell || true)
}

# Without them, text in these scripts is measured as empty boxes.
want_fonts() {
  [ -n "$(fc-list :lang=ja 2>/dev/null)" ] || from_apt fonts-noto-cjk fonts-noto-core || true
}

need_chromium() {
  find_chromium && return
  from_apt chromium fonts-noto-core || playwright install chromium || true
  find_chromium || fail "Chromium is missing; install it or Chrome, or set CHROMIUM to its path"
}

# The tests of a browser that cannot be had are reported as skipped.
want_other_browsers() {
  { has WebKitWebDriver && has xvfb-run; } || from_apt webkit2gtk-driver xvfb xauth || note "WebKit is absent"
  has firefox-esr || has firefox || from_apt firefox-esr || note "Firefox is absent"
  has geckodriver || from_conda geckodriver geckodriver || note "geckodriver is absent"
}

need_cargo_fuzz() {
  has cargo-fuzz || from_cargo cargo-fuzz cargo-fuzz 0.13.1
}

# Sets WORDPRESS to a folder of WordPress. Debian's is unpacked, since installing it would start a web server.
need_wordpress() {
  PATH=$PATH:/usr/sbin
  { has mariadbd && has my_print_defaults && php -r 'exit(extension_loaded("mysqli") ? 0 : 1);' 2>/dev/null; } ||
    from_apt mariadb-server-core mariadb-client-core php-cli php-mysql || fail "install MariaDB's server, and PHP with mysqli"
  [ -n "${WORDPRESS:-}" ] && return
  local root=$CACHE/wordpress
  if [ ! -d "$root" ]; then
    has apt-get || fail "set WORDPRESS to a folder with WordPress 6.1 or later"
    note "unpacking WordPress"
    if [ "$(id -u)" = 0 ]; then apt-get update -qq >&2; fi
    rm -rf "$root.part" && mkdir -p "$root.part"
    (cd "$root.part" && apt-get download -qq wordpress wordpress-theme-twentytwentythree libjs-underscore &&
      for package in *.deb; do dpkg --extract "$package" .; done) || fail "apt-get could not download WordPress"
    mv "$root.part" "$root"
  fi
  export WORDPRESS=$root/usr/share/wordpress
}
