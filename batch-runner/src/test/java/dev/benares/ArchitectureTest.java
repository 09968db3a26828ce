package dev.benares;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes") && !location.contains("-tests.jar"))
            .importPackages("dev.benares");

    private static final String[] CORE = own("core", "solver");
    private static final String[] REPORTS = own("report");

    @Test
    void solverCoreUsesTheJdkAlone() {
        classes()
                .that()
                .resideInAnyPackage(CORE)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(with(
                        CORE,
                        "java.lang..",
                        "java.io",
                        "java.nio",
                        "java.math",
                        "java.util..",
                        "java.security",
                        "org.jspecify.."))
                .check(PRODUCT);
    }

    @Test
    void reportsKnowNoDatabaseAndNoSpring() {
        noClasses()
                .that()
                .resideInAnyPackage(REPORTS)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(with(
                        own("cli", "broker", "schedule", "publish", "jobs", "store", "database"),
                        "java.sql",
                        "javax.sql",
                        "org.springframework..",
                        "org.h2.."))
                .check(PRODUCT);
    }

    @Test
    void refereeAndFormulaNeverSeeTheSolution() {
        noClasses()
                .that()
                .resideInAPackage("dev.benares.core.referee")
                .or()
                .haveNameMatching(".*(Legality|Formula)")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("dev\\.benares\\.(core\\.grammar\\..*|.*Grammar)")
                .check(PRODUCT);
    }

    @Test
    void theRunnerKnowsNoParticularTower() {
        noClasses()
                .that()
                .resideInAnyPackage(own("jobs", "store", "database"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(own("core.puzzle.hanoi", "core.puzzle.rings"))
                .check(PRODUCT);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.benares.(*)..").should().beFreeOfCycles().check(PRODUCT);
    }

    private static String[] own(String... names) {
        return Arrays.stream(names).map(name -> "dev.benares." + name + "..").toArray(String[]::new);
    }

    private static String[] with(String[] some, String... more) {
        return Stream.concat(Arrays.stream(some), Arrays.stream(more)).toArray(String[]::new);
    }
}
