package org.halfplane.cli;

import picocli.CommandLine.Command;

@Command(description = "Cross-validate a grid of settings beside the linear model.")
final class CompareCommand implements Runnable {
    private final Console console;

    CompareCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        console.err().println("This command is not built yet.");
    }
}
