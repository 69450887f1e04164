package dev.spellcourt;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Reads the scripts for what fails only on Windows, where the tests do not run. */
class BuildScriptsTest {
    @Test
    void theReadmeHasNoOptionThatPowerShellSplitsAtADot() {
        assertThat(Path.of("README.md")).content().doesNotContainPattern(" -\\w+\\.\\w");
    }

    @Test
    void theWindowsWrapperReadsNoPathFromAProgramsOutput() {
        assertThat(Path.of("mvnw.cmd")).content().doesNotContainPattern("in \\([`']");
    }
}
