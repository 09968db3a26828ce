package dev.benares;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes") && !location.contains("-tests.jar"))
            .importPackages("dev.benares");

    @Test
    void solverCoreUsesTheJdkAlone() {
        classes()
                .that()
                .resideInAnyPackage(own("core", "solver"))
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "dev.benares.core..",
                        "dev.benares.solver",
                        "java.lang..",
                        "java.io",
                        "java.nio..",
                        "java.math",
                        "java.util..",
                        "java.security",
                        "java.time..",
                        "org.jspecify..")
                .check(PRODUCT);
    }

    @Test
    void reportsKnowNoDatabaseAndNoSpring() {
        forbid(own("report"), "dev.benares.runner..", "java.sql", "javax.sql", "org.springframework..", "org.h2..");
    }

    @Test
    void refereeAndFormulaNeverSeeTheSolution() {
        noClasses()
                .that()
                .resideInAnyPackage(own("core.referee"))
                .or()
                .haveNameMatching(".*(Legality|Formula)")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("dev\\.benares\\.(core\\.grammar\\..*|.*Grammar)")
                .check(PRODUCT);
    }

    @Test
    void theCheckerOfProofsSharesNoCodeWithTheSearch() {
        forbid(own("core.proof", "core.memory"), own("core.search", "core.puzzle", "core.grammar"));
    }

    @Test
    void theEngineAndTheSearchKnowNoPuzzle() {
        forbid(
                own("core.moves", "core.grammar", "core.referee", "core.engine", "core.search", "core.grading"),
                own("core.puzzle"));
    }

    @Test
    void aFamilyIsNamedOnlyInItsFolderTheListAndTheLibrary() {
        onlyFrom(
                "Families|Solution",
                own("core.puzzle.hanoi", "core.puzzle.rings"),
                own("core.puzzle.hanoi", "core.puzzle.rings"));
        // Boards are also a kind of run, with files, tables and pages of their own.
        onlyFrom(
                "Families|Board.*",
                own("core.puzzle.slide"),
                own("core.puzzle.slide", "runner.kind.boards", "runner.input"));
    }

    @Test
    void eachLibraryStaysInItsPlace() {
        onlyFrom("", new String[] {"picocli.."}, own("runner.cli"));
        onlyFrom(
                "",
                new String[] {"org.springframework.jdbc.core.."},
                own("runner.store", "runner.database", "runner.kind"));
        onlyFrom(
                "",
                new String[] {"org.h2.engine..", "org.h2.mvstore..", "org.h2.store..", "org.h2.jdbc.."},
                own("runner.database.h2"));
    }

    /** Only the classes in some packages, and those whose names fit a pattern, may use the {@code guarded} packages. */
    private static void onlyFrom(String names, String[] guarded, String[] packages) {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages)
                .and()
                .haveNameNotMatching(".*\\.(" + names + ")(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(guarded)
                .check(PRODUCT);
    }

    @Test
    void theFrameworkAroundTheKindsOfRunNamesNone() {
        forbid(
                own(
                        "runner.batch",
                        "runner.plan",
                        "runner.services",
                        "runner.store",
                        "runner.remote",
                        "runner.schedule",
                        "runner.watch",
                        "runner.web"),
                "dev.benares.runner.kind.*..");
        slices().matching("dev.benares.runner.kind.(*)..")
                .should()
                .notDependOnEachOther()
                .check(PRODUCT);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.benares.(*).(*)..").should().beFreeOfCycles().check(PRODUCT);
    }

    private static void forbid(String[] packages, String... forbidden) {
        noClasses()
                .that()
                .resideInAnyPackage(packages)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(forbidden)
                .check(PRODUCT);
    }

    private static String[] own(String... prefixes) {
        return Arrays.stream(prefixes)
                .map(prefix -> "dev.benares." + prefix + "..")
                .toArray(String[]::new);
    }
}
