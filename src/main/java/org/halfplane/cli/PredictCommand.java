package org.halfplane.cli;

import picocli.CommandLine.Command;

@Command(description = "Add a model's predictions to a table.")
final class PredictCommand implements Runnable {
    private final Console console;

    PredictCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        console.err().println("This command is not built yet.");
    }
}
