package org.halfplane.cli;

import picocli.CommandLine.Command;

@Command(description = "Show how a table was read.")
final class InspectCommand implements Runnable {
    private final Console console;

    InspectCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        console.err().println("This command is not built yet.");
    }
}
