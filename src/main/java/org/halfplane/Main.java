package org.halfplane;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import org.halfplane.cli.Commands;
import org.halfplane.ui.view.WindowLauncher;

/** Starts the window or runs a command. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // Figures are drawn with Java2D, which needs no display of its own.
        System.setProperty("java.awt.headless", "true");
        // Unlike System.out, this reports a full disk or a closed pipe.
        OutputStream out = new FileOutputStream(FileDescriptor.out);
        if (!Commands.asksForWindow(args)) {
            System.exit(Commands.run(out, System.err, args));
        }
        if (!WindowLauncher.open(args)) {
            System.exit(Commands.withoutDisplay(out, System.err, args));
        }
    }
}
