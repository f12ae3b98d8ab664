# How ./fogline builds Fogline. It expects $root, the checkout.

built=$root/target/launch
brokers=$root/target/brokers
corenlp=$root/target/corenlp
log=$root/target/launch.log
java=${JAVA_HOME:+$JAVA_HOME/bin/}java

# Folders count as sources too, so that a deleted file shows.
is_built() {
  [[ -e $built/stamp ]] &&
    [[ -z $(find "$root"/pom.xml "$root"/*/pom.xml "$root"/*/src/main "$root"/dist/src/assembly -path "$root/bench" -prune \
      -o ! -path "$root/bench/*" -newer "$built/stamp" -print -quit) ]]
}

has_brokers() {
  [[ $brokers -nt $built/stamp ]]
}

has_corenlp() {
  [[ $corenlp -nt $built/stamp ]]
}

fail() {
  echo "fogline: $1" >&2
  exit 1
}

# Takes the names of two functions: one that tells whether something is built, and one that builds it.
build_unless() {
  "$1" && return
  command -v "$java" >/dev/null || fail "Java is missing. Install a JDK, version 17 or later."
  command -v mvn >/dev/null || fail "Maven is missing. Install it, version 3.8 or later."
  mkdir -p "$root/target"
  (
    # Commands that start together, as in a pipe, build once.
    if command -v flock >/dev/null; then flock 9; fi
    "$1" || "$2"
  ) 9>"$root/target/launch.lock" </dev/null >&2
}

package() {
  (cd "$root" && mvn -B -q -Dquick -Dmaven.test.skip -pl "$@" -am package) >"$log" 2>&1 || {
    cat "$log"
    fail "the build failed."
  }
}

# Copies a module's jar and all that it needs into a folder, so that a later build does not disturb a running command.
collect() {
  local jars
  IFS=: read -ra jars <<<"$(<"${1%/*}/classpath.txt")"
  mkdir -p "$2"
  cp "$1" "${jars[@]}" "$2"
}

build_brokers() {
  echo "Fetching the brokers. This happens once, and after Fogline's sources change."
  package sandbox
  collect "$root/sandbox/target/fogline-sandbox.jar" "$built/brokers"
  # They live apart from the rest, since a sandbox that is running still needs them after another command's build.
  rm -rf "$brokers"
  mv "$built/brokers" "$brokers"
}

build_corenlp() {
  echo "Building the CoreNLP plug-in. The first time, Maven fetches about 490 MB."
  package corenlp -Pcorenlp
  collect "$root/corenlp/target/fogline-corenlp.jar" "$built/corenlp"
  rm -rf "$corenlp"
  mv "$built/corenlp" "$corenlp"
}

build_commands() {
  local started=$root/target/launch.started
  echo "Building Fogline. This happens once, and after its sources change."
  touch "$started"
  rm -rf "$root/dist/target/checkout"
  package dist -Dcheckout
  rm -rf "$built"
  mv "$root/dist/target/checkout" "$built"
  ln -s ../../brokers ../../corenlp "$built/lib"
  mv "$started" "$built/stamp"
}
