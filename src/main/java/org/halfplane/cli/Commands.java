package org.halfplane.cli;

import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntSupplier;
import org.halfplane.workflow.FaultMessage;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** The command line. Its exit status is 0 when done, 1 for bad data or a bad file, and 2 for bad usage. */
public final class Commands {
    private static final Map<String, Function<Console, Runnable>> ALL = new LinkedHashMap<>();

    static {
        ALL.put("inspect", InspectCommand::new);
        ALL.put("train", TrainCommand::new);
        ALL.put("predict", PredictCommand::new);
        ALL.put("explain", ExplainCommand::new);
        ALL.put("plot", PlotCommand::new);
        ALL.put("compare", CompareCommand::new);
        ALL.put("export", ExportCommand::new);
    }

    private Commands() {}

    /** Whether these arguments ask for the window: none, or one that is neither a command nor an option. */
    public static boolean asksForWindow(String... args) {
        return args.length == 0 || (args.length == 1 && !ALL.containsKey(args[0]) && !args[0].startsWith("-"));
    }

    public static int run(OutputStream out, OutputStream err, String... args) {
        Console console = Console.of(out, err);
        String version = "Halfplane "
                + Objects.requireNonNullElse(Commands.class.getPackage().getImplementationVersion(), "");
        CommandSpec root =
                CommandSpec.create().name("halfplane").version(version).mixinStandardHelpOptions(true);
        root.usageMessage()
                .customSynopsis(
                        "halfplane [FILE]            the window, on a table, model or project",
                        "       halfplane COMMAND --help    a command's options")
                .description("A workbench for networks with one hidden layer.");
        CommandLine line = new CommandLine(root);
        // Picocli builds a command by reflection, which is slow, so build only the one that was asked for.
        boolean known = args.length > 0 && ALL.containsKey(args[0]);
        ALL.forEach((name, command) -> {
            if (!known || name.equals(args[0])) {
                CommandLine sub = new CommandLine(command.apply(console));
                CommandSpec spec = sub.getCommandSpec().version(version).mixinStandardHelpOptions(true);
                spec.usageMessage().sortOptions(false);
                line.addSubcommand(name, sub);
            }
        });
        line.setOut(console.out())
                .setErr(console.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(100)
                .setUsageHelpLongOptionsMaxWidth(34)
                .setParameterExceptionHandler((fault, given) -> misuse(fault, console))
                .setExecutionExceptionHandler((fault, command, parsed) -> fail(fault, console));
        return guarded(console, () -> line.execute(args));
    }

    /** Runs in place of the window where there is no display. */
    public static int withoutDisplay(OutputStream out, OutputStream err, String... args) {
        Console console = Console.of(out, err);
        return guarded(console, () -> {
            HeadlessFallback.run(console, args);
            return 0;
        });
    }

    private static int guarded(Console console, IntSupplier command) {
        try {
            int status = command.getAsInt();
            console.finish();
            return status;
        } catch (RuntimeException | Error fault) {
            return fail(fault, console);
        }
    }

    private static int misuse(ParameterException fault, Console console) {
        console.err().println("halfplane: " + fault.getMessage());
        console.err().println("See: " + fault.getCommandLine().getCommandSpec().qualifiedName() + " --help");
        return 2;
    }

    private static int fail(Throwable fault, Console console) {
        console.err().println("halfplane: " + ReadingOptions.withFlags(FaultMessage.describe(fault)));
        return 1;
    }
}
