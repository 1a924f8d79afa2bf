package org.halfplane.cli;

import picocli.CommandLine.Command;

@Command(description = "Print each node's inequality and, with a table, the rule.")
final class ExplainCommand implements Runnable {
    private final Console console;

    ExplainCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        console.err().println("This command is not built yet.");
    }
}
