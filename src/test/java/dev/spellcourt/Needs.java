package dev.spellcourt;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Assumptions;

/** Tests that need a program besides the JDK are skipped without it, except in CI. */
public final class Needs {
    private Needs() {}

    /** The value of the variable that says where the program is. */
    public static String variable(String name, String what) {
        String value = System.getenv(name);
        if (value == null) {
            String skipped = "Skipped the tests that need " + what + ": " + name + " is not set.";
            assertThat(System.getenv("CI")).as(skipped).isNotEqualTo("true");
            System.out.println(skipped);
            Assumptions.abort(skipped);
        }
        return value;
    }
}
