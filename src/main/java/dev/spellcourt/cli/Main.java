package dev.spellcourt.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spellcourt.odds.TooLarge;
import dev.spellcourt.rulebook.Unknown;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.ruling.RuleFailure;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.table.store.Unavailable;
import io.quarkus.runtime.annotations.QuarkusMain;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The entry point of the jar. */
@QuarkusMain
@Command(
        name = "spellcourt",
        description = "An adjudicator for tabletop magic. Without a command, it serves.",
        subcommands = {
            ServeCommand.class,
            RollCommand.class,
            OddsCommand.class,
            CompareCommand.class,
            CheckCommand.class,
            InitCommand.class,
            ImportCommand.class,
            ReferenceCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            SignInCommand.class,
            ResetKeyCommand.class
        },
        scope = CommandLine.ScopeType.INHERIT)
public final class Main {
    /** The command worked, but the ruling is unresolved, or a strict comparison found a difference. */
    static final int EXIT_NEGATIVE_RESULT = 3;

    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    public static void main(String... arguments) {
        // Drools logs before Quarkus would have set this.
        System.setProperty("java.util.logging.manager", "org.jboss.logmanager.LogManager");
        System.exit(commandLine().execute(withDefaultCommand(arguments)));
    }

    static CommandLine commandLine() {
        return new CommandLine(new Main())
                .setUsageHelpWidth(100)
                .setOut(new PrintWriter(System.out, true, UTF_8))
                .setErr(new PrintWriter(System.err, true, UTF_8))
                .setExecutionExceptionHandler(Main::report);
    }

    private static String[] withDefaultCommand(String... arguments) {
        boolean serves = arguments.length == 0 || (arguments[0].startsWith("--") && !arguments[0].equals("--help"));
        return serves ? Stream.concat(Stream.of("serve"), Stream.of(arguments)).toArray(String[]::new) : arguments;
    }

    /** A mistake of the user's gets one message and no stack trace. */
    private static int report(Exception failure, CommandLine command, CommandLine.ParseResult parsed) throws Exception {
        Throwable cause = failure instanceof UncheckedIOException ? failure.getCause() : failure;
        if (cause instanceof NoSuchFileException) {
            command.getErr().println("There is no file " + cause.getMessage() + ".");
        } else if (cause instanceof IOException) {
            command.getErr()
                    .println("Cannot use " + cause.getMessage() + " ("
                            + cause.getClass().getSimpleName() + ")");
        } else if (cause instanceof BadInput
                || cause instanceof Unknown
                || cause instanceof BrokenRules
                || cause instanceof RuleFailure
                || cause instanceof TooLarge
                || cause instanceof Unavailable) {
            command.getErr().println(cause.getMessage());
        } else {
            throw failure;
        }
        return 1;
    }
}
