# How ./fogline builds Fogline and starts Java. It expects $root, the checkout.

launch=$root/cli/src/main/launch
built=$root/target/launch
java=${JAVA_HOME:+$JAVA_HOME/bin/}java
java_options=(@"$launch/java.options" -cp "$built/lib/*")

# Java takes the encoding of file names from the locale, and services and containers often have none.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in C | POSIX) export LC_ALL=C.UTF-8 ;; esac

# Folders count as sources too, so that a deleted file shows.
is_built() {
  [[ -e $built/stamp ]] &&
    [[ -z $(find "$root"/pom.xml "$root"/*/pom.xml "$root"/*/src/main -path "$root/bench" -prune \
      -o ! -path "$root/bench/*" -newer "$built/stamp" -print -quit) ]]
}

fail() {
  echo "fogline: $1" >&2
  exit 1
}

build() {
  command -v "$java" >/dev/null || fail "Java is missing. Install a JDK, version 17 or later."
  command -v mvn >/dev/null || fail "Maven is missing. Install it, version 3.8 or later."
  mkdir -p "$root/target"
  (
    # Commands that start together, as in a pipe, build once.
    if command -v flock >/dev/null; then flock 9; fi
    is_built || build_alone
  ) 9>"$root/target/launch.lock" </dev/null >&2
}

build_alone() {
  local log=$root/target/launch.log started=$root/target/launch.started jars
  echo "Building Fogline. This happens once, and after its sources change."
  touch "$started"
  (cd "$root" && mvn -B -q -Dquick -Dmaven.test.skip -pl cli -am package) >"$log" 2>&1 || {
    cat "$log"
    fail "the build failed."
  }
  # The jars are copied, so that a later build disturbs neither a running flow nor the class-data archive.
  rm -rf "$built"
  mkdir -p "$built/lib"
  IFS=: read -ra jars <<<"$(<"$root/cli/target/classpath.txt")"
  cp "$root/cli/target/fogline.jar" "${jars[@]}" "$built/lib"
  archive_classes >>"$log" 2>&1 || echo "fogline: starts will be slower, since no class-data archive was made. See $log."
  mv "$started" "$built/stamp"
}

# Runs a flow that uses the usual steps, and has Java store the classes that it loaded, ready to be mapped.
archive_classes() {
  "$java" "${java_options[@]}" -XX:ArchiveClassesAtExit="$built/classes.jsa" fogline.cli.Fogline \
    run "$launch/warm-up.yaml" --state "$built/warm-up" --set OUT="$built/warm-up"
}
