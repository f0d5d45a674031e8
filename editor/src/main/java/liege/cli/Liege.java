package liege.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import liege.editor.Workbench;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/**
 * The entry point. A subcommand writes to its command line's {@code getOut()} and {@code getErr()}, and returns its exit
 * status. It throws an {@code IOException} or a {@code Refusal} for a problem in its input, which ends with status 1, and
 * a {@code ParameterException} for a wrong call, which ends with status 2.
 */
@Command(
        name = "liege",
        description = "Makes, checks and plays board games. Without a command, opens the start window.",
        synopsisSubcommandLabel = "[COMMAND]",
        footer = {"", "MODULE is a module's folder, an add-on's folder or a packed .liege file."},
        versionProvider = Liege.Version.class,
        subcommands = {
            NewCommand.class,
            EditCommand.class,
            PlayCommand.class,
            JoinCommand.class,
            OpenCommand.class,
            MigrateCommand.class,
            CheckCommand.class,
            TestCommand.class,
            InfoCommand.class,
            RenderCommand.class,
            PrintCommand.class,
            ImportCommand.class,
            ExportCommand.class,
            DiffCommand.class,
            PackCommand.class,
            HostCommand.class,
            ServeCommand.class,
            RefereeCommand.class,
            PerftCommand.class,
            SimulateCommand.class,
            MergeCommand.class,
            CompareCommand.class,
            SweepCommand.class,
            TuneCommand.class,
            ReplayCommand.class,
            CompletionCommand.class,
        })
@SuppressWarnings("NullAway.Init") // picocli fills in the fields
public final class Liege implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Shows Liege's version.")
    boolean version;

    @Option(names = "--debug", scope = ScopeType.INHERIT, description = "Adds a stack trace to a failure.")
    boolean debug;

    private final DisplayCheck screen;

    Liege(DisplayCheck screen) {
        this.screen = screen;
    }

    public static void main(String[] args) {
        WindowsConsole.useUtf8();
        PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8);
        PrintWriter err = new PrintWriter(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8);
        FailureMessages failures = new FailureMessages(err, List.of(args).contains("--debug"));
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> failures.tell(failure));
        DisplayCheck screen = DisplayCheck.real();
        int status = run(screen, out, err, args);
        if (status != 0 || !screen.isInUse()) {
            System.exit(status);
        }
    }

    /** Runs a command as on a machine with no display, and gives its exit status. */
    public static int run(PrintWriter out, PrintWriter err, String... args) {
        return run(DisplayCheck.none(), out, err, args);
    }

    private static int run(DisplayCheck screen, PrintWriter out, PrintWriter err, String... args) {
        Liege liege = new Liege(screen);
        try {
            return new CommandLine(liege)
                    .setOut(new PlainOutput(out))
                    .setErr(new PlainOutput(err))
                    .setExpandAtFiles(false)
                    .setOverwrittenOptionsAllowed(true)
                    .setParameterExceptionHandler((wrong, given) -> FailureMessages.wrongCall(wrong))
                    .setExecutionExceptionHandler(
                            (failure, line, parsed) -> new FailureMessages(line.getErr(), liege.debug).tell(failure))
                    .execute(withHelpAsOption(withOpen(args)));
        } catch (VirtualMachineError | LinkageError | AssertionError failure) {
            return new FailureMessages(err, liege.debug).tell(failure);
        } finally {
            out.flush();
            err.flush();
        }
    }

    /** {@code liege evening.game} means {@code liege open evening.game}. */
    private static String[] withOpen(String... args) {
        return args.length > 0 && OpenCommand.takes(args[0])
                ? Stream.concat(Stream.of("open"), Stream.of(args)).toArray(String[]::new)
                : args;
    }

    /** {@code liege help check} means {@code liege check --help}. */
    private static String[] withHelpAsOption(String... args) {
        boolean asks = args.length > 0 && args[0].equals("help");
        return asks
                ? Stream.concat(Stream.of(args).skip(1), Stream.of("--help")).toArray(String[]::new)
                : args;
    }

    static Path samples() {
        return SampleFolder.folder();
    }

    DisplayCheck screen() {
        return screen;
    }

    @Override
    public Integer call() {
        if (screen.claim()) {
            Workbench.start(samples());
            return 0;
        }
        spec.commandLine().getErr().println("liege: " + DisplayCheck.MISSING + ", so here are the commands.");
        spec.commandLine().usage(spec.commandLine().getOut());
        return 0;
    }

    /** The version in the jar's manifest. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "Liege " + Objects.toString(Liege.class.getPackage().getImplementationVersion(), "(not packaged)")
            };
        }
    }
}
