package org.halfplane.cli;

import picocli.CommandLine.Command;

@Command(description = "Write a model in a form that runs elsewhere.")
final class ExportCommand implements Runnable {
    private final Console console;

    ExportCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        console.err().println("This command is not built yet.");
    }
}
