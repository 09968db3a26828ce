package dev.benares.runner.database.h2;

import static org.assertj.core.api.Assertions.assertThat;

import org.h2.Driver;
import org.junit.jupiter.api.Test;

class H2Test {
    @Test
    void isTheVersionWhoseInternalsThisPackageReliesOn() {
        assertThat(Driver.class.getPackage().getImplementationVersion())
                .as("Read this package against the new H2, and run batch-runner/power-cuts")
                .isEqualTo(H2.VERSION);
    }
}
