package fogline.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The archive that {@code mvn package} makes, unpacked far from the checkout. */
class ArchiveTest {
    private static final String ARCHIVE =
            "'%s'/fogline-*.tar.gz".formatted(Path.of("target").toAbsolutePath());
    private static final String RUN = "fogline run home/examples/overheating/flow.yaml --state state";

    @TempDir
    private static Path temporary;

    private static Shell shell;

    @BeforeAll
    static void unpack() throws IOException {
        shell = new Shell(Files.createDirectory(temporary.resolve("my programs")));
        shell.run(
                "mkdir home path; ln -s ../home/bin/fogline path; tar -xz --strip-components 1 -C home -f " + ARCHIVE);
    }

    @Test
    void runsAFlowThroughALinkAndKeepsAClassArchive() {
        assertThat(installed(RUN).out()).contains("press-2");
        assertThat(installed("FOGLINE_JAVA_OPTS=-Xlog:class+load:stderr " + RUN).err())
                .contains("source: shared objects file (top)");
    }

    @Test
    void runsWhereNoCacheCanBeWritten() {
        Shell.Outcome outcome = installed("XDG_CACHE_HOME=$PWD/home/LICENSE " + RUN);
        assertThat(outcome.out()).contains("press-2");
        assertThat(outcome.err()).startsWith("overheating: read");
    }

    @Test
    void hasTheLibrariesThatOnlySomeCommandsNeed() {
        assertThat(installed("fogline graph home/examples/machine/flow.yaml --out flow.svg; cat flow.svg")
                        .out())
                .contains("<svg");
        Shell.Outcome trimmed = shell.attempt(
                "mkdir small; cp -al home/bin home/lib small; rm -r small/lib/site; FOGLINE_CACHE=small small/bin/fogline node");
        assertThat(trimmed.err()).contains("small/lib/site, which is missing");
    }

    @Test
    void theShellCompletesCommandsAndOptions() {
        assertThat(completions("fogline st")).isEqualTo("status stop start\n");
        assertThat(completions("fogline run flow.yaml --f")).isEqualTo("--fresh --forget\n");
    }

    @Test
    void systemdAcceptsTheUnits() {
        shell.assumeInstalled("systemd-analyze");
        Shell.Outcome verified = installed("""
                mkdir units
                for unit in home/share/systemd/*; do
                  sed 's|/opt/fogline/bin/fogline|/bin/true|' "$unit" > "units/${unit##*/}"
                done
                systemd-analyze verify units/fogline@a.service units/fogline-node.service
                """);
        assertThat(verified.err()).doesNotContain("fogline");
    }

    @Test
    void theTrimmedLibrariesServeSqliteAndEveryPacker() throws IOException {
        List<String> codecs = List.of("deflate", "snappy", "zstandard", "bzip2", "xz");
        StringBuilder writing = new StringBuilder("""
                steps:
                  in: {read: {uri: in.csv, fields: {n: long}}}
                  table: {write: {uri: "jdbc:sqlite:out.db", table: numbers}}
                """);
        codecs.forEach(
                codec -> writing.append("  %s: {from: in, write: {uri: %<s.avro, codec: %<s}}\n".formatted(codec)));
        Files.writeString(shell.folder().resolve("write.yaml"), writing);
        Files.writeString(shell.folder().resolve("read.yaml"), """
                steps:
                  in: {read: {uri: "*.avro", fields: {n: long}}}
                  found: {query: {uri: "jdbc:sqlite:out.db", sql: "SELECT n + :n AS total FROM numbers", fields: {total: long}}}
                  out: {write: "-"}
                """);
        assertThat(installed("printf 'n\\n7\\n' > in.csv; fogline run write.yaml; fogline run read.yaml")
                        .out())
                .isEqualTo("{\"total\":14}\n".repeat(codecs.size()));
    }

    @Test
    void holdsTheExamplesThatGitKnowsAndNoOtherFile() {
        Shell.Outcome known = new Shell(Shell.CHECKOUT).attempt("git ls-files --error-unmatch examples");
        assumeTrue(known.status() == 0, "these sources are not in a git repository");
        assertThat(shell.run("tar -tzf " + ARCHIVE + " | cut -d/ -f2- | grep '^examples/.*[^/]$'")
                        .out()
                        .lines())
                .as("the list in src/assembly/archive.xml")
                .containsExactlyInAnyOrderElementsOf(known.out().lines().toList());
    }

    @Test
    void everyLibraryIsListedAndHasTheTextOfItsLicence() throws IOException {
        Path home = shell.folder().resolve("home");
        List<String> listed = Files.readAllLines(home.resolve("THIRD-PARTY.txt"));
        String credited = Files.readString(home.resolve("licenses/README.txt"));
        String jars =
                shell.run("find home/lib -name '*.jar' ! -name 'fogline*'").out();
        assertThat(jars.lines().map(shell.folder()::resolve)).isNotEmpty().allSatisfy(jar -> {
            String name = jar.getFileName().toString().replaceFirst("-\\d.*", "");
            List<String> entries = listed.stream()
                    .filter(line -> line.contains(":" + name + ":"))
                    .toList();
            assertThat(entries).as("%s in THIRD-PARTY.txt", name).isNotEmpty();
            if (!entries.get(0).contains("Apache") && !holdsItsLicence(jar)) {
                assertThat(credited).containsPattern("\\s" + Pattern.quote(name) + "[\\s,]");
            }
        });
    }

    @Test
    void aShortProgramRunsAFlow() {
        Shell.Outcome outcome = shell.run(
                "java -cp 'home/lib/*' home/examples/library/RunFlow.java home/examples/cold-chain/flow.yaml");
        assertThat(outcome.out()).contains("fridge-3");
        assertThat(outcome.err()).contains("finished=true");
    }

    private static boolean holdsItsLicence(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream().anyMatch(entry -> entry.getName().startsWith("META-INF/LICENSE"));
        }
    }

    private static String completions(String line) {
        return installed("""
                source home/share/completion.bash
                COMP_WORDS=(%s); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                _fogline; echo "${COMPREPLY[@]}"
                """.formatted(line)).out();
    }

    private static Shell.Outcome installed(String script) {
        return shell.run("export PATH=\"$PWD/path:$PATH\" XDG_CACHE_HOME=\"$PWD/cache\"\n" + script);
    }
}
