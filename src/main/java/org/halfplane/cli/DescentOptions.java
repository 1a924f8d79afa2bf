package org.halfplane.cli;

import org.halfplane.model.Descent;
import picocli.CommandLine.Option;

/** The settings of backpropagation. */
final class DescentOptions {
    @Option(
            names = "--rate",
            paramLabel = "R",
            description = "Backpropagation's learning rate (default: ${DEFAULT-VALUE}).")
    private double rate = Descent.DEFAULT.rate();

    @Option(names = "--momentum", paramLabel = "M", description = "Its momentum (default: ${DEFAULT-VALUE}).")
    private double momentum = Descent.DEFAULT.momentum();

    @Option(names = "--batch", paramLabel = "N", description = "Its batch size (default: ${DEFAULT-VALUE}).")
    private int batch = Descent.DEFAULT.batch();

    @Option(names = "--decay", paramLabel = "D", description = "Its weight decay (default: ${DEFAULT-VALUE}).")
    private double decay = Descent.DEFAULT.decay();

    @Option(names = "--epochs", paramLabel = "N", description = "Its epochs (default: ${DEFAULT-VALUE}).")
    private int epochs = Descent.DEFAULT.epochs();

    Descent descent() {
        return new Descent(rate, momentum, batch, decay, epochs);
    }
}
