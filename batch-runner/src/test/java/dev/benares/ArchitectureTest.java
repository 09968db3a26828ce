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
    void theEngineAndTheSearchKnowNoPuzzle() {
        forbid(
                own("core.moves", "core.grammar", "core.referee", "core.engine", "core.search", "core.grading"),
                own("core.puzzle"));
    }

    @Test
    void onlyTheCommandLineNamesAFamilyOfTheEngine() {
        noClasses()
                .that()
                .resideInAnyPackage(own("runner", "report"))
                .and()
                .resideOutsideOfPackages(own("runner.cli"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(own("core.puzzle.hanoi", "core.puzzle.rings"))
                .check(PRODUCT);
    }

    @Test
    void onlyTheCommandLineNamesAKindOfRun() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.benares.runner.cli..", "dev.benares.runner.kind.*..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.benares.runner.kind.*..")
                .check(PRODUCT);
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
