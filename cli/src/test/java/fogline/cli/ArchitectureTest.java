package fogline.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** Each may use only those before it. */
    private static final List<String> MODULES =
            List.of("api", "engine", "connectors", "analytics", "scheme", "planner", "cluster", "console", "cli");

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("-tests.jar"))
            .importPackages("fogline");

    @Test
    void aModuleUsesOnlyThoseBeforeIt() {
        for (int i = 0; i < MODULES.size() - 1; i++) {
            String[] later = MODULES.stream()
                    .skip(i + 1L)
                    .map(module -> "fogline." + module + "..")
                    .toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage("fogline." + MODULES.get(i) + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(later)
                    .check(PRODUCT);
        }
    }

    @Test
    void theApiNeedsNoLibrary() {
        classes()
                .that()
                .resideInAPackage("fogline.api..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("fogline.api..", "java..", "org.jspecify..")
                .check(PRODUCT);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("fogline.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void packagesAreNamedForTheirSubject() {
        noClasses()
                .should()
                .resideInAnyPackage("..util..", "..impl..", "..common..")
                .check(PRODUCT);
    }

    @Test
    void aStepKnowsNothingOfItsHost() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "fogline.engine.step..",
                        "fogline.analytics..",
                        "fogline.engine.format..",
                        "fogline.engine.expression..",
                        "fogline.engine.aggregate..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("fogline.engine.runtime..", "fogline.engine.flow..")
                .check(PRODUCT);
    }
}
